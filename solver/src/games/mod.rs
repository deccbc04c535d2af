//! One module for each game: its move rule and the theorem that solves it.

pub(crate) mod custom;
pub(crate) mod kayles;
pub(crate) mod limited;
pub(crate) mod mixed;
pub(crate) mod moore;
pub(crate) mod nim;
pub(crate) mod rows;
pub(crate) mod take_set;
mod tame;
pub(crate) mod wythoff;

use std::sync::Arc;

use crate::moves::Takes;
use crate::{Basis, LastMove, Misere, MoveRule, Moves, SetupError};

pub(crate) type SummandResult = Result<Arc<dyn Summand>, SetupError>;

pub(crate) trait Theory: Send + Sync {
    fn move_rule(&self) -> MoveRule;

    /// Precondition of the other methods: the number of heaps has passed this check.
    fn check_heap_count(&self, _count: usize) -> Result<(), SetupError> {
        Ok(())
    }

    /// Whether the tables cover every size in `heaps`, which is a precondition of the methods below.
    fn covers(&self, _heaps: &[u64]) -> bool {
        true
    }

    fn is_lost(&self, heaps: &[u64], last: LastMove) -> bool;

    /// Called on won positions only.
    fn winning_moves<'a>(&'a self, heaps: &'a [u64], last: LastMove) -> Moves<'a>;

    fn basis(&self, heaps: &[u64], last: LastMove) -> Basis;

    /// The maximum bit width of a value in this position or any successor; 0 in a game without values.
    fn value_width(&self, heaps: &[u64]) -> u32;

    fn misere(&self, heaps: &[u64]) -> Option<Misere>;
}

/// A game whose moves touch one heap, so that it can be part of a sum.
pub(crate) trait Summand: Theory {
    fn grundy_value(&self, size: u64) -> u64;

    /// The takes that turn a heap of `size` into heaps whose values have the Nim-sum `target`.
    fn takes_to_value(&self, size: u64, target: u64) -> Takes<'_>;
}
