//! Statements, each inside the pragmas that precede it.

use std::ops::Range;

use lang_c::ast::{self, BlockItem, ForInitializer};
use lang_c::span::{Node, Span};

use super::Resolver;
use crate::{Label, Loop, Place, Statement, StatementKind};

fn empty(at: usize) -> Statement {
    Statement { kind: StatementKind::Block(Vec::new()), range: at..at }
}

impl Resolver<'_> {
    /// A statement that is no item of a block.
    pub(super) fn statement(&mut self, syntax: &Node<ast::Statement>) -> Statement {
        let mut items = Vec::new();
        self.item(syntax, Place::Governed, &mut items);
        match items.len() {
            1 => items.remove(0),
            _ => Statement { kind: StatementKind::Block(items), range: self.range(syntax.span) },
        }
    }

    fn item(&mut self, syntax: &Node<ast::Statement>, place: Place, into: &mut Vec<Statement>) {
        let (pragmas, range) = (self.take_pragmas(syntax.span.start, place), self.range(syntax.span));
        let kind = self.statement_kind(&syntax.node, &range);
        if let ast::Statement::Labeled(labelled) = &syntax.node {
            into.extend([self.under(pragmas, empty(range.start)), Statement { kind, range }]);
            return self.item(&labelled.node.statement, place, into);
        }
        into.push(self.under(pragmas, Statement { kind, range }));
    }

    fn under(&self, pragmas: Vec<usize>, statement: Statement) -> Statement {
        pragmas.into_iter().rfold(statement, |next, pragma| Statement {
            range: self.pragmas[pragma].range.start..next.range.end,
            kind: StatementKind::Pragma(pragma, Box::new(next)),
        })
    }

    /// The parser's spans may take in the space around them.
    fn range(&self, span: Span) -> Range<usize> {
        let text = &self.parsable.text[span.start..span.end];
        span.end - text.trim_start().len()..span.start + text.trim_end().len()
    }

    fn statement_kind(&mut self, syntax: &ast::Statement, range: &Range<usize>) -> StatementKind {
        match syntax {
            ast::Statement::Labeled(it) => match self.label(&it.node.label.node) {
                Some(label) => StatementKind::Label(label),
                None => StatementKind::Unsupported("this `case`"),
            },
            ast::Statement::Compound(items) => {
                StatementKind::Block(self.scoped(|this| this.block(items, range.end)))
            }
            ast::Statement::Expression(Some(value)) => StatementKind::Expr(self.full(value)),
            ast::Statement::Expression(None) => StatementKind::Block(Vec::new()),
            ast::Statement::If(Node { node: it, .. }) => {
                let (condition, then) = (self.full(&it.condition), self.statement(&it.then_statement));
                let otherwise = it.else_statement.as_ref().map_or(empty(range.end), |it| self.statement(it));
                StatementKind::If(condition, Box::new([then, otherwise]))
            }
            ast::Statement::Switch(Node { node: it, .. }) => {
                StatementKind::Switch(self.full(&it.expression), Box::new(self.statement(&it.statement)))
            }
            ast::Statement::While(it) => self.plain_loop(&it.node.expression, &it.node.statement, true),
            ast::Statement::DoWhile(it) => self.plain_loop(&it.node.expression, &it.node.statement, false),
            ast::Statement::For(it) => {
                StatementKind::Loop(Box::new(self.scoped(|this| this.for_loop(&it.node))))
            }
            ast::Statement::Goto(label) => StatementKind::Goto(label.node.name.clone()),
            ast::Statement::Continue => StatementKind::Continue,
            ast::Statement::Break => StatementKind::Break,
            ast::Statement::Return(value) => {
                StatementKind::Return(value.as_ref().map(|value| self.full(value)))
            }
            ast::Statement::Asm(_) => StatementKind::Unsupported("assembly code"),
        }
    }

    fn label(&mut self, syntax: &ast::Label) -> Option<Label> {
        let mut whole = |value| self.expression(value).whole();
        Some(match syntax {
            ast::Label::Identifier(name) => Label::Named(name.node.name.clone()),
            ast::Label::Case(value) => Label::Cases(whole(value)?, whole(value)?),
            ast::Label::CaseRange(range) => Label::Cases(whole(&range.node.low)?, whole(&range.node.high)?),
            ast::Label::Default => Label::Default,
        })
    }

    fn block(&mut self, syntax: &[Node<BlockItem>], end: usize) -> Vec<Statement> {
        let mut items = Vec::new();
        for item in syntax {
            if let BlockItem::Statement(statement) = &item.node {
                self.item(statement, Place::Block, &mut items);
                continue;
            }
            items.extend(self.lone_pragmas(item.span.start));
            if let BlockItem::Declaration(declaration) = &item.node {
                self.declaration(declaration, &mut items);
            }
        }
        items.extend(self.lone_pragmas(end - 1));
        items
    }

    fn lone_pragmas(&mut self, position: usize) -> Option<Statement> {
        let pragmas = self.take_pragmas(position, Place::Block);
        (!pragmas.is_empty()).then(|| self.under(pragmas, empty(position)))
    }

    fn plain_loop(
        &mut self,
        condition: &Node<ast::Expression>,
        body: &Node<ast::Statement>,
        tests_first: bool,
    ) -> StatementKind {
        let (condition, body) = (Some(self.full(condition)), self.statement(body));
        StatementKind::Loop(Box::new(Loop { start: Vec::new(), condition, step: None, body, tests_first }))
    }

    fn for_loop(&mut self, syntax: &ast::ForStatement) -> Loop {
        let mut start = Vec::new();
        match &syntax.initializer.node {
            ForInitializer::Declaration(declaration) => self.declaration(declaration, &mut start),
            ForInitializer::Expression(value) => start.push(Statement {
                kind: StatementKind::Expr(self.full(value)),
                range: self.range(value.span),
            }),
            _ => {}
        }
        let [condition, step] = [&syntax.condition, &syntax.step].map(|part| Some(self.full(part.as_ref()?)));
        Loop { start, condition, step, body: self.statement(&syntax.statement), tests_first: true }
    }
}
