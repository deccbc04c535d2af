//! A pupil's claims, and the conflicts between them.

use std::collections::{BTreeMap, BTreeSet};

use nim_game::PositionMap;
use nim_solver::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub is_favourable: bool,
    /// Whether the pupil has beaten the perfect player with this claim.
    pub is_proved: bool,
}

/// Keyed by heap sizes.
pub type Claims = BTreeMap<Vec<u64>, Claim>;

/// The rule that the claim on a position breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClaimConflict {
    /// The position has no move, and the claim contradicts the ending rule.
    Ending,
    /// The position and this successor are both claimed favourable.
    LeadsTo(Vec<u64>),
    /// The position and all its successors are claimed unfavourable.
    NoFavourableSuccessor,
}

/// Compares `claims` with each other, using only the legal moves and the ending rule.
pub fn find_conflicts(map: &PositionMap, claims: &Claims) -> BTreeMap<Vec<u64>, ClaimConflict> {
    let get_claim = |heaps: &[u64]| claims.get(heaps).map(|claim| claim.is_favourable);
    let find_conflict = |heaps: &[u64]| {
        let position = map.create_position(heaps)?;
        let mut successors = position.moves().flat_map(|played| position.after(&played));
        match get_claim(heaps)? {
            is_favourable if position.is_over() => {
                (is_favourable != (position.verdict() == Verdict::Loss)).then_some(ClaimConflict::Ending)
            }
            true => successors
                .find(|next| get_claim(next.heaps()) == Some(true))
                .map(|next| ClaimConflict::LeadsTo(next.heaps().to_vec())),
            false => successors
                .all(|next| get_claim(next.heaps()) == Some(false))
                .then_some(ClaimConflict::NoFavourableSuccessor),
        }
    };
    claims.keys().filter_map(|heaps| Some((heaps.clone(), find_conflict(heaps)?))).collect()
}

/// Returns both positions of each conflict, since either claim may be the false one.
pub fn list_disputed(map: &PositionMap, claims: &Claims) -> BTreeSet<Vec<u64>> {
    let mut disputed = BTreeSet::new();
    for (heaps, conflict) in find_conflicts(map, claims) {
        disputed.insert(heaps);
        if let ClaimConflict::LeadsTo(successor) = conflict {
            disputed.insert(successor);
        }
    }
    disputed
}
