//! The blank map, on which pupils mark each position as favourable or not, and test their claims in a game.

mod claims;
mod config;
mod grid;
mod page;
mod records;
mod view;

use crate::runtime::{Env, OpenResult, Opened};
use crate::url::Request;

pub use claims::{Claim, ClaimConflict, Claims, find_conflicts, list_disputed};
pub use config::DiscoveryConfig;
pub use page::{DiscoveryAction, DiscoveryPage};
pub use records::{MERGE_RULE, load_claims};

pub(super) const DISCOVER_PATH: &str = "discover";

pub(super) fn open_page(request: &mut Request, env: &mut Env) -> OpenResult {
    let (config, is_revealed) = request.parse_params(DiscoveryConfig::from_query)?;
    Ok(Opened::new(DiscoveryPage::load(config, is_revealed, &env.repository)))
}
