//! Parts that every game's pages are built from. None knows a game.

mod buttons;
mod chart;
mod choices;
mod copier;
mod dates;
mod events;
mod files;
mod job;
mod last_error;
mod layout;
mod live;
mod message;
mod paging;
mod search_field;
mod sheet;
mod start;
mod step_card;
mod table;
mod text_form;
mod typed_field;
mod worker;

pub use buttons::{advance_button, button, button_row, link_button, section_button};
pub use chart::Chart;
pub use choices::{Adder, Checkbox, Chips, Choice, NamedSelect, Segments, Select};
pub use copier::Copier;
pub use dates::{date_at, date_in, date_of_day, day_number, day_stamp, month_in, today};
pub use events::{ignore_double_taps, while_alive};
pub use files::{FileError, FilePicker, PickedFile, download};
pub use job::Solver;
pub use last_error::LastError;
pub use layout::{
    bullets, drawer, folded, gridded, hint, in_full, is_wide, line_icon, open_section, paired,
    paragraphs, side_drawer, titled, warning,
};
pub use live::{Fold, after_a_pause, live, settled};
pub use message::Message;
pub use paging::paged;
pub use search_field::SearchField;
pub use sheet::Sheet;
pub use start::{answer_tiles, named_tiles, progress_bars, start_question};
pub use step_card::{CardLine, Reasons, StepCard, nothing_to_do, question_icon, round_icon};
pub use table::Table;
pub use text_form::TextForm;
pub use typed_field::{AmountField, TextField};

/// An id that no other element has, for tying a label or a message to a control.
pub fn fresh_id() -> String {
    use std::sync::atomic::{AtomicU32, Ordering};
    static NEXT: AtomicU32 = AtomicU32::new(0);
    format!("field-{}", NEXT.fetch_add(1, Ordering::Relaxed))
}

/// Six digits at most, so that it is short in an address.
pub fn random_seed() -> f64 {
    (getrandom::u32().expect("browsers give random numbers") % 1_000_000).into()
}
