//! Shares of wins between players, computed over the game tree. The benchmarks print them.

use std::collections::HashMap;

use nim_solver::{Game, LastMove, Move, Opponent, Position, Rng, Verdict};

/// A player: the moves that they might make, all equally likely.
pub type Player<'a> = &'a dyn Fn(&Position) -> Vec<Move>;

/// Lost starts, with the best share of wins that any strategy gets against [`fallible`].
pub const LOST_STARTS: [(&[u64], LastMove, f64); 3] = [
    (&[1, 3, 5, 7], LastMove::Loses, 0.902),
    (&[3, 5, 6], LastMove::Wins, 0.837),
    (&[5, 9, 12], LastMove::Wins, 0.988),
];

pub fn nim(heaps: &[u64], last: LastMove) -> Position {
    Position::new(Game::Nim, last, heaps).unwrap()
}

/// The share of wins of the player who starts.
pub fn share(start: &Position, players: [Player; 2]) -> f64 {
    fn visit(
        position: &Position,
        turn: usize,
        players: [Player; 2],
        known: &mut HashMap<(Vec<u64>, usize), f64>,
    ) -> f64 {
        if position.is_over() {
            return f64::from(position.verdict() == Verdict::Win);
        }
        let mut key = (position.heaps().to_vec(), turn);
        key.0.sort();
        if let Some(&share) = known.get(&key) {
            return share;
        }
        let moves = players[turn](position);
        let losses: f64 =
            moves.iter().map(|played| visit(&position.after(played).unwrap(), 1 - turn, players, known)).sum();
        let share = 1.0 - losses / moves.len() as f64;
        known.insert(key, share);
        share
    }
    visit(start, 0, players, &mut HashMap::new())
}

/// An opponent's choices under `draws` seeded draws.
pub fn computer(opponent: Opponent, draws: usize) -> impl Fn(&Position) -> Vec<Move> {
    move |position| {
        let mut rng = Rng::with_seed(7);
        (0..draws).filter_map(|_| opponent.choose(position, &mut rng)).collect()
    }
}

fn wins_or_any(position: &Position) -> Vec<Move> {
    if position.verdict() == Verdict::Win { position.winning_moves() } else { position.moves() }.collect()
}

/// Moves at random, but sees a win with four objects or fewer left.
pub fn beginner(position: &Position) -> Vec<Move> {
    if position.heaps().iter().sum::<u64>() <= 4 { wins_or_any(position) } else { position.moves().collect() }
}

/// Finds a win with at most 6 objects or 2 heaps left; otherwise half the time, and else moves at random.
pub fn fallible(position: &Position) -> Vec<Move> {
    let heaps = position.heaps();
    let best = wins_or_any(position);
    if heaps.iter().sum::<u64>() <= 6 || heaps.iter().filter(|&&size| size > 0).count() <= 2 {
        return best;
    }
    let any: Vec<Move> = position.moves().collect();
    let half = best.len() * any.len();
    best.iter().cycle().take(half).chain(any.iter().cycle().take(half)).cloned().collect()
}
