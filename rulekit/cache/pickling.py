"""Pickles a compiled game, with its closures and generated functions, for this very code to read.

cloudpickle takes longer over a game's functions than compiling them does, as it makes each one portable.
"""

from __future__ import annotations

import marshal
import pickle
import sys
from functools import cache, lru_cache
from importlib import import_module
from types import CellType, CodeType, FunctionType
from typing import Any

_MEMOISED = type(cache(len))
_SPECIAL = {FunctionType, _MEMOISED, CodeType, CellType}


class CodePickler(pickle.Pickler):
    def reducer_override(self, it: Any) -> Any:
        kind = type(it)
        if kind not in _SPECIAL:
            return NotImplemented
        if kind is CodeType:
            # Its constants stay the very objects that the rest holds, which makes comparing ids quick.
            return _code, (marshal.dumps(it.replace(co_consts=())), it.co_consts)
        if kind is CellType:
            try:
                return _cell, (), (it.cell_contents,), None, None, _fill
            except ValueError:
                return _cell, ()
        if _has_a_name(it):
            return NotImplemented
        if kind is _MEMOISED:
            return _memoised, (it.__wrapped__, it.cache_parameters()["maxsize"])
        home = it.__globals__.get("__name__") or it.__globals__
        return _function, (it.__code__, home, it.__defaults__, it.__kwdefaults__, it.__closure__)


def _has_a_name(function: Any) -> bool:
    found = sys.modules.get(function.__module__)
    for name in function.__qualname__.split("."):
        found = getattr(found, name, None)
    return found is function


def _code(marshalled: bytes, constants: tuple[object, ...]) -> CodeType:
    code: CodeType = marshal.loads(marshalled)
    return code.replace(co_consts=constants)


def _cell() -> CellType:
    return CellType()


def _fill(cell: CellType, state: tuple[object]) -> None:
    (cell.cell_contents,) = state


def _memoised(function: Any, size: int | None) -> Any:
    return lru_cache(size)(function)


def _function(code: CodeType, home: Any, defaults: Any, named_defaults: Any, closure: Any) -> FunctionType:
    """`home` is a module's name, or the globals of generated code, which may not be filled in yet."""
    scope = vars(import_module(home)) if isinstance(home, str) else home
    scope.setdefault("__builtins__", {})
    function = FunctionType(code, scope, None, defaults, closure)
    function.__kwdefaults__ = named_defaults
    return function
