/* disp, the display of a statement with no semicolon, and format. */
#include "fv_display.h"

#include <stdlib.h>

enum { TIMES_SIGN = 0xd7 };

/* How long a row may be for a cell or a struct to show its elements. */
enum { BRIEF_ELEMENTS = 10, BRIEF_WIDTH = 64 };

typedef struct {
    fv_text out;
    fv_display_style style;
    /* The variable's name; null for disp, which prints no headings. */
    const fv_value *name;
} printer;

static void add(printer *p, const char *text) { fv_text_add_string(&p->out, text); }

static void end_paragraph(printer *p)
{
    add(p, "\n");
    fv_add_gap(&p->out, p->style);
}

static void add_size(fv_text *out, const fv_value *value)
{
    for (int axis = 0; axis < fv_ndims(value); axis++) {
        if (axis > 0) fv_text_add(out, TIMES_SIGN);
        fv_text_printf(out, "%td", fv_extent(value, axis));
    }
}

static void add_class(fv_text *out, const fv_value *value)
{
    if (fv_class_of(value) == FV_OBJECT) fv_text_add_value(out, value->label);
    else fv_text_add_string(out, fv_class_name(fv_class_of(value)));
}

static void add_size_and_class(fv_text *out, const fv_value *value)
{
    add_size(out, value);
    fv_text_add(out, ' ');
    add_class(out, value);
}

static void add_quoted(fv_text *out, fv_char quote, const fv_value *chars)
{
    fv_text_add(out, quote);
    fv_text_add_value(out, chars);
    fv_text_add(out, quote);
}

static void add_function(fv_text *out, const fv_value *function)
{
    if (fv_numel(function->label) > 0 && fv_char_at(function->label, 0) != '@') fv_text_add(out, '@');
    fv_text_add_value(out, function->label);
}

static bool is_row(const fv_value *value) { return fv_numel(value) > 0 && fv_numel(value) == fv_extent(value, 1); }
static bool is_zero_by_zero(const fv_value *value)
{
    return fv_ndims(value) == 2 && fv_extent(value, 0) == 0 && fv_extent(value, 1) == 0;
}

/* Adds the elements of a short row or a scalar, and says whether the value is one. */
static bool add_brief(fv_text *out, fv_display_style style, const fv_value *value, bool brackets_scalar)
{
    ptrdiff_t length = fv_numel(value), start = out->length;
    fv_class class_id = fv_class_of(value);
    if (!is_row(value)) return false;
    if (class_id == FV_CHAR && length <= BRIEF_WIDTH) {
        add_quoted(out, '\'', value);
    } else if (class_id == FV_FUNCTION) {
        add_function(out, value);
    } else if ((class_id <= FV_LOGICAL || class_id == FV_STRING) && length <= BRIEF_ELEMENTS) {
        if (brackets_scalar || length > 1) fv_text_add(out, '[');
        for (ptrdiff_t k = 0; k < length; k++) {
            if (k > 0) fv_text_add_string(out, class_id == FV_STRING ? "    " : " ");
            if (class_id == FV_STRING) add_quoted(out, '"', fv_boxes(value)[k]);
            else fv_add_brief_number(out, style, value, k);
        }
        if (brackets_scalar || length > 1) fv_text_add(out, ']');
        if (length > 1 && out->length - start > BRIEF_WIDTH) out->length = start;
    }
    return out->length > start;
}

/* An element of a cell or string array, padded to `width`: numbers to the right, all else to the left. */
static void add_entry(fv_text *out, fv_display_style style, const fv_value *array, ptrdiff_t k, ptrdiff_t width)
{
    const fv_value *element = fv_boxes(array)[k];
    ptrdiff_t start = out->length;
    if (fv_class_of(array) == FV_STRING) {
        add_quoted(out, '"', element);
        fv_text_align(out, start, -width);
        return;
    }
    fv_text_add(out, '{');
    bool is_brief = add_brief(out, style, element, true);
    if (!is_brief) add_size_and_class(out, element);
    ptrdiff_t padding_at = is_brief && fv_class_of(element) <= FV_LOGICAL ? start + 2 : out->length;
    if (is_brief && fv_class_of(element) == FV_STRING) padding_at--;
    fv_text_insert(out, padding_at, ' ', width - 1 - (out->length - start));
    fv_text_add(out, '}');
}

static ptrdiff_t column_width(printer *p, const fv_value *array, ptrdiff_t first)
{
    ptrdiff_t width = 0, start = p->out.length;
    for (ptrdiff_t row = 0; row < fv_extent(array, 0); row++) {
        add_entry(&p->out, p->style, array, first + row, 0);
        width = fv_max_index(width, p->out.length - start);
        p->out.length = start;
    }
    return width;
}

static void add_entry_page(printer *p, const fv_value *array, ptrdiff_t first)
{
    ptrdiff_t rows = fv_extent(array, 0), columns = fv_extent(array, 1);
    for (ptrdiff_t left = 0, right = 0; left < columns; left = right) {
        ptrdiff_t widths[FV_SCREEN_WIDTH];
        for (ptrdiff_t used = 0; right < columns; right++) {
            widths[right - left] = column_width(p, array, first + right * rows);
            used += 4 + widths[right - left];
            if (used > FV_SCREEN_WIDTH && right > left) break;
        }
        if (right - left < columns) fv_add_column_heading(&p->out, p->style, left, right);
        for (ptrdiff_t row = 0; row < rows; row++) {
            for (ptrdiff_t column = left; column < right; column++) {
                add(p, "    ");
                add_entry(&p->out, p->style, array, first + row + column * rows, widths[column - left]);
            }
            add(p, "\n");
        }
    }
}

static void add_char_page(printer *p, const fv_value *array, ptrdiff_t first)
{
    ptrdiff_t rows = fv_extent(array, 0);
    for (ptrdiff_t row = 0; row < rows; row++) {
        if (p->name) add(p, "    '");
        for (ptrdiff_t column = 0; column < fv_extent(array, 1); column++)
            fv_text_add(&p->out, fv_char_at(array, first + row + column * rows));
        add(p, p->name ? "'\n" : "\n");
    }
}

static void add_page_heading(printer *p, const fv_value *array, ptrdiff_t page)
{
    if (page > 0) fv_add_gap(&p->out, p->style);
    fv_text_add_value(&p->out, p->name);
    add(p, "(:,:");
    for (int axis = 2; axis < fv_ndims(array); page /= fv_extent(array, axis++))
        fv_text_printf(&p->out, ",%td", page % fv_extent(array, axis) + 1);
    add(p, fv_holds_boxes(array) ? ") = " : ") =");
    end_paragraph(p);
}

static void add_pages(printer *p, const fv_value *array)
{
    ptrdiff_t page_length = fv_extent(array, 0) * fv_extent(array, 1), length = fv_numel(array);
    for (ptrdiff_t first = 0; first < length; first += page_length) {
        if (length > page_length) add_page_heading(p, array, first / page_length);
        if (fv_holds_boxes(array)) add_entry_page(p, array, first);
        else if (fv_is_char(array)) add_char_page(p, array, first);
        else fv_add_number_page(&p->out, p->style, array, first);
        if (first + page_length < length) fv_add_gap(&p->out, p->style);
    }
}

static bool add_brief_cell(printer *p, const fv_value *cell)
{
    ptrdiff_t start = p->out.length;
    if (!is_row(cell) || fv_numel(cell) > BRIEF_ELEMENTS) return false;
    for (ptrdiff_t k = 0; k < fv_numel(cell); k++) {
        add(p, k == 0 ? "{" : "  ");
        const fv_value *element = fv_boxes(cell)[k];
        if (add_brief(&p->out, p->style, element, true)) continue;
        add(p, fv_class_of(element) == FV_CELL ? "{" : "[");
        if (!is_zero_by_zero(element) || !fv_is_float(element)) add_size_and_class(&p->out, element);
        add(p, fv_class_of(element) == FV_CELL ? "}" : "]");
    }
    add(p, "}");
    if (p->out.length - start > BRIEF_WIDTH) p->out.length = start;
    return p->out.length > start;
}

static void add_field_value(printer *p, const fv_value *value)
{
    bool is_cell = fv_class_of(value) == FV_CELL;
    if (is_cell ? add_brief_cell(p, value) : add_brief(&p->out, p->style, value, false)) return;
    if (is_zero_by_zero(value) && fv_class_of(value) <= FV_CELL) {
        add(p, is_cell ? "{}" : fv_is_char(value) ? "''" : "[]");
        return;
    }
    add(p, is_cell ? "{" : "[");
    add_size_and_class(&p->out, value);
    add(p, is_cell ? "}" : "]");
}

static void add_fields(printer *p, const fv_value *scalar)
{
    ptrdiff_t fields = fv_numel(scalar->label), width = 0;
    for (ptrdiff_t k = 0; k < fields; k++) width = fv_max_index(width, fv_numel(fv_boxes(scalar->label)[k]));
    for (ptrdiff_t k = 0; k < fields; k++) {
        ptrdiff_t start = p->out.length;
        fv_text_add_value(&p->out, fv_boxes(scalar->label)[k]);
        fv_text_align(&p->out, start, width + 4);
        add(p, ": ");
        add_field_value(p, fv_row_at(fv_boxes(scalar)[0], k));
        add(p, "\n");
    }
}

static void add_struct(printer *p, const fv_value *array)
{
    ptrdiff_t length = fv_numel(array), fields = fv_numel(array->label);
    if (p->name || length != 1) {
        add(p, "  ");
        if (length != 1) add_size(&p->out, array);
        add(p, length == 1 ? "struct" : length == 0 ? " empty struct array" : " struct array");
        add(p, fields == 0 ? " with no fields.\n" : " with fields:\n");
        if (fields > 0) fv_add_gap(&p->out, p->style);
    }
    if (length == 1) add_fields(p, array);
    for (ptrdiff_t k = 0; length != 1 && k < fields; k++) {
        add(p, "    ");
        fv_text_add_value(&p->out, fv_boxes(array->label)[k]);
        add(p, "\n");
    }
}

static const char *shape_name(const fv_value *value)
{
    if (fv_class_of(value) >= FV_LOGICAL || fv_ndims(value) > 2) return " array";
    return fv_extent(value, 0) == 1 ? " row vector" : fv_extent(value, 1) == 1 ? " column vector" : " matrix";
}

/* A line such as "2x3 int32 matrix". */
static void add_description(printer *p, const fv_value *value)
{
    bool is_bare = fv_numel(value) == 1 && fv_class_of(value) != FV_CELL;
    add(p, "  ");
    if (!is_bare) {
        add_size(&p->out, value);
        add(p, fv_numel(value) == 0 ? " empty " : " ");
    }
    add_class(&p->out, value);
    if (!is_bare) add(p, shape_name(value));
    add(p, fv_class_of(value) == FV_FUNCTION ? " with value:\n" : "\n");
}

/* Whether the elements alone do not show the class. */
static bool needs_description(const fv_value *value)
{
    switch (fv_class_of(value)) {
    case FV_DOUBLE: return fv_numel(value) == 0 && !is_zero_by_zero(value);
    case FV_CHAR: return !is_row(value);
    case FV_STRING: return fv_numel(value) != 1;
    case FV_STRUCT:
    case FV_OBJECT: return false;
    default: return true;
    }
}

static void add_contents(printer *p, const fv_value *value)
{
    if (fv_class_of(value) == FV_STRUCT) {
        add_struct(p, value);
    } else if (fv_class_of(value) == FV_OBJECT) {
        add_description(p, value);
    } else if (fv_class_of(value) == FV_FUNCTION) {
        add(p, "    ");
        add_function(&p->out, value);
        add(p, "\n");
    } else if (!p->name && fv_unstring(value) != value) {
        fv_text_add_value(&p->out, value);
        add(p, "\n");
    } else {
        add_pages(p, value);
    }
}

static printer new_printer(const fv_context *ctx, const fv_value *name)
{
    const fv_display_state *state = (const fv_display_state *)ctx->parts[FV_PART_DISPLAY];
    return (printer){.style = state ? state->style : (fv_display_style){FV_FIXED, false, false}, .name = name};
}

static fv_text disp_text(const fv_context *ctx, const fv_value *value)
{
    printer p = new_printer(ctx, NULL);
    add_contents(&p, value);
    bool is_table = fv_class_of(value) == FV_CELL || fv_class_of(value) == FV_STRUCT;
    if (is_table && p.out.length > 0) fv_add_gap(&p.out, p.style);
    return p.out;
}

int fv_disp(fv_context *ctx, FV_ARGUMENTS)
{
    (void)count;
    fv_text text = disp_text(ctx, values[0]);
    return fv_text_write(ctx, &text, FV_STDOUT, NULL);
}

int fv_disp_text(fv_context *ctx, FV_ARGUMENTS, fv_value **row)
{
    (void)count;
    fv_text text = disp_text(ctx, values[0]);
    return fv_give(fv_text_to_row(ctx, &text), row);
}

static void add_name(printer *p, bool is_container)
{
    if (fv_numel(p->name) == 0) return;
    fv_text_add_value(&p->out, p->name);
    add(p, is_container ? " = " : " =");
    end_paragraph(p);
}

int fv_display(fv_context *ctx, FV_ARGUMENTS)
{
    (void)count;
    const fv_value *value = values[1];
    printer p = new_printer(ctx, values[0]);
    fv_class class_id = fv_class_of(value);
    bool is_empty = fv_numel(value) == 0, has_pages = fv_ndims(value) > 2 && !is_empty && class_id <= FV_STRING;
    fv_add_gap(&p.out, p.style);
    if (!has_pages) add_name(&p, class_id == FV_STRING || class_id == FV_STRUCT || class_id == FV_OBJECT);
    if (needs_description(value)) {
        add_description(&p, value);
        if (!is_empty) fv_add_gap(&p.out, p.style);
    } else if (is_empty && class_id == FV_DOUBLE) {
        add(&p, "     []\n");
    }
    add_contents(&p, value);
    fv_add_gap(&p.out, p.style);
    return fv_text_write(ctx, &p.out, FV_STDOUT, NULL);
}

int fv_display_gap(fv_context *ctx, FV_ARGUMENTS)
{
    FV_NO_ARGUMENTS;
    printer p = new_printer(ctx, NULL);
    fv_add_gap(&p.out, p.style);
    return fv_text_write(ctx, &p.out, FV_STDOUT, NULL);
}

/* Moves past `word` if the text has it here, in either case. */
static bool take_word(const char **text, const char *word)
{
    const char *rest = *text;
    for (; *word; word++, rest++)
        if (fv_ascii_lower(*rest) != *word) return false;
    *text = rest;
    return true;
}

static bool apply_words(fv_display_style *style, const char *words)
{
    while (*words) {
        if (take_word(&words, "compact")) style->is_compact = true;
        else if (take_word(&words, "loose")) style->is_compact = false;
        else if (take_word(&words, "default")) *style = (fv_display_style){FV_FIXED, false, false};
        else if (take_word(&words, "short")) style->notation = FV_FIXED, style->is_long = false;
        else if (take_word(&words, "long")) style->notation = FV_FIXED, style->is_long = true;
        else if (take_word(&words, "bank")) style->notation = FV_BANK;
        else if (take_word(&words, "e")) style->notation = FV_EXPONENT;
        else if (take_word(&words, "g")) style->notation = FV_GENERAL;
        else return false;
    }
    return true;
}

int fv_set_format(fv_context *ctx, FV_ARGUMENTS)
{
    fv_display_state *state = fv_context_part(ctx, FV_PART_DISPLAY, sizeof *state);
    if (!state) return FV_FAILED;
    fv_display_style style = state->style;
    if (count == 0) apply_words(&style, "default");
    for (int k = 0; k < count; k++) {
        char *words = fv_to_utf8(ctx, values[k]);
        if (!words) return FV_FAILED;
        bool is_known = apply_words(&style, words);
        free(words);
        if (!is_known)
            return fv_fail_about(ctx, "MATLAB:format:unknownOption",
                                 "The format '%s' is not supported. Use short, long, e, g, bank, compact or loose.",
                                 values[k]);
    }
    state->style = style;
    return FV_OK;
}
