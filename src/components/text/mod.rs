//! The text of the shared components.

mod en;
mod it;

use nim_game::HeapId;

use super::rules_form::LimitKind;
use crate::i18n::{Localized, Message};

pub static BOARD_TEXT: Localized<BoardText> = Localized { en: en::BOARD, it: it::BOARD };

pub struct BoardText {
    pub board: Message,
    pub keys: Message,
    pub keys_with_marking: Message,
    pub marked: Message,
    pub take: Message,
}

pub static CONTROL_TEXT: Localized<ControlText> = Localized { en: en::CONTROL, it: it::CONTROL };

pub struct ControlText {
    pub close: Message,
    pub cancel: Message,
    pub remove: fn(game: &str) -> String,
    pub share: Message,
    pub print: Message,
    pub loading: Message,
    pub load_failed: Message,
    pub retry: Message,
}

pub static FORM_TEXT: Localized<FormText> = Localized { en: en::FORM, it: it::FORM };

pub struct FormText {
    pub one_more: fn(heap: HeapId) -> String,
    pub one_fewer: fn(heap: HeapId) -> String,
    pub add_heap: Message,
    pub limit: Message,
    pub limit_name: fn(LimitKind) -> Message,
    pub rules: Message,
}

pub static SHARE_TEXT: Localized<ShareText> = Localized { en: en::SHARE, it: it::SHARE };

pub struct ShareText {
    pub link: Message,
    pub copy: Message,
    pub copied: Message,
    pub not_copied: Message,
    pub send: Message,
    pub qr_code: Message,
    pub too_long_for_qr: Message,
    pub not_sent: Message,
}
