import Warpproof.Spec.Ptx.Instructions.Descriptors
import Warpproof.Spec.Ptx.Instructions.Warp

/-! `wgmma`. Each of the four warps starts its quarter when it gets there, and a wait is for all four.

The rules on registers are kept by marks. Each register that may hold part of a `wgmma`'s matrix has a companion, which
holds the `fenceCount` at which it was last touched, or the `busyMark` of the last `wgmma` that used it. -/
namespace Warpproof.Ptx.Instructions
variable (setting : Setting) (site : Nat)

/-- Larger than any `fenceCount`, and odd for an accumulator. -/
def busyMark (serial : Nat) (accumulates : Bool) : Operand := .number (0x100000000 + 2 * serial + accumulates.toNat)

def inFlight : Code := fault .race "a register of a wgmma is touched before the wait for it"

/-- An instruction other than a move or a `wgmma` reads or writes the register whose companion is `mark`. -/
def touch (mark : Register) : Code :=
  whenever (.register mark) .ge u64 (.register busyFrom) inFlight ++ [assign mark .move (.register fenceCount)]

/-- Compilers copy registers that are in flight, and the assembler removes the copies; so a move hands the marks on. -/
def carry (mark : Register) : List Register → Code
  | [] => [assign mark .move 0]
  | first :: others =>
    assign t0 .move (.register first) ::
      others.map (fun other => assign t0 (.max u64) (.register t0) (.register other)) ++
      [assign mark .move (.register t0)]

def needsFence (mark : Register) : Code :=
  whenever (.register mark) .eq u64 (.register fenceCount)
    (fault .race "no wgmma.fence lies between this wgmma and an earlier access to its registers")

def groupMeeting (thread serial : Nat) : Meeting :=
  let first := thread - thread % setting.blockSize % 128
  ⟨.listed ((List.range 4).map fun warp => Queue.group.operation (first + 32 * warp) serial), Topic.finished, 0⟩

/-- Each warp reads its 16 rows of A and all of B. -/
def groupMultiply (companion : Register → Register) (accumulators fragment : List Register) (a : Option Operand)
    (b : Operand) (n elementBytes : Nat) (transposeA transposeB : Bool) : Code :=
  let start := withValue (a.getD 0) fun descriptorA => withValue b fun descriptorB =>
    wholeWarp setting site [descriptorA, descriptorB] fun thread =>
      if setting.blockSize < setting.warp thread / 4 * 128 + 128 then
        fault .synchronization "wgmma needs all four warps of a warpgroup"
      else
        [.recall fun ledger =>
          let serial := (ledger.progress .group).issued
          (ledger, [assign t1 .move (busyMark serial true), assign t2 .move (busyMark serial false)]),
         issueForWarp setting .group fun _ serial =>
          let own := [setting.rank thread]
          let rowsOfA : MatrixPart :=
            { first := setting.warp thread % 4 * 16, rows := 16, elementBytes, transposed := transposeA }
          (if a.isSome then readMatrix (groupLayout descriptorA) rowsOfA own else []) ++
            readMatrix (groupLayout descriptorB) { rows := n, elementBytes, transposed := transposeB } own ++
            [.post (groupMeeting setting thread serial) .own 0]]
  -- Several may read one fragment at once, or add to one accumulator, but none may read an accumulator in flight.
  let readFragment := (fragment.map companion).flatMap fun mark =>
    needsFence mark ++ whenever (.register mark) .ge u64 (.register busyFrom) [.when (.register mark) true inFlight] ++
      [assign mark .move (.register t2)]
  start ++ readFragment ++ accumulators.flatMap fun register =>
    needsFence (companion register) ++ [assign (companion register) .move (.register t1), .havoc register]

def groupFence : Code := wholeWarp setting site [] fun _ => [assign fenceCount (.add u64) (.register fenceCount) 1]

def groupCommit : Code := wholeWarp setting site [] fun _ => commitGroup .group

def groupWait (pending : Nat) : Code :=
  wholeWarp setting site [] fun _ => waitGroup .group pending (groupMeeting setting) ++
    [.recall fun ledger => (ledger, [assign busyFrom .move (busyMark (ledger.progress .group).awaited false)])]

end Warpproof.Ptx.Instructions
