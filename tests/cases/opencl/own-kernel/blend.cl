// kernel void decoy(int n)
__kernel void blend(__global float *y, __global const float *x, float share, __global int *counts, const unsigned n)
{
    size_t i = get_global_id(0);
    if (i >= n) return;
    y[i] += share * x[i];
    if (y[i] > 100) atomic_inc(counts);
}

__kernel void blend_twice(__global double *y) { y[get_global_id(0)] *= 2; }
