//! The catalogue's search, filters and order.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        Account, Element, ModuleType, Region, UnlockKind,
        catalogue::{Filter, Order, tags},
    },
};
use towerwright_kit::{Choice, Codec, Input, Inputs, Router, SearchField};

use crate::error::ParamError;
const NAMES: [&str; 8] =
    ["search", "type", "element", "tag", "unlock", "region", "active", "owned"];

#[derive(Clone, Copy)]
pub struct Filters {
    search: Input<String>,
    module_type: Input<Option<ModuleType>>,
    element: Input<Option<Element>>,
    tag: Input<Option<String>>,
    unlock: Input<Option<UnlockKind>>,
    region: Input<Option<Region>>,
    is_active: Input<Option<bool>>,
    is_owned: Input<Option<bool>>,
    pub order: Input<Order>,
}

fn read_tag(text: &str) -> Result<String, ParamError> {
    let tag = tags().into_iter().find(|tag| tag.eq_ignore_ascii_case(text));
    tag.map(String::from).ok_or(ParamError::Tag)
}

impl Filters {
    pub fn new(inputs: Inputs<Account>) -> Self {
        Self {
            search: inputs.question("search", "Search", Codec::text(), |_| String::new()),
            module_type: inputs.question("type", "Type", Codec::named().optional(), |_| None),
            element: inputs.question("element", "Element", Codec::named().optional(), |_| None),
            tag: inputs.question(
                "tag",
                "Tag",
                Codec::new(read_tag, String::clone).optional(),
                |_| None,
            ),
            unlock: inputs.question("unlock", "Source", Codec::named().optional(), |_| None),
            region: inputs.question("region", "Region", Codec::named().optional(), |_| None),
            is_active: inputs.question(
                "active",
                "Active",
                Codec::yes_or_no("Active").optional(),
                |_| None,
            ),
            is_owned: inputs.question(
                "owned",
                "Owned",
                Codec::yes_or_no("Owned").optional(),
                |_| None,
            ),
            order: inputs.question("sort", "Sort by", Codec::named(), |_| Order::Unlock),
        }
    }

    pub fn get(self) -> Filter {
        Filter {
            search: self.search.get(),
            module_type: self.module_type.get(),
            element: self.element.get(),
            tag: self.tag.get(),
            unlock: self.unlock.get(),
            region: self.region.get(),
            is_active: self.is_active.get(),
            is_owned: self.is_owned.get(),
        }
    }

    /// Clears them all, but for a region to list.
    pub fn reset(router: Router, region: Option<Region>) {
        let text =
            |name| region.filter(|_| name == "region").map(|region| region.slug().to_owned());
        router.ask("Changed the filters", None, NAMES.map(|name| (name, text(name))).into());
    }

    pub fn search_field(self) -> AnyView {
        let search = self.search;
        view! {
            <SearchField label="Search" example="fire crit, stun, desert…" value=search.value on_input=move |text| _ = search.type_in("", text) />
        }
        .into_any()
    }

    pub fn fields(self) -> AnyView {
        let or_any = |choices: Vec<Choice>| [vec![Choice::new("", "Any")], choices].concat().into();
        let yes_or_no = |yes, no| or_any(vec![Choice::new("yes", yes), Choice::new("no", no)]);
        let tags = or_any(tags().into_iter().map(|tag| Choice::new(tag, tag)).collect());
        let fields = vec![
            self.is_owned.select_from(yes_or_no("Owned", "Missing")),
            self.module_type.select_or("Any"),
            self.element.select_or("Any"),
            self.tag.select_from(tags),
            self.unlock.select_or("Any"),
            self.region.select_or("Any"),
            self.is_active.select_from(yes_or_no("Active", "Passive")),
            self.order.select(),
        ];
        view! { <div class="filters">{fields}</div> }.into_any()
    }
}
