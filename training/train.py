"""Fits the policy to the steps that proofs of our own goals used, and writes its weights into the package."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import torch
from collect import GOALS
from patterns import generate
from problems import Problem, load
from warpproof.neural.best_first import STEPS, BestFirst, Lesson
from warpproof.neural.features import heuristic
from warpproof.neural.policy import WEIGHTS, Policy, encode
from warpproof.prove.search import THOROUGH, Memory, Search

VARIANTS = 7
EASY_STEPS = 12
LESSONS_PER_GOAL = {True: 24, False: 3}
"""By whether the goal is hard."""
CANDIDATES = 48
EPOCHS, BATCH = 10, 64
CAUTION = 0.02
"""The price of leaving the heuristic, which holds on families that the training has not seen."""


@dataclass(frozen=True)
class Exercise:
    problem: Problem
    is_hard: bool
    """The plain search fails."""
    lessons: Sequence[Lesson]


def fresh_search(problem: Problem) -> Search:
    return Search(problem.facts, Memory(), math.inf)


def real_problems() -> list[Problem]:
    files = sorted(GOALS.glob("*.json"))
    if not files:
        raise SystemExit(f"error: {GOALS} is empty; run training/collect.py first")
    return [problem for file in files for problem in load(file)]


def _trimmed(lesson: Lesson, random: Random) -> Lesson:
    features, used = lesson
    kept = sorted(range(len(used)), key=lambda n: (not used[n], random.random()))[:CANDIDATES]
    return [features[n] for n in kept], [used[n] for n in kept]


def practise(problem: Problem) -> Exercise:
    """The heuristic is the teacher. An easy goal teaches too, if the search is kept from eliminating."""
    is_hard, random = not fresh_search(problem).prove(problem.hyps, problem.claim, THOROUGH), Random(0)
    search = BestFirst(fresh_search(problem), heuristic, STEPS if is_hard else EASY_STEPS, eliminates=is_hard)
    proof = search.prove(problem.hyps, problem.claim)
    lessons = search.lessons(proof) if proof else []
    lessons = random.sample(lessons, min(len(lessons), LESSONS_PER_GOAL[is_hard]))
    return Exercise(problem, is_hard, [_trimmed(lesson, random) for lesson in lessons])


def all_exercises() -> list[Exercise]:
    return [practise(problem) for problem in [*generate(VARIANTS, seed=0), *real_problems()]]


def fit(exercises: Sequence[Exercise]) -> Policy:
    """Raises the probability of each step that a proof used, among those that could have been taken."""
    torch.manual_seed(0)
    torch.set_num_threads(1)
    lessons = [lesson for exercise in exercises for lesson in exercise.lessons]
    # A long search has many lessons, and poor ones.
    weights = torch.tensor([(3 if e.is_hard else 1) / len(e.lessons) ** 0.5 for e in exercises for _ in e.lessons])
    pad = torch.nn.utils.rnn.pad_sequence
    inputs = pad([encode(features) for features, _ in lessons], batch_first=True)
    priors = pad([torch.tensor(heuristic(features)) for features, _ in lessons], batch_first=True)
    labels = pad([torch.tensor(used).float() for _, used in lessons], batch_first=True, padding_value=-1)
    targets = labels.clamp(min=0) / labels.clamp(min=0).sum(dim=1, keepdim=True)
    policy = Policy()
    torch.nn.init.zeros_(policy.network[-1].weight)
    optimiser = torch.optim.AdamW(policy.network.parameters(), lr=3e-3, weight_decay=0.05)
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(lessons)).split(BATCH):
            corrections, is_step = policy.network(inputs[batch])[..., 0], labels[batch] >= 0
            scores = (priors[batch] + corrections).masked_fill(~is_step, -1e4)
            errors = torch.nn.functional.cross_entropy(scores, targets[batch], reduction="none")
            loss = errors @ weights[batch] / weights[batch].sum() + CAUTION * corrections[is_step].square().mean()
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
    return policy


def main() -> None:
    exercises = all_exercises()
    fit(exercises).save(WEIGHTS)
    hard, lessons = sum(each.is_hard for each in exercises), sum(len(each.lessons) for each in exercises)
    print(f"{len(exercises)} goals, {hard} of them hard, gave {lessons} lessons")
    print(f"wrote {WEIGHTS} ({WEIGHTS.stat().st_size:,} bytes)")


if __name__ == "__main__":
    main()
