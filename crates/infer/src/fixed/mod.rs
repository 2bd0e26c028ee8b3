//! Fixed point as a class. An element is its stored integer, and arithmetic calls `fv_fixed.h`.
//!
//! With a fixed-point real type, every result is rounded to that working format. Without one, results grow as
//! those of `fi` do.

mod arithmetic;
mod builtins;
mod derived;

use fauve_ir::{
    Argument, Binary, Class, Constant, Effect, Format, Modes, Op, Scalar, Service, Type, ValueId,
};

use crate::evaluator::{Evaluator, Flow};
use crate::types::Element;
use crate::values::{Array, Item};

/// A stored integer and what it means.
#[derive(Clone, Copy)]
struct Number {
    format: Format,
    stored: ValueId,
}

impl Number {
    fn fraction(self) -> i32 {
        self.format.fraction.into()
    }

    fn item(self) -> Item {
        Item { element: Element::real(Class::Fixed(self.format)), value: self.stored }
    }
}

/// What tells a box of fixed-point numbers, which holds them as doubles, from other boxes of doubles.
pub fn box_tag(format: Format) -> u32 {
    u32::from_be_bytes([0, format.signed.into(), format.word, format.fraction as u8])
}

pub fn format_of_tag(tag: u32) -> Format {
    let [_, signed, word, fraction] = tag.to_be_bytes();
    Format { signed: signed != 0, word, fraction: fraction as i8 }
}

impl Evaluator<'_> {
    fn modes(&self) -> Modes {
        self.request.specification.modes
    }

    fn known(&self, number: Number) -> Option<i128> {
        self.ir.function.constant(number.stored)?.as_whole()
    }

    fn fixed_constant(&mut self, format: Format, stored: i128) -> Number {
        Number { format, stored: self.ir.constant(Type::Scalar(format.storage()), Constant::Whole(stored)) }
    }

    /// `fv_fixed_<name>(operands..., settings..., word, mode)`
    fn fixed_call(
        &mut self,
        name: &str,
        operands: &[ValueId],
        settings: &[i32],
        format: Format,
        modes: Modes,
    ) -> Number {
        let mode = modes.rounding as i32 + 4 * i32::from(modes.wraps) + 8 * i32::from(!format.signed);
        let settings = settings.iter().copied().chain([format.word.into(), mode]);
        let settings = settings.map(|setting| self.ir.index(setting.into()));
        let arguments = operands.iter().copied().chain(settings).map(Argument::Plain).collect();
        let service = Service::external(&format!("fv_fixed_{name}"), arguments, Effect::Pure);
        Number {
            format,
            stored: self.ir.value(Op::Service(Box::new(service)), Type::Scalar(format.storage())),
        }
    }

    /// An integer with `fraction` bits, in another format.
    fn rescaled(&mut self, stored: ValueId, fraction: i32, format: Format, modes: Modes) -> Number {
        let shift = fraction - i32::from(format.fraction);
        match self.ir.function.constant(stored).and_then(Constant::as_whole) {
            Some(known) => self.fixed_constant(format, format.fit(known, shift, modes)),
            None => self.fixed_call("cast", &[stored], &[shift], format, modes),
        }
    }

    fn in_format(&mut self, item: &Item, format: Format) -> Number {
        let modes = self.modes();
        match item.element.class() {
            Class::Fixed(own) if own == format => Number { format, stored: item.value },
            Class::Fixed(own) => self.rescaled(item.value, own.fraction.into(), format, modes),
            Class::Double | Class::Single | Class::Uint64 => {
                let real = self.convert_item(item, &Element::DOUBLE).value;
                if let Some(known) = self.ir.function.constant(real).and_then(Constant::as_f64) {
                    return self.fixed_constant(format, format.quantize(known, modes));
                }
                self.fixed_call("from_f64", &[real], &[format.fraction.into()], format, modes)
            }
            _ => self.rescaled(item.value, 0, format, modes),
        }
    }

    /// `convert_item`, where either class is fixed point.
    pub fn convert_fixed(&mut self, item: &Item, to: &Element) -> Option<Item> {
        match (item.element.class(), to.class()) {
            (_, Class::Fixed(format)) => Some(self.in_format(item, format).item()),
            (Class::Fixed(_), Class::Logical) => {
                Some(Item { element: to.clone(), value: self.ir.convert(item.value, Scalar::Bool) })
            }
            (Class::Fixed(format), class) => {
                let whole = match class.element().is_integer() && format.fraction > 0 {
                    true => self.rounded(Number { format, stored: item.value }, fauve_ir::Unary::Round),
                    false => Number { format, stored: item.value },
                };
                let (stored, step) =
                    (self.ir.convert(whole.stored, Scalar::F64), self.ir.f64(whole.format.step()));
                let value =
                    if whole.fraction() == 0 { stored } else { self.ir.binary(Binary::Mul, stored, step) };
                Some(self.convert_item(&Item { element: Element::DOUBLE, value }, to))
            }
            _ => None,
        }
    }

    /// A subscript or a size as doubles, which the optimiser can then keep in integers.
    pub fn fixed_as_whole(&mut self, array: &Array, format: Format) -> Flow<Array> {
        self.map_one(std::slice::from_ref(array), &mut |this, items| {
            let whole = this.rounded(Number { format, stored: items[0].value }, fauve_ir::Unary::Floor);
            let back = this.in_format(&whole.item(), format);
            let exact = this.equal(back.stored, items[0].value);
            this.require(exact, "MATLAB:badsubscript", "This fixed-point number must be whole.", &[])?;
            Ok(this.convert_item(&whole.item(), &Element::DOUBLE))
        })
    }
}
