"""Streams, events and graphs. Work is done when it is submitted, which is one of the orders that CUDA allows."""

from warpproof.capture.calls.table import does_nothing, gives, stands_for
from warpproof.capture.process import Process
from warpproof.capture.wire import INVALID_VALUE, Call, Refusal

does_nothing(
    "cudaStreamDestroy cudaStreamSetAttribute cudaStreamAttachMemAsync cudaEventDestroy cudaGraphDestroy "
    "cudaGraphExecDestroy cudaGraphUpload cudaThreadExchangeStreamCaptureMode cuStreamDestroy cuEventDestroy "
    "cuGraphDestroy cuGraphExecDestroy"
)
gives("i", 0, "cudaStreamGetFlags cudaStreamGetPriority cudaStreamGetDevice", argument=1)


@stands_for("cudaStreamGetId cuStreamGetId")
def _stream_number(process: Process, call: Call) -> None:
    call.put(call.arguments[1], "Q", call.arguments[0])


@stands_for("cudaDeviceGetStreamPriorityRange cuCtxGetStreamPriorityRange")
def _priorities(process: Process, call: Call) -> None:
    call.put(call.arguments[0], "i", 0)
    call.put(call.arguments[1], "i", -5)


@stands_for(
    "cudaStreamCreate cudaStreamCreateWithFlags cudaStreamCreateWithPriority cudaEventCreate cudaEventCreateWithFlags "
    "cuStreamCreate cuStreamCreateWithPriority cuEventCreate cudaGraphAddEmptyNode"
)
def _create(process: Process, call: Call) -> None:
    call.put(call.arguments[0], "Q", process.handle())


@stands_for(
    "cudaDeviceSynchronize cudaStreamSynchronize cudaStreamQuery cudaEventSynchronize cudaEventQuery "
    "cuCtxSynchronize cuStreamSynchronize cuStreamQuery cuEventSynchronize cuEventQuery"
)
def _synchronise(process: Process, call: Call) -> None:
    process.synchronise()


@stands_for("cudaEventElapsedTime cuEventElapsedTime")
def _elapsed(process: Process, call: Call) -> None:
    process.recording.notes["the program timed its work, and was told 1 ms each time"] = None
    call.put(call.arguments[0], "f", 1.0)


@stands_for("cudaLaunchHostFunc cuLaunchHostFunc cudaStreamAddCallback")
def _call_back(process: Process, call: Call) -> None:
    stream, function, data = call.arguments[:3]
    arguments = (stream, 0, data) if "Callback" in call.function else (data,)

    def work(call: Call) -> None:
        process.synchronise()
        call.call_back(function, *arguments)

    process.submit(call, stream, work)


@stands_for("cudaEventRecord cudaEventRecordWithFlags cuEventRecord cudaStreamWaitEvent cuStreamWaitEvent")
def _join(process: Process, call: Call) -> None:
    """A capture spreads from a stream to an event, and from that to the streams that wait for it."""
    target, source = call.arguments[:2]
    if source in process.capturing:
        process.capturing[target] = process.capturing[source]


@stands_for("cudaStreamBeginCapture cuStreamBeginCapture")
def _begin_capture(process: Process, call: Call) -> None:
    process.capturing[call.arguments[0]] = graph = process.handle()
    process.graphs[graph] = []


@stands_for("cudaStreamIsCapturing cudaStreamGetCaptureInfo cuStreamIsCapturing")
def _is_capturing(process: Process, call: Call) -> None:
    call.put(call.arguments[1], "i", call.arguments[0] in process.capturing)


@stands_for("cudaStreamEndCapture cuStreamEndCapture")
def _end_capture(process: Process, call: Call) -> None:
    if (graph := process.capturing.get(call.arguments[0])) is None:
        raise Refusal(INVALID_VALUE)
    process.capturing = {member: other for member, other in process.capturing.items() if other != graph}
    call.put(call.arguments[1], "Q", graph)


@stands_for(
    "cudaGraphCreate cudaGraphClone cudaGraphInstantiate cudaGraphInstantiateWithFlags cuGraphInstantiateWithFlags"
)
def _new_graph(process: Process, call: Call) -> None:
    original = [] if call.function == "cudaGraphCreate" else process.graphs.get(call.arguments[1])
    if original is None:
        raise Refusal(INVALID_VALUE)
    process.graphs[graph := process.handle()] = list(original)
    call.put(call.arguments[0], "Q", graph)


@stands_for("cudaGraphLaunch cuGraphLaunch")
def _launch_graph(process: Process, call: Call) -> None:
    graph, stream = call.arguments[:2]
    if graph not in process.graphs:
        raise Refusal(INVALID_VALUE)
    for work in list(process.graphs[graph]):
        process.submit(call, stream, work)
