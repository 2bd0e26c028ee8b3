/* What generated code calls to spread a parfor, a "sweep", over ranks or devices.

   The coordinator runs the program's serial code. It cuts each sweep into chunks of consecutive iterations, feeds
   them to workers, and merges their results in order. A worker is the same program in a context of its own, on another
   thread or in another process. Both sides know the types of what they exchange, so messages describe only buffers. */
#ifndef FV_SWEEP_H
#define FV_SWEEP_H

#include "../fv_value.h"

/* The first call of the program: says whether this context is a worker's. `identity` tells programs apart. */
int fv_sweep_start(fv_context *ctx, uint64_t identity, bool on_all_devices, bool *is_worker);
int fv_sweep_start_mpi(fv_context *ctx, uint64_t identity, bool on_all_devices, bool *is_worker);
/* Whether this is inside an iteration, where a parfor is an ordinary loop. */
bool fv_sweep_is_nested(fv_context *ctx);

/* These write to the message that is being made, and read from the one at hand, in the same order. */
int fv_sweep_put_index(fv_context *ctx, ptrdiff_t index);
int fv_sweep_put_buffer(fv_context *ctx, const void *buffer);
int fv_sweep_put_box(fv_context *ctx, const fv_value *box);
int fv_sweep_get_index(fv_context *ctx, ptrdiff_t *index);
/* `result` points to a pointer of any type. */
int fv_sweep_get_buffer(fv_context *ctx, void *result);
int fv_sweep_get_box(fv_context *ctx, fv_value **box);

/* The coordinator */

/* (the loop variable's name, the number of iterations, its first value, its step) */
int fv_sweep_begin(fv_context *ctx, int count, const fv_value *const *values);

typedef enum {
    FV_SWEEP_DONE,
    FV_SWEEP_SHARE,    /* call fv_sweep_share, and put what every iteration reads */
    FV_SWEEP_IDENTIFY, /* put the sliced variables whole, for a checkpoint to know them by */
    FV_SWEEP_FEED,     /* put the slices of a chunk */
    FV_SWEEP_MERGE     /* get the results of a chunk */
} fv_sweep_action;

/* Waits until there is something to do. It fails with the error of an iteration. */
int fv_sweep_step(fv_context *ctx, ptrdiff_t *action, ptrdiff_t *first, ptrdiff_t *count);
/* `site` numbers the loop. One that `is_ordered` runs on one thread, and calls fv_sweep_reach. */
int fv_sweep_share(fv_context *ctx, ptrdiff_t site, bool is_ordered);

/* A worker */

/* Waits for a sweep, whose shared values it can then get. The site is -1 when the program ends. */
int fv_sweep_await(fv_context *ctx, ptrdiff_t *site);
/* Waits for a chunk of that sweep, whose slices it can then get. */
int fv_sweep_await_chunk(fv_context *ctx, bool *has_chunk);
int fv_sweep_chunk(fv_context *ctx, ptrdiff_t *first, ptrdiff_t *count);
void fv_sweep_reach(fv_context *ctx, ptrdiff_t iteration);
/* One of these ends the chunk: with the results that were put, or with the context's error. */
int fv_sweep_reply(fv_context *ctx);
int fv_sweep_reply_error(fv_context *ctx);

#endif
