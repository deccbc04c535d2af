//! The card that says how a game ended, and offers what to do next.

use leptos::prelude::*;
use nim_game::{BySide, GameState, Player, Review, numbers};

use super::card::read_score;
use super::host::GameHandle;
use super::review::find_initial_review_index;
use super::scene::SendButton;
use crate::components::art::Confetti;
use crate::components::controls::Button;
use crate::components::focus::FocusManager;
use crate::components::reactive::{DynamicText, Keyed, When, create_effect};
use crate::i18n::{Message, Phrases};
use crate::play::challenge::generate_challenge;
use crate::play::controller::GameAction;
use crate::play::free_play::{FreePlay, PlayAction};
use crate::play::records::SavedGame;
use crate::play::text::{ENDING_TEXT, REVIEW_TEXT};
use crate::runtime::{use_phrases, use_text};

pub fn render_ending(game: GameHandle) -> AnyView {
    let focus = expect_context::<FocusManager>();
    create_effect(Box::new(move || focus.leave_board()));
    let saved = game.state.read_untracked().saved.clone();
    let is_local_win = saved.has_moved && saved.game.winner().is_some_and(|winner| saved.is_local(winner));
    let render_result = game.host.render_result.unwrap_or(render_free_play_result);
    view! {
        {is_local_win.then(|| view! { <Confetti /> })}
        // A friend on another device has yet to see the last move, so in a match the card does not cover the board.
        <div class="ending panel" class:under-board=saved.seat.is_some() class:won=is_local_win>
            <div class="result">
                <DynamicText text=move || game.with_game(|state| game.phrases().describe_status(state)) />
            </div>
            <p class="quiet">
                <DynamicText text=move || game.with_game(|state| describe_ending(game.phrases(), state)) />
            </p>
            <Keyed key=move || game.with_game(GameState::winner) let:winner>
                {winner.map(|winner| render_result(game, winner))}
            </Keyed>
        </div>
    }
    .into_any()
}

fn describe_ending(phrases: Phrases, game: &GameState) -> String {
    let text = ENDING_TEXT.get(phrases.language);
    let last_mover = phrases.describe_player(game.setup(), game.last_mover());
    match game.board().remaining().count() {
        0 => (text.took_last)(&last_mover, &phrases.noun()),
        remaining_count => (text.moved_last)(&last_mover, &phrases.format_count(remaining_count)),
    }
}

fn render_free_play_result(game: GameHandle, winner: Player) -> AnyView {
    match winner {
        Player::You => view! { <ChallengeOffer game /> }.into_any(),
        Player::Computer => view! {
            <LossOptions game>
                <Score game />
            </LossOptions>
        }
        .into_any(),
        Player::One | Player::Two => view! { <FriendOptions game /> }.into_any(),
    }
}

#[component]
fn ChallengeOffer(game: GameHandle) -> impl IntoView {
    let phrases = use_phrases();
    let challenge = generate_challenge(&game.state.read_untracked().saved);
    let description = match challenge.as_ref().map(GameState::setup) {
        Ok(next) => (use_text(&ENDING_TEXT).up_next)(
            &numbers::serialize(&next.heaps),
            (phrases.text().opponent_name)(next.opponent),
        ),
        Err(error) => phrases.describe_input_error(error),
    };
    let start = move || {
        if let Ok(next) = challenge.clone() {
            game.runtime.dispatch::<FreePlay>(PlayAction::Start(Box::new(next)));
        }
    };
    view! {
        <Score game />
        <p class="quiet">{description}</p>
        <WinOptions game on_next=start />
    }
}

/// The buttons after a win against the computer.
#[component]
pub fn WinOptions(game: GameHandle, #[prop(into)] on_next: Callback<()>) -> impl IntoView {
    view! { <Options game label=use_text(&ENDING_TEXT).next on_press=on_next /> }
}

/// The cause of a loss against the computer, then the children, then the buttons.
#[component]
pub fn LossOptions(game: GameHandle, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let text = use_text(&ENDING_TEXT);
    let review_text = use_text(&REVIEW_TEXT);
    let lost = game.state.read_untracked().game().clone();
    let allows_help = lost.setup().allows_help;
    let deciding_move = if allows_help { Review::from_game(&lost).find_deciding_move() } else { None };
    let cause = match deciding_move {
        Some(index) => (text.winning_until)(index + 1),
        None if allows_help => (review_text.lost_from_start)(&use_phrases().describe_player(lost.setup(), Player::You)),
        None => String::new(),
    };
    let label = if deciding_move.is_some() { text.from_there } else { review_text.other_side };
    let retry = move || match deciding_move {
        Some(index) => game.dispatch(GameAction::Rewind(index)),
        None => game.restart_with_other_side(),
    };
    view! {
        <p>
            <strong>{cause}</strong>
        </p>
        {children.map(|children| children())}
        <Options game label on_press=retry />
    }
}

/// The main button, then Rematch and Review.
#[component]
fn Options(game: GameHandle, label: Message, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! {
        <div class="choices">
            <Button class="button primary main" takes_focus=true on_press>
                {label}
            </Button>
            <Button on_press=move || game.restart()>{use_text(&ENDING_TEXT).rematch}</Button>
            <ReviewButton game />
        </div>
    }
}

#[component]
fn FriendOptions(game: GameHandle) -> impl IntoView {
    let made_last_move = move || game.with_saved(|saved| saved.local_side() == Some(saved.game.last_mover().side()));
    let start_rematch = move || game.runtime.dispatch::<FreePlay>(PlayAction::Rematch);
    view! {
        <div class="choices">
            <When condition=move || !game.with_saved(SavedGame::is_unsent)>
                <Button class="button primary" takes_focus=true on_press=start_rematch>
                    {use_text(&ENDING_TEXT).rematch}
                </Button>
            </When>
            <When condition=made_last_move>
                <SendButton game />
            </When>
            <ReviewButton game />
        </div>
    }
}

#[component]
fn ReviewButton(game: GameHandle) -> impl IntoView {
    let open_review = move || {
        let index = find_initial_review_index(&game.state.read_untracked().saved);
        game.dispatch(GameAction::Review(Some(index)));
    };
    let allows_help = game.state.read_untracked().game().setup().allows_help;
    allows_help.then(|| view! { <Button on_press=open_review>{use_text(&REVIEW_TEXT).review}</Button> })
}

/// The wins and losses against this opponent.
#[component]
fn Score(game: GameHandle) -> impl IntoView {
    let phrases = use_phrases();
    let setup = game.state.read_untracked().game().setup().clone();
    let score = move || {
        let BySide { one, two } = read_score(game);
        format!("{one} – {two}")
    };
    view! {
        <p class="score" role="group" aria-label=phrases.text().score>
            {phrases.describe_player(&setup, Player::You).label}
            " "
            <strong>
                <DynamicText text=score />
            </strong>
            " "
            {(phrases.text().opponent_name)(setup.opponent)}
        </p>
    }
}
