//! Bundles stylesheets with Lightning CSS, and inlines the SVG images that they reference.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use lightningcss::bundler::{Bundler, FileProvider};
use lightningcss::dependencies::{Dependency, DependencyOptions};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions};
use lightningcss::targets::{Browsers, Targets};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::config::Config;
use crate::files::{list_files, read_text};
use crate::split::ChunkFiles;

/// The characters that a quoted `data:` URL must escape.
const RESERVED: &AsciiSet = &CONTROLS.add(b'"').add(b'#').add(b'%').add(b'\\');

/// Writes the main stylesheet and that of each chunk that has one, and adds the latter to `chunks`.
pub fn write_stylesheets(config: &Config, chunks: &mut ChunkFiles, output_directory: &Path) -> Result<()> {
    let main_css = bundle_stylesheet(Path::new("style/index.css"), config.is_release)?;
    fs::write(output_directory.join("nim.css"), main_css)?;
    for (name, files) in chunks {
        if let Some(path) = find_chunk_stylesheet(name)? {
            fs::write(output_directory.join(format!("nim-{name}.css")), bundle_stylesheet(&path, config.is_release)?)?;
            files.push(format!("{name}.css"));
        }
    }
    Ok(())
}

/// Returns the `index.css` of the directory named `chunk_name`, at any depth.
fn find_chunk_stylesheet(chunk_name: &str) -> Result<Option<PathBuf>> {
    let suffix = Path::new(chunk_name).join("index.css");
    Ok(list_files(Path::new("style"))?.into_iter().find(|path| path.ends_with(&suffix)))
}

/// The oldest supported browsers. Lightning CSS packs a version as `major << 16 | minor << 8`.
fn get_targets() -> Targets {
    let safari = Some(16 << 16 | 4 << 8);
    Browsers { safari, ios_saf: safari, firefox: Some(115 << 16), chrome: Some(109 << 16), ..Browsers::default() }
        .into()
}

fn bundle_stylesheet(path: &Path, minify: bool) -> Result<String> {
    let provider = FileProvider::new();
    let mut bundler = Bundler::new(&provider, None, ParserOptions::default());
    let mut stylesheet = bundler.bundle(path).map_err(|error| anyhow!("bundling {}: {error}", path.display()))?;
    // This pass also adds vendor prefixes, so debug builds need it too.
    stylesheet.minify(MinifyOptions { targets: get_targets(), ..MinifyOptions::default() })?;
    let output = stylesheet.to_css(PrinterOptions {
        minify,
        targets: get_targets(),
        analyze_dependencies: Some(DependencyOptions::default()),
        ..PrinterOptions::default()
    })?;

    let mut css = output.code;
    for dependency in output.dependencies.into_iter().flatten() {
        match dependency {
            Dependency::Url(url) => {
                css = css.replace(&url.placeholder, &create_data_url(Path::new(&url.loc.file_path), &url.url)?);
            }
            Dependency::Import(import) => bail!("{} imports the external URL {}", path.display(), import.url),
        }
    }
    Ok(css)
}

/// Reads the SVG file at `url`, relative to `stylesheet_path`. `?ink=<hex>` replaces its `currentColor`.
fn create_data_url(stylesheet_path: &Path, url: &str) -> Result<String> {
    let (file, ink) = url.split_once("?ink=").unwrap_or((url, "000"));
    let svg = read_text(stylesheet_path.with_file_name(file))?.replace("currentColor", &format!("#{ink}"));
    // Single quotes and spaces need no escape.
    let svg = svg.trim().replace('\'', "&apos;").replace('"', "'").replace(">\n<", "><");
    Ok(format!("data:image/svg+xml,{}", utf8_percent_encode(&svg, RESERVED)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list_stylesheets() -> Vec<PathBuf> {
        list_files(&Path::new("../style").canonicalize().unwrap()).unwrap()
    }

    fn list_entry_points() -> Vec<PathBuf> {
        list_stylesheets().into_iter().filter(|path| path.ends_with("index.css")).collect()
    }

    #[test]
    fn every_stylesheet_is_imported_by_an_entry_point() {
        let mut imported_paths = Vec::new();
        for path in list_entry_points() {
            let provider = FileProvider::new();
            let mut bundler = Bundler::new(&provider, None, ParserOptions::default());
            let sources = bundler.bundle(&path).unwrap().sources;
            imported_paths.extend(sources.iter().map(|source| fs::canonicalize(source).unwrap()));
        }
        for path in list_stylesheets() {
            assert!(imported_paths.contains(&path), "{}", path.display());
        }
    }

    #[test]
    fn bundles_use_no_feature_that_the_oldest_browsers_lack() {
        for path in list_entry_points() {
            let css = bundle_stylesheet(&path, false).unwrap();
            for feature in [":has(", "color-mix(", "light-dark(", "subgrid", "text-wrap", " / \"\""] {
                assert!(!css.contains(feature), "{} uses {feature}", path.display());
            }
        }
    }

    #[test]
    fn svg_is_inlined_with_its_ink() {
        let url = create_data_url(Path::new("../style/index.css"), "../assets/objects/pencil.svg?ink=abc").unwrap();
        assert!(url.starts_with("data:image/svg+xml,<svg "));
        assert!(url.contains("stroke='%23abc'"));
        assert!(!url.contains(['"', '#', '\n']));
    }
}
