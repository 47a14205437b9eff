"""The GPUs that a launcher can be made to see."""

from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from triton.backends.compiler import GPUTarget


@dataclass(frozen=True)
class Gpu:
    model: str
    name: str
    capability: int
    multiprocessors: int
    memory_gib: int
    cache_mib: int
    shared_kib: int
    """Of a multiprocessor. A block can have all but 1 KiB of it."""

    @property
    def target(self) -> Any:
        return GPUTarget("cuda", self.capability, 32)

    @property
    def assumption(self) -> str:
        details = f"sm_{self.capability}, {self.multiprocessors} multiprocessors"
        return f"The launcher and Triton see one NVIDIA {self.model} ({details})."

    @property
    def shared_bytes(self) -> int:
        return (self.shared_kib - 1) * 2**10

    @property
    def properties(self) -> SimpleNamespace:
        """As `torch.cuda.get_device_properties` gives them."""
        return SimpleNamespace(
            name=self.name,
            major=self.capability // 10,
            minor=self.capability % 10,
            multi_processor_count=self.multiprocessors,
            total_memory=self.memory_gib * 2**30,
            warp_size=32,
            L2_cache_size=self.cache_mib * 2**20,
            max_threads_per_block=1024,
            max_threads_per_multi_processor=2048,
            regs_per_multiprocessor=65536,
            shared_memory_per_block=49152,
            shared_memory_per_block_optin=self.shared_bytes,
            shared_memory_per_multiprocessor=self.shared_kib * 2**10,
        )


A100 = Gpu("A100", "NVIDIA A100-SXM4-80GB", 80, 108, 80, 40, 164)
_BY_TARGET = {
    "sm_80": A100,
    "sm_90a": Gpu("H100", "NVIDIA H100 80GB HBM3", 90, 132, 80, 50, 228),
    "sm_100a": Gpu("B200", "NVIDIA B200", 100, 148, 180, 126, 228),
}


def gpu_for(target: str | None) -> Gpu:
    return _BY_TARGET[target] if target else A100
