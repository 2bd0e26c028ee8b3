/* Relaxes a plate with one hot edge: fauve run examples/openacc/jacobi.c */
#include <math.h>
#include <stdio.h>

#define N 128
static double plate[N][N], next[N][N];

int main(void)
{
    double change = 1;
    int sweeps = 0;
    for (int j = 0; j < N; j++) plate[0][j] = 100;

#pragma acc data copy(plate) create(next)
    for (; change > 0.1; sweeps++) {
        change = 0;
#pragma acc kernels name(sweep)
        {
            for (int i = 1; i < N - 1; i++)
                for (int j = 1; j < N - 1; j++) {
                    next[i][j] = (plate[i - 1][j] + plate[i + 1][j] + plate[i][j - 1] + plate[i][j + 1]) / 4;
                    change = fmax(change, fabs(next[i][j] - plate[i][j]));
                }
            for (int i = 1; i < N - 1; i++)
                for (int j = 1; j < N - 1; j++) plate[i][j] = next[i][j];
        }
    }
    printf("%d sweeps, %.3f below the edge\n", sweeps, plate[4][N / 2]);
    return 0;
}
