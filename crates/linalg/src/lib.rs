//! The functions of the runtime's `fv_factor.h`, which says what each does and expects.
//!
//! faer is generic, so all of it is compiled here, which takes minutes. That is why this crate depends on no other
//! of ours, has only `f64` and `c64`, and leaves the choice of method to the runtime.
#![expect(clippy::missing_safety_doc, reason = "fv_factor.h states the contracts")]

mod balance;
mod boundary;
mod elimination;
mod orthogonal;
mod sparse;
mod spectra;

use std::ffi::c_int;
use std::slice;

use faer::c64;

use boundary::{Matrix, status};
use elimination::Triangle;
use sparse::Sparse;

/// Calls the instance of a generic function that suits the matrix.
macro_rules! by_field {
    ($matrix:expr, $function:path, $($argument:expr),*) => {{
        use $function as function;
        status(|| unsafe {
            if $matrix.is_complex { function::<c64>($($argument),*) } else { function::<f64>($($argument),*) }
        })
    }};
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn fv_factor_lu(a: &Matrix, exchanges: *mut usize) -> c_int {
    by_field!(a, elimination::lu, a.view(), slice::from_raw_parts_mut(exchanges, a.rows.min(a.columns)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn fv_factor_cholesky(a: &Matrix, is_upper: bool, failed_pivot: &mut usize) -> c_int {
    by_field!(a, elimination::cholesky, a.view(), is_upper, failed_pivot)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn fv_factor_substitute(
    t: &Matrix,
    triangle: Triangle,
    is_adjoint: bool,
    x: &Matrix,
) -> c_int {
    by_field!(t, elimination::substitute, t.view_only(), triangle, is_adjoint, x.view())
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn fv_factor_qr(
    a: &Matrix,
    order: *mut usize,
    q: Option<&Matrix>,
    b: Option<&Matrix>,
) -> c_int {
    let order = (!order.is_null()).then(|| unsafe { slice::from_raw_parts_mut(order, a.columns) });
    by_field!(a, orthogonal::qr, a.view(), order, q.map(|q| q.view()), b.map(|b| b.view()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn fv_factor_hermitian(a: &Matrix, values: &Matrix, vectors: Option<&Matrix>) -> c_int {
    by_field!(a, spectra::hermitian, a.view_only(), values.view(), vectors.map(|vectors| vectors.view()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn fv_factor_eigen(a: &Matrix, values: &Matrix, vectors: Option<&Matrix>) -> c_int {
    by_field!(a, spectra::general, a.view(), values.view(), vectors.map(|vectors| vectors.view()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn fv_factor_svd(
    a: &Matrix,
    values: &Matrix,
    u: Option<&Matrix>,
    v: Option<&Matrix>,
) -> c_int {
    by_field!(a, spectra::singular, a.view_only(), values.view(), u.map(|u| u.view()), v.map(|v| v.view()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn fv_factor_sparse(a: &Sparse, may_be_definite: bool, x: &Matrix) -> c_int {
    status(|| unsafe { sparse::solve(a.view(), may_be_definite, x.view()) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn fv_factor_ordering(a: &Sparse, is_symmetric: bool, order: *mut usize) -> c_int {
    status(|| unsafe {
        let a = a.view();
        sparse::order(a.symbolic(), is_symmetric, slice::from_raw_parts_mut(order, a.ncols()))
    })
}
