//! A pupil's answers to a set. They carry no marks: the solver computes those on whichever device reads them.

mod codec;

use nim_game::{GameState, Name};
use nim_solver::Rng;

use crate::exercise::{Answer, is_correct_answer};

pub use codec::{SubmissionCodec, format_groups, parse_digit};

const PUPIL_BITS: u32 = 25;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    /// Random, which distinguishes two pupils with the same name and answers.
    pub pupil: u32,
    pub name: Option<Name>,
    pub answers: Vec<Answer>,
}

impl Submission {
    pub fn new(rng: &mut Rng) -> Self {
        Self { pupil: rng.u32(..1 << PUPIL_BITS), name: None, answers: Vec::new() }
    }

    /// Returns whether each answer is correct.
    pub fn compute_marks(&self, questions: &[GameState]) -> Vec<bool> {
        questions.iter().zip(&self.answers).map(|(game, answer)| is_correct_answer(game.board(), answer)).collect()
    }
}
