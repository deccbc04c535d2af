//! The table of pupils by question, with the most-missed question.

use itertools::Itertools;
use leptos::prelude::*;
use nim_game::numbers;

use super::page::{ResultsAction, ResultsPageState};
use super::table::{ScoreRow, ScoreTable};
use crate::components::art::IconPath;
use crate::components::controls::{Button, IconButton};
use crate::components::reactive::{DynamicText, Keyed};
use crate::components::text::CONTROL_TEXT;
use crate::features::classroom::text::RESULTS_TEXT;
use crate::i18n::GAME_TEXT;
use crate::platform::files;
use crate::runtime::{create_memo, use_runtime, use_text};

/// A large class is rendered over several frames, so that the page stays responsive.
const CELLS_PER_FRAME: usize = 600;

#[component]
pub fn ScoreTableView(table: Memo<ScoreTable>) -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&RESULTS_TEXT);
    let score_label = use_text(&GAME_TEXT).score;
    let set = table.read_untracked().set.clone();
    let question_count = set.positions.len();
    let most_missed = create_memo(move || table.read().find_most_missed());
    let miss_counts = create_memo(move || table.read().count_misses());
    let rows_per_frame = CELLS_PER_FRAME / question_count;
    let visible_row_count = RwSignal::new(rows_per_frame);
    Effect::new(move || {
        if visible_row_count.get() < table.read().rows.len() {
            request_animation_frame(move || _ = visible_row_count.try_update(|count| *count += rows_per_frame));
        }
    });
    let hrefs = set.create_games().iter().map(|game| runtime.create_href(game.to_url())).collect_vec();
    let render_heading = |(index, heaps): (usize, &Vec<u64>)| {
        view! {
            <th scope="col" class:most-missed=move || most_missed.get() == Some(index)>
                <a href=hrefs[index].clone() title=numbers::serialize(heaps)>
                    {(index + 1).to_string()}
                </a>
            </th>
        }
    };
    let headings = set.positions.iter().enumerate().map(render_heading).collect_view();
    let render_total = |index: usize| {
        view! {
            <td class:most-missed=move || most_missed.get() == Some(index)>
                <DynamicText text=move || miss_counts.read().get(index).map_or_default(ToString::to_string) />
            </td>
        }
    };
    let callout = move || {
        let index = most_missed.get()?;
        let heaps = numbers::serialize(set.positions.get(index)?);
        let message = (text.most_missed)(index + 1, &heaps, *miss_counts.read().get(index)?, table.read().rows.len());
        Some((message, hrefs.get(index)?.clone()))
    };
    let render_callout = move |(message, href): (String, String)| {
        view! {
            <div class="beside panel callout">
                <strong>{message}</strong>
                <a class="button primary" href=href>
                    {text.project}
                </a>
            </div>
        }
    };
    let export = move || {
        let csv = table.read_untracked().to_csv(text.csv_separator, text.pupil, score_label);
        files::download_text("nim-results.csv", "text/csv", &csv);
    };
    view! {
        <Keyed key=callout let:callout>
            {callout.map(render_callout)}
        </Keyed>
        <div
            class="marksheet"
            tabindex="0"
            role="region"
            aria-label=text.title
            style=("--questions", question_count.to_string())
        >
            <table>
                <thead>
                    <tr>
                        <th scope="col">{text.pupil}</th>
                        <th scope="col">{score_label}</th>
                        {headings}
                        <td />
                    </tr>
                </thead>
                <tbody>
                    <For
                        each=move || table.read().rows.iter().take(visible_row_count.get()).cloned().collect_vec()
                        key=ScoreRow::clone
                        let:row
                    >
                        <PupilRow row />
                    </For>
                </tbody>
                <tfoot>
                    <tr>
                        <th scope="row" colspan="2">
                            {text.missed_by}
                        </th>
                        {(0..question_count).map(render_total).collect_view()}
                        <td />
                    </tr>
                </tfoot>
            </table>
        </div>
        <div class="choices">
            <Button on_press=export>{text.export}</Button>
        </div>
    }
}

#[component]
fn PupilRow(row: ScoreRow) -> impl IntoView {
    let runtime = use_runtime();
    let name = row.name.as_ref().map_or(use_text(&RESULTS_TEXT).no_name.to_owned(), ToString::to_string);
    let remove_label = (use_text(&CONTROL_TEXT).remove)(&name);
    let render_mark = |&is_correct: &bool| view! { <td class=(!is_correct).then_some("wrong")>{if is_correct { "✓" } else { "✗" }}</td> };
    let code = row.code.clone();
    view! {
        <tr>
            <th scope="row">{name}</th>
            <td>{format!("{}/{}", row.score(), row.marks.len())}</td>
            {row.marks.iter().map(render_mark).collect_view()}
            <td>
                <IconButton
                    path=IconPath::DELETE
                    label=remove_label
                    on_press=move || {
                        runtime
                            .dispatch::<
                                ResultsPageState,
                            >(ResultsAction::DeleteSubmission {
                                code: code.clone(),
                            })
                    }
                />
            </td>
        </tr>
    }
}
