use nim_game::{Family, OpponentKind, Side};
use nim_solver::LastMove;

use super::{GameText, HintText, InputErrorText, MoveErrorText, Noun, PlayerText, Role, RulesText};
use crate::settings::Theme;

const MASCULINE: &str = "l’ultimo";
const FEMININE: &str = "l’ultima";

/// From zero; one agrees with its noun, so each noun has its own.
const NUMBERS: [&str; 11] = ["zero", "", "due", "tre", "quattro", "cinque", "sei", "sette", "otto", "nove", "dieci"];

const fn create_noun(
    title: &'static str,
    one: &'static str,
    many: &'static str,
    single: &'static str,
    last_one: &'static str,
) -> Noun {
    Noun { title, one, many, single, last_one }
}

/// The pronoun is left out for "tu".
pub fn conjugate(player: &PlayerText, for_you: &'static str, for_others: &'static str) -> String {
    if player.is_you { for_you.to_owned() } else { format!("{} {for_others}", player.subject) }
}

fn inflect_how_many(noun: &Noun) -> &'static str {
    if noun.last_one == FEMININE { "quante" } else { "quanti" }
}

pub(super) const GAME: GameText = GameText {
    noun: |theme| match theme {
        Theme::Cookies => create_noun("Biscotti", "biscotto", "biscotti", "un biscotto", MASCULINE),
        Theme::Coins => create_noun("Monete", "moneta", "monete", "una moneta", FEMININE),
        Theme::Matches => create_noun("Fiammiferi", "fiammifero", "fiammiferi", "un fiammifero", MASCULINE),
        Theme::Cards => create_noun("Carte", "carta", "carte", "una carta", FEMININE),
        Theme::Toothpicks => {
            create_noun("Stuzzicadenti", "stuzzicadenti", "stuzzicadenti", "uno stuzzicadenti", MASCULINE)
        }
        Theme::Dominoes => create_noun("Domino", "tessera", "tessere", "una tessera", FEMININE),
        Theme::Pencil => create_noun("Matita", "trattino", "trattini", "un trattino", MASCULINE),
    },
    count: |noun, count| match NUMBERS.get(count) {
        Some(number) => format!("{number} {}", noun.many),
        None => format!("{count} {}", noun.many),
    },
    player: |role| match role {
        Role::You => PlayerText { is_you: true, ..PlayerText::new("Tu", "Tu", "Tocca a te") },
        Role::Monkey => PlayerText::new("La scimmia", "Scimmia", "La scimmia ci pensa…"),
        Role::M => PlayerText::new("M", "M", "M riflette…"),
        Role::LocalFriend(Side::One) => PlayerText::new("Il giocatore 1", "Giocatore 1", "Tocca al giocatore 1"),
        Role::LocalFriend(Side::Two) => PlayerText::new("Il giocatore 2", "Giocatore 2", "Tocca al giocatore 2"),
        Role::RemoteFriend => PlayerText::new("L’avversario", "Avversario", "Tocca all’avversario"),
        Role::Named(name) => PlayerText::new(name, name, &format!("Tocca a {name}")),
    },
    and: "e",
    or: "o",
    take_any: |noun| format!("Prendi {} {} vuoi da un solo mucchio.", inflect_how_many(noun), noun.many),
    take_up_to: |objects| format!("Prendi fino a {objects} da un solo mucchio."),
    take_exactly: |objects| format!("Prendi esattamente {objects} da un mucchio."),
    take_adjacent: |noun| format!("Prendi {} {} vuoi, purché adiacenti.", inflect_how_many(noun), noun.many),
    take_one_or_two: |noun| format!("Prendi {}, o due adiacenti.", noun.single),
    take_from_several: |noun, heaps| {
        format!("Prendi {} {} vuoi da non più di {heaps} mucchi.", inflect_how_many(noun), noun.many)
    },
    take_same: |noun| format!("Prendi {} da un mucchio, o in ugual numero da entrambi.", noun.many),
    take_by_rule: "Prendi da un solo mucchio, secondo la sua regola.",
    outcome: |last_move| match last_move {
        LastMove::Wins => "vince",
        LastMove::Loses => "perde",
    },
    last_object: |noun, outcome| format!("Chi prende {} {outcome}.", noun.last_one),
    last_move: |outcome| format!("Chi fa l’ultima mossa {outcome}."),
    last_one: |outcome| format!("L’ultimo {outcome}"),
    last_move_short: |outcome| format!("L’ultima mossa {outcome}"),
    short_limit: |counts| format!("Prendi {counts}"),
    short_any: "Prendi a piacere",
    short_rows: "Adiacenti, a piacere",
    short_kayles: "Uno, o due adiacenti",
    from_heap: |objects, heap| format!("{objects} dal mucchio {heap}"),
    short_from_heap: |count, heap| format!("{count} da {heap}"),
    from_index: |number| format!(" (al posto {number})"),
    took: |player, what| format!("{} {what}.", conjugate(player, "Hai preso", "ha preso")),
    heaps_now: "Mucchi:",
    has_won: |player| conjugate(player, "Hai vinto!", "ha vinto!"),
    was_winning: |player| conjugate(player, "Stavi vincendo tu.", "stava vincendo."),
    heap: "Mucchio",
    opponent_name: |opponent| match opponent {
        OpponentKind::Random => "Casuale",
        OpponentKind::Easy => "Facile",
        OpponentKind::Medium => "Medio",
        OpponentKind::Perfect => "Perfetto",
        OpponentKind::Friend => "Un amico qui",
        OpponentKind::Away => "Un amico lontano",
    },
    score: "Punteggio",
    go_first: "Gioco per primo",
    go_second: "Gioco per secondo",
};

pub(super) const HINT: HintText = HintText {
    hint: "Aiuto",
    show_move: "Mostra mossa",
    winning_move: |what| format!("Prendi {what}."),
    no_winning_move: "Non c’è una mossa vincente. Gioca e spera in un errore.",
    wins_with_best_play: |player| conjugate(player, "Vinci tu, se non sbagli.", "vince, se non sbaglia."),
    after_this_move: "Dopo questa mossa →",
    nim_sum: "Somma Nim",
    modulo: |modulus| format!("Somme modulo {modulus}"),
    value: "Valore",
    remainders: |modulus| format!("Di ogni mucchio conta il resto della divisione per {modulus}."),
    grundy: "Ogni parte vale un mucchio di Nim pari al suo valore di Grundy.",
    unbalanced: "C’è una colonna dispari, e una mossa può renderle tutte pari.",
    balanced: "Le colonne sono tutte pari, e ogni mossa rompe l’equilibrio.",
    columns_modulo: |modulus, is_balanced| {
        if is_balanced {
            format!("Ogni colonna dà un multiplo di {modulus}, e ogni mossa rompe l’equilibrio.")
        } else {
            format!("Una mossa può portare ogni colonna a un multiplo di {modulus}.")
        }
    },
    odd_number: "un numero dispari di 1",
    one_over_multiple: |modulus| format!("un numero di 1 che supera di uno un multiplo di {modulus}"),
    no_size_above: "nulla",
    no_value_above: "nessun valore",
    ending_next: |none, number| format!("A dispetto, qui si cambia: non lasciare {none} sopra 1, e lascia {number}."),
    ending: |none, number, ones| {
        format!("A dispetto, se {none} supera 1 la regola cambia: perde chi deve muovere con {number} (qui: {ones}).")
    },
    exception_next: "C’è un’eccezione a dispetto a una mossa da qui: la somma Nim 0 non è una guida sicura.",
    exception: "Questi gruppi sono un’eccezione a dispetto, che rovescia il verdetto della somma Nim.",
    safe_pair: "È una coppia sicura: chi muove perde, perché nessuna mossa porta a un’altra.",
    nearest_pair: |pair| format!("Chi muove da una coppia sicura perde. La più vicina da lasciare è {pair}."),
    pair_exception: "Eccezione a dispetto: sono sicure 0-1 e 2-2, al posto di 0-0 e 1-2.",
    why: "Perché?",
};

pub(super) const MOVE_ERROR: MoveErrorText = MoveErrorText {
    invalid_notation: "Una mossa è la lettera di un mucchio seguita da un numero, come c2.",
    game_over: "La partita è già finita.",
    objects_missing: "Quegli oggetti non sono sul tavolo.",
    not_adjacent: "Gli oggetti devono essere adiacenti.",
    empty: "Scegli almeno un oggetto.",
    no_such_heap: "Quel mucchio non esiste.",
    heap_twice: "Nomina due volte lo stesso mucchio.",
    not_enough: |size| format!("Quel mucchio ne ha solo {size}."),
    count: "Questa quantità non è ammessa.",
    gap: "In questo gioco si prende dal fondo del mucchio.",
    too_many_heaps: |max| {
        if max == 1 { "Prendi da un solo mucchio.".to_owned() } else { format!("Prendi da non più di {max} mucchi.") }
    },
    unequal: "Prendi in ugual numero dai due mucchi, oppure da uno solo.",
};

pub(super) const INPUT_ERROR: InputErrorText = InputErrorText {
    title: "Questo link non si apre",
    play_a_game: "Fai una partita",
    too_long: "È troppo lungo: il limite è di 20.000 caratteri.",
    unknown_page: |page| format!("Non esiste una pagina «{page}»."),
    duplicate_key: |key| format!("«{key}» compare due volte."),
    invalid_value: |value, allowed| format!("«{value}» non è tra i valori ammessi: {allowed}."),
    missing: "manca un numero.",
    not_integer: |value| format!("«{value}» non è un numero intero."),
    negative: |value| format!("«{value}» è negativo."),
    ambiguous: |value| {
        format!("«{value}» potrebbe contenere un numero solo. Separa i numeri con dei trattini; il limite è 100.")
    },
    out_of_range: |value, min, max| format!("{value} è fuori dai limiti, da {min} a {max}."),
    too_many: |max| format!("troppi elementi; il limite è {max}."),
    conflict: |one, other| format!("«{one}» non si può usare con «{other}»."),
    moves_need_heaps: "Con «moves» serve anche «heaps».",
    heap_count: |expected| format!("Questo gioco richiede esattamente {expected} mucchi."),
    no_move: "Con questi mucchi non c’è nessuna mossa.",
    invalid_move: |number, name| format!("La mossa {number}, «{name}», non si può giocare."),
    unknown_key: |name| format!("«{name}» non è una chiave nota: forse il link è troncato o scritto male."),
    suggestion: |key| format!("Somiglia a «{key}»."),
    truncated_value: |key| format!("Il link è troncato in «{key}». Fattelo rimandare."),
    name_too_long: |max| format!("un nome può avere al massimo {max} caratteri."),
    invalid_match_id: |value| format!("match: «{value}» non è il codice di una sfida."),
    mixed_misere: "Un tavolo misto non si può giocare a dispetto: lì i mucchi di giochi diversi non si sommano con nessuna regola nota.",
};

pub(super) const RULES: RulesText = RulesText {
    game: "Gioco",
    family: |family| match family {
        Family::Nim => "Nim",
        Family::Rows => "Righe",
        Family::Kayles => "Kayles",
        Family::Moore => "Nim di Moore",
        Family::Mixed => "Tavolo misto",
        Family::Wythoff => "Wythoff",
    },
    at_most: |max| format!("Nim, al massimo {max}"),
    heaps: "Mucchi",
    third_heap: "Mucchio C",
    last_move: "L’ultima mossa",
    last_move_name: |last_move| match last_move {
        LastMove::Wins => "Vince",
        LastMove::Loses => "Perde (a dispetto)",
    },
    how_many: "Quantità",
    heaps_per_move: "Mucchi per mossa (k)",
    name: "Nome",
};
