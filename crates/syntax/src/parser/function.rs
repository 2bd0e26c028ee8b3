//! The parts of a function: its header, help text, `arguments` blocks and body.

use fauve_source::Diagnostic;
use rustc_hash::FxHashMap;

use super::assignment::silent_assignment;
use super::brackets::BracketKind;
use super::comment::{end_of_code, take_directives};
use super::{Parsed, Parser};
use crate::ast::{
    ArgumentsBlock, BinaryOperator, Branch, Expr, ExprKind, Function, Identifier, Statement, StatementKind,
};
use crate::directive::DirectiveKind;
use crate::token::{Keyword, TokenKind};

impl Parser<'_> {
    /// A function that must have an `end`, with those nested in it.
    pub(super) fn closed_function(&mut self) -> Function {
        let start = self.token.start;
        self.open_block("function");
        let mut function = self.function_opening(start, &mut Vec::new());
        self.extend_block(&mut function.body);
        while self.at(TokenKind::Keyword(Keyword::Function)) {
            function.nested.push(self.closed_function());
            self.extend_block(&mut function.body);
        }
        self.close_block();
        function
    }

    /// From after the word `function`, which stood at `start`, to the first statement of the body.
    /// The directives and the comments that `preceding` ends with belong to the function.
    pub(super) fn function_opening(&mut self, start: usize, preceding: &mut Vec<Statement>) -> Function {
        let signature = self.recovering(|parser| parser.signature(start));
        let mut function = signature.unwrap_or_else(|| {
            let name = Identifier { name: "".into(), span: self.span_from(start) };
            self.empty_function(name, start)
        });
        self.report_repeats("inputs", function.inputs.iter());
        let parameters = function.inputs.iter().chain(&function.outputs);
        self.variables.extend(parameters.map(|parameter| parameter.name.clone()));

        function.directives = take_directives(preceding);
        self.opening_comments(&mut function);
        if function.help.is_empty() {
            function.help = self.take_comments_above(preceding, start);
        }
        while self.at_arguments_block() {
            let section = self.section("arguments", Self::declaration);
            function
                .arguments
                .push(ArgumentsBlock { attributes: section.attributes, declarations: section.members });
            self.opening_comments(&mut function);
        }
        function
    }

    /// Sorts the comments in hand into help text, pragmas and the body.
    fn opening_comments(&mut self, function: &mut Function) {
        let mut comments = std::mem::take(&mut self.inner_comments);
        self.trivia(&mut comments);
        let mut help_end = function.span.end as usize;
        for comment in comments {
            let is_adjacent = self.are_adjacent(help_end, comment.span.start as usize);
            if is_adjacent {
                help_end = comment.span.end as usize;
            }
            match comment.kind {
                StatementKind::Comment { text, trailing: false } if is_adjacent => function.help.push(text),
                StatementKind::Directive(directive) if matches!(directive.kind, DirectiveKind::Pragma(_)) => {
                    function.directives.push(directive);
                }
                _ => function.body.push(comment),
            }
        }
    }

    /// Removes the lines of comment that stand directly above `offset`.
    fn take_comments_above(&self, statements: &mut Vec<Statement>, mut offset: usize) -> Vec<String> {
        let mut lines = Vec::new();
        let code = end_of_code(statements);
        while let Some(Statement { kind: StatementKind::Comment { text, trailing: false }, span }) =
            statements[code..].last_mut()
            && self.are_adjacent(span.end as usize, offset)
        {
            lines.push(std::mem::take(text));
            offset = span.start as usize;
            statements.pop();
        }
        lines.reverse();
        lines
    }

    /// Whether no empty line lies between two offsets.
    fn are_adjacent(&self, first: usize, second: usize) -> bool {
        let between = self.text.get(first..second).unwrap_or_default();
        between.split_inclusive('\n').skip(1).all(|line| !line.ends_with('\n') || !line.trim().is_empty())
    }

    fn at_arguments_block(&self) -> bool {
        if !self.at_word("arguments") || self.variables.contains("arguments") {
            return false;
        }
        let next = self.peek();
        next.kind.ends_statement()
            || next.kind == TokenKind::OpenParen
                && matches!(self.text_of(self.after(next)), "Input" | "Output" | "Repeating")
    }

    /// `[outputs] = name(inputs)`, as a function with no body whose header begins at `start`.
    pub(super) fn signature(&mut self, start: usize) -> Parsed<Function> {
        let outputs = self.outputs()?;
        if matches!(self.token.kind, TokenKind::Keyword(keyword) if keyword != Keyword::End) {
            return Err(self.unexpected("the name of the function"));
        }
        let name = self.dotted_name("the name of the function")?;
        let (inputs, body) = if self.at(TokenKind::OpenParen) { self.inputs()? } else { Default::default() };
        Ok(Function { inputs, outputs, body, ..self.empty_function(name, start) })
    }

    fn empty_function(&self, name: Identifier, start: usize) -> Function {
        Function {
            name,
            inputs: Vec::new(),
            outputs: Vec::new(),
            help: Vec::new(),
            directives: Vec::new(),
            arguments: Vec::new(),
            body: Vec::new(),
            nested: Vec::new(),
            span: self.span_from(start),
        }
    }

    /// `name =` or `[name, name] =`, if there is either.
    fn outputs(&mut self) -> Parsed<Vec<Identifier>> {
        let mut outputs = Vec::new();
        if self.at(TokenKind::OpenBracket) {
            self.open(BracketKind::Group);
            while !self.at_closer() {
                outputs.push(self.identifier("the name of an output")?);
                self.eat(TokenKind::Comma);
            }
            self.close()?;
        } else if self.peek().kind == TokenKind::Assign {
            outputs.push(self.identifier("the name of an output")?);
        } else {
            return Ok(outputs);
        }
        self.expect(TokenKind::Assign, "`=`")?;
        Ok(outputs)
    }

    pub(super) fn name_or_tilde(&mut self, expected: &str) -> Parsed<Identifier> {
        let span = self.token_span();
        if self.eat(TokenKind::Not) {
            Ok(Identifier { name: "~".into(), span })
        } else {
            self.identifier(expected)
        }
    }

    /// Reports each name that an earlier one has taken.
    pub(super) fn report_repeats<'n>(&mut self, role: &str, names: impl Iterator<Item = &'n Identifier>) {
        let mut seen = FxHashMap::default();
        for Identifier { name, span } in names.filter(|identifier| !matches!(&*identifier.name, "~" | "")) {
            if let Some(first) = seen.insert(name, *span) {
                let error = Diagnostic::error(format!("two {role} are named `{name}`")).at(*span);
                self.report(error.secondary(first, "the other one"));
            }
        }
    }

    /// `(name, ~, name = default)`: the names, and the statements that apply Octave's defaults.
    fn inputs(&mut self) -> Parsed<(Vec<Identifier>, Vec<Statement>)> {
        let (mut position, mut defaults) = (0, Vec::new());
        let names = self.list(BracketKind::Group, |parser| {
            let name = parser.name_or_tilde("the name of an input")?;
            position += 1;
            defaults.extend(parser.initial_value()?.map(|value| default_statement(&name, position, value)));
            Ok(name)
        })?;
        Ok((names, defaults))
    }
}

/// `if nargin < position, input = value; end`
fn default_statement(input: &Identifier, position: u32, value: Expr) -> Statement {
    let span = input.span;
    let expr = |kind| Box::new(Expr { kind, span });
    let position = expr(ExprKind::Number { value: position.into(), whole: Some(position.into()) });
    let test = *expr(ExprKind::Binary(BinaryOperator::Less, expr(ExprKind::Name("nargin".into())), position));
    let body = vec![silent_assignment(*expr(ExprKind::Name(input.name.clone())), value)];
    Statement {
        kind: StatementKind::If { branches: vec![Branch { test, body }], otherwise: Vec::new() },
        span,
    }
}
