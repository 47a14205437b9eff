"""Watches Triton's launches while tests run, and finds the launcher of each on the stack."""

import functools
import inspect
import sys
import sysconfig
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from types import FrameType
from typing import Any

from warpproof.drafts.calls import Call, Indescribable, Tensor, describe
from warpproof.trace.patches import patch

_KERNEL_CLASSES = {"triton.runtime.jit": "JITFunction", "triton.runtime.interpreter": "InterpretedFunction"}
_FRAMEWORKS = {"torch", "triton", "numpy", "pytest", "_pytest", "pluggy", "xdist", "execnet", "warpproof"}
_STANDARD = sysconfig.get_path("stdlib")


def _package(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__", "")).partition(".")[0]


def _is_users(frame: FrameType) -> bool:
    file = frame.f_code.co_filename
    is_standard = file.startswith(_STANDARD) and "-packages" not in file
    return not (is_standard or file.startswith("<") or _package(frame) in _FRAMEWORKS)


def _target(namespace: Mapping[str, Any], name: str) -> str:
    first, *rest = name.split(".")
    found = namespace.get(first)
    for part in rest:
        found = getattr(found, part, None)
    if found is None or "__file__" not in namespace:
        raise Indescribable("it is not defined at the top of a module")
    module = namespace["__name__"]
    return f"{module if namespace.get('__package__') and module != '__main__' else namespace['__file__']}:{name}"


def _arguments(frame: FrameType) -> dict[str, Any]:
    names, varargs, keywords, values = inspect.getargvalues(frame)
    given = {name: values[name] for name in (*names, varargs) if name and name in values}
    extra = values.get(keywords or "")
    return given | (extra if isinstance(extra, dict) else {})


def _call(target: str, arguments: Mapping[str, Any]) -> Call:
    storages: list[int] = []
    described = []
    for name, value in arguments.items():
        try:
            described.append((name, describe(value, storages)))
        except Indescribable as error:
            raise Indescribable(f"its argument `{name}` is {error}") from None
    return Call(target, tuple(described))


class Recorder:
    def __init__(self, is_test_file: Callable[[str], bool]) -> None:
        self.calls: dict[Call, None] = {}
        self.missed: dict[str, str] = {}
        """Why a launch could not be recorded, by kernel."""
        self._is_test_file = functools.cache(is_test_file)
        self._entered: dict[FrameType, dict[str, Any]] = {}
        self._recorded: set[FrameType] = set()
        self._unpatched: dict[str, str] = {}
        self._patches = ExitStack()

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Triton is never imported here, since tests may have to set variables first."""
        self._unpatched = dict(_KERNEL_CLASSES)
        self._patch()
        is_free = sys.getprofile() is None
        if is_free:
            sys.setprofile(self._profile)
        try:
            yield
        finally:
            if is_free:
                sys.setprofile(None)
            self._patches.close()
            self._entered.clear()
            self._recorded.clear()

    def _patch(self) -> None:
        for module, name in list(self._unpatched.items()):
            if owner := getattr(sys.modules.get(module), name, None):
                patch(self._patches, owner, run=self._recording(owner.run))
                del self._unpatched[module]

    def _profile(self, frame: FrameType, event: str, _: object) -> None:
        """A launcher often rebinds its parameters, so they are noted as it starts."""
        if event == "return":
            self._entered.pop(frame, None)
            self._recorded.discard(frame)
        elif event == "call":
            name = frame.f_code.co_qualname
            if name == "KernelInterface.__getitem__":
                self._patch()
            elif "<" not in name and _is_users(frame):
                self._entered[frame] = _arguments(frame)

    def _recording(self, run: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(run)
        def recording(kernel: Any, /, *args: Any, **kwargs: Any) -> Any:
            profile = sys.getprofile()
            if is_ours := profile == self._profile:
                sys.setprofile(None)
            try:
                if not kwargs.get("warmup"):
                    self._record(kernel.fn, args, kwargs)
                return run(kernel, *args, **kwargs)
            finally:
                if is_ours:
                    sys.setprofile(profile)

        return recording

    def _record(self, function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        try:
            if not self._record_launcher():
                self._record_launch(function, args, kwargs)
        except Exception as error:  # Watching a test must not fail it.
            reason = str(error) if isinstance(error, Indescribable) else f"{type(error).__name__}: {error}"
            self.missed.setdefault(f"{function.__module__}.{function.__qualname__}", reason)

    def _candidates(self) -> list[FrameType]:
        """A library's outermost function comes first, since the inner ones may rely on what it has arranged."""
        frames: list[FrameType] = []
        frame: FrameType | None = sys._getframe()
        while frame and _package(frame) not in ("_pytest", "pluggy"):
            frames += [frame] * _is_users(frame)
            frame = frame.f_back
        if frame and frames and self._is_test_file(frames[-1].f_code.co_filename):
            frames.pop()  # The test or the fixture.
        inside = [
            each
            for each in frames
            if _package(each) == _package(frames[0]) and not self._is_test_file(each.f_code.co_filename)
        ]
        return [*inside[::-1], *(each for each in frames if each not in inside)]

    def _record_launcher(self) -> bool:
        for frame in self._candidates():
            if frame in self._recorded:
                return True
            name, arguments = frame.f_code.co_qualname, self._entered.get(frame) or _arguments(frame)
            if name.endswith(".forward") and hasattr(next(iter(arguments.values()), None), "save_for_backward"):
                name, arguments = f"{name.removesuffix('forward')}apply", {"args": tuple(arguments.values())[1:]}
            try:
                call = _call(_target(frame.f_globals, name), arguments)
            except Indescribable:
                continue
            values = [item for _, value in call.args for item in getattr(value, "items", [value])]
            if any(isinstance(value, Tensor) for value in values):
                self.calls[call] = None
                self._recorded |= {frame} & self._entered.keys()
                return True
        return False

    def _record_launch(self, function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        signature = inspect.signature(function)
        bound = signature.bind(*args, **{name: value for name, value in kwargs.items() if name in signature.parameters})
        bound.apply_defaults()
        grid = kwargs["grid"]
        sizes = tuple(map(int, grid(dict(bound.arguments)) if callable(grid) else grid))
        constexprs = tuple(name for name, each in signature.parameters.items() if "constexpr" in str(each.annotation))
        call = _call(_target(function.__globals__, function.__qualname__), bound.arguments)
        self.calls[Call(call.target, call.args, sizes, constexprs)] = None
