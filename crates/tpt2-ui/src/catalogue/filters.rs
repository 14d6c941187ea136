//! The catalogue's search, filters and order.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        Account, Element, ModuleType, Region, UnlockKind,
        catalogue::{Filter, Order, tags},
    },
};
use towerwright_kit::{Choice, Codec, Inputs, NamedSelect, Param, Router, SearchField, Select};

use crate::error::ParamError;
const NAMES: [&str; 8] =
    ["search", "type", "element", "tag", "unlock", "region", "active", "owned"];

#[derive(Clone, Copy)]
pub struct Filters {
    search: Param<String>,
    module_type: Param<Option<ModuleType>>,
    element: Param<Option<Element>>,
    tag: Param<Option<String>>,
    unlock: Param<Option<UnlockKind>>,
    pub region: Param<Option<Region>>,
    is_active: Param<Option<bool>>,
    is_owned: Param<Option<bool>>,
    pub order: Param<Order>,
}

fn read_tag(text: &str) -> Result<String, ParamError> {
    let tag = tags().into_iter().find(|tag| tag.eq_ignore_ascii_case(text));
    tag.map(String::from).ok_or(ParamError::Tag)
}

impl Filters {
    pub fn new(inputs: Inputs<Account>) -> Self {
        Self {
            search: inputs.free("search", Codec::text(), |_| String::new()),
            module_type: inputs.free("type", Codec::named().optional(), |_| None),
            element: inputs.free("element", Codec::named().optional(), |_| None),
            tag: inputs.free("tag", Codec::new(read_tag, String::clone).optional(), |_| None),
            unlock: inputs.free("unlock", Codec::named().optional(), |_| None),
            region: inputs.free("region", Codec::named().optional(), |_| None),
            is_active: inputs.free("active", Codec::yes_or_no("Active").optional(), |_| None),
            is_owned: inputs.free("owned", Codec::yes_or_no("Owned").optional(), |_| None),
            order: inputs.free("sort", Codec::named(), |_| Order::Unlock),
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

    pub fn clear(router: Router) {
        NAMES.into_iter().for_each(|name| router.set_param(name, None));
    }

    pub fn search_field(self) -> AnyView {
        let search = self.search;
        view! {
            <SearchField label="Search" example="fire crit, stun, desert…" value=search.value on_input=move |text| search.set(text) />
        }
        .into_any()
    }

    pub fn fields(self, router: Router) -> AnyView {
        // By their text in the address, so that one select serves every type.
        let field =
            move |label: &'static str, value: Signal<String>, name, choices: Vec<Choice>| {
                let choices = [vec![Choice::new("", "Any")], choices].concat();
                let on_pick = move |text: String| {
                    router.set_param(name, Some(text).filter(|text| !text.is_empty()))
                };
                view! { <Select label value choices on_pick /> }
            };
        let yes_or_no = |yes, no| vec![Choice::new("yes", yes), Choice::new("no", no)];
        let tags = tags().into_iter().map(|tag| Choice::new(tag, tag)).collect();
        let order = self.order;
        view! {
            <div class="filters">
                {field("Owned", self.is_owned.text(), "owned", yes_or_no("Owned", "Missing"))}
                {field("Type", self.module_type.text(), "type", all::<ModuleType>())}
                {field("Element", self.element.text(), "element", all::<Element>())}
                {field("Tag", self.tag.text(), "tag", tags)}
                {field("Source", self.unlock.text(), "unlock", all::<UnlockKind>())}
                {field("Region", self.region.text(), "region", all::<Region>())}
                {field("Active", self.is_active.text(), "active", yes_or_no("Active", "Passive"))}
                <NamedSelect label="Sort by" value=order.value on_pick=move |new| order.set(new) />
            </div>
        }
        .into_any()
    }
}

fn all<T: Named>() -> Vec<Choice> {
    T::all().iter().copied().map(Choice::named).collect()
}
