//! Writes Brotli and gzip copies, for hosts that serve precompressed files.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use rayon::prelude::*;

use crate::files::{is_raster_image, list_files};

pub fn write_compressed_copies(directory: &Path) -> Result<()> {
    list_files(directory)?.par_iter().filter(|path| !is_raster_image(path)).try_for_each(|path| compress_file(path))
}

fn compress_file(path: &Path) -> Result<()> {
    let content = fs::read(path)?;
    let mut brotli_file = File::create(path.with_added_extension("br"))?;
    brotli::BrotliCompress(&mut content.as_slice(), &mut brotli_file, &Default::default())?;
    let mut gzip = GzEncoder::new(File::create(path.with_added_extension("gz"))?, Compression::best());
    gzip.write_all(&content)?;
    Ok(gzip.try_finish()?)
}
