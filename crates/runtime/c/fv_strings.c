/* Finding, splitting and joining text. */
#include <stdlib.h>

#include "fv_text.h"

/* strfind takes numbers too. */
static bool stands_at(const fv_value *text, const fv_value *pattern, ptrdiff_t at)
{
    ptrdiff_t length = fv_numel(pattern), k = 0;
    if (length == 0 || at + length > fv_numel(text)) return false;
    if (fv_is_char(text) && fv_is_char(pattern))
        while (k < length && fv_char_at(text, at + k) == fv_char_at(pattern, k)) k++;
    else
        while (k < length && fv_real_at(text, at + k) == fv_real_at(pattern, k)) k++;
    return k == length;
}

static void add_span(fv_text *result, const fv_value *text, ptrdiff_t from, ptrdiff_t to)
{
    for (ptrdiff_t k = from; k < to; k++) fv_text_add(result, fv_char_at(text, k));
}

static int require_text(fv_context *ctx, const fv_value *text)
{
    if (fv_is_char(text) || (!fv_holds_boxes(text) && fv_numel(text) == 0)) return FV_OK;
    return fv_fail(ctx, "MATLAB:mustBeText", "The argument must be text, or a cell array of text.");
}

static int require_texts(fv_context *ctx, const fv_value *cell)
{
    for (ptrdiff_t k = 0; k < fv_numel(cell); k++) FV_TRY(require_text(ctx, fv_boxes(cell)[k]));
    return FV_OK;
}

int fv_occurrences(fv_context *ctx, FV_ARGUMENTS, fv_value **starts)
{
    (void)count;
    ptrdiff_t length = fv_numel(values[0]), found = 0;
    for (ptrdiff_t at = 0; at < length; at++) found += stands_at(values[0], values[1], at);
    fv_value *result = fv_new_matrix(ctx, FV_DOUBLE, 1, found);
    for (ptrdiff_t at = 0, k = 0; result && k < found; at++)
        if (stands_at(values[0], values[1], at)) fv_set_real(result, k++, (double)at + 1);
    return fv_give(result, starts);
}

int fv_strrep(fv_context *ctx, FV_ARGUMENTS, fv_value **replaced)
{
    (void)count;
    fv_text result = {0};
    ptrdiff_t length = fv_numel(values[0]), next = 0;
    for (ptrdiff_t at = 0; at < length; at++) {
        if (!stands_at(values[0], values[1], at)) continue;
        add_span(&result, values[0], next, at);
        fv_text_add_value(&result, values[2]);
        next = at + fv_numel(values[1]);
    }
    add_span(&result, values[0], next, length);
    return fv_give(fv_text_to_chars(ctx, &result), replaced);
}

/* The length of the longest delimiter here, or of a run of them. */
static ptrdiff_t gap_at(const fv_value *text, const fv_value *delimiters, ptrdiff_t at, bool collapses)
{
    ptrdiff_t gap = 0, longest;
    do {
        longest = 0;
        for (ptrdiff_t k = 0, n = fv_numel(delimiters); k < n; k++)
            if (stands_at(text, fv_boxes(delimiters)[k], at + gap))
                longest = fv_max_index(longest, fv_numel(fv_boxes(delimiters)[k]));
        gap += longest;
    } while (collapses && longest > 0);
    return gap;
}

static int give_span(fv_context *ctx, const fv_value *text, ptrdiff_t from, ptrdiff_t to, fv_value **out)
{
    fv_text span = {0};
    add_span(&span, text, from, to);
    return fv_give(fv_text_to_chars(ctx, &span), out);
}

int fv_split_text(fv_context *ctx, FV_ARGUMENTS, fv_value **parts, fv_value **found)
{
    (void)count;
    const fv_value *text = values[0];
    FV_TRY(require_text(ctx, text));
    FV_TRY(require_texts(ctx, values[1]));
    bool collapses = fv_real_at(values[2], 0) != 0;
    ptrdiff_t length = fv_numel(text), gaps = 0, first = 0, gap;
    for (ptrdiff_t at = 0; at < length; at += fv_max_index(gap, 1))
        gaps += (gap = gap_at(text, values[1], at, collapses)) > 0;
    fv_value *pieces = fv_new_matrix(ctx, FV_CELL, 1, gaps + 1), *between = fv_new_matrix(ctx, FV_CELL, 1, gaps);
    int status = pieces && between ? FV_OK : FV_FAILED;
    for (ptrdiff_t at = 0, k = 0; k < gaps && status == FV_OK; at += fv_max_index(gap, 1)) {
        if ((gap = gap_at(text, values[1], at, collapses)) == 0) continue;
        status = give_span(ctx, text, first, at, &fv_boxes(pieces)[k]) |
                 give_span(ctx, text, at, at + gap, &fv_boxes(between)[k]);
        first = at + gap;
        k++;
    }
    if (status == FV_OK) status = give_span(ctx, text, first, length, &fv_boxes(pieces)[gaps]);
    fv_give_if(status, between, found);
    return fv_give_if(status, pieces, parts);
}

int fv_join_texts(fv_context *ctx, FV_ARGUMENTS, fv_value **joined)
{
    (void)count;
    ptrdiff_t parts = fv_numel(values[0]), gaps = fv_numel(values[1]);
    if (gaps != 1 && gaps != parts - 1)
        return fv_fail(ctx, "MATLAB:strjoin:WrongNumberOfDelimiterElements",
                       "There must be one delimiter, or one for each gap.");
    FV_TRY(require_texts(ctx, values[0]));
    FV_TRY(require_texts(ctx, values[1]));
    fv_text result = {0};
    for (ptrdiff_t k = 0; k < parts; k++) {
        if (k > 0) fv_text_add_value(&result, fv_boxes(values[1])[fv_min_index(k, gaps) - 1]);
        fv_text_add_value(&result, fv_boxes(values[0])[k]);
    }
    return fv_give(fv_text_to_chars(ctx, &result), joined);
}

int fv_stack_rows(fv_context *ctx, FV_ARGUMENTS, fv_value **matrix)
{
    (void)count;
    FV_TRY(require_texts(ctx, values[0]));
    ptrdiff_t blocks = fv_numel(values[0]), least = fv_real_at(values[1], 0) != 0, height = 0, width = 0, top = 0;
    for (ptrdiff_t k = 0; k < blocks; k++) {
        const fv_value *block = fv_boxes(values[0])[k];
        height += fv_numel(block) > 0 ? fv_extent(block, 0) : least;
        width = fv_max_index(width, fv_extent(block, 1));
    }
    fv_value *result = fv_new_matrix(ctx, FV_CHAR, height == 1 && width == 0 ? 0 : height, width);
    if (!result) return FV_FAILED;
    fv_char *chars = result->data;
    for (ptrdiff_t k = 0; k < height * width; k++) chars[k] = ' ';
    for (ptrdiff_t k = 0; k < blocks; k++) {
        const fv_value *block = fv_boxes(values[0])[k];
        ptrdiff_t rows = fv_extent(block, 0), length = fv_min_index(fv_numel(block), rows * width);
        for (ptrdiff_t at = 0; at < length; at++) chars[top + at % rows + at / rows * height] = fv_char_at(block, at);
        top += length > 0 ? rows : least;
    }
    return fv_give(result, matrix);
}

int fv_encode_utf8(fv_context *ctx, FV_ARGUMENTS, fv_value **bytes)
{
    (void)count;
    fv_text text = {0};
    size_t length;
    fv_text_add_value(&text, values[0]);
    char *utf8 = fv_text_to_utf8(ctx, &text, &length);
    fv_value *result = utf8 ? fv_wrap(ctx, FV_PLAIN(FV_UINT8, utf8, 1, (ptrdiff_t)length)) : NULL;
    free(utf8);
    return fv_give(result, bytes);
}

int fv_decode_utf8(fv_context *ctx, FV_ARGUMENTS, fv_value **row)
{
    (void)count;
    fv_text text = {0};
    fv_text_add_utf8(&text, fv_data(values[0]), (size_t)fv_numel(values[0]));
    return fv_give(fv_text_to_row(ctx, &text), row);
}
