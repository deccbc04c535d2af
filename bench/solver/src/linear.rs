//! Every operation on a position, as time and memory for each heap: level figures mean linear growth.

use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;
use std::process::Command;

use nim_solver::{Game, LastMove, Move, Notation, Opponent, Position, Rng};

use crate::memory::peak_megabytes;
use crate::officers;
use crate::timing::once;

const COUNTS: [usize; 3] = [10_000, 100_000, 1_000_000];

/// A won position, a winning move, and the lost position that it leaves.
struct Case {
    won: Position,
    win: Move,
    lost: Position,
}

type Operation = (&'static str, fn(&Case, &mut Rng));

const OPERATIONS: [Operation; 16] = [
    ("`new`", |Case { won, .. }, _| keep(Position::new(won.game().clone(), won.last_move(), won.heaps()))),
    ("`with_heaps`", |case, _| keep(case.won.with_heaps(case.won.heaps()))),
    ("`verdict`, `is_over`", |case, _| keep((case.won.verdict(), case.won.is_over()))),
    ("`reason`, `most_columns`", |case, _| keep((case.won.reason(), case.won.most_columns()))),
    ("`winning_move`", |case, _| keep(case.won.winning_move())),
    ("`moves`, one for each heap", |Case { won, .. }, _| won.moves().take(won.heaps().len()).for_each(keep)),
    ("`random_move`", |case, rng| keep(case.won.random_move(rng))),
    ("`check`, `play`, `after`", |case, _| keep(case.won.after(&case.win))),
    ("`won_lookalike`", |case, rng| keep(case.lost.won_lookalike(100, rng))),
    ("`clone`, `==`, `hash`", |Case { won, .. }, _| keep((won.clone() == *won, RandomState::new().hash_one(won)))),
    ("game and move to text and back", |case, _| through_text(case)),
    ("Random", |case, rng| keep(Opponent::Random.choose(&case.won, rng))),
    ("Easy", |case, rng| keep(Opponent::Easy.choose(&case.won, rng))),
    ("Medium", |case, rng| keep(Opponent::Medium.choose(&case.won, rng))),
    ("Perfect, winning", |case, rng| keep(Opponent::Perfect.choose(&case.won, rng))),
    ("Perfect, losing", |case, rng| keep(Opponent::Perfect.choose(&case.lost, rng))),
];

fn keep<T>(answer: T) {
    black_box(answer);
}

fn through_text(Case { won, win, .. }: &Case) {
    keep(Game::parse_with(&won.game().to_string(), &[officers::game()]).unwrap());
    keep(win.to_string().parse::<Notation>().unwrap().to_move(won).unwrap());
}

pub fn measure() {
    let simple = [Game::Nim, Game::Limited(3), Game::TakeSet(vec![1, 3, 4]), Game::Rows, Game::Kayles];
    let others = [Game::Moore(3), Game::Moore(u32::MAX), Game::Custom(officers::game())];
    let mut columns: Vec<(String, Vec<String>)> =
        simple.iter().chain(&others).map(|game| (format!("`{game}`"), column(|_| game.clone()))).collect();
    columns.push(("mixed".into(), column(|count| Game::Mixed(simple.iter().cycle().take(count).cloned().collect()))));

    println!("\nNanoseconds for each heap, at 10,000 / 100,000 / 1,000,000 heaps\n");
    let names: Vec<&str> = columns.iter().map(|(name, _)| name.as_str()).collect();
    println!("| operation | {} |\n|---|{}", names.join(" | "), "---|".repeat(names.len()));
    for (row, (name, _)) in OPERATIONS.iter().enumerate() {
        let cells: Vec<&str> = columns.iter().map(|(_, cells)| cells[row].as_str()).collect();
        println!("| {name} | {} |", cells.join(" | "));
    }
    moore_memory();
}

fn column(game: impl Fn(usize) -> Game) -> Vec<String> {
    let cases = COUNTS.map(|count| (count, case(game(count), count)));
    let cell = |(_, operation): &Operation| {
        let per_heap = cases.each_ref().map(|(count, case)| {
            let mut rng = Rng::with_seed(2);
            let runs = (300_000 / count).max(1);
            let (time, ()) = once(|| (0..runs).for_each(|_| operation(case, &mut rng)));
            format!("{:.1}", time.as_nanos() as f64 / (runs * count) as f64)
        });
        per_heap.join(" / ")
    };
    OPERATIONS.iter().map(cell).collect()
}

/// Heaps of any size and misère play, where the game allows them.
fn case(game: Game, count: usize) -> Case {
    let max_size = if matches!(game, Game::Custom(_)) { 100 } else { u64::MAX };
    let last = if matches!(game, Game::Custom(_) | Game::Mixed(_)) { LastMove::Wins } else { LastMove::Loses };
    let mut rng = Rng::with_seed(1);
    loop {
        let heaps: Vec<u64> = (0..count).map(|_| rng.u64(1..=max_size)).collect();
        let won = Position::new(game.clone(), last, heaps).unwrap();
        if let Some(win) = won.winning_move() {
            return Case { lost: won.after(&win).unwrap(), won, win };
        }
    }
}

/// A process has one peak, so each size is a process of its own.
fn moore_memory() {
    println!("\n| heaps of `Moore(u32::MAX)` | peak after `winning_move` | after every opponent |\n|---|---|---|");
    for count in COUNTS {
        assert!(Command::new(std::env::current_exe().unwrap()).arg(count.to_string()).status().unwrap().success());
    }
}

pub fn print_moore_memory(count: usize) {
    let peak = || peak_megabytes().map_or("not reported".into(), |megabytes| format!("{megabytes} MB"));
    let Case { won, .. } = case(Game::Moore(u32::MAX), count);
    let after_win = peak();
    for opponent in [Opponent::Random, Opponent::Easy, Opponent::Medium, Opponent::Perfect] {
        keep(opponent.choose(&won, &mut Rng::with_seed(2)));
    }
    println!("| {count} | {after_win} | {} |", peak());
}
