//! Relic sets. A matching Top and Bottom give one effect, and an Accessory gives another by itself.

use serde::{Deserialize, Serialize};

use super::{Bonus, Stat};
use crate::{
    Named,
    named::named_enum,
    table::Row,
    utd::{Element, Field, Rules, Unit, in_percent, table},
};

named_enum! {
    Set is "set" {
        JuniorNinja = "junior-ninja" "Junior Ninja",
        MasterNinja = "master-ninja" "Master Ninja",
        SunGod = "sun-god" "Sun God",
        LaughingCaptain = "laughing-captain" "Laughing Captain",
        ExCaptain = "ex-captain" "Ex Captain",
        BerserkShinigami = "berserk-shinigami" "Berserk Shinigami",
        SuperRoku = "super-roku" "Super Roku",
        BioAndroid = "bio-android" "Bio-Android",
        Biju = "biju" "Biju",
        GreatMage = "great-mage" "Great Mage",
        SorcererHunter = "sorcerer-hunter" "Sorcerer Hunter",
        StrongestSorcerer = "strongest-sorcerer" "Strongest Sorcerer",
        Reaper = "reaper" "Reaper",
        ShadowReaper = "shadow-reaper" "Shadow Reaper",
        RebelliousShinobi = "rebellious-shinobi" "Rebellious Shinobi",
        ReanimatedNinja = "reanimated-ninja" "Reanimated Ninja",
        Monarch = "monarch" "Monarch",
        Warlord = "warlord" "Warlord",
        FusedWarrior = "fused-warrior" "Fused Warrior",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct SetEffect {
    set: Set,
    is_of_pair: bool,
    stat: Stat,
    percent: f64,
    /// The share of the time that it holds.
    uptime: f64,
    when: When,
    detail: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
enum When {
    Always,
    Element(Vec<Element>),
    /// Only the player knows whether a unit meets it.
    Condition(Need),
    Allies,
    HalfHealth,
    NoCrits,
    Timed(Timer),
}

/// What a unit must have to meet a condition.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Need {
    Nothing,
    Crits,
    Dot,
    StrongerElement,
}

/// Holds for some seconds after every so many attacks.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Timer {
    attacks: f64,
    seconds: f64,
    /// Averaged over whole attacks, not over time.
    is_counted: bool,
    pub(crate) is_by_range: bool,
}

impl Timer {
    /// What the bonus is multiplied by to give its average.
    pub(crate) fn factor(&self, spa: f64, range: f64) -> f64 {
        let buffed = self.seconds / spa;
        let buffed = if self.is_counted { buffed.floor() } else { buffed };
        buffed / (buffed + self.attacks) * if self.is_by_range { range } else { 1.0 }
    }
}

impl SetEffect {
    pub(crate) fn from_row(row: &Row) -> Self {
        let when = match row.text("when") {
            "always" => When::Always,
            "element" => When::Element(row.words("detail")),
            "condition" => When::Condition(Need::Nothing),
            "after-crit" => When::Condition(Need::Crits),
            "after-dot" => When::Condition(Need::Dot),
            "stronger" => When::Condition(Need::StrongerElement),
            "allies" => When::Allies,
            "half-health" => When::HalfHealth,
            "no-crits" => When::NoCrits,
            timer => When::Timed(Timer {
                attacks: row.get("attacks"),
                seconds: row.get("seconds"),
                is_counted: timer.starts_with("counted"),
                is_by_range: timer.ends_with("by-range"),
            }),
        };
        Self {
            set: row.get("set"),
            is_of_pair: row.text("worn_as") == "pair",
            stat: row.get("stat"),
            percent: row.get("percent"),
            uptime: row.optional("uptime").unwrap_or(100.0) / 100.0,
            when,
            detail: row.get("detail"),
        }
    }

    fn in_words(&self) -> String {
        let gain = self.stat.describe(self.percent);
        match &self.when {
            When::Always | When::Condition(_) => {
                format!("{gain} {}", self.detail).trim_end().to_owned()
            }
            When::Element(_) => format!("{gain} for {}", self.detail.replace(' ', "/")),
            When::Allies => format!("allies' buffs are {} stronger", in_percent(self.percent)),
            When::HalfHealth => format!("{gain} from half health"),
            When::NoCrits => format!("{gain} and no crits"),
            When::Timed(Timer { attacks, seconds, is_by_range, .. }) => {
                let each = if *is_by_range { " for each point of range," } else { "" };
                format!("{gain}{each} for {seconds} s after {attacks} attacks")
            }
        }
    }
}

/// What a pair or an accessory does for one unit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Perks {
    pub buffs: Bonus,
    /// A pair's damage bonus for a unit that crits at all. Only accessories give the fields below.
    pub after_crits: f64,
    pub allies: f64,
    pub half_health: f64,
    pub stops_crits: bool,
    pub timed: Option<(Stat, f64, Timer)>,
}

impl Rules {
    fn effects_of(&self, set: Set, is_of_pair: bool) -> impl Iterator<Item = &SetEffect> {
        self.set_effects
            .iter()
            .filter(move |effect| effect.set == set && effect.is_of_pair == is_of_pair)
    }

    pub(crate) fn perks(
        &self,
        set: Set,
        is_of_pair: bool,
        unit: &Unit,
        is_stronger: bool,
    ) -> Perks {
        let mut perks = Perks::default();
        for SetEffect { stat, percent, uptime, when, .. } in self.effects_of(set, is_of_pair) {
            let holds = match when {
                When::Always | When::NoCrits => true,
                When::Element(elements) => {
                    unit.element.is_some_and(|element| elements.contains(&element))
                }
                When::Condition(_) if !unit.triggers.contains(&set) => continue,
                When::Condition(Need::Nothing) => true,
                When::Condition(Need::Dot) => unit.number(Field::Dot) > 0.0,
                When::Condition(Need::StrongerElement) => is_stronger,
                When::Condition(Need::Crits) => false,
                When::Allies | When::HalfHealth | When::Timed(_) => false,
            };
            perks.buffs[*stat] += if holds { percent * uptime } else { 0.0 };
            match when {
                When::Condition(Need::Crits) => perks.after_crits = percent * uptime,
                When::Allies => perks.allies = *percent,
                When::HalfHealth => perks.half_health = *percent,
                When::NoCrits => perks.stops_crits = true,
                When::Timed(timer) => perks.timed = Some((*stat, *percent, *timer)),
                _ => {}
            }
        }
        perks
    }

    /// The sets with an effect that counts only for a unit that lists them in [`Unit::triggers`].
    pub fn conditional_sets(&self) -> Vec<Set> {
        let conditional =
            self.set_effects.iter().filter(|effect| matches!(effect.when, When::Condition(_)));
        let mut sets: Vec<Set> = conditional.map(|effect| effect.set).collect();
        sets.dedup();
        sets
    }

    pub(crate) fn has_condition(&self, set: Set, is_of_pair: bool) -> bool {
        self.effects_of(set, is_of_pair).any(|effect| matches!(effect.when, When::Condition(_)))
    }

    pub(crate) fn set_in_words(&self, set: Set, is_of_pair: bool) -> String {
        let effects: Vec<String> =
            self.effects_of(set, is_of_pair).map(SetEffect::in_words).collect();
        if effects.is_empty() { "nothing that adds DPS".to_owned() } else { effects.join(", ") }
    }

    /// Each set's name, pair, accessory, what is not counted, where it drops, and confidence.
    pub fn set_guide(&self) -> Vec<[String; 6]> {
        let table = table!("sets");
        let row = |set: &Set| {
            let facts = table.row(set.name());
            let [pair, accessory] =
                [true, false].map(|is_of_pair| self.set_in_words(*set, is_of_pair));
            let [more, source, confidence] =
                ["not_counted", "drops_from", "confidence"].map(|column| facts.get(column));
            [set.to_string(), pair, accessory, more, source, confidence]
        };
        Set::all().iter().map(row).collect()
    }
}
