"""Reads Lean source well enough to say what an obligation may not contain."""

import re
from collections.abc import Iterator


class Rejected(Exception):
    """A Lean file does not count as a proof."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


_OPENING = re.compile(r"""--|/-|"|«|'["\\«]""")
_COMMENT_BRACKET = re.compile(r"/-|-/")
# Without braces, since `s!"{...}"` holds code.
_STRING = re.compile(r'"(?:[^"\\{]++|\\.)*+"', re.DOTALL)
_NAME = r"[A-Za-z_][A-Za-z0-9_']*"
# A character literal is refused, since in `'a'instance` the command would pass for part of a name.
_TOKEN = re.compile(
    rf"0[xX][0-9a-fA-F_]+|0[bBoO][0-7_]+|\d[\d_]*(?:\.\d*)?(?:[eE][-+]?\d+)?|#?{_NAME}(?:\.{_NAME})*|@\[|'(?=.')"
)

# These add axioms, run or replace compiled code, or change what a statement means.
_FORBIDDEN = re.compile(
    r"axiom|sorry|sorryAx|admit|unsafe|extern|implemented_by|csimp|attribute|instance|deriving|unif_hint"
    r"|macro|macro_rules|syntax|declare_syntax_cat|binder_predicate|declare_simp_like_tactic"
    r"|notation|infix[lr]?|prefix|postfix|elab|elab_rules|by_elab|run_cmd|run_elab|run_meta|run_tac"
    r"|(builtin_|cbv_)?d?simproc(_decl)?|(builtin_)?initialize|variable|include|include_str|prelude|module|meta"
)
_ALLOWED_IMPORT = re.compile(r"\s+(Warpproof(\.\w+)*|Std\.Tactic\.BVDecide)\s")
_ALLOWED_OPTION = re.compile(
    r"\s+(maxRecDepth|maxHeartbeats|autoImplicit|relaxedAutoImplicit|exponentiation\.threshold|Elab\.async"
    r"|synthInstance\.max\w+|(linter|pp|grind)\.[\w.]+)\s"
)
_ALLOWED_ATTRIBUTE = re.compile(r"(simp|reducible|irreducible|inline|noinline|grind)\]")
_MUST_BE_FOLLOWED_BY = {
    "import": _ALLOWED_IMPORT,
    "set_option": _ALLOWED_OPTION,
    "@[": _ALLOWED_ATTRIBUTE,
    "#print": re.compile(r" axioms\s"),
}


def code_of(source: str) -> str:
    """`source` with comments, strings and quoted names blanked out, and every line where it was.

    Raises `Rejected` where only Lean's own parser could tell code from comment.
    """
    pieces: list[str] = []
    position = 0
    while opening := _OPENING.search(source, position):
        start = opening.start()
        end = _end_of_opaque(source, start, opening.group())
        if end is None:
            raise Rejected(f"line {_line_at(source, start)}: a comment or a literal is unclosed or ambiguous")
        filler = " " if opening.group() in ("--", "/-") else "·"
        pieces += [source[position:start], "\n".join(filler * len(line) for line in source[start:end].split("\n"))]
        position = end
    return "".join([*pieces, source[position:]])


def _end_of_opaque(source: str, start: int, opening: str) -> int | None:
    before = source[start - 1] if start else "\n"
    if opening == "«":
        return source.find("»", start) + 1 or None
    if opening == '"':
        string = _STRING.match(source, start)
        return string.end() if string and before not in "r#" else None
    # In `<--`, the first dash belongs to the arrow and no comment starts.
    if opening.startswith("'") or not (before.isspace() or before.isalnum() or before in "()[]{},"):
        return None
    if opening == "--":
        end = source.find("\n", start)
        return len(source) if end < 0 else end
    depth = 1
    # Lean skips the character after the opening bracket.
    for bracket in _COMMENT_BRACKET.finditer(source, start + 3):
        depth += 1 if bracket.group() == "/-" else -1
        if depth == 0:
            return bracket.end()
    return None


def _line_at(source: str, position: int) -> int:
    return source.count("\n", 0, position) + 1


def words_of(code: str) -> Iterator[str]:
    return (token.group() for token in _TOKEN.finditer(code))


def check_source(source: str) -> None:
    """Raises `Rejected` unless `source` holds only definitions and proofs over the library."""
    code = code_of(source)
    for token in _TOKEN.finditer(code):
        word = token.group()
        if word in _MUST_BE_FOLLOWED_BY:
            is_allowed = bool(_MUST_BE_FOLLOWED_BY[word].match(code, token.end()))
        else:
            is_allowed = word == "#v" or not (word.startswith(("#", "'")) or _FORBIDDEN.fullmatch(word))
        if not is_allowed:
            excerpt = source[token.start() :].partition("\n")[0][:60]
            raise Rejected(f"line {_line_at(source, token.start())}: an obligation may not use `{excerpt}`")
