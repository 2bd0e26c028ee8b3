/* The algorithm of matmul_nv.m, as an OpenCL programmer writes it. */
#define TILE 16

__kernel __attribute__((reqd_work_group_size(TILE, TILE, 1)))
void product(__global const float *restrict A, __global const float *restrict B, __global float *restrict C, int n)
{
    __local float tileA[TILE][TILE], tileB[TILE][TILE];
    const int x = get_local_id(0), y = get_local_id(1), i = get_global_id(0), j = get_global_id(1);
    float s = 0;
    for (int first = 0; first < n; first += TILE) {
        tileA[y][x] = i < n && first + y < n ? A[i + n * (first + y)] : 0;
        tileB[y][x] = first + x < n && j < n ? B[first + x + n * j] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int k = 0; k < TILE; k++) s += tileA[k][x] * tileB[y][k];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (i < n && j < n) C[i + n * j] = s;
}
