//! Parsing of a URL's path and parameters, tolerant of what chat and mail programs do to a link.

use std::fmt::Display;
use std::ops::RangeInclusive;

use strum::VariantArray;

use super::key::Key;
use super::{MAX_URL_LENGTH, Switch, decode_component};
use crate::numbers::{self, normalize_input};
use crate::{InputError, Name, truncate_for_display};

/// The parameters of a URL. Each `take_*` method removes the parameter that it reads.
#[derive(Clone, Debug, Default)]
pub struct Query {
    pub(super) params: Vec<(String, String)>,
    /// The keys that the page has looked up, whether or not they were present.
    pub(super) requested_keys: Vec<Key>,
}

/// Splits `url`, from its `?` or `#` on, into its path and parameters. Parameters may be in the query string,
/// the fragment or both.
///
/// # Errors
///
/// Returns `UrlTooLong` without parsing if `url` exceeds `MAX_URL_LENGTH`.
pub fn split_url(url: &str) -> Result<(String, Query), InputError> {
    if url.chars().nth(MAX_URL_LENGTH).is_some() {
        return Err(InputError::UrlTooLong);
    }
    let url = url.trim().trim_end_matches(|character| ")]}>\"'.,;:!?".contains(character));
    // The `#` of an HTML entity does not start the fragment.
    let url = url.replace("&#38;", "&").replace("&#x26;", "&");
    let (search, fragment) = match url.strip_prefix('?') {
        Some(rest) => rest.split_once('#').unwrap_or((rest, "")),
        None => ("", url.as_str()),
    };
    // Some apps percent-encode a whole URL a second time.
    let fragment = if fragment.contains('=') { fragment.to_owned() } else { decode_component(fragment) };
    let fragment = fragment.trim_start_matches(['#', '/']);
    let (path, params) = match fragment.split_once('?') {
        Some(parts) => parts,
        None if fragment.contains('=') => ("", fragment),
        None => (fragment, ""),
    };
    let path = normalize_input(&remove_line_breaks(&decode_component(path))).trim_matches(['/', ' ']).to_owned();
    let mut query = Query::default();
    for segment in search.split('&').chain(params.split('&')) {
        query.push_segment(segment);
    }
    Ok((path, query))
}

/// A URL copied from HTML has `&amp;` for `&`, once for each time that it was escaped.
fn normalize_key(text: &str) -> String {
    let key = remove_line_breaks(text).to_ascii_lowercase();
    normalize_input(key.trim().trim_start_matches("amp;"))
}

fn remove_line_breaks(text: &str) -> String {
    text.replace(['\r', '\n'], "")
}

impl Query {
    /// Builds a query from form fields, so that forms and URLs share one parser.
    pub fn from_fields(fields: &[(Key, String)]) -> Result<Self, InputError> {
        if fields.iter().any(|(_, value)| value.len() > MAX_URL_LENGTH) {
            return Err(InputError::UrlTooLong);
        }
        let to_param = |(key, value): &(Key, String)| {
            (key.to_string(), if Key::FREE_TEXT_KEYS.contains(key) { value.clone() } else { normalize_input(value) })
        };
        Ok(Self { params: fields.iter().map(to_param).collect(), requested_keys: Vec::new() })
    }

    /// Adds the text between two `&`: one parameter, or several if an `&` was itself percent-encoded.
    fn push_segment(&mut self, segment: &str) {
        if let Some((key, value)) = segment.split_once('=')
            && let key = normalize_key(&decode_component(key))
            && Key::is_among(&key, &Key::FREE_TEXT_KEYS)
        {
            self.params.push((key, remove_line_breaks(&decode_component(&value.replace('+', " ")))));
            return;
        }
        for param in decode_component(segment).split('&') {
            let (key, value) = param.split_once('=').unwrap_or((param, ""));
            // In a space-separated value a line break is a separator. Elsewhere a mail program inserted it.
            let has_spaces = value.trim().contains([' ', '\t', '\u{a0}']);
            let value = normalize_input(&if has_spaces { value.to_owned() } else { remove_line_breaks(value) });
            let key = normalize_key(key);
            if !key.is_empty() || !value.is_empty() {
                self.params.push((key, value));
            }
        }
    }

    fn find_index(&self, key: Key) -> Option<usize> {
        self.params.iter().position(|(name, _)| name == key.0)
    }

    pub fn contains(&self, key: Key) -> bool {
        self.find_index(key).is_some()
    }

    /// Whether any of `keys` is present. They all count as requested.
    pub fn request_any(&mut self, keys: &[Key]) -> bool {
        self.requested_keys.extend_from_slice(keys);
        keys.iter().any(|&key| self.contains(key))
    }

    /// # Errors
    ///
    /// Returns `DuplicateKey` if `key` occurs twice. So does every other `take_*` method.
    pub fn take(&mut self, key: Key) -> Result<Option<String>, InputError> {
        self.requested_keys.push(key);
        let value = self.find_index(key).map(|index| self.params.remove(index).1);
        if self.contains(key) { Err(InputError::DuplicateKey(key)) } else { Ok(value) }
    }

    /// Returns the element of `allowed` that displays as the value of `key`.
    pub fn take_one_of<T: Copy + Display>(&mut self, key: Key, allowed: &[T]) -> Result<Option<T>, InputError> {
        let index = self.take_index(key, allowed.iter().map(T::to_string).collect())?;
        Ok(index.map(|index| allowed[index]))
    }

    fn take_index(&mut self, key: Key, allowed: Vec<String>) -> Result<Option<usize>, InputError> {
        let Some(value) = self.take(key)? else { return Ok(None) };
        match allowed.iter().position(|candidate| *candidate == value) {
            Some(index) => Ok(Some(index)),
            None => Err(InputError::InvalidValue { key, value: truncate_for_display(&value), allowed }),
        }
    }

    pub fn take_bool(&mut self, key: Key) -> Result<Option<bool>, InputError> {
        Ok(self.take_one_of(key, Switch::VARIANTS)?.map(Switch::is_on))
    }

    /// Returns up to `max_count` numbers, each within `range`.
    pub fn take_numbers(
        &mut self,
        key: Key,
        range: RangeInclusive<u64>,
        max_count: usize,
    ) -> Result<Option<Vec<u64>>, InputError> {
        let Some(text) = self.take(key)? else { return Ok(None) };
        let parsed = numbers::parse(&text, *range.start(), *range.end(), max_count);
        parsed.map(Some).map_err(|error| InputError::InvalidNumber { key, error })
    }

    pub fn take_number(&mut self, key: Key, range: RangeInclusive<u64>) -> Result<Option<u64>, InputError> {
        Ok(self.take_numbers(key, range, 1)?.and_then(|mut numbers| numbers.pop()))
    }

    pub fn take_name(&mut self, key: Key, max_length: usize) -> Result<Option<Name>, InputError> {
        let input = self.take(key)?.unwrap_or_default();
        Name::parse_with_limit(&input, max_length).map_err(|_| InputError::NameTooLong { key, max_length })
    }

    /// Returns the key, or else the value, of each parameter that has not been taken, truncated for display.
    pub fn list_remaining(&self) -> Vec<String> {
        self.params.iter().map(|(key, value)| truncate_for_display(if key.is_empty() { value } else { key })).collect()
    }
}
