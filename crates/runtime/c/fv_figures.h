/* Figures. The recorder is written in Rust; each service takes the name of a graphics function and its arguments. */
#ifndef FV_FIGURES_H
#define FV_FIGURES_H

#include "fv_context.h"
#include "fv_services.h"

typedef struct {
    fv_part part;
    fv_context *ctx;
    void *scene;
    /* Null until the program draws, so that `close` alone does not link the recorder. */
    int (*record)(fv_context *ctx, FV_ARGUMENTS);
} fv_figures;

#endif
