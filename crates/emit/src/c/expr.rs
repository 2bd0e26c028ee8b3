//! Expressions, printed with the parentheses that C needs and those that compilers ask for.

use super::Var;

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Var(Var),
    /// A literal or a global name.
    Atom(String),
    Prefix(&'static str, Box<Expr>),
    Cast(String, Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    /// A comparison whose opposite is no comparison, because an operand may be NaN.
    Unordered(Operator, Box<Expr>, Box<Expr>),
    Select(Box<[Expr; 3]>),
    Call(String, Vec<Expr>),
    Index(Box<Expr>, Box<Expr>),
    /// The text includes its `.` or `->`.
    Member(Box<Expr>, &'static str),
    /// Pieces printed with nothing between them, as in a pragma.
    Joined(Vec<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Mul,
    Div,
    Rem,
    Add,
    Sub,
    Shr,
    Lt,
    Le,
    Gt,
    Ge,
    Eq,
    Ne,
    BitAnd,
    BitXor,
    BitOr,
    And,
    Or,
}

const POSTFIX: u8 = 15;
const PREFIX: u8 = 14;
const SELECT: u8 = 3;

impl Operator {
    pub fn symbol(self) -> &'static str {
        self.syntax().0
    }

    fn precedence(self) -> u8 {
        self.syntax().1
    }

    fn syntax(self) -> (&'static str, u8) {
        match self {
            Self::Mul => ("*", 13),
            Self::Div => ("/", 13),
            Self::Rem => ("%", 13),
            Self::Add => ("+", 12),
            Self::Sub => ("-", 12),
            Self::Shr => (">>", 11),
            Self::Lt => ("<", 10),
            Self::Le => ("<=", 10),
            Self::Gt => (">", 10),
            Self::Ge => (">=", 10),
            Self::Eq => ("==", 9),
            Self::Ne => ("!=", 9),
            Self::BitAnd => ("&", 8),
            Self::BitXor => ("^", 7),
            Self::BitOr => ("|", 6),
            Self::And => ("&&", 5),
            Self::Or => ("||", 4),
        }
    }

    fn opposite(self) -> Option<Operator> {
        let pairs = [(Self::Lt, Self::Ge), (Self::Le, Self::Gt), (Self::Eq, Self::Ne)];
        pairs.into_iter().find_map(|(a, b)| (a == self).then_some(b).or((b == self).then_some(a)))
    }

    /// Whether `x = x op y` may be written `x op= y`.
    pub fn has_compound_form(self) -> bool {
        self.opposite().is_none() && !matches!(self, Self::And | Self::Or)
    }

    /// The least precedence that an operand may have without parentheses.
    fn operand_precedence(self, operand: &Expr, is_left: bool) -> u8 {
        let repeats = is_left && matches!(operand, Expr::Binary(inner, ..) if *inner == self);
        match self {
            Self::Mul | Self::Div | Self::Rem | Self::Add | Self::Sub => {
                self.precedence() + u8::from(!is_left)
            }
            _ if self.opposite().is_some() && matches!(operand, Expr::Prefix("!", _)) => POSTFIX,
            _ if self.opposite().is_some() => Self::Add.precedence(),
            _ if repeats => self.precedence(),
            Self::And | Self::Or => Self::Eq.precedence(),
            _ if matches!(operand, Expr::Prefix("!", _)) => POSTFIX,
            _ => PREFIX,
        }
    }
}

impl Expr {
    pub fn atom(text: impl ToString) -> Expr {
        Self::Atom(text.to_string())
    }

    pub fn call(function: impl Into<String>, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        Self::Call(function.into(), arguments.into_iter().collect())
    }

    pub fn binary(self, operator: Operator, right: Expr) -> Expr {
        Self::Binary(operator, self.into(), right.into())
    }

    /// The sum of two integers.
    pub fn plus(self, right: Expr) -> Expr {
        match (self.integer(), right.integer()) {
            (Some(a), Some(b)) => Expr::atom(a.saturating_add(b)),
            (Some(0), _) => right,
            (_, Some(0)) => self,
            _ => self.binary(Operator::Add, right),
        }
    }

    /// The product of two integers.
    pub fn times(self, right: Expr) -> Expr {
        match (self.integer(), right.integer()) {
            (Some(a), Some(b)) => Expr::atom(a.saturating_mul(b)),
            (Some(1), _) => right,
            (_, Some(1)) => self,
            _ => self.binary(Operator::Mul, right),
        }
    }

    fn integer(&self) -> Option<i64> {
        if let Self::Atom(text) = self { text.parse().ok() } else { None }
    }

    pub fn prefix(self, operator: &'static str) -> Expr {
        Self::Prefix(operator, self.into())
    }

    pub fn cast(self, ty: impl Into<String>) -> Expr {
        Self::Cast(ty.into(), self.into())
    }

    pub fn index(self, position: Expr) -> Expr {
        Self::Index(self.into(), position.into())
    }

    pub fn select(self, if_true: Expr, if_false: Expr) -> Expr {
        Self::Select([self, if_true, if_false].into())
    }

    pub fn is_atom(&self, text: &str) -> bool {
        matches!(self, Self::Atom(atom) if atom == text)
    }

    /// The opposite of a condition.
    pub fn negated(self) -> Expr {
        match self {
            Self::Prefix("!", inner) => *inner,
            Self::Binary(operator, left, right) => match operator.opposite() {
                Some(opposite) => Self::Binary(opposite, left, right),
                None => Self::Binary(operator, left, right).prefix("!"),
            },
            other => other.prefix("!"),
        }
    }

    pub fn for_each_variable(&self, visit: &mut impl FnMut(Var)) {
        match self {
            Self::Var(variable) => visit(*variable),
            Self::Atom(_) => {}
            Self::Prefix(_, inner) | Self::Cast(_, inner) | Self::Member(inner, _) => {
                inner.for_each_variable(visit)
            }
            Self::Binary(_, a, b) | Self::Unordered(_, a, b) | Self::Index(a, b) => {
                a.for_each_variable(visit);
                b.for_each_variable(visit);
            }
            Self::Select(parts) => parts.iter().for_each(|part| part.for_each_variable(visit)),
            Self::Call(_, parts) | Self::Joined(parts) => {
                parts.iter().for_each(|part| part.for_each_variable(visit))
            }
        }
    }

    pub fn mentions(&self, variable: Var) -> bool {
        let mut found = false;
        self.for_each_variable(&mut |other| found |= other == variable);
        found
    }

    fn precedence(&self) -> u8 {
        match self {
            Self::Atom(text) if text.starts_with('-') => PREFIX,
            Self::Prefix(..) | Self::Cast(..) => PREFIX,
            Self::Binary(operator, ..) | Self::Unordered(operator, ..) => operator.precedence(),
            Self::Select(_) => SELECT,
            _ => POSTFIX,
        }
    }

    /// The text of the expression, given the name of each variable.
    pub fn text(&self, name: &dyn Fn(Var) -> String) -> String {
        let list = |parts: &[Expr]| parts.iter().map(|part| part.text(name)).collect::<Vec<_>>().join(", ");
        match self {
            Self::Var(variable) => name(*variable),
            Self::Atom(text) => text.clone(),
            Self::Prefix(operator, inner) => {
                let inner = inner.operand(PREFIX, name);
                if inner.starts_with(operator) {
                    format!("{operator}({inner})")
                } else {
                    format!("{operator}{inner}")
                }
            }
            Self::Cast(ty, inner) => format!("({ty}){}", inner.operand(PREFIX, name)),
            Self::Binary(operator, left, right) | Self::Unordered(operator, left, right) => {
                let left = left.operand(operator.operand_precedence(left, true), name);
                let right = right.operand(operator.operand_precedence(right, false), name);
                format!("{left} {} {right}", operator.symbol())
            }
            Self::Select(parts) => {
                let [condition, if_true, if_false] = &**parts;
                let (condition, if_true) =
                    (condition.operand(SELECT + 1, name), if_true.operand(SELECT + 1, name));
                format!("{condition} ? {if_true} : {}", if_false.text(name))
            }
            Self::Call(function, arguments) => format!("{function}({})", list(arguments)),
            Self::Index(array, position) => {
                format!("{}[{}]", array.operand(POSTFIX, name), position.text(name))
            }
            Self::Member(inner, member) => format!("{}{member}", inner.operand(POSTFIX, name)),
            Self::Joined(parts) => parts.iter().map(|part| part.text(name)).collect(),
        }
    }

    fn operand(&self, least: u8, name: &dyn Fn(Var) -> String) -> String {
        if self.precedence() < least { format!("({})", self.text(name)) } else { self.text(name) }
    }
}

impl From<Var> for Expr {
    fn from(variable: Var) -> Expr {
        Expr::Var(variable)
    }
}
