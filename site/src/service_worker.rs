//! Writes the service worker, with the hash of every file that it caches.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::*;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::command::run_command;
use crate::config::Config;
use crate::files::{is_raster_image, list_files};
use crate::script::create_bundle_command;

/// Removes any worker that a release has left on the development server's origin.
const DEBUG_WORKER: &str = "skipWaiting(); registration.unregister();";

/// The files in `directory` must be final, and have no compressed copies yet.
pub fn write_service_worker(config: &Config, release: &str, directory: &Path) -> Result<()> {
    let output_path = directory.join("service-worker.js");
    if !config.is_release {
        return Ok(fs::write(output_path, DEBUG_WORKER)?);
    }
    let mut integrities = BTreeMap::new();
    // Raster images are for installation and link previews; the app does not load them.
    for path in list_files(directory)?.iter().filter(|path| !is_raster_image(path)) {
        let url = path.strip_prefix(directory)?.to_string_lossy().into_owned();
        integrities.insert(url, format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(fs::read(path)?))));
    }
    let page_integrity = integrities.remove("index.html").context("index.html is missing")?;
    run_command(create_bundle_command(config, "scripts/service-worker.js", &output_path).args([
        format!("--define:RELEASE={}", json!(release)),
        format!("--define:PAGE_INTEGRITY={}", json!(page_integrity)),
        format!("--define:FILE_INTEGRITIES={}", json!(integrities)),
    ]))?;
    Ok(())
}
