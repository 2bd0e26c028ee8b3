/* GPU arrays. One is an ordinary buffer with a mark, which sends the work that uses it to the device, and which
   the results of that work inherit. */
#include "fv_device_state.h"

bool fv_device_is_marked(fv_context *ctx, const void *buffer)
{
    (void)ctx;
    const fv_copy *copy = fv_device_copy_of(buffer);
    return copy && copy->is_marked;
}

void fv_device_note_operand(fv_device *device, const void *buffer)
{
    device->marks_results |= fv_device_is_marked(NULL, buffer);
}

/* Fills the device's copy of a new buffer straight from the host's copy of another. */
static int send_copy(fv_context *ctx, fv_device *device, void **buffer, size_t element_size)
{
    void *from = *buffer, *memory;
    if (!(*buffer = fv_allocate(ctx, fv_length(from), element_size, FV_UNSET))) {
        *buffer = from;
        return FV_FAILED;
    }
    fv_device_defer(ctx, *buffer, false);
    int status = fv_device_memory_to_update(ctx, device, buffer, element_size, &memory);
    if (status == FV_OK) status = fv_device_upload(ctx, device, (fv_transfer){memory, from, 0, fv_bytes_of(from), false});
    fv_release(from);
    return status;
}

static int mark(fv_context *ctx, fv_device *device, void **buffer)
{
    if (!fv_bytes_of(*buffer) || fv_device_is_marked(ctx, *buffer)) return FV_OK;
    void *memory;
    size_t element_size = fv_header_of(*buffer)->is.element_size;
    device->marks_results = true;
    if (fv_place_of(*buffer) == FV_ON_HOST) return send_copy(ctx, device, buffer, element_size);
    return fv_device_memory_to_update(ctx, device, buffer, element_size, &memory);
}

/* The result is the argument itself, unless another variable shares that and must stay as it is. */
static int unmark(fv_context *ctx, void **buffer)
{
    if (!fv_device_is_marked(ctx, *buffer)) return fv_device_read(ctx, *buffer);
    if (!(*buffer = fv_unique(ctx, *buffer))) return FV_FAILED;
    return fv_to_host_only(ctx, *buffer);
}

int fv_device_hand_back(int status, void *buffer, void *result)
{
    if (status == FV_OK) memcpy(result, &buffer, sizeof buffer);
    else fv_release(buffer);
    return status;
}

int fv_device_mark(fv_context *ctx, void *buffer, void *result)
{
    fv_device *device = fv_device_begin(ctx);
    int status = fv_device_end(device, mark(ctx, device, &buffer));
    return fv_device_hand_back(status, buffer, result);
}

int fv_device_unmark(fv_context *ctx, void *buffer, void *result)
{
    int status = unmark(ctx, &buffer);
    return fv_device_hand_back(status, buffer, result);
}

int fv_device_force(fv_context *ctx, void *buffer, void *result)
{
    (void)ctx;
    return fv_device_hand_back(FV_OK, buffer, result);
}

int fv_device_wrap(fv_context *ctx, void *buffer, FV_ARGUMENTS, fv_value **box)
{
    (void)count;
    fv_value *made = fv_box_new(ctx, values[0], FV_FORM_BOX);
    if (!made) return fv_device_hand_back(FV_FAILED, buffer, NULL);
    made->data = buffer;
    *box = made;
    return FV_OK;
}
