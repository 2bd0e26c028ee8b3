/* Checks an interpreter's values against the declared types, and calls the compiled function with them. */
#ifndef FV_BORDER_H
#define FV_BORDER_H

#include "fv_dynamic.h"

#define FV_BAD_INPUT "fauve:badInput"

typedef struct fv_type {
    /* The name of the input or the field, and the type as it is written. */
    const char *name, *text;
    fv_class class_id;
    bool is_complex, is_sparse;
    int rank;
    ptrdiff_t least[FV_MAX_RANK], most[FV_MAX_RANK];
    /* The fields of a struct, or the types of which each element of a cell has one. With none, they are open. */
    int inner_count;
    const struct fv_type *inner;
} fv_type;

/* What is known of an output whatever the inputs are. */
typedef enum { FV_SHAPE_UNKNOWN, FV_SHAPE_SCALAR, FV_SHAPE_VECTOR, FV_SHAPE_ARRAY } fv_shape;

typedef struct {
    const char *name;
    fv_shape shape;
} fv_result;

typedef struct {
    const char *name, *help;
    int input_count, output_count;
    const fv_type *inputs;
    const fv_result *outputs;
    /* Whether these counts follow the inputs. */
    bool takes_nargin, takes_nargout;
    /* Whether a call may depend on earlier ones, which must therefore share a context. */
    bool remembers;
} fv_function;

/* It is generated. */
extern const fv_function fv_exported;

/* Where a value lies in an input: in a field of its parent, or else at a position in it. */
typedef struct fv_path {
    const struct fv_path *parent;
    const char *name;
    ptrdiff_t position;
} fv_path;

/* Fails with FV_BAD_INPUT: "The input 'PATH' " and the rest. */
FV_COLD FV_PRINTF(3, 4) int fv_refuse(fv_context *ctx, const fv_path *path, const char *format, ...);

/* Keeps OpenMP's library loaded, since its idle threads would crash if it went away with this one. */
void fv_keep_threads(void);

/* A context with the function's state, or null. */
fv_context *fv_border_open(void);
void fv_border_close(fv_context *ctx);

/* Before the values are made. */
int fv_border_begin(fv_context *ctx, int given, int wanted);
/* `inputs` has room for input_count + 2. Those given are views or unshared boxes, and may be replaced. They and the
   outputs, which start null, are the caller's to release. */
int fv_border_call(fv_context *ctx, int given, fv_value **inputs, int wanted, fv_value **outputs);

#endif
