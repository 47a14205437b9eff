import Warpproof.Spec.Ptx.Instructions.Basic

/-! Instructions that concern one thread: arithmetic, addresses, branches, loads and stores. -/
namespace Warpproof.Ptx.Instructions

/-- One function of up to three operands. A constant bit field is taken by shifts and masks, which gives the same
value and lets the checker bound it. -/
def compute (destination : Register) (function : Fn) (a b c : Operand) : Code :=
  let field (type : Ty) (position length : UInt64) : Code :=
    [assign t0 (.shiftRight type) a (.constant position),
     assign destination (.and type) (.register t0) (.constant (lowBits length (~~~0)))]
  let plain := [assign destination function a b c]
  match function, b, c with
  | .special .extractBits ⟨bits, false⟩, .constant position, .constant length =>
    field ⟨bits, false⟩ (position &&& 255) (length &&& 255)
  | .special (.permute .general) _, .constant 0, .constant selector =>
    if selector &&& 0xcccc = 0x4440 then field u32 (8 * (selector &&& 3)) 8 else plain
  | _, _, _ => plain

/-- `cvt` extends by the source's sign, and then cuts or clamps to the target, whose sign fills a wider register. -/
def convert (destination : Register) (target source : Ty) (saturate : Bool) (a : Operand) : Code :=
  if saturate then [assign destination (.special (.saturate target) source) a]
  else if target.bits ≤ source.bits then [assign destination (.extend target) a]
  else if target.bits = 64 ∨ target.signed ∨ !source.signed then [assign destination (.extend source) a]
  else [assign t0 (.extend source) a, assign destination (.extend target) (.register t0)]

def negate (destination : Register) (predicate : Operand) : Op Ledger := assign destination (.xor u1) predicate 1

/-- `p = t op c` and `q = !t op c`, where `t` is the test of `a` and `b`. -/
def setPredicate (p q : Register) (test : Fn) (a b : Operand) : Option Combination → Code
  | none => assign p test a b :: if q = sink then [] else [negate q (.register p)]
  | some ⟨function, other⟩ =>
    [assign t0 test a b, assign t1 (.xor u1) other.predicate (.constant other.negated.toUInt64),
     assign p function (.register t0) (.register t1)] ++
    if q = sink then [] else [negate t0 (.register t0), assign q function (.register t0) (.register t1)]

def setValue (destination : Register) (truth : UInt64) (test : Fn) (a b : Operand)
    (combination : Option Combination) : Code :=
  setPredicate t2 sink test a b combination ++ [assign destination .select (.constant truth) 0 (.register t2)]

def selectBySign (destination : Register) (test : Fn) (a b c : Operand) : Code :=
  [assign t0 test c 0, assign destination .select a b (.register t0)]

def pack (destination : Register) (bits : UInt64) (parts : List Operand) : Code :=
  let step := fun (part, index) =>
    [assign t1 (.extend ⟨bits, false⟩) part,
     assign t0 (.mulAdd u64) (.register t1) (.constant (1 <<< (bits * Nat.toUInt64 index)))
       (if index = 0 then 0 else .register t0)]
  parts.zipIdx.flatMap step ++ [assign destination .move (.register t0)]

def unpack (parts : List Register) (bits : UInt64) (a : Operand) : Code :=
  assign t0 .move a :: parts.zipIdx.flatMap fun (part, index) =>
    [assign t1 (.shiftRight u64) (.register t0) (.constant (bits * index.toUInt64)),
     assign part (.extend ⟨bits, false⟩) (.register t1)]

/-- Every source is read before any destination is written. -/
def moves (pairs : List (Register × Operand)) : Code :=
  let unread (register : Register) := pairs.all (·.2 ≠ .register register)
  if pairs.all fun (destination, source) => source = .register destination ∨ unread destination then
    pairs.map fun (destination, source) => assign destination .move source
  else if 4 < pairs.length then unsupported "moves of more than four registers that overlap"
  else
    let staged := pairs.zip [t0, t1, t2, t3]
    staged.map (fun ((_, source), scratch) => assign scratch .move source) ++
      staged.map fun ((destination, _), scratch) => assign destination .move (.register scratch)

/-- `bfi` replaces `length` bits of `base` from `position` on. Both count by their low 8 bits. -/
def insertBits (destination : Register) (type : Ty) (field base position length : Operand) : Code :=
  let merge (position mask others : Operand) : Code :=
    [assign t0 (.shiftLeft type) field position, assign t0 (.and type) (.register t0) mask,
     assign t1 (.and type) base others, assign destination (.or type) (.register t0) (.register t1)]
  match position, length with
  | .constant position, .constant length =>
    let mask := if position &&& 255 < 64 then lowBits (length &&& 255) (~~~0) <<< (position &&& 255) else 0
    merge (.constant (position &&& 255)) (.constant mask) (.constant (~~~mask))
  | _, _ =>
    [assign t3 (.and u32) position 255, assign t2 (.and u32) length 255, assign t2 (.shiftLeft u64) 1 (.register t2),
     assign t2 (.sub u64) (.register t2) 1, assign t2 (.shiftLeft u64) (.register t2) (.register t3),
     assign t1 (.xor u64) (.register t2) (.constant (~~~0))] ++ merge (.register t3) (.register t2) (.register t1)

/-- Extended precision. The flag is the carry after an addition, and the borrow after a subtraction. -/
def carrying (destination : Register) (type : Ty) (subtract carryIn carryOut : Bool) (product : Option Fn)
    (a b c : Operand) : Code :=
  let combine : Fn := if subtract then .sub type else .add type
  [assign t0 (product.getD .move) a b, assign t1 .move (if product.isSome then c else b),
   assign t2 (.and u1) (if carryIn then .register carryFlag else 0) 1,
   assign t3 combine (.register t0) (.register t1), assign destination combine (.register t3) (.register t2)] ++
  if carryOut then
    [assign carryFlag (.special (if subtract then .borrow else .carry) type)
      (.register t0) (.register t1) (.register t2)]
  else []

def addressValue (destination : Register) (space : Space) (a : Address) : Op Ledger :=
  assign destination (.add ⟨space.bits, false⟩) a.base (.constant a.offset)

def toGeneric (destination : Register) (space : Space) (a : Address) : Code :=
  addressValue destination space a ::
    if space.window = 0 then [] else [assign destination (.add u64) (.register destination) (.number space.window)]

def fromGeneric (destination : Register) (space : Space) (a : Operand) : Code :=
  [assign destination (.sub u64) a (.number space.window)]

/-- `isspacep`. Parameters lie in the global window, and `.shared` is the block's own part of `.cluster`. -/
def isSpace (setting : Setting) (destination : Register) (space : Space) (a : Operand) : Code :=
  let within (relation : Relation) (start size : Nat) : Code :=
    [assign t0 (.sub u64) a (.number start), assign destination (.compare relation u64) (.register t0) (.number size)]
  match space with
  | .generic => [assign destination .move 1]
  | .global => within .ge Space.shared.window (Space.parameter.window - Space.shared.window)
  | .shared => withThread fun thread => within .lt (space.window + setting.rank thread * rankStride) rankStride
  | _ => within .lt space.window 0x100000000

/-- `mapa`: the same place in the block of this rank. -/
def mapAddress (destination : Register) (a : Address) (rank : Operand) : Code :=
  [addressValue t0 a.space a, assign t0 (.and u64) (.register t0) (.constant (~~~0xff000000)),
   assign t1 (.min u32) rank 255, assign destination (.mulAdd u64) (.register t1) (.number rankStride) (.register t0)]

def rankOf (destination : Register) (a : Address) : Code :=
  [addressValue t0 a.space a, assign destination (.shiftRight u32) (.register t0) 24]

def branch (setting : Setting) (target : Nat) : Code :=
  if target ≤ setting.exit then [.jump target] else unsupported "a branch out of the kernel"

/-- `brx.idx`, whose index must be within the list. -/
def branchIndexed (setting : Setting) (index : Operand) (targets : List Nat) : Code :=
  (targets.zipIdx.flatMap fun (target, i) => whenever index .eq u32 (.number i) (branch setting target)) ++
    fault .bounds "the index of the branch is past its last target"

/-- An access must be aligned to its whole size, a vector's too. -/
def elementPlace (address : Address) (size count index : Nat) : Place :=
  (address.plus (index * size)).place (if index = 0 then size * count else size)

def load (destinations : List Register) (address : Address) (size : Nat) (signed : Bool)
    (scope : Option Scope) : Code :=
  let overwritten := destinations.dropLast.any (address.base = .register ·)
  let source := if overwritten then { address with base := .register t0 } else address
  (if overwritten then [assign t0 .move address.base] else []) ++
  destinations.zipIdx.flatMap fun (destination, index) =>
    .access (elementPlace source size destinations.length index) size (.load destination) { atomic := scope } ::
      if signed ∧ size < 8 then [assign destination (.extend ⟨(8 * size).toUInt64, true⟩) (.register destination)]
      else []

def store (address : Address) (values : List Operand) (size : Nat) (scope : Option Scope) : Code :=
  values.zipIdx.map fun (value, index) =>
    .access (elementPlace address size values.length index) size (.store value) { atomic := scope }

/-- Atomics run in any order, so they return and leave arbitrary values. They order nothing. -/
def atomic (destinations : List Register) (address : Address) (size : Nat) (scope : Scope) : Code :=
  .access (address.place size) size .clobber { atomic := scope } :: destinations.flatMap fun destination =>
    [.havoc destination,
     assign destination (.extend ⟨(8 * size / destinations.length).toUInt64, false⟩) (.register destination)]

def proxyFence (shared global : Bool) : Code :=
  (if shared then [.fence false] else []) ++ if global then [.fence true] else []

end Warpproof.Ptx.Instructions
