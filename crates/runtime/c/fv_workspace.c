/* The variables that outlive a piece of a session, each in a box under its name. */
#include <stdlib.h>

#include "fv_session.h"
#include "fv_text.h"

typedef struct variable {
    struct variable *next;
    char *name;
    fv_value *value;
    bool has_changed;
} variable;

typedef struct {
    fv_part part;
    variable *first;
} workspace;

static void close_workspace(fv_part *part)
{
    for (variable *next, *each = ((workspace *)part)->first; each; each = next) {
        next = each->next;
        fv_box_release(each->value);
        free(each->name);
        free(each);
    }
}

static variable *first_variable(const fv_context *ctx)
{
    const workspace *all = (const workspace *)ctx->parts[FV_PART_WORKSPACE];
    return all ? all->first : NULL;
}

static variable *find(const fv_context *ctx, const fv_value *name)
{
    variable *each = first_variable(ctx);
    while (each && !fv_spells(name, each->name)) each = each->next;
    return each;
}

static variable *add(fv_context *ctx, const fv_value *name)
{
    workspace *all = fv_context_part(ctx, FV_PART_WORKSPACE, sizeof *all);
    char *text = all ? fv_to_utf8(ctx, name) : NULL;
    variable *added = text ? malloc(sizeof *added) : NULL;
    if (!added) {
        free(text);
        fv_out_of_memory(ctx);
        return NULL;
    }
    *added = (variable){all->first, text, NULL, false};
    all->part.close = close_workspace;
    return all->first = added;
}

/* An update takes the buffers out of a variable, and they stay out if it then finds no memory. */
static bool is_whole(const fv_value *value, int depth)
{
    enum { DEEPEST = 8, LONGEST = 64 };
    ptrdiff_t length = fv_numel(value);
    if (length > 0 && !value->data) return false;
    if (!fv_holds_boxes(value) || value->form == FV_FORM_HANDLE || depth == DEEPEST || length > LONGEST) return true;
    for (ptrdiff_t k = 0; k < length; k++)
        if (!is_whole(fv_boxes(value)[k], depth + 1)) return false;
    return true;
}

fv_value *fv_workspace_get(fv_context *ctx, FV_ARGUMENTS)
{
    (void)count;
    const variable *found = find(ctx, values[0]);
    return found ? fv_box_retain(found->value) : NULL;
}

int fv_workspace_set(fv_context *ctx, fv_value *value, FV_ARGUMENTS)
{
    (void)count;
    if (!is_whole(value, 0)) {
        fv_box_release(value);
        return FV_OK;
    }
    variable *place = find(ctx, values[0]);
    if (!place) place = add(ctx, values[0]);
    fv_box_release(place ? place->value : value);
    if (!place) return FV_FAILED;
    place->value = value;
    place->has_changed = true;
    return FV_OK;
}

int fv_workspace_set_fields(fv_context *ctx, fv_value *record)
{
    int status = FV_OK;
    bool has_fields = fv_class_of(record) == FV_STRUCT && fv_numel(record) == 1 && fv_data(record);
    const fv_value *names = has_fields ? record->label : NULL, *row = has_fields ? fv_boxes(record)[0] : NULL;
    for (ptrdiff_t k = 0; k < fv_numel(names) && status == FV_OK; k++) {
        fv_value *field = fv_box_retain(fv_row_at(row, k));
        status = fv_workspace_set(ctx, field, FV_VALUES(fv_boxes(names)[k]));
    }
    fv_box_release(record);
    return status;
}

bool fv_workspace_next_change(fv_context *ctx, const char **name, const fv_value **value)
{
    variable *each = first_variable(ctx);
    while (each && !each->has_changed) each = each->next;
    if (!each) return false;
    each->has_changed = false;
    *name = each->name;
    *value = each->value;
    return true;
}

bool fv_workspace_is_mirrored(const fv_value *value) { return fv_data(value) && fv_header_of(value->data)->is.mirror; }
