//! Defines Grundy's game and solves it, alone and in a sum: `cargo run -p nim-solver --example grundys_game`

use std::error::Error;

use nim_solver::{CustomGame, Cut, Game, Grundy, LastMove, Position};

/// The values of the sizes from 0 (OEIS A002188).
const PUBLISHED: [u32; 21] = [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0];

fn main() -> Result<(), Box<dyn Error>> {
    // Take nothing, and split a heap into two of different sizes.
    let grundys_game = CustomGame::new("grundy", |size| [Cut::leaving(0, 1..=size.saturating_sub(1) / 2)]);

    let values = Grundy::of_custom(&grundys_game, 20)?.values(PUBLISHED.len()).ok_or("the table is too short")?;
    assert_eq!(values, PUBLISHED);
    println!("values from 0: {values:?}");

    let alone = Game::Custom(grundys_game);
    let in_a_sum = Game::Mixed(vec![alone.clone(), Game::Nim, Game::Kayles]);
    for (game, heaps) in [(alone, vec![13]), (in_a_sum, vec![13, 5, 7])] {
        let position = Position::new(game, LastMove::Wins, heaps)?;
        println!("{} on {:?}: {:?} for the player to move", position.game(), position.heaps(), position.verdict());
        for win in position.winning_moves() {
            println!("  {win} leaves {:?}", position.after(&win)?.heaps());
        }
    }
    Ok(())
}
