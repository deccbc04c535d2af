//! The controls that several of the class's pages share.

use leptos::prelude::*;
use nim_game::url::UrlBuilder;
use nim_game::{ClassSet, MAX_TITLE_LENGTH, Name, Variant, numbers};
use nim_solver::LastMove;

use super::saved::SavedSet;
use super::text::SET_TEXT;
use crate::components::controls::{Alert, Button, ConfirmButton, NameField};
use crate::components::reactive::DynamicText;
use crate::components::rules_form::{RulesFields, RulesForm};
use crate::components::share::{append_theme, create_share_dialog};
use crate::i18n::Phrases;
use crate::runtime::{Effects, Runtime, Session, create_memo, use_phrases, use_runtime, use_text};

/// Returns the title of `set`, or else its variant and first position.
pub fn describe_set(phrases: Phrases, set: &ClassSet) -> String {
    let first = set.positions.first().map_or_default(|heaps| numbers::serialize(heaps));
    set.title
        .as_ref()
        .map_or_else(|| format!("{}: {first}…", phrases.describe_variant(&set.variant)), ToString::to_string)
}

/// Shares `url` with the current theme.
pub fn open_share_dialog(runtime: Runtime, url: UrlBuilder) {
    let fragment = append_theme(url, runtime.with_untracked(Session::theme));
    runtime.open_dialog(create_share_dialog(fragment, String::new()));
}

pub fn save_set(runtime: Runtime, saved: &SavedSet) {
    runtime.run_command(|env| {
        saved.save(&mut env.repository);
        Effects::new()
    });
}

/// Clears the pupil's marks or answers, after a confirmation.
#[component]
pub fn ResetButton(#[prop(into)] on_confirm: Callback<()>) -> impl IntoView {
    let text = use_text(&SET_TEXT);
    view! { <ConfirmButton label=text.reset question=text.reset_question confirm_label=text.reset_confirm on_confirm /> }
}

#[component]
pub fn SaveButton(
    #[prop(into)] saved: Signal<SavedSet>,
    #[prop(into, default = true.into())] enabled: Signal<bool>,
) -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&SET_TEXT);
    let is_saved = runtime.select(move |session| saved.read().is_saved(&session.env.repository));
    view! {
        <Button
            enabled=move || enabled.get() && !is_saved.get()
            on_press=move || save_set(runtime, &saved.get_untracked())
        >
            <DynamicText text=move || if is_saved.get() { text.saved } else { text.save } />
        </Button>
    }
}

pub fn create_rules_form(set: &ClassSet) -> RulesForm {
    RulesForm::from_setup(&set.to_setup(&[]))
}

/// A set's title and rules. The children are further fields.
#[component]
pub fn SetFields(
    set: Memo<ClassSet>,
    #[prop(into)] on_title_change: Callback<Option<Name>>,
    #[prop(into)] on_rules_change: Callback<(Variant, LastMove)>,
    children: Children,
) -> impl IntoView {
    let phrases = use_phrases();
    let rules = create_memo(move || set.with(|set| (set.variant.clone(), set.last)));
    let form = RwSignal::new(create_rules_form(&set.read_untracked()));
    // A link may bring other rules. The form's own changes leave its text as typed.
    Effect::new(move || {
        if form.read_untracked().parse_rules() != Ok(rules.get()) {
            form.set(create_rules_form(&set.read_untracked()));
        }
    });
    let on_change = move |edited: RulesForm| {
        if let Ok(rules) = edited.parse_rules() {
            on_rules_change.run(rules);
        }
        form.set(edited);
    };
    view! {
        <NameField
            label=use_text(&SET_TEXT).title_field
            max_length=MAX_TITLE_LENGTH
            name=create_memo(move || set.read().title.clone())
            on_change=on_title_change
        />
        <RulesFields rules=create_memo(move || form.get()) on_change is_rules_only=true>
            {children()}
        </RulesFields>
        <Alert message=move || form.read().parse_rules().err().map(|error| phrases.describe_form_error(&error)) />
    }
}
