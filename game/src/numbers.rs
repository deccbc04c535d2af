//! Lists of numbers as people type them, in URLs and in form fields.

use itertools::Itertools;

use crate::{MAX_HEAPS, MAX_OBJECTS, ParseNumberError, truncate_for_display};

/// Normalizes what keyboards, word processors and chat apps do to typed text: letter case, full-width
/// characters, Arabic and Persian digits, dashes, spaces, invisible characters, and surrounding punctuation.
pub fn normalize_input(text: &str) -> String {
    let normalize_character = |character: char| match character {
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => char::from_digit(u32::from(character) % 16, 10),
        '‘' | '’' | '“' | '”' | '«' | '»' => Some('"'),
        '…' | '。' => Some('.'),
        '、' => Some(','),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    let text: String =
        text.chars().filter_map(normalize_character).map(|character| character.to_ascii_lowercase()).collect();
    let text = text.trim_start_matches(|character| " ([{<\"'".contains(character));
    text.trim_end_matches(|character| " )]}>\"'.,;:!?".contains(character)).to_owned()
}

/// Whether `character` may separate two numbers or two moves.
pub(crate) fn is_separator(character: char) -> bool {
    "-,; +".contains(character)
}

/// Parses up to `MAX_HEAPS` sizes, each up to `MAX_OBJECTS`.
pub fn parse_heaps(text: &str) -> Result<Vec<u64>, ParseNumberError> {
    parse(text, 0, MAX_OBJECTS as u64, MAX_HEAPS)
}

/// Parses 1 to `max_count` numbers, each in `min..=max`.
pub fn parse(text: &str, min: u64, max: u64, max_count: usize) -> Result<Vec<u64>, ParseNumberError> {
    let text = normalize_input(text);
    let mut numbers = Vec::new();
    let mut rest = text.as_str();
    loop {
        let (separator, from_token) =
            rest.split_at(rest.find(|character| !is_separator(character)).unwrap_or(rest.len()));
        let (token, after) = from_token.split_at(from_token.find(is_separator).unwrap_or(from_token.len()));
        // A dash is a minus sign if it touches a number and is not the only separator before it.
        if separator.ends_with('-') && !token.is_empty() && (separator.len() > 1 || numbers.is_empty()) {
            return Err(ParseNumberError::Negative(truncate_for_display(&format!("-{token}"))));
        }
        if token.is_empty()
            || separator.bytes().filter(|character| b"-,;".contains(character)).count()
                > usize::from(!numbers.is_empty())
        {
            return Err(ParseNumberError::Missing);
        }
        if !token.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(ParseNumberError::NotInteger(truncate_for_display(token)));
        }
        if token.len() == 3 && token.starts_with('0') && [",", " "].contains(&separator) {
            return Err(ParseNumberError::Ambiguous(truncate_for_display(&text)));
        }
        if numbers.len() == max_count {
            return Err(ParseNumberError::TooMany { max: max_count });
        }
        let number = token.parse().ok().filter(|number| (min..=max).contains(number));
        numbers.push(number.ok_or_else(|| ParseNumberError::OutOfRange {
            value: truncate_for_display(token),
            min,
            max,
        })?);
        if after.is_empty() {
            return Ok(numbers);
        }
        rest = after;
    }
}

pub fn serialize(numbers: &[u64]) -> String {
    numbers.iter().join("-")
}
