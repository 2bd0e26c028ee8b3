/* Factorisations of matrices of doubles. The archive of Rust services defines them all, and fv_lapack.c defines
   the dense ones over a vendor's LAPACK. No matrix is empty, and those of one call are all real or all complex
   unless noted. Positions start at zero. An argument marked optional may be null. */
#ifndef FV_FACTOR_H
#define FV_FACTOR_H

#include "fv_base.h"

/* In column-major order, with `stride` elements from each column to the next. A complex element is two doubles. */
typedef struct {
    double *data;
    ptrdiff_t rows, columns, stride;
    bool is_complex;
} fv_matrix;

/* Compressed columns of real numbers, with rising indices in each. */
typedef struct {
    ptrdiff_t rows, columns;
    ptrdiff_t *starts, *indices;
    double *values;
} fv_sparse;

typedef enum { FV_FACTORED, FV_NO_MEMORY, FV_BREAKDOWN } fv_factor_status;
typedef enum { FV_UPPER, FV_LOWER, FV_UNIT_LOWER } fv_triangle;

/* Leaves U, and L below it. Step k exchanged the rows k and exchanges[k]. A zero pivot is passed over. */
fv_factor_status fv_factor_lu(const fv_matrix *a, ptrdiff_t *exchanges);
/* Replaces one triangle by its factor. `failed_pivot` is the first that is not positive, counted from 1, or 0. */
fv_factor_status fv_factor_cholesky(const fv_matrix *a, bool is_upper, ptrdiff_t *failed_pivot);
/* Replaces x by T \ x or T' \ x, where T is a triangle of t. */
fv_factor_status fv_factor_substitute(const fv_matrix *t, fv_triangle triangle, bool is_adjoint, const fv_matrix *x);
/* Leaves R in the upper triangle. The rest are optional: `order` asks for pivoting and gets the columns' order,
   q gets as many columns of Q as it has, which is at least min(rows, columns), and b is replaced by Q' * b. */
fv_factor_status fv_factor_qr(const fv_matrix *a, ptrdiff_t *order, const fv_matrix *q, const fv_matrix *b);

/* The next three may spoil a, which is finite. Their vectors are optional. */

/* The values are real, and rise. */
fv_factor_status fv_factor_hermitian(const fv_matrix *a, const fv_matrix *values, const fv_matrix *vectors);
/* The values are complex. If a is real, conjugate ones are neighbours, and their columns hold the real and the
   imaginary part of the first one's vector. Vectors have any length. */
fv_factor_status fv_factor_eigen(const fv_matrix *a, const fv_matrix *values, const fv_matrix *vectors);
/* The values are real, and fall. u and v are both square, or both have a column for each value. */
fv_factor_status fv_factor_svd(const fv_matrix *a, const fv_matrix *values, const fv_matrix *u, const fv_matrix *v);

/* Replaces the first rows of x by a \ x, where a is square or tall. A singular a breaks down or gives NaN. */
fv_factor_status fv_factor_sparse(const fv_sparse *a, bool may_be_definite, const fv_matrix *x);
/* An order of the columns that keeps the factors sparse: those of Cholesky if symmetric, or else of LU and QR. */
fv_factor_status fv_factor_ordering(const fv_sparse *a, bool is_symmetric, ptrdiff_t *order);

#endif
