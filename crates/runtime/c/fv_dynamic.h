/* A compiled function as an interpreter calls it: with run-time values, whose types the caller has checked. */
#ifndef FV_DYNAMIC_H
#define FV_DYNAMIC_H

#include "fv_generated.h"

typedef struct {
    /* An input is a box, or a view of the caller's elements, which stay as they are. A box that nobody shares may
       lose its elements to the call. The outputs start null, and are the caller's to release, also on failure. */
    int (*call)(fv_context *ctx, fv_value *const *inputs, fv_value **outputs);
    /* The globals and persistents: zero bytes at first, to which the context's `slots` points during a call. */
    size_t state_size;
    void (*release_state)(void *state);
} fv_compiled;

/* The generated code defines it. */
extern const fv_compiled fv_entry;

/* Puts a reference to a buffer with the elements of an input in the variable at `buffer`. */
int fv_input_buffer(fv_context *ctx, fv_value *input, void *buffer);
int fv_output(fv_context *ctx, const fv_value *view, fv_value **output);

/* What an output that was not assigned holds. */
static inline bool fv_is_unset(const fv_value *value) { return fv_class_of(value) == FV_FUNCTION && !value->tag; }

/* A sparse matrix is an object with these properties. The indices are columns of doubles that count from 1, and the
   shape is an M-by-N-by-0 array. */
enum { FV_SPARSE_SHAPE, FV_SPARSE_STARTS, FV_SPARSE_ROWS, FV_SPARSE_VALUES, FV_SPARSE_PARTS };
#define FV_SPARSE_CLASS "fauve.Sparse"

/* A sparse matrix that has only its shape yet, or null on failure. */
fv_value *fv_new_sparse(fv_context *ctx, ptrdiff_t rows, ptrdiff_t columns);
/* The properties of a sparse matrix; null for any other value. */
fv_value **fv_sparse_parts(const fv_value *value);

#endif
