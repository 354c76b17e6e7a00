import copy
import gc
import subprocess
import sys
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.utils.env_checker import check_env

from tyche_gym import Env, Game, Result, Rewards, TycheError, VectorEnv

CHECKOUT = Path(__file__).parents[2]
SHIPPED = [Game(mods=[CHECKOUT / "mods" / name], base=False) for name in ("overcloud", "slackwater", "touchpaper")]


def fight(name):
    return Game(name, [CHECKOUT / "tests/bench/fights.lua"], base=False)


def at_random(masks, generator):
    return ((generator.random(masks.shape) + 1) * masks).argmax(axis=-1)


def play(env, seed, choose):
    """The first and last observations, the total reward, and how it ended."""
    first, info = env.reset(seed=seed)
    total, over = 0, False
    while not over:
        last, reward, terminated, truncated, info = env.step(choose(info["action_mask"]))
        assert info["result"] != Result.ILLEGAL
        total, over = total + reward, terminated or truncated
    return first, last, total, info["result"]


def mod(folder, effect):
    path = folder / "trial.lua"
    path.write_text(f"""
      tyche.card {{ id = "spell", energy_cost = 0, effect = {effect} }}
      tyche.deck {{ id = "deck", cards = {{ spell = 3 }} }}
      tyche.hero {{ id = "mage", deck = "deck", hp = 9 }}
      tyche.scene {{ id = "room", turn_start = tyche.fx.draw(1), ends_when = {{ "hp", ">", 99 }} }}
      tyche.world {{ id = "trial", heroes = {{ "mage" }}, acts = {{ "room" }} }}""")
    return Game(mods=[path], base=False)


@pytest.mark.parametrize("game", [Game(), fight("lamps"), *SHIPPED])
def test_check_env_passes_without_a_warning(game):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make("Tyche-v0", game=game).unwrapped)


@pytest.mark.parametrize("game", [Game(), fight("beetles"), *SHIPPED])
def test_masked_play_is_always_legal_and_ends_episodes(game):
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(gymnasium.make_vec("Tyche-v0", 16, game=game))
    generator = np.random.default_rng(1)
    _, info = env.reset(seed=0)
    results = set()
    for _ in range(1500):
        assert info["action_mask"].any(axis=1).all()
        observations, *_, info = env.step(at_random(info["action_mask"], generator))
        results.update(info["result"])
    assert observations in env.observation_space
    assert len(set(env.unwrapped.feature_names)) == observations.shape[1]
    assert results - {Result.WON} == {Result.TAKEN, Result.STARTED, Result.LOST}


def test_each_run_of_a_vector_goes_as_a_single_one_with_its_seed():
    vector, singles = VectorEnv(fight("lamps"), 3, "hp"), [Env(fight("lamps"), "hp") for _ in range(3)]
    generator = np.random.default_rng(2)
    observations, info = vector.reset(seed=10)
    seeds = [10, 11, 12]
    assert np.array_equal(observations, [env.reset(seed=seed)[0] for env, seed in zip(singles, seeds, strict=True)])
    for _ in range(300):
        choices = at_random(info["action_mask"], generator)
        observations, rewards, terminated, _, info = vector.step(choices)
        for run, env in enumerate(singles):
            if info["result"][run] == Result.STARTED:
                seeds[run] += 3
                alone = env.reset(seed=seeds[run])[0], 0, False
            else:
                alone = env.step(choices[run])[:3]
            assert np.array_equal(alone[0], observations[run])
            assert alone[1:] == (rewards[run], terminated[run])
    assert vector.run_seeds() == seeds
    assert min(seeds) > 12


def test_rewards_add_up_to_what_they_are_for():
    endings = set()
    for seed in range(12):
        totals = {}
        for reward in ("win", "win_loss", "hp", "progress", Rewards(win=5, gain=2)):
            env, generator = Env(fight("ogre"), reward), np.random.default_rng(seed)
            _, last, totals[reward], result = play(env, seed, lambda mask, rng=generator: at_random(mask, rng))
        won, wounds = result == Result.WON, 80 - last[env.feature_names.index("resource/hp")]
        endings.add(result)
        assert totals["win"] == won
        assert totals["win_loss"] == (1 if won else -1)
        assert totals["hp"] == -wounds
        assert totals[Rewards(win=5, gain=2)] == 5 * won - 2 * wounds
        assert 0 < totals["progress"] <= 1
    assert endings == {Result.WON, Result.LOST}


def test_the_teacher_wins_a_fight_far_more_often_than_random_play():
    env, generator = Env(fight("lamps"), teacher_budget=5), np.random.default_rng(0)

    def advised(_):
        choice, sure = env.advice()
        assert sure
        return choice

    assert sum(play(env, seed, advised)[2] for seed in range(20)) >= 18
    assert sum(play(env, seed, lambda mask: at_random(mask, generator))[2] for seed in range(20)) <= 12


def test_a_script_runs_and_its_error_cuts_the_episode_off(tmp_path):
    env = Env(mod(tmp_path, "function(ctx) ctx:apply(tyche.fx.damage(2)) end"), "hp")
    env.reset(seed=0)
    assert env.step(env.choice_names.index("trial:spell"))[1] == -2
    env = Env(mod(tmp_path, "function() error('no luck') end"))
    env.reset(seed=0)
    with pytest.warns(RuntimeWarning, match="no luck"):
        *_, terminated, truncated, info = env.step(env.choice_names.index("trial:spell"))
    assert (terminated, truncated, info["result"]) == (False, True, Result.FAILED)


def test_a_script_that_recurses_without_end_only_fails(tmp_path):
    env = Env(mod(tmp_path, "function() local function f(text) return (text:gsub('.', f)) end f('a') end"))
    env.reset(seed=0)
    with pytest.warns(RuntimeWarning, match="stack overflow"):
        assert env.step(env.choice_names.index("trial:spell"))[4]["result"] == Result.FAILED


SMALL_STACK = """
import sys, threading, warnings
from tyche_gym import Env, Game

def play():
    env = Env(Game(mods=[sys.argv[1]], base=False), teacher_budget=1)
    env.reset(seed=0)
    env.advice()
    print(env.step(env.choice_names.index("trial:spell"))[4]["result"].name)

warnings.simplefilter("ignore")
threading.stack_size(256 << 10)
threading.Thread(target=play).start()
"""


def test_nor_does_it_overflow_a_thread_with_a_small_stack(tmp_path):
    mod(tmp_path, "function() local function f(text) return (text:gsub('.', f)) end f('a') end")
    assert subprocess.check_output([sys.executable, "-c", SMALL_STACK, tmp_path / "trial.lua"]) == b"FAILED\n"


def test_a_forbidden_choice_changes_nothing_and_counts_towards_the_limit():
    env = Env(fight("boar"), Rewards(illegal=-1), max_steps=2)
    before, _ = env.reset(seed=0)
    after, reward, _, truncated, info = env.step(env.choice_names.index("more"))
    assert np.array_equal(before, after)
    assert (reward, truncated, info["result"]) == (-1, False, Result.ILLEGAL)
    assert env.step(env.choice_names.index("more"))[3]
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_mistakes_are_named(tmp_path):
    for make, kind, words in [
        (lambda: Env(fight("oger")), TycheError, "ogre"),
        (lambda: Env(Game(mods=["nowhere.lua"])), TycheError, "nowhere.lua"),
        (lambda: Env(mod(tmp_path, "tyche.fx.hti(1)")), TycheError, "trial.lua:2"),
        (lambda: Env(reward="gold"), ValueError, "win_loss"),
        (lambda: Env(reward=Rewards(resource="gold")), TycheError, "energy"),
        (lambda: Env("mill"), TypeError, "Game"),
        (lambda: Game(mods="a.lua"), TypeError, "list"),
        (lambda: VectorEnv(num_envs=0), ValueError, "num_envs"),
        (lambda: VectorEnv(num_envs=2).reset(seed=[1]), ValueError, "seeds"),
        (lambda: Env().step(0), ResetNeeded, "reset"),
    ]:
        with pytest.raises(kind, match=words):
            make()
    env = VectorEnv(num_envs=2)
    env.reset()
    for actions in ([0], [0, -1], [0, 2**32], [0.5, 0], [[0, 0]]):
        with pytest.raises(ValueError, match="give"):
            env.step(actions)


def test_a_copy_outlives_the_original_and_a_closed_one_refuses():
    env = Env(fight("boar"))
    first, _ = env.reset(seed=3)
    twin = copy.deepcopy(env)
    env.close()
    env.close()
    with pytest.raises(ClosedEnvironmentError):
        env.step(0)
    del env
    gc.collect()
    assert np.array_equal(twin.reset(seed=3)[0], first)


def test_the_example_learns():
    command = [sys.executable, CHECKOUT / "docs/examples/learn.py"]
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
    before, after = (float(line.split(" wins ")[1].split("%")[0]) for line in lines)
    assert after > before + 40
