//! Turning pointer and keyboard input into moves.

use nim::components::board::Direction::{Back, Forward};
use nim::components::board::Input::{Clear, Digit, EraseDigit, Heap, Mark, Step, Take};
use nim::components::board::{Input, InputResult, Selection};
use nim_game::{HeapId, MoveError, ObjectIndex, ObjectSet};
use nim_solver::IllegalMove;

use crate::support::parse_game;

fn click_at(heap: usize, index: usize) -> Input {
    Input::Click(ObjectIndex { heap: HeapId(heap), index })
}

fn tap_at(heap: usize, index: usize) -> Input {
    Input::Tap(ObjectIndex { heap: HeapId(heap), index })
}

/// Returns the result of the last input. The others must not have played a move.
fn apply_inputs(params: &str, inputs: &[Input]) -> InputResult {
    let game = parse_game(params);
    let mut selection = Selection::default();
    selection.reset(game.board());
    let mut results: Vec<InputResult> = inputs.iter().map(|&input| selection.apply(game.board(), input)).collect();
    let last = results.pop().unwrap();
    assert!(results.iter().all(|result| !matches!(result, Ok(Some(_)))));
    last
}

fn expect_move(heap: usize, span: std::ops::Range<usize>) -> InputResult {
    Ok(Some(ObjectSet::from_span(HeapId(heap), span)))
}

fn expect_error(illegal: IllegalMove) -> InputResult {
    Err(MoveError::Illegal(illegal))
}

#[test]
fn a_click_takes_the_object_and_all_after_it() {
    assert_eq!(apply_inputs("heaps=3-5", &[click_at(1, 2)]), expect_move(1, 2..5));
    assert_eq!(apply_inputs("heaps=3-5&moves=b2", &[click_at(1, 3)]), Ok(None));
}

#[test]
fn a_tap_marks_and_a_second_tap_on_it_takes() {
    assert_eq!(apply_inputs("heaps=3-5", &[tap_at(1, 2), tap_at(0, 1)]), Ok(None));
    assert_eq!(apply_inputs("heaps=3-5", &[tap_at(1, 2), tap_at(0, 1), tap_at(0, 1)]), expect_move(0, 1..3));
}

#[test]
fn under_a_limit_the_pointer_snaps_to_a_legal_count() {
    assert_eq!(apply_inputs("heaps=9&max=3", &[click_at(0, 1)]), expect_move(0, 6..9));
    assert_eq!(apply_inputs("heaps=7&max=1", &[tap_at(0, 0), tap_at(0, 0)]), expect_move(0, 6..7));
    assert_eq!(apply_inputs("heaps=9&take=2-5", &[click_at(0, 5)]), expect_move(0, 7..9));
    assert_eq!(apply_inputs("heaps=9&take=2-5", &[click_at(0, 8)]), expect_move(0, 7..9));
    assert_eq!(apply_inputs("heaps=1-9&take=2-5", &[click_at(0, 0)]), expect_error(IllegalMove::Count));
    assert_eq!(apply_inputs("heaps=9&max=1", &[Step(Back), Step(Back)]), expect_error(IllegalMove::Count));
}

#[test]
fn arrows_skip_empty_heaps_and_counts_that_are_not_allowed() {
    assert_eq!(apply_inputs("heaps=0-3-0-9&take=1-3-4", &[Heap(Forward), Step(Back), Take]), expect_move(3, 6..9));
    assert_eq!(
        apply_inputs("heaps=4", &[Step(Back), Step(Back), Step(Back), Step(Forward), Take]),
        expect_move(0, 2..4)
    );
}

#[test]
fn digits_accumulate_and_never_play_another_number() {
    assert_eq!(apply_inputs("heaps=20", &[Digit(1), Digit(2), Take]), expect_move(0, 8..20));
    assert_eq!(apply_inputs("heaps=20&take=12", &[Digit(1), Digit(2), Take]), expect_move(0, 8..20));
    assert_eq!(apply_inputs("heaps=20", &[Digit(1), Digit(2), EraseDigit, Take]), expect_move(0, 19..20));
    assert_eq!(apply_inputs("heaps=5", &[Digit(1), Digit(2), Take]), expect_error(IllegalMove::Empty));
    assert_eq!(apply_inputs("heaps=20&max=3", &[Digit(5), Digit(2), Take]), expect_move(0, 18..20));
    assert_eq!(apply_inputs("heaps=5", &[Digit(2), Clear, Take]), expect_error(IllegalMove::Empty));
}

#[test]
fn a_run_is_marked_by_its_ends_and_unmarked_by_pointing_again() {
    assert_eq!(apply_inputs("heaps=7&game=rows", &[click_at(0, 4), click_at(0, 1), Take]), expect_move(0, 1..5));
    assert_eq!(
        apply_inputs("heaps=7&game=rows", &[tap_at(0, 1), tap_at(0, 3), tap_at(0, 3), Take]),
        expect_move(0, 1..3)
    );
    assert_eq!(apply_inputs("heaps=7&game=rows&moves=a1p4", &[tap_at(0, 1), tap_at(0, 5), Take]), expect_move(0, 5..6));
    assert_eq!(
        apply_inputs("heaps=7&game=rows", &[Step(Back), Step(Back), Mark, Step(Back), Mark, Take]),
        expect_move(0, 4..6)
    );
    assert_eq!(
        apply_inputs("heaps=7&game=kayles", &[tap_at(0, 1), tap_at(0, 2), tap_at(0, 3)]),
        expect_error(IllegalMove::Count)
    );
    assert_eq!(apply_inputs("heaps=7&game=kayles", &[tap_at(0, 1), tap_at(0, 5), Take]), expect_move(0, 5..6));
}

#[test]
fn several_heaps_are_marked_and_then_taken_together() {
    let both = Ok(Some(ObjectSet::from_span(HeapId(0), 1..3).with(HeapId(1), 3..5)));
    assert_eq!(apply_inputs("heaps=3-5&game=wythoff", &[click_at(0, 1), click_at(1, 3), Take]), both);
    assert_eq!(
        apply_inputs("heaps=3-5-4&game=moore", &[Digit(2), Mark, Heap(Forward), Digit(2), Mark, Heap(Forward), Take]),
        both
    );
    assert_eq!(
        apply_inputs("heaps=3-5&game=wythoff", &[click_at(0, 1), click_at(1, 4), Take]),
        expect_error(IllegalMove::Unequal)
    );
    assert_eq!(
        apply_inputs("heaps=3-5-4&game=moore", &[tap_at(0, 0), tap_at(1, 0), tap_at(2, 0)]),
        expect_error(IllegalMove::TooManyHeaps { most: 2 })
    );
}

#[test]
fn what_is_marked_in_one_heap_is_still_taken_after_moving_to_the_next() {
    let both = Ok(Some(ObjectSet::from_span(HeapId(0), 1..3).with(HeapId(1), 3..5)));
    assert_eq!(apply_inputs("heaps=3-5&game=wythoff", &[Digit(2), Heap(Forward), Digit(2), Take]), both);
}

#[test]
fn a_drag_marks_as_far_as_a_move_allows() {
    let drag = |from, to| {
        Input::Drag(ObjectIndex { heap: HeapId(0), index: from }, ObjectIndex { heap: HeapId(0), index: to })
    };
    assert_eq!(apply_inputs("heaps=9&game=rows", &[drag(6, 2), Take]), expect_move(0, 2..7));
    assert_eq!(apply_inputs("heaps=9&game=kayles", &[drag(2, 6), Take]), expect_move(0, 2..4));
}
