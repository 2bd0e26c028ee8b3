"""3 x 3 grey dilation, edges replicated."""
import os
import sys

import numpy as np

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from common import Array, Arrays, Kernel, Result, digest, empty, njit, noise, run


def inputs(n: int) -> Arrays:
    return (noise((n, n), 1, np.float32),)


def change(r: int, A: Array) -> None:
    A[0, 0] = 1 + 1 / (r + 1)


def checksum(D: Array) -> float:
    return digest(D)


def with_numba(n: int) -> Kernel:
    from numba import prange
    out = empty((n, n), np.float32)

    @njit()
    def kernel(A: Array, D: Array) -> None:
        n = A.shape[0]
        for column in prange(n):
            j = np.int64(column)
            left, mid, right, d = A[max(j - 1, 0)], A[j], A[min(j + 1, n - 1)], D[j]
            t = np.empty(n + 2, np.float32)
            for i in range(n):
                t[i + 1] = max(left[i], mid[i], right[i])
            t[0], t[n + 1] = t[1], t[n]
            for i in range(n):
                d[i] = max(t[i], t[i + 1], t[i + 2])

    return lambda A: kernel(A, out) or out


def with_jax(n: int) -> Kernel:
    import jax
    import jax.numpy as jnp
    from jax import lax

    def shifted(A: Array) -> Result:
        P = jnp.pad(A, 1, constant_values=-np.inf)
        T = jnp.maximum(jnp.maximum(P[:-2], P[1:-1]), P[2:])
        return jnp.maximum(jnp.maximum(T[:, :-2], T[:, 1:-1]), T[:, 2:])

    if jax.default_backend() == "cpu":  # its reduce_window is slow
        return shifted
    return lambda A: lax.reduce_window(A, -jnp.inf, lax.max, (3, 3), (1, 1), "SAME")


run(inputs, change, checksum, with_numba, with_jax)
