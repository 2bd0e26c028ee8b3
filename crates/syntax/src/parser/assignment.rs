//! Assignments, among them Octave's `x += y` and `x++`, which become plain ones.

use fauve_source::Diagnostic;

use super::brackets::BracketKind;
use super::{Parsed, Parser};
use crate::Dialect;
use crate::ast::{Accessor, BinaryOperator, Expr, ExprKind, Name, Statement, StatementKind};
use crate::token::TokenKind;

impl Parser<'_> {
    pub(super) fn assignment_or_expression(
        &mut self,
        statements: &mut Vec<Statement>,
    ) -> Parsed<StatementKind> {
        if let Some(targets) = self.bracketed_targets() {
            let value = self.expression()?;
            return self.assignment(targets, value);
        }
        if let Some(operator) = self.doubled_sign() {
            if self.dialect == Dialect::Octave {
                let one = self.take_doubled_sign();
                let target = self.expression()?;
                return self.update(target, operator, one, statements);
            }
            let warning = Diagnostic::warning("in MATLAB these are two signs, and change no variable");
            let span = self.span(self.token.start, self.token.end + 1);
            self.report(warning.at(span).help("for Octave's meaning, pass `--dialect octave`"));
        }
        let first = self.expression()?;
        match self.token.kind {
            TokenKind::Assign => self.chained_assignment(first, statements),
            TokenKind::Update(operator) => {
                self.advance();
                let operand = self.expression()?;
                self.update(first, operator, operand, statements)
            }
            TokenKind::Binary(operator) if self.at_increment() => {
                let one = self.take_doubled_sign();
                self.update(first, operator, one, statements)
            }
            _ => Ok(StatementKind::Expression { value: first, prints: self.prints() }),
        }
    }

    /// `= value`, or Octave's `= b = value`, whose value goes through a temporary.
    fn chained_assignment(&mut self, first: Expr, statements: &mut Vec<Statement>) -> Parsed<StatementKind> {
        self.advance();
        let mut value = self.expression()?;
        let mut others = Vec::new();
        while let Some(next) = self.initial_value()? {
            others.push(std::mem::replace(&mut value, next));
        }
        if !others.is_empty() {
            store_in_temporary("_assigned", &mut value, statements);
        }
        for target in others.into_iter().rev() {
            self.note_assigned(&target)?;
            statements.push(silent_assignment(target, value.clone()));
        }
        self.assignment(vec![first], value)
    }

    /// `= value`, if it follows.
    pub(super) fn initial_value(&mut self) -> Parsed<Option<Expr>> {
        self.eat(TokenKind::Assign).then(|| self.expression()).transpose()
    }

    /// Consumes `[a, ~, b.c] =`, or else nothing.
    fn bracketed_targets(&mut self) -> Option<Vec<Expr>> {
        if !self.at(TokenKind::OpenBracket) {
            return None;
        }
        let (start, comments) = (self.token.start, self.inner_comments.len());
        let targets = self.target_list().ok().filter(|targets| !targets.is_empty());
        if targets.is_none() {
            self.brackets.clear();
            self.inner_comments.truncate(comments);
            self.move_to(start);
        }
        targets
    }

    fn target_list(&mut self) -> Parsed<Vec<Expr>> {
        self.open(BracketKind::Rows);
        let mut targets = Vec::new();
        while !self.at_closer() {
            let span = self.token_span();
            targets.push(if self.eat(TokenKind::Not) {
                Expr { kind: ExprKind::Tilde, span }
            } else {
                let name = self.identifier("a variable")?.name;
                self.accesses(Expr { kind: ExprKind::Name(name), span })?
            });
            self.eat(TokenKind::Comma);
        }
        self.close()?;
        self.expect(TokenKind::Assign, "`=`")?;
        Ok(targets)
    }

    fn assignment(&mut self, targets: Vec<Expr>, value: Expr) -> Parsed<StatementKind> {
        for target in targets.iter().filter(|target| target.kind != ExprKind::Tilde) {
            self.note_assigned(target)?;
        }
        Ok(StatementKind::Assign { targets, value, prints: self.prints() })
    }

    fn note_assigned(&mut self, target: &Expr) -> Parsed<()> {
        let variable = assigned_variable(target).ok_or_else(|| {
            Diagnostic::error("only a variable, or a part of one, can be assigned to").at(target.span)
        })?;
        self.variables.insert(variable.clone());
        Ok(())
    }

    /// The operator of `++` or `--`, if one is in hand.
    fn doubled_sign(&self) -> Option<BinaryOperator> {
        match self.text.as_bytes()[self.token.start..] {
            [b'+', b'+', ..] => Some(BinaryOperator::Plus),
            [b'-', b'-', ..] => Some(BinaryOperator::Minus),
            _ => None,
        }
    }

    /// Whether `++` or `--` ends the statement. Anywhere else they are two signs.
    pub(super) fn at_increment(&self) -> bool {
        self.doubled_sign().is_some() && self.after(self.peek()).kind.ends_statement()
    }

    /// Within an expression MATLAB reads `++` as two signs, where Octave would change a variable.
    pub(super) fn refuse_inner_increment(&self) -> Parsed<()> {
        use TokenKind::{CloseBrace, CloseBracket, CloseParen, Comma};
        if self.doubled_sign().is_none() {
            return Ok(());
        }
        let lacks_operand =
            matches!(self.after(self.peek()).kind, CloseParen | CloseBracket | CloseBrace | Comma);
        if self.dialect == Dialect::Matlab && !lacks_operand {
            return Ok(());
        }
        let error = Diagnostic::error("`++` and `--` are not supported inside an expression");
        let span = self.span(self.token.start, self.token.end + 1);
        Err(error.at(span).help("change the variable in a statement of its own").into())
    }

    /// Consumes `++` or `--`, and gives the one that it adds or subtracts.
    fn take_doubled_sign(&mut self) -> Expr {
        let start = self.token.start;
        self.move_to(start + 2);
        Expr { kind: ExprKind::Number { value: 1.0, whole: Some(1) }, span: self.span_from(start) }
    }

    /// `target += operand` as `target = target + (operand)`.
    fn update(
        &mut self,
        mut target: Expr,
        operator: BinaryOperator,
        operand: Expr,
        statements: &mut Vec<Statement>,
    ) -> Parsed<StatementKind> {
        self.hoist_subscripts(&mut target, statements);
        let span = self.span_from(target.span.start as usize);
        let operand = Expr { span: operand.span, kind: ExprKind::Parenthesized(Box::new(operand)) };
        let sum = ExprKind::Binary(operator, Box::new(target.clone()), Box::new(operand));
        self.assignment(vec![target], Expr { kind: sum, span })
    }

    /// `count(randi(6)) += 1` must draw one number, so a subscript that may call a function is
    /// first stored in a temporary. One that holds `end` or a comma list cannot be, and stays.
    fn hoist_subscripts(&self, target: &mut Expr, statements: &mut Vec<Statement>) {
        let ExprKind::Access { path, .. } = &mut target.kind else { return };
        let subscripts = path.iter_mut().flat_map(|accessor| match accessor {
            Accessor::Parens(subscripts) | Accessor::Braces(subscripts) => subscripts.as_mut_slice(),
            Accessor::DynamicField(name) => std::slice::from_mut(name),
            Accessor::Field(_) => &mut [],
        });
        let may_call =
            |expr: &Expr| matches!(&expr.kind, ExprKind::Name(name) if !self.variables.contains(name));
        let is_end = |expr: &Expr| expr.kind == ExprKind::End;
        for (position, subscript) in subscripts.enumerate() {
            if subscript.any(&may_call) && !subscript.any(&is_end) && !may_be_list(subscript) {
                store_in_temporary(&format!("_subscript{}", position + 1), subscript, statements);
            }
        }
    }
}

/// Appends `name = expr;`, and leaves `name` in the place of `expr`.
fn store_in_temporary(name: &str, expr: &mut Expr, statements: &mut Vec<Statement>) {
    let temporary = Expr { kind: ExprKind::Name(name.into()), span: expr.span };
    let value = std::mem::replace(expr, temporary.clone());
    statements.push(silent_assignment(temporary, value));
}

pub(super) fn silent_assignment(target: Expr, value: Expr) -> Statement {
    Statement {
        span: value.span,
        kind: StatementKind::Assign { targets: vec![target], value, prints: false },
    }
}

fn may_be_list(expr: &Expr) -> bool {
    matches!(&expr.kind, ExprKind::Access { path, .. } if !matches!(path.last(), Some(Accessor::Parens(_))))
}

fn assigned_variable(target: &Expr) -> Option<&Name> {
    match &target.kind {
        ExprKind::Name(name) => Some(name),
        ExprKind::Access { base, .. } => assigned_variable(base),
        _ => None,
    }
}
