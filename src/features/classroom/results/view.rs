//! The field for pasting submissions, and the report of an import.

use itertools::Itertools;
use leptos::ev::SubmitEvent;
use leptos::html;
use leptos::prelude::*;
use nim_game::{ClassSet, SetId};

use super::import::ImportReport;
use super::page::{ResultsAction, ResultsPageState};
use super::records::has_unsaved_submissions;
use super::table_view::ScoreTableView;
use crate::components::controls::{Alert, Select};
use crate::components::reactive::{DynamicText, Keyed, WhileSome};
use crate::features::classroom::set_views::describe_set;
use crate::features::classroom::text::{RESULTS_TEXT, ResultsText, SET_TEXT};
use crate::i18n::format_page_title;
use crate::runtime::{PageView, use_phrases, use_runtime, use_text};
use crate::settings::Language;

const MAX_LISTED_ERRORS: usize = 50;

impl PageView for ResultsPageState {
    fn title(language: Language) -> String {
        format_page_title(RESULTS_TEXT.get(language).title)
    }

    fn render(page: Memo<Self>) -> impl IntoView {
        let runtime = use_runtime();
        let text = use_text(&RESULTS_TEXT);
        let phrases = use_phrases();
        let has_unsaved = runtime.select(|session| has_unsaved_submissions(&session.env.repository));
        let field = NodeRef::<html::Textarea>::new();
        let on_submit = move |event: SubmitEvent| {
            event.prevent_default();
            let Some(field) = field.get_untracked() else { return };
            runtime.dispatch::<Self>(ResultsAction::Paste(field.value()));
            // Text that was rejected or not stored stays in the field.
            let page = page.read_untracked();
            let is_accepted =
                |report: &ImportReport| report.errors.is_empty() && report.added_count + report.duplicate_count > 0;
            if !has_unsaved.get_untracked() && page.report.as_ref().is_some_and(is_accepted) {
                field.set_value("");
            }
        };
        let list_sets = move || {
            let page = page.read();
            let sets = page.sets.iter().chain(page.displayed_set()).unique_by(|set| set.id());
            sets.map(|set| (set.id(), describe_set(phrases, set))).collect_vec()
        };
        let render_select = move |options: Vec<(SetId, String)>| {
            let first_id = options.first()?.0;
            Some(view! {
                <Select
                    label=use_text(&SET_TEXT).title
                    options
                    value=move || page.read().displayed_set().map_or(first_id, ClassSet::id)
                    on_change=move |id| { runtime.dispatch::<Self>(ResultsAction::SelectSet(id)) }
                />
            })
        };
        view! {
            <div class="page results">
                <h2>{text.title}</h2>
                <form class="unprinted" on:submit=on_submit>
                    <div class="field">
                        <label for="hand-ins">{text.paste}</label>
                        <textarea id="hand-ins" rows="3" spellcheck="false" node_ref=field />
                    </div>
                    <div class="beside">
                        <p class="quiet">{text.paste_note}</p>
                        <button class="button primary">{text.add}</button>
                    </div>
                </form>
                <p role="status">
                    <strong>
                        <DynamicText text=move || {
                            page.read()
                                .report
                                .as_ref()
                                .filter(|_| !has_unsaved.get())
                                .map_or_default(|report| format_counts(report, text))
                        } />
                    </strong>
                </p>
                <Alert message=move || format_errors(page.read().report.as_ref()?, has_unsaved.get(), text) />
                <Keyed key=list_sets children=render_select />
                <WhileSome value=move || page.read().table.clone().filter(|table| !table.rows.is_empty()) let:table>
                    <Keyed key=move || table.read().set.id() let:_>
                        <ScoreTableView table />
                    </Keyed>
                </WhileSome>
                <p class="quiet">{text.not_an_exam}</p>
            </div>
        }
    }
}

fn format_counts(report: &ImportReport, text: &ResultsText) -> String {
    [
        (report.added_count, text.added),
        (report.duplicate_count, text.duplicates),
        (report.other_set_count, text.elsewhere),
    ]
    .iter()
    .filter(|(count, _)| *count > 0)
    .map(|(count, format)| format(*count))
    .join(" ")
}

fn format_errors(report: &ImportReport, has_unsaved: bool, text: &ResultsText) -> Option<String> {
    if report.is_too_long {
        return Some(text.too_long.to_owned());
    }
    if *report == ImportReport::default() {
        return Some(text.none_found.to_owned());
    }
    let not_saved = has_unsaved.then(|| text.not_saved.to_owned());
    let listed = report
        .errors
        .iter()
        .take(MAX_LISTED_ERRORS)
        .map(|error| format!("{}: {}", error.label, (text.rejection)(error.cause)));
    let remainder =
        (report.errors.len() > MAX_LISTED_ERRORS).then(|| format!("+ {}", report.errors.len() - MAX_LISTED_ERRORS));
    let lines = not_saved.into_iter().chain(listed).chain(remainder).join("\n");
    (!lines.is_empty()).then_some(lines)
}
