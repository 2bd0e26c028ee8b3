/* fft and its kin. */
#include "fv_hosted.h"
#include "fv_matrix.h"

static int transform(fv_job *job, FV_ARGUMENTS, fv_value **out)
{
    fv_matrix input, output;
    FV_TRY(fv_matrix_borrow(job, values[0], &input));
    FV_TRY(fv_matrix_new(job, fv_numel(values[0]), 1, true, &output));
    if (output.rows > 0) {
        fv_transform work = {.input = input.data,
                             .output = output.data,
                             .extents = values[0]->dims,
                             .rank = values[0]->rank,
                             .is_complex = input.is_complex,
                             .is_inverse = fv_real_at(values[1], 0) != 0,
                             .is_symmetric = fv_real_at(values[2], 0) != 0};
        for (int k = 3; k < count; k++) {
            double dimension = fv_real_at(values[k], 0);
            if (dimension >= 1 && dimension <= FV_MAX_RANK) work.axes |= 1u << ((int)dimension - 1);
        }
        if (fv_transform_run(&work) != FV_OK) return fv_out_of_memory(job->ctx);
    }
    return fv_matrix_give(job, &output, true, out);
}

int fv_fourier(fv_context *ctx, FV_ARGUMENTS, fv_value **result)
{
    fv_job job = fv_job_open(ctx, 1, values);
    return fv_job_close(&job, transform(&job, count, values, result));
}
