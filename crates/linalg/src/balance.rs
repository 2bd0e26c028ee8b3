//! Parlett and Reinsch's balancing, which makes the small eigenvalues of a badly scaled matrix accurate.

use std::ops::Range;

use faer::perm::{swap_cols_idx, swap_rows_idx};
use faer::prelude::*;
use faer::traits::math_utils::{mul_real, zero};

use crate::boundary::Field;

/// The similarity that was applied.
pub struct Balance {
    exchanges: Vec<(usize, usize)>,
    scales: Vec<f64>,
}

impl Balance {
    pub fn apply<T: Field>(mut a: MatMut<T>) -> Balance {
        let mut balance = Balance { exchanges: Vec::new(), scales: vec![1.0; a.nrows()] };
        let coupled = balance.isolate(a.rb_mut());
        while balance.scale(a.rb_mut(), coupled.clone()) {}
        balance
    }

    /// Turns eigenvectors of the balanced matrix into those of the original.
    pub fn undo<T: Field>(&self, mut vectors: MatMut<T>) {
        for column in vectors.rb_mut().col_iter_mut() {
            column
                .iter_mut()
                .zip(&self.scales)
                .for_each(|(element, scale)| *element = mul_real(element, scale));
        }
        self.exchanges.iter().rev().for_each(|&(i, j)| swap_rows_idx(vectors.rb_mut(), i, j));
    }

    /// Moves each eigenvalue that stands alone in its row or column to an end, and gives the block between.
    fn isolate<T: Field>(&mut self, mut a: MatMut<T>) -> Range<usize> {
        let mut block = 0..a.nrows();
        loop {
            let stands_alone = |a: MatRef<T>, i| block.clone().all(|j| i == j || a[(i, j)] == zero());
            let (from, to) = if let Some(row) = block.clone().rfind(|&i| stands_alone(a.rb(), i)) {
                block.end -= 1;
                (row, block.end)
            } else if let Some(column) = block.clone().find(|&j| stands_alone(a.rb().transpose(), j)) {
                block.start += 1;
                (column, block.start - 1)
            } else {
                return block;
            };
            swap_rows_idx(a.rb_mut(), from, to);
            swap_cols_idx(a.rb_mut(), from, to);
            self.exchanges.push((from, to));
        }
    }

    /// One sweep that scales rows against columns by powers of two. Gives whether it changed any.
    fn scale<T: Field>(&mut self, mut a: MatMut<T>, block: Range<usize>) -> bool {
        let mut has_changed = false;
        for k in block.clone() {
            let (column, row) =
                (a.rb().get(block.clone(), k).norm_l2(), a.rb().get(k, block.clone()).norm_l2());
            let factor = ((row / column).log2() / 2.0).round().exp2();
            if factor.is_normal() && column * factor + row / factor < 0.95 * (column + row) {
                a.rb_mut().col_mut(k).iter_mut().for_each(|element| *element = mul_real(element, &factor));
                a.rb_mut()
                    .row_mut(k)
                    .iter_mut()
                    .for_each(|element| *element = mul_real(element, &factor.recip()));
                self.scales[k] *= factor;
                has_changed = true;
            }
        }
        has_changed
    }
}
