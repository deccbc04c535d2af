//! A sheet of positions to print. Its URL holds the positions, so a link always gives the same sheet.

mod paper;
mod view;

use nim_game::url::{Key, Query, UrlBuilder, split_url};
use nim_game::{ClassSet, Drill, InputError, Level, MAX_SET_SIZE, Name, Variant};
use nim_solver::{LastMove, Rng};
use strum::VariantArray;

use crate::runtime::{Effects, Env, OpenResult, Opened, PageState, Reducer, SideEffect};
use crate::url::Request;

pub(super) const WORKSHEET_PATH: &str = "worksheet";
const LEVEL_KEY: Key = Key("level");
const COUNT_KEY: Key = Key("count");
const DEFAULT_COUNT: usize = 12;
const OFFERED_COUNTS: [usize; 7] = [6, 9, 12, 18, 24, 36, MAX_SET_SIZE];

/// Each action but `SetTitle` generates new positions in a new history entry, so that Back restores the old ones.
#[derive(Clone, Debug)]
pub enum WorksheetAction {
    SetTitle(Option<Name>),
    SetRules(Variant, LastMove),
    SetLevel(Level),
    SetCount(usize),
    Regenerate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    pub level: Level,
    /// The number of positions to generate.
    pub count: usize,
    pub set: ClassSet,
}

pub(super) fn open_page(request: &mut Request, env: &mut Env) -> OpenResult {
    let mut sheet = request.parse_params(Worksheet::from_query)?;
    if sheet.set.positions.is_empty() {
        sheet.regenerate(&mut env.rng);
    }
    Ok(Opened::new(sheet))
}

impl From<ClassSet> for Worksheet {
    fn from(set: ClassSet) -> Self {
        Self { level: Level::Marienbad, count: set.positions.len(), set }
    }
}

impl Worksheet {
    fn from_query(query: &mut Query) -> Result<Self, InputError> {
        let level = query.take_one_of(LEVEL_KEY, Level::VARIANTS)?.unwrap_or(Level::Marienbad);
        let requested_count = query.take_number(COUNT_KEY, 1..=MAX_SET_SIZE as u64)?;
        let set = ClassSet::from_query(query, Drill::Move)?;
        let count = match set.positions.len() {
            0 => requested_count.map_or(DEFAULT_COUNT, |count| count as usize),
            count => count,
        };
        Ok(Self { level, count, set })
    }

    pub fn from_url(url: &str) -> Option<Self> {
        let (path, mut query) = split_url(url).ok()?;
        Self::from_query(&mut query).ok().filter(|_| path == WORKSHEET_PATH)
    }

    pub fn to_url(&self) -> UrlBuilder {
        UrlBuilder::new(WORKSHEET_PATH)
            .with(LEVEL_KEY, self.level)
            .with_optional(COUNT_KEY, self.set.positions.is_empty().then_some(self.count))
            .with_set(&self.set, Drill::Move)
    }

    /// Returns the counts on offer in ascending order, including this sheet's.
    fn list_counts(&self) -> Vec<usize> {
        (1..=MAX_SET_SIZE).filter(|count| OFFERED_COUNTS.contains(count) || *count == self.count).collect()
    }

    fn regenerate(&mut self, rng: &mut Rng) {
        self.set.positions = self.set.generate_positions(self.level, self.count, rng);
    }
}

impl Reducer for Worksheet {
    type Action = WorksheetAction;

    fn reduce(&mut self, action: WorksheetAction, env: &mut Env) -> Effects {
        match action {
            WorksheetAction::SetTitle(title) => {
                self.set.title = title;
                return Effects::new();
            }
            WorksheetAction::SetRules(variant, last) if variant == self.set.variant && last == self.set.last => {
                return Effects::new();
            }
            WorksheetAction::SetRules(variant, last) => {
                self.set.variant = variant;
                self.set.last = last;
            }
            WorksheetAction::SetLevel(level) => self.level = level,
            WorksheetAction::SetCount(count) => self.count = count.clamp(1, MAX_SET_SIZE),
            WorksheetAction::Regenerate => {}
        }
        self.regenerate(&mut env.rng);
        vec![SideEffect::PushHistoryEntry]
    }
}

impl PageState for Worksheet {
    fn to_url(&self) -> Option<UrlBuilder> {
        Some(Worksheet::to_url(self))
    }
}
