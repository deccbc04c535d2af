//! The text of the daily puzzle and the trainer.

mod en;
mod it;

use crate::i18n::{Localized, Message};

pub static DAILY_TEXT: Localized<DailyText> = Localized { en: en::DAILY, it: it::DAILY };

pub struct DailyText {
    pub title: Message,
    pub task: Message,
    pub solved: Message,
    pub not_yet: Message,
    pub needed: fn(correct_count: usize, total: usize) -> String,
    pub tomorrow: Message,
    pub five_more: Message,
    pub streak: fn(days: usize) -> String,
    pub attempt: fn(number: usize) -> String,
    pub this_week: Message,
    pub back: Message,
    pub invalid_date: fn(value: &str) -> String,
}

pub static TRAINER_TEXT: Localized<TrainerText> = Localized { en: en::TRAINER, it: it::TRAINER };

pub struct TrainerText {
    pub title: Message,
    pub misere: Message,
    pub streak: Message,
    pub best: Message,
    pub level_note: fn(streak: u64) -> String,
    pub progress: Message,
    pub mastered: fn(mastered: usize, total: usize) -> String,
    pub is_mastered: Message,
    pub class_set: Message,
    pub promoted: fn(level: &str) -> String,
    pub train_here: Message,
    pub value_drill: Message,
    pub generation_failed: Message,
}
