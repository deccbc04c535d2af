//! The state of the map of favourable positions. Its URL holds all of it.

use nim_game::PositionMap;
use nim_game::url::UrlBuilder;

use crate::runtime::{Effects, Env, PageState, Reducer};

pub(super) const MAP_PATH: &str = "map";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapPage(pub PositionMap);

impl PageState for MapPage {
    fn to_url(&self) -> Option<UrlBuilder> {
        Some(UrlBuilder::new(MAP_PATH).with_map(&self.0))
    }
}

impl Reducer for MapPage {
    type Action = PositionMap;

    fn reduce(&mut self, map: PositionMap, _: &mut Env) -> Effects {
        self.0 = map;
        Effects::new()
    }
}
