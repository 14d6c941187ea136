//! The parts of a contract's condition, which both the check and the completion read.

use crate::{
    Named,
    named::by_slug,
    tpt2::{Element, Module, ModuleType},
};

/// What a rule counts.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Kind {
    Type(ModuleType),
    Active,
    Element(Element),
    Tag(String),
    /// A module that gives every shot damage of its own.
    Attack,
}

impl Kind {
    /// Some tags are named as types and `active` are, but the game does not count those.
    fn named(word: &str) -> Self {
        let other = || if word == "active" { Self::Active } else { Self::Tag(word.to_owned()) };
        by_slug(word).map(Self::Type).or(by_slug(word).map(Self::Element)).unwrap_or_else(other)
    }

    pub(super) fn has(&self, module: Module) -> bool {
        match self {
            Self::Type(of) => module.module_type() == *of,
            Self::Active => module.is_active(),
            Self::Element(element) => module.elements().contains(element),
            Self::Tag(tag) => module.tags().contains(tag),
            Self::Attack => module.is_attack(),
        }
    }

    pub(super) fn count(&self, modules: &[Module]) -> usize {
        modules.iter().filter(|module| self.has(**module)).count()
    }

    /// The adjective that goes before "module".
    pub(super) fn word(&self) -> &str {
        match self {
            Self::Type(of) => of.slug(),
            Self::Active => "active",
            Self::Element(element) => element.name(),
            Self::Tag(tag) => tag,
            Self::Attack => "attack",
        }
    }

    /// Such as "an Air", but "a utility".
    pub(super) fn with_article(&self) -> String {
        let word = self.word();
        let has_vowel = word.starts_with(['a', 'A', 'e', 'E', 'i', 'o']) || word.starts_with("ul");
        format!("{} {word}", if has_vowel { "an" } else { "a" })
    }

    /// Such as "2 more active modules".
    pub(super) fn counted(&self, count: usize, which: &str) -> String {
        format!("{count} {which} {} module{}", self.word(), if count == 1 { "" } else { "s" })
    }
}

#[derive(Debug)]
pub(super) enum Rule {
    AtLeast(Kind, usize),
    AtMost(Kind, usize),
    MoreThan(Kind, Kind),
    AllDiffer(Vec<Kind>),
}

impl Rule {
    pub(super) fn parse(text: &str) -> Self {
        let words: Vec<&str> = text.split_whitespace().collect();
        let number = |word: &str| word.parse().expect("a rule's number");
        match words[..] {
            [kind, ">=", least] => Self::AtLeast(Kind::named(kind), number(least)),
            [kind, "<=", most] => Self::AtMost(Kind::named(kind), number(most)),
            [more, ">", fewer] => Self::MoreThan(Kind::named(more), Kind::named(fewer)),
            [_, "!=", ..] => {
                Self::AllDiffer(text.split("!=").map(str::trim).map(Kind::named).collect())
            }
            _ => panic!("bad rule: {text}"),
        }
    }
}
