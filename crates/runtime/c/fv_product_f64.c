/* Matrix products in double precision. */
#define FV_PRODUCT_REAL double
#include "fv_product_blocks.h"

int fv_product_f64(FV_PRODUCT_ARGUMENTS(double))
{
    *result = new_product(ctx, a, b, rows, inner, columns, 1);
    return *result ? FV_OK : FV_FAILED;
}

int fv_product_c64(FV_PRODUCT_ARGUMENTS(fv_c64))
{
    *result = new_product(ctx, (const real *)a, (const real *)b, rows, inner, columns, 2);
    return *result ? FV_OK : FV_FAILED;
}
