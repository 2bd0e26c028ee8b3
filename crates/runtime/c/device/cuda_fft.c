/* Fourier transforms by cuFFT, where it is installed. */
#include <pthread.h>

#include "fv_cuda.h"

enum { CUFFT_C2C = 0x29, CUFFT_Z2Z = 0x69, CUFFT_FORWARD = -1 };

static struct {
    int (*plan)(int *handle, int rank, int *lengths, int *in_extents, int in_stride, int in_distance, int *out_extents,
                int out_stride, int out_distance, int type, int batch);
    int (*run_single)(int handle, void *in, void *out, int direction);
    int (*run_double)(int handle, void *in, void *out, int direction);
    int (*destroy)(int handle);
} fft;
static bool is_bound;

static void bind_library(void)
{
    const fv_symbol symbols[] = {
        {"cufftPlanMany", &fft.plan}, {"cufftExecC2C", &fft.run_single}, {"cufftExecZ2Z", &fft.run_double},
        {"cufftDestroy", &fft.destroy}, {NULL, NULL},
    };
    const char *files[] = {"libcufft.so", "libcufft.so.12", "libcufft.so.11", "libcufft.so.10", NULL};
    is_bound = fv_library_bind(files, symbols);
}

bool fv_cuda_can_transform(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, bind_library);
    return is_bound;
}

/* The session keeps its latest plans, as making one takes far longer than running it. */
static int find_plan(fv_cuda_session *self, fv_cuda_plan wanted, int *handle)
{
    for (const fv_cuda_plan *plan = self->plans; plan < self->plans + FV_CUDA_PLANS; plan++) {
        if (plan->type != wanted.type || plan->n != wanted.n || plan->stride != wanted.stride || plan->batch != wanted.batch) continue;
        *handle = plan->handle;
        return 0;
    }
    int distance = wanted.stride > 1 ? 1 : wanted.n, *n = &wanted.n;
    int status = fft.plan(handle, 1, n, n, wanted.stride, distance, n, wanted.stride, distance, wanted.type, wanted.batch);
    if (status != 0) return status;
    fv_cuda_plan *oldest = &self->plans[self->plans_made++ % FV_CUDA_PLANS];
    if (oldest->type) fft.destroy(oldest->handle);
    wanted.handle = *handle;
    *oldest = wanted;
    return 0;
}

int fv_cuda_transform(fv_context *ctx, void *session, const fv_transform_job *job, void **timer)
{
    bool is_single = job->element_size == sizeof(fv_c32), is_interleaved = job->before > 1;
    fv_cuda_plan wanted = {is_single ? CUFFT_C2C : CUFFT_Z2Z, job->n, job->before, is_interleaved ? job->before : job->after, 0};
    FV_TRY(fv_cuda_begin(ctx, session, NULL));
    int handle = 0, status = find_plan(session, wanted, &handle);
    FV_TRY(fv_cuda_begin(ctx, session, timer));
    for (int page = 0; status == 0 && page < (is_interleaved ? job->after : 1); page++) {
        char *start = (char *)job->memory + (size_t)page * (size_t)job->before * (size_t)job->n * job->element_size;
        status = (is_single ? fft.run_single : fft.run_double)(handle, start, start, CUFFT_FORWARD);
    }
    if (status != 0) return fv_fail(ctx, FV_DEVICE_ERROR, "cuFFT could not transform an array (status %d).", status);
    return fv_cuda_end(ctx, timer);
}

void fv_cuda_close_fft(fv_cuda_session *session)
{
    for (const fv_cuda_plan *plan = session->plans; plan < session->plans + FV_CUDA_PLANS; plan++)
        if (plan->type) fft.destroy(plan->handle);
}
