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
use towerwright_engine::tpt2::{Account, town::TownError};
use towerwright_kit::{Answer, Inputs, Page, Router, titled};

/// A secondary calculator: its answer, and under that its fields.
fn panel(
    inputs: Inputs<Account>,
    title: &'static str,
    answer: impl Fn() -> Result<Answer, TownError> + Send + Sync + 'static,
    fields: AnyView,
) -> AnyView {
    titled(title, "", [inputs.secondary_answer(answer), fields])
}

fn link(page: &'static Page) -> AnyView {
    let router = Router::current();
    view! { <a href=move || router.href(page)>{page.title}</a> }.into_any()
}
