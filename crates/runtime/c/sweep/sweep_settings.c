/* What the serial code has set, and the iterations of a sweep inherit. */
#define _POSIX_C_SOURCE 200809L

#include <unistd.h>

#include "../fv_display.h"
#include "fv_sweep_state.h"

int fv_sweep_put_settings(fv_context *ctx)
{
    fv_cursor *cursor = &fv_sweep_side_of(ctx)->writer;
    fv_display_state *display = fv_context_part(ctx, FV_PART_DISPLAY, sizeof *display);
    fv_warning_switches *switches = display ? fv_warning_switches_of(ctx) : NULL;
    if (!switches) return FV_FAILED;
    char folder[4096];
    FV_TRY(fv_cursor_write_text(ctx, cursor, getcwd(folder, sizeof folder) ? folder : "."));
    FV_TRY(fv_cursor_write(ctx, cursor, &display->style, sizeof display->style));
    FV_TRY(fv_cursor_write(ctx, cursor, &switches->all_off, sizeof switches->all_off));
    return fv_sweep_put_box(ctx, switches->exceptions);
}

int fv_sweep_get_settings(fv_context *ctx, bool is_other_process)
{
    fv_cursor *cursor = &fv_sweep_side_of(ctx)->reader;
    fv_display_state *display = fv_context_part(ctx, FV_PART_DISPLAY, sizeof *display);
    fv_warning_switches *switches = display ? fv_warning_switches_of(ctx) : NULL;
    if (!switches) return FV_FAILED;
    const char *folder;
    FV_TRY(fv_cursor_read_text(ctx, cursor, &folder));
    /* Another host need not have that folder, and then stays in its own. */
    bool has_moved = is_other_process && chdir(folder) == 0;
    (void)has_moved;
    FV_TRY(fv_cursor_read(ctx, cursor, &display->style, sizeof display->style));
    FV_TRY(fv_cursor_read(ctx, cursor, &switches->all_off, sizeof switches->all_off));
    fv_box_release(switches->exceptions);
    switches->exceptions = NULL;
    return fv_sweep_get_box(ctx, &switches->exceptions);
}
