/* isequal and isequaln, for values of any class. */
#include "fv_access.h"

typedef struct {
    fv_context *ctx;
    bool nans_match;
    int status;
} comparison;

static bool equal(comparison *c, const fv_value *a, const fv_value *b);

static bool equal_parts(const comparison *c, double x, double y)
{
    return x == y || (c->nans_match && isnan(x) && isnan(y));
}

static bool equal_numbers(const comparison *c, const fv_value *a, const fv_value *b)
{
    for (ptrdiff_t k = 0, n = fv_numel(a); k < n; k++) {
        double x = fv_real_at(a, k);
        if (!equal_parts(c, x, fv_real_at(b, k)) || !equal_parts(c, fv_imaginary_at(a, k), fv_imaginary_at(b, k)))
            return false;
        if (fabs(x) >= (double)FV_FLINTMAX && fv_exact_at(a, k).magnitude != fv_exact_at(b, k).magnitude) return false;
    }
    return true;
}

static bool equal_rows(comparison *c, const fv_value *a, const fv_value *b)
{
    if (a == b && a && a->form == FV_FORM_HANDLE) return true;
    for (ptrdiff_t k = 0, n = fv_max_index(fv_numel(a), fv_numel(b)); k < n; k++)
        if (!equal(c, fv_row_at(a, k), fv_row_at(b, k))) return false;
    return true;
}

/* The order of the fields does not matter. */
static bool equal_structs(comparison *c, const fv_value *a, const fv_value *b)
{
    if (fv_numel(a->label) != fv_numel(b->label)) return false;
    for (ptrdiff_t field = 0; field < fv_numel(a->label); field++) {
        ptrdiff_t other = a->label == b->label ? field : fv_name_position(b->label, fv_boxes(a->label)[field]);
        if (other < 0) return false;
        for (ptrdiff_t k = 0, n = fv_numel(a); k < n; k++)
            if (!equal(c, fv_row_at(fv_boxes(a)[k], field), fv_row_at(fv_boxes(b)[k], other))) return false;
    }
    return true;
}

static bool equal_containers(comparison *c, const fv_value *a, const fv_value *b)
{
    if (a->class_id == FV_STRUCT) return equal_structs(c, a, b);
    if (a->class_id >= FV_FUNCTION && !fv_same_chars(a->label, b->label)) return false;
    for (ptrdiff_t k = 0, n = fv_numel(a); k < n; k++) {
        const fv_value *x = fv_boxes(a)[k], *y = fv_boxes(b)[k];
        if (!(a->class_id == FV_CELL     ? equal(c, x, y)
              : a->class_id == FV_STRING ? fv_same_chars(x, y)
                                         : equal_rows(c, x, y)))
            return false;
    }
    return true;
}

static bool equal(comparison *c, const fv_value *a, const fv_value *b)
{
    if (fv_is_char(a) && fv_unstring(b) != b) return fv_extent(a, 0) <= 1 && fv_same_chars(a, fv_unstring(b));
    if (fv_is_char(b) && fv_unstring(a) != a) return equal(c, b, a);
    if (!fv_same_size(a, b)) return false;
    if (!fv_holds_boxes(a) && !fv_holds_boxes(b)) return equal_numbers(c, a, b);
    if (fv_class_of(a) != fv_class_of(b) || (c->status = fv_enter(c->ctx)) != FV_OK) return false;
    bool same = equal_containers(c, a, b);
    fv_leave();
    return same;
}

static int compare(fv_context *ctx, FV_ARGUMENTS, bool nans_match, bool *same)
{
    comparison c = {ctx, nans_match, FV_OK};
    *same = true;
    for (int k = 1; k < count && *same; k++) *same = equal(&c, values[0], values[k]);
    return c.status;
}

int fv_isequal(fv_context *ctx, FV_ARGUMENTS, bool *same) { return compare(ctx, count, values, false, same); }
int fv_isequaln(fv_context *ctx, FV_ARGUMENTS, bool *same) { return compare(ctx, count, values, true, same); }
