/* Backslash and orderings for sparse matrices. */
#include "fv_matrix.h"

/* Reads (values, _, m, starts, rows). If the job is complex, each element x + iy becomes the block [x -y; y x],
   which acts on complex vectors as they are stored. */
static int read_sparse(fv_job *job, const fv_value *const *arguments, fv_sparse *a)
{
    fv_matrix given, values;
    FV_TRY(fv_matrix_borrow(job, arguments[0], &given));
    const double *starts = fv_data(arguments[3]), *rows = fv_data(arguments[4]);
    ptrdiff_t parts = fv_parts(&given), most = fv_numel(arguments[0]) * parts * parts, count = 0;
    a->rows = (ptrdiff_t)fv_real_at(arguments[2], 0) * parts;
    a->columns = (fv_numel(arguments[3]) - 1) * parts;
    a->starts = fv_job_positions(job, a->columns + 1);
    a->indices = fv_job_positions(job, most);
    if (!a->starts || !a->indices || fv_matrix_new(job, most, 1, false, &values) != FV_OK) return FV_FAILED;
    a->values = values.data;
    for (ptrdiff_t j = 0; j < a->columns; j++) {
        ptrdiff_t column = j >> (parts - 1), side = j & (parts - 1);
        a->starts[j] = count;
        for (ptrdiff_t p = (ptrdiff_t)starts[column] - 1; p < (ptrdiff_t)starts[column + 1] - 1; p++)
            for (ptrdiff_t part = 0; part < parts; part++) {
                double value = given.data[p * parts + (part ^ side)];
                a->indices[count] = ((ptrdiff_t)rows[p] - 1) * parts + part;
                a->values[count] = side > part ? -value : value;
                count += value != 0;
            }
    }
    a->starts[a->columns] = count;
    return FV_OK;
}

/* Whether it is symmetric with a positive diagonal. `next` has room for a position for each column. */
static bool may_be_definite(const fv_sparse *a, ptrdiff_t *next)
{
    memcpy(next, a->starts, (size_t)a->columns * sizeof *next);
    for (ptrdiff_t j = 0; j < a->columns; j++) {
        /* The entries above the diagonal have been matched by now. */
        ptrdiff_t p = next[j];
        if (p == a->starts[j + 1] || a->indices[p] != j || !(a->values[p] > 0)) return false;
        while (++p < a->starts[j + 1]) {
            ptrdiff_t i = a->indices[p], image = next[i]++;
            if (image == a->starts[i + 1] || a->indices[image] != j || a->values[image] != a->values[p]) return false;
        }
    }
    return true;
}

typedef struct {
    ptrdiff_t below, above;
    double norm;
} survey;

static survey survey_of(const fv_sparse *a)
{
    survey found = {0, 0, 0};
    for (ptrdiff_t j = 0; j < a->columns; j++) {
        double sum = 0;
        for (ptrdiff_t p = a->starts[j]; p < a->starts[j + 1]; p++) {
            if (a->indices[p] - j > found.below) found.below = a->indices[p] - j;
            if (j - a->indices[p] > found.above) found.above = j - a->indices[p];
            sum += fabs(a->values[p]);
        }
        if (!(sum <= found.norm)) found.norm = sum;
    }
    return found;
}

static void swap(double *a, double *b)
{
    double held = *a;
    *a = *b;
    *b = held;
}

/* Elimination with row exchanges, which widen the upper band by the lower. */
static int solve_band(fv_job *job, const fv_sparse *a, survey band, const fv_matrix *x)
{
    ptrdiff_t n = a->rows, above = band.above + band.below;
    fv_matrix store;
    FV_TRY(fv_matrix_new(job, above + 1 + band.below, n, false, &store));
    memset(store.data, 0, (size_t)(store.rows * n) * sizeof(double));
    /* Shifting each column up by one more than the last lets true subscripts reach the band. */
    const fv_matrix lu = {store.data + above, n, n, store.rows - 1, false};
    for (ptrdiff_t j = 0; j < n; j++)
        for (ptrdiff_t p = a->starts[j]; p < a->starts[j + 1]; p++) *fv_element(&lu, a->indices[p], j) = a->values[p];

    for (ptrdiff_t k = 0; k < n; k++) {
        ptrdiff_t last = k + band.below < n ? k + band.below : n - 1, best = k;
        double *multipliers = fv_element(&lu, 0, k);
        for (ptrdiff_t i = k + 1; i <= last; i++)
            if (fabs(multipliers[i]) > fabs(multipliers[best])) best = i;
        if (multipliers[best] == 0) continue;
        swap(&multipliers[k], &multipliers[best]);
        for (ptrdiff_t i = k + 1; i <= last; i++) multipliers[i] /= multipliers[k];
        ptrdiff_t width = k + above < n ? above : n - 1 - k;
        for (ptrdiff_t j = 0; j < width + x->columns; j++) {
            double *column = j < width ? fv_element(&lu, 0, k + 1 + j) : fv_element(x, 0, j - width);
            swap(&column[k], &column[best]);
            for (ptrdiff_t i = k + 1; i <= last; i++) column[i] -= multipliers[i] * column[k];
        }
    }
    for (ptrdiff_t j = 0; j < x->columns; j++)
        for (ptrdiff_t k = n - 1; k >= 0; k--) {
            double *column = fv_element(x, 0, j), *u = fv_element(&lu, 0, k), known = column[k] /= u[k];
            for (ptrdiff_t i = k > above ? k - above : 0; i < k; i++) column[i] -= u[i] * known;
        }
    return FV_OK;
}

/* Replaces the first rows of the real x by a \ x. `rcond` is the bound that the size of that solution gives. */
static int solve_real(fv_job *job, const fv_sparse *a, const fv_matrix *x, double *rcond)
{
    enum { WIDEST_BAND = 32 };
    survey found = survey_of(a);
    double given = fv_matrix_norm(x);
    if (a->rows == a->columns && found.below + found.above <= WIDEST_BAND) {
        FV_TRY(solve_band(job, a, found, x));
    } else {
        ptrdiff_t *next = fv_job_positions(job, a->columns);
        if (!next) return FV_FAILED;
        fv_factor_status status = fv_factor_sparse(a, a->rows == a->columns && may_be_definite(a, next), x);
        if (status == FV_BREAKDOWN) fv_matrix_scale(x, NAN);
        else FV_TRY(fv_job_check(job, status));
    }
    fv_matrix solution = fv_corner(x, a->columns, x->columns);
    double size = fv_matrix_norm(&solution);
    *rcond = size == 0 || !isfinite(given + found.norm) ? 1 : isfinite(size) ? given / size / found.norm : 0;
    return FV_OK;
}

static int read_as_full(fv_job *job, const fv_sparse *a, fv_matrix *full)
{
    ptrdiff_t parts = job->is_complex ? 2 : 1;
    FV_TRY(fv_matrix_new(job, a->rows / parts, a->columns / parts, job->is_complex, full));
    fv_matrix_set(full, 0);
    for (ptrdiff_t j = 0; j < full->columns; j++)
        for (ptrdiff_t p = a->starts[j * parts]; p < a->starts[j * parts + 1]; p++)
            fv_element(full, 0, j)[a->indices[p]] = a->values[p];
    return FV_OK;
}

static int solve(fv_job *job, const fv_value *const *arguments, fv_value **out, double *rcond, double *rank)
{
    fv_sparse a;
    fv_matrix b, full, x;
    FV_TRY(read_sparse(job, arguments, &a));
    FV_TRY(fv_matrix_read(job, arguments[1], &b));
    ptrdiff_t parts = fv_parts(&b);
    *rcond = 1;
    *rank = (double)(a.columns / parts);
    if (a.rows >= a.columns) {
        const fv_matrix pairs = {b.data, a.rows, b.columns, a.rows, false};
        x = fv_corner(&b, a.columns / parts, b.columns);
        if (!fv_matrix_is_empty(&x)) FV_TRY(solve_real(job, &a, &pairs, rcond));
        if (a.rows == a.columns || *rcond > 1e-12) return fv_matrix_give(job, &x, job->has_pairs, out);
        FV_TRY(fv_matrix_read(job, arguments[1], &b));
        *rcond = 1;
    }
    /* The sparse QR does not reveal the rank. */
    FV_TRY(read_as_full(job, &a, &full));
    FV_TRY(fv_least_squares(job, &full, &b, &x, rank));
    return fv_matrix_give(job, &x, job->has_pairs, out);
}

int fv_sparse_solve(fv_context *ctx, FV_ARGUMENTS, fv_value **x, double *rcond, double *rank)
{
    (void)count;
    fv_job job = fv_job_open(ctx, 2, values);
    return fv_job_close(&job, solve(&job, values, x, rcond, rank));
}

static int find_order(fv_job *job, const fv_value *const *arguments, fv_value **out)
{
    fv_sparse a;
    FV_TRY(read_sparse(job, arguments, &a));
    ptrdiff_t *order = fv_job_positions(job, a.columns);
    if (!order) return FV_FAILED;
    for (ptrdiff_t k = 0; k < a.columns; k++) order[k] = k;
    if (a.starts[a.columns] > 0)
        FV_TRY(fv_job_check(job, fv_factor_ordering(&a, fv_real_at(arguments[1], 0) != 0, order)));
    return fv_positions_give(job, order, 1, a.columns, out);
}

int fv_sparse_ordering(fv_context *ctx, FV_ARGUMENTS, fv_value **order)
{
    (void)count;
    fv_job job = fv_job_open(ctx, 0, values);
    return fv_job_close(&job, find_order(&job, values, order));
}
