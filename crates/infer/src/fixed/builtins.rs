//! The built-in functions, where an argument is fixed point.

use fauve_ir::{Binary, Class, Format, Unary};

use crate::builtins::{Call, Outputs};
use crate::evaluator::{Evaluator, Flow};
use crate::types::Element;
use crate::values::{Array, Value};

fn format_of(value: &Value) -> Option<Format> {
    if let Value::Array(array) = value { array.class().format() } else { None }
}

impl Evaluator<'_> {
    /// `None` leaves the call to the usual function, perhaps with its sizes turned into doubles.
    pub fn fixed_builtin(&mut self, call: &mut Call) -> Option<Outputs> {
        call.arguments.iter().find_map(format_of)?;
        let result = match call.name {
            "plus" => self.fixed_pairs(call, 0, Binary::Add),
            "minus" => self.fixed_pairs(call, 0, Binary::Sub),
            "times" => self.fixed_pairs(call, 0, Binary::Mul),
            "rdivide" => self.fixed_pairs(call, 0, Binary::Div),
            "power" => self.fixed_power(call),
            "eq" => self.fixed_pairs(call, 0, Binary::Eq),
            "ne" => self.fixed_pairs(call, 0, Binary::Ne),
            "lt" | "le" | "gt" | "ge" => {
                if call.name.starts_with('g') {
                    call.arguments.reverse();
                }
                self.fixed_pairs(call, 0, if call.name.ends_with('t') { Binary::Lt } else { Binary::Le })
            }
            "uminus" => self.fixed_each(&call.arguments[0], Unary::Neg),
            "abs" => self.fixed_each(&call.arguments[0], Unary::Abs),
            "sqrt" => self.fixed_each(&call.arguments[0], Unary::Sqrt),
            "exp" => self.fixed_each(&call.arguments[0], Unary::Exp),
            "log" => self.fixed_each(&call.arguments[0], Unary::Log),
            "uplus" | "real" | "conj" => self.primitive(&call.arguments[0], call.name),
            "complex" => Err(self.not_in_fixed_point(call.name)),
            "__unary__" => {
                self.unary_operator(call).and_then(|operator| self.fixed_each(&call.arguments[1], operator))
            }
            "__binary__" => {
                self.binary_operator(call).and_then(|operator| self.fixed_pairs(call, 1, operator))
            }
            "__domain__" => return Some(Ok(vec![self.truth(false)])),
            "colon" => return self.fixed_sizes(&mut call.arguments).err().map(Err),
            "size" | "reshape" | "permute" | "__full__" | "__generate__" => {
                return self.fixed_sizes(&mut call.arguments[1..]).err().map(Err);
            }
            _ => return None,
        };
        Some(result.map(|array| vec![array.into()]))
    }

    fn fixed_sizes(&mut self, sizes: &mut [Value]) -> Flow<()> {
        for size in sizes {
            if let (Some(format), Value::Array(array)) = (format_of(size), &*size) {
                *size = self.fixed_as_whole(array, format)?.into();
            }
        }
        Ok(())
    }

    fn fixed_each(&mut self, value: &Value, operator: Unary) -> Flow<Array> {
        let array = self.primitive(value, "this function")?;
        self.map_one(&[array], &mut |this, items| this.fixed_unary(operator, &items[0]))
    }

    /// The operands are the arguments from `first` on.
    fn fixed_pairs(&mut self, call: &Call, first: usize, operator: Binary) -> Flow<Array> {
        let operands = call.arguments[first..].iter().map(|operand| self.primitive(operand, call.name));
        let operands = operands.collect::<Flow<Vec<Array>>>()?;
        if operands.iter().any(|operand| operand.element.is_complex()) {
            return Err(self.not_in_fixed_point("complex"));
        }
        self.map_one(&operands, &mut |this, items| match operator {
            Binary::Add | Binary::Sub | Binary::Mul | Binary::Div => {
                this.fixed_arithmetic(operator, &items[0], &items[1])
            }
            Binary::Atan2 => this.fixed_function("atan2", items),
            Binary::Hypot => {
                let format = Element::real(Class::Fixed(this.working_format("`hypot`")?));
                let [a, b] = [0, 1].map(|side| this.convert_item(&items[side], &format));
                let (a, b) = (
                    this.fixed_arithmetic(Binary::Mul, &a, &a)?,
                    this.fixed_arithmetic(Binary::Mul, &b, &b)?,
                );
                let sum = this.fixed_arithmetic(Binary::Add, &a, &b)?;
                this.fixed_function("sqrt", &[sum])
            }
            Binary::And | Binary::Or | Binary::Xor | Binary::Shift | Binary::Pow => {
                Err(this.not_in_fixed_point(&format!("{operator:?}").to_lowercase()))
            }
            _ => this.fixed_exactly(operator, &items[0], &items[1]),
        })
    }

    /// `fi(value, signed, word, fraction)`
    pub fn fi(&mut self, call: &Call) -> Flow<Array> {
        let array = self.primitive(&call.arguments[0], call.name)?;
        let settings: Option<Vec<f64>> =
            call.arguments[1..].iter().map(|value| self.constant_number(value)).collect();
        let Some(settings) = settings.filter(|settings| settings.len() <= 3 && !array.element.is_complex())
        else {
            let instead = "Write `fi(x, signed, word, fraction)` with a real `x` and constant settings.";
            return Err(self.unsupported("this form of `fi`", instead));
        };
        let own = array.class().format();
        let signed = settings.first().map_or(own.is_none_or(|own| own.signed), |&signed| signed != 0.0);
        let word = settings.get(1).map_or(own.map_or(16, |own| own.word.into()), |&word| word as i32);
        let format = match settings.get(2) {
            Some(&fraction) => Format::new(signed, word, fraction as i32),
            None if settings.is_empty() && own.is_some() => own,
            None => {
                let real = self.cast(&array, &Element::DOUBLE)?;
                let Some(numbers) = self.constants(&real) else {
                    return Err(self.unsupported(
                        "`fi` that takes its scale from a variable",
                        "Give the fraction length.",
                    ));
                };
                let numbers = numbers.iter().filter_map(|number| number.as_f64());
                let (least, most) = numbers.fold((0.0, 0.0), |(least, most), x| (x.min(least), x.max(most)));
                Format::holding(signed, word, if signed { least } else { 0.0 }, most)
            }
        };
        match format {
            Some(format) => self.cast(&array, &Element::real(Class::Fixed(format))),
            None => Err(self.unsupported("this fixed-point format", "A word has 2 to 63 bits.")),
        }
    }

    pub fn stored_integer(&mut self, call: &Call) -> Flow<Array> {
        let array = self.primitive(&call.arguments[0], call.name)?;
        let stored = Class::PRIMITIVE.into_iter().find(|class| class.element() == array.element.scalar());
        match stored.filter(|_| array.class().format().is_some()) {
            Some(class) => Ok(Array { element: Element::real(class), ..array }),
            None => Err(self.wrong_class(&call.arguments[0], call.name)),
        }
    }

    /// `a.WordLength` and its kin.
    pub fn fixed_property(&mut self, array: &Array, format: Format, name: &Value) -> Flow<Value> {
        Ok(match self.constant_text(name).as_deref() {
            Some("WordLength") => self.number(format.word.into()),
            Some("FractionLength") => self.number(format.fraction.into()),
            Some("Signed") => self.truth(format.signed),
            Some("data" | "double") => self.cast(array, &Element::DOUBLE)?.into(),
            Some("int") => self.call_operator("storedInteger", vec![array.clone().into()])?,
            _ => {
                let instead = "It has WordLength, FractionLength, Signed, data and int.";
                return Err(self.unsupported("this property of a fixed-point number", instead));
            }
        })
    }
}
