//! Converts the records of release 0.1.0 to those of the current release.
//!
//! The names and step ids here are literals because they describe stored data, whatever the features later become.

use itertools::Itertools;
use nim_game::{ClassSet, Drill, GameState, notation};
use nim_solver::Verdict;

use super::fields::Fields;
use super::repository::{Records, Repository};

/// For each lesson of 0.1.0, the steps that the `steps` field of its `lesson:` record counts.
const COUNTED_STEPS: [&str; 8] = [
    "three-coins four-coins seven-coins",
    "leave-none leave-one leave-two leave-three leave-four leave-five leave-six hop",
    "mirror make-equal",
    "pack-three pack-six pack-thirteen",
    "count-fours count-twos count-ones read-sum",
    "pair-all biggest-bundle all-paired in-your-head whole-game",
    "two-singles three-singles switch misere-game",
    "m-invites m-starts beat-m",
];

/// The number of consecutive correct answers for each trainer level in 0.1.0.
const STREAK_PER_LEVEL: u64 = 8;

/// Running it again changes nothing. Unreadable records are left as they are.
pub fn migrate_records(repository: &mut Repository) {
    migrate_games(repository);
    migrate_trainers(repository);
    migrate_lessons(repository);
    migrate_class_set(repository);
    repository.finish_migration();
}

/// Adds `order` and `moved`.
fn migrate_games(repository: &mut Repository) {
    for (id, fields) in repository.list("game:") {
        // A journey level's game has no `order`, and always has `moved`.
        if fields.get_bool("moved").is_some() {
            continue;
        }
        let (Some(url), Some(saved_at), Some(is_over), Some(is_counted)) =
            (fields.get_str("link"), fields.get_count("at"), fields.get_bool("over"), fields.get_bool("counted"))
        else {
            continue;
        };
        if GameState::from_url(url).is_some() {
            let added = Fields::default()
                .with_bool("moved", is_counted || (!is_over && url.contains("&moves=")))
                .with("order", fields.get_count("order").unwrap_or(saved_at));
            repository.write(&format!("game:{id}"), added, &|_| true);
        }
    }
}

/// Adds `climb`.
fn migrate_trainers(repository: &mut Repository) {
    for (id, fields) in repository.list("trainer:") {
        if let (Some(streak), None) = (fields.get_count("streak"), fields.get_str("climb")) {
            let added = Fields::default().with("climb", streak % STREAK_PER_LEVEL);
            repository.write(&format!("trainer:{id}"), added, &|_| true);
        }
    }
}

/// Replaces each `lesson:` record with a `step:` record for each step that it counts.
fn migrate_lessons(repository: &mut Repository) {
    for (number, steps) in (1..).zip(COUNTED_STEPS) {
        let name = format!("lesson:{number}");
        let Some(count) = repository.get_fields(&name).and_then(|fields| fields.get("steps")) else { continue };
        let done = Fields::default().with_bool("done", true);
        let replacements = steps.split(' ').take(count).map(|step| (format!("step:{step}"), done.clone()));
        replace_record(repository, &name, replacements.collect());
    }
}

/// Replaces the `set` record, which holds only marks, with answers that earn those marks.
fn migrate_class_set(repository: &mut Repository) {
    let Some(fields) = repository.get_fields("set") else { return };
    let (Some(set), Some(marks)) = (fields.get_str("link").and_then(ClassSet::from_url), fields.get_bits("marks"))
    else {
        return;
    };
    let games = set.create_games();
    let answers = games.iter().zip(marks).map(|(game, is_correct)| find_answer(game, set.drill, is_correct)).join("_");
    let replacement = Fields::default().with("pupil", 0).with("answers", answers);
    replace_record(repository, "set", vec![(format!("answers:{}", set.id()), replacement)]);
}

fn find_answer(game: &GameState, drill: Drill, is_correct: bool) -> String {
    let (board, position) = (game.board(), game.position());
    let claims_win = is_correct == (position.verdict() == Verdict::Win);
    match (drill, position.winning_move().or_else(|| position.moves().next())) {
        (Drill::Side, _) => if claims_win { "first" } else { "second" }.to_owned(),
        (Drill::Move, Some(played)) if claims_win => notation::serialize_moves(board, &[board.to_objects(&played)]),
        (Drill::Move, _) => "none".to_owned(),
    }
}

/// Adds those `replacements` that are missing, and removes `name` only if all of them reached the store.
fn replace_record(repository: &mut Repository, name: &str, replacements: Records) {
    let failed_write_count = repository.failed_write_count();
    for (new_name, fields) in replacements {
        if repository.get(&new_name).is_none() {
            repository.write(&new_name, fields, &|_| true);
        }
    }
    if repository.failed_write_count() == failed_write_count {
        repository.remove(name);
    }
}
