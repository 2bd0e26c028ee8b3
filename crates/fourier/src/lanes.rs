//! Runs a plan on each lane of an array, on several threads if that pays.

use std::cell::Cell;
use std::ffi::c_int;

use rayon::prelude::*;
use rustfft::FftDirection;
use rustfft::num_complex::Complex64;

use crate::{Axis, plans};

/// Below this many elements, waking other threads costs more than it saves.
const THREADED_LENGTH: usize = 1 << 16;
/// So many lanes that run across the columns are gathered at a time, to use whole cache lines.
const TILE: usize = 16;

unsafe extern "C" {
    safe fn fv_host_threads() -> c_int;
}

fn threads_for(length: usize) -> usize {
    if length < THREADED_LENGTH { 1 } else { fv_host_threads() as usize }
}

/// Gives each thread a whole number of `unit`s, and where they start.
pub fn for_each_chunk(data: &mut [Complex64], unit: usize, work: impl Fn(usize, &mut [Complex64]) + Sync) {
    let share = (data.len() / unit).div_ceil(threads_for(data.len())) * unit;
    if share == data.len() {
        return work(0, data);
    }
    data.par_chunks_mut(share).enumerate().for_each(|(number, chunk)| work(number * share, chunk));
}

/// The memory is kept, since touching fresh pages would take as long as the transform.
fn with_scratch(length: usize, work: impl FnOnce(&mut [Complex64])) {
    thread_local! {
        static SCRATCH: Cell<Vec<Complex64>> = const { Cell::new(Vec::new()) };
    }
    let mut scratch = SCRATCH.take();
    scratch.resize(length.max(scratch.len()), Complex64::ZERO);
    work(&mut scratch[..length]);
    SCRATCH.set(scratch);
}

/// Writes the first `n / 2 + 1` elements of each column.
pub fn transform_real_columns(input: &[f64], output: &mut [Complex64], n: usize) {
    let (plan, half) = (plans::real(n), n / 2 + 1);
    for_each_chunk(output, n, |start, chunk| {
        with_scratch(half + plan.get_scratch_len(), |scratch| {
            let (copy, scratch) = scratch.split_at_mut(half);
            // SAFETY: a complex number is two doubles, and `2 * half` is more than `n`.
            let copy = unsafe { std::slice::from_raw_parts_mut(copy.as_mut_ptr().cast(), n) };
            for (column, from) in chunk.chunks_mut(n).zip(input[start..].chunks(n)) {
                copy.copy_from_slice(from);
                plan.process_with_scratch(copy, &mut column[..half], scratch)
                    .expect("the lengths are the plan's");
            }
        });
    });
}

/// If that axis is transformed at all. Along a later axis, only the first `rows` of each column are.
pub fn transform_axis(
    data: &mut [Complex64],
    axes: &[Axis],
    number: usize,
    rows: usize,
    direction: FftDirection,
) {
    let Axis { extent: n, is_transformed: true } = axes[number] else { return };
    let plan = plans::complex(n, direction);
    let scratch_length = plan.get_inplace_scratch_len();
    if number == 0 {
        return for_each_chunk(data, n, |_, chunk| {
            with_scratch(scratch_length, |scratch| plan.process_with_scratch(chunk, scratch));
        });
    }

    let (height, stride) = (axes[0].extent, axes[..number].iter().map(|axis| axis.extent).product::<usize>());
    let first_columns =
        (0..data.len()).step_by(stride * n).flat_map(|page| (page..page + stride).step_by(height));
    let tiles_of = |column| (0..rows).step_by(TILE).map(move |row| (column + row, TILE.min(rows - row)));
    let tiles: Vec<(usize, usize)> = first_columns.flat_map(tiles_of).collect();
    let (threads, data) = (threads_for(data.len()), Shared(data.as_mut_ptr()));
    let work = |tiles: &[(usize, usize)]| {
        with_scratch(TILE.min(rows) * n + scratch_length, |scratch| {
            for &(start, width) in tiles {
                let (lanes, scratch) = scratch.split_at_mut(width * n);
                // SAFETY: the tiles lie within the array, and no two have an element in common.
                let across =
                    |k: usize| unsafe { data.slice(start + k * stride, width) }.iter_mut().enumerate();
                (0..n).for_each(|k| across(k).for_each(|(lane, element)| lanes[lane * n + k] = *element));
                plan.process_with_scratch(lanes, scratch);
                (0..n).for_each(|k| across(k).for_each(|(lane, element)| *element = lanes[lane * n + k]));
            }
        });
    };
    match threads {
        1 => work(&tiles),
        _ => tiles.par_chunks(tiles.len().div_ceil(threads)).for_each(work),
    }
}

/// An array in which threads change interleaved parts.
struct Shared(*mut Complex64);

// SAFETY: `slice` leaves it to its caller to keep the threads apart.
unsafe impl Sync for Shared {}

impl Shared {
    unsafe fn slice<'a>(&self, start: usize, length: usize) -> &'a mut [Complex64] {
        unsafe { std::slice::from_raw_parts_mut(self.0.add(start), length) }
    }
}
