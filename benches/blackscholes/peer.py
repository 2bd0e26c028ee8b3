"""Black-Scholes call and put prices."""
import math
import os
import sys

import numpy as np

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from common import Array, Arrays, Kernel, Result, digest, empty, njit, noise, run

RATE, SIGMA, ROOT_HALF = 0.02, 0.3, math.sqrt(0.5)


def inputs(n: int) -> Arrays:
    return (noise(n, 1, then=lambda u: 50 + 100 * u), noise(n, 2, then=lambda u: 50 + 100 * u),
            noise(n, 3, then=lambda u: 0.25 + 4.75 * u))


def change(r: int, S: Array, K: Array, T: Array) -> None:
    S[0] = 100 + 1 / (r + 1)


def checksum(prices: Arrays) -> float:
    return digest(prices[0]) + 2 * digest(prices[1])


def with_numba(n: int) -> Kernel:
    from numba import prange
    out = empty(n, np.float64), empty(n, np.float64)

    @njit()
    def kernel(S: Array, K: Array, T: Array, call: Array, put: Array) -> None:
        for i in prange(S.size):
            v = SIGMA * math.sqrt(T[i])
            d1 = (math.log(S[i] / K[i]) + (RATE + SIGMA**2 / 2) * T[i]) / v
            discounted = K[i] * math.exp(-RATE * T[i])
            c = 0.5 * (S[i] * math.erfc(-d1 * ROOT_HALF) - discounted * math.erfc((v - d1) * ROOT_HALF))
            call[i], put[i] = c, c - S[i] + discounted

    return lambda S, K, T: kernel(S, K, T, *out) or out


def with_jax(n: int) -> Kernel:
    import jax.numpy as jnp
    from jax import lax

    def kernel(S: Array, K: Array, T: Array) -> Result:
        v = SIGMA * jnp.sqrt(T)
        d1 = (jnp.log(S / K) + (RATE + SIGMA**2 / 2) * T) / v
        discounted = K * jnp.exp(-RATE * T)
        call = 0.5 * (S * lax.erfc(-d1 * ROOT_HALF) - discounted * lax.erfc((v - d1) * ROOT_HALF))
        return call, call - S + discounted

    return kernel


run(inputs, change, checksum, with_numba, with_jax)
