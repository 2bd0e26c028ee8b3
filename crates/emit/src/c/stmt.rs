//! Statements and variables.

use cranelift_entity::{PrimaryMap, entity_impl};

use super::Expr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Var(u32);
entity_impl!(Var);

pub type Variables = PrimaryMap<Var, Variable>;

#[derive(Clone, Debug, Default)]
pub struct Variable {
    /// The name that it gets unless something else in scope has it.
    pub hint: String,
    /// With any `*`; of an element if the variable is an array.
    pub ty: String,
    pub length: Option<usize>,
    /// Clean-up code may meet it at any time, so it is null whenever it holds no reference.
    pub guarded: bool,
    /// What it starts as if its first mention does not assign it.
    pub zero: &'static str,
}

/// A place to jump to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    pub number: u32,
    pub hint: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stmt {
    Expr(Expr),
    Assign(Expr, Expr),
    /// Starts a new life of an array, and sets its first elements.
    Fill(Var, Vec<Expr>),
    /// The first statement if the variable turns out to be guarded, or else the second.
    IfGuarded(Var, Box<Stmt>, Option<Box<Stmt>>),
    If {
        condition: Expr,
        then: Vec<Stmt>,
        otherwise: Vec<Stmt>,
    },
    /// Without a condition it runs until something leaves it.
    While {
        condition: Option<Expr>,
        body: Vec<Stmt>,
    },
    For(Box<Counted>),
    Attempt(Box<Attempt>),
    Label(Target),
    Goto(Target),
    Break,
    Continue,
    Return(Option<Expr>),
    Comment {
        text: String,
        trailing: bool,
    },
    /// Only `declare` makes these. It holds the first assignment, if that is to initialise the variable.
    Declare(Var, Option<Box<Stmt>>),
}

/// `for (counter = 0; counter < count; counter++)`
#[derive(Clone, Debug, PartialEq)]
pub struct Counted {
    /// A whole line.
    pub pragma: Option<Expr>,
    /// A condition, and the pragma of a second copy of the loop that runs instead when it holds.
    pub variant: Option<(Expr, Expr)>,
    /// For the end of its first line.
    pub comment: Option<String>,
    pub counter: Var,
    pub count: Expr,
    pub body: Vec<Stmt>,
}

/// `MACRO(subject, target, details...)`, which jumps to the target if something fails.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub name: &'static str,
    pub subject: Option<Expr>,
    pub target: Target,
    pub details: Vec<Expr>,
    /// The macro uses it without being told.
    pub context: Var,
    pub always_fails: bool,
}

impl Stmt {
    pub fn when(condition: Expr, then: Vec<Stmt>) -> Stmt {
        Stmt::If { condition, then, otherwise: Vec::new() }
    }

    pub fn is_jump(&self) -> bool {
        match self {
            Self::Attempt(attempt) => attempt.always_fails,
            _ => matches!(self, Self::Goto(_) | Self::Break | Self::Continue | Self::Return(_)),
        }
    }

    /// The label that it may jump to.
    pub fn target(&self) -> Option<Target> {
        match self {
            Self::Goto(target) => Some(*target),
            Self::Attempt(attempt) => Some(attempt.target),
            _ => None,
        }
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Vec<Stmt>> {
        let blocks = match self {
            Self::If { then, otherwise, .. } => [Some(then), Some(otherwise)],
            Self::While { body, .. } => [Some(body), None],
            Self::For(counted) => [Some(&counted.body), None],
            _ => [None, None],
        };
        blocks.into_iter().flatten()
    }

    pub fn blocks_mut(&mut self) -> impl Iterator<Item = &mut Vec<Stmt>> {
        let blocks = match self {
            Self::If { then, otherwise, .. } => [Some(then), Some(otherwise)],
            Self::While { body, .. } => [Some(body), None],
            Self::For(counted) => [Some(&mut counted.body), None],
            _ => [None, None],
        };
        blocks.into_iter().flatten()
    }

    /// Visits this statement and those in its blocks.
    pub fn walk(&self, visit: &mut impl FnMut(&Stmt)) {
        visit(self);
        self.blocks().flatten().for_each(|inner| inner.walk(visit));
    }

    /// Visits the variables outside its blocks, and tells for each whether it is only written there.
    pub fn for_each_variable(&self, visit: &mut dyn FnMut(Var, bool)) {
        let read = match self {
            Self::Assign(place, value) => {
                match place {
                    Expr::Var(variable) => visit(*variable, true),
                    Expr::Index(array, position) => {
                        array.for_each_variable(&mut |variable| visit(variable, true));
                        position.for_each_variable(&mut |variable| visit(variable, false));
                    }
                    _ => place.for_each_variable(&mut |variable| visit(variable, false)),
                }
                vec![value]
            }
            Self::Fill(array, elements) => {
                visit(*array, true);
                elements.iter().collect()
            }
            Self::Expr(value) | Self::Return(Some(value)) | Self::If { condition: value, .. } => vec![value],
            Self::While { condition, .. } => condition.iter().collect(),
            Self::For(counted) => {
                let variant = counted.variant.iter().flat_map(|(condition, pragma)| [condition, pragma]);
                counted.pragma.iter().chain(variant).chain([&counted.count]).collect()
            }
            Self::Attempt(attempt) => {
                visit(attempt.context, false);
                attempt.subject.iter().chain(&attempt.details).collect()
            }
            _ => Vec::new(),
        };
        read.into_iter().for_each(|value| value.for_each_variable(&mut |variable| visit(variable, false)));
    }
}
