"""Arrays and tables as compact JSON. `viewer/src/core/packed.ts` reads the arrays."""

import base64
import math
import zlib
from typing import Any, Literal, TypeAlias

import numpy as np

from veridim.arrays import Array

Json: TypeAlias = dict[str, Any]


def pack(values: Array, dtype: Literal["uint8", "int32", "float32", "float64"]) -> Json:
    """A flattened array in base64. Like bytes are put together first, which is what lets numbers deflate."""
    flat = np.ascontiguousarray(values, dtype=np.dtype(dtype).newbyteorder("<")).ravel()
    planes = flat.view(np.uint8).reshape(len(flat), flat.itemsize).T
    deflater = zlib.compressobj(strategy=zlib.Z_RLE)
    # A block for each plane, so that one of pure noise is stored as it is and costs nothing to inflate.
    blocks = [deflater.compress(plane.tobytes()) + deflater.flush(zlib.Z_BLOCK) for plane in planes]
    data = base64.b64encode(b"".join([*blocks, deflater.flush()])).decode()
    return {"type": dtype, "length": len(flat), "data": data}


def pack_rounded(values: Array) -> Json:
    """Pack with 12 significant bits: more than a colour or a tooltip shows, in two thirds of the space."""
    limit = np.finfo(np.float32).max / 2
    fraction, exponent = np.frexp(np.clip(np.asarray(values, dtype=np.float64), -limit, limit))
    return pack(np.ldexp(np.round(fraction * 4096) / 4096, exponent), "float32")


def pack_column(values: Array) -> Json:
    """Pack in single precision unless that would blur the values, as it does with times and large counts."""
    known = values[~np.isnan(values)]
    with np.errstate(over="ignore"):
        error = np.abs(known.astype(np.float32) - known).max(initial=0)
    is_sharp = error == 0 or error < min(0.25, 1e-6 * np.ptp(known))
    return pack(values, "float32" if is_sharp else "float64")


def pack_coarse(values: Array, span: float) -> Json:
    """Pack as multiples of a power of ten, of which 100 to 1,000 make up `span`: about a byte a value."""
    known = np.isfinite(values)
    step = 10.0 ** (math.floor(math.log10(span)) - 2) if 1e-300 < span < math.inf else 0
    if not (step and known.any() and np.abs(values[known]).max() < step * 2**30):
        return pack_column(values)
    is_whole = bool((values[known] % 1 == 0).all())
    step = max(step, 1) if is_whole else step
    multiples = np.round(values / step)
    start = multiples[known].min() - 1  # So that 0 is left for NaN.
    grid = {"step": step, "start": int(start), "exact": is_whole and step == 1}
    return {**pack(np.where(known, multiples - start, 0), "int32"), **grid}
