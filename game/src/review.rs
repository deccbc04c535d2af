//! The theoretical winner at each move of a game, and the moves that changed it.

use crate::{GameState, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The winner under best play, before the first move and after each move.
    theoretical_winners: Vec<Player>,
}

impl Review {
    pub fn from_game(game: &GameState) -> Self {
        let verdicts = game.compute_verdicts().into_iter().enumerate();
        Self {
            theoretical_winners: verdicts.map(|(count, verdict)| game.theoretical_winner_at(count, verdict)).collect(),
        }
    }

    pub fn theoretical_winners(&self) -> &[Player] {
        &self.theoretical_winners
    }

    /// Whether the move at `index` turned a won position into a lost one.
    pub fn is_mistake(&self, index: usize) -> bool {
        self.theoretical_winners.get(index + 1).is_some_and(|&next| next != self.theoretical_winners[index])
    }

    /// The indices of the mistakes, in ascending order.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.theoretical_winners.len()).filter(|&index| self.is_mistake(index))
    }

    /// Returns the index of the last mistake, which decided the game.
    pub fn find_deciding_move(&self) -> Option<usize> {
        self.mistakes().last()
    }

    /// Whether `player` was the theoretical winner at every move.
    pub fn is_flawless(&self, player: Player) -> bool {
        self.theoretical_winners.iter().all(|&winner| winner == player)
    }

    /// Each run of moves with one theoretical winner, as that player and the number of moves.
    pub fn winner_runs(&self) -> Vec<(Player, usize)> {
        let before_each_move = &self.theoretical_winners[..self.theoretical_winners.len() - 1];
        before_each_move.chunk_by(Player::eq).map(|run| (run[0], run.len())).collect()
    }
}
