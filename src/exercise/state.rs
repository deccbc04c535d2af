//! The state of one question. The solver judges every answer.

use nim_game::{Board, Drill, GameState, ObjectSet, Player, Review, Side, Square, compute_crc32};
use nim_solver::{Rng, Verdict};

use crate::components::art::Mood;
use crate::components::board::{BoardContent, HintMode};
use crate::platform::sound::Sound;
use crate::runtime::{Effects, SideEffect};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// First or second?
    Side,
    /// Favourable or unfavourable for the player who has just moved?
    Label,
    /// Which bundles make up the one heap?
    Bundle,
    /// Is this binary column in balance?
    Column(u32),
    /// Find a winning move, or say that there is none.
    FindMove,
    /// Find a winning move in a position that has one.
    WinningMove,
    /// What is the Grundy value of the one heap?
    Value,
    /// Which is the nearest square that is not crossed out? The answer is the game's heaps.
    Uncrossed,
    /// Choose who starts, then beat the perfect player.
    ChooseAndWin,
    /// Beat the perfect player.
    Win,
    /// Play to the end, without feedback on better moves.
    PlayOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Starts(Side),
    IsFavourable(bool),
    IsOdd(bool),
    /// Adds or removes the bundle of a binary column.
    Toggle(u32),
    CheckBundles,
    Value(u64),
    Square(Square),
    NoWinningMove,
    Move(ObjectSet),
}

/// What an answer has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "an exercise holds one, and copies it freely")]
pub enum Feedback {
    /// The player to move wins with this move.
    WinsWith(ObjectSet),
    /// The player to move loses.
    NoWin,
    /// The learner's move leaves a lost position.
    GoodMove,
    /// The learner's move loses to `reply`, or by ending the game. `better` is a winning move, if there was one.
    BadMove {
        reply: Option<ObjectSet>,
        better: Option<ObjectSet>,
    },
    /// The selected bundles hold this many objects.
    Bundled(u64),
    /// The column has this many ones.
    Ones(u64),
    /// The heap has this Grundy value.
    Value(u64),
    NotNearest,
    Won,
    /// The game is over, and the learner has not beaten the computer.
    Ended,
    /// The learner's side was lost from the start.
    WrongSide,
    /// The learner could have won from the displayed position with this move.
    Mistake(ObjectSet),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub is_correct: bool,
    pub feedback: Feedback,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub task: Task,
    pub game: GameState,
    /// One bit for each selected bundle.
    pub selected_bundles: u64,
    pub outcome: Option<Outcome>,
    /// Whether the learner is trying again, which is not scored.
    pub is_retry: bool,
    /// Whether an incorrect answer to `Task::Side` starts a game on that side.
    pub plays_out_mistake: bool,
    /// Whether such a game is in progress.
    pub is_playing_out: bool,
    /// The answer that produced the first outcome.
    pub first_answer: Option<Answer>,
    /// Varies the computer's moves.
    pub salt: u64,
}

/// What an answer or a computer move caused.
#[derive(Default)]
pub struct ExerciseUpdate {
    /// Set only when the exercise gets its first outcome, which is the one that is scored.
    pub first_outcome: Option<Outcome>,
    pub effects: Effects,
}

/// Judges an answer about the verdict, a move or a value. Returns false for any other kind.
pub fn is_correct_answer(board: &Board, answer: &Answer) -> bool {
    let is_lost = |board: &Board| board.position().verdict() == Verdict::Loss;
    match answer {
        Answer::Starts(side) => (*side == Side::Two) == is_lost(board),
        Answer::IsFavourable(claim) => *claim == is_lost(board),
        Answer::NoWinningMove => is_lost(board),
        Answer::Move(taken) => board.after(taken).is_ok_and(|next| is_lost(&next)),
        Answer::Value(value) => board.position().reason().nim_sum() == Some(*value),
        Answer::Square(Square { row, column }) => {
            [[*row, *column], [*column, *row]].iter().any(|heaps| heaps[..] == board.sizes())
        }
        Answer::IsOdd(_) | Answer::Toggle(_) | Answer::CheckBundles => false,
    }
}

impl From<Drill> for Task {
    fn from(drill: Drill) -> Self {
        match drill {
            Drill::Side => Self::Side,
            Drill::Move => Self::FindMove,
        }
    }
}

impl Task {
    pub fn is_on_board(self) -> bool {
        matches!(self, Self::FindMove | Self::WinningMove | Self::Win | Self::PlayOut)
    }
}

impl Feedback {
    /// The move to highlight on the board.
    pub fn suggestion(self) -> Option<ObjectSet> {
        match self {
            Self::WinsWith(taken) | Self::Mistake(taken) => Some(taken),
            Self::BadMove { better, .. } => better,
            _ => None,
        }
    }
}

impl Exercise {
    pub fn new(task: Task, game: GameState) -> Self {
        Self {
            task,
            game,
            selected_bundles: 0,
            outcome: None,
            is_retry: false,
            first_answer: None,
            plays_out_mistake: false,
            is_playing_out: false,
            salt: 0,
        }
    }

    /// Over a question the opponent acts as a teacher, and is pleased by a correct answer.
    pub fn mood(&self) -> Mood {
        match self.outcome {
            _ if matches!(self.task, Task::Win | Task::PlayOut) => Mood::from_game(&self.game),
            None => Mood::Watching,
            Some(outcome) if outcome.is_correct => Mood::Won,
            Some(_) => Mood::Thinking,
        }
    }

    /// The seed of the computer's move, if it is the computer's turn.
    pub fn pending_computer_turn(&self) -> Option<u64> {
        let compute_seed = || self.salt ^ u64::from(compute_crc32(self.game.to_url().params().as_bytes()));
        (self.is_live() && self.game.is_computer_turn()).then(compute_seed)
    }

    fn choose_computer_move(&self) -> Option<ObjectSet> {
        self.game.choose_computer_move(&mut Rng::with_seed(self.pending_computer_turn()?))
    }

    pub fn play_computer_move(&mut self) -> ExerciseUpdate {
        let Some(taken) = self.choose_computer_move() else { return ExerciseUpdate::default() };
        self.update(Sound::ComputerMove, |exercise| exercise.play(taken))
    }

    /// An answer that does not fit the task, or comes after the outcome, does nothing.
    pub fn submit_answer(&mut self, answer: Answer) -> ExerciseUpdate {
        self.update(Sound::PlayerMove, |exercise| exercise.apply_answer(answer))
    }

    fn update(&mut self, move_sound: Sound, change: impl FnOnce(&mut Self)) -> ExerciseUpdate {
        let was_answered = self.was_answered();
        let previous_outcome = self.outcome;
        let previous_move_count = self.game.move_count();
        change(self);
        let sound = match self.outcome {
            Some(outcome) if self.outcome != previous_outcome => {
                Some(if outcome.is_correct { Sound::Success } else { Sound::Failure })
            }
            _ => (self.game.move_count() > previous_move_count).then_some(move_sound),
        };
        let first_outcome = if was_answered { None } else { self.outcome };
        ExerciseUpdate { first_outcome, effects: sound.map(SideEffect::PlaySound).into_iter().collect() }
    }

    /// Replaces the question with a game in which `first` starts.
    fn start_game(&mut self, first: Side, is_playing_out: bool) {
        *self = Self { is_playing_out, salt: self.salt, ..Self::new(Task::Win, self.game.restarted(first)) };
    }

    /// Whether the exercise is waiting for moves on the board.
    pub fn is_live(&self) -> bool {
        self.outcome.is_none() && self.task.is_on_board()
    }

    pub fn was_answered(&self) -> bool {
        self.outcome.is_some() || self.is_retry
    }

    /// Whether the board highlights a missed move and lets the learner play it.
    fn allows_retry(&self) -> bool {
        self.task.is_on_board()
            && self.outcome.is_some_and(|outcome| !outcome.is_correct && outcome.feedback.suggestion().is_some())
    }

    pub fn create_board_content(&self, shows_hint: bool) -> BoardContent {
        let hint_mode = match self.task {
            _ if !shows_hint => HintMode::Hidden,
            Task::Bundle => HintMode::ManualBundles(self.selected_bundles),
            Task::Column(column) => HintMode::FromColumn(column + u32::from(self.outcome.is_none())),
            _ => HintMode::Full,
        };
        let content = BoardContent::from_game(&self.game, None, hint_mode);
        let suggested = self.outcome.and_then(|outcome| outcome.feedback.suggestion()).unwrap_or_default();
        let is_active = content.is_active && (self.is_live() || self.allows_retry());
        BoardContent { is_active, suggested, computer_move: self.choose_computer_move().unwrap_or_default(), ..content }
    }

    fn apply_answer(&mut self, answer: Answer) {
        if self.allows_retry() && matches!(answer, Answer::Move(_)) {
            self.outcome = None;
            self.is_retry = true;
        }
        if self.outcome.is_some() {
            return;
        }
        let board = self.game.board();
        let is_correct = is_correct_answer(board, &answer);
        let verdict_feedback = board.find_winning_move().map_or(Feedback::NoWin, Feedback::WinsWith);
        match (self.task, answer) {
            (Task::Side, Answer::Starts(side)) if !is_correct && self.plays_out_mistake => self.start_game(side, true),
            (Task::Value, Answer::Value(_)) => {
                self.set_outcome(is_correct, Feedback::Value(board.position().reason().nim_sum().unwrap_or(0)))
            }
            (Task::Uncrossed, Answer::Square(_)) => {
                self.set_outcome(is_correct, if is_correct { Feedback::NoWin } else { Feedback::NotNearest })
            }
            (Task::Side, Answer::Starts(_))
            | (Task::Label, Answer::IsFavourable(_))
            | (Task::FindMove, Answer::NoWinningMove) => self.set_outcome(is_correct, verdict_feedback),
            (Task::Column(column), Answer::IsOdd(claim)) => {
                if let Some(columns) = board.position().reason().columns() {
                    self.set_outcome(claim == (columns.excess(column) > 0), Feedback::Ones(columns.ones(column)));
                }
            }
            (Task::Bundle, Answer::Toggle(column)) => self.selected_bundles ^= 1 << column,
            (Task::Bundle, Answer::CheckBundles) => {
                self.set_outcome(
                    self.selected_bundles == board.remaining().count() as u64,
                    Feedback::Bundled(self.selected_bundles),
                );
            }
            (Task::ChooseAndWin, Answer::Starts(side)) => self.start_game(side, false),
            (task, Answer::Move(taken)) if task.is_on_board() && !self.game.is_computer_turn() => self.play(taken),
            _ => {}
        }
        self.first_answer = self.first_answer.or(self.outcome.map(|_| answer));
    }

    /// Plays `taken` for the player to move.
    fn play(&mut self, taken: ObjectSet) {
        if self.game.play(taken).is_err() {
            return;
        }
        let board = self.game.board();
        match (self.task, self.game.winner()) {
            (Task::FindMove | Task::WinningMove, _) if board.position().verdict() == Verdict::Loss => {
                self.set_outcome(true, Feedback::GoodMove)
            }
            (Task::FindMove | Task::WinningMove, _) => {
                let reply = board.find_winning_move();
                self.game.go_to(self.game.move_count() - 1);
                self.set_outcome(false, Feedback::BadMove { reply, better: self.game.board().find_winning_move() });
            }
            (_, Some(Player::You)) => self.set_outcome(true, Feedback::Won),
            (Task::PlayOut, Some(winner)) => self.set_outcome(winner != Player::Computer, Feedback::Ended),
            (_, Some(_)) => {
                let mistake_index = Review::from_game(&self.game).find_deciding_move();
                self.game.go_to(mistake_index.unwrap_or(0));
                let better = if mistake_index.is_some() { self.game.board().find_winning_move() } else { None };
                self.set_outcome(false, better.map_or(Feedback::WrongSide, Feedback::Mistake));
            }
            (_, None) => {}
        }
    }

    fn set_outcome(&mut self, is_correct: bool, feedback: Feedback) {
        self.outcome = Some(Outcome { is_correct, feedback });
    }
}
