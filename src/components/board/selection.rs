//! A partial move, and how pointer and keyboard input changes it.

use std::ops::Range;

use nim_game::{Board, HeapId, MoveError, ObjectIndex, ObjectSet};
use nim_solver::IllegalMove;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Hover(Option<ObjectIndex>),
    Click(ObjectIndex),
    Tap(ObjectIndex),
    /// A drag within a heap, from the first object to the second.
    Drag(ObjectIndex, ObjectIndex),
    /// Moves to the adjacent non-empty heap.
    Heap(Direction),
    /// Moves the cursor to the adjacent legal index.
    Step(Direction),
    /// Starts a number.
    FirstDigit(usize),
    /// Appends a digit to the number being typed.
    Digit(usize),
    EraseDigit,
    Mark,
    Take,
    Clear,
}

/// The move that an input completes, if any, or the reason that the input is rejected.
pub type InputResult = Result<Option<ObjectSet>, MoveError>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// Objects that stay marked when the cursor moves.
    pinned: ObjectSet,
    heap: HeapId,
    cursor: Option<usize>,
    typed_count: usize,
    hover: Option<ObjectIndex>,
}

impl Selection {
    /// Clears the marks, and moves to a non-empty heap of `board` if the current one is empty.
    pub fn reset(&mut self, board: &Board) {
        let remaining = board.remaining();
        let heap = remaining.heaps().find(|&heap| heap >= self.heap).or_else(|| remaining.heaps().last());
        *self = Self { heap: heap.unwrap_or_default(), hover: self.hover, ..Self::default() };
    }

    pub fn heap(&self) -> HeapId {
        self.heap
    }

    pub fn cursor(&self) -> Option<ObjectIndex> {
        self.cursor.map(|index| ObjectIndex { heap: self.heap, index })
    }

    /// The objects that Take would take.
    pub fn marked(&self, board: &Board) -> ObjectSet {
        match self.cursor() {
            Some(object) if !allows_gaps(board, object.heap) || self.pinned.is_empty() => {
                self.retained_marks(board).with(object.heap, get_cursor_span(board, object))
            }
            _ => self.pinned,
        }
    }

    /// The marks that remain when another heap is marked.
    fn retained_marks(&self, board: &Board) -> ObjectSet {
        if board.position().move_rule().heaps > 1 { self.pinned } else { ObjectSet::default() }
    }

    /// The marks after a click at the hovered object, or the current marks if that click would remove any.
    pub fn pending(&self, board: &Board) -> ObjectSet {
        let marked = self.marked(board);
        let hovered = self.hover.and_then(|object| self.select_object(board, object).ok());
        hovered
            .filter(|hovered| {
                hovered.heaps().all(|heap| board.is_single_click_at(heap)) && !hovered.is_empty()
                    || marked.without(hovered).is_empty()
            })
            .unwrap_or(marked)
    }

    pub fn apply(&mut self, board: &Board, input: Input) -> InputResult {
        let typed_count = std::mem::take(&mut self.typed_count);
        self.hover = None;
        match input {
            Input::Hover(object) => (self.hover, self.typed_count) = (object, typed_count),
            Input::Click(object) | Input::Tap(object) if !board.remaining().contains(object) => {}
            Input::Click(object) if board.is_single_click_at(object.heap) => {
                return self.select_object(board, object).map(Some);
            }
            Input::Tap(object) if board.is_single_click_at(object.heap) => {
                let object = snap_to_legal_count(board, object);
                if self.cursor() == Some(object) {
                    return self.apply(board, Input::Take);
                }
                self.set_cursor(board, object)?;
            }
            Input::Click(object) | Input::Tap(object) => {
                self.pinned = self.select_object(board, object)?;
                (self.heap, self.cursor) = (object.heap, None);
            }
            Input::Drag(from, to) => self.drag(board, from, to),
            Input::FirstDigit(digit) => self.type_count(board, digit)?,
            Input::Heap(direction) => self.change_heap(board, direction),
            Input::Step(direction) => self.move_cursor(board, direction)?,
            Input::Digit(digit) => self.type_count(board, typed_count * 10 + digit)?,
            Input::EraseDigit => self.type_count(board, typed_count / 10)?,
            Input::Mark => self.toggle_mark(board)?,
            Input::Take => {
                let marked = self.marked(board);
                return board.validate_move(&marked).map(|_| Some(marked));
            }
            Input::Clear => self.reset(board),
        }
        Ok(None)
    }

    /// Returns the marks after a click on `object`. A click on a marked object unmarks it.
    fn select_object(&self, board: &Board, object: ObjectIndex) -> Result<ObjectSet, MoveError> {
        let run = board.find_run(object).ok_or(MoveError::ObjectsMissing)?;
        let ObjectIndex { heap, index } = snap_to_legal_count(board, object);
        let pinned = self.pinned.runs(heap).next().filter(|span| run.contains(&span.start));
        if !allows_gaps(board, heap) {
            let is_marked = pinned.is_some_and(|span| span.start == index);
            return validate_partial_move(
                board,
                self.retained_marks(board).with(heap, index..if is_marked { index } else { run.end }),
            );
        }
        let single = ObjectSet::from_span(heap, index..index + 1);
        match pinned {
            None => Ok(single),
            Some(span) if span.start == index => Ok(ObjectSet::from_span(heap, index + 1..span.end)),
            Some(span) if span.contains(&index) => Ok(ObjectSet::from_span(heap, span.start..index)),
            Some(span) => {
                let extended = span.start.min(index)..span.end.max(index + 1);
                let is_adjacent = extended.len() == span.len() + 1;
                validate_partial_move(board, ObjectSet::from_span(heap, extended))
                    .or_else(|error| if is_adjacent { Err(error) } else { Ok(single) })
            }
        }
    }

    /// Marks the longest legal span that starts at `from` and extends towards `to`.
    fn drag(&mut self, board: &Board, from: ObjectIndex, to: ObjectIndex) {
        let create_span = |length: usize| {
            let start = if to.index < from.index { from.index + 1 - length } else { from.index };
            ObjectSet::from_span(from.heap, start..start + length)
        };
        let longest = (1..=from.index.abs_diff(to.index) + 1)
            .rev()
            .map(create_span)
            .find(|marks| board.validate_move(marks).is_ok());
        if let Some(marks) = longest
            && allows_gaps(board, from.heap)
        {
            (self.pinned, self.heap, self.cursor) = (marks, from.heap, None);
        }
    }

    /// Moves the cursor to `object`, or clears it if the resulting marks are illegal.
    fn set_cursor(&mut self, board: &Board, object: ObjectIndex) -> Result<(), MoveError> {
        (self.heap, self.cursor) = (object.heap, Some(object.index));
        validate_partial_move(board, self.marked(board)).map(drop).inspect_err(|_| self.cursor = None)
    }

    fn change_heap(&mut self, board: &Board, direction: Direction) {
        let heaps = board.remaining().heaps();
        let next = match direction {
            Direction::Back => heaps.filter(|&heap| heap < self.heap).last(),
            Direction::Forward => heaps.into_iter().find(|&heap| heap > self.heap),
        };
        // If a move may take from several heaps, the marks in the previous heap remain.
        let is_multi_heap = board.position().move_rule().heaps > 1;
        if is_multi_heap {
            self.pinned = self.marked(board);
        }
        (self.heap, self.cursor) = (next.unwrap_or(self.heap), None);
        if !is_multi_heap {
            self.cursor = self.list_cursor_indices(board).pop();
        }
    }

    /// Returns the indices in the current heap at which the cursor marks a legal count.
    fn list_cursor_indices(&self, board: &Board) -> Vec<usize> {
        let counts = &board.rule_at(self.heap).counts;
        let mut indices = board.remaining().indices(self.heap);
        indices.retain(|&index| {
            counts.allows(get_cursor_span(board, ObjectIndex { heap: self.heap, index }).len() as u64)
        });
        indices
    }

    fn move_cursor(&mut self, board: &Board, direction: Direction) -> Result<(), MoveError> {
        let indices = self.list_cursor_indices(board);
        let pinned = self.pinned.runs(self.heap).next().map(|span| span.start);
        let next = match (self.cursor.or(pinned), direction) {
            (None, _) => indices.last(),
            (Some(from), Direction::Back) => indices.iter().rfind(|&&index| index < from),
            (Some(from), Direction::Forward) => indices.iter().find(|&&index| index > from),
        };
        let first = board.remaining().runs(self.heap).next().map(|run| run.start);
        match next {
            Some(&index) => self.set_cursor(board, ObjectIndex { heap: self.heap, index }),
            None if direction == Direction::Back && indices.first().copied() != first => Err(IllegalMove::Count.into()),
            None => Ok(()),
        }
    }

    fn type_count(&mut self, board: &Board, count: usize) -> Result<(), MoveError> {
        let heap = self.heap;
        self.cursor = None;
        self.pinned = self.retained_marks(board).with(heap, 0..0);
        if count == 0 {
            return Ok(());
        }
        let span = board.find_last_objects(heap, count)?;
        // An illegal count may be the prefix of a legal one.
        let counts = &board.rule_at(self.heap).counts;
        let can_grow = (count * 10..count * 10 + 10).any(|longer| counts.allows(longer as u64));
        self.typed_count = if can_grow || counts.allows(count as u64) { count } else { 0 };
        if allows_gaps(board, heap) {
            self.pinned = validate_partial_move(board, ObjectSet::from_span(heap, span.clone()))?;
        }
        self.set_cursor(board, ObjectIndex { heap, index: span.start })
    }

    fn toggle_mark(&mut self, board: &Board) -> Result<(), MoveError> {
        if self.cursor.is_none() && self.pinned.count_in(self.heap) > 0 {
            self.pinned = self.pinned.with(self.heap, 0..0);
            return Ok(());
        }
        self.cursor = self.cursor.or_else(|| self.list_cursor_indices(board).pop());
        if let Some(object) = self.cursor().filter(|object| !board.is_single_click_at(object.heap)) {
            let pinned = self.select_object(board, object);
            self.cursor = self.cursor.filter(|_| allows_gaps(board, object.heap));
            self.pinned = pinned?;
        }
        Ok(())
    }
}

fn allows_gaps(board: &Board, heap: HeapId) -> bool {
    board.rule_at(heap).gaps
}

/// Snaps `object.index` to the largest legal count that is at most `size - object.index`, or to the smallest legal
/// count if there is none.
fn snap_to_legal_count(board: &Board, object: ObjectIndex) -> ObjectIndex {
    let (size, takes) = (board.remaining().count_in(object.heap), board.list_legal_counts(object.heap));
    let count = takes.iter().rfind(|&&count| count + object.index <= size).or(takes.first());
    count
        .filter(|_| board.is_single_click_at(object.heap))
        .map_or(object, |count| ObjectIndex { index: size - count, ..object })
}

/// Returns the span that a cursor on `object` marks: that object, and all after it unless gaps are allowed.
fn get_cursor_span(board: &Board, object: ObjectIndex) -> Range<usize> {
    object.index..if allows_gaps(board, object.heap) {
        object.index + 1
    } else {
        board.remaining().count_in(object.heap)
    }
}

/// Accepts `marks` if they are a legal move or can be extended to one.
fn validate_partial_move(board: &Board, marks: ObjectSet) -> Result<ObjectSet, MoveError> {
    match board.validate_move(&marks) {
        Ok(_) | Err(MoveError::Illegal(IllegalMove::Empty | IllegalMove::Unequal)) => Ok(marks),
        Err(error) => Err(error),
    }
}
