/* A test program defines `run`. Each failed check prints its line, and makes the exit status 1. */
#ifndef CHECK_H
#define CHECK_H

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "fv_generated.h"
#include "fv_pool.h"
#include "fv_text.h"

static fv_context context, *const ctx = &context;
static int failures;
static char output[1 << 16];
/* For a service's result. */
static fv_value *result;

static inline void check(bool holds, const char *what, int line)
{
    if (!holds) failures++, fprintf(stderr, "line %d: %s\n", line, what);
}

static inline void check_string(const char *got, const char *expected, int line)
{
    if (strcmp(got, expected) != 0)
        failures++, fprintf(stderr, "line %d: got\n[%s]\nexpected\n[%s]\n", line, got, expected);
}

/* Consumes the result, if there is one. */
static inline void check_text(int status, const char *expected, int line)
{
    char *got = status == FV_OK ? fv_to_utf8(ctx, result) : NULL;
    check_string(got ? got : fv_error_message(ctx), expected, line);
    free(got);
    if (status == FV_OK) fv_box_release(result);
}

static inline void check_matrix(int status, const char *expected, int line)
{
    fv_value *matrix = status == FV_OK ? result : NULL;
    check_text(matrix ? fv_mat2str(ctx, FV_VALUES(matrix), &result) : status, expected, line);
    fv_box_release(matrix);
}

#define CHECK(condition) check(condition, #condition, __LINE__)
#define CHECK_TEXT(call, expected) check_text(call, expected, __LINE__)
#define CHECK_MATRIX(call, expected) check_matrix(call, expected, __LINE__)
#define CHECK_OUTPUT(call, expected) (output[0] = '\0', (void)(call), check_string(output, expected, __LINE__))
#define CHECK_FAILS(call, identifier) \
    check_string((call) == FV_FAILED ? fv_error_identifier(ctx) : "success", identifier, __LINE__)

#define MATRIX(rows, columns, ...) \
    FV_VIEW(FV_DOUBLE, FV_FORM_PLAIN, false, 0, ((double[]){__VA_ARGS__}), NULL, rows, columns)
#define COMPLEX(re, im) FV_VIEW(FV_DOUBLE, FV_FORM_PLAIN, true, 0, ((double[]){re, im}), NULL, 1, 1)

/* A box that lives until the test ends. */
static fv_value *kept[1024];
static int kept_count;
static inline fv_value *keep(fv_value *box) { return kept[kept_count++] = box; }
#define BOX(view) keep(fv_wrap(ctx, view))
#define CELL(rows, columns, ...) \
    BOX(FV_VIEW(FV_CELL, FV_FORM_PLAIN, false, 0, ((fv_value *[]){__VA_ARGS__}), NULL, rows, columns))
#define STRUCT(names, row) BOX(FV_VIEW(FV_STRUCT, FV_FORM_PLAIN, false, 0, FV_ELEMENT(fv_value *, row), names, 1, 1))

static void capture(void *user, int stream, const char *bytes, size_t length)
{
    (void)user, (void)stream;
    strncat(output, bytes, length);
}

static void run(void);

int main(void)
{
    alarm(60); /* A deadlock fails the test. */
    fv_context_open(ctx);
    ctx->write = capture;
    fv_counters.enabled = true;
    run();
    while (kept_count > 0) fv_box_release(kept[--kept_count]);
    fv_context_close(ctx);
    CHECK(fv_counters.live_bytes == 0);
    return failures > 0;
}

#endif
