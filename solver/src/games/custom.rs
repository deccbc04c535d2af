//! A user-defined game. Normal play only, where every heap is equivalent to a Nim heap.

use std::sync::Arc;

use super::SummandResult;
use super::tame::{Sum, Tame};
use crate::budget::Budget;
use crate::{CustomGame, Grundy, LastMove, MoveRule, ValueKind};

struct Custom {
    game: CustomGame,
    grundy: Grundy,
}

pub(crate) fn build_summand(game: &CustomGame, max_size: u64, budget: &mut Budget) -> SummandResult {
    Ok(Arc::new(Custom { game: game.clone(), grundy: Grundy::tabulate_custom(game, max_size, budget)? }))
}

impl Tame for Custom {
    fn rule(&self) -> MoveRule {
        MoveRule::custom(self.game.clone())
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
        let is_winning =
            move |&(count, after): &(u64, u64)| self.value(size - count - after) ^ self.value(after) == target;
        self.game.takes(size).filter(is_winning)
    }
}
