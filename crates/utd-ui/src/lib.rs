//! Universal Tower Defense's pages.

mod bosses;
mod builder;
mod calculator;
mod charts;
mod draft;
mod economy;
mod editor;
mod ethereal;
mod evolution;
mod fight;
mod modes;
mod pages;
mod relics;
mod rerolls;
mod rules;
mod search;
mod simulator;
mod summoner;
mod summons;
mod team;
mod traits;

pub use pages::GAME;
pub use relics::offer;

type Editor = towerwright_kit::Editor<towerwright_engine::utd::Account>;
