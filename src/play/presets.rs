//! The predefined games that New game offers.

use nim_game::{Family, Level, Setup, Side, Variant};
use nim_solver::{LastMove, Rng};
use strum::VariantArray;

use crate::settings::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Preset {
    Classic,
    Article,
    Marienbad,
    Coins,
    TwentyOne,
    Random,
    Rows,
    Kayles,
    Moore,
    Wythoff,
    Mixed,
}

impl Preset {
    /// The theme that the game is associated with, if any.
    pub fn theme(self) -> Option<Theme> {
        match self {
            Self::Classic => Some(Theme::Cookies),
            Self::Marienbad => Some(Theme::Matches),
            Self::Coins => Some(Theme::Coins),
            Self::Rows => Some(Theme::Pencil),
            Self::Article
            | Self::TwentyOne
            | Self::Random
            | Self::Kayles
            | Self::Moore
            | Self::Wythoff
            | Self::Mixed => None,
        }
    }

    /// The player can win each setup except `Marienbad`. Returns `None` if no random position can be generated.
    pub fn create_setup(self, rng: &mut Rng) -> Option<Setup> {
        let from_family = |family: Family| Setup::new(family.default_variant(), family.default_heaps());
        Some(match self {
            Self::Classic => from_family(Family::Nim),
            Self::Article => Setup::nim(&[1, 2, 4, 5]),
            Self::Marienbad => Setup::nim(&[1, 3, 5, 7]).misere(),
            Self::Coins => Setup::new(Variant::Limited(1), &[7]),
            Self::TwentyOne => Setup::new(Variant::Limited(3), &[21]).misere().with_first(Side::Two),
            Self::Random => {
                let favourable = Level::Marienbad.list_favourable(LastMove::Wins);
                Setup::nim(&Level::Marienbad.generate_won(&favourable, LastMove::Wins, rng)?)
            }
            Self::Rows => from_family(Family::Rows),
            Self::Kayles => Setup::new(Variant::Kayles, &[4, 6, 8]),
            Self::Moore => from_family(Family::Moore),
            Self::Wythoff => from_family(Family::Wythoff),
            Self::Mixed => from_family(Family::Mixed),
        })
    }
}
