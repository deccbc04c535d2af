//! A lesson with a class: the teacher's plan and sets, the pupils' discoveries and answers, and the results.

pub mod discovery;
pub mod editor;
pub mod plan;
pub mod pupil;
pub mod results;
pub mod saved;
mod set_views;
pub mod submission;
mod text;
pub mod worksheet;

use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::runtime::{Chunk, Env, Feature, OpenResult};
use crate::url::Request;

pub static CHUNK: Chunk<Feature> = Chunk::new("classroom", || Box::pin(load()));

#[wasm_split(classroom, fallible)]
fn load() -> Result<Feature, SplitLoaderError> {
    Ok(Feature { open: open_page, render_widget: None, merge_rules: &[discovery::MERGE_RULE, results::MERGE_RULE] })
}

/// A whole class opens a set's link at once, so that page leaves out the teacher's code.
pub static PUPIL_CHUNK: Chunk<Feature> = Chunk::new("pupil", || Box::pin(load_pupil()));

#[wasm_split(pupil, fallible)]
fn load_pupil() -> Result<Feature, SplitLoaderError> {
    Ok(Feature { open: pupil::open_page, render_widget: None, merge_rules: &[pupil::MERGE_RULE] })
}

fn open_page(request: &mut Request, env: &mut Env) -> OpenResult {
    match request.path.as_str() {
        discovery::DISCOVER_PATH => discovery::open_page(request, env),
        editor::EDITOR_PATH => editor::open_page(request, env),
        results::RESULTS_PATH => results::open_page(request, env),
        worksheet::WORKSHEET_PATH => worksheet::open_page(request, env),

        _ => plan::open_page(request, env),
    }
}
