//! The easy and medium opponents, which find a winning move only if it matches a simple pattern.

use super::{collect_bounded, count_objects};
use crate::{Move, Position};

#[derive(Clone, Copy)]
pub(super) enum Heuristic {
    Easy,
    Medium,
}

/// Positions that match a pattern have few winning moves, so only this many are tested.
const MAX_TESTED_WINS: usize = 6;

impl Heuristic {
    fn recognises(self, before: &Position, after: &Position) -> bool {
        let is_imminent = count_objects(before) <= 4 || count_objects(after) <= 1 || after.is_over();
        match self {
            Self::Easy => is_imminent,
            Self::Medium => {
                is_imminent || count_objects(after) <= 3 || has_only_singles(after) || equalizes_pair(before, after)
            }
        }
    }

    /// Returns the winning moves of `position` that this heuristic recognises.
    pub fn find_wins(self, position: &Position) -> Vec<Move> {
        let is_recognised = |win: &Move| position.after(win).is_ok_and(|after| self.recognises(position, &after));
        collect_bounded(position.winning_moves().take(MAX_TESTED_WINS)).into_iter().filter(is_recognised).collect()
    }
}

fn has_only_singles(position: &Position) -> bool {
    position.heaps().iter().all(|&size| size <= 1)
}

/// Whether `before` has at most two non-empty heaps, and `after` has exactly two, of equal size and rule.
fn equalizes_pair(before: &Position, after: &Position) -> bool {
    let first_three = |position: &Position| position.non_empty_heaps().take(3).collect::<Vec<_>>();
    first_three(before).len() <= 2 && matches!(first_three(after)[..], [first, second] if first == second)
}
