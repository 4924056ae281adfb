"""A state as JSON-ready data, and back. It lets a sample, which has no past to replay, leave its process.

Both ends have the pack, so whatever belongs to it is only named, by the path that leads there. A snapshot is never
stored: it follows the engine's classes, so only the same version of Kettou can read it.
"""

import inspect
import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any

from kettou.core.engine.state import Json, Pack, PackPart, State
from kettou.core.errors import KettouError
from kettou.core.text import msg

# Their classes are plain data, so making one from another machine's fields can do no harm.
ENGINE_MODULE = re.compile(r"kettou\.(core\.(engine|effects)|games\.\w+\.(model|rules|effects|mechanics))\.\w+")
SCALARS = (str, int, float, type(None))


def write_snapshot(state: State) -> Json:
    """It holds all that the state does, so only a sample's may be shown to a seat."""
    state = state.clone()
    state.compact()
    parts = state.pack_parts()
    return {"parts": [part.key for part in parts], "state": _SnapshotWriter(_paths(state.pack, parts)).write(state)}


def read_snapshot(snapshot: Json, pack: Pack) -> State:
    try:
        state = _SnapshotReader(_paths(pack, map(pack.part, snapshot["parts"]))).read(snapshot["state"])
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise KettouError(msg("This sample comes from another version of Kettou. Both must have the same.")) from error
    assert isinstance(state, State)
    return state


class _Paths:
    """To each object of a pack, or of one of its parts, the shortest way."""

    def __init__(self, root: Pack | PackPart, known: "_Paths | None") -> None:
        self.things: dict[str, object] = {}
        self.by_id: dict[int, str] = {}
        queue: list[tuple[str, object]] = [(str(root.key) if isinstance(root, PackPart) else "", root)]
        for path, thing in queue:
            if isinstance(thing, SCALARS) or id(thing) in self.by_id or (known and id(thing) in known.by_id):
                continue
            if thing is root or not isinstance(thing, PackPart):
                self.things[path], self.by_id[id(thing)] = thing, path
                queue += [(f"{path}/{step}", inner) for step, inner in _inside(thing)]


def _inside(thing: object) -> Iterable[tuple[object, object]]:
    if isinstance(thing, list | tuple | dict):
        return enumerate(thing.values() if isinstance(thing, dict) else thing)
    return _fields(thing).items() if ENGINE_MODULE.fullmatch(type(thing).__module__) else ()


def _fields(thing: Any) -> Json:
    """In one order, whether its class is compiled or not."""
    return dict(sorted((thing.__getstate__() or {}).items()))


@lru_cache(maxsize=64)
def _paths_from(root: Pack | PackPart, known: _Paths | None = None) -> _Paths:
    return _Paths(root, known)


def _paths(pack: Pack, parts: Iterable[PackPart]) -> list[_Paths]:
    own = _paths_from(pack)
    return [own, *(_paths_from(part, own) for part in parts)]


class _SnapshotWriter:
    def __init__(self, paths: list[_Paths]) -> None:
        self._paths = paths
        self._written: dict[int, int] = {}

    def write(self, thing: object) -> Any:
        if isinstance(thing, SCALARS):
            return thing
        if isinstance(thing, list):
            return [self.write(item) for item in thing]
        if isinstance(thing, tuple):
            return {"tuple": self.write(list(thing))}
        if isinstance(thing, dict):
            return {"dict": [self.write(list(item)) for item in thing.items()]}
        if id(thing) in self._written:
            return {"again": self._written[id(thing)]}
        return next(self._in_pack(thing), None) or self._object(thing)

    def _in_pack(self, thing: object) -> Iterator[Json]:
        return ({"pack": paths.by_id[id(thing)]} for paths in self._paths if id(thing) in paths.by_id)

    def _object(self, thing: object) -> Json:
        kind = type(thing)
        assert ENGINE_MODULE.fullmatch(kind.__module__), f"a state holds a {kind.__name__}, which is not plain data"
        fields = {name: self.write(value) for name, value in _fields(thing).items()}
        self._written[id(thing)] = len(self._written)
        return {"class": f"{kind.__module__}.{kind.__name__}", "fields": fields}


class _SnapshotReader:
    def __init__(self, paths: list[_Paths]) -> None:
        self._paths = paths
        self._made: list[object] = []

    def read(self, written: Any) -> Any:
        match written:
            case list():
                return [self.read(item) for item in written]
            case {"tuple": items}:
                return tuple(self.read(items))
            case {"dict": items}:
                return dict(self.read(items))
            case {"again": number}:
                return self._made[number]
            case {"pack": path}:
                return [paths.things[path] for paths in self._paths if path in paths.things][0]  # noqa: RUF015
            case {"class": name, "fields": fields}:
                return self._object(name, {field: self.read(value) for field, value in fields.items()})
        return written

    def _object(self, name: str, fields: Json) -> object:
        """A compiled class has no blank instances, so each class of a state names its arguments as its fields."""
        kind, arguments = _engine_class(name)
        thing = kind(*(fields[argument] for argument in arguments))
        if _fields(thing).keys() != fields.keys():
            raise ValueError(name)
        for field, value in fields.items():
            setattr(thing, field, value)
        self._made.append(thing)
        return thing


@cache
def _engine_class(name: str) -> tuple[type, list[str]]:
    module, _, own_name = name.rpartition(".")
    kind = getattr(sys.modules[module], own_name)
    if not (isinstance(kind, type) and ENGINE_MODULE.fullmatch(kind.__module__)):
        raise TypeError(name)
    return kind, list(inspect.signature(kind).parameters)
