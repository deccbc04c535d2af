//! The parameters of a game.

use strum::VariantArray;

use super::Switch;
use super::builder::UrlBuilder;
use super::key::Key;
use super::query::{Query, split_url};
use super::rules::{parse_last_move, parse_variant};
use crate::{
    BySide, GameState, InputError, MAX_HEAPS, MAX_NAME_LENGTH, MAX_OBJECTS, MAX_WINS, MatchId, Name, OpponentKind,
    Player, Series, Setup, Side, notation, numbers, truncate_for_display,
};

pub const PLAY_PATH: &str = "play";

/// Returns `Ok(None)` if `query` has none of `Key::GAME_KEYS`.
pub fn parse_game(query: &mut Query) -> Result<Option<GameState>, InputError> {
    query.request_any(&Key::GAME_KEYS).then(|| GameState::from_query(query)).transpose()
}

impl GameState {
    /// Parses a game, with defaults for absent parameters. For untrusted input, call [`GameState::validate_names`] too.
    ///
    /// # Errors
    ///
    /// Returns an error if a value is invalid, two parameters conflict, or a move is illegal.
    pub fn from_query(query: &mut Query) -> Result<Self, InputError> {
        let heaps = query.take_numbers(Key::HEAPS, 0..=MAX_OBJECTS as u64, MAX_HEAPS)?;
        let variant = parse_variant(query)?;
        let last = parse_last_move(query)?;
        let opponent = query.take_one_of(Key::VS, OpponentKind::VARIANTS)?.unwrap_or(OpponentKind::Easy);
        let first = match query.take_one_of(Key::FIRST, Player::VARIANTS)? {
            None => Side::One,
            Some(player) if opponent.player(player.side()) == player => player.side(),
            Some(player) => return Err(create_conflict(format!("first={player}"), opponent)),
        };
        let moves = query.take(Key::MOVES)?;
        if moves.as_ref().is_some_and(|moves| moves.is_empty() || moves.ends_with('-')) {
            return Err(InputError::TruncatedValue(Key::MOVES));
        }
        let allows_help = query.take_bool(Key::HELP)?.unwrap_or(true);
        let names = BySide { one: parse_name(query, Key::ONE, opponent)?, two: parse_name(query, Key::TWO, opponent)? };
        let series = parse_series(query, opponent)?;
        if moves.is_some() && heaps.is_none() {
            return Err(InputError::MovesWithoutHeaps);
        }
        let heaps = heaps.unwrap_or_else(|| variant.family().default_heaps().to_vec());
        let mut game = Self::new(Setup { variant, heaps, last, first, opponent, allows_help, names, series })?;
        notation::replay_moves(&mut game, &moves.unwrap_or_default())?;
        Ok(game)
    }

    /// # Errors
    ///
    /// Returns `NameTooLong` if a player's name is longer than `MAX_NAME_LENGTH`.
    pub fn validate_names(&self) -> Result<(), InputError> {
        for (key, side) in [(Key::ONE, Side::One), (Key::TWO, Side::Two)] {
            if self.setup().names[side].as_ref().is_some_and(|name| name.validate_length(MAX_NAME_LENGTH).is_err()) {
                return Err(InputError::NameTooLong { key, max_length: MAX_NAME_LENGTH });
            }
        }
        Ok(())
    }

    /// The inverse of [`GameState::to_url`]. Returns `None` if `url` holds no valid game.
    pub fn from_url(url: &str) -> Option<Self> {
        let (_, mut query) = split_url(url).ok()?;
        parse_game(&mut query).ok()?
    }

    pub fn to_url(&self) -> UrlBuilder {
        let Setup { variant, heaps, last, first, opponent, allows_help, names, series } = self.setup();
        let mut url = UrlBuilder::new(PLAY_PATH)
            .with(Key::HEAPS, numbers::serialize(heaps))
            .with_rules(variant, *last)
            .with_non_default(Key::FIRST, opponent.player(*first), opponent.player(Side::One))
            .with_non_default(Key::VS, *opponent, OpponentKind::Easy)
            .with_non_default(Key::HELP, Switch::from(*allows_help), Switch::On);
        if let Some(Series { id, score }) = series {
            url = url.with(Key::MATCH, id);
            if *score != BySide::default() {
                url = url.with(Key::SCORE, numbers::serialize(&[score.one, score.two]));
            }
        }
        url = url.with_name(Key::ONE, names.one.as_ref()).with_name(Key::TWO, names.two.as_ref());
        if self.move_count() > 0 {
            url = url.with(Key::MOVES, notation::serialize_moves(self.initial_board(), self.moves()));
        }
        url
    }
}

fn create_conflict(param: String, opponent: OpponentKind) -> InputError {
    InputError::ConflictingParams(param, format!("vs={opponent}"))
}

fn parse_name(query: &mut Query, key: Key, opponent: OpponentKind) -> Result<Option<Name>, InputError> {
    if opponent.computer().is_some() && query.contains(key) {
        return Err(create_conflict(key.to_string(), opponent));
    }
    Ok(query.take(key)?.and_then(|input| Name::normalize(&input)))
}

fn parse_series(query: &mut Query, opponent: OpponentKind) -> Result<Option<Series>, InputError> {
    if opponent != OpponentKind::Away
        && let Some(key) = [Key::MATCH, Key::SCORE].into_iter().find(|&key| query.contains(key))
    {
        return Err(create_conflict(key.to_string(), opponent));
    }
    let score = match query.take_numbers(Key::SCORE, 0..=MAX_WINS, 2)?.as_deref() {
        None => BySide::default(),
        Some(&[one, two]) => BySide { one, two },
        Some(_) => return Err(InputError::TruncatedValue(Key::SCORE)),
    };
    let Some(text) = query.take(Key::MATCH)? else { return Ok(None) };
    let id = MatchId::new(&text).ok_or_else(|| InputError::InvalidMatchId(truncate_for_display(&text)))?;
    Ok(Some(Series { id, score }))
}
