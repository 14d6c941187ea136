//! CSV: the games' built-in tables in, players' downloads out.

use std::{rc::Rc, str::FromStr};

/// A table compiled into the engine. A mistake in one is a bug that the tests catch, so it panics.
pub(crate) struct Table(Vec<Row>);

pub(crate) struct Row {
    header: Rc<csv::StringRecord>,
    cells: csv::StringRecord,
}

impl Table {
    pub(crate) fn parse(text: &str) -> Self {
        let mut records = csv::ReaderBuilder::new()
            .has_headers(false)
            .from_reader(text.as_bytes())
            .into_records()
            .map(|record| record.expect("built-in tables are valid CSV"));
        let header = Rc::new(records.next().expect("built-in tables have a header"));
        Self(records.map(|cells| Row { header: header.clone(), cells }).collect())
    }

    /// Replaces the rows that share their first cell with a row of `changes`.
    pub(crate) fn overlaid(mut self, changes: Self) -> Self {
        for change in changes.0 {
            let row = self.0.iter_mut().find(|row| row.cells[0] == change.cells[0]);
            *row.expect("an overlay changes existing rows") = change;
        }
        self
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &Row> {
        self.0.iter()
    }

    pub(crate) fn set(&mut self, row: usize, column: &str, text: &str) {
        let Row { header, cells } = &mut self.0[row];
        let cell = |(name, old)| if name == column { text } else { old };
        *cells = header.iter().zip(&*cells).map(cell).collect();
    }

    /// With the headings first.
    pub(crate) fn cells(&self) -> Vec<Vec<String>> {
        let records =
            self.0.first().map(|row| &*row.header).into_iter().chain(self.rows().map(|r| &r.cells));
        records.map(|record| record.iter().map(String::from).collect()).collect()
    }

    /// The row whose first cell is `key`.
    pub(crate) fn row(&self, key: &str) -> &Row {
        self.rows().find(|row| &row.cells[0] == key).unwrap_or_else(|| panic!("no row {key}"))
    }
}

impl Row {
    pub(crate) fn cell(&self, index: usize) -> &str {
        &self.cells[index]
    }

    pub(crate) fn text(&self, column: &str) -> &str {
        let index = self.header.iter().position(|name| name == column);
        &self.cells[index.unwrap_or_else(|| panic!("no column {column}"))]
    }

    pub(crate) fn get<T: FromStr>(&self, column: &str) -> T {
        let text = self.text(column);
        text.parse().unwrap_or_else(|_| panic!("bad {column}: {text}"))
    }

    /// A cell's values, with spaces between.
    pub(crate) fn words<T: FromStr>(&self, column: &str) -> Vec<T> {
        let read = |word: &str| word.parse().unwrap_or_else(|_| panic!("bad {column}: {word}"));
        self.text(column).split_whitespace().map(read).collect()
    }

    /// `None` for an empty cell.
    pub(crate) fn optional<T: FromStr>(&self, column: &str) -> Option<T> {
        (!self.text(column).is_empty()).then(|| self.get(column))
    }
}

/// Writes rows as CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe.
pub fn to_csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(defused)).expect("writing to memory");
    }
    let bytes = writer.into_inner().expect("writing to memory");
    String::from_utf8(bytes).expect("the cells were text")
}

fn defused(cell: String) -> String {
    let is_formula =
        cell.starts_with(['=', '+', '-', '@', '\t', '\r']) && cell.parse::<f64>().is_err();
    if is_formula { format!("'{cell}") } else { cell }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_download_quotes_text_and_defuses_formulas_but_not_negative_numbers() {
        let row = ["=1+1", "@cmd", "-12", "a,b"].map(String::from).to_vec();
        assert_eq!(to_csv([row]), "'=1+1,'@cmd,-12,\"a,b\"\n");
    }
}
