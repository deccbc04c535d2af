//! One question on a board, with its feedback. Lessons, puzzles and class sets share it.

mod diagram_views;
pub mod diagrams;
mod quiz;
pub mod saved_sets;
mod state;
pub mod text;
mod view;

pub use quiz::{AnswerMarks, QuizScene, count_correct};
pub use state::{Answer, Exercise, ExerciseUpdate, Feedback, Outcome, Task, is_correct_answer};
pub use view::ExerciseView;
