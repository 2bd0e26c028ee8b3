//! Prints statements, naming each variable as it comes into scope.

use std::fmt::Write;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::declare::declare;
use super::tidy::tidy;
use super::{Counted, Expr, Names, Operator, Stmt, Target, Var, Variables};
use super::{block_comment, declarator, wrap};

const INDENT: &str = "    ";

pub struct Rendered {
    /// The names of the variables that were declared elsewhere.
    pub given: Vec<String>,
    /// Whole lines.
    pub body: String,
}

/// Tidies a body and prints it `depth` levels deep. Its variables avoid the names in `globals`.
pub fn render(
    mut body: Vec<Stmt>,
    variables: &Variables,
    given: &[Var],
    globals: &Names,
    depth: usize,
) -> Rendered {
    tidy(&mut body, variables);
    declare(&mut body, variables, given);
    let mut writer = Writer {
        variables,
        names: globals.clone(),
        chosen: SecondaryMap::new(),
        label_names: Names::default(),
        labels: FxHashMap::default(),
        depth,
        out: String::new(),
    };
    let given = given.iter().map(|&variable| writer.introduce(variable)).collect();
    writer.statements(&body);
    Rendered { given, body: writer.out }
}

struct Writer<'a> {
    variables: &'a Variables,
    names: Names,
    chosen: SecondaryMap<Var, String>,
    label_names: Names,
    labels: FxHashMap<Target, String>,
    depth: usize,
    out: String,
}

impl Writer<'_> {
    fn statements(&mut self, block: &[Stmt]) {
        for (position, statement) in block.iter().enumerate() {
            let previous = position.checked_sub(1).map(|previous| &block[previous]);
            match statement {
                Stmt::Label(target) => self.label(*target, block.get(position + 1)),
                Stmt::Comment { text, trailing } => self.comment(text, *trailing, previous),
                _ => self.statement(statement),
            }
        }
        for statement in block {
            if let Stmt::Declare(variable, _) = statement {
                self.names.free(&self.chosen[*variable]);
            }
        }
    }

    fn nested(&mut self, block: &[Stmt]) {
        self.depth += 1;
        self.statements(block);
        self.depth -= 1;
    }

    fn statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::If { condition, then, otherwise } => self.branch("", condition, then, otherwise),
            Stmt::While { condition, body } => {
                let test = condition.as_ref().map(|condition| format!("while ({})", self.text(condition)));
                self.line(&format!("{} {{", test.as_deref().unwrap_or("for (;;)")));
                self.nested(body);
                self.line("}");
            }
            Stmt::For(counted) => self.counted(counted),
            Stmt::Fill(array, elements) => {
                for (position, element) in elements.iter().enumerate() {
                    self.line(&format!("{}[{position}] = {};", self.chosen[*array], self.text(element)));
                }
            }
            _ => {
                let text = self.simple(statement);
                self.line(&format!("{text};"));
            }
        }
    }

    fn simple(&mut self, statement: &Stmt) -> String {
        match statement {
            Stmt::Expr(value) => self.text(value),
            Stmt::Assign(place, value) => self.assignment(place, value),
            Stmt::Declare(variable, first) => self.declaration(*variable, first.as_deref()),
            Stmt::Attempt(attempt) => {
                let target = Expr::Atom(self.label_name(attempt.target));
                let arguments = attempt.subject.iter().chain([&target]).chain(&attempt.details);
                self.text(&Expr::call(attempt.name, arguments.cloned()))
            }
            Stmt::Goto(target) => format!("goto {}", self.label_name(*target)),
            Stmt::Break => "break".into(),
            Stmt::Continue => "continue".into(),
            Stmt::Return(None) => "return".into(),
            Stmt::Return(Some(value)) => format!("return {}", self.text(value)),
            _ => unreachable!("{statement:?} does not fit on a line"),
        }
    }

    fn assignment(&self, place: &Expr, value: &Expr) -> String {
        let target = self.text(place);
        match value {
            Expr::Binary(operator, left, right) if **left == *place && operator.has_compound_form() => {
                match (operator, place) {
                    (Operator::Add, Expr::Var(_)) if right.is_atom("1") => format!("{target}++"),
                    (Operator::Sub, Expr::Var(_)) if right.is_atom("1") => format!("{target}--"),
                    _ => format!("{target} {}= {}", operator.symbol(), self.text(right)),
                }
            }
            _ => format!("{target} = {}", self.text(value)),
        }
    }

    fn declaration(&mut self, variable: Var, first: Option<&Stmt>) -> String {
        let info = &self.variables[variable];
        let head = declarator(&info.ty, &self.introduce(variable));
        match (info.length, first) {
            (Some(length), Some(Stmt::Fill(_, elements))) if !elements.is_empty() => {
                let elements: Vec<String> = elements.iter().map(|element| self.text(element)).collect();
                format!("{head}[{length}] = {{{}}}", elements.join(", "))
            }
            (Some(length), _) => format!("{head}[{length}]"),
            (None, Some(Stmt::Assign(_, value))) => format!("{head} = {}", self.text(value)),
            (None, _) => format!("{head} = {}", info.zero),
        }
    }

    fn branch(&mut self, prefix: &str, condition: &Expr, then: &[Stmt], otherwise: &[Stmt]) {
        let head = format!("{prefix}if ({})", self.text(condition));
        if let ([jump], [], "") = (then, otherwise, prefix)
            && jump.is_jump()
            && !matches!(jump, Stmt::Attempt(_))
            && head.len() < 60
        {
            let jump = self.simple(jump);
            return self.line(&format!("{head} {jump};"));
        }
        self.line(&format!("{head} {{"));
        self.nested(then);
        match otherwise {
            [] => {}
            [Stmt::If { condition, then, otherwise }] => {
                return self.branch("} else ", condition, then, otherwise);
            }
            _ => {
                self.line("} else {");
                self.nested(otherwise);
            }
        }
        self.line("}");
    }

    fn counted(&mut self, counted: &Counted) {
        let Some((condition, pragma)) = &counted.variant else {
            return self.for_loop(counted, counted.pragma.as_ref());
        };
        self.line(&format!("if ({}) {{", self.text(condition)));
        for (pragma, end) in [(Some(pragma), "} else {"), (counted.pragma.as_ref(), "}")] {
            self.depth += 1;
            self.for_loop(counted, pragma);
            self.depth -= 1;
            self.line(end);
        }
    }

    fn for_loop(&mut self, counted: &Counted, pragma: Option<&Expr>) {
        if let Some(pragma) = pragma {
            let text = self.text(pragma);
            _ = writeln!(self.out, "{}{text}", INDENT.repeat(self.depth));
        }
        let counter = self.introduce(counted.counter);
        let test = self.text(&Expr::from(counted.counter).binary(Operator::Lt, counted.count.clone()));
        self.line(&format!(
            "for ({} {counter} = 0; {test}; {counter}++) {{",
            self.variables[counted.counter].ty
        ));
        counted.comment.iter().for_each(|comment| self.comment(comment, true, None));
        self.nested(&counted.body);
        self.line("}");
        self.names.free(&counter);
    }

    fn label(&mut self, target: Target, next: Option<&Stmt>) {
        let needs_statement =
            matches!(next, None | Some(Stmt::Declare(..) | Stmt::Comment { .. } | Stmt::For(_)));
        let name = self.label_name(target);
        self.labels.remove(&target);
        let indent = INDENT.repeat(self.depth.saturating_sub(1));
        _ = writeln!(self.out, "{indent}{name}:{}", if needs_statement { ";" } else { "" });
    }

    /// Jumps go forward, so a label is forgotten once printed, and a second copy of it gets a new name.
    fn label_name(&mut self, target: Target) -> String {
        self.labels.entry(target).or_insert_with(|| self.label_names.local(target.hint)).clone()
    }

    fn comment(&mut self, text: &str, trailing: bool, previous: Option<&Stmt>) {
        let indent = INDENT.repeat(self.depth);
        let comment = block_comment(&[text.trim()], &indent);
        let follows_comment = matches!(previous, Some(Stmt::Comment { .. }));
        if trailing && !follows_comment && self.out.pop().is_some() {
            _ = writeln!(self.out, " {comment}");
        } else {
            let gap = if previous.is_none() || follows_comment { "" } else { "\n" };
            _ = writeln!(self.out, "{gap}{indent}{comment}");
        }
    }

    fn introduce(&mut self, variable: Var) -> String {
        const COUNTERS: [&str; 3] = ["i", "j", "k"];
        let hint = match self.variables[variable].hint.as_str() {
            "i" => COUNTERS.into_iter().find(|name| !self.names.is_taken(name)).unwrap_or("i"),
            hint => hint,
        };
        self.chosen[variable] = self.names.local(hint);
        self.chosen[variable].clone()
    }

    fn text(&self, value: &Expr) -> String {
        value.text(&|variable| self.chosen[variable].clone())
    }

    fn line(&mut self, text: &str) {
        _ = writeln!(self.out, "{}", wrap(text, &INDENT.repeat(self.depth)));
    }
}
