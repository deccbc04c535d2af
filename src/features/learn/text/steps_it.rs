use super::StepText;
use crate::features::learn::steps::Step;

pub(super) fn get_step_text(step: Step) -> StepText {
    match step {
        Step::ThreeCoins => StepText {
            question: "Tre monete, da prendere una alla volta. Vuoi iniziare tu o no? Scegli, poi gioca.",
            explanation: "Tu, io, tu: con tre monete l’ultima va a chi inizia.",
        },
        Step::FourCoins => StepText {
            question: "Ora le monete sono quattro. Primo o secondo?",
            explanation: "Hai lasciato ogni volta un numero pari, fino a zero.",
        },
        Step::SevenCoins => StepText {
            question: "Sette monete. Stavolta senza giocare: primo o secondo?",
            explanation: "Lascia sempre un numero pari. La partita è decisa prima di cominciare.",
        },
        Step::LeaveNone => StepText {
            question: "Ora si prendono 1 o 2 monete. Una posizione è favorevole se vince chi la lascia. Lasci il tavolo vuoto: ti è favorevole?",
            explanation: "Regola 1: il tavolo vuoto è favorevole, F. Ora andiamo a ritroso.",
        },
        Step::LeaveOne => StepText {
            question: "Lasci una moneta e tocca a me. Ti è favorevole?",
            explanation: "Regola 2: una posizione è sfavorevole, S, se qualche mossa porta a una F.",
        },
        Step::LeaveTwo => StepText {
            question: "Lasci due monete. Io posso prenderne 1 o 2. Ti è favorevole?",
            explanation: "Basta una mossa verso una F perché sia una S.",
        },
        Step::LeaveThree => StepText {
            question: "Lasci tre monete. Guarda dove posso arrivare. Ti è favorevole?",
            explanation: "Regola 3: una posizione è F se ogni mossa porta a una S.",
        },
        Step::LeaveFour => StepText {
            question: "Lasci quattro monete. Ti è favorevole?",
            explanation: "Da 4 si può andare a 3, che è una F.",
        },
        Step::LeaveFive => StepText {
            question: "Lasci cinque monete. Ti è favorevole?",
            explanation: "Anche da 5 si può andare a 3.",
        },
        Step::LeaveSix => StepText {
            question: "Lasci sei monete. Ti è favorevole?",
            explanation: "Da 6 si va solo a 5 e a 4, due S. Le F sono 0, 3, 6…",
        },
        Step::Hop => StepText {
            question: "Sette monete, 1 o 2 alla volta. Scegli chi inizia, poi salta di F in F.",
            explanation: "Se lasci una F io devo lasciare una S, e tu puoi tornare a una F.",
        },
        Step::Mirror => StepText {
            question: "Il vero Nim: si prendono quanti biscotti si vuole da un mucchio. Inizio io. Copia ogni mia mossa nell’altro mucchio.",
            explanation: "Due mucchi uguali sono favorevoli: quello che prendo io puoi prenderlo anche tu.",
        },
        Step::MakeEqual => StepText {
            question: "Lasciami una posizione favorevole.",
            explanation: "Pareggia i mucchi, poi fai da specchio.",
        },
        Step::Staircase => StepText {
            question: "Tre mucchi diversi: 1, 2 e 3. Prova entrambe le parti. Quale vince?",
            explanation: "Qualunque cosa si prenda da 1-2-3, l’altro può lasciare due mucchi uguali. È favorevole, pur senza gemelli.",
        },
        Step::ReachStaircase => StepText {
            question: "Lasciami una posizione favorevole.",
            explanation: "Di nuovo 1-2-3. È uno specchio travestito? Il 3 si può vedere come un 1 e un 2…",
        },
        Step::OnlyOnes => StepText {
            question: "Chiamiamo pacchetti le parti di un mucchio. Bastano quelli da 1? Qui tutti e quattro fanno coppia. C’è lo stesso una mossa vincente?",
            explanation: "Sì: due di quei compagni erano nello stesso mucchio, e una mossa li ha presi entrambi.",
        },
        Step::ThreesAndOnes => StepText {
            question: "Prova pacchetti da 3 e da 1: qui 1+1, 3 e 3 fanno coppia. C’è lo stesso una mossa vincente?",
            explanation: "Di nuovo una misura due volte in un mucchio. Solo 1, 2, 4, 8… dividono ogni mucchio in un solo modo senza ripetersi.",
        },
        Step::NumberOne => StepText {
            question: "Un gioco nuovo: prendi 1, 3 o 4. Il tavolo vuoto ha il numero 0. Dai a questo mucchio il più piccolo numero che la sua mossa non raggiunge.",
            explanation: "Raggiunge 0, quindi prende 1.",
        },
        Step::NumberTwo => StepText {
            question: "Segui la freccia. Qual è il più piccolo numero che non raggiungi?",
            explanation: "Nessuna mossa raggiunge uno 0, quindi prende 0. Gli 0 sono le posizioni favorevoli.",
        },
        Step::NumberFour => StepText {
            question: "Ora le mosse sono tre. Il più piccolo numero che non raggiungi?",
            explanation: "Raggiunge 0 e 1, proprio come un mucchio di Nim da 2.",
        },
        Step::NumberFive => {
            StepText { question: "E questo?", explanation: "Raggiunge 0, 1 e 2, come un mucchio di Nim da 3." }
        }
        Step::NumberSeven => StepText {
            question: "E sette?",
            explanation: "Questo numero è il valore di Grundy del mucchio. Da qui 0 1 0 1 2 3 2 si ripete per sempre.",
        },
        Step::MirrorValue => StepText {
            question: "Il mucchio A vale 3. Accanto c’è un mucchio di Nim da 3. Inizio io: mantieni uguali i valori.",
            explanation: "Si annullano come due mucchi uguali. A è un mucchio di Nim travestito.",
        },
        Step::UndoRise => StepText {
            question: "Valevano 1 entrambi. Ho portato A da 8 a 5, e il suo valore è salito a 3. Un mucchio di Nim non può crescere: e ora?",
            explanation: "Un mucchio raggiunge ogni valore sotto il proprio, quindi basta tornare indietro. Salire non mi è servito.",
        },
        Step::RowOfThree => StepText {
            question: "Kayles: abbatti un birillo, o due vicini. Una fila spezzata è due mucchi, e vale la loro somma Nim. Che cosa non raggiunge una fila da 3?",
            explanation: "Togliendo quello in mezzo resta 1+1, che fa 0.",
        },
        Step::RowOfFour => StepText {
            question: "Una fila da 4: il più piccolo valore che non raggiunge?",
            explanation: "Una fila più lunga può valere meno.",
        },
        Step::RowOfFive => {
            StepText { question: "E una fila da 5?", explanation: "Le file da 1 a 11 valgono 1 2 3 1 4 3 2 1 4 2 6." }
        }
        Step::ThirteenPins => StepText {
            question: "Un vecchio rompicapo: 13 birilli, e io ho abbattuto il secondo. Lascia valori con somma Nim 0, e vinci.",
            explanation: "La chiave era spezzare 11 in 3 e 7, che valgono 3 e 2: con il birillo isolato, 1-2-3.",
        },
        Step::MixedMove => StepText {
            question: "Tre giochi diversi su un tavolo. Ogni mucchio mostra il suo valore. Porta a 0 la loro somma Nim.",
            explanation: "Contano solo i valori, qualunque sia la regola.",
        },
        Step::MixedGame => StepText {
            question: "Scegli chi inizia, e vinci tutto il tavolo.",
            explanation: "Ogni gioco di questo tipo è un Nim travestito. È il teorema di Sprague e Grundy.",
        },
        Step::FirstPair => StepText {
            question: "Prendi da un mucchio, o in ugual numero da entrambi. Ciò che può raggiungere 0-0 è cancellato. Tocca la casella libera più vicina.",
            explanation: "Non raggiunge caselle favorevoli, quindi lo è. Cancelliamo anche la sua riga, colonna e diagonale.",
        },
        Step::SecondPair => StepText {
            question: "Tocca la casella ancora libera più vicina.",
            explanation: "3 era la prima riga libera, e 2 la prima distanza libera.",
        },
        Step::ThirdPair => StepText {
            question: "Ancora una.",
            explanation: "Sono le coppie sicure. Seguono 6-10 e 8-13: il loro rapporto tende alla sezione aurea.",
        },
        Step::SafeGame => StepText {
            question: "Salta da una coppia sicura all’altra.",
            explanation: "Da ogni altra casella ci si arriva per riga, colonna o diagonale.",
        },
        Step::ThreeTwins => StepText {
            question: "Ora una mossa può toccare due mucchi, quindi una coppia non è più sicura. E tre uguali?",
            explanation: "Posso guastarne due su tre, mai tutti, e tu puoi pareggiarli di nuovo.",
        },
        Step::CountInThrees => StepText {
            question: "Dunque ora i pacchetti si annullano a tre a tre. Quelli da 2 si annullano?",
            explanation: "Scrivi il resto di ogni colonna nella divisione per 3.",
        },
        Step::MooreMove => StepText {
            question: "Seleziona in uno o due mucchi, perché ogni colonna dia un multiplo di 3.",
            explanation: "Con k mucchi per mossa si conta modulo k + 1. Il Nim è il caso k = 1.",
        },
        Step::PackThree => StepText {
            question: "Dividi il mucchio in pacchetti, al massimo uno per misura. Premi le misure che servono, poi Controlla.",
            explanation: "3 = 2 + 1. Scrivi 1 per un pacchetto usato e 0 per uno non usato: 11. È il sistema binario.",
        },
        Step::PackSix => StepText {
            question: "Ora dividine sei. Parti dal pacchetto più grande che ci sta.",
            explanation: "6 = 4 + 2, cioè 110 in binario.",
        },
        Step::PackThirteen => StepText {
            question: "E ora tredici.",
            explanation: "13 = 8 + 4 + 1, cioè 1101. Ogni mucchio si divide in un solo modo.",
        },
        Step::CountFours => StepText {
            question: "Quattro mucchi, già divisi. Conta i pacchetti da 4: pari o dispari?",
            explanation: "Fanno coppia e si annullano. Sotto una colonna pari scrivi 0.",
        },
        Step::CountTwos => StepText {
            question: "Ora i pacchetti da 2: pari o dispari?",
            explanation: "È spaiato. Sotto una colonna dispari scrivi 1.",
        },
        Step::CountOnes => StepText {
            question: "E i pacchetti da 1?",
            explanation: "L’ultima riga, 010, è la somma Nim. Elenca i pacchetti spaiati.",
        },
        Step::ReadSum => StepText {
            question: "Una posizione è favorevole se e solo se ogni pacchetto ha un compagno: somma Nim 0. Allora, primo o secondo?",
            explanation: "La somma Nim non è 0, quindi chi inizia può portarla a 0.",
        },
        Step::PairAll => StepText {
            question: "Lascia ogni pacchetto con un compagno. Indica una mossa per vederne l’effetto.",
            explanation: "Ora ogni mossa cambia un solo mucchio, quindi rompe per forza una coppia.",
        },
        Step::BiggestBundle => StepText {
            question: "Prendi da un mucchio che ha il pacchetto spaiato più grande. Lasciaci solo i compagni che mancano agli altri mucchi.",
            explanation: "Funziona sempre: un pacchetto vale più di tutti i più piccoli insieme, quindi può fornirli tutti.",
        },
        Step::AllPaired => {
            StepText { question: "E qui?", explanation: "È già tutto in coppia, quindi ogni mossa ne rompe una." }
        }
        Step::InYourHead => StepText {
            question: "Ora fai i pacchetti a mente.",
            explanation: "2, 2+1 e 4+2+1: l’ultimo mucchio deve scendere a 1 per pareggiare gli altri.",
        },
        Step::WholeGame => StepText {
            question: "Una partita intera, senza aiuti. Lascia ogni volta somma Nim 0.",
            explanation: "La strategia è tutta qui, e nessuno può batterla.",
        },
        Step::TwoSingles => StepText {
            question: "A dispetto: ora chi prende l’ultimo perde. Primo o secondo?",
            explanation: "Con soli oggetti singoli la regola si rovescia: se sono pari vince chi muove.",
        },
        Step::ThreeSingles => StepText {
            question: "E con tre singoli?",
            explanation: "Lascia un numero dispari di singoli, e l’ultimo tocca a me.",
        },
        Step::Switch => StepText {
            question: "Un solo mucchio supera 1. È il momento di cambiare.",
            explanation: "Quando la tua mossa lascerebbe solo singoli, lasciane un numero dispari.",
        },
        Step::MisereGame => StepText {
            question: "Punta alla somma Nim 0 come prima, e cambia nel finale.",
            explanation: "Lo stesso gioco per tutta la partita, e un solo cambio alla fine.",
        },
        Step::MInvites => StepText {
            question: "Ne L’anno scorso a Marienbad, M dispone 1-3-5-7 e ti cede cortesemente la prima mossa. Che cosa scegli?",
            explanation: "La somma Nim è 0: chi inizia perde. Ecco spiegata tanta cortesia.",
        },
        Step::MStarts => StepText {
            question: "Supponi di far iniziare M, e che ti lasci questo. Tocca a te.",
            explanation: "Di nuovo somma Nim 0. Nel film il suo rivale gioca a caso, e perde anche così.",
        },
        Step::BeatM => StepText {
            question: "Scegli chi inizia, e batti M.",
            explanation: "Anche M può perdere, dunque. Ecco tutta la strategia in una pagina.",
        },
    }
}
