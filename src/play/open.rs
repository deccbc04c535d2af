//! Which game a URL of the Play page and its history state open.

use nim_game::url::parse_game;
use nim_game::{GameState, OpponentKind};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::controller::HistoryState;
use super::free_play::{FreePlay, create_game};
use super::matches::open_match;
use super::records::{SavedGame, find_game_at, find_latest_game, has_games, load_game, save_game};
use crate::runtime::{Chunk, Env, Feature, OpenResult, Opened, SideEffect, Visit};
use crate::url::Request;

/// For a URL without player names. [`NAMED_GAME_CHUNK`] opens the others.
pub fn open_page(request: &mut Request, env: &mut Env) -> OpenResult {
    let linked = request.parse_params(parse_game)?;
    Ok(open_game(linked, parse_history_state(request), env))
}

/// Validating a name needs Unicode tables, which are too large for the first download.
pub static NAMED_GAME_CHUNK: Chunk<Feature> = Chunk::new("names", || Box::pin(load_named_game()));

#[wasm_split(names, fallible)]
fn load_named_game() -> Result<Feature, SplitLoaderError> {
    Ok(Feature { open: open_named_game, render_widget: None, merge_rules: &[] })
}

fn open_named_game(request: &mut Request, env: &mut Env) -> OpenResult {
    let linked = request.parse_params(GameState::from_query)?;
    linked.validate_names()?;
    Ok(open_game(Some(linked), parse_history_state(request), env))
}

fn parse_history_state(request: &Request) -> Option<HistoryState> {
    request.history_state.as_deref().and_then(HistoryState::parse)
}

fn open_game(linked: Option<GameState>, state: Option<HistoryState>, env: &mut Env) -> Opened {
    if let Some(state) = &state {
        if let Some(saved) = load_game(&env.repository, &state.game_id) {
            return show_game(saved, state.reviewed_move, env);
        }
        if state.has_record {
            let (page, effects) = FreePlay::replace_removed_game(env);
            return Opened::new(page).with_effects(effects);
        }
    }
    let Some(game) = linked else { return open_last_game(env) };
    let is_default = game == GameState::default();
    match state {
        // On reload or Back, show the default game or a finished game without saving it.
        Some(state) if game.setup().series.is_none() && (is_default || game.is_over()) => {
            show_game(SavedGame::new(game, &mut env.rng), state.reviewed_move, env)
        }
        _ if game.setup().opponent == OpponentKind::Away => open_match(game, env),
        _ => open_link(game, env),
    }
}

pub(super) fn show_game(saved: SavedGame, reviewed_move: Option<usize>, env: &mut Env) -> Opened {
    let mut page = FreePlay::new(saved, env);
    page.controller.show_review(reviewed_move);
    Opened::new(page)
}

/// A link without history state shows exactly the game that it describes.
fn open_link(game: GameState, env: &mut Env) -> Opened {
    if let Some(mut saved) = find_game_at(&env.repository, &game, env.settings().hint) {
        save_game(env, &mut saved);
        return show_game(saved, None, env);
    }
    // A first visit stores nothing before a move, and someone else's finished game is only displayed.
    if game.is_over() || (game == GameState::default() && !has_games(&env.repository)) {
        return show_game(SavedGame::new(game, &mut env.rng), None, env);
    }
    show_game(create_game(game, None, env), None, env).with_effects(vec![SideEffect::CleanUpStorage])
}

/// Opens the tab's previous game with its URL settings, or else the game last played on this device.
fn open_last_game(env: &mut Env) -> Opened {
    if let Some(Visit { location, url_settings }) = env.last_play_visit.take()
        && let Some(state) = location.state.as_deref().and_then(HistoryState::parse)
        && (!state.has_record || load_game(&env.repository, &state.game_id).is_some())
    {
        env.url_settings = url_settings.iter().chain(env.url_settings.iter()).collect();
        return open_game(GameState::from_url(&location.url), Some(HistoryState { reviewed_move: None, ..state }), env);
    }
    let saved = find_latest_game(&env.repository).unwrap_or_else(|| SavedGame::new(GameState::default(), &mut env.rng));
    show_game(saved, None, env)
}
