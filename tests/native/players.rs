//! Model players for the journey: each knows some chapters' ideas, and otherwise plays as a beginner.

#[path = "../../solver/tests/shares/mod.rs"]
#[expect(dead_code)]
mod shares;

use itertools::Itertools;
use nim::features::journey::levels::{Chapter, JourneyLevel};
use nim_game::{GameState, Side};
use nim_solver::{Game, LastMove, Move, Position, Rng};
use strum::VariantArray;

/// Whether a chapter's idea says that this position is one to leave. No idea asks the solver.
fn is_goal(idea: Chapter, position: &Position) -> bool {
    let sizes = position.heaps().iter().copied().filter(|&size| size > 0).sorted().collect_vec();
    let unpaired =
        sizes.iter().dedup_with_count().filter(|(count, _)| count % 2 == 1).map(|(_, &size)| size).collect_vec();
    let nim_sum = sizes.iter().fold(0, |sum, size| sum ^ size);
    match (idea, position.game()) {
        (Chapter::OneHeap, _) => sizes.is_empty() && position.last_move() == LastMove::Wins,
        (Chapter::TwoHeaps, Game::Nim) => sizes.len() == 2 && unpaired.is_empty(),
        (Chapter::OneTwoThree, Game::Nim) => sizes == [1, 2, 3],
        (Chapter::Pairs, Game::Nim) => !sizes.is_empty() && (unpaired.is_empty() || unpaired == [1, 2, 3]),
        (Chapter::Limits, Game::Limited(max)) => sizes.iter().all(|size| size % (max + 1) == 0),
        (Chapter::Bundles, Game::Nim) => !sizes.is_empty() && nim_sum == 0,
        (Chapter::OtherGames, Game::Rows | Game::Kayles) => unpaired.is_empty(),
        _ => false,
    }
}

fn is_target_position(ideas: &[Chapter], position: &Position) -> bool {
    let is_ending = position.last_move() == LastMove::Loses && position.heaps().iter().all(|&size| size <= 1);
    if is_ending && ideas.contains(&Chapter::Misere) {
        return position.heaps().iter().sum::<u64>() % 2 == 1;
    }
    ideas.iter().any(|&idea| is_goal(idea, position))
}

fn list_moves(ideas: &[Chapter], position: &Position) -> Vec<Move> {
    let known =
        position.moves().filter(|played| is_target_position(ideas, &position.after(played).unwrap())).collect_vec();
    let sees_the_end = position.heaps().iter().sum::<u64>() <= 4;
    if known.is_empty() || sees_the_end { shares::beginner(position) } else { known }
}

fn compute_game_probability(game: &GameState, offers_choice: bool, ideas: &[Chapter]) -> f64 {
    let (start, computer) = (game.position(), shares::computer(game.setup().opponent.computer().unwrap(), 24));
    let player = |position: &Position| list_moves(ideas, position);
    let (first, second) =
        (|| shares::share(start, [&player, &computer]), || 1.0 - shares::share(start, [&computer, &player]));
    let goes_second = if offers_choice { is_target_position(ideas, start) } else { game.setup().first == Side::Two };
    match goes_second {
        _ if offers_choice && !ideas.contains(&Chapter::WhoStarts) => (first() + second()) / 2.0,
        true => second(),
        false => first(),
    }
}

/// The probability of a win for a player who knows the earlier chapters' ideas, and this chapter's if `knows_idea`.
pub fn compute_win_probability(level: JourneyLevel, knows_idea: bool) -> f64 {
    let is_known = |&idea: &Chapter| idea < level.chapter() || (knows_idea && idea == level.chapter());
    let ideas = Chapter::VARIANTS.iter().copied().filter(is_known).collect_vec();
    let games = (0..12)
        .map(|seed| level.generate_game(&mut Rng::with_seed(seed)))
        .unique_by(|game| game.setup().heaps.iter().copied().sorted().collect_vec());
    let probabilities = games.map(|game| compute_game_probability(&game, level.offers_choice(), &ideas)).collect_vec();
    probabilities.iter().sum::<f64>() / probabilities.len() as f64
}
