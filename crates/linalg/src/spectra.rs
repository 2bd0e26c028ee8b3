//! Eigenvalues and singular values.

use faer::c64;
use faer::diag::Diag;
use faer::dyn_stack::MemStack;
use faer::linalg::evd::{self, ComputeEigenvectors, EvdError};
use faer::linalg::svd::{self, ComputeSvdVectors};
use faer::prelude::*;
use faer::traits::math_utils::real;

use crate::balance::Balance;
use crate::boundary::{Failure, Field, Outcome, threads_for, with_scratch};

fn wanted<T>(vectors: &Option<T>) -> ComputeEigenvectors {
    if vectors.is_some() { ComputeEigenvectors::Yes } else { ComputeEigenvectors::No }
}

fn copy_real_parts<T: Field>(from: &Diag<T>, to: MatMut<f64>) {
    to.col_mut(0).iter_mut().zip(from.column_vector().iter()).for_each(|(to, from)| *to = real(from));
}

pub fn hermitian<T: Field>(a: MatRef<T>, values: MatMut<f64>, vectors: Option<MatMut<T>>) -> Outcome {
    let n = a.nrows();
    let (threads, mut found) = (threads_for([n; 3]), Diag::zeros(n));
    let need = evd::self_adjoint_evd_scratch::<T>(n, wanted(&vectors), threads, default());
    with_scratch(need, |stack| evd::self_adjoint_evd(a, found.as_mut(), vectors, threads, stack, default()))?
        .map_err(|_| Failure::Breakdown)?;
    copy_real_parts(&found, values);
    Ok(())
}

pub fn singular<T: Field>(
    a: MatRef<T>,
    values: MatMut<f64>,
    u: Option<MatMut<T>>,
    v: Option<MatMut<T>>,
) -> Outcome {
    let (m, n) = a.shape();
    let (threads, mut found) = (threads_for([m, n, m.min(n)]), Diag::zeros(m.min(n)));
    let [of_u, of_v] = [&u, &v].map(|vectors| match vectors {
        None => ComputeSvdVectors::No,
        Some(vectors) if vectors.ncols() == vectors.nrows() => ComputeSvdVectors::Full,
        Some(_) => ComputeSvdVectors::Thin,
    });
    let need = svd::svd_scratch::<T>(m, n, of_u, of_v, threads, default());
    with_scratch(need, |stack| svd::svd(a, found.as_mut(), u, v, threads, stack, default()))?
        .map_err(|_| Failure::Breakdown)?;
    copy_real_parts(&found, values);
    Ok(())
}

pub fn general<T: Eigen>(mut a: MatMut<T>, values: MatMut<c64>, mut vectors: Option<MatMut<T>>) -> Outcome {
    let n = a.nrows();
    let (threads, balance) = (threads_for([n; 3]), Balance::apply(a.rb_mut()));
    let need = evd::evd_scratch::<T>(n, ComputeEigenvectors::No, wanted(&vectors), threads, default());
    with_scratch(need, |stack| T::decompose(a.rb(), values.col_mut(0), vectors.rb_mut(), threads, stack))?
        .map_err(|_| Failure::Breakdown)?;
    vectors.into_iter().for_each(|vectors| balance.undo(vectors));
    Ok(())
}

/// faer has a function for each field.
pub trait Eigen: Field {
    fn decompose(
        a: MatRef<Self>,
        values: ColMut<c64>,
        vectors: Option<MatMut<Self>>,
        threads: Par,
        stack: &mut MemStack,
    ) -> Result<(), EvdError>;
}

impl Eigen for f64 {
    fn decompose(
        a: MatRef<f64>,
        mut values: ColMut<c64>,
        vectors: Option<MatMut<f64>>,
        threads: Par,
        stack: &mut MemStack,
    ) -> Result<(), EvdError> {
        let [mut re, mut im] = [(); 2].map(|()| Diag::zeros(a.nrows()));
        evd::evd_real(a, re.as_mut(), im.as_mut(), None, vectors, threads, stack, default())?;
        (0..a.nrows()).for_each(|k| values[k] = c64::new(re[k], im[k]));
        Ok(())
    }
}

impl Eigen for c64 {
    fn decompose(
        a: MatRef<c64>,
        values: ColMut<c64>,
        vectors: Option<MatMut<c64>>,
        threads: Par,
        stack: &mut MemStack,
    ) -> Result<(), EvdError> {
        evd::evd_cplx(a, values.as_diagonal_mut(), None, vectors, threads, stack, default())
    }
}
