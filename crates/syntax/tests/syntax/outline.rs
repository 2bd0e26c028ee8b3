//! A compact form of the tree: every operation in parentheses, one statement to a line.

use fauve_syntax::ast::*;
use fauve_syntax::directive::{Clauses, DataItem, Directive, DirectiveKind};

fn join<T>(items: &[T], separator: &str, show: impl Fn(&T) -> String) -> String {
    items.iter().map(show).collect::<Vec<_>>().join(separator)
}

fn optional<T>(prefix: &str, item: Option<T>, show: impl Fn(T) -> String) -> String {
    item.map_or(String::new(), |item| prefix.to_owned() + &show(item))
}

fn name(identifier: &Identifier) -> String {
    identifier.name.to_string()
}

fn names(identifiers: &[Identifier]) -> String {
    join(identifiers, ", ", name)
}

fn list(exprs: &[Expr]) -> String {
    join(exprs, ", ", expression)
}

pub fn expression(expr: &Expr) -> String {
    let call = |function: &str, operands: &[&Expr]| {
        format!("({function} {})", join(operands, " ", |x| expression(x)))
    };
    match &expr.kind {
        ExprKind::Number { whole: Some(whole), .. } => whole.to_string(),
        ExprKind::Number { value, .. } => format!("{value:?}"),
        ExprKind::Imaginary(value) => format!("{value:?}i"),
        ExprKind::Bits { bits, class } => format!("{class}#{bits}"),
        ExprKind::Chars(text) => format!("<{}>", text.replace('\n', "⏎")),
        ExprKind::String(text) => format!("<<{text}>>"),
        ExprKind::Name(name) => name.to_string(),
        ExprKind::End => "end".into(),
        ExprKind::Colon => ":".into(),
        ExprKind::Tilde => "~".into(),
        ExprKind::Parenthesized(inner) => format!("({})", expression(inner)),
        ExprKind::Unary(operator, operand) => call(operator.function(), &[operand]),
        ExprKind::Binary(operator, left, right) => call(operator.function(), &[left, right]),
        ExprKind::AndAlso(left, right) => call("&&", &[left, right]),
        ExprKind::OrElse(left, right) => call("||", &[left, right]),
        ExprKind::Range { start, step: None, stop } => call(":", &[start, stop]),
        ExprKind::Range { start, step: Some(step), stop } => call(":", &[start, step, stop]),
        ExprKind::Matrix(rows) => format!("[{}]", join(rows, "; ", |row| list(row))),
        ExprKind::Cell(rows) => format!("{{{}}}", join(rows, "; ", |row| list(row))),
        ExprKind::Access { base, path } => expression(base) + &join(path, "", accessor),
        ExprKind::Handle(name) => format!("@{name}"),
        ExprKind::Lambda { inputs, body } => format!("@({}) {}", names(inputs), expression(body)),
        ExprKind::Super { name, parent } => format!("{name}@{parent}"),
        ExprKind::Metaclass(name) => format!("?{name}"),
        ExprKind::Invalid => "invalid".into(),
    }
}

fn accessor(accessor: &Accessor) -> String {
    match accessor {
        Accessor::Parens(subscripts) => format!("({})", list(subscripts)),
        Accessor::Braces(subscripts) => format!("{{{}}}", list(subscripts)),
        Accessor::Field(name) => format!(".{name}"),
        Accessor::DynamicField(name) => format!(".({})", expression(name)),
    }
}

fn part(header: &str, body: String) -> String {
    header.to_owned() + &body.lines().map(|line| format!("\n  {line}")).collect::<String>() + "\n"
}

pub fn statements(body: &[Statement]) -> String {
    join(body, "", |item| statement(item).trim_end().to_owned() + "\n")
}

fn statement(statement: &Statement) -> String {
    let block = |header: &str, body: &[Statement]| part(header, statements(body));
    let arms = |word: &str, arms: &[Branch], otherwise: &[Statement]| {
        join(arms, "", |arm| block(&format!("{word} {}", expression(&arm.test)), &arm.body))
            + &optional("", Some(otherwise).filter(|body| !body.is_empty()), |body| block("else", body))
    };
    let declared = |item: &Declared| name(&item.name) + &optional(" = ", item.initial.as_ref(), expression);
    let ending = |prints: &bool| if *prints { "" } else { ";" };
    match &statement.kind {
        StatementKind::Expression { value, prints } => expression(value) + ending(prints),
        StatementKind::Assign { targets, value, prints } => {
            format!("{} = {}{}", list(targets), expression(value), ending(prints))
        }
        StatementKind::If { branches, otherwise } => arms("if", branches, otherwise),
        StatementKind::Switch { subject, cases, otherwise } => {
            part(&format!("switch {}", expression(subject)), arms("case", cases, otherwise))
        }
        StatementKind::For(each) => {
            let header =
                format!("{:?} {} = {}", each.keyword, name(&each.variable), expression(&each.values));
            let workers = optional(" on ", each.workers.as_ref(), expression);
            block(&(header + &workers + &attached(&each.directives)), &each.body)
        }
        StatementKind::While { condition, body } => block(&format!("while {}", expression(condition)), body),
        StatementKind::DoUntil { body, condition } => block("do", body) + "until " + &expression(condition),
        StatementKind::Try { body, error, handler } => {
            block("try", body) + &block(&("catch".to_owned() + &optional(" ", error.as_ref(), name)), handler)
        }
        StatementKind::UnwindProtect { body, cleanup } => block("protect", body) + &block("cleanup", cleanup),
        StatementKind::Spmd { body } => block("spmd", body),
        StatementKind::Ignored(body) => block("ignored", body),
        StatementKind::Global(items) => format!("global {}", join(items, ", ", declared)),
        StatementKind::Persistent(items) => format!("persistent {}", join(items, ", ", declared)),
        StatementKind::Comment { text, trailing } => format!("{}%{text}", if *trailing { "^" } else { "" }),
        StatementKind::Directive(alone) => directive(alone),
        other => format!("{other:?}"),
    }
}

fn attached(directives: &[Directive]) -> String {
    join(directives, "", |item| format!(" [{}]", directive(item)))
}

fn directive(directive: &Directive) -> String {
    match &directive.kind {
        DirectiveKind::ParallelLoop(given) => format!("parallel{}", clauses(given)),
        DirectiveKind::Loop(given) => format!("loop{}", clauses(given)),
        other => format!("{other:?}"),
    }
}

fn clauses(clauses: &Clauses) -> String {
    let item = |item: &DataItem| {
        let range = optional(" at ", item.range.as_deref(), list);
        format!("{}{}{range}", if item.readonly { "readonly " } else { "" }, name(&item.name))
    };
    let parts = [
        ("copyin", join(&clauses.copyin, ", ", item)),
        ("copyout", join(&clauses.copyout, ", ", item)),
        (
            "reduce",
            join(&clauses.reduce, ", ", |(variable, operator)| format!("{} {operator:?}", name(variable))),
        ),
        ("local", names(&clauses.local)),
        ("local_id", names(&clauses.local_id)),
        ("group_id", names(&clauses.group_id)),
        ("local_size", join(&clauses.local_size, ", ", u32::to_string)),
    ];
    parts
        .iter()
        .filter(|(_, items)| !items.is_empty())
        .map(|(word, items)| format!(" {word}({items})"))
        .collect()
}

fn attributes(attributes: &[Attribute]) -> String {
    join(attributes, "", |item| {
        format!(" {}{}", name(&item.name), optional("=", item.value.as_ref(), expression))
    })
}

fn declaration(item: &Declaration) -> String {
    name(&item.name)
        + &optional(".", item.field.as_ref(), name)
        + &optional(" size ", item.size.as_deref(), list)
        + &optional(" class ", item.class.as_ref(), name)
        + &join(&item.validators, "", |check| format!(" check {}", expression(check)))
        + &optional(" = ", item.default.as_ref(), expression)
}

fn function(item: &Function) -> String {
    let header =
        format!("function [{}] = {}({})", names(&item.outputs), name(&item.name), names(&item.inputs));
    let arguments = |block: &ArgumentsBlock| {
        part(
            &format!("arguments{}", attributes(&block.attributes)),
            join(&block.declarations, "\n", declaration),
        )
    };
    let body = join(&item.help, "", |line| format!("help{line}\n"))
        + &join(&item.arguments, "", arguments)
        + &statements(&item.body)
        + &join(&item.nested, "", function);
    part(&(header + &attached(&item.directives)), body)
}

fn sections<T>(word: &str, sections: &[Section<T>], member: impl Fn(&T) -> String) -> String {
    let line = |item: &T| member(item).trim_end().to_owned();
    join(sections, "", |item| {
        part(&(word.to_owned() + &attributes(&item.attributes)), join(&item.members, "\n", line))
    })
}

fn class(class: &Class) -> String {
    let method =
        |item: &Method| if item.has_body { "" } else { "declared " }.to_owned() + &function(&item.function);
    let member =
        |item: &EnumerationMember| format!("member {}({})\n", name(&item.name), list(&item.arguments));
    let body = sections("properties", &class.properties, declaration)
        + &sections("methods", &class.methods, method)
        + &sections("events", &class.events, name)
        + &join(&class.enumeration, "", member);
    part(
        &format!("class {} < {}{}", name(&class.name), names(&class.parents), attributes(&class.attributes)),
        body,
    )
}

pub fn file(file: &File) -> String {
    optional("", file.script.as_deref(), statements)
        + &optional("", file.class.as_ref(), class)
        + &join(&file.functions, "", function)
}
