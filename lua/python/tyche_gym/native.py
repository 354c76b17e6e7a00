"""The functions of the shared library: those of tyche_rpc.h, and the few of tyche.h that an environment needs."""

import ctypes
from ctypes import POINTER, c_bool, c_char_p, c_double, c_int, c_size_t, c_uint32, c_void_p
from pathlib import Path
from typing import Any

KIND_RESOURCE = 2  # a TycheKind


class TycheRewards(ctypes.Structure):
    _fields_ = (
        *((name, c_double) for name in ("win", "loss", "step", "illegal", "progress", "gain")),
        ("resource", c_uint32),
    )


class TycheBatch(ctypes.Structure):
    _fields_ = tuple((name, c_void_p) for name in ("observations", "masks", "rewards", "results"))


# The type of each one's result, and then those of its parameters.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "tyche_rpc_open": (c_void_p,),
    "tyche_rpc_call": (c_char_p, c_void_p, c_char_p),
    "tyche_rpc_close": (None, c_void_p),
    "tyche_count": (c_uint32, c_void_p, c_int),
    "tyche_full_id": (c_char_p, c_void_p, c_int, c_uint32),
    "tyche_brain_read": (c_void_p, c_char_p, c_size_t),
    "tyche_brain_free": (None, c_void_p),
    "tyche_expert_new": (c_void_p, c_void_p, c_void_p, c_uint32),
    "tyche_bot_free": (None, c_void_p),
    "tyche_env_new": (c_void_p, c_void_p, c_void_p, c_uint32, POINTER(TycheRewards), c_uint32),
    "tyche_env_free": (None, c_void_p),
    "tyche_env_features": (c_uint32, c_void_p),
    "tyche_env_choices": (c_uint32, c_void_p),
    "tyche_env_feature_name": (c_int, c_void_p, c_uint32, c_char_p, c_size_t),
    "tyche_env_choice_name": (c_int, c_void_p, c_uint32, c_char_p, c_size_t),
    "tyche_rpc_env_reset": (c_bool, c_void_p, c_void_p, POINTER(TycheBatch)),
    "tyche_rpc_env_step": (c_bool, c_void_p, c_void_p, POINTER(TycheBatch)),
    "tyche_rpc_env_advice": (c_bool, c_void_p, POINTER(c_void_p), c_void_p, c_void_p),
    "tyche_env_seed": (c_uint32, c_void_p, c_uint32),
    "tyche_env_failure": (c_char_p, c_void_p),
}


def _load() -> ctypes.CDLL:
    loaded = ctypes.CDLL(str(Path(__file__).parent / "engine" / "lib" / "libtyche-rpc.so"))
    for name, (result, *parameters) in _SIGNATURES.items():
        function = getattr(loaded, name)
        function.restype, function.argtypes = result, parameters
    return loaded


library = _load()


def made(pointer: int | None) -> int:
    """What a function returned, unless that is NULL or false: it could not get memory, or a thread."""
    if not pointer:
        raise MemoryError("Tyche ran out of memory; use fewer environments")
    return pointer
