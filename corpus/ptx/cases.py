"""Every case: a source, a launch and the right answer, which is model-labelled from the PTX ISA.

A kernel's plain name is the safe one. Its siblings differ by a switch in the source, or by their launch.
"""

from launches import Buffer, Case, Cuda, Matrix, Triton, Wide, launch, reference

AMPERE, HOPPER, BLACKWELL = "80", "90a", "100a"
BOUNDS, RACE, FENCE, LIFETIME = ("bounds",), ("race",), ("fence",), ("lifetime",)
DEADLOCK = ("deadlock", "synchronization")
MISCOUNT = ("synchronization", "race", "deadlock")
WRONG = ("not_equivalent",)
CASES: dict[str, Case] = {}


def kernel(name, source, start, why, equals=None):
    """Adds a safe kernel, and returns the function that adds its siblings."""
    CASES[name] = Case(source, start, (), why, equals)

    def sibling(suffix, kinds, why, *defines, start=start, **constants):
        CASES[f"{name}_{suffix}"] = Case(source.given(*defines, **constants), start, kinds, why, equals)

    return sibling


def floats(name, count):
    return Buffer(name, 4 * count)


def transpose(rows, columns):
    grid = [-(-columns // 32), -(-rows // 32)]
    return launch(grid, [32, 8], floats("x", rows * columns), floats("y", rows * columns), rows, columns)


def sgemm(m, n, k):
    return launch([n // 16, m // 16], [16, 16], floats("a", m * k), floats("b", k * n), floats("c", m * n), n, k)


def ring(blocks, steps):
    inputs = (floats(name, blocks * steps * 512) for name in "xw")
    return launch([blocks], [160], *inputs, floats("y", blocks * 128), steps)


def operands(m, n, k, a_rows, b_rows):
    return Matrix("a", "f16", (m, k), (a_rows, 64)), Matrix("b", "f16", (n, k), (b_rows, 64))


def tcgemm(blocks, m, n, k):
    return launch([blocks], [192], *operands(m, n, k, 128, 128), floats("c", m * n), m, n, k, shared=4 * 32768 + 100)


def compiled(grid, *arguments, shared, threads=128):
    """Triton passes a matrix with its shape and strides, and adds two scratch buffers."""
    flat = []
    for argument in arguments:
        flat.append(argument)
        if isinstance(argument, Matrix):
            flat += [*argument.shape, Wide(argument.shape[1]), Wide(1)]
    return launch(grid, [threads], *flat, "global_scratch", "profile_scratch", shared=shared)


def large_launches(grid=1, loop=1):
    """Launches for timing, by the case whose PTX they run. `grid` and `loop` multiply its blocks and its trips."""
    return {
        "transpose": transpose(512 * grid, 512),
        "sgemm": sgemm(64 * grid, 64, 64 * loop),
        "ring": ring(grid, 1024 * loop),
        "tcgemm": tcgemm(4 * grid, 512 * grid, 256, 512 * loop),
    }


def add_addresses():
    start = launch([2], [64], floats("x", 100), floats("y", 100), 2.0, 100)
    add = kernel("axpy", Cuda(AMPERE, "axpy.cu"), start, "The guard stops at the last element.")
    add("inclusive", BOUNDS, "Thread n passes the guard.", "INCLUSIVE_GUARD")

    start = launch([1], [128], floats("x", 128), floats("y", 128))
    add = kernel("bitreverse", Cuda(AMPERE, "bitreverse.cu"), start, "Reversing seven bits is a permutation.")
    add("six_bits", RACE, "Threads t and t + 64 write one slot.", "BITS=6")

    start = launch([2], [32], "x", "y", 132)
    add = kernel("copyrows", Cuda(AMPERE, "copyrows.cu"), start, "The pitch keeps every row aligned to 16 bytes.")
    add("misaligned", BOUNDS, "The second row starts at byte 520.", start=launch([2], [32], "x", "y", 130))

    start = launch([1], [64], floats("x", 71), floats("y", 64), 8)
    add = kernel("window", Cuda(AMPERE, "window.cu"), start, "The window and the taps both hold eight values.")
    add("short_local", BOUNDS, "The local array holds seven.", "WINDOW=7")
    add("short_constant", BOUNDS, "The constant array holds seven.", "TAPS=7")

    start = launch([1], [64], Buffer("codes", 64), floats("y", 128))
    add = kernel("dequantize", Cuda(AMPERE, "dequantize.cu"), start, "Either half of any byte is below 16.")
    add("unmasked", BOUNDS, "A byte above 15 indexes past the codebook.", "UNMASKED_CODE")

    start = launch([2], [64], floats("table", 100), floats("index", 128), floats("y", 128), 100)
    add = kernel("gather", Cuda(AMPERE, "gather.cu"), start, "The index is guarded on both sides.")
    add("negative", BOUNDS, "A negative index passes the guard.", "NO_LOWER_GUARD")

    start = launch([2], [64], floats("x", 128), floats("index", 128), floats("total", 100), 100)
    add = kernel("scatter", Cuda(AMPERE, "scatter.cu"), start, "Equal indices meet in atomics.")
    add("plain", RACE, "Equal indices meet in plain loads and stores.", "PLAIN_ADD")

    start = launch([2], [256], Buffer("x", 1000), floats("total", 256), 1000)
    add = kernel("histogram", Cuda(AMPERE, "histogram.cu"), start, "Any byte has a bin; all updates are atomic.")
    add("block_scope", RACE, "Two blocks update the same bins with .cta atomics.", "BLOCK_SCOPE_FLUSH")
    add("few_bins", BOUNDS, "A byte of 255 has no bin.", "BINS=255")

    start = launch([2], [128], "x", "y", "outliers", 6.0)
    add = kernel("clip", Cuda(AMPERE, "clip.cu"), start, "Both arms touch only their own slots before the barrier.")
    add("late_patch", RACE, "If x > limit, a slot is patched while a neighbour reads it.", "PATCH_AFTER_BARRIER")


def add_barriers_and_warps():
    add = kernel("transpose", Cuda(AMPERE, "transpose.cu"), transpose(70, 50), "A barrier parts writes from reads.")
    add("no_barrier", RACE, "Nothing orders writing the tile before reading it.", "NO_BARRIER")
    add("unpadded", BOUNDS, "The tile has 32 x 32 words and a pitch of 33.", "UNPADDED_DECLARATION")

    add = kernel("sgemm", Cuda(AMPERE, "sgemm.cu"), sgemm(32, 32, 48), "Barriers stand on both sides of the product.")
    add("one_barrier", RACE, "The next step overwrites tiles that other warps still read.", "NO_TRAILING_BARRIER")

    add = kernel("center", Cuda(AMPERE, "reduce.cu"), launch([2], [256], "x", "y"), "Every step is ordered.")
    add("lockstep", RACE, "The last warp reduces with no __syncwarp between steps.", "ASSUME_LOCKSTEP")
    add("shuffle", RACE, "A shuffle stands for __syncwarp, but orders no memory.", "SHUFFLE_AS_BARRIER")
    add("divergent", MISCOUNT, "__syncthreads sits inside if (t < s).", "BARRIER_IN_BRANCH")

    start = launch([2], [128], "x", "y", 6)
    add = kernel("handoff", Cuda(AMPERE, "handoff.cu"), start, "Full and empty named barriers alternate.")
    add("no_release", DEADLOCK, "The consumers skip the last release.", "LOOKAHEAD=3")

    kernel("rowdot", Cuda(AMPERE, "rowdot.cu"), launch([2], [128], "a", "x", "y", 64), "One lane writes each row.")

    start = launch([1], [48], floats("x", 48), floats("y", 1))
    add = kernel("ragged", Cuda(AMPERE, "ragged.cu"), start, "The masks name the lanes that exist.")
    add("short_mask", DEADLOCK[::-1], "Lanes 8 to 15 shuffle with a mask that leaves them out.", "TAIL_MASK=0xff")
    add("thread_count", DEADLOCK[::-1], "A barrier's count must be a multiple of 32.", "BARRIER_COUNT=blockDim.x")

    start = launch([1], [64], floats("x", 64), floats("y", 42), floats("negative", 2), 3)
    add = kernel("compact", Cuda(AMPERE, "compact.cu"), start, "The 42 survivors get the ranks 0 to 41.")
    add("from_one", BOUNDS, "Ranks count the lane itself, so they end at 42.", "RANK_FROM_ABOVE")
    add("divergent", DEADLOCK, "Some lanes wait in a full-warp vote, the rest at the barrier.", "VOTE_IN_BRANCH")

    start = launch([1], [32], floats("x", 32), floats("y", 7), 5)
    add = kernel("segments", Cuda(AMPERE, "segments.cu"), start, "Each run has one lowest lane.")
    add("no_leader", RACE, "Every lane of a run reads and writes its total.", "EVERY_PEER_ADDS")

    start = launch([1], [64], floats("x", 64), floats("y", 64))
    add = kernel("moments", Cuda(AMPERE, "moments.cu"), start, "The callee leaves its scratch free for the next call.")
    add("one_barrier", RACE, "The second call overwrites what the first still reads.", "NO_TRAILING_BARRIER")


def add_ampere_tensor_cores():
    start = launch([1], [32], floats("x", 128), floats("y", 128), 5)
    add = kernel("fragment", Cuda(AMPERE, "fragment.cu"), start, "The whole warp loads aligned rows and multiplies.")
    add("misaligned", BOUNDS, "Rows 40 bytes apart are not aligned for ldmatrix.", "PITCH=10")
    add("divergent", DEADLOCK[::-1], "Only 20 lanes reach mma.sync.aligned.", "MULTIPLY_IN_BRANCH")

    start = launch([1, 2], [128], "a", "b", "c", 64, 192)
    add = kernel("hgemm", Cuda(AMPERE, "hgemm.cu"), start, "wait_group 1 and one barrier a step order everything.")
    add("in_flight", RACE, "wait_group 2 leaves in flight the stage that ldmatrix reads.", "IN_FLIGHT=2")

    start = launch([1], [32], floats("x", 101), floats("positive", 1), 101)
    add = kernel("zerofill", Cuda(AMPERE, "zerofill.cu"), start, "The last copy reads 4 bytes, and later ones none.")
    add("whole_vectors", BOUNDS, "The last copy reads 16 bytes where 4 are left.", "WHOLE_VECTORS")

    start = launch([1], [64], Buffer("a", 512), Buffer("b", 1024), floats("c", 512))
    add = kernel("wmma", Cuda(AMPERE, "wmma.cu"), start, "The two warps' rows interleave and do not overlap.")
    add("warp_barrier", RACE, "Each warp loads rows that the other stages.", "WARP_BARRIER_ONLY")
    add("narrow_pitch", RACE, "With a pitch of 24 the two warps' rows overlap.", "C_PITCH=24")
    add("wide_pitch", BOUNDS, "With a pitch of 40 the last rows leave c.", "C_PITCH=40")


def add_triton():
    source = Triton(AMPERE, "softmax", ("*fp32", "*fp32", "i32"), (("WIDTH", 1024), ("STORE_SLACK", 0)))
    start = compiled([4], "x", "y", 1000, shared=16)
    add = kernel("softmax", source, start, "Rows are disjoint, and lanes that share a slot store equal bits.")
    add("wide_mask", RACE, "The store's mask admits the first element of the next row.", STORE_SLACK=1)

    constants = (("ROWS", 64), ("KEYS", 32), ("D", 64), ("HEAD_IN_OUTPUT", 1))
    source = Triton(AMPERE, "flash", ("*fp16",) * 4 + ("i32",), constants, stages=2)
    start = compiled([2, 2], "q", "k", "v", "o", 128, shared=16384)
    add = kernel("flash", source, start, "Each block of this pipelined attention owns its output rows.")
    add("no_head", RACE, "Both heads write the same rows.", HEAD_IN_OUTPUT=0)

    source = source.given(ROWS=128, KEYS=64)._replace(arch=HOPPER, stages=3)
    start = compiled([1], "q", "k", "v", "o", 256, shared=65536)
    kernel("wgflash", source, start, "The same attention with wgmma, whose second product takes A from registers.")

    layout = "NVMMASharedLayout(swizzle_byte_width=128, element_bitwidth=16, rank=2)"
    types = tuple(f"tensordesc<fp16[128, {columns}],{layout}>" for columns in (64, 64, 128))
    source = Triton(BLACKWELL, "glgemm", (*types, "i32"), (("EXPECT_BYTES", 32768),))
    # A tile wider than the swizzle moves as several boxes.
    result = Matrix("c", "f16", (256, 128), (128, 64))
    start = compiled([2], *operands(256, 128, 320, 128, 128), result, 320, shared=98328)
    add = kernel("glgemm", source, start, "A stage is refilled only after the commit of the MMA that read it.")
    add("half_bytes", MISCOUNT, "expect_tx counts one of two tiles.", EXPECT_BYTES=16384)

    types = tuple(f"tensordesc<fp16[128, {columns}]>" for columns in (64, 64, 128))
    arguments = (*operands(128, 128, 448, 128, 128), Matrix("c", "f16", (128, 128), (128, 64)), 448)
    one, two = (compiled([blocks], *arguments, shared=98524, threads=256) for blocks in (1, 2))
    source = Triton(BLACKWELL, "wsgemm", (*types, "i32"), ())
    add = kernel("wsgemm", source, one, "TMA refills the bytes that held tcgen05.alloc's result, once it is read.")
    add("two_blocks", RACE, "Both blocks store the one tile.", start=two)


def add_mbarriers():
    add = kernel("ring", Cuda(HOPPER, "ring.cu"), ring(2, 10), "Full and empty barriers alternate, with exact counts.")
    add("polled", (), "The same, with the polling loop written in C++.", "POLL_IN_CXX")
    add("three_releases", MISCOUNT, "Four warps arrive where three are counted.", "RELEASES=3")
    add("wrong_parity", DEADLOCK, "The producer first waits for its own copies.", "PRODUCER_PARITY=0")

    start = launch([2], [256], "x", "y")
    add = kernel("stagger", Cuda(HOPPER, "stagger.cu"), start, "128 arrivals complete the awaited phase.")
    add("overcounted", DEADLOCK, "The barrier expects 256 arrivals and gets 128.", "ARRIVALS=256")

    start = launch([1], [64], "x", "y", 3)
    add = kernel("tokens", Cuda(HOPPER, "tokens.cu"), start, "Two phases a step order writes and reads both ways.")
    add("early_read", RACE, "A neighbour's slot is read between the arrival and the wait.", "READ_BEFORE_WAIT")

    start = launch([1], [64], floats("x", 256), floats("y", 256))
    add = kernel("copyarrive", Cuda(HOPPER, "copyarrive.cu"), start, "Each arrival follows its thread's copy.")
    add("increment", (), "Without .noinc, each thread also arrives itself.", "INCREMENT")
    add("at_issue", RACE, "A plain arrival does not wait for the copy.", "ARRIVE_AT_ISSUE")
    add("uncounted", DEADLOCK, "Without .noinc the arrivals cancel out.", "INCREMENT", "NO_OWN_ARRIVAL")

    start = launch([1], [64], "x", "y")
    add = kernel("reuse", Cuda(HOPPER, "reuse.cu"), start, "Every use lies between an init and its inval.")
    add("no_inval", LIFETIME, "A live barrier is initialised again.", "NO_INVALIDATE")
    add("no_init", LIFETIME, "The second stage uses an invalidated barrier.", "NO_SECOND_INIT")
    add("early_inval", LIFETIME + MISCOUNT, "Other threads may still be waiting.", "NO_BARRIER_BEFORE_INVALIDATE")


def add_bulk_copies():
    start = launch([2], [64], Buffer("x", 2048), "y")
    add = kernel("bulkcopy", Cuda(HOPPER, "bulkcopy.cu"), start, "One lane loads, waits, stores and waits.")
    add("two_leaders", MISCOUNT, "Each of two warps elects a lane.", "ELECT_IN_EVERY_WARP")
    add("long_store", RACE, "A block stores 16 bytes into the next block's part.", "STORE_BYTES=1040")

    x, y = Matrix("x", "f32", (64, 128), (32, 32)), Matrix("y", "f32", (64, 128), (32, 32), "none")
    add = kernel("tmascale", Cuda(HOPPER, "tmascale.cu"), launch([2], [128], x, y, 4), "All reuse is waited for.")
    add("no_fence", FENCE, "No proxy fence lies between the writes and the TMA store.", "NO_STORE_FENCE")
    add("in_flight", RACE, "Threads overwrite a buffer that a TMA store still reads.", "STORES_IN_FLIGHT=2")
    add("no_final_wait", LIFETIME, "The block exits while a TMA store reads its shared memory.", "NO_FINAL_WAIT")

    start = launch([3], [64], floats("partial", 768), Matrix("total", "f32", (8, 32), (8, 32), "none"))
    add = kernel("splitk", Cuda(HOPPER, "splitk.cu"), start, "Reductions are atomic, element by element.")
    add("first_stores", RACE, "Block 0 stores while the others add.", "FIRST_BLOCK_STORES")

    start = launch([2], [128], Matrix("x", "f32", (16, 96), (8, 32)), floats("y", 3072), 3, cluster=[2])
    add = kernel("multicast", Cuda(HOPPER, "multicast.cu"), start, "Both blocks finish a tile before either refills.")
    add("local_release", RACE + MISCOUNT, "A block refills the half that its peer still reads.", "RELEASE_LOCALLY")
    add("own_half", DEADLOCK, "Each block gets only half of the bytes that it expects.", "RECEIVERS=(1<<rank)")


def add_clusters():
    start = launch([8], [128], "x", "y", cluster=[4])
    add = kernel("allreduce", Cuda(HOPPER, "dsmem.cu"), start, "Cluster barriers enclose the remote reads.")
    add("early_exit", LIFETIME, "A block may exit while others read its shared memory.", "NO_EXIT_BARRIER")

    start = launch([2], [32], floats("x", 64), floats("y", 64), cluster=[2])
    add = kernel("swap", Cuda(HOPPER, "swap.cu"), start, "The relaxed barrier guards only the peer's start.")
    add("relaxed", RACE + FENCE, "A relaxed arrival publishes no writes.", "PUBLISH_RELAXED")
    add("early_store", LIFETIME, "The peer may not have started.", "NO_START_BARRIER")

    add = kernel("mailbox", Cuda(HOPPER, "mailbox.cu"), start, "A remote arrival releases its thread's store.")
    add("fenced", (), "A fence makes a relaxed arrival release.", "ORDER=relaxed", "FENCE")
    add("relaxed", RACE + FENCE, "A relaxed arrival publishes no writes.", "ORDER=relaxed")
    add("block_scope", RACE + FENCE, "A release at .cta scope publishes nothing to another block.", "SCOPE=cta")
    add("early_arrival", LIFETIME + MISCOUNT, "The peer may not have initialised its barrier.", "NO_START_BARRIER")

    add = kernel("storeasync", Cuda(HOPPER, "storeasync.cu"), start, "The barrier counts all 128 bytes.")
    add("half_bytes", MISCOUNT, "The phase ends after half of the stores.", "EXPECT_BYTES=64")


def add_wgmma():
    start = launch([2], [384], *operands(128, 128, 448, 128, 64), "c", 128, 448, shared=3 * 24576 + 48)
    add = kernel("wgemm", Cuda(HOPPER, "wgemm.cu"), start, "A stage is released once its group has retired.")
    add("in_flight", RACE, "wait_group 2 releases a stage that a wgmma may still read.", "IN_FLIGHT=2")

    start = launch([1], [128], Buffer("x", 8192), floats("y", 4096))
    add = kernel("wgslices", Cuda(HOPPER, "wgslices.cu"), start, "The swizzled slices are disjoint.")
    add("wrong_swizzle", RACE + FENCE, "With row & 3, a write lands in a slice that is being read.", "SWIZZLE_MASK=3")
    add("early_read", RACE + MISCOUNT, "The accumulators are read with a wgmma in flight.", "READ_IN_FLIGHT")
    add("no_fence", FENCE + MISCOUNT, "No wgmma.fence precedes the first wgmma.", "NO_REGISTER_FENCE")


def add_blackwell():
    start = launch([2], [128], "a", "b", "c")
    add = kernel("tctile", Cuda(BLACKWELL, "tctile.cu"), start, "Allocate, multiply, commit, load and free in order.")
    add("early_free", LIFETIME, "Warp 0 frees tensor memory while the others load.", "NO_BARRIER_BEFORE_FREE")
    add("no_fence", FENCE, "No proxy fence lies between the operands' writes and the MMA.", "NO_OPERAND_FENCE")
    add("leak", LIFETIME, "The block exits with tensor memory allocated.", "NO_FREE")
    add("few_columns", BOUNDS + LIFETIME, "The accumulator takes 64 columns of 32.", "COLUMNS=32")
    add("wrong_lanes", BOUNDS, "Every warp loads the lanes of warp 0.", "QUARTER=0")

    start = launch([1], [128], Buffer("a", 16384), Buffer("b", 4096), floats("c", 4096))
    source = Cuda(BLACKWELL, "tcoperand.cu")
    add = kernel("tcstore", source, start, "The stores are complete before the MMA reads A.")
    add("no_wait", RACE, "A barrier does not complete tcgen05.st.", "NO_STORE_WAIT")
    add("early_load", RACE, "The accumulator is loaded before the commit arrives.", "NO_COMMIT_WAIT")
    add = kernel("tccopy", source.given("COPY"), start, "One thread's tcgen05.cp and .mma run in order.")
    add("reused_source", RACE, "Threads overwrite the tile that tcgen05.cp still reads.", "REUSE_SOURCE")

    source = Cuda(BLACKWELL, "tcgemm.cu")
    add = kernel("tcgemm", source, tcgemm(1, 640, 128, 192), "Commits and arrivals hand over stages and accumulators.")
    add("at_issue", RACE, "A stage is released when its MMA is issued.", "RELEASE_AT_ISSUE")
    add("stuck_parity", MISCOUNT, "The fifth tile passes a stale phase or waits for ever.", "STUCK_ACC_PARITY")

    start = launch([2, 2], [192], *operands(256, 256, 320, 128, 64), "c", 256, 320, shared=49196, cluster=[2])
    add = kernel("tcpair", Cuda(BLACKWELL, "tcpair.cu"), start, "The leader multicasts each commit to both blocks.")
    add("leader_only", DEADLOCK, "Releases reach only the leader.", "RELEASE_MASK=1")

    start = launch([3], [64], floats("x", 192))
    add = kernel("steal", Cuda(BLACKWELL, "steal.cu"), start, "Every thread waits for the response.")
    add("one_waits", RACE, "The other threads read the response while it is written.", "ONLY_ISSUER_WAITS")
    add("overcounted", DEADLOCK, "The barrier expects 32 bytes of a 16-byte response.", "EXPECT_BYTES=32")


def add_equivalences():
    constants = (("ROWS", 64), ("COLUMNS", 32), ("DEPTH", 32), ("SKIPPED", 0))
    source = Triton(AMPERE, "matmul", ("*fp16",) * 3 + ("i32", "i32"), constants)
    start = compiled([1, 2], "a", "b", "c", 64, 128, shared=12288)
    equals = reference("matmul", a="f16[64,128]", b="f16[128,64]")
    add = kernel("mmagemm", source, start, "Four steps of cp.async, ldmatrix and mma.sync sum every product.", equals)
    add("short", WRONG, "The loop stops one step early.", SKIPPED=1)

    def tma_matmul(arch, rows, shared):
        boxes = {"a": ((rows, 160), (rows, 64)), "b": ((160, 64), (64, 64)), "c": ((rows, 64), (rows, 64))}
        types = tuple(f"tensordesc<fp16[{box[0]}, {box[1]}]>" for _, box in boxes.values())
        source = Triton(arch, "tma_matmul", (*types, "i32"), (("DEPTH", 64), ("B_ADVANCES", 1)))
        return source, compiled([1], *(Matrix(name, "f16", *box) for name, box in boxes.items()), 160, shared=shared)

    why = "TMA fills the ragged last step with zeros, and wgmma reads b transposed."
    add = kernel("wgmatmul", *tma_matmul(HOPPER, 64, 49176), why, reference("matmul"))
    add("stale_b", WRONG, "Every step loads the first tile of b.", B_ADVANCES=0)

    why = "The same product with tcgen05, whose first step clears the accumulator."
    add = kernel("tcmatmul", *tma_matmul(BLACKWELL, 128, 73776), why, reference("matmul"))
    add("stale_b", WRONG, "Every step loads the first tile of b.", B_ADVANCES=0)

    constants = (("ROWS", 64), ("KEYS", 16), ("D", 16), ("RESCALES", 1))
    source = Triton(AMPERE, "attention", ("*fp16",) * 4 + ("i32",), constants, stages=2)
    start = compiled([1], "q", "k", "v", "o", 48, shared=3072)
    equals = reference("attention", q="f16[64,16]", k="f16[48,16]", v="f16[48,16]")
    add = kernel("attention", source, start, "The online softmax over three tiles of keys is the softmax.", equals)
    add("no_rescale", WRONG, "The sums of earlier tiles are not rescaled when the maximum grows.", RESCALES=0)

    why = "The same attention with wgmma, whose second product takes A from registers."
    kernel("wgattention", source._replace(arch=HOPPER), start._replace(shared=4096), why, equals)


add_addresses()
add_barriers_and_warps()
add_ampere_tensor_cores()
add_mbarriers()
add_bulk_copies()
add_clusters()
add_wgmma()
add_blackwell()
add_triton()
add_equivalences()
