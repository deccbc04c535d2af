//! The text shared by several modules.

mod en;
mod it;

pub use it::conjugate;

use nim_game::{Family, HeapId, OpponentKind, Side};
use nim_solver::LastMove;

use super::{Localized, Message};
use crate::settings::Theme;

/// The forms of the noun for a theme's objects.
pub struct Noun {
    pub title: Message,
    pub one: Message,
    pub many: Message,
    /// With the article or numeral that means exactly one.
    pub single: Message,
    pub last_one: Message,
}

/// A player as the subject of a sentence, as a label, and in the message for their turn.
pub struct PlayerText {
    pub subject: String,
    pub label: String,
    pub turn: String,
    pub is_you: bool,
}

impl PlayerText {
    fn new(subject: &str, label: &str, turn: &str) -> Self {
        Self { subject: subject.to_owned(), label: label.to_owned(), turn: turn.to_owned(), is_you: false }
    }
}

/// A player's relation to the reader.
#[derive(Clone, Copy)]
pub enum Role<'a> {
    You,
    Monkey,
    M,
    /// One of two unnamed friends on this device.
    LocalFriend(Side),
    /// An unnamed friend on another device.
    RemoteFriend,
    Named(&'a str),
}

pub static GAME_TEXT: Localized<GameText> = Localized { en: en::GAME, it: it::GAME };

pub struct GameText {
    pub noun: fn(Theme) -> Noun,
    pub count: fn(&Noun, usize) -> String,
    pub player: fn(Role) -> PlayerText,
    pub and: Message,
    pub or: Message,
    pub take_any: fn(&Noun) -> String,
    pub take_up_to: fn(objects: &str) -> String,
    pub take_exactly: fn(objects: &str) -> String,
    pub take_adjacent: fn(&Noun) -> String,
    pub take_one_or_two: fn(&Noun) -> String,
    pub take_from_several: fn(&Noun, heaps: u32) -> String,
    pub take_same: fn(&Noun) -> String,
    pub take_by_rule: Message,
    pub outcome: fn(LastMove) -> Message,
    pub last_object: fn(&Noun, outcome: &str) -> String,
    pub last_move: fn(outcome: &str) -> String,
    pub last_one: fn(outcome: &str) -> String,
    pub last_move_short: fn(outcome: &str) -> String,
    pub short_limit: fn(counts: &str) -> String,
    pub short_any: Message,
    pub short_rows: Message,
    pub short_kayles: Message,
    pub from_heap: fn(objects: &str, heap: HeapId) -> String,
    pub short_from_heap: fn(count: usize, heap: HeapId) -> String,
    pub from_index: fn(number: usize) -> String,
    pub took: fn(&PlayerText, what: &str) -> String,
    pub heaps_now: Message,
    pub has_won: fn(&PlayerText) -> String,
    pub was_winning: fn(&PlayerText) -> String,
    pub heap: Message,
    pub opponent_name: fn(OpponentKind) -> Message,
    pub score: Message,
    pub go_first: Message,
    pub go_second: Message,
}

pub static HINT_TEXT: Localized<HintText> = Localized { en: en::HINT, it: it::HINT };

pub struct HintText {
    pub hint: Message,
    pub show_move: Message,
    pub winning_move: fn(what: &str) -> String,
    pub no_winning_move: Message,
    pub wins_with_best_play: fn(&PlayerText) -> String,
    pub after_this_move: Message,
    pub nim_sum: Message,
    pub modulo: fn(modulus: u64) -> String,
    pub value: Message,
    pub remainders: fn(modulus: u64) -> String,
    pub grundy: Message,
    pub unbalanced: Message,
    pub balanced: Message,
    pub columns_modulo: fn(modulus: u64, is_balanced: bool) -> String,
    pub odd_number: Message,
    pub one_over_multiple: fn(modulus: u64) -> String,
    pub no_size_above: Message,
    pub no_value_above: Message,
    pub ending_next: fn(none: &str, number: &str) -> String,
    pub ending: fn(none: &str, number: &str, ones: u64) -> String,
    pub exception_next: Message,
    pub exception: Message,
    pub safe_pair: Message,
    pub nearest_pair: fn(pair: &str) -> String,
    pub pair_exception: Message,
    pub why: Message,
}

pub static MOVE_ERROR_TEXT: Localized<MoveErrorText> = Localized { en: en::MOVE_ERROR, it: it::MOVE_ERROR };

pub struct MoveErrorText {
    pub invalid_notation: Message,
    pub game_over: Message,
    pub objects_missing: Message,
    pub not_adjacent: Message,
    pub empty: Message,
    pub no_such_heap: Message,
    pub heap_twice: Message,
    pub not_enough: fn(size: u64) -> String,
    pub count: Message,
    pub gap: Message,
    pub too_many_heaps: fn(max: usize) -> String,
    pub unequal: Message,
}

pub static INPUT_ERROR_TEXT: Localized<InputErrorText> = Localized { en: en::INPUT_ERROR, it: it::INPUT_ERROR };

pub struct InputErrorText {
    pub title: Message,
    pub play_a_game: Message,
    pub too_long: Message,
    pub unknown_page: fn(page: &str) -> String,
    pub duplicate_key: fn(key: &str) -> String,
    pub invalid_value: fn(value: &str, allowed: &str) -> String,
    pub missing: Message,
    pub not_integer: fn(value: &str) -> String,
    pub negative: fn(value: &str) -> String,
    pub ambiguous: fn(value: &str) -> String,
    pub out_of_range: fn(value: &str, min: u64, max: u64) -> String,
    pub too_many: fn(max: usize) -> String,
    pub conflict: fn(&str, &str) -> String,
    pub moves_need_heaps: Message,
    pub heap_count: fn(expected: usize) -> String,
    pub no_move: Message,
    pub invalid_move: fn(number: usize, name: &str) -> String,
    pub unknown_key: fn(name: &str) -> String,
    pub suggestion: fn(key: &str) -> String,
    pub truncated_value: fn(key: &str) -> String,
    pub name_too_long: fn(max: usize) -> String,
    pub invalid_match_id: fn(value: &str) -> String,
    pub mixed_misere: Message,
}

pub static RULES_TEXT: Localized<RulesText> = Localized { en: en::RULES, it: it::RULES };

pub struct RulesText {
    pub game: Message,
    pub family: fn(Family) -> Message,
    pub at_most: fn(max: &str) -> String,
    pub heaps: Message,
    pub third_heap: Message,
    pub last_move: Message,
    pub last_move_name: fn(LastMove) -> Message,
    pub how_many: Message,
    pub heaps_per_move: Message,
    pub name: Message,
}
