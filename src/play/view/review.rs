//! A finished game, move by move.

use leptos::prelude::*;
use nim_game::{ObjectSet, OpponentKind, Player, Review};

use super::hint::{HintRegion, HintTool};
use super::host::GameHandle;
use super::scene::ShareTool;
use crate::components::art::{IconPath, Mood};
use crate::components::board::{BoardContent, BoardHandle, BoardView, HintMode};
use crate::components::controls::{Button, Slider, Tool};
use crate::components::reactive::{DynamicText, Keyed, When};
use crate::components::stage::Stage;
use crate::components::text::CONTROL_TEXT;
use crate::i18n::{Phrases, PlayerText};
use crate::play::controller::GameAction;
use crate::play::records::SavedGame;
use crate::play::text::REVIEW_TEXT;
use crate::runtime::{create_memo, use_phrases, use_text};

/// A finished game with its review. Neither changes while the review is open.
struct ReviewedGame {
    saved: SavedGame,
    review: Review,
}

impl ReviewedGame {
    /// The board before the move at `index`, with that move highlighted and, for a mistake, a winning move.
    fn create_board_content(&self, index: usize, hint_mode: HintMode) -> BoardContent {
        let mut before = self.saved.game.clone();
        before.go_to(index);
        let better = if self.review.is_mistake(index) { before.board().find_winning_move() } else { None };
        BoardContent {
            is_active: false,
            just_taken: ObjectSet::default(),
            played: self.saved.game.moves().get(index).copied().unwrap_or_default(),
            suggested: better.unwrap_or_default(),
            ..BoardContent::from_game(&before, self.saved.local_side(), hint_mode)
        }
    }

    /// Returns `None` if `index` is past the end of the game, which another tab may have replaced.
    fn get_theoretical_winner(&self, index: usize) -> Option<Player> {
        self.review.theoretical_winners().get(index).copied()
    }

    fn describe_player(&self, phrases: Phrases, player: Player) -> PlayerText {
        phrases.with_local_side(self.saved.local_side()).describe_player(self.saved.game.setup(), player)
    }

    fn describe_move(&self, phrases: Phrases, index: usize, content: &BoardContent) -> String {
        let assessment = if content.suggested.is_empty() {
            let winner = self.get_theoretical_winner(index);
            winner.map_or_default(|winner| (phrases.text().was_winning)(&self.describe_player(phrases, winner)))
        } else {
            (REVIEW_TEXT.get(phrases.language).gave_away)(&phrases.describe_move(&content.board, &content.suggested))
        };
        let phrases = phrases.with_local_side(self.saved.local_side());
        format!("{} {assessment}", phrases.describe_played_move(&self.saved.game, index))
    }

    /// Whether a local player can win by replaying from the move at `index`.
    fn can_retry_at(&self, index: usize) -> bool {
        let mover = self.saved.game.player_at(index);
        self.saved.seat.is_none() && self.saved.is_local(mover) && self.get_theoretical_winner(index) == Some(mover)
    }

    /// Returns the loser if they are local and never had a winning position.
    fn find_hopeless_player(&self) -> Option<Player> {
        let winner = self.saved.game.winner().filter(|&winner| self.review.is_flawless(winner))?;
        Some(self.saved.game.setup().opponent.player(winner.side().other())).filter(|&loser| self.saved.is_local(loser))
    }
}

/// Returns the index of the last mistake by a local player, or 0 if there is none.
pub fn find_initial_review_index(saved: &SavedGame) -> usize {
    let is_local_move = |&index: &usize| saved.is_local(saved.game.player_at(index));
    Review::from_game(&saved.game).mistakes().filter(is_local_move).last().unwrap_or(0)
}

pub fn render_review(game: GameHandle) -> AnyView {
    let render = move |saved: SavedGame| {
        let reviewed = StoredValue::new(ReviewedGame { review: Review::from_game(&saved.game), saved });
        view! { <ReviewScene game reviewed /> }
    };
    view! { <Keyed key=move || game.with_saved(SavedGame::clone) children=render /> }.into_any()
}

#[component]
fn ReviewScene(game: GameHandle, reviewed: StoredValue<ReviewedGame>) -> impl IntoView {
    let text = use_text(&REVIEW_TEXT);
    let runtime = game.runtime;
    let move_count = reviewed.read_value().saved.game.move_count();
    let opponent = reviewed.read_value().saved.game.setup().opponent;
    let index = create_memo(move || game.state.read().reviewed_move.unwrap_or(0));
    let shows_hint = runtime.select(|session| session.env.settings().hint);
    let content = create_memo(move || {
        reviewed.read_value().create_board_content(index.get(), HintMode::full_if(shows_hint.get()))
    });
    let board = BoardHandle::new(content, Callback::new(|_| ()));
    let commentary = move || reviewed.read_value().describe_move(runtime.phrases(), index.get(), &content.read());
    view! {
        <div class="scene">
            <Stage mood=|| Mood::Watching level=opponent.to_string()>
                <div class="status">
                    <h2>
                        <DynamicText text=move || (text.move_of)(index.get() + 1, move_count) />
                    </h2>
                    <p class="level">
                        <DynamicText text=move || {
                            runtime.phrases().describe_end_rule(content.read().board.position())
                        } />
                    </p>
                </div>
                <p class="speech" aria-live="polite">
                    <DynamicText text=commentary />
                </p>
            </Stage>
            <div class="surface with-board">
                <BoardView handle=board announcement="" />
                <div class="dock">
                    <When condition=shows_hint>
                        <HintRegion board />
                    </When>
                    <div class="review panel">
                        <Timeline game reviewed index />
                        <Mistakes game reviewed />
                        <RetryOptions game reviewed index />
                    </div>
                </div>
            </div>
            <ReviewTools game index move_count />
        </div>
    }
}

#[component]
fn RetryOptions(game: GameHandle, reviewed: StoredValue<ReviewedGame>, index: Memo<usize>) -> impl IntoView {
    let text = use_text(&REVIEW_TEXT);
    let can_restart = reviewed.read_value().saved.seat.is_none();
    let render_other_side = |player: Player| {
        view! {
            <p class="lost-start">
                {(text.lost_from_start)(&reviewed.read_value().describe_player(use_phrases(), player))}
            </p>
            <When condition=can_restart>
                <Button on_press=move || game.restart_with_other_side()>{text.other_side}</Button>
            </When>
        }
    };
    view! {
        <div class="choices">
            <When condition=move || reviewed.read_value().can_retry_at(index.get())>
                <Button
                    class="button primary"
                    on_press=move || game.dispatch(GameAction::Rewind(index.get_untracked()))
                >
                    {text.try_again}
                </Button>
            </When>
            {reviewed.read_value().find_hopeless_player().map(render_other_side)}
        </div>
    }
}

#[component]
fn ReviewTools(game: GameHandle, index: Memo<usize>, move_count: usize) -> impl IntoView {
    let text = use_text(&REVIEW_TEXT);
    let step =
        move |offset| game.dispatch(GameAction::Review(Some(index.get_untracked().saturating_add_signed(offset))));
    view! {
        <div class="tools">
            <HintTool />
            <Tool
                path=IconPath::BACK
                label=text.previous
                enabled=move || { index.get() > 0 }
                repeatable=true
                on_press=move || step(-1)
            />
            <Tool
                path=IconPath::FORWARD
                label=text.next
                enabled=move || { index.get() + 1 < move_count }
                repeatable=true
                takes_focus=true
                on_press=move || step(1)
            />
            <When condition=move || game.with_saved(|saved| saved.seat.is_none())>
                <ShareTool game />
            </When>
            <Tool
                path=IconPath::CLOSE
                label=use_text(&CONTROL_TEXT).close
                on_press=move || game.dispatch(GameAction::Review(None))
            />
        </div>
    }
}

/// A slider over the moves, on a band that shows the theoretical winner of each.
#[component]
fn Timeline(game: GameHandle, reviewed: StoredValue<ReviewedGame>, index: Memo<usize>) -> impl IntoView {
    let reviewed = reviewed.read_value();
    let move_count = reviewed.saved.game.move_count();
    let render_run = |(player, length): (Player, usize)| {
        view! {
            <span
                data-colour=OpponentKind::Friend.player(player.side()).to_string()
                style=("--length", length.to_string())
            >
                {reviewed.describe_player(use_phrases(), player).label}
            </span>
        }
    };
    let runs = reviewed.review.winner_runs().into_iter().map(render_run).collect_view();
    view! {
        <div class="timeline" style=("--moves", move_count.to_string())>
            <Slider
                label=use_text(&REVIEW_TEXT).who_wins
                max=move_count.saturating_sub(1)
                value=index
                on_change=move |index| game.dispatch(GameAction::Review(Some(index)))
            />
            <div class="spells" aria-hidden="true">
                {runs}
            </div>
        </div>
    }
}

#[component]
fn Mistakes(game: GameHandle, reviewed: StoredValue<ReviewedGame>) -> impl IntoView {
    let text = use_text(&REVIEW_TEXT);
    let phrases = use_phrases();
    let reviewed = reviewed.read_value();
    let render_mistake = |index: usize| {
        let number = index + 1;
        view! {
            <button
                type="button"
                data-mistake=number.to_string()
                on:click=move |_| game.dispatch(GameAction::Review(Some(index)))
            >
                {(text.mistake)(number, &reviewed.describe_player(phrases, reviewed.saved.game.player_at(index)))}
            </button>
        }
    };
    let label = if reviewed.review.find_deciding_move().is_some() { text.mistakes } else { text.no_mistakes };
    let mistakes = reviewed.review.mistakes().map(render_mistake).collect_view();
    view! {
        <div class="mistakes">
            <span>{label}</span>
            {mistakes}
        </div>
    }
}
