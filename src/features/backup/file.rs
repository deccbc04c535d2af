//! The progress file. It is ASCII in which white space is ignored, so re-encoding, wrapping or quoting it by an
//! editor or a mail program does not change its content.

use std::collections::BTreeMap;

use itertools::Itertools;
use nim_game::compute_crc32;
use nim_game::url::decode_component;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::storage::migration::migrate_records;
use crate::storage::{MemoryStore, Repository};

/// Twice a browser's usual storage quota.
pub const MAX_FILE_BYTES: usize = 10_000_000;
const TITLE: &str = "NIM-PROGRESS-";
const VERSION: &str = "1;";
const END: &str = "END,";
const RESERVED: &AsciiSet = &CONTROLS.add(b'%').add(b',').add(b';').add(b'>').add(b'"');

/// The records of a file whose checksum has been verified.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgressFile(BTreeMap<String, String>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("the file is larger than {MAX_FILE_BYTES} bytes")]
    TooLarge,
    #[error("the browser could not read the file")]
    Unreadable,
    #[error("the file has no `{TITLE}` header")]
    NotProgressFile,
    #[error("the file has a newer format version")]
    NewerVersion,
    #[error("the file has no end marker")]
    Truncated,
    #[error("the file's checksum does not match its records")]
    Corrupted,
}

impl ProgressFile {
    pub fn from_repository(repository: &Repository) -> Self {
        Self(
            repository
                .list_ids("")
                .into_iter()
                .filter_map(|name| Some((name.clone(), repository.get(&name)?)))
                .collect(),
        )
    }

    /// Returns the file's records in an in-memory repository, migrated to the current release's.
    pub fn to_repository(&self) -> Repository {
        let mut repository = Repository::new(Box::new(MemoryStore::default()));
        for (name, value) in &self.0 {
            repository.try_put(name, value);
        }
        migrate_records(&mut repository);
        repository
    }
    pub fn parse(text: &str) -> Result<Self, ImportError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(ImportError::TooLarge);
        }
        let text: String =
            text.chars().filter(|&character| character.is_ascii_graphic() && !">\"".contains(character)).collect();
        let (_, rest) = text.split_once(TITLE).ok_or(ImportError::NotProgressFile)?;
        let rest = rest.strip_prefix(VERSION).ok_or(if rest.contains(';') {
            ImportError::NewerVersion
        } else {
            ImportError::Truncated
        })?;
        let mut records = BTreeMap::new();
        for line in rest.split_inclusive(';') {
            let line = line.strip_suffix(';').ok_or(ImportError::Truncated)?;
            if let Some(checksum) = line.strip_prefix(END) {
                let file = Self(records);
                return if checksum == file.compute_checksum() { Ok(file) } else { Err(ImportError::Corrupted) };
            }
            let (name, value) = line.split_once(',').ok_or(ImportError::Corrupted)?;
            records.insert(decode_component(name), decode_component(&value.replace(',', " ")));
        }
        Err(ImportError::Truncated)
    }

    pub fn serialize(&self) -> String {
        format!("{TITLE}{VERSION}\n{}{END}{};\n", self.serialize_records(), self.compute_checksum())
    }

    fn serialize_records(&self) -> String {
        let encode = |text| utf8_percent_encode(text, RESERVED).to_string();
        self.0
            .iter()
            .map(|(name, value)| {
                format!("{},{};\n", encode(name).replace(' ', "%20"), value.split(' ').map(encode).join(","))
            })
            .collect()
    }

    fn compute_checksum(&self) -> String {
        format!("{:08x}", compute_crc32(self.serialize_records().as_bytes()))
    }
}
