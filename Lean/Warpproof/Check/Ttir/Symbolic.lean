import Warpproof.Spec.Ttir.Operations
import Warpproof.Check.Term

/-! Symbolic values, and what scalar functions do to them. -/
namespace Warpproof.Ttir

/-- What is known of one lane of a register, as a term in the lane's coordinates. -/
inductive Known
  | nothing
  /-- The signed value is `wrap width term`; if `exact`, it is `term` itself. Wrapping commutes
  with `+ - *`, so a range matters only where a value is compared, divided or extended. -/
  | int (width : Nat) (origin : Reg) (exact : Bool) (term : Term)
  | bool (condition : Term)
  | ptr (buffer : Nat) (offset : Term)

structure Sym where
  shape : Shape
  known : Known

def Known.map (f : Term → Term) : Known → Known
  | .nothing => .nothing
  | .int width origin exact term => .int width origin exact (f term)
  | .bool condition => .bool (f condition)
  | .ptr buffer offset => .ptr buffer (f offset)

/-- A term with the same low `w` bits as the value. -/
def Known.bits (w : Nat) : Known → Option Term
  | .int width _ _ term => if width = w then some term else none
  | .bool condition => if w = 1 then some (.ite condition (.lit (-1)) (.lit 0)) else none
  | _ => none

/-- The signed value at width `w`. -/
def Known.signed (w : Nat) : Known → Option Term
  | .int width origin exact term =>
    if width = w then some (if exact then term else .wrap w origin term) else none
  | known => known.bits w

def Known.unsigned (w : Nat) : Known → Option Term
  | .bool condition => if w = 1 then some (.ite condition (.lit 1) (.lit 0)) else none
  | known => (known.bits w).map (.bin .mod · (.lit (2 ^ w)))

def Known.truth : Known → Option Term
  | .bool condition => some condition
  | known => (known.signed 1).map fun t => .not (.bin .eq t (.lit 0))

/-- `a` where `condition` holds and `b` elsewhere. -/
def Known.choose (reg : Reg) (condition : Term) : Known → Known → Known
  | .int width _ exact s, .int other _ exact' t =>
    if width = other then .int width reg (exact && exact') (.ite condition s t) else .nothing
  | .bool s, .bool t => .bool (.bin .or (.bin .and condition s) (.bin .and (.not condition) t))
  | .ptr buffer s, .ptr other t => if buffer = other then .ptr buffer (.ite condition s t) else .nothing
  | _, _ => .nothing

def Predicate.symbolic (w : Nat) (a b : Known) : Predicate → Option Term
  | .eq => return .bin .eq (← a.signed w) (← b.signed w)
  | .ne => return .not (.bin .eq (← a.signed w) (← b.signed w))
  | .slt => return .lt (← a.signed w) (← b.signed w)
  | .sle => return .bin .le (← a.signed w) (← b.signed w)
  | .sgt => return .lt (← b.signed w) (← a.signed w)
  | .sge => return .bin .le (← b.signed w) (← a.signed w)
  | .ult => return .lt (← a.unsigned w) (← b.unsigned w)
  | .ule => return .bin .le (← a.unsigned w) (← b.unsigned w)
  | .ugt => return .lt (← b.unsigned w) (← a.unsigned w)
  | .uge => return .bin .le (← b.unsigned w) (← a.unsigned w)

/-- The operations on `i1` that are connectives. -/
def IntOp.logical (a b : Term) : IntOp → Option Term
  | .and | .mul => some (.bin .and a b)
  | .or => some (.bin .or a b)
  | .xor | .add => some (.bin .or (.bin .and a (.not b)) (.bin .and (.not a) b))
  | _ => none

/-- A shift by `b`. If that is a literal, `byConstant` is given its power of two. -/
def IntOp.shift (reg : Reg) (w : Nat) (unknown a b : Known) (op : IntOp) (byConstant : Term → Option Known) :
    Option Known := do
  match ← b.signed w with
  | .lit n => if 0 ≤ n ∧ n < w then byConstant (.lit (2 ^ n.toNat)) else none
  | n =>
    let shifted := Known.int w reg true (.bin (.machine op w) (← a.signed w) n)
    return Known.choose reg (n.within (.lit 0) (.lit w)) shifted unknown

/-- `unknown` describes the actual result. With `plain`, a signed division may rely on
`IntOp.precondition`. -/
def IntOp.symbolic (reg : Reg) (w : Nat) (plain : Bool) (unknown a b : Known) (op : IntOp) : Option Known :=
  let ring (bin : Bin) : Option Known := return .int w reg false (.bin bin (← a.bits w) (← b.bits w))
  let exact (bin : Bin) : Option Known := return .int w reg true (.bin bin (← a.signed w) (← b.signed w))
  let shift := IntOp.shift reg w unknown a b op
  match op with
  | .add => ring .add
  | .sub => ring .sub
  | .mul => ring .mul
  | .mins => exact .min
  | .maxs => exact .max
  | .divs => exact (if plain then .div else .machine op w)
  | .rems => exact (if plain then .mod else .machine op w)
  | .shl => shift fun power => return .int w reg false (.bin .mul (← a.bits w) power)
  | .shrs => shift fun power => return .int w reg true (.bin .div (← a.signed w) power)
  | .shru => shift fun power => return .int w reg false (.bin .div (← a.unsigned w) power)
  | _ => exact (.machine op w)

/-- What must be proved of the operands, if anything. `plain` asks for operands on which a signed
division is ordinary division. -/
def IntOp.precondition (w : Nat) (plain : Bool) (a b : Option Term) : IntOp → Option Term
  | .divs | .rems => some <| match a, b with
    | some a, some b =>
      if plain then .bin .and (.bin .le (.lit 0) a) (.lt (.lit 0) b)
      else .bin .and (.not (.bin .eq b (.lit 0)))
        (.not (.bin .and (.bin .eq b (.lit (-1))) (.bin .eq a (.lit (-2 ^ (w - 1))))))
    | _, _ => .lit 0
  | .divu | .remu => some (b.elim (.lit 0) fun b => .not (.bin .eq b (.lit 0)))
  | _ => none

def Fn.symbolic (reg : Reg) (plain : Bool) (unknown : Known) (operands : List Known) (fn : Fn) : Option Known :=
  let a := operands.getD 0 .nothing
  let b := operands.getD 1 .nothing
  match fn with
  | .const w value =>
    some (if w = 1 then .bool (.lit (value % 2)) else .int w reg true (.lit (wrap w value)))
  | .arith op w =>
    if w = 1 then return .bool (← IntOp.logical (← a.truth) (← b.truth) op)
    else IntOp.symbolic reg w plain unknown a b op
  | .abs w => (a.signed w).map fun t => .int w reg false (.bin .max t (.bin .sub (.lit 0) t))
  | .compare predicate w => (Predicate.symbolic w a b predicate).map .bool
  | .cast true source target => (a.signed source).map (.int target reg (source ≤ target))
  | .cast false source target => (a.unsigned source).map (.int target reg (source < target))
  | .select => a.truth.map fun condition => Known.choose reg condition b (operands.getD 2 .nothing)
  | .addptr w => match a with
    | .ptr buffer offset => (b.signed w).map fun t => .ptr buffer (.bin .add offset t)
    | _ => none
  | .pick index => some (operands.getD index .nothing)
  | .swapIfEqual _ | .float _ => none

end Warpproof.Ttir
