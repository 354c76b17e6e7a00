"""Any Tyche game as a Gymnasium environment. docs/gymnasium.md is the manual."""

import gymnasium

from tyche_gym.batch import Advice, Result
from tyche_gym.envs import Env, VectorEnv
from tyche_gym.game import Game, TycheError
from tyche_gym.rewards import REWARDS, Rewards

__all__ = ["REWARDS", "Advice", "Env", "Game", "Result", "Rewards", "TycheError", "VectorEnv"]

gymnasium.register("Tyche-v0", entry_point="tyche_gym:Env", vector_entry_point="tyche_gym:VectorEnv")
