/* lu, chol and qr. */
#include "fv_matrix.h"

static ptrdiff_t *in_order(fv_job *job, ptrdiff_t count)
{
    ptrdiff_t *order = fv_job_positions(job, count);
    for (ptrdiff_t k = 0; order && k < count; k++) order[k] = k;
    return order;
}

static int lu(fv_job *job, const fv_value *value, fv_value **factors, fv_value **order_out, double *parity)
{
    fv_matrix a;
    FV_TRY(fv_matrix_read(job, value, &a));
    ptrdiff_t steps = a.rows < a.columns ? a.rows : a.columns;
    ptrdiff_t *exchanges = fv_job_positions(job, steps), *order = in_order(job, a.rows);
    if (!exchanges || !order) return FV_FAILED;
    if (steps > 0) FV_TRY(fv_job_check(job, fv_factor_lu(&a, exchanges)));
    *parity = 1;
    for (ptrdiff_t k = 0; k < steps; k++) {
        ptrdiff_t held = order[k];
        order[k] = order[exchanges[k]];
        order[exchanges[k]] = held;
        if (exchanges[k] != k) *parity = -*parity;
    }
    FV_TRY(fv_matrix_give(job, &a, job->has_pairs, factors));
    return fv_positions_give(job, order, a.rows, 1, order_out);
}

int fv_dense_lu(fv_context *ctx, FV_ARGUMENTS, fv_value **factors, fv_value **order, double *parity)
{
    fv_job job = fv_job_open(ctx, count, values);
    return fv_job_close(&job, lu(&job, values[0], factors, order, parity));
}

static int cholesky(fv_job *job, const fv_value *value, bool is_lower, fv_value **factor, double *failed_pivot)
{
    fv_matrix a;
    ptrdiff_t failed = 0, rest = 0;
    FV_TRY(fv_matrix_read(job, value, &a));
    if (a.rows > 0) FV_TRY(fv_job_check(job, fv_factor_cholesky(&a, !is_lower, &failed)));
    if (failed > 1) {
        /* Nothing is promised of the rows before a failure, so they are factorised by themselves. */
        FV_TRY(fv_matrix_read(job, value, &a));
        fv_matrix before = fv_corner(&a, failed - 1, failed - 1);
        FV_TRY(fv_job_check(job, fv_factor_cholesky(&before, !is_lower, &rest)));
    }
    *failed_pivot = (double)(rest ? rest : failed);
    fv_matrix_keep(&a, is_lower ? FV_LOWER : FV_UPPER);
    for (ptrdiff_t k = 0; k < a.rows && a.is_complex; k++) fv_element(&a, k, k)[1] = 0;
    return fv_matrix_give(job, &a, job->has_pairs, factor);
}

int fv_dense_cholesky(fv_context *ctx, FV_ARGUMENTS, fv_value **factor, double *failed_pivot)
{
    (void)count;
    fv_job job = fv_job_open(ctx, 1, values);
    return fv_job_close(&job, cholesky(&job, values[0], fv_real_at(values[1], 0) != 0, factor, failed_pivot));
}

static int qr(fv_job *job, const fv_value *const *values, fv_value **q_out, fv_value **r_out, fv_value **order_out)
{
    ptrdiff_t height = (ptrdiff_t)fv_real_at(values[1], 0);
    bool wants_q = fv_real_at(values[2], 0) != 0, pivots = fv_real_at(values[3], 0) != 0;
    fv_matrix a, q;
    FV_TRY(fv_matrix_read(job, values[0], &a));
    FV_TRY(fv_matrix_new(job, a.rows, wants_q ? height : 0, job->is_complex, &q));
    ptrdiff_t *order = in_order(job, a.columns);
    if (!order) return FV_FAILED;
    if (fv_matrix_is_empty(&a) || !isfinite(fv_matrix_norm(&a))) {
        fv_matrix_set(&q, 1);
        fv_matrix_scale(&q, fv_matrix_is_empty(&a) ? 1 : NAN);
        fv_matrix_scale(&a, NAN);
    } else {
        FV_TRY(fv_job_check(job, fv_factor_qr(&a, pivots ? order : NULL, wants_q ? &q : NULL, NULL)));
    }
    fv_matrix r = fv_corner(&a, height, a.columns);
    fv_matrix_keep(&r, FV_UPPER);
    FV_TRY(fv_matrix_give(job, &q, job->has_pairs, q_out));
    FV_TRY(fv_matrix_give(job, &r, job->has_pairs, r_out));
    return fv_positions_give(job, order, 1, a.columns, order_out);
}

int fv_dense_qr(fv_context *ctx, FV_ARGUMENTS, fv_value **q, fv_value **r, fv_value **order)
{
    (void)count;
    fv_job job = fv_job_open(ctx, 1, values);
    return fv_job_close(&job, qr(&job, values, q, r, order));
}
