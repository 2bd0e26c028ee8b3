#include "fv_session.h"

#include <stdlib.h>
#include <string.h>

#include "fv_generated.h"

fv_context *fv_session_open(volatile bool *is_interrupted)
{
    fv_context *ctx = fv_context_new(sizeof *ctx);
    if (!ctx) return NULL;
    ctx->is_interrupted = is_interrupted;
    ctx->quit = fv_context_quit;
    /* The lines that follow an `input` belong to whoever reads the entries. */
    setvbuf(stdin, NULL, _IONBF, 0);
    return ctx;
}

static void report(fv_context *ctx, const char *quiet)
{
    fv_error_state *error = &ctx->error;
    while (error->frame_count > 0 && error->frame_count <= FV_MAX_FRAMES) {
        const fv_frame *outermost = &error->frames[error->frame_count - 1];
        if (outermost->line != 1 || strcmp(outermost->function, quiet) != 0) break;
        error->frame_count--;
    }
    /* The terminal has echoed ^C. */
    if (fv_pass_interrupt(ctx) != FV_OK) ctx->write(ctx->user, FV_STDERR, "\n", 1);
    fv_error_report(ctx);
    fv_error_handled(ctx);
}

int fv_session_run(fv_context *ctx, int (*piece)(fv_context *ctx), const char *quiet)
{
    clearerr(stdin);
    int status = piece(ctx);
    if (fv_call_end(ctx) != FV_OK) status = FV_FAILED;
    if (status != FV_OK) report(ctx, quiet);
    if (fv_graphics_if_any(ctx, FV_VALUES(FV_TEXT("show"))) != FV_OK) {
        report(ctx, quiet);
        status = FV_FAILED;
    }
    /* The next entry may be compiled against a file that this one wrote. */
    fflush(NULL);
    return status;
}

int fv_session_close(fv_context *ctx)
{
    int status = fv_context_finish(ctx, FV_OK);
    free(ctx);
    return status;
}
