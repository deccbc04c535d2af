use std::sync::Arc;

use crate::budget::Budget;
use crate::games::{SummandResult, kayles, limited, nim, rows, take_set};
use crate::{CustomGame, SetupError};

/// Which moves are allowed. [`Position::new`](crate::Position::new) checks the parameters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// Take any number from one heap.
    Nim,
    /// Take up to this number from one heap.
    Limited(u64),
    /// Take exactly one of these numbers from one heap.
    TakeSet(Vec<u64>),
    /// Take any run of adjacent objects; a gap splits the heap in two.
    Rows,
    /// Take one object or two adjacent ones; a gap splits the heap in two.
    Kayles,
    /// Take any numbers from up to this many heaps.
    Moore(u32),
    /// Two heaps: take any number from one, or the same number from both.
    Wythoff,
    /// A rule for each heap, which the parts of a split heap keep. Normal play only. The rules may
    /// be any but `Moore`, `Wythoff` and `Mixed`.
    Mixed(Vec<Game>),
    /// A game defined by its moves, on every heap. Normal play only.
    Custom(CustomGame),
}

/// What happens to the player who makes the last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LastMove {
    /// Normal play.
    Wins,
    /// Misère play.
    Loses,
}

impl LastMove {
    /// Normal play, then misère play.
    pub const ALL: [Self; 2] = [Self::Wins, Self::Loses];
}

impl Game {
    /// Prepares the theory of a game on one heap at a time, for heaps of up to `max_size` objects.
    pub(crate) fn build_summand(&self, max_size: u64, budget: &mut Budget) -> SummandResult {
        Ok(match self {
            Self::Nim => Arc::new(nim::Nim),
            Self::Limited(max_take) => Arc::new(limited::Limited::new(*max_take)?),
            Self::TakeSet(takes) => Arc::new(take_set::TakeSet::new(takes, max_size, budget)?),
            Self::Rows => Arc::new(rows::Rows),
            Self::Kayles => Arc::new(kayles::Kayles::new()),
            Self::Custom(game) => game.build_summand(max_size, budget)?,
            Self::Moore(_) | Self::Wythoff | Self::Mixed(_) => return Err(SetupError::NotMixable),
        })
    }

    /// Sorts and deduplicates each take set, so that equal sets compare equal.
    pub(crate) fn normalize_takes(&mut self) {
        let games = match self {
            Self::Mixed(games) => games,
            game => std::slice::from_mut(game),
        };
        for game in games {
            if let Self::TakeSet(takes) = game {
                takes.sort_unstable();
                takes.dedup();
            }
        }
    }
}
