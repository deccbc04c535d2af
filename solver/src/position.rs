use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::rules::Rules;
use crate::{Game, IllegalMove, LastMove, Move, MoveRule, Moves, Reason, Rng, SetupError};

/// How the game ends for the player to move, with best play on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Verdict {
    /// The player to move wins.
    Win,
    /// The player to move loses.
    Loss,
}

/// Some heaps under checked rules. A clone copies the heaps and shares the rest.
#[derive(Clone)]
pub struct Position {
    rules: Arc<Rules>,
    last: LastMove,
    heaps: Vec<u64>,
}

impl Position {
    /// Checks the rules and, for a take set or a custom game, tabulates its Grundy values.
    ///
    /// ```
    /// use nim_solver::{Game, LastMove, Position, SetupError};
    ///
    /// let refused = Position::new(Game::Wythoff, LastMove::Wins, [1, 2, 3]);
    /// assert_eq!(refused, Err(SetupError::HeapCount { expected: 2 }));
    /// ```
    pub fn new(game: Game, last: LastMove, heaps: impl Into<Vec<u64>>) -> Result<Self, SetupError> {
        let heaps = heaps.into();
        Ok(Self { rules: Arc::new(Rules::new(game, last, &heaps)?), last, heaps })
    }

    /// Other heaps under the same rules. Tabulates again only if a heap is beyond the tables.
    ///
    /// A mixed table needs as many heaps as it has now, and each keeps the rule of its index.
    pub fn with_heaps(&self, heaps: impl Into<Vec<u64>>) -> Result<Self, SetupError> {
        let heaps = heaps.into();
        self.rules.theory().check_heap_count(heaps.len())?;
        if !self.rules.theory().covers(&heaps) {
            return Self::new(self.game().clone(), self.last, heaps);
        }
        Ok(Self { rules: Arc::clone(&self.rules), last: self.last, heaps })
    }

    /// The size of each heap, empty ones included.
    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// The game being played, with its take sets sorted. A mixed game has a rule for each present
    /// heap, so it grows when one is split.
    pub fn game(&self) -> &Game {
        &self.rules.game
    }

    /// Whether the last move wins or loses.
    pub fn last_move(&self) -> LastMove {
        self.last
    }

    /// The shape of the game's moves, for an interface that collects them.
    ///
    /// On a mixed table it only bounds them: one heap, any count, and gaps if any rule has them.
    pub fn move_rule(&self) -> &MoveRule {
        &self.rules.moves
    }

    /// The shape of the moves on one heap. It is [`move_rule`](Self::move_rule) unless the table
    /// is mixed and has that heap.
    pub fn move_rule_at(&self, heap: usize) -> &MoveRule {
        self.rules.move_rule_at(heap)
    }

    /// Returns the rule id and the size of each non-empty heap.
    pub(crate) fn non_empty_heaps(&self) -> impl Iterator<Item = (usize, u64)> {
        let non_empty = self.heaps.iter().enumerate().filter(|&(_, &size)| size > 0);
        non_empty.map(|(heap, &size)| (self.rules.rule_id(heap), size))
    }

    /// Whether no move is left. With a take set, objects may remain.
    pub fn is_over(&self) -> bool {
        self.rules.playable_heaps(&self.heaps).next().is_none()
    }

    /// Every legal move, each once.
    pub fn moves(&self) -> Moves<'_> {
        self.rules.legal_moves(&self.heaps)
    }

    /// A legal move, drawn without listing them. Any can come up, though not equally often.
    pub fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        self.rules.sample_move(&self.heaps, rng)
    }

    /// Whether a move is legal here, and if not, why.
    pub fn check(&self, played: &Move) -> Result<(), IllegalMove> {
        self.rules.check(&self.heaps, played)
    }

    /// Plays a move; an illegal one changes nothing.
    ///
    /// An emptied heap stays, with size 0. Where a move leaves objects on both sides of a gap,
    /// those after it become a new heap at the next index, under the same rule.
    pub fn play(&mut self, played: &Move) -> Result<(), IllegalMove> {
        self.check(played)?;
        for take in played.takes().iter().rev() {
            self.heaps[take.heap] -= take.count;
            if take.after > 0 && take.after < self.heaps[take.heap] {
                self.heaps[take.heap] -= take.after;
                self.heaps.insert(take.heap + 1, take.after);
                Rules::split(&mut self.rules, take.heap);
            }
        }
        Ok(())
    }

    /// The position that a move leaves.
    pub fn after(&self, played: &Move) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        next.play(played)?;
        Ok(next)
    }

    /// Who wins with best play. Once the game is over, who has won.
    pub fn verdict(&self) -> Verdict {
        if self.rules.theory().is_lost(&self.heaps, self.last) { Verdict::Loss } else { Verdict::Win }
    }

    /// A move that leaves the opponent a lost position, if there is one.
    pub fn winning_move(&self) -> Option<Move> {
        self.winning_moves().next()
    }

    /// Every winning move, each once. The built-in games construct them, whatever the heaps' size;
    /// a custom game tries its moves against its table.
    pub fn winning_moves(&self) -> Moves<'_> {
        match self.verdict() {
            Verdict::Win => self.rules.theory().winning_moves(&self.heaps, self.last),
            Verdict::Loss => Box::new(std::iter::empty()),
        }
    }

    /// How many binary columns are enough for this position and all that follow from it; 0 in a
    /// game that columns do not decide.
    pub fn most_columns(&self) -> u32 {
        self.rules.theory().value_width(&self.heaps)
    }

    /// A position that the player to move wins, and that differs from this one in the size of one
    /// heap, from 1 to `max_size`. It makes a puzzle that looks like a lost position and is not.
    pub fn won_lookalike(&self, max_size: u64, rng: &mut Rng) -> Option<Self> {
        const MAX_ATTEMPTS: usize = 64;
        let mut sample_position = || {
            let mut heaps = self.heaps.clone();
            *rng.choice(&mut heaps)? = rng.u64(1..=max_size.max(1));
            self.with_heaps(heaps).ok()
        };
        let is_won = |other: &Self| other.heaps != self.heaps && other.winning_move().is_some();
        (0..MAX_ATTEMPTS).filter_map(|_| sample_position()).find(is_won)
    }

    /// Why the verdict is what it is.
    pub fn reason(&self) -> Reason {
        let theory = self.rules.theory();
        let misere = match self.last {
            LastMove::Wins => None,
            LastMove::Loses => theory.misere(&self.heaps),
        };
        Reason { verdict: self.verdict(), basis: theory.basis(&self.heaps, self.last), misere }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position")
            .field("game", self.game())
            .field("last", &self.last)
            .field("heaps", &self.heaps)
            .finish()
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.heaps == other.heaps && self.last == other.last && self.game() == other.game()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.game(), self.last, &self.heaps).hash(state);
    }
}
