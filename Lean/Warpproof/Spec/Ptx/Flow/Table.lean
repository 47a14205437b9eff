import Warpproof.Spec.Ptx.Flow.Detail
import Warpproof.Spec.Ptx.Flow.TensorMemory
import Warpproof.Spec.Ptx.Launch

/-! For safety, copies and tensor cores give arbitrary results. Here the same launch has them move and multiply data. -/
namespace Warpproof.Ptx

/-- `none` leaves the instruction as it is. Registers from `spare` on are not the kernel's. -/
def Operation.flow (setting : Setting) (site : Nat) (spare : Register) (operation : Operation)
    (detail : Option Detail) : Option Code :=
  let carrying := fun _ : Unit => some (operation.meaning { setting with carries := true } site id)
  match operation, detail with
  | .copy .., _ | .copyData .., _
  | .bulkLoad _ (.linear _) _ _ _ _ false, _ | .bulkStore (.linear _) _ _ false, _
  | .repeatedStore (.linear _) _ _, _ | .repeatedStore .., some .box
  | .bulkLoad _ _ _ _ _ _ false, some .box | .bulkStore _ _ _ false, some .box => carrying ()
  | .loadMatrix destinations address rows, some (.matrix transposed) =>
    Flow.loadMatrix setting site destinations address rows transposed
  | .storeMatrix address values rows, some (.matrix transposed) =>
    Flow.storeMatrix setting site address values rows transposed
  | .multiply destinations sources, some (.product k a b) => Flow.multiply setting site spare destinations sources k a b
  | .groupMultiply accumulators fragment a b n _ transposeA transposeB, some (.group typeA typeB accumulates) =>
    (Flow.Product.of typeA typeB 32).map fun product =>
      Flow.groupMultiply setting site spare product accumulates accumulators fragment a b n transposeA transposeB
  | .tensorLoad destinations address offset shape, _ =>
    Flow.tensorTransfer setting site address offset shape (destinations.map (fetch · 4))
  | .tensorStore address offset values shape, _ =>
    Flow.tensorTransfer setting site address offset shape (values.map fun value => (deposit · 4 value))
  | .tensorMultiply kind pair address offset a b shape [] _, some (.tensor accumulates) =>
    Flow.tensorMultiply setting accumulates kind pair address offset a b shape
  | .compute destination (.shiftLeft ⟨32, _⟩) a (.constant 23) _, some .powerOfTwo =>
    [assign destination (.float "powerOfTwo.f32" false) a]
  | .compute destination (.float "fma.rn.f32" _) a b c, some .residue
  | .compute destination (.float "fma.rn.ftz.f32" _) a b c, some .residue =>
    withWord b fun tail =>
      if tail % 2 ^ 31 = 0x32A57060 then [assign destination (.float "residue.f32" false) a b c]
      else Ptx.unsupported "an expf with another tail of log2 e"
  | _, _ => none

def Launch.flowing (launch : Launch) (details : List (Nat × Detail)) : World Ledger :=
  let world := launch.world
  let setting := launch.setting
  let instructions := launch.code.toArray
  let details := Std.HashMap.ofList details
  let flow (site : Nat) : Option Code := do
    let instruction ← instructions[site]?
    match details[site]? with
    | some (.routine name destination argument next) =>
      [assign destination (.float s!"{name}.f32" false) (.register argument), .jump next]
    | detail => instruction.guarded <$> instruction.operation.flow setting site world.registers detail
  { world with
    code := world.code.mapIdx fun site code => (flow site).getD code
    registers := world.registers + Flow.spareRegisters }

end Warpproof.Ptx
