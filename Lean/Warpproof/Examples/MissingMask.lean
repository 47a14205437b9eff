import Warpproof.Examples.Schedule
import Warpproof.Spec.Ttir.Derived

/-! A kernel that stores a whole block with no mask leaves its buffer. -/
namespace Warpproof.Examples
open Ttir

/-- ```python
def iota(out, n):
    offsets = tl.program_id(0) * 4 + tl.arange(0, 4)
    tl.store(out + offsets, offsets)
``` -/
def missingMask : Kernel where
  params := [3, 4]
  body := Block.ops [
    ⟨5, [], .int 32, .programId 0⟩,
    ⟨6, [], .int 32, .map (.const 32 4) []⟩,
    ⟨7, [], .int 32, .map (.arith .mul 32) [5, 6]⟩,
    ⟨8, [4], .int 32, .view 7 [] []⟩,
    ⟨9, [4], .int 32, .range 0⟩,
    ⟨10, [4], .int 32, .map (.arith .add 32) [8, 9]⟩,
    ⟨11, [4], .ptr, .view 3 [] []⟩,
    ⟨12, [4], .ptr, .map (.addptr 32) [11, 10]⟩,
    ⟨13, [4], .int 32, .store false 12 10 none⟩] .ret

/-- With 5 elements, the second program writes elements 4 to 7. -/
theorem missingMask_not_safe : ¬(launcherOf missingMask).Safe := fun safe =>
  absurd (log_of_safe safe 5 (by decide) (List.replicate 9 ⟨1, 0, 0⟩)).1 (by decide +kernel)

end Warpproof.Examples
