"""What the oracle says of a launch. `Lean/Oracle/Ptx/Describe.lean` writes it."""

from typing import Literal

from msgspec import Struct

Slip = Literal["early_update", "early_wait", "late_wait", "late_update", "unbalanced"]


class Actor(Struct, frozen=True):
    kind: Literal["block", "thread", "operation"]
    index: int
    """Of an operation: the thread that issued it."""
    queue: int | None = None


class Object(Struct, frozen=True):
    kind: Literal["global", "shared", "tensor", "control", "local"]
    index: int


class Mark(Struct, frozen=True):
    """A step of a replay."""

    actor: Actor
    home: int
    """The thread that takes the step, or on whose behalf it is taken."""
    site: int | None
    position: int
    """Grows with time."""
    doubt: int | None
    """An instruction whose result the replay made up, and which decided a branch or an address on the way here."""
    steered: bool
    """Whether the contents of memory decided one of the actor's branches or addresses."""


class Access(Struct):
    object: Object
    offset: int
    size: int
    writes: bool
    value: int | None
    atomic: int | None
    """The number of blocks in its scope."""
    proxy: bool
    lifetime: bool


class Record(Struct):
    step: Mark
    access: Access
    indirect: bool


class Barrier(Struct, frozen=True):
    block: int
    name: int
    generation: int


class Tally(Struct):
    phase: int
    expected: int
    arrived: int
    promised: int
    delivered: int


class Update(Struct):
    expected: int
    count: int


class Meeting(Struct, frozen=True):
    topic: int
    round: int
    members: int


class Traced(Struct):
    value: int
    varies: bool
    term: int | None


class Region(Struct):
    start: int
    size: int
    object: Object
    offset: int


class Address(Struct):
    space: str
    base: Traced
    address: int
    bits: int
    alignment: int
    region: Region | None
    """The one that holds the address, or else the nearest."""


class Race(Struct, tag="race"):
    kind: Literal["race", "fence", "lifetime"]
    first: Record
    second: Record
    offset: int
    ordered_if_released: bool
    """Whether the two would be in order if no signal were relaxed."""
    ordered_by_atomics: bool
    """Whether they would be if, besides, atomics released and acquired."""
    may_agree: bool = False
    """Whether the two write the same operands, whose bytes the semantics leaves open."""

    @property
    def steps(self) -> list[Mark]:
        return [self.first.step, self.second.step]


class Fault(Struct, tag="fault"):
    kind: Literal["bounds", "alignment", "synchronization", "lifetime", "race", "trap"]
    message: str
    step: Mark
    address: Address | None = None
    size: int | None = None
    writes: bool | None = None
    barrier: Barrier | None = None
    tally: Tally | None = None
    update: Update | None = None

    @property
    def steps(self) -> list[Mark]:
        return [self.step]


class Waiter(Struct):
    step: Mark
    barrier: Barrier | None = None
    tally: Tally | None = None
    parity: int | None = None
    meeting: Meeting | None = None
    missing: list[Actor] | None = None
    """Only the first at each meeting says who is missing."""


class Deadlock(Struct, tag="deadlock"):
    waiting: list[Waiter]

    @property
    def steps(self) -> list[Mark]:
        return [waiter.step for waiter in self.waiting]


Observation = Race | Fault | Deadlock


class Suspicion(Struct):
    """Another schedule could put `step` into another phase of the barrier, since it is not ordered with `other`."""

    slip: Slip
    barrier: Barrier
    tally: Tally
    step: Mark
    other: Mark


class Function(Struct):
    name: str
    bits: int
    """0 for floating point, whose name is its opcode."""
    signed: bool


class Loaded(Struct, tag="memory"):
    object: Object
    offset: int
    size: int
    bound: tuple[int, int] | None
    """The least value, and how much greater the value may be."""


class Applied(Struct, tag="apply"):
    function: Function
    operands: list[Traced]


class Term(Struct):
    number: int
    value: int
    term: Loaded | Applied


class Branch(Struct, tag="branch"):
    site: int | None
    value: Traced


class Inspection(Struct, tag="inspection"):
    site: int | None
    value: Traced


class Addressing(Struct, tag="access"):
    site: int | None
    address: Address
    size: int
    writes: bool
    atomic: bool

    @property
    def value(self) -> Traced:
        return self.address.base


class Use(Struct):
    thread: int
    use: Branch | Inspection | Addressing


class Replay(Struct):
    findings: list[Observation]
    suspicions: list[Suspicion]
    complete: bool
    """False if a budget ended the run."""
    clusters: int
    steered: bool
    """Whether anything but the launch decided a branch or an address."""
    events: int
    uses: list[Use]
    terms: list[Term]
    """Operands come before the terms that use them."""
    memory: list[list[int | None]]
    """The bytes that were asked for; `None` is one that the semantics leaves open."""


class Complaint(Struct):
    """Why the checker does not accept a launch."""

    actor: Actor
    site: int
    trouble: Literal[
        "fault",
        "race",
        "phase",
        "deadlock",
        "unknown_operand",
        "divergent",
        "unbounded_loop",
        "out_of_fuel",
        "untracked",
        "objection",
    ]
    kind: str | None = None
    message: str = ""
    certain: bool = True
    other: Actor | None = None
    other_site: int | None = None
    other_writes: bool = False
    needs_fence: bool = False
    object: Object | None = None
    offset: int = 0
    slip: Slip | None = None
    barrier: Barrier | None = None

    @property
    def is_about_control(self) -> bool:
        """Whether data decides which instructions run, or how threads synchronise."""
        return self.trouble in ("unknown_operand", "divergent", "unbounded_loop")


class Exploration(Struct):
    verdict: Literal["safe", "violation", "unfinished"]
    states: int | None = None
    kind: str | None = None
    """Of a violation: `race`, `fence`, `lifetime`, `deadlock`, or the kind of a fault."""
    message: str | None = None
    actors: list[Actor] = []
    sites: list[int | None] = []
