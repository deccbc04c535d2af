//! The parts of a URL that every page shares. Each page parses its own parameters.

use nim_game::url::{Key, PLAY_PATH, Query, UrlBuilder, split_url};
use nim_game::{InputError, truncate_for_display};
use strum::VariantArray;

use crate::i18n::Localized;
use crate::settings::{Setting, SettingOverrides, SettingValue};

/// A history entry.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Location {
    /// From the `?` or `#` on.
    pub url: String,
    /// `history.state`, which a link never carries.
    pub state: Option<String>,
}

impl From<UrlBuilder> for Location {
    fn from(url: UrlBuilder) -> Self {
        Self { url: url.to_string(), state: None }
    }
}

/// Why a page could not be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    Input(#[from] InputError),
    /// An error that only one page knows, already translated.
    #[error("{}", .0.en)]
    Page(Localized<String>),
}

/// A parsed [`Location`], from which the settings have been taken.
pub struct Request {
    pub path: String,
    pub history_state: Option<String>,
    pub settings: SettingOverrides,
    query: Query,
    invalid_settings: Vec<String>,
    settings_error: Option<InputError>,
}

impl Request {
    /// # Errors
    ///
    /// Returns `UrlTooLong`. Other errors are reported by [`Request::parse_params`].
    pub fn new(location: &Location) -> Result<Self, InputError> {
        let (path, query) = split_url(&location.url)?;
        let mut request = Self {
            path: if path.is_empty() { PLAY_PATH.to_owned() } else { path },
            history_state: location.state.clone(),
            settings: SettingOverrides::default(),
            query,
            invalid_settings: Vec::new(),
            settings_error: None,
        };
        for &setting in Setting::VARIANTS {
            request.take_setting(setting);
        }
        Ok(request)
    }

    fn take_setting(&mut self, setting: Setting) {
        let Some(key) = setting.key() else { return };
        match self.query.take(key) {
            Ok(None) => {}
            Ok(Some(text)) => match SettingValue::parse(setting, &text) {
                Some(value) => self.settings.set(value),
                None => self.invalid_settings.push(truncate_for_display(&format!("{key}={text}"))),
            },
            Err(error) => self.settings_error = Some(error),
        }
    }

    pub fn contains(&self, key: Key) -> bool {
        self.query.contains(key)
    }

    /// Runs a page's parser, then validates the parameters that it has left. A page calls this once, before it
    /// changes anything.
    pub fn parse_params<T, E>(&mut self, parse: impl FnOnce(&mut Query) -> Result<T, E>) -> Result<T, OpenError>
    where
        OpenError: From<E>,
    {
        let parsed = parse(&mut self.query);
        // A misspelt key explains an error better than the absence of the intended key does.
        self.validate_remaining()?;
        Ok(parsed?)
    }

    /// For a page without parameters, in place of [`Request::parse_params`].
    pub fn validate_remaining(&mut self) -> Result<(), OpenError> {
        let setting_keys: Vec<Key> = Setting::VARIANTS.iter().filter_map(|setting| setting.key()).collect();
        self.query.validate_remaining(&setting_keys)?;
        self.settings_error.take().map_or(Ok(()), |error| Err(error.into()))
    }

    /// Returns the parameters that had no effect.
    pub fn list_ignored(&self) -> Vec<String> {
        [self.invalid_settings.clone(), self.query.list_remaining()].concat()
    }
}

/// Returns the fragment of `url`, followed by those of `settings` that a URL can hold.
pub fn append_settings(mut url: UrlBuilder, settings: &SettingOverrides) -> String {
    for value in settings.iter() {
        if let Some(key) = value.setting().key() {
            url = url.with(key, value);
        }
    }
    url.to_string()
}
