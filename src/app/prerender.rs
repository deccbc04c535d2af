//! What the page shows while the main module loads, rendered at build time from the app's own components.
//! scripts/first-table.js selects one of these templates.

use itertools::Itertools;
use leptos::prelude::*;
use strum::VariantArray;

use super::router::{open_location, serialize_routes};
use super::shell::{Shell, ThemeRoot};
use super::{create_session, provide_contexts};
use crate::components::art::Mood;
use crate::components::stage::Stage;
use crate::runtime::use_runtime;
use crate::settings::{Language, Scene, Theme};
use crate::storage::MemoryStore;
use crate::url::Location;

/// Returns the first table in each language, each scene without a board, and the routes.
/// The first table and the first scene are the defaults.
pub fn prerender() -> String {
    let render_table = |&language: &Language| {
        render_to_html(language, String::new(), || {
            let title = use_runtime().with_untracked(|session| session.page().format_title(language));
            view! {
                <template lang=language.to_string() title=title>
                    <Shell />
                </template>
            }
        })
    };
    let render_scene = |&scene: &Scene| {
        let themes = Theme::VARIANTS.iter().filter(|theme| theme.scene() == scene).collect_vec();
        render_to_html(Language::English, format!("#/play?theme={}", themes[0]), || {
            view! {
                <template data-themes=themes.iter().join(" ")>
                    <EmptyScene />
                </template>
            }
        })
    };
    let html: String =
        Language::VARIANTS.iter().map(render_table).chain(Scene::VARIANTS.iter().map(render_scene)).collect();
    // A strict Content-Security-Policy blocks style attributes.
    html.replace(" style=", " data-style=") + &format!(r#"<template data-routes="{}"></template>"#, serialize_routes())
}

fn render_to_html<V: IntoView>(language: Language, url: String, render: impl FnOnce() -> V) -> String {
    let mut session = create_session(Box::new(MemoryStore::default()), language, 0);
    open_location(&mut session, &Location { url, state: None });
    Owner::new().with(|| {
        provide_contexts(session);
        render().to_html()
    })
}

#[component]
fn EmptyScene() -> impl IntoView {
    view! {
        <ThemeRoot>
            <header class="bar">
                <h1>"Nim"</h1>
            </header>
            <main>
                <div class="scene">
                    <Stage mood=|| Mood::Watching />
                    <div class="surface" />
                </div>
            </main>
        </ThemeRoot>
    }
}
