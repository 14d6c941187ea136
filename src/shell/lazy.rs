//! Loads each page's code when the page is first opened, and that of its lesser parts after it.

use std::pin::Pin;

use leptos::{prelude::*, task::spawn_local};
use wasm_split_helpers::SplitLoaderError;

use super::{Route, games::Games};
use crate::widgets::{Refusal, live};

#[derive(Clone, Copy)]
pub struct PageView {
    /// Opens the accounts that it uses.
    pub open: fn(Games),
    pub view: fn() -> AnyView,
}

pub type Loader = fn() -> Pin<Box<dyn Future<Output = Result<PageView, SplitLoaderError>>>>;

/// A [`Loader`] for a page's component, which takes whatever only pages use out of the main wasm.
///
/// `$name` is the page's path with `_` for each `/` and `-`. By that name, `site/web/packs.js` starts
/// the download before the app runs. Pages that share one component end the name with `any`.
macro_rules! lazy {
    ($name:ident, $component:path, $open:expr) => {{
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<$crate::shell::lazy::PageView, wasm_split_helpers::SplitLoaderError> {
            let view = || leptos::prelude::IntoAny::into_any($component());
            Ok($crate::shell::lazy::PageView { open: $open, view })
        }
        || Box::pin($name())
    }};
}
pub(super) use lazy;

/// The view that `$build` makes of `$argument`, with its code left out of the page's first download.
/// `$name` begins with `later_`, which tells the builder so.
///
/// It must declare no inputs of the page around it, which would have answered without them.
macro_rules! later {
    ($name:ident, $build:expr, $argument:expr => $type:ty) => {{
        type Build = fn($type) -> leptos::prelude::AnyView;
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<Build, wasm_split_helpers::SplitLoaderError> {
            Ok($build)
        }
        static BUILD: std::sync::OnceLock<Build> = std::sync::OnceLock::new();
        let argument = $argument;
        $crate::shell::part(
            || Box::pin(async { $name().await.map(|build| BUILD.get_or_init(|| build)).is_ok() }),
            Box::new(move || BUILD.get().map(|build| build(argument))),
        )
    }};
}
pub(crate) use later;

/// `load` says whether it worked, and `build` gives a view from then on.
pub fn part(
    load: fn() -> Pin<Box<dyn Future<Output = bool>>>,
    build: Box<dyn Fn() -> Option<AnyView> + Send + Sync>,
) -> AnyView {
    let has_failed = RwSignal::new(false);
    live(move || match has_failed.get() {
        true => failed(move || has_failed.set(false)),
        false => untrack(&build).unwrap_or_else(|| {
            spawn_local(async move { _ = has_failed.try_set(!load().await) });
            loading("Loading…")
        }),
    })
}

#[derive(Clone, Copy)]
enum Code {
    Loading,
    Ready(PageView),
    Failed,
}

/// The code of the pages opened so far. Each has its own signal, so a late arrival rebuilds no other.
#[derive(Clone, Copy)]
pub struct Pages {
    opened: StoredValue<Vec<(Route, ArcRwSignal<Code>)>>,
    games: Games,
}

impl Pages {
    pub fn new(games: Games) -> Self {
        Self { opened: StoredValue::default(), games }
    }

    /// The page, or what stands in its place until its code is here.
    pub fn view(self, route: Route) -> AnyView {
        let code = self.code(route);
        match code.get() {
            Code::Ready(page) => (page.view)(),
            Code::Loading => loading("Loading the page…"),
            Code::Failed => failed(move || self.load(route, code.clone())),
        }
    }

    fn code(self, route: Route) -> ArcRwSignal<Code> {
        let mut opened = self.opened.write_value();
        if let Some((_, code)) = opened.iter().find(|(known, _)| *known == route) {
            return code.clone();
        }
        let code = ArcRwSignal::new(Code::Loading);
        opened.push((route, code.clone()));
        self.load(route, code.clone());
        code
    }

    fn load(self, route: Route, code: ArcRwSignal<Code>) {
        code.set(Code::Loading);
        spawn_local(async move {
            let page = (route.page().load)().await.inspect(|page| (page.open)(self.games));
            code.set(page.map_or(Code::Failed, Code::Ready));
        });
    }
}

fn loading(text: &'static str) -> AnyView {
    view! {
        <p class="page-loading muted" aria-busy="true">
            {text}
        </p>
    }
    .into_any()
}

/// Reloading is offered too, as a host drops a build's files when it gets the next.
fn failed(retry: impl Fn() + 'static) -> AnyView {
    view! {
        <section>
            <Refusal message="This page could not be loaded. Check your connection and try again. \
                If the app has been updated since you opened it, reload it." />
            <div class="row">
                <button on:click=move |_| retry()>"Try again"</button>
                <button on:click=|_| drop(location().reload())>"Reload the app"</button>
                <button data-rescue="download">"Download my data"</button>
                <button data-rescue="repair">"Repair"</button>
            </div>
        </section>
    }
    .into_any()
}
