//! The state of the New game form.

use nim_game::url::{Key, Query, Switch};
use nim_game::{BySide, GameState, InputError, Name, OpponentKind, Setup, Side};
use nim_solver::Rng;
use strum::VariantArray;

use super::presets::Preset;
use crate::components::rules_form::RulesForm;
use crate::settings::Theme;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameForm {
    pub opponent: OpponentKind,
    /// In a match between devices, side `One` holds the local player's name.
    pub names: BySide<String>,
    pub first: Side,
    pub theme: Theme,
    pub rules: RulesForm,
    /// A game without help leads only to other games without it.
    allows_help: bool,
    /// The last selected preset, with the fields as it set them.
    preset: Option<(Preset, RulesForm)>,
    /// The opponent to restore when the Marienbad preset, which selects `Perfect`, is replaced.
    replaced_opponent: Option<OpponentKind>,
}

impl GameForm {
    pub fn new(setup: &Setup, local_side: Option<Side>, theme: Theme) -> Self {
        let get_name = |side: Side| setup.names[side].as_ref().map_or("", Name::as_str).to_owned();
        let local_side = local_side.unwrap_or(Side::One);
        let rules = RulesForm::from_setup(setup);
        let has_same_rules = |preset: &Preset| {
            *preset != Preset::Random
                && preset
                    .create_setup(&mut Rng::with_seed(0))
                    .is_some_and(|setup| RulesForm::from_setup(&setup) == rules)
        };
        Self {
            opponent: setup.opponent,
            names: BySide { one: get_name(local_side), two: get_name(local_side.other()) },
            first: setup.first,
            theme,
            allows_help: setup.allows_help,
            preset: Preset::VARIANTS.iter().copied().find(has_same_rules).map(|preset| (preset, rules.clone())),
            rules,
            replaced_opponent: None,
        }
    }

    /// The selected preset, unless a field has been edited since.
    pub fn preset(&self) -> Option<Preset> {
        self.preset.as_ref().filter(|(_, rules)| *rules == self.rules).map(|&(preset, _)| preset)
    }

    pub fn select_opponent(&mut self, opponent: OpponentKind) {
        self.opponent = opponent;
        self.replaced_opponent = None;
    }

    /// Sets every field that describes the game. `default_theme` applies if `preset` has no theme.
    pub fn select_preset(&mut self, preset: Preset, default_theme: Theme, rng: &mut Rng) {
        let Some(setup) = preset.create_setup(rng) else {
            // An empty field makes Start report an error instead of starting the previous game.
            return self.rules.heaps.clear();
        };
        self.rules = RulesForm::from_setup(&setup);
        self.first = setup.first;
        self.theme = preset.theme().unwrap_or(default_theme);
        self.preset = Some((preset, self.rules.clone()));
        self.opponent = self.replaced_opponent.take().unwrap_or(self.opponent);
        if preset == Preset::Marienbad && self.opponent.computer().is_some() {
            self.replaced_opponent = Some(std::mem::replace(&mut self.opponent, OpponentKind::Perfect));
        }
    }

    /// The side that this device would play, in a match between devices.
    pub fn local_side(&self) -> Option<Side> {
        (self.opponent == OpponentKind::Away).then_some(Side::One)
    }

    pub fn parse_game(&self) -> Result<GameState, InputError> {
        let mut fields = self.rules.to_fields();
        fields.push((Key::VS, self.opponent.to_string()));
        fields.push((Key::FIRST, self.opponent.player(self.first).to_string()));
        fields.push((Key::HELP, Switch::from(self.allows_help).to_string()));
        if self.opponent.computer().is_none() {
            fields.push((Key::ONE, self.names.one.clone()));
        }
        if self.opponent == OpponentKind::Friend {
            fields.push((Key::TWO, self.names.two.clone()));
        }
        let game = GameState::from_query(&mut Query::from_fields(&fields)?)?;
        game.validate_names()?;
        Ok(game)
    }
}
