//! A page's main answer.

use std::sync::Arc;

use leptos::{html, prelude::*};

use super::{Answer, Content, echo::echo};
use crate::live;

/// `controls` stand between the thing to do and the figures, and are not drawn again when those are. `shown`
/// follows the answer.
pub(crate) fn card(
    answer: Box<dyn Fn() -> Answer + Send + Sync>,
    shown: RwSignal<Arc<Content>>,
    [above, controls, foot]: [AnyView; 3],
) -> AnyView {
    let lead = live(move || {
        let (lead, content) = answer().split();
        shown.set(Arc::new(content));
        lead
    });
    let top = NodeRef::<html::Div>::new();
    view! {
        <section class="result">
            {above}
            <div node_ref=top>{lead}</div>
            <div class="controls">{controls}</div>
            {live(move || shown.get().details())}
            {foot}
        </section>
        {echo(top, shown)}
    }
    .into_any()
}
