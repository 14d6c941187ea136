//! The export's keys. A value that makes no sense is named in a warning, and the rest is read.

use std::collections::{BTreeMap, BTreeSet};

use super::{ExportError, GameExport, counters, history, presets::GamePreset, stats};
use crate::{
    Named,
    amount::{Limits, counted},
    json::{Object, Value},
    text::{excerpt, listed},
    tower::{
        Edition, Effect, Efficiency, Held, HeldEffect, HeldId, Lab, Lifetime, Module, ModuleType,
        Rarity, Run, Slot, UniqueEffect, UnknownModule, limits, runs::MAX_RUNS,
    },
};

const KNOWN_EXPORT_VERSION: u64 = 1;
/// Well past the game's five.
const MOST_GAME_PRESETS: usize = 50;
const VAULT_REROLL_DISCOUNT: &str = "1630";

pub(super) fn export(file: &Object) -> Result<GameExport, ExportError> {
    let list = |key| file.get(key).map(|v| v.list().ok_or(ExportError::NotAList(key))).transpose();
    let (equipped, inventory) = (list("ModuleEquipped")?, list("ModuleInventory")?);
    if equipped.is_none() && inventory.is_none() {
        return Err(ExportError::NotAnExport);
    }
    let mut reader = Reader::default();
    let version = file.get("ExportVersion").and_then(Value::whole);
    if let Some(version) = version.filter(|version| *version > KNOWN_EXPORT_VERSION) {
        reader.warn(format!(
            "This is version {version} of the game's export, and Towerwright knows version \
             {KNOWN_EXPORT_VERSION}. Check the changes with care."
        ));
    }
    let lists =
        [("ModuleEquipped", equipped, Some(Slot::Primary)), ("ModuleInventory", inventory, None)];
    for (key, entries, slot) in lists {
        if entries.is_none() {
            reader.warn(format!(
                "The file has no {key}, so the modules that it would list are left out."
            ));
        }
        entries.into_iter().flatten().try_for_each(|entry| reader.module(entry, slot))?;
    }
    reader.assists(file)?;
    reader.presets(file);
    reader.balances(file);
    reader.progress(file);
    reader.reroll_settings(file);
    reader.history(file);
    reader.export.stats = stats::read(file);
    Ok(reader.finish())
}

#[derive(Default)]
struct Reader<'a> {
    export: GameExport,
    /// Each Guid's index among the modules, for presets and to notice a module that is listed twice.
    guids: BTreeMap<&'a str, usize>,
    /// Guids that different modules share, so that a preset cannot use them.
    shared_guids: BTreeSet<&'a str>,
    unknown_effects: BTreeSet<u32>,
    unreadable_modules: u32,
    unreadable_effects: u32,
}

impl<'a> Reader<'a> {
    fn warn(&mut self, warning: String) {
        self.export.warnings.push(warning);
    }

    fn amount(&mut self, key: &str, value: Option<Value>, limits: Limits) -> Option<f64> {
        let value = value.filter(|value| !value.is_null())?;
        // Balances are floats in the game, which shows them rounded down.
        let error = match value.number().map(|number| limits.check(number.floor())) {
            Some(Ok(amount)) => return Some(amount),
            Some(Err(error)) => error.to_string(),
            None => "That is not a number.".to_owned(),
        };
        self.warn(format!("{key} is {}, and was left as it is here. {error}", value.quoted()));
        None
    }

    fn list(&mut self, file: &Object<'a>, key: &str) -> Vec<Value<'a>> {
        let list = file.newest(key).map(Value::list);
        if matches!(list, Some(None)) {
            self.warn(format!("{key} is not a list, and what it holds was left as it is here."));
        }
        list.flatten().unwrap_or_default()
    }

    fn balances(&mut self, file: &Object) {
        let rules = Edition::Live.rules();
        let mut absent = Vec::new();
        let mut read = |reader: &mut Self, key: &str, limits| {
            let value = file.newest(key);
            absent.extend(value.is_none().then(|| key.to_owned()));
            reader.amount(key, value, limits)
        };
        let whole = |amount: Option<f64>| amount.map(|amount| amount as u64);
        self.export.gems = whole(read(self, "Gems", limits::GEMS));
        self.export.tickets = whole(read(self, "ModuleTickets", limits::TICKETS));
        self.export.stones = whole(read(self, "Stones", limits::STONES));
        self.export.coins = read(self, "Coins", limits::COINS);
        self.export.reroll_shards =
            whole(read(self, "ModuleRerollCurrency", limits::REROLL_SHARDS));
        for &module_type in ModuleType::all() {
            self.export.shards[module_type] =
                whole(read(self, &format!("Module{module_type}Shards"), limits::SHARDS));
        }
        self.export.pity = read(self, "ModulePity", limits::ANY_PITY).map(|n| n as u32);
        self.export.rare_pity =
            read(self, "ModuleRarePity", limits::rare_pity(rules)).map(|n| n as u32);
        let lists = ["SlotLevels", "ResearchLevel"].into_iter();
        absent.extend(lists.filter(|key| file.newest(key).is_none()).map(String::from));
        if !absent.is_empty() {
            self.warn(format!(
                "Missing or empty in the file, and left as they are here: {}.",
                listed(&absent)
            ));
        }
    }

    fn progress(&mut self, file: &Object<'a>) {
        for (module_type, level) in ModuleType::all().iter().zip(self.list(file, "SlotLevels")) {
            self.export.primary_levels[*module_type] =
                self.level(&format!("The {module_type} slot's level"), Some(level));
        }
        let research = self.list(file, "ResearchLevel");
        for &lab in Lab::all() {
            let level =
                self.amount(lab.name(), research.get(lab.save_index()).copied(), lab.limits());
            self.export.labs.extend(level.map(|level| (lab, level as u8)));
        }
    }

    fn reroll_settings(&mut self, file: &Object<'a>) {
        for &module_type in ModuleType::all() {
            let key = format!("{module_type}SubstatBans");
            let entries = self.list(file, &key);
            let effect = |entry: &Value| Effect::from_number(entry.whole()?);
            let bans = entries.iter().map(|e| effect(e).filter(|e| e.module_type() == module_type));
            let most = Lab::bans(module_type).limits().max() as usize;
            match bans.collect::<Option<Vec<_>>>().filter(|bans| bans.len() <= most) {
                None => self.warn(format!(
                    "{key} is not a list of up to {most} known {} effects, so those bans were left \
                     as they are here.",
                    module_type.slug()
                )),
                bans => {
                    self.export.bans[module_type] =
                        file.newest(&key).and_then(Value::list).and(bans)
                }
            }
        }
        let vault = file.get("Vault").and_then(Value::object);
        let Some(levels) = vault.and_then(|vault| vault.get("UpgradesLevel")?.object()) else {
            return;
        };
        let limits = limits::vault_discount(Edition::Live.rules());
        // An upgrade that was never bought may have no entry.
        self.export.reroll_discount = levels.get(VAULT_REROLL_DISCOUNT).map_or(Some(0), |level| {
            self.amount("The Vault's reroll discount", Some(level), limits).map(|level| level as u8)
        });
    }

    fn history(&mut self, file: &Object<'a>) {
        let whole = |key| file.newest(key).and_then(Value::whole);
        let totals = whole("TotalGemsSpentOnModules").zip(whole("EpicModulesObtained"));
        let totals = totals.filter(|(gems, epics)| gems.max(epics) <= &(limits::GEMS.max() as u64));
        self.export.lifetime = totals.map(|(gems_spent, epics)| Lifetime { gems_spent, epics });
        let written = file
            .get("ExportedAt")
            .and_then(Value::text)
            .and_then(|text| text.parse::<jiff::Timestamp>().ok());
        self.export.day = written.and_then(|time| (time.as_second() / 86_400).try_into().ok());
        self.export.counters = written.and_then(|time| counters::read(file, time.as_second()));
        self.export.masteries = counters::masteries(file);
        // The list starts at an unused tier 0.
        let waves = self
            .list(file, "HighestWaveThisTier")
            .into_iter()
            .skip(1)
            .take(Run::TIER.max() as usize);
        let wave = |value: Value| value.number().and_then(|wave| Run::WAVE.check(wave).ok());
        self.export.best_waves = waves.map(|value| wave(value).unwrap_or(0.0) as u32).collect();
        let entries = self.list(file, "BattleHistory");
        let entries = &entries[entries.len().saturating_sub(MAX_RUNS)..];
        self.export.runs =
            entries.iter().filter_map(|entry| history::run(&entry.object()?)).collect();
        if let skipped @ 1.. = entries.len() - self.export.runs.len() {
            let runs = counted(skipped as u64, "run", "runs");
            self.warn(format!(
                "Skipped {runs} in BattleHistory with no readable tier, wave, time or coins."
            ));
        }
    }

    fn level(&mut self, key: &str, value: Option<Value>) -> Option<u16> {
        self.amount(key, value, limits::level(Edition::Live.rules())).map(|level| level as u16)
    }

    fn assists(&mut self, file: &Object<'a>) -> Result<(), ExportError> {
        let slots = self.list(file, "AssistModuleSlots").into_iter().zip(ModuleType::all());
        for (slot, by_position) in
            slots.filter_map(|(slot, module_type)| Some((slot.object()?, module_type)))
        {
            let stated =
                slot.get("Type").and_then(Value::whole).and_then(|n| usize::try_from(n).ok());
            let module_type = *stated.and_then(|n| ModuleType::all().get(n)).unwrap_or(by_position);
            self.export.assists_unlocked[module_type] = slot.get("Unlocked").map(Value::is_true);
            self.export.assist_levels[module_type] =
                self.level(&format!("The {module_type} assist slot's level"), slot.get("Level"));
            // The file counts the levels bought, from 0.
            let mut bought = |key: &str, last: f64| {
                let limits = Limits::whole("An efficiency level", 0.0, last - 1.0);
                let what = format!("The {module_type} assist slot's {key}");
                self.amount(&what, slot.get(key), limits).map(|level| level as u8)
            };
            let main = bought("MainEffectEfficiencyLevel", Efficiency::main_limits().max());
            let sub = bought("SubstatEfficiencyLevel", Efficiency::sub_limits().max());
            let unique = bought("UniqueEffectEfficiencyLevel", UniqueEffect::RARITIES.len() as f64);
            self.export.main_efficiencies[module_type] = main.map(|level| level + 1);
            self.export.sub_efficiencies[module_type] = sub.map(|level| level + 1);
            self.export.unique_rarities[module_type] =
                unique.map(|level| UniqueEffect::RARITIES[usize::from(level)]);
            if let Some(entry) = slot.get("EquippedModule") {
                self.module(entry, Some(Slot::Assist))?;
            }
        }
        Ok(())
    }

    fn presets(&mut self, file: &Object<'a>) {
        let Some(list) = file.newest("ModulePresets") else { return };
        let Some(entries) = list.list() else {
            return self.warn(
                "ModulePresets is not a list, so the game's presets are left out.".to_owned(),
            );
        };
        for (entry, number) in entries.into_iter().take(MOST_GAME_PRESETS).zip(1..) {
            let Some(fields) = entry.object() else { continue };
            let name = fields.get("PresetName").and_then(Value::text);
            let name = name.filter(|name| !name.trim().is_empty());
            let name = name.map_or_else(|| format!("Preset {number}"), String::from);
            let (mut copies, mut lost) = (Vec::new(), Vec::new());
            for (key, slot) in
                [("PrimaryModuleGuids", Slot::Primary), ("AssistModuleGuids", Slot::Assist)]
            {
                let guids = fields.get(key).and_then(Value::list).unwrap_or_default();
                for (guid, &module_type) in guids.into_iter().zip(ModuleType::all()) {
                    let Some(guid) = real_guid(guid) else { continue };
                    let index = self.guids.get(guid).filter(|_| !self.shared_guids.contains(guid));
                    let fits = |held: &&Held| {
                        held.module.module_type() == module_type
                            && copies.iter().all(|(_, other, _)| *other != held.module)
                    };
                    match index.map(|index| &self.export.modules[*index]).filter(fits) {
                        Some(held) => copies.push((held.id, held.module, slot)),
                        None => lost.push(format!("{} {}", module_type.slug(), slot.slug())),
                    }
                }
            }
            if !lost.is_empty() {
                self.warn(format!(
                    "The preset “{}” has no known module that fits as {}, and is empty there.",
                    excerpt(&name),
                    listed(&lost)
                ));
            }
            if !copies.is_empty() {
                self.export.presets.push(GamePreset { name, copies });
            }
        }
    }

    fn module(&mut self, entry: Value<'a>, equipped: Option<Slot>) -> Result<(), ExportError> {
        let count = self.export.modules.len() + self.export.unknown_modules.len();
        let fields = entry.object();
        let id = |key| fields.as_ref()?.get(key)?.whole();
        // Unity writes an empty slot as a module of zeroes.
        if entry.is_null() || id("InfoIndex") == Some(0) {
            return Ok(());
        }
        if count + self.unreadable_modules as usize >= limits::MODULES {
            return Err(ExportError::TooManyModules);
        }
        let (Some(module_id), Some(rarity_id), Some(fields)) =
            (id("InfoIndex"), id("CurrentRarity"), &fields)
        else {
            self.unreadable_modules += 1;
            return Ok(());
        };
        let guid = fields.get("Guid").and_then(real_guid);
        let effects = self.effects(fields);
        match (Module::from_save_id(module_id), Rarity::from_save_id(rarity_id)) {
            (Some(module), Some(rarity)) if module.check_rarity(rarity).is_ok() => {
                let known = guid.and_then(|guid| self.guids.get(guid));
                let twin = known.map(|index| &mut self.export.modules[*index]);
                if let Some(twin) =
                    twin.filter(|twin| (twin.module, twin.rarity) == (module, rarity))
                {
                    twin.equipped = twin.equipped.or(equipped);
                    return Ok(());
                }
                self.shared_guids.extend(guid.filter(|guid| self.guids.contains_key(guid)));
                self.guids.extend(guid.map(|guid| (guid, self.export.modules.len())));
                let last_level = Edition::Live.rules().last_level().into();
                let level = id("Level").filter(|level| (1..=last_level).contains(level));
                let plain = Held::new(HeldId(count as u32 + 1), module, rarity);
                let level = level.map_or(plain.level, |level| level as u16);
                self.export.modules.push(Held { level, effects, equipped, ..plain });
            }
            _ => {
                let unknown = UnknownModule { module_id, rarity_id, effects, equipped };
                self.export.unknown_modules.push(unknown);
            }
        }
        Ok(())
    }

    fn effects(&mut self, module: &Object) -> Vec<HeldEffect> {
        let list = |key| module.get(key).and_then(Value::list).unwrap_or_default();
        let locks = list("EffectLocked");
        let mut rolls = Vec::new();
        for (index, value) in list("Effects").into_iter().enumerate().filter(|(_, v)| !v.is_null())
        {
            match value.whole().and_then(|id| u32::try_from(id).ok()) {
                Some(0) => {}
                Some(id) if rolls.len() < limits::SUB_EFFECTS => {
                    if Edition::Live.rules().sub_effect(id).is_none() {
                        self.unknown_effects.insert(id);
                    }
                    rolls.push(HeldEffect {
                        id,
                        locked: locks.get(index).is_some_and(|lock| lock.is_true()),
                    });
                }
                _ => self.unreadable_effects += 1,
            }
        }
        rolls
    }

    fn finish(mut self) -> GameExport {
        let modules: BTreeSet<_> =
            self.export.unknown_modules.iter().map(ToString::to_string).collect();
        if !modules.is_empty() {
            self.warn(format!(
                "Unknown to Towerwright, so kept but left out of plans: {}.",
                shortened_list(modules)
            ));
        }
        if !self.unknown_effects.is_empty() {
            let ids = shortened_list(self.unknown_effects.iter().map(|id| format!("id {id}")));
            self.warn(format!("Unknown sub-effects are kept on their modules: {ids}."));
        }
        if self.unreadable_modules > 0 {
            let entries = counted(self.unreadable_modules, "entry", "entries");
            self.warn(format!("Skipped {entries} with no readable InfoIndex and CurrentRarity."));
        }
        if self.unreadable_effects > 0 {
            let effects = counted(self.unreadable_effects, "sub-effect", "sub-effects");
            self.warn(format!("Skipped {effects} with no readable id, or past a module's eighth."));
        }
        self.export
    }
}

/// `None` for the ways of writing none: null, empty, or all zeroes.
fn real_guid(value: Value<'_>) -> Option<&str> {
    value.text().filter(|guid| guid.chars().any(|c| c.is_ascii_alphanumeric() && c != '0'))
}

/// A list that stays readable however long it is.
fn shortened_list(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    if items.len() > 21 {
        let more = items.split_off(20).len();
        items.push(format!("{more} more"));
    }
    listed(&items)
}
