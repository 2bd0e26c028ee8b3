/* The services behind the library's linear algebra, signals and sort. They follow the rules of fv_services.h.

   They are pure. Their matrices are single or double. Results are single if one of those is, and stored as complex
   if one of those is, unless noted. `rcond` estimates the reciprocal of the condition number in the 1-norm. */
#ifndef FV_NUMERICS_H
#define FV_NUMERICS_H

#include "fv_services.h"

/* (A, B): A \ B. For a square A, `rank` is its order, and `rcond` is only rough unless it is tiny. For another,
   `rcond` is 1. */
int fv_dense_solve(fv_context *ctx, FV_ARGUMENTS, fv_value **x, double *rcond, double *rank);
/* (A) */
int fv_dense_inverse(fv_context *ctx, FV_ARGUMENTS, fv_value **inverse, double *rcond);
int fv_dense_rcond(fv_context *ctx, FV_ARGUMENTS, double *rcond);
/* (A): U, and L below it, of A(order, :). `order` is a column of doubles, and `parity` its sign. */
int fv_dense_lu(fv_context *ctx, FV_ARGUMENTS, fv_value **factors, fv_value **order, double *parity);
/* (A, whether to use the lower triangle) */
int fv_dense_cholesky(fv_context *ctx, FV_ARGUMENTS, fv_value **factor, double *failed_pivot);
/* (A, the rows of R, whether to make Q, whether to pivot). `order` is a row of doubles. */
int fv_dense_qr(fv_context *ctx, FV_ARGUMENTS, fv_value **q, fv_value **r, fv_value **order);
/* (A, whether to make the vectors). The values are real for the first, and both are complex for the second. */
int fv_dense_hermitian(fv_context *ctx, FV_ARGUMENTS, fv_value **vectors, fv_value **values_out);
int fv_dense_eigen(fv_context *ctx, FV_ARGUMENTS, fv_value **vectors, fv_value **values_out);
/* (A, whether to make the vectors, whether only one for each value). The values are real. */
int fv_dense_svd(fv_context *ctx, FV_ARGUMENTS, fv_value **u, fv_value **values_out, fv_value **v);

/* (rcond, rank, precision): the warning that goes with a solution that cannot be trusted. It alone is not pure. */
int fv_warn_of_singularity(fv_context *ctx, FV_ARGUMENTS);

/* (values, B, m, starts, rows): as fv_dense_solve, for compressed columns that count from 1. */
int fv_sparse_solve(fv_context *ctx, FV_ARGUMENTS, fv_value **x, double *rcond, double *rank);
/* (values, whether symmetric, m, starts, rows): a row of doubles. */
int fv_sparse_ordering(fv_context *ctx, FV_ARGUMENTS, fv_value **order);

/* (x, whether inverse, whether to take x as conjugate symmetric, dimensions...): a complex column. */
int fv_fourier(fv_context *ctx, FV_ARGUMENTS, fv_value **result);
/* (a, b, three extents, three counts): a column of that block of the full convolution which starts after so many
   rows, columns and pages. Both operands are real, and of the service's class. */
int fv_convolve_double(fv_context *ctx, FV_ARGUMENTS, fv_value **result);
int fv_convolve_single(fv_context *ctx, FV_ARGUMENTS, fv_value **result);
/* (real doubles, whether descending): a column of their positions in a stable order, with NaN as the greatest. */
int fv_sort_order(fv_context *ctx, FV_ARGUMENTS, fv_value **order);

#endif
