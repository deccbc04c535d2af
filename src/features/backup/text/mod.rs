//! The text of saving, loading and erasing progress.

mod en;
mod it;

use super::file::ImportError;
use crate::i18n::{Localized, Message};

pub static BACKUP_TEXT: Localized<BackupText> = Localized { en: en::BACKUP, it: it::BACKUP };

pub struct BackupText {
    pub title: Message,
    pub note: Message,
    pub save_file: Message,
    pub load_file: Message,
    pub loaded: Message,
    pub not_saved: Message,
    pub import_error: fn(ImportError) -> Message,
    pub nothing_changed: Message,
    pub erase: Message,
    pub erase_question: Message,
    pub erase_confirm: Message,
    pub erased: Message,
}
