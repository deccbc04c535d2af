//! Free play, the only feature in the first download. Another page can host its game through [`GameHost`].

pub mod challenge;
pub mod controller;
pub mod dialogs;
pub mod dialogue;
pub mod free_play;
pub mod game_form;
mod matches;
mod open;
pub mod presets;
pub mod records;
pub mod text;
pub mod view;

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use self::view::{GameHandle, GameHost};
use crate::components::lazy::Lazy;
use crate::runtime::{Chunk, Dialog, MergeRule, Runtime};
use crate::storage::Repository;

pub use matches::DivergedMatch;
pub use open::{NAMED_GAME_CHUNK, open_page};

/// What free play needs only after a game has ended, or in the background.
pub struct PlayExports {
    pub render_ending: fn(GameHandle) -> AnyView,
    pub render_review: fn(GameHandle) -> AnyView,
    pub render_diverged_match: fn(&DivergedMatch) -> AnyView,
    pub clean_up_storage: fn(&mut Repository),
    pub merge_rule: MergeRule,
}

pub struct DialogExports {
    pub render_new_game: fn() -> AnyView,
    pub render_share_game: fn(&'static GameHost) -> AnyView,
    pub render_send_move: fn() -> AnyView,
}

pub static PLAY_CHUNK: Chunk<PlayExports> = Chunk::new("play", || Box::pin(load_play()));
pub static DIALOG_CHUNK: Chunk<DialogExports> = Chunk::new("dialogs", || Box::pin(load_dialogs()));

#[wasm_split(play, fallible)]
fn load_play() -> Result<PlayExports, SplitLoaderError> {
    Ok(PlayExports {
        render_ending: view::render_ending,
        render_review: view::render_review,
        render_diverged_match: view::render_diverged_match,
        clean_up_storage: records::clean_up_storage,
        merge_rule: MergeRule::Records(records::merge_records),
    })
}

#[wasm_split(dialogs, fallible)]
fn load_dialogs() -> Result<DialogExports, SplitLoaderError> {
    Ok(DialogExports {
        render_new_game: dialogs::render_new_game,
        render_share_game: dialogs::render_share_game,
        render_send_move: dialogs::render_send_move,
    })
}

fn open_lazy_dialog(runtime: Runtime, render: impl Fn(&DialogExports) -> AnyView + Copy + Send + Sync + 'static) {
    runtime.open_dialog(Dialog::new(move || view! { <Lazy chunk=&DIALOG_CHUNK children=render /> }));
}

pub fn open_new_game_dialog(runtime: Runtime) {
    open_lazy_dialog(runtime, |exports| (exports.render_new_game)());
}

fn open_share_dialog(runtime: Runtime, host: &'static GameHost) {
    open_lazy_dialog(runtime, move |exports| (exports.render_share_game)(host));
}

fn open_send_move_dialog(runtime: Runtime) {
    open_lazy_dialog(runtime, |exports| (exports.render_send_move)());
}
