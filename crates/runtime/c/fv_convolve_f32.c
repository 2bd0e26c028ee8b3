/* Convolutions in single precision. */
#define FV_CONVOLVE_REAL float
#include "fv_convolve_tiles.h"

int fv_convolve_single(fv_context *ctx, FV_ARGUMENTS, fv_value **result)
{
    (void)count;
    return convolve(ctx, values, result);
}
