//! A toy language of numbers, arrays and boxes with value semantics: random programs, and what they compute.

use std::collections::BTreeSet;
use std::ops::Range;

use fastrand::Rng;

pub const NUMBERS: Range<usize> = 0..3;
pub const ARRAYS: Range<usize> = 3..6;
pub const BOXES: Range<usize> = 6..8;
pub const LENGTH: usize = 4;
pub const MODULUS: u32 = 97;

#[derive(Debug)]
pub enum Statement {
    /// `to = mod(3 * a + array[at] + 1, MODULUS)`
    Mix {
        to: usize,
        a: usize,
        array: usize,
        at: usize,
    },
    /// Copies, wraps or unwraps.
    Assign {
        to: usize,
        from: usize,
    },
    Swap(usize, usize),
    Store {
        array: usize,
        at: usize,
        number: usize,
    },
    Fill {
        array: usize,
        number: usize,
    },
    Table {
        array: usize,
    },
    /// Exchanges an array with a global one.
    Exchange {
        array: usize,
    },
    /// `to = from; to[0] = number`, in a function that fails as `Check` does.
    Call {
        to: usize,
        from: usize,
        number: usize,
    },
    Show(usize),
    /// Fails unless the number is below 80.
    Check(usize),
    /// Tests whether the number is below 48.
    If(usize, Vec<Statement>, Vec<Statement>),
    Repeat {
        times: usize,
        counted: bool,
        body: Vec<Statement>,
    },
    Block(Vec<Statement>),
    /// Leaves the block at this depth if the number is below 30.
    Exit {
        number: usize,
        depth: usize,
    },
    /// The handler sees the variables as they were before the body.
    Try(Vec<Statement>, Vec<Statement>),
}

pub fn random(rng: &mut Rng, nesting: usize, blocks: usize) -> Vec<Statement> {
    (0..rng.usize(1..6)).map(|_| statement(rng, nesting, blocks)).collect()
}

fn statement(rng: &mut Rng, nesting: usize, blocks: usize) -> Statement {
    let (number, a, at) = (rng.usize(NUMBERS), rng.usize(NUMBERS), rng.usize(..LENGTH));
    let (array, other) = (rng.usize(ARRAYS), rng.usize(ARRAYS));
    let inner = |rng: &mut Rng| random(rng, nesting - 1, blocks);
    match rng.usize(..if nesting == 0 { 20 } else { 30 }) {
        0..=3 => Statement::Mix { to: number, a, array, at },
        4 => Statement::Assign { to: number, from: a },
        5 => Statement::Assign { to: array, from: other },
        6 => Statement::Assign {
            to: rng.usize(ARRAYS.start..BOXES.end),
            from: rng.usize(ARRAYS.start..BOXES.end),
        },
        7 => Statement::Swap(number, a),
        8 => Statement::Swap(array, other),
        9..=11 => Statement::Store { array, at, number },
        12 => Statement::Fill { array, number },
        13 if rng.bool() => Statement::Table { array },
        13 => Statement::Exchange { array },
        14 => Statement::Call { to: array, from: other, number },
        15 => Statement::Check(number),
        16 | 17 if blocks > 0 => Statement::Exit { number, depth: rng.usize(..blocks) },
        16..=19 => Statement::Show(rng.usize(..BOXES.end)),
        20..=22 => Statement::If(number, inner(rng), inner(rng)),
        23..=25 => Statement::Repeat { times: rng.usize(..4), counted: rng.bool(), body: inner(rng) },
        26 | 27 => Statement::Block(random(rng, nesting - 1, blocks + 1)),
        _ => Statement::Try(inner(rng), inner(rng)),
    }
}

pub fn assigned<'a>(statements: impl IntoIterator<Item = &'a Statement>) -> BTreeSet<usize> {
    let of = |statement: &Statement| match statement {
        Statement::Mix { to, .. } | Statement::Assign { to, .. } | Statement::Call { to, .. } => [*to].into(),
        Statement::Store { array, .. } | Statement::Fill { array, .. } => [*array].into(),
        Statement::Table { array } | Statement::Exchange { array } => [*array].into(),
        Statement::Swap(a, b) => [*a, *b].into(),
        Statement::If(_, first, second) | Statement::Try(first, second) => {
            assigned(first.iter().chain(second))
        }
        Statement::Repeat { body, .. } | Statement::Block(body) => assigned(body),
        Statement::Show(_) | Statement::Check(_) | Statement::Exit { .. } => BTreeSet::new(),
    };
    statements.into_iter().flat_map(of).collect()
}

pub enum Stop {
    Failure,
    Exit(usize),
}

/// A number is the first element of its row.
#[derive(Default)]
pub struct Machine {
    pub variables: [[u32; LENGTH]; BOXES.end],
    pub global: [u32; LENGTH],
    pub output: String,
}

impl Machine {
    pub fn run(&mut self, statements: &[Statement], blocks: usize) -> Result<(), Stop> {
        statements.iter().try_for_each(|statement| self.step(statement, blocks))
    }

    fn step(&mut self, statement: &Statement, blocks: usize) -> Result<(), Stop> {
        let (old, new) = (self.variables, &mut self.variables);
        match *statement {
            Statement::Mix { to, a, array, at } => {
                new[to][0] = (3 * old[a][0] + old[array][at] + 1) % MODULUS
            }
            Statement::Assign { to, from } => new[to] = old[from],
            Statement::Swap(a, b) => new.swap(a, b),
            Statement::Store { array, at, number } => new[array][at] = old[number][0],
            Statement::Fill { array, number } => new[array] = [old[number][0]; LENGTH],
            Statement::Table { array } => new[array] = [1, 2, 3, 4],
            Statement::Exchange { array } => std::mem::swap(&mut new[array], &mut self.global),
            Statement::Check(number) | Statement::Call { number, .. } if old[number][0] >= 80 => {
                return Err(Stop::Failure);
            }
            Statement::Call { to, from, number } => {
                new[to] = old[from];
                new[to][0] = old[number][0];
            }
            Statement::Show(variable) => {
                let shown = if NUMBERS.contains(&variable) { &old[variable][..1] } else { &old[variable] };
                self.output.extend(shown.iter().map(|number| format!("{number} ")));
            }
            Statement::Exit { number, depth } if old[number][0] < 30 => return Err(Stop::Exit(depth)),
            Statement::Check(_) | Statement::Exit { .. } => {}
            Statement::If(number, ref then, ref otherwise) => {
                self.run(if old[number][0] < 48 { then } else { otherwise }, blocks)?
            }
            Statement::Repeat { times, ref body, .. } => {
                (0..times).try_for_each(|_| self.run(body, blocks))?
            }
            Statement::Block(ref body) => match self.run(body, blocks + 1) {
                Err(Stop::Exit(depth)) if depth == blocks => {}
                other => other?,
            },
            Statement::Try(ref body, ref handler) => match self.run(body, blocks) {
                Err(Stop::Failure) => {
                    self.variables = old;
                    self.run(handler, blocks)?
                }
                other => other?,
            },
        }
        Ok(())
    }
}
