//! Grundy values of a splitting game with no known period: Officers, the octal game 0.6.

use std::hint::black_box;

use nim_solver::{CustomGame, Cut, Grundy};
use ogs::{NaiveSolver, RCSolver, Solver};

use crate::peers::report;
use crate::timing::time;

const MAX_SIZE: usize = 10_000;

pub fn game() -> CustomGame {
    CustomGame::new("officers", |size| (size > 1).then(|| Cut::anywhere(1)))
}

pub fn compare() {
    println!("\n| job | nim-solver | other | its time | ratio |\n|---|---|---|---|---|");
    let (ours, our_values) =
        time(|| Grundy::of_custom(&game(), black_box(MAX_SIZE) as u64).unwrap().values(MAX_SIZE + 1).unwrap());
    let others = [
        ("a plain mex loop", time(|| plain_mex_loop(black_box(MAX_SIZE)))),
        ("ogs `NaiveSolver`", time(peer::<NaiveSolver>)),
        ("ogs `RCSolver`", time(peer::<RCSolver>)),
    ];
    for (name, (theirs, their_values)) in others {
        assert_eq!(our_values, their_values, "{name}");
        report(&format!("Officers to {MAX_SIZE}"), name, ours, theirs);
    }
}

fn peer<S: Solver<Stats = ()>>() -> Vec<u32> {
    S::with_capacity("0.6".parse().unwrap(), MAX_SIZE + 1).take(MAX_SIZE + 1).map(u32::from).collect()
}

/// Written for this game alone: it tries each split once, and knows that the values stay small.
fn plain_mex_loop(max_size: usize) -> Vec<u32> {
    let mut values = vec![0, 0];
    for left in 1..max_size {
        let mut seen = [false; 512];
        for part in 0..left / 2 + 1 {
            seen[(values[part] ^ values[left - part]) as usize] = true;
        }
        values.push(seen.iter().position(|&is_seen| !is_seen).unwrap() as u32);
    }
    values
}
