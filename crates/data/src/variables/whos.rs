use std::sync::LazyLock;

use fauve_abi::{Context, Result};
use fauve_value::{Array, Struct, Value};

use super::{Words, read_variables, variables_of};

const FIELDS: [&str; 7] = ["name", "size", "bytes", "class", "global", "sparse", "complex"];
/// What MATLAB counts for each array inside another.
const HEADER_BYTES: usize = 104;

pub fn whos(_: Context, mut arguments: Vec<Value>) -> Result<[Value; 1]> {
    let mut words = Words::new(&arguments[1], &["-file"])?;
    let mut variables = if words.has("-file") && !words.patterns.is_empty() {
        read_variables(&words.patterns.remove(0))?
    } else {
        variables_of(arguments.swap_remove(0))?
    };
    variables.retain(|(name, _)| words.chooses(name));
    variables.sort_by(|a, b| a.0.cmp(&b.0));
    let records = Array::column(variables.iter().map(|(name, value)| description(name, value)).collect());
    Ok([Value::Struct(Struct { fields: FIELDS.map(String::from).into(), records })])
}

/// The class and the extents of the value that this one stands for, if it is an outline as `fv_hosted.h` describes.
fn outlined(value: &Value) -> Option<(&Value, Vec<usize>)> {
    static HANDLE: LazyLock<Value> = LazyLock::new(|| Value::Opaque("function_handle".into()));
    let Value::Struct(Struct { fields, records }) = value else { return None };
    match records.elements.first().filter(|_| *fields == ["#outline"])?.first()? {
        Value::Cell(_) => Some((&HANDLE, vec![1, 1])),
        array => {
            let (_, dims) = array.dims().split_last()?;
            let rank = dims.iter().rposition(|&extent| extent != 1).map_or(0, |last| last + 1).max(2);
            Some((array, dims[..rank].to_vec()))
        }
    }
}

fn description(name: &str, value: &Value) -> Vec<Value> {
    let (like, dims) = outlined(value).unwrap_or((value, value.dims().to_vec()));
    let size: Vec<f64> = dims.iter().map(|&extent| extent as f64).collect();
    let flags = [false, matches!(value, Value::Sparse(_)), value.is_complex()];
    let (size, bytes) = (Value::matrix(1, size.len(), size), Value::number(bytes(value) as f64));
    let facts = [Value::text(name), size, bytes, Value::text(like.class_name())];
    facts.into_iter().chain(flags.map(|flag| Value::Logical(Array::scalar(flag)))).collect()
}

fn bytes(value: &Value) -> usize {
    if let Some((like, dims)) = outlined(value) {
        let each = match like {
            Value::Numeric(numeric) => numeric.real.class().size(),
            Value::Char(_) => 2,
            Value::Logical(_) => 1,
            _ => 0,
        };
        return each * dims.iter().product::<usize>();
    }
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
