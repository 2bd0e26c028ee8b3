//! Copying values from and to the boxes of the C runtime, which `fv_value.h` describes.

use std::ffi::c_void;
use std::ptr::{self, NonNull};
use std::slice;

use crate::{Array, Numbers, Numeric, NumericClass, Sparse, Struct, Value, without_trailing_ones};

pub const MAX_RANK: usize = 8;

const LOGICAL: u8 = 10;
const CHAR: u8 = 11;
const CELL: u8 = 12;
const STRING: u8 = 13;
const STRUCT: u8 = 14;
const FUNCTION: u8 = 15;
const OBJECT: u8 = 16;
const SPARSE_CLASS: &str = "fauve.Sparse";
const FORM_ASCII: u8 = 4;
/// Of complex storage that counts as complex even when every imaginary part is zero.
const ALWAYS_COMPLEX: u32 = 1;

/// `struct fv_value`. A null pointer to one stands for `[]`.
#[repr(C)]
pub struct RawValue {
    pub count: isize,
    pub class: u8,
    pub form: u8,
    pub is_complex: bool,
    pub rank: u8,
    pub tag: u32,
    pub data: *mut c_void,
    pub label: *mut RawValue,
    pub dims: [isize; MAX_RANK],
}

/// Where boxes come from.
///
/// # Safety
///
/// The methods must do what `fv_new_like` and `fv_box_release` do.
pub unsafe trait Heap {
    /// A box with the class and extents of `view`, filled with zeros or nulls; null if memory runs out.
    fn new_like(&self, view: &RawValue) -> *mut RawValue;

    /// # Safety
    ///
    /// The caller owns a reference to the box, and gives it up.
    unsafe fn release(&self, boxed: *mut RawValue);
}

#[derive(Debug, PartialEq)]
pub enum BoxError {
    OutOfMemory,
    /// What no box can hold, such as `complex integers`.
    Unsupported(String),
}

impl RawValue {
    fn dims(&self) -> Vec<usize> {
        without_trailing_ones(self.dims[..self.rank.into()].iter().map(|&extent| extent as usize).collect())
    }

    /// The data, of which each element is `width` items.
    unsafe fn items<T>(&self, width: usize) -> &[T] {
        match self.dims().iter().product::<usize>() * width {
            0 => &[],
            length => unsafe { slice::from_raw_parts(self.data.cast(), length) },
        }
    }

    unsafe fn array<T, U>(&self, convert: impl Fn(&T) -> U) -> Array<U> {
        Array { dims: self.dims(), elements: unsafe { self.items(1) }.iter().map(convert).collect() }
    }
}

/// A copy of what a box or a view holds.
///
/// # Safety
///
/// `raw` is null or a valid `fv_value`.
pub unsafe fn read(raw: *const RawValue) -> Value {
    let Some(raw) = (unsafe { raw.as_ref() }) else { return Value::empty() };
    let text = |raw: *const RawValue| unsafe { read(raw) }.to_text().unwrap_or_default();
    unsafe {
        match raw.class {
            ..LOGICAL => Value::Numeric(read_numeric(raw)),
            LOGICAL => Value::Logical(raw.array(|&byte: &u8| byte != 0)),
            CHAR if raw.form == FORM_ASCII => Value::Char(raw.array(|&byte: &u8| byte.into())),
            CHAR => Value::Char(raw.array(|&unit: &u16| unit)),
            CELL => Value::Cell(raw.array(|&element| read(element))),
            STRING => Value::String(raw.array(|&element| text(element))),
            STRUCT => {
                let fields = read(raw.label).to_texts().unwrap_or_default();
                let records = raw.array(|&row| read_row(row, fields.len()));
                Value::Struct(Struct { fields, records })
            }
            FUNCTION if raw.tag == 0 => Value::Unassigned,
            FUNCTION => Value::Opaque("function_handle".into()),
            _ if text(raw.label) == SPARSE_CLASS => {
                Value::Sparse(sparse_of(&read_row(raw.items(1)[0], 4), raw.tag))
            }
            _ => Value::Opaque(text(raw.label)),
        }
    }
}

/// A row reads as `[]` past its end.
unsafe fn read_row(row: *const RawValue, length: usize) -> Vec<Value> {
    let mut values = if let Value::Cell(row) = unsafe { read(row) } { row.elements } else { Vec::new() };
    values.resize(length, Value::empty());
    values
}

/// The class's properties are an M-by-N-by-0 array, and the three lists, counted from 1.
fn sparse_of(properties: &[Value], tag: u32) -> Sparse {
    let [shape, starts, rows, values] = properties else {
        unreachable!("a row is as long as it is asked to be")
    };
    let indices = |list: &Value| {
        list.to_doubles().unwrap_or_default().iter().map(|&index| index as usize - 1).collect()
    };
    let imaginary = if let Value::Numeric(numeric) = values { numeric.imaginary.as_ref() } else { None };
    Sparse {
        dims: [shape.dims()[0], shape.dims()[1]],
        starts: indices(starts),
        rows: indices(rows),
        real: values.to_doubles().unwrap_or_default(),
        imaginary: imaginary.map(Numbers::to_doubles),
        is_logical: matches!(values, Value::Logical(_)),
        tag,
    }
}

fn properties_of(sparse: &Sparse) -> [Value; 4] {
    let indices =
        |list: &[usize]| Value::matrix(list.len(), 1, list.iter().map(|&index| index as f64 + 1.0).collect());
    let values = if sparse.is_logical {
        Value::Logical(Array::column(vec![true; sparse.rows.len()]))
    } else {
        let (real, imaginary) =
            (Numbers::Double(sparse.real.clone()), sparse.imaginary.clone().map(Numbers::Double));
        Value::Numeric(Numeric { dims: vec![sparse.rows.len(), 1], real, imaginary })
    };
    let shape = Value::Logical(Array { dims: vec![sparse.dims[0], sparse.dims[1], 0], elements: Vec::new() });
    [shape, indices(&sparse.starts), indices(&sparse.rows), values]
}

unsafe fn read_numeric(raw: &RawValue) -> Numeric {
    let (class, dims) = (NumericClass::ALL[usize::from(raw.class)], raw.dims());
    let size = class.size();
    if !raw.is_complex {
        return Numeric {
            dims,
            real: Numbers::from_bytes(class, unsafe { raw.items(size) }),
            imaginary: None,
        };
    }
    let [real, imaginary] = [0, size].map(|offset| {
        let pairs = unsafe { raw.items::<u8>(2 * size) }.chunks(2 * size);
        Numbers::from_bytes(
            class,
            &pairs.flat_map(|pair| &pair[offset..][..size]).copied().collect::<Vec<_>>(),
        )
    });
    let shows = raw.tag == ALWAYS_COMPLEX || imaginary.to_doubles().iter().any(|&part| part != 0.0);
    Numeric { dims, real, imaginary: shows.then_some(imaginary) }
}

/// A new box with a copy of the value. The caller owns it.
pub fn make(value: &Value, heap: &impl Heap) -> Result<*mut RawValue, BoxError> {
    Maker(heap).value(value).map(Owned::into_raw)
}

/// A box that is released unless it is handed on.
struct Owned<'a, H: Heap>(NonNull<RawValue>, &'a H);

impl<H: Heap> Owned<'_, H> {
    fn into_raw(self) -> *mut RawValue {
        std::mem::ManuallyDrop::new(self).0.as_ptr()
    }

    fn raw(&mut self) -> &mut RawValue {
        // SAFETY: nobody else has seen the box yet.
        unsafe { self.0.as_mut() }
    }

    /// The data, of which each element is `width` items.
    fn items<T>(&mut self, width: usize) -> &mut [T] {
        let raw = self.raw();
        // SAFETY: a new box has a buffer, which is aligned and initialised; callers name the type of its class.
        unsafe { slice::from_raw_parts_mut(raw.data.cast(), raw.dims().iter().product::<usize>() * width) }
    }
}

impl<H: Heap> Drop for Owned<'_, H> {
    fn drop(&mut self) {
        // SAFETY: this is the only reference.
        unsafe { self.1.release(self.0.as_ptr()) }
    }
}

struct Maker<'a, H>(&'a H);

type Made<'a, H> = Result<Owned<'a, H>, BoxError>;

impl<'a, H: Heap> Maker<'a, H> {
    fn value(&self, value: &Value) -> Made<'a, H> {
        let text = |text: &String| self.value(&Value::text(text));
        match value {
            Value::Numeric(numeric) => self.numeric(numeric),
            Value::Logical(array) => self.plain(LOGICAL, array),
            Value::Char(array) => self.plain(CHAR, array),
            Value::String(array) => self.boxes(STRING, &array.dims, &array.elements, text),
            Value::Cell(array) => {
                self.boxes(CELL, &array.dims, &array.elements, |element| self.value(element))
            }
            Value::Struct(Struct { fields, records }) => {
                let mut boxed =
                    self.boxes(STRUCT, &records.dims, &records.elements, |record| self.row(record))?;
                boxed.raw().label = self.boxes(CELL, &[fields.len(), 1], fields, text)?.into_raw();
                Ok(boxed)
            }
            Value::Sparse(sparse) if sparse.tag != 0 => {
                let mut boxed = self.boxes(OBJECT, &[1, 1], &[properties_of(sparse)], |row| self.row(row))?;
                (boxed.raw().tag, boxed.raw().label) = (sparse.tag, text(&SPARSE_CLASS.into())?.into_raw());
                Ok(boxed)
            }
            _ => Err(BoxError::Unsupported(value.description())),
        }
    }

    fn blank(&self, class: u8, dims: &[usize], is_complex: bool) -> Made<'a, H> {
        if dims.len() > MAX_RANK {
            return Err(BoxError::Unsupported(format!("arrays of more than {MAX_RANK} dimensions")));
        }
        let view = RawValue {
            count: 0,
            class,
            form: 0,
            is_complex,
            rank: dims.len() as u8,
            tag: 0,
            data: ptr::null_mut(),
            label: ptr::null_mut(),
            dims: std::array::from_fn(|axis| dims.get(axis).map_or(1, |&extent| extent as isize)),
        };
        NonNull::new(self.0.new_like(&view)).map(|boxed| Owned(boxed, self.0)).ok_or(BoxError::OutOfMemory)
    }

    fn plain<T: Copy>(&self, class: u8, array: &Array<T>) -> Made<'a, H> {
        let mut boxed = self.blank(class, &array.dims, false)?;
        boxed.items(1).copy_from_slice(&array.elements);
        Ok(boxed)
    }

    fn numeric(&self, Numeric { dims, real, imaginary }: &Numeric) -> Made<'a, H> {
        let (class, size) = (real.class(), real.class().size());
        if imaginary.is_some() && !matches!(class, NumericClass::Double | NumericClass::Single) {
            return Err(BoxError::Unsupported("complex integers".into()));
        }
        let mut boxed = self.blank(class as u8, dims, imaginary.is_some())?;
        let Some(imaginary) = imaginary else {
            boxed.items(size).copy_from_slice(real.bytes());
            return Ok(boxed);
        };
        let parts = real.bytes().chunks(size).zip(imaginary.bytes().chunks(size)).flat_map(<[_; 2]>::from);
        boxed.items(2 * size).chunks_mut(size).zip(parts).for_each(|(to, from)| to.copy_from_slice(from));
        Ok(boxed)
    }

    fn row(&self, values: &[Value]) -> Made<'a, H> {
        self.boxes(CELL, &[1, values.len()], values, |value| self.value(value))
    }

    fn boxes<T>(
        &self,
        class: u8,
        dims: &[usize],
        elements: &[T],
        make: impl Fn(&T) -> Made<'a, H>,
    ) -> Made<'a, H> {
        let mut boxed = self.blank(class, dims, false)?;
        for (place, element) in boxed.items(1).iter_mut().zip(elements) {
            *place = make(element)?.into_raw();
        }
        Ok(boxed)
    }
}
