//! A simulated browser.

mod device;
mod exercises;
mod tab;

use nim_game::{GameState, HeapId, ObjectSet};

pub use device::Device;
pub use tab::Tab;

pub fn parse_game(params: &str) -> GameState {
    GameState::from_url(&format!("#/play?{params}")).unwrap_or_else(|| panic!("no game in {params}"))
}

pub fn select_last(game: &GameState, heap: usize, count: usize) -> ObjectSet {
    ObjectSet::from_span(HeapId(heap), game.board().find_last_objects(HeapId(heap), count).unwrap())
}
