"""Prints terms and goals as Lean statements, under the source's names."""

import re
from collections.abc import Callable, Sequence, Set

from warpproof.goals.term import Term, subterms
from warpproof.spec.kernel import Kernel

# The symbol, and how tightly Lean binds the whole, its left side and its right side.
_INFIX = {
    "or": ("∨", 30, 31, 30),
    "and": ("∧", 35, 36, 35),
    "le": ("≤", 50, 51, 51),
    "eq": ("=", 50, 51, 51),
    "add": ("+", 65, 65, 66),
    "sub": ("-", 65, 65, 66),
    "mul": ("*", 70, 70, 71),
    "div": ("/", 70, 70, 71),
    "mod": ("%", 70, 70, 71),
}
_CONDITIONS = ("or", "and", "le", "eq", "not")
_ARGUMENT = 1024
_RESERVED = re.compile(
    r"at|by|do|end|from|fun|have|if|in|let|max|min|open|then|wrap|else|bif|match|matches|mut|with|where|while|for|until"
    r"|unless|try|catch|finally|break|continue|return|repeat|show|calc|using|exists|forall|extends|hiding|suffices|this"
    r"|abbrev|admit|attribute|axiom|class|def|elab|example|export|extern|import|include|inductive|infix|initialize"
    r"|instance|local|macro|meta|module|mutual|namespace|notation|omit|opaque|partial|postfix|prefix|prelude|private"
    r"|protected|public|scoped|seal|section|sorry|structure|syntax|theorem|universe|unsafe|variable|goal"
    r"|Int|IntOp|Nat|Prop|Sort|Type|True|False|(h|given|fact)\d+"
)

Namer = Callable[[Term], str]
"""Names an `input`, a `lane`, or the function of a `sym` or `mem`."""


def identifier(name: str) -> str:
    name = re.sub(r"\W", "_", name, flags=re.ASCII).strip("_") or "x"
    return f"x{name}" if name[0].isdigit() else f"{name}_" if _RESERVED.fullmatch(name) else name


def is_function(term: Term) -> bool:
    return term.op == "mem" or (term.op == "sym" and term.args[0] is not Term("lit", (0,)))


def show(term: Term, name: Namer, outer: int = 0, is_condition: bool = True) -> str:
    def number(part: Term, level: int = _ARGUMENT) -> str:
        return show(part, name, level, is_condition=False)

    op, args = term.op, term.args
    if is_condition and op == "lit":
        return "True" if term.params[0] else "False"
    if is_condition != (op in _CONDITIONS):
        text, level = (f"{number(term, 51)} ≠ 0", 50) if is_condition else (f"if {show(term, name)} then 1 else 0", 0)
    elif op == "lit":
        text, level = str(term.params[0]), _ARGUMENT if term.params[0] >= 0 else 0
    elif op in _INFIX:
        symbol, level, left, right = _INFIX[op]
        if op == "le" and args[0].op == "add" and args[0].args[1] is Term("lit", (1,)):
            symbol, args = "<", (args[0].args[0], args[1])  # Which is how Lean defines it.
        sides = (show(arg, name, side, op in ("and", "or")) for arg, side in zip(args, (left, right), strict=True))
        first, second = sides
        if op in ("le", "eq") and all(part.op not in ("input", "lane", "sym", "mem") for part in subterms(args)):
            first = f"({first} : Int)"  # Lean would take bare numerals for natural numbers.
        text = f"{first} {symbol} {second}"
    elif op == "not":
        text, level = f"¬{show(args[0], name, _ARGUMENT)}", 40
    elif op == "ite":
        text, level = f"if {show(args[0], name)} then {number(args[1], 0)} else {number(args[2], 0)}", 0
    elif op == "machine":
        operation, width = term.params
        text, level = f"wrap {width} (IntOp.apply {width} {number(args[0])} {number(args[1])} .{operation})", 1000
    elif op in ("wrap", "min", "max") or is_function(term):
        head = f"wrap {term.params[0]}" if op == "wrap" else op if op in ("min", "max") else name(term)
        text, level = " ".join([head, *map(number, args)]), 1000
    else:
        return name(term)
    return f"({text})" if level < outer else text


def source_namer(
    inputs: Sequence[str], buffers: Sequence[str], kernel: Kernel | None, is_race: bool, loops: Set[int] = frozenset()
) -> Namer:
    """`loops` are the symbols that count iterations. In a race, the second program's variables have a prime."""
    chosen: dict[tuple[object, ...], str] = {}

    def wish(term: Term) -> str:
        number = term.params[0]
        if term.op in ("input", "mem"):
            return identifier((inputs if term.op == "input" else buffers)[number])
        number, side = divmod(number, 2) if is_race else (number, 0)
        origin = kernel.origins.get(number) if kernel else None
        if term.op == "lane" or number < 3:
            base = f"{'lane' if term.op == 'lane' else 'pid'}{number}"
        elif number in loops:
            base = "iteration"
        else:
            base = identifier(origin.name) if origin and origin.name else f"v{number}"
        return base + "'" * side

    def name(term: Term) -> str:
        key = (term.op, term.params[0])
        if key not in chosen:
            wanted = wish(term)
            chosen[key] = f"{wanted}_{term.params[0]}" if wanted in chosen.values() else wanted
        return chosen[key]

    return name


def statement(facts: Sequence[Term], hyps: Sequence[Term], claim: Term, name: Namer) -> str:
    """A Lean proposition, with a hypothesis on each line."""
    parts = [part for part in subterms([*facts, *hyps, claim]) if part.op in ("input", "sym", "mem")]
    parts += [part for part in subterms([*hyps, claim]) if part.op == "lane"]
    binders = [
        f"({' '.join(names)} : {kind})"
        for kind, wanted in (("Int", False), ("Int → Int", True))
        if (names := list(dict.fromkeys(name(part) for part in parts if is_function(part) == wanted)))
    ]

    def in_fact(term: Term) -> str:
        return f"i{term.params[0]}" if term.op == "lane" else name(term)

    lines = [f"∀ {' '.join(binders)},"] if binders else []
    for fact in facts:
        bound = " ".join(sorted(in_fact(part) for part in subterms([fact]) if part.op == "lane"))
        lines.append(f"(∀ {bound} : Int, {show(fact, in_fact)}) →" if bound else f"{show(fact, in_fact, 26)} →")
    lines += [f"{show(hyp, name, 26)} →" for hyp in reversed(hyps)]
    return "\n  ".join([*lines, show(claim, name)])
