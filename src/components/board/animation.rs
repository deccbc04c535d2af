//! Objects that were just taken move to the player who took them.

use leptos::html;
use leptos::prelude::*;
use nim_game::{BySide, ObjectIndex, ObjectSet};
use web_sys::DomRect;

use super::handle::BoardHandle;
use crate::components::art::get_drawing_class;
use crate::components::reactive::{Keyed, on_change};

/// More objects would only overlap.
const MAX_ANIMATED_OBJECTS: usize = 10;

/// The elements that taken objects move to. A page attaches those that it has.
#[derive(Clone, Copy, Default)]
pub struct AnimationTargets {
    pub opponent: NodeRef<html::Div>,
    pub plates: BySide<NodeRef<html::Div>>,
}

/// In viewport pixels.
#[derive(Clone, Copy, PartialEq)]
struct Trajectory {
    object: ObjectIndex,
    origin: (i32, i32),
    size: (i32, i32),
    offset: (i32, i32),
}

fn get_center(area: &DomRect) -> (f64, f64) {
    (area.x() + area.width() / 2.0, area.y() + area.height() / 2.0)
}

fn round(x: f64, y: f64) -> (i32, i32) {
    (x.round() as i32, y.round() as i32)
}

/// Returns `None` if the board has been disposed.
fn measure_trajectories(handle: BoardHandle, targets: AnimationTargets, taken: ObjectSet) -> Option<Vec<Trajectory>> {
    let last_local_mover = handle.content.try_read_untracked()?.last_local_mover;
    let target = last_local_mover.map_or(targets.opponent, |side| targets.plates[side]).get_untracked();
    let target =
        target.filter(|target| target.is_connected()).map(|target| get_center(&target.get_bounding_client_rect()));
    let measure = |object| {
        let area = handle.find_element(object)?.get_bounding_client_rect();
        let from = get_center(&area);
        let to = target.unwrap_or((from.0, from.1 + 2.0 * area.height()));
        Some(Trajectory {
            object,
            origin: round(area.x(), area.y()),
            size: round(area.width(), area.height()),
            offset: round(to.0 - from.0, to.1 - from.1),
        })
    };
    Some(taken.iter().take(MAX_ANIMATED_OBJECTS).filter_map(measure).collect())
}

#[component]
pub fn RemovalAnimation(handle: BoardHandle) -> impl IntoView {
    let targets = expect_context::<AnimationTargets>();
    let trajectories = RwSignal::new(Vec::new());
    on_change(
        move || *handle.content.read().board.remaining(),
        move |remaining, previous| {
            let taken = handle.content.read().just_taken;
            // Undo and a new game are not animated.
            if !taken.is_empty() && previous.is_some_and(|previous| previous.without(remaining) == taken) {
                request_animation_frame(move || {
                    trajectories.try_set(measure_trajectories(handle, targets, taken).unwrap_or_default());
                });
            }
        },
    );
    let to_pixels = |length: i32| format!("{length}px");
    let render_object = move |(order, Trajectory { object, origin, size, offset }): (usize, Trajectory)| {
        view! {
            <span
                class=format!("sample flying {}", get_drawing_class(object))
                style=("left", to_pixels(origin.0))
                style=("top", to_pixels(origin.1))
                style=("width", to_pixels(size.0))
                style=("height", to_pixels(size.1))
                style=("--dx", to_pixels(offset.0))
                style=("--dy", to_pixels(offset.1))
                style=("--order", order.to_string())
            />
        }
    };
    view! {
        <Keyed key=move || trajectories.get() let:trajectories>
            {trajectories.into_iter().enumerate().map(render_object).collect_view()}
        </Keyed>
    }
}
