//! What surrounds every page: addresses, navigation, notices, and the pages that belong to no game.

mod amount;
mod controls;
mod data;
mod editor;
mod games;
mod header;
mod home;
mod inputs;
mod intake;
mod keeping;
mod layout;
mod menu;
mod pages;
mod param;
mod route;
mod router;
mod rules;
mod search;
mod share;
mod steps;
mod toast;
mod updates;

pub use amount::{Amount, HasReadings};
pub use controls::named_select;
pub use editor::{Edited, Editor};
pub use inputs::Inputs;
pub use intake::{Intake, Offer, Proposal, Toggle};
pub use layout::App;
pub use param::{Codec, Param};
pub use route::Route;
pub use router::Router;
pub use rules::{GameRules, overrides_flag};
pub use search::{Finder, Hit};
pub use steps::Steps;
pub use toast::Toasts;
pub use updates::tell_scripts;
