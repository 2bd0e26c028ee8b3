"""BT.601 conversion of planar bytes."""
import os
import sys

import numpy as np

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from common import Array, Arrays, Kernel, Result, digest, empty, njit, noise, run

f32 = np.float32


def inputs(n: int) -> Arrays:
    return (noise((3, n * n), 1, np.uint8, lambda u: np.floor(255 * u) + 1),)


def change(r: int, rgb: Array) -> None:
    rgb[0, 0] = r % 255 + 1


def checksum(yuv: Array) -> float:
    return digest(yuv)


def with_numba(n: int) -> Kernel:
    from numba import prange
    out = empty((3, n * n), np.uint8)

    @njit()
    def kernel(red: Array, green: Array, blue: Array, Y: Array, U: Array, V: Array) -> None:
        for p in prange(red.size):
            R, G, B = f32(red[p]), f32(green[p]), f32(blue[p])
            Y[p] = np.int32(f32(16.5) + f32(0.257) * R + f32(0.504) * G + f32(0.098) * B)
            U[p] = np.int32(f32(128.5) - f32(0.148) * R - f32(0.291) * G + f32(0.439) * B)
            V[p] = np.int32(f32(128.5) + f32(0.439) * R - f32(0.368) * G - f32(0.071) * B)

    return lambda rgb: kernel(*rgb, *out) or out


def with_jax(n: int) -> Kernel:
    import jax.numpy as jnp

    def kernel(rgb: Array) -> Result:
        R, G, B = (plane.astype(f32) for plane in rgb)
        Y = 16.5 + 0.257 * R + 0.504 * G + 0.098 * B
        U = 128.5 - 0.148 * R - 0.291 * G + 0.439 * B
        V = 128.5 + 0.439 * R - 0.368 * G - 0.071 * B
        return jnp.stack([plane.astype(np.uint8) for plane in (Y, U, V)])

    return kernel


run(inputs, change, checksum, with_numba, with_jax)
