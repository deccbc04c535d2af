//! Opening the link of a match between devices.

use nim_game::url::UrlBuilder;
use nim_game::{BySide, GameState, HistoryOrdering, Name, Side, compare_histories};

use super::free_play::create_game;
use super::open::show_game;
use super::records::{GameId, SavedGame, Seat, load_game, save_game, save_result};
use super::text::PLAY_TEXT;
use crate::runtime::{Effects, Env, Opened, PageState, SideEffect};
use crate::storage::Repository;

/// The page for a link whose moves contradict those that this device knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DivergedMatch {
    pub local_game: GameState,
}

impl PageState for DivergedMatch {
    fn to_url(&self) -> Option<UrlBuilder> {
        None
    }
}

pub(super) fn open_match(mut linked: GameState, env: &mut Env) -> Opened {
    let move_count = linked.move_count();
    let known =
        linked.setup().series.as_ref().and_then(|series| load_game(&env.repository, &GameId::from_match(&series.id)));
    let Some(mut saved) = known else {
        // A link with a match id came from the friend. One without starts a match here.
        let sent_count = linked.setup().series.is_some().then_some(move_count);
        let seat = Seat { side: linked.side_at(move_count), sent_count };
        return show_game(create_game(linked, Some(seat), env), None, env);
    };
    let first_new_move = match compare_histories(&linked, &saved.game) {
        HistoryOrdering::Diverged => return Opened::new(DivergedMatch { local_game: saved.game }),
        HistoryOrdering::EqualOrEarlier => return show_game(saved, None, env),
        HistoryOrdering::LaterMoves => saved.game.move_count(),
        HistoryOrdering::LaterGame => {
            infer_previous_result(&mut saved, &linked, &mut env.repository);
            saved.is_assisted = false;
            saved.has_moved = false;
            saved.is_counted = false;
            0
        }
    };
    let side = saved.local_side().unwrap_or(Side::One);
    let mut effects = Effects::new();
    if (first_new_move..move_count).any(|index| linked.side_at(index) == side) {
        effects.push(SideEffect::ShowNotice(PLAY_TEXT.format(|text| text.moved_elsewhere.to_owned())));
    }
    merge_names(&mut linked, &saved.game.setup().names, side);
    saved.game = linked;
    saved.seat = Some(Seat { side, sent_count: Some(move_count) });
    // A match that this device knew counts even if it ended before the first local move.
    if let Some(winner) = saved.game.winner() {
        save_result(&mut env.repository, &mut saved, winner.side());
    }
    save_game(env, &mut saved);
    show_game(saved, None, env).with_effects(effects)
}

/// Each friend's own device decides their name.
fn merge_names(linked: &mut GameState, known: &BySide<Option<Name>>, local_side: Side) {
    if let Some(name) = &known[local_side] {
        linked.set_name(local_side, Some(name.clone()));
    }
    if linked.setup().names[local_side.other()].is_none() {
        linked.set_name(local_side.other(), known[local_side.other()].clone());
    }
}

/// A rematch may arrive without the last link of the previous game. Its score then gives that game's result.
fn infer_previous_result(previous: &mut SavedGame, rematch: &GameState, repository: &mut Repository) {
    let (Some(earlier), Some(later)) = (&previous.game.setup().series, &rematch.setup().series) else { return };
    if later.previous_game_count() == earlier.previous_game_count() + 1 {
        let winner = if later.score.one > earlier.score.one { Side::One } else { Side::Two };
        save_result(repository, previous, winner);
    }
}
