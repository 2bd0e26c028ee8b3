#include "fv_buffer.h"

#include <string.h>

#include "fv_context.h"
#include "fv_pool.h"
#include "fv_value.h"

/* Copies `bytes`, or clears them if `from` is null. One thread cannot fill the memory bus. */
static void fill_bytes(char *to, const char *from, size_t bytes)
{
#ifdef _OPENMP
    if (bytes > FV_LARGE_BLOCK) {
#pragma omp parallel for
        for (size_t done = 0; done < bytes; done += FV_LARGE_BLOCK / 8) {
            size_t part = bytes - done < FV_LARGE_BLOCK / 8 ? bytes - done : FV_LARGE_BLOCK / 8;
            fill_bytes(to + done, from ? from + done : NULL, part);
        }
        return;
    }
#endif
    if (from) memcpy(to, from, bytes);
    else memset(to, 0, bytes);
}

/* A buffer of `length` elements, in a block with room for at least `room`. */
static void *allocate_with_room(fv_context *ctx, ptrdiff_t length, ptrdiff_t room, size_t element_size, fv_fill fill)
{
    size_t bytes = sizeof(fv_header) + (size_t)room * element_size;
    bool is_zero;
    fv_header *header = (size_t)length <= (size_t)FV_MAX_ELEMENTS ? fv_pool_take(&bytes, &is_zero) : NULL;
    if (!header) {
        fv_out_of_memory(ctx);
        return NULL;
    }
    header->is.count = 1;
    header->is.length = length;
    header->is.block_bytes = bytes;
    header->is.element_size = (uint32_t)element_size;
    header->is.holds_boxes = fill == FV_BOXES;
    header->is.mirror = NULL;
    if (fill != FV_UNSET && !is_zero) fill_bytes((char *)(header + 1), NULL, (size_t)length * element_size);
    if (FV_UNLIKELY(fv_counters.enabled)) fv_count_allocation((size_t)length * element_size);
    return header + 1;
}

void *fv_allocate(fv_context *ctx, ptrdiff_t length, size_t element_size, fv_fill fill)
{
    return allocate_with_room(ctx, length, length, element_size, fill);
}

void fv_destroy(void *buffer)
{
    fv_header *header = fv_header_of(buffer);
    if (header->is.mirror) header->is.mirror->drop(buffer);
    if (header->is.holds_boxes)
        for (ptrdiff_t k = 0; k < header->is.length; k++) fv_box_release(((fv_value **)buffer)[k]);
    if (header->is.block_bytes != 0) fv_pool_give(header, header->is.block_bytes);
}

int fv_to_host_only(fv_context *ctx, void *buffer)
{
    if (!buffer || !fv_header_of(buffer)->is.mirror) return FV_OK;
    FV_TRY(fv_to_host(ctx, buffer));
    fv_header_of(buffer)->is.mirror->drop(buffer);
    fv_header_of(buffer)->is.mirror = NULL;
    return FV_OK;
}

static void *fail_releasing(void *buffer)
{
    fv_release(buffer);
    return NULL;
}

static bool is_unshared(const void *buffer) { return buffer && FV_COUNT_READ(&fv_header_of(buffer)->is.count) == 1; }

/* Assigns a run of elements between two buffers of one type. */
static void copy_run(void *to, ptrdiff_t to_offset, const void *from, ptrdiff_t from_offset, ptrdiff_t length)
{
    const fv_header *header = fv_header_of(to);
    size_t size = header->is.element_size;
    if (!header->is.holds_boxes) {
        fill_bytes((char *)to + (size_t)to_offset * size, (const char *)from + (size_t)from_offset * size,
                   (size_t)length * size);
        return;
    }
    for (ptrdiff_t k = 0; k < length; k++) {
        fv_value **element = (fv_value **)to + to_offset + k, *old = *element;
        *element = fv_box_retain(((fv_value *const *)from)[from_offset + k]);
        fv_box_release(old);
    }
}

/* `runs` runs, each a stride after the last. A row of a matrix has runs of one element. */
static void copy_runs(void *to, ptrdiff_t to_offset, ptrdiff_t to_stride, const void *from, ptrdiff_t length,
                      ptrdiff_t runs)
{
    const fv_header *header = fv_header_of(to);
    if (length == 1 && header->is.element_size == sizeof(double) && !header->is.holds_boxes) {
        for (ptrdiff_t k = 0; k < runs; k++)
            memcpy((double *)to + to_offset + k * to_stride, (const double *)from + k, sizeof(double));
    } else {
        for (ptrdiff_t k = 0; k < runs; k++) copy_run(to, to_offset + k * to_stride, from, k * length, length);
    }
}

void *fv_copy_and_release(fv_context *ctx, void *buffer)
{
    if (!buffer) return fv_allocate(ctx, 0, 1, FV_UNSET);
    const fv_header *header = fv_header_of(buffer);
    void *copy =
        fv_allocate(ctx, header->is.length, header->is.element_size, header->is.holds_boxes ? FV_BOXES : FV_UNSET);
    if (!copy) return fail_releasing(buffer);
    int status;
    if (header->is.mirror && header->is.mirror->copy) {
        status = header->is.mirror->copy(ctx, copy, buffer);
    } else {
        status = fv_to_host(ctx, buffer);
        copy_run(copy, 0, buffer, 0, header->is.length);
    }
    if (FV_UNLIKELY(fv_counters.enabled)) fv_count_copy((size_t)header->is.length * header->is.element_size);
    fv_release(buffer);
    return status == FV_OK ? copy : fail_releasing(copy);
}

static ptrdiff_t product(const ptrdiff_t *extents, int first, int end)
{
    ptrdiff_t length = 1;
    for (int axis = first; axis < end; axis++) length = fv_times(length, extents[axis]);
    return length;
}

/* Whether the elements that both shapes have lie at the same offsets, before all others. */
static bool keeps_offsets(int rank, const ptrdiff_t *from, const ptrdiff_t *to, bool grows)
{
    const ptrdiff_t *smaller = grows ? from : to, *larger = grows ? to : from;
    int last = rank - 1;
    while (last > 0 && smaller[last] == 1) last--;
    for (int axis = 0; axis < rank; axis++)
        if (axis < last ? smaller[axis] != larger[axis] : smaller[axis] > larger[axis]) return false;
    return true;
}

static void copy_overlap(void *target, const void *source, int rank, const ptrdiff_t *from, const ptrdiff_t *to)
{
    ptrdiff_t shared[FV_MAX_RANK] = {0};
    for (int axis = 0; axis < rank; axis++) shared[axis] = from[axis] < to[axis] ? from[axis] : to[axis];
    ptrdiff_t columns = shared[0] == 0 ? 0 : product(shared, 1, rank);
    for (ptrdiff_t column = 0; column < columns; column++) {
        ptrdiff_t rest = column, from_offset = 0, to_offset = 0, from_stride = from[0], to_stride = to[0];
        for (int axis = 1; axis < rank; axis++) {
            from_offset += rest % shared[axis] * from_stride;
            to_offset += rest % shared[axis] * to_stride;
            from_stride *= from[axis];
            to_stride *= to[axis];
            rest /= shared[axis];
        }
        copy_run(target, to_offset, source, from_offset, shared[0]);
    }
}

static bool resize_in_place(void *buffer, size_t element_size, ptrdiff_t old_length, ptrdiff_t length)
{
    fv_header *header = fv_header_of(buffer);
    if (sizeof *header + (size_t)length * element_size > header->is.block_bytes) return false;
    if (header->is.element_size != element_size) return false;
    ptrdiff_t kept = length < old_length ? length : old_length;
    if (header->is.holds_boxes)
        for (ptrdiff_t k = kept; k < header->is.length; k++) fv_box_release(((fv_value **)buffer)[k]);
    fill_bytes((char *)buffer + (size_t)kept * element_size, NULL, (size_t)(length - kept) * element_size);
    header->is.length = length;
    return true;
}

void *fv_resize_any(fv_context *ctx, void *buffer, size_t element_size, fv_fill fill, int rank, const ptrdiff_t *from,
                    const ptrdiff_t *to)
{
    ptrdiff_t old_length = product(from, 0, rank), length = product(to, 0, rank);
    ptrdiff_t kept = length < old_length ? length : old_length;
    bool is_prefix = kept == 0 || keeps_offsets(rank, from, to, length >= old_length);
    if (is_prefix && is_unshared(buffer)) {
        if (fv_to_host_only(ctx, buffer) != FV_OK) return fail_releasing(buffer);
        if (resize_in_place(buffer, element_size, old_length, length)) return buffer;
    }
    if (fv_to_host(ctx, buffer) != FV_OK) return fail_releasing(buffer);

    ptrdiff_t room = is_prefix && length > old_length && length < 2 * old_length ? 2 * old_length : length;
    void *resized = allocate_with_room(ctx, length, room, element_size, fill);
    if (resized && kept > 0) {
        if (is_prefix) copy_run(resized, 0, buffer, 0, kept);
        else copy_overlap(resized, buffer, rank, from, to);
        if (FV_UNLIKELY(fv_counters.enabled)) fv_count_copy((size_t)kept * element_size);
    }
    fv_release(buffer);
    return resized;
}

void *fv_paste(fv_context *ctx, void *buffer, int rank, const ptrdiff_t *extents, int axis, ptrdiff_t offset,
               const void *piece, ptrdiff_t length)
{
    buffer = fv_unique(ctx, buffer);
    if (!buffer) return NULL;
    if (fv_to_host_only(ctx, buffer) != FV_OK || fv_to_host(ctx, piece) != FV_OK) return fail_releasing(buffer);
    ptrdiff_t inner = product(extents, 0, axis), outer = product(extents, axis + 1, rank);
    if (inner > 0 && length > 0) copy_runs(buffer, offset * inner, extents[axis] * inner, piece, length * inner, outer);
    return buffer;
}
