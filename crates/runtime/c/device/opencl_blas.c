/* Real matrix products by CLBlast, where it is installed. */
#include <pthread.h>

#include "fv_opencl.h"

enum { COLUMN_MAJOR = 102, NO_TRANSPOSE = 111 };

/* Each matrix is its memory, an offset and a stride. */
#define GEMM(name, T) \
    int (*name)(int, int, int, size_t, size_t, size_t, T, void *, size_t, size_t, void *, size_t, size_t, T, void *, \
                size_t, size_t, void **queue, void **event)

static struct {
    GEMM(f32, float);
    GEMM(f64, double);
} blas;
static bool is_bound;

static void bind_library(void)
{
    const fv_symbol symbols[] = {{"CLBlastSgemm", &blas.f32}, {"CLBlastDgemm", &blas.f64}, {NULL, NULL}};
    const char *files[] = {"libclblast.so.1", "libclblast.so", NULL};
    is_bound = fv_library_bind(files, symbols);
}

int fv_opencl_multiply(fv_context *ctx, void *session, const fv_product_job *job, bool *done, void **timer)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, bind_library);
    if (!is_bound || job->type > FV_PRODUCT_F64) return FV_OK;
    fv_opencl_session *self = session;
    size_t rows = (size_t)job->rows, inner = (size_t)job->inner, columns = (size_t)job->columns;
#define OPERANDS \
    COLUMN_MAJOR, NO_TRANSPOSE, NO_TRANSPOSE, rows, columns, inner, 1, job->a, 0, rows, job->b, 0, inner, 0, job->result, 0, \
        rows, &self->queue, timer
    int status = job->type == FV_PRODUCT_F32 ? blas.f32(OPERANDS) : blas.f64(OPERANDS);
    if (status != 0) return fv_fail(ctx, FV_DEVICE_ERROR, "CLBlast could not multiply two matrices (status %d).", status);
    *done = true;
    return FV_OK;
}
