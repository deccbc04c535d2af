//! One game on screen: its moves, Undo, the computer's replies and its review. Free play and any page that hosts
//! a game share it.

use nim_game::{GameState, ObjectSet, Side, compute_crc32};
use nim_solver::Rng;

use super::dialogue::DialogueCounters;
use super::records::{GameId, SavedGame, is_game_current, is_game_persisted, load_game, save_game};
use crate::platform::sound::Sound;
use crate::runtime::{Effects, Env, Shortcut, SideEffect};
use crate::storage::{Fields, Repository};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    Move(ObjectSet),
    PlayComputerMove,
    Undo,
    Redo,
    /// Returns to the position after this many moves.
    Rewind(usize),
    ChooseFirst(Side),
    MarkAssisted,
    /// Opens the review on the move at this index, or closes it.
    Review(Option<usize>),
}

impl GameAction {
    pub fn from_shortcut(shortcut: Shortcut) -> Option<Self> {
        match shortcut {
            Shortcut::Undo => Some(Self::Undo),
            Shortcut::Redo => Some(Self::Redo),
            Shortcut::ToggleHint => None,
        }
    }
}

/// Called after a move ends the game, before the game is saved.
pub type OnFinish = fn(saved: &mut SavedGame, env: &mut Env) -> Effects;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyncResult {
    Unchanged,
    Changed,
    Removed,
}

/// What a tab stores in `history.state`, so that a reload or Back finds its game.
pub struct HistoryState {
    pub game_id: GameId,
    /// If true and the record is missing, the game was removed and must not be restored from the URL.
    pub has_record: bool,
    pub reviewed_move: Option<usize>,
}

impl HistoryState {
    pub fn parse(text: &str) -> Option<Self> {
        let fields = Fields::parse(text)?;
        Some(Self {
            game_id: GameId(fields.get("game")?),
            has_record: fields.get_bool("stored")?,
            reviewed_move: fields.get("review"),
        })
    }

    pub fn serialize(&self) -> String {
        let fields = Fields::default().with("game", &self.game_id).with_bool("stored", self.has_record);
        fields.with_optional("review", self.reviewed_move).to_string()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameController {
    pub saved: SavedGame,
    /// The index of the move that the review shows, or `None` while the review is closed.
    pub reviewed_move: Option<usize>,
    pub dialogue: DialogueCounters,
}

impl GameController {
    pub fn new(saved: SavedGame, rng: &mut Rng) -> Self {
        Self { saved, reviewed_move: None, dialogue: DialogueCounters::generate(rng) }
    }

    pub fn game(&self) -> &GameState {
        &self.saved.game
    }

    pub fn replace_game(&mut self, saved: SavedGame) {
        self.saved = saved;
        self.reviewed_move = None;
    }

    /// Reloads the game if another tab has changed its record.
    pub fn sync_game_from_storage(&mut self, repository: &Repository) -> SyncResult {
        if !self.saved.has_record() || is_game_current(repository, &self.saved) {
            return SyncResult::Unchanged;
        }
        let Some(stored) = load_game(repository, &self.saved.id) else { return SyncResult::Removed };
        if stored.game == self.saved.game {
            self.saved = stored;
            return SyncResult::Unchanged;
        }
        self.replace_game(stored);
        SyncResult::Changed
    }

    pub fn serialize_history_state(&self, repository: &Repository) -> String {
        // If the last write failed, the URL is newer than the record, so a reload must read the URL.
        let is_persisted = is_game_persisted(repository, &self.saved.id);
        let game_id = if is_persisted { self.saved.id.clone() } else { GameId("unsaved".to_owned()) };
        let has_record = is_persisted && self.saved.has_record();
        HistoryState { game_id, has_record, reviewed_move: self.reviewed_move }.serialize()
    }

    /// The seed of the computer's move. It depends only on the record, so two tabs choose the same move.
    pub fn pending_computer_turn(&self) -> Option<u64> {
        let SavedGame { id, game, salt, .. } = &self.saved;
        let compute_seed = || compute_crc32(format!("{id} {} {salt}", game.to_url().params()).as_bytes()).into();
        game.is_computer_turn().then(compute_seed)
    }

    pub fn choose_computer_move(&self) -> Option<ObjectSet> {
        self.game().choose_computer_move(&mut Rng::with_seed(self.pending_computer_turn()?))
    }

    pub fn reduce(&mut self, action: GameAction, env: &mut Env, on_finish: OnFinish) -> Effects {
        match action {
            GameAction::Move(taken) => return self.play_local_move(taken, env, on_finish),
            GameAction::PlayComputerMove => return self.play_computer_move(env, on_finish),
            GameAction::Undo => self.go_to(self.saved.find_undo_target(), env),
            GameAction::Redo => self.go_to(self.game().find_redo_target(), env),
            GameAction::Rewind(move_count) => self.go_to(self.saved.seat.is_none().then_some(move_count), env),
            GameAction::ChooseFirst(first) => self.choose_first(first, env),
            GameAction::MarkAssisted => self.mark_assisted(env),
            GameAction::Review(index) => self.show_review(index),
        }
        Effects::new()
    }

    fn play_local_move(&mut self, taken: ObjectSet, env: &mut Env, on_finish: OnFinish) -> Effects {
        if !self.saved.is_local_turn() || self.saved.is_choosing_first || self.saved.game.play(taken).is_err() {
            return Effects::new();
        }
        self.saved.has_moved = true;
        let mut effects = self.finish_move(Sound::PlayerMove, env, on_finish);
        effects.push(SideEffect::ClearNotice);
        effects
    }

    fn play_computer_move(&mut self, env: &mut Env, on_finish: OnFinish) -> Effects {
        if self.choose_computer_move().is_none_or(|taken| self.saved.game.play(taken).is_err()) {
            return Effects::new();
        }
        self.dialogue.move_count += 1;
        self.finish_move(Sound::ComputerMove, env, on_finish)
    }

    fn finish_move(&mut self, mut sound: Sound, env: &mut Env, on_finish: OnFinish) -> Effects {
        let mut effects = Effects::new();
        if let Some(winner) = self.game().winner() {
            self.dialogue.ending_count += 1;
            sound = if self.saved.is_local(winner) { Sound::Success } else { Sound::Failure };
            effects = on_finish(&mut self.saved, env);
        }
        save_game(env, &mut self.saved);
        effects.push(SideEffect::PlaySound(sound));
        effects
    }

    fn go_to(&mut self, move_count: Option<usize>, env: &mut Env) {
        let Some(move_count) = move_count else { return };
        self.saved.is_assisted |= move_count < self.game().move_count();
        self.saved.game.go_to(move_count);
        self.reviewed_move = None;
        save_game(env, &mut self.saved);
    }

    fn choose_first(&mut self, first: Side, env: &mut Env) {
        if std::mem::take(&mut self.saved.is_choosing_first) {
            self.saved.game = self.game().restarted(first);
            save_game(env, &mut self.saved);
        }
    }

    /// A game without a record stays without one until its first move.
    pub fn mark_assisted(&mut self, env: &mut Env) {
        if self.game().is_over() || self.saved.is_assisted {
            return;
        }
        self.saved.is_assisted = true;
        if self.saved.has_record() {
            save_game(env, &mut self.saved);
        }
    }

    pub fn show_review(&mut self, index: Option<usize>) {
        let game = self.game();
        if game.is_over() && game.setup().allows_help {
            self.reviewed_move = index.map(|index| index.min(game.move_count() - 1));
        }
    }
}
