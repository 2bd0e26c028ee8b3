/* The body of a convolution service, for the type FV_CONVOLVE_REAL. A tile of a column of the result stays in
   registers while it gathers shifted columns of `a`. */
#include "fv_access.h"
#include "fv_numerics.h"

typedef FV_CONVOLVE_REAL real;

enum { TILE = 256 / sizeof(real), LEAST_THREADED = 1 << 19 };

/* Element i of the result is the sum of b(p) * a(i + skipped - p), counted from zero, on each of three axes. */
typedef struct {
    ptrdiff_t a, b, result, skipped;
} axis;

static ptrdiff_t lesser(ptrdiff_t a, ptrdiff_t b) { return a < b ? a : b; }
static ptrdiff_t greater(ptrdiff_t a, ptrdiff_t b) { return a > b ? a : b; }

/* The p for which a(i + skipped - p) exists are from the first to before the second. */
static ptrdiff_t first_tap(const axis *x, ptrdiff_t i) { return greater(i + x->skipped + 1 - x->a, 0); }
static ptrdiff_t end_tap(const axis *x, ptrdiff_t i) { return lesser(i + x->skipped + 1, x->b); }

/* Adds the taps that reach only some of the `height` elements that start at row `top`. */
static void add_edge(real *restrict y, const real *a, const real *b, const axis *x, ptrdiff_t top, ptrdiff_t height,
                     ptrdiff_t from, ptrdiff_t to)
{
    for (ptrdiff_t p = from; p < to; p++) {
        ptrdiff_t shift = top + x->skipped - p;
        for (ptrdiff_t i = greater(-shift, 0), end = lesser(height, x->a - shift); i < end; i++)
            y[i] += b[p] * a[i + shift];
    }
}

static void add_tile(real *restrict y, const real *a, const real *b, const axis *x, ptrdiff_t top, ptrdiff_t j,
                     ptrdiff_t k)
{
    ptrdiff_t height = lesser(TILE, x->result - top), first = first_tap(x, top), end = end_tap(x, top + height - 1);
    ptrdiff_t first_whole = height == TILE ? lesser(first_tap(x, top + TILE - 1), end) : end;
    ptrdiff_t end_whole = greater(end_tap(x, top), first_whole);
    real sums[TILE] = {0};
    for (ptrdiff_t r = first_tap(x + 2, k); r < end_tap(x + 2, k); r++)
        for (ptrdiff_t q = first_tap(x + 1, j); q < end_tap(x + 1, j); q++) {
            const real *column = a + x->a * (j + x[1].skipped - q + x[1].a * (k + x[2].skipped - r));
            const real *weights = b + x->b * (q + x[1].b * r);
            for (ptrdiff_t p = first_whole; p < end_whole; p++) {
                const real *shifted = column + top + x->skipped - p;
#if defined(_OPENMP) || defined(FV_SIMD)
#pragma omp simd
#endif
                for (int i = 0; i < TILE; i++) sums[i] += weights[p] * shifted[i];
            }
            if (first < first_whole) add_edge(y, column, weights, x, top, height, first, first_whole);
            if (end_whole < end) add_edge(y, column, weights, x, top, height, end_whole, end);
        }
    for (int i = 0; i < TILE && height == TILE; i++) y[i] += sums[i];
}

/* Adds so many tiles, counted down the columns, to a result that starts as zeros. */
static void add_tiles(real *y, const real *a, const real *b, const axis *x, ptrdiff_t from, ptrdiff_t count)
{
    ptrdiff_t per_column = (x->result + TILE - 1) / TILE, top = from % per_column * TILE, column = from / per_column;
    for (ptrdiff_t j = column % x[1].result, k = column / x[1].result; count > 0 && k < x[2].result; count--) {
        add_tile(y + top + x->result * (j + x[1].result * k), a, b, x, top, j, k);
        if ((top += TILE) < x->result) continue;
        top = 0;
        if (++j == x[1].result) j = 0, k++;
    }
}

static int convolve(fv_context *ctx, const fv_value *const *values, fv_value **result)
{
    /* Axes on which nothing is longer than one are left out, so that rows are as quick as columns. */
    axis x[3] = {{1, 1, 1, 0}, {1, 1, 1, 0}, {1, 1, 1, 0}};
    ptrdiff_t length = 1;
    for (int k = 0, kept = 0; k < 3; k++) {
        x[kept] = (axis){fv_extent(values[0], k), fv_extent(values[1], k), (ptrdiff_t)fv_real_at(values[2 + k], 0),
                         (ptrdiff_t)fv_real_at(values[5 + k], 0)};
        length = fv_times(length, x[kept].result);
        kept += x[kept].a != 1 || x[kept].b != 1 || x[kept].result != 1;
    }
    FV_TRY(fv_give(fv_new_matrix(ctx, fv_class_of(values[0]), length, 1), result));
    if (length == 0 || fv_numel(values[0]) == 0 || fv_numel(values[1]) == 0) return FV_OK;
    ptrdiff_t tiles = length / x->result * ((x->result + TILE - 1) / TILE);
    ptrdiff_t shares = (double)length * (double)fv_numel(values[1]) < LEAST_THREADED ? 1 : lesser(tiles, 64);
    ptrdiff_t share = (tiles + shares - 1) / shares;
    if (shares == 1) {
        add_tiles((*result)->data, values[0]->data, values[1]->data, x, 0, tiles);
        return FV_OK;
    }
#ifdef _OPENMP
#pragma omp parallel for schedule(static)
#endif
    for (ptrdiff_t k = 0; k < shares; k++)
        add_tiles((*result)->data, values[0]->data, values[1]->data, x, k * share, share);
    return FV_OK;
}
