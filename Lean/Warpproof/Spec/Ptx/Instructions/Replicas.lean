import Warpproof.Spec.Ptx.Instructions.Warp

/-! Where a compiler gives several threads the same element of a tile, they all load it and all store it. -/
namespace Warpproof.Ptx.Instructions
variable (setting : Setting) (site : Nat)

/-- Counts one more run of the instruction. `body` gets the thread, and how many came before. -/
def withTurn (body : Nat → Nat → Code) : Code :=
  [.recall fun ledger =>
    let turn := (ledger.turns.lookup site).getD 0
    ({ ledger with turns := replaceKey site (turn + 1) ledger.turns }, body ledger.thread turn)]

/-- What is stored is any function of the block, the instruction, its turn and the address. So it agrees with the stores
of that same turn by the block's other threads, and with no others. -/
def replica (thread turn : Nat) (address : Address) (size : Nat) : Code :=
  (List.range ((size + 7) / 8)).flatMap fun index =>
    let piece := address.plus (8 * index)
    [assign t0 (.add u32) piece.base (.constant piece.offset),
     assign t0 (.float "replica" false) (.register t0) (.number (turn <<< 32 + site)) (.number (setting.block thread)),
     .access (piece.place (if index = 0 then size else 8)) (min size 8) (.store (.register t0)) {}]

def storeReplica (address : Address) (size : Nat) : Code :=
  withTurn site fun thread turn => replica setting site thread turn address size

def storeMatrixReplica (address : Address) (rows : Nat) : Code :=
  withTurn site fun _ turn => wholeWarp setting site [] fun thread =>
    if setting.lane thread < rows then replica setting site thread turn address 16 else []

/-- The faults of a load of `size` bytes, without the load. -/
def probe (address : Address) (size : Nat) : Code :=
  [.access (address.place size) 0 .read {}, .access ((address.plus size).place 1) 0 .read {}]

end Warpproof.Ptx.Instructions
