/* Handle objects: rows that change in place. Only they can form cycles, which counting never frees. */
#include "fv_access.h"

typedef struct {
    fv_part part;
    /* The ring's anchor, which is no object. */
    fv_handle ring;
} handles;

/* Empties each object that is still alive, which breaks every cycle. */
static void close_handles(fv_part *part)
{
    fv_handle *ring = &((handles *)part)->ring;
    while (ring->next != ring) {
        fv_handle *handle = ring->next;
        ring->next = handle->next;
        ring->next->previous = ring;
        handle->previous = handle->next = handle;

        void *properties = handle->row.data;
        handle->row.data = NULL;
        handle->row.dims[1] = 0;
        fv_release(properties);
    }
}

int fv_object_new(fv_context *ctx, fv_value **out)
{
    handles *all = fv_context_part(ctx, FV_PART_HANDLES, sizeof *all);
    fv_handle *handle = all ? (fv_handle *)fv_box_new(ctx, FV_ARRAY(FV_CELL, NULL, 1, 0), FV_FORM_HANDLE) : NULL;
    if (!handle) return FV_FAILED;
    fv_lock_take(&fv_handle_lock);
    if (!all->part.close) {
        all->part.close = close_handles;
        all->ring.previous = all->ring.next = &all->ring;
    }
    handle->previous = &all->ring;
    handle->next = all->ring.next;
    handle->next->previous = all->ring.next = handle;
    fv_lock_give(&fv_handle_lock);
    return fv_give(&handle->row, out);
}

fv_value *fv_object_get(fv_context *ctx, const fv_value *object, ptrdiff_t k)
{
    (void)ctx;
    return fv_box_retain(fv_row_at(object, k));
}

static int make_room(fv_context *ctx, fv_value *object, ptrdiff_t length)
{
    if (!object) return fv_fail(ctx, "MATLAB:class:InvalidHandle", "Invalid or deleted object.");
    if (length <= object->dims[1]) return FV_OK;
    object->data = fv_resize(ctx, object->data, sizeof object, FV_BOXES, 1, &object->dims[1], &length);
    object->dims[1] = object->data ? length : 0;
    return object->data ? FV_OK : FV_FAILED;
}

int fv_object_set(fv_context *ctx, const fv_value *object, ptrdiff_t k, fv_value *value)
{
    int status = make_room(ctx, (fv_value *)object, k + 1);
    fv_value *unused = status == FV_OK ? fv_boxes(object)[k] : value;
    if (status == FV_OK) fv_boxes(object)[k] = value;
    fv_box_release(unused);
    return status;
}

bool fv_object_same(fv_context *ctx, const fv_value *a, const fv_value *b)
{
    (void)ctx;
    return a == b;
}
