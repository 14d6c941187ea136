//! The game's tables, loaded for one edition.

use std::sync::{Arc, LazyLock};

use super::{
    Cost, Module, ModuleType, Rarity, Recipe, SubEffect, TowerError, UniqueEffect,
    draws::BannerRates, income::IncomeRules, levels::MainEffects, loadout::assist_prices,
    research::LabRules, rulebook, table, value::ValueRules,
};
use crate::{Named, Overrides, amount::Suffixes, named::named_enum, table::Table};

named_enum! {
    Edition is "edition" {
        /// The game as it is played today.
        Live = "live" "Live",
        /// The game in its days of 16 epics, when each module carried its own level.
        Classic = "classic" "Classic",
    }
}

impl Edition {
    /// As published. See [`Self::rules_with`] for a player's overrides.
    pub fn rules(self) -> &'static Arc<Rules> {
        static LIVE: LazyLock<Arc<Rules>> =
            LazyLock::new(|| Rules::load(Edition::Live, &Overrides::default()).into());
        static CLASSIC: LazyLock<Arc<Rules>> =
            LazyLock::new(|| Rules::load(Edition::Classic, &Overrides::default()).into());
        match self {
            Self::Live => &LIVE,
            Self::Classic => &CLASSIC,
        }
    }
}

/// The game's suffixes: K, M, B, T, q, Q and on.
pub fn suffixes() -> &'static Suffixes {
    static SUFFIXES: LazyLock<Suffixes> =
        LazyLock::new(|| Suffixes::from_table(&table!("number_suffixes")));
    &SUFFIXES
}

#[derive(Debug)]
pub struct Rules {
    edition: Edition,
    overrides: Overrides,
    pub(super) modules: Vec<Module>,
    pub(super) banners: Vec<BannerRates>,
    pub(super) gems_per_draw: u32,
    pub(super) featured_days: u32,
    pub(super) epic_pity: u32,
    pub(super) rare_pity: Option<u32>,
    pub(super) maxed_epic_weight: f64,
    pub(super) lone_unmaxed_epic_share: f64,
    pub(super) first_level: u16,
    /// The price of reaching each level from the one below, from level 1.
    pub(super) level_prices: Vec<Cost>,
    pub(super) level_caps: Vec<u16>,
    pub(super) slot_unlocks: Vec<u16>,
    pub(super) main_effects: MainEffects,
    pub(super) recipes: Vec<Recipe>,
    pub(super) shatter_lab_percent: u64,
    /// `None` where there is no unmerging.
    pub(super) unmerge_gems: Option<u32>,
    pub(super) unmerge_shards: Vec<(Rarity, u64)>,
    pub(super) income_rules: IncomeRules,
    pub(super) vault_discount_percent: f64,
    pub(super) vault_discount_levels: u8,
    /// The stones for each level of an assist slot's main, sub and unique effects.
    pub(super) assist_prices: [Vec<u32>; 3],
    pub(super) value_rules: ValueRules,
    pub(super) lab_rules: LabRules,
    shatter_values: Vec<ShatterValue>,
    sub_effects: Vec<SubEffect>,
    unique_effects: Vec<UniqueEffect>,
    effect_odds: Vec<EffectOdds>,
    reroll_prices: Vec<u32>,
    boss_drops: BossDrops,
    inventory_size: usize,
    assist_slot_stones: u32,
}

/// Shards for shattering a module, before the lab.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ShatterValue {
    pub drawn_as: Rarity,
    pub rarity: Rarity,
    pub(super) shards: u64,
}

/// How often a rerolled sub-effect has a rarity.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct EffectOdds {
    pub rarity: Rarity,
    pub percent: f64,
    /// What other sources give, where they disagree.
    pub disputed_percent: Option<f64>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct BossDrops {
    /// From tier 1 up.
    pub reroll_shards: Vec<u32>,
    pub reroll_shard_percent: f64,
    pub common_percent: f64,
    pub rare_percent: f64,
    /// Waves without a module after one has dropped.
    pub cooldown_waves: u32,
    pub tournament_cooldown_waves: u32,
}

impl Rules {
    pub(super) fn load(edition: Edition, overrides: &Overrides) -> Self {
        let overridden = |name, mut table| {
            if !overrides.is_empty() {
                rulebook().apply(overrides, name, &mut table);
            }
            table
        };
        macro_rules! overridden {
            ($name:literal) => {
                overridden($name, table!($name))
            };
        }
        let classic = edition == Edition::Classic;
        let overlay = |live: Table, changes| if classic { live.overlaid(changes) } else { live };
        let either = |live: Table, old: Table| if classic { old } else { live };
        let constants = overlay(overridden!("constants"), table!("classic/constants"));
        let whole = |key| constants.row(key).get::<u32>("value");
        let number = |key| constants.row(key).get::<f64>("value");
        let last_level = whole("last_level") as u16;
        let offered = |module: &Module| !classic || module.is_classic();
        let tiers = either(overridden!("tiers"), table!("classic/tiers"));
        let rarities = table!("rarities");
        Self {
            edition,
            overrides: overrides.clone(),
            modules: Module::all().iter().copied().filter(offered).collect(),
            banners: either(overridden!("banners"), table!("classic/banners"))
                .rows()
                .map(BannerRates::from_row)
                .collect(),
            gems_per_draw: whole("gems_per_draw"),
            featured_days: whole("featured_days"),
            epic_pity: whole("epic_pity"),
            rare_pity: constants.row("rare_pity").optional("value"),
            maxed_epic_weight: number("maxed_epic_weight"),
            lone_unmaxed_epic_share: number("lone_unmaxed_epic_percent") / 100.0,
            first_level: whole("first_level") as u16,
            level_prices: overlay(overridden!("level_costs"), table!("classic/level_costs"))
                .rows()
                .take(last_level.into())
                .map(|row| Cost { shards: row.get("shards"), coins: row.get("coins") })
                .collect(),
            level_caps: rarities.rows().map(|row| last_level.min(row.get("level_cap"))).collect(),
            slot_unlocks: table!("slot_unlocks").rows().map(|row| row.get("level")).collect(),
            main_effects: MainEffects::new(&rarities, &table!("main_effect_steps"), last_level),
            recipes: table!("merge_recipes").rows().map(Recipe::from_row).collect(),
            shatter_lab_percent: whole("shatter_lab_percent").into(),
            unmerge_gems: constants.row("unmerge_gems").optional("value"),
            unmerge_shards: table!("unmerge_shards")
                .rows()
                .map(|row| (row.get("rarity"), row.get("shards")))
                .collect(),
            vault_discount_percent: number("vault_reroll_discount_percent"),
            vault_discount_levels: whole("vault_reroll_discount_levels") as u8,
            income_rules: IncomeRules::new(&constants, &tiers, &overridden!("fetch_loot")),
            assist_prices: assist_prices(&overridden!("assist_stones")),
            value_rules: ValueRules::new(
                &overridden!("value_constants"),
                &table!("bare_values"),
                &overridden!("firing"),
            ),
            lab_rules: LabRules {
                discount_percent: number("labs_discount_percent"),
                speed_percent: number("labs_speed_percent"),
            },
            shatter_values: either(overridden!("shatter"), table!("classic/shatter"))
                .rows()
                .map(|row| ShatterValue {
                    drawn_as: row.get("drawn_as"),
                    rarity: row.get("rarity"),
                    shards: row.get("shards"),
                })
                .collect(),
            sub_effects: overlay(table!("sub_effects"), table!("classic/sub_effects"))
                .rows()
                .map(SubEffect::from_row)
                .collect(),
            unique_effects: overlay(table!("unique_effects"), table!("classic/unique_effects"))
                .rows()
                .map(UniqueEffect::from_row)
                .filter(|effect| offered(&effect.module))
                .collect(),
            effect_odds: overlay(overridden!("sub_effect_odds"), table!("classic/sub_effect_odds"))
                .rows()
                .map(|row| EffectOdds {
                    rarity: row.get("rarity"),
                    percent: row.get("percent"),
                    disputed_percent: row.optional("disputed_percent"),
                })
                .collect(),
            reroll_prices: either(overridden!("reroll_costs"), table!("classic/reroll_costs"))
                .rows()
                .map(|row| row.get("reroll_shards"))
                .collect(),
            boss_drops: BossDrops {
                reroll_shards: tiers.rows().map(|row| row.get("boss_reroll_shards")).collect(),
                reroll_shard_percent: number("boss_reroll_shard_percent"),
                common_percent: number("boss_common_percent"),
                rare_percent: number("boss_rare_percent"),
                cooldown_waves: whole("boss_cooldown_waves"),
                tournament_cooldown_waves: whole("boss_cooldown_waves_tournament"),
            },
            inventory_size: whole("inventory_size") as usize,
            assist_slot_stones: whole("assist_slot_stones"),
        }
    }

    pub fn edition(&self) -> Edition {
        self.edition
    }

    pub fn overrides(&self) -> &Overrides {
        &self.overrides
    }

    /// The modules that exist in this edition.
    pub fn modules(&self) -> &[Module] {
        &self.modules
    }

    pub fn epics(&self) -> impl Iterator<Item = Module> {
        self.modules.iter().copied().filter(|module| module.is_natural_epic())
    }

    pub(super) fn rares(&self, of_type: ModuleType) -> impl Iterator<Item = Module> {
        let wanted = move |m: &Module| m.drawn_as() == Rarity::Rare && m.module_type() == of_type;
        self.modules.iter().copied().filter(wanted)
    }

    pub(super) fn check_offered(&self, module: Module) -> Result<(), TowerError> {
        if self.modules.contains(&module) {
            Ok(())
        } else {
            Err(TowerError::ModuleNotInClassic(module))
        }
    }

    pub fn sub_effects(&self) -> &[SubEffect] {
        &self.sub_effects
    }

    pub fn unique_effect(&self, module: Module) -> Option<&UniqueEffect> {
        self.unique_effects.iter().find(|effect| effect.module == module)
    }

    pub fn effect_odds(&self) -> &[EffectOdds] {
        &self.effect_odds
    }

    /// Reroll shards for one reroll, by number of locked sub-effects.
    pub fn reroll_prices(&self) -> &[u32] {
        &self.reroll_prices
    }

    pub fn shatter_values(&self) -> &[ShatterValue] {
        &self.shatter_values
    }

    pub fn boss_drops(&self) -> &BossDrops {
        &self.boss_drops
    }

    /// The tier and the wave that unlock modules, and the tickets that come with them.
    pub fn unlock(&self) -> [u32; 3] {
        let constants = table!("constants");
        ["unlock_tier", "unlock_wave", "unlock_tickets"].map(|key| constants.row(key).get("value"))
    }

    /// How many modules the game's inventory holds.
    pub fn inventory_size(&self) -> usize {
        self.inventory_size
    }

    pub(super) fn assist_slot_stones(&self) -> u32 {
        self.assist_slot_stones
    }
}

/// All else is loaded from the edition and the overrides.
impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.edition == other.edition && self.overrides == other.overrides
    }
}
