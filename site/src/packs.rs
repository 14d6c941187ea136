//! Gathers the splitter's many small pieces into a few downloads.
//!
//! A pack is a wasm module that holds each piece as a custom section. So hosts compress it as they do
//! any wasm, and the browser takes it apart for `site/web/packs.js`.

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;
use wasm_encoder::{CustomSection, Module};

use crate::files::Files;

/// How many needless bytes, before compression, a page will take to save a request.
const REQUEST_COST: usize = 16_000;

#[derive(Serialize)]
pub struct Pack {
    /// The pages that need any of its pieces.
    pages: BTreeSet<String>,
    pieces: BTreeSet<String>,
    #[serde(skip)]
    size: usize,
}

impl Pack {
    pub fn encode(&self, pieces: &Files) -> Vec<u8> {
        let mut module = Module::new();
        for name in &self.pieces {
            module.section(&CustomSection { name: name.into(), data: (&pieces[name]).into() });
        }
        module.finish()
    }

    /// What joining two packs saves, summed over a first visit to each page, if it saves anything.
    fn saving(&self, other: &Self) -> Option<usize> {
        let both = self.pages.intersection(&other.pages).count();
        let waste = (self.pages.len() - both) * other.size + (other.pages.len() - both) * self.size;
        (both * REQUEST_COST).checked_sub(waste)
    }

    fn absorb(&mut self, other: Self) {
        self.pages.extend(other.pages);
        self.pieces.extend(other.pieces);
        self.size += other.size;
    }
}

/// Starts from a pack for each piece, and makes the best join until none saves anything.
pub fn plan(pieces: &Files, needs: &HashMap<String, Vec<String>>) -> Vec<Pack> {
    let alone = |(name, bytes): (&String, &Vec<u8>)| {
        let is_this = |piece: &String| name.strip_suffix(".wasm") == Some(piece);
        let users = needs.iter().filter(|(_, pieces)| pieces.iter().any(is_this));
        let pages = users.map(|(page, _)| page.clone()).collect();
        Pack { pages, pieces: [name.clone()].into(), size: bytes.len() }
    };
    let mut packs: Vec<_> = pieces.iter().map(alone).collect();
    while let Some((earlier, later)) = best_join(&packs) {
        let absorbed = packs.remove(later);
        packs[earlier].absorb(absorbed);
    }
    packs
}

fn best_join(packs: &[Pack]) -> Option<(usize, usize)> {
    let pairs = (0..packs.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    let savings = pairs.filter_map(|(a, b)| Some((packs[a].saving(&packs[b])?, (a, b))));
    savings.max().map(|(_, pair)| pair)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each piece is a name, a size, and a letter for each page that needs it.
    fn packed(pieces: &[(&str, usize, &str)]) -> Vec<String> {
        let (mut files, mut needs) = (Files::new(), HashMap::<_, Vec<_>>::new());
        for &(name, size, pages) in pieces {
            files.insert(format!("{name}.wasm"), vec![0; size]);
            for page in pages.chars() {
                needs.entry(page.to_string()).or_default().push(name.to_owned());
            }
        }
        let describe = |pack: Pack| {
            let pieces = String::from_iter(pack.pieces).replace(".wasm", "");
            format!("{pieces} for {}", String::from_iter(pack.pages))
        };
        plan(&files, &needs).into_iter().map(describe).collect()
    }

    #[test]
    fn small_pieces_travel_together() {
        assert_eq!(
            packed(&[("x", 100, "ab"), ("y", 100, "bc"), ("z", 100, "ac")]),
            ["xyz for abc"]
        );
    }

    #[test]
    fn a_large_piece_goes_only_to_the_pages_that_need_it() {
        assert_eq!(
            packed(&[("x", 10 * REQUEST_COST, "a"), ("y", 100, "ab")]),
            ["x for a", "y for ab"]
        );
    }

    #[test]
    fn pages_with_nothing_in_common_share_no_pack() {
        assert_eq!(packed(&[("x", 1, "ab"), ("y", 1, "cd")]), ["x for ab", "y for cd"]);
    }
}
