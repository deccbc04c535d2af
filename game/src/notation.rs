//! Moves in the solver's notation, on a board whose heap and object indices never shift.

use itertools::Itertools;
use nim_solver::{Anchor, IllegalMove, Notation, NotedTake, ParseError};

use crate::{Board, GameState, HeapId, InputError, MAX_OBJECTS, MoveError, ObjectSet, numbers, truncate_for_display};

/// Plays the moves in `list`, as in `a1-c2p4`.
///
/// # Errors
///
/// Returns `InvalidMove` for the first move that cannot be parsed or played.
pub fn replay_moves(game: &mut GameState, list: &str) -> Result<(), InputError> {
    let notations = list.split(numbers::is_separator).filter(|notation| !notation.is_empty());
    for (number, notation) in (1..).zip(notations) {
        let taken = if game.is_over() { Err(MoveError::GameOver) } else { parse_move(game.board(), notation) };
        taken.and_then(|taken| game.play(taken)).map_err(|error| InputError::InvalidMove {
            number,
            notation: truncate_for_display(notation),
            error,
        })?;
    }
    Ok(())
}

/// Returns the objects that `text` names on `board`. It does not check that they form a legal move.
pub fn parse_move(board: &Board, text: &str) -> Result<ObjectSet, MoveError> {
    let notation: Notation = text.parse().map_err(|error| match error {
        ParseError::TooLarge => MoveError::ObjectsMissing,
        _ => MoveError::InvalidNotation,
    })?;
    let mut taken = ObjectSet::default();
    for take in notation.takes() {
        let heap = HeapId(take.heap);
        // Any count above the limit is too large for every heap.
        let count = take.count.min(MAX_OBJECTS as u64 + 1) as usize;
        if take.heap >= board.initial_sizes().len() {
            return Err(IllegalMove::NoSuchHeap.into());
        }
        if count == 0 {
            return Err(IllegalMove::Empty.into());
        }
        if taken.count_in(heap) > 0 {
            return Err(IllegalMove::HeapTwice.into());
        }
        let span = match take.anchor {
            Anchor::End => board.find_last_objects(heap, count)?,
            Anchor::Place(number) if (1..=MAX_OBJECTS as u64).contains(&number) => {
                number as usize - 1..number as usize - 1 + count
            }
            Anchor::Place(_) => return Err(MoveError::ObjectsMissing),
            _ => return Err(MoveError::InvalidNotation),
        };
        taken = taken.with(heap, span);
    }
    Ok(taken)
}

/// Serializes `moves`, the first of which is played on `board`.
pub fn serialize_moves(board: &Board, moves: &[ObjectSet]) -> String {
    let mut remaining = *board.remaining();
    let serialize_move = |taken: &ObjectSet| {
        let to_take = |heap: HeapId| {
            let span = taken.extent(heap);
            let is_at_end = span.end == remaining.extent(heap).end;
            let anchor = if is_at_end { Anchor::End } else { Anchor::Place(span.start as u64 + 1) };
            NotedTake { heap: heap.0, count: span.len() as u64, anchor }
        };
        let notation: Notation = taken.heaps().map(to_take).collect();
        remaining = remaining.without(taken);
        notation
    };
    moves.iter().map(serialize_move).join("-")
}
