//! The daily puzzle: five positions, the same for everyone on a date, in every release.

mod date;
mod page;
mod positions;
mod records;
mod view;

use nim_game::truncate_for_display;
use nim_game::url::{Key, Query, UrlBuilder};

use super::text::DAILY_TEXT;
use crate::runtime::{Env, OpenResult, Opened};
use crate::url::{OpenError, Request};

pub use date::{Date, ParseDateError};
pub use page::{DailyAction, DailyPage};
pub use positions::{CORRECT_TO_SOLVE, POSITION_COUNT, generate_positions};
pub use records::{MERGE_RULE, compute_streak, is_solved, load_solved_dates};
pub use view::render_link;

pub const DAILY_PATH: &str = "daily";
const DATE_KEY: Key = Key("date");

pub fn open_page(request: &mut Request, env: &mut Env) -> OpenResult {
    let date = request.parse_params(parse_date)?;
    Ok(Opened::new(DailyPage::load(date.unwrap_or(Date::from_timestamp(env.now)), env)))
}

fn parse_date(query: &mut Query) -> Result<Option<Date>, OpenError> {
    let Some(value) = query.take(DATE_KEY)? else { return Ok(None) };
    let invalid_date =
        |_| OpenError::Page(DAILY_TEXT.format(|text| (text.invalid_date)(&truncate_for_display(&value))));
    value.parse().map(Some).map_err(invalid_date)
}

/// Without `date`, the URL opens today's puzzle.
pub(super) fn create_daily_url(date: Option<Date>) -> UrlBuilder {
    UrlBuilder::new(DAILY_PATH).with_optional(DATE_KEY, date)
}
