use leptos::prelude::*;

use super::{Route, Router};
use crate::tower;

#[component]
pub fn HomePage() -> impl IntoView {
    let router = Router::current();
    let card = move |route: Route| {
        let page = route.page();
        view! {
            <a class="card" href=move || router.href(route)>
                <b>{page.title}</b>
                <span class="muted">{page.about}</span>
            </a>
        }
    };
    view! {
        <section class="hero">
            <p class="answer">
                "Know what a module takes " <em>"before you spend"</em> " months on it."
            </p>
            <p class="lead">
                "Bring your account from The Tower and pick a goal. Towerwright shows what to "
                "merge, what is missing, what it costs and when you will have it, from exact "
                "odds. Nothing leaves your browser."
            </p>
            <tower::GetStarted />
        </section>
        <div class="cards">
            {Route::all().filter(|route| *route != Route::Home).map(card).collect_view()}
        </div>
    }
}
