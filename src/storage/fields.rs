//! The value of a record: `name=value` fields separated by single spaces.

use std::fmt::{self, Display};
use std::str::FromStr;

use nim_game::Name;
use nim_game::url::{Switch, decode_component, encode_component};

/// Fields are read by name, so a record can gain more without a new format. An empty field counts as absent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    /// Returns `None` if a part of `record` has no `=`.
    pub fn parse(record: &str) -> Option<Self> {
        let mut fields = Vec::new();
        for part in record.split(' ') {
            let (name, value) = part.split_once('=')?;
            fields.push((name.to_owned(), value.to_owned()));
        }
        Some(Self(fields))
    }

    pub fn get_str(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|field| field.0 == name && !field.1.is_empty()).map(|field| field.1.as_str())
    }

    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get_str(name)?.parse().ok()
    }

    /// Returns a count or a timestamp below 2⁵³, so that adding to it cannot overflow.
    pub fn get_count(&self, name: &str) -> Option<u64> {
        self.get(name).filter(|&count: &u64| count < 1 << 53)
    }

    pub fn get_bool(&self, name: &str) -> Option<bool> {
        self.get(name).map(Switch::is_on)
    }

    pub fn get_name(&self, name: &str) -> Option<Name> {
        Name::normalize(&decode_component(self.get_str(name)?))
    }

    /// Parses a string of `0` and `1`.
    pub fn get_bits(&self, name: &str) -> Option<Vec<bool>> {
        self.get_str(name)?.chars().map(|digit| digit.to_digit(2).map(|bit| bit == 1)).collect()
    }

    /// `value` must contain no space.
    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.set(name, value.to_string());
        self
    }

    /// `None` removes the field, also from a record that these fields are merged into.
    pub fn with_optional(mut self, name: &str, value: Option<impl Display>) -> Self {
        self.set(name, value.map_or_default(|value| value.to_string()));
        self
    }

    pub fn with_bool(self, name: &str, is_on: bool) -> Self {
        self.with(name, Switch::from(is_on))
    }

    pub fn with_name(self, name: &str, value: Option<&Name>) -> Self {
        self.with_optional(name, value.map(|value| encode_component(value.as_str())))
    }

    pub fn with_bits(self, name: &str, bits: &[bool]) -> Self {
        self.with(name, bits.iter().map(|&bit| if bit { '1' } else { '0' }).collect::<String>())
    }

    /// Returns these fields, overwritten by those of `newer`.
    pub fn merged(mut self, newer: Self) -> Self {
        for (name, value) in newer.0 {
            self.set(&name, value);
        }
        self
    }

    fn set(&mut self, name: &str, value: String) {
        match self.0.iter_mut().find(|field| field.0 == name) {
            Some(field) => field.1 = value,
            None => self.0.push((name.to_owned(), value)),
        }
    }
}

impl Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for (name, value) in self.0.iter().filter(|(_, value)| !value.is_empty()) {
            write!(f, "{separator}{name}={value}")?;
            separator = " ";
        }
        Ok(())
    }
}
