//! Wythoff's game: lost on the safe pairs (⌊nφ⌋, ⌊nφ⌋ + n), computed in integers.

use super::Theory;
use crate::{Basis, LastMove, Misere, Move, MoveRule, Moves, SetupError, Take};

pub(crate) struct Wythoff;

/// ⌊n / φ⌋. The estimate is exact or 1 short, and m ≤ n / φ exactly when m(m + n) ≤ n².
fn divide_by_phi(n: u64) -> u128 {
    const INVERSE_PHI_TIMES_2_TO_64: u128 = 0x9E37_79B9_7F4A_7C15;
    let n = u128::from(n);
    let estimate = (n * INVERSE_PHI_TIMES_2_TO_64) >> 64;
    let next = estimate + 1;
    if next.checked_mul(next + n).is_some_and(|product| product <= n * n) { next } else { estimate }
}

/// The smaller heap of the safe pair whose heaps differ by `difference`.
fn find_pair_minimum(difference: u64, last: LastMove) -> u128 {
    match (last, difference) {
        (LastMove::Loses, 0) => 2,
        (LastMove::Loses, 1) => 0,
        _ => u128::from(difference) + divide_by_phi(difference),
    }
}

/// Returns the unique size that forms a safe pair with `size`.
fn find_partner(size: u64, last: LastMove) -> u128 {
    if last == LastMove::Loses && size <= 2 {
        return [1, 0, 2][size as usize];
    }
    let quotient = divide_by_phi(size);
    let is_smaller = find_pair_minimum(quotient as u64 + 1, LastMove::Wins) == size.into();
    if is_smaller { u128::from(size) + quotient + 1 } else { quotient }
}

/// Enumerates the counts that each winning move takes from the two heaps.
fn winning_counts(heaps: &[u64], last: LastMove) -> impl Iterator<Item = [u64; 2]> + use<> {
    let (a, b) = (heaps[0], heaps[1]);
    let count_to_reach = |size: u64, target: u128| (target < size.into()).then(|| size - target as u64);
    let from_a = count_to_reach(a, find_partner(b, last)).map(|count| [count, 0]);
    let from_b = count_to_reach(b, find_partner(a, last)).map(|count| [0, count]);
    let from_both = count_to_reach(a.min(b), find_pair_minimum(a.abs_diff(b), last)).map(|count| [count; 2]);
    [from_a, from_b, from_both].into_iter().flatten()
}

impl Theory for Wythoff {
    fn move_rule(&self) -> MoveRule {
        MoveRule::several_heaps(2, true)
    }

    fn check_heap_count(&self, count: usize) -> Result<(), SetupError> {
        if count == 2 { Ok(()) } else { Err(SetupError::HeapCount { expected: 2 }) }
    }

    fn is_lost(&self, heaps: &[u64], last: LastMove) -> bool {
        find_partner(heaps[0], last) == heaps[1].into()
    }

    fn winning_moves<'a>(&'a self, heaps: &'a [u64], last: LastMove) -> Moves<'a> {
        Box::new(winning_counts(heaps, last).map(|counts| -> Move {
            let takes = [0, 1].map(|heap| Take::last(heap, counts[heap]));
            takes.into_iter().filter(|take| take.count > 0).collect()
        }))
    }

    fn basis(&self, heaps: &[u64], last: LastMove) -> Basis {
        let smallest_move = winning_counts(heaps, last).min_by_key(|&[a, b]| u128::from(a) + u128::from(b));
        let [from_a, from_b] = smallest_move.unwrap_or([0, 0]);
        Basis::SafePair([heaps[0] - from_a, heaps[1] - from_b])
    }

    fn value_width(&self, _: &[u64]) -> u32 {
        0
    }

    fn misere(&self, heaps: &[u64]) -> Option<Misere> {
        if self.is_lost(heaps, LastMove::Wins) != self.is_lost(heaps, LastMove::Loses) {
            return Some(Misere::Exception);
        }
        let differs = winning_counts(heaps, LastMove::Wins).ne(winning_counts(heaps, LastMove::Loses));
        differs.then_some(Misere::ExceptionNext)
    }
}
