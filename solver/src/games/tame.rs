//! Games that play like Nim on the heaps' Grundy values, misère ending included.

use super::{Summand, Theory};
use crate::lists::find_max_size;
use crate::moves::Takes;
use crate::{Basis, Columns, LastMove, Misere, Move, MoveRule, Moves, ValueKind, binary};

pub(super) trait Tame: Send + Sync {
    fn rule(&self) -> MoveRule;

    fn value_kind(&self) -> ValueKind;

    /// Whether the table, in a game that needs one, covers a heap of `size`.
    fn has_value(&self, _size: u64) -> bool {
        true
    }

    fn value(&self, size: u64) -> u64;

    /// The largest value of a heap of up to `size`.
    fn max_value(&self, size: u64) -> u64 {
        size
    }

    /// Each `(count, after)` that, taken from a heap of `size`, leaves a lost position together with `rest`.
    fn winning_takes(&self, size: u64, rest: Sum, last: LastMove) -> impl Iterator<Item = (u64, u64)> + Send;
}

/// The summary of a set of heaps that determines its verdict.
#[derive(Clone, Copy, Default)]
pub(super) struct Sum {
    pub nim_sum: u64,
    /// How many values exceed 1.
    large_count: usize,
}

impl Sum {
    fn from_heaps(game: &impl Tame, heaps: &[u64]) -> Self {
        heaps.iter().fold(Self::default(), |sum, &size| sum.with(game.value(size)))
    }

    pub fn with(self, value: u64) -> Self {
        Self { nim_sum: self.nim_sum ^ value, large_count: self.large_count + usize::from(value > 1) }
    }

    fn without(self, value: u64) -> Self {
        Self { nim_sum: self.nim_sum ^ value, large_count: self.large_count - usize::from(value > 1) }
    }

    /// Returns the value of the one additional heap that would make the position lost.
    pub fn losing_complement(self, last: LastMove) -> u64 {
        self.nim_sum ^ u64::from(last == LastMove::Loses && self.large_count == 0)
    }

    pub fn is_lost(self, last: LastMove) -> bool {
        self.losing_complement(last) == 0
    }
}

impl<T: Tame> Theory for T {
    fn move_rule(&self) -> MoveRule {
        self.rule()
    }

    fn covers(&self, heaps: &[u64]) -> bool {
        self.has_value(find_max_size(heaps))
    }

    fn is_lost(&self, heaps: &[u64], last: LastMove) -> bool {
        Sum::from_heaps(self, heaps).is_lost(last)
    }

    fn winning_moves<'a>(&'a self, heaps: &'a [u64], last: LastMove) -> Moves<'a> {
        let sum = Sum::from_heaps(self, heaps);
        Box::new(heaps.iter().enumerate().flat_map(move |(heap, &size)| {
            let takes = self.winning_takes(size, sum.without(self.value(size)), last);
            takes.map(move |(count, after)| Move::split(heap, count, after))
        }))
    }

    fn basis(&self, heaps: &[u64], _: LastMove) -> Basis {
        let values = heaps.iter().map(|&size| self.value(size)).collect();
        Basis::Columns(Columns::binary(values, self.value_kind()))
    }

    fn value_width(&self, heaps: &[u64]) -> u32 {
        binary::max_bit_width(&[self.max_value(find_max_size(heaps))])
    }

    fn misere(&self, heaps: &[u64]) -> Option<Misere> {
        match Sum::from_heaps(self, heaps).large_count {
            0 => Some(Misere::Ending),
            1 => Some(Misere::EndingNext),
            _ => None,
        }
    }
}

impl<T: Tame> Summand for T {
    fn grundy_value(&self, size: u64) -> u64 {
        self.value(size)
    }

    fn takes_to_value(&self, size: u64, target: u64) -> Takes<'_> {
        Box::new(self.winning_takes(size, Sum::default().with(target), LastMove::Wins))
    }
}
