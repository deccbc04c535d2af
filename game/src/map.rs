//! A grid of positions over the sizes of two heaps, at one size of a third.

use std::collections::BTreeSet;

use itertools::iproduct;
use nim_solver::{LastMove, Position, Verdict};

use crate::{Setup, Variant};

/// Sizes on the map run from 0 to this value.
pub const MAX_MAP_SIZE: u64 = 15;

/// The sizes of the first two heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub row: u64,
    pub column: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionMap {
    pub variant: Variant,
    pub last: LastMove,
    pub third: u64,
    pub shows_values: bool,
}

impl PositionMap {
    /// The variants that the page offers. A URL may name any other.
    pub fn list_variants() -> Vec<Variant> {
        vec![Variant::Nim, Variant::Limited(2), Variant::Limited(3), Variant::TakeSet(vec![1, 3, 4]), Variant::Wythoff]
    }

    /// Returns this map for `variant`, without the third heap if `variant` does not allow one.
    pub fn with_variant(&self, variant: Variant) -> Self {
        let map = Self { variant, ..self.clone() };
        Self { third: if map.has_third_heap() { map.third } else { 0 }, ..map }
    }

    /// Returns `None` if the variant does not allow that many `heaps`.
    pub fn create_position(&self, heaps: &[u64]) -> Option<Position> {
        Position::new(self.variant.to_solver_game(), self.last, heaps).ok()
    }

    pub fn has_third_heap(&self) -> bool {
        self.create_position(&[0; 3]).is_some()
    }

    pub fn heaps(&self, Square { row, column }: Square) -> Vec<u64> {
        if self.third > 0 { vec![row, column, self.third] } else { vec![row, column] }
    }

    pub fn to_setup(&self, square: Square) -> Setup {
        Setup::new(self.variant.clone(), &self.heaps(square)).with_last(self.last)
    }

    /// Returns the Grundy value of `square`, if values are shown and determine the verdict.
    pub fn compute_value(&self, square: Square) -> Option<u64> {
        if !self.shows_values || self.last == LastMove::Loses {
            return None;
        }
        self.create_position(&self.heaps(square))?.reason().nim_sum()
    }

    pub fn has_values(&self) -> bool {
        Self { shows_values: true, ..self.clone() }.compute_value(Square { row: 1, column: 1 }).is_some()
    }

    /// Returns the squares from which the player to move loses.
    pub fn list_favourable(&self) -> BTreeSet<Square> {
        let largest = self.heaps(Square { row: MAX_MAP_SIZE, column: MAX_MAP_SIZE });
        let Some(largest) = self.create_position(&largest) else { return BTreeSet::new() };
        let is_lost = |&square: &Square| {
            largest.with_heaps(self.heaps(square)).is_ok_and(|position| position.verdict() == Verdict::Loss)
        };
        iproduct!(0..=MAX_MAP_SIZE, 0..=MAX_MAP_SIZE)
            .map(|(row, column)| Square { row, column })
            .filter(is_lost)
            .collect()
    }
}
