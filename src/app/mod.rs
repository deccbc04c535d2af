//! The shell and the router. They reach a feature only through its chunk's entry point.

mod background;
mod dialogs;
mod link_error;
mod loading;
mod menu;
mod prerender;
pub mod router;
mod shell;
mod shortcuts;
mod text;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, PageTransitionEvent};

use crate::components::board::AnimationTargets;
use crate::components::controls::DoubleTapGuard;
use crate::components::focus::FocusManager;
use crate::platform::local_storage::BrowserStore;
use crate::platform::{add_listener, dom, history, list_languages};
use crate::runtime::{AppHooks, Env, Runtime, Session};
use crate::settings::Language;
use crate::storage::{KeyValueStore, Repository};

pub use link_error::LinkErrorPage;
pub use loading::LoadingPage;
pub use prerender::prerender;

static HOOKS: AppHooks = AppHooks {
    open_location: router::open_location,
    clean_up_storage: background::schedule_clean_up,
    render_widget: router::render_widget,
};

/// Returns a session with no page open yet.
pub fn create_session(store: Box<dyn KeyValueStore>, browser_language: Language, seed: u64) -> Session {
    let env = Env::new(Repository::new(store), browser_language, seed, router::find_section);
    Session::new(env, Box::new(LoadingPage::default()))
}

/// Starts the app on this browser's storage and URL.
pub fn mount() {
    dom::log_panics();
    // scripts/start.js reports an exception from here to the visitor.
    let Ok(seed) = getrandom::u64() else { wasm_bindgen::throw_str("crypto.getRandomValues failed") };
    let language = list_languages().iter().find_map(|tag| tag.get(..2)?.parse().ok()).unwrap_or(Language::English);
    mount_to_body(move || {
        let runtime = provide_contexts(create_session(Box::new(BrowserStore), language, seed));
        open_current_location(runtime);
        add_browser_listeners(runtime);
        shortcuts::add_key_listener(runtime);
        expect_context::<FocusManager>().observe_document();
        background::start_after_first_frame(runtime);
        shell::Shell()
    });
    dom::remove_frame();
}

fn provide_contexts(session: Session) -> Runtime {
    let runtime = Runtime::new(session, &HOOKS);
    provide_context(runtime);
    provide_context(AnimationTargets::default());
    provide_context(FocusManager::default());
    provide_context(DoubleTapGuard::default());
    runtime
}

fn open_current_location(runtime: Runtime) {
    if let Some(location) = history::take_location_change() {
        runtime.open_location(&location);
    }
}

fn add_browser_listeners(runtime: Runtime) {
    for event in ["hashchange", "popstate"] {
        add_listener(&window(), event, Box::new(move |_| open_current_location(runtime)));
    }
    add_listener(&window(), "storage", Box::new(move |_| runtime.update(Session::sync)));
    // A page that is restored from the back/forward cache has missed its `storage` events.
    let on_page_show = move |event: Event| {
        if event.dyn_ref::<PageTransitionEvent>().is_some_and(PageTransitionEvent::persisted) {
            runtime.update(Session::sync);
        }
    };
    add_listener(&window(), "pageshow", Box::new(on_page_show));
}
