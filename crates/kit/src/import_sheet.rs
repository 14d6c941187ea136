//! A file that is dropped or pasted anywhere opens its preview over the page.

use leptos::{ev, prelude::*, task::spawn_local};
use web_sys::{Element, FileList};

use crate::{FileError, Importer, PickedFile, Router, Sheet};

/// A line break in this much text cannot have been meant for a one-line field.
const LONGEST_FOR_A_FIELD: usize = 60;

#[derive(Clone, Copy)]
pub struct ImportSheet {
    importer: Importer,
    on_pick: Callback<Result<PickedFile, FileError>>,
}

impl ImportSheet {
    /// Listens on the whole window, after any drop zone or field has had its turn.
    pub fn provide() -> Self {
        let importer = Importer::default();
        let sheet = Self { importer, on_pick: importer.on_pick() };
        provide_context(sheet);
        // Without this the browser would open the file in place of the app.
        window_event_listener(ev::dragover, |event| {
            if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
                event.prevent_default();
            }
        });
        window_event_listener(ev::drop, move |event| {
            let files = event.data_transfer().and_then(|data| data.files());
            sheet.take_files(&event, files);
        });
        window_event_listener(ev::paste, move |event| {
            let Some(data) = event.clipboard_data() else { return };
            let text = data.get_data("text").unwrap_or_default();
            let is_for_a_field = match event_target::<Element>(&event).tag_name().as_str() {
                "TEXTAREA" => true,
                "INPUT" => text.len() <= LONGEST_FOR_A_FIELD || !text.trim().contains('\n'),
                _ => false,
            };
            sheet.take_files(&event, PickedFile::pasted(&data));
            if !is_for_a_field && !text.trim().is_empty() && !event.default_prevented() {
                event.prevent_default();
                sheet.read(text);
            }
        });
        sheet
    }

    pub fn current() -> Self {
        expect_context()
    }

    pub fn read(self, text: String) {
        self.on_pick.run(PickedFile::of_text(text));
    }

    fn take_files(self, event: &web_sys::Event, files: Option<FileList>) {
        if let Some(files) = files.filter(|files| files.length() > 0 && !event.default_prevented())
        {
            event.prevent_default();
            let reading = PickedFile::read(files);
            spawn_local(async move { self.on_pick.run(reading.await) });
        }
    }

    pub fn view(self) -> AnyView {
        let (importer, router) = (self.importer, Router::current());
        Effect::new(move || {
            router.page.track();
            importer.clear();
        });
        let is_open = Signal::derive(move || importer.has_outcome(router));
        view! { <Sheet title="Import" is_open on_close=Callback::new(move |()| importer.clear())>{importer.outcome()}</Sheet> }
            .into_any()
    }
}
