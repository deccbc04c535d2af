use crate::{Verdict, binary};

/// The explanation of a verdict, as data.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reason {
    /// The verdict explained.
    pub verdict: Verdict,
    /// What decides it.
    pub basis: Basis,
    /// Set where misère play departs from normal play.
    pub misere: Option<Misere>,
}

impl Reason {
    /// The binary columns, in a game that they decide.
    pub fn columns(&self) -> Option<&Columns> {
        match &self.basis {
            Basis::Columns(columns) => Some(columns),
            Basis::SafePair(_) => None,
        }
    }

    /// The exclusive or of the heaps' values, in a game that has one.
    pub fn nim_sum(&self) -> Option<u64> {
        self.columns()?.nim_sum()
    }
}

/// What decides a position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Basis {
    /// Binary columns: lost when all are balanced.
    Columns(Columns),
    /// Wythoff's game: lost on a safe pair. This is the nearest one that a move reaches, in the
    /// order of the heaps; it is the position itself when that is safe or no move is left.
    SafePair([u64; 2]),
}

/// How misère play departs from normal play in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Misere {
    /// The columns still give the verdict, but the winning move may lead into the ending.
    EndingNext,
    /// No value exceeds 1: lost when the number of ones is 1 more than a multiple of the modulus.
    Ending,
    /// The verdict is that of normal play, but exceptions one move away change which moves win.
    ExceptionNext,
    /// A known exception reverses the verdict of normal play.
    Exception,
}

/// What a heap's value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ValueKind {
    /// Its size.
    Size,
    /// The remainder of its size divided by this number.
    Remainder(u64),
    /// Its Grundy value under its rule.
    Grundy,
}

/// The heaps' values in binary, one under the other. Column 0 holds the units.
///
/// ```
/// use nim_solver::{Game, LastMove, Position};
///
/// let reason = Position::new(Game::Nim, LastMove::Wins, [1, 2, 4, 5])?.reason();
/// let columns = reason.columns().unwrap();
/// assert_eq!(columns.width(), 3);
/// assert_eq!([2, 1, 0].map(|column| columns.excess(column)), [0, 1, 0]);
/// assert_eq!(columns.nim_sum(), Some(0b010));
/// # Ok::<(), nim_solver::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Columns {
    /// One value for each heap.
    pub values: Vec<u64>,
    /// What the values are.
    pub kind: ValueKind,
    modulus: u64,
}

impl Columns {
    pub(crate) fn binary(values: Vec<u64>, kind: ValueKind) -> Self {
        Self { values, kind, modulus: 2 }
    }

    pub(crate) fn from_moore(sizes: Vec<u64>, k: u32) -> Self {
        Self { values: sizes, kind: ValueKind::Size, modulus: u64::from(k) + 1 }
    }

    /// A column is balanced when its ones are a multiple of this: 2, or k + 1 in Moore's Nim.
    ///
    /// It cannot be set, so it is never 0:
    ///
    /// ```compile_fail,E0451
    /// use nim_solver::{Columns, ValueKind};
    ///
    /// let columns = Columns { values: vec![1], kind: ValueKind::Size, modulus: 0 };
    /// ```
    pub fn modulus(&self) -> u64 {
        self.modulus
    }

    /// The number of binary digits in the largest value, at least 1.
    pub fn width(&self) -> u32 {
        binary::max_bit_width(&self.values)
    }

    /// How many values have a 1 in a column.
    pub fn ones(&self, column: u32) -> u64 {
        binary::count_ones(&self.values, column) as u64
    }

    /// A column's ones modulo [`modulus`](Self::modulus): 0 when it is balanced.
    pub fn excess(&self, column: u32) -> u64 {
        self.ones(column) % self.modulus
    }

    /// The exclusive or of the values, where the modulus is 2.
    pub fn nim_sum(&self) -> Option<u64> {
        (self.modulus == 2).then(|| self.values.iter().fold(0, |sum, value| sum ^ value))
    }
}
