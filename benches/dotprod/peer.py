"""Complex dot product along the depth of two 20-plane arrays."""
import os
import sys

import numpy as np

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from common import Array, Arrays, Kernel, centred, digest, empty, njit, noise, run


def inputs(n: int) -> Arrays:
    A, B = empty((20, n * n), np.complex64), empty((20, n * n), np.complex64)
    for k, part in enumerate((A.real, A.imag, B.real, B.imag), 1):
        part[...] = noise(A.shape, k, np.float32, centred)
    return A, B


def change(r: int, A: Array, B: Array) -> None:
    A[0, 0] = complex(1 / (r + 1), 0.25)


def checksum(C: Array) -> float:
    return digest(C.real) + 2 * digest(C.imag)


def with_numba(n: int) -> Kernel:
    from numba import prange
    out = empty(n * n, np.complex64)

    @njit()
    def kernel(A: Array, B: Array, C: Array) -> None:
        for block in prange((C.size + 2047) // 2048):
            lo, hi = 2048 * block, min(2048 * block + 2048, C.size)
            c = C[lo:hi]
            c[:] = 0
            for k in range(A.shape[0]):
                a, b = A[k, lo:hi], B[k, lo:hi]
                for p in range(c.size):
                    c[p] += a[p].conjugate() * b[p]

    return lambda A, B: kernel(A, B, out) or out


def with_jax(n: int) -> Kernel:
    import jax
    import jax.numpy as jnp

    if jax.default_backend() == "cpu":  # its reduction over a leading axis is slow
        return lambda A, B: sum(jnp.conj(A[k]) * B[k] for k in range(20))
    return lambda A, B: jnp.sum(jnp.conj(A) * B, axis=0)


run(inputs, change, checksum, with_numba, with_jax)
