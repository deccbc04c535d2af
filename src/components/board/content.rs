//! What a page gives the board to draw.

use nim_game::{Board, GameState, ObjectSet, Player, Side, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintMode {
    Hidden,
    Full,
    /// The sums of the columns below this one are hidden.
    FromColumn(u32),
    /// Shows only the bundles that the learner has selected, one for each set bit.
    ManualBundles(u64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardContent {
    /// The game's URL parameters.
    pub params: String,
    /// The player at this device, in a match between devices.
    pub local_player: Option<Player>,
    pub variant: Variant,
    pub board: Board,
    pub turn: Option<Player>,
    pub winner: Option<Player>,
    /// Whether the board accepts a move.
    pub is_active: bool,
    pub just_taken: ObjectSet,
    /// The move that the computer is about to make.
    pub computer_move: ObjectSet,
    /// The side that made the last move, if that player is at this device.
    pub last_local_mover: Option<Side>,
    /// The move under review.
    pub played: ObjectSet,
    pub suggested: ObjectSet,
    pub hint_mode: HintMode,
    /// Enough binary columns for the whole game, so that no move shifts them.
    pub column_count: u32,
}

impl HintMode {
    pub fn full_if(is_visible: bool) -> Self {
        if is_visible { Self::Full } else { Self::Hidden }
    }
}

impl BoardContent {
    /// `local_side` is this device's side in a match between devices.
    pub fn from_game(game: &GameState, local_side: Option<Side>, hint_mode: HintMode) -> Self {
        let last_mover = game.last_mover();
        Self {
            params: game.to_url().params().to_owned(),
            local_player: local_side.map(|side| game.setup().opponent.player(side)),
            variant: game.setup().variant.clone(),
            board: game.board().clone(),
            turn: game.turn(),
            winner: game.winner(),
            is_active: game.turn().is_some_and(|player| player.is_local(local_side)),
            just_taken: game.moves().last().copied().unwrap_or_default(),
            computer_move: ObjectSet::default(),
            last_local_mover: last_mover.is_local(local_side).then_some(last_mover.side()),
            played: ObjectSet::default(),
            suggested: ObjectSet::default(),
            hint_mode,
            column_count: game.initial_board().position().most_columns(),
        }
    }
}
