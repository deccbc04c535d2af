//! A pupil's stored claims, in one record for each map.

use itertools::Itertools;
use nim_game::{compute_crc32, numbers};

use super::claims::{Claim, Claims};
use super::config::DiscoveryConfig;
use crate::runtime::MergeRule;
use crate::storage::{Fields, Repository};

const CLAIMS_PREFIX: &str = "claims:";

/// Each field lists the positions that have its claim.
const CLAIM_FIELDS: [(&str, Claim); 4] = [
    ("favourable", Claim { is_favourable: true, is_proved: false }),
    ("unfavourable", Claim { is_favourable: false, is_proved: false }),
    ("proved-favourable", Claim { is_favourable: true, is_proved: true }),
    ("proved-unfavourable", Claim { is_favourable: false, is_proved: true }),
];

/// The union. Where both records have a claim, the local one stays unless the imported one is proved.
pub const MERGE_RULE: MergeRule = MergeRule::Fields(CLAIMS_PREFIX, |local, imported| {
    let mut claims = parse_claims(local);
    for (heaps, claim) in parse_claims(imported) {
        if claim.is_proved || !claims.contains_key(&heaps) {
            claims.insert(heaps, claim);
        }
    }
    serialize_claims(&claims)
});

fn to_record_name(config: &DiscoveryConfig) -> String {
    format!("{CLAIMS_PREFIX}{:08x}", compute_crc32(config.to_url(false).as_str().as_bytes()))
}

fn parse_claims(fields: &Fields) -> Claims {
    let mut claims = Claims::new();
    for (name, claim) in CLAIM_FIELDS {
        let positions = fields.get_str(name).into_iter().flat_map(|positions| positions.split('_'));
        claims.extend(positions.flat_map(numbers::parse_heaps).map(|heaps| (heaps, claim)));
    }
    claims
}

fn serialize_claims(claims: &Claims) -> Fields {
    let mut fields = Fields::default().with("marked", claims.len());
    for (name, kind) in CLAIM_FIELDS {
        let mut positions =
            claims.iter().filter(|&(_, &claim)| claim == kind).map(|(heaps, _)| numbers::serialize(heaps));
        fields = fields.with(name, positions.join("_"));
    }
    fields
}

pub fn load_claims(repository: &Repository, config: &DiscoveryConfig) -> Claims {
    let mut claims = repository.get_fields(&to_record_name(config)).map_or_default(|fields| parse_claims(&fields));
    claims.retain(|heaps, _| config.contains(heaps));
    claims
}

pub(super) fn save_claims(repository: &mut Repository, config: &DiscoveryConfig, claims: &Claims) {
    repository.write_progress(&to_record_name(config), serialize_claims(claims), &|_| true);
}
