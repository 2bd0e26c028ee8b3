#include "fv_value.h"

#include <string.h>

#include "fv_context.h"
#include "fv_pool.h"

/* Every box has this size, which the pool grants exactly. */
enum { BOX_BYTES = 128 };
typedef char box_fits[sizeof(fv_handle) <= BOX_BYTES ? 1 : -1];

fv_lock fv_handle_lock;

size_t fv_element_size(const fv_value *value)
{
    static const unsigned char sizes[] = {8, 4, 1, 2, 4, 8, 1, 2, 4, 8, 1, 2};
    fv_class class_id = fv_class_of(value);
    return class_id >= FV_CELL ? sizeof(fv_value *) : (size_t)sizes[class_id] * (fv_is_complex(value) ? 2 : 1);
}

fv_value *fv_box_new(fv_context *ctx, const fv_value *like, fv_form form)
{
    size_t bytes = BOX_BYTES;
    bool is_zero;
    fv_value *box = fv_pool_take(&bytes, &is_zero);
    if (!box) {
        fv_out_of_memory(ctx);
        return NULL;
    }
    if (FV_UNLIKELY(fv_counters.enabled)) fv_count_box();
    *box = *like;
    box->count = 1;
    box->form = (uint8_t)form;
    box->data = NULL;
    box->label = NULL;
    return box;
}

/* A buffer with the bare elements of a view. */
static void *copy_elements(fv_context *ctx, const fv_value *view)
{
    ptrdiff_t length = fv_numel(view);
    size_t size = fv_element_size(view);
    void *data = fv_allocate(ctx, length, size, view->class_id >= FV_CELL ? FV_BOXES : FV_UNSET);
    if (!data || length == 0) return data;
    if (view->form == FV_FORM_ASCII)
        for (ptrdiff_t k = 0; k < length; k++) ((uint16_t *)data)[k] = ((const unsigned char *)view->data)[k];
    else if (view->class_id >= FV_CELL)
        for (ptrdiff_t k = 0; k < length; k++) ((fv_value **)data)[k] = fv_box_retain(((fv_value **)view->data)[k]);
    else memcpy(data, view->data, (size_t)length * size);
    return data;
}

fv_value *fv_wrap(fv_context *ctx, const fv_value *view)
{
    fv_value *box = fv_box_new(ctx, view, FV_FORM_BOX);
    if (!box) return NULL;
    bool is_bare = view->form == FV_FORM_PLAIN || view->form == FV_FORM_ASCII;
    box->data = is_bare ? copy_elements(ctx, view) : fv_retain(view->data);
    box->label = fv_box_retain(view->label);
    if (is_bare ? box->data != NULL : fv_to_host(ctx, box->data) == FV_OK) return box;
    fv_box_release(box);
    return NULL;
}

static void leave_ring(fv_handle *handle)
{
    fv_lock_take(&fv_handle_lock);
    handle->previous->next = handle->next;
    handle->next->previous = handle->previous;
    fv_lock_give(&fv_handle_lock);
}

/* Boxes that die while another is being freed wait in a list, linked through their extents, so that a
   long chain needs no deep recursion. */
void fv_box_destroy(fv_value *box)
{
    static FV_THREAD_LOCAL fv_value *waiting;
    static FV_THREAD_LOCAL bool is_draining;

    memcpy(box->dims, &waiting, sizeof waiting);
    waiting = box;
    if (is_draining) return;
    is_draining = true;
    while (waiting) {
        box = waiting;
        memcpy(&waiting, box->dims, sizeof waiting);
        if (box->form == FV_FORM_HANDLE) leave_ring((fv_handle *)box);
        fv_release(box->data);
        fv_box_release(box->label);
        fv_pool_give(box, BOX_BYTES);
    }
    is_draining = false;
}
