//! What is known about the learner under one end rule.

use nim_game::Level;
use nim_solver::{LastMove, Rng};

/// The number of consecutive correct answers that leads to the next level.
pub const STREAK_PER_LEVEL: u64 = 8;
/// The number of consecutive correct answers that masters a position.
const CORRECT_TO_MASTER: u64 = 2;
/// After how many questions a missed position returns, by the number of correct answers to it since.
const REVIEW_INTERVALS: [u64; 3] = [3, 7, 16];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrainerProgress {
    pub level: Level,
    pub streak: u64,
    /// Consecutive correct answers at this level.
    pub level_streak: u64,
    pub best_streak: u64,
    pub answer_count: u64,
    /// The heaps of the unanswered question, if any, so that a reload cannot skip it.
    pub pending_heaps: Vec<u64>,
    pub review_items: Vec<ReviewItem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewItem {
    /// In ascending order.
    pub heaps: Vec<u64>,
    /// Consecutive correct answers.
    pub correct_count: u64,
    /// The `answer_count` at which the position returns, or 0 if it need not.
    pub due: u64,
}

impl Default for TrainerProgress {
    fn default() -> Self {
        Self {
            level: Level::Pairs,
            streak: 0,
            level_streak: 0,
            best_streak: 0,
            answer_count: 0,
            pending_heaps: Vec::new(),
            review_items: Vec::new(),
        }
    }
}

impl TrainerProgress {
    pub fn is_mastered(&self, heaps: &[u64]) -> bool {
        self.review_items.iter().any(|item| item.heaps == heaps && item.correct_count >= CORRECT_TO_MASTER)
    }

    /// Returns the most overdue position, or else a random one of the level.
    pub(super) fn select_position(&self, last: LastMove, rng: &mut Rng) -> Option<Vec<u64>> {
        let due_items = self.review_items.iter().filter(|item| (1..=self.answer_count).contains(&item.due));
        if let Some(item) = due_items.min_by_key(|item| (item.due, &item.heaps)) {
            return Some(item.heaps.clone());
        }
        let mut favourable = self.level.list_favourable(last);
        if rng.bool() {
            return self.level.generate_won(&favourable, last, rng);
        }
        // Mostly positions not yet mastered, with enough others that the answer cannot be guessed.
        if rng.u64(..3) > 0 && favourable.iter().any(|heaps| !self.is_mastered(heaps)) {
            favourable.retain(|heaps| !self.is_mastered(heaps));
        }
        rng.choice(favourable)
    }

    /// Updates the counts that every drill shares.
    pub(super) fn count_answer(&mut self, is_correct: bool) {
        self.answer_count += 1;
        self.pending_heaps.clear();
        if is_correct {
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
        } else {
            self.streak = 0;
            self.level_streak = 0;
        }
    }

    /// Counts a correct answer towards the next level, and returns whether it reached that level.
    pub(super) fn advance_level(&mut self) -> bool {
        self.level_streak += 1;
        let Some(next) = self.level.next().filter(|_| self.level_streak >= STREAK_PER_LEVEL) else { return false };
        self.level = next;
        self.level_streak = 0;
        true
    }

    /// Schedules the position `heaps` after an answer to it, and returns its item.
    pub(super) fn update_review_item(&mut self, mut heaps: Vec<u64>, is_correct: bool) -> ReviewItem {
        heaps.sort_unstable();
        let mut item = match self.review_items.iter().position(|item| item.heaps == heaps) {
            Some(index) => self.review_items.remove(index),
            None => ReviewItem { heaps, correct_count: 0, due: 0 },
        };
        item.correct_count = if is_correct { item.correct_count + 1 } else { 0 };
        item.due = match REVIEW_INTERVALS.get(item.correct_count as usize) {
            Some(interval) if !is_correct || item.due > 0 => self.answer_count + interval,
            _ => 0,
        };
        self.review_items.push(item.clone());
        item
    }
}
