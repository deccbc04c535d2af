//! What a feature exposes to the app.

use leptos::prelude::*;

use super::effect::Effects;
use super::env::Env;
use super::page::Page;
use crate::storage::{Fields, Repository};
use crate::url::{OpenError, Request};

pub type OpenResult = Result<Opened, OpenError>;

/// The value that a feature's chunk returns.
#[derive(Clone, Copy)]
pub struct Feature {
    /// Opens the page at `request.path`.
    pub open: fn(request: &mut Request, env: &mut Env) -> OpenResult,
    /// A view that another page may embed without importing the feature.
    pub render_widget: Option<fn() -> AnyView>,
    pub merge_rules: &'static [MergeRule],
}

/// How an imported record is merged with the local record of the same name.
#[derive(Clone, Copy)]
pub enum MergeRule {
    /// For each record under the prefix that both sides have, a function of the local and the imported fields.
    Fields(&'static str, fn(local: &Fields, imported: &Fields) -> Fields),
    /// For records that depend on each other. The function removes from `imported` those that it has handled.
    Records(fn(local: &mut Repository, imported: &mut Repository)),
}

pub struct Opened {
    pub page: Box<dyn Page>,
    pub effects: Effects,
}

impl Opened {
    pub fn new(page: impl Page) -> Self {
        Self { page: Box::new(page), effects: Effects::new() }
    }

    pub fn with_effects(self, effects: Effects) -> Self {
        Self { effects, ..self }
    }
}
