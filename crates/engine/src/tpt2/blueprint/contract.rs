//! The headquarters' contracts, which reward a blueprint for its make-up.

use std::sync::LazyLock;

use super::{
    Blueprint,
    rule::{Kind, Rule},
};
use crate::{
    Confidence, Named,
    named::named_enum,
    text::listed,
    tpt2::{Module, table},
};

named_enum! {
    Contract is "contract" {
        GlassCannon = "glass-cannon" "Glass Cannon",
        Pacifist = "pacifist" "Pacifist",
        Colorful = "colorful" "Colorful",
        Unequalizer = "unequalizer" "Unequalizer",
        Utilitarian = "utilitarian" "Utilitarian",
        Activist = "activist" "Activist",
        Elementalist = "elementalist" "Elementalist",
        Neutralist = "neutralist" "Neutralist",
        Trickster = "trickster" "Trickster",
        Annihilist = "annihilist" "Annihilist",
        Communicator = "communicator" "Communicator",
    }
}

struct Entry {
    rules: Vec<Rule>,
    condition: String,
    confidence: Confidence,
}

static CONTRACTS: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let table = table!("contracts");
    let entry = |contract: &Contract| {
        let row = table.row(contract.slug());
        Entry {
            rules: row.text("rules").split(';').map(Rule::parse).collect(),
            condition: row.get("condition"),
            confidence: row.get("confidence"),
        }
    };
    Contract::all().iter().map(entry).collect()
});

impl Contract {
    pub(super) fn rules(self) -> &'static [Rule] {
        &CONTRACTS[self as usize].rules
    }

    /// Such as "At least 4 active modules".
    pub fn condition(self) -> &'static str {
        &CONTRACTS[self as usize].condition
    }

    pub fn confidence(self) -> Confidence {
        CONTRACTS[self as usize].confidence
    }

    /// Unknown ids count towards nothing.
    pub fn is_met(self, blueprint: &Blueprint) -> bool {
        self.lacks(blueprint).is_none()
    }

    /// Words to follow "It needs", such as "2 more active modules". `None` if it is met.
    pub fn lacks(self, blueprint: &Blueprint) -> Option<String> {
        self.lacks_among(&blueprint.modules(), false)
    }

    /// What it lacks even with the best choice among these modules.
    pub(super) fn shortage(self, pool: &[Module]) -> Option<String> {
        self.lacks_among(pool, true)
    }

    fn lacks_among(self, modules: &[Module], may_leave_out: bool) -> Option<String> {
        let (mut absent, mut lacks) = (Vec::new(), Vec::new());
        let more = |kind: &Kind, least: usize| {
            let short = least.saturating_sub(kind.count(modules));
            (short > 0).then(|| kind.counted(short, "more"))
        };
        for rule in self.rules() {
            match rule {
                Rule::AtLeast(kind, 1) if kind.count(modules) == 0 => {
                    absent.push(kind.with_article())
                }
                Rule::AtLeast(kind, least) => lacks.extend(more(kind, *least)),
                Rule::AtMost(..) | Rule::AllDiffer(_) if may_leave_out => {}
                Rule::AtMost(kind, most) => {
                    let over = kind.count(modules).saturating_sub(*most);
                    lacks.extend((over > 0).then(|| kind.counted(over, "fewer")));
                }
                Rule::MoreThan(kind, other) => {
                    let rivals = if may_leave_out { 0 } else { other.count(modules) };
                    // What another rule asks for must be outnumbered too.
                    lacks.extend(more(kind, rivals.max(self.least(other)) + 1));
                }
                Rule::AllDiffer(kinds) => lacks.extend(tie(kinds, modules)),
            }
        }
        if !absent.is_empty() {
            lacks.insert(0, listed(&absent) + " module");
        }
        (!lacks.is_empty()).then(|| listed(&lacks))
    }

    fn least(self, of: &Kind) -> usize {
        let asked = self.rules().iter().find_map(|rule| match rule {
            Rule::AtLeast(kind, least) if kind == of => Some(*least),
            _ => None,
        });
        asked.unwrap_or(0)
    }
}

fn tie(kinds: &[Kind], modules: &[Module]) -> Option<String> {
    kinds.iter().map(|kind| kind.count(modules)).find_map(|count| {
        let tied = kinds.iter().filter(|kind| kind.count(modules) == count);
        let words: Vec<String> = tied.map(|kind| kind.word().to_owned()).collect();
        (words.len() > 1).then(|| {
            format!("different numbers of {} modules (now {count} of each)", listed(&words))
        })
    })
}
