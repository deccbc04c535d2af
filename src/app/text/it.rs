use super::{MenuText, ShellText};
use crate::settings::Pace;

pub(super) const SHELL: ShellText = ShellText {
    play: "Gioca",
    journey: "Viaggio",
    learn: "Impara",
    teach: "Insegna",
    menu: "Menu",
    not_saving: "La memoria del browser è bloccata, piena o danneggiata: i tuoi progressi non vengono salvati.",
    ignored: "Ignorato nel link:",
};

pub(super) const MENU: MenuText = MenuText {
    language: "Lingua",
    sound: "Suoni",
    pace: "Ritmo",
    pace_name: |pace| match pace {
        Pace::Calm => "Calmo",
        Pace::Instant => "Immediato",
    },
    shortcuts: "Scorciatoie a un tasto",
    help: "Come si gioca",
    help_topics: [
        (
            "Il gioco",
            "Ogni fila è un mucchio. A turno si tolgono oggetti. La riga accanto all’avversario dice che cosa puoi prendere, e se l’ultima mossa vince o perde.",
        ),
        (
            "Mouse e tocco",
            "Fai clic su un oggetto per prenderlo con tutti quelli che seguono. Su uno schermo tattile tocca per selezionarli, poi tocca di nuovo o premi Prendi. Se la mossa può lasciare un vuoto o toccare più mucchi, prima seleziona e poi premi Prendi.",
        ),
        (
            "Tastiera",
            "Sul tavolo ↑ e ↓ scelgono il mucchio, ← e → o le cifre la quantità, Spazio seleziona, Invio prende ed Esc deseleziona.",
        ),
        (
            "L’aiuto",
            "Divide ogni mucchio in pacchetti da 1, 2, 4, 8… e li mette in coppia. Se non ne lasci di spaiati la somma Nim è 0 e stai vincendo. Le lezioni mostrano perché.",
        ),
        ("Scorciatoie", "H aiuto, U annulla, R ripeti, N nuova partita, ? questa guida."),
    ],
    licences: "Licenze",
};
