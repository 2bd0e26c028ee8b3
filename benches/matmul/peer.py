"""Matrix product; the Numba version is loops, not a call to BLAS."""
import os
import sys

import numpy as np

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from common import Array, Arrays, Kernel, centred, digest, empty, njit, noise, run


def inputs(n: int) -> Arrays:
    return noise((n, n), 1, np.float32, centred), noise((n, n), 2, np.float32, centred)


def change(r: int, A: Array, B: Array) -> None:
    A[0, 0] = 1 / (r + 1)


def checksum(C: Array) -> float:
    return digest(C)


def with_numba(n: int) -> Kernel:
    from numba import prange
    out = empty((n, n), np.float32)

    @njit()
    def kernel(A: Array, B: Array, C: Array) -> None:
        n = A.shape[0]
        whole = n - n % 4
        for block in prange((n + 31) // 32):
            lo, hi = 32 * block, min(32 * block + 32, n)
            C[lo:hi] = 0
            for k in range(0, whole, 4):
                a0, a1, a2, a3 = A[k], A[k + 1], A[k + 2], A[k + 3]
                for j in range(lo, hi):
                    c, b0, b1, b2, b3 = C[j], B[j, k], B[j, k + 1], B[j, k + 2], B[j, k + 3]
                    for i in range(n):
                        c[i] += a0[i] * b0 + a1[i] * b1 + a2[i] * b2 + a3[i] * b3
            for k in range(whole, n):
                for j in range(lo, hi):
                    for i in range(n):
                        C[j, i] += A[k, i] * B[j, k]

    return lambda A, B: kernel(A, B, out) or out


def with_jax(n: int) -> Kernel:
    import jax.numpy as jnp

    return lambda A, B: jnp.matmul(B, A)


run(inputs, change, checksum, with_numba, with_jax)
