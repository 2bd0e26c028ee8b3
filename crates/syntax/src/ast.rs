//! The syntax tree. Names are not resolved: `a(1)` may be an index or a call.

use std::sync::Arc;

use fauve_source::Span;

use crate::directive::Directive;

pub type Name = Arc<str>;

#[derive(Clone, Debug, PartialEq)]
pub struct Identifier {
    pub name: Name,
    pub span: Span,
}

/// A script has statements, a class file has a class, and any file may have functions.
#[derive(Clone, Debug, PartialEq)]
pub struct File {
    /// `None` for a function file or a class file.
    pub script: Option<Vec<Statement>>,
    pub class: Option<Class>,
    pub functions: Vec<Function>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    /// Dotted for a property accessor: `get.Size`.
    pub name: Identifier,
    /// An ignored input is named `~`.
    pub inputs: Vec<Identifier>,
    pub outputs: Vec<Identifier>,
    /// The comment lines that directly follow the header, or else precede it, without their `%`.
    pub help: Vec<String>,
    /// Directives on the lines before the header.
    pub directives: Vec<Directive>,
    pub arguments: Vec<ArgumentsBlock>,
    pub body: Vec<Statement>,
    pub nested: Vec<Function>,
    /// The header line.
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ArgumentsBlock {
    pub attributes: Vec<Attribute>,
    pub declarations: Vec<Declaration>,
}

/// `name.field (1,:) double {mustBePositive} = 2`, in an `arguments` or `properties` block.
#[derive(Clone, Debug, PartialEq)]
pub struct Declaration {
    pub name: Identifier,
    /// `options.?Class` has the field `?Class`.
    pub field: Option<Identifier>,
    /// Each is a number or `ExprKind::Colon`.
    pub size: Option<Vec<Expr>>,
    pub class: Option<Identifier>,
    pub validators: Vec<Expr>,
    pub default: Option<Expr>,
    pub span: Span,
}

/// `Static`, `Access = private`; `~Hidden` has the value `false`.
#[derive(Clone, Debug, PartialEq)]
pub struct Attribute {
    pub name: Identifier,
    pub value: Option<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub name: Identifier,
    pub attributes: Vec<Attribute>,
    /// Dotted for a class in a package.
    pub parents: Vec<Identifier>,
    pub properties: Vec<Section<Declaration>>,
    pub methods: Vec<Section<Method>>,
    pub events: Vec<Section<Identifier>>,
    pub enumeration: Vec<EnumerationMember>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Section<T> {
    pub attributes: Vec<Attribute>,
    pub members: Vec<T>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Method {
    pub function: Function,
    /// False for a signature alone: the method is abstract, or has a file of its own.
    pub has_body: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EnumerationMember {
    pub name: Identifier,
    pub arguments: Vec<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    pub kind: StatementKind,
    /// For a compound statement, its first line.
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StatementKind {
    /// Command syntax arrives as a call: `hold on` is `hold('on')`.
    Expression {
        value: Expr,
        prints: bool,
    },
    /// A target is a name, an access chain, or `ExprKind::Tilde`.
    /// `x += y` and `x++` arrive as `x = x + (y)`.
    Assign {
        targets: Vec<Expr>,
        value: Expr,
        prints: bool,
    },
    If {
        branches: Vec<Branch>,
        otherwise: Vec<Statement>,
    },
    Switch {
        subject: Expr,
        cases: Vec<Branch>,
        otherwise: Vec<Statement>,
    },
    For(Box<ForLoop>),
    While {
        condition: Expr,
        body: Vec<Statement>,
    },
    DoUntil {
        body: Vec<Statement>,
        condition: Expr,
    },
    Try {
        body: Vec<Statement>,
        error: Option<Identifier>,
        handler: Vec<Statement>,
    },
    UnwindProtect {
        body: Vec<Statement>,
        cleanup: Vec<Statement>,
    },
    Spmd {
        body: Vec<Statement>,
    },
    Global(Vec<Declared>),
    Persistent(Vec<Declared>),
    Break,
    Continue,
    Return,
    /// `!ls`
    Shell(String),
    /// One line of text, without its `%`. A trailing comment follows the statement on its line.
    Comment {
        text: String,
        trailing: bool,
    },
    /// A directive that belongs to no loop, such as `%acc barrier local`.
    Directive(Directive),
    /// What stands between `%acc ignore` and its `%acc end`.
    Ignored(Vec<Statement>),
    /// Text that did not parse; a diagnostic says why.
    Invalid,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    /// The condition of an `if`, or the value of a `case`.
    pub test: Expr,
    pub body: Vec<Statement>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ForLoop {
    pub keyword: LoopKeyword,
    pub variable: Identifier,
    pub values: Expr,
    /// The second operand of `parfor (i = 1:n, workers)`.
    pub workers: Option<Expr>,
    /// The directives on the lines before the loop.
    pub directives: Vec<Directive>,
    pub body: Vec<Statement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoopKeyword {
    For,
    Parfor,
    Gfor,
}

/// A name after `global` or `persistent`. Octave allows a first value.
#[derive(Clone, Debug, PartialEq)]
pub struct Declared {
    pub name: Identifier,
    pub initial: Option<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExprKind {
    /// `whole` is the exact value of a literal made of digits alone, which `int64(...)` must not round.
    Number {
        value: f64,
        whole: Option<u64>,
    },
    Imaginary(f64),
    /// `0xFF`, `0b101s16`: the bits, and the name of their integer class.
    Bits {
        bits: u64,
        class: &'static str,
    },
    /// `'text'`, and `"text"` in Octave's dialect.
    Chars(String),
    /// `"text"`
    String(String),
    Name(Name),
    /// `end` inside a subscript.
    End,
    /// `:` alone as a subscript.
    Colon,
    /// `~` as an assignment target.
    Tilde,
    Parenthesized(Box<Expr>),
    Unary(UnaryOperator, Box<Expr>),
    Binary(BinaryOperator, Box<Expr>, Box<Expr>),
    /// `&&`
    AndAlso(Box<Expr>, Box<Expr>),
    /// `||`
    OrElse(Box<Expr>, Box<Expr>),
    Range {
        start: Box<Expr>,
        step: Option<Box<Expr>>,
        stop: Box<Expr>,
    },
    /// `[a b; c d]`, without empty rows.
    Matrix(Vec<Vec<Expr>>),
    /// `{a b; c d}`, without empty rows.
    Cell(Vec<Vec<Expr>>),
    /// `base(1).f{2}`: the whole chain, so `base` is never itself an access.
    Access {
        base: Box<Expr>,
        path: Vec<Accessor>,
    },
    /// `@name`, dotted for a package.
    Handle(Name),
    Lambda {
        inputs: Vec<Identifier>,
        body: Box<Expr>,
    },
    /// `method@Parent` or `object@Parent`, usually the base of an access.
    Super {
        name: Name,
        parent: Name,
    },
    /// `?Class`
    Metaclass(Name),
    /// Text that did not parse; a diagnostic says why.
    Invalid,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Accessor {
    /// `f(Name=value)` arrives as `f('Name', value)`.
    Parens(Vec<Expr>),
    Braces(Vec<Expr>),
    Field(Name),
    DynamicField(Expr),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOperator {
    Minus,
    Plus,
    Not,
    Transpose,
    ConjugateTranspose,
}

impl UnaryOperator {
    /// The function that the operator calls.
    pub fn function(self) -> &'static str {
        match self {
            Self::Minus => "uminus",
            Self::Plus => "uplus",
            Self::Not => "not",
            Self::Transpose => "transpose",
            Self::ConjugateTranspose => "ctranspose",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOperator {
    Plus,
    Minus,
    Times,
    RightDivide,
    LeftDivide,
    Power,
    MatrixTimes,
    MatrixRightDivide,
    MatrixLeftDivide,
    MatrixPower,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    And,
    Or,
}

impl BinaryOperator {
    /// The function that the operator calls.
    pub fn function(self) -> &'static str {
        match self {
            Self::Plus => "plus",
            Self::Minus => "minus",
            Self::Times => "times",
            Self::RightDivide => "rdivide",
            Self::LeftDivide => "ldivide",
            Self::Power => "power",
            Self::MatrixTimes => "mtimes",
            Self::MatrixRightDivide => "mrdivide",
            Self::MatrixLeftDivide => "mldivide",
            Self::MatrixPower => "mpower",
            Self::Equal => "eq",
            Self::NotEqual => "ne",
            Self::Less => "lt",
            Self::LessOrEqual => "le",
            Self::Greater => "gt",
            Self::GreaterOrEqual => "ge",
            Self::And => "and",
            Self::Or => "or",
        }
    }
}
