/* UTF-16 text under construction. Running out of memory is remembered, and reported when the text is used up. */
#ifndef FV_TEXT_H
#define FV_TEXT_H

#include "fv_access.h"

/* Starts as {0}. */
typedef struct {
    fv_char *chars;
    ptrdiff_t length, capacity;
    bool failed;
} fv_text;

/* Makes room for `extra` more characters. */
bool fv_text_reserve(fv_text *text, ptrdiff_t extra);

static inline void fv_text_add(fv_text *text, fv_char c)
{
    if (text->length < text->capacity || fv_text_reserve(text, 1)) text->chars[text->length++] = c;
}

void fv_text_add_point(fv_text *text, uint32_t code_point);
void fv_text_add_chars(fv_text *text, const fv_char *chars, ptrdiff_t length);
/* A byte that is no part of UTF-8 is taken as Latin-1. */
void fv_text_add_utf8(fv_text *text, const char *bytes, size_t length);
void fv_text_add_string(fv_text *text, const char *utf8);
/* All the elements of a character array or a scalar string; nothing for another class. */
void fv_text_add_value(fv_text *text, const fv_value *value);
FV_PRINTF(2, 3) void fv_text_printf(fv_text *text, const char *format, ...);
/* Inserts `count` copies of a character at a position; none if the count is negative. */
void fv_text_insert(fv_text *text, ptrdiff_t position, fv_char c, ptrdiff_t count);
/* Pads what was added since `start` with spaces: on its left, or on its right for a negative width. */
void fv_text_align(fv_text *text, ptrdiff_t start, ptrdiff_t width);

/* These use up the text. */
void fv_text_free(fv_text *text);
/* A 1-by-n character array. */
fv_value *fv_text_to_row(fv_context *ctx, fv_text *text);
/* The same, but 0-by-0 if it is empty. */
fv_value *fv_text_to_chars(fv_context *ctx, fv_text *text);
/* A C string for the caller to free. `length` may be null. */
char *fv_text_to_utf8(fv_context *ctx, fv_text *text, size_t *length);
/* To FV_STDOUT or FV_STDERR. `bytes` may be null. */
int fv_text_write(fv_context *ctx, fv_text *text, int stream, double *bytes);

/* A character array from a C string, and the reverse. */
fv_value *fv_from_utf8(fv_context *ctx, const char *utf8);
char *fv_to_utf8(fv_context *ctx, const fv_value *value);

/* Fails with a message in which %s shows `subject`, a character array. */
FV_COLD int fv_fail_about(fv_context *ctx, const char *identifier, const char *format, const fv_value *subject);

static inline bool fv_is_digit(int c) { return c >= '0' && c <= '9'; }
static inline bool fv_is_letter(int c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
static inline bool fv_is_space(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static inline int fv_ascii_lower(int c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

/* The value of a digit in any base up to 36, or else 36. */
static inline int fv_digit_value(int c)
{
    return fv_is_digit(c) ? c - '0' : fv_is_letter(c) ? fv_ascii_lower(c) - 'a' + 10 : 36;
}

#endif
