"""What CUDA would know of one process of the program."""

import itertools
from collections import defaultdict
from collections.abc import Callable

from warpproof.capture.device import Device, device_for
from warpproof.capture.memory import Memory
from warpproof.capture.modules import Kernel, Library
from warpproof.capture.recording import Recording, Settings
from warpproof.capture.tensor_maps import TensorMaps
from warpproof.capture.wire import Call

Work = Callable[[Call], None]
"""What a stream or a graph does, during the call that sets it off."""

_DEFAULT_ARCH = 90


class Process:
    def __init__(self, settings: Settings, recording: Recording) -> None:
        self.settings, self.recording = settings, recording
        self.memory, self.maps = Memory(), TensorMaps()
        self.libraries: dict[int, Library] = {}
        self.kernels: dict[int, Kernel] = {}
        self.symbols: dict[int, tuple[Library, str, int]] = {}
        """By the address of its twin on the host, a variable's library, name and size."""
        self.graphs: dict[int, list[Work]] = {}
        self.capturing: dict[int, int] = {}
        """The graph of each stream and event that is part of a capture."""
        self.errors: dict[int, int] = {}
        self.configurations: dict[int, list[list[int]]] = defaultdict(list)
        """By thread, what `<<<...>>>` has pushed."""
        self.doubt: str | None = None
        self._handles = itertools.count(0x1000, 0x10)
        self._strings: dict[str, int] = {}
        self._device: Device | None = None

    def handle(self) -> int:
        return next(self._handles)

    def string(self, call: Call, text: str) -> int:
        """The address of a copy in the program's memory."""
        if text not in self._strings:
            data = text.encode() + b"\0"
            self._strings[text] = call.map(0, len(data))
            call.write(self._strings[text], data)
        return self._strings[text]

    @property
    def device(self) -> Device:
        """Unless one was asked for, the newest that the program has code for. Once seen, it does not change."""
        if self._device is None:
            images = [image for library in self.libraries.values() for image in library.images]
            built = [image.arch for image in images if image.payload] or [image.arch for image in images]
            arch = self.settings.arch or max(built, default=_DEFAULT_ARCH)
            self._device = device = device_for(arch, self.settings.multiprocessors)
            self.recording.notes[f"the program saw one sm_{arch} with {device.multiprocessors} multiprocessors"] = None
        return self._device

    def submit(self, call: Call, stream: int, work: Work) -> None:
        if stream in self.capturing:
            self.graphs[self.capturing[stream]].append(work)
        else:
            work(call)

    def mislead(self, how: str) -> None:
        self.doubt = self.doubt or how
        self.recording.doubt = self.recording.doubt or how

    def synchronise(self) -> None:
        """From here on the program may read what kernels wrote to memory that it shares with them."""
        for buffer in () if self.doubt else self.memory.live:
            if buffer.writer and buffer.is_on_host:
                self.mislead(f"could read results of `{buffer.writer}` in {buffer.kind} memory")
