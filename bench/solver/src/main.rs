//! Times the solver beside other libraries and at scale, and rates its opponents: `./dev bench solver`.

mod linear;
#[path = "../../../solver/tests/memory/mod.rs"]
mod memory;
mod officers;
mod opponents;
mod peers;
mod scaling;
#[path = "../../../solver/tests/shares/mod.rs"]
mod shares;
mod timing;

fn main() {
    match &std::env::args().collect::<Vec<_>>()[..] {
        [_, library, start] => return peers::time_marienbad(library, start),
        [_, heaps] => return linear::print_moore_memory(heaps.parse().unwrap()),
        _ => {}
    }
    peers::compare();
    officers::compare();
    scaling::measure();
    linear::measure();
    opponents::rate();
}
