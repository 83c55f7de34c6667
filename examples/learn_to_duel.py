"""Learns to beat the `random` bot by policy gradient, with one weight for each number that describes an option."""

import sys

import numpy as np

from wowtcg.env import gym_env
from wowtcg.env.encoding import OPTION_NAMES, VERBS

BATCH = 20  # games for each step of learning
RATE = 0.1


def rows(observation):
    """Each legal option's numbers, once for each verb, so that a card can count for playing and against placing."""
    options = np.tanh(observation["options"][observation["action_mask"] == 1] / 3) * 3
    return (options[:, : len(VERBS), None] * options[:, None, :]).reshape(len(options), -1)


def play(env, weights, rng):
    """Gives one game's reward, and the direction in which the weights would make its moves likelier."""
    observation, _ = env.reset(seed=int(rng.integers(2**31)))
    gradient = np.zeros_like(weights)
    while True:
        options = rows(observation)
        scores = options @ weights
        odds = np.exp(scores - scores.max())
        odds /= odds.sum()
        action = rng.choice(len(odds), p=odds)
        gradient += options[action] - odds @ options
        observation, reward, ended, cut_short, _ = env.step(action)
        if ended or cut_short:
            return reward, gradient


def main(batches=100, trials=400):
    env, rng = gym_env(["hunter", "hunter"], bot="random"), np.random.default_rng(0)
    weights = np.zeros(len(VERBS) * len(OPTION_NAMES))
    for _ in range(batches):
        rewards, gradients = map(np.array, zip(*[play(env, weights, rng) for _ in range(BATCH)], strict=True))
        step = (rewards - rewards.mean()) @ gradients
        weights += RATE * step / (np.linalg.norm(step) + 1e-9)
    wins = sum(play(env, weights, rng)[0] > 0 for _ in range(trials))
    print(f"It won {wins} of {trials} fresh games.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
