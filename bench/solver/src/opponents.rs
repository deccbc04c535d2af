//! How strong the opponents are, and how long they think.

use nim_solver::{Game, LastMove, Move, Opponent, Position, Rng};

use crate::shares::{LOST_STARTS, beginner, computer, fallible, nim, share};
use crate::timing::once;

const LEVELS: [Opponent; 4] = [Opponent::Random, Opponent::Easy, Opponent::Medium, Opponent::Perfect];
const DRAWS: usize = 1_000;

pub fn rate() {
    let classic = nim(&[3, 4, 5], LastMove::Wins);
    println!(
        "\nWins of the player who starts from 3-4-5\n\n| starts | {} |",
        LEVELS.map(|level| format!("{level:?}")).join(" | ")
    );
    println!("|---|---|---|---|---|");
    let row = |name: &str, player: &dyn Fn(&Position) -> Vec<Move>| {
        let shares = LEVELS.map(|level| format!("{:.0}%", 100.0 * share(&classic, [player, &computer(level, DRAWS)])));
        println!("| {name} | {} |", shares.join(" | "));
    };
    LEVELS.iter().for_each(|&level| row(&format!("{level:?}"), &computer(level, DRAWS)));
    row("a beginner", &beginner);

    println!("\n| lost start | Perfect wins | one from the largest heap | best possible |\n|---|---|---|---|");
    for (heaps, last, best) in LOST_STARTS {
        let wins = |player: &dyn Fn(&Position) -> Vec<Move>| 100.0 * share(&nim(heaps, last), [player, &fallible]);
        let (ours, usual) = (wins(&computer(Opponent::Perfect, 100)), wins(&one_from_largest));
        println!("| {heaps:?}, last move {last:?} | {ours:.1}% | {usual:.1}% | {:.1}% |", 100.0 * best);
    }
    slowest_reply();
}

fn one_from_largest(position: &Position) -> Vec<Move> {
    let wins: Vec<Move> = position.winning_moves().collect();
    let largest_heap = (0..position.heaps().len()).max_by_key(|&heap| position.heaps()[heap]);
    if wins.is_empty() { largest_heap.map(|heap| Move::take(heap, 1)).into_iter().collect() } else { wins }
}

/// Over whole games between perfect and medium players, on random tables that the app allows.
fn slowest_reply() {
    let mut rng = Rng::with_seed(3);
    println!("\n| game | slowest reply |\n|---|---|");
    for game in [
        Game::Nim,
        Game::Limited(3),
        Game::TakeSet(vec![1, 3, 4]),
        Game::Rows,
        Game::Kayles,
        Game::Moore(2),
        Game::Moore(6),
        Game::Wythoff,
    ] {
        let mut times = Vec::new();
        for round in 0..24 {
            let count = if game == Game::Wythoff { 2 } else { rng.u8(2..=12) };
            let heaps: Vec<u64> = (0..count).map(|_| rng.u64(1..=[7, 20, 100][round % 3])).collect();
            let mut position =
                Position::new(game.clone(), [LastMove::Wins, LastMove::Loses][round % 2], heaps).unwrap();
            let players = [Opponent::Perfect, if round < 16 { Opponent::Perfect } else { Opponent::Medium }];
            for player in players.iter().cycle() {
                let (time, Some(played)) = once(|| player.choose(&position, &mut rng)) else { break };
                times.push(time);
                position.play(&played).unwrap();
            }
        }
        println!("| `{game:?}` | {:.1?} |", times.iter().max().unwrap());
    }
}
