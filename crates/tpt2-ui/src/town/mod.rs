//! The town's tiers and skills, and what the Construction Firm and the headquarters sell.

mod beacons;
pub(super) mod bill;
mod bosses;
mod construction;
mod contracts;
mod conversion;
mod headquarters;
mod military;
mod orders;
mod overview;
mod skills;
mod worth;

pub use bosses::{BOSSES_FACTS, BossesPage};
pub use construction::{CONSTRUCTION_FACTS, ConstructionPage};
pub use headquarters::{HEADQUARTERS_FACTS, HeadquartersPage};
use leptos::prelude::*;
pub use overview::{TOWN_FACTS, TownPage};
use towerwright_engine::tpt2::town::TownError;
use towerwright_kit::{Page, Router, error_alert, live, titled};

type Answer = Box<dyn Fn() -> Result<AnyView, TownError> + Send + Sync>;

/// A secondary calculator: its answer, and under that its fields.
fn panel(title: &'static str, answer: Answer, fields: AnyView) -> AnyView {
    titled(title, "", vec![live(move || answer().unwrap_or_else(error_alert)), fields])
}

/// An answer, with the part that matters picked out.
fn sentence(before: String, key: String, after: &str) -> AnyView {
    towerwright_kit::sentence(&format!("{before}*{key}*{after}"))
}

fn link(page: &'static Page) -> AnyView {
    let router = Router::current();
    view! { <a href=move || router.href(page)>{page.title}</a> }.into_any()
}

fn list(items: Vec<String>) -> AnyView {
    view! { <ul class="points">{items.into_iter().map(|item| view! { <li>{item}</li> }).collect_view()}</ul> }.into_any()
}
