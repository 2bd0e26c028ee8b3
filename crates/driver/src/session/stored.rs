//! Describes a box of the runtime to inference, without copying or fetching its bulk.

use std::{ptr, slice};

use fauve_infer::Stored;
use fauve_ir::{Class, Name};
use fauve_value::boxes::{self, RawValue};

pub(super) type IsMirrored = unsafe extern "C" fn(*const RawValue) -> bool;

/// `FV_FORM_HANDLE`
const FORM_HANDLE: u8 = 1;

/// # Safety
///
/// `raw` is null or a valid box.
pub(super) unsafe fn describe(raw: *const RawValue, is_mirrored: IsMirrored) -> Stored {
    let Some(boxed) = (unsafe { raw.as_ref() }) else { return Stored::plain(Class::Double, vec![0, 0]) };
    let containers = [Class::Cell, Class::String, Class::Struct, Class::Function, Class::Object];
    let mut classes = Class::PRIMITIVE.into_iter().chain(containers);
    let class = classes.nth(boxed.class.into()).expect("a box has a class");
    let mut stored = Stored {
        is_complex: boxed.is_complex,
        tag: boxed.tag,
        is_handle: boxed.form == FORM_HANDLE,
        is_on_device: unsafe { is_mirrored(raw) },
        ..Stored::plain(class, dims(boxed))
    };
    let is_readable = !stored.is_on_device && !stored.is_complex && length(boxed) <= Stored::SHORT;
    let each = |items: &[*const RawValue]| -> Vec<Stored> {
        items.iter().map(|&item| unsafe { describe(item, is_mirrored) }).collect()
    };
    unsafe {
        if class == Class::Double && !stored.is_on_device && !stored.is_complex && stored.tag == 0 {
            stored.progression = progression(elements(raw));
        }
        match class {
            _ if stored.is_handle => {}
            Class::Double if is_readable => stored.elements = Some(elements(raw).to_vec()),
            Class::Char if is_readable => {
                stored.elements = Some(elements::<u16>(raw).iter().copied().map(f64::from).collect());
            }
            Class::Cell | Class::String => stored.items = each(elements(raw)),
            Class::Function => {
                stored.items = elements(raw).first().map_or(Vec::new(), |&row| each(elements(row)))
            }
            Class::Struct => {
                let fields = boxes::read(boxed.label).to_texts().unwrap_or_default();
                stored.fields = fields.into_iter().map(Name::from).collect();
                for &row in elements(raw) {
                    // A row reads as `[]` past its end.
                    let mut values = elements(row).to_vec();
                    values.resize(stored.fields.len(), ptr::null());
                    stored.items.extend(each(&values));
                }
            }
            _ => {}
        }
    }
    stored
}

fn progression(numbers: &[f64]) -> Option<[i32; 2]> {
    let [first, second, ..] = *numbers else { return None };
    let (start, step) = (first as i32, (second - first) as i32);
    let expected = (0..).map(|k: i64| (i64::from(start) + k * i64::from(step)) as f64);
    let agrees = numbers.iter().zip(expected).all(|(found, expected)| found.to_bits() == expected.to_bits());
    (agrees && step != 0).then_some([start, step])
}

fn dims(boxed: &RawValue) -> Vec<usize> {
    let extents = &boxed.dims[..boxed.rank.into()];
    let rank = extents.iter().rposition(|&extent| extent != 1).map_or(0, |last| last + 1).max(2);
    extents[..rank].iter().map(|&extent| extent as usize).collect()
}

fn length(boxed: &RawValue) -> usize {
    dims(boxed).into_iter().fold(1, usize::wrapping_mul)
}

/// `T` must be the type of the box's elements.
unsafe fn elements<'a, T>(raw: *const RawValue) -> &'a [T] {
    match unsafe { raw.as_ref() } {
        Some(boxed) if !boxed.data.is_null() => unsafe {
            slice::from_raw_parts(boxed.data.cast(), length(boxed))
        },
        _ => &[],
    }
}
