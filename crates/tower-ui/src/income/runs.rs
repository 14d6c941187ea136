//! The player's runs, each with its kind: in the account, and in an import's preview.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, duration, grouped},
    tower::{Account, Import, ListedRun, Run, RunKind, RunLog},
};
use towerwright_kit::{Choice, Profile, Select, button, button_row, hint, live, titled};

use crate::short;

pub const TITLE: &str = "Your runs";
const PAGE: usize = 20;
const PREVIEWED: usize = 10;
/// What stays when old runs are cleared out.
const LATEST: usize = 500;

/// What to ask about the runs that are far out of line.
pub fn question(in_doubt: usize) -> Option<String> {
    let runs = counted(in_doubt as u64, "recent run pays", "recent runs pay");
    (in_doubt > 0).then(|| {
        format!("{runs} far less or more an hour than the rest, as a tournament or Dissonance would. Such a run is not counted until you say what it was.")
    })
}

fn row(
    run: &Run,
    status: AnyView,
    kind: Signal<Option<RunKind>>,
    on_pick: Callback<RunKind>,
    more: AnyView,
) -> AnyView {
    let rerolls = run
        .reroll_shards
        .map(|shards| format!(", {} reroll shards", short(shards)))
        .unwrap_or_default();
    let detail = format!("{}, {} coins{rerolls}", duration(run.seconds.into()), short(run.coins));
    let choices = Signal::derive(move || {
        let ask = kind.get().is_none().then(|| Choice::new("", "What was it?"));
        ask.into_iter().chain(RunKind::all().iter().copied().map(Choice::named)).collect()
    });
    let value = Signal::derive(move || kind.get().map_or("", Named::slug).to_owned());
    let on_pick =
        move |slug: String| RunKind::read(&slug).into_iter().for_each(|kind| on_pick.run(kind));
    view! {
        <li class="run">
            <span class="grow">
                {run.title()} " " {status}
                <span class="muted block">{detail}</span>
                <span class="muted block">{run.date.clone()}</span>
            </span>
            <Select label=format!("Kind of run: {}", run.title()) hide_label=true value choices on_pick />
            {more}
        </li>
    }
    .into_any()
}

pub fn panel(profile: Profile<Account>) -> AnyView {
    let (account, shown) = (profile.account, RwSignal::new(PAGE));
    let count = Memo::new(move |_| account.read().runs().len());
    let listed =
        Memo::new(move |_| Vec::from_iter(RunLog::of(&account.read()).listed().take(shown.get())));
    // Rows are rebuilt only when the runs themselves change, so a select keeps its focus.
    let runs = Memo::new(move |_| {
        let mut runs = Vec::from_iter(listed.read().iter().map(|one| one.run.clone()));
        runs.iter_mut().for_each(|run| run.chosen = None);
        runs
    });
    let item = move |(at, run): (usize, Run)| {
        let now = Memo::new(move |_| listed.read().get(at).cloned());
        let counts = move || {
            now.get()
                .is_some_and(|now| now.counts)
                .then(|| view! { <span class="tag">"counts"</span> })
        };
        let edit = move |label: &str, change: &dyn Fn(&mut Account, &Run)| {
            now.get_untracked()
                .into_iter()
                .for_each(|now| profile.act(label, |account| change(account, &now.run)));
        };
        let choose = Callback::new(move |kind| {
            edit("Changed the kind of a run", &|account, run| account.choose_kind(run, kind))
        });
        let remove = view! {
            <button class="small" aria-label=format!("Remove {}", run.title()) on:click=move |_| edit("Removed a run", &Account::remove_run)>"×"</button>
        };
        row(&run, live(counts), Signal::derive(move || now.get()?.kind), choose, remove.into_any())
    };
    let buttons = move || {
        let buttons = [
            (count.get() > shown.get())
                .then(|| button("Show earlier runs", move || *shown.write() += PAGE)),
            (count.get() > LATEST).then(|| {
                button("Keep only the latest 500", move || {
                    profile.act("Removed old runs", |account| account.keep_latest_runs(LATEST))
                })
            }),
            (count.get() > 1).then(|| {
                button("Remove all runs", move || {
                    profile.act("Removed all runs", Account::remove_all_runs)
                })
            }),
        ];
        button_row(buttons.into_iter().flatten().collect())
    };
    let note = format!(
        "The latest {} farming runs count, within {} days of the last, and so do tournaments. A removed run comes back with the next import; one that is left out stays out.",
        RunLog::COUNTED,
        RunLog::DAYS
    );
    let content = move || {
        view! {
            <ul class="rows">{live(move || runs.get().into_iter().enumerate().map(item).collect_view())}</ul>
            {live(move || hint(format!("{} in all.", counted(count.get() as u64, "run", "runs"))))}
            {live(buttons)}
        }
    };
    view! { <Show when=move || { count.get() > 0 }>{titled(TITLE, note.clone(), content())}</Show> }
        .into_any()
}

/// The kinds that the player has given to runs in a preview.
#[derive(Clone, Default)]
pub struct RunChoices(ArcRwSignal<Vec<(Run, RunKind)>>);

impl RunChoices {
    pub fn applied_to(&self, before: &Account, import: Import) -> Import {
        let (choices, Import { mut account, changes, mut warnings }) = (self.0.get(), import);
        choices.iter().for_each(|(run, kind)| account.choose_kind(run, *kind));
        let in_doubt =
            if account.runs() == before.runs() { 0 } else { RunLog::of(&account).in_doubt().len() };
        warnings.extend(question(in_doubt));
        match choices.is_empty() {
            true => Import { account, changes, warnings },
            false => Import { warnings, ..Import::replacing(before, account) },
        }
    }

    /// The runs in doubt, and the latest that are new. `None` if there are none.
    pub fn view(&self, before: &Account, after: &Account) -> Option<ViewFn> {
        let added = after.runs().get(before.runs().len()..).filter(|added| !added.is_empty())?;
        let log = RunLog::of(after);
        let in_doubt = log.in_doubt().into_iter().map(|run| ListedRun {
            run: run.clone(),
            kind: None,
            counts: false,
        });
        let mut listed = Vec::from_iter(in_doubt.take(PAGE));
        let latest = log
            .listed()
            .take(PAGE * PAGE)
            .filter(|one| one.kind.is_some() && added.contains(&one.run));
        listed.extend(latest.take(PREVIEWED));
        let (choices, rest) = (self.0.clone(), added.len().saturating_sub(listed.len()));
        Some(ViewFn::from(move || {
            let choices = RwSignal::from(choices.clone());
            let item = |ListedRun { run, kind, .. }: &ListedRun| {
                let (kind, own) = (*kind, StoredValue::new(run.clone()));
                let chosen = move || {
                    choices
                        .read()
                        .iter()
                        .rfind(|(other, _)| *other == *own.read_value())
                        .map(|(_, kind)| *kind)
                };
                let choose =
                    Callback::new(move |kind| choices.write().push((own.get_value(), kind)));
                row(
                    run,
                    ().into_any(),
                    Signal::derive(move || chosen().or(kind)),
                    choose,
                    ().into_any(),
                )
            };
            view! {
                <ul class="rows" aria-label="Runs in this import">{listed.iter().map(item).collect_view()}</ul>
                {(rest > 0).then(|| hint(format!("And {} earlier, which the Income page lists.", grouped(rest))))}
            }
        }))
    }
}
