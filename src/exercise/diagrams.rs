//! The data of the diagrams beside questions on Grundy values and on Wythoff's game.

use itertools::{Itertools, iproduct};
use nim_game::{GameState, Square};
use nim_solver::{Game, LastMove, Position, Verdict};

pub const MAX_ANSWER_VALUE: u64 = 4;
pub const MAX_CROSSING_SIZE: u64 = 8;

/// The values of the sizes below a heap, and the positions that its moves lead to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValueStrip {
    /// The value of each smaller size, from 0.
    pub values: Vec<u64>,
    /// The sizes that each move leaves, with their value.
    pub successors: Vec<(Vec<u64>, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crossing {
    Found,
    CrossedOut,
    Free,
}

impl ValueStrip {
    pub fn from_game(game: &GameState) -> Self {
        let position = game.position();
        let value = |position: &Position| position.reason().nim_sum().unwrap_or(0);
        let smaller = (0..game.board().remaining().count() as u64).flat_map(|size| position.with_heaps([size]));
        let successors = position.moves().flat_map(|played| position.after(&played));
        let successors = successors
            .map(|next| (next.heaps().iter().copied().sorted_unstable().collect(), value(&next)))
            .sorted_unstable()
            .dedup();
        Self { values: smaller.map(|smaller| value(&smaller)).collect(), successors: successors.collect() }
    }
}

/// Returns Wythoff's map after the safe pairs whose smaller heap is below `found_below` have been found.
pub fn list_crossings(found_below: u64) -> Vec<(Square, Crossing)> {
    let is_found = |position: &Position| {
        position.verdict() == Verdict::Loss && position.heaps().iter().any(|&size| size < found_below)
    };
    let crossing = |(row, column)| {
        let position = Position::new(Game::Wythoff, LastMove::Wins, [row, column]).ok()?;
        let crossing = match position.winning_moves().flat_map(|win| position.after(&win)).any(|next| is_found(&next)) {
            _ if is_found(&position) => Crossing::Found,
            true => Crossing::CrossedOut,
            false => Crossing::Free,
        };
        Some((Square { row, column }, crossing))
    };
    iproduct!(0..=MAX_CROSSING_SIZE, 0..=MAX_CROSSING_SIZE).filter_map(crossing).collect()
}
