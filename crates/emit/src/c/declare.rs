//! Declares each variable in the innermost block that holds all its mentions, at the first of them.

use std::mem;

use cranelift_entity::SecondaryMap;

use super::{Expr, Stmt, Var, Variables};

/// `given` are declared elsewhere, as parameters are.
pub fn declare(body: &mut Vec<Stmt>, variables: &Variables, given: &[Var]) {
    let mut survey = Survey::default();
    survey.block(body);
    given.iter().for_each(|&variable| survey.homes[variable].given = true);
    let mut placer = Placer { homes: &survey.homes, pending: vec![Vec::new(); survey.blocks], next: 0 };
    for (variable, home) in survey.homes.iter().filter(|(_, home)| !home.given) {
        if let Some(&(block, position)) = home.path.last() {
            // Clean-up may be reached before the first mention.
            let early =
                variables[variable].guarded && survey.first_jump[block].is_some_and(|jump| jump < position);
            placer.pending[block].push((if early { 0 } else { position }, variable));
        }
    }
    placer.block(body);
    body.splice(0..0, given.iter().copied().filter(|&variable| !survey.homes[variable].is_read).map(ignore));
}

#[derive(Clone, Default)]
struct Home {
    /// The blocks around all mentions, and in each the statement that holds the first.
    path: Vec<(usize, usize)>,
    is_read: bool,
    given: bool,
}

#[derive(Default)]
struct Survey {
    homes: SecondaryMap<Var, Home>,
    path: Vec<(usize, usize)>,
    /// Blocks are numbered in the order in which they open.
    blocks: usize,
    /// For each block, its first statement that may jump.
    first_jump: Vec<Option<usize>>,
}

impl Survey {
    fn block(&mut self, block: &[Stmt]) {
        let number = self.blocks;
        self.blocks += 1;
        self.first_jump.push(None);
        for (position, statement) in block.iter().enumerate() {
            self.path.push((number, position));
            match statement {
                Stmt::For(counted) => self.homes[counted.counter].given = true,
                Stmt::Goto(_) | Stmt::Attempt(_) => self
                    .path
                    .iter()
                    .for_each(|&(block, position)| _ = self.first_jump[block].get_or_insert(position)),
                _ => {}
            }
            statement.for_each_variable(&mut |variable, is_written| self.mention(variable, is_written));
            statement.blocks().for_each(|inner| self.block(inner));
            self.path.pop();
        }
    }

    fn mention(&mut self, variable: Var, is_written: bool) {
        let home = &mut self.homes[variable];
        home.is_read |= !is_written;
        if home.path.is_empty() {
            home.path.clone_from(&self.path);
        }
        let shared = home.path.iter().zip(&self.path).take_while(|(a, b)| a.0 == b.0).count();
        home.path.truncate(shared);
    }
}

struct Placer<'a> {
    homes: &'a SecondaryMap<Var, Home>,
    /// For each block, what is declared before which statement.
    pending: Vec<Vec<(usize, Var)>>,
    next: usize,
}

impl Placer<'_> {
    fn block(&mut self, block: &mut Vec<Stmt>) {
        let mut pending = mem::take(&mut self.pending[self.next]);
        self.next += 1;
        pending.sort_by(|a, b| b.cmp(a));
        for (position, mut statement) in mem::take(block).into_iter().enumerate() {
            statement.blocks_mut().for_each(|inner| self.block(inner));
            let declared: Vec<Var> =
                std::iter::from_fn(|| pending.pop_if(|next| next.0 == position)).map(|next| next.1).collect();
            let initialised = initialised(&statement).filter(|variable| declared.contains(variable));
            let others = declared.iter().filter(|&&variable| Some(variable) != initialised);
            block.extend(others.map(|&variable| Stmt::Declare(variable, None)));
            let unread = declared.iter().copied().filter(|&variable| !self.homes[variable].is_read);
            block.push(match initialised {
                Some(variable) => Stmt::Declare(variable, Some(statement.into())),
                None => statement,
            });
            block.extend(unread.map(ignore));
        }
    }
}

fn initialised(statement: &Stmt) -> Option<Var> {
    match statement {
        Stmt::Assign(Expr::Var(variable), value) if !value.mentions(*variable) => Some(*variable),
        Stmt::Fill(variable, _) => Some(*variable),
        _ => None,
    }
}

/// Tells the compiler that a variable is meant to go unread.
fn ignore(variable: Var) -> Stmt {
    Stmt::Expr(Expr::from(variable).cast("void"))
}
