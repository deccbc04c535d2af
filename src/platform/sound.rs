//! Sound effects, synthesised as short tones.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::ignore_rejection;

const VOLUME: f32 = 0.08;
const SECONDS_BETWEEN_NOTES: f64 = 0.09;
const SECONDS_PER_NOTE: f64 = 0.22;

thread_local!(static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    PlayerMove,
    ComputerMove,
    Success,
    Failure,
}

pub fn play_sound(sound: Sound) {
    // In hertz.
    let notes: &[f32] = match sound {
        Sound::PlayerMove => &[523.0],
        Sound::ComputerMove => &[392.0, 330.0],
        Sound::Success => &[523.0, 659.0, 784.0, 1047.0],
        Sound::Failure => &[330.0, 294.0, 220.0],
    };
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
            _ = schedule_notes(context, notes);
        }
    });
}

fn schedule_notes(context: &AudioContext, notes: &[f32]) -> Result<(), JsValue> {
    ignore_rejection(&context.resume()?);
    let mut start = context.current_time();
    for &hertz in notes {
        let (tone, fade) = (context.create_oscillator()?, context.create_gain()?);
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value(hertz);
        fade.gain()
            .set_value_at_time(VOLUME, start)?
            .exponential_ramp_to_value_at_time(0.001, start + SECONDS_PER_NOTE)?;
        tone.connect_with_audio_node(&fade)?.connect_with_audio_node(&context.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + SECONDS_PER_NOTE)?;
        start += SECONDS_BETWEEN_NOTES;
    }
    Ok(())
}
