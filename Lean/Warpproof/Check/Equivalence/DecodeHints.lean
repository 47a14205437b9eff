import Warpproof.Spec.FormulaText
import Warpproof.Check.Reader
import Warpproof.Check.Equivalence.Operation

/-! Reads the executor's hints. -/
namespace Warpproof.Ttir.Executor

instance : Decode Carried := ⟨Tree.construct "Carried"
  [entry "Executor.Carried.unknown" Carried.unknown, entry "Executor.Carried.integer" Carried.integer,
   entry "Executor.Carried.pointer" Carried.pointer, entry "Executor.Carried.real" Carried.real]⟩

instance : Decode LoopHint := ⟨Tree.construct "LoopHint" [entry "Executor.LoopHint.mk" LoopHint.mk]⟩

instance : Decode Hints := ⟨Tree.construct "Hints" [entry "Executor.Hints.mk" Hints.mk]⟩

end Warpproof.Ttir.Executor
