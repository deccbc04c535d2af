//! Names a release after its contents.

use std::fs;
use std::path::Path;

use anyhow::Result;
use sha2::{Digest, Sha256};

use crate::files::{list_files, read_text};

/// Renames each `nim…` file in `directory` to `nim-<hash>…`, updates `index.html`, and returns `nim-<hash>`.
/// One hash covers every file, so a page never loads a file of another release.
pub fn add_content_hash(directory: &Path) -> Result<String> {
    let paths = list_files(directory)?;
    let mut hasher = Sha256::new();
    for path in &paths {
        hasher.update(fs::read(path)?);
    }
    let hash: String = hasher.finalize()[..4].iter().map(|byte| format!("{byte:02x}")).collect();
    let release = format!("nim-{hash}");

    for path in &paths {
        if let Some(suffix) = path.strip_prefix(directory)?.to_string_lossy().strip_prefix("nim") {
            fs::rename(path, directory.join(format!("{release}{suffix}")))?;
        }
    }
    let page_path = directory.join("index.html");
    fs::write(&page_path, read_text(&page_path)?.replace("@RELEASE@", &release))?;
    Ok(release)
}
