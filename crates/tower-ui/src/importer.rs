//! Bringing an account in: the game's export, a sheet, runs, pulls, a tracker's backup or the sample.

use std::{fmt::Display, sync::Arc};

use leptos::prelude::*;
use towerwright_engine::{
    amount::counted,
    tower::{
        Account, Day, GameExport, Import, PullLog, RunFile, Sheet, TowerError, TowerFile,
        TrackerBackup,
    },
};
use towerwright_kit::{
    ImportOption, ImportPreview, Importer, Message, Page, PendingImport, Profile, YOUR_DATA_HREF,
    day_number, titled,
};

use crate::{income::RunChoices, inventory::CsvButton, pages};

const ERRORS_SHOWN: usize = 20;
const KEEPS_PITY: &str = "I have drawn since: keep my pity";
const ADB_PULL: &str =
    "adb pull /sdcard/Android/data/com.TechTreeGames.TheTower/files/tool_export.json";

/// Gives the import, and a sentence on what was read.
type Importing = dyn Fn(&Account) -> Result<(Import, String), TowerError> + Send + Sync;

/// What an import does to what the account holds.
#[derive(Clone, Copy)]
enum Effect {
    /// They say nothing of the modules or the balances, so no snapshot is taken.
    AddsRuns,
    AddsDraws,
    /// So it leaves a kept copy. With the day on which the file was written, if it says.
    Replaces(Option<Day>),
}

fn offer_of(
    effect: Effect,
    label: &'static str,
    next: &'static Page,
    options: Vec<ImportOption>,
    import: Arc<Importing>,
) -> PendingImport {
    let (profile, choices) = (Profile::<Account>::current(), RunChoices::default());
    let before = profile.account.get_untracked();
    let details = untrack(|| import(&before))
        .ok()
        .and_then(|(import, _)| choices.view(&before, &import.account));
    let import: Arc<Importing> = Arc::new(move |before| {
        let (import, contents) = import(before)?;
        Ok((choices.applied_to(before, import), contents))
    });
    let again = import.clone();
    let preview = move || {
        let (import, contents) = import(&profile.account.read())?;
        let changes = import.changes.into_iter().map(|c| [c.what, c.before, c.after]).collect();
        let contents = profile.with_destination(&contents);
        Ok(ImportPreview { contents, changes, warnings: import.warnings })
    };
    let apply = move || {
        let change = |account: &mut Account| {
            *account = untrack(|| again(account))?.0.account;
            match effect {
                Effect::AddsRuns => {}
                _ if account.modules().is_empty() => {}
                Effect::AddsDraws => account.take_snapshot(day_number()),
                Effect::Replaces(written) => account.take_snapshot_as_of(written, day_number()),
            }
            Ok::<_, TowerError>(())
        };
        match effect {
            Effect::AddsRuns | Effect::AddsDraws => profile.try_act(label, change),
            Effect::Replaces(_) => profile.replace(label, change),
        }
    };
    PendingImport { preview: Arc::new(preview), apply: Arc::new(apply), options, details, next }
}

pub fn offer(bytes: &[u8], file_name: Option<&str>) -> Result<Option<PendingImport>, Message> {
    Ok(Some(match TowerFile::read(bytes, file_name)? {
        TowerFile::Export(export) => export_offer(*export),
        TowerFile::Tracker(backup) => tracker_offer(backup),
        TowerFile::Runs(file) => runs_offer(file),
        TowerFile::Sheet(sheet) => sheet_offer(sheet),
        TowerFile::Pulls(pulls) => pulls_offer(pulls),
    }))
}

fn export_offer(export: GameExport) -> PendingImport {
    let day = export.day;
    let is_outdated = export.is_outdated(&Profile::<Account>::current().account.read_untracked());
    let only_history =
        ImportOption::new("Keep my newer account: take only its runs and totals", is_outdated);
    let options = Vec::from_iter(is_outdated.then(|| only_history.clone()));
    let import = move |before: &Account| {
        if only_history.is_on() {
            return Ok((
                export.import_history(before),
                "This export is older than your last one.".to_owned(),
            ));
        }
        let import = export.import(before);
        let contents = format!("This export holds {}.", holding(&import.account));
        Ok((import, contents))
    };
    offer_of(
        Effect::Replaces(day),
        "Imported your account",
        pages::TODAY,
        options,
        Arc::new(import),
    )
}

fn sheet_offer(sheet: Sheet) -> PendingImport {
    let keep = ImportOption::new("Keep my modules that it does not list", sheet.is_partial());
    let options = Vec::from_iter(sheet.can_replace().then(|| keep.clone()));
    let import = move |before: &Account| {
        Ok((with_errors(sheet.import(before, keep.is_on())?, &sheet.errors), sheet.summary()))
    };
    offer_of(
        Effect::Replaces(None),
        "Imported the sheet",
        pages::INVENTORY,
        options,
        Arc::new(import),
    )
}

fn runs_offer(mut file: RunFile) -> PendingImport {
    file.forget_dates_after(day_number());
    let import = move |before: &Account| {
        let mut account = before.clone();
        let known = file.runs.len() - account.add_runs(&file.runs)?;
        let import =
            Import { warnings: file.warnings.clone(), ..Import::replacing(before, account) };
        let mut import = with_errors(import, &file.errors);
        import.warnings.extend(first_of("One value is left out of its run.", &file.bad_values));
        let known =
            (known > 0).then(|| format!(" {} there already.", counted(known as u64, "is", "are")));
        Ok((import, file.summary() + &known.unwrap_or_default()))
    };
    offer_of(Effect::AddsRuns, "Added the runs", pages::INCOME, Vec::new(), Arc::new(import))
}

fn tracker_offer(TrackerBackup { pulls, modules }: TrackerBackup) -> PendingImport {
    let keeps_pity = ImportOption::new(KEEPS_PITY, pulls.keeps_pity);
    let options = vec![keeps_pity.clone()];
    let import = move |before: &Account| {
        let (mut pulls, mut import) = (pulls.clone(), modules.import(before, true)?);
        pulls.keeps_pity = keeps_pity.is_on();
        pulls.add_to(&mut import.account)?;
        let errors = Vec::from_iter(
            pulls.errors.iter().map(|bad| format!("Pull {}: {}", bad.line, bad.error)),
        );
        let import =
            Import { warnings: import.warnings, ..Import::replacing(before, import.account) };
        let contents =
            format!("This tracker's backup holds {}. {}", ten_pulls(&pulls), modules.summary());
        Ok((with_errors(import, &errors), contents))
    };
    offer_of(
        Effect::Replaces(None),
        "Imported the tracker's backup",
        pages::LUCK,
        options,
        Arc::new(import),
    )
}

fn ten_pulls(log: &PullLog) -> String {
    counted(log.pulls() as u64, "ten-pull", "ten-pulls")
}

fn pulls_offer(pulls: PullLog) -> PendingImport {
    let adds_epics = ImportOption::new("Add its named epics to my inventory", pulls.adds_epics);
    let keeps_pity = ImportOption::new(KEEPS_PITY, pulls.keeps_pity);
    let options = vec![adds_epics.clone(), keeps_pity.clone()];
    let import = move |before: &Account| {
        let (mut pulls, mut account) = (pulls.clone(), before.clone());
        (pulls.adds_epics, pulls.keeps_pity) = (adds_epics.is_on(), keeps_pity.is_on());
        pulls.add_to(&mut account)?;
        let mut import = with_errors(Import::replacing(before, account), &pulls.errors);
        import.warnings.extend(pulls.has_doubtful_dates.then(|| {
            "Its dates could have the day or the month first, and are read month first. Write them like 2026-10-02 to be sure.".into()
        }));
        import.warnings.extend(pulls.outruns_the_pity(before).then(|| {
            "This log goes longer without an epic than the pity allows. An epic is missing from it.".into()
        }));
        Ok((import, format!("This pull log holds {}.", ten_pulls(&pulls))))
    };
    offer_of(Effect::AddsDraws, "Added the pulls", pages::LUCK, options, Arc::new(import))
}

fn with_errors(mut import: Import, errors: &[impl Display]) -> Import {
    import.warnings.extend(first_of("Left out.", errors));
    import
}

fn first_of(lead: &str, errors: &[impl Display]) -> Vec<String> {
    let shown = errors.iter().take(ERRORS_SHOWN).map(|error| format!("{lead} {error}"));
    let rest =
        (errors.len() > ERRORS_SHOWN).then(|| format!("And {} more.", errors.len() - ERRORS_SHOWN));
    shown.chain(rest).collect()
}

fn holding(account: &Account) -> String {
    counted((account.modules().len() + account.unknown_modules().len()) as u64, "module", "modules")
}

#[component]
pub fn ExportHelp() -> impl IntoView {
    view! {
            <details class="explanation">
                <summary>"How to get The Tower's export"</summary>
                <ol>
                    <li>"In the game's Settings, tap your player ID five times."</li>
                    <li>"Open Settings, Toggles, External Tools Export, and tap Manual Export."</li>
                    <li>"Fetch " <code>"tool_export.json"</code> ", as below, and import it here."</li>
                </ol>
                <dl>
                    <dt>"Android 11 or later"</dt>
                    <dd>"No app on the phone can open the game's folder. Turn on USB debugging, and on a computer run " <code>{ADB_PULL}</code></dd>
                    <dt>"An emulator"</dt>
                    <dd>"Turn on its ADB setting, run " <code>"adb connect 127.0.0.1:5555"</code> " (the port for BlueStacks), and then that same command."</dd>
                    <dt>"A Mac"</dt>
                    <dd>"In Terminal, run " <code>"find ~/Library/Containers -name tool_export.json"</code></dd>
                    <dt>"An iPhone"</dt>
                    <dd>"Only an unencrypted backup on a computer holds the file. Tapping your modules in is quicker."</dd>
                </dl>
                <p class="muted">
                    "Modules, balances, levels, labs, pity and runs are kept; your name and id are not. "
                    "Importing again keeps your goals and protected marks."
                </p>
            </details>
    }
}

#[component]
pub fn AccountTools(importer: Importer) -> impl IntoView {
    let nothing = |before: &Account| {
        Ok((
            Import::replacing(before, Account::default()),
            "An empty account holds nothing.".to_owned(),
        ))
    };
    let emptying = offer_of(
        Effect::Replaces(None),
        "Emptied the account",
        pages::TODAY,
        Vec::new(),
        Arc::new(nothing),
    );
    let tools = view! {
        <div class="row">
            <CsvButton />
            <SampleButton />
            <button on:click=move |_| importer.preview(Ok(emptying.clone()))>"Empty the account"</button>
        </div>
    };
    titled("The Tower", "The sample opens as a draft. Emptying shows what would go first.", tools)
}

/// The ways in for a player with no modules yet, and the way on for one who has them.
#[component]
pub fn GetStarted() -> impl IntoView {
    view! {
        <div class="row tight">
            <a class="button primary" href=YOUR_DATA_HREF>"Import your account"</a>
            <SampleButton />
        </div>
    }
}

#[component]
fn SampleButton() -> impl IntoView {
    let profile = Profile::<Account>::current();
    view! { <button on:click=move |_| profile.try_sample(Account::with_sample)>"Try a sample account"</button> }
}
