//! Nim with a take limit: a heap's value is its size modulo the limit plus 1.

use super::tame::{Sum, Tame};
use crate::{Counts, LastMove, MoveRule, SetupError, ValueKind};

pub(crate) struct Limited {
    max_take: u64,
}

impl Limited {
    pub fn new(max_take: u64) -> Result<Self, SetupError> {
        if max_take == 0 { Err(SetupError::NothingToTake) } else { Ok(Self { max_take }) }
    }
}

impl Tame for Limited {
    fn rule(&self) -> MoveRule {
        MoveRule::one_heap(Counts::UpTo(self.max_take))
    }

    fn value_kind(&self) -> ValueKind {
        self.max_take.checked_add(1).map_or(ValueKind::Size, ValueKind::Remainder)
    }

    fn value(&self, size: u64) -> u64 {
        if size <= self.max_take { size } else { size % (self.max_take + 1) }
    }

    fn max_value(&self, size: u64) -> u64 {
        size.min(self.max_take)
    }

    fn winning_takes(&self, size: u64, rest: Sum, last: LastMove) -> impl Iterator<Item = (u64, u64)> + Send {
        let (value, target) = (self.value(size), rest.losing_complement(last));
        // A `target` above `value` is reached by wrapping around the modulus.
        let count = if target <= value {
            value - target
        } else if target <= self.max_take {
            value + (self.max_take - target) + 1
        } else {
            0
        };
        (1..=size).contains(&count).then_some((count, 0)).into_iter()
    }
}
