//! Converts key presses to inputs for the selection.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::handle::BoardHandle;
use super::selection::{Direction, Input};
use crate::components::keyboard::{get_latin_key, has_modifier};
use crate::platform::clock::Timestamp;

/// In milliseconds. After a longer pause, a digit starts a new number.
const MAX_DIGIT_INTERVAL: u64 = 1500;

pub fn handle_key(handle: BoardHandle, event: &KeyboardEvent) {
    let key = get_latin_key(event);
    let input = match key.as_str() {
        _ if has_modifier(event) => return,
        "ArrowUp" => Input::Heap(Direction::Back),
        "ArrowDown" => Input::Heap(Direction::Forward),
        "ArrowLeft" => Input::Step(Direction::Back),
        "ArrowRight" => Input::Step(Direction::Forward),
        "Enter" => Input::Take,
        " " => Input::Mark,
        "Escape" => Input::Clear,
        "Backspace" => Input::EraseDigit,
        _ => match key.parse() {
            Ok(digit @ 0..10) => {
                let pause = handle.record_digit_time(Timestamp::now().unix_millis);
                if pause < MAX_DIGIT_INTERVAL { Input::Digit(digit) } else { Input::FirstDigit(digit) }
            }
            _ => return,
        },
    };
    // An inactive board leaves the keys to scroll it.
    if !handle.content.read_untracked().is_active {
        return;
    }
    event.prevent_default();
    if !event.repeat() || key.starts_with("Arrow") {
        handle.apply_input(input);
    }
}
