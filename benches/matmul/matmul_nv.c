/* Runs matmul_nv.cl, from the current folder, on the first OpenCL GPU, or else on the first device. */
#include "../common.h"

/* The few parts of OpenCL 1.2 that this needs, so that it builds without the headers. */
enum { GPU = 4, ANY_DEVICE = 0x1f, PROFILING = 2, READ_WRITE = 1, COMMAND_START = 0x1282, COMMAND_END = 0x1283 };
int clGetPlatformIDs(unsigned, void **, unsigned *), clGetDeviceIDs(void *, uint64_t, unsigned, void **, unsigned *);
void *clCreateContext(void *, unsigned, void **, void *, void *, int *), *clCreateCommandQueue(void *, void *, uint64_t, int *);
void *clCreateProgramWithSource(void *, unsigned, char **, size_t *, int *), *clCreateKernel(void *, const char *, int *);
void *clCreateBuffer(void *, uint64_t, size_t, void *, int *);
int clBuildProgram(void *, unsigned, void **, const char *, void *, void *), clSetKernelArg(void *, unsigned, size_t, void *);
int clEnqueueWriteBuffer(void *, void *, unsigned, size_t, size_t, void *, unsigned, void *, void *);
int clEnqueueReadBuffer(void *, void *, unsigned, size_t, size_t, void *, unsigned, void *, void *);
int clEnqueueNDRangeKernel(void *, void *, unsigned, size_t *, size_t *, size_t *, unsigned, void *, void **);
int clGetEventProfilingInfo(void *, unsigned, size_t, void *, size_t *);

static void check(int status) {
    if (status) die("an OpenCL call failed");
}

static void *find_device(void) {
    void *platforms[16], *device;
    unsigned count = 0;
    check(clGetPlatformIDs(16, platforms, &count));
    for (unsigned k = 0; k < 2 * count; k++)
        if (!clGetDeviceIDs(platforms[k % count], k < count ? GPU : ANY_DEVICE, 1, &device, NULL)) return device;
    die("there is no OpenCL device");
    return NULL;
}

static void *build_kernel(void *context, void *device) {
    char text[4096] = {0}, *source = text;
    FILE *file = fopen("matmul_nv.cl", "r");
    if (!file || !fread(text, 1, sizeof text - 1, file)) die("cannot read matmul_nv.cl");
    fclose(file);
    void *program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    check(clBuildProgram(program, 1, &device, "", NULL, NULL));
    return clCreateKernel(program, "product", NULL);
}

int main(int argc, char **argv) {
    Bench b = bench_start(argc, argv, 1);
    int n = b.n;
    size_t m = b.n * b.n, bytes = m * sizeof(float), side = (n + 15) / 16 * 16;
    float *A = noise_f32(m, 1, -0.5), *B = noise_f32(m, 2, -0.5), *C = HOST(float, m);
    void *device = find_device(), *context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    void *queue = clCreateCommandQueue(context, device, PROFILING, NULL), *kernel = build_kernel(context, device);
    void *buffers[3], *event;
    for (int k = 0; k < 3; k++) {
        buffers[k] = clCreateBuffer(context, READ_WRITE, bytes, NULL, NULL);
        check(clSetKernelArg(kernel, k, sizeof buffers[k], &buffers[k]));
    }
    check(clSetKernelArg(kernel, 3, sizeof n, &n));
    for (int r = 1; r <= b.reps; r++) {
        A[0] = 1.0 / (r + 1);
        tic(&b);
        check(clEnqueueWriteBuffer(queue, buffers[0], 1, 0, bytes, A, 0, NULL, NULL));
        check(clEnqueueWriteBuffer(queue, buffers[1], 1, 0, bytes, B, 0, NULL, NULL));
        check(clEnqueueNDRangeKernel(queue, kernel, 2, NULL, (size_t[]){side, side}, (size_t[]){16, 16}, 0, NULL, &event));
        check(clEnqueueReadBuffer(queue, buffers[2], 1, 0, bytes, C, 0, NULL, NULL));
        toc(&b);
        uint64_t start, end;
        check(clGetEventProfilingInfo(event, COMMAND_START, sizeof start, &start, NULL));
        check(clGetEventProfilingInfo(event, COMMAND_END, sizeof end, &end, NULL));
        b.kernel_seconds = fmin(b.kernel_seconds, 1e-9 * (end - start));
        b.checksum += digest_f32(C, m, 1);
    }
    return report(&b);
}
