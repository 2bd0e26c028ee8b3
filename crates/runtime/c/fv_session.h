/* A session runs one compiled piece after another in the same context, as a prompt does. The pieces hand their
   variables on through its workspace. */
#ifndef FV_SESSION_H
#define FV_SESSION_H

#include "fv_services.h"

/* The context of a session, or null. Whoever wants the running piece to stop sets `*is_interrupted`. */
fv_context *fv_session_open(volatile bool *is_interrupted);
/* Runs a piece, reports its error if it fails, and writes the figures that it changed. Calls in the function named
   `quiet` are left out of the report if they are on its first line. */
int fv_session_run(fv_context *ctx, int (*piece)(fv_context *ctx), const char *quiet);
/* Finishes as a program does, and frees the context. */
int fv_session_close(fv_context *ctx);

/* Finds a variable that has been set since it was last found here. Both results are borrowed. */
bool fv_workspace_next_change(fv_context *ctx, const char **name, const fv_value **value);
/* Whether a device has, or may have, a copy of the value's elements. */
bool fv_workspace_is_mirrored(const fv_value *value);

#endif
