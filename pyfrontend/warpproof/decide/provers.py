"""What may be used on the goals that the deterministic search leaves open."""

from dataclasses import dataclass, field

from warpproof.obligation.goal_folder import GoalFolder, StoredProof

DEFAULT_GUIDE = "heuristic"
"""The policy does not beat it on families of goals that it was not trained on."""


@dataclass
class Provers:
    folder: GoalFolder | None = None
    proofs: list[StoredProof] = field(default_factory=list)
    """Read once, so that the cache's key and the check see the same."""
    guide: str = DEFAULT_GUIDE
    model: str | None = None
    """A name, a folder or a URL."""
    served_model: str | None = None
    has_asked: bool = False
    """Whether the model was asked. Its answers do not repeat, so the result must not be cached."""
    open_goals: dict[str, str] = field(default_factory=dict)
    """By name, the text of each goal that the check left open."""

    @property
    def fingerprint(self) -> object:
        """All that a result which may be cached depends on."""
        return self.proofs, self.guide, self.model is not None
