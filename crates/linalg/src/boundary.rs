//! What crosses between C and faer: matrices, statuses, and the number of threads.

use std::ffi::c_int;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use faer::dyn_stack::{MemBuffer, MemStack, StackReq};
use faer::traits::ComplexField;
use faer::{MatMut, MatRef, Par};

/// Below this many operations, waking other threads costs more than it saves.
const THREADED_WORK: usize = 4_000_000;

unsafe extern "C" {
    safe fn fv_host_threads() -> c_int;
}

pub trait Field: ComplexField<Real = f64> + Copy {}

impl<T: ComplexField<Real = f64> + Copy> Field for T {}

/// `fv_matrix`.
#[repr(C)]
pub struct Matrix {
    data: *mut f64,
    pub rows: usize,
    pub columns: usize,
    stride: isize,
    pub is_complex: bool,
}

impl Matrix {
    /// `T` must be the type of the elements, and nothing else may use them meanwhile.
    pub(crate) unsafe fn view<'a, T>(&self) -> MatMut<'a, T> {
        unsafe { MatMut::from_raw_parts_mut(self.data.cast(), self.rows, self.columns, 1, self.stride) }
    }

    /// `T` must be the type of the elements, and nothing may change them meanwhile.
    pub(crate) unsafe fn view_only<'a, T>(&self) -> MatRef<'a, T> {
        unsafe { MatRef::from_raw_parts(self.data.cast(), self.rows, self.columns, 1, self.stride) }
    }
}

/// `fv_factor_status`, apart from success.
#[derive(Clone, Copy, Debug)]
pub enum Failure {
    Memory = 1,
    Breakdown = 2,
}

pub type Outcome = Result<(), Failure>;

/// faer reports some breakdowns by panicking.
pub fn status(work: impl FnOnce() -> Outcome) -> c_int {
    static SILENCE: Once = Once::new();
    SILENCE.call_once(|| panic::set_hook(Box::new(|_| ())));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Failure::Breakdown));
    outcome.map_or_else(|failure| failure as c_int, |()| 0)
}

/// For a job of about as many operations as the product of these.
pub fn threads_for(extents: [usize; 3]) -> Par {
    let is_large = extents.into_iter().fold(1, usize::saturating_mul) >= THREADED_WORK;
    match if is_large { fv_host_threads() } else { 1 } {
        1 => Par::Seq,
        threads => Par::rayon(threads as usize),
    }
}

pub fn with_scratch<R>(need: StackReq, work: impl FnOnce(&mut MemStack) -> R) -> Result<R, Failure> {
    let mut buffer = MemBuffer::try_new(need).map_err(|_| Failure::Memory)?;
    Ok(work(MemStack::new(&mut buffer)))
}
