use fauve_abi::{Context, Result};
use fauve_value::{Array, Struct, Value};

use super::{Words, read_variables, variables_of};

const FIELDS: [&str; 7] = ["name", "size", "bytes", "class", "global", "sparse", "complex"];
/// What MATLAB counts for each array inside another.
const HEADER_BYTES: usize = 104;

pub fn whos(_: Context, mut arguments: Vec<Value>) -> Result<[Value; 1]> {
    let mut words = Words::new(&arguments[1], &["-file"])?;
    let hollow = variables_of(arguments.swap_remove(2))?;
    let whole = if words.has("-file") && !words.patterns.is_empty() {
        read_variables(&words.patterns.remove(0))?
    } else {
        variables_of(arguments.swap_remove(0))?
    };
    let whole =
        whole.iter().map(|(name, value)| (name, description(name, value, value.dims(), bytes(value))));
    let hollow = hollow.iter().map(|(name, value)| (name, hollow_description(name, value)));
    let mut listed: Vec<_> = whole.chain(hollow).filter(|(name, _)| words.chooses(name)).collect();
    listed.sort_by_key(|(name, _)| *name);
    let records = Array::column(listed.into_iter().map(|(_, record)| record).collect());
    Ok([Value::Struct(Struct { fields: FIELDS.map(String::from).into(), records })])
}

fn hollow_description(name: &str, value: &Value) -> Vec<Value> {
    let mut dims = &value.dims()[..value.dims().len() - 1];
    while let [fewer @ .., 1] = dims
        && fewer.len() >= 2
    {
        dims = fewer;
    }
    let element_bytes = match value {
        Value::Numeric(numeric) => numeric.real.class().size(),
        Value::Char(_) => 2,
        _ => 1,
    };
    description(name, value, dims, element_bytes * dims.iter().product::<usize>())
}

fn description(name: &str, value: &Value, dims: &[usize], bytes: usize) -> Vec<Value> {
    let size: Vec<f64> = dims.iter().map(|&extent| extent as f64).collect();
    let flags = [false, matches!(value, Value::Sparse(_)), value.is_complex()];
    let (size, bytes) = (Value::matrix(1, size.len(), size), Value::number(bytes as f64));
    let facts = [Value::text(name), size, bytes, Value::text(value.class_name())];
    facts.into_iter().chain(flags.map(|flag| Value::Logical(Array::scalar(flag)))).collect()
}

fn bytes(value: &Value) -> usize {
    let (parts, inner) = (1 + usize::from(value.is_complex()), |inner: &Value| HEADER_BYTES + bytes(inner));
    match value {
        Value::Numeric(numeric) => parts * numeric.real.bytes().len(),
        Value::Logical(array) => array.elements.len(),
        Value::Char(array) => 2 * array.elements.len(),
        Value::String(array) => array.elements.iter().map(|text| inner(&Value::text(text))).sum(),
        Value::Cell(array) => array.elements.iter().map(inner).sum(),
        Value::Struct(array) => {
            64 * array.fields.len() + array.records.elements.iter().flatten().map(inner).sum::<usize>()
        }
        Value::Sparse(sparse) => {
            8 * sparse.starts.len() + sparse.rows.len() * (8 + if sparse.is_logical { 1 } else { 8 * parts })
        }
        Value::Opaque(_) | Value::Unassigned => 0,
    }
}
