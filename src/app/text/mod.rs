//! The text of the shell and the menu.

mod en;
mod it;

use crate::i18n::{Localized, Message};
use crate::settings::Pace;

pub static SHELL_TEXT: Localized<ShellText> = Localized { en: en::SHELL, it: it::SHELL };

pub struct ShellText {
    pub play: Message,
    pub journey: Message,
    pub learn: Message,
    pub teach: Message,
    pub menu: Message,
    pub not_saving: Message,
    pub ignored: Message,
}

pub static MENU_TEXT: Localized<MenuText> = Localized { en: en::MENU, it: it::MENU };

pub struct MenuText {
    pub language: Message,
    pub sound: Message,
    pub pace: Message,
    pub pace_name: fn(Pace) -> Message,
    pub shortcuts: Message,
    pub help: Message,
    pub help_topics: [(Message, Message); 5],
    pub licences: Message,
}
