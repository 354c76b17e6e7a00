"""The core's batch of runs, with arrays in place of pointers."""

import ctypes
import operator
import threading
import warnings
import weakref
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import asdict
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from numpy.typing import ArrayLike, NDArray

from tyche_gym.game import Game, LoadedGame
from tyche_gym.native import TycheBatch, TycheRewards, library, made
from tyche_gym.rewards import Rewards

MOST_RUNS = 65536
SEEDS = 2**32


class Result(IntEnum):
    """What came of a step, as TycheStepResult has it. Each of the last four ends the episode."""

    TAKEN = 0
    ILLEGAL = 1
    STARTED = 2
    WON = 3
    LOST = 4
    STALLED = 5
    FAILED = 6


class Step(NamedTuple):
    """A row for each run, in arrays that no later step changes."""

    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    rewards: NDArray[np.float64]
    results: NDArray[np.uint8]


class Advice(NamedTuple):
    """A legal choice for each run, and whether it is truly the expert's."""

    choices: NDArray[np.int64]
    sure: NDArray[np.bool_]


def _within(name: str, value: int, most: int) -> int:
    if not 1 <= operator.index(value) <= most:
        raise ValueError(f"{name} is {value}; give a number from 1 to {most}")
    return int(value)


class Batch:
    def __init__(self, game: Game, runs: int, rewards: Rewards, max_steps: int, teacher_budget: int | None) -> None:
        if not isinstance(game, Game):
            raise TypeError(f"game is {game!r}; give a tyche_gym.Game")
        self.runs = _within("num_envs", runs, MOST_RUNS)
        max_steps = _within("max_steps", max_steps, SEEDS - 1)
        self._teacher_budget = teacher_budget
        self._experts: list[int] = []
        self._latest: Step | None = None
        self._lock = threading.Lock()  # ctypes lets other threads run during a call
        self._resources = ExitStack()
        self._free = weakref.finalize(self, self._resources.close)
        self._game = LoadedGame(game, self._resources)
        weights = TycheRewards(**{**asdict(rewards), "resource": self._game.find_resource(rewards.resource)})
        self._env = made(library.tyche_env_new(self._game.setup, self._game.reducer, self.runs, weights, max_steps))
        self._resources.callback(library.tyche_env_free, self._env)
        self.feature_names = self._names(library.tyche_env_feature_name, library.tyche_env_features(self._env))
        self.choice_names = self._names(library.tyche_env_choice_name, library.tyche_env_choices(self._env))

    def _names(self, write: Callable[..., int], count: int) -> tuple[str, ...]:
        def name(index: int) -> str:
            text = ctypes.create_string_buffer(write(self._env, index, None, 0) + 1)
            write(self._env, index, text, len(text))
            return text.value.decode()

        return tuple(map(name, range(count)))

    def _check_open(self) -> None:
        if not self._free.alive:
            raise ClosedEnvironmentError("the environment is closed; make another")

    @property
    def latest(self) -> Step:
        if self._latest is None:
            raise ResetNeeded("no episode has started; call reset first")
        return self._latest

    def _advance(self, function: Callable[..., bool], numbers: NDArray[np.uint32]) -> Step:
        step = Step(
            np.empty((self.runs, len(self.feature_names)), np.float32),
            np.empty((self.runs, len(self.choice_names)), np.int8),
            np.empty(self.runs, np.float64),
            np.empty(self.runs, np.uint8),
        )
        with self._lock:
            self._check_open()
            made(function(self._env, numbers.ctypes.data, TycheBatch(*(array.ctypes.data for array in step))))
            self._latest = step
            if Result.FAILED in step.results.tobytes():
                cause = library.tyche_env_failure(self._env).decode(errors="replace")
                warnings.warn(f"an episode was cut off by a fault of the game: {cause!r}", RuntimeWarning, 4)
        return step

    def reset(self, seeds: Sequence[int]) -> Step:
        if len(seeds) != self.runs:
            raise ValueError(f"there are {len(seeds)} seeds; give one, or one for each of {self.runs} environments")
        numbers = np.array([operator.index(seed) % SEEDS for seed in seeds], np.uint32)
        return self._advance(library.tyche_rpc_env_reset, numbers)

    def step(self, actions: ArrayLike) -> Step:
        choices = np.asarray(actions)
        count = self.latest.masks.shape[1]
        if choices.shape != (self.runs,) or choices.dtype.kind not in "iu":
            raise ValueError(f"the actions are {choices.dtype} of shape {choices.shape}; give {self.runs} integer(s)")
        if choices.min() < 0 or choices.max() >= count:
            raise ValueError(f"an action is out of range; give numbers from 0 to {count - 1}")
        return self._advance(library.tyche_rpc_env_step, choices.astype(np.uint32))

    def seeds(self) -> list[int]:
        with self._lock:
            self._check_open()
            return [library.tyche_env_seed(self._env, run) for run in range(self.runs)]

    def _hire_experts(self) -> list[int]:
        text = self._game.learn_brain(self._teacher_budget)
        brain = made(library.tyche_brain_read(text, len(text)))
        self._resources.callback(library.tyche_brain_free, brain)
        experts = []
        for _ in range(self.runs):
            experts.append(made(library.tyche_expert_new(self._game.setup, brain, self._teacher_budget or 0)))
            self._resources.callback(library.tyche_bot_free, experts[-1])
        return experts

    def advice(self) -> Advice:
        shape = self.latest.results.shape
        choices, sure = np.empty(shape, np.uint32), np.empty(shape, np.bool_)
        with self._lock:
            self._check_open()
            self._experts = self._experts or self._hire_experts()
            experts = (ctypes.c_void_p * self.runs)(*self._experts)
            made(library.tyche_rpc_env_advice(self._env, experts, choices.ctypes.data, sure.ctypes.data))
        return Advice(choices.astype(np.int64), sure)

    def close(self) -> None:
        with self._lock:
            self._free()
