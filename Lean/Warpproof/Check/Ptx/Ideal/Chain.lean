import Warpproof.Check.Ptx.Ideal.Wanted

/-! The sum that a chain of additions in a term makes. Its links are not remembered: that would take time quadratic in
its length. -/
namespace Warpproof.Ptx.Normal
open Work

/-- A number in a word. -/
structure Place where
  term : Term
  field : Field

@[inline] def fits (format : Format) (position : Nat) : Bool := position + format.bytes ≤ 8

/-- Follows a number through splices, and calls `found` with its source. -/
@[specialize] def follow {α : Type} (found : Term → Format → Nat → α) (term : Term) (format : Format) (position : Nat) :
    α :=
  match term with
  | .splice low start count high =>
    if !fits format position then found term format position
    else if position + format.bytes ≤ count then follow found low format (start + position)
    else if count ≤ position then follow found high format (position - count)
    else if format = .f32 ∧ position + 2 = count ∧ low matches .literal 0 then follow found high .bf16 0
    else found term format position
  | _ => found term format position

def Place.source (place : Place) : Place :=
  follow (fun term format position => ⟨term, format, position⟩) place.term place.field.format place.field.position

/-- A sum: `x * factor + z`, or `x + z`. -/
structure Link where
  x : Place
  factor : Option Place
  z : Place

def isFused (recipe : Warpproof.Recipe) : Bool :=
  recipe matches .binary .add (.binary .mul (.load 0 _) (.load 1 _)) (.load 2 _)

def Link.of (reading : Reading) (a b c : Term) : Option Link :=
  if isFused reading.recipe then some ⟨⟨a, reading.a⟩, some ⟨b, reading.b⟩, ⟨c, reading.c⟩⟩
  else if reading.recipe matches .binary .add (.load 0 _) (.load 1 _) then some ⟨⟨a, reading.a⟩, none, ⟨b, reading.b⟩⟩
  else none

/-- The sum that the place holds, unless its form is remembered. -/
def linkAt (place : Place) : Work (Option Link) :=
  match place.source with
  | ⟨term@(.apply _ function a b c), field⟩ => do
    let remembered ← inspect fun state => (state.recall (.term term field)).isSome
    if remembered || !fits field.format field.position then pure none else
    let reading ← readingOf function field
    pure (reading.bind (Link.of · a b c))
  | _ => pure none

/-- One addend of a link, and the place of the other, where the chain may go on. -/
@[inline] def Link.peel (naming : Naming) (formAt : Place → Work Form) (link : Link) : Work (Form × Place) :=
  match link.factor with
  | some factor => do
    let x ← formAt link.x
    let y ← formAt factor
    let product ← mul naming x y
    pure (product, link.z)
  | none => do
    match ← linkAt link.x with
    | some _ => do pure (← formAt link.z, link.x)
    | none => do pure (← formAt link.x, link.z)

namespace Problem
variable (problem : Problem)

/-- The number, if it is known to be one summand. -/
def readyNumber (state : State) (term : Term) (field : Field) : Option Summand :=
  follow (term := term) (format := field.format) (position := field.position) fun term format position =>
    if !fits format position then none else
    match term with
    | .initial object offset => problem.freeCell object (offset + position) format
    | .literal value => state.recallSummand (.literal (value.toNat >>> (8 * position)) format)
    | .apply .. => state.recallSummand (.term term ⟨format, position⟩)
    | _ => none

/-- Gathers the products of ready numbers, for as long as the chain applies `fused`, and gives the rest of it. -/
def products (state : State) (fused : Fn) (reading : Reading) (loose : List Summand) (term : Term) :
    List Summand × Place :=
  match term with
  | .apply _ function a b c =>
    if function = fused then
      match problem.readyNumber state a reading.a, problem.readyNumber state b reading.b with
      | some s, some t => products state fused reading (Polynomial.gather (s.mul t) loose) c
      | _, _ => (loose, ⟨term, reading.c⟩)
    else (loose, ⟨term, reading.c⟩)
  | _ => (loose, ⟨term, reading.c⟩)

/-- The short way along a dot product, on which a matrix product spends its time. -/
def shortcut (state : State) (loose : List Summand) (place : Place) : List Summand × Place :=
  match place.source with
  | ⟨term@(.apply _ function ..), field⟩ =>
    match state.readings[(function, field)]? with
    | some (some reading) =>
      if isFused reading.recipe ∧ reading.c = field ∧ fits field.format field.position then
        problem.products state function reading loose term
      else (loose, place)
    | _ => (loose, place)
  | _ => (loose, place)

def naming : Naming := if problem.names then .reuse else .never

/-- The sum of the link, and of what is `loose` or `done`. -/
def chain (formAt : Place → Work Form) (loose : List Summand) (done : List Form) (link : Link) :
    (fuel : Nat) → Work Form
  | 0 => fail "a sum is too long"
  | fuel + 1 => do
    let (form, rest) ← link.peel problem.naming formAt
    let (loose, rest) ← inspect (problem.shortcut · loose rest)
    match ← linkAt rest with
    | some next => chain formAt loose (form :: done) next fuel
    | none => do sum ((← formAt rest) :: .finite (.ofLoose loose) :: form :: done)

end Problem
end Warpproof.Ptx.Normal
