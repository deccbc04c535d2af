//! Translations. Each module has its own typed tables, so a missing translation does not compile.

mod errors;
mod hint;
mod phrases;
mod rules;
mod text;

use crate::settings::Language;

pub use phrases::{Phrases, format_runs, join_sentences};
pub use text::*;

pub type Message = &'static str;

/// A name with one line of detail.
pub struct Caption {
    pub name: Message,
    pub detail: Message,
}

/// A value for each language. A table's chunk is decided by the code that refers to its `static`, so text that
/// the first download does not need goes in a table of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Localized<T> {
    pub en: T,
    pub it: T,
}

impl<T> Localized<T> {
    pub fn get(&self, language: Language) -> &T {
        match language {
            Language::English => &self.en,
            Language::Italian => &self.it,
        }
    }

    /// Returns the message that `format` produces, in every language.
    pub fn format(&self, format: impl Fn(&T) -> String) -> Localized<String> {
        Localized { en: format(&self.en), it: format(&self.it) }
    }
}

/// Returns the document title of the page called `name`.
pub fn format_page_title(name: &str) -> String {
    format!("{name} · Nim")
}

/// The name of each language, in that language.
pub static LANGUAGE_NAMES: Localized<Message> = Localized { en: "English", it: "Italiano" };
