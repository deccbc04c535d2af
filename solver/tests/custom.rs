//! The values and limits of games defined by their moves.

use nim_solver::{CustomGame, Cut, Game, Grundy, IllegalMove, LastMove, Move, Position, Rng, SetupError};

fn values(game: &CustomGame, max_size: usize) -> Vec<u32> {
    Grundy::of_custom(game, max_size as u64).unwrap().values(max_size + 1).unwrap()
}

fn grundys_game() -> CustomGame {
    CustomGame::new("grundy", |size| [Cut::leaving(0, 1..=size.saturating_sub(1) / 2)])
}

#[test]
fn grundys_game_matches_oeis_a002188_and_a036685() {
    let values = values(&grundys_game(), 5_000);
    assert_eq!(values[..21], [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0]);
    let lost: Vec<usize> = (0..values.len()).filter(|&size| values[size] == 0).collect();
    assert_eq!(lost[..13], [0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270, 273]);
    assert_eq!(lost.last(), Some(&1_222));
}

#[test]
fn laskers_nim_swaps_each_multiple_of_four_with_the_size_below() {
    let lasker = CustomGame::new("lasker", |size| (1..=size).map(Cut::end).chain([Cut::anywhere(0)]));
    let published = (1..=400).map(|size| [size - 1, size, size, size + 1][size as usize % 4]);
    assert!(values(&lasker, 400).into_iter().skip(1).eq(published));
}

#[test]
fn kayles_defined_by_its_moves_has_the_built_in_values() {
    let kayles = CustomGame::new("kayles", |_| [1, 2].map(Cut::anywhere));
    assert_eq!(Some(values(&kayles, 5_000)), Grundy::of_kayles().values(5_001));
}

#[test]
fn long_cuts_give_the_values_of_the_plain_recurrence() {
    const MAX_SIZE: usize = 3_500;
    let mut rng = Rng::with_seed(1);
    for max_take in [0, 1, 200, 600].repeat(3) {
        // Many takes from the end make the values large, and large values are found in other ways.
        let ends = (1..=max_take).map(|count| (count, 0, 0));
        let splits = (0..rng.u8(1..4)).map(|_| (rng.usize(..5), rng.usize(..3).pow(8), rng.usize(1_500..4_000)));
        let cuts: Vec<(usize, usize, usize)> = ends.chain(splits).collect();
        let defined: Vec<Cut> =
            cuts.iter().map(|&(count, from, to)| Cut::leaving(count as u64, from as u64..=to as u64)).collect();
        let values = values(&CustomGame::new("any", move |_| defined.clone()), MAX_SIZE);
        for size in (0..100).chain((100..=MAX_SIZE).step_by(13)) {
            let mut seen = vec![false; 1 << 16];
            for &(count, from, to) in cuts.iter().filter(|cut| cut.0 <= size) {
                let left = size - count;
                for after in (from..=to.min(left)).filter(|&after| after < size && left - after < size) {
                    seen[(values[after] ^ values[left - after]) as usize] = true;
                }
            }
            assert_eq!(seen.iter().position(|&is_seen| !is_seen), Some(values[size] as usize), "{cuts:?} {size}");
        }
    }
}

#[test]
fn misere_play_and_tables_beyond_the_limit_are_refused() {
    let game = Game::Custom(grundys_game());
    assert_eq!(Position::new(game.clone(), LastMove::Loses, [5]), Err(SetupError::NormalPlayOnly));
    assert_eq!(Position::new(game, LastMove::Wins, [u64::MAX]), Err(SetupError::TableTooLarge));
    let laborious = CustomGame::new("laborious", |size| (1..=size / 200_000 * 100_000).map(Cut::anywhere));
    assert_eq!(Grundy::of_custom(&laborious, 200_000), Err(SetupError::TableTooLarge));
    let table = Grundy::of_custom(&grundys_game(), 20).unwrap();
    assert_eq!((table.value(20), table.value(21), table.period()), (Some(0), None, None));
}

#[test]
fn illegal_move_returns_specific_error() {
    let position = Position::new(Game::Custom(grundys_game()), LastMove::Wins, [6]).unwrap();
    let errors = [(0, 0), (1, 0), (0, 3), (0, 7)].map(|(count, after)| position.check(&Move::split(0, count, after)));
    assert_eq!(
        errors,
        [IllegalMove::Empty, IllegalMove::Count, IllegalMove::Gap, IllegalMove::NotEnough { size: 6 }].map(Err)
    );
}

#[test]
fn games_that_share_a_name_are_not_confused() {
    let games = [1, 2].map(|count| Game::Custom(CustomGame::new("same", move |_| [Cut::end(count)])));
    assert_ne!(games[0], games[1]);
    let position = Position::new(Game::Mixed(games.to_vec()), LastMove::Wins, [1, 1]).unwrap();
    assert_eq!(position.reason().columns().unwrap().values, [1, 0]);
}
