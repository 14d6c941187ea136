//! The time that a team takes to break a boss's shield and kill it, alone and with others.

use super::{Build, Dispute, Fight, Rules, Tag, UtdError, farm::LEGACY_LOVERS, number};
use crate::{
    Caveat, Report,
    amount::{Limits, duration, percent},
    report::time,
};

/// A boss's solo stats, and the other players in a co-op fight. `None` is unknown.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Boss {
    pub health: Option<f64>,
    pub shield: Option<f64>,
    /// The seconds that it spends in range when nothing slows it.
    pub seconds: Option<f64>,
    /// The seconds that the team can stun it for, once its shield is down.
    pub stun: f64,
    /// Other players; `None` for one.
    pub partners: Option<u32>,
    /// What they multiply its health and shield by. It is published only for one partner.
    pub scale: Option<f64>,
    /// The partners' total. With `None`, each has a team as strong as the player's.
    pub partner_dps: Option<f64>,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum BossError {
    #[error("This team deals no damage to a boss.")]
    NoDamage,
    #[error("This team deals no damage to a shield, as none of its units pierces armor.")]
    NoShieldDamage,
}

impl Boss {
    pub const HEALTH: Limits = Limits::decimal("The health", 1.0, 1e15);
    pub const AMOUNT: Limits = Limits::decimal("The amount", 0.0, 1e15);
    pub const SECONDS: Limits = Limits::decimal("The seconds", 0.0, 100_000.0);
    pub const PARTNERS: Limits = Limits::whole("The other players", 1.0, 9.0);
    pub const SCALE: Limits = Limits::decimal("The factor", 1.0, 100.0);

    fn check(&self) -> Result<(), UtdError> {
        let all = [
            (Self::HEALTH, self.health),
            (Self::AMOUNT, self.shield),
            (Self::AMOUNT, self.partner_dps),
            (Self::SECONDS, self.seconds),
            (Self::SECONDS, Some(self.stun)),
            (Self::PARTNERS, self.partners.map(f64::from)),
            (Self::SCALE, self.scale),
        ];
        Ok(all.into_iter().try_for_each(|(limits, value)| limits.check_if_known(value))?)
    }
}

const IMMUNITY: [[&str; 2]; 4] = [
    ["While its shield is up", "Slow and Stun do nothing to it."],
    ["To break the shield", "Bring units that pierce armor, such as Berserker and Spade."],
    ["Once it is down", "Crowd control works, such as Shikamaru's stun of 10 seconds."],
    [
        "With more players",
        "It has more health, and other enemies are stronger too. Units that gain from kills, such as Jinoo, get fewer.",
    ],
];

const UNVERIFIED: Caveat = Caveat {
    label: "unverified boss rules",
    detail: "Immunity, and health of 150 solo against 200 for two, come from one site that has not checked them in the game. A shield is taken to scale like health, and hyper armor damage to apply to it alone.",
};

impl Rules {
    pub fn fight_boss(
        &self,
        team: &[Build],
        fight: &Fight,
        boss: &Boss,
    ) -> Result<Report, UtdError> {
        boss.check()?;
        let fight = &Fight { is_boss: true, ..fight.clone() };
        let outputs = self.outputs(team, fight)?;
        let breaks =
            |build: &Build| build.unit.is(Tag::Piercing) || !self.assumes(Dispute::OnlyPiercing);
        let dps: f64 = outputs.iter().map(|output| output.dps()).sum();
        let shield_dps: f64 = team
            .iter()
            .zip(&outputs)
            .filter(|(build, _)| breaks(build))
            .map(|(_, output)| output.shield_dps())
            .sum();
        if dps == 0.0 {
            return Err(BossError::NoDamage.into());
        }
        if shield_dps == 0.0 && boss.shield.is_some_and(|shield| shield > 0.0) {
            return Err(BossError::NoShieldDamage.into());
        }
        let partners = boss.partners.unwrap_or(1);
        let scale = boss
            .scale
            .or((partners == 1).then(|| self.value("duo-health") / self.value("solo-health")));
        // Seconds to break the shield and to kill. `scale` multiplies the boss, and `more` the damage.
        let times = |scale: Option<f64>, more: f64| {
            let shield = scale.map(|scale| {
                let shield = boss.shield.unwrap_or(0.0);
                if shield > 0.0 { shield * scale / (shield_dps * more) } else { 0.0 }
            });
            [
                shield,
                shield
                    .zip(boss.health.zip(scale))
                    .map(|(shield, (health, scale))| shield + health * scale / (dps * more)),
            ]
        };
        let together = 1.0 + boss.partner_dps.map_or(partners.into(), |theirs| theirs / dps);
        let (solo, co_op) = (times(Some(1.0), 1.0), times(scale, together));

        let mut report = Report::new(match solo {
            [Some(0.0), Some(kill)] => {
                format!("Alone, this team kills it in *{}*.", duration(kill))
            }
            [Some(shield), Some(kill)] => format!(
                "Alone, this team breaks the shield in *{}* and kills it in *{}*.",
                duration(shield),
                duration(kill)
            ),
            _ => format!(
                "This team takes *{} for each million* of a boss's health.",
                duration(1e6 / dps)
            ),
        });
        report.notes.extend(scale.map(|scale| {
            let verdict = if together > scale { "co-op is quicker" } else { "solo is at least as quick" };
            let given = if boss.partner_dps.is_some() { "With their DPS" } else { "With others as strong as you" };
            format!("{given}, {verdict}: they must add {} DPS, or {} of yours, to make up for its extra health.", number(dps * (scale - 1.0)), percent(scale - 1.0))
        }));
        report.notes.extend(
            boss.health
                .filter(|_| boss.shield.is_none())
                .map(|_| "That is with no shield. Enter one if it has it.".to_owned()),
        );
        report.ask_for(&[("its health", boss.health), ("its factor for so many players", scale)]);
        report.figure("boss-dps", "DPS to the boss", dps, number);
        report.time("shield-seconds", "Shield, solo", boss.shield.and(solo[0]));
        report.time("kill-seconds", "Kill, solo", solo[1]);
        report.figure("shield-dps", "DPS to its shield", shield_dps, number);
        report.time("co-op-shield-seconds", "Shield, co-op", boss.shield.and(co_op[0]));
        report.time("co-op-kill-seconds", "Kill, co-op", co_op[1]);
        let row = |(name, [shield, kill]): (&str, [Option<f64>; 2])| {
            let (seconds, shield, kill) = (boss.seconds?, shield?, kill?);
            let outcome = if shield > seconds {
                "It leaves with its shield up, so no stun can land.".to_owned()
            } else if kill <= seconds {
                format!("It dies with {} to spare.", time(Some(seconds - kill)))
            } else if kill <= seconds + boss.stun {
                format!(
                    "It dies only if you stun it after {}, when the shield is down.",
                    duration(shield)
                )
            } else {
                format!("It gets away: you lack {}.", duration(kill - seconds - boss.stun))
            };
            Some(vec![name.to_owned(), outcome])
        };
        report.table_with_text(
            "Does it die in time?",
            2,
            &["Mode", "Outcome"],
            [("Solo", solo), ("Co-op", co_op)].into_iter().filter_map(row).collect(),
        );
        report.table_with_text(
            "Immunity",
            2,
            &["When", "What holds"],
            IMMUNITY.iter().map(|row| row.map(String::from).to_vec()).collect(),
        );
        report.lines.push("Every unit hits the boss all the time, with the others' buffs and its boss damage. A bonus from half health does not apply to the shield.".to_owned());
        report.lines.push(
            "Until you enter their DPS, each other player brings a team like yours.".to_owned(),
        );
        report.caveats.push(UNVERIFIED);
        report.add_caveat_if(fight.has_lovers, LEGACY_LOVERS);
        self.add_team_caveats(&mut report, team, fight, &outputs);
        Ok(report)
    }
}
