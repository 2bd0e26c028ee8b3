//! The types that code for MATLAB Coder gives its inputs, with `assert(isa(x, 'single'))` and its kin.

use fauve_ir::Class;
use fauve_spec::{Length, ValueType};
use fauve_syntax::ast::{Accessor, BinaryOperator, Expr, ExprKind, Function, StatementKind, UnaryOperator};

/// `None` unless the class is asserted. As in Coder, an input with no size is a scalar.
pub(crate) fn input_type(function: &Function, input: &str) -> Option<ValueType> {
    let mut ty = ValueType::default();
    for statement in &function.body {
        if let StatementKind::Expression { value, .. } = &statement.kind
            && let Some(("assert", [condition, ..])) = call(value)
        {
            learn(condition, input, &mut ty);
        }
    }
    ty.class.is_some().then_some(ty)
}

fn call(expression: &Expr) -> Option<(&str, &[Expr])> {
    let ExprKind::Access { base, path } = &expression.kind else { return None };
    match (&base.kind, &path[..]) {
        (ExprKind::Name(name), [Accessor::Parens(arguments)]) => Some((name, arguments)),
        _ => None,
    }
}

/// The function and the further arguments of a call whose first argument is the input.
fn question<'a>(expression: &'a Expr, input: &str) -> Option<(&'a str, &'a [Expr])> {
    let (name, [first, others @ ..]) = call(expression)? else { return None };
    matches!(&first.kind, ExprKind::Name(variable) if &**variable == input).then_some((name, others))
}

fn numbers(expression: &Expr) -> Option<Vec<i64>> {
    match &expression.kind {
        ExprKind::Number { whole, .. } => Some(vec![(*whole).filter(|whole| *whole < 1 << 31)? as i64]),
        ExprKind::Matrix(rows) => {
            Some(rows.iter().flatten().map(numbers).collect::<Option<Vec<_>>>()?.concat())
        }
        _ => None,
    }
}

fn learn(condition: &Expr, input: &str, ty: &mut ValueType) -> Option<()> {
    match (&condition.kind, call(condition), question(condition, input)) {
        (ExprKind::AndAlso(left, right) | ExprKind::Binary(BinaryOperator::And, left, right), _, _) => {
            learn(left, input, ty);
            learn(right, input, ty)?
        }
        (ExprKind::Parenthesized(inner), _, _) => learn(inner, input, ty)?,
        (_, Some(("all", [inner])), _) => learn(inner, input, ty)?,
        (_, Some(("isequal", [size, value])), _) => learn_size(size, Length::Exactly, value, input, ty)?,
        (ExprKind::Binary(BinaryOperator::Equal, size, value), _, _) => {
            learn_size(size, Length::Exactly, value, input, ty)?
        }
        (ExprKind::Binary(BinaryOperator::LessOrEqual, size, value), _, _) => {
            learn_size(size, Length::AtMost, value, input, ty)?
        }
        (ExprKind::Binary(BinaryOperator::Less, size, value), _, _) => {
            learn_size(size, |end| Length::AtMost(end - 1), value, input, ty)?
        }
        (ExprKind::Unary(UnaryOperator::Not, inner), _, _) => {
            ty.complex |= question(inner, input)?.0 == "isreal"
        }
        (_, _, Some(("isa", [Expr { kind: ExprKind::Chars(name) | ExprKind::String(name), .. }]))) => {
            ty.class = Some(Class::primitive(name)?)
        }
        (_, _, Some(("islogical", []))) => ty.class = Some(Class::Logical),
        (_, _, Some(("ischar", []))) => ty.class = Some(Class::Char),
        _ => {}
    }
    Some(())
}

fn learn_size(
    size: &Expr,
    length: fn(i64) -> Length,
    value: &Expr,
    input: &str,
    ty: &mut ValueType,
) -> Option<()> {
    let lengths: Vec<Length> = numbers(value)?.into_iter().map(length).collect();
    match question(size, input)? {
        ("size", []) if lengths.len() == 1 => ty.shape = Some(vec![lengths[0]; 2]),
        ("size", []) if (2..=fauve_ir::MAX_RANK).contains(&lengths.len()) => ty.shape = Some(lengths),
        ("size", [dimension]) => {
            let dimension = numbers(dimension)?
                .pop()
                .filter(|dimension| (1..=fauve_ir::MAX_RANK as i64).contains(dimension))?
                as usize;
            let shape = ty.shape.get_or_insert(vec![Length::Any; 2]);
            shape.resize(shape.len().max(dimension), Length::Any);
            shape[dimension - 1] = *lengths.first()?;
        }
        _ => {}
    }
    Some(())
}
