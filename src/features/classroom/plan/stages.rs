//! The topics and the stages of a lesson of fifty minutes.

use nim_game::url::{PLAY_PATH, UrlBuilder};
use nim_game::{ClassSet, GameState, OpponentKind, PositionMap, Setup, Variant};
use nim_solver::LastMove;
use strum::{Display, VariantArray};

use crate::features::classroom::discovery::DiscoveryConfig;
use crate::features::classroom::results::RESULTS_PATH;

/// The games that the teacher's page offers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    OneHeap,
    #[default]
    TwoHeaps,
    ThreeHeaps,
    Misere,
    Wythoff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum PlanStage {
    Challenge,
    Pairs,
    Discover,
    Reveal,
    Check,
    Discuss,
}

impl Topic {
    pub fn to_discovery_config(self) -> DiscoveryConfig {
        let (variant, last, third) = match self {
            Self::OneHeap => (Variant::Limited(3), LastMove::Wins, 0),
            Self::TwoHeaps => (Variant::Nim, LastMove::Wins, 0),
            Self::ThreeHeaps => (Variant::Nim, LastMove::Wins, 3),
            Self::Misere => (Variant::Nim, LastMove::Loses, 0),
            Self::Wythoff => (Variant::Wythoff, LastMove::Wins, 0),
        };
        DiscoveryConfig {
            map: PositionMap { variant, last, third, shows_values: false },
            is_one_heap: self == Self::OneHeap,
        }
    }

    /// A position that the first player wins.
    fn to_setup(self) -> Setup {
        self.to_discovery_config().to_setup(match self {
            Self::OneHeap => &[14],
            Self::TwoHeaps | Self::Misere | Self::Wythoff => &[5, 7],
            Self::ThreeHeaps => &[3, 4, 5],
        })
    }

    /// The set is the same in every release, so that a printed plan stays valid. Its positions are on the class's map.
    pub fn to_set(self) -> ClassSet {
        let PositionMap { variant, last, .. } = self.to_discovery_config().map;
        let positions = match self {
            Self::OneHeap => "17_3_4_19_18_10_16_8_11_9",
            Self::TwoHeaps => "8-2_8-7_4-4_4-7_4-10_8-9_3-3_8-8_2-3_2-4",
            Self::ThreeHeaps => "8-2-3_8-7-3_4-7-3_4-10-3_8-9-3_2-3-3_2-1-3_6-5-3_2-4-3_5-10-3",
            Self::Misere => "8-2_8-7_4-4_4-7_4-10_8-9_3-3_8-8_2-3_2-4",
            Self::Wythoff => "8-2_8-7_4-7_4-10_8-9_2-3_2-1_6-10_2-4_5-10",
        };
        ClassSet::from_literal(variant, last, positions)
    }
}

impl PlanStage {
    pub fn minutes(self) -> u32 {
        match self {
            Self::Challenge | Self::Reveal | Self::Discuss => 5,
            Self::Pairs => 7,
            Self::Discover => 18,
            Self::Check => 10,
        }
    }

    pub fn to_url(self, topic: Topic) -> UrlBuilder {
        let create_game_url = |opponent| {
            GameState::new(topic.to_setup().with_opponent(opponent))
                .map_or(UrlBuilder::new(PLAY_PATH), |game| game.to_url())
        };
        match self {
            Self::Challenge => create_game_url(OpponentKind::Perfect),
            Self::Pairs => create_game_url(OpponentKind::Friend),
            Self::Discover | Self::Reveal => topic.to_discovery_config().to_url(self == Self::Reveal),
            Self::Check => topic.to_set().to_url(),
            Self::Discuss => UrlBuilder::new(RESULTS_PATH),
        }
    }
}
