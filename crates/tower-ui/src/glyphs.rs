//! Our own sign for each epic, after its unique effect.

use towerwright_engine::{Named, tower::Module};

/// SVG paths, within 10 of the origin. An epic with none is shown by its abbreviation.
const GLYPHS: &[(&str, &str)] = &[
    ("amplifying-strike", "M2-10-6 2H-1L-2 10 6-2H1Z"),
    ("astral-deliverance", "M-9 6-4-6 1 6 7-6M3-6H8V-1"),
    ("being-annihilator", "M0-10 2-3 9-3 4 2 6 9 0 5-6 9-4 2-9-3-2-3Z"),
    ("death-penalty", "M-4 9V5A7.5 7.5 0 1 1 4 5V9ZM-3-2v1M3-2v1M0 6v3"),
    ("gilded-sniper", "M0-6a6 6 0 1 0 .01 0M0-10v7M0 3v7M-10 0h7M3 0h7"),
    ("havoc-bringer", "M-9 3 0-9M-5 7 5-7M0 9 9-3"),
    ("shrink-ray", "M-8-8-2-2M-2-7v5h-5M8 8 2 2M2 7V2H7"),
    ("anti-cube-portal", "M0-10 9-5V5L0 10-9 5V-5ZM-9-5 0 0 9-5M0 0V10"),
    ("negative-mass-projector", "M0-9V3M-6-3 0 3 6-3M-8 9H8"),
    ("orbital-augment", "M0-3a3 3 0 1 0 .01 0M1-9A9 9 0 1 0 9-1M7-7v.5"),
    ("sentry-protocol", "M-10 0Q0-12 10 0 0 12-10 0ZM0-2a2 2 0 1 0 .01 0"),
    ("sharp-fortitude", "M-9 9V-8H-3V-3H3V-8H9V9ZM0 9V3"),
    (
        "space-displacer",
        "M0-10 3-7 0-4-3-7ZM0 4 3 7 0 10-3 7ZM-10 0-7-3-4 0-7 3ZM4 0 7-3 10 0 7 3Z",
    ),
    ("wormhole-redirector", "M-1 1a2 2 0 0 1 4 0 4.5 4.5 0 0 1-9 0 7.5 7.5 0 0 1 15 0"),
    ("black-hole-digestor", "M0-9a9 9 0 1 0 .01 0M0-2a2 2 0 1 0 .01 0"),
    ("galaxy-compressor", "M-7-9H7L-7 9H7Z"),
    ("infinity-threshold", "M0 3C-6-7-12-1-12 3S-6 13 0 3 12-1 12 3 6 13 0 3"),
    ("project-funding", "M0-11V11M6-6H-2a3 3 0 0 0 0 6H2a3 3 0 0 1 0 6H-6"),
    ("pulsar-harvester", "M-12 4H-6L-2-8 2 10 6 4H12"),
    ("restorative-bonus", "M0 10-8 1A5 5 0 0 1 0-4 5 5 0 0 1 8 1Z"),
    ("singularity-harness", "M0 10V6M-5 1a7 7 0 0 1 10 0M-8-4a12 12 0 0 1 16 0"),
    ("dimension-core", "M-7-7H7V7H-7ZM-2-2H2V2H-2Z"),
    ("harmony-conductor", "M2 5V-9L8-5M2 5a4 4 0 1 1-4-4 4 4 0 0 1 4 4"),
    ("magnetic-hook", "M-6-7V2a6 6 0 0 0 12 0V-7M-9-3h6M3-3h6"),
    ("multiverse-nexus", "M0-10V0L-8 6M0 0 8 6M-4-7H4M-9 2-4 8M9 2 4 8"),
    ("om-chip", "M-10 0 6-7V7ZM0 0H3"),
    ("primordial-collapse", "M0-11V-4M0 4V11M-11 0H-4M4 0H11M-6-6-4-4M6 6 4 4M6-6 4-4M-6 6-4 4"),
    ("tactical-barrage", "M-6-3 0-9 6-3M-6 3 0-3 6 3M-6 9 0 3 6 9"),
];

pub fn of(module: Module) -> Option<&'static str> {
    GLYPHS.iter().find(|(slug, _)| *slug == module.slug()).map(|(_, path)| *path)
}
