"""Measures the environment's steps a second from Python, by CPU time. usage: python environment.py"""

import time
from pathlib import Path

import numpy as np

from tyche_gym import Game, Result, VectorEnv

RUNS, STEPS, ROUNDS = 128, 1000, 9
FIGHTS = [Path(__file__).with_name("fights.lua")]


def steps_a_second(game: Game) -> float:
    """The median round of random play. Choosing is part of the time, and a step that only restarts is not counted."""
    env = VectorEnv(game, RUNS)
    _, info = env.reset(seed=0)
    generator = np.random.default_rng(0)
    rates = []
    for _ in range(ROUNDS):
        start, steps = time.process_time(), 0
        for _ in range(STEPS):
            mask = info["action_mask"]
            *_, info = env.step(((generator.random(mask.shape, np.float32) + 1) * mask).argmax(axis=1))
            steps += np.count_nonzero(info["result"] != Result.STARTED.value)
        rates.append(steps / (time.process_time() - start))
    env.close()
    return float(np.median(rates))


games = {fight: Game(fight, FIGHTS, base=False) for fight in ("boar", "zealot", "beetles", "ogre", "lamps")}
for name, game in {**games, "the base game": Game()}.items():
    print(f"{name + ': steps a second from Python':58} {steps_a_second(game):12,.0f}   at least 1,000,000")
