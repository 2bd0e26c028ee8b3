/* Calls a kernel of the user's own. Its arguments are passed one at a time, and its results fetched afterwards. */
#include <stdlib.h>

#include "../fv_text.h"
#include "fv_device_state.h"

static fv_own_argument *new_argument(fv_context *ctx)
{
    fv_own_call *call = &((fv_device *)ctx->device)->call;
    if (!FV_LIST_GROW(call->arguments)) {
        fv_out_of_memory(ctx);
        return NULL;
    }
    fv_own_argument *argument = &call->arguments.items[call->arguments.count++];
    *argument = (fv_own_argument){0};
    return argument;
}

int fv_device_begin_call(fv_context *ctx, FV_ARGUMENTS)
{
    FV_NO_ARGUMENTS;
    fv_device_drop_arguments(ctx->device);
    return FV_OK;
}

int fv_device_pass(fv_context *ctx, void *buffer, double is_output, void *result)
{
    fv_own_argument *argument = new_argument(ctx);
    if (argument) *argument = (fv_own_argument){.buffer = fv_retain(buffer), .is_output = is_output != 0};
    return fv_device_hand_back(argument ? FV_OK : FV_FAILED, buffer, result);
}

/* The values are the number, and the name of the class that the kernel takes. */
int fv_device_pass_scalar(fv_context *ctx, FV_ARGUMENTS)
{
    (void)count;
    fv_class class_id = FV_DOUBLE;
    while (class_id < FV_LOGICAL && !fv_spells(values[1], fv_class_name(class_id))) class_id++;
    fv_own_argument *argument = new_argument(ctx);
    fv_value *converted = argument ? fv_new_matrix(ctx, class_id, 1, 1) : NULL;
    if (!converted) return FV_FAILED;
    fv_set_real(converted, 0, fv_real_at(values[0], 0));
    argument->scalar_bytes = fv_header_of(converted->data)->is.element_size;
    bool is_wide = class_id == fv_class_of(values[0]) && (class_id == FV_INT64 || class_id == FV_UINT64);
    memcpy(&argument->value, (is_wide ? values[0] : converted)->data, argument->scalar_bytes);
    fv_box_release(converted);
    return FV_OK;
}

static int compile(fv_context *ctx, fv_device *device, fv_own_kernel *kernel, bool is_ptx)
{
    if (!kernel->code || !kernel->name) return FV_FAILED;
    if (!FV_LIST_GROW(device->call.kernels)) return fv_out_of_memory(ctx);
    if (!is_ptx) return fv_device_build(ctx, device, kernel->name, kernel->code, &kernel->function);
    kernel->function = device->backend->load(device->session, (fv_binary){kernel->code, strlen(kernel->code)}, kernel->name);
    return kernel->function ? FV_OK : fv_fail(ctx, FV_DEVICE_ERROR, "%s cannot load the PTX of %s.", device->info.name, kernel->name);
}

/* Takes over the kernel's texts, and replaces it by one that is loaded. */
static int load(fv_context *ctx, fv_device *device, fv_own_kernel *kernel, bool is_ptx)
{
    fv_own_kernel wanted = *kernel;
    for (size_t k = 0; wanted.code && wanted.name && k < device->call.kernels.count; k++) {
        const fv_own_kernel *known = &device->call.kernels.items[k];
        if (strcmp(known->name, wanted.name) == 0 && strcmp(known->code, wanted.code) == 0) *kernel = *known;
    }
    if (!kernel->function && compile(ctx, device, kernel, is_ptx) == FV_OK) {
        device->call.kernels.items[device->call.kernels.count++] = *kernel;
        return FV_OK;
    }
    free(wanted.code);
    free(wanted.name);
    return kernel->function ? FV_OK : FV_FAILED;
}

static int bind(fv_context *ctx, fv_device *device, fv_own_argument *argument)
{
    if (argument->scalar_bytes) return FV_OK;
    if (!argument->is_output || !argument->buffer)
        return fv_device_memory_to_read(ctx, device, argument->buffer, &argument->value.memory);
    size_t element_size = fv_header_of(argument->buffer)->is.element_size;
    return fv_device_memory_to_update(ctx, device, &argument->buffer, element_size, &argument->value.memory);
}

static int read_extents(fv_context *ctx, const fv_value *value, size_t *extents)
{
    for (int axis = 0; axis < 3; axis++) {
        double extent = axis < fv_numel(value) ? fv_real_at(value, axis) : 1;
        if (!(extent >= 1 && extent <= INT32_MAX && fv_is_whole_f64(extent)))
            return fv_fail(ctx, "parallel:gpu:kernel:InvalidSize", "GridSize and ThreadBlockSize must hold positive whole numbers.");
        extents[axis] = (size_t)extent;
    }
    return FV_OK;
}

/* The values are the language, the code, the kernel's name, the grid, the work-group and the shared bytes. */
static int call(fv_context *ctx, fv_device *device, const fv_value *const *values)
{
    bool is_ptx = fv_spells(values[0], "PTX"), is_cuda = is_ptx || fv_spells(values[0], "CUDA");
    if (strcmp(device->backend->name, is_cuda ? "CUDA" : "OpenCL") != 0)
        return fv_fail(ctx, "fauve:kernel:noDevice", "This kernel needs --target %s.", is_cuda ? "cuda" : "opencl");
    size_t count = device->call.arguments.count, sizes[FV_MAX_KERNEL_ARGUMENTS];
    if (count > FV_MAX_KERNEL_ARGUMENTS) return fv_fail(ctx, FV_DEVICE_ERROR, "The kernel has too many parameters.");
    void *pointers[FV_MAX_KERNEL_ARGUMENTS];
    fv_dispatch dispatch = {.argument_count = (int)count, .arguments = pointers, .argument_sizes = sizes};
    dispatch.shared_bytes = fv_u32_from_f64(fv_numel(values[5]) == 1 ? fv_real_at(values[5], 0) : 0);
    FV_TRY(read_extents(ctx, values[3], dispatch.groups));
    FV_TRY(read_extents(ctx, values[4], dispatch.local_size));
    fv_own_kernel kernel = {fv_to_utf8(ctx, values[1]), fv_to_utf8(ctx, values[2]), NULL};
    FV_TRY(load(ctx, device, &kernel, is_ptx));
    dispatch.function = kernel.function;
    device->marks_results = true;
    for (size_t k = 0; k < count; k++) {
        fv_own_argument *argument = &device->call.arguments.items[k];
        FV_TRY(bind(ctx, device, argument));
        pointers[k] = &argument->value;
        sizes[k] = argument->scalar_bytes ? argument->scalar_bytes : sizeof argument->value.memory;
    }
    return device->backend->launch(ctx, device->session, &dispatch, fv_device_timer(device, kernel.name));
}

int fv_device_call(fv_context *ctx, FV_ARGUMENTS)
{
    (void)count;
    fv_device *device = fv_device_begin(ctx);
    return fv_device_end(device, call(ctx, device, values));
}

int fv_device_result(fv_context *ctx, void *buffer, double position, void *result)
{
    fv_own_argument *argument = &((fv_device *)ctx->device)->call.arguments.items[(size_t)position - 1];
    if (argument->buffer) {
        fv_release(buffer);
        buffer = argument->buffer;
        argument->buffer = NULL;
    }
    return fv_device_hand_back(FV_OK, buffer, result);
}
