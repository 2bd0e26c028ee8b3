"""100 explicit steps of the heat equation, edges fixed."""
import os
import sys

import numpy as np

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from common import (
    Array,
    Arrays,
    Kernel,
    Result,
    centred,
    digest,
    empty,
    njit,
    noise,
    run,
)


def inputs(n: int) -> Arrays:
    return (noise((n, n), 1, then=centred),)


def change(r: int, U0: Array) -> None:
    U0[0, 1] = 1 / (r + 1)


def checksum(U: Array) -> float:
    return digest(U)


def with_numba(n: int) -> Kernel:
    from numba import prange
    U, V = empty((n, n), np.float64), empty((n, n), np.float64)

    @njit()
    def step(U: Array, V: Array) -> None:
        n = U.shape[0]
        for j in prange(n - 2):
            left, u, right, v = U[j], U[j + 1], U[j + 2], V[j + 1]
            for i in range(n - 2):
                v[i + 1] = u[i + 1] + 0.2 * (u[i] + u[i + 2] + left[i + 1] + right[i + 1] - 4 * u[i + 1])

    def kernel(U0: Array) -> Result:
        U[...] = V[...] = U0
        for _ in range(50):
            step(U, V)
            step(V, U)
        return U

    return kernel


def with_jax(n: int) -> Kernel:
    import jax.numpy as jnp
    from jax import lax

    def step(_: int, U: Array) -> Result:
        c = U[1:-1, 1:-1]
        change = 0.2 * (U[1:-1, :-2] + U[1:-1, 2:] + U[:-2, 1:-1] + U[2:, 1:-1] - 4 * c)
        return lax.optimization_barrier(U + jnp.pad(change, 1))

    # Two steps per trip let the buffers alternate without a copy.
    return lambda U: lax.fori_loop(0, 100, step, U, unroll=2)


run(inputs, change, checksum, with_numba, with_jax)
