/* Values between the runtime and Python.

   Numbers and arrays that suit as they are cross here. The package's `_values.py` turns all else into, and out of, a
   mirror of a box: (class, shape, array or list of mirrors, mirror of the label or None). */
#ifndef FV_PYTHON_H
#define FV_PYTHON_H

#include "fv_numpy.h"

#include "fv_border.h"

/* The module `_values`. */
extern PyObject *fv_python_values;

/* On failure each of these leaves a Python exception, or else an error in the context. */

bool fv_python_start(const char *values_module);

/* What an input needs while the call lasts. */
typedef struct {
    fv_value view;
    double number;
    /* Owns the view's elements, if the caller's object does not. */
    PyObject *keeper;
} fv_python_input;

/* `value`, and the input's keeper, are the caller's to release, also on failure. */
int fv_from_python(fv_context *ctx, PyObject *object, int position, fv_python_input *input, fv_value **value);
/* It may take the elements out of a box that nobody shares. */
PyObject *fv_to_python(fv_context *ctx, fv_value *value, fv_shape shape);

#endif
