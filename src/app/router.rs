//! Which feature has the page at each path, and opening a location.

use itertools::Itertools;
use leptos::prelude::*;
use nim_game::url::{Key, PLAY_PATH};
use nim_game::{InputError, truncate_for_display};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::link_error::LinkErrorPage;
use super::loading::LoadingPage;
use super::text::{SHELL_TEXT, ShellText};
use crate::components::lazy::Lazy;
use crate::features::{classroom, journey, learn, puzzles};
use crate::i18n::Message;
use crate::play::{self, NAMED_GAME_CHUNK, PLAY_CHUNK};
use crate::runtime::{
    Chunk, Effects, Env, Feature, LoadFuture, Loadable, MergeRule, OpenResult, Opened, Session, SideEffect,
};
use crate::settings::SettingOverrides;
use crate::storage::Repository;
use crate::storage::migration::migrate_records;
use crate::url::{Location, Request};

const JOURNEY: &str = "journey";
const LEARN: &str = "learn";
const TEACH: &str = "teach";

/// The first route that matches a URL opens it. Play needs none unless its URL has player names.
static ROUTES: &[Route] = &[
    Route::new(PLAY_PATH, PLAY_PATH, &NAMED_GAME_CHUNK).requiring(Key::ONE),
    Route::new(PLAY_PATH, PLAY_PATH, &NAMED_GAME_CHUNK).requiring(Key::TWO),
    Route::new("journey", JOURNEY, &journey::CHUNK),
    Route::new("daily", JOURNEY, &puzzles::CHUNK),
    Route::new("learn", LEARN, &learn::CHUNK),
    Route::new("strategy", LEARN, &learn::CHUNK),
    Route::new("map", LEARN, &learn::CHUNK),
    Route::new("train", LEARN, &classroom::PUPIL_CHUNK).requiring(Key::SET),
    Route::new("train", LEARN, &puzzles::CHUNK),
    Route::new("teach", TEACH, &classroom::CHUNK),
    Route::new("discover", TEACH, &classroom::CHUNK),
    Route::new("set", TEACH, &classroom::CHUNK),
    Route::new("worksheet", TEACH, &classroom::CHUNK),
    Route::new("results", TEACH, &classroom::CHUNK),
];

struct Route {
    path: &'static str,
    /// The path of the navigation entry that contains the page.
    section: &'static str,
    chunk: &'static Chunk<Feature>,
    required_key: Option<Key>,
}

impl Route {
    const fn new(path: &'static str, section: &'static str, chunk: &'static Chunk<Feature>) -> Self {
        Self { path, section, chunk, required_key: None }
    }

    const fn requiring(self, key: Key) -> Self {
        Self { required_key: Some(key), ..self }
    }

    fn matches(&self, request: &Request) -> bool {
        self.path == request.path && self.required_key.is_none_or(|key| request.contains(key))
    }
}

pub(super) static MIGRATION_CHUNK: Chunk<fn(&mut Repository)> = Chunk::new("migration", || Box::pin(load_migration()));

#[wasm_split(migration, fallible)]
fn load_migration() -> Result<fn(&mut Repository), SplitLoaderError> {
    Ok(migrate_records)
}

/// Returns the path and the label of each navigation entry.
pub(super) fn list_sections(text: &ShellText) -> [(&'static str, Message); 4] {
    [(PLAY_PATH, text.play), (JOURNEY, text.journey), (LEARN, text.learn), (TEACH, text.teach)]
}

pub(super) fn find_section(path: &str) -> &'static str {
    ROUTES.iter().find(|route| route.path == path).map_or(PLAY_PATH, |route| route.section)
}

/// Returns each feature's chunk once.
pub(super) fn list_feature_chunks() -> impl Iterator<Item = &'static Chunk<Feature>> {
    let is_first = |&(index, route): &(usize, &Route)| {
        ROUTES[..index].iter().all(|earlier| earlier.chunk.name() != route.chunk.name())
    };
    ROUTES.iter().enumerate().filter(is_first).map(|(_, route)| route.chunk)
}

/// The routes in the format of scripts/routes.js, which starts a page's download before the main module runs.
pub(super) fn serialize_routes() -> String {
    let serialize = |route: &Route| {
        let condition = route.required_key.map_or_default(|key| format!("?{key}"));
        format!("{}{condition}:{}", route.path, route.chunk.name())
    };
    ROUTES.iter().map(serialize).join(" ")
}

pub(super) fn render_widget(path: &str) -> AnyView {
    let render = |feature: &Feature| feature.render_widget.map(|render| render());
    ROUTES
        .iter()
        .find(|route| route.path == path)
        .map(|route| view! { <Lazy chunk=route.chunk children=render /> })
        .into_any()
}

/// Loads every feature, and returns their rules for merging a progress file.
pub fn load_merge_rules() -> LoadFuture<Vec<MergeRule>> {
    Box::pin(async {
        let mut rules = vec![PLAY_CHUNK.load_exports().await?.merge_rule];
        for chunk in list_feature_chunks() {
            rules.extend(chunk.load_exports().await?.merge_rules);
        }
        Ok(rules)
    })
}

/// Replaces the session's page with the one at `location`. If that needs a chunk which has not loaded, the page is
/// a [`LoadingPage`], which calls this function again.
pub fn open_location(session: &mut Session, location: &Location) -> Effects {
    let mut request = match Request::new(location) {
        Ok(request) => request,
        Err(error) => {
            return session.open_page(PLAY_PATH, SettingOverrides::default(), &mut |_| {
                Opened::new(LinkErrorPage(error.clone().into()))
            });
        }
    };
    let path = request.path.clone();
    session.open_page(&path, request.settings, &mut |env| {
        let opened = open_request(&mut request, location, env);
        opened.unwrap_or_else(|error| Opened::new(LinkErrorPage(error)))
    })
}

fn open_request(request: &mut Request, location: &Location, env: &mut Env) -> OpenResult {
    let wait_for = |chunk| Ok(Opened::new(LoadingPage::new(location.clone(), chunk)));
    if env.repository.needs_migration() {
        let Some(migrate) = MIGRATION_CHUNK.get() else { return wait_for(&MIGRATION_CHUNK as &dyn Loadable) };
        migrate(&mut env.repository);
        env.reload_settings();
    }
    let mut opened = match ROUTES.iter().find(|route| route.matches(request)) {
        Some(route) => {
            let Some(feature) = route.chunk.get() else { return wait_for(route.chunk) };
            (feature.open)(request, env)?
        }
        None if request.path == PLAY_PATH => play::open_page(request, env)?,
        None => return Err(InputError::UnknownPage(truncate_for_display(&request.path)).into()),
    };
    // A page's own notice replaces this one.
    opened.effects.splice(..0, create_ignored_notice(&request.list_ignored()));
    Ok(opened)
}

fn create_ignored_notice(params: &[String]) -> Option<SideEffect> {
    const MAX_LISTED_PARAMS: usize = 3;
    let listed = params[..params.len().min(MAX_LISTED_PARAMS)].join(", ");
    (!params.is_empty()).then(|| SideEffect::ShowNotice(SHELL_TEXT.format(|text| format!("{} {listed}", text.ignored))))
}
