//! The strip of Grundy values with its move arrows, and Wythoff's map with squares crossed out.

use itertools::Itertools;
use leptos::prelude::*;
use nim_game::Square;

use super::diagrams::{Crossing, MAX_CROSSING_SIZE, ValueStrip, list_crossings};
use super::state::Answer;
use super::text::EXERCISE_TEXT;
use crate::runtime::use_text;

/// In the units of the SVG's `viewBox`.
const NODE_WIDTH: usize = 40;

#[component]
pub fn ValueStripView(strip: ValueStrip) -> impl IntoView {
    let text = use_text(&EXERCISE_TEXT);
    let size = strip.values.len();
    let get_center = |index: usize| index * NODE_WIDTH + NODE_WIDTH / 2;
    let targets = strip
        .successors
        .iter()
        .filter_map(|(parts, _)| parts.iter().exactly_one().ok())
        .map(|&size| size as usize)
        .collect_vec();
    let format_arrow = |&target: &usize| {
        format!(
            "M{} 38Q{} {} {} 36m-3-7 3 7 7-2",
            get_center(size),
            (get_center(size) + get_center(target)) / 2,
            24 - 10 * (size - target) as i32,
            get_center(target)
        )
    };
    let render_node = |(index, value): (usize, String)| {
        view! {
            <g class:reached=targets.contains(&index) transform=format!("translate({} 56)", get_center(index))>
                <circle r="16" />
                <text y="6">{value}</text>
                <text class="size" y="31">
                    {index.to_string()}
                </text>
            </g>
        }
    };
    let nodes =
        strip.values.iter().map(u64::to_string).chain(["?".to_owned()]).enumerate().map(render_node).collect_view();
    let render_successor = |(parts, value): &(Vec<u64>, u64)| view! { <span>{parts.iter().join("+")} " → " <strong>{value.to_string()}</strong></span> };
    view! {
        <div class="value-strip">
            <svg aria-hidden="true" viewBox=format!("0 0 {} 92", (size + 1) * NODE_WIDTH)>
                <path d=targets.iter().map(format_arrow).join("") />
                {nodes}
            </svg>
            <p class="labels">
                <span class="unseen">{text.reaches}</span>
                {strip.successors.iter().map(render_successor).collect_view()}
            </p>
        </div>
    }
}

/// `pair` is the safe pair that the learner is to find.
#[component]
pub fn CrossedMap(pair: Vec<u64>, is_found: bool, on_answer: Callback<Answer>) -> impl IntoView {
    let text = use_text(&EXERCISE_TEXT);
    let render_square = move |(square @ Square { row, column }, crossing)| {
        let (class, state) = match crossing {
            Crossing::Found => ("found", text.favourable),
            Crossing::CrossedOut => ("crossed", text.crossed_out),
            Crossing::Free => ("free", text.free),
        };
        view! {
            <button
                type="button"
                class=class
                disabled=crossing != Crossing::Free
                aria-label=format!("{row}-{column}: {state}")
                on:click=move |_| on_answer.run(Answer::Square(square))
            >
                {(crossing != Crossing::CrossedOut).then(|| format!("{row}-{column}"))}
            </button>
        }
    };
    let squares = list_crossings(pair.iter().min().copied().unwrap_or(0) + u64::from(is_found));
    view! {
        <div class="board-area crossing-area">
            <div class="crossing" style=("--side", (MAX_CROSSING_SIZE + 1).to_string())>
                {squares.into_iter().map(render_square).collect_view()}
            </div>
        </div>
    }
}
