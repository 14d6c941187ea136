//! The editor. A mouse draws by dragging; a finger taps, so that it can still scroll; and the keyboard
//! moves a cursor from one tab stop.

use leptos::{ev, html, prelude::*};
use towerwright_engine::{
    Named,
    tpt2::power::{Cell, CellState, Component, Layout},
};
use towerwright_kit::{LastError, live};

use super::{
    PlantState,
    glyph::glyph,
    palette::{Tool, palette},
};

/// A drag, which reaches the account and the undo list only when it ends.
#[derive(Clone)]
struct Stroke {
    tool: Tool,
    last: Cell,
    layout: Layout,
}

#[derive(Clone, Copy)]
struct Grid {
    plant: PlantState,
    tool: RwSignal<Tool>,
    cursor: RwSignal<Cell>,
    /// Under the mouse.
    hovered: RwSignal<Option<Cell>>,
    stroke: RwSignal<Option<Stroke>>,
    /// Why the latest placing failed.
    error: LastError,
    scroller: NodeRef<html::Div>,
}

fn cell_of(event: &web_sys::Event) -> Option<Cell> {
    let index = event_target::<web_sys::Element>(event).get_attribute("data-cell")?;
    Cell::all().nth(index.parse().ok()?)
}

/// The cells after `from`, up to `to`. A quick drag skips cells between two events.
fn path(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (right, down) =
        (to.column() as isize - from.column() as isize, to.row() as isize - from.row() as isize);
    let steps = right.abs().max(down.abs());
    (1..=steps).filter_map(move |step| from.moved(right * step / steps, down * step / steps))
}

impl Grid {
    fn apply(self, tool: Tool, cell: Cell, layout: &mut Layout) {
        self.cursor.set(cell);
        let Some(component) = tool.leaves() else { return self.error.clear() };
        let unlocked = component
            .map_or(Ok(()), |component| self.plant.conditions.read_untracked().unlocks(component));
        let outcome = unlocked.and_then(|()| layout.set(cell, component));
        self.error.report(outcome);
    }

    fn press(self, tool: Tool, cell: Cell) {
        let mut layout = self.plant.layout.get_untracked();
        self.apply(tool, cell, &mut layout);
        self.plant.draw(&layout);
    }

    fn begin_stroke(self, tool: Tool, cell: Cell) {
        let mut layout = self.plant.layout.get_untracked();
        self.apply(tool, cell, &mut layout);
        self.stroke.set(Some(Stroke { tool, last: cell, layout }));
    }

    fn point_at(self, cell: Option<Cell>) {
        self.hovered.set(cell);
        if let (Some(cell), Some(mut stroke)) = (cell, self.stroke.get_untracked()) {
            path(stroke.last, cell)
                .for_each(|passed| self.apply(stroke.tool, passed, &mut stroke.layout));
            self.stroke.set(Some(Stroke { last: cell, ..stroke }));
        }
    }

    fn end_stroke(self) {
        if let Some(stroke) = self.stroke.get_untracked() {
            // The edit would clear the refusal of the stroke's last cell.
            let error = untrack(|| self.error.get());
            self.plant.draw(&stroke.layout);
            error.into_iter().for_each(|error| self.error.set(error));
            self.stroke.set(None);
        }
    }

    fn key(self, event: ev::KeyboardEvent) {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let (cursor, key) = (self.cursor.get_untracked(), event.key());
        match key.as_str() {
            "ArrowUp" => self.move_to(cursor.moved(0, -1)),
            "ArrowRight" => self.move_to(cursor.moved(1, 0)),
            "ArrowDown" => self.move_to(cursor.moved(0, 1)),
            "ArrowLeft" => self.move_to(cursor.moved(-1, 0)),
            "Home" => self.move_to(Cell::at(0, cursor.row())),
            "End" => self.move_to(Cell::at(Layout::WIDTH - 1, cursor.row())),
            "Enter" | " " => self.press(self.tool.get_untracked(), cursor),
            "Delete" | "Backspace" => self.press(Tool::Erase, cursor),
            letter => match letter.parse().ok().and_then(Component::with_letter) {
                Some(component) => self.press(Tool::Place(component), cursor),
                None => return,
            },
        }
        self.hovered.set(None);
        event.prevent_default();
    }

    fn move_to(self, cell: Option<Cell>) {
        let (Some(cell), Some(scroller)) = (cell, self.scroller.get_untracked()) else { return };
        self.cursor.set(cell);
        self.error.clear();
        let hidden = scroller.scroll_width() - scroller.client_width();
        scroller.set_scroll_left(hidden * cell.column() as i32 / (Layout::WIDTH as i32 - 1));
    }

    /// What stands in each cell, and what it does. A cell that is being drawn does nothing yet.
    fn contents(self) -> Vec<(Option<Component>, CellState)> {
        let (built, simulation, stroke) =
            (self.plant.layout.read(), self.plant.simulation.read(), self.stroke.read());
        let content = |(index, cell): (usize, Cell)| {
            let component = stroke.as_ref().map_or(&*built, |stroke| &stroke.layout).get(cell);
            let simulation = simulation.as_ref().ok().filter(|_| component == built.get(cell));
            (
                component,
                simulation.map(|simulation| simulation.cells[index].clone()).unwrap_or_default(),
            )
        };
        Cell::all().enumerate().map(content).collect()
    }
}

fn position(cell: Cell) -> usize {
    cell.row() * Layout::WIDTH + cell.column()
}

fn described(cell: Cell, (component, cell_state): &(Option<Component>, CellState)) -> String {
    let status = cell_state.status();
    format!(
        "{cell}: {}{}{status}",
        component.map_or("empty", Named::name),
        if status.is_empty() { "" } else { ", " }
    )
}

fn rows(contents: &[(Option<Component>, CellState)], cursor: Cell) -> AnyView {
    let cell = |cell: Cell| {
        let content @ (component, cell_state) = &contents[position(cell)];
        let class = if cell_state.trouble.is_some() { "plant-cell troubled" } else { "plant-cell" };
        view! {
            <div
                role="gridcell"
                class=class
                id=format!("plant-{cell}")
                data-cell=position(cell).to_string()
                aria-label=described(cell, content)
                aria-selected=(cell == cursor).to_string()
            >
                {component.map(|component| glyph(component, cell_state))}
            </div>
        }
    };
    let row = |row: usize| {
        let cells = (0..Layout::WIDTH).filter_map(|column| Cell::at(column, row)).map(cell);
        view! { <div role="row" class="plant-row" data-row=(row + 1).to_string()>{cells.collect_view()}</div> }
    };
    (0..Layout::HEIGHT).map(row).collect_view().into_any()
}

pub fn editor(plant: PlantState) -> AnyView {
    let grid = Grid {
        plant,
        tool: RwSignal::new(Tool::Place(Component::SteamTurbine)),
        cursor: RwSignal::default(),
        hovered: RwSignal::default(),
        stroke: RwSignal::default(),
        error: LastError::default(),
        scroller: NodeRef::new(),
    };
    let contents = Memo::new(move |_| grid.contents());
    // A stroke ends in a click, which must not place again.
    let is_mouse = StoredValue::new(false);
    let on_down = move |event: ev::PointerEvent| {
        is_mouse.set_value(event.pointer_type() == "mouse");
        if let Some(cell) = cell_of(&event).filter(|_| is_mouse.get_value() && event.button() != 1)
        {
            grid.begin_stroke(
                if event.button() == 0 { grid.tool.get_untracked() } else { Tool::Erase },
                cell,
            );
        }
    };
    let on_over = move |event: ev::PointerEvent| {
        grid.point_at(cell_of(&event).filter(|_| event.pointer_type() == "mouse"))
    };
    let on_click = move |event: ev::MouseEvent| {
        if let Some(cell) = cell_of(&event).filter(|_| !is_mouse.get_value() || event.detail() == 0)
        {
            grid.press(grid.tool.get_untracked(), cell);
        }
    };
    let listeners = [
        window_event_listener(ev::pointerup, move |_| grid.end_stroke()),
        window_event_listener(ev::pointercancel, move |_| grid.end_stroke()),
    ];
    on_cleanup(move || listeners.into_iter().for_each(|listener| listener.remove()));
    let status = move || match grid.error.get() {
        Some(error) => {
            view! { <span class="fault" role="alert">{error.to_string()}</span> }.into_any()
        }
        None => {
            let cell = grid.hovered.get().unwrap_or(grid.cursor.get());
            described(cell, &contents.read()[position(cell)]).into_any()
        }
    };
    let is_whole = RwSignal::new(false);
    let letters =
        ('A'..).take(Layout::WIDTH).map(|letter| view! { <span>{letter.to_string()}</span> });
    let clear = move |_| plant.replace("Cleared the grid", &Layout::default());
    view! {
        {palette(grid.tool, plant.conditions)}
        <div class="plant" class:fitted=is_whole node_ref=grid.scroller>
            <div class="plant-row" aria-hidden="true">{letters.collect_view()}</div>
            <div
                role="grid"
                tabindex="0"
                aria-label="Power grid. Arrow keys move, Enter places and Delete erases."
                aria-activedescendant=move || format!("plant-{}", grid.cursor.get())
                on:pointerdown=on_down
                on:pointerover=on_over
                on:pointerleave=move |_| grid.hovered.set(None)
                on:click=on_click
                on:contextmenu=|event| event.prevent_default()
                on:keydown=move |event| grid.key(event)
            >
                {live(move || rows(&contents.read(), grid.cursor.get()))}
            </div>
        </div>
        <div class="row plant-foot">
            <p class="grow plant-line">{live(status)}</p>
            <button class="small plant-zoom" on:click=move |_| is_whole.update(|is_on| *is_on = !*is_on)>
                {live(move || if is_whole.get() { "Zoom in" } else { "Whole grid" })}
            </button>
            <button class="small" disabled=move || *plant.layout.read() == Layout::default() on:click=clear>"Clear"</button>
        </div>
    }
    .into_any()
}
