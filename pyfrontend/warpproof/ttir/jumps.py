"""The graph of a function's blocks. Triton makes one where a `return` stands inside an `if`."""

from collections.abc import Iterable

from warpproof.ttir.syntax import Block, Operation


class Jumps:
    def __init__(self, function: Operation) -> None:
        blocks = function.regions[0]
        self.blocks = {block.label: block for block in blocks}
        if len(self.blocks) != len(blocks) or not all(block.operations for block in blocks):
            raise function.malformed("has an empty block, or two with one label")
        for block in blocks:
            for label in self._successors(block.label):
                if label not in self.blocks:
                    raise block.operations[-1].malformed(f"jumps to `{label}`, which does not exist")

    def _successors(self, label: str) -> list[str]:
        return self.blocks[label].operations[-1].successors

    def _reach(self, starts: Iterable[str], ends: Iterable[str | None] = ()) -> set[str]:
        """The blocks that control can reach from `starts`, if it stops on entering one of `ends`."""
        seen: set[str] = set()
        pending = list(starts)
        while pending:
            if (label := pending.pop()) not in seen:
                seen.add(label)
                pending += [] if label in ends else self._successors(label)
        return seen

    def repeats(self, block: Block) -> bool:
        return block.label in self._reach(self._successors(block.label))

    def meeting(self, yes: str, no: str, stop: str | None, may_exit: bool) -> Block | None:
        """The block, up to `stop`, at which two arms meet again so that it can follow a `Block.branch`.

        With `may_exit`, an arm may return instead; but a return yields nothing, so the block must take nothing.
        """
        common = self._reach([yes], [stop]) & self._reach([no], [stop])
        for label, block in self.blocks.items():
            if label in common:
                arms = self._reach([yes, no], [stop, label]) - {label}
                exits = any(not self._successors(inner) for inner in arms)
                is_closed = stop not in arms and not arms & common
                if is_closed and not (exits and (block.arguments or not may_exit)):
                    return block
        return None
