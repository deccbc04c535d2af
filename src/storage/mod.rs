//! Persistent records, one for each key, in the format of docs/saves.md.

mod fields;
mod memory;
pub mod migration;
mod repository;

pub use fields::Fields;
pub use memory::MemoryStore;
pub use repository::{KeyValueStore, Records, Repository};
