//! Sharing one stock of relics among a team. The search is local, so its answer comes with a bound.
//!
//! An accessory with buff potency helps the others and not its wearer, so trading would never pick it.
//! Each attempt therefore fixes who wears those, and then trades the other relics.

use serde::{Deserialize, Serialize};

use super::trading::{Member, Trading, Turn};
use crate::{
    Batch, Job, Named, Progress, Report,
    utd::{
        Build, Field, Fight, Outfit, Relic, RelicAdvice, Rules, Slot, Stat, Tag, UtdError, change,
        number,
        relic::{Piece, SearchJob},
        unit::Fighter,
    },
};

/// The input of a search for a team, ready to send to the worker.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TeamSearch {
    attempts: Vec<Trading>,
    pieces: Vec<Piece>,
    /// For the bound: the units that pick relics, under the strongest buffs that the stock allows.
    best_case: Vec<Fighter>,
    /// The DPS of the units that do not pick, under those buffs.
    fixed_dps: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TeamOutfits {
    attempts: Vec<Vec<Outfit>>,
    /// The team's DPS if every unit had first pick.
    bound: f64,
}

struct TeamSearchJob {
    question: TeamSearch,
    trades: Batch<Trading>,
}

impl TeamSearch {
    pub fn start(&self) -> impl Job<Answer = TeamOutfits> + use<> {
        TeamSearchJob { question: self.clone(), trades: self.attempts.iter().cloned().collect() }
    }
}

impl Job for TeamSearchJob {
    type Answer = TeamOutfits;

    fn advance(&mut self) -> Progress<TeamOutfits> {
        let TeamSearch { pieces, best_case, fixed_dps, .. } = &self.question;
        let best_dps = |fighter: &Fighter| {
            let best = SearchJob::new(fighter, pieces, &|_| true, Outfit::default()).finish();
            fighter.output(&best.gear(pieces)).dps()
        };
        match self.trades.advance() {
            Progress::Working(share) => Progress::Working(share),
            Progress::Done(attempts) => Progress::Done(TeamOutfits {
                attempts,
                bound: fixed_dps + best_case.iter().map(best_dps).sum::<f64>(),
            }),
        }
    }
}

fn equipped(team: &[Build], outfits: &[Outfit], stock: &[Relic]) -> Vec<Build> {
    let mut team = team.to_vec();
    team.iter_mut().zip(outfits).for_each(|(build, outfit)| build.wear(outfit.relics(stock)));
    team
}

impl Rules {
    fn turn(&self, build: &Build) -> Turn {
        if self.has_typed_totals(build) {
            Turn::Never
        } else if build.unit.is(Tag::Support) {
            Turn::Support
        } else {
            Turn::Attacker
        }
    }

    /// `kept` has each member's accessory, where that is settled.
    fn trading(
        &self,
        team: &[Build],
        fight: &Fight,
        stock: &[Relic],
        kept: &[Option<usize>],
    ) -> Result<Trading, UtdError> {
        let mut outfits: Vec<Outfit> =
            kept.iter().map(|accessory| Outfit([*accessory, None, None])).collect();
        let fights = self.fights(&equipped(team, &outfits, stock), fight)?;
        let mut members = Vec::new();
        for (member, build) in team.iter().enumerate() {
            members.push(Member {
                fighter: self.fighter(build, &fights[member])?,
                turn: self.turn(build),
                kept: kept[member],
            });
            // Attackers start from what they wear, so that a second search undoes nothing.
            for relic in build.relics().iter().filter(|_| members[member].turn == Turn::Attacker) {
                let is_free =
                    |index: &usize| outfits.iter().all(|outfit| !outfit.0.contains(&Some(*index)));
                let place = (0..stock.len()).filter(is_free).find(|index| stock[*index] == *relic);
                let worn = &mut outfits[member].0[relic.slot as usize];
                *worn = worn.or(place);
            }
        }
        Ok(Trading::new(members, stock.iter().map(|relic| self.piece(relic)).collect(), outfits))
    }

    pub fn team_search(
        &self,
        team: &[Build],
        fight: &Fight,
        stock: &[Relic],
    ) -> Result<TeamSearch, UtdError> {
        self.outputs(team, fight)?;
        let pieces: Vec<Piece> = stock.iter().map(|relic| self.piece(relic)).collect();
        let potency = |index: &usize| pieces[*index].stats[Stat::Potency];
        let mut potent: Vec<usize> =
            (0..stock.len()).filter(|index| potency(index) > 0.0).collect();
        potent.sort_by(|a, b| potency(b).total_cmp(&potency(a)));
        let gives = |member: &usize| {
            self.turn(&team[*member]) != Turn::Never
                && self.buffs_in_words(&team[*member]).is_some()
        };
        let mut givers: Vec<usize> = (0..team.len()).filter(gives).collect();
        let strength = |member: &usize| {
            Field::GIVES.map(|field| team[*member].unit.number(field)).iter().sum::<f64>()
        };
        givers.sort_by(|a, b| strength(b).total_cmp(&strength(a)));

        // The attempts: every unit that gives buffs wears potency, all but one do, or none does.
        let all_but = |left_out: usize| {
            givers.iter().copied().filter(|giver| *giver != left_out).collect::<Vec<_>>()
        };
        let mut settled: Vec<Vec<Option<usize>>> = Vec::new();
        for wearers in [givers.clone()]
            .into_iter()
            .chain(givers.iter().copied().map(all_but))
            .chain([Vec::new()])
        {
            let kept = (0..team.len())
                .map(|member| {
                    potent.get(wearers.iter().position(|giver| *giver == member)?).copied()
                })
                .collect();
            settled.extend(Some(kept).filter(|kept| !settled.contains(kept)));
        }
        let attempts = settled
            .iter()
            .map(|kept| self.trading(team, fight, stock, kept))
            .collect::<Result<_, _>>()?;

        let strongest = |member: usize| {
            Outfit([potent.first().copied().filter(|_| givers.contains(&member)), None, None])
        };
        let fights = self.fights(
            &equipped(team, &(0..team.len()).map(strongest).collect::<Vec<_>>(), stock),
            fight,
        )?;
        let (mut best_case, mut fixed_dps) = (Vec::new(), 0.0);
        for (build, fight) in team.iter().zip(&fights) {
            match self.turn(build) {
                Turn::Never => fixed_dps += self.output(build, fight)?.dps(),
                _ => best_case.push(self.fighter(build, fight)?.ranked_by_dps()),
            }
        }
        Ok(TeamSearch { attempts, pieces, best_case, fixed_dps })
    }

    /// Explains a search's answer.
    pub fn best_team_relics(
        &self,
        team: &[Build],
        fight: &Fight,
        stock: &[Relic],
        found: &TeamOutfits,
    ) -> Result<RelicAdvice, UtdError> {
        let now = self.team_dps(team, fight)?;
        let (mut best, mut builds) = (now, team.to_vec());
        // On a tie the first attempt wins, in which every giver wears potency.
        for other in found.attempts.iter().rev().map(|outfits| equipped(team, outfits, stock)) {
            let dps = self.team_dps(&other, fight)?;
            if dps >= best {
                (best, builds) = (dps, other);
            }
        }
        let mut report = Report::new(match builds == team {
            true => "Your relics are shared out *as well as the search can find*.".to_owned(),
            false => format!(
                "Shared out anew, your relics give *{} DPS* ({}).",
                number(best),
                change(now, best)
            ),
        });
        report.notes.push(match found.bound <= best * (1.0 + 1e-9) {
            true => "That is optimal, as every unit has its first pick.".to_owned(),
            false => format!(
                "This is the best found. If every unit had first pick, they would reach {} DPS.",
                number(found.bound)
            ),
        });
        report.figure("shared-dps", "DPS, shared out", best, number);
        report.figure("shared-bound", "Upper bound", found.bound, number);
        let rows = builds.iter().zip(team).flat_map(|(new, old)| {
            Slot::all().iter().filter(|slot| new.worn(**slot) != old.worn(**slot)).map(|slot| {
                let wears = new
                    .worn(*slot)
                    .map(|relic| format!("{}: {}", relic.title(), self.describe(relic)));
                vec![new.unit.name.clone(), wears.unwrap_or_else(|| format!("No {slot}"))]
            })
        });
        report.table_with_text("What changes", 2, &["Unit", "Puts on"], rows.collect());
        report.lines = vec![
            "Units that give buffs are tried with the most potent accessories and without. The attackers pick and trade until no pair of them can gain, and the supports fill up from what is left.".to_owned(),
            "Units outside the team, and those whose relics are typed as totals, keep what they have.".to_owned(),
        ];
        self.add_team_caveats(&mut report, &builds, fight, &self.outputs(&builds, fight)?);
        Ok(RelicAdvice { is_better: builds != team, builds, report })
    }
}
