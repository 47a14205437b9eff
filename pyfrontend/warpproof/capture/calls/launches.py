"""The many ways to launch a kernel."""

from warpproof.capture.calls.table import stands_for
from warpproof.capture.describe import Geometry
from warpproof.capture.launch import prepare
from warpproof.capture.process import Process
from warpproof.capture.wire import INVALID_VALUE, Call, Refusal, low

_CLUSTER, _PREFERRED_CLUSTER = 4, 11
_ATTRIBUTE_BYTES = 72


def _dim3(first: int, second: int) -> tuple[int, int, int]:
    return low(first), first >> 32, low(second)


@stands_for("__cudaPushCallConfiguration")
def _push(process: Process, call: Call) -> None:
    process.configurations[call.thread].append(call.arguments[:6])


@stands_for("__cudaPopCallConfiguration")
def _pop(process: Process, call: Call) -> None:
    if not (pushed := process.configurations[call.thread]):
        raise Refusal(INVALID_VALUE)
    words, (grid, block, shared, stream) = pushed.pop(), call.arguments[:4]
    call.put(grid, "3I", *_dim3(*words[0:2]))
    call.put(block, "3I", *_dim3(*words[2:4]))
    call.put(shared, "Q", words[4])
    call.put(stream, "Q", words[5])


@stands_for("__cudaLaunchKernel cudaLaunchKernel cudaLaunchCooperativeKernel")
def _launch(process: Process, call: Call) -> None:
    words = call.arguments
    geometry = Geometry(_dim3(*words[1:3]), _dim3(*words[3:5]), words[6])
    process.submit(call, words[7], prepare(call, process, words[0], geometry, words[5]))


@stands_for("cuLaunchKernel cuLaunchCooperativeKernel")
def _launch_by_driver(process: Process, call: Call) -> None:
    kernel, *sizes, shared, stream, pointers, extra = call.arguments[:11]
    geometry = Geometry(tuple(map(low, sizes[:3])), tuple(map(low, sizes[3:])), low(shared))
    process.submit(call, stream, prepare(call, process, kernel, geometry, pointers, extra))


def _attributes(call: Call, address: int) -> dict[int, tuple[int, ...]]:
    start, count = call.get(address + 40, "QI")
    found = (call.get(start + _ATTRIBUTE_BYTES * index, "I4x3I") for index in range(count))
    return {number: tuple(values) for number, *values in found}


def read_configuration(call: Call, address: int) -> tuple[Geometry, int]:
    """A `cudaLaunchConfig_t` or a `CUlaunchConfig`, and its stream."""
    *sizes, shared, stream = call.get(address, "7I4xQ")
    cluster = _attributes(call, address).get(_CLUSTER)
    # All zeros stand for no cluster.
    return Geometry(tuple(sizes[:3]), tuple(sizes[3:]), shared, cluster if any(cluster or ()) else None), stream


@stands_for("cudaLaunchKernelExC cuLaunchKernelEx")
def _launch_with_attributes(process: Process, call: Call) -> None:
    configuration, kernel, pointers, extra = call.arguments[:4]
    geometry, stream = read_configuration(call, configuration)
    process.submit(call, stream, prepare(call, process, kernel, geometry, pointers, extra))
    # The device may run each part of the grid with either shape.
    if any(preferred := _attributes(call, configuration).get(_PREFERRED_CLUSTER, ())):
        geometry = geometry._replace(cluster_dim=preferred)
        process.submit(call, stream, prepare(call, process, kernel, geometry, pointers, extra))


@stands_for("cudaGraphAddKernelNode")
def _kernel_node(process: Process, call: Call) -> None:
    node, graph, _, _, parameters = call.arguments[:5]
    if graph not in process.graphs:
        raise Refusal(INVALID_VALUE)
    kernel, *sizes, shared, pointers, extra = call.get(parameters, "Q7I2Q")
    geometry = Geometry(tuple(sizes[:3]), tuple(sizes[3:]), shared)
    process.graphs[graph].append(prepare(call, process, kernel, geometry, pointers, extra))
    call.put(node, "Q", process.handle())
