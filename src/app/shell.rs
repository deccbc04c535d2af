//! What surrounds every page: the navigation, the notices and the dialog.

use leptos::prelude::*;
use nim_game::url::{PLAY_PATH, UrlBuilder};

use super::dialogs::{DialogOutlet, open_menu};
use super::router::list_sections;
use super::text::SHELL_TEXT;
use crate::components::art::IconPath;
use crate::components::controls::{DoubleTapOverlay, IconButton};
use crate::components::focus::{FocusFallback, register_focus_fallback};
use crate::components::reactive::{Keyed, When, create_effect};
use crate::components::text::CONTROL_TEXT;
use crate::i18n::Message;
use crate::platform::dom;
use crate::runtime::{Session, SideEffect, use_runtime, use_text};

#[component]
pub(super) fn Shell() -> impl IntoView {
    let runtime = use_runtime();
    let render_page = move |_| runtime.with_untracked(|session| session.page().create_renderer())();
    view! {
        <ThemeRoot>
            <Keyed key=move || runtime.phrases().language let:_>
                <NavigationBar />
                <main tabindex="-1" node_ref=register_focus_fallback(FocusFallback::Container)>
                    <Notices />
                    <Keyed key=move || runtime.with(Session::page_type) children=render_page />
                </main>
            </Keyed>
            <DialogOutlet />
            <DoubleTapOverlay />
        </ThemeRoot>
    }
}

/// Exposes the scene, the theme and the pace to the stylesheets.
#[component]
pub(super) fn ThemeRoot(children: Children) -> impl IntoView {
    let runtime = use_runtime();
    let scene = runtime.select(|session| session.theme().scene().to_string());
    let theme = runtime.select(|session| session.theme().to_string());
    let pace = runtime.select(|session| session.env.settings().pace.to_string());
    view! {
        <div class="app" data-scene=scene data-theme=theme data-pace=pace>
            {children()}
        </div>
    }
}

#[component]
fn NavigationBar() -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&SHELL_TEXT);
    let language = runtime.language();
    let title = runtime.select(move |session| session.page().format_title(language));
    create_effect(Box::new(move || dom::set_language_and_title(&language.to_string(), &title.read())));
    let render_entry = move |(path, label): (&'static str, Message)| {
        // Play resumes the visitor's own game, which has URL settings of its own.
        let href = runtime.select(move |session| match path {
            PLAY_PATH => UrlBuilder::new(path).to_string(),
            _ => session.env.create_href(UrlBuilder::new(path)),
        });
        let is_current = runtime.select(move |session| session.env.section() == path);
        view! {
            <a href=href aria-current=move || is_current.get().then_some("page")>
                {label}
            </a>
        }
    };
    view! {
        <header class="bar">
            <h1>"Nim"</h1>
            <nav>{list_sections(text).into_iter().map(render_entry).collect_view()}</nav>
            <IconButton path=IconPath::MENU label=text.menu on_press=move || open_menu(runtime) />
        </header>
    }
}

#[component]
fn Notices() -> impl IntoView {
    let runtime = use_runtime();
    let language = runtime.language();
    let notice = move || runtime.with(|session| session.notice.as_ref().map(|notice| notice.get(language).clone()));
    let render_notice = move |message: String| {
        let dismiss = move || runtime.update(|_| vec![SideEffect::ClearNotice]);
        view! {
            <div class="notice">
                <p>{message}</p>
                <IconButton path=IconPath::CLOSE label=use_text(&CONTROL_TEXT).close on_press=dismiss />
            </div>
        }
    };
    view! {
        <div class="notices" role="status">
            <When condition=move || runtime.with(|session| session.env.repository.has_unsaved(""))>
                <div class="notice">
                    <p>{use_text(&SHELL_TEXT).not_saving}</p>
                </div>
            </When>
            <Keyed key=notice let:notice>
                {notice.map(render_notice)}
            </Keyed>
        </div>
    }
}
