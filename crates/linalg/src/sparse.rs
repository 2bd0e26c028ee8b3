//! Sparse factorisations, of real matrices only.

use std::cell::Cell;
use std::slice;

use faer::prelude::*;
use faer::sparse::linalg::{LuError, amd, colamd};
use faer::sparse::{FaerError, SymbolicSparseColMatRef};
use faer::{Side, set_global_parallelism};

use crate::boundary::{Failure, Outcome, threads_for, with_scratch};

type Columns<'a> = SparseColMatRef<'a, usize, f64>;
type Solver = Box<dyn Fn(MatMut<f64>)>;

/// `fv_sparse`.
#[repr(C)]
pub struct Sparse {
    rows: usize,
    columns: usize,
    starts: *const usize,
    indices: *const usize,
    values: *const f64,
}

impl Sparse {
    pub(crate) unsafe fn view(&self) -> Columns<'_> {
        unsafe {
            let starts = slice::from_raw_parts(self.starts, self.columns + 1);
            let indices = slice::from_raw_parts(self.indices, starts[self.columns]);
            let pattern =
                SymbolicSparseColMatRef::new_checked(self.rows, self.columns, starts, None, indices);
            SparseColMatRef::new(pattern, slice::from_raw_parts(self.values, indices.len()))
        }
    }
}

impl From<FaerError> for Failure {
    fn from(_: FaerError) -> Failure {
        Failure::Memory
    }
}

/// A matrix, and what solves with its factors.
struct Factored {
    matrix: SparseColMat<usize, f64>,
    solve: Solver,
}

thread_local! {
    /// Time steps and eigenvalue iterations solve with one matrix again and again.
    static LAST: Cell<Option<Factored>> = const { Cell::new(None) };
}

pub fn solve(a: Columns, may_be_definite: bool, x: MatMut<f64>) -> Outcome {
    let is_same = |last: &Factored| {
        let (shape, starts, rows) = (last.matrix.shape(), last.matrix.col_ptr(), last.matrix.row_idx());
        (shape, starts, rows, last.matrix.val()) == (a.shape(), a.col_ptr(), a.row_idx(), a.val())
    };
    let factored = LAST.take().filter(is_same).map_or_else(|| factorise(a, may_be_definite), Ok)?;
    set_global_parallelism(threads_for([a.val().len(), x.ncols() - 1, 1]));
    (factored.solve)(x);
    LAST.set(Some(factored));
    Ok(())
}

fn factorise(a: Columns, may_be_definite: bool) -> Result<Factored, Failure> {
    // The work is not known before the analysis, but a mesh of two dimensions has about this much.
    set_global_parallelism(threads_for([a.val().len(), a.ncols().isqrt(), 1]));
    let solve: Solver = if a.nrows() > a.ncols() {
        let qr = a.sp_qr()?;
        Box::new(move |x| qr.solve_lstsq_in_place(x))
    } else if let Some(Ok(cholesky)) = may_be_definite.then(|| a.sp_cholesky(Side::Upper)) {
        Box::new(move |x| cholesky.solve_in_place(x))
    } else {
        let lu = a.sp_lu().map_err(|cause| match cause {
            LuError::SymbolicSingular { .. } => Failure::Breakdown,
            LuError::Generic(cause) => cause.into(),
        })?;
        Box::new(move |x| lu.solve_in_place(x))
    };
    Ok(Factored { matrix: SparseColMat::new(a.symbolic().to_owned()?, a.val().to_vec()), solve })
}

pub fn order(a: SymbolicSparseColMatRef<usize>, is_symmetric: bool, order: &mut [usize]) -> Outcome {
    let (count, mut inverse) = (a.row_idx().len(), vec![0; a.ncols()]);
    if is_symmetric {
        let need = amd::order_scratch::<usize>(a.ncols(), count);
        with_scratch(need, |stack| amd::order(order, &mut inverse, a, default(), stack))??;
    } else {
        let need = colamd::order_scratch::<usize>(a.nrows(), a.ncols(), count);
        with_scratch(need, |stack| colamd::order(order, &mut inverse, a, default(), stack))??;
    }
    Ok(())
}
