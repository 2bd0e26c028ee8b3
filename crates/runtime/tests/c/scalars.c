/* The prelude, against wider or slower arithmetic. */
#include "check.h"

__extension__ typedef __int128 wide;

static uint64_t random_bits(void)
{
    static uint64_t state = 88172645463325252u;
    state ^= state << 13, state ^= state >> 7, state ^= state << 17;
    return state;
}

static uint64_t random_magnitude(void) { return random_bits() >> random_bits() % 64; }
static int64_t random_signed(void) { return fv_with_sign(random_bits() % 2, random_magnitude()); }
static wide absolute(wide x) { return x < 0 ? -x : x; }
static int64_t to_i64(wide x) { return (int64_t)FV_CLAMP(x, INT64_MIN, INT64_MAX); }
static uint64_t to_u64(wide x) { return (uint64_t)FV_CLAMP(x, 0, (wide)UINT64_MAX); }

static wide rounded_quotient(wide a, wide b)
{
    wide size = b == 0 ? (wide)(a != 0) << 100 : (2 * absolute(a) + absolute(b)) / (2 * absolute(b));
    return (a < 0) != (b < 0) ? -size : size;
}

static void every_int8_pair(void)
{
    for (int a = -128; a < 128; a++) {
        for (int b = -128; b < 128; b++) {
            int8_t x = (int8_t)a, y = (int8_t)b;
            CHECK(fv_add_i8(x, y) == FV_CLAMP(a + b, -128, 127) && fv_mul_i8(x, y) == FV_CLAMP(a * b, -128, 127));
            CHECK(fv_div_i8(x, y) == fv_i8_from_f64((double)a / b));
            CHECK(fv_mod_i8(x, y) == fv_mod_f64(a, b) && fv_mod_index(a, b) == fv_mod_f64(a, b));
            CHECK(b == 0 || fv_div_index(a, b) == floor((double)a / b));
        }
    }
}

/* The double is numerator / denominator exactly, so 128-bit integers give the true result. */
static void wide_integers_with_doubles(void)
{
    for (int trial = 0; trial < 100000; trial++) {
        int64_t a = random_signed(), b = random_signed();
        uint64_t u = random_magnitude();
        wide numerator = random_signed() / 2048, denominator = (wide)1 << random_bits() % 56;
        double x = (double)numerator / (double)denominator;
        CHECK(fv_add_i64(a, b) == to_i64((wide)a + b) && fv_sub_i64(a, b) == to_i64((wide)a - b));
        CHECK(fv_mul_i64(a, b) == to_i64((wide)a * b) && fv_div_i64(a, b) == to_i64(rounded_quotient(a, b)));
        CHECK(fv_add_i64_f64(a, x) == to_i64(rounded_quotient(a * denominator + numerator, denominator)));
        CHECK(fv_sub_f64_u64(x, u) == to_u64(rounded_quotient(numerator - u * denominator, denominator)));
        CHECK(fv_mul_i64_f64(a, x) == to_i64(rounded_quotient(a * numerator, denominator)));
        CHECK(fv_mul_u64_f64(u, x) == to_u64(rounded_quotient(u * numerator, denominator)));
        CHECK(fv_div_i64_f64(a, x) == to_i64(rounded_quotient(a * denominator, numerator)));
        CHECK(fv_div_u64_f64(u, x) == to_u64(rounded_quotient(u * denominator, numerator)));
        CHECK(fv_div_f64_i64(x, a) == to_i64(rounded_quotient(numerator, a * denominator)));
        CHECK(fv_lt_i64_f64(a, (double)a) == (a < (wide)(double)a));
    }
    CHECK(fv_sub_f64_u64(FV_TWO_TO_64, 5) == UINT64_MAX - 4 && fv_add_i64_f64(5, NAN) == 0);
    CHECK(fv_mul_i64_f64(0, INFINITY) == 0 && fv_mul_i64_f64(-1, INFINITY) == INT64_MIN &&
          fv_div_i64_f64(9, INFINITY) == 0);
    CHECK(fv_pow_i64(-3, 39) == -4052555153018976267 && fv_pow_i64(2, 63) == INT64_MAX && fv_pow_i64(2, -1) == 1);
}

static void remainders(void)
{
    for (int trial = 0; trial < 100000; trial++) {
        double x = (double)random_signed() / (double)(1 + random_bits() % 3),
               y = (double)(1 + random_magnitude() / 4096);
        double power = ldexp(1, trial % 70);
        CHECK(fv_mod_f64(fabs(x), power) == fmod(fabs(x), power) && fv_mod_f64(fabs(x), y) == fmod(fabs(x), y));
        CHECK(fv_rem_f64(x, y) == fmod(x, y) && fv_rem_f32((float)x, (float)y) == fmodf((float)x, (float)y));
    }
    CHECK(fv_mod_f64(0.3, 0.1) == 0 && fv_mod_f64(-1, 3) == 2 && fv_mod_f64(5.5, -2) == -0.5 && fv_mod_f64(7, 0) == 7);
    CHECK(isnan(fv_rem_f64(7, 0)) && isnan(fv_mod_f64(INFINITY, 2)) && fv_mod_f64(3, INFINITY) == 3 &&
          !signbit(fv_mod_f64(-4, 2)));
}

static void casts(void)
{
    CHECK(fv_u8_from_f64(2.5) == 3 && fv_i8_from_f32(-2.5f) == -3 && fv_i16_from_f64(0.49999999999999994) == 0);
    CHECK(fv_i32_from_f32(3e9f) == INT32_MAX && fv_i32_from_f64(-INFINITY) == INT32_MIN &&
          fv_i32_from_f64(2147483646.5) == INT32_MAX);
    CHECK(fv_u8_from_f32(NAN) == 0 && fv_i64_from_f64(NAN) == 0 && fv_u64_from_f64(1e30) == UINT64_MAX &&
          fv_u32_from_f64(-1) == 0);
    CHECK(fv_round_f64(4503599627370497.0) == 4503599627370497.0 && fv_round_f32(8388609.0f) == 8388609.0f);
    CHECK(fv_shift_i8(-5, -1) == -3 && fv_shift_u8(255, 4) == 240 && fv_shift_i32(-1, -40) == -1 &&
          fv_shift_u64(1, 64) == 0);
}

static void run(void)
{
    every_int8_pair();
    wide_integers_with_doubles();
    remainders();
    casts();
    CHECK(fv_min_f64(NAN, 2) == 2 && fv_max_f32(2, NAN) == 2);
    CHECK(fv_range_count(0, 0.1, 0.3) == 4 && fv_range_count(5, -2, 0) == 3 && fv_range_count(1, 1, 0) == 0);
    CHECK(fv_eq_c64(fv_div_c64((fv_c64){1e300, 1e300}, (fv_c64){1e300, -1e300}), (fv_c64){0, 1}));
    CHECK(fv_eq_c64(fv_sqrt_c64((fv_c64){-3, -4}), (fv_c64){1, -2}) &&
          fv_eq_c64(fv_pow_c64((fv_c64){1, 1}, (fv_c64){-2, 0}), (fv_c64){0, -0.5}));
}
