"""10 Lloyd iterations, 8 dimensions, 16 centres."""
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

K, DIMS = 16, 8


def inputs(n: int) -> Arrays:
    return (noise((DIMS, n), 1, then=centred),)


def change(r: int, X: Array) -> None:
    X[0, -1] = 1 / (r + 1)


def checksum(result: Arrays) -> float:
    return digest(result[0]) + digest(result[1]) / len(result[1])


def with_numba(n: int) -> Kernel:
    from numba import prange
    label = empty(n, np.float64)

    @njit()
    def assign(X: Array, C: Array, label: Array) -> Result:
        parts, n = 64, X.shape[1]
        sums = np.zeros((parts, K, DIMS + 1))  # the last entry counts members
        for part in prange(parts):
            nearest, end = np.empty(256), n * (part + 1) // parts
            for lo in range(n * part // parts, end, 256):
                size = min(256, end - lo)
                x, pick = np.empty((DIMS, 256)), label[lo:lo + size]
                for d in range(DIMS):
                    row = X[d, lo:lo + size]
                    for i in range(size):
                        x[d, i] = row[i]
                for i in range(size):
                    nearest[i] = 1e300
                for c in range(K):
                    for i in range(size):
                        dist = 0.0
                        for d in range(DIMS):
                            dist += (x[d, i] - C[d, c]) ** 2
                        pick[i] = c + 1.0 if dist < nearest[i] else pick[i]
                        nearest[i] = min(dist, nearest[i])
                for i in range(size):
                    own = int(pick[i]) - 1
                    sums[part, own, DIMS] += 1
                    for d in range(DIMS):
                        sums[part, own, d] += x[d, i]
        return sums

    def kernel(X: Array) -> Result:
        C = X[:, :K].copy()
        for _ in range(10):
            sums = assign(X, C, label).sum(axis=0).T
            C = np.ascontiguousarray(sums[:DIMS] / np.maximum(sums[DIMS], 1))
        return C, label

    return kernel


def with_jax(n: int) -> Kernel:
    import jax.numpy as jnp
    from jax import lax

    def kernel(X: Array) -> Result:
        def step(_: int, state: Arrays) -> Result:
            C = state[0]
            dist = sum((X[d][:, None] - C[d]) ** 2 for d in range(DIMS))
            pick = lax.argmin(dist, 1, np.int32)
            member = (pick[:, None] == jnp.arange(K)).astype(np.float64)
            return X @ member / jnp.maximum(member.sum(axis=0), 1), pick

        C, pick = lax.fori_loop(0, 10, step, (X[:, :K], jnp.zeros(n, np.int32)))
        return C, pick.astype(np.float64) + 1

    return kernel


run(inputs, change, checksum, with_numba, with_jax)
