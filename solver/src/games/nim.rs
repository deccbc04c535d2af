//! Bouton's Nim: a heap's value is its size.

use super::tame::{Sum, Tame};
use crate::{Counts, LastMove, MoveRule, ValueKind};

pub(crate) struct Nim;

impl Tame for Nim {
    fn rule(&self) -> MoveRule {
        MoveRule::one_heap(Counts::Any)
    }

    fn value_kind(&self) -> ValueKind {
        ValueKind::Size
    }

    fn value(&self, size: u64) -> u64 {
        size
    }

    fn winning_takes(&self, size: u64, rest: Sum, last: LastMove) -> impl Iterator<Item = (u64, u64)> + Send {
        let target = rest.losing_complement(last);
        (target < size).then(|| (size - target, 0)).into_iter()
    }
}
