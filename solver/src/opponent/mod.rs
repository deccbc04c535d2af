mod heuristic;
mod trap;

use crate::{Move, Position, Rng};
use heuristic::Heuristic;

/// A computer player. Each looks at a bounded number of moves, whatever the position.
///
/// ```
/// use nim_solver::{Game, LastMove, Opponent, Position, Rng, Verdict};
///
/// let mut position = Position::new(Game::Nim, LastMove::Wins, [3, 4, 5])?;
/// let reply = Opponent::Perfect.choose(&position, &mut Rng::with_seed(1)).unwrap();
/// position.play(&reply)?;
/// assert_eq!(position.verdict(), Verdict::Loss);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Opponent {
    /// Plays any legal move.
    Random,
    /// Sees a win that is about to happen, and otherwise plays any legal move.
    Easy,
    /// Also evens up the last two heaps, and sees a win that leaves only single objects or at most three.
    Medium,
    /// Never misses a win; from a lost position plays the move that people most often go wrong against.
    Perfect,
}

/// The maximum number of moves that an opponent compares.
const MAX_CANDIDATES: usize = 48;
/// A move of Moore's Nim may touch every heap, so collection stops once the moves total this many takes.
const MAX_TAKES: usize = 1 << 12;

type CanonicalKey = Vec<(usize, u64)>;

impl Opponent {
    /// The opponent's move, or `None` when the game is over.
    pub fn choose(self, position: &Position, rng: &mut Rng) -> Option<Move> {
        let options = match self {
            Self::Random => list_random_moves(position, rng),
            Self::Easy => or_else(Heuristic::Easy.find_wins(position), || list_random_moves(position, rng)),
            Self::Medium => or_else(Heuristic::Medium.find_wins(position), || list_random_moves(position, rng)),
            Self::Perfect => or_else(list_winning_moves(position), || {
                trap::select_best_moves(position, list_candidates(position, rng))
            }),
        };
        let count = options.len() as u64;
        let chosen = (count > 0).then(|| rng.u64(..count))?;
        options.into_iter().nth(chosen as usize)
    }
}

fn or_else(moves: Vec<Move>, fallback: impl FnOnce() -> Vec<Move>) -> Vec<Move> {
    if moves.is_empty() { fallback() } else { moves }
}

fn list_winning_moves(position: &Position) -> Vec<Move> {
    collect_bounded(position.winning_moves().take(MAX_CANDIDATES))
}

fn collect_bounded(moves: impl Iterator<Item = Move>) -> Vec<Move> {
    let mut collected = Vec::new();
    let mut take_count = 0;
    for played in moves {
        take_count += played.takes().len();
        collected.push(played);
        if take_count >= MAX_TAKES {
            break;
        }
    }
    collected
}

/// Returns every legal move, or `None` if there are more than `MAX_CANDIDATES`.
fn list_all_moves(position: &Position) -> Option<Vec<Move>> {
    let listed: Vec<Move> = position.moves().take(MAX_CANDIDATES + 1).collect();
    (listed.len() <= MAX_CANDIDATES).then_some(listed)
}

/// Returns moves for a uniform random choice: all of them, or one sampled move if there are too many.
fn list_random_moves(position: &Position, rng: &mut Rng) -> Vec<Move> {
    list_all_moves(position).unwrap_or_else(|| Vec::from_iter(position.random_move(rng)))
}

/// Returns the moves to evaluate: all of them, or a sample if there are too many.
fn list_candidates(position: &Position, rng: &mut Rng) -> Vec<Move> {
    list_all_moves(position)
        .unwrap_or_else(|| collect_bounded((0..MAX_CANDIDATES / 2).filter_map(|_| position.random_move(rng))))
}

fn count_objects(position: &Position) -> u64 {
    position.heaps().iter().fold(0, |total, &size| total.saturating_add(size))
}

/// Returns the sorted `(rule id, size)` pairs of the non-empty heaps, which identify equivalent positions.
fn build_canonical_key(position: &Position) -> CanonicalKey {
    let mut heaps: CanonicalKey = position.non_empty_heaps().collect();
    heaps.sort_unstable();
    heaps
}
