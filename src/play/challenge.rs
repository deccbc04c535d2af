//! The game that Next starts after a win in free play.

use nim_game::{GameState, InputError, OpponentKind, Player, Review, Setup, Side, compute_crc32};
use nim_solver::Rng;

use super::records::SavedGame;

/// Next never grows a heap beyond this size.
const MAX_GENERATED_HEAP: u64 = 15;

/// Returns a won position under the rules of `won`. An unassisted win earns the next opponent, or larger heaps
/// against `Perfect`. The result depends only on `won`, so the ending can announce it.
pub fn generate_challenge(won: &SavedGame) -> Result<GameState, InputError> {
    let mut rng = Rng::with_seed(compute_crc32(won.id.0.as_bytes()).into());
    let setup = won.game.setup();
    let is_promoted = !won.is_assisted
        && (setup.opponent < OpponentKind::Medium || Review::from_game(&won.game).is_flawless(Player::You));
    let opponent = match setup.opponent {
        OpponentKind::Random if is_promoted => OpponentKind::Easy,
        OpponentKind::Easy if is_promoted => OpponentKind::Medium,
        OpponentKind::Medium if is_promoted => OpponentKind::Perfect,
        unchanged => unchanged,
    };
    let mut max_size = setup.heaps.iter().copied().fold(5, u64::max);
    if is_promoted && setup.opponent == OpponentKind::Perfect && max_size < MAX_GENERATED_HEAP {
        max_size += 1;
    }
    let start = won.game.initial_board().position();
    let position = (0..setup.heaps.len())
        .try_fold(start.clone(), |position, _| position.won_lookalike(max_size, &mut rng))
        .filter(|position| position != start)
        .or_else(|| start.won_lookalike(max_size, &mut rng));
    // A rule may allow only one won position of this size, as when every take is 100.
    let heaps = position.as_ref().unwrap_or(start).heaps().to_vec();
    GameState::new(Setup { heaps, opponent, first: Side::One, ..setup.clone() })
}
