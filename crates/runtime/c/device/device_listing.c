/* The text of `fauve devices`. */
#include "fv_backend.h"

static void print_backend(fv_context *ctx, const fv_backend *backend)
{
    fv_device_info devices[FV_MAX_DEVICES];
    int count = 0;
    printf("%s\n", backend->name);
    if (backend->list(ctx, devices, &count) != FV_OK) {
        printf("  %s\n", fv_error_message(ctx));
        fv_error_handled(ctx);
        return;
    }
    for (int k = 0; k < count; k++) {
        const fv_device_info *device = &devices[k];
        printf("  %d  %s: %s, %d compute units, %.1f GiB%s\n", k, device->name, device->is_gpu ? "GPU" : "CPU",
               device->compute_units, (double)device->memory_bytes / (1 << 30), device->has_doubles ? "" : ", no doubles");
    }
}

int fv_device_print_all(fv_context *ctx)
{
    print_backend(ctx, &fv_cuda_backend);
    print_backend(ctx, &fv_opencl_backend);
    return FV_OK;
}
