/* The process's surroundings. */
#define _POSIX_C_SOURCE 200809L
#include <stdlib.h>

#include "fv_text.h"

#if defined(__unix__) || defined(__APPLE__)
#include <unistd.h>
#else
#include <direct.h>
#include <process.h>
#endif

int fv_exit(fv_context *ctx, FV_ARGUMENTS)
{
    int status = count > 0 && fv_numel(values[0]) == 1 ? fv_i32_from_f64(fv_real_at(values[0], 0)) : 0;
    if (ctx->quit) ctx->quit(ctx, status);
    return fv_fail(ctx, "fauve:exit", "The program called exit(%d).", status);
}

int fv_getenv(fv_context *ctx, FV_ARGUMENTS, fv_value **row)
{
    (void)count;
    char *name = fv_to_utf8(ctx, values[0]);
    if (!name) return FV_FAILED;
    const char *setting = getenv(name);
    free(name);
    return fv_give(fv_from_utf8(ctx, setting ? setting : ""), row);
}

int fv_pwd(fv_context *ctx, FV_ARGUMENTS, fv_value **row)
{
    FV_NO_ARGUMENTS;
    char path[4096];
    if (!getcwd(path, sizeof path)) return fv_fail(ctx, "MATLAB:pwd:unavailable", "Cannot find the current folder.");
    return fv_give(fv_from_utf8(ctx, path), row);
}

int fv_process_id(fv_context *ctx, FV_ARGUMENTS, double *id)
{
    (void)ctx, FV_NO_ARGUMENTS;
    *id = getpid();
    return FV_OK;
}
