//! SVG drawings that are compiled into the module. Those of the objects are in the stylesheet.

use leptos::prelude::*;
use nim_game::{Board, GameState, ObjectIndex, Player};
use strum::Display;

use crate::settings::Scene;

/// The opponent's expression. It depends only on what the player can see, never on the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mood {
    Watching,
    Thinking,
    Taking,
    Won,
    Lost,
}

impl From<Mood> for TextProp {
    fn from(mood: Mood) -> Self {
        mood.to_string().into()
    }
}

impl Mood {
    pub fn from_game(game: &GameState) -> Self {
        match (game.turn(), game.winner()) {
            (Some(Player::Computer), _) => Self::Thinking,
            (Some(Player::You), _) if game.move_count() > 0 => Self::Taking,
            (Some(_), _) => Self::Watching,
            (None, Some(Player::You)) => Self::Lost,
            (None, _) => Self::Won,
        }
    }
}

/// Each file of objects holds four drawings. Returns the class of one, so that adjacent objects differ.
pub fn get_drawing_class(ObjectIndex { heap, index }: ObjectIndex) -> String {
    format!("v{}", (index + index / 3 + heap.0 * 3) % 4)
}

#[component]
pub fn Character(
    scene: Scene,
    #[prop(into)] mood: TextProp,
    /// An `OpponentKind`, which selects the monkey's costume.
    #[prop(into, optional)]
    level: TextProp,
) -> impl IntoView {
    let drawing = match scene {
        Scene::Picnic => include_str!("../../assets/characters/monkey.svg"),
        Scene::Salon => include_str!("../../assets/characters/m.svg"),
        Scene::Paper => include_str!("../../assets/characters/doodle.svg"),
    };
    view! {
        <div
            class="character"
            aria-hidden="true"
            data-mood=move || mood.get().to_string()
            data-level=move || level.get().to_string()
            inner_html=drawing
        />
    }
}

#[component]
pub fn Backdrop(scene: Scene) -> impl IntoView {
    let drawing = match scene {
        Scene::Picnic => include_str!("../../assets/scenes/picnic.svg"),
        Scene::Salon => include_str!("../../assets/scenes/salon.svg"),
        Scene::Paper => include_str!("../../assets/scenes/paper.svg"),
    };
    view! { <div class="backdrop" aria-hidden="true" inner_html=drawing /> }
}

/// A stroked path on a 24 × 24 grid.
#[derive(Clone, Copy)]
pub struct IconPath(&'static str);

impl IconPath {
    pub const HINT: Self = Self("M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z");
    pub const UNDO: Self = Self("M8 5 3 10l5 5M3 10h12a5 5 0 0 1 0 10h-4");
    pub const REDO: Self = Self("m16 5 5 5-5 5M21 10H9a5 5 0 0 0 0 10h4");
    pub const RESTART: Self = Self("M4 4v5h5M4.5 9A8 8 0 1 1 4 13");
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M5 12v8h14v-8");
    pub const PLUS: Self = Self("M12 5v14M5 12h14");
    pub const MINUS: Self = Self("M5 12h14");
    pub const MENU: Self = Self("M4 7h16M4 12h16M4 17h16");
    pub const CLOSE: Self = Self("m6 6 12 12M18 6 6 18");
    pub const BACK: Self = Self("m15 5-7 7 7 7");
    pub const FORWARD: Self = Self("m9 5 7 7-7 7");
    pub const DOWN: Self = Self("m5 9 7 7 7-7");
    pub const DONE: Self = Self("m5 13 5 5 9-12");
    pub const DELETE: Self = Self("M5 7h14M10 4h4M7 7l1 13h8l1-13");
    pub const GRID: Self = Self("M4 4h16v16H4zM4 12h16M12 4v16M8 8h0M16 16h0");
    pub const UP: Self = Self("m5 15 7-7 7 7");
    pub const LIST: Self = Self("M9 6h11M9 12h11M9 18h11M4 6h0M4 12h0M4 18h0");
    pub const SHEET: Self = Self("M6 3h9l4 4v14H6zM9 11h7M9 15h7");
    pub const CHART: Self = Self("M6 20v-6M12 20V9M18 20V4");
}

#[component]
pub fn Icon(path: IconPath) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true" viewBox="0 0 24 24">
            <path d=path.0 />
        </svg>
    }
}

/// A board as dots, with the taken objects faint.
#[component]
pub fn BoardThumbnail(board: Board) -> impl IntoView {
    const DOTS_PER_ROW: usize = 12;
    let (mut remaining, mut taken, mut top) = (String::new(), String::new(), 0);
    for heap in board.heaps() {
        for index in 0..board.initial_size(heap) {
            let dots =
                if board.remaining().contains(ObjectIndex { heap, index }) { &mut remaining } else { &mut taken };
            *dots += &format!("M{} {}h0", index % DOTS_PER_ROW * 10, top + index / DOTS_PER_ROW * 9);
        }
        top += board.initial_size(heap).saturating_sub(1) / DOTS_PER_ROW * 9 + 12;
    }
    let width = board.initial_sizes().iter().copied().fold(1, usize::max).min(DOTS_PER_ROW) * 10;
    // A small board is centred, not enlarged.
    let (margin_x, margin_y) = (70usize.saturating_sub(width) / 2, 48usize.saturating_sub(top) / 2);
    let view_box = format!("-{} -{} {} {}", margin_x + 5, margin_y + 6, width + 2 * margin_x, top + 2 * margin_y);
    view! {
        <svg class="table-picture" aria-hidden="true" viewBox=view_box>
            <path d=remaining />
            <path class="faint" d=taken />
        </svg>
    }
}

#[component]
pub fn Confetti() -> impl IntoView {
    const PIECE_COUNT: usize = 30;
    let piece = |index: usize| view! { <i style=("--piece", index.to_string()) style=("--scatter", (index * 37 % PIECE_COUNT).to_string()) /> };
    view! {
        <div class="confetti" aria-hidden="true">
            {(0..PIECE_COUNT).map(piece).collect_view()}
        </div>
    }
}
