/* The state of one running program: its error, its output, and whatever its services keep.

   Contexts are independent, so a library may run on several threads with one each. The threads of one
   parallel loop share theirs: they may allocate, fail and add frames, one failure at a time. */
#ifndef FV_CONTEXT_H
#define FV_CONTEXT_H

#include <stdio.h>

#include "fv_base.h"

#define FV_MAX_FRAMES 32

/* The strings outlive the error. */
typedef struct {
    const char *function, *file;
    int line;
} fv_frame;

typedef struct {
    /* UTF-8, in one allocation that starts at `identifier`; null if there was no error, or no memory for it. */
    char *identifier, *message;
    /* Innermost first. `frame_count` includes those that did not fit. */
    fv_frame frames[FV_MAX_FRAMES];
    int frame_count;
    /* Stands for the thread that failed; null once a handler has taken over. */
    const void *thread;
    bool has_occurred;
    /* Set where the error surfaces later than it arose, as a kernel's does: no frame is added then. */
    bool stack_is_final;
    /* Shown after the message, unless it is empty. */
    char note[160];
    fv_lock lock;
} fv_error_state;

/* What a device has done, for the profile. */
typedef struct {
    int64_t device, kernel_launches, bytes_to_device, bytes_to_host;
    double kernel_seconds;
} fv_device_work;

/* What a device runtime adds. Any member may be null. */
typedef struct {
    /* Called before tic reads the clock, and before toc does. */
    int (*before_tic)(fv_context *ctx);
    int (*before_toc)(fv_context *ctx);
    /* Waits for all work, and reports a kernel's error. Called when the program ends. */
    int (*wait)(fv_context *ctx);
    /* Writes the JSON members device, kernel_launches, kernel_seconds, bytes_to_device, bytes_to_host and
       traceEvents, with commas between them. */
    void (*write_profile)(fv_context *ctx, FILE *file);
    /* Called last, when no buffer is left. */
    void (*close)(fv_context *ctx);
    void (*count_work)(fv_context *ctx, fv_device_work *work);
} fv_device_hooks;

/* State that a service creates on first use. Each record starts with an fv_part. */
typedef enum {
    FV_PART_CLOCK,
    FV_PART_DISPLAY,
    FV_PART_FIGURES,
    FV_PART_FILES,
    FV_PART_FRAMES,
    FV_PART_HANDLES,
    FV_PART_PROGRESS,
    FV_PART_RANDOM,
    FV_PART_SWEEP,
    FV_PART_WARNINGS,
    FV_PART_WORKSPACE,
    FV_PART_COUNT
} fv_part_id;

typedef struct fv_part {
    /* Optional: frees what the record owns. */
    void (*close)(struct fv_part *part);
    /* Optional: writes what a program leaves behind, even one that failed. */
    int (*finish)(struct fv_part *part);
} fv_part;

enum { FV_STDOUT = 1, FV_STDERR = 2 };

struct fv_context {
    /* Receives all output, as UTF-8. It may be replaced; the default writes to stdout and stderr. */
    void (*write)(void *user, int stream, const char *bytes, size_t length);
    void *user;
    /* Carries out MATLAB's `exit`. Only a program or a session sets it: in a library, `exit` is an error. */
    void (*quit)(fv_context *ctx, int exit_status);
    /* In a session, a flag that asks the running code to stop. */
    volatile bool *is_interrupted;
    /* The command line, without the program's name. */
    int argument_count;
    char **arguments;
    /* For the generated code: its globals and persistents. */
    void *slots;
    /* For the device runtime. */
    void *device;
    const fv_device_hooks *device_hooks;
    /* Where fv_context_close writes the profile: $FAUVE_PROFILE, or null. */
    const char *profile_path;
    /* For the workers of a parfor (sweep/fv_sweep.h): what fv_main runs; how many devices are as good as the chosen
       one, and which of them to take; and what they add to the profile, the text being from malloc. */
    int (*program)(fv_context *ctx);
    int device_peers, device_turn;
    fv_device_work work_elsewhere;
    char *profile_members;
    /* Whether a thread is still at work, so that the process must end without its exit handlers. */
    bool has_stray_threads;
    fv_error_state error;
    fv_part *parts[FV_PART_COUNT];
};

void fv_context_open(fv_context *ctx);
/* Closes files, frees cycles of handle objects and writes the profile. Release the slots first. */
void fv_context_close(fv_context *ctx);

/* Ends a program whose outcome is `status`: reports its error, writes its figures, and closes the context. */
int fv_context_finish(fv_context *ctx, int status);
/* The same, and then ends the process. */
void fv_context_quit(fv_context *ctx, int exit_status);

/* Runs `program` in a new context, reports its error if it fails, and gives the exit status. */
int fv_main(int argc, char **argv, int (*program)(fv_context *ctx));

/* The record `id`, which starts as `size` zero bytes; null on failure. */
void *fv_context_part(fv_context *ctx, fv_part_id id, size_t size);

/* Each of these sets the error and returns FV_FAILED. */

/* Each {} in the message shows the next argument, which must be a double. */
FV_COLD int fv_fault(fv_context *ctx, const char *identifier, const char *message, ...);
FV_COLD FV_PRINTF(3, 4) int fv_fail(fv_context *ctx, const char *identifier, const char *format, ...);
FV_COLD int fv_out_of_memory(fv_context *ctx);
/* The error starts with copies of these frames. */
FV_COLD int fv_fail_with_stack(fv_context *ctx, const char *identifier, const char *message, const fv_frame *frames,
                               int frame_count);

/* Adds a frame as the error leaves a line of the source, and returns FV_FAILED. */
FV_COLD int fv_trace(fv_context *ctx, const char *function, const char *file, int line);
/* Call on entering a handler. The error can still be read. */
void fv_error_handled(fv_context *ctx);

const char *fv_error_identifier(const fv_context *ctx);
const char *fv_error_message(const fv_context *ctx);
/* Writes the message and the stack to FV_STDERR. */
void fv_error_report(fv_context *ctx);

/* Fails with the error that an interruption raises. */
FV_COLD int fv_interrupt(fv_context *ctx);
/* Fails again if that is the context's error, which no `catch` may keep. */
int fv_pass_interrupt(fv_context *ctx);

static inline int fv_poll(fv_context *ctx)
{
    return FV_UNLIKELY(ctx->is_interrupted && *ctx->is_interrupted) ? fv_interrupt(ctx) : FV_OK;
}

/* How many threads a parallel loop that starts now would get. */
int fv_thread_count(fv_context *ctx);

/* A recursive function calls fv_enter first and, unless that fails, fv_leave on every way out. */
extern FV_THREAD_LOCAL int fv_depth;
enum { FV_WATCHED_DEPTH = 32 };
int fv_check_depth(fv_context *ctx);

static inline int fv_enter(fv_context *ctx)
{
    return FV_UNLIKELY(++fv_depth >= FV_WATCHED_DEPTH) ? fv_check_depth(ctx) : FV_OK;
}
static inline void fv_leave(void) { fv_depth--; }

#endif
