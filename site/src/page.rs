//! Replaces the placeholders in `index.html`.

use std::path::Path;
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::command::run_cargo;
use crate::config::Config;
use crate::files::read_text;

/// Rewrites the page at `path`, leaving only `@RELEASE@`, which depends on the result.
pub fn complete_page(config: &Config, path: &Path) -> Result<()> {
    // docs/hosting.md lists the hashes of these two files, so they are inserted verbatim, after the minifier.
    let script = read_text("scripts/slash.js")?;
    let style = read_text("style/frame.css")?;
    let templates = if config.is_release {
        run_cargo(&["run", "--all-features", "--example", "first-table"])?
    } else {
        String::new()
    };
    let site_url = env::var("SITE_URL").map(|url| format!("{}/", url.trim_end_matches('/'))).unwrap_or_default();

    let mut page = read_text(path)?;
    page = replace_once(&page, "<title>", &format!("<script>{script}</script><style>{style}</style><title>"))?;
    page = replace_once(&page, "@WORKER@", if config.is_release { "service-worker.js" } else { "none" })?;
    page = replace_once(&page, "@SITE_URL@", &site_url)?;
    page = replace_once(&page, "@FIRST_TABLE@", &templates)?;
    Ok(fs::write(path, page)?)
}

/// Fails unless `placeholder` occurs exactly once in `text`, in case the minifier has dropped or repeated it.
fn replace_once(text: &str, placeholder: &str, value: &str) -> Result<String> {
    let match_count = text.matches(placeholder).count();
    ensure!(match_count == 1, "expected {placeholder} once, but found it {match_count} times");
    Ok(text.replace(placeholder, value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn placeholder_must_occur_exactly_once() {
        assert_eq!(replace_once("a @X@ b", "@X@", "1").unwrap(), "a 1 b");
        assert!(replace_once("a b", "@X@", "1").is_err());
        assert!(replace_once("@X@ @X@", "@X@", "1").is_err());
    }
}
