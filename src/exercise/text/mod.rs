//! The text of questions and their feedback.

mod en;
mod it;

use nim_game::{Drill, Level};

use crate::i18n::{Localized, Message};

pub static EXERCISE_TEXT: Localized<ExerciseText> = Localized { en: en::EXERCISE, it: it::EXERCISE };

pub struct ExerciseText {
    pub unfavourable: Message,
    pub favourable: Message,
    pub even: Message,
    pub odd: Message,
    pub bundle_of: fn(size: u64) -> String,
    pub check: Message,
    pub no_winning_move: Message,
    pub incorrect: Message,
    pub correct: Message,
    pub wins_with: fn(what: &str) -> String,
    pub no_win: Message,
    pub good_move: Message,
    pub refuted: fn(what: &str) -> String,
    pub took_last: Message,
    pub bundled: fn(bundled: u64, size: usize) -> String,
    pub ones: fn(ones: u64) -> String,
    pub wrong_side: Message,
    pub mistake: fn(what: &str) -> String,
    pub next: Message,
    pub none_wins: Message,
    pub better: fn(what: &str) -> String,
    pub go_on_start: Message,
    pub then_i_start: Message,
    pub value_is: fn(u64) -> String,
    pub not_nearest: Message,
    pub reaches: Message,
    pub crossed_out: Message,
    pub free: Message,
    pub cancel: Message,
    pub left_over: Message,
    pub step_of: fn(step: usize, steps: usize) -> String,
    pub see_result: Message,
    pub correct_count: fn(correct_count: usize, total: usize) -> String,
    pub drill: Message,
    pub drill_name: fn(Drill) -> Message,
    pub level: Message,
    pub level_name: fn(Level) -> Message,
}
