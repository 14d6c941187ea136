//! Files in, by picker, drop or paste, and files out.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::{ev, html, prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, DataTransfer, FileList, HtmlAnchorElement, HtmlInputElement, Url,
};

use super::fresh_id;

/// Files are refused past this size, before any of them is read.
const MOST_BYTES: usize = 20 * 1024 * 1024;

pub struct PickedFile {
    pub bytes: Vec<u8>,
    /// Pasted text has none.
    pub name: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error(
        "This is over the 20 MB limit, far more than any export, backup or sheet, so it is some other file."
    )]
    TooLarge,
    #[error("That is several files. Bring one at a time.")]
    Several,
    #[error(
        "The browser could not read that. If it is a folder, or a file that is still being downloaded, \
         choose the finished file itself."
    )]
    Unreadable,
}

#[component]
pub fn FilePicker(
    /// What the file is, as in "Choose …".
    what: &'static str,
    on_pick: Callback<Result<PickedFile, FileError>>,
) -> impl IntoView {
    let (picker, paste) = (fresh_id(), fresh_id());
    let hovering = RwSignal::new(false);
    let pasted = NodeRef::<html::Textarea>::new();
    // A slow file must not replace what was offered after it.
    let turn = StoredValue::new(0u32);
    let next_turn = move || {
        *turn.write_value() += 1;
        turn.get_value()
    };
    let take_files = move |files: FileList| {
        let this_turn = next_turn();
        pasted.get_untracked().inspect(|pasted| pasted.set_value(""));

        let reading = PickedFile::read(files);
        spawn_local(async move {
            let picked = reading.await;
            if turn.try_get_value() == Some(this_turn) {
                on_pick.run(picked);
            }
        });
    };
    let take_text = move |text: String| {
        next_turn();
        on_pick.run(PickedFile::of_text(text));
    };
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        input.files().filter(|files| files.length() > 0).map(take_files);
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
    };
    let on_drop = move |event: ev::DragEvent| {
        hovering.set(false);
        if let Some(files) =
            event.data_transfer().and_then(|d| d.files()).filter(|f| f.length() > 0)
        {
            event.prevent_default();
            take_files(files);
        }
    };
    // Long text is taken straight from the clipboard: laying it out in the box would freeze a phone.
    let on_paste = move |event: ev::ClipboardEvent| {
        let Some(data) = event.clipboard_data() else { return };
        event.prevent_default();
        match PickedFile::pasted(&data) {
            Some(files) => take_files(files),
            None => take_text(data.get_data("text").unwrap_or_default()),
        }
    };
    view! {
        <div
            class="drop-zone"
            class:hovering=hovering
            on:dragover=move |_| hovering.set(true)
            on:dragleave=move |_| hovering.set(false)
            on:drop=on_drop
        >
            <input id=picker.clone() class="unseen" type="file" on:change=on_change />
            <label for=picker class="button primary">
                {format!("Choose {what}")}
            </label>
            <label for=paste.clone() class="muted">
                "or drop it here, or paste its text"
            </label>
            <textarea
                id=paste
                node_ref=pasted
                rows="2"
                spellcheck="false"
                placeholder="Paste here"
                on:paste=on_paste
                on:input=move |event| take_text(event_target_value(&event))
            />
        </div>
    }
}

impl PickedFile {
    pub(crate) fn of_text(text: String) -> Result<Self, FileError> {
        let picked = Self { bytes: text.into_bytes(), name: None };
        if picked.bytes.len() > MOST_BYTES { Err(FileError::TooLarge) } else { Ok(picked) }
    }

    /// It takes the file at once, since a picker's list is emptied before the reading starts.
    pub(crate) fn read(files: FileList) -> impl Future<Output = Result<Self, FileError>> {
        let file = files.get(0).filter(|_| files.length() == 1).ok_or(FileError::Several);
        async move {
            let file = file?;
            if file.size() > MOST_BYTES as f64 {
                return Err(FileError::TooLarge);
            }
            let buffer =
                JsFuture::from(file.array_buffer()).await.or(Err(FileError::Unreadable))?;
            Ok(Self { bytes: Uint8Array::new(&buffer).to_vec(), name: Some(file.name()) })
        }
    }

    /// The file that a paste means. A copied file comes with its name as text, and copied cells with their picture.
    pub(crate) fn pasted(data: &DataTransfer) -> Option<FileList> {
        let (text, files) = (data.get_data("text").unwrap_or_default(), data.files()?);
        (text.trim().is_empty() || text.contains(&files.get(0)?.name()))
            .then_some(files)
            .filter(|files| files.length() > 0)
    }
}

/// Saves text as a `.csv` or `.json` file.
pub fn download(file_name: &str, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(if file_name.ends_with(".csv") { "text/csv" } else { "application/json" });
    let url = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)
        .and_then(|blob| Url::create_object_url_with_blob(&blob))
        .expect("text makes a blob");
    let link: HtmlAnchorElement = document().create_element("a").expect("a tag").unchecked_into();
    link.set_href(&url);
    link.set_download(file_name);
    link.click();
    // Safari reads the blob some time after the click.
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(60));
}
