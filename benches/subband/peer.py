"""Polyphase analysis: window, fold 512 samples to 64, multiply by a 32 x 64 matrix."""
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
    w = np.sin(np.pi * (np.arange(512) + 0.5) / 512)
    M = np.cos(np.outer(np.arange(64) - 16, 2 * np.arange(32) + 1) * np.pi / 64)
    return noise((n, 512), 1, np.float32, centred), w.astype(np.float32), M.astype(np.float32)


def change(r: int, X: Array, w: Array, M: Array) -> None:
    X[0, 0] = 1 / (r + 1)


def checksum(S: Array) -> float:
    return digest(S)


def with_numba(n: int) -> Kernel:
    from numba import prange
    out = empty((n, 32), np.float32)

    @njit()
    def kernel(X: Array, w: Array, rows: Array, S: Array) -> None:
        for f in prange(X.shape[0]):
            x, y = X[f], np.empty(64, np.float32)
            for i in range(64):
                s = np.float32(0)
                for j in range(8):
                    s += w[i + 64 * j] * x[i + 64 * j]
                y[i] = s
            for i in range(32):
                s = np.float32(0)
                for k in range(64):
                    s += rows[i, k] * y[k]
                S[f, i] = s

    return lambda X, w, M: kernel(X, w, M.T.copy(), out) or out


def with_jax(n: int) -> Kernel:
    import jax.numpy as jnp

    def kernel(X: Array, w: Array, M: Array) -> Result:
        return jnp.matmul(sum(X[:, j:j + 64] * w[j:j + 64] for j in range(0, 512, 64)), M)

    return kernel


run(inputs, change, checksum, with_numba, with_jax)
