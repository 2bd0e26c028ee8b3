/* Keeps a context's figures for the recorder. */
#include "fv_figures.h"

#include "fv_hosted.h"

static int write_figures(fv_part *part)
{
    fv_figures *figures = (fv_figures *)part;
    return fv_scene_finish(figures->ctx, &figures->scene);
}

/* A library's context is closed without being finished. */
static void close_figures(fv_part *part) { write_figures(part); }

int fv_graphics_query(fv_context *ctx, FV_ARGUMENTS, fv_value **result)
{
    fv_figures *figures = fv_context_part(ctx, FV_PART_FIGURES, sizeof *figures);
    if (!figures) return FV_FAILED;
    *figures = (fv_figures){{close_figures, write_figures}, ctx, figures->scene, fv_graphics};
    return fv_scene_call(ctx, &figures->scene, count, values, result);
}

int fv_graphics(fv_context *ctx, FV_ARGUMENTS) { return fv_graphics_query(ctx, count, values, NULL); }
