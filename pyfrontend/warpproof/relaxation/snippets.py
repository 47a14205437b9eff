"""PTX that several probes share."""

THREAD = (
    "mov.u32 %thread, %tid.z; mov.u32 %part, %ntid.y; mul.lo.u32 %thread, %thread, %part;"
    " mov.u32 %part, %tid.y; add.u32 %thread, %thread, %part; mov.u32 %part, %ntid.x;"
    " mul.lo.u32 %thread, %thread, %part; mov.u32 %part, %tid.x; add.u32 %thread, %thread, %part;"
)
"""Sets `%thread` to the thread's linear index in its block, and spoils `%part`."""
