//! How hard each level of the journey is: `./dev bench journey`.

#[path = "../tests/native/players.rs"]
mod players;

use nim::features::journey::levels::Chapter;
use strum::VariantArray;

fn main() {
    println!(
        "\n| chapter | each level's chance of a win with the earlier ideas | with this chapter's too |\n|---|---|---|"
    );
    for chapter in Chapter::VARIANTS {
        let [before, after] = [false, true].map(|knows_idea| {
            let probabilities = chapter
                .list_levels()
                .into_iter()
                .map(|level| format!("{:.0}%", 100.0 * players::compute_win_probability(level, knows_idea)));
            probabilities.collect::<Vec<_>>().join(", ")
        });
        println!("| {chapter:?} | {before} | {after} |");
    }
}
