//! Householder's QR.

use faer::Conj;
use faer::linalg::householder::{
    apply_block_householder_sequence_on_the_left_in_place_scratch as reflection_scratch,
    apply_block_householder_sequence_on_the_left_in_place_with_conj as reflect,
    apply_block_householder_sequence_transpose_on_the_left_in_place_with_conj as reflect_back,
};
use faer::linalg::qr::{col_pivoting::factor as pivoted, no_pivoting::factor as plain};
use faer::prelude::*;
use faer::traits::math_utils::{abs, conj, from_real, imag, mul_real, one, real, zero};

use crate::boundary::{Field, Outcome, threads_for, with_scratch};

pub fn qr<T: Field>(
    mut a: MatMut<T>,
    mut order: Option<&mut [usize]>,
    mut q: Option<MatMut<T>>,
    mut b: Option<MatMut<T>>,
) -> Outcome {
    let (m, n) = a.shape();
    let size = m.min(n);
    let (threads, block) = (threads_for([m, n, size]), plain::recommended_block_size::<T>(m, n));
    let mut weights = Mat::<T>::zeros(block, size);
    if let Some(q) = &mut q {
        q.fill(zero());
        q.rb_mut().diagonal_mut().fill(one());
    }
    order.iter_mut().flat_map(|order| order.iter_mut().enumerate()).for_each(|(k, column)| *column = k);
    // faer scales by the longest column before it pivots.
    if a.norm_max() == 0.0 {
        return Ok(());
    }

    let widest = [&q, &b].into_iter().flatten().map(|matrix| matrix.ncols()).max().unwrap_or(0);
    let need = plain::qr_in_place_scratch::<T>(m, n, block, threads, default())
        .or(pivoted::qr_in_place_scratch::<usize, T>(m, n, block, threads, default()))
        .or(reflection_scratch::<T>(m, block, widest));
    with_scratch(need, |stack| {
        let (factors, weights_out) = (a.rb_mut(), weights.as_mut());
        match order {
            Some(order) => {
                pivoted::qr_in_place(factors, weights_out, order, &mut vec![0; n], threads, stack, default());
            }
            None => _ = plain::qr_in_place(factors, weights_out, threads, stack, default()),
        }
        let basis = a.rb().subcols(0, size);
        if let Some(q) = q.rb_mut() {
            reflect(basis, weights.as_ref(), Conj::No, q, threads, stack);
        }
        if let Some(b) = b.rb_mut() {
            reflect_back(basis, weights.as_ref(), Conj::Yes, b, threads, stack);
        }
    })?;
    make_diagonal_real(a, q, b);
    Ok(())
}

/// LAPACK's R has a real diagonal, of the sign that faer's real parts have.
fn make_diagonal_real<T: Field>(mut r: MatMut<T>, mut q: Option<MatMut<T>>, mut b: Option<MatMut<T>>) {
    for k in 0..r.nrows().min(r.ncols()) {
        let pivot = r[(k, k)];
        if imag(&pivot) == 0.0 {
            continue;
        }
        let length = abs(&pivot).copysign(real(&pivot));
        let phase = mul_real(&pivot, &length.recip());
        let rows = [Some(r.rb_mut().get_mut(k, k..)), b.rb_mut().map(|b| b.row_mut(k))];
        rows.into_iter()
            .flatten()
            .flat_map(|row| row.iter_mut())
            .for_each(|element| *element *= conj(&phase));
        q.rb_mut().into_iter().flat_map(|q| q.col_mut(k).iter_mut()).for_each(|element| *element *= phase);
        r[(k, k)] = from_real(&length);
    }
}
