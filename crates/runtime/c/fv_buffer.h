/* Buffers: counted runs of elements with value semantics.

   A buffer is a plain pointer to its first element, with an fv_header just before it. Null is a valid empty
   buffer, but a function that makes a buffer returns null only when it fails. */
#ifndef FV_BUFFER_H
#define FV_BUFFER_H

#include <string.h>

#include "fv_base.h"

/* A device's copy of a buffer. The device runtime's own record starts with this. */
typedef struct fv_mirror {
    /* Makes the host's elements current. */
    int (*fetch)(fv_context *ctx, void *buffer);
    /* Frees the device's copy and this record. The header forgets it afterwards. */
    void (*drop)(void *buffer);
    /* Optional: fills the new buffer `to` from `from`, in place of a fetch and a copy on the host. */
    int (*copy)(fv_context *ctx, void *to, void *from);
} fv_mirror;

typedef union {
    struct {
        ptrdiff_t count;
        ptrdiff_t length;
        /* The size of the block, which starts with this header; 0 for static and stack buffers. */
        size_t block_bytes;
        uint32_t element_size;
        bool holds_boxes;
        fv_mirror *mirror;
    } is;
    char padding[64];
} fv_header;

/* How a buffer starts. Boxes start null. */
typedef enum { FV_UNSET, FV_ZEROED, FV_BOXES } fv_fill;

/* At file or block scope: FV_TABLE(double, weights, 3, 0.25, 0.5, 0.25); the buffer is FV_TABLE_DATA(double, weights).
 */
#define FV_TABLE(T, name, n, ...) \
    static const struct {         \
        fv_header header;         \
        T data[n];                \
    } name = {{{FV_IMMORTAL, n, 0, sizeof(T), false, NULL}}, {__VA_ARGS__}}
#define FV_TABLE_DATA(T, name) ((T *)name.data)

/* Storage for n numbers in the enclosing block: FV_STACK(double, space, 9); double *a = FV_STACK_DATA(space,
 * FV_ZEROED); */
#define FV_STACK(T, name, n) \
    struct {                 \
        fv_header header;    \
        T data[n];           \
    } name
#define FV_STACK_DATA(name, fill) \
    fv_stack_buffer(&name, sizeof name.data / sizeof name.data[0], sizeof name.data[0], fill)

static inline fv_header *fv_header_of(const void *buffer) { return (fv_header *)buffer - 1; }

static inline void *fv_stack_buffer(void *storage, ptrdiff_t length, size_t element_size, fv_fill fill)
{
    fv_header *header = (fv_header *)storage;
    char *data = (char *)storage + sizeof *header;
    header->is.count = 1;
    header->is.length = length;
    header->is.block_bytes = 0;
    header->is.element_size = (uint32_t)element_size;
    header->is.holds_boxes = fill == FV_BOXES;
    header->is.mirror = NULL;
    if (fill != FV_UNSET) memset(data, 0, (size_t)length * element_size);
    return data;
}

/* The product of two extents, or else a length that fv_allocate refuses. It nests. */
static inline ptrdiff_t fv_times(ptrdiff_t a, ptrdiff_t b)
{
    return (double)a * (double)b > (double)FV_MAX_ELEMENTS ? FV_MAX_ELEMENTS + 1 : a * b;
}

/* The elements are aligned to 64 bytes. It fails with MATLAB:nomem. */
void *fv_allocate(fv_context *ctx, ptrdiff_t length, size_t element_size, fv_fill fill);

void fv_destroy(void *buffer);
void *fv_copy_and_release(fv_context *ctx, void *buffer);
void *fv_resize_any(fv_context *ctx, void *buffer, size_t element_size, fv_fill fill, int rank, const ptrdiff_t *from,
                    const ptrdiff_t *to);

static inline ptrdiff_t fv_length(const void *buffer) { return buffer ? fv_header_of(buffer)->is.length : 0; }

static inline void *fv_retain(const void *buffer)
{
    if (buffer) fv_count_up(&fv_header_of(buffer)->is.count);
    return (void *)buffer;
}

static inline void fv_release(const void *buffer)
{
    if (buffer && fv_count_down(&fv_header_of(buffer)->is.count)) fv_destroy((void *)buffer);
}

/* The usual case of x(end + 1) = v: adds a zero to an unshared buffer on the host, if it has room. */
static inline bool fv_append_in_place(void *buffer, size_t element_size, ptrdiff_t length)
{
    if (!buffer || length == 0) return false;
    fv_header *header = fv_header_of(buffer);
    size_t used = (size_t)length * element_size;
    if (FV_COUNT_READ(&header->is.count) != 1 || header->is.mirror || header->is.length != length) return false;
    if (sizeof *header + used + element_size > header->is.block_bytes) return false;
    memset((char *)buffer + used, 0, element_size);
    header->is.length = length + 1;
    return true;
}

/* The next three consume `buffer`, also when they fail, and return one that nobody shares. */

static inline void *fv_unique(fv_context *ctx, void *buffer)
{
    if (FV_UNLIKELY(!buffer || FV_COUNT_READ(&fv_header_of(buffer)->is.count) != 1))
        return fv_copy_and_release(ctx, buffer);
    return buffer;
}

/* Elements keep their subscripts, and new ones are zero or null. Growth along the last axis is amortised.
   `fill` is FV_BOXES or FV_ZEROED. */
static inline void *fv_resize(fv_context *ctx, void *buffer, size_t element_size, fv_fill fill, int rank,
                              const ptrdiff_t *from, const ptrdiff_t *to)
{
    if (rank == 1 && to[0] == from[0] + 1 && fv_append_in_place(buffer, element_size, from[0])) return buffer;
    return fv_resize_any(ctx, buffer, element_size, fill, rank, from, to);
}

/* Writes `piece`, which is `length` long on `axis` and as large as the whole on the others, at `offset`. */
void *fv_paste(fv_context *ctx, void *buffer, int rank, const ptrdiff_t *extents, int axis, ptrdiff_t offset,
               const void *piece, ptrdiff_t length);

#define FV_EXTENTS(...) ((const ptrdiff_t[]){__VA_ARGS__})

/* Call before the host reads a buffer that a kernel may have written, or shows it to a service. */
static inline int fv_to_host(fv_context *ctx, const void *buffer)
{
    fv_mirror *mirror = buffer ? fv_header_of(buffer)->is.mirror : NULL;
    return mirror ? mirror->fetch(ctx, (void *)buffer) : FV_OK;
}

/* Fetches and then drops the device's copy, so that the host may write. */
int fv_to_host_only(fv_context *ctx, void *buffer);

#endif
