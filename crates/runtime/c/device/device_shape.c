/* Chooses how many work-groups of what shape cover a kernel's grid. */
#include <stdlib.h>

#include "fv_device_state.h"

/* CUDA's limits, which OpenCL devices also meet. */
static const size_t max_groups_along[3] = {0x7fffffff, 65535, 65535};
#define MAX_LOCAL_DEPTH 64
/* Enough for each compute unit to hide the latency of memory. */
#define GROUPS_PER_UNIT 8
#define WORKERS_PER_UNIT 2048
#define SMALL_GROUP 64
/* No kernel that is free to ignore local_size is compiled for more. */
#define LARGEST_GROUP 1024
/* Points that run for different times do so less within a compact patch than along a line. */
#define PATCH_ROWS 8
#define PATCH_POINTS 128
/* The workers whose loads coalesce, and the fewest terms or iterations that are worth a worker. */
#define SIDE_BY_SIDE 32
#define FEWEST_TERMS 8
/* From this many operations for each access, a kernel needs few workers to hide the latency of memory. Smaller groups
   then share the work out more evenly. */
#define HIGH_INTENSITY 16

static size_t least(size_t a, size_t b) { return a < b ? a : b; }
static size_t divide_up(size_t a, size_t b) { return (a - 1) / b + 1; }
static double full_load(const fv_device *device) { return (double)device->info.compute_units * WORKERS_PER_UNIT; }

static double positive_setting(const char *name, double otherwise)
{
    const char *text = getenv(name);
    if (!text || !*text) return otherwise;
    char *end;
    double value = strtod(text, &end);
    if (!*end && value > 0) return value;
    fprintf(stderr, "warning: %s is ignored, as '%s' is not a positive number\n", name, text);
    return otherwise;
}

void fv_device_read_overrides(fv_device *device)
{
    device->forced_group_size = (size_t)fmin(positive_setting("FAUVE_BLOCK_SIZE", 0), LARGEST_GROUP);
    device->intensity_bias = positive_setting("FAUVE_INTENSITY_BIAS", 1);
}

size_t fv_device_wanted_group_size(const fv_device *device)
{
    return device->forced_group_size ? device->forced_group_size : least(device->wishes.group_size, LARGEST_GROUP);
}

/* A first size from the kernel's intensity and the grid, then the largest that fills a compute unit best. */
static size_t estimate_group_size(const fv_device *device, const fv_loaded_kernel *loaded, double points)
{
    const bool is_intense = loaded->kernel->intensity * device->intensity_bias >= HIGH_INTENSITY;
    size_t size = least(is_intense ? FV_GROUP_SIZE / 2 : FV_GROUP_SIZE, loaded->max_group_size);
    while (size > SMALL_GROUP && points < 2.0 * (double)size * device->info.compute_units) size /= 2;
    size_t (*occupancy)(void *, void *, size_t) = device->backend->occupancy;
    if (!occupancy || size <= SMALL_GROUP) return size;
    size_t most = occupancy(device->session, loaded->function, size);
    for (size_t smaller = size / 2; most < WORKERS_PER_UNIT && smaller >= SMALL_GROUP; smaller /= 2) {
        size_t resident = occupancy(device->session, loaded->function, smaller);
        if (resident <= most + most / 8) continue;
        most = resident;
        size = smaller;
    }
    return size;
}

size_t fv_requested_group_size(const fv_kernel *kernel)
{
    size_t size = 1;
    for (int axis = 0; axis < 3; axis++) size *= kernel->local_size[axis] ? (size_t)kernel->local_size[axis] : 1;
    return size;
}

/* Takes the source's extents if `as_requested`, and gives the other axes powers of two, x first, up to `limit`. */
static void shape_group(const fv_kernel *kernel, const size_t *workers, size_t limit, bool as_requested, size_t *extents)
{
    size_t size = as_requested ? fv_requested_group_size(kernel) : 1;
    bool is_patch = kernel->diverges && workers[1] >= PATCH_POINTS / PATCH_ROWS;
    if (is_patch) limit = least(limit, PATCH_POINTS);
    const size_t widest[3] = {is_patch ? PATCH_ROWS : limit, limit, MAX_LOCAL_DEPTH};
    for (int axis = 0; axis < 3; axis++) {
        extents[axis] = as_requested ? (size_t)kernel->local_size[axis] : 0;
        if (extents[axis]) continue;
        for (extents[axis] = 1; extents[axis] < least(workers[axis], widest[axis]) && 2 * size <= limit; size *= 2)
            extents[axis] *= 2;
    }
}

void fv_device_shape(const fv_device *device, const fv_loaded_kernel *loaded, size_t scratch_bytes, fv_grid *grid,
                     fv_dispatch *dispatch)
{
    const fv_kernel *kernel = loaded->kernel;
    size_t workers[3] = {(size_t)grid->count[0], (size_t)grid->count[1], (size_t)grid->count[2]};
    double points = (double)workers[0] * (double)workers[1] * (double)workers[2];
    grid->strip = kernel->strip && points >= full_load(device) * kernel->strip / 2 ? kernel->strip : 1;
    workers[kernel->strip_axis] = divide_up(workers[kernel->strip_axis], (size_t)grid->strip);

    size_t units = (size_t)device->info.compute_units, wanted = fv_device_wanted_group_size(device);
    size_t limit = wanted ? least(wanted, loaded->max_group_size) : estimate_group_size(device, loaded, points);
    size_t most_workers = scratch_bytes ? (size_t)(device->info.memory_bytes / 8 / scratch_bytes) + 1 : SIZE_MAX;
    bool is_possible = fv_requested_group_size(kernel) <= least(least(loaded->max_group_size, LARGEST_GROUP), most_workers) &&
                       kernel->local_size[2] <= MAX_LOCAL_DEPTH && !device->forced_group_size;
    if (kernel->is_cooperative) limit = 1;
    shape_group(kernel, workers, least(limit, most_workers), kernel->is_cooperative || is_possible, dispatch->local_size);

    size_t room = most_workers / fv_volume(dispatch->local_size);
    if ((kernel->reduces || scratch_bytes) && !kernel->is_cooperative)
        room = least(least(FV_MAX_GROUPS, units * GROUPS_PER_UNIT), room);
    if (device->wishes.groups && !kernel->is_cooperative) room = least(device->wishes.groups, room);
    room += !room;
    for (int axis = 0; axis < 3; axis++) {
        dispatch->groups[axis] = least(least(divide_up(workers[axis], dispatch->local_size[axis]), max_groups_along[axis]), room);
        room /= dispatch->groups[axis];
    }
}

ptrdiff_t fv_device_slices(fv_context *ctx, double points, ptrdiff_t terms, bool are_interleaved)
{
    double wanted = 2 * full_load(ctx->device) / fmax(points, 1);
    if (are_interleaved) wanted = fmax(wanted, SIDE_BY_SIDE);
    /* One worker combines a point's slices, so they should not be far more than the terms in each. */
    double most = fmin(wanted, fmin((double)terms / FEWEST_TERMS, 4 * sqrt((double)terms)));
    ptrdiff_t slices = 1;
    while ((double)(2 * slices) <= most) slices *= 2;
    return slices;
}

bool fv_device_suits_teams(fv_context *ctx, double points, ptrdiff_t lanes, ptrdiff_t iterations, bool coalesces)
{
    const fv_device *device = ctx->device;
    bool is_possible = device->info.is_gpu && (size_t)lanes <= device->info.max_group_size;
    return is_possible && iterations >= SIDE_BY_SIDE && (coalesces || points < full_load(device) / 16);
}
