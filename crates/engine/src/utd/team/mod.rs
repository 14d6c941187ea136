//! Units that fight together, and buff each other.

mod search;
mod trading;

pub use search::{TeamOutfits, TeamSearch};

use super::{Account, Build, Fight, Rules, UnitError, UtdError, number, unit::Output};
use crate::{
    Caveat, Report,
    amount::{counted, percent},
    report::UNKNOWN,
};

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum TeamError {
    #[error("The team is empty. Tick at least one saved unit on the Team page.")]
    Empty,
    #[error("The limit is {} units in a team.", Account::TEAM_SIZE)]
    TooLarge,
    #[error("{name}: {cause}")]
    Member { name: String, cause: UnitError },
}

const NO_DAMAGE: Caveat = Caveat {
    label: "a support's damage left out",
    detail: "A support's own hits count once you enter its damage and SPA in the builder. Its buffs count already.",
};

impl Rules {
    /// The fight for each member, with the buffs of all the others.
    pub(super) fn fights(&self, team: &[Build], fight: &Fight) -> Result<Vec<Fight>, TeamError> {
        match team.len() {
            0 => return Err(TeamError::Empty),
            1..=Account::TEAM_SIZE => {}
            _ => return Err(TeamError::TooLarge),
        }
        let given: Vec<[f64; 3]> = team.iter().map(|build| self.buffs_from(build)).collect();
        let of = |member: usize| {
            let from_team = |stat: usize| {
                (0..team.len())
                    .filter(|ally| *ally != member)
                    .map(|ally| given[ally][stat])
                    .sum::<f64>()
            };
            let ally_buffs = std::array::from_fn(|stat| {
                fight.ally_buffs[stat] * (1.0 + fight.ally_potency / 100.0) + from_team(stat)
            });
            Fight { ally_buffs, ally_potency: 0.0, ..fight.clone() }
        };
        Ok((0..team.len()).map(of).collect())
    }

    pub(super) fn outputs(&self, team: &[Build], fight: &Fight) -> Result<Vec<Output>, TeamError> {
        let output = |(build, fight): (&Build, Fight)| {
            self.output(build, &fight)
                .map_err(|cause| TeamError::Member { name: build.unit.name.clone(), cause })
        };
        team.iter().zip(self.fights(team, fight)?).map(output).collect()
    }

    pub(super) fn team_dps(&self, team: &[Build], fight: &Fight) -> Result<f64, TeamError> {
        Ok(self.outputs(team, fight)?.iter().map(Output::dps).sum())
    }

    pub(super) fn add_team_caveats(
        &self,
        report: &mut Report,
        team: &[Build],
        fight: &Fight,
        outputs: &[Output],
    ) {
        for (build, output) in team.iter().zip(outputs) {
            self.add_caveats(report, build, fight, output);
            report.add_caveat_if(output.known_dps(&build.unit).is_none(), NO_DAMAGE);
        }
    }

    pub fn rate_team(&self, team: &[Build], fight: &Fight) -> Result<Report, UtdError> {
        let outputs = self.outputs(team, fight)?;
        let dps: f64 = outputs.iter().map(Output::dps).sum();
        let alone = team
            .iter()
            .map(|build| Ok(self.output(build, fight)?.dps()))
            .sum::<Result<f64, UnitError>>()?;
        let costs: Vec<Option<f64>> = team
            .iter()
            .zip(&outputs)
            .map(|(build, output)| self.cost(&build.unit, output))
            .collect();
        let mut report = Report::new(format!(
            "This team of {} deals *{} DPS*.",
            counted(team.len() as u64, "unit", "units"),
            number(dps)
        ));
        let gives = |build: &Build| {
            Some(format!("{} gives the others {}.", build.unit.name, self.buffs_in_words(build)?))
        };
        report.notes.extend(team.iter().filter_map(gives));
        report.figure("team-dps", "DPS", dps, number);
        report.figure("unbuffed-dps", "Without each other's buffs", alone, number);
        report.figure(
            "team-cost",
            "Gold for all",
            costs.iter().copied().sum::<Option<f64>>(),
            number,
        );
        let row = |((build, output), cost): ((&Build, &Output), &Option<f64>)| {
            let dealt = output.known_dps(&build.unit);
            let share = dealt.map(|dealt| if dps > 0.0 { dealt / dps } else { 0.0 });
            vec![
                build.unit.name.clone(),
                dealt.map_or(UNKNOWN.to_owned(), number),
                share.map_or(UNKNOWN.to_owned(), percent),
                number(output.placements),
                cost.map_or(UNKNOWN.to_owned(), number),
            ]
        };
        report.table(
            "By unit",
            &["Unit", "DPS", "Share", "Placed", "Gold"],
            team.iter().zip(&outputs).zip(&costs).map(row).collect(),
        );
        report.lines.push("Every unit is placed as often as it can be, and is in range of every buff. A unit buffs the others once, however often it is placed.".to_owned());
        self.add_team_caveats(&mut report, team, fight, &outputs);
        Ok(report)
    }
}
