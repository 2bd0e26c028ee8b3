/* C's semantics in one kernel: conversions, control flow, aggregates, and names that devices reserve. */
#include <complex.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define N 64
enum { RESULTS = 14 };
typedef struct { short class; unsigned char new[3]; struct { float half; long local; } kernel; } item;
static const int primes[] = {2, 3, 5, 7, [6] = 17};
static double scale = 1.5;

static item make(int i) { return (item){i * 1000, {i, i * 9}, .kernel = {i / 4.0f, -i}}; }
static void swap(int *a, int *b) { int t = *a; *a = *b; *b = t; }
static double scaled(double x) { return x * scale; }

static int first_factor(int n)
{
    static const char steps[2][2] = {{1, 1}, {2, 2}};
    for (int k = 0; k < 7; k += steps[k > 3][0])
        if (primes[k] && n % primes[k] == 0) return primes[k];
    return -1;
}

static int classify(unsigned x)
{
    int score = 0;
    switch (x % 7) {
    case 0: return 100;
    case 1: score += 1; /* falls through */
    default: score += 10; break;
    case 4:
    case 5: {
        int twice = 2 * x;
        if (twice > 50) break;
        score = twice;
    }
    }
    for (int a = 0; a < 5; a++)
        for (int b = 0; b < 5; b++) {
            if (b > a) continue;
            if (a * b > (int)x % 11) goto done;
            score++;
        }
    score = -score;
done:
    do score += 3; while (score % 4);
    return score;
}

int main(void)
{
    double out[N][RESULTS];
    int scale = 3;
    bool odd = true;
#pragma acc parallel loop copyout(out) copyin(primes)
    for (int i = 0; i < N; i++) {
        double *next = out[i];
        int low = i - 40, high = scale, sorted[5] = {i % 7, i % 3, 4};
        item own = make(i), copies[2];
        uint64_t hash = 14695981039346656037ull;
        unsigned char byte = i * 37;
        signed char small = byte;
        for (int k = 0; k < 3; k++) hash = (hash ^ own.new[k]) * 1099511628211u;
        for (int *p = sorted; p != sorted + 4; ++p)
            if (p[0] > p[1]) swap(p, p + 1);
        if (low > high) swap(&low, &high);
        copies[i & 1] = own;
        copies[~i & 1] = make(-i);
        double complex z = (i + 2 * I) * (1 - I) / 2;
        *next++ = low / 7 * 100 + low % 7 + (low >> 2) + ((unsigned)low < 9u) + high;
        *next++ = (unsigned)low / 3 + (1u << i % 32);
        *next++ = (byte += 200) + small * 1000 + (bool)(i & 6) + odd;
        *next++ = hash >> 40;
        *next++ = (int)(low * 0.7) + (unsigned)(i * 6e7) + (long)(low * 1e10);
        *next++ = own.class + own.kernel.half + copies[1].kernel.local + copies[0].new[1] + sizeof own;
        *next++ = sorted[0] + 10 * sorted[2] + 100 * sorted[4];
        *next++ = first_factor(i);
        *next++ = classify(i);
        *next++ = scaled(i) + 'a' + '\n' + 0x1.8p1 + 010;
        *next++ = fmod(low, 2.5) + copysign(2, low) + rint(i / 2.0) + powf(i, 2) + isnan(sqrt(low));
        *next++ = creal(z) + 100 * cimag(conj(z));
        *next++ = i > 3 && low++ < -20 ? low : (high--, high);
        *next = next - out[i];
    }
    for (int k = 0; k < RESULTS; k++) {
        double sum = 0;
        for (int i = 0; i < N; i++) sum += out[i][k] * (i + 1);
        printf("%d: %.2f\n", k, sum);
    }
    return 0;
}
