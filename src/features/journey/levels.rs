//! The chapters and their levels. A level's name is its id in URLs and records, so it is never changed or reused.

use nim_game::url::{Key, UrlBuilder};
use nim_game::{GameState, OpponentKind, Setup, Side, Variant};
use nim_solver::Rng;
use strum::{Display, EnumString, VariantArray};

use crate::settings::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Chapter {
    OneHeap,
    TwoHeaps,
    OneTwoThree,
    Pairs,
    WhoStarts,
    Limits,
    Bundles,
    Misere,
    OtherGames,
    Marienbad,
}

/// In the order of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum JourneyLevel {
    FirstBite,
    Plateful,
    Feast,
    Twins,
    Copycat,
    Lopsided,
    Mirror,
    Staircase,
    TallStep,
    MiddleStep,
    Landing,
    OddOneOut,
    TwoCouples,
    Gatecrasher,
    Ball,
    MeFirst,
    AfterYou,
    Manners,
    CoinToss,
    SmallChange,
    PocketMoney,
    PiggyBank,
    Treasure,
    Parcels,
    LooseEnd,
    Postbag,
    SortingOffice,
    HotPotato,
    LastStraw,
    Switchback,
    Spite,
    BothHands,
    CrossOut,
    Skittles,
    Strike,
    Lobby,
    CardRoom,
    Marienbad,
    LastWord,
}

impl Chapter {
    pub fn list_levels(self) -> Vec<JourneyLevel> {
        JourneyLevel::VARIANTS.iter().copied().filter(|level| level.chapter() == self).collect()
    }

    pub fn theme(self) -> Theme {
        match self {
            Self::OneHeap | Self::TwoHeaps | Self::OneTwoThree | Self::Pairs | Self::WhoStarts => Theme::Cookies,
            Self::Limits => Theme::Coins,
            Self::Bundles | Self::Misere | Self::OtherGames => Theme::Pencil,
            Self::Marienbad => Theme::Matches,
        }
    }

    /// The URL of the lesson that teaches the chapter's idea. `JourneyText::lesson_title` has its title.
    pub fn create_lesson_url(self) -> UrlBuilder {
        let lesson_number = match self {
            Self::OneHeap | Self::WhoStarts => 1,
            Self::Limits => 2,
            Self::TwoHeaps | Self::OneTwoThree | Self::Pairs | Self::OtherGames => 3,
            Self::Bundles => 4,
            Self::Misere => 7,
            Self::Marienbad => 8,
        };
        UrlBuilder::new("learn").with(Key("lesson"), lesson_number)
    }
}

impl JourneyLevel {
    /// The last level of each chapter has random heaps.
    fn generate_definition(self, rng: &mut Rng) -> (Chapter, OpponentKind, Setup) {
        use Chapter::*;
        use OpponentKind::{Easy, Medium, Perfect, Random};
        let nim = Setup::nim;
        let coins = |count, max| Setup::new(Variant::Limited(max), &[count]);
        let small = rng.u64(2..=4);
        let large = rng.u64(5..=7);
        let pick = rng.u64(1..=3);
        let is_heads = rng.bool();
        let mut shuffled = |heaps: &[u64]| {
            let mut heaps = heaps.to_vec();
            rng.shuffle(&mut heaps);
            nim(&heaps)
        };
        match self {
            Self::FirstBite => (OneHeap, Random, nim(&[3])),
            Self::Plateful => (OneHeap, Random, nim(&[5])),
            Self::Feast => (OneHeap, Perfect, nim(&[large])),
            Self::Twins => (TwoHeaps, Random, nim(&[2, 3])),
            Self::Copycat => (TwoHeaps, Easy, nim(&[4, 4]).with_first(Side::Two)),
            Self::Lopsided => (TwoHeaps, Easy, nim(&[2, 4])),
            Self::Mirror => (TwoHeaps, Perfect, shuffled(&[small, large])),
            Self::Staircase => (OneTwoThree, Random, nim(&[1, 2, 4])),
            Self::TallStep => (OneTwoThree, Easy, nim(&[1, 2, 5])),
            Self::MiddleStep => (OneTwoThree, Medium, nim(&[1, 3, 5])),
            Self::Landing => (OneTwoThree, Perfect, shuffled(&[pick, pick % 3 + 1, large])),
            Self::OddOneOut => (Pairs, Easy, nim(&[2, 2, 3, 5])),
            Self::TwoCouples => (Pairs, Easy, nim(&[1, 1, 2, 5])),
            Self::Gatecrasher => (Pairs, Medium, nim(&[1, 3, 1, 4])),
            Self::Ball => (Pairs, Perfect, shuffled(&[small, small, pick + 1, large])),
            Self::MeFirst => (WhoStarts, Easy, nim(&[2, 3])),
            Self::AfterYou => (WhoStarts, Easy, nim(&[3, 3])),
            Self::Manners => (WhoStarts, Medium, nim(&[1, 2, 3])),
            Self::CoinToss => (WhoStarts, Perfect, shuffled(&[small, small, large, large - u64::from(is_heads)])),
            Self::SmallChange => (Limits, Random, coins(5, 2)),
            Self::PocketMoney => (Limits, Easy, coins(8, 2)),
            Self::PiggyBank => (Limits, Medium, coins(10, 2)),
            Self::Treasure => (Limits, Perfect, coins(small.min(3) * 4 + pick, 3)),
            Self::Parcels => (Bundles, Easy, nim(&[1, 4, 7])),
            Self::LooseEnd => (Bundles, Medium, nim(&[3, 5, 7])),
            Self::Postbag => (Bundles, Medium, nim(&[1, 4, 6])),
            Self::SortingOffice => (Bundles, Perfect, shuffled(&[pick, 4, 5 + (pick + u64::from(is_heads)) % 3])),
            Self::HotPotato => (Misere, Random, nim(&[2, 4]).misere()),
            Self::LastStraw => (Misere, Easy, nim(&[1, 2, 3, 3]).misere()),
            Self::Switchback => (Misere, Medium, nim(&[1, 3, 3, 4]).misere()),
            Self::Spite => (Misere, Perfect, shuffled(&[large, 1, 1, 1, 1][..2 + pick as usize]).misere()),
            Self::BothHands => (OtherGames, Random, Setup::new(Variant::Wythoff, &[4, 4])),
            Self::CrossOut => (OtherGames, Random, Setup::new(Variant::Rows, &[3, 5])),
            Self::Skittles => (OtherGames, Easy, Setup::new(Variant::Kayles, &[9])),
            Self::Strike => (OtherGames, Perfect, Setup::new(Variant::Kayles, &[large + pick])),
            Self::Lobby => (Chapter::Marienbad, Easy, nim(&[1, 3, 5]).misere()),
            Self::CardRoom => (Chapter::Marienbad, Medium, nim(&[2, 4, 6]).misere()),
            Self::Marienbad => (Chapter::Marienbad, Perfect, nim(&[1, 3, 5, 7]).misere()),
            Self::LastWord => (Chapter::Marienbad, Perfect, shuffled(&[pick, small + 1, large, 7]).misere()),
        }
    }

    pub fn chapter(self) -> Chapter {
        let (chapter, ..) = self.generate_definition(&mut Rng::with_seed(0));
        chapter
    }

    pub fn generate_game(self, rng: &mut Rng) -> GameState {
        let (_, opponent, setup) = self.generate_definition(rng);
        GameState::new(setup.with_opponent(opponent)).expect("a test validates every level's setup")
    }

    /// Whether the player chooses who starts.
    pub fn offers_choice(self) -> bool {
        matches!(self.chapter(), Chapter::WhoStarts | Chapter::Marienbad)
    }

    pub fn theme(self) -> Theme {
        match self {
            Self::Lobby => Theme::Dominoes,
            Self::CardRoom => Theme::Cards,
            Self::LastWord => Theme::Toothpicks,
            _ => self.chapter().theme(),
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|&level| level > self)
    }

    pub fn ends_chapter(self) -> bool {
        self.next().is_none_or(|next| next.chapter() != self.chapter())
    }

    /// The level's position in the whole journey, from 1.
    pub fn number(self) -> usize {
        Self::VARIANTS.partition_point(|&level| level <= self)
    }
}
