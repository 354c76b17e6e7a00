"""What a learner is rewarded for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rewards:
    """A step's reward is the sum of what applies."""

    win: float = 0
    loss: float = 0
    step: float = 0  # for every one
    illegal: float = 0  # for a choice that the mask forbids
    progress: float = 0  # times the change in how much of the world is behind the run, from 0 to 1
    gain: float = 0  # times the change in `resource`
    resource: str = "hp"  # or a counter's full id


REWARDS = {
    "win": Rewards(win=1),
    "win_loss": Rewards(win=1, loss=-1),
    "progress": Rewards(progress=1),
    "hp": Rewards(gain=1),
}


def rewards_of(reward: str | Rewards) -> Rewards:
    if isinstance(reward, Rewards):
        return reward
    if reward not in REWARDS:
        raise ValueError(f"reward is {reward!r}; give a Rewards, or one of {', '.join(REWARDS)}")
    return REWARDS[reward]
