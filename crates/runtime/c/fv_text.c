#include "fv_text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

bool fv_text_reserve(fv_text *text, ptrdiff_t extra)
{
    if (text->length + extra <= text->capacity) return true;
    ptrdiff_t capacity = 2 * text->length + extra + 64;
    fv_char *chars = text->failed ? NULL : realloc(text->chars, (size_t)capacity * sizeof *chars);
    if (!chars) {
        text->failed = true;
        return false;
    }
    text->chars = chars;
    text->capacity = capacity;
    return true;
}

void fv_text_add_point(fv_text *text, uint32_t code_point)
{
    if (code_point > 0xffff) {
        fv_text_add(text, (fv_char)(0xd800 + ((code_point - 0x10000) >> 10)));
        code_point = 0xdc00 + (code_point & 0x3ff);
    }
    fv_text_add(text, (fv_char)code_point);
}

void fv_text_add_chars(fv_text *text, const fv_char *chars, ptrdiff_t length)
{
    if (length <= 0 || !fv_text_reserve(text, length)) return;
    memcpy(text->chars + text->length, chars, (size_t)length * sizeof *chars);
    text->length += length;
}

/* The length of the multi-byte sequence that starts here, or 0 if there is none. */
static size_t decode_sequence(const unsigned char *bytes, size_t available, uint32_t *code_point)
{
    size_t length = bytes[0] < 0xc2 ? 0 : bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : bytes[0] < 0xf5 ? 4 : 0;
    if (length == 0 || length > available) return 0;
    *code_point = bytes[0] & (0x7fu >> length);
    for (size_t k = 1; k < length; k++) {
        if ((bytes[k] & 0xc0) != 0x80) return 0;
        *code_point = *code_point << 6 | (bytes[k] & 0x3fu);
    }
    return *code_point <= 0x10ffff ? length : 0;
}

void fv_text_add_utf8(fv_text *text, const char *bytes, size_t length)
{
    for (size_t k = 0; k < length;) {
        uint32_t code_point;
        size_t used = decode_sequence((const unsigned char *)bytes + k, length - k, &code_point);
        fv_text_add_point(text, used > 0 ? code_point : (unsigned char)bytes[k]);
        k += used > 0 ? used : 1;
    }
}

void fv_text_add_string(fv_text *text, const char *utf8) { fv_text_add_utf8(text, utf8, strlen(utf8)); }

void fv_text_add_value(fv_text *text, const fv_value *value)
{
    value = fv_unstring(value);
    if (!fv_is_char(value)) return;
    for (ptrdiff_t k = 0, n = fv_numel(value); k < n; k++) fv_text_add(text, fv_char_at(value, k));
}

void fv_text_printf(fv_text *text, const char *format, ...)
{
    char local[128], *bytes = local;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(local, sizeof local, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof local && (bytes = malloc((size_t)length + 1)) != NULL) {
        va_start(arguments, format);
        vsnprintf(bytes, (size_t)length + 1, format, arguments);
        va_end(arguments);
    }
    if (bytes && length >= 0) fv_text_add_utf8(text, bytes, (size_t)length);
    else text->failed = true;
    if (bytes != local) free(bytes);
}

void fv_text_insert(fv_text *text, ptrdiff_t position, fv_char c, ptrdiff_t count)
{
    if (count <= 0 || position > text->length || !fv_text_reserve(text, count)) return;
    fv_char *gap = text->chars + position;
    memmove(gap + count, gap, (size_t)(text->length - position) * sizeof *gap);
    for (ptrdiff_t k = 0; k < count; k++) gap[k] = c;
    text->length += count;
}

void fv_text_align(fv_text *text, ptrdiff_t start, ptrdiff_t width)
{
    fv_text_insert(text, width < 0 ? text->length : start, ' ', fv_abs_index(width) - (text->length - start));
}

void fv_text_free(fv_text *text)
{
    free(text->chars);
    *text = (fv_text){0};
}

static fv_value *to_array(fv_context *ctx, fv_text *text, ptrdiff_t rows)
{
    fv_value *array = NULL;
    if (text->failed) fv_out_of_memory(ctx);
    else array = fv_wrap(ctx, FV_VIEW(FV_CHAR, FV_FORM_PLAIN, false, 0, text->chars, NULL, rows, text->length));
    fv_text_free(text);
    return array;
}

fv_value *fv_text_to_row(fv_context *ctx, fv_text *text) { return to_array(ctx, text, 1); }
fv_value *fv_text_to_chars(fv_context *ctx, fv_text *text) { return to_array(ctx, text, text->length > 0); }

static char *encode_point(char *to, uint32_t code_point)
{
    int trailing = code_point < 0x80 ? 0 : code_point < 0x800 ? 1 : code_point < 0x10000 ? 2 : 3;
    *to++ = (char)(trailing == 0 ? code_point : (0xff80u >> trailing & 0xff) | code_point >> 6 * trailing);
    while (trailing-- > 0) *to++ = (char)(0x80 | (code_point >> 6 * trailing & 0x3f));
    return to;
}

char *fv_text_to_utf8(fv_context *ctx, fv_text *text, size_t *length)
{
    char *bytes = text->failed ? NULL : malloc(3 * (size_t)text->length + 1), *end = bytes;
    if (bytes) {
        for (ptrdiff_t k = 0; k < text->length; k++) {
            uint32_t code_point = text->chars[k];
            if (code_point >> 10 == 0xd800 >> 10 && k + 1 < text->length && text->chars[k + 1] >> 10 == 0xdc00 >> 10)
                code_point = 0x10000 + ((code_point & 0x3ff) << 10 | (text->chars[++k] & 0x3ffu));
            end = encode_point(end, code_point);
        }
        *end = '\0';
        if (length) *length = (size_t)(end - bytes);
    } else {
        fv_out_of_memory(ctx);
    }
    fv_text_free(text);
    return bytes;
}

int fv_text_write(fv_context *ctx, fv_text *text, int stream, double *bytes)
{
    size_t length;
    char *utf8 = fv_text_to_utf8(ctx, text, &length);
    if (!utf8) return FV_FAILED;
    ctx->write(ctx->user, stream, utf8, length);
    free(utf8);
    if (bytes) *bytes = (double)length;
    return FV_OK;
}

fv_value *fv_from_utf8(fv_context *ctx, const char *utf8)
{
    fv_text text = {0};
    fv_text_add_string(&text, utf8);
    return fv_text_to_chars(ctx, &text);
}

char *fv_to_utf8(fv_context *ctx, const fv_value *value)
{
    fv_text text = {0};
    fv_text_add_value(&text, value);
    return fv_text_to_utf8(ctx, &text, NULL);
}

int fv_fail_about(fv_context *ctx, const char *identifier, const char *format, const fv_value *subject)
{
    char *utf8 = fv_to_utf8(ctx, subject);
    if (utf8) fv_fail(ctx, identifier, format, utf8);
    free(utf8);
    return FV_FAILED;
}
