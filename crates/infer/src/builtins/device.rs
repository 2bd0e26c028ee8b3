//! The intrinsics behind GPU arrays and the library's versions for a device. Without one they fold away.

use fauve_ir::{Argument, DEVICE_CHOICE, Effect, Op, Scalar, Service, Type as IrType, ValueId};

use super::Call;
use crate::evaluator::{Evaluator, Flow};
use crate::values::{Array, Data, Value};

/// The optimiser would take apart an array of up to this many elements, and leave no loop to make a kernel of.
const FEW_ELEMENTS: i64 = 64;
/// Unless it is a GPU array, no array below this length is worth an algorithm of its own.
const SHORT_ARRAY: i64 = 1024;

impl Evaluator<'_> {
    pub fn has_device(&self) -> bool {
        self.request.provided.contains(&"device")
    }

    /// The array, if it is one of numbers that can live on a device apart from a kernel's own memory.
    fn movable<'v>(&self, value: &'v Value) -> Option<&'v Array> {
        let in_kernel = self.draft.frames.iter().any(|frame| frame.parallel.is_some() && !frame.unit.library);
        match value {
            Value::Array(array) if self.has_device() && !in_kernel && array.element.is_primitive() => {
                Some(array)
            }
            _ => None,
        }
    }

    fn device_query(&mut self, name: &str, effect: Effect, arguments: &[ValueId], result: IrType) -> ValueId {
        let arguments = arguments.iter().copied().map(Argument::Plain).collect();
        self.ir.value(
            Op::Service(Box::new(Service { name: name.into(), arguments, effect, can_fail: false })),
            result,
        )
    }

    /// What the runtime's `device_NAME` makes of an array's buffer and some numbers.
    pub fn through_device(&mut self, name: &str, array: &Array, numbers: Vec<ValueId>) -> Array {
        let buffer = self.buffer(array);
        let arguments =
            [Argument::Consumed(buffer)].into_iter().chain(numbers.into_iter().map(Argument::Plain));
        let ty = self.ir.function.type_of(buffer);
        let result = self.service(&format!("device_{name}"), Effect::Write, arguments.collect(), &[ty])[0];
        let array = Array { data: Data::Buffer(result), ..array.clone() };
        if self.is_small(&array.extents) {
            Array { data: Data::Scalar(self.first_or_zero(&array)), ..array }
        } else {
            array
        }
    }

    pub fn device_intrinsic(&mut self, call: &Call) -> Flow<Value> {
        let name = self.constant_text(&call.arguments[0]).unwrap_or_default();
        let Some(array) = self.movable(&call.arguments[1]) else { return Ok(call.arguments[1].clone()) };
        let numbers =
            call.arguments[2..].iter().map(|number| self.plain_number(number)).collect::<Flow<_>>()?;
        Ok(self.through_device(&name, array, numbers).into())
    }

    fn plain_number(&mut self, value: &Value) -> Flow<ValueId> {
        let array = self.primitive(value, "a device")?;
        let number = self.first_or_zero(&array);
        Ok(self.ir.convert(number, Scalar::F64))
    }

    pub fn gpu_array(&mut self, value: &Value) -> Value {
        self.facts.note_gpu_array();
        let Some(array) = self.movable(value).filter(|array| !self.is_small(&array.extents)) else {
            return value.clone();
        };
        let mut array = self.through_device("mark", array, Vec::new());
        if self.fixed_count(&array.extents).is_some_and(|count| count as i64 <= FEW_ELEMENTS) {
            for extent in &mut array.extents {
                if self.ir.bounds(*extent).0 > 1 {
                    *extent = self.device_query("device_extent", Effect::Pure, &[*extent], IrType::INDEX);
                    self.declare_bounds(*extent, 2, FEW_ELEMENTS);
                }
            }
        }
        array.into()
    }

    pub fn is_gpu_array(&mut self, value: &Value) -> ValueId {
        match self.movable(value) {
            Some(&Array { data: Data::Buffer(buffer), .. }) if self.facts.has_gpu_arrays() => {
                self.device_query("device_is_marked", Effect::Read, &[buffer], IrType::BOOL)
            }
            _ => self.ir.bool(false),
        }
    }

    pub fn on_device_intrinsic(&mut self, call: &Call) -> Flow<Value> {
        let work = self.plain_number(&call.arguments[1])?;
        let chosen = self.device_choice(&call.arguments[0], work);
        Ok(self.logical(chosen))
    }

    /// Whether to take the device's algorithm for an array, at `work` additions for each element.
    pub fn device_choice(&mut self, value: &Value, work: ValueId) -> ValueId {
        let Some(array @ &Array { data: Data::Buffer(buffer), .. }) = self.movable(value) else {
            return self.ir.bool(false);
        };
        let length = self.product(&array.extents);
        if self.ir.bounds(length).1 < SHORT_ARRAY && !self.facts.has_gpu_arrays() {
            return self.ir.bool(false);
        }
        let least = self.ir.index(SHORT_ARRAY);
        let is_long = self.at_most(least, length);
        self.device_query(DEVICE_CHOICE, Effect::Pure, &[buffer, length, is_long, work], IrType::BOOL)
    }
}
