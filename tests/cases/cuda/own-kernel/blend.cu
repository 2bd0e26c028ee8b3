#include <math.h>

// __global__ void decoy(int n)
__global__ void blend(float *y, const float *x, float share, int *counts, const unsigned n)
{
    size_t i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    y[i] += share * x[i];
    if (y[i] > 100) atomicAdd(counts, 1);
}

extern "C" __global__ void blend_twice(double *y) { y[threadIdx.x] *= 2; }
