/* Backslash, inv and rcond. They pick a method by the matrix's structure. */
#include "fv_matrix.h"

typedef enum { BY_UPPER, BY_LOWER, BY_CHOLESKY, BY_LU } method;

/* A square matrix, factorised. */
typedef struct {
    method by;
    fv_matrix matrix;
    ptrdiff_t *exchanges;
    double norm;
} factors;

static bool has_positive_diagonal(const fv_matrix *a)
{
    for (ptrdiff_t k = 0; k < a->rows; k++)
        if (!(*fv_element(a, k, k) > 0)) return false;
    return true;
}

static int factorise(fv_job *job, const fv_value *value, factors *f)
{
    /* Cholesky's roots would spoil the whole numbers that small examples have for solutions, and save nothing. */
    enum { LEAST_CHOLESKY = 17 };
    fv_matrix a;
    FV_TRY(fv_matrix_borrow(job, value, &a));
    *f = (factors){BY_UPPER, a, NULL, fv_matrix_norm(&a)};
    if (fv_matrix_is_triangular(&a, FV_UPPER)) return FV_OK;
    f->by = BY_LOWER;
    if (fv_matrix_is_triangular(&a, FV_LOWER)) return FV_OK;

    FV_TRY(fv_matrix_read(job, value, &f->matrix));
    if (a.rows >= LEAST_CHOLESKY && has_positive_diagonal(&a) && fv_matrix_is_hermitian(&a)) {
        ptrdiff_t failed_pivot;
        f->by = BY_CHOLESKY;
        FV_TRY(fv_job_check(job, fv_factor_cholesky(&f->matrix, false, &failed_pivot)));
        if (!failed_pivot) return FV_OK;
        memcpy(f->matrix.data, a.data, (size_t)(a.rows * a.rows * fv_parts(&a)) * sizeof(double));
    }
    f->by = BY_LU;
    f->exchanges = fv_job_positions(job, a.rows);
    return f->exchanges ? fv_job_check(job, fv_factor_lu(&f->matrix, f->exchanges)) : FV_FAILED;
}

static void exchange_rows(const factors *f, bool backward, const fv_matrix *x)
{
    for (ptrdiff_t j = 0; j < x->columns; j++)
        for (ptrdiff_t step = 0; step < x->rows; step++) {
            ptrdiff_t k = backward ? x->rows - 1 - step : step;
            double *first = fv_element(x, k, j), *second = fv_element(x, f->exchanges[k], j);
            for (ptrdiff_t part = 0; part < fv_parts(x); part++) {
                double held = first[part];
                first[part] = second[part];
                second[part] = held;
            }
        }
}

static int substitute(fv_job *job, const fv_matrix *t, fv_triangle triangle, bool is_adjoint, const fv_matrix *x)
{
    return fv_matrix_is_empty(x) ? FV_OK : fv_job_check(job, fv_factor_substitute(t, triangle, is_adjoint, x));
}

/* Replaces x by A \ x or A' \ x. */
static int apply(fv_job *job, const factors *f, bool is_adjoint, const fv_matrix *x)
{
    const fv_matrix *t = &f->matrix;
    if (f->by == BY_CHOLESKY) {
        FV_TRY(substitute(job, t, FV_LOWER, false, x));
        return substitute(job, t, FV_LOWER, true, x);
    }
    if (f->by != BY_LU) return substitute(job, t, f->by == BY_UPPER ? FV_UPPER : FV_LOWER, is_adjoint, x);
    if (!is_adjoint) exchange_rows(f, false, x);
    FV_TRY(substitute(job, t, is_adjoint ? FV_UPPER : FV_UNIT_LOWER, is_adjoint, x));
    FV_TRY(substitute(job, t, is_adjoint ? FV_UNIT_LOWER : FV_UPPER, is_adjoint, x));
    if (is_adjoint) exchange_rows(f, true, x);
    return FV_OK;
}

static bool has_zero_pivot(const factors *f)
{
    for (ptrdiff_t k = 0; k < f->matrix.rows; k++)
        if (fv_modulus(&f->matrix, k, k) == 0) return true;
    return false;
}

/* Replaces x by A \ x, and raises `growth` to the ratio of their norms. */
static int probe(fv_job *job, const factors *f, const fv_matrix *x, double *growth)
{
    double before = fv_matrix_norm(x);
    FV_TRY(apply(job, f, false, x));
    double ratio = fv_matrix_norm(x) / before;
    if (!(ratio <= *growth)) *growth = ratio == ratio ? ratio : INFINITY;
    return FV_OK;
}

/* Hager's search for the longest column of the inverse, which raises `growth` to its norm. */
static int climb(fv_job *job, const factors *f, const fv_matrix *x, double *growth)
{
    fv_matrix_set(x, 0);
    for (ptrdiff_t i = 0; i < x->rows; i++) *fv_element(x, i, 0) = 1;
    for (ptrdiff_t step = 0, previous = -1; step < 5; step++) {
        FV_TRY(probe(job, f, x, growth));
        for (ptrdiff_t i = 0; i < x->rows; i++) {
            double *element = fv_element(x, i, 0), magnitude = fv_modulus(x, i, 0);
            for (ptrdiff_t part = 0; part < fv_parts(x); part++)
                element[part] = magnitude > 0 ? element[part] / magnitude : part == 0;
        }
        FV_TRY(apply(job, f, true, x));
        ptrdiff_t best = 0;
        for (ptrdiff_t i = 1; i < x->rows; i++)
            if (fv_modulus(x, i, 0) > fv_modulus(x, best, 0)) best = i;
        if (best == previous) break;
        previous = best;
        fv_matrix_set(x, 0);
        *fv_element(x, best, 0) = 1;
    }
    return FV_OK;
}

/* One solution with irregular numbers gives an upper bound. If that is above `good_enough`, it is the answer. */
static int estimate_rcond(fv_job *job, const factors *f, double good_enough, double *rcond)
{
    *rcond = f->matrix.rows == 0 ? INFINITY : f->norm != f->norm ? f->norm : 0;
    if (*rcond != 0 || has_zero_pivot(f)) return FV_OK;
    fv_matrix x;
    FV_TRY(fv_matrix_new(job, f->matrix.rows, 1, job->is_complex, &x));
    uint32_t state = 1;
    for (ptrdiff_t k = 0; k < x.rows * fv_parts(&x); k++) {
        state = state * 1664525u + 1013904223u;
        x.data[k] = state / 2147483648.0 - 1;
    }
    double growth = 0;
    FV_TRY(probe(job, f, &x, &growth));
    if (!(1 / growth / f->norm > good_enough)) FV_TRY(climb(job, f, &x, &growth));
    *rcond = growth > 0 ? 1 / growth / f->norm : 0;
    return FV_OK;
}

int fv_least_squares(fv_job *job, const fv_matrix *a, const fv_matrix *b, fv_matrix *x, double *rank)
{
    ptrdiff_t *order = fv_job_positions(job, a->columns), kept = 0;
    if (!order) return FV_FAILED;
    FV_TRY(fv_matrix_new(job, a->columns, b->columns, job->is_complex, x));
    fv_matrix_set(x, 0);
    *rank = (double)(a->rows < a->columns ? a->rows : a->columns);
    if (fv_matrix_is_empty(a) || fv_matrix_is_empty(b)) return FV_OK;
    double norm = fv_matrix_norm(a);
    if (!isfinite(norm)) {
        fv_matrix_scale(x, NAN);
        return FV_OK;
    }
    FV_TRY(fv_job_check(job, fv_factor_qr(a, order, NULL, b)));
    double longer = (double)(a->rows > a->columns ? a->rows : a->columns);
    while (kept < *rank && fv_modulus(a, kept, kept) > longer * fv_job_epsilon(job) * fv_modulus(a, 0, 0)) kept++;
    *rank = (double)kept;
    fv_matrix r = fv_corner(a, kept, kept), y = fv_corner(b, kept, b->columns);
    FV_TRY(substitute(job, &r, FV_UPPER, false, &y));
    for (ptrdiff_t j = 0; j < y.columns; j++)
        for (ptrdiff_t i = 0; i < kept; i++)
            memcpy(fv_element(x, order[i], j), fv_element(&y, i, j), (size_t)fv_parts(x) * sizeof(double));
    return FV_OK;
}

static int solve(fv_job *job, const fv_value *const *values, fv_value **out, double *rcond, double *rank)
{
    fv_matrix a, b, x;
    FV_TRY(fv_matrix_read(job, values[1], &b));
    if (fv_extent(values[0], 0) == fv_extent(values[0], 1)) {
        factors f;
        FV_TRY(factorise(job, values[0], &f));
        FV_TRY(apply(job, &f, false, &b));
        FV_TRY(estimate_rcond(job, &f, 1e5 * fv_job_epsilon(job), rcond));
        *rank = (double)b.rows;
        x = b;
    } else {
        FV_TRY(fv_matrix_read(job, values[0], &a));
        FV_TRY(fv_least_squares(job, &a, &b, &x, rank));
        *rcond = 1;
    }
    return fv_matrix_give(job, &x, job->has_pairs, out);
}

int fv_dense_solve(fv_context *ctx, FV_ARGUMENTS, fv_value **x, double *rcond, double *rank)
{
    fv_job job = fv_job_open(ctx, count, values);
    return fv_job_close(&job, solve(&job, values, x, rcond, rank));
}

/* Makes the upper triangle the exact mirror image of the lower. */
static void make_hermitian(const fv_matrix *a)
{
    for (ptrdiff_t j = 0; j < a->columns; j++)
        for (ptrdiff_t i = 0; i <= j; i++) {
            double *above = fv_element(a, i, j), *below = fv_element(a, j, i);
            above[0] = below[0];
            if (a->is_complex) above[1] = i == j ? 0 : -below[1];
        }
}

static int invert(fv_job *job, const fv_value *value, fv_value **out, double *rcond)
{
    factors f;
    fv_matrix a, x;
    FV_TRY(factorise(job, value, &f));
    FV_TRY(fv_matrix_borrow(job, value, &a));
    FV_TRY(fv_matrix_new(job, a.rows, a.rows, job->is_complex, &x));
    fv_matrix_set(&x, 1);
    FV_TRY(apply(job, &f, false, &x));
    if (fv_matrix_is_hermitian(&a)) make_hermitian(&x);
    *rcond = a.rows == 0 ? INFINITY : has_zero_pivot(&f) ? 0 : 1 / fv_matrix_norm(&x) / f.norm;
    for (ptrdiff_t k = 0; k < x.rows * x.rows * fv_parts(&x) && *rcond == 0 && isfinite(f.norm); k++)
        x.data[k] = k % fv_parts(&x) ? 0 : INFINITY;
    return fv_matrix_give(job, &x, job->has_pairs, out);
}

int fv_dense_inverse(fv_context *ctx, FV_ARGUMENTS, fv_value **inverse, double *rcond)
{
    fv_job job = fv_job_open(ctx, count, values);
    return fv_job_close(&job, invert(&job, values[0], inverse, rcond));
}

int fv_dense_rcond(fv_context *ctx, FV_ARGUMENTS, double *rcond)
{
    fv_job job = fv_job_open(ctx, count, values);
    factors f;
    int status = factorise(&job, values[0], &f);
    return fv_job_close(&job, status == FV_OK ? estimate_rcond(&job, &f, INFINITY, rcond) : status);
}
