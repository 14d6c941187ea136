use leptos::prelude::*;

/// A table whose first column names its rows. If it is too wide it scrolls, and the page does not.
pub struct Table {
    caption: String,
    /// With whether each holds numbers.
    columns: Vec<(String, bool)>,
    rows: Vec<Vec<AnyView>>,
}

impl Table {
    /// The caption is for screen readers; put a heading above the table for everyone else.
    pub fn new(caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), columns: Vec::new(), rows: Vec::new() }
    }

    pub fn text<S: ToString>(mut self, headings: impl IntoIterator<Item = S>) -> Self {
        self.columns.extend(headings.into_iter().map(|heading| (heading.to_string(), false)));
        self
    }

    pub fn numbers<S: ToString>(mut self, headings: impl IntoIterator<Item = S>) -> Self {
        self.columns.extend(headings.into_iter().map(|heading| (heading.to_string(), true)));
        self
    }

    pub fn rows<R: IntoIterator<Item: IntoAny>>(
        mut self,
        rows: impl IntoIterator<Item = R>,
    ) -> Self {
        self.rows
            .extend(rows.into_iter().map(|row| row.into_iter().map(IntoAny::into_any).collect()));
        self
    }

    pub fn view(self) -> AnyView {
        let class = |at: usize| self.columns[at].1.then_some("number");
        let heading = |(at, (text, _)): (usize, &(String, bool))| {
            view! {
                <th scope="col" class=class(at)>
                    {text.clone()}
                </th>
            }
        };
        let cell = |(at, content): (usize, AnyView)| match at {
            0 => view! {
                <th scope="row" class=class(at)>
                    {content}
                </th>
            }
            .into_any(),
            _ => view! { <td class=class(at)>{content}</td> }.into_any(),
        };
        let row = |cells: Vec<AnyView>| view! { <tr>{cells.into_iter().enumerate().map(cell).collect_view()}</tr> };
        view! {
            <div class="table" role="group" aria-label=self.caption.clone() tabindex="0">
                <table>
                    <caption class="unseen">{self.caption.clone()}</caption>
                    <thead>
                        <tr>{self.columns.iter().enumerate().map(heading).collect_view()}</tr>
                    </thead>
                    <tbody>{self.rows.into_iter().map(row).collect_view()}</tbody>
                </table>
            </div>
        }
        .into_any()
    }
}
