//! Which difficulty drops which relics, and what the Virtual Realm's placement card is worth.

use super::{Build, ByWave, Fight, Rules, UtdError, change, farm::LEGACY_LOVERS, number, table};
use crate::{Caveat, Named, Report, named::named_enum, table::Row};

named_enum! {
    RelicRarity is "rarity" {
        Rare = "rare" "Rare",
        Epic = "epic" "Epic",
        Legendary = "legendary" "Legendary",
        Mythic = "mythic" "Mythic",
    }
}

/// The table's words for a drop chance, from lowest to highest.
const CHANCES: [&str; 6] = ["not listed", "low", "lower", "drops", "higher", "high"];

const LIKELY_DROPS: Caveat = Caveat {
    label: "likely, without rates",
    detail: "One site describes the drops in words, and marks them likely. No rate is published.",
};

impl RelicRarity {
    pub fn where_to_farm(self) -> Report {
        let table = table!("difficulties");
        let rank = |row: &&Row| CHANCES.iter().position(|word| *word == row.text(self.slug()));
        let best = table.rows().max_by_key(rank).expect("there are difficulties").cell(0);
        let mut report = Report::new(format!("For {self} relics, play Story on *{best}*."));
        report.notes.push("Tops and Bottoms drop in Story, Accessories in the Virtual Realm, and some sets in raids. Mythics drop in Legend Stages too.".to_owned());
        let row =
            |row: &Row| (0..=Self::all().len()).map(|column| row.cell(column).to_owned()).collect();
        let headings: Vec<&str> = ["Difficulty"]
            .into_iter()
            .chain(Self::all().iter().map(|rarity| rarity.name()))
            .collect();
        report.table_with_text(
            "Relics by difficulty",
            headings.len(),
            &headings,
            table.rows().map(row).collect(),
        );
        report.lines.push(
            "A higher difficulty gives no more takedowns, so farm those on the quickest."
                .to_owned(),
        );
        report.caveats.push(LIKELY_DROPS);
        report
    }
}

impl Rules {
    /// A team's DPS at each wave of the Virtual Realm, with The Lovers and without.
    pub fn virtual_realm(&self, team: &[Build], fight: &Fight) -> Result<ByWave, UtdError> {
        let waves = self.value("realm-waves") as u32;
        let curve = |has_lovers| -> Result<Vec<f64>, _> {
            (0..=waves)
                .map(|wave| self.team_dps(team, &Fight { wave, has_lovers, ..fight.clone() }))
                .collect()
        };
        let (with, without) = (curve(true)?, curve(false)?);
        let last =
            |has_lovers| self.outputs(team, &Fight { wave: waves, has_lovers, ..fight.clone() });
        let (more, fewer) = (last(true)?, last(false)?);
        let [dps, dps_without] = [with[waves as usize], without[waves as usize]];
        let mut report = Report::new(format!(
            "At the last of {waves} waves, The Lovers gives this team *{} DPS*.",
            change(dps_without, dps)
        ));
        report.notes.push("The card lets every unit be placed once more, farms too.".to_owned());
        report.figure("realm-dps", "DPS without the card", dps_without, number);
        report.figure("lovers-dps", "DPS with it", dps, number);
        let cost = |member: usize| {
            Some(
                self.cost(&team[member].unit, &more[member])?
                    - self.cost(&team[member].unit, &fewer[member])?,
            )
        };
        let gain = |member: usize| more[member].dps() - fewer[member].dps();
        let mut gainers: Vec<usize> =
            (0..team.len()).filter(|member| gain(*member) > 0.0).collect();
        gainers.sort_by(|a, b| gain(*b).total_cmp(&gain(*a)));
        report.figure(
            "lovers-cost",
            "Gold for the extra attackers",
            gainers.iter().map(|member| cost(*member)).sum::<Option<f64>>(),
            number,
        );
        let row = |member: usize| {
            vec![
                team[member].unit.name.clone(),
                number(gain(member)),
                cost(member).map_or("unknown".to_owned(), number),
            ]
        };
        report.table(
            "The extra placements",
            &["Unit", "Adds DPS", "Gold"],
            gainers.into_iter().map(row).collect(),
        );
        report.lines.push("Every unit stands fully upgraded from the start, so only Eternal changes with the wave. The other cards are unpublished.".to_owned());
        report.caveats.push(LEGACY_LOVERS);
        self.add_team_caveats(&mut report, team, fight, &more);
        Ok(ByWave { curves: vec![("With The Lovers", with), ("Without", without)], report })
    }
}
