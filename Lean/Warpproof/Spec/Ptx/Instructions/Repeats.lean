import Warpproof.Spec.Ptx.Instructions.Copies

/-! A bulk store that several lanes of a warp issue with the same operands, as CUTLASS's epilogues do. -/
namespace Warpproof.Ptx.Instructions
variable (setting : Setting) (site : Nat)

/-- The numbers that say which bytes an extent is. -/
def withExtent (extent : Extent) (body : List Nat → Code) : Code :=
  match extent with
  | .linear address => withGeneric address fun address => body [address]
  | .box map coordinates _ | .builtBox map coordinates _ =>
    withGeneric map fun map => withWords coordinates fun words => body (map :: words)

/-- Where lane 0 leaves the operand at `index` of its bulk store `serial`. -/
def operandOf (leader serial index : Nat) : Meeting := ⟨.listed [.thread leader], Topic.repeated, 16 * serial + index⟩

/-- Lane 0's store writes. Each other lane's must be the same, and reads the source as that one does. In place of
writing the same bytes again it reads them, after lane 0's, so it still races with a later write. -/
def repeatedStore (destination : Extent) (source : Address) (size : Operand) : Code :=
  withExtent destination fun place => withShared source fun start => withWord size fun bytes => [.recall fun ledger =>
    let leader := setting.leader ledger.thread
    let serial := (ledger.progress .bulk).issued
    let operands := (site :: start :: bytes :: place).zipIdx
    let first := (operands.map fun (value, index) => .post (operandOf leader serial index) .nothing (.number value)) ++
      bulkStore setting destination source size false
    let agree : Code := operands.flatMap fun (value, index) =>
      .gather t0 (operandOf leader serial index) false (.postedBy (.thread leader) none) ::
        whenever (.register t0) .ne u64 (.number value) (unsupported "a bulk store that does not repeat lane 0's")
    let other := withFootprint setting destination size true fun footprint =>
      issueOn .bulk [extentBase destination, source.base] fun operation =>
        footprint.consult ++
          [.access ((passed source 1).place footprint.alignment) footprint.bytes .read asynchronously,
           .post (milestone operation Topic.sourceRead) .own 0] ++
          agree ++ await (milestone (Queue.bulk.operation leader serial)) ::
          footprint.accesses .read asynchronously ++ [.post (milestone operation) .own 0]
    (ledger, if ledger.thread = leader then first else other)]

end Warpproof.Ptx.Instructions
