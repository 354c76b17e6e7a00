"""A batch behind Gymnasium's two interfaces."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from gymnasium.utils import EzPickle
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from tyche_gym.batch import SEEDS, Advice, Batch, Result, Step
from tyche_gym.game import Game
from tyche_gym.rewards import Rewards, rewards_of

Observations = NDArray[np.float32]
Flags = NDArray[np.bool_]
Info = dict[str, Any]

BASE_GAME = Game()
MAX_STEPS = 10000
LARGEST = 2.0**66  # the rules' numbers stop at 2**53, and a feature may add up some thousands

# By the number of a result.
_TERMINATES = np.array([result in (Result.WON, Result.LOST) for result in Result])
_TRUNCATES = np.array([result in (Result.STALLED, Result.FAILED) for result in Result])


def _observation_space(batch: Batch) -> Box:
    return Box(-LARGEST, LARGEST, (len(batch.feature_names),), np.float32)


class Env(gymnasium.Env[Observations, int | np.integer[Any]], EzPickle):
    """One run at a time. A copy or a pickle is a new environment of the same game."""

    def __init__(
        self,
        game: Game = BASE_GAME,
        reward: str | Rewards = "win",
        max_steps: int = MAX_STEPS,
        teacher_budget: int | None = None,
        render_mode: None = None,
    ) -> None:
        EzPickle.__init__(self, game, reward, max_steps, teacher_budget)
        self._batch = Batch(game, 1, rewards_of(reward), max_steps, teacher_budget)
        self.feature_names, self.choice_names = self._batch.feature_names, self._batch.choice_names
        self.observation_space = _observation_space(self._batch)
        self.action_space = Discrete(len(self.choice_names))

    @staticmethod
    def _info(step: Step) -> Info:
        return {"action_mask": step.masks[0], "result": Result(step.results[0])}

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observations, Info]:
        """Starts the run with that seed, or with one from the environment's generator."""
        super().reset(seed=seed)
        step = self._batch.reset([int(self.np_random.integers(SEEDS)) if seed is None else seed])
        return step.observations[0], self._info(step)

    def step(self, action: int | np.integer[Any]) -> tuple[Observations, float, bool, bool, Info]:
        if self._batch.latest.results[0] >= Result.WON:
            raise ResetNeeded("the episode has ended; call reset")
        step = self._batch.step(np.asarray(action).reshape(-1))
        terminated, truncated = bool(_TERMINATES[step.results[0]]), bool(_TRUNCATES[step.results[0]])
        return step.observations[0], float(step.rewards[0]), terminated, truncated, self._info(step)

    def action_masks(self) -> Flags:
        return np.asarray(self._batch.latest.masks[0], np.bool_)

    def advice(self) -> tuple[int, bool]:
        """The expert's choice, and whether it is truly that. The first in a world waits for the expert to learn."""
        advice = self._batch.advice()
        return int(advice.choices[0]), bool(advice.sure[0])

    def run_seed(self) -> int:
        return self._batch.seeds()[0]

    def close(self) -> None:
        self._batch.close()


class VectorEnv(gymnasium.vector.VectorEnv[Observations, ArrayLike, NDArray[Any]], EzPickle):
    """Many runs in one call. The step after an episode's last ignores its action, and starts the next."""

    def __init__(
        self,
        game: Game = BASE_GAME,
        num_envs: int = 1,
        reward: str | Rewards = "win",
        max_steps: int = MAX_STEPS,
        teacher_budget: int | None = None,
        render_mode: None = None,
    ) -> None:
        EzPickle.__init__(self, game, num_envs, reward, max_steps, teacher_budget)
        self._batch = Batch(game, num_envs, rewards_of(reward), max_steps, teacher_budget)
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = self._batch.runs
        self.feature_names, self.choice_names = self._batch.feature_names, self._batch.choice_names
        self.single_observation_space = _observation_space(self._batch)
        self.single_action_space = Discrete(len(self.choice_names))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def _info(self, step: Step) -> Info:
        given = np.ones(self.num_envs, np.bool_)  # by Gymnasium's custom, each key says which runs have it
        return {"action_mask": step.masks, "_action_mask": given, "result": step.results, "_result": given}

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: Info | None = None
    ) -> tuple[Observations, Info]:
        """Starts runs with those seeds, or with consecutive ones. A run's next seed is higher by `num_envs`."""
        if options and "reset_mask" in options:
            raise ValueError("reset_mask is not supported; an episode that has ended restarts by itself")
        if seed is None or isinstance(seed, int):
            super().reset(seed=seed)
            first = int(self.np_random.integers(SEEDS)) if seed is None else seed
            seed = range(first, first + self.num_envs)
        step = self._batch.reset(seed)
        return step.observations, self._info(step)

    def step(self, actions: ArrayLike) -> tuple[Observations, NDArray[np.float64], Flags, Flags, Info]:
        step = self._batch.step(actions)
        return step.observations, step.rewards, _TERMINATES[step.results], _TRUNCATES[step.results], self._info(step)

    def action_masks(self) -> Flags:
        return self._batch.latest.masks.astype(np.bool_)

    def advice(self) -> Advice:
        """The expert's choices. The first in a world waits for the expert to learn."""
        return self._batch.advice()

    def run_seeds(self) -> list[int]:
        return self._batch.seeds()

    def close_extras(self, **kwargs: Any) -> None:
        self._batch.close()
