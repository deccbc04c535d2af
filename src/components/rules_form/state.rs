//! The text in the fields. It is parsed as URL parameters, so one parser validates both.

use nim_game::url::{Key, Query, parse_variant, serialize_variant_param};
use nim_game::{Family, GameState, HeapId, InputError, Setup, Variant, numbers};
use nim_solver::LastMove;
use strum::VariantArray;

/// The kinds of limit on a move in Nim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum LimitKind {
    None,
    AtMost,
    OneOf,
}

/// Each parameter has its own field, so switching between variants loses no input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesForm {
    pub family: Family,
    pub heaps: String,
    pub last: LastMove,
    pub limit: LimitKind,
    max: String,
    take: String,
    k: String,
    /// For a mixed game. It may be shorter or longer than `heaps`.
    heap_rules: Vec<Variant>,
}

impl RulesForm {
    pub fn from_setup(setup: &Setup) -> Self {
        let mut form = Self {
            family: setup.variant.family(),
            heaps: numbers::serialize(&setup.heaps),
            last: setup.last,
            limit: match setup.variant {
                Variant::Limited(_) => LimitKind::AtMost,
                Variant::TakeSet(_) => LimitKind::OneOf,
                _ => LimitKind::None,
            },
            max: "3".into(),
            take: "1-3-4".into(),
            k: "2".into(),
            heap_rules: match &setup.variant {
                Variant::Mixed(rules) => rules.clone(),
                _ => Variant::default_heap_rules(),
            },
        };
        if let Some((key, value)) = serialize_variant_param(&setup.variant) {
            form.set_text(key, value);
        }
        form
    }

    /// The key of the selected variant's numeric parameter, if it has one.
    pub fn param_key(&self) -> Option<Key> {
        match (self.family, self.limit) {
            (Family::Nim, LimitKind::AtMost) => Some(Key::MAX),
            (Family::Nim, LimitKind::OneOf) => Some(Key::TAKE),
            (Family::Moore, _) => Some(Key::K),
            _ => None,
        }
    }

    pub fn get_text(&self, key: Key) -> String {
        self.clone().field_mut(key).cloned().unwrap_or_default()
    }

    pub fn set_text(&mut self, key: Key, text: String) {
        if let Some(field) = self.field_mut(key) {
            *field = text;
        }
    }

    fn field_mut(&mut self, key: Key) -> Option<&mut String> {
        match key {
            Key::HEAPS => Some(&mut self.heaps),
            Key::MAX => Some(&mut self.max),
            Key::TAKE => Some(&mut self.take),
            Key::K => Some(&mut self.k),
            _ => None,
        }
    }

    /// The heap sizes, or none if the field cannot be parsed.
    pub fn sizes(&self) -> Vec<u64> {
        numbers::parse_heaps(&self.heaps).unwrap_or_default()
    }

    /// A `size` of 0 removes the heap, and a heap past the last is appended. Unparsable text is left unchanged.
    pub fn resize_heap(&mut self, HeapId(heap): HeapId, size: u64) {
        let mut sizes = self.sizes();
        if sizes.is_empty() {
            return;
        }
        sizes.splice(heap.min(sizes.len())..sizes.len().min(heap + 1), (size > 0).then_some(size));
        if size == 0 && heap < self.heap_rules.len() && self.family == Family::Mixed {
            self.heap_rules.remove(heap);
        }
        self.heaps = numbers::serialize(&sizes);
    }

    /// Returns one rule for each heap of a mixed game, with Nim as the default, and none for other games.
    pub fn list_heap_rules(&self) -> Vec<Variant> {
        if self.family != Family::Mixed {
            return Vec::new();
        }
        let mut rules = self.heap_rules.clone();
        if let heap_count @ 1.. = self.sizes().len() {
            rules.resize(heap_count, Variant::Nim);
        }
        rules
    }

    pub fn set_heap_rule(&mut self, HeapId(heap): HeapId, rule: Variant) {
        self.heap_rules = self.list_heap_rules();
        if let Some(entry) = self.heap_rules.get_mut(heap) {
            *entry = rule;
        }
    }

    /// Parses the variant and the end rule, ignoring the heaps.
    pub fn parse_rules(&self) -> Result<(Variant, LastMove), InputError> {
        if self.family == Family::Mixed && self.last == LastMove::Loses {
            return Err(InputError::MixedMisere);
        }
        Ok((parse_variant(&mut Query::from_fields(&self.to_fields())?)?, self.last))
    }

    /// Parses the heaps, and validates them against the rules.
    pub fn parse_heaps(&self) -> Result<Vec<u64>, InputError> {
        let heaps = GameState::from_query(&mut Query::from_fields(&self.to_fields())?)?.setup().heaps.clone();
        if self.family == Family::Mixed && heaps.len() != self.heap_rules.len() {
            return Err(InputError::WrongHeapCount { expected: self.heap_rules.len() });
        }
        Ok(heaps)
    }

    pub fn to_fields(&self) -> Vec<(Key, String)> {
        let mut fields = vec![
            (Key::HEAPS, self.heaps.clone()),
            (Key::GAME, self.family.to_string()),
            (Key::LAST, self.last.to_string()),
        ];
        fields.extend(self.param_key().map(|key| (key, self.get_text(key))));
        if self.family == Family::Mixed {
            fields.extend(serialize_variant_param(&Variant::Mixed(self.list_heap_rules())));
        }
        fields
    }
}
