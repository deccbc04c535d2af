//! The text of free play.

mod en;
mod it;

use super::presets::Preset;
use crate::i18n::{Caption, Localized, Message, Noun, PlayerText};
use crate::settings::Scene;

/// The computer's lines in one scene. Until the game ends, none depends on who is winning.
pub struct Remarks {
    pub opening: Message,
    pub took: &'static [Message],
    pub won: &'static [Message],
    pub lost: &'static [Message],
}

pub static PLAY_TEXT: Localized<PlayText> = Localized { en: en::PLAY, it: it::PLAY };

pub struct PlayText {
    pub title: Message,
    pub objects: Message,
    pub undo: Message,
    pub redo: Message,
    pub restart: Message,
    pub new_game: Message,
    pub insist: Message,
    pub mark_then_take: Message,
    pub who_starts: Message,
    pub game_removed: Message,
    pub you_tag: Message,
    pub send_move: Message,
    pub send_invitation: Message,
    pub send_again: Message,
    pub to_send: Message,
    pub to_invite: Message,
    pub waiting: Message,
    pub move_first: Message,
    pub invited: fn(&PlayerText) -> String,
    pub took: fn(&PlayerText, what: &str) -> String,
    pub moved_elsewhere: Message,
}

pub static DIALOGUE_TEXT: Localized<DialogueText> = Localized { en: en::DIALOGUE, it: it::DIALOGUE };

pub struct DialogueText {
    pub remarks: fn(Scene) -> Remarks,
}

pub static ENDING_TEXT: Localized<EndingText> = Localized { en: en::ENDING, it: it::ENDING };

pub struct EndingText {
    pub took_last: fn(&PlayerText, &Noun) -> String,
    pub moved_last: fn(&PlayerText, left: &str) -> String,
    pub rematch: Message,
    pub next: Message,
    pub up_next: fn(heaps: &str, level: &str) -> String,
    pub winning_until: fn(number: usize) -> String,
    pub from_there: Message,
    pub diverged: Message,
    pub open_local_game: Message,
}

pub static REVIEW_TEXT: Localized<ReviewText> = Localized { en: en::REVIEW, it: it::REVIEW };

pub struct ReviewText {
    pub review: Message,
    pub move_of: fn(number: usize, move_count: usize) -> String,
    pub gave_away: fn(better: &str) -> String,
    pub lost_from_start: fn(&PlayerText) -> String,
    pub no_mistakes: Message,
    pub mistakes: Message,
    pub mistake: fn(number: usize, &PlayerText) -> String,
    pub who_wins: Message,
    pub try_again: Message,
    pub other_side: Message,
    pub previous: Message,
    pub next: Message,
}

pub static NEW_GAME_TEXT: Localized<NewGameText> = Localized { en: en::NEW_GAME, it: it::NEW_GAME };

pub struct NewGameText {
    pub preset: fn(Preset) -> Caption,
    pub custom_game: Message,
    pub opponent: Message,
    pub who_starts: Message,
    pub start: Message,
    pub starts: fn(&PlayerText) -> String,
    pub your_name: Message,
    pub name_of: fn(player: &str) -> String,
}

pub static SHARE_GAME_TEXT: Localized<ShareGameText> = Localized { en: en::SHARE_GAME, it: it::SHARE_GAME };

pub struct ShareGameText {
    pub scope: Message,
    pub position: Message,
    pub whole_game: Message,
    pub with_hint: Message,
}

pub static HISTORY_TEXT: Localized<HistoryText> = Localized { en: en::HISTORY, it: it::HISTORY };

pub struct HistoryText {
    pub recent: Message,
    pub no_recent: Message,
    pub older: Message,
    pub unfinished: fn(move_count: usize) -> String,
    pub waits_for_you: Message,
    pub results: Message,
    pub won: Message,
    pub assisted: Message,
    pub lost: Message,
}
