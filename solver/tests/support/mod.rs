//! An exhaustive search written from the rules alone: it shares no logic with the solver.

use std::collections::HashMap;

use nim_solver::{Game, LastMove, Move, Take};

pub struct Search {
    game: Game,
    last: LastMove,
    lost: HashMap<Vec<u64>, bool>,
}

impl Search {
    pub fn new(game: Game, last: LastMove) -> Self {
        Self { game, last, lost: HashMap::new() }
    }

    /// Each legal move, with the heaps that it leaves.
    pub fn options(&self, heaps: &[u64]) -> Vec<(Move, Vec<u64>)> {
        let mut all = Vec::new();
        self.extend(heaps, 0, &mut Vec::new(), &mut all);
        all
    }

    fn extend(&self, heaps: &[u64], from: usize, takes: &mut Vec<Take>, all: &mut Vec<(Move, Vec<u64>)>) {
        for heap in from..heaps.len() {
            for count in 1..=heaps[heap] {
                let splits = matches!(self.game, Game::Rows | Game::Kayles);
                for after in 0..=if splits { heaps[heap] - count } else { 0 } {
                    takes.push(Take { heap, count, after });
                    if self.allows(takes) {
                        let mut left = heaps.to_vec();
                        for take in takes.iter() {
                            left[take.heap] -= take.count + take.after;
                            left.push(take.after);
                        }
                        all.push((takes.iter().copied().collect(), shape(&left)));
                        if matches!(self.game, Game::Moore(_) | Game::Wythoff) {
                            self.extend(heaps, heap + 1, takes, all);
                        }
                    }
                    takes.pop();
                }
            }
        }
    }

    fn allows(&self, takes: &[Take]) -> bool {
        let count = takes[0].count;
        match &self.game {
            Game::Nim | Game::Rows => true,
            Game::Limited(max_take) => count <= *max_take,
            Game::TakeSet(set) => set.contains(&count),
            Game::Kayles => count <= 2,
            Game::Moore(k) => takes.len() <= *k as usize,
            Game::Wythoff => takes.iter().all(|take| take.count == count),
            other => unreachable!("{other} has its own search"),
        }
    }

    pub fn is_lost(&mut self, heaps: &[u64]) -> bool {
        let key = shape(heaps);
        if let Some(&lost) = self.lost.get(&key) {
            return lost;
        }
        let options = self.options(&key);
        let lost = if options.is_empty() {
            self.last == LastMove::Wins
        } else {
            options.iter().all(|(_, left)| !self.is_lost(left))
        };
        self.lost.insert(key, lost);
        lost
    }
}

pub fn shape(heaps: &[u64]) -> Vec<u64> {
    let mut sizes: Vec<u64> = heaps.iter().copied().filter(|&size| size > 0).collect();
    sizes.sort();
    sizes
}
