//! Recent games and results.

use std::collections::BTreeMap;

use leptos::prelude::*;
use nim_game::{BySide, OpponentKind, Setup, Side, numbers};

use crate::components::art::{BoardThumbnail, IconPath};
use crate::components::controls::{Button, IconButton, TextTable};
use crate::components::reactive::{Keyed, When};
use crate::components::text::CONTROL_TEXT;
use crate::i18n::Phrases;
use crate::platform::clock::format_date;
use crate::play::free_play::resume_game;
use crate::play::records::{
    GameId, ResultTotals, SavedGame, Tally, count_results, list_recent_games, load_game, remove_game,
};
use crate::play::text::{HISTORY_TEXT, NEW_GAME_TEXT};
use crate::runtime::{SideEffect, use_phrases, use_runtime, use_text};

const INITIAL_GAME_COUNT: usize = 4;

#[component]
pub fn RecentGames() -> impl IntoView {
    let text = use_text(&HISTORY_TEXT);
    let ids = use_runtime().select(|session| list_recent_games(&session.env.repository));
    let visible_count = RwSignal::new(INITIAL_GAME_COUNT);
    view! {
        <h3>{text.recent}</h3>
        <div class="list">
            <For each=move || ids.get().into_iter().take(visible_count.get()) key=GameId::clone let:id>
                <RecentGame id />
            </For>
            <When condition=move || ids.read().is_empty()>
                <p class="quiet">{text.no_recent}</p>
            </When>
            <When condition=move || { visible_count.get() < ids.read().len() }>
                <Button on_press=move || *visible_count.write() *= 2>{text.older}</Button>
            </When>
        </div>
    }
}

#[component]
fn RecentGame(id: GameId) -> impl IntoView {
    let runtime = use_runtime();
    view! {
        <Keyed key=move || runtime.with(|session| load_game(&session.env.repository, &id)) let:saved>
            {saved.map(|saved| view! { <GameTile saved /> })}
        </Keyed>
    }
}

fn describe_opponent(phrases: Phrases, setup: &Setup) -> String {
    let get_label = |side| phrases.describe_player(setup, setup.opponent.player(side)).label;
    match phrases.local_side {
        _ if setup.names == BySide::default() => (phrases.text().opponent_name)(setup.opponent).to_owned(),
        Some(side) => get_label(side.other()),
        None => format!("{} – {}", get_label(Side::One), get_label(Side::Two)),
    }
}

#[component]
fn GameTile(saved: SavedGame) -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&HISTORY_TEXT);
    let phrases = use_phrases().with_local_side(saved.local_side());
    let game = &saved.game;
    let name =
        format!("{}: {}", phrases.describe_variant(&game.setup().variant), numbers::serialize(&game.setup().heaps));
    let detail =
        format!("{} · {}", describe_opponent(phrases, game.setup()), phrases.abbreviate_end_rule(game.position()));
    let status = match game.turn() {
        _ if saved.is_friend_waiting() => text.waits_for_you.to_owned(),
        Some(_) => (text.unfinished)(game.move_count()),
        None => phrases.describe_status(game),
    };
    let date_options = r#"{"dateStyle":"medium","timeStyle":"short"}"#;
    let date = format_date((saved.saved_at as f64).into(), phrases.language, date_options);
    let remove_label = (use_text(&CONTROL_TEXT).remove)(&name);
    let board = game.board().clone();
    let id = StoredValue::new(saved.id.clone());
    let resume = move || runtime.update(|session| resume_game(&id.get_value(), session));
    let remove = move || {
        runtime.run_command(|env| {
            remove_game(&mut env.repository, &id.get_value());
            vec![SideEffect::ClearNotice]
        });
    };
    view! {
        <div class="recent" class:waiting=saved.is_friend_waiting()>
            <Button class="tile pictured" on_press=resume>
                <BoardThumbnail board />
                <strong>{name}</strong>
                <span>{detail}</span>
                <span>
                    <b>{status}</b>
                </span>
                <span>{date}</span>
            </Button>
            <IconButton path=IconPath::DELETE label=remove_label on_press=remove />
        </div>
    }
}

#[component]
pub fn ResultsTable() -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&HISTORY_TEXT);
    let phrases = use_phrases();
    let to_row = move |(opponent, Tally { won, assisted, lost })| {
        vec![
            (phrases.text().opponent_name)(opponent).to_owned(),
            won.to_string(),
            format!("({assisted})"),
            lost.to_string(),
        ]
    };
    let render_table = move |tallies: BTreeMap<OpponentKind, Tally>| {
        let headings = [use_text(&NEW_GAME_TEXT).opponent, text.won, text.assisted, text.lost].map(str::to_owned);
        view! { <TextTable headings=headings.to_vec() rows=tallies.into_iter().map(to_row).collect() /> }
    };
    let render_score = move |(names, wins): (_, BySide<u64>)| {
        let setup = Setup { names, ..Setup::default() };
        let get_label = |side| phrases.describe_player(&setup, OpponentKind::Friend.player(side)).label;
        view! {
            <p>
                {get_label(Side::One)} " " <strong>{format!("{} – {}", wins.one, wins.two)}</strong> " "
                {get_label(Side::Two)}
            </p>
        }
    };
    view! {
        <Keyed key=move || runtime.with(|session| count_results(&session.env.repository)) let:totals>
            {(totals != ResultTotals::default()).then(|| view! { <h3>{text.results}</h3> })}
            {(!totals.by_opponent.is_empty()).then(|| render_table(totals.by_opponent))}
            {totals.by_names.into_iter().map(render_score).collect_view()}
        </Keyed>
    }
}
