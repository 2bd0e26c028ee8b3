/* Makes OpenCL C and CUDA look enough like C99 for the scalar prelude and for kernels: the names of
   <stdint.h>, and those of <math.h> with their `f` suffix. */
#ifndef FV_DIALECT_H
#define FV_DIALECT_H

#if defined(__OPENCL_VERSION__) || defined(__OPENCL_C_VERSION__)

#define FV_DEVICE 1
#define FV_INLINE static inline
#pragma OPENCL FP_CONTRACT OFF
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define FV_HAS_F64 1
#endif
typedef char int8_t;
typedef long int64_t;
typedef ulong uint64_t;
#define acosf acos
#define acoshf acosh
#define asinf asin
#define asinhf asinh
#define atanf atan
#define atan2f atan2
#define atanhf atanh
#define cbrtf cbrt
#define ceilf ceil
#define copysignf copysign
#define cosf cos
#define coshf cosh
#define erff erf
#define erfcf erfc
#define expf exp
#define expm1f expm1
#define fabsf fabs
#define floorf floor
#define fmaf fma
#define fmaxf fmax
#define fminf fmin
#define fmodf fmod
#define hypotf hypot
#define lgammaf lgamma
#define logf log
#define log10f log10
#define log1pf log1p
#define log2f log2
#define powf pow
#define roundf round
#define sinf sin
#define sinhf sinh
#define sqrtf sqrt
#define tanf tan
#define tanhf tanh
#define tgammaf tgamma
#define truncf trunc

#elif defined(__CUDACC_RTC__)

#define FV_DEVICE 1
#define FV_INLINE static __device__ __forceinline__
#define FV_HAS_F64 1
typedef signed char int8_t;
typedef long long int64_t;
typedef unsigned long long uint64_t;
#ifndef INFINITY
#define INFINITY __int_as_float(0x7f800000)
#define NAN __int_as_float(0x7fc00000)
#endif

#else

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#define FV_INLINE static inline
#define FV_HAS_F64 1
#define FV_PAIR_OF(T)

#endif

#ifdef FV_DEVICE
typedef short int16_t;
typedef int int32_t;
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned int uint32_t;
/* The runtime defines FV_NARROW for a launch whose indices all fit. */
#ifdef FV_NARROW
#define ptrdiff_t int32_t
#else
#define ptrdiff_t int64_t
#endif
/* So that one instruction loads both parts of a complex number. */
#define FV_PAIR_OF(T) __attribute__((aligned(2 * sizeof(T))))
#ifndef INT64_MAX
#define INT8_MIN (-128)
#define INT8_MAX 127
#define INT16_MIN (-32768)
#define INT16_MAX 32767
#define INT32_MIN (-INT32_MAX - 1)
#define INT32_MAX 2147483647
#define INT64_MIN (-INT64_MAX - 1)
#define INT64_MAX ((int64_t)0x7fffffffffffffff)
#define UINT8_MAX 255
#define UINT16_MAX 65535
#define UINT32_MAX 0xffffffffu
#define UINT64_MAX ((uint64_t)0xffffffffffffffffu)
#endif
#endif

/* A UTF-16 code unit: an element of a MATLAB character array. */
typedef uint16_t fv_char;

/* Doubles hold every whole number up to this. */
#define FV_FLINTMAX ((int64_t)1 << 53)

/* Keeps a definition only where there are doubles. */
#ifdef FV_HAS_F64
#define FV_WITH_F64(definition) definition
#else
#define FV_WITH_F64(definition)
#endif

#endif
