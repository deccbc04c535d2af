//! The stars earned at each level, and their records.

use nim_game::{Player, Review};

use super::levels::JourneyLevel;
use crate::play::records::SavedGame;
use crate::runtime::MergeRule;
use crate::storage::{Fields, Repository};

pub const MAX_STARS: u64 = 3;
/// After this many losses at a level without a star, its lesson is offered.
const LOSSES_BEFORE_LESSON: u64 = 2;
const LEVEL_PREFIX: &str = "table:";

pub(super) const MERGE_RULE: MergeRule = MergeRule::Fields(LEVEL_PREFIX, |local, imported| {
    match (LevelProgress::parse(local), LevelProgress::parse(imported)) {
        (Some(a), Some(b)) => LevelProgress { stars: a.stars.max(b.stars), losses: a.losses.max(b.losses) }.to_fields(),
        _ => local.clone(),
    }
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelProgress {
    /// The best result.
    pub stars: u64,
    pub losses: u64,
}

impl LevelProgress {
    pub fn load(repository: &Repository, level: JourneyLevel) -> Self {
        repository.get_fields(&to_record_name(level)).as_ref().and_then(Self::parse).unwrap_or_default()
    }

    /// Records a finished game that earned `stars`. No stars means a loss.
    pub fn record_game(repository: &mut Repository, level: JourneyLevel, stars: u64) {
        let old = Self::load(repository, level);
        let new = Self { stars: old.stars.max(stars), losses: old.losses + u64::from(stars == 0) };
        repository.write_progress(&to_record_name(level), new.to_fields(), &|old| Self::parse(old).is_some());
    }

    pub fn needs_lesson(self) -> bool {
        self.stars == 0 && self.losses >= LOSSES_BEFORE_LESSON
    }

    fn parse(fields: &Fields) -> Option<Self> {
        Some(Self {
            stars: fields.get_count("stars").filter(|&stars| stars <= MAX_STARS)?,
            losses: fields.get_count("losses")?,
        })
    }

    fn to_fields(self) -> Fields {
        Fields::default().with("stars", self.stars).with("losses", self.losses)
    }
}

fn to_record_name(level: JourneyLevel) -> String {
    format!("{LEVEL_PREFIX}{level}")
}

/// One star for a win, two if it was unassisted, and three if it also had no mistake.
pub fn count_stars(saved: &SavedGame) -> u64 {
    match saved.game.winner() {
        Some(Player::You) if saved.is_assisted => 1,
        Some(Player::You) if Review::from_game(&saved.game).is_flawless(Player::You) => MAX_STARS,
        Some(Player::You) => 2,
        _ => 0,
    }
}
