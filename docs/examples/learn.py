"""Learns a fight by REINFORCE with a linear policy. usage: python docs/examples/learn.py"""

import os
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # matrices this small are slower with more

import numpy as np
from numpy.typing import NDArray

from tyche_gym import Game, Rewards, VectorEnv

Floats = NDArray[np.float32]

FIGHT = Game("lamps", mods=[Path(__file__).parents[2] / "tests/bench/fights.lua"], base=False)
RUNS, HORIZON, UPDATES, DISCOUNT, RATE = 128, 64, 200, 0.98, 0.005
TEST_SEED, TEST_RUNS = 4_000_000_000, 2000  # training counts up from seed 0, and never gets this far
generator = np.random.default_rng(0)


def sample(weights: Floats, inputs: Floats, mask: NDArray[np.int8]) -> tuple[NDArray[np.intp], Floats]:
    """Draws a legal choice for each run, and gives the chances that it drew from."""
    logits = np.where(mask, inputs @ weights, -np.inf)
    chances = np.exp(logits - logits.max(axis=1, keepdims=True))
    return (logits + generator.gumbel(size=logits.shape)).argmax(axis=1), chances / chances.sum(axis=1, keepdims=True)


def squash(observations: Floats) -> Floats:
    return np.arcsinh(observations)


def train() -> Floats:
    env = VectorEnv(FIGHT, RUNS, reward=Rewards(win=1, progress=1, gain=1 / 80, resource="hp"))
    observations, info = env.reset(seed=0)
    weights = np.zeros((len(env.feature_names), len(env.choice_names)), np.float32)
    critic = np.zeros(len(env.feature_names), np.float32)
    squares = np.zeros_like(weights)
    for _ in range(UPDATES):
        steps = []
        for _ in range(HORIZON):
            inputs = squash(observations)
            choices, chances = sample(weights, inputs, info["action_mask"])
            observations, rewards, terminated, _, info = env.step(choices)
            surprise = np.eye(len(env.choice_names), dtype=np.float32)[choices] - chances
            steps.append((inputs, surprise, rewards.astype(np.float32), terminated))
        returns, gradient = squash(observations) @ critic, np.zeros_like(weights)
        for inputs, surprise, gains, terminated in reversed(steps):
            returns = gains + DISCOUNT * returns * ~terminated
            advantages = returns - inputs @ critic
            gradient += inputs.T @ (surprise * advantages[:, None])
            critic += 0.2 * (advantages @ inputs) / (inputs * inputs).sum()
        squares += 0.05 * (gradient * gradient - squares)  # RMSProp
        weights += RATE * gradient / (np.sqrt(squares) + 1e-3)
    return weights


def judge(name: str, weights: Floats) -> None:
    """Plays one episode of each fresh seed."""
    env = VectorEnv(FIGHT, TEST_RUNS, reward="win")
    observations, info = env.reset(seed=TEST_SEED)
    playing, wins = np.ones(TEST_RUNS, np.bool_), 0.0
    while playing.any():
        choices, _ = sample(weights, squash(observations), info["action_mask"])
        observations, rewards, terminated, truncated, info = env.step(choices)
        wins += rewards[playing].sum()
        playing &= ~(terminated | truncated)
    print(f"{name} wins {wins / TEST_RUNS:.1%} of {TEST_RUNS} fresh runs")


learnt = train()
judge("random play", np.zeros_like(learnt))
judge("the learnt policy", learnt)
