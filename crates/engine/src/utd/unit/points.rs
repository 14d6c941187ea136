//! Stat points: how many a unit has, and where they do most.

use super::{Build, Field, Fight, Tag, Unit, caveats::NO_FLOOR};
use crate::{
    Caveat, Report,
    amount::{counted, decimal},
    text::listed,
    utd::{Rules, UnitError, UtdError, change, number},
};

#[derive(Debug, Clone, PartialEq)]
pub struct PointSplit {
    /// In the order of [`Field::POINTS`].
    pub points: [u32; 3],
    pub report: Report,
}

const SUPPORT_ORDER: Caveat = Caveat {
    label: "legacy advice",
    detail: "Range first and SPA second is a guide's advice for supports, which it marks legacy. How many allies a range covers depends on the map.",
};

impl Rules {
    pub fn points_earned(&self, unit: &Unit) -> u32 {
        let odd_levels = (unit.number(Field::Ethereal).min(6.0) / 2.0).ceil();
        let by_level = (unit.number(Field::Level) - 1.0) * self.value("points-a-level");
        (by_level + odd_levels * self.value("points-an-odd-ethereal")) as u32
    }

    /// Refuses a build that cannot be rated.
    pub fn check_build(&self, build: &Build) -> Result<(), UnitError> {
        self.fighter(build, &Fight::default()).map(drop)
    }

    pub(super) fn check_points(&self, unit: &Unit) -> Result<(), UnitError> {
        let spent = Field::POINTS.map(|field| unit.number(field) as u32).iter().sum();
        let earned = self.points_earned(unit);
        if spent > earned { Err(UnitError::TooManyPoints { spent, earned }) } else { Ok(()) }
    }

    pub fn best_split(&self, build: &Build, fight: &Fight) -> Result<PointSplit, UtdError> {
        let (mut fighter, gear) = (self.fighter(build, fight)?, self.gear(build));
        let (now, all) = (fighter.output(&gear), self.points_earned(&build.unit));
        let factors: [Vec<f64>; 3] =
            std::array::from_fn(|stat| (0..=all).map(|n| fighter.points_factor(stat, n)).collect());
        let mut with = |points: [u32; 3]| {
            fighter.set_point_factors(std::array::from_fn(|stat| {
                factors[stat][points[stat] as usize]
            }));
            fighter.output(&gear)
        };
        if build.unit.is(Tag::Support) {
            let none = with([0; 3]);
            let mut report =
                Report::new(format!("For a support, put *all {all} points in range*."));
            report.notes.push("It then covers the most allies. Once it covers all of yours, move the rest to SPA.".to_owned());
            let row = |quarters: u32| {
                let (spa, range) = (all * quarters / 4, all - all * quarters / 4);
                let output = with([0, spa, range]);
                let area = change(none.range.powi(2), output.range.powi(2));
                vec![
                    format!("{range} range, {spa} SPA"),
                    change(none.range, output.range),
                    area,
                    change(none.spa, output.spa),
                ]
            };
            report.table(
                "Range against SPA",
                &["Points", "Range", "Area", "SPA"],
                (0..=4).map(row).collect(),
            );
            report.lines.push("The table compares each split with no points at all.".to_owned());
            report.caveats.push(SUPPORT_ORDER);
            return Ok(PointSplit { points: [0, 0, all], report });
        }
        // More damage never hurts, so it takes whatever SPA and range leave.
        let splits = (0..=all)
            .flat_map(|range| (0..=all - range).map(move |spa| [all - range - spa, spa, range]));
        let rated = splits.map(|points| (with(points).dps(), points));
        let (dps, points) = rated
            .reduce(|best, split| if split.0 > best.0 { split } else { best })
            .unwrap_or_default();
        let parts = ["damage", "SPA", "range"].into_iter().zip(points).filter(|part| part.1 > 0);
        let parts: Vec<String> =
            parts.map(|(stat, points)| format!("{points} in {stat}")).collect();
        let mut report = Report::new(match all {
            0 => "It has *no stat points* yet.".to_owned(),
            _ if dps <= now.dps() => "Its points are split *as well as they can be*.".to_owned(),
            _ => format!(
                "Put *{}*, for {} DPS ({}).",
                listed(&parts),
                number(dps),
                change(now.dps(), dps)
            ),
        });
        let all_in_damage = with([all, 0, 0]).dps();
        if points[0] < all && dps < all_in_damage * 1.01 {
            report.notes.push(format!(
                "All in damage is within {}% of that, and can never meet the SPA floor.",
                decimal((dps / all_in_damage - 1.0) * 100.0, 2)
            ));
        }
        let names = ["best-damage-points", "best-spa-points", "best-range-points"];
        for ((name, label), points) in names.into_iter().zip(["Damage", "SPA", "Range"]).zip(points)
        {
            report.figure(name, label, f64::from(points), number);
        }
        report.figure("best-split-dps", "DPS", dps, number);
        report.lines = vec![
            format!("Level and etherealization give {}. Every split is tried, so this is optimal for DPS with these traits and relics.", counted(all, "point", "points")),
            "A legacy guide puts SPA first. A point is worth nearly the same in either, until the SPA floor or a DoT's length decides. Range adds DPS only through an accessory that scales with it.".to_owned(),
        ];
        report.add_caveat_if(build.unit.get(Field::SpaFloor).is_none() && points[1] > 0, NO_FLOOR);
        Ok(PointSplit { points, report })
    }
}
