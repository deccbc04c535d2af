//! The text of the pages for a class.

mod en;
mod it;

use super::plan::{PlanStage, Topic};
use crate::features::classroom::results::paste::RejectionCause;
use crate::i18n::{Caption, Localized, Message};

pub struct StageText {
    pub title: Message,
    pub description: Message,
    pub questions: &'static [Message],
}

pub static TEACH_TEXT: Localized<TeachText> = Localized { en: en::TEACH, it: it::TEACH };

pub struct TeachText {
    pub page_title: Message,
    pub title: Message,
    pub lead: Message,
    pub topic: fn(Topic) -> Caption,
    pub stage: fn(PlanStage) -> StageText,
    pub minutes: fn(u32) -> String,
    pub open: Message,
    pub qr_code: Message,
    pub saved_sets: Message,
    pub new_set: Message,
    pub new_sheet: Message,
    pub see_results: Message,
}

pub static SET_TEXT: Localized<SetText> = Localized { en: en::SET, it: it::SET };

pub struct SetText {
    pub title: Message,
    pub pupil_title: Message,
    pub score: fn(correct_count: usize, total: usize) -> String,
    pub title_field: Message,
    pub save: Message,
    pub saved: Message,
    pub positions: fn(count: usize) -> String,
    pub position: fn(number: usize) -> String,
    pub add: Message,
    pub move_up: fn(what: &str) -> String,
    pub move_down: fn(what: &str) -> String,
    pub try_it: Message,
    pub share_with_class: Message,
    pub reset: Message,
    pub reset_question: Message,
    pub reset_confirm: Message,
}

pub static DISCOVER_TEXT: Localized<DiscoverText> = Localized { en: en::DISCOVER, it: it::DISCOVER };

pub struct DiscoverText {
    pub title: Message,
    pub map: Message,
    pub lead: Message,
    pub unmarked: Message,
    pub proved: Message,
    pub disputed: Message,
    pub play: Message,
    pub prove: Message,
    pub back: Message,
    pub ending_conflict: Message,
    pub leads_to: fn(one: &str, other: &str) -> String,
    pub no_favourable_successor: fn(heaps: &str) -> String,
    pub claims_favourable: fn(heaps: &str) -> String,
    pub claims_unfavourable: fn(heaps: &str) -> String,
    pub claim_held: Message,
    pub claim_failed: Message,
    pub reveal: Message,
}

pub static RESULTS_TEXT: Localized<ResultsText> = Localized { en: en::RESULTS, it: it::RESULTS };

pub struct ResultsText {
    pub title: Message,
    pub name: Message,
    pub submit: Message,
    pub code: Message,
    pub not_an_exam: Message,
    pub paste: Message,
    pub paste_note: Message,
    pub add: Message,
    pub added: fn(count: usize) -> String,
    pub duplicates: fn(count: usize) -> String,
    pub elsewhere: fn(count: usize) -> String,
    pub not_saved: Message,
    pub none_found: Message,
    pub too_long: Message,
    pub rejection: fn(RejectionCause) -> String,
    pub pupil: Message,
    pub no_name: Message,
    pub correct: Message,
    pub incorrect: Message,
    pub missed_by: Message,
    pub most_missed: fn(number: usize, heaps: &str, misses: usize, pupils: usize) -> String,
    pub project: Message,
    pub export: Message,
    pub csv_separator: u8,
    pub invalid_code: Message,
}

pub static WORKSHEET_TEXT: Localized<WorksheetText> = Localized { en: en::WORKSHEET, it: it::WORKSHEET };

pub struct WorksheetText {
    pub page_title: Message,
    pub count: Message,
    pub regenerate: Message,
    pub title: Message,
    pub task: Message,
    pub answers: Message,
    pub first: Message,
    pub second: Message,
    pub leave: Message,
    pub misere_ending: Message,
    pub misere_exception: Message,
    pub edit: Message,
}
