/* A bar on standard error for a parfor that takes long. It shows on a terminal, or as $FAUVE_PROGRESS says. */
#ifndef FV_PROGRESS_H
#define FV_PROGRESS_H

#include "fv_base.h"

/* The seconds between two drawings. */
#define FV_PROGRESS_INTERVAL 0.2

/* `done` of the iterations were finished by an earlier run. */
void fv_progress_start(fv_context *ctx, int64_t total, int64_t done);
void fv_progress_show(fv_context *ctx, int64_t done);
/* Erases the bar. */
void fv_progress_end(fv_context *ctx);

/* For a loop of this process. It gives a mask, and each iteration whose number has none of its bits counts for all
   up to the next such one. Any thread may report. */
ptrdiff_t fv_progress_watch(fv_context *ctx, ptrdiff_t count);
void fv_progress_advance(fv_context *ctx, ptrdiff_t mask);

#define fv_iteration_report(ctx, iteration, mask) ((iteration) & (mask) ? (void)0 : fv_progress_advance(ctx, mask))

#endif
