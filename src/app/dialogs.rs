//! The shell's dialogs, and the element that shows any dialog.

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::menu::{Help, Menu};
use crate::components::dialog::Modal;
use crate::components::lazy::Lazy;
use crate::components::reactive::When;
use crate::runtime::{Chunk, Dialog, Runtime, use_runtime};

pub(super) struct ShellDialogs {
    render_modal: fn() -> AnyView,
    render_menu: fn() -> AnyView,
    render_help: fn() -> AnyView,
}

pub(super) static SHELL_DIALOG_CHUNK: Chunk<ShellDialogs> = Chunk::new("dialogs", || Box::pin(load_shell_dialogs()));

#[wasm_split(dialogs, fallible)]
fn load_shell_dialogs() -> Result<ShellDialogs, SplitLoaderError> {
    Ok(ShellDialogs {
        render_modal: || Modal().into_any(),
        render_menu: || Menu().into_any(),
        render_help: || Help().into_any(),
    })
}

fn render_lazily(select: fn(&ShellDialogs) -> fn() -> AnyView) -> AnyView {
    view! { <Lazy chunk=&SHELL_DIALOG_CHUNK children=move |dialogs| select(dialogs)() /> }.into_any()
}

pub(super) fn open_menu(runtime: Runtime) {
    runtime.open_dialog(Dialog::new(|| render_lazily(|dialogs| dialogs.render_menu)));
}

pub(super) fn open_help(runtime: Runtime) {
    runtime.open_dialog(Dialog::new(|| render_lazily(|dialogs| dialogs.render_help)));
}

#[component]
pub(super) fn DialogOutlet() -> impl IntoView {
    let runtime = use_runtime();
    view! { <When condition=move || runtime.dialog().is_some()>{render_lazily(|dialogs| dialogs.render_modal)}</When> }
}
