//! The positions of each date. Tests pin them, since shared results refer to them.

use itertools::Itertools;
use nim_game::{GameState, OpponentKind, Setup};
use nim_solver::{Rng, Verdict};
use time::Weekday;

use super::date::Date;

pub const POSITION_COUNT: usize = 5;
/// The number of correct answers in one attempt that solves a date.
pub const CORRECT_TO_SOLVE: usize = 4;
/// A position has at least this many moves for each winning one, so a guess seldom wins.
const MIN_MOVES_PER_WIN: usize = 6;

/// Returns `POSITION_COUNT` positions, smallest first. `attempt` counts from 0.
pub fn generate_positions(date: Date, attempt: usize) -> Vec<GameState> {
    let (heap_count, max_size, is_misere) = match date.weekday() {
        Weekday::Monday => (2, 7, false),
        Weekday::Tuesday => (3, 5, false),
        Weekday::Wednesday => (3, 7, false),
        Weekday::Thursday => (4, 6, false),
        Weekday::Friday => (3, 7, true),
        Weekday::Saturday => (4, 9, false),
        Weekday::Sunday => (4, 12, true),
    };
    let mut rng = Rng::with_seed(date.julian_day() as u64 * 1000 + attempt as u64);
    let candidates =
        std::iter::repeat_with(|| (0..heap_count).map(|_| rng.u64(1..=max_size)).sorted_unstable().collect_vec());
    let create_game = |heaps: Vec<u64>| {
        let setup = Setup::nim(&heaps).with_opponent(OpponentKind::Perfect);
        GameState::new(if is_misere { setup.misere() } else { setup }).ok()
    };
    let is_puzzle = |game: &GameState| {
        let position = game.position();
        position.verdict() == Verdict::Win
            && position.winning_moves().count() * MIN_MOVES_PER_WIN <= position.moves().count()
    };
    let count_objects = |game: &GameState| game.board().remaining().count();
    let mut puzzles = Vec::new();
    for puzzle in candidates.filter_map(create_game).filter(is_puzzle) {
        if !puzzles.contains(&puzzle) {
            puzzles.insert(puzzles.partition_point(|other| count_objects(other) <= count_objects(&puzzle)), puzzle);
        }
        if puzzles.len() == POSITION_COUNT {
            break;
        }
    }
    puzzles
}
