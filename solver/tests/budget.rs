//! All the rules of a mixed position share one tabulation budget.

use nim_solver::{CustomGame, Cut, Game, Grundy, LastMove, Position, SetupError};

const MAX_CUSTOM_SIZE: u64 = 1 << 20;

fn create_mixed(rules: &[(&Game, u64)]) -> Result<Position, SetupError> {
    let (games, heaps): (Vec<Game>, Vec<u64>) = rules.iter().map(|&(game, size)| (game.clone(), size)).unzip();
    Position::new(Game::Mixed(games), LastMove::Wins, heaps)
}

/// Returns a take set and a heap size that cost exactly `step_count`, a multiple of 32.
/// The 32 takes end at the heap size, so no period can be proven before the table is complete.
fn create_take_set(step_count: usize) -> (Game, u64) {
    let size = step_count as u64 / 32 - 1;
    (Game::TakeSet((size - 31..=size).collect()), size)
}

#[test]
fn twelve_large_take_sets_return_table_too_large() {
    let games = (0..12).map(|index| Game::TakeSet(vec![16_000_000 + index])).collect();
    assert_eq!(Position::new(Game::Mixed(games), LastMove::Wins, [33_000_000; 12]), Err(SetupError::TableTooLarge));
}

#[test]
fn take_sets_share_the_step_limit_in_either_order() {
    let (first, first_size) = create_take_set(Grundy::MAX_STEPS - 3_200);
    for (step_count, expected) in [(3_200, None), (3_232, Some(SetupError::TableTooLarge))] {
        let (second, second_size) = create_take_set(step_count);
        assert_eq!(create_mixed(&[(&first, first_size), (&second, second_size)]).err(), expected);
        assert_eq!(create_mixed(&[(&second, second_size), (&first, first_size)]).err(), expected);
    }
}

#[test]
fn repeated_rule_is_charged_once() {
    let (game, size) = create_take_set(Grundy::MAX_STEPS);
    assert!(create_mixed(&[(&game, size), (&Game::Kayles, u64::MAX), (&game, size)]).is_ok());
}

#[test]
fn with_heaps_applies_the_shared_limit() {
    let (first, first_size) = create_take_set(Grundy::MAX_STEPS / 2);
    let (second, second_size) = create_take_set(Grundy::MAX_STEPS / 2 + 32);
    let position = create_mixed(&[(&first, 1), (&second, 1)]).unwrap();
    let position = position.with_heaps([first_size, 1]).unwrap();
    assert!(position.with_heaps([1, second_size]).is_ok());
    assert_eq!(position.with_heaps([first_size, second_size]), Err(SetupError::TableTooLarge));
}

#[test]
fn custom_table_entries_count_towards_the_step_limit() {
    let (take_set, size) = create_take_set(Grundy::MAX_STEPS - 3_200);
    let [first, second] = ["first", "second"].map(|name| Game::Custom(CustomGame::new(name, |_| [Cut::end(1)])));
    assert!(create_mixed(&[(&take_set, size), (&first, 1_599), (&second, 1_599)]).is_ok());
    assert_eq!(create_mixed(&[(&take_set, size), (&first, 1_599), (&second, 1_600)]), Err(SetupError::TableTooLarge));
}

#[test]
fn custom_games_share_the_option_limit() {
    // Only the largest heap has moves, with `cut_count` × about 2¹⁹ options.
    let create_game = |cut_count: u64| {
        let list_cuts = move |size| (1..=if size == MAX_CUSTOM_SIZE { cut_count } else { 0 }).map(Cut::anywhere);
        Game::Custom(CustomGame::new("splits", list_cuts))
    };
    // The second game alone is within 2³² steps, by less than the cost of the first.
    let (first, second) = (create_game(64), create_game(8_200));
    let result = create_mixed(&[(&first, MAX_CUSTOM_SIZE), (&second, MAX_CUSTOM_SIZE)]);
    assert_eq!(result, Err(SetupError::TableTooLarge));
}
