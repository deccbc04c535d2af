//! Messages for errors in a URL, a form field or a move.

use nim_game::url::Key;
use nim_game::{InputError, MoveError, ParseNumberError, Variant};
use nim_solver::IllegalMove;

use super::Message;
use super::phrases::{Phrases, join_sentences};
use super::text::{INPUT_ERROR_TEXT, MOVE_ERROR_TEXT, RULES_TEXT};

impl Phrases {
    pub fn describe_input_error(self, error: &InputError) -> String {
        let text = INPUT_ERROR_TEXT.get(self.language);
        match error {
            InputError::UrlTooLong => text.too_long.to_owned(),
            InputError::UnknownPage(path) => (text.unknown_page)(path),
            InputError::DuplicateKey(key) => (text.duplicate_key)(key.0),
            InputError::InvalidValue { key, value, allowed } => {
                format!("{key}: {}", (text.invalid_value)(value, &allowed.join(", ")))
            }
            InputError::InvalidNumber { key, error } => self.describe_number_error(key.0, error),
            InputError::ConflictingParams(first, second) => (text.conflict)(first, second),
            InputError::UnknownKey { name, suggestion } => {
                join_sentences(&[&(text.unknown_key)(name), &suggestion.map_or_default(|key| (text.suggestion)(key.0))])
            }
            InputError::TruncatedValue(key) => (text.truncated_value)(key.0),
            InputError::NameTooLong { key, max_length } => self.describe_name_error(key.0, *max_length),
            InputError::InvalidMatchId(value) => (text.invalid_match_id)(value),
            InputError::MovesWithoutHeaps => text.moves_need_heaps.to_owned(),
            InputError::WrongHeapCount { expected } => (text.heap_count)(*expected),
            InputError::MixedMisere => text.mixed_misere.to_owned(),
            InputError::NoLegalMove => text.no_move.to_owned(),
            InputError::InvalidMove { number, notation, error } => {
                join_sentences(&[&(text.invalid_move)(*number, notation), &self.describe_move_error(*error)])
            }
        }
    }

    /// Like [`Phrases::describe_input_error`], with a field's label in place of its key.
    pub fn describe_form_error(self, error: &InputError) -> String {
        match error {
            InputError::InvalidNumber { key, error } => self.describe_number_error(self.get_field_label(*key), error),
            InputError::NameTooLong { key, max_length } => {
                self.describe_name_error(self.get_field_label(*key), *max_length)
            }
            _ => self.describe_input_error(error),
        }
    }

    pub fn describe_name_error(self, label: &str, max_length: usize) -> String {
        format!("{label}: {}", (INPUT_ERROR_TEXT.get(self.language).name_too_long)(max_length))
    }

    pub fn get_field_label(self, key: Key) -> Message {
        let text = RULES_TEXT.get(self.language);
        match key {
            Key::HEAPS => text.heaps,
            Key::K => text.heaps_per_move,
            Key::ONE | Key::TWO => text.name,
            _ => text.how_many,
        }
    }

    fn describe_number_error(self, label: &str, error: &ParseNumberError) -> String {
        let text = INPUT_ERROR_TEXT.get(self.language);
        let cause = match error {
            ParseNumberError::Missing => text.missing.to_owned(),
            ParseNumberError::NotInteger(value) => (text.not_integer)(value),
            ParseNumberError::Negative(value) => (text.negative)(value),
            ParseNumberError::Ambiguous(value) => (text.ambiguous)(value),
            ParseNumberError::OutOfRange { value, min, max } => (text.out_of_range)(value, *min, *max),
            ParseNumberError::TooMany { max } => (text.too_many)(*max),
        };
        format!("{label}: {cause}")
    }

    /// Says why the board rejected an input. An illegal count is followed by the move rule of `variant`.
    pub fn describe_rejected_move(self, variant: &Variant, error: MoveError) -> String {
        let is_illegal_count = error == MoveError::Illegal(IllegalMove::Count);
        let rule = if is_illegal_count { self.describe_move_rule(variant) } else { String::new() };
        join_sentences(&[&self.describe_move_error(error), &rule])
    }

    fn describe_move_error(self, error: MoveError) -> String {
        let text = MOVE_ERROR_TEXT.get(self.language);
        let message = match error {
            MoveError::Illegal(IllegalMove::NotEnough { size }) => return (text.not_enough)(size),
            MoveError::Illegal(IllegalMove::TooManyHeaps { most: max }) => return (text.too_many_heaps)(max),
            MoveError::Illegal(IllegalMove::Empty) => text.empty,
            MoveError::Illegal(IllegalMove::NoSuchHeap) => text.no_such_heap,
            MoveError::Illegal(IllegalMove::HeapTwice) => text.heap_twice,
            MoveError::Illegal(IllegalMove::Count) => text.count,
            MoveError::Illegal(IllegalMove::Gap) => text.gap,
            MoveError::Illegal(IllegalMove::Unequal) => text.unequal,
            MoveError::InvalidNotation => text.invalid_notation,
            MoveError::GameOver => text.game_over,
            MoveError::ObjectsMissing => text.objects_missing,
            MoveError::NotAdjacent => text.not_adjacent,
        };
        message.to_owned()
    }
}
