//! Drills that rise in level, and repeat missed positions at growing intervals.

mod fixed_sets;
mod page;
mod progress;
mod records;
mod view;

use super::text::TRAINER_TEXT;
use crate::i18n::Localized;
use crate::runtime::{Env, OpenResult, Opened};
use crate::url::{OpenError, Request};

pub use fixed_sets::get_fixed_set;
pub use page::{Practice, TrainerAction, TrainerConfig, TrainerPage};
pub use progress::{ReviewItem, STREAK_PER_LEVEL, TrainerProgress};
pub use records::{MERGE_RULE, load_progress};

pub fn open_page(request: &mut Request, env: &mut Env) -> OpenResult {
    let config = request.parse_params(TrainerConfig::from_query)?;
    TrainerPage::load(config, env).map(Opened::new).ok_or_else(|| OpenError::Page(describe_generation_failure()))
}

pub(super) fn describe_generation_failure() -> Localized<String> {
    TRAINER_TEXT.format(|text| text.generation_failed.to_owned())
}
