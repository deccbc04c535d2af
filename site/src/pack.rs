//! Joins the smallest parts into one file, because the splitter makes dozens of a few hundred bytes each.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::split::{ChunkFiles, SplitModule};

/// scripts/chunks.js reads a file with this extension as modules, each after its length as a little-endian `u32`.
const PACK_NAME: &str = "small.bin";
/// In bytes, uncompressed. Nearly every chunk loads the whole pack, so it must stay small. Its modules are compiled
/// synchronously, which Chrome 109 allows only up to 4 kB.
const MAX_PACKED_PART_SIZE: usize = 2_500;

/// Writes every part except the main one, and replaces the packed ones in `chunks` with the pack.
pub fn write_parts(module: &SplitModule, chunks: &mut ChunkFiles, output_directory: &Path) -> Result<()> {
    let mut pack = Vec::new();
    let mut packed_names = BTreeSet::new();
    for (name, path) in module.list_parts() {
        let wasm = fs::read(path)?;
        if wasm.len() <= MAX_PACKED_PART_SIZE {
            pack.extend(u32::try_from(wasm.len())?.to_le_bytes());
            pack.extend(wasm);
            packed_names.insert(name);
        } else {
            fs::write(output_directory.join(format!("nim-{name}")), wasm)?;
        }
    }
    for files in chunks.values_mut() {
        if files.extract_if(.., |name| packed_names.contains(name)).count() > 0 {
            files.push(PACK_NAME.to_owned());
        }
    }
    Ok(fs::write(output_directory.join(format!("nim-{PACK_NAME}")), pack)?)
}
