//! Subtraction games. By Ferguson's pairing theorem their misère play is Nim's, on Grundy values.

use super::tame::{Sum, Tame};
use crate::budget::Budget;
use crate::{Counts, Grundy, LastMove, MoveRule, SetupError, ValueKind};

pub(crate) struct TakeSet {
    takes: Vec<u64>,
    grundy: Grundy,
}

impl TakeSet {
    /// `takes` must be in ascending order.
    pub fn new(takes: &[u64], max_size: u64, budget: &mut Budget) -> Result<Self, SetupError> {
        Ok(Self { takes: takes.to_vec(), grundy: Grundy::tabulate_takes(takes, max_size, budget)? })
    }
}

impl Tame for TakeSet {
    fn rule(&self) -> MoveRule {
        MoveRule::one_heap(Counts::OneOf(self.takes.clone()))
    }

    fn value_kind(&self) -> ValueKind {
        ValueKind::Grundy
    }

    fn has_value(&self, size: u64) -> bool {
        self.grundy.value(size).is_some()
    }

    fn value(&self, size: u64) -> u64 {
        self.grundy.value(size).expect("the table covers every heap size").into()
    }

    fn max_value(&self, size: u64) -> u64 {
        self.grundy.max_value(size).into()
    }

    fn winning_takes(&self, size: u64, rest: Sum, last: LastMove) -> impl Iterator<Item = (u64, u64)> + Send {
        let target = rest.losing_complement(last);
        let legal_counts = self.takes.iter().take_while(move |&&count| count <= size);
        legal_counts.filter(move |&&count| self.value(size - count) == target).map(|&count| (count, 0))
    }
}
