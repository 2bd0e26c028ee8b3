/* The rows that hold a struct's fields, and the cells that name them. */
#include "fv_text.h"

fv_value *fv_row_get(fv_context *ctx, const fv_value *row, ptrdiff_t k)
{
    (void)ctx;
    return fv_box_retain(fv_row_at(row, k));
}

/* Consumes a row, and gives one of at least `length` elements that nobody shares. */
static fv_value *writable_row(fv_context *ctx, fv_value *row, ptrdiff_t length)
{
    if (!row) return fv_new_matrix(ctx, FV_CELL, 1, length);
    if (FV_COUNT_READ(&row->count) != 1) {
        fv_value *copy = fv_wrap(ctx, row);
        fv_box_release(row);
        if (!copy) return NULL;
        row = copy;
    }
    if (length > row->dims[1]) {
        row->data = fv_resize(ctx, row->data, sizeof row, FV_BOXES, 1, &row->dims[1], &length);
        row->dims[1] = length;
    } else {
        row->data = fv_unique(ctx, row->data);
    }
    if (row->data) return row;
    fv_box_release(row);
    return NULL;
}

int fv_row_set(fv_context *ctx, fv_value *row, ptrdiff_t k, fv_value *value, fv_value **out)
{
    row = writable_row(ctx, row, k + 1);
    fv_value *unused = row ? fv_boxes(row)[k] : value;
    if (row) fv_boxes(row)[k] = value;
    fv_box_release(unused);
    return fv_give(row, out);
}

ptrdiff_t fv_field_find(fv_context *ctx, const fv_value *names, FV_ARGUMENTS)
{
    (void)ctx, (void)count;
    return fv_name_position(names, fv_unstring(values[0]));
}

static int check_is_text(fv_context *ctx, const fv_value *name)
{
    if (fv_is_char(name) && fv_extent(name, 0) <= 1) return FV_OK;
    return fv_fail(ctx, "MATLAB:mustBeFieldName", "A field name must be a character vector or a string scalar.");
}

int fv_field_require(fv_context *ctx, const fv_value *names, FV_ARGUMENTS, ptrdiff_t *k)
{
    FV_TRY(check_is_text(ctx, fv_unstring(values[0])));
    *k = fv_field_find(ctx, names, count, values);
    return *k >= 0 ? FV_OK
                   : fv_fail_about(ctx, "MATLAB:nonExistentField", "Unrecognized field name \"%s\".", values[0]);
}

static bool is_identifier(const fv_value *name)
{
    for (ptrdiff_t k = 0, n = fv_numel(name); k < n; k++) {
        fv_char c = fv_char_at(name, k);
        if (!fv_is_letter(c) && (k == 0 || !(fv_is_digit(c) || c == '_'))) return false;
    }
    return fv_numel(name) > 0;
}

int fv_field_add(fv_context *ctx, const fv_value *names, FV_ARGUMENTS, fv_value **new_names, ptrdiff_t *k)
{
    const fv_value *name = fv_unstring(values[0]);
    FV_TRY(check_is_text(ctx, name));
    *k = fv_field_find(ctx, names, count, values);
    if (*k >= 0) return fv_give(fv_box_retain(names), new_names);
    if (!is_identifier(name))
        return fv_fail_about(ctx, "MATLAB:AddField:InvalidFieldName", "Invalid field name: '%s'.", name);

    *k = fv_numel(names);
    fv_value *longer = fv_new_matrix(ctx, FV_CELL, *k + 1, 1);
    if (!longer) return FV_FAILED;
    for (ptrdiff_t old = 0; old < *k; old++) fv_boxes(longer)[old] = fv_box_retain(fv_boxes(names)[old]);
    return fv_give_if(fv_give(fv_wrap(ctx, name), &fv_boxes(longer)[*k]), longer, new_names);
}

/* The struct array with just these fields, in this order. One that it lacks is empty. */
static int select_fields(fv_context *ctx, const fv_value *array, const fv_value *names, fv_value **out)
{
    fv_value like = *array;
    like.label = (fv_value *)names;
    fv_value *result = fv_new_like(ctx, &like);
    if (!result) return FV_FAILED;
    ptrdiff_t length = fv_numel(array), fields = fv_numel(names);
    for (ptrdiff_t element = 0; element < length; element++)
        if (fv_give(fv_new_matrix(ctx, FV_CELL, 1, fields), &fv_boxes(result)[element]) != FV_OK)
            return fv_give_if(FV_FAILED, result, out);
    for (ptrdiff_t field = 0; field < fields; field++) {
        ptrdiff_t old = fv_name_position(array->label, fv_boxes(names)[field]);
        for (ptrdiff_t element = 0; old >= 0 && element < length; element++)
            fv_boxes(fv_boxes(result)[element])[field] = fv_row_get(ctx, fv_boxes(array)[element], old);
    }
    return fv_give(result, out);
}

int fv_struct_align(fv_context *ctx, const fv_value *names, FV_ARGUMENTS, fv_value **out)
{
    (void)count;
    const fv_value *array = values[0];
    bool same_set = fv_class_of(array) == FV_STRUCT && fv_numel(names) == fv_numel(array->label), same_order = true;
    for (ptrdiff_t k = 0; same_set && names != array->label && k < fv_numel(names); k++) {
        ptrdiff_t position = fv_name_position(array->label, fv_boxes(names)[k]);
        same_set = position >= 0;
        same_order = same_order && position == k;
    }
    if (!same_set)
        return fv_fail(ctx, "MATLAB:heterogeneousStrucAssignment", "The structs do not have the same fields.");
    return same_order ? fv_give(fv_wrap(ctx, array), out) : select_fields(ctx, array, names, out);
}

int fv_struct_widen(fv_context *ctx, const fv_value *names, FV_ARGUMENTS, fv_value **out)
{
    (void)count;
    fv_value *all = fv_box_retain(names), *more = NULL;
    int status = FV_OK;
    for (ptrdiff_t k = 0, position; status == FV_OK && k < fv_numel(values[0]->label); k++) {
        status = fv_field_add(ctx, all, FV_VALUES(fv_boxes(values[0]->label)[k]), &more, &position);
        fv_box_release(all);
        all = status == FV_OK ? more : NULL;
    }
    if (status == FV_OK) status = select_fields(ctx, values[0], all, out);
    fv_box_release(all);
    return status;
}

int fv_struct_remove(fv_context *ctx, FV_ARGUMENTS, fv_value **out)
{
    (void)count;
    const fv_value *array = values[0], *names = fv_label(array);
    const fv_value *removed = fv_holds_boxes(values[1]) ? values[1] : FV_SCALAR(FV_CELL, const fv_value *, values[1]);
    for (ptrdiff_t k = 0; k < fv_numel(removed); k++) {
        const fv_value *name = fv_boxes(removed)[k];
        FV_TRY(check_is_text(ctx, name));
        if (fv_name_position(names, name) < 0)
            return fv_fail_about(ctx, "MATLAB:rmfield:InvalidFieldname", "A field named '%s' doesn't exist.", name);
    }
    fv_value *kept = fv_new_matrix(ctx, FV_CELL, fv_numel(names), 1);
    if (!kept) return FV_FAILED;
    kept->dims[0] = 0;
    for (ptrdiff_t k = 0; k < fv_numel(names); k++)
        if (fv_name_position(removed, fv_boxes(names)[k]) < 0)
            fv_boxes(kept)[kept->dims[0]++] = fv_box_retain(fv_boxes(names)[k]);
    int status = select_fields(ctx, array, kept, out);
    fv_box_release(kept);
    return status;
}

int fv_cell_item(fv_context *ctx, FV_ARGUMENTS, fv_value **item)
{
    (void)count;
    ptrdiff_t position = (ptrdiff_t)fv_real_at(values[1], 0);
    const fv_value *found = position == 0 ? values[0] : fv_row_at(values[0], position - 1);
    const char *name = fv_class_name(fv_class_of(found));
    for (ptrdiff_t k = 0; name[k]; k++)
        if (!found || k >= fv_numel(values[2]) || fv_char_at(values[2], k) != name[k])
            return fv_fail_about(ctx, "fauve:internal", "A service gave no %s.", values[2]);
    return fv_give(fv_box_retain(found), item);
}
