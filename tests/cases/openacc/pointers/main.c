/* Tables of pointers, pointers that change or overlap in a region, flags, and reductions of arrays. */
#include <stdio.h>
#include <stdlib.h>

typedef struct node { int value; struct node *next; } node;

typedef struct { int length; double *values; } vector;

static double norm(const vector *v)
{
    double sum = 0;
#pragma acc parallel loop reduction(+:sum) copyin(v->values[0:v->length])
    for (int i = 0; i < v->length; i++) sum += v->values[i] * v->values[i];
    return sum;
}

static void twice(int n, int *to, const int *from, int *again)
{
#pragma acc parallel loop present(to[0:n], from[0:n]) copyout(again[0:n])
    for (int i = 0; i < n; i++) {
        to[i] = from[i] + 1;
        again[i] = from[i];
    }
}

int main(void)
{
    enum { N = 40 };
    int a[N], b[N], found = 0, bins[4] = {1, 1, 1, 1}, i, j, total = 0;
    double **rows = malloc(N * sizeof *rows), sum = 0;
    for (i = 0; i < N; i++) {
        a[i] = i;
        rows[i] = malloc(N * sizeof **rows);
        for (j = 0; j < N; j++) rows[i][j] = i - j;
    }
#pragma acc parallel loop collapse(2) copy(rows[0:N][0:N]) reduction(+:sum)
    for (i = 0; i < N; i++)
        for (j = 0; j < N; j++) sum += rows[i][j] *= i;
    printf("rows %g %g\n", sum, rows[7][3]);
    printf("norm %g\n", norm(&(vector){N, rows[2]}));

#pragma acc data copy(a)
    twice(N, a, a, b);
    printf("overlap %d %d\n", a[5], b[5]);

#pragma acc kernels copy(a, b)
    {
        int *old = a, *new = b;
        for (int step = 0; step < 3; step++) {
#pragma acc loop independent
            for (i = 1; i < N; i++) new[i] = old[i] + old[i - 1];
            int *swap = old;
            old = new;
            new = swap;
        }
    }
    printf("swapped %d %d\n", a[9], b[9]);

#pragma acc parallel loop copyin(a) copy(found)
    for (i = 0; i < N; i++)
        if (a[i] % 5 == 0) found = 1;
#pragma acc parallel loop copyin(b) copy(bins) reduction(+:bins)
    for (i = 0; i < N; i++) bins[i % 4] += b[i];
    printf("found %d bins %d %d\n", found, bins[0], bins[3]);

    node nodes[3] = {{1, nodes + 2}, {20, NULL}, {300, nodes + 1}};
#pragma acc serial copyin(nodes) attach(nodes[0].next, nodes[2].next) copy(total)
    for (const node *at = nodes; at; at = at->next) total += at->value;
    printf("list %d\n", total);
    for (i = 0; i < N; i++) free(rows[i]);
    free(rows);
    return 0;
}
