/* The downscaler's kernels in the manner of Gaspard2's, as both OpenCL C and CUDA: a flat index whose first
   repetition varies fastest, a modulus for each subscript, and patterns of `int` in private arrays. */
#ifdef __OPENCL_VERSION__
#define KERNEL __kernel void
#define GLOBAL __global
#define DEVICE
#define ITEM get_global_id(0)
#else
#define KERNEL extern "C" __global__ void
#define GLOBAL
#define DEVICE __device__
#define ITEM (blockIdx.x * blockDim.x + threadIdx.x)
#endif

DEVICE int blend(const int *x)
{
    int sum = x[0] + x[1] + x[2] + x[3] + x[4] + x[5];
    return sum / 6 - sum % 6;
}

DEVICE void horizontal(const int *x, int *y) { y[0] = blend(x), y[1] = blend(x + 2), y[2] = blend(x + 5); }
DEVICE void vertical(const int *x, int *y) { y[0] = blend(x), y[1] = blend(x + 3), y[2] = blend(x + 5), y[3] = blend(x + 8); }

/* The filter runs down the columns if DOWN is 1, and along the rows if it is 0. */
#define ELEMENT(DOWN, ROWS, COLUMNS, STEP) \
    ((DOWN ? STEP : 1) * r0 + DOWN * j) % ROWS * COLUMNS + ((DOWN ? 1 : STEP) * r1 + !DOWN * j) % COLUMNS

#define TASK(name, filter, DOWN, ROWS, COLUMNS, NEW_ROWS, NEW_COLUMNS, READ, STEP, WRITTEN)                \
    KERNEL name(unsigned count, GLOBAL int *out, const GLOBAL int *in)                                     \
    {                                                                                                      \
        int x[READ], y[WRITTEN];                                                                           \
        unsigned item = ITEM, first = DOWN ? ROWS / STEP : ROWS, r0 = item % first, r1 = item / first;     \
        if (item >= count) return;                                                                         \
        for (unsigned j = 0; j < READ; j++) x[j] = in[ELEMENT(DOWN, ROWS, COLUMNS, STEP)];                 \
        filter(x, y);                                                                                      \
        for (unsigned j = 0; j < WRITTEN; j++) out[ELEMENT(DOWN, NEW_ROWS, NEW_COLUMNS, WRITTEN)] = y[j];  \
    }

TASK(horizontal_luma, horizontal, 0, 288, 352, 288, 132, 11, 8, 3)
TASK(horizontal_chroma, horizontal, 0, 144, 176, 144, 66, 11, 8, 3)
TASK(vertical_luma, vertical, 1, 288, 132, 128, 132, 14, 9, 4)
TASK(vertical_chroma, vertical, 1, 144, 66, 64, 66, 14, 9, 4)
