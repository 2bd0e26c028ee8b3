//! MATLAB's values as plain Rust data, for the code that reads files or draws figures.
//!
//! Elements are in column-major order. [`boxes`] copies values from and to the C runtime.

pub mod boxes;
mod names;
mod numbers;

pub use names::{matches_pattern, valid_name};
pub use numbers::{Numbers, NumericClass};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Numeric(Numeric),
    Logical(Array<bool>),
    /// UTF-16 code units.
    Char(Array<u16>),
    String(Array<String>),
    Cell(Array<Value>),
    Struct(Struct),
    Sparse(Sparse),
    /// A function handle or an object, of which only the class is known.
    Opaque(String),
    /// A variable of a workspace that has no value.
    Unassigned,
}

/// `dims` has at least two extents, whose product is the number of elements.
#[derive(Clone, Debug, PartialEq)]
pub struct Array<T> {
    pub dims: Vec<usize>,
    pub elements: Vec<T>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Numeric {
    pub dims: Vec<usize>,
    pub real: Numbers,
    /// Of the same class and length.
    pub imaginary: Option<Numbers>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Struct {
    pub fields: Vec<String>,
    /// Each has a value for each field.
    pub records: Array<Vec<Value>>,
}

/// Compressed columns, counted from zero.
#[derive(Clone, Debug, PartialEq)]
pub struct Sparse {
    pub dims: [usize; 2],
    /// Where each column starts in the other lists, and then their length.
    pub starts: Vec<usize>,
    /// Ascending within a column.
    pub rows: Vec<usize>,
    pub real: Vec<f64>,
    pub imaginary: Option<Vec<f64>>,
    pub is_logical: bool,
    /// Which of a program's variants of the sparse class boxes it, or 0 if that is not known.
    pub tag: u32,
}

impl<T> Array<T> {
    pub fn scalar(element: T) -> Self {
        Self::row(vec![element])
    }

    pub fn row(elements: Vec<T>) -> Self {
        Self { dims: vec![1, elements.len()], elements }
    }

    pub fn column(elements: Vec<T>) -> Self {
        Self { dims: vec![elements.len(), 1], elements }
    }
}

impl Value {
    pub fn real(dims: Vec<usize>, real: Numbers) -> Self {
        Self::Numeric(Numeric { dims, real, imaginary: None })
    }

    pub fn matrix(rows: usize, columns: usize, elements: Vec<f64>) -> Self {
        Self::real(vec![rows, columns], Numbers::Double(elements))
    }

    pub fn number(number: f64) -> Self {
        Self::matrix(1, 1, vec![number])
    }

    /// `[]`
    pub fn empty() -> Self {
        Self::matrix(0, 0, Vec::new())
    }

    /// A character row, or `''`.
    pub fn text(text: &str) -> Self {
        let elements: Vec<u16> = text.encode_utf16().collect();
        Self::Char(Array { dims: vec![elements.len().min(1), elements.len()], elements })
    }

    /// A 1-by-1 struct.
    pub fn record<Name: Into<String>>(fields: impl IntoIterator<Item = (Name, Value)>) -> Self {
        let (fields, values) = fields.into_iter().map(|(name, value)| (name.into(), value)).unzip();
        Self::Struct(Struct { fields, records: Array::scalar(values) })
    }

    pub fn dims(&self) -> &[usize] {
        match self {
            Self::Numeric(numeric) => &numeric.dims,
            Self::Logical(array) => &array.dims,
            Self::Char(array) => &array.dims,
            Self::String(array) => &array.dims,
            Self::Cell(array) => &array.dims,
            Self::Struct(array) => &array.records.dims,
            Self::Sparse(sparse) => &sparse.dims,
            Self::Opaque(_) | Self::Unassigned => &[1, 1],
        }
    }

    pub fn numel(&self) -> usize {
        self.dims().iter().fold(1, |product: usize, &extent| product.saturating_mul(extent))
    }

    /// What MATLAB's `class` gives.
    pub fn class_name(&self) -> &str {
        match self {
            Self::Numeric(numeric) => numeric.real.class().name(),
            Self::Logical(_) | Self::Sparse(Sparse { is_logical: true, .. }) => "logical",
            Self::Char(_) => "char",
            Self::String(_) => "string",
            Self::Cell(_) => "cell",
            Self::Struct(_) => "struct",
            Self::Sparse(_) => "double",
            Self::Opaque(class) => class,
            Self::Unassigned => "unassigned",
        }
    }

    pub fn is_complex(&self) -> bool {
        matches!(
            self,
            Self::Numeric(Numeric { imaginary: Some(_), .. })
                | Self::Sparse(Sparse { imaginary: Some(_), .. })
        )
    }

    /// Such as `a 2x3 complex double array`.
    pub fn description(&self) -> String {
        let size: Vec<String> = self.dims().iter().map(usize::to_string).collect();
        let sparse = if matches!(self, Self::Sparse(_)) { "sparse " } else { "" };
        let complex = if self.is_complex() { "complex " } else { "" };
        format!("a {} {sparse}{complex}{} array", size.join("x"), self.class_name())
    }

    /// The real parts of a full numeric, logical or character array.
    pub fn to_doubles(&self) -> Option<Vec<f64>> {
        match self {
            Self::Numeric(numeric) => Some(numeric.real.to_doubles()),
            Self::Logical(array) => Some(array.elements.iter().map(|&element| element.into()).collect()),
            Self::Char(array) => Some(array.elements.iter().map(|&element| element.into()).collect()),
            _ => None,
        }
    }

    /// The real part of a numeric or logical scalar.
    pub fn to_number(&self) -> Option<f64> {
        let is_number = matches!(self, Self::Numeric(_) | Self::Logical(_)) && self.numel() == 1;
        is_number.then(|| self.to_doubles())?.map(|doubles| doubles[0])
    }

    /// A character row, an empty character array or a scalar string.
    pub fn to_text(&self) -> Option<String> {
        match self {
            Self::Char(array) if array.elements.len() == array.dims[1] || array.elements.is_empty() => {
                Some(String::from_utf16_lossy(&array.elements))
            }
            Self::String(array) if array.elements.len() == 1 => Some(array.elements[0].clone()),
            _ => None,
        }
    }

    /// The rows of a character matrix, or the elements of a string array or of a cell of texts.
    pub fn to_texts(&self) -> Option<Vec<String>> {
        match self {
            Self::Char(array) => {
                let rows = array.dims[0];
                let row =
                    |first| array.elements.iter().copied().skip(first).step_by(rows).collect::<Vec<_>>();
                Some((0..rows).map(|first| String::from_utf16_lossy(&row(first))).collect())
            }
            Self::String(array) => Some(array.elements.clone()),
            Self::Cell(array) => array.elements.iter().map(Self::to_text).collect(),
            _ => None,
        }
    }

    /// Of the first element of a struct array.
    pub fn field(&self, name: &str) -> Option<&Value> {
        let Self::Struct(array) = self else { return None };
        array.records.elements.first()?.get(array.fields.iter().position(|field| field == name)?)
    }
}

/// Extents as MATLAB gives them.
pub fn without_trailing_ones(mut dims: Vec<usize>) -> Vec<usize> {
    while dims.len() > 2 && dims.last() == Some(&1) {
        dims.pop();
    }
    dims
}
