//! The one board. It receives what to draw and reports the selected move, and knows no page.

mod animation;
pub mod bundles;
mod cells;
mod content;
mod digits;
mod handle;
mod heap;
mod hint;
mod keys;
mod layout;
mod overlay;
mod selection;
mod view;

pub use animation::AnimationTargets;
pub use cells::{BundleMember, Cell, Pairing};
pub use content::{BoardContent, HintMode};
pub use digits::HintTable;
pub use handle::BoardHandle;
pub use hint::{Digit, HintData, MANUAL_BUNDLE_COLUMNS};
pub use layout::{BoardLayout, GridSize};
pub use overlay::Overlay;
pub use selection::{Direction, Input, InputResult, Selection};
pub use view::{BoardView, MoveErrorAlert, TakeButton};
