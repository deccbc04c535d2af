//! Move selection in a lost position: expectimax against a model of a fallible player.
//!
//! One mistake loses the game for that player, so only their winning replies need following.
//! That keeps the tree small enough to search exhaustively at typical sizes.

use std::collections::BTreeMap;

use super::{CanonicalKey, MAX_CANDIDATES, build_canonical_key, count_objects};
use crate::{Move, Position};

/// The number of heaps visited before the search falls back to an estimate.
const BUDGET: usize = 12_000;
/// Moves this close to the highest probability count as equally good, which varies the play.
const TOLERANCE: f32 = 0.004;

/// The moves among `candidates` that give the highest probability of a mistake.
pub(super) fn select_best_moves(position: &Position, candidates: Vec<Move>) -> Vec<Move> {
    let evaluate_all = |search: &mut Search| -> Option<Vec<f32>> {
        candidates.iter().map(|played| search.evaluate_move(position, played)).collect()
    };
    let Some(probabilities) = evaluate_all(&mut Search::new(true)).or_else(|| evaluate_all(&mut Search::new(false)))
    else {
        return candidates;
    };
    let best = probabilities.iter().copied().fold(0.0, f32::max);
    let evaluated = candidates.into_iter().zip(probabilities);
    evaluated.filter(|(_, probability)| best - probability <= TOLERANCE).map(|(played, _)| played).collect()
}

struct Search {
    /// Whether to search to the end of the game, or only to the player's reply.
    is_exhaustive: bool,
    budget: usize,
    /// The mistake probability of each won position visited, by canonical key.
    cache: BTreeMap<CanonicalKey, f32>,
}

impl Search {
    fn new(is_exhaustive: bool) -> Self {
        Self { is_exhaustive, budget: BUDGET, cache: BTreeMap::new() }
    }

    fn visit(&mut self, position: &Position, played: &Move) -> Option<Position> {
        self.budget = self.budget.checked_sub(position.heaps().len())?;
        position.after(played).ok()
    }

    /// The probability that the player makes a mistake after the computer's move; `None` once over budget.
    fn evaluate_move(&mut self, lost: &Position, played: &Move) -> Option<f32> {
        let won = self.visit(lost, played)?;
        let key = build_canonical_key(&won);
        if let Some(&probability) = self.cache.get(&key) {
            return Some(probability);
        }
        let probability = self.evaluate_won(&won, key.len())?;
        self.cache.insert(key, probability);
        Some(probability)
    }

    fn evaluate_won(&mut self, won: &Position, heap_count: usize) -> Option<f32> {
        let max_win_count = if self.is_exhaustive { MAX_CANDIDATES } else { 3 };
        let (mut win_count, mut later_mistake_sum) = (0.0, 0.0);
        for win in won.winning_moves().take(max_win_count) {
            let lost = self.visit(won, &win)?;
            win_count += 1.0;
            later_mistake_sum += self.evaluate_lost(&lost)?;
        }
        if win_count == 0.0 {
            return Some(0.0);
        }
        let move_count = won.moves().take(MAX_CANDIDATES).count() as f32;
        let immediate_mistake = estimate_guess_probability(won, heap_count) * (1.0 - win_count / move_count);
        Some(immediate_mistake + (1.0 - immediate_mistake) * later_mistake_sum / win_count)
    }

    fn evaluate_lost(&mut self, lost: &Position) -> Option<f32> {
        let object_count = count_objects(lost) as f32;
        if !self.is_exhaustive {
            // More objects leave more room for mistakes.
            return Some(object_count / (object_count + 8.0));
        }
        // Also bounds the depth of the recursion.
        if object_count > MAX_CANDIDATES as f32 {
            return None;
        }
        lost.moves().try_fold(0.0, |best: f32, played| Some(best.max(self.evaluate_move(lost, &played)?)))
    }
}

/// The model player solves small positions and two Nim heaps, and otherwise moves at random half
/// the time. A small error rate in the solved positions makes the computer prefer the longer game.
fn estimate_guess_probability(position: &Position, heap_count: usize) -> f32 {
    let is_nim_heap = |(heap, &size): (usize, &u64)| size == 0 || position.move_rule_at(heap).is_nim_equivalent();
    let is_mirror_game = heap_count <= 2 && position.heaps().iter().enumerate().all(is_nim_heap);
    if count_objects(position) <= 6 || is_mirror_game { 0.02 } else { 0.5 }
}
