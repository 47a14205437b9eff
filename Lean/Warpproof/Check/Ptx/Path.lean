import Warpproof.Check.Ptx.Values.Transfer
import Warpproof.Spec.Ptx.Micro

/-! One way through an actor's code. A branch on unknown data gives an actor several, of which one is real. -/
namespace Warpproof.Ptx

structure Path (L : Type) where
  registers : Array Value
  pc : Nat
  todo : List (Op L)

variable {L : Type}

@[inline] def Operand.abstract (registers : @& Array Value) : Operand → Value
  | .register index => registers.getD index .any
  | .constant value => .exact value

@[inline] def Path.set (path : Path L) (destination : Register) (value : Value) : Path L :=
  { path with registers := path.registers.setIfInBounds destination value }

def Value.isExact : Value → Bool
  | .exact _ => true
  | _ => false

/-- Hands `known` the operand's value if that is exact. -/
@[inline] def Operand.elimExact {α : Type} (registers : Array Value) (known : UInt64 → α) (unknown : Unit → α) :
    Operand → α
  | .constant value => known value
  | .register index => match registers.getD index .any with
    | .exact value => known value
    | _ => unknown ()

/-- `Fn.abstract` of the operands, which allocates nothing but its result if they are exact. -/
def Fn.evaluate (function : @& Fn) (registers : @& Array Value) (a b c : @& Operand) : Value :=
  let slow _ := function.abstract (a.abstract registers) (b.abstract registers) (c.abstract registers)
  a.elimExact registers (unknown := slow) fun x => b.elimExact registers (unknown := slow) fun y =>
    c.elimExact registers (unknown := slow) fun z => match function.exact x y z with
      | some value => .exact value
      | none => .any

/-- Runs the operations that concern no one else and leave no choice. Stops at the end of the instruction unless
`alone`, and before an unknown result if `careful`. -/
def glide (code : @& Array (List (Op L))) (alone careful : Bool) :
    (fuel : Nat) → Array Value → Nat → List (Op L) → Path L
  | 0, registers, pc, todo => ⟨registers, pc, todo⟩
  | fuel + 1, registers, pc, todo =>
    match todo with
    | [] =>
      if alone && pc < code.size then glide code alone careful fuel registers (pc + 1) (code.getD pc [])
      else ⟨registers, pc, todo⟩
    | .assign destination function a b c :: rest =>
      let result := function.evaluate registers a b c
      if careful && !result.isExact then ⟨registers, pc, todo⟩
      else glide code alone careful fuel (registers.setIfInBounds destination result) pc rest
    | .havoc destination :: rest =>
      if careful then ⟨registers, pc, todo⟩
      else glide code alone careful fuel (registers.setIfInBounds destination .any) pc rest
    | .jump target :: _ => glide code alone careful fuel registers target []
    | .when predicate expected body :: rest =>
      match predicate.abstract registers with
      | .exact value =>
        glide code alone careful fuel registers pc (if isTrue value = expected then body ++ rest else rest)
      | _ => ⟨registers, pc, todo⟩
    | .inspect operand body :: rest =>
      match operand.abstract registers with
      | .exact value => glide code alone careful fuel registers pc (body value ++ rest)
      | _ => ⟨registers, pc, todo⟩
    | _ => ⟨registers, pc, todo⟩

/-- Whether one path among several can run these operations. -/
def solitary (registers : Array Value) : (fuel : Nat) → List (Op L) → Bool
  | 0, _ | _, [] => true
  | fuel + 1, op :: rest =>
    match op with
    | .assign .. | .havoc _ | .access .. | .fail _ => solitary registers fuel rest
    | .jump _ => true
    | .when predicate expected body =>
      if predicate.abstract registers = .exact (!expected).toUInt64 then solitary registers fuel rest
      else solitary registers fuel (body ++ rest)
    | .inspect operand body =>
      match operand.abstract registers with
      | .exact value => solitary registers fuel (body value ++ rest)
      | _ => false
    | _ => false

/-- Paths that are behind go first, and those that have reached a synchronisation go last: so they meet again. -/
def Path.rank (code : Array (List (Op L))) (path : Path L) : Nat :=
  if !path.todo.isEmpty then 0
  else if path.pc < code.size && solitary path.registers 64 (code.getD path.pc []) then 1 + path.pc
  else 1 + code.size + path.pc

def Path.meets (a b : Path L) : Bool :=
  a.todo.isEmpty && b.todo.isEmpty && a.pc = b.pc && a.registers.size = b.registers.size

def Path.join (a b : Path L) : Path L := { a with registers := Array.zipWith Value.join a.registers b.registers }

/-- Adds a path to those that wait. Each trip of a loop on data leaves one at its exit, so they must not pile up. -/
def shelve (merges : Path L → Bool) (path : Path L) : List (Path L) → List (Path L)
  | [] => [path]
  | other :: rest =>
    if other.meets path && merges path then other.join path :: rest else other :: shelve merges path rest

/-- Picks the path to go on with, and merges those at one place for which `merges` says so. -/
def regroup (rank : Path L → Nat) (merges : Path L → Bool) (best : Path L) (passed : List (Path L)) :
    List (Path L) → Path L × List (Path L)
  | [] => (best, passed)
  | path :: rest =>
    if best.meets path && merges path then regroup rank merges (best.join path) passed rest
    else if rank path < rank best then regroup rank merges path (shelve merges best passed) rest
    else regroup rank merges best (shelve merges path passed) rest

end Warpproof.Ptx
