use std::hint::black_box;
use std::time::{Duration, Instant};

pub fn once<T>(job: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let answer = black_box(job());
    (start.elapsed(), answer)
}

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// The median of five batches, each long enough for the clock, and the job's answer.
pub fn time<T>(mut job: impl FnMut() -> T) -> (Duration, T) {
    let (first, answer) = once(&mut job);
    let runs = (10_000_000 / first.as_nanos().max(1)).clamp(1, 100_000) as u32;
    let batches = (0..5).map(|_| once(|| (0..runs).for_each(|_| drop(black_box(job())))).0 / runs);
    (median(batches.collect()), answer)
}
