/* sort: a stable radix sort from the leading bits, of keys that order as the numbers do. */
#include "fv_access.h"
#include "fv_numerics.h"

enum { FEW = 24, MOST_BITS = 11, LEAST_THREADED = 1 << 16 };

typedef struct {
    uint64_t key;
    double position;
} item;

/* Both zeros have one key, and every NaN the greatest. */
static uint64_t key_of(double x)
{
    const uint64_t sign = (uint64_t)1 << 63;
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    return x != x ? UINT64_MAX : x < 0 ? ~bits : bits | sign;
}

/* `from` may be `to`. */
static void insert_each(const item *from, item *to, ptrdiff_t n)
{
    for (ptrdiff_t k = 0; k < n; k++) {
        item next = from[k];
        ptrdiff_t at = k;
        for (; at > 0 && to[at - 1].key > next.key; at--) to[at] = to[at - 1];
        to[at] = next;
    }
}

static int bit_length(uint64_t x)
{
    int length = 0;
    for (int step = 32; step > 0; step /= 2)
        if (x >> length >> step) length += step;
    return length + (x != 0);
}

/* Moves the items into buckets by the leading bits in which they differ. It gives the number of buckets, and where
   each ends; or 0, with nothing moved, if they are in order. */
static int distribute(const item *from, item *to, ptrdiff_t n, ptrdiff_t *ends)
{
    uint64_t least = from[0].key, greatest = least;
    bool is_ordered = true;
    for (ptrdiff_t k = 1; k < n; k++) {
        least = from[k].key < least ? from[k].key : least;
        greatest = from[k].key > greatest ? from[k].key : greatest;
        is_ordered &= from[k - 1].key <= from[k].key;
    }
    if (is_ordered) return 0;
    int bits = n >> MOST_BITS ? MOST_BITS : bit_length((uint64_t)n), shift = bit_length((greatest - least) >> bits);
    int buckets = (int)((greatest - least) >> shift) + 1;
    memset(ends, 0, (size_t)buckets * sizeof *ends);
    for (ptrdiff_t k = 0; k < n; k++) ends[(from[k].key - least) >> shift]++;
    for (ptrdiff_t bucket = 0, start = 0; bucket < buckets; bucket++) {
        ptrdiff_t size = ends[bucket];
        ends[bucket] = start;
        start += size;
    }
    for (ptrdiff_t k = 0; k < n; k++) to[ends[(from[k].key - least) >> shift]++] = from[k];
    return buckets;
}

static void sort_items(item *items, item *spare, ptrdiff_t n);

/* A small bucket is left to the insertion that follows. */
static void sort_bucket(item *items, item *spare, const ptrdiff_t *ends, int bucket)
{
    ptrdiff_t start = bucket ? ends[bucket - 1] : 0;
    if (ends[bucket] - start > FEW) sort_items(items + start, spare + start, ends[bucket] - start);
}

/* Each level uses up at least five bits of the keys, which bounds the depth. */
static void sort_items(item *items, item *spare, ptrdiff_t n)
{
    ptrdiff_t ends[1 << MOST_BITS];
    int buckets = distribute(items, spare, n, ends);
    if (n < LEAST_THREADED) {
        for (int bucket = 0; bucket < buckets; bucket++) sort_bucket(spare, items, ends, bucket);
    } else {
#ifdef _OPENMP
#pragma omp parallel for schedule(dynamic)
#endif
        for (int bucket = 0; bucket < buckets; bucket++) sort_bucket(spare, items, ends, bucket);
    }
    if (buckets > 0) insert_each(spare, items, n);
}

int fv_sort_order(fv_context *ctx, FV_ARGUMENTS, fv_value **order)
{
    (void)count;
    ptrdiff_t n = fv_numel(values[0]);
    const double *numbers = fv_data(values[0]);
    uint64_t reversal = fv_real_at(values[1], 0) != 0 ? UINT64_MAX : 0;
    item few[FEW], *items = n > FEW ? fv_allocate(ctx, 2 * n, sizeof(item), FV_UNSET) : few;
    if (!items) return FV_FAILED;
    for (ptrdiff_t k = 0; k < n; k++) items[k] = (item){key_of(numbers[k]) ^ reversal, (double)(k + 1)};
    if (n > FEW) sort_items(items, items + n, n);
    else insert_each(items, items, n);
    int status = fv_give(fv_new_matrix(ctx, FV_DOUBLE, n, 1), order);
    for (ptrdiff_t k = 0; k < n && status == FV_OK; k++) ((double *)(*order)->data)[k] = items[k].position;
    if (n > FEW) fv_release(items);
    return status;
}
