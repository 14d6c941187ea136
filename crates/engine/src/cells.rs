//! A player's spreadsheet as rows of cells, however it was saved or pasted. Knows no game.

use crate::text::decode;

/// The rows that are looked at to recognise a layout.
const HEAD: usize = 100;
/// Cells further right are dropped.
const WIDEST: usize = 256;

/// A row with something in it.
#[derive(Debug, PartialEq)]
pub(crate) struct Row {
    /// Where it starts in the file, from 1.
    pub(crate) line: usize,
    pub(crate) cells: Vec<String>,
}

impl Row {
    /// Empty past the row's end.
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not empty, each with its column.
    pub(crate) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// Whether it starts as a row of sums or means does.
    pub(crate) fn is_total(&self) -> bool {
        self.filled().next().is_some_and(|(_, first)| is_total(first))
    }

    /// What each cell would mean as a heading.
    pub(crate) fn headings<T>(&self, meaning: impl Fn(&str) -> Option<T>) -> Vec<(usize, T)> {
        self.filled().filter_map(|(column, cell)| Some((column, meaning(cell)?))).collect()
    }
}

pub(crate) struct Cells {
    text: String,
    separator: u8,
}

impl Cells {
    /// Takes the separator that a `sep=` line names, or else the one that yields the most cells which
    /// the caller knows. Counting separators instead would be misled by titles and decimal commas.
    pub(crate) fn new(bytes: &[u8], is_known: &dyn Fn(&str) -> bool) -> Self {
        let mut text = decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
        // A spreadsheet may save a million empty rows below its last.
        let last = text.rfind(char::is_alphanumeric).unwrap_or(0);
        text.truncate(text[last..].find('\n').map_or(text.len(), |end| last + end));
        let first = text.lines().next().unwrap_or_default();
        if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator @ ..0x80, ..] =
            *first.trim_start_matches('"').as_bytes()
        {
            return Self { text: text[first.len()..].to_owned(), separator };
        }
        let spaced = tabbed(&text);
        let marks = [b'\t', b';', b',', b'|'].map(|separator| (&text, separator));
        let known = |(text, separator): &(&String, u8)| -> usize {
            let count = |row: &Row| row.filled().filter(|(_, cell)| is_known(cell)).count();
            rows(text, *separator, HEAD).iter().map(count).sum()
        };
        // `max_by_key` takes the last of equals, so reversing lets the first separator win a tie.
        let best = marks.into_iter().chain([(&spaced, b'\t')]).rev().max_by_key(known);
        let (text, separator) = best.expect("there are separators to choose from");
        Self { text: text.clone(), separator }
    }

    /// Enough rows to tell a format by.
    pub(crate) fn head(&self) -> Vec<Row> {
        rows(&self.text, self.separator, HEAD)
    }

    /// `None` if there are more than `most`.
    pub(crate) fn all(&self, most: usize) -> Option<Vec<Row>> {
        Some(rows(&self.text, self.separator, most + 1)).filter(|rows| rows.len() <= most)
    }
}

pub(crate) fn is_total(cell: &str) -> bool {
    let words = ["total", "totals", "subtotal", "grand total", "sum", "average", "avg"];
    words.iter().any(|word| cell.trim_end_matches(':').eq_ignore_ascii_case(word))
}

/// The first row that `read` takes for a header, with its position. Those above it are titles.
pub(crate) fn header<T>(rows: &[Row], read: impl Fn(&Row) -> Option<T>) -> Option<(usize, T)> {
    rows.iter().take(HEAD).enumerate().find_map(|(index, row)| Some((index, read(row)?)))
}

/// Chats and terminals turn tabs into runs of spaces.
fn tabbed(text: &str) -> String {
    let mut tabbed = String::with_capacity(text.len());
    for line in text.lines() {
        for cell in line.split("  ").filter(|cell| !cell.trim().is_empty()) {
            tabbed.push_str(cell);
            tabbed.push('\t');
        }
        tabbed.push('\n');
    }
    tabbed
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes())
}

fn rows(text: &str, separator: u8, most: usize) -> Vec<Row> {
    let (mut rows, mut record) = (Vec::new(), csv::StringRecord::new());
    let mut whole = reader(text, separator);
    let (mut start, mut line) = (0, 1);
    while rows.len() < most && whole.read_record(&mut record).unwrap_or(false) {
        // The reader's own line numbers leave out the empty lines before a record.
        let end = whole.position().byte() as usize;
        let Some(span) = text.get(start..end) else { break };
        let written = span.trim_start_matches('\n');
        let is_closed =
            |cell: &str| written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        if !record.iter().take(WIDEST).filter(|cell| cell.contains('\n')).all(is_closed) {
            // A stray quote has swallowed the rows below it, so from here each line stands alone.
            for (text, line) in text[start..].lines().zip(line..) {
                if rows.len() < most
                    && has_content(text)
                    && reader(text, separator).read_record(&mut record).unwrap_or(false)
                {
                    rows.push(row(&record, line));
                }
            }
            break;
        }
        if has_content(written) {
            rows.push(row(&record, line + span.len() - written.len()));
        }
        (start, line) = (end, line + span.matches('\n').count());
    }
    rows
}

/// Rulers and code fences count as empty.
fn has_content(line: &str) -> bool {
    line.contains(char::is_alphanumeric)
}

fn row(record: &csv::StringRecord, line: usize) -> Row {
    let cells = record.iter().take(WIDEST).map(|cell| bare(cell).chars().map(narrow).collect());
    Row { line, cells: cells.collect() }
}

/// East Asian keyboards type `１` and `＋` for `1` and `+`.
fn narrow(c: char) -> char {
    if ('！'..='～').contains(&c) { char::from((c as u32 - 0xFEE0) as u8) } else { c }
}

/// Without padding, quotes that the reader left, or what marks a cell as text: `'12` and `="12"`.
fn bare(cell: &str) -> &str {
    let is_invisible = |c: char| matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}');
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
    let cell = cell.strip_prefix("=\"").or(cell.strip_prefix('\'')).unwrap_or(cell);
    cell.trim_matches(['"', '“', '”']).trim()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::to_csv;

    fn read(text: &str) -> Vec<String> {
        let rows = Cells::new(text.as_bytes(), &|cell| cell.len() == 1).head();
        rows.iter().map(|row| format!("{}:{}", row.line, row.cells.join("/"))).collect()
    }

    #[test]
    fn lines_count_empty_rows_and_breaks_inside_cells() {
        assert_eq!(read("\r\na,b\r\n\r\n,\r\n\"c\r\nd\",e\rf,g"), ["2:a/b", "5:c\nd/e", "7:f/g"]);
    }

    #[test]
    fn the_separator_is_the_one_that_gives_known_cells_or_is_named() {
        assert_eq!(
            read("one, two, three, four\na;10,50"),
            ["1:one, two, three, four", "2:a/10,50"]
        );
        assert_eq!(read("sep=:\na,b:c"), ["2:a,b/c"]);
    }

    #[test]
    fn a_stray_quote_spoils_no_other_row() {
        assert_eq!(read("a,\"b\n\nc,d\ne,\"f,g\""), ["1:a/b", "3:c/d", "4:e/f,g"]);
    }

    #[test]
    fn a_defused_formula_reads_as_it_was() {
        assert_eq!(read(&to_csv([vec!["a".into(), "=1+1".into()]])), ["1:a/=1+1"]);
    }
}
