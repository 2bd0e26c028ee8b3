/* What a program may call without the recorder of figures. */
#include "fv_figures.h"

int fv_graphics_if_any(fv_context *ctx, FV_ARGUMENTS)
{
    const fv_figures *figures = (const fv_figures *)ctx->parts[FV_PART_FIGURES];
    return figures && figures->record ? figures->record(ctx, count, values) : FV_OK;
}

int fv_graphics_absent(fv_context *ctx, FV_ARGUMENTS)
{
    static const char note[] = "note: exported C ignores plots; use `fauve run` or `--emit exe` to draw them\n";
    (void)count, (void)values;
    if (!ctx->parts[FV_PART_FIGURES]) ctx->write(ctx->user, FV_STDERR, note, sizeof note - 1);
    return fv_context_part(ctx, FV_PART_FIGURES, sizeof(fv_figures)) ? FV_OK : FV_FAILED;
}
