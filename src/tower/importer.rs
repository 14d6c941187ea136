//! Bringing an account in: the game's export or the sample, each with a preview.

use leptos::{html, prelude::*};
use towerwright_engine::{
    amount::counted,
    tower::{Account, ExportError, GameExport, Import, MAX_EXPORT_BYTES},
};

use super::editor::Editor;
use crate::{
    shell::{Route, Router},
    widgets::{FilePicker, Offered, Refusal, Table, live},
};

#[derive(Clone, PartialEq)]
enum Source {
    Export(Box<GameExport>),
    Sample,
    Nothing,
}

impl Source {
    fn import(&self, account: &Account) -> Import {
        match self {
            Self::Export(export) => export.import(account),
            Self::Sample => Import::replacing(account, account.with_sample()),
            Self::Nothing => Import::replacing(account, Account::default()),
        }
    }

    fn apply(&self, editor: Editor) {
        let label = match self {
            Self::Export(_) => "Imported your account",
            Self::Sample => "Loaded the sample account",
            Self::Nothing => "Emptied the account",
        };
        editor.act(label, |account| {
            *account = self.import(account).account;
            Ok(())
        });
    }
}

#[derive(Clone, PartialEq)]
enum Stage {
    Waiting,
    Refused(String),
    Previewing(Source),
    Applied,
}

#[component]
pub fn Importer() -> impl IntoView {
    let (editor, router) = (Editor::current(), Router::current());
    let stage = RwSignal::new(Stage::Waiting);
    let on_offer = Callback::new(move |offered| {
        stage.set(match offered {
            Offered::TooLarge => Stage::Refused(ExportError::TooLarge.to_string()),
            Offered::Unreadable(why) => Stage::Refused(why.to_owned()),
            Offered::Bytes { bytes, file_name } => {
                match GameExport::read(&bytes, file_name.as_deref()) {
                    Ok(export) => Stage::Previewing(Source::Export(Box::new(export))),
                    Err(fault) => Stage::Refused(fault.to_string()),
                }
            }
        });
    });
    let outcome = move || {
        match stage.get() {
        Stage::Waiting => ().into_any(),
        Stage::Refused(why) => view! { <Refusal message=format!("{why} Nothing was changed.") /> }.into_any(),
        Stage::Previewing(source) => preview(source, stage, editor),
        Stage::Applied => view! {
            <div class="notice done">
                <p>{live(move || format!("Done. Your account holds {}.", holding(&editor.account().read())))}</p>
                <a class="button primary" href=move || router.href(Route::Planner)>"Open the planner"</a>
            </div>
        }
        .into_any(),
    }
    };
    let offer = move |source: Source| move |_| stage.set(Stage::Previewing(source.clone()));
    view! {
        <section>
            <h2>"Import from The Tower"</h2>
            <FilePicker what="tool_export.json" max_bytes=MAX_EXPORT_BYTES on_offer />
            {live(outcome)}
            <p class="muted">
                "The file is read on this device. Only modules, balances, slot levels, labs and pity are kept; "
                "your name and id are not. Importing again keeps your goals and protected marks."
            </p>
            <details class="explanation">
                <summary>"How to get the file"</summary>
                <ol>
                    <li>"In the game's Settings, tap your player ID five times."</li>
                    <li>"Open Settings, Toggles, External Tools Export, and tap Manual Export."</li>
                    <li>
                        "On Android the file is in " <code>"Android/data/com.TechTreeGames.TheTower/files"</code>
                        ". With the iPad app on a Mac it is under " <code>"~/Library/Containers"</code>
                        ", in the game's " <code>"Data/Documents"</code>
                        ". We know of no way to get it out on an iPhone; use the Inventory page there."
                    </li>
                </ol>
            </details>
        </section>
        <section>
            <h2>"Start over"</h2>
            <p class="muted">"Each shows what would change before it changes anything."</p>
            <div class="row">
                <button on:click=offer(Source::Sample)>"Use the sample account"</button>
                <button on:click=offer(Source::Nothing)>"Empty the account"</button>
            </div>
        </section>
    }
}

fn holding(account: &Account) -> String {
    counted((account.modules().len() + account.unknown_modules().len()) as u64, "module", "modules")
}

fn preview(source: Source, stage: RwSignal<Stage>, editor: Editor) -> AnyView {
    let Import { account, changes, warnings, .. } = source.import(&editor.account().read());
    let what = match source {
        Source::Export(_) => "This export holds",
        Source::Sample => "The made-up sample holds",
        Source::Nothing => "An empty account holds",
    };
    let summary = match changes.len() {
        0 => "Nothing would change.".to_owned(),
        count => format!("Applying it makes {}.", counted(count as u64, "change", "changes")),
    };
    let table = (!changes.is_empty()).then(|| {
        let rows = changes.into_iter().map(|change| [change.what, change.before, change.after]);
        Table::new("What will change").text(["What", "Now", "After"]).rows(rows).view()
    });
    let apply = move |_| {
        source.apply(editor);
        stage.set(Stage::Applied);
    };
    let heading = NodeRef::<html::H3>::new();
    Effect::new(move || drop(heading.get().map(|heading| heading.focus())));
    view! {
        <div class="preview">
            <h3 node_ref=heading tabindex="-1">{format!("{what} {}. {summary}", holding(&account))}</h3>
            {warnings.into_iter().map(|warning| view! { <p class="warning">{warning}</p> }).collect_view()}
            <div class="row">
                <button class="primary" on:click=apply>"Apply import"</button>
                <button on:click=move |_| stage.set(Stage::Waiting)>"Cancel"</button>
            </div>
            {table}
        </div>
    }
    .into_any()
}

/// The ways in for a player with no modules yet, and the way on for one who has them.
#[component]
pub fn GetStarted() -> impl IntoView {
    let (editor, router) = (Editor::current(), Router::current());
    let is_blank = Memo::new(move |_| editor.account().read().modules().is_empty());
    let try_sample = move |_| {
        Source::Sample.apply(editor);
        if router.route.get_untracked() == Some(Route::Home) {
            let _ = location().set_hash(&untrack(|| router.href(Route::Planner)));
        }
    };
    let link = move |route, class, text| view! { <a class=class href=move || router.href(route)>{text}</a> };
    let buttons = move || match is_blank.get() {
        true => view! {
            {link(Route::Data, "button primary", "Import your account")}
            <button on:click=try_sample>"Try a sample account"</button>
        }
        .into_any(),
        false => view! {
            {link(Route::Planner, "button primary", "Open the planner")}
            {link(Route::Data, "button", "Import again")}
        }
        .into_any(),
    };
    view! { <div class="row">{live(buttons)}</div> }
}
