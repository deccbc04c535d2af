//! Sentences about players, moves and the state of a game.

use nim_game::{Board, GameState, ObjectSet, Player, Setup, Side};

use super::text::{GAME_TEXT, GameText, Noun, PlayerText, Role};
use crate::settings::{Language, Scene, Theme};

/// The context that sentences about a game depend on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Phrases {
    pub language: Language,
    pub theme: Theme,
    /// The reader's side, in a match between devices.
    pub local_side: Option<Side>,
}

/// Joins the non-empty `sentences` with spaces.
pub fn join_sentences(sentences: &[&str]) -> String {
    sentences.iter().copied().filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Formats a list as in "1, 3 or 4".
pub(super) fn format_list(items: &[String], conjunction: &str) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.join(""),
    }
}

/// Returns the lengths of the runs in each heap, as in "1+3".
pub fn format_runs(board: &Board) -> Vec<String> {
    let format_heap = |heap| {
        let lengths: Vec<String> = board.remaining().runs(heap).map(|run| run.len().to_string()).collect();
        if lengths.is_empty() { "0".to_owned() } else { lengths.join("+") }
    };
    board.heaps().map(format_heap).collect()
}

impl Phrases {
    pub const fn new(language: Language, theme: Theme) -> Self {
        Self { language, theme, local_side: None }
    }

    pub fn with_local_side(self, local_side: Option<Side>) -> Self {
        Self { local_side, ..self }
    }

    pub fn text(self) -> &'static GameText {
        GAME_TEXT.get(self.language)
    }

    pub fn noun(self) -> Noun {
        (self.text().noun)(self.theme)
    }

    /// "2 cookies"
    pub fn format_count(self, count: usize) -> String {
        if count == 1 { self.noun().single.to_owned() } else { (self.text().count)(&self.noun(), count) }
    }

    /// "cookie 3"
    pub fn describe_object(self, index: usize) -> String {
        format!("{} {}", self.noun().one, index + 1)
    }

    pub fn describe_player(self, setup: &Setup, player: Player) -> PlayerText {
        let side = player.side();
        let role = match (player, &setup.names[side], self.local_side) {
            (Player::You, ..) => Role::You,
            (Player::Computer, ..) if self.theme.scene() == Scene::Salon => Role::M,
            (Player::Computer, ..) => Role::Monkey,
            (_, _, Some(local_side)) if local_side == side => Role::You,
            (_, Some(name), _) => Role::Named(&name.to_string()),
            (_, None, Some(_)) => Role::RemoteFriend,
            (_, None, None) => Role::LocalFriend(side),
        };
        (self.text().player)(role)
    }

    /// "2 cookies from heap B"
    pub fn describe_move(self, board: &Board, taken: &ObjectSet) -> String {
        let text = self.text();
        let describe_part = |heap| {
            let span = taken.extent(heap);
            let start = if board.rule_at(heap).gaps { (text.from_index)(span.start + 1) } else { String::new() };
            (text.from_heap)(&self.format_count(span.len()), heap) + &start
        };
        format_list(&taken.heaps().map(describe_part).collect::<Vec<_>>(), text.and)
    }

    /// "2 from B"
    pub fn abbreviate_move(self, taken: &ObjectSet) -> String {
        let parts = taken.heaps().map(|heap| (self.text().short_from_heap)(taken.count_in(heap), heap));
        format_list(&parts.collect::<Vec<_>>(), self.text().and)
    }

    /// Says who made the move at `index`, and what it took. Empty if there is no such move.
    pub fn describe_played_move(self, game: &GameState, index: usize) -> String {
        let Some(taken) = game.moves().get(index) else { return String::new() };
        let player = self.describe_player(game.setup(), game.player_at(index));
        (self.text().took)(&player, &self.describe_move(game.board(), taken))
    }

    /// Empty before the first move.
    pub fn describe_last_move(self, game: &GameState) -> String {
        self.describe_played_move(game, game.move_count().saturating_sub(1))
    }

    /// Says whose turn it is, or who has won.
    pub fn describe_status(self, game: &GameState) -> String {
        match game.winner() {
            Some(winner) => (self.text().has_won)(&self.describe_player(game.setup(), winner)),
            None => self.describe_player(game.setup(), game.player_at(game.move_count())).turn,
        }
    }

    /// The last move, the remaining heaps and the status, for a screen reader.
    pub fn format_announcement(self, game: &GameState) -> String {
        let heaps = format_runs(game.board()).join(", ") + ".";
        join_sentences(&[&self.describe_last_move(game), self.text().heaps_now, &heaps, &self.describe_status(game)])
    }
}
