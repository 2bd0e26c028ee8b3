//! How the library raises errors and calls the C runtime.

use std::rc::Rc;

use fauve_ir::{Argument, Class, Effect, Scalar, Type as IrType, ValueId};

use super::{Call, Outputs};
use crate::evaluator::{Evaluator, Flow};
use crate::types::{Complexity, Element, Extent, Fields, Type};
use crate::values::{List, Value};

/// `any` holds arrays of up to this many dimensions.
const ANY_RANK: usize = 2;

impl Evaluator<'_> {
    pub fn fault_intrinsic(&mut self, call: &Call) -> Outputs {
        let [identifier, message] = [0, 1].map(|position| self.constant_text(&call.arguments[position]));
        let number = |argument: &Value| {
            let array = self.primitive(argument, call.name)?;
            let item = self.first_item(&array);
            Ok(self.convert_item(&item, &Element::DOUBLE).value)
        };
        let (numbers, never) =
            (call.arguments[2..].iter().map(number).collect::<Flow<Vec<ValueId>>>()?, self.ir.bool(false));
        match (identifier, message) {
            (Some(identifier), Some(message)) => {
                self.require(never, &identifier, &message, &numbers).map(|()| Vec::new())
            }
            _ => Err(self.raise_again(call.arguments[..2].to_vec())),
        }
    }

    pub fn is_provided(&mut self, call: &Call) -> Value {
        let group = self.constant_text(&call.arguments[0]).unwrap_or_default();
        self.truth(self.request.provided.contains(&&*group))
    }

    pub fn service_intrinsic(&mut self, call: &Call) -> Outputs {
        let (description, arguments) =
            (&call.arguments[..3], List::from_parts(call.arguments[3..].to_vec(), call.rest.clone()));
        let [name, effect] =
            [0, 1].map(|position| self.constant_text(&description[position]).unwrap_or_default());
        let effect = match &*effect {
            "pure" => Effect::Pure,
            "read" => Effect::Read,
            "remark" => Effect::Remark,
            "clock" => Effect::Clock,
            _ => Effect::Write,
        };
        let Value::Tuple(results) = &description[2] else { return Err(self.undefined(&name)) };
        let results: Vec<String> =
            results.items.iter().map(|result| self.constant_text(result).unwrap_or_default()).collect();
        let passed = match &arguments {
            List::Fixed(values) => vec![self.operands(values)],
            list => {
                let Value::Array(cell) = self.cell_of(list.clone()) else {
                    unreachable!("this list has no fixed length")
                };
                let count = self.product(&cell.extents);
                vec![
                    Argument::Plain(self.ir.convert(count, Scalar::I32)),
                    Argument::Plain(self.buffer(&cell)),
                ]
            }
        };
        let plain = |result: &String| Class::primitive(result).map(Element::real);
        let types: Vec<IrType> = results
            .iter()
            .map(|result| plain(result).map_or(IrType::BOX, |element| IrType::Scalar(element.scalar())))
            .collect();
        let values = self.service(&name, effect, passed, &types);
        results
            .iter()
            .zip(values)
            .map(|(result, value)| {
                let ty = match plain(result) {
                    Some(element) => return Ok(self.scalar(element, value).into()),
                    None if result == "like" => {
                        self.first(arguments.clone()).map(|first| self.like(&first))?
                    }
                    None => self.described_type(result).ok_or_else(|| self.undefined(result))?,
                };
                Ok(self.unwrap(value, &ty))
            })
            .collect()
    }

    fn like(&mut self, value: &Value) -> Type {
        let free = |member: &Type| match member {
            Type::Array(array) => Type::array(array.element.clone(), vec![Extent::FREE; array.extents.len()]),
            other => other.clone(),
        };
        Type::union(self.boxed_type(value).members().iter().map(free).collect())
    }

    /// Such as `complex double(:,1)` or `cell(1,:){char(1,:)}`; `any`; `text` for a character row or `''`; or `box`
    /// for what only another service opens.
    pub fn described_type(&mut self, text: &str) -> Option<Type> {
        if let Some((_, ty)) =
            [("box", Type::Any), ("text", Type::text())].into_iter().find(|(name, _)| *name == text)
        {
            return Some(ty);
        }
        if text == "any" {
            let fields = Rc::new(Fields { others: Type::Any, ..Fields::default() });
            let elements = [
                Element::DOUBLE,
                Element::CHAR,
                Element::LOGICAL,
                Element::Cell(Type::Any),
                Element::Struct(fields),
            ];
            return Some(self.facts.escape(&Type::union(
                elements.map(|element| Type::array(element, vec![Extent::FREE; ANY_RANK])).into(),
            )));
        }
        if let Some((first, others)) = split_alternatives(text) {
            let (first, others) = (self.described_type(first)?, self.described_type(others)?);
            return Some(self.facts.join_boxed(&first, &others));
        }
        let (class, rest) = text.split_once('(')?;
        let (extents, inner) = rest.split_once(')')?;
        let extent = |extent: &str| {
            if extent.trim() == ":" {
                Some(Extent::FREE)
            } else {
                extent.trim().parse().ok().map(Extent::fixed)
            }
        };
        let mut inner = || self.described_type(inner.strip_prefix('{')?.strip_suffix('}')?);
        let element = match (class, class.strip_prefix("complex ")) {
            ("cell", _) => Element::Cell(inner()?),
            ("struct", _) => Element::Struct(Rc::new(Fields { others: inner()?, ..Fields::default() })),
            ("string", _) => Element::String,
            (_, Some(class)) => Element::Primitive(Class::primitive(class)?, Complexity::Maybe),
            _ => Element::real(Class::primitive(class)?),
        };
        Some(Type::array(element, extents.split(',').map(extent).collect::<Option<_>>()?))
    }
}

/// At the first `|` outside braces.
fn split_alternatives(text: &str) -> Option<(&str, &str)> {
    let depth = |end: usize| text[..end].matches('{').count() - text[..end].matches('}').count();
    let (bar, _) = text.match_indices('|').find(|&(position, _)| depth(position) == 0)?;
    Some((text[..bar].trim(), text[bar + 1..].trim()))
}
