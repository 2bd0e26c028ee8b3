//! `fv_transform_run` of the runtime's `fv_hosted.h`: discrete Fourier transforms along any axes of an array.

mod lanes;
mod plans;
mod symmetry;

use std::ffi::c_int;
use std::panic::{self, AssertUnwindSafe};
use std::slice;

use rustfft::FftDirection;
use rustfft::num_complex::Complex64;

use lanes::{for_each_chunk, transform_axis};

#[derive(Clone, Copy)]
struct Axis {
    extent: usize,
    is_transformed: bool,
}

enum Input<'a> {
    Real(&'a [f64]),
    Complex(&'a [Complex64]),
}

/// `fv_transform`.
#[repr(C)]
pub struct Transform {
    input: *const f64,
    output: *mut Complex64,
    extents: *const usize,
    rank: c_int,
    axes: u32,
    is_complex: bool,
    is_inverse: bool,
    is_symmetric: bool,
}

/// # Safety
///
/// The input and the output must be apart, not empty, and of the given extents.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fv_transform_run(job: &Transform) -> c_int {
    let extents = unsafe { slice::from_raw_parts(job.extents, job.rank as usize) };
    let length = extents.iter().product();
    let output = unsafe { slice::from_raw_parts_mut(job.output, length) };
    let input = match job.is_complex {
        true => Input::Complex(unsafe { slice::from_raw_parts(job.input.cast(), length) }),
        false => Input::Real(unsafe { slice::from_raw_parts(job.input, length) }),
    };
    let axis = |(number, &extent): (usize, _)| Axis { extent, is_transformed: job.axes >> number & 1 == 1 };
    let mut axes: Vec<Axis> = extents.iter().enumerate().map(axis).filter(|axis| axis.extent > 1).collect();
    if axes.is_empty() {
        axes.push(Axis { extent: 1, is_transformed: false });
    }
    let work = || match job.is_inverse {
        true => inverse(&input, output, &axes, job.is_symmetric),
        false => forward(&input, output, &axes),
    };
    panic::catch_unwind(AssertUnwindSafe(work)).is_err().into()
}

fn forward(input: &Input, output: &mut [Complex64], axes: &[Axis]) {
    match *input {
        Input::Real(input) if axes[0].is_transformed => {
            // The second half of each column mirrors the first, so no further axis needs to be transformed there.
            lanes::transform_real_columns(input, output, axes[0].extent);
            for number in 1..axes.len() {
                transform_axis(output, axes, number, axes[0].extent / 2 + 1, FftDirection::Forward);
            }
        }
        _ => {
            copy(input, output);
            transform(output, axes, FftDirection::Forward);
        }
    }
    // Real data gets an exactly symmetric transform, by which the inverse knows it again.
    if matches!(input, Input::Real(_)) {
        symmetry::impose(output, axes);
    }
}

fn inverse(input: &Input, output: &mut [Complex64], axes: &[Axis], is_symmetric: bool) {
    copy(input, output);
    if is_symmetric {
        symmetry::impose(output, axes);
    }
    let is_real = is_symmetric || symmetry::holds(output, axes);
    transform(output, axes, FftDirection::Inverse);
    let count =
        axes.iter().filter(|axis| axis.is_transformed).map(|axis| axis.extent as f64).product::<f64>();
    for_each_chunk(output, 1, |_, chunk| {
        for element in chunk {
            *element = Complex64::new(element.re / count, if is_real { 0.0 } else { element.im / count });
        }
    });
}

fn copy(input: &Input, output: &mut [Complex64]) {
    for_each_chunk(output, 1, |start, chunk| match input {
        Input::Real(input) => chunk.iter_mut().zip(&input[start..]).for_each(|(to, from)| *to = from.into()),
        Input::Complex(input) => chunk.copy_from_slice(&input[start..][..chunk.len()]),
    });
}

fn transform(data: &mut [Complex64], axes: &[Axis], direction: FftDirection) {
    (0..axes.len()).for_each(|number| transform_axis(data, axes, number, axes[0].extent, direction));
}
