"""Fits the projection that makes a voiceprint, and the scale on which two are compared."""

from typing import NamedTuple

import numpy as np
from scipy import linalg, optimize

DIMENSIONS, _SHRINKING, _FOLDS, _PAIRS = 64, 0.2, 6, 150_000
_RARELY = 0.001


class Takes(NamedTuple):
    statistics: np.ndarray
    conditions: np.ndarray
    speakers: np.ndarray
    throats: np.ndarray

    @property
    def people(self):
        return np.unique([self.speakers, self.throats], axis=1, return_inverse=True)[1].ravel()


def projection(statistics, people):
    """Linear discriminants: the directions in which people differ more than one person's takes."""
    mean, spread = statistics.mean(axis=0), statistics.std(axis=0) + 1e-3
    standard, (names, people) = (statistics - mean) / spread, np.unique(people, return_inverse=True)
    centres = np.array([standard[people == each].mean(axis=0) for each in range(len(names))])
    within = np.cov((standard - centres[people]).T)
    within += _SHRINKING * np.trace(within) / len(within) * np.eye(len(within))
    best = (len(within) - DIMENSIONS, len(within) - 1)
    _, directions = linalg.eigh(np.cov(centres.T), within, subset_by_index=best)
    return mean, directions / spread[:, None]


def unseen_directions(takes):
    """Each take's print by a projection that has not seen its speaker, and which one that was."""
    folds, directions = takes.speakers % _FOLDS, np.zeros((len(takes.speakers), DIMENSIONS))
    for fold in range(_FOLDS):
        mean, matrix = projection(takes.statistics[folds != fold], takes.people[folds != fold])
        directions[folds == fold] = (takes.statistics[folds == fold] - mean) @ matrix
    return directions / np.linalg.norm(directions, axis=1, keepdims=True), folds


def calibrated(takes, directions, folds, condition_names):
    """By a logistic fit to pairs of a take and up to eight others, of one person or of two."""
    tested, learned, is_same = _pairs(takes, folds, np.random.default_rng(1))
    with_learned = np.einsum("pd,pkd->pk", directions[tested], directions[learned])
    among_learned = np.einsum("pkd,pjd->pkj", directions[learned], directions[learned])
    means = takes.conditions.mean(axis=0) * (np.array(condition_names) != "always")

    def likenesses(numbers):
        """As `voiceprint.likeness`, for all pairs at once."""
        midpoint, its_rise, steepness, steepening, *weights = numbers
        clarity = np.exp((takes.conditions - means) @ weights)
        parts, first = clarity[learned] * (learned >= 0), clarity[tested]
        second = np.sqrt(np.einsum("pk,pkj,pj->p", parts, among_learned, parts))
        sureness = np.sqrt(first / (1 + first) * second / (1 + second))
        cosine = (parts * with_learned).sum(axis=1) / second
        return 10 * (steepness + steepening * sureness) * (cosine - midpoint - its_rise * sureness)

    def loss(numbers):
        return np.logaddexp(0, np.where(is_same, -1, 1) * likenesses(numbers)).mean()

    found = optimize.minimize(loss, [0, 0.5, 0.3, 1.5, *np.zeros(len(means))], method="L-BFGS-B").x
    weights = dict(zip(condition_names, found[4:], strict=True))
    weights["always"] -= means @ found[4:]
    return {
        "clarity": {name: round(each, 3) for name, each in weights.items()},
        "midpoint": found[:2].round(3).tolist(),
        "steepness": (10 * found[2:4]).round(2).tolist(),
        "surely_one": round(np.quantile(likenesses(found)[~is_same], 1 - _RARELY), 1),
    }


def _pairs(takes, folds, chance):
    """Two people have the same throat, which makes them harder to tell apart. -1 is no take."""
    people, pairs = takes.people, []
    own = [np.flatnonzero(people == each) for each in range(people.max() + 1)]
    kinds = [(folds[each[0]], takes.throats[each[0]]) for each in own]
    rivals = [
        [n for n, kind in enumerate(kinds) if kind == mine and n != me]
        for me, mine in enumerate(kinds)
    ]
    for number in range(_PAIRS):
        person, size = chance.integers(len(own)), chance.integers(1, 9)
        other = person if number % 2 else chance.choice(rivals[person])
        start = chance.integers(len(own[other]) - size)
        tested = own[person][start + size] if other == person else chance.choice(own[person])
        pairs.append(
            (tested, [*own[other][start : start + size], *[-1] * (8 - size)], other == person)
        )
    return map(np.array, zip(*pairs, strict=True))
