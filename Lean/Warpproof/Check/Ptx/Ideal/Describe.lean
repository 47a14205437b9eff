import Warpproof.Check.Ptx.Ideal.State

/-! Forms in words, for the report of two that do not meet. -/
namespace Warpproof.Ptx.Normal

def firstFew (separator : String) (count : Nat) (items : List String) : String :=
  separator.intercalate (items ++ if items.length < count then [s!"... ({count - items.length} more)"] else [])

def Summand.describe (atom : Nat → String) (s : Summand) : String :=
  let factors := s.monomial.factors.map fun (a, k) => if k = 1 then atom a else s!"{atom a}^{k}"
  "*".intercalate (if s.coefficient = 1 ∧ factors ≠ [] then factors else toString s.coefficient :: factors)

def Form.describe (atom : Nat → String) : Form → String
  | .finite [] => "0"
  | .finite p => firstFew " + " p.length ((p.take 3).map (·.describe atom))
  | .infinite positive => if positive then "inf" else "-inf"
  | .undefined cause => s!"undefined ({cause})"
  | .unknown number => atom number

/-- An element of an input is written `inputK[OFFSET]`. -/
def Head.describe (inputs : List Input) : Head → String
  | .cell object offset format =>
    let number := inputs.findIdx (·.has object offset format)
    s!"input{number}[{(offset - (inputs.getD number default).offset) / format.bytes}]"
  | .parameter name | .function name => name
  | .named => ""
  | .add => "add" | .mul => "mul" | .inv => "inv" | .exp => "exp" | .log => "log" | .sqrt => "sqrt"
  | .ifLess => "ifLess" | .greatest => "max"

def State.describeAtom (state : State) (inputs free : List Input) (depth : Nat) (number : Nat) : String :=
  match state.atoms[number]?, depth with
  | none, _ =>
    let (input, offset) := cellOf free number
    (Head.cell (.global input.allocation) offset input.format).describe inputs
  | some ⟨head, []⟩, _ => head.describe inputs
  | some ⟨head, _⟩, 0 => s!"{head.describe inputs}(...)"
  | some ⟨head, operands⟩, depth + 1 =>
    let shown := (operands.take 4).map (·.describe (state.describeAtom inputs free depth))
    s!"{head.describe inputs}({firstFew ", " operands.length shown})"

/-- Long sums may start alike, so their difference is shown too. -/
def State.contrast (state : State) (inputs free : List Input) (actual wanted : Form) : String :=
  let describe (form : Form) :=
    form.describe (state.describeAtom inputs free (if form matches .unknown _ then 4 else 2))
  let plain := s!"the kernel gives {describe actual}, and the reference {describe wanted}"
  match actual, wanted with
  | .finite p, .finite q => if 3 < p.length then s!"{plain}; they differ by {describe (.finite (p.sub q))}" else plain
  | _, _ => plain

end Warpproof.Ptx.Normal
