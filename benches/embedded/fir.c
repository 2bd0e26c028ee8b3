/* examples/embedded/fir as one would write it in C. */
#include "fir.h"

int fir(fir_context *context, const REAL x[256], const REAL h[16], REAL y[256])
{
    (void)context;
    for (int n = 0; n < 15; n++) y[n] = 0;
    for (int n = 15; n < 256; n++) {
        REAL acc = 0;
        for (int k = 0; k < 16; k++) acc += h[k] * x[n - k];
        y[n] = acc;
    }
    return 0;
}
