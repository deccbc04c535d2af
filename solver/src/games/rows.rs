//! Crossing out adjacent strokes. A run's value is its length, as in Nim.

use std::iter::successors;

use super::tame::{Sum, Tame};
use crate::{Counts, LastMove, MoveRule, ValueKind};

pub(crate) struct Rows;

impl Tame for Rows {
    fn rule(&self) -> MoveRule {
        MoveRule::one_heap(Counts::Any).with_gaps(true)
    }

    fn value_kind(&self) -> ValueKind {
        ValueKind::Size
    }

    fn value(&self, size: u64) -> u64 {
        size
    }

    fn winning_takes(&self, size: u64, rest: Sum, last: LastMove) -> impl Iterator<Item = (u64, u64)> + Send {
        // The misère ending needs the other parity, and only parts of at most 1 reach it.
        let into_ending = enumerate_splits(size, rest.nim_sum ^ 1).take_while(|&(before, after)| before | after <= 1);
        into_ending
            .chain(enumerate_splits(size, rest.nim_sum))
            .filter(move |&(before, after)| rest.with(before).with(after).is_lost(last))
            .map(move |(before, after)| (size - before - after, after))
    }
}

/// Enumerates the pairs of lengths with Nim-sum `nim_sum` and a total below `size`, by ascending total.
/// Both lengths have the same bits outside `nim_sum`, and partition the bits of `nim_sum`.
fn enumerate_splits(size: u64, nim_sum: u64) -> impl Iterator<Item = (u64, u64)> {
    let shared_limit = size.saturating_sub(nim_sum).div_ceil(2);
    submasks(!nim_sum).take_while(move |&shared| shared < shared_limit).flat_map(move |shared| {
        submasks(nim_sum).map(move |after_bits| (shared | (nim_sum ^ after_bits), shared | after_bits))
    })
}

/// Enumerates the submasks of `mask` in ascending order.
fn submasks(mask: u64) -> impl Iterator<Item = u64> {
    successors(Some(0), move |&bits: &u64| (bits != mask).then(|| bits.wrapping_sub(mask) & mask))
}
