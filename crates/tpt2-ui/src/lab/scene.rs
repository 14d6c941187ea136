//! An experiment's drawing, with a button over each cell of its board.

use leptos::prelude::*;
use towerwright_engine::tpt2::lab::{Hint, Note};
use towerwright_kit::live;
use towerwright_tpt2_drawings::{Mark, Scene, WIDTH};

/// Without `on_tap` it is a picture.
pub(super) fn view(
    scene: Memo<Scene>,
    hint: Signal<Hint>,
    on_tap: Option<Callback<usize>>,
) -> AnyView {
    let marks = move |of: fn(&Scene) -> &[Mark]| {
        let mark = move |index: usize| {
            let mark = Memo::new(move |_| of(&scene.read()).get(index).cloned());
            live(move || mark.get().map(draw))
        };
        view! { <For each=move || 0..of(&scene.read()).len() key=|index| *index children=mark /> }
            .into_any()
    };
    let frame = Memo::new(move |_| format!("0 0 {WIDTH} {}", scene.read().height));
    let shape = Memo::new(move |_| format!("--ratio: {}", WIDTH / scene.read().height));
    let description = Memo::new(move |_| scene.read().description.clone());
    let place = Memo::new(move |_| {
        let Scene { board, height, .. } = &*scene.read();
        let Some(board) = board else { return "display: none".to_owned() };
        let [left, width] = [board.left, board.side].map(|across| 100.0 * across / WIDTH);
        let (top, columns) = (100.0 * board.top / height, board.columns);
        format!("left: {left}%; top: {top}%; width: {width}%; --columns: {columns}")
    });
    let cell = move |index: usize| {
        let note = Memo::new(move |_| hint.read().notes.get(index).cloned().flatten());
        let label = Memo::new(move |_| {
            let label = scene.read().board.as_ref()?.cells.get(index).cloned()?;
            Some(note.get().map_or(label.clone(), |note| format!("{label}, {}", note.spoken)))
        });
        let noted = move || {
            let Note { text, heat, is_best, .. } = note.get()?;
            let (class, style) =
                (if is_best { "note best" } else { "note" }, format!("--heat: {heat:.2}"));
            Some(view! { <span class=class style=style><span>{text}</span></span> })
        };
        match on_tap {
            Some(on_tap) => view! { <button aria-label=label data-repeats on:click=move |_| on_tap.run(index)>{live(noted)}</button> }.into_any(),
            None => view! { <div>{live(noted)}</div> }.into_any(),
        }
    };
    let cells =
        Memo::new(move |_| scene.read().board.as_ref().map_or(0, |board| board.cells.len()));
    view! {
        <div class="scene" style=shape>
            <svg viewBox=frame role="img" aria-label=description data-pictured=on_tap.is_some()>
                {marks(|scene| &scene.paths)} {marks(|scene| &scene.texts)}
            </svg>
            <div class="board" role="group" aria-label="The board" aria-hidden=on_tap.is_none().then_some("true") style=place><For each=move || 0..cells.get() key=|index| *index children=cell /></div>
        </div>
    }
    .into_any()
}

fn draw(mark: Mark) -> AnyView {
    let (class, content) = (mark.class(), mark.content);
    match mark.position {
        Some((x, y)) => {
            view! { <text class=class x=format!("{x:.1}") y=format!("{y:.1}")>{content}</text> }
                .into_any()
        }
        None => view! { <path class=class d=content /> }.into_any(),
    }
}
