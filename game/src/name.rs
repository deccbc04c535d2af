//! Player names and titles.

use std::fmt;

use unicode_segmentation::UnicodeSegmentation;

/// In grapheme clusters.
pub const MAX_NAME_LENGTH: usize = 20;
/// Fits `MAX_NAME_LENGTH` of the longest emoji, and bounds a cluster of many combining marks.
const MAX_NAME_BYTES: usize = 800;

/// Non-empty text on one line, without control or bidirectional formatting characters.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the name is longer than {max_length} characters")]
pub struct NameTooLongError {
    pub max_length: usize,
}

impl Name {
    /// Parses a player's name. Returns `Ok(None)` if `input` is blank.
    ///
    /// # Errors
    ///
    /// Returns an error if the name is longer than `MAX_NAME_LENGTH`.
    pub fn parse(input: &str) -> Result<Option<Self>, NameTooLongError> {
        Self::parse_with_limit(input, MAX_NAME_LENGTH)
    }

    /// Like [`Name::parse`], with a limit of `max_length` grapheme clusters.
    pub fn parse_with_limit(input: &str, max_length: usize) -> Result<Option<Self>, NameTooLongError> {
        let name = Self::normalize(input);
        name.iter().try_for_each(|name| name.validate_length(max_length))?;
        Ok(name)
    }

    /// Like [`Name::parse`], without a limit. It needs no Unicode table, so the first download uses it.
    pub fn normalize(input: &str) -> Option<Self> {
        let words = input.split_whitespace().map(|word| word.replace(is_invisible, ""));
        let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        (!name.is_empty()).then_some(Self(name))
    }

    /// # Errors
    ///
    /// Returns an error if the name has more than `max_length` grapheme clusters.
    pub fn validate_length(&self, max_length: usize) -> Result<(), NameTooLongError> {
        if self.0.len() > MAX_NAME_BYTES || self.0.graphemes(true).count() > max_length {
            return Err(NameTooLongError { max_length });
        }
        Ok(())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{200b}' | '\u{feff}')
}

/// For use in a sentence: a name with right-to-left characters is wrapped in a bidirectional isolate.
impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_right_to_left =
            self.0.contains(|character| matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}'));
        if is_right_to_left { write!(f, "\u{2068}{}\u{2069}", self.0) } else { f.write_str(&self.0) }
    }
}
