"""Which game to play, and loading it through the protocol."""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from tyche_gym.native import KIND_RESOURCE, library, made


class TycheError(Exception):
    """Tyche refused something, such as a mod with a mistake or an unknown world."""


@dataclass(frozen=True)
class Game:
    """A world of some mods. By default it is the first world, with its first hero."""

    world: str | None = None
    mods: Sequence[str | os.PathLike[str]] = ()
    base: bool = True  # whether the base game is loaded too
    hero: str | None = None
    rung: int | None = None
    unlocks: Sequence[str] | None = None
    settings: Mapping[str, str | int | bool] | None = None

    def __post_init__(self) -> None:
        for name in ("mods", "unlocks"):
            value: object = getattr(self, name)
            if isinstance(value, str | os.PathLike):
                raise TypeError(f"{name} must be a list; write {name}=[{value!r}]")


class LoadedGame:
    """A game in a server of its own, which lasts until `resources` is closed."""

    def __init__(self, game: Game, resources: ExitStack) -> None:
        self._server = made(library.tyche_rpc_open())
        resources.callback(library.tyche_rpc_close, self._server)
        settings = game.settings and dict(game.settings)
        loaded = self._call("game.load", mods=[os.fspath(mod) for mod in game.mods], base=game.base, settings=settings)
        self._options = {
            "game": loaded["game"],
            "world": game.world,
            "hero": game.hero,
            "rung": game.rung,
            "unlocks": game.unlocks and list(game.unlocks),
        }
        pointers = self._call("game.pointers", **self._options)
        self.setup = int(pointers["setup"], 16)
        self.reducer = int(pointers["reducer"], 16)

    def _call(self, method: str, **params: object) -> Any:
        given = {name: value for name, value in params.items() if value is not None}
        request = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": given})
        reply = json.loads(library.tyche_rpc_call(self._server, request.encode()))
        if "error" in reply:
            raise TycheError(reply["error"]["message"])
        return reply["result"]

    def find_resource(self, wanted: str) -> int:
        numbers = range(1, library.tyche_count(self.setup, KIND_RESOURCE) + 1)
        ids = [library.tyche_full_id(self.setup, KIND_RESOURCE, number).decode() for number in numbers]
        if wanted not in ids:
            raise TycheError(f"{wanted!r} is no resource or counter; use one of {', '.join(ids)}")
        return ids.index(wanted) + 1

    def learn_brain(self, budget: int | None) -> bytes:
        """The expert's brain as text, from the cache if it has been learnt before."""
        text: str = self._call("game.brain", **self._options, budget=budget)
        return text.encode()
