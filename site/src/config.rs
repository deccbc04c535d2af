//! The settings that every step shares.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

pub struct Config {
    pub is_release: bool,
    /// Holds intermediate files, and persists between builds.
    pub work_directory: PathBuf,
}

impl Config {
    pub fn new(is_release: bool) -> Result<Self> {
        let work_directory = PathBuf::from(if is_release { "target/site/release" } else { "target/site/debug" });
        fs::create_dir_all(&work_directory)?;
        Ok(Self { is_release, work_directory })
    }
}
