"""A GPU that is not there. Meta tensors stand in for its tensors, and say that they are on it."""

from collections.abc import Callable
from contextlib import ExitStack, nullcontext
from types import SimpleNamespace
from typing import Any

import torch
import triton
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import _disable_current_modes
from torch.utils._pytree import tree_map_only

from warpproof.trace import layouts, views
from warpproof.trace.gpus import Gpu
from warpproof.trace.memory import Memory
from warpproof.trace.numbers import SYMBOLIC
from warpproof.trace.operators import META, leaves
from warpproof.trace.patches import patch, patch_lazily
from warpproof.trace.places import give_up

_CUDA = torch.device("cuda", 0)
_ATTRIBUTES = {"device": _CUDA, "is_cuda": True, "is_meta": False}


class _Driver:
    def __init__(self, gpu: Gpu) -> None:
        self._target, properties = gpu.target, gpu.properties
        answer = {
            "multiprocessor_count": properties.multi_processor_count,
            "max_shared_mem": properties.shared_memory_per_block_optin,
            "max_num_regs": properties.regs_per_multiprocessor,
            "warpSize": properties.warp_size,
        }
        self.utils = SimpleNamespace(get_device_properties=lambda *_: dict(answer))

    def get_current_target(self) -> Any:
        return self._target

    def get_current_device(self) -> int:
        return 0

    def get_current_stream(self, _device: object = None) -> int:
        return 0

    def get_active_torch_device(self) -> torch.device:
        return _CUDA

    def get_device_interface(self) -> Any:
        return torch.cuda


class _DeviceGuard(nullcontext[None]):
    def __init__(self, *_: object) -> None:
        super().__init__()


def _returning(value: object) -> Callable[..., object]:
    return lambda *_, **__: value


def _uncompiled(function: Any = None, *_: object, **__: object) -> Any:
    return _uncompiled if function is None else function


def install(stack: ExitStack, gpu: Gpu) -> None:
    properties = gpu.properties
    answers = {
        "is_available": True,
        "device_count": 1,
        "current_device": 0,
        "get_device_name": properties.name,
        "get_device_capability": (properties.major, properties.minor),
        "get_device_properties": properties,
        "current_stream": SimpleNamespace(cuda_stream=0, synchronize=_returning(None)),
        "is_current_stream_capturing": False,
        "is_bf16_supported": True,
        **dict.fromkeys(("synchronize", "set_device", "empty_cache", "_lazy_init")),
    }
    patch(stack, torch.cuda, **{name: _returning(answer) for name, answer in answers.items()})
    patch(stack, torch.cuda, device=_DeviceGuard, device_of=_DeviceGuard)
    patch(stack, torch.cuda, stream=lambda *_: give_up("the launcher uses a second CUDA stream"))
    patch(stack, torch.UntypedStorage, data_ptr=lambda _: give_up("the launcher asks for the address of a storage"))
    patch(stack, torch, compile=_uncompiled)
    patch_lazily(stack, "torch._dynamo", {"disable": _uncompiled}, is_package=True)
    patch(stack, torch.compiler, disable=_uncompiled)
    patch(stack, triton.runtime.driver, _active=_Driver(gpu))
    patch(stack, triton.backends.backends["nvidia"].driver, is_active=staticmethod(_returning(True)))
    patch(stack, triton.knobs.runtime, interpret=False)
    run_backward = torch.autograd._engine_run_backward  # type: ignore[attr-defined]

    def backward_on_device(*args: Any, **kwargs: Any) -> Any:
        # PyTorch has left the mode by now, since it is handling a call to `grad` or `backward`.
        with Device.running[-1]:
            return run_backward(*args, **kwargs)

    patch(stack, torch.autograd, _engine_run_backward=backward_on_device)


def _is_gpu(value: object) -> bool:
    if isinstance(value, torch.device):
        return value.type == "cuda"
    return isinstance(value, str) and value.startswith("cuda")


def _shape(args: tuple[Any, ...], kwargs: dict[str, Any]) -> list[Any]:
    return list(leaves(kwargs.get("shape", args)))


def _nested(tensor: torch.Tensor, item: Callable[[torch.Tensor], Any]) -> Any:
    return item(tensor) if tensor.dim() == 0 else [_nested(tensor[i], item) for i in range(tensor.shape[0])]


class Device(TorchFunctionMode):
    running: list["Device"] = []

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self._methods: dict[str, Callable[..., Any]] = {
            "get_device": _returning(0),
            "data_ptr": memory.address,
            "cuda": lambda tensor, *_, **__: tensor,
            "item": self._item,
            "tolist": lambda tensor: _nested(tensor, memory.item),
            "__bool__": lambda tensor: bool(self._item(tensor)),
            "__int__": lambda tensor: int(self._item(tensor)),
            "__float__": lambda tensor: float(self._item(tensor)),
            "__format__": _returning("a tensor"),
            "__repr__": _returning("a tensor"),
            "numpy": lambda *_, **__: give_up("the launcher converts a tensor to NumPy"),
            "is_contiguous": views.is_contiguous,
            "contiguous": views.contiguous,
            "flatten": views.flatten,
            "reshape": lambda tensor, *args, **kwargs: views.reshape(tensor, _shape(args, kwargs)),
            "reshape_as": lambda tensor, other: views.reshape(tensor, other.shape),
            "ravel": lambda tensor: views.contiguous(tensor).view(-1),
        }

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        name, kwargs = getattr(func, "__name__", ""), dict(kwargs or {})
        if args and isinstance(args[0], torch.Tensor) and args[0].is_meta:
            if name == "__get__" and getattr(func.__self__, "__name__", None) in _ATTRIBUTES:
                return _ATTRIBUTES[func.__self__.__name__]
            if name in self._methods:
                return self._methods[name](*args, **kwargs)
        if torch.is_autocast_enabled("cuda"):
            give_up("the launcher turns autocast on")
        if _is_gpu(kwargs.get("device")) or type(kwargs.get("device")) is int:
            kwargs["device"] = META
        if name == "cuda":
            return args[0].to(META)
        if name == "to":
            args = [META if _is_gpu(arg) or type(arg) is int else arg for arg in args]
        if name in ("tensor", "as_tensor") and args and not isinstance(args[0], torch.Tensor):
            return self._from_data(*args, **kwargs)
        if name == "new_tensor" and not isinstance(args[1], torch.Tensor):
            return self._from_data(args[1], **{"dtype": args[0].dtype, "device": args[0].device, **kwargs})
        if name == "dropout":
            # It may return its operand, which PyTorch's Python version of it never does.
            with torch._C._DisablePythonDispatcher():
                return func(*args, **kwargs)
        recorded = len(self.memory.commands)
        try:
            return func(*args, **kwargs)
        except (RuntimeError, ValueError, IndexError):
            if name in ("grad", "backward") or len(self.memory.commands) != recorded:
                raise
        with layouts.exactly():  # It may yet broadcast a size that is 1.
            return func(*args, **kwargs)

    def _item(self, tensor: torch.Tensor) -> Any:
        if tensor.numel() != 1:
            raise RuntimeError(f"a Tensor with {tensor.numel()} elements cannot be converted to Scalar")
        return self.memory.item(tensor)

    def _from_data(self, data: Any, dtype: Any = None, device: Any = None, **options: Any) -> torch.Tensor:
        unknown = any(isinstance(leaf, (*SYMBOLIC, torch.Tensor)) for leaf in leaves(data))
        if device != META and not unknown:
            return torch.tensor(data, dtype=dtype, device=device, **options)
        with _disable_current_modes():
            values = torch.tensor(tree_map_only((*SYMBOLIC, torch.Tensor), _placeholder, data), dtype=dtype)
        tensor = torch.empty(values.shape, dtype=values.dtype, device=META)
        self.memory.upload(tensor, None if unknown else values)
        return tensor.requires_grad_(options.get("requires_grad", False))


def _placeholder(value: Any) -> Any:
    if isinstance(value, torch.Tensor):
        return torch.zeros((), dtype=value.dtype)
    return {torch.SymInt: 0, torch.SymFloat: 0.0, torch.SymBool: False}[type(value)]
