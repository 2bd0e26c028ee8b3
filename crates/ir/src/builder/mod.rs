//! Builds a function, simplifying each operation as it is added.
//!
//! This is the compiler's only evaluator. It folds constants, applies identities that IEEE arithmetic
//! allows, reuses values that were already computed, keeps whole doubles in `Index`, and decides
//! comparisons from what the enclosing loops, branches and checks imply.
//!
//! What it learns in a region is forgotten when the region is closed. `ValueInfo::bounds` depends on
//! operands alone, so a pass may move an instruction without invalidating it.

mod arithmetic;
mod assume;
mod convert;
mod expression;
mod facts;
mod guard;
mod index;
mod interval;
mod linear;
mod logic;
mod memory;
mod prove;
mod range;
mod reals;
mod whole;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use self::expression::Expression;
use self::facts::Facts;
pub use self::interval::Interval;
pub use self::linear::Linear;
pub use self::reals::Reals;
pub use self::whole::Exact;
use crate::{
    Binary, Constant, Fault, Float, Function, Instruction, Name, Op, Origin, Position, Region, Scalar,
    Terminator, Type, Unary, ValueId, fold,
};

/// No program lives to run a statement this many times: at one per nanosecond it would take two weeks.
pub const MAX_ITERATIONS: i64 = 1 << 50;

/// Values are numbered in the order in which they are made.
pub struct Builder {
    pub function: Function,
    /// Given to each instruction that is added.
    pub origin: Option<Origin>,
    open: Vec<OpenRegion>,
    constants: FxHashMap<(Type, Constant), ValueId>,
    definitions: SecondaryMap<ValueId, Expression>,
    /// Of each `Index` that is a sum of multiples of others.
    forms: FxHashMap<ValueId, Linear>,
    facts: Facts,
}

struct OpenRegion {
    region: Region,
    /// The facts of the enclosing regions, while a detached region hides them.
    hidden: Option<Facts>,
}

impl Builder {
    /// No region is open yet.
    pub fn new(function: Function) -> Builder {
        let constants = function.values.iter();
        let constants =
            constants.filter_map(|(value, info)| Some(((info.ty, info.constant.clone()?), value)));
        Builder {
            constants: constants.collect(),
            function,
            origin: None,
            open: Vec::new(),
            definitions: SecondaryMap::new(),
            forms: FxHashMap::default(),
            facts: Facts::default(),
        }
    }

    /// Opens a region inside the current one, from which it may reuse values and facts.
    pub fn open(&mut self) {
        self.facts.enter();
        self.open.push(OpenRegion { region: Region::default(), hidden: None });
    }

    /// Opens a region that the caller will put elsewhere. It uses no value and no fact of the open
    /// regions, beyond the values that it is given and those from which they were computed.
    pub fn open_detached(&mut self) {
        let hidden = Some(std::mem::take(&mut self.facts));
        self.open.push(OpenRegion { region: Region::default(), hidden });
    }

    pub fn close(&mut self, end: Terminator) -> Region {
        let OpenRegion { region, hidden } = self.open.pop().expect("a region is open");
        match hidden {
            Some(facts) => self.facts = facts,
            None => self.facts.leave(),
        }
        Region { end, ..region }
    }

    /// Adds a parameter to the current region.
    pub fn param(&mut self, ty: Type) -> ValueId {
        let value = self.function.new_value(ty);
        self.current().params.push(value);
        value
    }

    /// Adds a parameter that runs through `0..count`.
    pub fn counter(&mut self, count: ValueId) -> ValueId {
        let counter = self.param(Type::INDEX);
        let most = self.lasting_interval(count).most.clamp(1, MAX_ITERATIONS) - 1;
        self.set_bounds(counter, 0, most);
        self.definitions[counter] = Expression::Counter;
        self.assume_ordered(counter, count, 1);
        counter
    }

    /// Records limits that hold wherever a parameter or result of type `Index` is visible.
    pub fn set_bounds(&mut self, value: ValueId, least: i64, most: i64) {
        self.function.values[value].bounds = Some((least, most));
    }

    /// The inclusive limits that an `Index` is known to have here.
    pub fn bounds(&self, value: ValueId) -> (i64, i64) {
        let Interval { least, most } = self.interval(value);
        (least, most)
    }

    /// Names a value that has no name yet.
    pub fn suggest_name(&mut self, value: ValueId, name: &Name) {
        let info = &mut self.function.values[value];
        if info.name.is_none() && info.constant.is_none() {
            info.name = Some(name.clone());
            // The double that stands for an `Index` often goes unused, and the `Index` lives on.
            if let Some(index) = self.converted_from(value, Scalar::Index) {
                self.suggest_name(index, name);
            }
        }
    }

    pub fn constant(&mut self, ty: Type, constant: Constant) -> ValueId {
        *self.constants.entry((ty, constant.clone())).or_insert_with(|| {
            let value = self.function.new_value(ty);
            self.function.values[value].constant = Some(constant);
            value
        })
    }

    pub fn index(&mut self, value: i64) -> ValueId {
        self.constant(Type::INDEX, Constant::Whole(value.into()))
    }

    pub fn bool(&mut self, value: bool) -> ValueId {
        self.constant(Type::BOOL, Constant::Whole(value.into()))
    }

    pub fn f64(&mut self, value: f64) -> ValueId {
        self.constant(Type::Scalar(Scalar::F64), Constant::real(value))
    }

    /// Zero, false or null.
    pub fn zero(&mut self, ty: Type) -> ValueId {
        let constant = match ty.scalar() {
            _ if ty.is_counted() => Constant::Null,
            Scalar::F32 | Scalar::F64 => Constant::real(0.0),
            Scalar::C32 | Scalar::C64 => Constant::Complex(Float(0.0), Float(0.0)),
            _ => Constant::Whole(0),
        };
        self.constant(ty, constant)
    }

    pub fn unary(&mut self, operator: Unary, operand: ValueId) -> ValueId {
        let ty = self.function.scalar_of(operand);
        let ty = match operator {
            Unary::IsNan | Unary::IsInf | Unary::IsFinite | Unary::IsWhole => Scalar::Bool,
            Unary::Abs | Unary::Real | Unary::Imag => ty.real(),
            _ => ty,
        };
        self.value(Op::Unary(operator, operand), Type::Scalar(ty))
    }

    pub fn binary(&mut self, operator: Binary, left: ValueId, right: ValueId) -> ValueId {
        let ty = match operator {
            _ if operator.is_comparison() => Scalar::Bool,
            Binary::Complex => self.function.scalar_of(left).complex(),
            Binary::Shift => self.function.scalar_of(left),
            _ => self.operand_type(left, right),
        };
        self.value(Op::Binary(operator, left, right), Type::Scalar(ty))
    }

    pub fn convert(&mut self, value: ValueId, to: Scalar) -> ValueId {
        self.value(Op::Convert(value), Type::Scalar(to))
    }

    pub fn select(&mut self, condition: ValueId, if_true: ValueId, if_false: ValueId) -> ValueId {
        self.value(Op::Select { condition, if_true, if_false }, self.function.type_of(if_true))
    }

    pub fn load(&mut self, buffer: ValueId, at: Position) -> ValueId {
        self.value(Op::Load { buffer, at }, Type::Scalar(self.function.scalar_of(buffer)))
    }

    pub fn store(&mut self, buffer: ValueId, at: Position, value: ValueId) -> ValueId {
        self.value(Op::Store { buffer, at, value }, self.function.type_of(buffer))
    }

    /// Adds a check unless it is known to pass, and assumes `condition` afterwards.
    pub fn check(&mut self, condition: ValueId, fault: Fault) {
        let condition = match self.truth(condition) {
            Some(true) => return,
            Some(false) => self.bool(false),
            None => condition,
        };
        self.push(Op::Check { condition, fault }, &[]);
    }

    /// Adds an operation with one result, or finds a value that equals it.
    pub fn value(&mut self, mut op: Op, ty: Type) -> ValueId {
        self.prefer_equals(&mut op);
        match self.fold(&op, ty).or_else(|| self.simplify(&op, ty)) {
            Some(value) => value,
            None => self.intern(op, ty),
        }
    }

    /// Adds any operation, simplified as `value` and `check` would.
    pub fn add(&mut self, mut op: Op, types: &[Type]) -> Vec<ValueId> {
        match (op, types) {
            (Op::Check { condition, fault }, _) => {
                self.check(condition, fault);
                return Vec::new();
            }
            (single, &[ty]) => return vec![self.value(single, ty)],
            (other, _) => op = other,
        }
        self.prefer_equals(&mut op);
        self.push(op, types)
    }

    /// Adds an operation as it is.
    pub fn push(&mut self, op: Op, types: &[Type]) -> Vec<ValueId> {
        let results: Vec<ValueId> = types.iter().map(|&ty| self.function.new_value(ty)).collect();
        self.insert(Instruction { results: results.clone(), op, origin: self.origin.clone() });
        results
    }

    /// Moves the instructions of a closed region to the end of the current one, keeping their results,
    /// which later operations may then reuse.
    pub fn append(&mut self, instructions: Vec<Instruction>) {
        instructions.into_iter().for_each(|instruction| self.insert(instruction));
    }

    fn insert(&mut self, instruction: Instruction) {
        self.learn(&instruction);
        self.current().instructions.push(instruction);
    }

    fn current(&mut self) -> &mut Region {
        &mut self.open.last_mut().expect("a region is open").region
    }

    /// The type in which a binary operation is done: a double beside an integer yields to it.
    fn operand_type(&self, left: ValueId, right: ValueId) -> Scalar {
        match self.function.scalar_of(left) {
            Scalar::F64 => self.function.scalar_of(right),
            ty => ty,
        }
    }

    fn fold(&mut self, op: &Op, ty: Type) -> Option<ValueId> {
        let function = &self.function;
        let real = |value| function.constant(value)?.as_f64();
        let constant = match *op {
            Op::Unary(operator, x) => fold::unary(operator, function.scalar_of(x), function.constant(x)?)?,
            Op::Binary(operator, x, y) => {
                fold::binary(operator, self.operand_type(x, y), function.constant(x)?, function.constant(y)?)?
            }
            Op::Convert(x) if function.type_of(x) == ty => return Some(x),
            Op::Convert(x) => fold::convert(function.constant(x)?, ty.scalar())?,
            Op::Truncate(x) => fold::truncate(function.constant(x)?, ty.scalar())?,
            Op::Reinterpret(x) => {
                fold::reinterpret(function.constant(x)?, function.scalar_of(x), ty.scalar())?
            }
            Op::RangeCount { start, step, stop } => {
                Constant::Whole(fold::range_count(real(start)?, real(step)?, real(stop)?).into())
            }
            _ => return None,
        };
        Some(self.constant(ty, constant))
    }

    fn simplify(&mut self, op: &Op, ty: Type) -> Option<ValueId> {
        let scalar = ty.scalar();
        match *op {
            Op::Unary(operator, x) if scalar == Scalar::Bool => self.simplify_test(operator, x),
            Op::Unary(operator, x) if scalar == Scalar::Index => self.simplify_index_unary(operator, x),
            Op::Unary(operator, x) => self.simplify_unary(operator, x),
            Op::Binary(operator, x, y) if operator.is_comparison() => {
                self.simplify_comparison(operator, x, y)
            }
            Op::Binary(operator, x, y) if scalar == Scalar::Bool => self.simplify_logic(operator, x, y),
            Op::Binary(operator, x, y) if scalar == Scalar::Index => {
                self.simplify_index_binary(operator, x, y)
            }
            Op::Binary(operator, x, y) => self.simplify_binary(operator, x, y, scalar),
            Op::Convert(x) => self.simplify_convert(x, scalar),
            Op::Reinterpret(x) => self.simplify_reinterpret(x, scalar),
            Op::Select { condition, if_true, if_false } => self.simplify_select(condition, if_true, if_false),
            Op::RangeCount { start, step, stop } => self.simplify_range_count(start, step, stop),
            _ => self.simplify_memory(op, ty),
        }
    }
}
