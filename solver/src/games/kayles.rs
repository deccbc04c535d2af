//! Kayles: Grundy values in normal play, and Sibert and Conway's exceptions in misère play.

use super::{Summand, Theory};
use crate::grundy::{KAYLES_PERIOD, KAYLES_PERIODIC_FROM};
use crate::lists::find_max_size;
use crate::moves::Takes;
use crate::{Basis, Columns, Counts, Grundy, LastMove, Misere, Move, MoveRule, Moves, ValueKind, binary};

pub(crate) struct Kayles {
    grundy: Grundy,
}

/// The Nim-sum of a set of runs, and the number of runs of each length that occurs in an exception.
#[derive(Clone, Copy, Default)]
struct Tally {
    nim_sum: u32,
    ones_and_fours: isize,
    fives: isize,
    nines: isize,
    twelves: isize,
    seventeens: isize,
    twenties: isize,
    twenty_fives: isize,
    run_count: isize,
}

impl Tally {
    /// Whether the runs match a pattern that reverses the verdict of normal play. Each line is
    /// a pattern, or a pair that differs only in the parity of its last group.
    fn is_exception(&self) -> bool {
        let is_odd = |count: isize| count % 2 == 1;
        let small = self.ones_and_fours;
        let middle = self.seventeens + self.twelves + self.nines;
        let outer = self.twenties + small;
        let is_total = |count: isize| count == self.run_count;
        let one_25 = self.twenty_fives == 1;
        (is_total(self.fives + small) && (!is_odd(self.fives) || is_odd(small)))
            || (is_total(middle + outer) && !is_odd(middle))
            || (one_25 && is_total(1 + middle + outer) && !is_odd(middle) && is_odd(outer))
            || (one_25 && is_total(1 + self.nines + small) && is_odd(self.nines) && is_odd(small))
            || (is_total(self.nines + small) && is_odd(self.nines) && !is_odd(small))
            || (self.twelves == 1 && is_total(1 + small) && !is_odd(small))
    }

    fn is_lost(&self, last: LastMove) -> bool {
        (self.nim_sum == 0) != (last == LastMove::Loses && self.is_exception())
    }
}

impl Kayles {
    pub fn new() -> Self {
        Self { grundy: Grundy::of_kayles() }
    }

    fn value(&self, size: u64) -> u32 {
        self.grundy.value(size).expect("the period covers every size")
    }

    /// Adds a run of `size` to `tally` if `delta` is 1, or removes it if `delta` is -1.
    fn update_tally(&self, mut tally: Tally, size: u64, delta: isize) -> Tally {
        match size {
            0 => return tally,
            1 | 4 => tally.ones_and_fours += delta,
            5 => tally.fives += delta,
            9 => tally.nines += delta,
            12 => tally.twelves += delta,
            17 => tally.seventeens += delta,
            20 => tally.twenties += delta,
            25 => tally.twenty_fives += delta,
            _ => {}
        }
        tally.run_count += delta;
        tally.nim_sum ^= self.value(size);
        tally
    }

    fn tally_runs(&self, heaps: &[u64]) -> Tally {
        heaps.iter().fold(Tally::default(), |tally, &size| self.update_tally(tally, size, 1))
    }

    /// Each `(count, after)` that, taken from a run of `size`, leaves a lost position together with `rest`.
    fn winning_takes(&self, size: u64, rest: Tally, last: LastMove) -> impl Iterator<Item = (u64, u64)> {
        (1..=size.min(2))
            .flat_map(move |count| self.winning_splits(size - count, rest, last).map(move |after| (count, after)))
    }

    /// Enumerates the lengths of the second part for which splitting `remaining` objects is a winning move.
    fn winning_splits(&self, remaining: u64, rest: Tally, last: LastMove) -> impl Iterator<Item = u64> {
        let is_winning = move |&after: &u64| {
            self.update_tally(self.update_tally(rest, after, 1), remaining - after, 1).is_lost(last)
        };
        // Where both parts are periodic, one period decides all, however long the run.
        let middle_start = KAYLES_PERIODIC_FROM;
        let middle_end = remaining.saturating_sub(KAYLES_PERIODIC_FROM).max(middle_start);
        let ends = (0..=remaining.min(middle_start - 1)).chain(middle_end..=remaining);
        let middle = (middle_start..middle_end).take(KAYLES_PERIOD as usize).filter(is_winning);
        ends.filter(is_winning).chain(middle.flat_map(move |first| (first..middle_end).step_by(KAYLES_PERIOD as usize)))
    }
}

impl Theory for Kayles {
    fn move_rule(&self) -> MoveRule {
        MoveRule::one_heap(Counts::UpTo(2)).with_gaps(true)
    }

    fn is_lost(&self, heaps: &[u64], last: LastMove) -> bool {
        self.tally_runs(heaps).is_lost(last)
    }

    fn winning_moves<'a>(&'a self, heaps: &'a [u64], last: LastMove) -> Moves<'a> {
        let tally = self.tally_runs(heaps);
        Box::new(heaps.iter().enumerate().flat_map(move |(heap, &size)| {
            let rest = self.update_tally(tally, size, -1);
            self.winning_takes(size, rest, last).map(move |(count, after)| Move::split(heap, count, after))
        }))
    }

    fn basis(&self, heaps: &[u64], _: LastMove) -> Basis {
        let values = heaps.iter().map(|&size| self.value(size).into()).collect();
        Basis::Columns(Columns::binary(values, ValueKind::Grundy))
    }

    fn value_width(&self, heaps: &[u64]) -> u32 {
        binary::max_bit_width(&[self.grundy.max_value(find_max_size(heaps)).into()])
    }

    fn misere(&self, heaps: &[u64]) -> Option<Misere> {
        if self.tally_runs(heaps).is_exception() {
            return Some(Misere::Exception);
        }
        // No move splits a longer run into two lengths that both occur in the patterns.
        let may_reach_exception = heaps.iter().all(|&size| size <= 25 + 2 + 25);
        let differs = || self.winning_moves(heaps, LastMove::Wins).ne(self.winning_moves(heaps, LastMove::Loses));
        (may_reach_exception && differs()).then_some(Misere::ExceptionNext)
    }
}

impl Summand for Kayles {
    fn grundy_value(&self, size: u64) -> u64 {
        self.value(size).into()
    }

    fn takes_to_value(&self, size: u64, target: u64) -> Takes<'_> {
        match u32::try_from(target) {
            Ok(nim_sum) => Box::new(self.winning_takes(size, Tally { nim_sum, ..Tally::default() }, LastMove::Wins)),
            Err(_) => Box::new(std::iter::empty()),
        }
    }
}
