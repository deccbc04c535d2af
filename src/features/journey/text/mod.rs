//! The text of the journey.

mod en;
mod it;

use super::hint::HintKind;
use super::levels::Chapter;
use crate::i18n::{Caption, Localized, Message};

pub static JOURNEY_TEXT: Localized<JourneyText> = Localized { en: en::JOURNEY, it: it::JOURNEY };

pub struct JourneyText {
    pub page_title: Message,
    pub title: Message,
    pub chapter: fn(Chapter) -> Caption,
    pub level: fn(number: usize) -> String,
    pub play_level: fn(number: usize) -> String,
    pub stars: fn(stars: u64, max: u64) -> String,
    pub star_rule: Message,
    pub all_done: Message,
    pub path: Message,
    pub help: Message,
    pub more_help: Message,
    pub hint: fn(HintKind) -> String,
    pub side_hint: Message,
    pub start_yourself: Message,
    pub let_them_start: Message,
    pub try_lesson: fn(lesson: &str) -> String,
    pub unknown_level: fn(value: &str) -> String,
    pub lesson_title: fn(Chapter) -> Message,
}
