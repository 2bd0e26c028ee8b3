//! Numeric arguments and properties, as doubles.

use fauve_value::{Numbers, Value};

/// Column by column. An array of three dimensions has its further pages after the first.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    pub rows: usize,
    pub columns: usize,
    pub values: Vec<f64>,
}

impl Grid {
    /// Empty, for what holds no numbers.
    pub fn of(value: &Value) -> Grid {
        let values = match value {
            Value::Sparse(sparse) => {
                let mut values = vec![0.0; value.numel()];
                for (row, column, element) in nonzeros(value) {
                    values[row + column * sparse.dims[0]] = element;
                }
                values
            }
            Value::Numeric(_) | Value::Logical(_) => value.to_doubles().unwrap_or_default(),
            _ => return Grid::default(),
        };
        Grid { rows: value.dims()[0], columns: value.dims()[1], values }
    }

    pub fn from_fn(rows: usize, columns: usize, element: impl Fn(usize, usize) -> f64) -> Grid {
        Grid { rows, columns, values: (0..rows * columns).map(|k| element(k % rows, k / rows)).collect() }
    }

    pub fn into_value(self) -> Value {
        let pages = Some(self.pages()).filter(|&pages| pages > 1);
        Value::real(
            [self.rows, self.columns].into_iter().chain(pages).collect(),
            Numbers::Double(self.values),
        )
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub fn pages(&self) -> usize {
        self.len().checked_div(self.rows * self.columns).unwrap_or(1)
    }

    pub fn is_vector(&self) -> bool {
        self.len() == self.rows || self.len() == self.columns
    }

    /// A vector as one column.
    pub fn upright(self) -> Grid {
        if self.is_vector() { Grid { rows: self.len(), columns: 1, ..self } } else { self }
    }

    /// By its linear index. A scalar has every index, and others are NaN past their end.
    pub fn item(&self, index: usize) -> f64 {
        self.values.get(if self.len() == 1 { 0 } else { index }).copied().unwrap_or(f64::NAN)
    }

    pub fn at(&self, row: usize, column: usize) -> f64 {
        self.item(row + column * self.rows)
    }

    pub fn row(&self, row: usize) -> Vec<f64> {
        (0..self.columns).map(|column| self.at(row, column)).collect()
    }
}

/// Heights over points whose coordinates are matrices, vectors, or empty for 1, 2, 3 and so on.
pub struct Mesh {
    pub x: Grid,
    pub y: Grid,
    pub z: Grid,
}

impl Mesh {
    pub fn point(&self, row: usize, column: usize) -> [f64; 3] {
        let coordinate = |grid: &Grid, index: usize| match grid.len() {
            0 => index as f64 + 1.0,
            length if length == self.z.rows * self.z.columns && !self.z.is_vector() => grid.at(row, column),
            _ => grid.item(index),
        };
        [coordinate(&self.x, column), coordinate(&self.y, row), self.z.at(row, column)]
    }
}

/// The row, column and value of each, counted from zero.
pub fn nonzeros(value: &Value) -> Vec<(usize, usize, f64)> {
    let Value::Sparse(sparse) = value else {
        let Grid { rows, values, .. } = Grid::of(value);
        let all = values.into_iter().enumerate().map(|(k, element)| (k % rows, k / rows, element));
        return all.filter(|entry| entry.2 != 0.0).collect();
    };
    let columns = sparse.starts.windows(2).enumerate();
    columns
        .flat_map(|(column, ends)| (ends[0]..ends[1]).map(move |k| (sparse.rows[k], column, sparse.real[k])))
        .collect()
}

pub fn row_value(values: impl Into<Vec<f64>>) -> Value {
    let values = values.into();
    Value::matrix(1, values.len(), values)
}

/// 1, 2, 3 and so on.
pub fn counting(length: usize) -> Vec<f64> {
    (1..=length).map(|k| k as f64).collect()
}

/// The least and the greatest finite value.
pub fn extremes(values: impl IntoIterator<Item = f64>) -> Option<[f64; 2]> {
    let finite = values.into_iter().filter(|value| value.is_finite());
    finite.map(|value| [value; 2]).reduce(|[low, high], [value, _]| [low.min(value), high.max(value)])
}

pub fn mix<const N: usize>(from: [f64; N], to: [f64; N], fraction: f64) -> [f64; N] {
    std::array::from_fn(|k| from[k] + (to[k] - from[k]) * fraction)
}
