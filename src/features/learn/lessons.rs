//! The lessons, each of which is a sequence of steps.

use strum::{FromRepr, VariantArray};

use super::steps::Step;
use crate::settings::Theme;

/// A lesson's number is its `lesson` in URLs, by which other features link to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, VariantArray)]
#[repr(u64)]
pub enum Lesson {
    Coins = 1,
    Favourable = 2,
    TwoHeaps = 3,
    Bundles = 4,
    NimSum = 5,
    WinningMove = 6,
    Misere = 7,
    Marienbad = 8,
    Numbering = 9,
    Cancelling = 10,
    Kayles = 11,
    HintMode = 12,
    Wythoff = 13,
    Moore = 14,
}

impl Lesson {
    pub fn number(self) -> u64 {
        self as u64
    }

    pub fn list_steps(self) -> Vec<Step> {
        Step::VARIANTS.iter().copied().filter(|step| step.lesson() == self).collect()
    }

    /// The first course is about Nim, the second about all such games.
    pub fn is_in_first_course(self) -> bool {
        self.number() <= Self::Marienbad.number()
    }

    /// The theme whose objects the lesson's text names.
    pub fn theme(self) -> Theme {
        match self {
            Self::Coins | Self::Favourable | Self::Numbering | Self::Cancelling => Theme::Coins,
            Self::TwoHeaps | Self::Bundles | Self::NimSum | Self::WinningMove | Self::Misere => Theme::Cookies,
            Self::Marienbad => Theme::Matches,
            Self::Kayles => Theme::Pencil,
            Self::HintMode | Self::Wythoff | Self::Moore => Theme::Cookies,
        }
    }
}
