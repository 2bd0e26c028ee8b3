/* Fourier transforms by the vendor's library. Where there is none, the library of fauve has kernels of its own. */
#include "../fv_access.h"
#include "fv_device_state.h"

/* Loading the library and making a plan take longer than smaller transforms do. */
#define LARGE_TRANSFORM 65536
/* Interleaved sequences take a call for each page. */
#define MOST_PAGES 16

int fv_device_has_fourier(fv_context *ctx, FV_ARGUMENTS, bool *answer)
{
    (void)count;
    const fv_device *device = ctx->device;
    double before = fv_real_at(values[0], 0), n = fv_real_at(values[1], 0), after = fv_real_at(values[2], 0);
    bool suits = n > 1 && before * n * after >= LARGE_TRANSFORM && before * n * after <= INT32_MAX &&
                 (before == 1 || after <= MOST_PAGES);
    *answer = suits && device->backend->can_transform && device->backend->can_transform();
    return FV_OK;
}

static int transform(fv_context *ctx, fv_device *device, void **buffer, fv_transform_job job)
{
    job.element_size = fv_header_of(*buffer)->is.element_size;
    fv_device_note_operand(device, *buffer);
    FV_TRY(fv_device_memory_to_update(ctx, device, buffer, job.element_size, &job.memory));
    return device->backend->transform(ctx, device->session, &job, fv_device_timer(device, "library transform"));
}

int fv_device_fourier(fv_context *ctx, void *buffer, double before, double n, double after, void *result)
{
    fv_device *device = fv_device_begin(ctx);
    int status = transform(ctx, device, &buffer, (fv_transform_job){NULL, 0, (int)before, (int)n, (int)after});
    return fv_device_hand_back(fv_device_end(device, status), buffer, result);
}
