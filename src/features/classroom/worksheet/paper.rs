//! A set on paper. Each printed page is a block of its own, because browsers break grids and long tables inconsistently.

use itertools::Itertools;
use leptos::prelude::*;
use nim_game::{ClassSet, GameState, Name, Setup, Variant, numbers};
use nim_solver::{LastMove, Misere, Verdict};

use crate::components::controls::TextTable;
use crate::components::reactive::DynamicText;
use crate::features::classroom::text::WORKSHEET_TEXT;
use crate::i18n::{HINT_TEXT, Phrases, RULES_TEXT, format_runs};
use crate::runtime::{use_phrases, use_runtime, use_text};
use crate::settings::Theme;

const PUZZLES_PER_ROW: usize = 3;
/// In lines of strokes. A row of puzzles also needs `ROW_PADDING` for its border and its checkboxes.
const PAGE_HEIGHT: usize = 28;
const ROW_PADDING: usize = 2;
const MIN_ROW_HEIGHT: usize = 5;
const STROKES_PER_LINE: u64 = 16;
const ANSWERS_PER_PAGE: usize = 24;
const MAX_LISTED_MOVES: usize = 4;

/// Fills each page with as many whole rows of puzzles as fit.
fn paginate(games: Vec<GameState>) -> Vec<Vec<(usize, GameState)>> {
    let count_lines = |game: &GameState| {
        let Setup { heaps, variant, .. } = game.setup();
        let rules = if matches!(variant, Variant::Mixed(_)) { heaps.len() } else { 0 };
        rules + heaps.iter().map(|size| size.div_ceil(STROKES_PER_LINE).max(1) as usize).sum::<usize>()
    };
    let mut pages = Vec::<Vec<_>>::new();
    let mut used_height = PAGE_HEIGHT;
    for row in &(1..).zip(games).chunks(PUZZLES_PER_ROW) {
        let row = row.collect_vec();
        let height = ROW_PADDING + row.iter().map(|(_, game)| count_lines(game)).fold(MIN_ROW_HEIGHT, usize::max);
        used_height += height;
        match pages.last_mut().filter(|_| used_height <= PAGE_HEIGHT) {
            Some(page) => page.extend(row),
            None => {
                pages.push(row);
                used_height = height;
            }
        }
    }
    pages
}

#[component]
pub fn QuestionPages(set: ClassSet, title: Memo<Option<Name>>) -> impl IntoView {
    let text = use_text(&WORKSHEET_TEXT);
    let name_label = use_text(&RULES_TEXT).name;
    let phrases = Phrases::new(use_runtime().language(), Theme::Pencil);
    let title = move || title.read().as_ref().map_or(text.title.to_owned(), ToString::to_string);
    let render_page = |puzzles: Vec<(usize, GameState)>| {
        let ending = puzzles.first().map(|(_, game)| phrases.describe_end_rule(game.position()));
        view! {
            <div class="paper">
                <div class="paper-top">
                    <h2>
                        <DynamicText text=title />
                    </h2>
                    <p class="name">{name_label}</p>
                </div>
                <p>{phrases.describe_move_rule(&set.variant)} " " <strong>{ending}</strong> " " {text.task}</p>
                <div class="puzzles">
                    {puzzles.into_iter().map(|(number, game)| view! { <Puzzle number game phrases /> }).collect_view()}
                </div>
            </div>
        }
    };
    paginate(set.create_games()).into_iter().map(render_page).collect_view()
}

#[component]
fn Puzzle(number: usize, game: GameState, phrases: Phrases) -> impl IntoView {
    let text = use_text(&WORKSHEET_TEXT);
    let board = game.board();
    let render_heap = |heap| {
        let rule = game.setup().variant.get_heap_rule(heap).map(|rule| phrases.describe_heap_rule(rule));
        view! {
            <div class="strokes">
                {rule.map(|rule| view! { <small>{rule}</small> })}
                <p>{format!("{heap} {}", board.initial_size(heap))}</p>
                <div class="stroke-row">{(0..board.initial_size(heap)).map(|_| view! { <div /> }).collect_view()}</div>
            </div>
        }
    };
    view! {
        <div class="puzzle">
            <p class="puzzle-number">{number.to_string()}</p>
            <div class="stroke-heaps">{board.heaps().map(render_heap).collect_view()}</div>
            <div class="sides">
                <p>{text.first}</p>
                <p>{text.second}</p>
            </div>
        </div>
    }
}

#[component]
pub fn AnswerPages(set: ClassSet) -> impl IntoView {
    let text = use_text(&WORKSHEET_TEXT);
    let rules_text = use_text(&RULES_TEXT);
    let phrases = use_phrases();
    let headings =
        ["#", rules_text.heaps, use_text(&HINT_TEXT).nim_sum, (rules_text.last_move_name)(LastMove::Wins), text.leave];
    let create_row = |(number, game): (usize, GameState)| {
        let position = game.position();
        let reason = position.reason();
        let sum = reason.nim_sum().map_or("–".to_owned(), |sum| sum.to_string());
        let successors = position.winning_moves().flat_map(|win| game.board().after(&game.board().to_objects(&win)));
        vec![
            number.to_string(),
            numbers::serialize(position.heaps()),
            match reason.misere {
                Some(Misere::Ending) => format!("{sum} ({})", text.misere_ending),
                Some(Misere::Exception) => format!("{sum} ({})", text.misere_exception),
                _ => sum,
            },
            if reason.verdict == Verdict::Win { text.first } else { text.second }.to_owned(),
            // Taking from either end of a row leaves the same position.
            successors
                .map(|board| format_runs(&board).join("-"))
                .unique()
                .take(MAX_LISTED_MOVES)
                .join(&format!(" {} ", phrases.text().or)),
        ]
    };
    let rows = (1..).zip(set.create_games()).map(create_row).collect_vec();
    let render_page = |rows: &[Vec<String>]| {
        view! {
            <div class="paper answers">
                <h2>{text.answers}</h2>
                <TextTable headings=headings.map(str::to_owned).to_vec() rows=rows.to_vec() />
            </div>
        }
    };
    rows.chunks(ANSWERS_PER_PAGE).map(render_page).collect_view()
}
