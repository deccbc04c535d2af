//! A pupil's stored answers, in one record for each set.

use itertools::Itertools;
use nim_game::notation::{parse_move, serialize_moves};
use nim_game::{Board, ClassSet, Side};

use crate::exercise::Answer;
use crate::features::classroom::submission::Submission;
use crate::runtime::MergeRule;
use crate::storage::{Fields, Repository};

const ANSWERS_PREFIX: &str = "answers:";

/// An imported record replaces the local one only if it continues the same pupil's attempt.
pub const MERGE_RULE: MergeRule = MergeRule::Fields(ANSWERS_PREFIX, |local, imported| {
    let is_same_pupil = local.get_str("pupil") == imported.get_str("pupil");
    let is_further = split_answers(imported).count() > split_answers(local).count();
    if is_same_pupil && is_further { imported } else { local }.clone()
});

fn to_record_name(set: &ClassSet) -> String {
    format!("{ANSWERS_PREFIX}{}", set.id())
}

fn split_answers(fields: &Fields) -> impl Iterator<Item = &str> {
    fields.get_str("answers").into_iter().flat_map(|answers| answers.split('_'))
}

fn serialize_answer(board: &Board, answer: &Answer) -> String {
    match answer {
        Answer::Starts(Side::One) => "first".to_owned(),
        Answer::Starts(Side::Two) => "second".to_owned(),
        Answer::Move(taken) => serialize_moves(board, &[*taken]),
        _ => "none".to_owned(),
    }
}

fn parse_answer(board: &Board, text: &str) -> Option<Answer> {
    match text {
        "first" => Some(Answer::Starts(Side::One)),
        "second" => Some(Answer::Starts(Side::Two)),
        "none" => Some(Answer::NoWinningMove),
        _ => parse_move(board, text).ok().filter(|taken| board.validate_move(taken).is_ok()).map(Answer::Move),
    }
}

pub fn load_answers(repository: &Repository, set: &ClassSet) -> Option<Submission> {
    let fields = repository.get_fields(&to_record_name(set))?;
    let games = set.create_games();
    let answers = games.iter().zip(split_answers(&fields)).map(|(game, text)| parse_answer(game.board(), text));
    Some(Submission {
        pupil: fields.get("pupil")?,
        name: fields.get_name("name"),
        answers: answers.collect::<Option<_>>()?,
    })
}

pub(super) fn save_answers(repository: &mut Repository, set: &ClassSet, submission: &Submission) {
    let games = set.create_games();
    let answers =
        games.iter().zip(&submission.answers).map(|(game, answer)| serialize_answer(game.board(), answer)).join("_");
    let fields = Fields::default()
        .with("pupil", submission.pupil)
        .with_name("name", submission.name.as_ref())
        .with("answers", answers);
    repository.write_progress(&to_record_name(set), fields, &|old| old.get_count("pupil").is_some());
}
