import Warpproof.Check.Ptx.Ideal.Compare
import Warpproof.Check.Ptx.Run
import Warpproof.Check.Ptx.Symbolic.Run

/-! The check of equivalence. One symbolic run gives the terms, which are compared with the reference; the safety
checker then shows that every other run leaves the same. -/
namespace Warpproof.Ptx
open Symbolic
variable {L : Type}

inductive Shortfall
  | stopped (stop : Stop)
  | mismatch (shared : Shared) (mismatch : Mismatch)
  | unordered (complaint : Complaint)

def Symbolic.Store.terms (store : Store) (known : Object → Nat → Option UInt8) (allocation offset size : Nat) : Term :=
  (store.result known allocation offset size).getD (.arbitrary default default)

def World.compareOneRun (world : World L) (reference : Reference) : Except Shortfall Unit :=
  match runAll world with
  | .error stop => .error (.stopped stop)
  | .ok shared =>
    match reference.compare world.known (shared.store.terms world.known) with
    | .error mismatch => .error (.mismatch shared mismatch)
    | .ok () =>
      let complete := reference.outputs.all fun output => (List.range (elementCount output.shape)).all fun number =>
        let place := output.place (indexOf output.shape number)
        (shared.store.result world.known output.allocation place output.format.bytes).isSome
      if complete then .ok () else .error (.stopped ⟨0, "an output is left arbitrary"⟩)

def World.checkAgainst (world : World L) (reference : Reference) : Except Shortfall Unit :=
  (world.compareOneRun reference).bind fun _ => world.check.mapError .unordered

end Warpproof.Ptx
