/* MATLAB's layout of numeric matrices: one width for all columns, and a common scale factor if it helps. */
#include "fv_display.h"

typedef struct {
    /* As printf's conversions; 'd' is for whole numbers. */
    char conversion;
    int precision, width;
    /* The width of an imaginary part, or 0. */
    int imaginary_width;
    /* The power of ten that is factored out. */
    int scale;
} layout;

/* Digits after the point. */
static int decimals(fv_display_style style, const fv_value *array)
{
    return !style.is_long ? 4 : fv_class_of(array) == FV_SINGLE ? 7 : 15;
}

static layout integer_layout(const fv_value *page)
{
    fv_text spelled = {0};
    ptrdiff_t widest = 0;
    for (ptrdiff_t k = 0, n = fv_numel(page); k < n; k++) {
        spelled.length = 0;
        fv_add_whole(&spelled, page, k);
        widest = fv_max_index(widest, spelled.length);
    }
    fv_text_free(&spelled);
    return (layout){.conversion = 'd', .width = (int)widest + 3};
}

static layout fixed_layout(fv_display_style style, const fv_value *page, double largest, bool is_complex)
{
    int precision = decimals(style, page);
    bool fits = largest == 0 || (largest > 0.001 && largest < (style.is_long || is_complex ? 100 : 1000));
    if (!fits && fv_numel(page) == 1)
        return (layout){'e', precision, precision + (precision == 15 ? 11 : 9), precision + 6, 0};
    layout fixed = {'f', precision, precision + (style.is_long || is_complex ? 5 : 6), precision + 2, 0};
    if (!fits) fixed.scale = (int)floor(log10(largest)) + (largest < 0.001);
    return fixed;
}

static layout float_layout(fv_display_style style, const fv_value *page, bool is_complex)
{
    fv_survey survey = fv_survey_numbers(page);
    int precision = decimals(style, page), width = precision + (precision == 15 ? 11 : 9);
    if (style.notation == FV_BANK) return (layout){'f', 2, 14, 0, 0};
    if (survey.all_whole && survey.largest < 1e9 && !is_complex)
        return (layout){'d', 0, survey.largest < 1000 ? 6 : 12, 0, 0};
    if (style.notation == FV_EXPONENT) return (layout){'e', precision, width, precision + 6, 0};
    if (style.notation == FV_GENERAL) return (layout){'g', precision + !style.is_long, width, precision + 6, 0};
    return fixed_layout(style, page, survey.largest, is_complex);
}

static layout layout_of(fv_display_style style, const fv_value *page, bool is_complex)
{
    layout chosen = fv_is_float(page) ? float_layout(style, page, is_complex) : integer_layout(page);
    if (!is_complex) chosen.imaginary_width = 0;
    return chosen;
}

static void add_part(fv_text *out, layout how, double x)
{
    /* In two steps, since the factor of a subnormal matrix is out of range. */
    x = x / pow(10, how.scale / 2) / pow(10, how.scale - how.scale / 2);
    fv_add_float(out, x + 0.0, how.conversion == 'd' ? 'f' : how.conversion, how.precision);
}

static void add_element(fv_text *out, layout how, const fv_value *page, ptrdiff_t k)
{
    ptrdiff_t start = out->length;
    double x = fv_real_at(page, k), y = fv_imaginary_at(page, k);
    if (!fv_is_float(page) || (x == 0 && how.imaginary_width == 0)) fv_add_whole(out, page, k);
    else add_part(out, how, x);
    fv_text_align(out, start, how.width);
    if (how.imaginary_width == 0) return;

    fv_text_add_string(out, y < 0 ? " -" : " +");
    start = out->length;
    add_part(out, how, fabs(y));
    fv_text_align(out, start, how.imaginary_width + 1);
    fv_text_add(out, 'i');
}

/* A view of some consecutive elements. */
static fv_value part_of(const fv_value *array, ptrdiff_t first, ptrdiff_t rows, ptrdiff_t columns)
{
    char *data = (char *)array->data + (size_t)first * fv_element_size(array);
    return *FV_VIEW(array->class_id, FV_FORM_PLAIN, array->is_complex, array->tag, data, NULL, rows, columns);
}

void fv_add_gap(fv_text *out, fv_display_style style)
{
    if (!style.is_compact) fv_text_add(out, '\n');
}

void fv_add_column_heading(fv_text *out, fv_display_style style, ptrdiff_t first, ptrdiff_t end)
{
    if (first > 0) fv_add_gap(out, style);
    if (end - first == 1) fv_text_printf(out, "  Column %td\n", end);
    else fv_text_printf(out, "  Columns %td through %td\n", first + 1, end);
    fv_add_gap(out, style);
}

void fv_add_number_page(fv_text *out, fv_display_style style, const fv_value *array, ptrdiff_t first)
{
    ptrdiff_t rows = fv_extent(array, 0), columns = fv_extent(array, 1);
    fv_value page = part_of(array, first, rows, columns);
    layout how = layout_of(style, &page, fv_shows_imaginary(array));
    if (how.scale != 0) {
        fv_text_printf(out, "   1.0e%+03d *\n", how.scale);
        fv_add_gap(out, style);
    }
    ptrdiff_t per_line = (FV_SCREEN_WIDTH - 1) / (how.width + (how.imaginary_width > 0 ? how.imaginary_width + 4 : 0));
    for (ptrdiff_t left = 0; left < columns; left += per_line) {
        ptrdiff_t right = fv_min_index(left + per_line, columns);
        if (columns > per_line) fv_add_column_heading(out, style, left, right);
        for (ptrdiff_t row = 0; row < rows; row++) {
            for (ptrdiff_t column = left; column < right; column++) add_element(out, how, &page, row + column * rows);
            fv_text_add(out, '\n');
        }
    }
}

void fv_add_brief_number(fv_text *out, fv_display_style style, const fv_value *array, ptrdiff_t k)
{
    fv_value element = part_of(array, k, 1, 1);
    layout how = layout_of(style, &element, fv_shows_imaginary(array));
    how.width = 0;
    add_element(out, how, &element, 0);
}
