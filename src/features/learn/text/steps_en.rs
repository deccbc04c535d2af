use super::StepText;
use crate::features::learn::steps::Step;

pub(super) fn get_step_text(step: Step) -> StepText {
    match step {
        Step::ThreeCoins => StepText {
            question: "Three coins, taken one at a time. Do you want to go first or second? Choose, then play.",
            explanation: "You, me, you: with three coins, whoever starts gets the last one.",
        },
        Step::FourCoins => StepText {
            question: "Now four coins. First or second?",
            explanation: "You left an even pile every time, right down to none.",
        },
        Step::SevenCoins => StepText {
            question: "Seven coins. No playing this time: first or second?",
            explanation: "Always leave an even pile. The game is decided before it starts.",
        },
        Step::LeaveNone => StepText {
            question: "A move now takes 1 or 2 coins. A position is favourable if leaving it wins. You leave an empty table: favourable for you?",
            explanation: "Rule 1: the empty table is favourable, F. Now work backwards.",
        },
        Step::LeaveOne => StepText {
            question: "You leave one coin, and I move. Favourable for you?",
            explanation: "Rule 2: a position is unfavourable, U, if some move leads to an F.",
        },
        Step::LeaveTwo => StepText {
            question: "You leave two coins. I may take 1 or 2. Favourable for you?",
            explanation: "One move to an F is enough to make it a U.",
        },
        Step::LeaveThree => StepText {
            question: "You leave three coins. See where I can go. Favourable for you?",
            explanation: "Rule 3: a position is F if every move leads to a U.",
        },
        Step::LeaveFour => StepText {
            question: "You leave four coins. Favourable for you?",
            explanation: "From 4 there is a move to 3, an F.",
        },
        Step::LeaveFive => StepText {
            question: "You leave five coins. Favourable for you?",
            explanation: "From 5 there is a move to 3 as well.",
        },
        Step::LeaveSix => StepText {
            question: "You leave six coins. Favourable for you?",
            explanation: "6 leads only to 5 and 4, both U. The Fs are 0, 3, 6…",
        },
        Step::Hop => StepText {
            question: "Seven coins, 1 or 2 at a time. Choose your side, then hop from F to F.",
            explanation: "Once you leave an F, I must leave a U, and you can reach an F again.",
        },
        Step::Mirror => StepText {
            question: "Real Nim: take any number from one heap. I start. Copy each of my moves in the other heap.",
            explanation: "Two equal heaps are favourable: whatever I take, you can take too.",
        },
        Step::MakeEqual => {
            StepText { question: "Leave me a favourable position.", explanation: "Make the heaps equal, then mirror." }
        }
        Step::Staircase => StepText {
            question: "Three different heaps: 1, 2 and 3. Try both sides. Which one wins?",
            explanation: "Whatever is taken from 1-2-3, the other player can leave two equal heaps. It is favourable, with no twins in sight.",
        },
        Step::ReachStaircase => StepText {
            question: "Leave me a favourable position.",
            explanation: "1-2-3 again. Is it a mirror in disguise? The 3 can be seen as a 1 and a 2…",
        },
        Step::OnlyOnes => StepText {
            question: "Call the parts of a heap bundles. Would bundles of 1 do? Here all four pair off. Is there a winning move even so?",
            explanation: "Yes: two of those partners lay in the same heap, and one move took both.",
        },
        Step::ThreesAndOnes => StepText {
            question: "Try bundles of 3 and 1: here 1+1, 3 and 3 pair off. Is there a winning move even so?",
            explanation: "Again a size came twice in one heap. Only 1, 2, 4, 8… pack every heap in one way with no size twice.",
        },
        Step::NumberOne => StepText {
            question: "A new game: take 1, 3 or 4. The empty table gets the number 0. Give this heap the smallest number that its move cannot reach.",
            explanation: "It reaches 0, so it gets 1.",
        },
        Step::NumberTwo => StepText {
            question: "Follow the arrow. What is the smallest number that you cannot reach?",
            explanation: "No move reaches a 0, so it gets 0. The 0s are the favourable positions.",
        },
        Step::NumberFour => StepText {
            question: "Three moves now. The smallest number that you cannot reach?",
            explanation: "It reaches 0 and 1, just as a Nim heap of 2 does.",
        },
        Step::NumberFive => {
            StepText { question: "And this one?", explanation: "It reaches 0, 1 and 2, like a Nim heap of 3." }
        }
        Step::NumberSeven => StepText {
            question: "And seven?",
            explanation: "This number is the heap’s Grundy value. From here 0 1 0 1 2 3 2 repeats for ever.",
        },
        Step::MirrorValue => StepText {
            question: "Heap A has value 3. Beside it lies a Nim heap of 3. I start: keep their values equal.",
            explanation: "They cancel like two equal heaps. Heap A is a Nim heap in disguise.",
        },
        Step::UndoRise => StepText {
            question: "Both were worth 1. I cut A from 8 to 5, and its value rose to 3. A Nim heap cannot grow: are you stuck?",
            explanation: "A heap reaches every value below its own, so you just move back. Going up gained me nothing.",
        },
        Step::RowOfThree => StepText {
            question: "Kayles: knock down one pin, or two side by side. A split row is two heaps, worth their Nim-sum. What can a row of 3 not reach?",
            explanation: "Taking the middle pin leaves 1+1, which cancels to 0.",
        },
        Step::RowOfFour => StepText {
            question: "A row of 4: the smallest value that it cannot reach?",
            explanation: "A longer row can be worth less.",
        },
        Step::RowOfFive => {
            StepText { question: "And a row of 5?", explanation: "Rows of 1 to 11 are worth 1 2 3 1 4 3 2 1 4 2 6." }
        }
        Step::ThirteenPins => StepText {
            question: "An old puzzle: 13 pins, and I have knocked down the second. Leave values with Nim-sum 0, and win.",
            explanation: "The key was to split 11 into 3 and 7, worth 3 and 2: with the lone pin, 1-2-3.",
        },
        Step::MixedMove => StepText {
            question: "Three different games on one table. Each heap shows its value. Make their Nim-sum 0.",
            explanation: "Only the values matter, whatever the rules behind them.",
        },
        Step::MixedGame => StepText {
            question: "Choose who starts, and win the whole table.",
            explanation: "Every game of this kind is Nim in disguise. That is the theorem of Sprague and Grundy.",
        },
        Step::FirstPair => StepText {
            question: "Take from one heap, or the same from both. All that can reach 0-0 is crossed out. Tap the nearest square that is not.",
            explanation: "It cannot reach a favourable square, so it is one. Cross out its row, column and diagonal too.",
        },
        Step::SecondPair => StepText {
            question: "Tap the nearest square that is still free.",
            explanation: "3 was the first free row, and 2 the first free gap.",
        },
        Step::ThirdPair => StepText {
            question: "Once more.",
            explanation: "These are the safe pairs. Next come 6-10 and 8-13: their ratio nears the golden ratio.",
        },
        Step::SafeGame => StepText {
            question: "Hop from safe pair to safe pair.",
            explanation: "From any other square a row, a column or a diagonal leads to one.",
        },
        Step::ThreeTwins => StepText {
            question: "Now a move may take from two heaps at once, so a pair is no longer safe. What about three of a kind?",
            explanation: "I can spoil two of the three, never all, and you can make them equal again.",
        },
        Step::CountInThrees => StepText {
            question: "So bundles now cancel in threes. Do the bundles of 2 cancel?",
            explanation: "Write each column’s remainder on dividing by 3.",
        },
        Step::MooreMove => StepText {
            question: "Mark in one or two heaps, so that every column adds up to a multiple of 3.",
            explanation: "With k heaps to a move, count modulo k + 1. Nim is just k = 1.",
        },
        Step::PackThree => StepText {
            question: "Pack the heap into bundles, each size at most once. Press the sizes that you need, then Check.",
            explanation: "3 = 2 + 1. Write 1 for a bundle used and 0 for one unused: 11. That is binary.",
        },
        Step::PackSix => StepText {
            question: "Pack six. Start with the biggest bundle that fits.",
            explanation: "6 = 4 + 2, or 110 in binary.",
        },
        Step::PackThirteen => StepText {
            question: "Pack thirteen.",
            explanation: "13 = 8 + 4 + 1, or 1101. Every heap packs in exactly one way.",
        },
        Step::CountFours => StepText {
            question: "Four heaps, all packed. Count the bundles of 4: even or odd?",
            explanation: "They pair off and cancel. Under an even column, write 0.",
        },
        Step::CountTwos => StepText {
            question: "Now the bundles of 2: even or odd?",
            explanation: "It has no partner. Under an odd column, write 1.",
        },
        Step::CountOnes => StepText {
            question: "And the bundles of 1?",
            explanation: "The bottom line, 010, is the Nim-sum. It lists the bundles without a partner.",
        },
        Step::ReadSum => StepText {
            question: "A position is favourable exactly when every bundle has a partner: Nim-sum 0. So, first or second?",
            explanation: "The Nim-sum is not 0, so whoever starts can make it 0.",
        },
        Step::PairAll => StepText {
            question: "Leave every bundle with a partner. Point at a move to see what it would do.",
            explanation: "Now any move changes just one heap, so it must break a pair.",
        },
        Step::BiggestBundle => StepText {
            question: "Take from a heap that has the biggest unpaired bundle. Leave in it just the partners that the other heaps lack.",
            explanation: "This always works: a bundle holds more than all smaller sizes together, so it can supply any of them.",
        },
        Step::AllPaired => StepText {
            question: "What about this one?",
            explanation: "Everything is paired already, so every move breaks a pair.",
        },
        Step::InYourHead => StepText {
            question: "Now pack the bundles in your head.",
            explanation: "2, 2+1 and 4+2+1: the last heap must shrink to 1 to pair off the others.",
        },
        Step::WholeGame => StepText {
            question: "A whole game, with no help. Leave Nim-sum 0 every time.",
            explanation: "That is the whole strategy, and nobody can beat it.",
        },
        Step::TwoSingles => StepText {
            question: "Misère: now whoever takes the last one loses. First or second?",
            explanation: "With only single objects, the rule flips: an even number wins for whoever moves.",
        },
        Step::ThreeSingles => StepText {
            question: "And with three singles?",
            explanation: "Leave an odd number of singles, and the last one is mine.",
        },
        Step::Switch => StepText {
            question: "Only one heap is bigger than 1. This is the moment to switch.",
            explanation: "When your move would leave only singles, leave an odd number of them.",
        },
        Step::MisereGame => StepText {
            question: "Play for Nim-sum 0 as before, and switch at the ending.",
            explanation: "The same play all along, and a single switch at the end.",
        },
        Step::MInvites => StepText {
            question: "In Last Year at Marienbad, M lays out 1-3-5-7 and politely lets you start. Which side do you want?",
            explanation: "The Nim-sum is 0: whoever starts loses. So much for his manners.",
        },
        Step::MStarts => StepText {
            question: "Suppose that you make M start, and he leaves this. Your move.",
            explanation: "Back to Nim-sum 0. In the film his rival plays by chance, and loses even so.",
        },
        Step::BeatM => StepText {
            question: "Choose who starts, and beat M.",
            explanation: "M can lose after all. Here is the whole strategy on one page.",
        },
    }
}
