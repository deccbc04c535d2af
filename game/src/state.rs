//! A validated setup and its moves. The board, the turn and the winner are derived from them.

use nim_solver::{Position, Rng, SetupError, Verdict};

use crate::url::Key;
use crate::{
    Board, InputError, MAX_HEAPS, MAX_OBJECTS, MoveError, Name, ObjectSet, ParseNumberError, Player, Series, Setup,
    Side,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameState {
    setup: Setup,
    initial_board: Board,
    /// The moves played, followed by those that were undone.
    recorded_moves: Vec<ObjectSet>,
    move_count: usize,
    board: Board,
}

impl Default for GameState {
    fn default() -> Self {
        Self::new(Setup::default()).unwrap_or_else(|_| unreachable!("the default setup is valid"))
    }
}

impl GameState {
    /// # Errors
    ///
    /// Returns an error if `setup` exceeds the limits, does not fit its variant, or has no legal move.
    pub fn new(setup: Setup) -> Result<Self, InputError> {
        let invalid_heaps = |error| Err(InputError::InvalidNumber { key: Key::HEAPS, error });
        if setup.heaps.len() > MAX_HEAPS {
            return invalid_heaps(ParseNumberError::TooMany { max: MAX_HEAPS });
        }
        let max = MAX_OBJECTS as u64;
        if let Some(size) = setup.heaps.iter().find(|&&size| size > max) {
            return invalid_heaps(ParseNumberError::OutOfRange { value: size.to_string(), min: 0, max });
        }
        match Position::new(setup.variant.to_solver_game(), setup.last, setup.heaps.clone()) {
            Ok(position) if !position.is_over() => Ok(Self::from_board(setup, Board::new(position))),
            Err(SetupError::NormalPlayOnly) => Err(InputError::MixedMisere),
            Err(SetupError::HeapCount { expected }) => Err(InputError::WrongHeapCount { expected }),
            // `TableTooLarge` cannot occur within `MAX_OBJECTS`.
            Ok(_) | Err(_) => Err(InputError::NoLegalMove),
        }
    }

    fn from_board(setup: Setup, board: Board) -> Self {
        Self { setup, initial_board: board.clone(), recorded_moves: Vec::new(), move_count: 0, board }
    }

    /// Returns a game with the same setup and no moves, in which `first` starts.
    pub fn restarted(&self, first: Side) -> Self {
        Self::from_board(self.setup.clone().with_first(first), self.initial_board.clone())
    }

    /// Returns a game that starts at the current position, or `None` if it has gaps or no legal move.
    pub fn to_current_position(&self) -> Option<Self> {
        if self.board.has_gaps() {
            return None;
        }
        Self::new(Setup { heaps: self.board.sizes(), first: self.side_at(self.move_count), ..self.setup.clone() }).ok()
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn initial_board(&self) -> &Board {
        &self.initial_board
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn position(&self) -> &Position {
        self.board.position()
    }

    pub fn moves(&self) -> &[ObjectSet] {
        &self.recorded_moves[..self.move_count]
    }

    pub fn move_count(&self) -> usize {
        self.move_count
    }

    /// The moves played, followed by those that were undone.
    pub fn recorded_moves(&self) -> &[ObjectSet] {
        &self.recorded_moves
    }

    /// Returns the verdict for the player to move, before the first move and after each move.
    pub fn compute_verdicts(&self) -> Vec<Verdict> {
        let mut board = self.initial_board.clone();
        let mut verdicts = vec![board.position().verdict()];
        for taken in self.moves() {
            replay_move(&mut board, taken);
            verdicts.push(board.position().verdict());
        }
        verdicts
    }

    /// The side to move after `move_count` moves.
    pub fn side_at(&self, move_count: usize) -> Side {
        if move_count.is_multiple_of(2) { self.setup.first } else { self.setup.first.other() }
    }

    /// The player to move after `move_count` moves.
    pub fn player_at(&self, move_count: usize) -> Player {
        self.setup.opponent.player(self.side_at(move_count))
    }

    /// The player who made the last move. Before the first move, the player who does not start.
    pub fn last_mover(&self) -> Player {
        self.player_at(self.move_count + 1)
    }

    /// The winner under best play, given the `verdict` on the position after `move_count` moves.
    pub fn theoretical_winner_at(&self, move_count: usize, verdict: Verdict) -> Player {
        self.player_at(move_count + usize::from(verdict == Verdict::Loss))
    }

    pub fn is_over(&self) -> bool {
        self.position().is_over()
    }

    /// The player to move, or `None` if the game is over.
    pub fn turn(&self) -> Option<Player> {
        (!self.is_over()).then(|| self.player_at(self.move_count))
    }

    pub fn is_computer_turn(&self) -> bool {
        self.turn() == Some(Player::Computer)
    }

    pub fn winner(&self) -> Option<Player> {
        self.is_over().then(|| self.theoretical_winner_at(self.move_count, self.position().verdict()))
    }

    pub fn set_series(&mut self, series: Series) {
        self.setup.series = Some(series);
    }

    pub fn set_name(&mut self, side: Side, name: Option<Name>) {
        self.setup.names[side] = name;
    }

    /// Whether this game has the setup of `earlier`, names aside, and starts with its moves.
    pub fn extends(&self, earlier: &Self) -> bool {
        let renamed = Setup { names: self.setup.names.clone(), ..earlier.setup.clone() };
        self.setup == renamed && self.moves().starts_with(earlier.moves())
    }

    pub fn count_objects_taken(&self, side: Side) -> usize {
        let moves = self.moves().iter().enumerate();
        moves.filter(|&(index, _)| self.side_at(index) == side).map(|(_, taken)| taken.count()).sum()
    }

    /// Plays `taken` for the player to move, and discards any undone moves.
    ///
    /// # Errors
    ///
    /// Returns an error, and changes nothing, if the game is over or the move is illegal.
    pub fn play(&mut self, taken: ObjectSet) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        self.board.play(&taken)?;
        self.recorded_moves.truncate(self.move_count);
        self.recorded_moves.push(taken);
        self.move_count += 1;
        Ok(())
    }

    /// Returns `None` unless it is the computer's turn.
    pub fn choose_computer_move(&self, rng: &mut Rng) -> Option<ObjectSet> {
        if !self.is_computer_turn() {
            return None;
        }
        let played = self.setup.opponent.computer()?.choose(self.position(), rng)?;
        Some(self.board.to_objects(&played))
    }

    /// Returns the move count after Redo, which also replays the computer's recorded reply.
    pub fn find_redo_target(&self) -> Option<usize> {
        let recorded_count = self.recorded_moves.len();
        (self.move_count + 1..=recorded_count)
            .find(|&count| count == recorded_count || self.player_at(count) != Player::Computer)
    }

    /// Goes to the position after `move_count` recorded moves. Later moves stay recorded.
    pub fn go_to(&mut self, move_count: usize) {
        self.move_count = move_count.min(self.recorded_moves.len());
        self.board = self.initial_board.clone();
        for taken in &self.recorded_moves[..self.move_count] {
            replay_move(&mut self.board, taken);
        }
    }
}

fn replay_move(board: &mut Board, taken: &ObjectSet) {
    assert!(board.play(taken).is_ok(), "a recorded move was validated when it was played");
}
