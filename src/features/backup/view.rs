//! The menu's section for saving, loading and erasing progress.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, HtmlInputElement};

use super::MergeRuleLoader;
use super::file::{ImportError, MAX_FILE_BYTES, ProgressFile};
use super::import::{erase_all, import_file};
use super::text::BACKUP_TEXT;
use crate::components::controls::{Alert, Button, ConfirmButton};
use crate::components::text::CONTROL_TEXT;
use crate::i18n::Message;
use crate::platform::files;
use crate::runtime::{use_runtime, use_text};

#[component]
pub fn DataManagementSection(load_merge_rules: MergeRuleLoader) -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&BACKUP_TEXT);
    let load_failed = use_text(&CONTROL_TEXT).load_failed;
    let error = RwSignal::new(None);
    let save = move || {
        let file = runtime.with_untracked(|session| ProgressFile::from_repository(&session.env.repository));
        files::download_text("nim-progress.txt", "text/plain", &file.serialize());
    };
    let import = async move |file: File| -> Result<(), Message> {
        let progress = read_file(&file).await.map_err(text.import_error)?;
        let rules = load_merge_rules().await.map_err(|_| load_failed)?;
        runtime.close_dialog();
        runtime.run_command(|env| import_file(&progress, &rules, env));
        Ok(())
    };
    let on_select = move |input: HtmlInputElement| {
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        error.set(None);
        spawn_local(async move {
            error.try_set(import(file).await.err());
            // Without this, selecting the same file again fires no event.
            input.set_value("");
        });
    };
    view! {
        <h3>{text.title}</h3>
        <p class="quiet">{text.note}</p>
        <div class="choices">
            <Button on_press=save>{text.save_file}</Button>
            <label class="button file">
                {text.load_file} <input type="file" on:change:target=move |event| on_select(event.target()) />
            </label>
        </div>
        <Alert message=move || error.get().map(|cause| format!("{cause} {}", text.nothing_changed)) />
        <ConfirmButton
            label=text.erase
            question=text.erase_question
            confirm_label=text.erase_confirm
            on_confirm=move || runtime.run_command(erase_all)
        />
    }
}

async fn read_file(file: &File) -> Result<ProgressFile, ImportError> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(ImportError::TooLarge);
    }
    ProgressFile::parse(&files::read_text(file).await.ok_or(ImportError::Unreadable)?)
}
