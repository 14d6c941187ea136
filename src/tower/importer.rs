//! Bringing an account in: the game's export, battle reports, a pull log or the sample, each with a preview.

use leptos::{html, prelude::*};
use towerwright_engine::{
    amount::counted,
    tower::{self, Account, ExportError, GameExport, Import, MAX_EXPORT_BYTES, PullLog, Reports},
};

use super::editor::Editor;
use crate::{
    shell::{Route, Router},
    widgets::{Checkbox, FilePicker, Offered, Refusal, Table, live},
};

#[derive(Clone, PartialEq)]
enum Source {
    Export(Box<GameExport>),
    Reports(Reports),
    Pulls(PullLog),
    Sample,
    Nothing,
}

impl Source {
    /// Tells the formats apart by what they hold.
    fn read(bytes: &[u8], file_name: Option<&str>) -> Result<Self, String> {
        match GameExport::read(bytes, file_name) {
            Ok(export) => return Ok(Self::Export(Box::new(export))),
            Err(ExportError::NotAnExport) => {}
            Err(fault) => return Err(fault.to_string()),
        }
        let reports = Reports::read(bytes).map_err(|fault| fault.to_string())?;
        if !reports.runs.is_empty() {
            return Ok(Self::Reports(reports));
        }
        let pulls = PullLog::read(bytes).map_err(|fault| fault.to_string())?;
        match reports.faults.first().or(pulls.faults.first()) {
            _ if pulls.pulls() > 0 => Ok(Self::Pulls(pulls)),
            Some(fault) => Err(format!("Nothing in this could be read. {fault}")),
            None => {
                Err(format!("This is no battle report or pull log. {}", ExportError::NotAnExport))
            }
        }
    }

    fn import(&self, before: &Account) -> Result<Import, tower::Refusal> {
        let mut account = before.clone();
        let faults = match self {
            Self::Export(export) => return Ok(export.import(before)),
            Self::Sample => return Ok(Import::replacing(before, before.with_sample())),
            Self::Nothing => return Ok(Import::replacing(before, Account::default())),
            Self::Reports(reports) => {
                account.add_runs(&reports.runs);
                &reports.faults
            }
            Self::Pulls(pulls) => {
                pulls.add_to(&mut account)?;
                &pulls.faults
            }
        };
        let mut import = Import::replacing(before, account);
        import.warnings =
            faults.iter().take(FAULTS_SHOWN).map(|fault| format!("Left out. {fault}")).collect();
        import.warnings.extend(
            (faults.len() > FAULTS_SHOWN)
                .then(|| format!("And {} more.", faults.len() - FAULTS_SHOWN)),
        );
        Ok(import)
    }

    fn contents(&self, after: &Account) -> String {
        match self {
            Self::Export(_) => format!("This export holds {}.", holding(after)),
            Self::Reports(reports) => {
                format!(
                    "Read {}; a run counts once.",
                    counted(reports.runs.len() as u64, "report", "reports")
                )
            }
            Self::Pulls(pulls) => {
                format!("Read {}.", counted(pulls.pulls() as u64, "ten-pull", "ten-pulls"))
            }
            Self::Sample => format!("The made-up sample holds {}.", holding(after)),
            Self::Nothing => "An empty account holds nothing.".to_owned(),
        }
    }

    fn apply(&self, editor: Editor) {
        let label = match self {
            Self::Export(_) => "Imported your account",
            Self::Reports(_) => "Added the runs",
            Self::Pulls(..) => "Added the pulls",
            Self::Sample => "Loaded the sample account",
            Self::Nothing => "Emptied the account",
        };
        editor.act(label, |account| {
            *account = self.import(account)?.account;
            Ok(())
        });
    }
}

const FAULTS_SHOWN: usize = 20;

#[derive(Clone, PartialEq)]
enum Stage {
    Waiting,
    Refused(String),
    Previewing(Source),
    /// With the page that makes use of it.
    Applied(Route),
}

/// Takes any format that we read, whatever it asks for.
pub fn intake(what: &'static str) -> AnyView {
    picker(what, RwSignal::new(Stage::Waiting))
}

fn picker(what: &'static str, stage: RwSignal<Stage>) -> AnyView {
    let (editor, router) = (Editor::current(), Router::current());
    let on_offer = Callback::new(move |offered| {
        stage.set(match offered {
            Offered::TooLarge => Stage::Refused(ExportError::TooLarge.to_string()),
            Offered::Unreadable(why) => Stage::Refused(why.to_owned()),
            Offered::Bytes { bytes, file_name } => Source::read(&bytes, file_name.as_deref())
                .map_or_else(Stage::Refused, Stage::Previewing),
        });
    });
    let refused = |why: String| {
        view! { <Refusal message=format!("{why} Nothing was changed.") /> }.into_any()
    };
    let outcome = move || match stage.get() {
        Stage::Refused(why) => refused(why),
        Stage::Previewing(source) => {
            preview(source, stage, editor).unwrap_or_else(|why| refused(why.to_string()))
        }
        Stage::Applied(next) if router.route.get() != Some(next) => view! {
            <div class="notice done">
                <p>"Done."</p>
                <a class="button primary" href=move || router.href(next)>
                    {format!(
                        "Open the {}",
                        if next == Route::Planner { "planner" } else { "result" },
                    )}
                </a>
            </div>
        }
        .into_any(),
        Stage::Waiting | Stage::Applied(_) => ().into_any(),
    };
    view! {
        <FilePicker what max_bytes=MAX_EXPORT_BYTES on_offer />
        {live(outcome)}
    }
    .into_any()
}

#[component]
pub fn Importer() -> impl IntoView {
    let stage = RwSignal::new(Stage::Waiting);
    let offer = move |source: Source| move |_| stage.set(Stage::Previewing(source.clone()));
    view! {
        <section>
            <h2>"Import from The Tower"</h2>
            {picker("tool_export.json", stage)}
            <p class="muted">
                "The file is read on this device. Modules, balances, levels, labs, pity and runs "
                "are kept; your name and id are not. Importing again keeps your goals and "
                "protected marks. Battle reports and pull logs can be brought here too."
            </p>
            <details class="explanation">
                <summary>"How to get the file"</summary>
                <ol>
                    <li>"In the game's Settings, tap your player ID five times."</li>
                    <li>"Open Settings, Toggles, External Tools Export, and tap Manual Export."</li>
                    <li>
                        "On Android the file is in "
                        <code>"Android/data/com.TechTreeGames.TheTower/files"</code>
                        ". With the iPad app on a Mac it is under "
                        <code>"~/Library/Containers"</code> ", in the game's "
                        <code>"Data/Documents"</code>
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

fn preview(
    source: Source,
    stage: RwSignal<Stage>,
    editor: Editor,
) -> Result<AnyView, tower::Refusal> {
    let Import { account, changes, warnings, .. } = source.import(&editor.account().read())?;
    let contents = source.contents(&account);
    let (next, option) = match source {
        Source::Reports(_) => (Route::Income, None),
        Source::Pulls(ref pulls) => (Route::Luck, Some(pull_options(pulls, stage))),
        _ => (Route::Planner, None),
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
        stage.set(Stage::Applied(next));
    };
    let heading = NodeRef::<html::H3>::new();
    Effect::new(move || drop(heading.get().map(|heading| heading.focus())));
    let view = view! {
        <div class="preview">
            <h3 node_ref=heading tabindex="-1">
                {format!("{contents} {summary}")}
            </h3>
            {option}
            {warnings
                .into_iter()
                .map(|warning| view! { <p class="warning">{warning}</p> })
                .collect_view()}
            <div class="row">
                <button class="primary" on:click=apply>
                    "Apply import"
                </button>
                <button on:click=move |_| stage.set(Stage::Waiting)>"Cancel"</button>
            </div>
            {table}
        </div>
    };
    Ok(view.into_any())
}

fn pull_options(pulls: &PullLog, stage: RwSignal<Stage>) -> AnyView {
    let option = move |label: &'static str, checked: bool, set: fn(&mut PullLog, bool)| {
        let toggle = move |checked: bool| {
            stage.update(|stage| {
                if let Stage::Previewing(Source::Pulls(pulls)) = stage {
                    set(pulls, checked);
                }
            });
        };
        view! {
            <div>
                <Checkbox label checked on_toggle=toggle />
            </div>
        }
    };
    let gap =
        "This log goes longer without an epic than the pity allows. An epic is missing from it.";
    view! {
        {pulls.outruns_the_pity().then(|| view! { <p class="warning">{gap}</p> })}
        {option(
            "Add its named epics to my inventory",
            pulls.adds_epics,
            |pulls, adds| pulls.adds_epics = adds,
        )}
        {option(
            "I have drawn since: keep my pity",
            pulls.keeps_pity,
            |pulls, keeps| pulls.keeps_pity = keeps,
        )}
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
    let link = move |route, class, text| {
        view! {
            <a class=class href=move || router.href(route)>
                {text}
            </a>
        }
    };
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
