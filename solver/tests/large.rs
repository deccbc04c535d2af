//! Seeded properties on positions that no search could reach.

use nim_solver::{Game, Grundy, LastMove, Move, Opponent, Position, Rng, Verdict};

fn any_size(rng: &mut Rng) -> u64 {
    match rng.u8(..4) {
        0 => rng.u64(..30),
        1 => u64::MAX - rng.u64(..30),
        _ => rng.u64(..) >> rng.u32(..64),
    }
}

fn any_game(rng: &mut Rng) -> Game {
    match rng.u8(..7) {
        0 => Game::Nim,
        1 => Game::Limited(any_size(rng).max(1)),
        2 => Game::TakeSet((0..rng.u8(1..5)).map(|_| rng.u64(1..20)).collect()),
        3 => Game::Rows,
        4 => Game::Kayles,
        5 => Game::Moore(rng.u32(1..14)),
        _ => Game::Wythoff,
    }
}

fn any_position(rng: &mut Rng) -> Position {
    if rng.u8(..8) == 0 {
        let games =
            std::iter::repeat_with(|| any_game(rng)).filter(|game| !matches!(game, Game::Moore(_) | Game::Wythoff));
        let game = Game::Mixed(games.take(6).collect());
        return Position::new(game, LastMove::Wins, [(); 6].map(|()| any_size(rng))).unwrap();
    }
    let game = any_game(rng);
    let count = if game == Game::Wythoff { 2 } else { rng.u8(1..13) };
    let heaps: Vec<u64> = (0..count).map(|_| any_size(rng)).collect();
    Position::new(game, if rng.bool() { LastMove::Wins } else { LastMove::Loses }, heaps).unwrap()
}

#[test]
fn a_win_leaves_a_loss_and_every_move_from_a_loss_leaves_a_win() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..5_000 {
        let position = any_position(&mut rng);
        let can_win = position.verdict() == Verdict::Win && !position.is_over();
        assert_eq!(position.winning_move().is_some(), can_win, "{position:?}");
        for win in position.winning_moves().take(4) {
            let lost = position.after(&win).unwrap();
            assert_eq!(lost.verdict(), Verdict::Loss, "{position:?} {win:?}");
            for reply in lost.moves().take(3).chain(lost.random_move(&mut rng)) {
                assert_eq!(lost.after(&reply).unwrap().verdict(), Verdict::Win, "{lost:?} {reply:?}");
            }
        }
    }
}

#[test]
fn every_opponent_moves_legally_in_won_and_lost_positions() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..150 {
        let mut position = any_position(&mut rng);
        for opponent in [Opponent::Perfect, Opponent::Perfect, Opponent::Medium, Opponent::Easy, Opponent::Random] {
            match opponent.choose(&position, &mut rng) {
                Some(played) => position.play(&played).unwrap(),
                None => assert!(position.is_over()),
            }
        }
    }
}

#[test]
fn long_kayles_runs_list_the_same_wins_as_trying_every_move() {
    for size in (60..200).chain([1000]) {
        for other in [0, 3, 15, 27] {
            let position = Position::new(Game::Kayles, LastMove::Loses, [size, other]).unwrap();
            let mut wins: Vec<Move> = position.winning_moves().collect();
            wins.sort();
            let tried = position.moves().filter(|played| position.after(played).unwrap().verdict() == Verdict::Loss);
            assert!(tried.eq(wins), "{size} {other}");
        }
    }
}

#[test]
fn wythoff_agrees_with_the_integer_square_root_up_to_the_largest_pair() {
    let fibonacci = std::iter::successors(Some((1u128, 2u128)), |&(a, b)| Some((b, a + b))).map(|pair| pair.0);
    let mut rng = Rng::with_seed(3);
    let last_pair = 7_046_029_254_386_353_130;
    let differences = fibonacci.take(90).chain((0..5_000).map(|_| rng.u128(2..last_pair))).chain([last_pair]);
    for n in differences {
        let smaller = u64::try_from((n + (5 * n * n).isqrt()) / 2).unwrap();
        let verdict =
            |a: u64| Position::new(Game::Wythoff, LastMove::Wins, [a, a.saturating_add(n as u64)]).unwrap().verdict();
        assert_eq!(
            [smaller - 1, smaller, smaller + 1].map(verdict),
            [Verdict::Win, Verdict::Loss, Verdict::Win],
            "{n}"
        );
    }
}

#[test]
fn periods_continue_the_plain_recurrence() {
    let mut rng = Rng::with_seed(4);
    let random_sets = (0..60).map(|_| (0..rng.u8(1..7)).map(|_| rng.u64(1..40)).collect::<Vec<u64>>());
    for takes in random_sets.chain([(1..=100).collect()]) {
        let grundy = Grundy::of_takes(&takes, 1_999).unwrap();
        let values = grundy.values(2_000).unwrap();
        for size in 0..2_000 {
            let options: Vec<u32> =
                takes.iter().filter(|&&take| take <= size).map(|take| values[(size - take) as usize]).collect();
            assert_eq!(grundy.value(size), (0..).find(|value| !options.contains(value)), "{takes:?} {size}");
            assert_eq!(grundy.value(size), Some(values[size as usize]));
        }
        assert_eq!([grundy.value(2_000).is_some(), grundy.values(2_001).is_some()], [grundy.period().is_some(); 2]);
    }
}
