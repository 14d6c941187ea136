//! Sharing one stock of relics among a team. The search is local, so its answer comes with a bound.
//!
//! A potent accessory helps the others and not its wearer. So who wears one is settled first, in a few
//! ways, and the rest is traded for each.

use serde::{Deserialize, Serialize};

use super::trading::{Member, Trading, Turn};
use crate::{
    Batch, Job, Named, Progress, Report,
    utd::{
        Build, Dressing, Field, Fight, Outfit, Refusal, Relic, Rules, Slot, Stat, Tag, change,
        number,
        relic::{Hunt, Piece},
        unit::Fighter,
    },
};

/// A checked question.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Sharing {
    ways: Vec<Trading>,
    pieces: Vec<Piece>,
    /// Those that pick, under the strongest buffs that the stock allows.
    ideal: Vec<Fighter>,
    /// The DPS of the others under those buffs.
    fixed_dps: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Shares {
    ways: Vec<Vec<Outfit>>,
    /// The team's DPS if every unit had first pick.
    bound: f64,
}

struct SharingJob {
    question: Sharing,
    trades: Batch<Trading>,
}

impl Sharing {
    pub fn start(&self) -> impl Job<Answer = Shares> + use<> {
        SharingJob { question: self.clone(), trades: self.ways.iter().cloned().collect() }
    }
}

impl Job for SharingJob {
    type Answer = Shares;

    fn advance(&mut self) -> Progress<Shares> {
        let Sharing { pieces, ideal, fixed_dps, .. } = &self.question;
        let best_dps = |fighter: &Fighter| {
            let best = Hunt::new(fighter, pieces, &|_| true, Outfit::default()).finish();
            fighter.output(&best.gear(pieces)).dps()
        };
        match self.trades.advance() {
            Progress::Working(share) => Progress::Working(share),
            Progress::Done(ways) => Progress::Done(Shares {
                ways,
                bound: fixed_dps + ideal.iter().map(best_dps).sum::<f64>(),
            }),
        }
    }
}

fn dressed(team: &[Build], outfits: &[Outfit], stock: &[Relic]) -> Vec<Build> {
    let mut team = team.to_vec();
    team.iter_mut().zip(outfits).for_each(|(build, own)| build.wear(own.relics(stock)));
    team
}

impl Rules {
    fn turn(&self, build: &Build) -> Turn {
        if self.has_totals(build) {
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
    ) -> Result<Trading, Refusal> {
        let mut outfits: Vec<Outfit> = kept.iter().map(|own| Outfit([*own, None, None])).collect();
        let fights = self.fights(&dressed(team, &outfits, stock), fight)?;
        let mut members = Vec::new();
        for (at, build) in team.iter().enumerate() {
            members.push(Member {
                fighter: self.fighter(build, &fights[at])?,
                turn: self.turn(build),
                kept: kept[at],
            });
            // Attackers start from what they wear, so that a second search undoes nothing.
            for relic in build.relics().iter().filter(|_| members[at].turn == Turn::Attacker) {
                let is_free =
                    |own: &usize| outfits.iter().all(|outfit| !outfit.0.contains(&Some(*own)));
                let place = (0..stock.len()).filter(is_free).find(|own| stock[*own] == *relic);
                let worn = &mut outfits[at].0[relic.slot as usize];
                *worn = worn.or(place);
            }
        }
        Ok(Trading::new(members, stock.iter().map(|relic| self.piece(relic)).collect(), outfits))
    }

    pub fn sharing(
        &self,
        team: &[Build],
        fight: &Fight,
        stock: &[Relic],
    ) -> Result<Sharing, Refusal> {
        self.outputs(team, fight)?;
        let pieces: Vec<Piece> = stock.iter().map(|relic| self.piece(relic)).collect();
        let potency = |at: &usize| pieces[*at].stats[Stat::Potency];
        let mut potent: Vec<usize> = (0..stock.len()).filter(|at| potency(at) > 0.0).collect();
        potent.sort_by(|a, b| potency(b).total_cmp(&potency(a)));
        let gives = |at: &usize| {
            self.turn(&team[*at]) != Turn::Never && self.buffs_in_words(&team[*at]).is_some()
        };
        let mut givers: Vec<usize> = (0..team.len()).filter(gives).collect();
        let strength =
            |at: &usize| Field::GIVES.map(|field| team[*at].unit.number(field)).iter().sum::<f64>();
        givers.sort_by(|a, b| strength(b).total_cmp(&strength(a)));

        // All the givers have one, all but one do, or none does.
        let all_but = |left_out: usize| {
            givers.iter().copied().filter(|own| *own != left_out).collect::<Vec<_>>()
        };
        let mut settled: Vec<Vec<Option<usize>>> = Vec::new();
        for wearers in [givers.clone()]
            .into_iter()
            .chain(givers.iter().copied().map(all_but))
            .chain([Vec::new()])
        {
            let kept = (0..team.len())
                .map(|at| potent.get(wearers.iter().position(|own| *own == at)?).copied())
                .collect();
            settled.extend(Some(kept).filter(|kept| !settled.contains(kept)));
        }
        let ways = settled
            .iter()
            .map(|kept| self.trading(team, fight, stock, kept))
            .collect::<Result<_, _>>()?;

        let strongest = |at: usize| {
            Outfit([potent.first().copied().filter(|_| givers.contains(&at)), None, None])
        };
        let fights = self.fights(
            &dressed(team, &(0..team.len()).map(strongest).collect::<Vec<_>>(), stock),
            fight,
        )?;
        let (mut ideal, mut fixed_dps) = (Vec::new(), 0.0);
        for (build, fight) in team.iter().zip(&fights) {
            match self.turn(build) {
                Turn::Never => fixed_dps += self.output(build, fight)?.dps(),
                _ => ideal.push(self.fighter(build, fight)?.ranked_by_dps()),
            }
        }
        Ok(Sharing { ways, pieces, ideal, fixed_dps })
    }

    /// Explains a search's answer.
    pub fn shared_out(
        &self,
        team: &[Build],
        fight: &Fight,
        stock: &[Relic],
        shares: &Shares,
    ) -> Result<Dressing, Refusal> {
        let now = self.team_dps(team, fight)?;
        let (mut best, mut builds) = (now, team.to_vec());
        // Of equals the first way wins, where every giver has its potency.
        for other in shares.ways.iter().rev().map(|outfits| dressed(team, outfits, stock)) {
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
        report.notes.push(match shares.bound <= best * (1.0 + 1e-9) {
            true => "That is optimal, as every unit has its first pick.".to_owned(),
            false => format!(
                "This is the best found. If every unit had first pick, they would reach {} DPS.",
                number(shares.bound)
            ),
        });
        report.figure("shared-dps", "DPS, shared out", best, number);
        report.figure("shared-bound", "Upper bound", shares.bound, number);
        let rows = builds.iter().zip(team).flat_map(|(new, old)| {
            Slot::all().iter().filter(|slot| new.worn(**slot) != old.worn(**slot)).map(|slot| {
                let wears =
                    new.worn(*slot).map(|own| format!("{}: {}", own.title(), self.describe(own)));
                vec![new.unit.name.clone(), wears.unwrap_or_else(|| format!("No {slot}"))]
            })
        });
        report.table_with_text("What changes", 2, &["Unit", "Puts on"], rows.collect());
        report.lines = vec![
            "Units that give buffs are tried with the most potent accessories and without. The attackers pick and trade until no pair of them can gain, and the supports fill up from what is left.".to_owned(),
            "Units outside the team, and those whose relics are typed as totals, keep what they have.".to_owned(),
        ];
        self.doubt_team(&mut report, &builds, fight, &self.outputs(&builds, fight)?);
        Ok(Dressing { is_better: builds != team, builds, report })
    }
}
