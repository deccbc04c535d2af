//! The work that waits until the first page is playable.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::dialogs::SHELL_DIALOG_CHUNK;
use super::link_error::LINK_ERROR_CHUNK;
use super::loading::LoadingPage;
use super::router::{MIGRATION_CHUNK, list_feature_chunks};
use crate::features::backup;
use crate::platform::offline;
use crate::play::{DIALOG_CHUNK, PLAY_CHUNK};
use crate::runtime::{Effects, Env, Loadable, Runtime};

/// Lets the browser paint the first frame before the downloads start.
const PRELOAD_DELAY: Duration = Duration::from_millis(200);

/// Loads every chunk, so that later pages open at once and survive a deployment, then cleans up the storage and
/// registers the service worker.
pub(super) fn start_after_first_frame(runtime: Runtime) {
    let run = async move {
        // A page that is waiting for its chunk has the connection to itself.
        let awaited = runtime.with_untracked(|session| session.get_page::<LoadingPage>()?.chunk);
        for chunk in awaited.into_iter().chain(list_chunks()) {
            // A page that needs a failed chunk tries again, and reports the error.
            _ = chunk.load().await;
        }
        schedule_clean_up(runtime);
        offline::register_worker();
    };
    request_animation_frame(|| set_timeout(|| spawn_local(run), PRELOAD_DELAY));
}

/// Returns the chunks in the order in which a player is likely to need them.
fn list_chunks() -> impl Iterator<Item = &'static dyn Loadable> {
    let shared: [&dyn Loadable; 5] =
        [&PLAY_CHUNK, &LINK_ERROR_CHUNK, &SHELL_DIALOG_CHUNK, &DIALOG_CHUNK, &backup::CHUNK];
    shared
        .into_iter()
        .chain(list_feature_chunks().map(|chunk| chunk as &dyn Loadable))
        .chain([&MIGRATION_CHUNK as &dyn Loadable])
}

/// Does nothing until `PLAY_CHUNK` has loaded, after which `start_after_first_frame` calls it.
pub(super) fn schedule_clean_up(runtime: Runtime) {
    let Some(play) = PLAY_CHUNK.get() else { return };
    let clean_up = move |env: &mut Env| {
        (play.clean_up_storage)(&mut env.repository);
        Effects::new()
    };
    set_timeout(move || runtime.run_command(clean_up), Duration::ZERO);
}
