"""Shared by every peer.py: arguments, inputs, checksum, timing.

Arrays hold MATLAB's column-major data, so their NumPy shapes are reversed.
"""
import sys
import time
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

# NumPy, Numba and JAX each have their own array type, and the same code handles all three.
Array: TypeAlias = Any
Arrays: TypeAlias = tuple[Array, ...]
Result: TypeAlias = Any  # an array, a number or a tuple of them
Kernel: TypeAlias = Callable[..., Result]
Shape: TypeAlias = int | tuple[int, ...]

CHUNK = 7 << 16  # a multiple of the checksum's period


def empty(shape: Shape, dtype: type) -> Array:
    """An array aligned to 64 bytes, which JAX on a CPU can use without a copy."""
    size = int(np.prod(shape)) * np.dtype(dtype).itemsize
    raw = np.empty(size + 64, np.uint8)
    skip = -raw.ctypes.data % 64
    return raw[skip:skip + size].view(dtype).reshape(shape)


def noise(shape: Shape, k: int, dtype: type = np.float64, then: Kernel = lambda u: u) -> Array:
    """then(u) for the values u in (0, 1) of stream k; see noise() in the .m files."""
    out = empty(shape, dtype)
    flat = out.reshape(-1)
    for start in range(0, flat.size, CHUNK):
        i = np.arange(start, min(start + CHUNK, flat.size), dtype=np.int64)
        h = (i * 7919 + k * 10007) % 65521
        flat[start:start + CHUNK] = then(((h * h + i) % 65519 + 1) / 65521)
    return out


def centred(u: Array) -> Array:
    return u - 0.5


def digest(x: Array) -> float:
    """Position-weighted sum of magnitudes, in double."""
    flat = np.asarray(x).reshape(-1)
    weights = 1.0 + np.arange(min(CHUNK, flat.size)) % 7
    parts = (flat[i:i + CHUNK] for i in range(0, flat.size, CHUNK))
    return float(sum((np.abs(p) * weights[:p.size]).sum() for p in parts))


def njit(parallel: bool = True, **options: str) -> Callable[[Kernel], Kernel]:
    import numba
    # Loops are parallel only where prange says so; slices and allocations stay serial.
    only_prange = dict.fromkeys(("comprehension", "reduction", "setitem", "numpy", "inplace_binop"), False)
    compile_function: Callable[[Kernel], Kernel] = numba.njit(
        parallel=parallel and only_prange, fastmath=True, error_model="numpy", **options)
    return compile_function


def run(inputs: Callable[[int], Arrays], change: Callable[..., None], checksum: Callable[[Result], float],
        with_numba: Callable[[int], Kernel], with_jax: Callable[[int], Kernel]) -> None:
    """inputs(n) gives a tuple of arrays and change(r, *inputs) alters one element.
    with_numba(n) and with_jax(n) give the kernel; checksum(result) gives a number."""
    if len(sys.argv) != 4 or sys.argv[1] not in ("numba", "jax"):
        sys.exit("usage: peer.py numba|jax n reps")
    n, reps = int(sys.argv[2]), int(sys.argv[3])
    args = inputs(n)
    on_gpu = False
    if sys.argv[1] == "numba":
        kernel = with_numba(n)
    else:
        import jax
        jax.config.update("jax_enable_x64", True)
        jax.config.update("jax_default_matmul_precision", "highest")  # no TF32
        on_gpu = jax.default_backend() == "gpu"
        compiled = jax.jit(with_jax(n))

        def kernel(*host: Array) -> Result:
            return jax.device_get(compiled(*host))

    kernel(*args)  # compile
    total, best, best_resident = 0.0, np.inf, np.inf
    for r in range(1, reps + 1):
        change(r, *args)
        started = time.perf_counter()
        result = kernel(*args)
        best = min(best, time.perf_counter() - started)
        total += checksum(result)
        del result
        if on_gpu:
            resident = jax.block_until_ready(jax.device_put(args))
            for _ in range(3):
                started = time.perf_counter()
                result = jax.block_until_ready(compiled(*resident))
                best_resident = min(best_resident, time.perf_counter() - started)
                del result
    print(f"checksum {total:.6e}\nseconds {best:.6e}")
    if on_gpu:
        print(f"kernel_seconds {best_resident:.6e}")
