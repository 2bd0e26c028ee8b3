"""4 steps of softened all-pairs gravity."""
import math
import os
import sys

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from common import Array, Arrays, Kernel, Result, centred, digest, njit, noise, run

DT, SOFT = 0.05, 0.01


def inputs(n: int) -> Arrays:
    return (noise((3, n), 1, then=centred), noise((3, n), 2, then=lambda u: 0.1 * (u - 0.5)),
            noise(n, 3, then=lambda u: (0.5 + u) / n))


def change(r: int, P: Array, V: Array, mass: Array) -> None:
    P[0, 0] = 1 / (r + 1)


def checksum(state: Arrays) -> float:
    return digest(state[0]) + digest(state[1])


def with_numba(n: int) -> Kernel:
    from numba import prange
    @njit()
    def kernel(P0: Array, V0: Array, mass: Array) -> Result:
        P, V = P0.copy(), V0.copy()
        x, y, z = P[0], P[1], P[2]
        for _ in range(4):
            for i in prange(mass.size):
                ax = ay = az = 0.0
                for j in range(mass.size):
                    dx, dy, dz = x[j] - x[i], y[j] - y[i], z[j] - z[i]
                    d2 = dx * dx + dy * dy + dz * dz + SOFT
                    f = mass[j] / (d2 * math.sqrt(d2))
                    ax += f * dx
                    ay += f * dy
                    az += f * dz
                V[0, i] += DT * ax
                V[1, i] += DT * ay
                V[2, i] += DT * az
            for d in range(3):
                for i in range(mass.size):
                    P[d, i] += DT * V[d, i]
        return P, V

    return kernel


def with_jax(n: int) -> Kernel:
    import jax.numpy as jnp
    from jax import lax

    def kernel(P: Array, V: Array, mass: Array) -> Result:
        def step(_: int, state: Arrays) -> Result:
            P, V = state
            dx, dy, dz = (p[None, :] - p[:, None] for p in P)
            f = mass * lax.rsqrt(dx * dx + dy * dy + dz * dz + SOFT) ** 3
            # One reduction with three results, so that no n x n array need be stored.
            a = lax.reduce((f * dx, f * dy, f * dz), (0.0, 0.0, 0.0),
                           lambda p, q: (p[0] + q[0], p[1] + q[1], p[2] + q[2]), (1,))
            V = V + DT * jnp.stack(a)
            return P + DT * V, V

        return lax.fori_loop(0, 4, step, (P, V))

    return kernel


run(inputs, change, checksum, with_numba, with_jax)
