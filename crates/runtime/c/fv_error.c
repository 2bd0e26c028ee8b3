/* Setting, tracing and reporting the context's error. */
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "fv_context.h"

#ifdef _OPENMP
#include <omp.h>
static bool in_parallel(void) { return omp_in_parallel(); }
#else
static bool in_parallel(void) { return false; }
#endif

FV_THREAD_LOCAL int fv_depth;

/* Each thread has its own, so the address tells threads apart. */
static const void *this_thread(void) { return &fv_depth; }

/* Inside a parallel loop, only the thread whose error it is may change it. Call it with the lock held. */
static bool may_change(const fv_error_state *error)
{
    return !error->thread || error->thread == this_thread() || !in_parallel();
}

static char *append_string(char **end, const char *string)
{
    char *copy = strcpy(*end, string);
    *end += strlen(string) + 1;
    return copy;
}

int fv_fail_with_stack(fv_context *ctx, const char *identifier, const char *message, const fv_frame *frames,
                       int frame_count)
{
    size_t bytes = strlen(identifier) + strlen(message) + 2;
    for (int k = 0; k < frame_count; k++) bytes += strlen(frames[k].function) + strlen(frames[k].file) + 2;

    fv_error_state *error = &ctx->error;
    /* Another thread's error is on its way to fv_loop_fail or to a handler. */
    for (fv_lock_take(&error->lock); !may_change(error); fv_lock_take(&error->lock)) fv_lock_give(&error->lock);
    char *old = error->identifier, *end = malloc(bytes);
    error->identifier = end ? append_string(&end, identifier) : NULL;
    error->message = end ? append_string(&end, message) : NULL;
    error->frame_count = end ? frame_count : 0;
    for (int k = 0; k < error->frame_count; k++) {
        const char *function = append_string(&end, frames[k].function);
        error->frames[k] = (fv_frame){function, append_string(&end, frames[k].file), frames[k].line};
    }
    error->thread = this_thread();
    error->has_occurred = true;
    error->stack_is_final = false;
    error->note[0] = '\0';
    free(old);
    fv_lock_give(&error->lock);
    return FV_FAILED;
}

static const char no_memory_identifier[] = "MATLAB:nomem", no_memory_message[] = "Out of memory.";

int fv_out_of_memory(fv_context *ctx)
{
    return fv_fail_with_stack(ctx, no_memory_identifier, no_memory_message, NULL, 0);
}

int fv_fail(fv_context *ctx, const char *identifier, const char *format, ...)
{
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return fv_fail_with_stack(ctx, identifier, message, NULL, 0);
}

static const char interrupt_identifier[] = "fauve:interrupted";

int fv_interrupt(fv_context *ctx)
{
    /* Clean-up code is to run undisturbed, but each thread of a loop must see the flag. */
    if (!in_parallel()) *ctx->is_interrupted = false;
    return fv_fail_with_stack(ctx, interrupt_identifier, "Interrupted.", NULL, 0);
}

int fv_pass_interrupt(fv_context *ctx)
{
    if (strcmp(fv_error_identifier(ctx), interrupt_identifier) != 0) return FV_OK;
    ctx->error.stack_is_final = true;
    return FV_FAILED;
}

enum { NUMBER_BYTES = 32 };

static int spell_number(char *to, double x)
{
    if (!isfinite(x)) return snprintf(to, NUMBER_BYTES, "%s", isnan(x) ? "NaN" : x > 0 ? "Inf" : "-Inf");
    return snprintf(to, NUMBER_BYTES, "%.16g", x);
}

int fv_fault(fv_context *ctx, const char *identifier, const char *message, ...)
{
    char *filled = malloc(strlen(message) * NUMBER_BYTES / 2 + 1), *end = filled;
    if (!filled) return fv_out_of_memory(ctx);
    va_list arguments;
    va_start(arguments, message);
    while (*message) {
        if (message[0] == '{' && message[1] == '}') {
            end += spell_number(end, va_arg(arguments, double));
            message += 2;
        } else {
            *end++ = *message++;
        }
    }
    va_end(arguments);
    *end = '\0';
    fv_fail_with_stack(ctx, identifier, filled, NULL, 0);
    free(filled);
    return FV_FAILED;
}

int fv_trace(fv_context *ctx, const char *function, const char *file, int line)
{
    fv_error_state *error = &ctx->error;
    fv_lock_take(&error->lock);
    if (may_change(error) && !error->stack_is_final) {
        if (error->frame_count < FV_MAX_FRAMES) error->frames[error->frame_count] = (fv_frame){function, file, line};
        error->frame_count++;
    }
    fv_lock_give(&error->lock);
    return FV_FAILED;
}

void fv_error_handled(fv_context *ctx)
{
    fv_lock_take(&ctx->error.lock);
    if (may_change(&ctx->error)) ctx->error.thread = NULL;
    fv_lock_give(&ctx->error.lock);
}

const char *fv_error_identifier(const fv_context *ctx)
{
    return ctx->error.identifier ? ctx->error.identifier : ctx->error.has_occurred ? no_memory_identifier : "";
}

const char *fv_error_message(const fv_context *ctx)
{
    return ctx->error.message ? ctx->error.message : ctx->error.has_occurred ? no_memory_message : "";
}

static void report(fv_context *ctx, const char *text) { ctx->write(ctx->user, FV_STDERR, text, strlen(text)); }

static bool same_frame(const fv_frame *a, const fv_frame *b)
{
    return a->line == b->line && strcmp(a->file, b->file) == 0;
}

void fv_error_report(fv_context *ctx)
{
    const fv_error_state *error = &ctx->error;
    const char *message = fv_error_message(ctx);
    report(ctx, "error: ");
    report(ctx, message);
    if (*message == '\0' || message[strlen(message) - 1] != '\n') report(ctx, "\n");
    const char *note[] = {"  ", error->note, "\n"};
    for (int k = 0; k < 3 && *error->note; k++) report(ctx, note[k]);

    char number[64];
    int shown = 0;
    for (int k = 0; k < error->frame_count && k < FV_MAX_FRAMES; k++) {
        const fv_frame *frame = &error->frames[k];
        if (k > 0 && same_frame(frame, frame - 1)) continue;
        snprintf(number, sizeof number, ":%d)\n", frame->line);
        const char *parts[] = {"  in ", frame->function, " (", frame->file, number};
        for (size_t part = 0; part < sizeof parts / sizeof *parts; part++) report(ctx, parts[part]);
        shown++;
    }
    snprintf(number, sizeof number, "  and %d more calls\n", error->frame_count - shown);
    if (error->frame_count > FV_MAX_FRAMES) report(ctx, number);
}

/* What recursion may use of a thread's stack, which is usually 8 MB. */
#ifndef FV_STACK_BYTES
#define FV_STACK_BYTES (6 << 20)
#endif

/* The depth is limited too, since the C compiler may turn recursion into a loop. */
enum { MAX_DEPTH = 100000 };

int fv_check_depth(fv_context *ctx)
{
    static FV_THREAD_LOCAL uintptr_t base;
#ifdef __GNUC__
    uintptr_t here = (uintptr_t)__builtin_frame_address(0);
#else
    uintptr_t here = (uintptr_t)&ctx;
#endif
    if (fv_depth == FV_WATCHED_DEPTH) base = here;
    if (fv_depth <= MAX_DEPTH && (base > here ? base - here : here - base) <= FV_STACK_BYTES) return FV_OK;
    return fv_fail(ctx, "MATLAB:recursionLimit",
                   "Maximum recursion limit of %d reached. Does the recursion have an end?", --fv_depth);
}
