"""CPU time and peak memory of parsing PTX of growing size, as ratios to the smallest file of the same run."""

import os
import sys

from tables import machine, print_table

_BODY = """\
L{0}:
	.loc 1 {0} 5
	mad.lo.s32 %r3, %r1, {0}, %r2;  // a comment
	ld.global.v2.f32 {{%f1, %f2}}, [%rd1+{0}];
	setp.lt.s32 %p1, %r3, %r2;
	@%p1 bra L{0};
"""


def kernel(megabytes: float) -> str:
    head = ".version 8.0\n.target sm_80\n.address_size 64\n.visible .entry k() {\n"
    head += ".reg .b32 %r<4>; .reg .f32 %f<3>; .reg .b64 %rd<2>; .reg .pred %p<2>;\n"
    count = int(megabytes * 1e6) // len(_BODY.format(10_000))
    return head + "".join(map(_BODY.format, range(count))) + "ret;\n}\n"


def cost(megabytes: float) -> tuple[float, float]:
    """Seconds and MiB of a process that parses so much."""
    if (child := os.fork()) == 0:
        from warpproof.ptx.parse import parse

        os._exit("k" not in parse(kernel(megabytes), "k.ptx").functions)
    _, status, usage = os.wait4(child, 0)
    if status:
        sys.exit(f"{megabytes} MB did not parse")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    start = cost(0)
    costs = {size: [total - fixed for total, fixed in zip(cost(size), start, strict=True)] for size in (1, 3, 10)}
    rows = [
        [
            f"{size}",
            f"{seconds:.1f}",
            f"{mib:.0f}",
            f"{seconds / size / costs[1][0]:.2f}",
            f"{mib / size / costs[1][1]:.2f}",
        ]
        for size, (seconds, mib) in costs.items()
    ]
    print_table("Parsing PTX", ["MB", "CPU s", "MiB", "Time for each MB", "Memory for each MB"], rows)
    print(machine())


if __name__ == "__main__":
    main()
