//! The skills that players buy for their buildings.

use std::sync::LazyLock;

use super::{Building, Town};
use crate::{Named, named::named_enum, tpt2::table};

named_enum! {
    Skill is "skill" {
        QuantumGrid = "quantum-grid" "Quantum Grid",
        SuperBoost = "super-boost" "Super Boost",
        MaxPower = "max-power" "Max. Power",
        ComponentRecycling = "component-recycling" "Component Recycling",
        Shutdown = "shutdown" "Shutdown",
        HibernationMode = "hibernation-mode" "Hibernation Mode",
        Detector = "detector" "Detector",
        DeepMining = "deep-mining" "Deep Mining",
        CollapsingTunnels = "collapsing-tunnels" "Collapsing Tunnels",
        OfflineMining = "offline-mining" "Offline Mining",
        TankExpansion = "tank-expansion" "Tank Expansion",
        AdvancedDrill = "advanced-drill" "Advanced Drill",
        FasterMachines = "faster-machines" "Faster Machines",
        FullCapacity = "full-capacity" "Full Capacity",
        InfiniteRubber = "infinite-rubber" "Infinite Rubber",
        AutoFill = "auto-fill" "Auto-Fill",
        MoreOres = "more-ores" "More Ores",
        AdvancedRefining = "advanced-refining" "Advanced Refining",
        MachineHandling = "machine-handling" "Machine Handling",
        ChemicalLumps = "chemical-lumps" "Chemical Lumps",
        BattleProducers = "battle-producers" "Battle Producers",
        Sponsoring = "sponsoring" "Sponsoring",
        Dealbreaker = "dealbreaker" "Dealbreaker",
        OfflineInstalling = "offline-installing" "Offline Installing",
        ElementalCores = "elemental-cores" "Elemental Cores",
        OverpaidInterns = "overpaid-interns" "Overpaid Interns",
        ModuleMolecules = "module-molecules" "Module Molecules",
        Fundamentals = "fundamentals" "Fundamentals",
        Forces = "forces" "Forces",
        UniversalTheorem = "universal-theorem" "Universal Theorem",
        SturdyDecks = "sturdy-decks" "Sturdy Decks",
        PreciousFreight = "precious-freight" "Precious Freight",
        OfferQuality = "offer-quality" "Offer Quality",
        TradingArchives = "trading-archives" "Trading Archives",
        Analysis = "analysis" "Analysis",
        Recycling = "recycling" "Recycling",
        Examination = "examination" "Examination",
        Engineering = "engineering" "Engineering",
        Reforge = "reforge" "Reforge",
        FasterResearch = "faster-research" "Faster Research",
        StatisticsBoost = "statistics-boost" "Statistics Boost",
        PowerPrism = "power-prism" "Power Prism",
        AchievementBoost = "achievement-boost" "Achievement Boost",
        QuickCombine = "quick-combine" "Quick Combine",
        OfflineResearch = "offline-research" "Offline Research",
        FastConstruction = "fast-construction" "Fast Construction",
        CheapMaterials = "cheap-materials" "Cheap Materials",
        MagicWorkers = "magic-workers" "Magic Workers",
        OfflineConstruction = "offline-construction" "Offline Construction",
        ConstructionBoost = "construction-boost" "Construction Boost",
        Efficiency = "efficiency" "Efficiency",
        ConstructionQueue = "construction-queue" "Construction Queue",
        SecurityMeasures = "security-measures" "Security Measures",
    }
}

struct Facts {
    building: Building,
    is_exotic: bool,
    effect: String,
    /// For one that grows with its building: its size at tier 0, what a tier adds, and words around `{}`.
    growth: Option<(f64, f64, String)>,
}

static FACTS: LazyLock<Vec<Facts>> = LazyLock::new(|| {
    let table = table!("town/skills");
    let of = |skill: &Skill| {
        let row = table.row(skill.slug());
        let is_exotic = row.text("exotic") == "yes";
        let growth =
            row.optional("base").map(|base| (base, row.get("per_tier"), row.get("at_a_tier")));
        Facts { building: row.get("building"), is_exotic, effect: row.get("effect"), growth }
    };
    Skill::all().iter().map(of).collect()
});

impl Skill {
    pub fn building(self) -> Building {
        FACTS[self as usize].building
    }

    /// Bought with exotic gems, not skill points.
    pub fn is_exotic(self) -> bool {
        FACTS[self as usize].is_exotic
    }

    pub fn effect(self) -> &'static str {
        &FACTS[self as usize].effect
    }

    /// What it comes to, if it grows with its building and the player has entered that tier.
    pub fn at_tier(self, town: &Town) -> Option<String> {
        let ((.., words), tier) =
            (FACTS[self as usize].growth.as_ref()?, town.tier(self.building())?);
        Some(format!("At tier {tier}: {}.", words.replace("{}", &self.size_at(tier).to_string())))
    }

    pub(super) fn size_at(self, tier: u8) -> f64 {
        let (base, per_tier, _) = FACTS[self as usize].growth.as_ref().expect("a skill that grows");
        base + per_tier * f64::from(tier)
    }
}

impl Building {
    pub fn skills(self) -> Vec<Skill> {
        Skill::all().iter().copied().filter(|skill| skill.building() == self).collect()
    }
}
