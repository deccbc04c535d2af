//! The unvalidated description of how a game starts.

use std::ops::{Index, IndexMut};

use nim_solver::{LastMove, Opponent};
use strum::{Display, EnumString, VariantArray};

use crate::{Family, Name, Series, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Player {
    You,
    Computer,
    One,
    Two,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum OpponentKind {
    Random,
    Easy,
    Medium,
    Perfect,
    /// On the same device.
    Friend,
    /// A friend on another device.
    Away,
}

/// `One` is the person in a game against the computer, or the first of two friends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Side {
    One,
    Two,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct BySide<T> {
    pub one: T,
    pub two: T,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub variant: Variant,
    pub heaps: Vec<u64>,
    pub last: LastMove,
    pub first: Side,
    pub opponent: OpponentKind,
    /// Whether the hint and the review are available.
    pub allows_help: bool,
    /// Set only between two people.
    pub names: BySide<Option<Name>>,
    /// Set only in a match between two devices.
    pub series: Option<Series>,
}

impl Default for Setup {
    fn default() -> Self {
        Self::nim(Family::Nim.default_heaps())
    }
}

impl Setup {
    /// Normal play against `Easy`, with side `One` to move first.
    pub fn new(variant: Variant, heaps: &[u64]) -> Self {
        Self {
            variant,
            heaps: heaps.to_vec(),
            last: LastMove::Wins,
            first: Side::One,
            opponent: OpponentKind::Easy,
            allows_help: true,
            names: BySide::default(),
            series: None,
        }
    }

    pub fn nim(heaps: &[u64]) -> Self {
        Self::new(Variant::Nim, heaps)
    }

    pub fn with_last(self, last: LastMove) -> Self {
        Self { last, ..self }
    }

    pub fn misere(self) -> Self {
        self.with_last(LastMove::Loses)
    }

    pub fn with_opponent(self, opponent: OpponentKind) -> Self {
        Self { opponent, ..self }
    }

    pub fn with_first(self, first: Side) -> Self {
        Self { first, ..self }
    }
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

impl<T> BySide<T> {
    pub fn swapped(self) -> Self {
        Self { one: self.two, two: self.one }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::One => &self.one,
            Side::Two => &self.two,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::One => &mut self.one,
            Side::Two => &mut self.two,
        }
    }
}

impl Player {
    /// Whether this player is a person at a device that plays `local_side`, or both sides if that is `None`.
    pub fn is_local(self, local_side: Option<Side>) -> bool {
        self != Self::Computer && local_side.is_none_or(|side| side == self.side())
    }
    pub fn side(self) -> Side {
        match self {
            Self::You | Self::One => Side::One,
            Self::Computer | Self::Two => Side::Two,
        }
    }
}

impl OpponentKind {
    /// The solver's opponent, or `None` between two people.
    pub fn computer(self) -> Option<Opponent> {
        match self {
            Self::Random => Some(Opponent::Random),
            Self::Easy => Some(Opponent::Easy),
            Self::Medium => Some(Opponent::Medium),
            Self::Perfect => Some(Opponent::Perfect),
            Self::Friend | Self::Away => None,
        }
    }

    pub fn player(self, side: Side) -> Player {
        match (self.computer(), side) {
            (Some(_), Side::One) => Player::You,
            (Some(_), Side::Two) => Player::Computer,
            (None, Side::One) => Player::One,
            (None, Side::Two) => Player::Two,
        }
    }
}
