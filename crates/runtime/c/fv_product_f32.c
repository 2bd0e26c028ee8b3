/* Matrix products in single precision. */
#define FV_PRODUCT_REAL float
#include "fv_product_blocks.h"

int fv_product_f32(FV_PRODUCT_ARGUMENTS(float))
{
    *result = new_product(ctx, a, b, rows, inner, columns, 1);
    return *result ? FV_OK : FV_FAILED;
}

int fv_product_c32(FV_PRODUCT_ARGUMENTS(fv_c32))
{
    *result = new_product(ctx, (const real *)a, (const real *)b, rows, inner, columns, 2);
    return *result ? FV_OK : FV_FAILED;
}
