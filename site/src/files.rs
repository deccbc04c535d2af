//! File system helpers.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Lists the files in `directory` and its subdirectories, sorted by path.
pub fn list_files(directory: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(directory)? {
        let path = entry?.path();
        if path.is_dir() { files.extend(list_files(&path)?) } else { files.push(path) }
    }
    files.sort();
    Ok(files)
}

/// As `fs::read_to_string`, with `path` in the error.
pub fn read_text(path: impl AsRef<Path>) -> Result<String> {
    fs::read_to_string(&path).with_context(|| format!("reading {}", path.as_ref().display()))
}

pub fn is_raster_image(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "png" || extension == "jpg")
}
