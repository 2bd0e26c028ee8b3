/* The vocabulary of code that is generated with no heap. It stands in for the whole runtime, and asks of the C
   library only memcpy, memset and whatever of <math.h> the program calls. */
#ifndef FV_FREESTANDING_H
#define FV_FREESTANDING_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Defined by a program whose whole numbers may not fit 32 bits. */
#ifdef FV_WIDE_INDEX
#define ptrdiff_t int64_t
#endif

#include "fv_scalar.h"

#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wtautological-compare"
#pragma GCC diagnostic ignored "-Wtype-limits"
#ifndef __clang__
/* An array that is only partly filled is copied whole. */
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#define FV_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#else
#define FV_UNLIKELY(condition) (condition)
#endif

enum { FV_OK = 0, FV_FAILED = 1 };

/* A site is a line of the source, and an error is its identifier. The generated header defines the context. */
#define FV_THROW(call, label, site) \
    do {                            \
        (void)(call);               \
        goto label;                 \
    } while (0)

#define FV_RAISE(label, site, error) FV_THROW((ctx->error_identifier = error, ctx->error_line = site), label, site)

#define FV_CHECK(condition, label, site, error)                      \
    do {                                                             \
        if (FV_UNLIKELY(!(condition))) FV_RAISE(label, site, error); \
    } while (0)

#define FV_CALL(status, label, site)                    \
    do {                                                \
        if (FV_UNLIKELY((status) != FV_OK)) goto label; \
    } while (0)

#define FV_IGNORE(T) (&(T){0})
#define FV_EXTENTS(...) ((const ptrdiff_t[]){__VA_ARGS__})
#define FV_OMP(...)

/* Writes `piece`, which is `length` long on `axis` and as large as the whole on the others, at `offset`. */
static inline void fv_paste_plain(void *to, size_t element_size, int rank, const ptrdiff_t *extents, int axis,
                                  ptrdiff_t offset, const void *piece, ptrdiff_t length)
{
    size_t slice = element_size, runs = 1;
    for (int k = 0; k < axis; k++) slice *= (size_t)extents[k];
    for (int k = axis + 1; k < rank; k++) runs *= (size_t)extents[k];
    for (size_t k = 0, run = slice * (size_t)length; k < runs && run > 0; k++)
        memcpy((char *)to + slice * (k * (size_t)extents[axis] + (size_t)offset), (const char *)piece + k * run, run);
}

/* Recursion has a limit, so that the stack has one. */
#ifndef FV_MAX_DEPTH
#define FV_MAX_DEPTH 64
#endif
#define FV_RECURSIVE
#define fv_enter(ctx) \
    (++(ctx)->depth > FV_MAX_DEPTH ? ((ctx)->error_identifier = "MATLAB:recursionLimit", FV_FAILED) : FV_OK)
#define fv_left(status) ((status) == FV_OK ? (ctx->depth--, FV_OK) : FV_FAILED)

#endif
