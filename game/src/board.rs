//! The objects at their indices, and the solver's position that they form.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;
use nim_solver::{IllegalMove, Move, MoveRule, Position, Take};

use crate::{HeapId, MoveError, ObjectIndex, ObjectSet};

/// A range of adjacent objects, which the solver treats as one heap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub heap: HeapId,
    pub span: Range<usize>,
    /// The run's index in `Position::heaps`.
    pub position_index: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    initial_sizes: Vec<usize>,
    rules: Arc<[MoveRule]>,
    remaining: ObjectSet,
    position: Position,
}

impl Board {
    /// Creates a board from which nothing is taken. `position` must be within `MAX_HEAPS` and `MAX_OBJECTS`.
    pub(crate) fn new(position: Position) -> Self {
        let initial_sizes: Vec<usize> = position.heaps().iter().map(|&size| size as usize).collect();
        let remaining = initial_sizes
            .iter()
            .enumerate()
            .fold(ObjectSet::default(), |all, (heap, &size)| all.with(HeapId(heap), 0..size));
        let rules = (0..initial_sizes.len()).map(|heap| position.move_rule_at(heap).clone()).collect();
        Self { initial_sizes, rules, remaining, position }
    }

    pub fn heaps(&self) -> impl Iterator<Item = HeapId> + use<> {
        (0..self.initial_sizes.len()).map(HeapId)
    }

    pub fn initial_size(&self, heap: HeapId) -> usize {
        self.initial_sizes.get(heap.0).copied().unwrap_or(0)
    }

    pub fn initial_sizes(&self) -> &[usize] {
        &self.initial_sizes
    }

    pub fn remaining(&self) -> &ObjectSet {
        &self.remaining
    }

    /// The runs, in the order of the position's non-empty heaps.
    pub fn runs(&self) -> impl Iterator<Item = Run> {
        let spans = self.heaps().flat_map(|heap| self.remaining.runs(heap).map(move |span| (heap, span)));
        let position_indices = self.position.heaps().iter().positions(|&size| size > 0);
        spans.zip(position_indices).map(|((heap, span), position_index)| Run { heap, span, position_index })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn sizes(&self) -> Vec<u64> {
        self.heaps().map(|heap| self.remaining.count_in(heap) as u64).collect()
    }

    pub fn has_gaps(&self) -> bool {
        self.heaps().any(|heap| self.remaining.runs(heap).nth(1).is_some())
    }

    /// Whether one object identifies a whole move in every heap: that object and all after it.
    pub fn is_single_click(&self) -> bool {
        self.heaps().all(|heap| self.is_single_click_at(heap))
    }

    pub fn is_single_click_at(&self, heap: HeapId) -> bool {
        let rule = self.rule_at(heap);
        !rule.gaps && rule.heaps == 1
    }

    pub fn rule_at(&self, heap: HeapId) -> &MoveRule {
        self.rules.get(heap.0).unwrap_or(self.position.move_rule())
    }

    /// Returns the legal counts for a move in `heap`, in ascending order. `heap` must have no gaps.
    pub fn list_legal_counts(&self, heap: HeapId) -> Vec<usize> {
        (1..=self.remaining.count_in(heap)).filter(|&count| self.rule_at(heap).counts.allows(count as u64)).collect()
    }

    /// Returns the indices of the last `count` objects of `heap`.
    pub fn find_last_objects(&self, heap: HeapId, count: usize) -> Result<Range<usize>, MoveError> {
        self.initial_sizes.get(heap.0).ok_or(IllegalMove::NoSuchHeap)?;
        let size = self.remaining.count_in(heap);
        let Some(run) = self.remaining.runs(heap).last().filter(|_| count <= size) else {
            return Err(IllegalMove::NotEnough { size: size as u64 }.into());
        };
        if count <= run.len() { Ok(run.end - count..run.end) } else { Err(MoveError::NotAdjacent) }
    }

    /// Converts `taken` to the solver's move. Every move, from any source, passes this function.
    ///
    /// # Errors
    ///
    /// Returns an error if the objects are missing or not adjacent, or if the rules forbid the move.
    pub fn validate_move(&self, taken: &ObjectSet) -> Result<Move, MoveError> {
        let mut takes = Vec::new();
        for heap in taken.heaps() {
            let mut spans = taken.runs(heap);
            let (Some(span), None) = (spans.next(), spans.next()) else { return Err(MoveError::NotAdjacent) };
            let contains_span =
                |run: &Run| run.heap == heap && run.span.start <= span.start && span.end <= run.span.end;
            let run = self.runs().find(contains_span).ok_or(MoveError::ObjectsMissing)?;
            takes.push(Take {
                heap: run.position_index,
                count: span.len() as u64,
                after: (run.span.end - span.end) as u64,
            });
        }
        let played = takes.into_iter().collect();
        self.position.check(&played)?;
        Ok(played)
    }

    pub fn play(&mut self, taken: &ObjectSet) -> Result<(), MoveError> {
        self.position.play(&self.validate_move(taken)?)?;
        self.remaining = self.remaining.without(taken);
        Ok(())
    }

    pub fn after(&self, taken: &ObjectSet) -> Result<Self, MoveError> {
        let mut next = self.clone();
        next.play(taken)?;
        Ok(next)
    }

    /// Returns the objects that `played`, a legal move of the position, takes.
    pub fn to_objects(&self, played: &Move) -> ObjectSet {
        let find_take = |run: Run| Some((*played.takes().iter().find(|take| take.heap == run.position_index)?, run));
        self.runs().filter_map(find_take).fold(ObjectSet::default(), |taken, (take, run)| {
            let end = run.span.end - take.after as usize;
            taken.with(run.heap, end - take.count as usize..end)
        })
    }

    pub fn find_winning_move(&self) -> Option<ObjectSet> {
        self.position.winning_move().map(|win| self.to_objects(&win))
    }

    /// Returns the indices of the run that contains `object`.
    pub fn find_run(&self, object: ObjectIndex) -> Option<Range<usize>> {
        self.remaining.runs(object.heap).find(|run| run.contains(&object.index))
    }
}
