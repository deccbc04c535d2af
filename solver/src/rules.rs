//! A validated game, with its theory tabulated for the heaps of a position.

use std::sync::Arc;

use crate::budget::Budget;
use crate::games::mixed::Mixed;
use crate::games::{Theory, moore, wythoff};
use crate::lists::find_max_size;
use crate::{Game, LastMove, MoveRule, SetupError};

#[derive(Clone)]
pub(crate) struct Rules {
    pub game: Game,
    pub moves: MoveRule,
    solver: Solver,
}

#[derive(Clone)]
enum Solver {
    Uniform(Arc<dyn Theory>),
    Mixed(Mixed),
}

impl Rules {
    pub fn new(mut game: Game, last: LastMove, heaps: &[u64]) -> Result<Self, SetupError> {
        if last == LastMove::Loses && matches!(game, Game::Mixed(_) | Game::Custom(_)) {
            return Err(SetupError::NormalPlayOnly);
        }
        game.normalize_takes();
        let solver = Solver::new(&game, heaps)?;
        solver.theory().check_heap_count(heaps.len())?;
        Ok(Self { game, moves: solver.theory().move_rule(), solver })
    }

    pub fn theory(&self) -> &dyn Theory {
        self.solver.theory()
    }

    pub fn move_rule_at(&self, heap: usize) -> &MoveRule {
        self.mixed().and_then(|mixed| mixed.move_rule_at(heap)).unwrap_or(&self.moves)
    }

    /// Returns an id that is equal for two heaps exactly when they have the same rule.
    pub fn rule_id(&self, heap: usize) -> usize {
        self.mixed().and_then(|mixed| mixed.rule_id(heap)).unwrap_or(0)
    }

    /// Copies the rule of `heap` to a new heap at `heap + 1`. Does nothing unless the game is mixed.
    pub fn split(rules: &mut Arc<Self>, heap: usize) {
        if rules.mixed().is_some()
            && let Self { game: Game::Mixed(games), solver: Solver::Mixed(mixed), .. } = Arc::make_mut(rules)
        {
            games.insert(heap, games[heap].clone());
            mixed.split(heap);
        }
    }

    fn mixed(&self) -> Option<&Mixed> {
        match &self.solver {
            Solver::Uniform(_) => None,
            Solver::Mixed(mixed) => Some(mixed),
        }
    }
}

impl Solver {
    fn new(game: &Game, heaps: &[u64]) -> Result<Self, SetupError> {
        Ok(match game {
            Game::Mixed(games) => Self::Mixed(Mixed::new(games, heaps)?),
            Game::Moore(k) => Self::Uniform(Arc::new(moore::Moore::new(*k)?)),
            Game::Wythoff => Self::Uniform(Arc::new(wythoff::Wythoff)),
            _ => Self::Uniform(game.build_summand(find_max_size(heaps), &mut Budget::new())?),
        })
    }

    fn theory(&self) -> &dyn Theory {
        match self {
            Self::Uniform(theory) => &**theory,
            Self::Mixed(mixed) => mixed,
        }
    }
}
