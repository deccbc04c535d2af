//! A match: the series of games that two devices play.

use std::fmt;

use nim_solver::Rng;

use crate::{BySide, GameState};

pub const MAX_WINS: u64 = 99_999;

/// The same in every URL of a match, rematches included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchId(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub id: MatchId,
    /// The wins of each side before the current game.
    pub score: BySide<u64>,
}

/// How a received game relates to the known game of the same match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryOrdering {
    EqualOrEarlier,
    LaterMoves,
    LaterGame,
    Diverged,
}

impl MatchId {
    /// Returns `None` unless `text` has 1 to 40 ASCII letters, digits, `-` and `_`, and ends in a letter or digit.
    pub fn new(text: &str) -> Option<Self> {
        let has_valid_bytes = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        let has_valid_end = text.bytes().last()?.is_ascii_alphanumeric();
        (has_valid_bytes && has_valid_end && text.len() <= 40).then(|| Self(text.to_owned()))
    }

    pub fn generate(rng: &mut Rng) -> Self {
        Self((0..10).map(|_| rng.digit(36)).collect())
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Series {
    pub fn previous_game_count(&self) -> u64 {
        self.score.one + self.score.two
    }
}

/// Returns the wins in the match of `game`, including `game` if it is over. Returns `None` outside a match.
pub fn compute_match_score(game: &GameState) -> Option<BySide<u64>> {
    let mut score = game.setup().series.as_ref()?.score;
    if let Some(winner) = game.winner() {
        score[winner.side()] = MAX_WINS.min(score[winner.side()] + 1);
    }
    Some(score)
}

pub fn compare_histories(received: &GameState, known: &GameState) -> HistoryOrdering {
    if known.extends(received) || is_later_game(known, received) {
        HistoryOrdering::EqualOrEarlier
    } else if received.extends(known) {
        HistoryOrdering::LaterMoves
    } else if is_later_game(received, known) {
        HistoryOrdering::LaterGame
    } else {
        HistoryOrdering::Diverged
    }
}

fn is_later_game(later: &GameState, earlier: &GameState) -> bool {
    let (Some(later_series), Some(earlier_series), Some(score)) =
        (&later.setup().series, &earlier.setup().series, compute_match_score(earlier))
    else {
        return false;
    };
    later_series.previous_game_count() > earlier_series.previous_game_count()
        && later_series.score.one >= score.one
        && later_series.score.two >= score.two
}
