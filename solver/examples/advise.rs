//! Advises on a Nim position: `cargo run -p nim-solver --example advise -- 1 2 4 5`

use std::error::Error;

use nim_solver::{Game, LastMove, Position};

fn main() -> Result<(), Box<dyn Error>> {
    let heaps = std::env::args().skip(1).map(|size| size.parse()).collect::<Result<Vec<u64>, _>>()?;
    for last in [LastMove::Wins, LastMove::Loses] {
        let position = Position::new(Game::Nim, last, heaps.clone())?;
        println!("last move {last:?}: {:?} for the player to move", position.verdict());
        for win in position.winning_moves() {
            println!("  leave {:?}", position.after(&win)?.heaps());
        }
    }
    Ok(())
}
