//! LU, Cholesky and substitution.

use faer::linalg::cholesky::llt::factor::{LltError, cholesky_in_place, cholesky_in_place_scratch};
use faer::linalg::matmul::matmul;
use faer::linalg::triangular_solve::{
    solve_lower_triangular_in_place_with_conj, solve_unit_lower_triangular_in_place_with_conj,
};
use faer::prelude::*;
use faer::traits::math_utils::{abs1, conj, from_real, one, real, recip, zero};
use faer::{Accum, Conj};

use crate::boundary::{Field, Outcome, threads_for, with_scratch};

/// Up to this many columns are eliminated one at a time.
const PANEL: usize = 8;
/// Up to this order, substitution divides by the pivots. faer multiplies by their reciprocals, which would spoil
/// the whole numbers that small examples have for solutions.
const EXACT_ORDER: usize = 16;

/// `fv_triangle`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub enum Triangle {
    Upper,
    Lower,
    UnitLower,
}

/// Recurses on halves of the columns. faer's own LU fills the factors of a singular matrix with NaN.
pub fn lu<T: Field>(mut a: MatMut<T>, exchanges: &mut [usize]) -> Outcome {
    let size = exchanges.len();
    if a.ncols() <= PANEL || size <= 1 {
        eliminate(a, exchanges);
        return Ok(());
    }
    let half = (size / 2).next_multiple_of(PANEL).min(size);
    let (early, late) = exchanges.split_at_mut(half);
    let (mut left, mut right) = a.rb_mut().split_at_col_mut(half);
    lu(left.rb_mut(), early)?;
    exchange_rows(right.rb_mut(), early);

    let (corner, mut beside, mut below, mut rest) = a.split_at_mut(half, half);
    substitute(corner.rb(), Triangle::UnitLower, false, beside.rb_mut())?;
    let threads = threads_for([rest.nrows(), rest.ncols(), half]);
    matmul(rest.rb_mut(), Accum::Add, below.rb(), beside.rb(), -one::<T>(), threads);
    lu(rest, late)?;
    exchange_rows(below.rb_mut(), late);
    late.iter_mut().for_each(|row| *row += half);
    Ok(())
}

fn column_of<T>(column: ColMut<'_, T>) -> &mut [T] {
    column.try_as_col_major_mut().expect("the runtime's columns are contiguous").as_slice_mut()
}

fn exchange_rows<T>(a: MatMut<T>, exchanges: &[usize]) {
    for column in a.col_iter_mut().map(column_of) {
        exchanges.iter().enumerate().for_each(|(row, &other)| column.swap(row, other));
    }
}

fn eliminate<T: Field>(mut a: MatMut<T>, exchanges: &mut [usize]) {
    for (k, exchange) in exchanges.iter_mut().enumerate() {
        let (mut best, mut largest) = (k, 0.0);
        for (row, element) in column_of(a.rb_mut().col_mut(k)).iter().enumerate().skip(k) {
            if abs1(element) > largest {
                (best, largest) = (row, abs1(element));
            }
        }
        *exchange = best;
        a.rb_mut().col_iter_mut().for_each(|column| column_of(column).swap(k, best));
        if a[(k, k)] == zero() {
            continue;
        }
        let mut columns = a.rb_mut().get_mut(k.., k..).col_iter_mut().map(column_of);
        let Some((pivot, multipliers)) = columns.next().and_then(<[T]>::split_first_mut) else { continue };
        multipliers.iter_mut().for_each(|multiplier| *multiplier = quotient(*multiplier, *pivot));
        for (factor, column) in columns.filter_map(<[T]>::split_first_mut) {
            column
                .iter_mut()
                .zip(&*multipliers)
                .for_each(|(element, multiplier)| *element -= *multiplier * *factor);
        }
    }
}

fn quotient<T: Field>(a: T, b: T) -> T {
    if T::IS_REAL { from_real(&(real(&a) / real(&b))) } else { a * recip(&b) }
}

pub fn cholesky<T: Field>(a: MatMut<T>, is_upper: bool, failed_pivot: &mut usize) -> Outcome {
    let threads = threads_for([a.nrows(), a.nrows(), a.nrows() / 3]);
    let need = cholesky_in_place_scratch::<T>(a.nrows(), threads, default());
    let lower = if is_upper { a.transpose_mut() } else { a };
    let outcome = with_scratch(need, |stack| cholesky_in_place(lower, default(), threads, stack, default()))?;
    *failed_pivot = outcome.map_or_else(|LltError::NonPositivePivot { index }| index + 1, |_| 0);
    Ok(())
}

pub fn substitute<T: Field>(t: MatRef<T>, triangle: Triangle, is_adjoint: bool, x: MatMut<T>) -> Outcome {
    let (t, conjugate) = if is_adjoint { (t.transpose(), Conj::Yes) } else { (t, Conj::No) };
    // Numbering equations and unknowns backward makes an upper triangle a lower one.
    let is_upper = (triangle == Triangle::Upper) != is_adjoint;
    let (t, x) = if is_upper { (t.reverse_rows_and_cols(), x.reverse_rows_mut()) } else { (t, x) };
    let threads = threads_for([t.nrows(), t.nrows(), x.ncols() / 2]);
    if triangle == Triangle::UnitLower {
        solve_unit_lower_triangular_in_place_with_conj(t, conjugate, x, threads);
    } else if t.nrows() > EXACT_ORDER {
        solve_lower_triangular_in_place_with_conj(t, conjugate, x, threads);
    } else {
        let at = |i, j| if is_adjoint { conj(&t[(i, j)]) } else { t[(i, j)] };
        for mut x in x.col_iter_mut() {
            for i in 0..t.nrows() {
                x[i] = quotient((0..i).fold(x[i], |rest, j| rest - at(i, j) * x[j]), at(i, i));
            }
        }
    }
    Ok(())
}
