//! A unit's figures, factor by factor, and two units side by side.

use super::{Accuracy, Build, Field, Fight, Output, Tag, Unit};
use crate::{
    Named, Report,
    amount::{counted, decimal},
    report::UNKNOWN,
    text::listed,
    utd::{Rules, Stat, Trait, UtdError, change, number},
};

const LAYERS: [&str; 6] = ["Base", "Stat points", "Grades", "Traits", "Relics", "Buffs and sets"];

fn times(factor: f64) -> String {
    format!("×{}", decimal(factor, 4))
}

impl Output {
    /// Its damage, SPA and range, where the unit's own are known.
    pub(crate) fn stats(&self, unit: &Unit) -> [Option<f64>; 3] {
        let stats = [self.damage, self.spa, self.range];
        std::array::from_fn(|stat| unit.get(Field::BASE[stat]).map(|_| stats[stat]))
    }

    pub(crate) fn accuracy(&self, unit: &Unit) -> Accuracy {
        unit.accuracy().max(if self.dot_dps.is_none() {
            Accuracy::AtLeast
        } else {
            Accuracy::AsListed
        })
    }

    pub(crate) fn known_dps(&self, unit: &Unit) -> Option<f64> {
        unit.get(Field::Damage).map(|_| self.dps())
    }

    fn layer_rows(&self, unit: &Unit) -> Vec<Vec<String>> {
        let row =
            |name: &str, cells: [String; 3]| [name.to_owned()].into_iter().chain(cells).collect();
        let known =
            |stats: [Option<f64>; 3]| stats.map(|stat| stat.map_or(UNKNOWN.to_owned(), number));
        let mut results = known(self.stats(unit));
        results[1].push_str(if self.is_at_floor { " (floor)" } else { "" });
        let mut rows = vec![row(LAYERS[0], known(Field::BASE.map(|field| unit.get(field))))];
        rows.extend(
            LAYERS
                .into_iter()
                .zip(self.layers)
                .skip(1)
                .map(|(name, layer)| row(name, layer.map(times))),
        );
        rows.push(row("Result", results));
        rows
    }

    fn dps_rows(&self) -> Vec<Vec<String>> {
        let crits = format!(
            "Crits: {}% rate, {}% damage",
            number(self.crit_rate),
            number(self.crit_damage)
        );
        let factors = [
            (&*crits, self.crit_factor),
            ("Follow-ups", self.follow_up_factor),
            ("Placements", self.placements),
            ("Boss damage", self.boss_factor),
            ("Element", self.element_factor),
            ("More damage taken", self.taken_factor),
            ("Bonus from half health, over a whole kill", self.half_health_factor),
        ];
        let mut rows = vec![vec!["Damage ÷ SPA".to_owned(), number(self.damage / self.spa)]];
        rows.extend(
            factors
                .into_iter()
                .filter(|(_, factor)| *factor != 1.0)
                .map(|(name, factor)| vec![name.to_owned(), times(factor)]),
        );
        if self.dot_damage > 0.0 {
            let dot = self.dot_dps.map_or(UNKNOWN.to_owned(), |dps| format!("+{}", number(dps)));
            rows.push(vec![format!("DoT, {} each time", number(self.dot_damage)), dot]);
        }
        if self.timed_dps > 0.0 {
            rows.push(vec!["Timed hits".to_owned(), format!("+{}", number(self.timed_dps))]);
        }
        if self.radiation_dps > 0.0 {
            rows.push(vec!["Radiation".to_owned(), format!("+{}", number(self.radiation_dps))]);
        }
        rows.push(vec!["DPS".to_owned(), number(self.dps())]);
        rows
    }
}

impl Rules {
    /// An SSS grade in damage, SPA and range. No other grade's size is published.
    pub fn top_grades(&self) -> [f64; 3] {
        ["sss-damage", "sss-spa", "sss-range"].map(|rule| self.value(rule))
    }

    pub(crate) fn price_factor(&self, is_sacred: bool) -> f64 {
        if is_sacred { 1.0 - self.value("sacred-discount") / 100.0 } else { 1.0 }
    }

    /// The gold for all its placements.
    pub(crate) fn cost(&self, unit: &Unit, output: &Output) -> Option<f64> {
        Some(
            unit.get(Field::Cost)? * output.placements * self.price_factor(unit.has(Trait::Sacred)),
        )
    }

    /// What it gives each ally, in percent: damage, SPA cut and range.
    pub(crate) fn buffs_from(&self, build: &Build) -> [f64; 3] {
        let potency = 1.0 + self.gear(build).stats[Stat::Potency] / 100.0;
        Field::GIVES.map(|field| build.unit.number(field) * potency)
    }

    pub(crate) fn buffs_in_words(&self, build: &Build) -> Option<String> {
        let given = [Stat::Damage, Stat::Spa, Stat::Range].into_iter().zip(self.buffs_from(build));
        let given: Vec<String> = given
            .filter(|(_, percent)| *percent > 0.0)
            .map(|(stat, percent)| stat.describe(percent))
            .collect();
        (!given.is_empty()).then(|| listed(&given))
    }

    pub fn rate(&self, build: &Build, fight: &Fight) -> Result<Report, UtdError> {
        let (output, unit, gear) = (self.output(build, fight)?, &build.unit, self.gear(build));
        let name = unit.plain_name();
        let mut report = Report::new(match (unit.is(Tag::Support), self.buffs_in_words(build)) {
            (true, Some(buffs)) => format!("{name} gives allies *{buffs}*."),
            (true, None) => format!("Enter what {name} *gives its allies*."),
            _ => format!(
                "{name} deals {}*{} DPS* from {}.",
                output.accuracy(unit).name(),
                number(output.dps()),
                counted(output.placements as u32, "placement", "placements")
            ),
        });
        let [damage, spa, range] = output.stats(unit);
        let cost = self.cost(unit, &output);
        report.figure("dps", "DPS", output.known_dps(unit), number);
        report.figure("damage", "Damage, with bonuses", damage, number);
        report.figure("spa", "SPA", spa, number);
        report.figure("range", "Range", range, number);
        if unit.is(Tag::Support) {
            report.figure("buff-potency", "Buff potency, %", output.potency, number);
            report.figure("buff-damage", "Damage for allies, %", self.buffs_from(build)[0], number);
        } else {
            report.figure("hit-dps", "From hits", output.hit_dps, number);
            report.figure("dot-dps", "From DoT", output.dot_dps, number);
            report.figure("crit-factor", "Crit factor", output.crit_factor, times);
            report.figure("cost", "Gold for all", cost, number);
        }
        report.ask_for(&[("the DoT's seconds", output.dot_dps)]);
        let passives = [Stat::Damage, Stat::Spa, Stat::Range]
            .into_iter()
            .zip(Field::PASSIVES.map(|field| unit.number(field)));
        let passives = Vec::from_iter(
            passives
                .filter(|(_, percent)| *percent > 0.0)
                .map(|(stat, percent)| stat.describe(percent)),
        );
        let extras = [
            (Field::FollowUp, "follow-ups"),
            (Field::TimedHits, "timed hits"),
            (Field::DamageTaken, "debuff"),
        ];
        let counted =
            (!passives.is_empty()).then(|| format!("its passive of {}", listed(&passives)));
        let extras = extras
            .into_iter()
            .filter(|(field, _)| unit.number(*field) > 0.0)
            .map(|(_, name)| format!("its {name}"));
        let counted = Vec::from_iter(counted.into_iter().chain(extras));
        report
            .notes
            .extend((!counted.is_empty()).then(|| format!("That counts {}.", listed(&counted))));
        report.notes.extend(unit.gap_notes());
        report.notes.extend(output.is_at_floor.then(|| {
            format!("It is at its lowest SPA, {}, so further cuts do nothing.", number(output.spa))
        }));
        report.warnings = self.gear_warnings(build, &output);
        report.lines = vec![
            "Stat points, grades, traits, relics and buffs multiply each other. Within the relics, main stats and sub-stats add; within the buffs, so do sets, passives, Eternal and allies.".to_owned(),
            "A DoT does not crit. It runs once however many are placed, and starts again with the first attack after it ends; with Astral every attack adds one.".to_owned(),
        ];
        report.lines.extend((output.follow_up_factor > 1.0 || output.timed_dps > 0.0).then(|| {
"A follow-up crits like an attack, and comes from every placement. A timed hit is counted once however many are placed, and with no crit.".to_owned()
}));
        report.lines.extend(
            unit.traits.iter().map(|trait_| format!("{trait_}: {}.", self.trait_effect(*trait_))),
        );
        report.lines.extend(
            gear.pair.map(|set| format!("The {set} pair: {}.", self.set_in_words(set, true))),
        );
        report.lines.extend(
            gear.accessory
                .map(|set| format!("The {set} accessory: {}.", self.set_in_words(set, false))),
        );
        report.table(
            "Factor by factor",
            &["Layer", "Damage", "SPA", "Range"],
            output.layer_rows(unit),
        );
        report.table(
            "From a hit to DPS",
            &["Step", "Value"],
            if damage.is_some() { output.dps_rows() } else { Vec::new() },
        );
        self.add_caveats(&mut report, build, fight, &output);
        Ok(report)
    }

    pub fn compare(
        &self,
        first: &Build,
        second: &Build,
        fight: &Fight,
    ) -> Result<Report, UtdError> {
        let column = |build: &Build| {
            let boss = self.output(build, &Fight { is_boss: true, ..fight.clone() })?;
            let output = self.output(build, fight)?;
            let ([damage, spa, range], cost) =
                (output.stats(&build.unit), self.cost(&build.unit, &output));
            let dps = output.known_dps(&build.unit);
            let value = dps.zip(cost).map(|(dps, cost)| dps / cost * 1000.0);
            Ok::<_, UtdError>([
                dps,
                boss.known_dps(&build.unit),
                damage,
                spa,
                range,
                Some(output.crit_factor),
                Some(output.placements),
                cost,
                value,
            ])
        };
        let (ours, theirs) = (column(first)?, column(second)?);
        let mut names = [first, second].map(|build| build.unit.plain_name());
        if names[0] == names[1] {
            names = [format!("{}, as here", names[0]), format!("{}, unchanged", names[1])];
        }
        let [dps, other_dps] = [ours[0], theirs[0]].map(Option::unwrap_or_default);
        let (leader, lead) = if dps >= other_dps {
            (0, change(other_dps, dps))
        } else {
            (1, change(dps, other_dps))
        };
        let mut report = Report::new(match dps.min(other_dps) {
            _ if ours[0].or(theirs[0]).is_none() => "*Neither* has any damage entered.".to_owned(),
            _ if dps == other_dps => "The two deal *the same DPS*.".to_owned(),
            0.0 => format!("Only *{}* has any damage entered.", names[leader]),
            _ => format!("*{}* deals more: {lead}.", names[leader]),
        });
        report.figure("own-dps", &names[0], ours[0], number);
        report.figure("versus-dps", &names[1], theirs[0], number);
        let rows = [
            "DPS",
            "DPS to a boss",
            "Damage",
            "SPA",
            "Range",
            "Crit factor",
            "Placements",
            "Gold for all",
            "DPS per 1,000 gold",
        ];
        let row = |(index, name): (usize, &str)| {
            let [ours, theirs] =
                [ours[index], theirs[index]].map(|value| value.map_or(UNKNOWN.to_owned(), number));
            vec![name.to_owned(), ours, theirs]
        };
        report.table(
            "Side by side",
            &["Figure", &names[0], &names[1]],
            rows.into_iter().enumerate().map(row).collect(),
        );
        report.lines.push(
            "Both are rated in the same fight, each with its own traits, points and relics."
                .to_owned(),
        );
        for build in [first, second] {
            let notes = build.unit.gap_notes();
            let note = format!("{}: {}", build.unit.plain_name(), notes.join(" "));
            report
                .notes
                .extend((!notes.is_empty() && !report.notes.contains(&note)).then_some(note));
            self.add_caveats(&mut report, build, fight, &self.output(build, fight)?);
        }
        Ok(report)
    }
}
