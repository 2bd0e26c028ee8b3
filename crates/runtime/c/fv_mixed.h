/* A 64-bit integer beside a double. Neither type holds the other, so the exact result is formed in
   sign and magnitude, and rounded once.

   For S in i64 u64: fv_{add,sub,mul,div,eq,ne,lt,le}_S_f64(integer, x) and the same with _f64_S(x, integer). */
#ifndef FV_MIXED_H
#define FV_MIXED_H

#ifndef FV_DEVICE
#include "fv_integer.h"
#endif

#ifdef FV_HAS_F64

#define FV_TWO_TO_64 18446744073709551616.0

/* The magnitude saturates. */
typedef struct {
    bool negative;
    uint64_t magnitude;
} fv_exact;

FV_INLINE fv_exact fv_make_exact(bool negative, uint64_t magnitude)
{
    fv_exact a = {negative, magnitude};
    return a;
}

FV_INLINE fv_exact fv_exact_from_i64(int64_t a) { return fv_make_exact(a < 0, fv_magnitude(a)); }
FV_INLINE fv_exact fv_exact_from_u64(uint64_t a) { return fv_make_exact(false, a); }
FV_INLINE fv_exact fv_exact_neg(fv_exact a) { return fv_make_exact(!a.negative, a.magnitude); }
FV_INLINE int64_t fv_i64_from_exact(fv_exact a) { return fv_with_sign(a.negative, a.magnitude); }
FV_INLINE uint64_t fv_u64_from_exact(fv_exact a) { return a.negative ? 0 : a.magnitude; }

/* |x| is the result times 2^*exponent. */
FV_INLINE uint64_t fv_mantissa(double x, int *exponent)
{
    uint64_t bits = fv_u64_from_bits_f64(x), hidden = (uint64_t)1 << 52;
    int biased = (int)(bits >> 52 & 0x7ff);
    *exponent = (biased == 0 ? 1 : biased) - 1075;
    return (bits & (hidden - 1)) | (biased == 0 ? 0 : hidden);
}

FV_INLINE fv_exact fv_exact_add_whole(fv_exact a, double x)
{
    uint64_t size = fv_u64_from_f64(fabs(x));
    if (a.negative == (x < 0)) return fv_make_exact(a.negative, fv_add_u64(a.magnitude, size));
    return a.magnitude > size ? fv_make_exact(a.negative, a.magnitude - size)
                              : fv_make_exact(x < 0, size - a.magnitude);
}

FV_INLINE fv_exact fv_exact_add(fv_exact a, double x)
{
    if (x != x) return fv_make_exact(false, 0);
    if (fabs(x) >= FV_TWO_TO_64) return fv_exact_add_whole(fv_exact_add_whole(a, x / 2), x / 2);
    double fraction = x - trunc(x);
    a = fv_exact_add_whole(a, trunc(x));
    if (a.magnitude == 0) return fv_make_exact(fraction < 0, fabs(fraction) >= 0.5);
    double outward = a.negative ? -fraction : fraction;
    return fv_make_exact(a.negative, fv_add_u64(a.magnitude, outward >= 0.5) - (outward < -0.5));
}

/* The 128-bit number high:low times 2^exponent, rounded. */
FV_INLINE uint64_t fv_scale_wide(uint64_t high, uint64_t low, int exponent)
{
    if (exponent >= 0) {
        if (high != 0 || (low != 0 && exponent >= 64)) return UINT64_MAX;
        return fv_mul_u64(low, fv_shift_u64(1, exponent));
    }
    if (fv_shift_u64(high, exponent) != 0) return UINT64_MAX;
    uint64_t whole = fv_shift_u64(high, 64 + exponent) | fv_shift_u64(low, exponent);
    uint64_t halves = fv_shift_u64(high, 65 + exponent) | fv_shift_u64(low, 1 + exponent);
    return fv_add_u64(whole, halves & 1);
}

FV_INLINE fv_exact fv_exact_mul(fv_exact a, double x)
{
    if (x != x) return fv_make_exact(false, 0);
    int exponent;
    uint64_t mantissa = fv_mantissa(x, &exponent);
    uint64_t product = fv_scale_wide(fv_high_product(a.magnitude, mantissa), a.magnitude * mantissa, exponent);
    return fv_make_exact(a.negative != (x < 0), product);
}

/* dividend * 2^exponent / divisor, rounded, by long division. */
FV_INLINE uint64_t fv_scaled_quotient(uint64_t dividend, int exponent, uint64_t divisor)
{
    if (divisor == 0 || dividend == 0) return dividend == 0 ? 0 : UINT64_MAX;
    for (; exponent < 0 && divisor >> 63 == 0; exponent++) divisor <<= 1;
    for (; exponent > 0 && divisor % 2 == 0; exponent--) divisor >>= 1;
    uint64_t quotient = dividend / divisor, rest = dividend % divisor;
    if (exponent < 0) return fv_scale_wide(0, quotient, exponent);
    for (; exponent > 0; exponent--) {
        if (quotient >> 63 != 0) return UINT64_MAX;
        bool carries = rest >= divisor - rest;
        quotient = 2 * quotient + carries;
        rest = carries ? rest - (divisor - rest) : 2 * rest;
    }
    return fv_add_u64(quotient, rest >= divisor - rest);
}

/* a / x, or x / a if `inverse`. */
FV_INLINE fv_exact fv_exact_div(fv_exact a, double x, bool inverse)
{
    if (x != x) return fv_make_exact(false, 0);
    int exponent;
    uint64_t mantissa = fv_mantissa(x, &exponent);
    uint64_t quotient = inverse ? fv_scaled_quotient(mantissa, exponent, a.magnitude)
                                : fv_scaled_quotient(a.magnitude, -exponent, mantissa);
    return fv_make_exact(a.negative != (copysign(1.0, x) < 0), quotient);
}

/* fv_compare has the sign of a - x, or is NaN. BEYOND is the first double above T's range. */
#define FV_DEFINE_MIXED(T, S, BEYOND)                                                                                  \
    FV_INLINE T fv_add_##S##_f64(T a, double x) { return fv_##S##_from_exact(fv_exact_add(fv_exact_from_##S(a), x)); } \
    FV_INLINE T fv_mul_##S##_f64(T a, double x) { return fv_##S##_from_exact(fv_exact_mul(fv_exact_from_##S(a), x)); } \
    FV_INLINE T fv_sub_##S##_f64(T a, double x) { return fv_add_##S##_f64(a, -x); }                                    \
    FV_INLINE T fv_add_f64_##S(double x, T a) { return fv_add_##S##_f64(a, x); }                                       \
    FV_INLINE T fv_mul_f64_##S(double x, T a) { return fv_mul_##S##_f64(a, x); }                                       \
    FV_INLINE T fv_sub_f64_##S(double x, T a)                                                                          \
    {                                                                                                                  \
        return fv_##S##_from_exact(fv_exact_add(fv_exact_neg(fv_exact_from_##S(a)), x));                               \
    }                                                                                                                  \
    FV_INLINE T fv_div_##S##_f64(T a, double x)                                                                        \
    {                                                                                                                  \
        return fv_##S##_from_exact(fv_exact_div(fv_exact_from_##S(a), x, false));                                      \
    }                                                                                                                  \
    FV_INLINE T fv_div_f64_##S(double x, T a)                                                                          \
    {                                                                                                                  \
        return fv_##S##_from_exact(fv_exact_div(fv_exact_from_##S(a), x, true));                                       \
    }                                                                                                                  \
    FV_INLINE double fv_compare_##S(T a, double x)                                                                     \
    {                                                                                                                  \
        if ((double)a != x) return (double)a - x;                                                                      \
        return x >= BEYOND ? -1 : (a > (T)x) - (a < (T)x);                                                             \
    }                                                                                                                  \
    FV_INLINE bool fv_eq_##S##_f64(T a, double x) { return fv_compare_##S(a, x) == 0; }                                \
    FV_INLINE bool fv_ne_##S##_f64(T a, double x) { return fv_compare_##S(a, x) != 0; }                                \
    FV_INLINE bool fv_lt_##S##_f64(T a, double x) { return fv_compare_##S(a, x) < 0; }                                 \
    FV_INLINE bool fv_le_##S##_f64(T a, double x) { return fv_compare_##S(a, x) <= 0; }                                \
    FV_INLINE bool fv_eq_f64_##S(double x, T a) { return fv_compare_##S(a, x) == 0; }                                  \
    FV_INLINE bool fv_ne_f64_##S(double x, T a) { return fv_compare_##S(a, x) != 0; }                                  \
    FV_INLINE bool fv_lt_f64_##S(double x, T a) { return fv_compare_##S(a, x) > 0; }                                   \
    FV_INLINE bool fv_le_f64_##S(double x, T a) { return fv_compare_##S(a, x) >= 0; }

FV_DEFINE_MIXED(int64_t, i64, FV_TWO_TO_64 / 2)
FV_DEFINE_MIXED(uint64_t, u64, FV_TWO_TO_64)

#endif

#endif
