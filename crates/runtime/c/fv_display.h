/* What the two halves of disp and display share: fv_display_numbers.c lays out numeric matrices, and
   fv_display.c everything around them. */
#ifndef FV_DISPLAY_H
#define FV_DISPLAY_H

#include "fv_format.h"

typedef enum { FV_FIXED, FV_EXPONENT, FV_GENERAL, FV_BANK } fv_notation;

/* The state that `format` sets. Zero is the default. */
typedef struct {
    fv_notation notation;
    bool is_long, is_compact;
} fv_display_style;

typedef struct {
    fv_part part;
    fv_display_style style;
} fv_display_state;

/* The matrix of an array that starts at element `first`, a line for each row. */
void fv_add_number_page(fv_text *out, fv_display_style style, const fv_value *array, ptrdiff_t first);
/* One element with no padding, as cells and structs show it. */
void fv_add_brief_number(fv_text *out, fv_display_style style, const fv_value *array, ptrdiff_t k);

/* A line that only the loose style has. */
void fv_add_gap(fv_text *out, fv_display_style style);
/* Introduces columns [first, end) of a matrix that is too wide for the screen. */
void fv_add_column_heading(fv_text *out, fv_display_style style, ptrdiff_t first, ptrdiff_t end);

enum { FV_SCREEN_WIDTH = 80 };

#endif
