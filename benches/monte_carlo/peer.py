"""Asian call by Monte Carlo."""
import math
import os
import sys

import numpy as np

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from common import Array, Arrays, Kernel, Result, digest, njit, run

f32 = np.float32
STEPS, RATE, SIGMA = 64, 0.05, 0.2
DRIFT, VOL = f32((RATE - SIGMA**2 / 2) / STEPS), f32(SIGMA * math.sqrt(1 / STEPS))


def inputs(n: int) -> Arrays:
    return ((np.arange(1, n + 1) * 747796405 % 2**32).astype(np.float64),)


def change(r: int, states: Array) -> None:
    states[0] = r


def checksum(price: Array) -> float:
    return digest(price)


def with_numba(n: int) -> Kernel:
    from numba import prange
    @njit()
    def kernel(states: Array) -> Result:
        total = 0.0
        for p in prange(states.size):
            s, S, running = np.uint32(states[p]), f32(100), f32(0)
            for _ in range(STEPS):
                s = np.uint32(1664525 * s + 1013904223)
                u1 = (f32(s >> 9) + f32(0.5)) * f32(2.0**-23)
                s = np.uint32(1664525 * s + 1013904223)
                u2 = (f32(s >> 9) + f32(0.5)) * f32(2.0**-23)
                z = math.sqrt(f32(-2) * math.log(u1)) * math.cos(f32(2 * np.pi) * u2)
                S *= math.exp(DRIFT + VOL * z)
                running += S
            total += max(running / f32(STEPS) - f32(100), f32(0))  # type: ignore[assignment]
        return math.exp(-RATE) * total / states.size

    return kernel


def with_jax(n: int) -> Kernel:
    import jax
    import jax.numpy as jnp
    from jax import lax

    def uniform(s: Array) -> Result:
        s = np.uint32(1664525) * s + np.uint32(1013904223)
        return s, ((s >> 9).astype(f32) + 0.5) * 2.0**-23

    def step(_: int, carry: Arrays) -> Result:
        s, S, running = carry
        s, u1 = uniform(s)
        s, u2 = uniform(s)
        S = S * jnp.exp(DRIFT + VOL * jnp.sqrt(-2 * jnp.log(u1)) * jnp.cos(f32(2 * np.pi) * u2))
        return s, S, running + S

    def kernel(states: Array) -> Result:
        start = states.astype(np.uint32), jnp.full(n, 100, f32), jnp.zeros(n, f32)
        unroll = STEPS if jax.default_backend() == "gpu" else 1
        running = lax.fori_loop(0, STEPS, step, start, unroll=unroll)[2]
        return math.exp(-RATE) * jnp.maximum(running / STEPS - 100, 0).astype(np.float64).mean()

    return kernel


run(inputs, change, checksum, with_numba, with_jax)
