import Warpproof.Examples.Schedule
import Warpproof.Spec.Ttir.Derived

/-! A kernel whose programs all increment one counter, with no atomic, has a race. -/
namespace Warpproof.Examples
open Ttir

/-- ```python
def count(out, n):
    tl.store(out, tl.load(out) + 1)
``` -/
def sharedCounter : Kernel where
  params := [3, 4]
  body := Block.ops [
    ⟨5, [], .int 32, .load false 3 none none⟩,
    ⟨6, [], .int 32, .map (.const 32 1) []⟩,
    ⟨7, [], .int 32, .map (.arith .add 32) [5, 6]⟩,
    ⟨8, [], .int 32, .store false 3 7 none⟩] .ret

/-- With two programs, the first writes the counter that the second has just read. -/
theorem sharedCounter_not_safe : ¬(launcherOf sharedCounter).Safe := fun safe =>
  absurd (log_of_safe safe 8 (by decide) (⟨1, 0, 0⟩ :: List.replicate 4 ⟨0, 0, 0⟩)).2 (by decide +kernel)

end Warpproof.Examples
