use crate::named::named_enum;

named_enum! {
    /// A reading of a rule that sources differ on. Each is off unless the player assumes it.
    Dispute is "assumption" {
        ScaledTraits = "scaled-traits" "The game divides every trait's rate by their total",
        OlderCaps = "older-caps" "Main stats have their caps from before June 2026",
        AstralAlone = "astral-alone" "Astral limits a unit to one placement",
        SmallCrits = "small-crits" "150% crit damage means ×1.5, not ×2.5",
        CritMultiplies = "crit-multiplies" "A relic's crit rate multiplies the unit's, and does not add",
        SetsMultiply = "sets-multiply" "Set effects multiply the other buffs, and do not add",
        BossInTrait = "boss-in-trait" "Duelist's boss damage adds to the traits' damage",
        RadiationTaken = "radiation-taken" "Radiation raises damage taken, and is no DoT",
        LongRange = "long-range" "Range above 61 grows more slowly",
        MainRepeats = "main-repeats" "A new sub-stat can be the same as the main stat",
        IncomeAdds = "income-adds" "Fortunate and etherealization add, and do not multiply",
        OnlyPiercing = "only-piercing" "Only armor-piercing units damage a shield",
    }
}
