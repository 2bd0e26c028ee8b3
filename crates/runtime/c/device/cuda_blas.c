/* Matrix products by cuBLAS, where it is installed. Its default mode keeps full single precision. */
#include <limits.h>
#include <pthread.h>

#include "fv_cuda.h"

typedef int gemm(void *handle, int transpose_a, int transpose_b, int rows, int columns, int inner, const void *alpha,
                 const void *a, int a_stride, const void *b, int b_stride, const void *beta, void *c, int c_stride);

static struct {
    int (*create)(void **handle);
    int (*destroy)(void *handle);
    gemm *multiply[4];
} blas;
static bool is_bound;

static void bind_library(void)
{
    const fv_symbol symbols[] = {
        {"cublasCreate_v2", &blas.create},
        {"cublasDestroy_v2", &blas.destroy},
        {"cublasSgemm_v2", &blas.multiply[FV_PRODUCT_F32]},
        {"cublasDgemm_v2", &blas.multiply[FV_PRODUCT_F64]},
        {"cublasCgemm_v2", &blas.multiply[FV_PRODUCT_C32]},
        {"cublasZgemm_v2", &blas.multiply[FV_PRODUCT_C64]},
        {NULL, NULL},
    };
    const char *files[] = {"libcublas.so", "libcublas.so.13", "libcublas.so.12", "libcublas.so.11", NULL};
    is_bound = fv_library_bind(files, symbols);
}

int fv_cuda_multiply(fv_context *ctx, void *session, const fv_product_job *job, bool *done, void **timer)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    /* Each serves as a real number and as a complex one. */
    static const float single_one[2] = {1, 0};
    static const double one[2] = {1, 0}, zero[2] = {0, 0};
    fv_cuda_session *self = session;
    if (job->rows > INT_MAX || job->inner > INT_MAX || job->columns > INT_MAX) return FV_OK;
    pthread_once(&once, bind_library);
    FV_TRY(fv_cuda_begin(ctx, self, NULL));
    if (!is_bound || (!self->blas && blas.create(&self->blas) != 0)) {
        self->blas = NULL;
        return FV_OK;
    }
    int rows = (int)job->rows, inner = (int)job->inner, columns = (int)job->columns;
    bool is_single = job->type == FV_PRODUCT_F32 || job->type == FV_PRODUCT_C32;
    const void *alpha = is_single ? (const void *)single_one : one;
    FV_TRY(fv_cuda_begin(ctx, self, timer));
    int status = blas.multiply[job->type](self->blas, 0, 0, rows, columns, inner, alpha, job->a, rows, job->b, inner,
                                          zero, job->result, rows);
    if (status != 0) return fv_fail(ctx, FV_DEVICE_ERROR, "cuBLAS could not multiply two matrices (status %d).", status);
    *done = true;
    return fv_cuda_end(ctx, timer);
}

void fv_cuda_close_blas(fv_cuda_session *session)
{
    if (session->blas) blas.destroy(session->blas);
}
