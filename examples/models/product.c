/* The elementary tasks of product.toml. Each block lies row by row. */

enum { N = 8 };

void clear(double *zeros)
{
    for (int k = 0; k < N * N; k++) zeros[k] = 0;
}

void multiply_add(const double *a, const double *b, const double *before, double *after)
{
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) {
            double sum = before[i * N + j];
            for (int k = 0; k < N; k++) sum += a[i * N + k] * b[k * N + j];
            after[i * N + j] = sum;
        }
}
