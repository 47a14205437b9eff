"""Seeded random integer kernels that are free of faults and races. Each stores every value that it computes."""

import math
import random

DTYPES = ["i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64"]
SHAPES = [(), (8,), (32,), (4, 8), (8, 4), (2, 4, 4)]
GRID = (2, 2, 1)
SLOT = 32
STATEMENTS = 24
INPUT_SIZE = 96

PRELUDE = """import triton
import triton.language as tl


@triton.jit
def pair_up(a, b, c, d):
    return a + c, tl.maximum(b, d)


@triton.jit
def last_odd(a, b):
    return tl.where((b & 1) == 1, b, a)


@triton.jit
def distance(a, b):
    if a > b:
        return a - b
    return b - a
"""


def triton_type(dtype):
    return f"tl.{'u' * (dtype[0] == 'u')}int{dtype[1:]}"


def lanes(shape):
    return f"tl.reshape(tl.arange(0, {math.prod(shape)}), {shape})" if shape else "zero"


def interesting(rng, dtype):
    width = int(dtype[1:])
    least = -(1 << (width - 1)) if dtype[0] == "i" else 0
    edge = rng.choice([0, 1, -1, 1 << (width - 1), (1 << (width - 1)) - 1, rng.randrange(-9, 9)])
    return (rng.choice([edge, rng.getrandbits(width)]) - least) % (1 << width) + least


class Writer:
    """Each `make_` method gives an expression of the given type and shape."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.lines = []
        self.depth = 1
        self.values = []
        self.names = 0

    def line(self, text):
        self.lines.append("    " * self.depth + text)

    def name(self):
        self.names += 1
        return f"v{self.names}"

    def assign(self, expression):
        name = self.name()
        self.line(f"{name} = {expression}")
        return name

    def operand(self, dtype, shape):
        """An earlier value, converted and broadcast if need be, or a fresh load."""
        fitting = [name for name, other in self.values if other in (shape, (), shape[-1:])]
        if fitting and self.rng.random() < 0.6:
            return f"({self.rng.choice(fitting)} + tl.zeros({shape}, tl.int8).to(tl.int1)).to({triton_type(dtype)})"
        return self.assign(f"tl.load({dtype}_ptr + {lanes(shape)} + pid + {self.rng.randrange(24)})")

    def condition(self, shape):
        dtype = self.rng.choice(DTYPES)
        comparison = self.rng.choice(["<", "<=", ">", ">=", "==", "!="])
        return f"({self.operand(dtype, shape)} {comparison} {self.operand(dtype, shape)})"

    def make_arithmetic(self, dtype, shape):
        a, b = self.operand(dtype, shape), self.operand(dtype, shape)
        forms = [f"{a} {op} {b}" for op in "+-*&|^"] + [f"tl.{op}({a}, {b})" for op in ("minimum", "maximum")]
        return self.rng.choice([*forms, f"tl.abs({a})", f"-{a}", f"~{a}"])

    def make_division(self, dtype, shape):
        a, b = self.operand(dtype, shape), self.assign(self.operand(dtype, shape))
        divisor = f"tl.where(({b} == 0) | (~{b} == 0), 3, {b}).to({triton_type(dtype)})"
        return f"{a} {self.rng.choice(['//', '%'])} {divisor}"

    def make_shift(self, dtype, shape):
        amount = f"({self.operand(dtype, shape)} & {int(dtype[1:]) - 1})"
        return f"{self.operand(dtype, shape)} {self.rng.choice(['<<', '>>'])} {amount}"

    def make_high_product(self, dtype, shape):
        wide = self.rng.choice(["u32", "u64"])
        return f"tl.umulhi({self.operand(wide, shape or (1,))}, {self.operand(wide, shape or (1,))})" + (
            "" if shape else ".item()"
        )

    def make_cast(self, dtype, shape):
        return self.rng.choice([self.operand(self.rng.choice(DTYPES), shape), self.condition(shape)])

    def make_select(self, dtype, shape):
        mask = f"{self.condition(shape)} {self.rng.choice('&|^')} ~{self.condition(self.rng.choice([shape, ()]))}"
        return f"tl.where({mask}, {self.operand(dtype, shape)}, {self.operand(dtype, shape)})"

    def make_masked_load(self, dtype, shape):
        index = self.assign(f"{self.operand('i32', shape)} % {2 * INPUT_SIZE}")
        mask = f"({index} >= 0) & ({index} < {INPUT_SIZE})"
        return f"tl.load({dtype}_ptr + {index}, mask={mask}, other={self.operand(dtype, shape)})"

    def make_view(self, dtype, shape):
        if len(shape) < 2:
            return f"tl.split({self.operand(dtype, (*shape, 2))})[{self.rng.randrange(2)}]"
        order = self.rng.sample(range(len(shape)), len(shape))
        source = self.operand(dtype, tuple(shape[order.index(axis)] for axis in range(len(shape))))
        half = (*shape[:-1], shape[-1] // 2)
        axis = self.rng.randrange(len(shape))
        thin = self.operand(dtype, shape[:axis] + shape[axis + 1 :])
        return self.rng.choice(
            [
                f"tl.permute({source}, {tuple(order)})",
                f"tl.reshape({source}, {shape})",
                f"tl.interleave({self.operand(dtype, half)}, {self.operand(dtype, half)})",
                f"tl.broadcast_to(tl.expand_dims({thin}, {axis}), {shape})",
            ]
        )

    def make_gather(self, dtype, shape):
        if not shape:
            return self.make_view(dtype, shape)
        axis = self.rng.randrange(len(shape))
        source = self.operand(dtype, (*shape[:axis], 2, *shape[axis + 1 :]))
        return f"tl.gather({source}, {self.operand('i32', shape)} & 1, {axis})"

    def make_reduction(self, dtype, shape):
        if math.prod(shape) > 8:
            return self.make_scan(dtype, shape)
        axis = self.rng.randint(0, len(shape))
        a, b = (self.operand(dtype, (*shape[:axis], 4, *shape[axis:])) for _ in range(2))
        forms = [f"tl.{op}({a}, {axis})" for op in ("sum", "max", "min", "xor_sum", "argmax", "argmin")]
        return self.rng.choice([*forms, f"tl.reduce(({a}, {b}), {axis}, pair_up)[{self.rng.randrange(2)}]"])

    def make_scan(self, dtype, shape):
        if not shape:
            return self.make_reduction(dtype, shape)
        source, axis, reverse = self.operand(dtype, shape), self.rng.randrange(len(shape)), self.rng.random() < 0.5
        forms = [f"tl.{op}({source}, {axis}, reverse={reverse})" for op in ("cumsum", "cumprod")]
        return self.rng.choice([*forms, f"tl.associative_scan({source}, {axis}, last_odd, reverse={reverse})"])

    def make_atomic(self, dtype, shape):
        """Lanes collide unless the operation is an exchange, so the memory is compared and not the old values."""
        wide = self.rng.choice(["i32", "u32", "i64", "u64"])
        op = self.rng.choice(["add", "max", "min", "and", "or", "xor", "xchg", "cas"])
        base = self.assign(f"{wide}_ptr + {INPUT_SIZE} + pid * {SLOT}")
        value = self.operand(wide, shape)
        if op == "cas":
            held = f"tl.load({base} + {lanes(shape)}) + {self.condition(shape)}.to({triton_type(wide)})"
            return f"tl.atomic_cas({base} + {lanes(shape)}, {held}, {value})"
        where = lanes(shape) if op == "xchg" else f"({self.operand('i32', shape)} & 7)"
        self.line(f"tl.atomic_{op}({base} + {where}, {value}, mask={self.condition(shape)})")
        return f"tl.atomic_add({base} + {lanes(shape)}, {value})"

    def make_call(self, dtype, shape):
        return f"distance({self.operand(dtype, ())}, {self.operand(dtype, ())}) + {self.operand(dtype, shape)}"

    def update(self, name, dtype, shape, last=None):
        outer = list(self.values)
        self.depth += 1
        self.values.append((name, shape))
        self.line(f"{name} = ({name} * 3 + {self.expression(dtype, shape)}).to({triton_type(dtype)})")
        if last:
            self.line(last)
        self.depth -= 1
        self.values = outer

    def make_if(self, dtype, shape):
        name = self.assign(self.operand(dtype, shape))
        self.line(f"if {self.condition(())}:")
        self.update(name, dtype, shape)
        if self.rng.random() < 0.5:
            self.line("else:")
            self.update(name, dtype, shape)
        return name

    def make_for(self, dtype, shape):
        name, index = self.assign(self.operand(dtype, shape)), self.name()
        start, end = (f"{self.operand('i32', ())} % 5" for _ in range(2))
        self.line(f"for {index} in range({start}, {end}, {self.rng.choice([1, 2, 3, -1, -2])}):")
        self.update(name, dtype, shape, f"{name} ^= (zero + {index}).to({triton_type(dtype)})")
        return name

    def make_while(self, dtype, shape):
        name, count = self.assign(self.operand(dtype, shape)), self.assign(f"{self.operand('i32', ())} & 7")
        self.line(f"while {count} > 0:")
        self.update(name, dtype, shape, f"{count} = {count} // 2")
        return name

    def expression(self, dtype, shape):
        makers = [name for name in dir(self) if name.startswith("make_")] + ["make_arithmetic"] * 3
        if self.depth > 2:
            makers = [name for name in makers if name not in ("make_if", "make_for", "make_while")]
        return f"({getattr(self, self.rng.choice(makers))(dtype, shape)}).to({triton_type(dtype)})"

    def statement(self, number):
        dtype, shape = self.rng.choice(DTYPES), self.rng.choice(SHAPES)
        name = self.assign(self.expression(dtype, shape))
        self.values.append((name, shape))
        target = f"out_ptr + (pid * {STATEMENTS} + {number}) * {SLOT} + {lanes(shape)}"
        mask = self.condition(shape) if self.rng.random() < 0.1 else None
        self.line(f"tl.store({target}, {name}.to(tl.int64), mask={mask})")
        if number > STATEMENTS // 2 and self.rng.random() < 0.15:
            outer, inner = self.condition(()), self.condition(())
            self.line(f"if {outer}:")
            self.line(f"    if {inner}:")
            self.line("        return")
            self.line(f"    tl.store({target}, {name}.to(tl.int64) + 1)")


def write_job(seed, folder):
    writer = Writer(seed)
    writer.line("pid = tl.program_id(0) * tl.num_programs(1) + tl.program_id(1)")
    writer.line("zero = tl.program_id(2)")
    for number in range(STATEMENTS):
        writer.statement(number)
    parameters = ", ".join(f"{name}_ptr" for name in [*DTYPES, "out"])
    file = folder / f"random_{seed}.py"
    file.write_text(f"{PRELUDE}\n\n@triton.jit\ndef kernel({parameters}):\n" + "\n".join(writer.lines) + "\n")
    size = INPUT_SIZE + math.prod(GRID) * SLOT
    arguments = [{"dtype": dtype, "values": [interesting(writer.rng, dtype) for _ in range(size)]} for dtype in DTYPES]
    arguments.append({"dtype": "i64", "values": [7] * (math.prod(GRID) * STATEMENTS * SLOT)})
    return {"file": str(file), "function": "kernel", "grid": GRID, "arguments": arguments}
