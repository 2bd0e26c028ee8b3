//! Operations on single fixed-point numbers.

use fauve_ir::{Binary, Constant, Format, Modes, Rounding, Scalar, Unary, ValueId};

use super::Number;
use crate::evaluator::{Evaluator, Flow, Stop};
use crate::types::Element;
use crate::values::Item;

/// Where results grow, the library's sums have this many bits, so that their loops have one type.
const ACCUMULATOR_BITS: i32 = 48;

impl Evaluator<'_> {
    fn too_wide(&mut self) -> Stop {
        self.unsupported(
            "a fixed-point result of more than 62 bits",
            "Round an operand to a shorter format first.",
        )
    }

    pub(super) fn working_format(&mut self, what: &str) -> Flow<Format> {
        self.request.specification.working_format().ok_or_else(|| {
            let instead = "Give the format of such results, as in `--real 'fixed<32,16>'`.";
            self.unsupported(&format!("{what} in fixed point with no real type"), instead)
        })
    }

    /// At least one of the two is fixed point.
    fn fixed_operands(&mut self, items: [&Item; 2]) -> Flow<[Number; 2]> {
        let model =
            items.iter().find_map(|item| item.element.class().format()).expect("an operand is fixed point");
        let mut operand = |item: &Item| {
            let known = self.ir.function.constant(item.value).and_then(Constant::as_f64);
            let format = match (
                item.element.class().format().or(self.request.specification.working_format()),
                known,
            ) {
                (Some(format), _) => Some(format),
                (None, _) if let Some((least, _)) = item.element.scalar().integer_limits() => {
                    Format::new(least < 0, item.element.scalar().bytes() as i32 * 8, 0)
                }
                (None, _) if item.element == Element::LOGICAL => Format::new(false, 1, 0),
                (None, Some(0.0)) => Some(model),
                (None, Some(known)) => {
                    Format::holding(model.signed || known < 0.0, model.word.into(), known, known)
                }
                (None, None) => Some(self.working_format("arithmetic with a floating-point variable")?),
            };
            let format = format.ok_or_else(|| self.too_wide())?;
            Ok(self.in_format(item, format))
        };
        Ok([operand(items[0])?, operand(items[1])?])
    }

    /// The least format that holds both numbers with `spare` more bits.
    fn common_format(&mut self, [a, b]: [Number; 2], spare: i32) -> Flow<Format> {
        let (signed, fraction) = (a.format.signed || b.format.signed, a.fraction().max(b.fraction()));
        let whole = (a.format.magnitude_bits() - a.fraction()).max(b.format.magnitude_bits() - b.fraction());
        Format::new(signed, whole + fraction + spare + i32::from(signed), fraction)
            .ok_or_else(|| self.too_wide())
    }

    /// The number in a format that sums of its like can be kept in.
    pub fn accumulator(&mut self, item: &Item) -> Item {
        match (item.element.class().format(), self.request.specification.working_format()) {
            (Some(format), None) => self
                .in_format(item, Format { word: format.word.max(ACCUMULATOR_BITS as u8), ..format })
                .item(),
            _ => item.clone(),
        }
    }

    /// `Add`, `Sub`, `Mul` or `Div`.
    pub fn fixed_arithmetic(&mut self, operator: Binary, a: &Item, b: &Item) -> Flow<Item> {
        if operator == Binary::Div {
            return self.fixed_function("div", &[a.clone(), b.clone()]);
        }
        let ([a, b], modes) = (self.fixed_operands([a, b])?, self.modes());
        let (working, known) =
            (self.request.specification.working_format(), self.known(a).zip(self.known(b)));
        let (name, exact, mut settings, known) = if operator == Binary::Mul {
            let signed = a.format.signed || b.format.signed;
            let word = (i32::from(a.format.word) + i32::from(b.format.word))
                .min(Format::MOST_BITS + i32::from(signed));
            let fits = a.format.magnitude_bits() + b.format.magnitude_bits() <= Format::MOST_BITS;
            let exact = Format::new(signed, word, a.fraction() + b.fraction()).filter(|_| fits);
            ("mul", exact.ok_or_else(|| self.too_wide())?, Vec::new(), known.map(|(a, b)| a * b))
        } else {
            let mut exact = self.common_format([a, b], 1)?;
            if self.frame().unit.library && i32::from(exact.word) <= ACCUMULATOR_BITS + 1 {
                exact.word = ACCUMULATOR_BITS as u8;
            }
            let gains = [a, b].map(|number| i32::from(exact.fraction) - number.fraction());
            let (name, sign) = if operator == Binary::Add { ("add", 1) } else { ("sub", -1) };
            (name, exact, gains.to_vec(), known.map(|(a, b)| (a << gains[0]) + sign * (b << gains[1])))
        };
        let format = working.unwrap_or(exact);
        let shift = i32::from(exact.fraction) - i32::from(format.fraction);
        settings.push(shift);
        Ok(match known {
            Some(known) => self.fixed_constant(format, format.fit(known, shift, modes)).item(),
            None => self.fixed_call(name, &[a.stored, b.stored], &settings, format, modes).item(),
        })
    }

    /// A function of `fv_fixed.h` whose operands and result have the working format.
    pub(super) fn fixed_function(&mut self, name: &str, items: &[Item]) -> Flow<Item> {
        let what = if name == "div" { "division".into() } else { format!("`{name}`") };
        let (format, modes) = (self.working_format(&what)?, self.modes());
        let numbers: Vec<Number> = items.iter().map(|item| self.in_format(item, format)).collect();
        if let ("div", &[a, b]) = (name, &numbers[..])
            && let Some((a, b)) = self.known(a).zip(self.known(b))
        {
            return Ok(self.fixed_constant(format, format.quotient(a, b, modes)).item());
        }
        let operands: Vec<ValueId> = numbers.iter().map(|number| number.stored).collect();
        Ok(self.fixed_call(name, &operands, &[format.fraction.into()], format, modes).item())
    }

    /// A comparison, `Min`, `Max`, `Mod` or `Rem`: each is exact on integers that have one format.
    pub(super) fn fixed_exactly(&mut self, operator: Binary, a: &Item, b: &Item) -> Flow<Item> {
        let numbers = self.fixed_operands([a, b])?;
        let format = self.common_format(numbers, 0)?;
        let [a, b] = numbers.map(|number| self.in_format(&number.item(), format).stored);
        let stored = self.ir.binary(operator, a, b);
        if operator.is_comparison() {
            return Ok(Item { element: Element::LOGICAL, value: stored });
        }
        let result = self.request.specification.working_format().unwrap_or(format);
        Ok(self.in_format(&Number { format, stored }.item(), result).item())
    }

    /// `Floor`, `Ceil`, `Fix` or `Round`. The result has no fraction.
    pub(super) fn rounded(&mut self, number: Number, rounding: Unary) -> Number {
        if number.fraction() <= 0 {
            return number;
        }
        let word = (i32::from(number.format.word) - number.fraction() + 1).max(2);
        let format = Format { word: word as u8, fraction: 0, ..number.format };
        let wide = self.ir.convert(number.stored, Scalar::I64);
        let mut constant =
            |value: i128| self.ir.constant(fauve_ir::Type::Scalar(Scalar::I64), Constant::Whole(value));
        let (zero, almost_one) = (constant(0), constant((1 << number.fraction()) - 1));
        let (stored, rounding) = match rounding {
            Unary::Floor => (number.stored, Rounding::Floor),
            Unary::Fix => (number.stored, Rounding::Zero),
            Unary::Ceil => (self.add(wide, almost_one), Rounding::Floor),
            _ => {
                let negative = self.less(wide, zero);
                let nudge = self.ir.convert(negative, Scalar::I64);
                (self.sub(wide, nudge), Rounding::Nearest)
            }
        };
        self.rescaled(stored, number.fraction(), format, Modes { rounding, wraps: false })
    }

    pub(super) fn fixed_unary(&mut self, operator: Unary, item: &Item) -> Flow<Item> {
        let format = item.element.class().format().expect("the operand is fixed point");
        let zero = self.fixed_constant(format, 0).item();
        Ok(match operator {
            Unary::Floor | Unary::Ceil | Unary::Fix | Unary::Round => {
                self.rounded(Number { format, stored: item.value }, operator).item()
            }
            Unary::Neg => {
                let negated = self.fixed_arithmetic(Binary::Sub, &zero, item)?;
                self.in_format(&negated, self.request.specification.working_format().unwrap_or(format)).item()
            }
            Unary::Abs => {
                let negated = self.fixed_unary(Unary::Neg, item)?;
                let (same, negative) =
                    (self.convert_item(item, &negated.element), self.less(item.value, zero.value));
                Item { value: self.ir.select(negative, negated.value, same.value), ..same }
            }
            Unary::Sign => {
                let sign = self.ir.unary(Unary::Sign, item.value);
                let format = Format { signed: true, word: 8, fraction: 0 };
                Number { format, stored: self.ir.convert(sign, Scalar::I8) }.item()
            }
            Unary::IsNan | Unary::IsInf | Unary::IsFinite => {
                Item { element: Element::LOGICAL, value: self.ir.bool(operator == Unary::IsFinite) }
            }
            Unary::IsWhole => {
                let whole = self.fixed_unary(Unary::Floor, item)?;
                self.fixed_exactly(Binary::Eq, &whole, item)?
            }
            Unary::Tan => {
                let parts = [self.fixed_unary(Unary::Sin, item)?, self.fixed_unary(Unary::Cos, item)?];
                self.fixed_function("div", &parts)?
            }
            Unary::Atan => {
                let one = Item { element: Element::DOUBLE, value: self.ir.f64(1.0) };
                self.fixed_function("atan2", &[item.clone(), one])?
            }
            Unary::Sqrt | Unary::Sin | Unary::Cos | Unary::Exp | Unary::Log => {
                self.fixed_function(&format!("{operator:?}").to_lowercase(), std::slice::from_ref(item))?
            }
            _ => return self.fixed_derived(operator, item),
        })
    }

    pub(super) fn not_in_fixed_point(&mut self, function: &str) -> Stop {
        self.unsupported(
            &format!("`{function}` in fixed point"),
            "Give its operand the type `single` or `double`.",
        )
    }
}
