"""A launcher's parts as the Lean values that theorems are about."""

from collections.abc import Callable

from warpproof.spec.dtypes import float_constant, integer_width
from warpproof.spec.kernel import Kernel
from warpproof.spec.launcher import (
    Argument,
    Clobber,
    Command,
    Fill,
    IntArgument,
    Launch,
    Launcher,
    Path,
    PointerArgument,
)
from warpproof.spec.node import Node, node

KernelReference = Callable[[Kernel], Node]


def _inline(kernel: Kernel) -> Node:
    return kernel.value


def _argument(argument: Argument, position: int) -> Node:
    if isinstance(argument, IntArgument):
        return node("Argument.int", argument.width, argument.value)
    if isinstance(argument, PointerArgument):
        return node("Argument.pointer", argument.buffer, argument.offset)
    if argument.value is None:
        return node("Argument.float", f"argument {argument.dtype} {argument.dtype} {argument.name or position}")
    return node("Argument.float", float_constant(argument.dtype, argument.value))


def launch_node(launch: Launch, refer: KernelReference = _inline) -> Node:
    arguments = tuple(_argument(argument, position) for position, argument in enumerate(launch.arguments))
    return node("Launch.mk", refer(launch.kernel), *launch.grid, arguments)


def _command(command: Command, path: Path, refer: KernelReference) -> Node:
    if isinstance(command, Clobber):
        return node("Command.clobber", command.buffer)
    if isinstance(command, Fill):
        dtype = path.buffers[command.buffer].dtype
        width = integer_width(dtype)
        if width is None:
            return node("Command.fill", command.buffer, node("Fn.float", float_constant(dtype, command.value)))
        return node("Command.fill", command.buffer, node("Fn.const", width, int(command.value)))
    return node("Command.launch", tuple(launch_node(launch, refer) for launch in command.configs))


def path_node(path: Path, refer: KernelReference = _inline) -> Node:
    sizes = tuple(buffer.size for buffer in path.buffers)
    commands = tuple(_command(command, path, refer) for command in path.commands)
    return node("Path.mk", path.guards + path.limits, sizes, commands)


def contract_node(launcher: Launcher) -> tuple[Node, ...]:
    return launcher.contract + launcher.limits


def rejections_node(launcher: Launcher) -> tuple[tuple[Node, ...], ...]:
    return tuple(rejection.guards for rejection in launcher.rejections)
