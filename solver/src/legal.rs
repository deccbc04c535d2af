//! Validates, enumerates and samples the moves of a position, from the rule of each heap.

use std::iter::successors;

use crate::lists::combinations;
use crate::rules::Rules;
use crate::{IllegalMove, Move, Moves, Rng, Take};

impl Rules {
    pub fn check(&self, heaps: &[u64], played: &Move) -> Result<(), IllegalMove> {
        let takes = played.takes();
        let first = takes.first().ok_or(IllegalMove::Empty)?;
        if takes.array_windows().any(|[take, next]| take.heap == next.heap) {
            return Err(IllegalMove::HeapTwice);
        }
        if takes.len() > self.moves.heaps {
            return Err(IllegalMove::TooManyHeaps { most: self.moves.heaps });
        }
        takes.iter().try_for_each(|&take| {
            let size = *heaps.get(take.heap).ok_or(IllegalMove::NoSuchHeap)?;
            self.move_rule_at(take.heap).check(size, take)?;
            if self.moves.equal && take.count != first.count { Err(IllegalMove::Unequal) } else { Ok(()) }
        })
    }

    /// The heaps that allow a move.
    pub fn playable_heaps(&self, heaps: &[u64]) -> impl Iterator<Item = usize> {
        (0..heaps.len()).filter(|&heap| self.move_rule_at(heap).can_take_from(heaps[heap]))
    }

    pub fn legal_moves<'a>(&'a self, heaps: &'a [u64]) -> Moves<'a> {
        if self.moves.heaps > 1 {
            return self.moves_on_several_heaps(heaps);
        }
        Box::new(self.playable_heaps(heaps).flat_map(move |heap| {
            self.move_rule_at(heap).takes(heaps[heap]).map(move |(count, after)| Move::split(heap, count, after))
        }))
    }

    /// The games that touch several heaps take any number, from the end.
    fn moves_on_several_heaps<'a>(&'a self, heaps: &'a [u64]) -> Moves<'a> {
        let playable: Vec<usize> = self.playable_heaps(heaps).collect();
        let playable_count = playable.len();
        let heap_sets =
            (1..=self.moves.heaps.min(playable_count)).flat_map(move |size| combinations(playable_count, size));
        Box::new(heap_sets.flat_map(move |chosen| {
            let first = chosen.iter().map(|&index| Take::last(playable[index], 1)).collect();
            successors(Some(first), |played| self.next_move(heaps, played))
        }))
    }

    /// Returns the next move on the same heaps, incrementing the counts as a mixed-radix number.
    fn next_move(&self, heaps: &[u64], played: &Move) -> Option<Move> {
        let increment = |take: &Take| (take.count < heaps[take.heap]).then(|| Take::last(take.heap, take.count + 1));
        if self.moves.equal {
            return played.takes().iter().map(increment).collect();
        }
        let mut takes = played.takes().to_vec();
        for take in &mut takes {
            if let Some(next) = increment(take) {
                *take = next;
                return Some(takes.into_iter().collect());
            }
            take.count = 1;
        }
        None
    }

    /// Samples the heaps, then the counts, then the offsets, without enumerating the moves.
    pub fn sample_move(&self, heaps: &[u64], rng: &mut Rng) -> Option<Move> {
        let chosen = self.sample_heaps(heaps, rng)?;
        if self.moves.equal {
            let min_size = chosen.iter().map(|&heap| heaps[heap]).min()?;
            let count = self.moves.counts.sample_count(min_size, rng);
            return Some(chosen.into_iter().map(|heap| Take::last(heap, count)).collect());
        }
        chosen.into_iter().map(|heap| self.move_rule_at(heap).sample_take(heap, heaps[heap], rng)).collect()
    }

    /// Samples playable heaps, in ascending order. A flag for each heap avoids a superlinear sort.
    fn sample_heaps(&self, heaps: &[u64], rng: &mut Rng) -> Option<Vec<usize>> {
        let mut playable: Vec<usize> = self.playable_heaps(heaps).collect();
        let max_heap_count = self.moves.heaps.min(playable.len()) as u64;
        let heap_count = (max_heap_count > 0).then(|| rng.u64(1..=max_heap_count))?;
        let mut is_chosen = vec![false; heaps.len()];
        for _ in 0..heap_count {
            is_chosen[playable.swap_remove(rng.u64(..playable.len() as u64) as usize)] = true;
        }
        Some((0..heaps.len()).filter(|&heap| is_chosen[heap]).collect())
    }
}
