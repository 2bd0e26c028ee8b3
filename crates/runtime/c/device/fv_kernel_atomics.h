/* Atomic operations on an element of a global array. Each gives what the element held.
   It follows fv_kernel_sums.h, and the host never compiles it.

     fv_atomic_swap_if_S(array, at, expected, desired)   for every real S; it compares bits
     fv_atomic_add_S(array, at, term)                    for S of 32 or 64 bits
     fv_atomic_{and,or,xor,min,max}_S(array, at, term)   for i32 and u32 */
#ifdef FV_USES_ATOMICS

#ifdef __CUDACC_RTC__
#define FV_NATIVE(cuda, opencl) cuda
#else
#define FV_NATIVE(cuda, opencl) opencl
#endif

#define FV_DEFINE_ATOMIC(name, S, T, Native, cuda, opencl) \
    FV_INLINE T fv_atomic_##name##_##S(FV_GLOBAL T *array, ptrdiff_t at, T term) \
    { \
        return (T)FV_NATIVE(cuda, opencl)((FV_GLOBAL Native *)(array + at), (Native)term); \
    }

#define FV_DEFINE_SWAP(S, T, Bits, opencl) \
    FV_INLINE T fv_atomic_swap_if_##S(FV_GLOBAL T *array, ptrdiff_t at, T expected, T desired) \
    { \
        union { T value; Bits bits; } held = {expected}, next = {desired}; \
        held.bits = FV_NATIVE(atomicCAS, opencl)((FV_GLOBAL Bits *)(array + at), held.bits, next.bits); \
        return held.value; \
    }

/* Devices swap whole words only. All of them are little-endian. */
#define FV_DEFINE_NARROW_SWAP(S, T, Bits) \
    FV_INLINE T fv_atomic_swap_if_##S(FV_GLOBAL T *array, ptrdiff_t at, T expected, T desired) \
    { \
        const uint32_t skip = (uint32_t)(size_t)(array + at) & 3, change = (uint32_t)(Bits)(expected ^ desired) << 8 * skip; \
        FV_GLOBAL uint32_t *word = (FV_GLOBAL uint32_t *)((FV_GLOBAL char *)(array + at) - skip); \
        uint32_t before, found = fv_atomic_add_u32(word, 0, 0); \
        do { \
            before = found; \
            if ((T)(before >> 8 * skip) != expected) return (T)(before >> 8 * skip); \
            found = fv_atomic_swap_if_u32(word, 0, before, before ^ change); \
        } while (found != before); \
        return expected; \
    }

#if defined(__CUDACC_RTC__)
#define FV_DEFINE_REAL_ADD(S, T, Bits, letter) FV_DEFINE_ATOMIC(add, S, T, T, atomicAdd, )
#elif defined(cl_nv_pragma_unroll)
#define FV_DEFINE_REAL_ADD(S, T, Bits, letter) \
    FV_INLINE T fv_atomic_add_##S(__global T *array, ptrdiff_t at, T term) \
    { \
        T held; \
        __asm__ volatile("atom.global.add." #S " %0, [%1], %2;" : "=" letter(held) : "l"((ulong)(array + at)), letter(term) : "memory"); \
        return held; \
    }
#else
#define FV_DEFINE_REAL_ADD(S, T, Bits, letter) \
    FV_INLINE T fv_atomic_add_##S(__global T *array, ptrdiff_t at, T term) \
    { \
        T before, found = array[at]; \
        do { \
            before = found; \
            found = fv_atomic_swap_if_##S(array, at, before, before + term); \
        } while (as_##Bits(found) != as_##Bits(before)); \
        return before; \
    }
#endif

#define FV_DEFINE_WORD_ATOMICS(S, T) \
    FV_DEFINE_SWAP(S, T, uint32_t, atomic_cmpxchg) \
    FV_DEFINE_ATOMIC(add, S, T, T, atomicAdd, atomic_add) \
    FV_DEFINE_ATOMIC(and, S, T, T, atomicAnd, atomic_and) \
    FV_DEFINE_ATOMIC(or, S, T, T, atomicOr, atomic_or) \
    FV_DEFINE_ATOMIC(xor, S, T, T, atomicXor, atomic_xor) \
    FV_DEFINE_ATOMIC(min, S, T, T, atomicMin, atomic_min) \
    FV_DEFINE_ATOMIC(max, S, T, T, atomicMax, atomic_max)

FV_DEFINE_WORD_ATOMICS(i32, int32_t)
FV_DEFINE_WORD_ATOMICS(u32, uint32_t)
FV_DEFINE_NARROW_SWAP(i8, int8_t, uint8_t)
FV_DEFINE_NARROW_SWAP(u8, uint8_t, uint8_t)
FV_DEFINE_NARROW_SWAP(i16, int16_t, uint16_t)
FV_DEFINE_NARROW_SWAP(u16, uint16_t, uint16_t)
FV_DEFINE_SWAP(f32, float, uint32_t, atomic_cmpxchg)
FV_DEFINE_REAL_ADD(f32, float, uint, "f")
#if FV_HAS_WIDE_ATOMICS
FV_DEFINE_SWAP(i64, int64_t, uint64_t, atom_cmpxchg)
FV_DEFINE_SWAP(u64, uint64_t, uint64_t, atom_cmpxchg)
FV_DEFINE_SWAP(f64, double, uint64_t, atom_cmpxchg)
FV_DEFINE_ATOMIC(add, i64, int64_t, uint64_t, atomicAdd, atom_add)
FV_DEFINE_ATOMIC(add, u64, uint64_t, uint64_t, atomicAdd, atom_add)
FV_DEFINE_REAL_ADD(f64, double, ulong, "d")
#endif

#endif
