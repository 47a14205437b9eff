"""Fits the policy to the steps that proofs of our own goals used, and writes its weights into the package."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import torch
from collect import GOALS
from patterns import generate
from problems import Problem, load
from warpproof.neural.best_first import STEPS, BestFirst, Lesson
from warpproof.neural.features import Guide, heuristic
from warpproof.neural.policy import WEIGHTS, Policy, encode
from warpproof.prove.search import THOROUGH, Memory, Search

VARIANTS = 7
EASY_STEPS = 12
LESSONS_PER_GOAL = {True: 24, False: 3}
"""By whether the goal is hard."""
CANDIDATES = 48
EPOCHS, BATCH = 20, 64


@dataclass(frozen=True)
class Exercise:
    problem: Problem
    is_hard: bool
    """The plain search fails."""
    steps: float = math.inf
    """Of the shortest search so far."""
    lessons: Sequence[Lesson] = ()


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


def practise(exercise: Exercise, guide: Guide) -> Exercise:
    """Keeps the lessons of the shorter search."""
    problem, is_hard, random = exercise.problem, exercise.is_hard, Random(0)
    budget = min(exercise.steps - 1, STEPS if is_hard else EASY_STEPS)
    search = BestFirst(fresh_search(problem), guide, int(budget), eliminates=is_hard)
    if not (proof := search.prove(problem.hyps, problem.claim)):
        return exercise
    lessons = search.lessons(proof)
    lessons = random.sample(lessons, min(len(lessons), LESSONS_PER_GOAL[is_hard]))
    return Exercise(problem, is_hard, search.steps, [_trimmed(lesson, random) for lesson in lessons])


def first_exercises() -> list[Exercise]:
    """The heuristic is the first teacher."""
    exercises = []
    for problem in [*generate(VARIANTS, seed=0), *real_problems()]:
        is_hard = not fresh_search(problem).prove(problem.hyps, problem.claim, THOROUGH)
        exercises.append(practise(Exercise(problem, is_hard), heuristic))
    return exercises


def fit(exercises: Sequence[Exercise]) -> Policy:
    """Raises the probability of each step that a proof used, among those that could have been taken."""
    torch.manual_seed(0)
    torch.set_num_threads(1)
    lessons = [lesson for exercise in exercises for lesson in exercise.lessons]
    pad = torch.nn.utils.rnn.pad_sequence
    inputs = pad([encode(features) for features, _ in lessons], batch_first=True)
    labels = pad([torch.tensor(used).float() for _, used in lessons], batch_first=True, padding_value=-1)
    targets = labels.clamp(min=0) / labels.clamp(min=0).sum(dim=1, keepdim=True)
    policy = Policy()
    optimiser = torch.optim.AdamW(policy.network.parameters(), lr=3e-3, weight_decay=0.05)
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(lessons)).split(BATCH):
            scores = policy.network(inputs[batch])[..., 0].masked_fill(labels[batch] < 0, -1e4)
            optimiser.zero_grad()
            torch.nn.functional.cross_entropy(scores, targets[batch]).backward()
            optimiser.step()
    return policy


def train(exercises: Sequence[Exercise]) -> Policy:
    """The policy then tries the hard goals itself, and learns from those that it proves sooner."""
    policy = fit(exercises)
    return fit([practise(exercise, policy) if exercise.is_hard else exercise for exercise in exercises])


def main() -> None:
    exercises = first_exercises()
    train(exercises).save(WEIGHTS)
    hard, taught = sum(each.is_hard for each in exercises), sum(bool(each.lessons) for each in exercises)
    print(f"{len(exercises)} goals, {hard} hard, {taught} with lessons from the heuristic; {time.process_time():.0f} s")
    print(f"wrote {WEIGHTS} ({WEIGHTS.stat().st_size:,} bytes)")


if __name__ == "__main__":
    main()
