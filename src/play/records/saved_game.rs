//! A game with the state that this device keeps about it.

use std::fmt;

use nim_game::url::Switch;
use nim_game::{GameState, MatchId, OpponentKind, Player, Side, notation};
use nim_solver::Rng;

use crate::storage::Fields;

/// The prefix of the id of a match between devices.
pub(super) const MATCH_ID_PREFIX: &str = "match-";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub String);

/// This device's part in a match between devices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub side: Side,
    /// How many moves the friend has been sent, or `None` before the invitation.
    pub sent_count: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    pub game: GameState,
    pub seat: Option<Seat>,
    /// Set if the game belongs to another page, and so is not part of free play's history.
    pub host_key: Option<String>,
    /// Whether the player has yet to choose who starts.
    pub is_choosing_first: bool,
    /// Varies the computer's moves between games that share an id.
    pub salt: u64,
    /// Whether a hint was visible or Undo was used.
    pub is_assisted: bool,
    /// Whether a person at this device has moved.
    pub has_moved: bool,
    /// Whether a result has been recorded.
    pub is_counted: bool,
    /// In Unix milliseconds. For display only, since the clock may be wrong.
    pub saved_at: u64,
    /// The record as last read or written, or `None` if it never was.
    pub(super) record: Option<String>,
}

impl GameId {
    pub fn from_match(id: &MatchId) -> Self {
        Self(format!("{MATCH_ID_PREFIX}{id}"))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl SavedGame {
    /// Creates a game that has no record yet.
    pub fn new(game: GameState, rng: &mut Rng) -> Self {
        let id = match &game.setup().series {
            Some(series) => GameId::from_match(&series.id),
            None => GameId(rng.u64(..).to_string()),
        };
        Self {
            id,
            game,
            seat: None,
            host_key: None,
            is_choosing_first: false,
            salt: 0,
            is_assisted: false,
            has_moved: false,
            is_counted: false,
            saved_at: 0,
            record: None,
        }
    }

    pub fn has_record(&self) -> bool {
        self.record.is_some()
    }

    /// This device's side in a match between devices.
    pub fn local_side(&self) -> Option<Side> {
        self.seat.map(|seat| seat.side)
    }

    pub fn is_local(&self, player: Player) -> bool {
        player.is_local(self.local_side())
    }

    pub fn is_local_turn(&self) -> bool {
        self.game.turn().is_some_and(|player| self.is_local(player))
    }

    /// Whether the friend has yet to be sent the invitation or the last move.
    pub fn is_unsent(&self) -> bool {
        self.seat.is_some_and(|seat| !self.is_local_turn() && seat.sent_count != Some(self.game.move_count()))
    }

    /// Whether the friend is waiting for this device to move or to send.
    pub fn is_friend_waiting(&self) -> bool {
        self.seat.is_some() && (self.is_local_turn() || self.is_unsent())
    }

    /// Returns the move count after Undo: the last local turn that is not before a sent move.
    pub fn find_undo_target(&self) -> Option<usize> {
        let sent_count = self.seat.and_then(|seat| seat.sent_count).unwrap_or(0);
        (sent_count..self.game.move_count()).rfind(|&count| self.is_local(self.game.player_at(count)))
    }

    pub(super) fn parse(id: &GameId, record: String) -> Option<Self> {
        let fields = Fields::parse(&record)?;
        let summary = GameSummary::parse(&id.0, &fields)?;
        let mut game = GameState::from_url(summary.url)?;
        if let Some(recorded_moves) = fields.get_str("recorded") {
            let move_count = game.move_count();
            game.go_to(0);
            notation::replay_moves(&mut game, recorded_moves).ok()?;
            game.go_to(move_count);
        }
        let seat = match game.setup().opponent {
            OpponentKind::Away => {
                Some(Seat { side: fields.get::<Player>("side")?.side(), sent_count: fields.get("sent") })
            }
            _ => None,
        };
        Some(Self {
            id: id.clone(),
            game,
            seat,
            host_key: fields.get_str("table").map(str::to_owned),
            is_choosing_first: fields.get_bool("choosing").unwrap_or(false),
            salt: fields.get_count("salt").unwrap_or(0),
            is_assisted: summary.is_assisted,
            has_moved: summary.has_moved,
            is_counted: summary.is_counted,
            saved_at: fields.get_count("at")?,
            record: Some(record),
        })
    }

    pub(super) fn to_fields(&self) -> Fields {
        let game = &self.game;
        let has_undone_moves = game.recorded_moves().len() > game.move_count();
        let recorded = has_undone_moves.then(|| notation::serialize_moves(game.initial_board(), game.recorded_moves()));
        Fields::default()
            .with("at", self.saved_at)
            .with_bool("over", game.is_over())
            .with_bool("assisted", self.is_assisted)
            .with_bool("counted", self.is_counted)
            .with("link", game.to_url())
            .with_bool("moved", self.has_moved)
            .with_optional("recorded", recorded)
            .with_optional("side", self.local_side().map(|side| OpponentKind::Away.player(side)))
            .with_optional("sent", self.seat.and_then(|seat| seat.sent_count))
            .with_optional("table", self.host_key.clone())
            .with_optional("salt", self.host_key.is_some().then_some(self.salt))
            .with_optional("choosing", self.is_choosing_first.then_some(Switch::On))
            .with_optional("waiting", self.is_friend_waiting().then_some(Switch::On))
    }
}

/// The part of a game's record that can be read without replaying its moves.
#[derive(PartialEq)]
pub(super) struct GameSummary<'a> {
    pub id: &'a str,
    pub url: &'a str,
    /// Higher for a game played more recently. A hosted game has none.
    pub order: Option<u64>,
    pub is_over: bool,
    pub is_counted: bool,
    pub is_assisted: bool,
    pub is_friend_waiting: bool,
    pub has_moved: bool,
    pub has_undone_moves: bool,
}

impl<'a> GameSummary<'a> {
    pub fn parse(id: &'a str, fields: &'a Fields) -> Option<Self> {
        Some(Self {
            id,
            url: fields.get_str("link")?,
            order: fields.get_count("order"),
            is_over: fields.get_bool("over")?,
            is_counted: fields.get_bool("counted")?,
            is_assisted: fields.get_bool("assisted")?,
            is_friend_waiting: fields.get_bool("waiting").unwrap_or(false),
            has_moved: fields.get_bool("moved")?,
            has_undone_moves: fields.get_str("recorded").is_some(),
        })
    }

    pub fn game_id(&self) -> GameId {
        GameId(self.id.to_owned())
    }

    pub fn is_match(&self) -> bool {
        self.url.contains("&match=")
    }

    pub fn is_unstarted(&self) -> bool {
        !self.url.contains("&moves=") && !self.has_undone_moves && !self.is_match()
    }
}
