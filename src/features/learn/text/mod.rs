//! The text of the lessons, the strategy page and the map.

mod en;
mod it;
mod steps_en;
mod steps_it;

use super::lessons::Lesson;
use super::steps::Step;
use super::strategy::ProofStep;
use crate::i18n::{Caption, Localized, Message};

pub struct StepText {
    pub question: Message,
    /// Shown after the correct answer.
    pub explanation: Message,
}

pub static LEARN_TEXT: Localized<LearnText> = Localized { en: en::LEARN, it: it::LEARN };

pub struct LearnText {
    pub page_title: Message,
    pub title: Message,
    pub promise: Message,
    pub lesson: fn(Lesson) -> Message,
    pub step: fn(Step) -> StepText,
    pub done: Message,
    pub all_lessons: Message,
    pub unfavourable_letter: Message,
    pub favourable_letter: Message,
    pub next_lesson: Message,
    pub retry: Message,
    pub tools: Message,
    pub trainer: Message,
    pub trainer_note: Message,
    pub map_note: Message,
    pub first_course: Message,
    pub second_course: Message,
    pub strategy_note: Message,
}

pub static STRATEGY_TEXT: Localized<StrategyText> = Localized { en: en::STRATEGY, it: it::STRATEGY };

pub struct StrategyText {
    pub title: Message,
    pub proof_step: fn(ProofStep) -> Caption,
    pub reading: Message,
    pub reading_note: Message,
}

pub static MAP_TEXT: Localized<MapText> = Localized { en: en::MAP, it: it::MAP };

pub struct MapText {
    pub page_title: Message,
    pub title: Message,
    pub legend: Message,
    pub mover_wins: Message,
    pub mover_loses: Message,
    pub values: Message,
}
