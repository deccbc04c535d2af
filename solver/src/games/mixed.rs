//! A sum of games. By Sprague and Grundy's theorem it is lost when the heaps' values have Nim-sum 0.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Summand, Theory};
use crate::budget::Budget;
use crate::{Basis, Columns, Counts, Game, LastMove, Misere, Move, MoveRule, Moves, SetupError, ValueKind};

#[derive(Clone)]
pub(crate) struct Mixed {
    /// One entry for each distinct game, so that its heaps share one table.
    parts: Arc<[Part]>,
    /// For each heap, its index in `parts`.
    part_indices: Vec<usize>,
}

struct Part {
    moves: MoveRule,
    theory: Arc<dyn Summand>,
}

impl Mixed {
    pub fn new(games: &[Game], heaps: &[u64]) -> Result<Self, SetupError> {
        let mut distinct_games = Vec::new();
        let mut indices = HashMap::new();
        let intern_game = |game| {
            *indices.entry(game).or_insert_with(|| {
                distinct_games.push(game);
                distinct_games.len() - 1
            })
        };
        let part_indices: Vec<usize> = games.iter().map(intern_game).collect();
        let max_sizes = find_max_sizes(distinct_games.len(), &part_indices, heaps);
        let mut budget = Budget::new();
        let parts = distinct_games.into_iter().zip(max_sizes).map(|(game, max_size): (&Game, u64)| {
            let theory = game.build_summand(max_size, &mut budget)?;
            Ok(Part { moves: theory.move_rule(), theory })
        });
        Ok(Self { parts: parts.collect::<Result<_, _>>()?, part_indices })
    }

    /// Returns an id that is equal for two heaps exactly when they have the same rule.
    pub fn rule_id(&self, heap: usize) -> Option<usize> {
        self.part_indices.get(heap).copied()
    }

    pub fn move_rule_at(&self, heap: usize) -> Option<&MoveRule> {
        Some(&self.parts[self.rule_id(heap)?].moves)
    }

    /// Copies the rule of `heap` to a new heap at `heap + 1`.
    pub fn split(&mut self, heap: usize) {
        self.part_indices.insert(heap, self.part_indices[heap]);
    }

    fn theory_at(&self, heap: usize) -> &dyn Summand {
        &*self.parts[self.part_indices[heap]].theory
    }

    fn values(&self, heaps: &[u64]) -> impl Iterator<Item = u64> {
        heaps.iter().enumerate().map(|(heap, &size)| self.theory_at(heap).grundy_value(size))
    }

    fn nim_sum(&self, heaps: &[u64]) -> u64 {
        self.values(heaps).fold(0, |sum, value| sum ^ value)
    }

    fn parts_with_max_size(&self, heaps: &[u64]) -> impl Iterator<Item = (&Part, u64)> {
        self.parts.iter().zip(find_max_sizes(self.parts.len(), &self.part_indices, heaps))
    }
}

/// Returns the maximum heap size for each part.
fn find_max_sizes(part_count: usize, part_indices: &[usize], heaps: &[u64]) -> Vec<u64> {
    let mut max_sizes = vec![0; part_count];
    for (&part, &size) in part_indices.iter().zip(heaps) {
        max_sizes[part] = size.max(max_sizes[part]);
    }
    max_sizes
}

impl Theory for Mixed {
    fn move_rule(&self) -> MoveRule {
        MoveRule::one_heap(Counts::Any).with_gaps(self.parts.iter().any(|part| part.moves.gaps))
    }

    fn check_heap_count(&self, count: usize) -> Result<(), SetupError> {
        let expected = self.part_indices.len();
        if count == expected { Ok(()) } else { Err(SetupError::HeapCount { expected }) }
    }

    fn covers(&self, heaps: &[u64]) -> bool {
        self.parts_with_max_size(heaps).all(|(part, max_size)| part.theory.covers(&[max_size]))
    }

    fn is_lost(&self, heaps: &[u64], _: LastMove) -> bool {
        self.nim_sum(heaps) == 0
    }

    fn winning_moves<'a>(&'a self, heaps: &'a [u64], _: LastMove) -> Moves<'a> {
        let nim_sum = self.nim_sum(heaps);
        Box::new(heaps.iter().enumerate().flat_map(move |(heap, &size)| {
            let theory = self.theory_at(heap);
            let takes = theory.takes_to_value(size, nim_sum ^ theory.grundy_value(size));
            takes.map(move |(count, after)| Move::split(heap, count, after))
        }))
    }

    fn basis(&self, heaps: &[u64], _: LastMove) -> Basis {
        Basis::Columns(Columns::binary(self.values(heaps).collect(), ValueKind::Grundy))
    }

    fn value_width(&self, heaps: &[u64]) -> u32 {
        self.parts_with_max_size(heaps).map(|(part, max_size)| part.theory.value_width(&[max_size])).max().unwrap_or(1)
    }

    fn misere(&self, _: &[u64]) -> Option<Misere> {
        None
    }
}
