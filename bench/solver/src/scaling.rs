//! How a verdict and a winning move grow with the number and the size of the heaps.

use nim_solver::{Game, LastMove, Position, Rng, Verdict};

use crate::timing::time;

pub fn measure() {
    let games = [
        Game::Nim,
        Game::Limited(3),
        Game::TakeSet(vec![1, 3, 4]),
        Game::Rows,
        Game::Kayles,
        Game::Moore(3),
        Game::Wythoff,
    ];
    println!("\nVerdict / winning move, on won misère positions\n");
    println!("| game | heaps up to | 10 heaps | 1,000 heaps | 1,000,000 heaps |\n|---|---|---|---|---|");
    let mut rng = Rng::with_seed(1);
    for game in games {
        for (name, max_size) in [("100", 100), ("`u64::MAX`", u64::MAX)] {
            let counts: &[usize] = if game == Game::Wythoff { &[2] } else { &[10, 1_000, 1_000_000] };
            let cells: Vec<String> = counts.iter().map(|&count| cell(&game, count, max_size, &mut rng)).collect();
            println!("| `{game:?}` | {name} | {} |", cells.join(" | "));
        }
    }
}

fn cell(game: &Game, count: usize, max_size: u64, rng: &mut Rng) -> String {
    let mut draw = || {
        Position::new(game.clone(), LastMove::Loses, (0..count).map(|_| rng.u64(1..=max_size)).collect::<Vec<_>>())
            .unwrap()
    };
    let position = std::iter::repeat_with(&mut draw).find(|position| position.verdict() == Verdict::Win).unwrap();
    let (verdict, _) = time(|| position.verdict());
    let (winning_move, win) = time(|| position.winning_move());
    assert_eq!(position.after(&win.unwrap()).unwrap().verdict(), Verdict::Loss);
    format!("{verdict:.0?} / {winning_move:.0?}")
}
