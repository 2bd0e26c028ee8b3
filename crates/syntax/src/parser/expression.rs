//! Operators, by precedence climbing.

use fauve_source::Diagnostic;

use super::{NESTING_LIMIT, Parsed, Parser};
use crate::ast::{BinaryOperator, Expr, ExprKind, UnaryOperator};
use crate::lexer;
use crate::token::TokenKind;

/// A chain such as `a + b + c + ...` nests to the left, one level for each operator.
const HEIGHT_LIMIT: usize = 4096;

/// Loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    Lowest,
    OrElse,
    AndAlso,
    Or,
    And,
    Comparison,
    Range,
    Sum,
    Product,
    Prefix,
    /// Transposes too: `a^b'` is `(a^b)'`.
    Power,
}

fn precedence(kind: TokenKind) -> Option<Precedence> {
    use BinaryOperator::*;
    Some(match kind {
        TokenKind::OrElse => Precedence::OrElse,
        TokenKind::AndAlso => Precedence::AndAlso,
        TokenKind::Colon => Precedence::Range,
        TokenKind::Quote | TokenKind::DotQuote => Precedence::Power,
        TokenKind::Binary(operator) => match operator {
            Or => Precedence::Or,
            And => Precedence::And,
            Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual => Precedence::Comparison,
            Plus | Minus => Precedence::Sum,
            Times | RightDivide | LeftDivide | MatrixTimes | MatrixRightDivide | MatrixLeftDivide => {
                Precedence::Product
            }
            Power | MatrixPower => Precedence::Power,
        },
        _ => return None,
    })
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Parsed<Expr> {
        self.tighter_than(Precedence::Lowest)
    }

    /// All recursion in expressions passes through here, which bounds its depth.
    fn tighter_than(&mut self, floor: Precedence) -> Parsed<Expr> {
        if self.expression_depth == NESTING_LIMIT {
            return Err(self.too_deep("this expression is nested too deeply"));
        }
        let siblings_height = std::mem::take(&mut self.expression_height);
        self.expression_depth += 1;
        let expr = self.operator_chain(floor);
        self.expression_depth -= 1;
        self.expression_height = self.expression_height.max(siblings_height);
        expr
    }

    fn too_deep(&self, message: &str) -> Box<Diagnostic> {
        self.error_here(message).help("compute a part of it in a statement of its own").into()
    }

    fn operator_chain(&mut self, floor: Precedence) -> Parsed<Expr> {
        let start = self.token.start;
        let mut left = self.prefixed(floor)?;
        while let Some(level) = self.operator_in_hand().filter(|&level| level > floor) {
            let kind = self.operation(left, level)?;
            left = Expr { kind, span: self.span_from(start) };
            if matches!(left.kind, ExprKind::Unary(..)) {
                left = self.accesses(left)?;
            }
            self.expression_height += 1;
            if self.expression_height > HEIGHT_LIMIT {
                return Err(self.too_deep(&format!("this expression chains over {HEIGHT_LIMIT} operators")));
            }
        }
        Ok(left)
    }

    fn operator_in_hand(&self) -> Option<Precedence> {
        let opens_element = match self.token.kind {
            TokenKind::Binary(BinaryOperator::Plus | BinaryOperator::Minus) => {
                if self.brackets.is_empty() && self.at_increment() {
                    return None;
                }
                // `[a -b]` has two elements, and `[a - b]` has one.
                self.space_separates() && lexer::skip_space(self.text, self.token.end) == self.token.end
            }
            // No letter follows a transpose, so in `if (a) 'text'` the quote opens the body.
            TokenKind::Quote => {
                let next = self.peek();
                self.space_separates()
                    || self.token.spaced && next.kind == TokenKind::Identifier && !next.spaced
            }
            _ => false,
        };
        precedence(self.token.kind).filter(|_| !opens_element)
    }

    /// Applies the infix or postfix operator in hand to `left`.
    fn operation(&mut self, left: Expr, level: Precedence) -> Parsed<ExprKind> {
        self.refuse_inner_increment()?;
        let (left, operator) = (Box::new(left), self.token.kind);
        self.advance();
        match operator {
            TokenKind::Quote => return Ok(ExprKind::Unary(UnaryOperator::ConjugateTranspose, left)),
            TokenKind::DotQuote => return Ok(ExprKind::Unary(UnaryOperator::Transpose, left)),
            _ => {}
        }
        let right = Box::new(self.tighter_than(level)?);
        Ok(match operator {
            TokenKind::Binary(operator) => ExprKind::Binary(operator, left, right),
            TokenKind::AndAlso => ExprKind::AndAlso(left, right),
            TokenKind::OrElse => ExprKind::OrElse(left, right),
            _ if self.eat(TokenKind::Colon) => {
                ExprKind::Range { start: left, step: Some(right), stop: Box::new(self.tighter_than(level)?) }
            }
            _ => ExprKind::Range { start: left, step: None, stop: right },
        })
    }

    fn prefixed(&mut self, floor: Precedence) -> Parsed<Expr> {
        let start = self.token.start;
        let operator = match self.token.kind {
            TokenKind::Binary(BinaryOperator::Minus) => UnaryOperator::Minus,
            TokenKind::Binary(BinaryOperator::Plus) => UnaryOperator::Plus,
            TokenKind::Not => UnaryOperator::Not,
            _ => {
                let operand = Expr { kind: self.operand()?, span: self.span_from(start) };
                return self.accesses(operand);
            }
        };
        self.refuse_inner_increment()?;
        self.advance();
        // `-a^b` is `-(a^b)`, but a sign in an exponent takes one operand: `a^-b^c` is `(a^(-b))^c`.
        let operand = self.tighter_than(floor.max(Precedence::Prefix))?;
        Ok(Expr { kind: ExprKind::Unary(operator, Box::new(operand)), span: self.span_from(start) })
    }
}
