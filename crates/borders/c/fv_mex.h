/* Values, output and errors between the runtime and MATLAB or Octave. */
#ifndef FV_MEX_H
#define FV_MEX_H

#include "fv_border.h"
#include "fv_mx.h"

/* Puts a box in `value`, which the caller releases, also on failure. If there is a `view` and it can describe the
   array where it lies, that is used instead. */
int fv_from_mx(fv_context *ctx, const mxArray *array, const fv_path *path, fv_value *view, fv_value **value);
int fv_to_mx(fv_context *ctx, const fv_value *value, mxArray **array);

/* For a context's `write`. */
void fv_mex_write(void *user, int stream, const char *bytes, size_t length);
/* Raises the context's error in the interpreter, and does not return. */
void fv_mex_raise(fv_context *ctx);

#endif
