//! Fits a result to the type that the program was compiled to expect, which it takes on trust.

use fauve_value::{Array, Numbers, NumericClass, Value};

/// `ty` is written as for `__service__`, such as `double(1,:)|char(1,:)` or `cell(:,1){char(1,:)}`.
pub fn fit(value: Value, ty: &str) -> Value {
    let value = match value {
        Value::String(array) if array.elements.len() == 1 => Value::text(&array.elements[0]),
        Value::String(Array { dims, elements }) => {
            Value::Cell(Array { dims, elements: elements.iter().map(|text| Value::text(text)).collect() })
        }
        other => other,
    };
    let alternatives = alternatives(ty);
    let chosen = alternatives.iter().find(|alternative| alternative.starts_with(value.class_name()));
    let (class, rest) = chosen.unwrap_or(&alternatives[0]).split_once('(').expect("a type has extents");
    let (extents, contents) = rest.split_once(')').expect("the extents end");
    let is_cell = matches!(value, Value::Cell(_));
    let is_usable = if class == "cell" { is_cell } else { value.to_doubles().is_some() };
    let dims = shape(extents, if is_usable { value.dims() } else { &[0, 0] });
    let count = dims.iter().product();
    if class == "cell" {
        let mut elements = if let Value::Cell(cell) = value { cell.elements } else { Vec::new() };
        elements.resize(count, Value::empty());
        let contents = &contents[1..contents.len() - 1];
        return Value::Cell(Array {
            dims,
            elements: elements.into_iter().map(|element| fit(element, contents)).collect(),
        });
    }
    if value.class_name() == class
        && value.dims() == dims
        && !matches!(&value, Value::Numeric(numeric) if numeric.imaginary.is_some())
    {
        return value;
    }
    let mut numbers = value.to_doubles().unwrap_or_default();
    numbers.resize(count, 0.0);
    match NumericClass::named(class) {
        Some(class) => Value::real(dims, Numbers::from_doubles(class, &numbers)),
        None if class == "char" => {
            Value::Char(Array { dims, elements: numbers.iter().map(|&unit| unit as u16).collect() })
        }
        None => {
            Value::Logical(Array { dims, elements: numbers.iter().map(|&number| number != 0.0).collect() })
        }
    }
}

/// Split at each `|` outside braces.
fn alternatives(ty: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_bar = |character: char| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        character == '|' && depth == 0
    };
    ty.split(is_bar).collect()
}

/// The value's own extents if they match the pattern; otherwise its elements go along the first that is free.
fn shape(pattern: &str, dims: &[usize]) -> Vec<usize> {
    let pattern: Vec<Option<usize>> = pattern.split(',').map(|extent| extent.parse().ok()).collect();
    if dims.len() <= pattern.len()
        && pattern.iter().zip(dims).all(|(wanted, extent)| wanted.is_none_or(|wanted| wanted == *extent))
    {
        return dims.into();
    }
    let mut rest = dims.iter().product::<usize>() / pattern.iter().flatten().product::<usize>().max(1);
    pattern.into_iter().map(|extent| extent.unwrap_or_else(|| std::mem::replace(&mut rest, 1))).collect()
}
