import Warpproof.Check.Ptx.Symbolic.Step

/-! A branch on data. Both arms run until they meet, and each register then holds a choice between their values. -/
namespace Warpproof.Ptx.Symbolic
variable {L : Type} (world : World L)

/-- In steps. A branch inside an arm gets half of what is left. -/
def longestArm : Nat := 0x10000

namespace Runner

/-- Its next step changes nothing but its own registers and its place in the code. -/
def isQuiet (runner : Runner L) : Bool :=
  match runner.todo with
  | [] | .assign .. :: _ | .havoc _ :: _ | .jump _ :: _ | .when .. :: _ | .inspect .. :: _
  | .access _ _ (.load _) _ :: _ => true
  | _ => false

def meets (one other : @& Runner L) : Bool :=
  one.todo.isEmpty && other.todo.isEmpty && one.pc = other.pc && one.registers.size = other.registers.size

/-- Code before `fork` counts as last, since a rotated loop has its end there. -/
def isAhead (fork : Nat) (one other : @& Runner L) : Bool :=
  let rank (pc : Nat) := if pc < fork then pc + world.code.size + 1 else pc
  one.todo.isEmpty && (!other.todo.isEmpty || rank other.pc < rank one.pc)

def allSteps (runner : Runner L) (label : Nat) : Term :=
  .apply label (.add ⟨64, false⟩) runner.delay.term (.literal runner.steps.toUInt64) default

def mostSteps (runner : Runner L) : Nat := runner.delay.most + runner.steps

/-- `yes` if the predicate holds, else `no`. It uses a label for each register and one more. -/
def merge (label : Nat) (predicate : Term) (yes no : Runner L) : Runner L :=
  { yes with
    delay := ⟨.apply label .select (yes.allSteps label) (no.allSteps label) predicate, max yes.mostSteps no.mostSteps⟩
    steps := 0
    registers := yes.registers.mapIdx fun index a =>
      let b := no.registers.getD index default
      if same a b then a else .apply (label + (index + 1) * siteLimit) .select a b predicate }

end Runner

/-- `one` is the arm on which the predicate is as expected. The arm that is behind moves. -/
def rejoin (fork : Nat) : (fuel : Nat) → Shared → (predicate : Term) → (expected : Bool) → (one other : Runner L) →
    Option (Shared × Runner L)
  | 0, _, _, _, _, _ => none
  | fuel + 1, shared, predicate, expected, one, other =>
    if one.meets other ∧ expected then
      if max one.mostSteps other.mostSteps < UInt64.size then
        some ({ shared with labels := shared.labels + one.registers.size + 1 },
          one.merge (one.label shared) predicate other)
      else none
    else if one.meets other ∨ one.isAhead world fork other then rejoin fork fuel shared predicate (!expected) other one
    else if !one.isQuiet then none
    else match one.step world shared with
      | .moved shared one => rejoin fork fuel shared predicate expected one other
      | .forked shared inner wanted taken rest =>
        match rejoin taken.pc (fuel / 2) shared inner wanted taken { taken with todo := rest } with
        | some (shared, one) => rejoin fork fuel shared predicate expected one other
        | none => none
      | _ => none

end Warpproof.Ptx.Symbolic
