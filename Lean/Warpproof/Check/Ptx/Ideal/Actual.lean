import Warpproof.Check.Ptx.Ideal.Wanted

/-! The form of a term. -/
namespace Warpproof.Ptx.Normal
open Work

/-- A number in a word. -/
structure Place where
  term : Term
  field : Field

/-- Where the number comes from, if it is a part of a splice. -/
def Place.source (place : Place) : Option Place :=
  let ⟨format, position⟩ := place.field
  match place.term with
  | .splice low start count high =>
    if position + format.bytes ≤ count then some ⟨low, format, start + position⟩
    else if count ≤ position then some ⟨high, format, position - count⟩
    else if format = .f32 ∧ position + 2 = count ∧ low matches .literal 0 then some ⟨high, .bf16, 0⟩
    else none
  | _ => none

@[inline] def Place.fits (place : Place) : Bool := place.field.position + place.field.format.bytes ≤ 8

/-- A sum: `x * y + z` if it has a `factor`, else `x + z`. -/
structure Link where
  x : Place
  factor : Option Place
  z : Place

def Link.of (reading : Reading) (a b c : Term) : Option Link :=
  match reading.recipe with
  | .binary .add (.binary .mul (.load 0 _) (.load 1 _)) (.load 2 _) =>
    some ⟨⟨a, reading.a⟩, some ⟨b, reading.b⟩, ⟨c, reading.c⟩⟩
  | .binary .add (.load 0 _) (.load 1 _) => some ⟨⟨a, reading.a⟩, none, ⟨b, reading.b⟩⟩
  | _ => none

/-- The sum that the place holds, unless its form is remembered. -/
def linkAt : (fuel : Nat) → Place → Work (Option Link)
  | 0, _ => pure none
  | fuel + 1, place =>
    if !place.fits then pure none else
    match place.term with
    | .apply _ function a b c => do
      let remembered ← inspect fun state => (state.recall (.term place.term place.field)).isSome
      if remembered then pure none else
      let reading ← readingOf function place.field
      pure (reading.bind (Link.of · a b c))
    | _ =>
      match place.source with
      | some source => linkAt fuel source
      | none => pure none

/-- One addend of a link, and the place of the other, where the chain may go on. -/
@[inline] def Link.peel (naming : Naming) (formAt : Place → Work Form) (fuel : Nat) (link : Link) : Work (Form × Place) :=
  match link.factor with
  | some factor => do
    let x ← formAt link.x
    let y ← formAt factor
    let product ← mul naming x y
    pure (product, link.z)
  | none => do
    match ← linkAt fuel link.x with
    | some _ => do pure (← formAt link.z, link.x)
    | none => do pure (← formAt link.x, link.z)

/-- Follows a chain of sums. Its links are not remembered: that would take time quadratic in its length. -/
def addends (naming : Naming) (formAt : Place → Work Form) (done : List Form) (link : Link) :
    (fuel : Nat) → Work (List Form)
  | 0 => fail "a sum is too long"
  | fuel + 1 => do
    let (form, rest) ← link.peel naming formAt fuel
    match ← linkAt fuel rest with
    | some next => addends naming formAt (form :: done) next fuel
    | none => do pure ((← formAt rest) :: form :: done)

def unreadable : Fn → String
  | .float name _ => s!"the result of {name}, which has no meaning over the reals as it is read"
  | _ => "the result of integer arithmetic on data"

def ofApplication (naming : Naming) (formAt : Place → Work Form) (fuel : Nat) (function : Fn) (a b c : Term)
    (field : Field) : Work Form := do
  match ← readingOf function field with
  | none => pure (.undefined (unreadable function))
  | some reading =>
    match Link.of reading a b c with
    | some link => do share (← sum (← addends naming formAt [] link fuel))
    | none =>
      ofRecipe naming (recipe := reading.recipe) fun
        | 0 => formAt ⟨a, reading.a⟩
        | 1 => formAt ⟨b, reading.b⟩
        | 2 => formAt ⟨c, reading.c⟩
        | _ => pure (.undefined (unreadable function))

def Problem.actual (problem : Problem) : (fuel : Nat) → Place → Work Form
  | 0, _ => fail "a term is too deep"
  | fuel + 1, place =>
    if !place.fits then pure (.undefined "bytes outside a word") else
    match place.term with
    | .literal value => ofLiteral (value.toNat >>> (8 * place.field.position)) place.field.format
    | .initial object offset => problem.cell object (offset + place.field.position) place.field.format
    | .register .. | .arbitrary _ => pure (.undefined "an uninitialised or unspecified value")
    | .apply _ function a b c =>
      cached (.term place.term place.field) <|
        ofApplication (if problem.names then .reuse else .never) (problem.actual fuel) fuel function a b c place.field
    | .splice .. =>
      match place.source with
      | some source => problem.actual fuel source
      | none => pure (.undefined "bytes of different values")

end Warpproof.Ptx.Normal
