/* Matrix products of column-major buffers: `a` is rows-by-inner and `b` is inner-by-columns.
   Each element's terms are added in order, however the work is blocked and threaded. */
#ifndef FV_PRODUCT_H
#define FV_PRODUCT_H

#include "fv_base.h"
#include "fv_scalar.h"

#define FV_PRODUCT_ARGUMENTS(T) \
    fv_context *ctx, const T *a, const T *b, ptrdiff_t rows, ptrdiff_t inner, ptrdiff_t columns, T **result

int fv_product_f32(FV_PRODUCT_ARGUMENTS(float));
int fv_product_f64(FV_PRODUCT_ARGUMENTS(double));
int fv_product_c32(FV_PRODUCT_ARGUMENTS(fv_c32));
int fv_product_c64(FV_PRODUCT_ARGUMENTS(fv_c64));

/* With FV_BLAS, they first offer the work to a vendor's library, which adds in any order. It gives whether it did. */
bool fv_blas_multiply(const void *a, const void *b, void *c, ptrdiff_t rows, ptrdiff_t inner, ptrdiff_t columns,
                      bool is_single, bool is_complex);

#endif
