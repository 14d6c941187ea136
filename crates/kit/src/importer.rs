//! Bringing a file or pasted text in, whatever it is: a preview first, and then "Apply import".

use std::sync::Arc;

use leptos::{html, prelude::*};
use towerwright_engine::amount::counted;
use towerwright_store::Saves;

use crate::{
    Checkbox, ErrorAlert, FileError, FilePicker, LastError, Message, Page, PickedFile, Router,
    Table, live, store::Store,
};

/// The rest are folded, so that the buttons stay near.
const WARNINGS_SHOWN: usize = 5;

#[derive(Debug, thiserror::Error)]
#[error("This is no file that Towerwright reads.")]
struct UnknownFormatError;

/// Each takes the bytes and the file's name, and gives `None` if they are not of its formats.
pub type Reader = fn(&[u8], Option<&str>) -> Result<Option<PendingImport>, Message>;

/// Every format that the app reads. The shell provides it, so that any page's picker takes any file.
#[derive(Clone, Copy)]
pub struct Readers(pub &'static [Reader]);

/// A choice about an import.
#[derive(Clone)]
pub struct ImportOption {
    label: &'static str,
    is_on: ArcRwSignal<bool>,
}

impl ImportOption {
    pub fn new(label: &'static str, is_on: bool) -> Self {
        Self { label, is_on: ArcRwSignal::new(is_on) }
    }

    pub fn is_on(&self) -> bool {
        self.is_on.get()
    }
}

/// What an import would do as things stand.
pub struct ImportPreview {
    /// A sentence on what was read.
    pub contents: String,
    /// Each with what it is, and how it stands now and after.
    pub changes: Vec<[String; 3]>,
    pub warnings: Vec<String>,
}

/// Something that was read, and can be applied.
#[derive(Clone)]
pub struct PendingImport {
    pub preview: Arc<dyn Fn() -> Result<ImportPreview, Message> + Send + Sync>,
    pub apply: Arc<dyn Fn() -> Result<(), Message> + Send + Sync>,
    pub options: Vec<ImportOption>,
    /// Further controls, which change the preview.
    pub details: Option<ViewFn>,
    /// The page that makes use of it.
    pub next: &'static Page,
}

#[derive(Clone, Default)]
enum Stage {
    #[default]
    Waiting,
    Previewing(PendingImport),
    /// With the edit that it made, as it is done only while that stands.
    Applied(&'static Page, Option<String>),
}

#[derive(Clone, Copy)]
pub struct Importer {
    stage: RwSignal<Stage>,
    refusal: LastError,
    readers: Readers,
}

impl Default for Importer {
    fn default() -> Self {
        Self {
            stage: RwSignal::default(),
            refusal: LastError::default(),
            readers: expect_context(),
        }
    }
}

impl Importer {
    pub fn preview(self, offer: Result<PendingImport, Message>) {
        self.go_to(offer.map(Stage::Previewing));
    }

    fn go_to(self, stage: Result<Stage, Message>) {
        self.stage.set(stage.clone().unwrap_or_default());
        self.refusal.report(stage.map(drop));
    }

    pub fn read(self, bytes: &[u8], file_name: Option<&str>) {
        let read = self.readers.0.iter().find_map(|read| read(bytes, file_name).transpose());
        self.preview(read.unwrap_or_else(|| Err(UnknownFormatError.into())));
    }

    pub(crate) fn clear(self) {
        self.go_to(Ok(Stage::Waiting));
    }

    pub(crate) fn on_pick(self) -> Callback<Result<PickedFile, FileError>> {
        let owner = Owner::current().expect("views have owners");
        Callback::new(move |picked| match picked {
            Err(error) => self.preview(Err(Message::from(error))),
            // A file arrives outside any view, where readers would find no context.
            Ok(PickedFile { bytes, name }) => owner.with(|| self.read(&bytes, name.as_deref())),
        })
    }

    /// Takes any format that we read, whatever it asks for.
    pub fn view(self, what: &'static str) -> AnyView {
        view! { <FilePicker what on_pick=self.on_pick() /> {self.outcome()} }.into_any()
    }

    /// Whether there is a preview, a refusal or a way on to show.
    pub(crate) fn has_outcome(self, router: Router) -> bool {
        match *self.stage.read() {
            Stage::Waiting => self.refusal.get().is_some(),
            Stage::Previewing(_) => true,
            Stage::Applied(next, _) => router.page.get() != Some(next),
        }
    }

    pub(crate) fn outcome(self) -> AnyView {
        let (router, store) = (Router::current(), Store::current());
        let outcome = move || match self.stage.get() {
            Stage::Previewing(offer) => self.proposal(offer),
            Stage::Applied(next, edit)
                if router.page.get() != Some(next) && store.read(last_edit) == edit =>
            {
                view! {
                    <div class="notice done">
                        <p>"Done."</p>
                        <a class="button primary" href=move || router.href(next)>
                            {format!("Open {}", next.title)}
                        </a>
                    </div>
                }
                .into_any()
            }
            Stage::Waiting | Stage::Applied(..) => self.refusal.get().map(refused).into_any(),
        };
        live(outcome)
    }

    fn proposal(
        self,
        PendingImport { preview, apply, options, details, next }: PendingImport,
    ) -> AnyView {
        let store = Store::current();
        let proposal = Memo::new_with_compare(move |_| preview(), |_, _| true);
        let part = move |part: fn(&ImportPreview) -> AnyView| {
            live(move || proposal.read().as_ref().ok().map(part))
        };
        let toggle = |ImportOption { label, is_on }| {
            let checked = RwSignal::from(is_on);
            view! { <div><Checkbox label checked on_toggle=move |is_on| checked.set(is_on) /></div> }
        };
        let apply = move |_| {
            self.go_to(apply().map(|()| Stage::Applied(next, store.read_untracked(last_edit))))
        };
        let heading = NodeRef::<html::H3>::new();
        Effect::new(move || drop(heading.get().map(|heading| heading.focus())));
        view! {
            <div class="preview">
                <h3 node_ref=heading tabindex="-1">
                    {live(move || proposal.read().as_ref().map_or("This cannot be applied.".into(), summary))}
                </h3>
                {live(move || proposal.read().as_ref().err().cloned().map(refused))}
                {options.into_iter().map(toggle).collect_view()}
                {part(warnings)}
                {details.map(|details| details.run())}
                <div class="row">
                    <button class="primary" disabled=move || proposal.read().is_err() on:click=apply>
                        "Apply import"
                    </button>
                    <button on:click=move |_| self.stage.set(Stage::Waiting)>"Cancel"</button>
                </div>
                {part(changes)}
            </div>
        }
        .into_any()
    }
}

fn last_edit(saves: &Saves) -> Option<String> {
    saves.undoable().map(|step| step.label().to_owned())
}

fn refused(error: Message) -> AnyView {
    view! { <ErrorAlert message=format!("{error} Nothing was changed.") /> }.into_any()
}

fn summary(proposal: &ImportPreview) -> String {
    match proposal.changes.len() as u64 {
        0 => format!("{} Nothing would change.", proposal.contents),
        count => format!(
            "{} Applying it makes {}.",
            proposal.contents,
            counted(count, "change", "changes")
        ),
    }
}

fn warnings(proposal: &ImportPreview) -> AnyView {
    let warning = |text: &String| view! { <p class="warning">{text.clone()}</p> };
    let (first, rest) = proposal.warnings.split_at(proposal.warnings.len().min(WARNINGS_SHOWN));
    let rest = (!rest.is_empty()).then(|| view! {
<details class="fold"><summary>{format!("{} more", rest.len())}</summary> {rest.iter().map(warning).collect_view()}</details>
});
    (first.iter().map(warning).collect_view(), rest).into_any()
}

fn changes(proposal: &ImportPreview) -> AnyView {
    changes_table("What will change", proposal.changes.clone())
}

/// Each row has what it is, and how it stands now and after.
pub fn changes_table(title: &str, changes: Vec<[String; 3]>) -> AnyView {
    let table = Table::new(title).text(["What", "Now", "After"]);
    (!changes.is_empty()).then(|| table.rows(changes).view()).into_any()
}
