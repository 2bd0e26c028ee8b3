"""Escape counts of the Mandelbrot map."""
import os
import sys

import numpy as np

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from common import Array, Arrays, Kernel, Result, digest, empty, njit, run


def inputs(n: int) -> Arrays:
    return -2 + 2.6 * (np.arange(n) + 0.5) / n, -1.2 + 2.4 * (np.arange(n) + 0.3) / n


def change(r: int, x: Array, y: Array) -> None:
    x[0] = -2 + 0.01 / (r + 1)


def checksum(count: Array) -> float:
    return digest(count)


def with_numba(n: int) -> Kernel:
    from numba import prange
    out = empty((n, n), np.float64)

    @njit()
    def kernel(x: Array, y: Array, count: Array) -> None:
        for stripe in prange(64):  # interleaved columns balance the load
            for j in range(stripe, x.size, 64):
                for i in range(y.size):
                    zr, zi, k = 0.0, 0.0, 0
                    while k < 500 and zr * zr + zi * zi <= 4:
                        zr, zi = zr * zr - zi * zi + x[j], 2 * zr * zi + y[i]
                        k += 1
                    count[j, i] = k

    return lambda x, y: kernel(x, y, out) or out


def with_jax(n: int) -> Kernel:
    import jax
    import jax.numpy as jnp
    from jax import lax

    def kernel(x: Array, y: Array) -> Result:
        def step(_: int, state: Arrays) -> Result:
            zr, zi, k = state
            k = k + (zr * zr + zi * zi <= 4)
            return zr * zr - zi * zi + x[:, None], 2 * zr * zi + y, k

        zero = jnp.zeros((n, n))
        unroll = 50 if jax.default_backend() == "gpu" else 5
        state = lax.fori_loop(0, 500, step, (zero, zero, zero.astype(np.int32)), unroll=unroll)
        return state[2].astype(np.float64)

    return kernel


run(inputs, change, checksum, with_numba, with_jax)
