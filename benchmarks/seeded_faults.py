"""Puts single faults into proved library kernels, and compares each verdict with what concrete runs show."""

import argparse
import itertools
import pickle
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from libraries import chosen
from seeded_mutations import KINDS, Mutant, mutate
from seeded_runs import Sample, confirms, first_faulty, small_samples
from tables import machine, print_table
from warpproof.decide import decide
from warpproof.errors import InputError, WarpproofError
from warpproof.goals.generate import launches_of
from warpproof.inputs.suite import Entry
from warpproof.report.schema import Result
from warpproof.report.stages import Stages
from warpproof.spec.launcher import Clobber, Launch, Launcher, Launches
from warpproof.spec.launcher import Path as TracedPath
from warpproof.trace import trace_launcher

STATUSES = ("proved", "refuted", "inconclusive")
_FAULTS_PER_KERNEL = 2
_KERNELS_PER_ENTRY = 2
_PLACES_TRIED = 12
_TRACE_SECONDS = 90.0


@dataclass(frozen=True)
class Subject:
    """One launch of a kernel, as a launcher of its own."""

    entry: str
    launcher: Launcher
    samples: list[Sample]

    @property
    def launch(self) -> Launch:
        return launches_of(self.launcher.paths[0])[0]

    @property
    def name(self) -> str:
        return f"{self.entry}:{self.launch.kernel.name}"


@dataclass(frozen=True)
class Trial:
    subject: Subject
    kind: str
    mutant: Mutant
    shown_at: Sample | None
    clean_runs: int
    result: Result
    is_confirmed: bool
    """Each counterexample showed its fault again."""

    @property
    def problem(self) -> str | None:
        if self.shown_at and self.result.status == "proved":
            return "a run shows this fault, yet the kernel is proved"
        return None if self.is_confirmed else "its counterexample is clean, or outside the contract"

    def __str__(self) -> str:
        shown = f"not shown real in {self.clean_runs} clean runs"
        if self.shown_at:
            shown = f"real at {dict(zip(self.subject.launcher.inputs, self.shown_at.inputs, strict=True))}"
        place = self.mutant.location and f"{Path(self.mutant.location.file).name}:{self.mutant.location.line}"
        return f"{self.result.status:12} {self.subject.name}:{self.kind}  {self.mutant.change} at {place}; {shown}"


def reduced(launcher: Launcher, path: TracedPath, launch: Launch) -> Launcher:
    """That launch alone, for the inputs that take that path. Nothing is known of what the launcher allocated."""
    clobbers = [Clobber(buffer, computed=False) for buffer in range(len(launcher.tensors), len(path.buffers))]
    contract = (*launcher.contract, *launcher.limits, *path.guards, *path.limits)
    alone = TracedPath((), (), path.buffers, (*clobbers, Launches((launch,))))
    return Launcher(launcher.inputs, launcher.tensors, contract, (), (alone,), (), ())


def verdict(launcher: Launcher, seconds: float) -> Result:
    # As an entry of IR, it is not traced again for a replay, which would bring back the kernel without the fault.
    entry = Entry(name="seeded", target="seeded.ttir")
    with tempfile.TemporaryDirectory() as folder:
        deadline = time.monotonic() + seconds
        return decide(entry, launcher, folder=Path(folder), kernel_only=False, deadline=deadline, stages=Stages())


def subject_of(entry: str, launcher: Launcher, kernel: str, seed: int) -> Subject | None:
    """A launch of the kernel on a path that small sizes take. The choice depends on these arguments alone."""
    chance = random.Random(f"{seed} {entry} {kernel}")
    places = [(path, launch) for path in launcher.paths for launch in launches_of(path) if launch.kernel.name == kernel]
    chance.shuffle(places)
    found = []
    for path, launch in places[:_PLACES_TRIED]:
        alone = reduced(launcher, path, launch)
        found.append(Subject(entry, alone, small_samples(alone, chance)))
        if len(found[-1].samples) > 3:
            break
    return max((subject for subject in found if subject.samples), key=lambda s: len(s.samples), default=None)


def try_fault(subject: Subject, kind: str, seed: int, seconds: float) -> Trial | None:
    mutant = mutate(subject.launch, kind, random.Random(f"{seed} {subject.name} {kind}"))
    if mutant is None:
        return None
    (path,) = subject.launcher.paths
    path = replace(path, commands=(*path.commands[:-1], Launches((mutant.launch,))))
    faulty = replace(subject.launcher, paths=(path,))
    result = verdict(faulty, seconds)
    is_confirmed = all(confirms(faulty, finding) for finding in result.findings)
    return Trial(subject, kind, mutant, *first_faulty(faulty, subject.samples), result, is_confirmed)


def _in_turns(entries: Sequence[Entry], seed: int) -> list[Entry]:
    """Shuffled, with the libraries taking turns."""
    libraries: dict[str, list[Entry]] = {}
    for entry in random.Random(seed).sample(entries, len(entries)):
        libraries.setdefault(entry.name.partition(".")[0], []).append(entry)
    return [entry for turn in itertools.zip_longest(*libraries.values()) for entry in turn if entry]


def proved_subjects(
    entries: Iterable[Entry], trace: Callable[[Entry], Launcher], seed: int, seconds: float
) -> Iterator[Subject]:
    """No kernel comes twice."""
    seen = set()
    for entry in entries:
        try:
            launcher = trace(entry)
        except WarpproofError as error:
            print(f"{'skipped':12} {entry.name}  {error}", file=sys.stderr)
            continue
        kernels = sorted({(x.module, x.kernel.name) for path in launcher.paths for x in launches_of(path)} - seen)
        random.Random(f"{seed} {entry.name}").shuffle(kernels)
        for module, kernel in kernels[:_KERNELS_PER_ENTRY]:
            seen.add((module, kernel))
            subject = subject_of(entry.name, launcher, kernel, seed)
            result = subject and verdict(subject.launcher, seconds)
            if subject and result.status == "proved":
                yield subject
            else:
                why = f"{result.status} without a fault. {result.reason or ''}" if result else "no small sizes reach it"
                print(f"{'skipped':12} {entry.name}:{kernel}  {why}".rstrip(), file=sys.stderr)


def trials(subjects: Iterable[Subject], seed: int, seconds: float) -> Iterator[Trial]:
    """Each kernel gets the kinds of fault that are rarest so far."""
    count: Counter[str] = Counter()
    for subject in subjects:
        tried = (try_fault(subject, kind, seed, seconds) for kind in sorted(KINDS, key=count.__getitem__))
        for trial in itertools.islice(filter(None, tried), _FAULTS_PER_KERNEL):
            count[trial.kind] += 1
            yield trial


def named_trial(name: str, trace: Callable[[Entry], Launcher], seed: int, seconds: float) -> Trial:
    parts = name.split(":")
    if len(parts) != 3 or parts[2] not in KINDS:
        raise InputError(f"`{name}` is not ENTRY:KERNEL:KIND with a kind out of {', '.join(KINDS)}")
    entry = chosen(parts[:1])[0]
    subject = subject_of(entry.name, trace(entry), parts[1], seed)
    trial = subject and try_fault(subject, parts[2], seed, seconds)
    if trial is None:
        raise InputError(f"`{entry.name}` has no launch of `{parts[1]}` at small sizes with a place for that fault")
    return trial


def print_report(done: Sequence[Trial]) -> None:
    rows = []
    for kind in (*KINDS, "all"):
        group = [trial for trial in done if kind in (trial.kind, "all")]
        row = [kind, len(group)]
        for is_real in (True, False):
            count = Counter(trial.result.status for trial in group if bool(trial.shown_at) == is_real)
            row += [count.total(), *(count[status] for status in STATUSES)]
        rows.append(row)
    libraries = Counter(name.partition(".")[0] for name in {trial.subject.name for trial in done})
    title = f"Seeded faults in {libraries.total()} kernels ({', '.join(f'{n} of {x}' for x, n in libraries.items())})"
    print_table(title, ["fault", "faults", "shown real", *STATUSES, "not shown real", *STATUSES], rows)
    for trial in done:
        if trial.problem:
            print(f"\n{trial}\n  WRONG: {trial.problem}")
        elif trial.shown_at and trial.result.status == "inconclusive":
            print(f"\n{trial}\n  {trial.result.reason}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100, metavar="N")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", action="extend", nargs="+", default=[], metavar="NAME", help="or a pattern: 'fla.*'")
    parser.add_argument("--fault", action="extend", nargs="+", metavar="ENTRY:KERNEL:KIND", help="try just these")
    parser.add_argument("--timeout", type=float, default=30, metavar="SECONDS", help="for each verdict")
    parser.add_argument("--launchers", type=Path, metavar="DIR", help="keep traces here, as pickles, and reuse them")
    flags = parser.parse_args()
    if flags.count < 1 or flags.timeout <= 0:
        raise InputError("--count and --timeout must be positive")

    def trace(entry: Entry) -> Launcher:
        file = flags.launchers and flags.launchers / f"{entry.name}.pkl"
        if file and file.exists():
            return pickle.loads(file.read_bytes())
        launcher = trace_launcher(entry, time.monotonic() + _TRACE_SECONDS)
        if file:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(pickle.dumps(launcher))
        return launcher

    if flags.fault:
        wanted, stream = len(flags.fault), (named_trial(n, trace, flags.seed, flags.timeout) for n in flags.fault)
    else:
        subjects = proved_subjects(_in_turns(chosen(flags.only), flags.seed), trace, flags.seed, flags.timeout)
        wanted, stream = flags.count, trials(subjects, flags.seed, flags.timeout)
    done = []
    for trial in itertools.islice(stream, wanted):
        done.append(trial)
        print(trial, file=sys.stderr)
    print(f"Machine: {machine()}. Seed {flags.seed}")
    print_report(done)
    if len(done) < wanted:
        raise InputError(f"the chosen entries have room for only {len(done)} of {wanted} faults")
    return int(any(trial.problem for trial in done))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except WarpproofError as error:
        sys.exit(f"error: {error}")
