"""The learned guide: a small network that corrects the heuristic's score of each step. `training/train.py` fits it."""

import functools
import json
from collections.abc import Sequence
from pathlib import Path

import torch

from warpproof.neural.case import KINDS
from warpproof.neural.features import Features, heuristic

WEIGHTS = Path(__file__).with_name("policy.json")
_INPUTS = [*KINDS, *Features._fields[1:]]
_WIDTH = 64


def encode(steps: Sequence[Features]) -> torch.Tensor:
    table = torch.tensor(steps, dtype=torch.float32)
    kinds = torch.nn.functional.one_hot(table[:, 0].long(), len(KINDS))
    # Counts grow with the goal, and larger goals than those of the training must stay in its range.
    return torch.cat([kinds, torch.asinh(table[:, 1:])], dim=1)


class Policy:
    def __init__(self) -> None:
        linear, relu = torch.nn.Linear, torch.nn.ReLU
        layers = (linear(len(_INPUTS), _WIDTH), relu(), linear(_WIDTH, _WIDTH), relu(), linear(_WIDTH, 1))
        self.network = torch.nn.Sequential(*layers)

    def __call__(self, steps: Sequence[Features]) -> list[float]:
        with torch.inference_mode():
            corrections = self.network(encode(steps))[:, 0].tolist()
        return [score + correction for score, correction in zip(heuristic(steps), corrections, strict=True)]

    def save(self, file: Path) -> None:
        """As JSON, so that loading runs no code."""
        weights = {
            name: tensor.double().round(decimals=4).tolist() for name, tensor in self.network.state_dict().items()
        }
        file.write_text(json.dumps({"inputs": _INPUTS, "weights": weights}, separators=(",", ":")) + "\n")


@functools.cache
def load(file: Path = WEIGHTS) -> Policy:
    # One thread is fastest at this size, and a pool that was inherited through a fork would hang.
    torch.set_num_threads(1)
    document = json.loads(file.read_text())
    if document["inputs"] != _INPUTS:
        raise ValueError(f"{file} was trained on other features; run `make train`")
    policy = Policy()
    policy.network.load_state_dict({name: torch.tensor(values) for name, values in document["weights"].items()})
    return policy
