//! How much of what is known about its arguments a function is specialised on.
//!
//! A constant is kept only where it may steer a type. Exact sizes are kept for the first few
//! specialisations. After many, the types are joined, so that their number stays bounded.

use std::collections::BTreeSet;

use fauve_ir::{Class, Name, ValueId};
use fauve_syntax::ast::{Expr, ExprKind, Function};

use super::Invocation;
use crate::catalog::{Code, CodeId};
use crate::evaluator::Evaluator;
use crate::flow::{call_of, for_each_expression};
use crate::types::{ArrayType, Extent, Type};
use crate::values::Value;

const MOST_EXACT: usize = 3;
/// For a function that only computes on tiny arrays, which then stay on the stack.
const MOST_EXACT_WHEN_TINY: usize = 12;
const TINY: i64 = 64;
const MOST_WITH_CONSTANTS: usize = 24;
const MOST_SPECIALIZATIONS: usize = 96;
const LONGEST_OPTION: usize = 64;

/// Functions that only show their arguments.
const PRINTERS: [&str; 8] = ["fprintf", "sprintf", "printf", "disp", "display", "error", "warning", "title"];
/// Functions that take a dimension or an order after their first argument.
const DIMENSION_TAKERS: [&str; 22] = [
    "size",
    "sum",
    "prod",
    "max",
    "min",
    "mean",
    "any",
    "all",
    "cumsum",
    "cumprod",
    "diff",
    "sort",
    "permute",
    "ipermute",
    "flip",
    "std",
    "var",
    "median",
    "dot",
    "norm",
    "shiftdim",
    "circshift",
];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Key {
    pub code: CodeId,
    pub nargout: usize,
    pub captured: usize,
    /// What is captured, the named arguments, then the cell of the others. `Extent::same` counts among
    /// the function's first parameters.
    pub types: Vec<Type>,
}

impl Invocation {
    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.captured.iter().chain(&self.arguments).chain([&self.extra])
    }
}

/// Which inputs may steer a type, as a text and as a number.
#[derive(Default)]
struct Steering {
    text: BTreeSet<Name>,
    number: BTreeSet<Name>,
}

fn name_of(expression: &Expr) -> Option<Name> {
    if let ExprKind::Name(name) = &expression.kind { Some(name.clone()) } else { None }
}

fn steering(function: &Function) -> Steering {
    let (mut steering, mut shown) = (Steering::default(), Vec::<*const Expr>::new());
    for_each_expression(&function.body, &mut |_, expression| {
        if !shown.contains(&std::ptr::from_ref(expression)) {
            steering.text.extend(name_of(expression));
        }
        match call_of(expression) {
            Some((callee, arguments)) if PRINTERS.contains(&callee) => {
                shown.extend(arguments.iter().map(std::ptr::from_ref))
            }
            Some(("cat", [dimension, ..])) => steering.number.extend(name_of(dimension)),
            Some(("max" | "min", [_, _])) => {}
            Some((callee, [_, .., last])) if DIMENSION_TAKERS.contains(&callee) => {
                steering.number.extend(name_of(last))
            }
            _ => {}
        }
    });
    steering
}

fn keep_constant(array: &mut ArrayType, text: bool, number: bool) {
    let is_text = array.element.class() == Class::Char;
    array.constant = array
        .constant
        .take()
        .filter(|constant| constant.len() <= LONGEST_OPTION && if is_text { text } else { number });
    if is_text && array.constant.is_none() && array.extents[0] == Extent::ONE {
        array.extents[1] = Extent::FREE;
    }
}

impl Evaluator<'_> {
    /// The key, and the extents that are passed ahead of the arguments.
    pub fn key_for(&mut self, invocation: &Invocation) -> (Key, Vec<ValueId>) {
        let code = invocation.code;
        let mut key = Key {
            code,
            nargout: invocation.nargout,
            captured: invocation.captured.len(),
            types: self.steered_types(invocation),
        };
        let (made, is_recursive) =
            (self.specializations.keys_of(code).count(), self.specializations.is_building(code));
        let (exact, extents) = with_numbered_extents(&key);
        let most_exact = if self.computes_on_tiny_arrays(&key) { MOST_EXACT_WHEN_TINY } else { MOST_EXACT };
        if self.specializations.contains(&exact)
            || (made < most_exact && !is_recursive && !self.is_shared_worker(code))
        {
            return (exact, extents);
        }
        key.types = key.types.iter().map(|ty| ty.portable().coarse()).collect();
        if made >= MOST_WITH_CONSTANTS && !self.specializations.contains(&key) {
            key.types = key.types.iter().map(|ty| ty.without_constants().coarse()).collect();
        }
        // A recursion that wraps its argument deeper and deeper must meet a type that it has seen.
        let joins_all = made >= MOST_SPECIALIZATIONS;
        if (joins_all || is_recursive) && !self.specializations.contains(&key) {
            let alike = |other: &&Key| (other.captured, other.types.len()) == (key.captured, key.types.len());
            let others: Vec<Key> = if joins_all {
                self.specializations.keys_of(code).filter(alike).cloned().collect()
            } else {
                self.specializations.recursing(code).filter(alike).cloned().collect()
            };
            for other in others {
                key.types = key
                    .types
                    .iter()
                    .zip(&other.types)
                    .map(|(a, b)| self.facts.join(a, &b.portable()).coarse())
                    .collect();
            }
        }
        key.types = key.types.iter().map(|ty| self.facts.limit(ty)).collect();
        (key, Vec::new())
    }

    fn computes_on_tiny_arrays(&self, key: &Key) -> bool {
        let Code::Function(function) = self.catalog.code(key.code) else { return false };
        let is_tiny = |ty: &Type| {
            matches!(ty, Type::Array(array) if array.element.class() != Class::Char
                && array.extents.iter().all(|extent| extent.is_fixed())
                && array.extents.iter().fold(1, |count, extent| extent.most.saturating_mul(count)) <= TINY)
        };
        let (_, named) = key.types.split_last().expect("the cell of other arguments is always there");
        let mut is_quiet = named.iter().all(is_tiny);
        for_each_expression(&function.syntax.body, &mut |_, expression| {
            is_quiet &= call_of(expression).is_none_or(|(callee, _)| !PRINTERS.contains(&callee));
        });
        is_quiet
    }

    /// The library's large functions are compiled once for each class, whatever the sizes.
    fn is_shared_worker(&self, code: CodeId) -> bool {
        matches!(self.catalog.code(code), Code::Function(function) if function.unit.library)
    }

    fn steered_types(&mut self, invocation: &Invocation) -> Vec<Type> {
        let function = if let Code::Function(function) = self.catalog.code(invocation.code) {
            Some(function.syntax)
        } else {
            None
        };
        let (steering, is_outlined) =
            (function.map(steering), matches!(self.catalog.code(invocation.code), Code::Named { .. }));
        let inputs = function
            .iter()
            .flat_map(|function| &function.inputs)
            .take(invocation.arguments.len())
            .map(|input| Some(&input.name));
        let names =
            std::iter::repeat_n(None, invocation.captured.len()).chain(inputs).chain(std::iter::repeat(None));
        let is_library_method = matches!(self.catalog.code(invocation.code), Code::Function(function)
            if function.unit.library && function.unit.syntax.class.is_some());
        let steered = |(value, name): (&Value, Option<&Name>)| {
            let (text, number) = match (name, &steering) {
                _ if is_library_method => (false, false),
                (Some(name), Some(steering)) => {
                    (steering.text.contains(name), steering.number.contains(name))
                }
                _ => (true, is_outlined),
            };
            self.type_of(value).map_arrays(&mut |array| keep_constant(array, text, number))
        };
        invocation.values().zip(names).map(steered).collect()
    }
}

/// Numbers the distinct extents, so that those which are equal in the caller are one parameter.
fn with_numbered_extents(key: &Key) -> (Key, Vec<ValueId>) {
    let mut extents: Vec<ValueId> = Vec::new();
    let mut number = |extent: &mut Extent| {
        let Some(value) = extent.same else { return };
        if !extents.contains(&value) {
            extents.push(value);
        }
        let position = extents.iter().position(|&known| known == value).unwrap_or_default();
        let most = if extent.most <= 1 { 1 } else { Extent::FREE.most };
        *extent = Extent {
            least: extent.least.min(2),
            most,
            same: Some(ValueId::from_u32(position as u32)),
            ..*extent
        };
    };
    let types = key
        .types
        .iter()
        .map(|ty| ty.map_arrays(&mut |array| array.extents.iter_mut().for_each(&mut number)))
        .collect();
    (Key { types, ..key.clone() }, extents)
}
