//! Operators and the elementary functions that have a complex form.

use fauve_ir::{Binary, Class, Constant, Scalar, Type as IrType, Unary, ValueId};

use super::Call;
use crate::evaluator::{Evaluator, Flow};
use crate::types::{Complexity, Element};
use crate::values::{Array, Data, Item, List, Value};

const COMPLEX_RESULT: &str = "fauve:complexResult";

fn complex_message(what: &str) -> String {
    format!(
        "{what} is complex, but was compiled as real. Pass --complex, or make the argument complex with complex(x)."
    )
}

impl Evaluator<'_> {
    pub fn primitives(&mut self, call: &Call) -> Flow<Vec<Array>> {
        call.arguments.iter().map(|argument| self.primitive(argument, call.name)).collect()
    }

    fn note_mixing(&mut self, arrays: &[Array]) {
        if arrays.iter().any(|array| array.element.is_complex()) {
            arrays.iter().for_each(|array| self.note_may_be_complex(array));
        }
    }

    pub fn elementwise(&mut self, operator: Binary, call: &Call) -> Flow<Array> {
        let arrays = self.primitives(call)?;
        let class = self.arithmetic_class(&arrays[0].element, &arrays[1].element)?;
        if let Some(range) = self.affine_range(operator, &arrays[0], &arrays[1]) {
            return Ok(range);
        }
        self.note_mixing(&arrays);
        let arrays: Vec<Array> = arrays.into_iter().map(|array| self.table_for(array, class)).collect();
        self.map_one(&arrays, &mut |this, items| Ok(this.arithmetic(operator, &items[0], &items[1], class)))
    }

    /// Constant doubles that meet singles are rounded now, since a small processor would need a routine for it.
    fn table_for(&mut self, array: Array, class: Class) -> Array {
        let is_wide_table = array.element == Element::DOUBLE && self.constants(&array).is_some();
        match &array.data {
            Data::Elements(values) if self.request.no_heap && class == Class::Single && is_wide_table => {
                let narrow = values.iter().map(|&value| self.ir.convert(value, Scalar::F32)).collect();
                Array::new(Element::real(class), array.extents, Data::Elements(narrow))
            }
            _ => array,
        }
    }

    /// `/`, `\` and `^` are element-wise on scalars, and the library's on matrices.
    pub fn matrix_operator(&mut self, call: &Call) -> Flow<Value> {
        let arrays = self.primitives(call)?;
        let (elementwise, scalars) = match call.name {
            "mrdivide" => ("rdivide", &arrays[1..]),
            "mldivide" => ("ldivide", &arrays[..1]),
            _ => ("power", &arrays[..]),
        };
        let is_plain =
            |array: &Array| self.is_small(&array.extents) && self.fixed_count(&array.extents) != Some(0);
        if scalars.iter().all(is_plain) {
            let mut operands = arrays.clone();
            for operand in operands
                .iter_mut()
                .filter(|operand| {
                    scalars.contains(operand) && !arrays.iter().all(|array| self.is_small(&array.extents))
                })
                .collect::<Vec<_>>()
            {
                let single = self.all_equal(&operand.extents, 1);
                self.require(single, "MATLAB:dimagree", "Matrix dimensions must agree.", &[])?;
                *operand = self.loadable(operand).reshaped(vec![self.ir.index(1); 2]);
            }
            return self.call_operator(elementwise, operands.into_iter().map(Value::from).collect());
        }
        let Some(code) = self.catalog.library_function(format!("{}.m", call.name).into()) else {
            return Err(self.undefined(call.name));
        };
        Ok(self.call_function(code, List::Fixed(call.arguments.clone()), 1)?.swap_remove(0))
    }

    fn constant_floats(&self, array: &Array) -> Option<Vec<f64>> {
        self.constants(array)?.iter().map(Constant::as_f64).collect()
    }

    pub fn power(&mut self, call: &Call) -> Flow<Array> {
        let arrays = self.primitives(call)?;
        let class = self.arithmetic_class(&arrays[0].element, &arrays[1].element)?;
        self.note_mixing(&arrays);
        let (bases, exponents) = (self.constant_floats(&arrays[0]), self.constant_floats(&arrays[1]));
        let is_whole = exponents
            .as_ref()
            .is_some_and(|exponents| exponents.iter().all(|exponent| exponent.fract() == 0.0));
        let is_negative = bases.is_some_and(|bases| bases.iter().any(|&base| base < 0.0))
            && exponents.is_some()
            && !is_whole;
        let may_leave_reals =
            !class.element().is_integer() && !is_whole && (is_negative || self.expects_complex());
        let result = self.map_one(&arrays, &mut |this, items| {
            let (base, exponent) = (&items[0], &items[1]);
            let constant = this.ir.function.constant(exponent.value).and_then(Constant::as_f64);
            if let (Some(2.0 | 3.0), false) = (constant, class.element().is_integer()) {
                let square = this.arithmetic(Binary::Mul, base, base, class);
                return Ok(if constant == Some(2.0) {
                    square
                } else {
                    this.arithmetic(Binary::Mul, &square, base, class)
                });
            }
            if base.element.is_complex() || exponent.element.is_complex() || class.element().is_integer() {
                return Ok(this.arithmetic(Binary::Pow, base, exponent, class));
            }
            let [base, exponent] = [base, exponent].map(|item| this.in_class(item, class));
            let (zero, floor) =
                (this.ir.zero(IrType::Scalar(class.element())), this.ir.unary(Unary::Floor, exponent.value));
            let (negative, fractional) = (this.less(base.value, zero), this.less(floor, exponent.value));
            let leaves_reals = this.and(negative, fractional);
            if !may_leave_reals || this.is_false(leaves_reals) && !is_negative {
                let stays = this.not(leaves_reals);
                this.require(
                    stays,
                    COMPLEX_RESULT,
                    &complex_message("A fractional power of a negative number"),
                    &[],
                )?;
                return Ok(this.arithmetic(Binary::Pow, &base, &exponent, class));
            }
            let element = Element::Primitive(class, Complexity::Maybe);
            let power = |this: &mut Self, base: &Item| {
                let result = this.arithmetic(Binary::Pow, base, &exponent, class);
                vec![this.convert_item(&result, &element).value]
            };
            let complex_base = this.convert_item(&base, &element);
            let value =
                this.choose(leaves_reals, |this| power(this, &complex_base), |this| power(this, &base))[0];
            Ok(Item { element: element.clone(), value })
        })?;
        if !is_whole && !may_leave_reals {
            self.note_checked_real(&result);
        }
        Ok(result)
    }

    pub fn comparison(&mut self, call: &Call) -> Flow<Array> {
        let mut arrays = self.primitives(call)?;
        if matches!(call.name, "gt" | "ge") {
            arrays.reverse();
        }
        let operator = match call.name {
            "eq" => Binary::Eq,
            "ne" => Binary::Ne,
            "lt" | "gt" => Binary::Lt,
            _ => Binary::Le,
        };
        self.map_one(&arrays, &mut |this, items| {
            Ok(Item { element: Element::LOGICAL, value: this.compare(operator, &items[0], &items[1]) })
        })
    }

    /// `and`, `or`, `not` and `logical`.
    pub fn connective(&mut self, call: &Call) -> Flow<Array> {
        let arrays = self.primitives(call)?;
        if call.name == "logical" && arrays[0].element == Element::LOGICAL {
            return Ok(arrays[0].clone());
        }
        self.map_one(&arrays, &mut |this, items| {
            let truths = items.iter().map(|item| this.item_truth(item)).collect::<Flow<Vec<ValueId>>>()?;
            let value = match call.name {
                "and" => this.and(truths[0], truths[1]),
                "or" => this.or(truths[0], truths[1]),
                "not" => this.not(truths[0]),
                _ => truths[0],
            };
            Ok(Item { element: Element::LOGICAL, value })
        })
    }

    /// `-x`, `+x` and `abs(x)`.
    pub fn signed(&mut self, operator: Option<Unary>, call: &Call) -> Flow<Array> {
        let array = self.primitives(call)?.swap_remove(0);
        let class = self.arithmetic_class(&array.element, &Element::DOUBLE)?;
        self.map_one(&[array], &mut |this, items| {
            let item = this.in_class(&items[0], class);
            let value = operator.map_or(item.value, |operator| this.ir.unary(operator, item.value));
            Ok(Item {
                element: if operator == Some(Unary::Abs) { Element::real(class) } else { item.element },
                value,
            })
        })
    }

    /// The class in which a function of floats takes this array.
    pub fn float_class(&mut self, array: &Array, function: &str) -> Flow<Class> {
        if array.element.scalar().is_integer() {
            return Err(self.wrong_class(&array.clone().into(), function));
        }
        self.arithmetic_class(&array.element, &Element::DOUBLE)
    }

    /// Whether a real array leads out of the real numbers, where the result is real from `least` to `most`.
    fn leaves_domain(&mut self, array: &Array, (least, most): (f64, f64)) -> bool {
        match self.constant_floats(array) {
            Some(numbers) => numbers.iter().any(|&number| number < least || number > most),
            None => self.expects_complex(),
        }
    }

    fn require_domain(&mut self, number: ValueId, (least, most): (f64, f64), what: &str) -> Flow<()> {
        let ty = self.ir.function.scalar_of(number);
        let mut outside = self.ir.bool(false);
        for (limit, is_lower) in
            [(least, true), (most, false)].into_iter().filter(|(limit, _)| limit.is_finite())
        {
            let limit = self.ir.f64(limit);
            let limit = self.ir.convert(limit, ty);
            let beyond = if is_lower { self.less(number, limit) } else { self.less(limit, number) };
            outside = self.or(outside, beyond);
        }
        let inside = self.not(outside);
        self.tentatively(|this| this.require(inside, COMPLEX_RESULT, &complex_message(what), &[]))
    }

    /// `sqrt`, `exp` and `log`.
    pub fn analytic(&mut self, operator: Unary, call: &Call) -> Flow<Array> {
        let array = self.primitives(call)?.swap_remove(0);
        let class = self.float_class(&array, call.name)?;
        let domain = (if operator == Unary::Exp { f64::NEG_INFINITY } else { 0.0 }, f64::INFINITY);
        let is_complex =
            array.element.is_complex() || (operator != Unary::Exp && self.leaves_domain(&array, domain));
        let element =
            Element::Primitive(class, if is_complex { Complexity::Maybe } else { Complexity::Real });
        let result = self.map_one(&[array], &mut |this, items| {
            let number = this.convert_item(&items[0], &element).value;
            if !is_complex {
                this.require_domain(number, domain, &format!("The {} of a negative number", call.name))?;
            }
            Ok(Item { element: element.clone(), value: this.ir.unary(operator, number) })
        })?;
        if !is_complex && operator != Unary::Exp {
            self.note_checked_real(&result);
        }
        Ok(result)
    }

    pub fn domain(&mut self, call: &Call) -> Flow<Value> {
        let array = self.primitive(&call.arguments[0], call.name)?;
        let limits = [1, 2].map(|position| self.constant_number(&call.arguments[position]));
        let domain = (limits[0].unwrap_or(f64::NEG_INFINITY), limits[1].unwrap_or(f64::INFINITY));
        let leaves = array.element.is_complex() || self.leaves_domain(&array, domain);
        if !leaves {
            self.note_checked_real(&array);
            let none = self.ir.bool(false);
            self.fold_elements(&array, none, &mut |this, none, number| {
                let number = if this.ir.function.scalar_of(number).is_float() {
                    number
                } else {
                    this.ir.convert(number, Scalar::F64)
                };
                this.require_domain(number, domain, "The result of this function").map(|()| none)
            })?;
        }
        Ok(self.truth(leaves))
    }

    pub fn complex_part(&mut self, part: Unary, call: &Call) -> Flow<Array> {
        let array = self.primitives(call)?.swap_remove(0);
        let class = self.arithmetic_class(&array.element, &Element::DOUBLE)?;
        if !array.element.is_complex() && part != Unary::Imag {
            return self.cast(&array, &Element::real(class));
        }
        self.map_one(&[array], &mut |this, items| {
            let value = if items[0].element.is_complex() {
                this.ir.unary(part, items[0].value)
            } else {
                this.ir.zero(IrType::Scalar(class.element()))
            };
            Ok(Item {
                element: if part == Unary::Conj {
                    items[0].element.narrowing()
                } else {
                    Element::real(class)
                },
                value,
            })
        })
    }

    pub fn conjugate_transpose(&mut self, value: &Value) -> Flow<Value> {
        let is_complex = matches!(value, Value::Array(array) if array.element.is_complex());
        let value = if is_complex { self.call_operator("conj", vec![value.clone()])? } else { value.clone() };
        self.transpose(&value)
    }

    pub fn make_complex(&mut self, call: &Call) -> Flow<Array> {
        let arrays = self.primitives(call)?;
        let class = self.arithmetic_class(&arrays[0].element, &arrays[arrays.len() - 1].element)?;
        if class.element().is_integer() {
            return Err(self.unsupported("complex integers", "Convert the parts to single or double."));
        }
        let element = Element::Primitive(class, Complexity::Always);
        if let [only] = &arrays[..] {
            return self.cast(only, &element);
        }
        let parts = [self.made_real(&arrays[0])?, self.made_real(&arrays[1])?];
        self.map_one(&parts, &mut |this, items| {
            let [real, imaginary] = [0, 1].map(|part| this.in_class(&items[part], class).value);
            Ok(Item { element: element.clone(), value: this.ir.binary(Binary::Complex, real, imaginary) })
        })
    }

    pub fn is_real(&mut self, value: &Value) -> Value {
        let real = match value {
            Value::Array(array @ Array { element: Element::Primitive(_, Complexity::Maybe), .. }) => {
                self.has_no_imaginary_part(array)
            }
            Value::Array(Array { element: Element::Primitive(_, complexity), .. }) => {
                self.ir.bool(*complexity == Complexity::Real)
            }
            _ => self.ir.bool(false),
        };
        self.logical(real)
    }
}
