//! Military tiers, software, servers and contracts.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        Account,
        town::{
            Bill, Building, EnteredFigures, Hardware, Ledger, Skill, Software, Town, TownError,
        },
    },
};
use towerwright_kit::{
    AmountFact, Answer, Chips, Choice, Codec, Fact, Facts, Fold, Input, NamedSelect, PageParts,
    Table, live, titled,
};

use super::{
    bill::{self, price_text, time_text},
    contracts,
    conversion::difficulties,
    link, military, panel,
};
use crate::{
    calculator::Calculator,
    facts, pages,
    town_inputs::{TownFact, add_town},
};

const HEADQUARTERS: Building = Building::Headquarters;

const USUAL_HARDWARE: Hardware = Hardware::Server;
const TOWN: &[TownFact] = &[
    TownFact::MilitaryTier,
    TownFact::Tier(HEADQUARTERS),
    TownFact::Boost(HEADQUARTERS),
    TownFact::Skill(Skill::Sponsoring),
];

pub const HEADQUARTERS_FACTS: Facts<Account> = Facts(|link| {
    link.accept(facts::spoilers());
    add_town(link, TOWN);
    link.add(difficulties());
    link.add(entered());
    link.add(contracts::bonus());
    link.add(hardware_owned(link.question("hardware").unwrap_or(USUAL_HARDWARE)));
});

fn entered() -> Fact<Account, EnteredFigures> {
    bill::entered(|ledger| &mut ledger.headquarters)
}

fn hardware_owned(kind: Hardware) -> AmountFact<Account> {
    let key = match kind {
        Hardware::Server => "servers",
        Hardware::Cpu => "cpu-level",
        Hardware::Ram => "ram-level",
    };
    facts::reading("have", key, "You have", kind.limits())
}

/// What the servers and the software both rest on.
#[derive(Clone, Copy)]
struct Shop {
    calculator: Calculator,
    town: Memo<Town>,
    ledger: Memo<Ledger>,
    entered: Input<EnteredFigures>,
}

#[component]
pub fn HeadquartersPage() -> impl IntoView {
    let calculator = Calculator::new();
    let inputs = calculator.inputs;
    let (town, beaten) = (calculator.town(), inputs.fact(difficulties));
    let ledger = Memo::new(move |_| calculator.account.read().ledger.clone());
    let shop = Shop { calculator, town, ledger, entered: inputs.fact(entered) };
    inputs.carry(|account| {
        Some(bill::with_rates(account)).filter(|part| *part != Account::default())
    });
    let fields = titled(
        "Your headquarters",
        "",
        view! {
            {calculator.town_fields(&TOWN[1..])}
            <Show when=move || town.read().has(Skill::Sponsoring)>{beaten.field()}</Show>
        },
    );
    let panels = [
        military::guide(),
        shop.software(),
        shop.servers(),
        contracts::reward(inputs, shop.ledger),
        contracts::lengths(inputs),
    ];
    let more = view! { <div hidden=move || inputs.invalid_param().is_some()>{panels}</div> };
    let controls = vec![calculator.town_field(TownFact::MilitaryTier)];
    let parts =
        PageParts { controls, fields: vec![fields], more: vec![more.into_any()], flag: None };
    inputs.plain_page(move || military::next(&town.read()), parts)
}

impl Shop {
    /// A bill's answer, the fields that choose what is on it, and those for its unknowns.
    fn bill(
        self,
        title: &'static str,
        names: bill::Names,
        bill: Memo<Result<Bill, TownError>>,
        [fields, notes]: [AnyView; 2],
    ) -> AnyView {
        let answer = move || {
            let bill = bill.get()?;
            let what = match &bill.purchases[..] {
                [] => return Ok(Answer::new("There is *nothing to buy*.")),
                [only] => only.name.clone(),
                [first, rest @ ..] => format!("{} with {} more", first.name, rest.len()),
            };
            Ok(bill::answer(&bill, &what, "purple resources", bill.seconds.whole(), names))
        };
        let purchases =
            Signal::derive(move || bill.get().map(|bill| bill.purchases).unwrap_or_default());
        panel(
            self.calculator.inputs,
            title,
            answer,
            [fields, bill::entry_fields(self.entered, purchases), notes].into_any(),
        )
    }

    fn software(self) -> AnyView {
        let Self { town, ledger, .. } = self;
        let example = |_: &_| vec![Software::Autoskip];
        let wanted = self.calculator.inputs.question(
            "software",
            "the software to install",
            Codec::named().list(),
            example,
        );
        let bill = Memo::new(move |_| Software::bill(&wanted.get(), &town.read(), &ledger.read()));
        let among = Signal::derive(move || {
            let (tier, shown) = (town.read().military_tier, self.calculator.shown());
            Software::all()
                .iter()
                .copied()
                .filter(|software| !software.is_spoiler(tier, &shown))
                .collect()
        });
        let fields = view! {
            <Chips label="Software to install" from="the software to install" chosen=wanted.value among choice=Choice::named on_change=move |all| wanted.set(all) />
        };
        let table = move || {
            let row = |software: &Software| {
                let purchase = software.purchase(&town.read(), &ledger.read());
                let effect = software.effect().unwrap_or("We found only its name.");
                let name = view! { {purchase.name} <span class="muted block">{effect}</span> };
                [
                    name.into_any(),
                    price_text(purchase.price).into_any(),
                    time_text(purchase.seconds).into_any(),
                ]
            };
            Table::new("All software")
                .text(["Software"])
                .numbers(["Price", "Time"])
                .rows(Software::all().iter().map(row))
                .view()
        };
        let notes = view! {
            <p class="muted">{link(pages::ENDLESS)} " works out how many waves your software skips."</p>
            <h3>"The Facility AI"</h3>
            <p>
                {Software::FacilityAi.effect()}
                " It can be installed from military tier 4, adds a tab to the headquarters, and works only while the game is open. More RAM allows longer scripts."
            </p>
            <Fold class="explanation" summary="All software, and what it does (spoilers)".into_any()>{live(table)}</Fold>
        };
        let names = [
            "software-cost",
            "software-unknown-prices",
            "software-town-resources",
            "software-seconds",
        ];
        self.bill("Software", names, bill, [fields.into_any(), notes.into_any()])
    }

    fn servers(self) -> AnyView {
        let Self { calculator: Calculator { inputs, .. }, town, ledger, .. } = self;
        let kind = inputs.question("hardware", "What to buy", Codec::named(), |_| USUAL_HARDWARE);
        let limits = Signal::derive(move || kind.get().limits());
        let from = inputs.fact(move || hardware_owned(kind.get()));
        let to = inputs.amount("want", "You want", limits, move |_| {
            (from.get() + 1.0).max(2.0).min(limits.get().max())
        });
        let bill = Memo::new(move |_| {
            kind.get().bill(from.get() as u8, to.get() as u8, &town.read(), &ledger.read())
        });
        // Another kind has other limits.
        let pick = move |new: Hardware| {
            inputs
                .router
                .set_params(vec![("hardware", Some(new.slug().to_owned())), ("want", None)])
        };
        let fields = view! {
            <div class="field-grid">
                <NamedSelect label="What to buy" value=kind.value on_pick=pick />
                {from.field()} {to.field()}
            </div>
        };
        let slots = move || {
            let slots = town.read().server_slots()?;
            Some(
                view! { "Yours has room for " <data data-figure="server-slots" value=slots>{slots.to_string()}</data> ". " },
            )
        };
        let notes = view! {
            <p class="muted">
                "Each tier of the headquarters adds room for two servers, and each server costs more than the last. " {live(slots)}
                "CPUs install software faster, and RAM allows longer scripts. Levels here are for one server."
            </p>
        };
        let names = [
            "hardware-cost",
            "hardware-unknown-prices",
            "hardware-town-resources",
            "hardware-seconds",
        ];
        self.bill("Servers", names, bill, [fields.into_any(), notes.into_any()])
    }
}
