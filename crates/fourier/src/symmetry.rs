//! The conjugate symmetry that the transform of real data has: each element is the conjugate of its mirror image,
//! whose subscripts on the transformed axes are the negatives of its own.

use rustfft::num_complex::Complex64;

use crate::Axis;

impl Axis {
    fn mirror(self, subscript: usize) -> usize {
        if self.is_transformed && subscript > 0 { self.extent - subscript } else { subscript }
    }
}

/// Where each column starts, and where its mirror image does.
fn columns(length: usize, axes: &[Axis]) -> impl Iterator<Item = (usize, usize)> {
    let height = axes[0].extent;
    (0..length).step_by(height).map(move |start| {
        let (mut image, mut stride) = (0, height);
        for axis in &axes[1..] {
            image += axis.mirror(start / stride % axis.extent) * stride;
            stride *= axis.extent;
        }
        (start, image)
    })
}

pub fn holds(data: &[Complex64], axes: &[Axis]) -> bool {
    columns(data.len(), axes).all(|(start, image)| {
        (0..axes[0].extent).all(|row| data[start + row] == data[image + axes[0].mirror(row)].conj())
    })
}

/// Of each pair, the element in the earlier row decides, or else the one in the earlier column.
pub fn impose(data: &mut [Complex64], axes: &[Axis]) {
    for (start, image) in columns(data.len(), axes) {
        for row in 0..axes[0].extent {
            let image_row = axes[0].mirror(row);
            if (row, start) > (image_row, image) {
                // Subtracting makes no negative zero.
                let Complex64 { re, im } = data[image + image_row];
                data[start + row] = Complex64::new(re, 0.0 - im);
            } else if (row, start) == (image_row, image) {
                data[start + row].im = 0.0;
            }
        }
    }
}
