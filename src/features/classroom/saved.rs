//! The sets and worksheets that the teacher's page lists.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use nim_game::ClassSet;
use nim_game::url::UrlBuilder;

use super::worksheet::Worksheet;
use crate::exercise::saved_sets::{SAVED_SET_PREFIX, save_set_url, to_saved_set_name};
use crate::storage::{Fields, Repository};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SavedSet {
    Set(ClassSet),
    Worksheet(Worksheet),
}

impl SavedSet {
    fn from_fields(fields: &Fields) -> Option<Self> {
        let url = fields.get_str("link")?;
        ClassSet::from_url(url).map(Self::Set).or_else(|| Worksheet::from_url(url).map(Self::Worksheet))
    }

    pub fn set(&self) -> &ClassSet {
        match self {
            Self::Set(set) => set,
            Self::Worksheet(sheet) => &sheet.set,
        }
    }

    /// The URL to share.
    pub fn to_url(&self) -> UrlBuilder {
        match self {
            Self::Set(set) => set.to_url(),
            Self::Worksheet(sheet) => sheet.to_url(),
        }
    }

    fn to_record_name(&self) -> String {
        match self {
            Self::Set(set) => to_saved_set_name(set),
            Self::Worksheet(sheet) => format!("{SAVED_SET_PREFIX}sheet-{}", sheet.set.id()),
        }
    }

    /// Whether the store holds exactly this value, including its title.
    pub fn is_saved(&self, repository: &Repository) -> bool {
        let name = self.to_record_name();
        let stored = repository.get_fields(&name).and_then(|fields| Self::from_fields(&fields));
        repository.is_persisted(&name) && stored.as_ref() == Some(self)
    }

    pub fn save(&self, repository: &mut Repository) {
        save_set_url(repository, &self.to_record_name(), &self.to_url());
    }

    pub fn delete(&self, repository: &mut Repository) {
        repository.remove(&self.to_record_name());
    }
}

/// Returns the newest first.
pub fn list_saved_sets(repository: &Repository) -> Vec<SavedSet> {
    let records = repository.list(SAVED_SET_PREFIX).into_iter();
    let entries = records
        .filter_map(|(id, fields)| Some((Reverse(fields.get_count("order")?), id, SavedSet::from_fields(&fields)?)));
    let sorted: BTreeMap<_, _> = entries.map(|(order, id, saved)| ((order, id), saved)).collect();
    sorted.into_values().collect()
}
