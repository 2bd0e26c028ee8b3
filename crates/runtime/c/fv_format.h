/* MATLAB's formatted text. */
#ifndef FV_FORMAT_H
#define FV_FORMAT_H

#include "fv_text.h"

/* Adds sprintf(values...) to `out`, which is freed if that fails. */
int fv_format(fv_context *ctx, fv_text *out, FV_ARGUMENTS);

/* Reads (message), (format, data...) or (identifier, format, data...). A lone message is taken literally. */
int fv_read_message(fv_context *ctx, FV_ARGUMENTS, fv_value **identifier, fv_value **message);

/* A number as printf's %.*e, %.*f or %.*g, but with NaN and Inf so spelled. */
void fv_add_float(fv_text *out, double x, char conversion, int precision);
/* Element k, which is whole, with all its digits. */
void fv_add_whole(fv_text *out, const fv_value *value, ptrdiff_t k);

/* Reads the escape that follows a backslash at *position of a character array, and moves past it.
   Gives -1, and stays, if there is none. */
int32_t fv_read_escape(const fv_value *source, ptrdiff_t *position);
/* Adds a character array with its escapes replaced. A backslash that starts none stays. */
void fv_add_unescaped(fv_text *out, const fv_value *source);

#endif
