/* Several like devices in one context. One of them is current, and an array moves between them through the host. */
#include <stdlib.h>
#include <string.h>

#include "fv_device_state.h"

struct fv_siblings {
    /* These come first, so that the context's pointer to them is one to the whole. */
    fv_device_hooks hooks;
    const fv_device_hooks *single;
    /* The chosen device, and then the others of its name. Each is opened on first use. */
    int count, indices[FV_MAX_DEVICES];
    fv_device *devices[FV_MAX_DEVICES];
};

static fv_siblings *siblings_of(fv_context *ctx) { return ((fv_device *)ctx->device)->siblings; }

static void close_all(fv_context *ctx)
{
    fv_siblings *all = siblings_of(ctx);
    for (int k = 0; k < all->count; k++)
        if ((ctx->device = all->devices[k])) all->single->close(ctx);
    free(all);
}

/* The first device takes over the others' records. */
static void write_profile(fv_context *ctx, FILE *file)
{
    fv_siblings *all = siblings_of(ctx);
    fv_device *first = all->devices[0];
    for (int k = 1; k < all->count; k++) {
        fv_device *other = all->devices[k];
        if (!other) continue;
        fv_device_read_timers(other);
        for (size_t event = 0; event < other->events.count; event++) fv_device_record(first, other->events.items[event]);
    }
    ctx->device = first;
    all->single->write_profile(ctx, file);
}

static int find_siblings(fv_context *ctx, fv_device *first)
{
    fv_device_info infos[FV_MAX_DEVICES];
    int count = 0;
    FV_TRY(first->backend->list(ctx, infos, &count));
    fv_siblings *all = calloc(1, sizeof *all);
    if (!all) return fv_out_of_memory(ctx);
    for (int k = 0; k < count; k++) {
        int index = (first->index + k) % count;
        if (k == 0 || strcmp(infos[index].name, first->info.name) == 0) all->indices[all->count++] = index;
    }
    all->devices[0] = first;
    all->single = ctx->device_hooks;
    all->hooks = *all->single;
    all->hooks.close = close_all;
    all->hooks.write_profile = write_profile;
    first->siblings = all;
    ctx->device_hooks = &all->hooks;
    return FV_OK;
}

int fv_device_use(fv_context *ctx, ptrdiff_t number)
{
    fv_device *current = ctx->device;
    if (!current->siblings) FV_TRY(find_siblings(ctx, current));
    fv_siblings *all = current->siblings;
    fv_device **wanted = &all->devices[number % all->count];
    if (*wanted == current) return FV_OK;
    /* Only the current device is ever asked for its errors. */
    FV_TRY(fv_device_check(ctx));
    int status = FV_OK;
    if (!*wanted) {
        char name[16];
        snprintf(name, sizeof name, "%d", all->indices[number % all->count]);
        status = fv_device_start_named(ctx, current->backend, current->prelude, current->strict, name);
        if (status == FV_OK) (*wanted = ctx->device)->siblings = all;
    }
    ctx->device = status == FV_OK ? *wanted : current;
    ctx->device_hooks = &all->hooks;
    return status;
}
