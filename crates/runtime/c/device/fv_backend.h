/* The interface behind which OpenCL and CUDA look alike. Work runs in the order in which it is given, unless a
   transfer says otherwise. */
#ifndef FV_BACKEND_H
#define FV_BACKEND_H

#include "../fv_context.h"
#include "fv_device.h"

#define FV_DEVICE_ERROR "fauve:device"
#define FV_MAX_DEVICES 32
#define FV_MAX_KERNEL_ARGUMENTS 256

typedef struct {
    char name[160];
    /* Changes whenever compiled kernels might. */
    char version[160];
    bool is_gpu, has_doubles, shares_memory;
    int compute_units;
    /* The members of a work-group, in all and along each axis. */
    size_t max_group_size, max_local_size[3];
    uint64_t memory_bytes, largest_block;
} fv_device_info;

/* From malloc. */
typedef struct {
    char *data;
    size_t size;
} fv_binary;

/* A range of a buffer, on both sides. */
typedef struct {
    void *memory;
    const void *buffer;
    size_t offset, bytes;
    /* No work that is under way uses `memory`, or for a download writes it, so the transfer need not wait for it. */
    bool may_overtake;
} fv_transfer;

/* From this size, a transfer runs at the speed of the bus. */
#define FV_LARGE_TRANSFER ((size_t)2 << 20)

typedef struct {
    void *function;
    size_t groups[3], local_size[3];
    int argument_count;
    void **arguments;
    const size_t *argument_sizes;
    /* For CUDA's `extern __shared__`. */
    unsigned shared_bytes;
} fv_dispatch;

typedef enum { FV_PRODUCT_F32, FV_PRODUCT_F64, FV_PRODUCT_C32, FV_PRODUCT_C64 } fv_product_type;

typedef struct {
    fv_product_type type;
    void *a, *b, *result;
    ptrdiff_t rows, inner, columns;
} fv_product_job;

/* A forward Fourier transform in place, along the middle dimension of a complex array. */
typedef struct {
    void *memory;
    size_t element_size;
    int before, n, after;
} fv_transform_job;

/* `session` is what `open` made. Where `timer` is not null, it receives something for `read_timer`. */
struct fv_backend {
    const char *name;
    /* Whether `memory` is an address on the device, and not a handle. */
    bool has_addresses;
    /* Finds at least one device, or fails with what to install. `devices` has room for FV_MAX_DEVICES. */
    int (*list)(fv_context *ctx, fv_device_info *devices, int *count);
    int (*open)(fv_context *ctx, int index, void **session);
    void (*close)(void *session);
    /* Optional: CUDA's compute capability, times ten. */
    int (*architecture)(void *session);

    /* Gives null, and no error, if the device is out of memory. */
    int (*allocate)(fv_context *ctx, void *session, size_t bytes, void **memory);
    /* Optional: the same, where the device can be told that no kernel will write it. */
    int (*allocate_read_only)(fv_context *ctx, void *session, size_t bytes, void **memory);
    void (*release)(void *session, void *memory);
    /* Optional: the host's own memory, for a device that shares it. Null if the driver refuses. */
    void *(*wrap)(void *session, void *host, size_t bytes);
    /* Optional: readies a large buffer of the host for transfers, which is slow the first time, and only then true. */
    bool (*pin)(void *session, const void *buffer);
    /* The host may use its copy as soon as either returns. */
    int (*upload)(fv_context *ctx, void *session, fv_transfer transfer);
    int (*download)(fv_context *ctx, void *session, fv_transfer transfer);
    int (*copy)(fv_context *ctx, void *session, void *to, void *from, size_t bytes);
    int (*clear)(fv_context *ctx, void *session, void *memory, size_t bytes);

    /* Gives a kernel, and also its binary unless `binary` is null. */
    int (*compile)(fv_context *ctx, void *session, const char *source, const char *name, void **function, fv_binary *binary);
    /* Gives null if the device does not take the binary. */
    void *(*load)(void *session, fv_binary binary, const char *name);
    /* Optional: another kernel of the source that `function` was compiled from. */
    int (*load_neighbour)(fv_context *ctx, void *function, const char *name, void **neighbour);
    void (*unload)(void *session, void *function);
    size_t (*max_group_size)(void *session, void *function);
    /* Optional: how many workers a compute unit holds at once, in groups of this size. */
    size_t (*occupancy)(void *session, void *function, size_t group_size);
    /* Optional: copies all of `memory` to `offset` in a kernel's pool of constant memory. */
    int (*fill_constants)(fv_context *ctx, void *session, void *function, fv_transfer transfer);
    int (*launch)(fv_context *ctx, void *session, const fv_dispatch *dispatch, void **timer);
    int (*wait)(fv_context *ctx, void *session);
    /* Gives a milestone, which stands for the work so far. The next two wait for that, and free it. */
    int (*place_milestone)(fv_context *ctx, void *session, void **milestone);
    int (*reach_milestone)(fv_context *ctx, void *session, void *milestone);
    void (*drop_milestone)(void *session, void *milestone);
    /* Waits for the work that a timer stands for, frees the timer, and gives the device's time in seconds. */
    double (*read_timer)(void *session, void *timer);

    /* Optional: multiplies with the vendor's library, and sets *done if that is installed. */
    int (*multiply)(fv_context *ctx, void *session, const fv_product_job *job, bool *done, void **timer);
    /* Optional: whether the vendor's library for these is installed, and a call of it. */
    bool (*can_transform)(void);
    int (*transform)(fv_context *ctx, void *session, const fv_transform_job *job, void **timer);
};

/* Shared libraries that are opened at run time, so that no SDK is needed to build. */

typedef struct {
    const char *name;
    /* The address of a pointer to a function. */
    void *slot;
} fv_symbol;

/* Opens the first of `files` that has all of `symbols`, and fills their slots. Both lists end with a null name.
   A file is looked for on the loader's path, then in the CUDA toolkit's folders. */
bool fv_library_bind(const char *const *files, const fv_symbol *symbols);

/* Compiles CUDA for a device of compute capability `architecture` / 10. It needs no device. */
int fv_nvrtc_compile(fv_context *ctx, const char *source, const char *name, int architecture, fv_binary *binary);

#endif
