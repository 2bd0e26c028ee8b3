"""Extended Kalman filter: sequential, so nothing is parallel. Matrices are [row, column]."""
import math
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
    beacons, F = 20 * np.eye(3), np.eye(6) + 0.1 * np.eye(6, k=3)
    a = 0.05 * np.arange(1, n + 1)
    truth = np.stack([5 * np.cos(a), 5 * np.sin(a), 2 * np.sin(0.5 * a)], axis=1)
    Z = noise((n, 3), 1, then=centred)
    Z += np.linalg.norm(truth[:, None, :] - beacons, axis=2)
    return Z, F, 0.01 * np.eye(6), 0.1 * np.eye(3), beacons


def change(r: int, Z: Array, *model: Array) -> None:
    Z[0, 0] = 15 + 1 / (r + 1)


def checksum(track: Array) -> float:
    return digest(track)


def with_numba(n: int) -> Kernel:
    out = empty((n, 6), np.float64)

    def product(rows: int, cols: int, inner: int) -> Kernel:
        """C = A * B' with the sizes fixed at compile time."""
        @njit(parallel=False, inline="always")
        def fixed(A: Array, B: Array, C: Array) -> None:
            for i in range(rows):
                for j in range(cols):
                    s = 0.0
                    for k in range(inner):
                        s += A[i, k] * B[j, k]
                    C[i, j] = s
        return fixed

    p666, p663, p633, p333 = product(6, 6, 6), product(6, 6, 3), product(6, 3, 3), product(3, 3, 3)

    @njit(parallel=False)
    def kernel(Z: Array, F: Array, Q: Array, R: Array, beacons: Array, track: Array) -> None:
        x, xp, miss, P = np.zeros(6), np.empty(6), np.empty(3), np.eye(6)
        T, PH, K = np.empty((6, 6)), np.empty((6, 3)), np.empty((6, 3))
        H, S, W, HP = np.empty((3, 3)), np.empty((3, 3)), np.empty((3, 3)), PH.T
        x[0] = 5
        for t in range(Z.shape[0]):
            for i in range(6):
                s = 0.0
                for k in range(6):
                    s += F[i, k] * x[k]
                xp[i] = s
            p666(F, P, T)
            p666(T, F, P)
            for i in range(6):
                for j in range(6):
                    P[i, j] += Q[i, j]
            for b in range(3):
                d2 = 0.0
                for i in range(3):
                    d2 += (xp[i] - beacons[b, i]) ** 2
                dist = math.sqrt(d2)
                for i in range(3):
                    H[b, i] = (xp[i] - beacons[b, i]) / dist
                miss[b] = Z[t, b] - dist
            p633(P, H, PH)
            p333(H, HP, S)
            for i in range(3):
                for j in range(3):
                    S[i, j] += R[i, j]
            for i in range(3):
                for j in range(3):
                    i1, i2, j1, j2 = (i + 1) % 3, (i + 2) % 3, (j + 1) % 3, (j + 2) % 3
                    W[i, j] = S[i1, j1] * S[i2, j2] - S[i1, j2] * S[i2, j1]
            det = S[0, 0] * W[0, 0] + S[0, 1] * W[0, 1] + S[0, 2] * W[0, 2]
            p633(PH, W, K)
            p663(K, PH, T)
            for i in range(6):
                track[t, i] = x[i] = xp[i] + (K[i, 0] * miss[0] + K[i, 1] * miss[1] + K[i, 2] * miss[2]) / det
                for j in range(i + 1):
                    P[i, j] = P[j, i] = (P[i, j] + P[j, i] - (T[i, j] + T[j, i]) / det) / 2

    return lambda *args: kernel(*args, out) or out


def with_jax(n: int) -> Kernel:
    import jax.numpy as jnp
    from jax import lax

    def kernel(Z: Array, F: Array, Q: Array, R: Array, beacons: Array) -> Result:
        def step(state: Arrays, z: Array) -> Result:
            x, P = F @ state[0], F @ state[1] @ F.T + Q
            offset = x[:3] - beacons
            dist = jnp.sqrt(jnp.sum(offset**2, axis=1))
            H = offset / dist[:, None]
            PH = P[:, :3] @ H.T
            S = H @ PH[:3] + R
            cofactors = jnp.cross(jnp.roll(S, -1, axis=0), jnp.roll(S, -2, axis=0))
            K = PH @ cofactors.T / (S[0] @ cofactors[0])
            x, P = x + K @ (z - dist), P - K @ PH.T
            return (x, (P + P.T) / 2), x

        return lax.scan(step, (jnp.array([5.0, 0, 0, 0, 0, 0]), jnp.eye(6)), Z)[1]

    return kernel


run(inputs, change, checksum, with_numba, with_jax)
