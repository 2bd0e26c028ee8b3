//! Sliced variables, of which a worker gets only the part that its chunk indexes.
//!
//! An output travels both ways, so elements that no iteration assigns keep their values. Its part is cut short where
//! the array ends, and grows on the worker as the whole would have.

use std::collections::BTreeSet;

use fauve_ir::{Name, Scalar, Type as IrType, ValueId};
use fauve_syntax::ast::{
    Accessor, BinaryOperator, Expr, ExprKind, ForLoop, Statement, StatementKind, UnaryOperator,
};

use super::tree::{count_mentions, each_expression, is_name, mentions};
use crate::evaluator::{Evaluator, Flow};
use crate::types::{Element, Kind};
use crate::values::{Array, Value};

pub struct Slice<'a> {
    pub name: Name,
    pub is_output: bool,
    /// The subscript that has the loop's variable, its position, and how many subscripts there are.
    subscript: &'a Expr,
    axis: usize,
    count: usize,
    /// Whether it is used as `s(i).field`, by which an iteration may add a field.
    has_fields: bool,
}

impl Slice<'_> {
    /// The variable that holds how far the worker's part is from the start of the whole.
    pub fn offset_name(&self) -> Name {
        format!("{}_before__", self.name).into()
    }
}

/// A subscript as a sum of multiples of variables; the name of the constant term is empty.
type Sum = Vec<(Name, f64)>;

fn sum_of(expression: &Expr) -> Option<Sum> {
    let scaled =
        |sum: Sum, by: f64| sum.into_iter().map(|(name, factor)| (name, factor * by)).collect::<Sum>();
    let terms = match &expression.kind {
        ExprKind::Number { value, .. } => vec![("".into(), *value)],
        ExprKind::Name(name) => vec![(name.clone(), 1.0)],
        ExprKind::Parenthesized(inner) => sum_of(inner)?,
        ExprKind::Unary(UnaryOperator::Minus, inner) => scaled(sum_of(inner)?, -1.0),
        ExprKind::Binary(BinaryOperator::Plus, left, right) => [sum_of(left)?, sum_of(right)?].concat(),
        ExprKind::Binary(BinaryOperator::Minus, left, right) => {
            [sum_of(left)?, scaled(sum_of(right)?, -1.0)].concat()
        }
        ExprKind::Binary(BinaryOperator::MatrixTimes, left, right) => match (&left.kind, &right.kind) {
            (ExprKind::Number { value, .. }, _) => scaled(sum_of(right)?, *value),
            (_, ExprKind::Number { value, .. }) => scaled(sum_of(left)?, *value),
            _ => return None,
        },
        _ => return None,
    };
    let names: BTreeSet<&Name> = terms.iter().map(|term| &term.0).collect();
    let total =
        |name: &Name| (name.clone(), terms.iter().filter(|term| term.0 == *name).map(|term| term.1).sum());
    Some(names.into_iter().map(total).filter(|term: &(Name, f64)| term.1 != 0.0).collect())
}

/// The first subscripts of a use of the variable, and whether a field follows them.
fn subscripts_of<'e>(expression: &'e mut Expr, name: &str) -> Option<(&'e mut Vec<Expr>, bool)> {
    let ExprKind::Access { base, path } = &mut expression.kind else { return None };
    let has_field =
        matches!(path[..], [Accessor::Parens(_), Accessor::Field(_) | Accessor::DynamicField(_), ..]);
    match path.first_mut().filter(|_| is_name(base, name))? {
        Accessor::Parens(subscripts) | Accessor::Braces(subscripts) => Some((subscripts, has_field)),
        _ => None,
    }
}

/// Whether a subscript may stand for any number of them, as `at{:}` does.
fn may_be_list(subscript: &Expr) -> bool {
    let is_open = |accessor: &Accessor| matches!(accessor, Accessor::Braces(inner) if inner.iter().any(|part| matches!(part.kind, ExprKind::Colon | ExprKind::Range { .. })));
    matches!(&subscript.kind, ExprKind::Access { path, .. } if path.iter().any(is_open))
}

impl<'a> Evaluator<'a> {
    /// If the variable is sliced, makes `body` index the worker's part of it.
    pub(super) fn find_slice(
        &mut self,
        each: &'a ForLoop,
        body: &mut [Statement],
        name: &Name,
        written: &BTreeSet<Name>,
        is_output: bool,
    ) -> Option<Slice<'a>> {
        let value = self.frame().get(name);
        let is_array = |kind: &Kind| !matches!(kind, Kind::Function(_) | Kind::Object(_));
        let suits = match value {
            Value::Any(_) => is_output,
            Value::Record(_) => is_output,
            _ => self.kinds(&value).iter().all(is_array),
        };
        let (mut uses, mut has_fields, mut is_captured) = (Vec::new(), false, false);
        each_expression(body, &mut |expression| {
            is_captured |= matches!(&expression.kind, ExprKind::Lambda { body, .. } if mentions(body, name));
            if let Some((subscripts, has_field)) = subscripts_of(expression, name) {
                uses.push(subscripts.clone());
                has_fields |= has_field;
            }
        });
        if !suits
            || is_captured
            || uses.len() != count_mentions(body, name)
            || uses.iter().flatten().any(may_be_list)
        {
            return None;
        }
        let (first, variable) = (uses.first()?, &each.variable.name);
        let is_fixed_scalar = |name: &Name| {
            let is_scalar =
                |array: &Array| array.element.is_primitive() && self.fixed_count(&array.extents) == Some(1);
            !written.contains(name)
                && matches!(&self.frame().get(name), Value::Array(array) if is_scalar(array))
        };
        let axis = (0..first.len()).find(|&axis| {
            sum_of(&first[axis]).is_some_and(|sum| {
                sum.iter().any(|term| term.0 == *variable)
                    && sum
                        .iter()
                        .all(|(name, _)| name.is_empty() || name == variable || is_fixed_scalar(name))
                    && uses.iter().all(|other| {
                        other.len() == first.len() && sum_of(&other[axis]).as_ref() == Some(&sum)
                    })
            })
        })?;
        let statement = Statement {
            kind: StatementKind::Expression { value: first[axis].clone(), prints: false },
            span: first[axis].span,
        };
        let [Statement { kind: StatementKind::Expression { value: subscript, .. }, .. }] =
            self.keep_rewritten(each, vec![statement])
        else {
            unreachable!("it is that expression")
        };
        let slice = Slice { name: name.clone(), is_output, subscript, axis, count: first.len(), has_fields };
        let offset = self.template_expression(&slice.offset_name(), &[]);
        each_expression(body, &mut |expression| {
            if let Some((subscripts, _)) = subscripts_of(expression, name) {
                let whole = Box::new(subscripts[axis].clone());
                subscripts[axis].kind = ExprKind::Binary(BinaryOperator::Minus, whole, offset.clone().into());
            }
        });
        Some(slice)
    }

    /// The least subscript that is positive, and the greatest, for these two values of the loop's variable.
    pub(super) fn span_of(
        &mut self,
        slice: &Slice<'a>,
        variable: &Name,
        ends: &[Value; 2],
    ) -> Flow<[ValueId; 2]> {
        let (before, origin) = (self.frame().environment.clone(), self.ir.origin.clone());
        let mut subscripts = Vec::new();
        for end in ends {
            self.frame_mut().set(variable, end.clone());
            let subscript = self.evaluate(slice.subscript)?;
            let subscript = self.call_operator("double", vec![subscript])?;
            let subscript = self.primitive(&subscript, "parfor")?;
            let subscript = self.first_item(&subscript).value;
            subscripts.push(self.ir.convert(subscript, Scalar::Index));
        }
        (self.frame_mut().environment, self.ir.origin) = (before, origin);
        let (least, most) = (self.min(subscripts[0], subscripts[1]), self.max(subscripts[0], subscripts[1]));
        // An input that the chunk may overstep goes whole, so that the error has the subscript that was written.
        let is_part = self.may_cut(slice, least, most);
        let (least, most) =
            (self.select(is_part, least, 1), self.select(is_part, most, fauve_ir::MAX_ELEMENTS));
        let least = self.max(least, 1);
        Ok([self.min(least, fauve_ir::MAX_ELEMENTS), most])
    }

    fn may_cut(&mut self, slice: &Slice, least: ValueId, most: ValueId) -> ValueId {
        let whole = self.frame().get(&slice.name);
        if slice.is_output || !matches!(whole, Value::Array(_) | Value::Tuple(_)) {
            return self.ir.bool(true);
        }
        let extents = self.shape(&whole);
        let spanned = if slice.axis + 1 == slice.count { extents.len() } else { 1 };
        let extents: Vec<ValueId> = extents.into_iter().skip(slice.axis).take(spanned).collect();
        let extent = self.product(&extents);
        let conditions = [self.at_most(1, least), self.at_most(most, extent)];
        self.all(&conditions)
    }

    fn shape_arguments(&mut self, slice: &Slice) -> [Value; 2] {
        [self.number(slice.axis as f64 + 1.0), self.number(slice.count as f64)]
    }

    pub(super) fn cut(&mut self, slice: &Slice, [first, last]: [ValueId; 2]) -> Flow<Value> {
        self.split_value(&self.frame().get(&slice.name), |this, whole| {
            if whole == Value::Unset {
                return Ok(whole);
            }
            let mut arguments = vec![whole, this.double(first), this.double(last)];
            arguments.extend(this.shape_arguments(slice));
            Ok(this.call_library("parfor_slice", arguments, 1)?.swap_remove(0))
        })
    }

    /// Assigns a worker's part to the whole, from the subscript `first` on.
    pub(super) fn paste_slice(&mut self, slice: &Slice, part: Value, first: ValueId) -> Flow<()> {
        let whole = self.frame().get(&slice.name);
        self.frame_mut().set(&slice.name, Value::Unset);
        let mut pasted = self.split_all(vec![part, whole], &|_| true, &mut |this, mut both| {
            if both[0] == Value::Unset {
                return Ok(vec![both.swap_remove(1)]);
            }
            if slice.has_fields {
                this.give_same_fields(&mut both);
            }
            let mut arguments = vec![both[0].clone(), this.double(first)];
            arguments.extend(this.shape_arguments(slice));
            arguments.extend(both.pop().filter(|whole| *whole != Value::Unset));
            this.call_library("parfor_paste", arguments, 1)
        })?;
        self.write_variable(&slice.name, pasted.swap_remove(0));
        Ok(())
    }

    /// Gives a part and its whole the fields of both, if they are structs. A row reads as empty past its end.
    fn give_same_fields(&mut self, both: &mut [Value]) {
        if both.iter().any(|value| value.kind() != Some(Kind::Struct)) {
            return;
        }
        let [part, whole] = [0, 1].map(|side| self.generalize(&both[side]).expect("a struct is an array"));
        let arguments = vec![
            fauve_ir::Argument::Plain(whole.names.expect("a struct has names")),
            self.operands(&both[..1]),
        ];
        let widened = self.service("struct_widen", fauve_ir::Effect::Read, arguments, &[IrType::BOX])[0];
        let ty = self.boxed_type(&both[0]);
        let Value::Array(widened) = self.unwrap(widened, &ty) else {
            unreachable!("a struct array is an array")
        };
        let element: Element = self.facts.join_elements(&part.element, &whole.element);
        let (element, names) = (self.facts.with_gaps(&element), widened.names);
        both[0] = Array { element: element.clone(), extents: part.extents, ..widened }.into();
        both[1] = Array { element, names, ..whole }.into();
    }
}
