//! The inputs of some calls of a function: recorded while a script runs, or made up from types.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use fauve_driver::{Error, Result, Signature, Variant};
use fauve_ir::Class;
use fauve_rewrite::Probe;
use fauve_spec::{Length, ValueType};
use fauve_value::{Array, Numbers, Numeric, NumericClass, Struct, Value};

use crate::Subject;
use crate::subject::{load, system};

/// For each call, the inputs by name.
pub struct Calls(pub(crate) Vec<BTreeMap<String, Value>>);

impl Calls {
    /// Those that a script makes.
    pub fn recorded(subject: &Subject, script: &Path) -> Result<Calls> {
        let folder = subject.scratch("calls");
        fs::create_dir_all(&folder).map_err(system)?;
        let probe = Some(Probe::Calls(folder.to_string_lossy().into()));
        subject.run(script, Variant { probe, ..Variant::default() })?;
        let files = (1..).map(|number| folder.join(format!("{number}.mat"))).take_while(|file| file.exists());
        let calls: Vec<_> = files.map(|file| load(&file).map(BTreeMap::from_iter)).collect::<Result<_>>()?;
        if calls.is_empty() {
            return Err(system(format!("`{}` never calls `{}`", script.display(), subject.model.name())));
        }
        Ok(Calls(calls))
    }

    /// One call with these MATLAB expressions.
    pub fn written(subject: &Subject, arguments: &[String]) -> Result<Calls> {
        let script = subject.scratch("arguments_given.m");
        fs::write(&script, format!("{}({});\n", subject.model.name(), arguments.join(", ")))
            .map_err(system)?;
        Calls::recorded(subject, &script)
    }

    /// A few calls, the same each time: reals from -1 to 1, integers from 1 to 10, and 16 for a free extent.
    pub fn generated(subject: &Subject, Signature(types): &Signature) -> Result<Calls> {
        const COUNT: usize = 3;
        let (names, mut random) = (subject.passed_inputs(), Random(1));
        if types.len() > names.len() {
            return Err(Error::Usage(format!(
                "`{}` has fewer inputs than there are types",
                subject.model.name()
            )));
        }
        let mut call =
            || names.iter().zip(types).map(|(&name, ty)| (name.into(), random.value(ty))).collect();
        Ok(Calls((0..COUNT).map(|_| call()).collect()))
    }

    /// An extent that differs between calls is bounded by its largest.
    pub fn signature(&self, subject: &Subject) -> Result<Signature> {
        let names = subject.passed_inputs().into_iter();
        let given = names.map_while(|name| {
            Some((name, self.0.iter().map(|call| call.get(name)).collect::<Option<Vec<_>>>()?))
        });
        let typed = |(name, values): (&str, Vec<&Value>)| {
            let ty = values.into_iter().map(type_of).reduce(|a, b| joined(a?, b?)).flatten();
            ty.ok_or_else(|| {
                system(format!("the input `{name}` must be an array or a struct, of one class in every call"))
            })
        };
        given.map(typed).collect::<Result<_>>().map(Signature)
    }
}

impl Subject {
    /// The inputs that the specification does not make constants.
    pub(crate) fn passed_inputs(&self) -> Vec<&str> {
        let is_passed = |name: &&str| !self.model.specification.is_constant(self.model.name(), name);
        self.inputs().into_iter().filter(is_passed).collect()
    }
}

fn type_of(value: &Value) -> Option<ValueType> {
    let (class, complex) = match value {
        Value::Numeric(numeric) => {
            (Class::primitive(numeric.real.class().name())?, numeric.imaginary.is_some())
        }
        Value::Logical(_) => (Class::Logical, false),
        Value::Char(_) => (Class::Char, false),
        Value::Struct(Struct { fields, records }) if records.elements.len() == 1 => {
            let fields = fields
                .iter()
                .zip(&records.elements[0])
                .map(|(name, field)| Some((name.clone(), type_of(field)?)));
            return Some(ValueType {
                class: Some(Class::Struct),
                fields: fields.collect::<Option<_>>()?,
                ..ValueType::default()
            });
        }
        _ => return None,
    };
    let shape = Some(value.dims().iter().map(|&extent| Length::Exactly(extent as i64)).collect());
    Some(ValueType { class: Some(class), complex, shape, ..ValueType::default() })
}

fn joined(a: ValueType, b: ValueType) -> Option<ValueType> {
    if a.class != b.class || a.fields.len() != b.fields.len() {
        return None;
    }
    let shape = a.shape.zip(b.shape).map(|(a, b)| {
        let length = |axis: usize| {
            let [a, b] = [&a, &b].map(|shape| shape.get(axis).copied().unwrap_or(Length::Exactly(1)));
            if a == b { a } else { a.most().max(b.most()).map_or(Length::Any, Length::AtMost) }
        };
        (0..a.len().max(b.len())).map(length).collect()
    });
    let fields = a
        .fields
        .into_iter()
        .zip(b.fields)
        .map(|((name, a), (other, b))| Some((other == name).then_some(name)?).zip(joined(a, b)));
    Some(ValueType {
        class: a.class,
        complex: a.complex || b.complex,
        shape,
        fields: fields.collect::<Option<_>>()?,
        ..ValueType::default()
    })
}

struct Random(u64);

impl Random {
    /// From 0 up to 1.
    fn next(&mut self) -> f64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 11) as f64 / (1u64 << 53) as f64
    }

    fn value(&mut self, ty: &ValueType) -> Value {
        const FREE_EXTENT: i64 = 16;
        let dims: Vec<usize> =
            ty.input_shape().iter().map(|length| length.most().unwrap_or(FREE_EXTENT) as usize).collect();
        let (count, class) = (dims.iter().product(), ty.class.unwrap_or(Class::Double));
        let mut draw = |least: f64, most: f64| {
            (0..count).map(|_| least + (most - least) * self.next()).collect::<Vec<f64>>()
        };
        let (class, least, most) = match class {
            Class::Struct => {
                let (fields, values) =
                    ty.fields.iter().map(|(name, ty)| (name.clone(), self.value(ty))).unzip();
                return Value::Struct(Struct { fields, records: Array::scalar(values) });
            }
            Class::Logical => {
                return Value::Logical(Array {
                    elements: draw(-1.0, 1.0).iter().map(|&x| x < 0.0).collect(),
                    dims,
                });
            }
            Class::Char => {
                return Value::Char(Array {
                    elements: draw(97.0, 123.0).iter().map(|&x| x as u16).collect(),
                    dims,
                });
            }
            Class::Fixed(format) => {
                let (least, most) = format.limits();
                (
                    Class::Double,
                    (least as f64 * format.step()).max(-1.0),
                    (most as f64 * format.step()).min(1.0),
                )
            }
            Class::Double | Class::Single => (class, -1.0, 1.0),
            _ => (class, 1.0, 10.0),
        };
        let class = NumericClass::named(class.name()).expect("the class is numeric");
        let mut part = || Numbers::from_doubles(class, &draw(least, most));
        Value::Numeric(Numeric { real: part(), imaginary: ty.complex.then(part), dims })
    }
}
