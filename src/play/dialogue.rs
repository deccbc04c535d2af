//! The line of speech in the card beside the opponent.

use nim_game::{GameState, OpponentKind, Player, Side, Variant};
use nim_solver::Rng;

use super::records::{SavedGame, Seat};
use super::text::{DIALOGUE_TEXT, PLAY_TEXT};
use crate::i18n::{Message, Phrases, join_sentences};

/// Indices into the computer's remarks, which advance so that it does not repeat itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DialogueCounters {
    pub move_count: usize,
    pub ending_count: usize,
}

impl DialogueCounters {
    pub fn generate(rng: &mut Rng) -> Self {
        Self { move_count: rng.u64(..1000) as usize, ending_count: rng.u64(..1000) as usize }
    }
}

/// Returns the rules until the player has moved, and then what has just happened.
pub fn format_speech(phrases: Phrases, saved: &SavedGame, counters: DialogueCounters) -> String {
    let phrases = phrases.with_local_side(saved.local_side());
    let game = &saved.game;
    match saved.seat {
        Some(seat) => format_match_speech(phrases, saved, seat),
        None if game.setup().opponent.computer().is_some() => format_computer_speech(phrases, game, counters),
        None if game.move_count() == 0 => describe_opening_rules(phrases, game),
        None => join_sentences(&[&describe_friend_action(phrases, game), &describe_opening_rules(phrases, game)]),
    }
}

/// The message that accompanies the link of a match, as the friend will read it.
pub fn format_link_message(phrases: Phrases, saved: &SavedGame) -> String {
    let phrases = phrases.with_local_side(saved.local_side().map(Side::other));
    join_sentences(&[&describe_friend_action(phrases, &saved.game), &phrases.describe_status(&saved.game)])
}

/// Describes the last move, or the invitation if there is none.
fn describe_friend_action(phrases: Phrases, game: &GameState) -> String {
    let text = PLAY_TEXT.get(phrases.language);
    let friend = phrases.describe_player(game.setup(), game.last_mover());
    match game.moves().last() {
        Some(taken) => (text.took)(&friend, &phrases.abbreviate_move(taken)),
        None => (text.invited)(&friend),
    }
}

/// Empty once both players have moved.
fn describe_opening_rules(phrases: Phrases, game: &GameState) -> String {
    if game.move_count() >= 2 {
        return String::new();
    }
    let marking = if game.board().is_single_click() { "" } else { PLAY_TEXT.get(phrases.language).mark_then_take };
    join_sentences(&[&phrases.describe_move_rule(&game.setup().variant), marking])
}

fn format_computer_speech(phrases: Phrases, game: &GameState, counters: DialogueCounters) -> String {
    let remarks = (DIALOGUE_TEXT.get(phrases.language).remarks)(phrases.theme.scene());
    let select_line = |lines: &[Message], counter: usize| lines[counter % lines.len()];
    if let Some(winner) = game.winner() {
        let lines = if winner == Player::Computer { remarks.won } else { remarks.lost };
        return select_line(lines, counters.ending_count).to_owned();
    }
    let setup = game.setup();
    let has_opening =
        !remarks.opening.is_empty() && setup.variant == Variant::Nim && setup.opponent == OpponentKind::Perfect;
    match (game.moves(), game.is_computer_turn()) {
        ([], false) if has_opening => remarks.opening.to_owned(),
        ([], _) | ([_], false) => describe_opening_rules(phrases, game),
        ([.., taken], false) => {
            format!("{}. {}", phrases.abbreviate_move(taken), select_line(remarks.took, counters.move_count))
        }
        (_, true) => String::new(),
    }
}

fn format_match_speech(phrases: Phrases, saved: &SavedGame, seat: Seat) -> String {
    let text = PLAY_TEXT.get(phrases.language);
    let game = &saved.game;
    let rules = describe_opening_rules(phrases, game);
    if !game.is_over() && !saved.is_friend_waiting() {
        text.waiting.to_owned()
    } else if game.move_count() == 0 && seat.sent_count.is_none() {
        join_sentences(&[if saved.is_local_turn() { text.move_first } else { "" }, &rules])
    } else if game.last_mover().side() != seat.side {
        join_sentences(&[&describe_friend_action(phrases, game), &rules])
    } else {
        phrases.describe_last_move(game)
    }
}
