/* Convolutions in double precision. */
#define FV_CONVOLVE_REAL double
#include "fv_convolve_tiles.h"

int fv_convolve_double(fv_context *ctx, FV_ARGUMENTS, fv_value **result)
{
    (void)count;
    return convolve(ctx, values, result);
}
