//! A minimal playable Leptos board: heaps, a turn, a hint and a random opponent.

use std::time::Duration;

use leptos::prelude::*;

fn main() {
    mount_to_body(Board);
}

#[component]
fn Board() -> impl IntoView {
    let heaps = RwSignal::new(vec![3usize, 4, 5]);
    let is_my_turn = RwSignal::new(true);
    let has_hint = RwSignal::new(false);
    let nim_sum = Memo::new(move |_| heaps.read().iter().fold(0, |sum, size| sum ^ size));
    let set_heap_size = move |heap: usize, size: usize| {
        heaps.write()[heap] = size;
        is_my_turn.update(|turn| *turn = !*turn);
    };
    Effect::new(move || {
        let first_nonempty = heaps.read().iter().copied().enumerate().find(|&(_, size)| size > 0);
        if let Some((heap, size)) = first_nonempty
            && !is_my_turn.get()
        {
            let remaining = getrandom::u32().unwrap_or(0) as usize % size;
            set_timeout(move || set_heap_size(heap, remaining), Duration::from_millis(800));
        }
    });
    view! {
        <main data-board="">
            <p>{move || if is_my_turn.get() { "Your turn" } else { "Thinking" }}</p>
            <For each=move || 0..heaps.read().len() key=|&heap| heap let:heap>
                <div data-heap=heap>
                    <For each=move || 0..heaps.read()[heap] key=|&index| index let:index>
                        <button
                            data-object=index
                            disabled=move || !is_my_turn.get()
                            on:click=move |_| set_heap_size(heap, index)
                        >
                            "o"
                        </button>
                    </For>
                </div>
            </For>
            <button on:click=move |_| has_hint.update(|hint| *hint = !*hint)>"Hint"</button>
            <Show when=move || has_hint.get()>{move || format!("{:b}", nim_sum.get())}</Show>
        </main>
    }
}
