//! Serialization of a URL's fragment.

use std::fmt::{self, Display};

use super::encode_component;
use super::key::Key;
use crate::Name;

/// A fragment, from its `#` on. Parameters keep the order in which they are added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UrlBuilder {
    path: &'static str,
    fragment: String,
}

impl UrlBuilder {
    pub fn new(path: &'static str) -> Self {
        Self { path, fragment: format!("#/{path}") }
    }

    /// `value` must need no percent-encoding.
    pub fn with(self, key: Key, value: impl Display) -> Self {
        self.append_param(key, &value)
    }

    pub fn with_optional(self, key: Key, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }

    /// Omits the parameter if `value` equals `default`.
    pub fn with_non_default<T: Display + PartialEq>(self, key: Key, value: T, default: T) -> Self {
        if value == default { self } else { self.with(key, value) }
    }

    pub fn with_name(self, key: Key, name: Option<&Name>) -> Self {
        self.with_optional(key, name.map(|name| encode_component(name.as_str())))
    }

    fn append_param(mut self, key: Key, value: &dyn Display) -> Self {
        let separator = if self.fragment.contains('?') { '&' } else { '?' };
        self.fragment += &format!("{separator}{key}={value}");
        self
    }

    pub fn path(&self) -> &'static str {
        self.path
    }

    /// The text after the `?`.
    pub fn params(&self) -> &str {
        self.fragment.split_once('?').map_or("", |(_, params)| params)
    }

    pub fn as_str(&self) -> &str {
        &self.fragment
    }
}

impl Display for UrlBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fragment)
    }
}
