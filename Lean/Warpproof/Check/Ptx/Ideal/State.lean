import Std.Data.HashMap
import Warpproof.Check.Ptx.Ideal.Sign
import Warpproof.Spec.Ptx.Flow.Reference

/-! Normal forms, the table of their atoms, and the monad that remembers both. -/
namespace Warpproof.Ptx.Normal

inductive Form
  | finite (p : Polynomial)
  | infinite (positive : Bool)
  | undefined (cause : String)
  /-- An atom that is not known to be finite. -/
  | unknown (atom : Nat)
  deriving DecidableEq, Hashable, Inhabited

inductive Head
  | cell (object : Object) (offset : Nat) (format : Format)
  | parameter (name : String)
  /-- A name for its operand, which is a sum. -/
  | named
  | add | mul | inv | exp | log | sqrt | function (name : String) | ifLess
  /-- Of any number of operands. -/
  | greatest
  deriving DecidableEq, Hashable

structure Atom where
  head : Head
  operands : List Form
  deriving DecidableEq, Hashable

def Form.const (value : Rat) : Form := .finite (.const value)

def Form.size : Form → Nat
  | .finite p => p.length + 1
  | _ => 1

/-- The atoms from this number on are in no table: they stand for elements of inputs. -/
def firstCell : Nat := 2 ^ 31

/-- The input of such an atom, and the offset in its allocation. -/
def cellOf (inputs : List Input) (atom : Nat) : Input × Nat :=
  (inputs.getD ((atom - firstCell) % inputs.length) default, (atom - firstCell) / inputs.length)

/-- Of the atoms in the table, it speaks only of the first `count`. -/
def Form.below (count : Nat) : Form → Bool
  | .finite p => p.all (·.monomial.all fun atom _ => atom < count ∨ firstCell ≤ atom)
  | .unknown atom => atom < count
  | _ => true

section
/-- Terms are shared graphs: to compare two as trees could take for ever. -/
local instance (priority := high) sameTerm : DecidableEq Term :=
  fun a b => withPtrEqDecEq a b fun _ => instDecidableEqTerm a b

local instance (priority := high) samePolynomial : DecidableEq Polynomial :=
  fun a b => withPtrEqDecEq a b fun _ => List.hasDecEq a b

/-- Something whose form is worth remembering. -/
inductive Key
  | cell (object : Object) (offset : Nat) (format : Format)
  | literal (bits : Nat) (format : Format)
  | element (stage offset : Nat)
  | term (term : Term) (field : Field)
  /-- The first copy of a long sum, so that the next ones are recognised by their address. -/
  | copy (p : Polynomial)
  | name (p : Polynomial)
  | variance (p : Polynomial)
  deriving DecidableEq
end

/-- Of two keys with the same slot, only the later is remembered. -/
def Key.slot (key : Key) : Nat :=
  let sample (p : Polynomial) := mixHash (hash p.length) (mixHash (hash (p.take 2)) (hash p.getLast?))
  let code : UInt64 := match key with
    | .cell object offset format => mixHash (mixHash (hash object) (hash offset)) (hash format)
    | .literal bits format => mixHash (mixHash 1 (hash bits)) (hash format)
    | .element stage offset => mixHash (mixHash 2 (hash stage)) (hash offset)
    | .term (.apply label ..) field => mixHash (mixHash 3 (hash label)) (hash field)
    | .term .. => 4
    | .copy p => mixHash 5 (sample p)
    | .name p => mixHash 6 (sample p)
    | .variance p => mixHash 7 (sample p)
  (code >>> 2).toNat

structure State where
  atoms : Array Atom := #[]
  numbers : Std.HashMap Atom Nat := {}
  /-- Of the atoms that are known to be finite. -/
  signs : Std.HashMap Nat Sign := {}
  forms : Std.HashMap Nat (Key × Form) := {}
  readings : Std.HashMap (Fn × Field) (Option Reading) := {}
  /-- About how many summands the tables hold. -/
  weight : Nat := 0

namespace State

def sign (state : State) (atom : Nat) : Sign := state.signs[atom]?.getD .any

/-- What a finite atom stands for. -/
def definition (state : State) (atom : Nat) : Option Atom :=
  if state.signs.contains atom then state.atoms[atom]? else none

/-- The definition of a polynomial that is one atom. -/
def unfold (state : State) (p : Polynomial) : Option Atom := p.atom?.bind state.definition

@[inline] def recall (state : State) (key : Key) : Option Form :=
  match state.forms[key.slot]? with
  | some (found, form) => if found = key then some form else none
  | none => none

/-- The remembered form, if it is at most one summand. -/
def recallSummand (state : State) (key : Key) : Option Summand :=
  match state.recall key with
  | some (.finite []) => some ⟨0, .one⟩
  | some (.finite [s]) => some s
  | _ => none

end State

/-- A computation that only adds atoms, so that the last table gives a meaning to all the forms made on the way. -/
def Work (α : Type) := (before : State) →
  { result : EStateM.Result String State α //
    ∀ a after, result = .ok a after → before.atoms.toList <+: after.atoms.toList }

namespace Work
variable {α β : Type}

@[always_inline, inline] def inspect (read : State → α) : Work α :=
  fun state => ⟨.ok (read state) state, by rintro _ _ ⟨⟩; exact List.prefix_rfl⟩

@[always_inline, inline] def update (change : State → State)
    (grows : ∀ state, state.atoms.toList <+: (change state).atoms.toList := by simp) : Work Unit :=
  fun state => ⟨.ok () (change state), by rintro _ _ ⟨⟩; exact grows state⟩

@[always_inline, inline] def fail (reason : String) : Work α := fun state => ⟨.error reason state, nofun⟩

@[always_inline, inline] protected def bind (first : Work α) (next : α → Work β) : Work β := fun state =>
  match first state with
  | ⟨.ok a middle, grows⟩ =>
    ⟨(next a middle).1, fun b after done => (grows a middle rfl).trans ((next a middle).2 b after done)⟩
  | ⟨.error reason after, _⟩ => ⟨.error reason after, nofun⟩

@[always_inline] instance : Monad Work where
  pure a := inspect fun _ => a
  bind := Work.bind

end Work
open Work

/-- The number of an atom. -/
def intern (atom : Atom) : Work Nat := do
  match ← inspect (·.numbers[atom]?) with
  | some number => pure number
  | none =>
    let number ← inspect (·.atoms.size)
    append number
    pure number
where append (number : Nat) : Work Unit := fun state =>
  if number = state.atoms.size ∧ number < firstCell ∧ atom.operands.all (·.below number) then
    update (fun state => { state with
      atoms := state.atoms.push atom, numbers := state.numbers.insert atom number,
      weight := state.weight + (atom.operands.map Form.size).sum + 1 }) (by simp) state
  else fail "an atom refers to a later one" state

/-- Notes that an atom is finite and has this sign. -/
def learn (number : Nat) (sign : Sign) : Work Unit :=
  update fun state => { state with signs := state.signs.insert number (sign.meet (state.sign number)) }

/-- The number of an atom that is finite and has this sign. -/
def define (atom : Atom) (sign : Sign) : Work Nat := do
  let number ← intern atom
  learn number sign
  pure number

/-- The form of an atom that may not be finite. -/
def symbolic (atom : Atom) : Work Form := do
  let number ← intern atom
  inspect fun state => if state.signs.contains number then .finite (.atom number) else .unknown number

def signOf (p : Polynomial) : Work Sign := inspect fun state => p.sign state.sign

def remember (key : Key) (form : Form) : Work Unit :=
  update fun state =>
    { state with forms := state.forms.insert key.slot (key, form), weight := state.weight + form.size }

@[inline] def cached (key : Key) (compute : Work Form) : Work Form := do
  match ← inspect (·.recall key) with
  | some form => pure form
  | none =>
    let form ← compute
    remember key form
    pure form

def share (form : Form) : Work Form :=
  match form with
  | .finite p => if 32 < p.length then cached (.copy p) (pure form) else pure form
  | _ => pure form

def readingOf (function : Fn) (field : Field) : Work (Option Reading) := do
  match ← inspect (·.readings[(function, field)]?) with
  | some reading => pure reading
  | none =>
    let reading := function.reading field
    update fun state => { state with readings := state.readings.insert (function, field) reading }
    pure reading

end Warpproof.Ptx.Normal
