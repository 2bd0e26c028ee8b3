//! Version 4: matrices one after another, each behind five words and its name.

use std::io::{BufRead, Write};

use fauve_value::{Array, Numbers, Numeric, NumericClass, Sparse, Value};

use crate::bytes::{NATIVE, Order, name_of, read_bytes};
use crate::{Result, Variables, cannot_hold, damaged, element_count, sparse_of_entries};

const PRECISIONS: [NumericClass; 6] = {
    use NumericClass::*;
    [Double, Single, Int32, Int16, UInt16, UInt8]
};
const FULL: u32 = 0;
const TEXT: u32 = 1;
const SPARSE: u32 = 2;
/// What the first word of a big-endian matrix has added to it.
const BIG_ENDIAN: u32 = 1000;

/// The byte order, the class of the stored numbers and the kind of matrix that a first word stands for.
fn layout(word: [u8; 4]) -> Option<(Order, NumericClass, u32)> {
    [(Order::Little, 0), (Order::Big, BIG_ENDIAN)].into_iter().find_map(|(order, base)| {
        let code = order.word(word).checked_sub(base)?;
        Some((order, *PRECISIONS.get(code as usize / 10)?, Some(code % 10).filter(|&kind| kind <= SPARSE)?))
    })
}

pub fn starts_file(start: &[u8]) -> bool {
    start.first_chunk().is_some_and(|word| layout(*word).is_some())
}

pub fn read(mut file: impl BufRead) -> Result<Variables> {
    let mut variables = Vec::new();
    while !file.fill_buf()?.is_empty() {
        variables.push(read_matrix(&mut file)?);
    }
    Ok(variables)
}

fn read_matrix(file: &mut impl BufRead) -> Result<(String, Value)> {
    let mut first = [0; 4];
    file.read_exact(&mut first)?;
    let Some((order, stored, kind)) = layout(first) else { return damaged("a matrix has an unknown type") };
    let mut word = || order.read_word(file).map(|word| word as usize);
    let (dims, is_complex, name_length) = (vec![word()?, word()?], word()? != 0, word()?);
    let name = name_of(&read_bytes(file, name_length)?);
    let length = element_count(&dims)?.saturating_mul(stored.size());
    let mut part = || {
        read_bytes(file, length).map(|bytes| order.numbers(stored, bytes).into_class(NumericClass::Double))
    };
    let (real, imaginary) = (part()?, is_complex.then(part).transpose()?);
    let value = match kind {
        FULL => Value::Numeric(Numeric { dims, real, imaginary }),
        TEXT => {
            Value::Char(Array { dims, elements: real.to_doubles().iter().map(|&code| code as u16).collect() })
        }
        _ => Value::Sparse(sparse_of_table(dims[0], dims[1], &real.to_doubles())?),
    };
    Ok((name, value))
}

/// The table has a row for each entry, and then one with the size.
fn sparse_of_table(height: usize, width: usize, table: &[f64]) -> Result<Sparse> {
    let row =
        |row: usize| std::array::from_fn(|column| table.get(column * height + row).copied().unwrap_or(0.0));
    let mut entries: Vec<[f64; 4]> = (0..height.min(table.len())).map(row).collect();
    match entries.pop() {
        Some([rows, columns, ..]) if matches!(width, 3 | 4) => {
            sparse_of_entries([rows as usize, columns as usize], entries, width == 4)
        }
        _ => damaged("a sparse matrix has no size"),
    }
}

fn table_of_sparse(sparse: &Sparse) -> (Vec<usize>, Vec<f64>) {
    let columns = sparse
        .starts
        .windows(2)
        .zip(1..)
        .flat_map(|(span, column)| vec![f64::from(column); span[1] - span[0]]);
    let mut table: Vec<f64> = sparse.rows.iter().map(|&row| row as f64 + 1.0).collect();
    table.extend([sparse.dims[0] as f64].into_iter().chain(columns).chain([sparse.dims[1] as f64]));
    for part in [&sparse.real].into_iter().chain(&sparse.imaginary) {
        table.extend(part.iter().chain(&[0.0]));
    }
    let height = sparse.rows.len() + 1;
    (vec![height, table.len() / height], table)
}

pub fn write(file: &mut impl Write, name: &str, value: &Value) -> Result<()> {
    let refusal = || cannot_hold("a MAT file of version 4", name, value);
    let (kind, (dims, real)) = match (value, value.to_doubles()) {
        (Value::Sparse(sparse), _) => (SPARSE, table_of_sparse(sparse)),
        (Value::Char(array), Some(codes)) => (TEXT, (array.dims.clone(), codes)),
        (_, Some(real)) => (FULL, (value.dims().to_vec(), real)),
        _ => return refusal(),
    };
    let imaginary = if let Value::Numeric(numeric) = value { numeric.imaginary.as_ref() } else { None };
    let (Ok(rows), Ok(columns), 2) = (dims[0].try_into(), dims[1].try_into(), dims.len()) else {
        return refusal();
    };
    let code = kind + if NATIVE == Order::Big { BIG_ENDIAN } else { 0 };
    let header = vec![code as i32, rows, columns, imaginary.is_some().into(), name.len() as i32 + 1];
    file.write_all(&[Numbers::Int32(header).bytes(), name.as_bytes(), &[0]].concat())?;
    for part in [real].into_iter().chain(imaginary.map(Numbers::to_doubles)) {
        file.write_all(Numbers::Double(part).bytes())?;
    }
    Ok(())
}
