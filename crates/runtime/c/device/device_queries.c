/* What a program may ask of its device: to describe itself, to finish, or to give way to another. */
#include "../fv_text.h"
#include "fv_device_state.h"

int fv_device_wait(fv_context *ctx, FV_ARGUMENTS)
{
    FV_NO_ARGUMENTS;
    return fv_device_finish(ctx);
}

int fv_device_describe(fv_context *ctx, FV_ARGUMENTS, fv_value **name, fv_value **figures)
{
    FV_NO_ARGUMENTS;
    fv_device *device = fv_device_begin(ctx);
    const fv_device_info *info = &device->info;
    double memory = (double)info->memory_bytes, used = (double)(device->held_bytes - device->spare_bytes);
    const size_t *sides = info->max_local_size;
    int architecture = device->backend->architecture ? device->backend->architecture(device->session) : 0;
    const double facts[] = {device->index + 1, device->device_count, memory, memory - used,
                            info->compute_units, (double)info->max_group_size, info->has_doubles,
                            (double)sides[0], (double)sides[1], (double)sides[2], architecture};
    fv_value *row = fv_new_matrix(ctx, FV_DOUBLE, 1, sizeof facts / sizeof *facts);
    if (row) memcpy(row->data, facts, sizeof facts);
    return fv_device_end(device, fv_give_both(fv_from_utf8(ctx, info->name), row, name, figures));
}

int fv_device_select(fv_context *ctx, FV_ARGUMENTS)
{
    (void)count;
    const fv_device *device = ctx->device;
    double number = fv_numel(values[0]) == 1 ? fv_real_at(values[0], 0) : NAN;
    if (!(number >= 1 && number <= device->device_count && fv_is_whole_f64(number)))
        return fv_fail(ctx, "parallel:gpu:device:InvalidIndex", "There is no device %g. %s has %d, counted from 1.", number,
                       device->backend->name, device->device_count);
    return number == device->index + 1 ? FV_OK : fv_device_switch(ctx, (int)number - 1);
}
