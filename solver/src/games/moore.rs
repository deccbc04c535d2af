//! Moore's Nim: lost when every binary column sums to a multiple of k + 1.
//!
//! Winning moves are built from the highest column down. A heap that has lost a 1 is lowered, and
//! its remaining digits are free. Moore's proof shows that any start with at most k lowered heaps
//! can be completed, so every partial assignment leads to a move.

use super::Theory;
use crate::binary::{count_ones, is_bit_set, max_bit_width};
use crate::lists::next_combination;
use crate::{Basis, Columns, LastMove, Misere, Move, MoveRule, Moves, SetupError, Take};

pub(crate) struct Moore {
    k: u32,
}

impl Moore {
    pub fn new(k: u32) -> Result<Self, SetupError> {
        if k == 0 { Err(SetupError::NothingToTake) } else { Ok(Self { k }) }
    }

    /// Returns `k` clamped to the number of heaps, which gives an equivalent game.
    fn effective_k(&self, heaps: &[u64]) -> usize {
        heaps.len().min(self.k as usize).max(1)
    }
}

fn count_large_heaps(heaps: &[u64]) -> usize {
    heaps.iter().filter(|&&size| size > 1).count()
}

impl Theory for Moore {
    fn move_rule(&self) -> MoveRule {
        MoveRule::several_heaps(self.k as usize, false)
    }

    fn is_lost(&self, heaps: &[u64], last: LastMove) -> bool {
        let width = max_bit_width(heaps);
        let excess = usize::from(last == LastMove::Loses && width == 1);
        (0..width).all(|column| count_ones(heaps, column) % (self.effective_k(heaps) + 1) == excess)
    }

    fn winning_moves<'a>(&'a self, heaps: &'a [u64], last: LastMove) -> Moves<'a> {
        Box::new(WinningMoves::new(heaps, self.effective_k(heaps), last))
    }

    fn basis(&self, heaps: &[u64], _: LastMove) -> Basis {
        Basis::Columns(Columns::from_moore(heaps.to_vec(), self.k))
    }

    fn value_width(&self, heaps: &[u64]) -> u32 {
        max_bit_width(heaps)
    }

    fn misere(&self, heaps: &[u64]) -> Option<Misere> {
        match count_large_heaps(heaps) {
            0 => Some(Misere::Ending),
            large if large <= self.effective_k(heaps) => Some(Misere::EndingNext),
            _ => None,
        }
    }
}

/// A backtracking iterator over the winning moves. `sizes` is updated in place, since a copy for
/// each column would take 64 times the memory.
struct WinningMoves<'a> {
    heaps: &'a [u64],
    k: usize,
    last: LastMove,
    /// The new sizes. A lowered heap has only the digits of the assigned columns.
    sizes: Vec<u64>,
    /// The lowered heaps, those of the higher columns first.
    lowered: Vec<usize>,
    /// The [`Choice::cleared`] of each assigned column, the highest first.
    cleared: Vec<Vec<usize>>,
    /// How many of the lowest columns are not assigned yet.
    unassigned_count: u32,
    has_started: bool,
}

/// One assignment of the bits of a column.
struct Choice {
    /// The heaps whose bit is set, as indices into the lowered heaps.
    set: Vec<usize>,
    /// The heaps whose bit is cleared, as indices into the other heaps that have that bit.
    cleared: Vec<usize>,
}

impl<'a> WinningMoves<'a> {
    fn new(heaps: &'a [u64], k: usize, last: LastMove) -> Self {
        let (sizes, unassigned_count) = (heaps.to_vec(), max_bit_width(heaps));
        Self { heaps, k, last, sizes, lowered: Vec::new(), cleared: Vec::new(), unassigned_count, has_started: false }
    }

    /// The ones in the next column. Only heaps that are not lowered have any yet.
    fn fixed_ones(&self) -> usize {
        count_ones(&self.sizes, self.unassigned_count - 1)
    }

    fn reaches_misere_ending(&self) -> bool {
        self.last == LastMove::Loses && self.unassigned_count == 1 && count_large_heaps(&self.sizes) == 0
    }

    /// The first choice for the next column that clears at least `min_cleared` bits.
    fn first_choice(&self, min_cleared: usize) -> Option<Choice> {
        let (free, fixed_ones, modulus) = (self.lowered.len(), self.fixed_ones(), self.k + 1);
        let excess = usize::from(self.reaches_misere_ending());
        (min_cleared..=fixed_ones.min(self.k - free)).find_map(|clear_count| {
            let set_count = (modulus + excess - (fixed_ones - clear_count) % modulus) % modulus;
            (set_count <= free).then(|| Choice { set: (0..set_count).collect(), cleared: (0..clear_count).collect() })
        })
    }

    fn choice_after(&self, Choice { set, cleared }: Choice) -> Option<Choice> {
        if let Some(cleared) = next_combination(self.fixed_ones(), &cleared) {
            return Some(Choice { set, cleared });
        }
        match next_combination(self.lowered.len(), &set) {
            Some(set) => Some(Choice { set, cleared: (0..cleared.len()).collect() }),
            None => self.first_choice(cleared.len() + 1),
        }
    }

    fn assign_column(&mut self, Choice { set, cleared }: Choice) {
        self.unassigned_count -= 1;
        let column = self.unassigned_count;
        let heaps_with_bit = self.sizes.iter_mut().enumerate().filter(|(_, size)| is_bit_set(**size, column));
        let mut indices = cleared.iter().peekable();
        for (index, (heap, size)) in (0..cleared.last().map_or(0, |last| last + 1)).zip(heaps_with_bit) {
            if indices.next_if_eq(&&index).is_some() {
                *size = (*size >> column ^ 1) << column;
                self.lowered.push(heap);
            }
        }
        for index in set {
            self.sizes[self.lowered[index]] |= 1 << column;
        }
        self.cleared.push(cleared);
    }

    /// Reverts the lowest assigned column, and returns the choice that was made there.
    fn unassign_column(&mut self) -> Option<Choice> {
        let cleared = self.cleared.pop()?;
        let column = self.unassigned_count;
        self.unassigned_count += 1;
        for heap in self.lowered.drain(self.lowered.len() - cleared.len()..) {
            self.sizes[heap] = self.heaps[heap];
        }
        let set =
            (0..self.lowered.len()).filter(|&index| is_bit_set(self.sizes[self.lowered[index]], column)).collect();
        for &heap in &self.lowered {
            self.sizes[heap] &= !(1 << column);
        }
        Some(Choice { set, cleared })
    }

    fn build_move(&self) -> Move {
        let takes = (0..self.heaps.len()).map(|heap| Take::last(heap, self.heaps[heap] - self.sizes[heap]));
        takes.filter(|take| take.count > 0).collect()
    }
}

impl Iterator for WinningMoves<'_> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let mut choice = if self.has_started { None } else { self.first_choice(0) };
        self.has_started = true;
        loop {
            choice = match choice {
                Some(choice) => {
                    self.assign_column(choice);
                    if self.unassigned_count == 0 {
                        return Some(self.build_move());
                    }
                    self.first_choice(0)
                }
                None => {
                    let undone = self.unassign_column()?;
                    self.choice_after(undone)
                }
            };
        }
    }
}
