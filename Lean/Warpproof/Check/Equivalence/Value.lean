import Warpproof.Check.Algebra.Goal
import Warpproof.Check.Ttir.Control

/-! Closed descriptions of registers. Symbols 0 to 2 are the program id, and symbol `3 + d` counts the trips of the
enclosing loop at depth `d`. No other symbol has a meaning, so a description fixes its value. -/
namespace Warpproof

/-- The term with 0 for every lane, and for every symbol from `depth` on. -/
def Term.outside (t : Term) (depth : Nat) : Term :=
  t.subst (fun _ => .lit 0) fun symbol _ => if symbol < depth then .var symbol else .lit 0

def Term.replacing (t : Term) (symbol : Nat) (value : Term) : Term :=
  t.subst .lane fun other index => if other = symbol then value else .sym other index

/-- Puts `yes` for each leaf 1 of a tree of choices, and `no` for each leaf 0. -/
def Formula.select (yes no : Formula Term) : Formula Term → Formula Term
  | .const value => if value = 1 then yes else if value = 0 then no else .undefined
  | .choose condition a b => .choose condition (select yes no a) (select yes no b)
  | .ifLess x y a b => .ifLess x y (select yes no a) (select yes no b)
  | _ => .undefined

/-- `yes` where all the conditions hold. -/
def Formula.provided (yes no : Formula Term) : List Term → Formula Term
  | [] => yes
  | condition :: others => .choose condition (provided yes no others) no

namespace Ttir.Executor

/-- What is known of one lane, in terms of its coordinates. The default says nothing. -/
structure Value where
  /-- `known` is true only where these hold: an integer may come from a masked load without `other`. -/
  given : List Term := []
  known : Known := .nothing
  /-- A float refines this. -/
  real : Formula Term := .undefined
  /-- For a condition that depends on floats: 1 if it is true, and 0 if not. -/
  test : Formula Term := .undefined

structure Item where
  shape : Shape := []
  value : Value := {}

def Item.as (item : Item) (shape : Shape) : Value := if item.shape = shape then item.value else {}

namespace Value

def subst (value : Value) (lane : Nat → Term) : Value :=
  ⟨value.given.map (·.subst lane .sym), value.known.map (·.subst lane .sym), value.real.subst lane,
    value.test.subst lane⟩

def «at» (value : Value) (coordinates : List Term) : Value := value.subst (coordinates.getD · (.lit 0))

/-- The value after `trips` trips of the loop whose counter is `symbol`. -/
def after (value : Value) (symbol : Nat) (trips : Term) : Value :=
  let change (t : Term) := t.replacing symbol trips
  ⟨value.given.map change, value.known.map change, value.real.map change, value.test.map change⟩

/-- `yes` if the value is true. -/
def select (value : Value) (yes no : Formula Term) : Formula Term :=
  match value.known.truth with
  | some condition => .provided (.choose condition yes no) .undefined value.given
  | none => .select yes no value.test

def choose (reg : Reg) (condition : Term) (yes no : Value) : Value :=
  { given := yes.given.map (.bin .or (.not condition)) ++ no.given.map (.bin .or condition)
    known := .choose reg condition yes.known no.known
    real := match yes.real, no.real with
      | .undefined, .undefined => .undefined
      | a, b => .choose condition a b }

def toReal (value : Value) (signed : Bool) (width : Nat) : Formula Term :=
  if width = 1 then value.select (.const (if signed then -1 else 1 : Int)) (.const (0 : Int))
  else (if signed then value.known.signed width else value.known.unsigned width).elim .undefined fun term =>
    .provided (.ofInt term) .undefined value.given

def ofMeaning (operands : List Value) : Meaning → Value
  | .float recipe => { real := Recipe.plug (operands.map (·.real)) recipe }
  | .test recipe => { test := .select (.const 1) (.const 0) (Recipe.plug (operands.map (·.real)) recipe) }
  | .ofInteger signed width => { real := (operands.getD 0 {}).toReal signed width }

/-- A shift by an amount that is no literal, and the condition under which it is specified. -/
def shifted (reg : Reg) (a b : Known) : Fn → Option (Term × Known)
  | .arith op w => match a.signed w, b.signed w with
    | some s, some n =>
      if op.specified w (-1) || n matches .lit _ then none
      else some (n.within (.lit 0) (.lit w), .int w reg true (.bin (.machine op w) s n))
    | _, _ => none
  | _ => none

/-- A connective whose operands may depend on floats. -/
def connect (a b : Value) : Fn → Formula Term
  | .arith op w =>
    let entry (x y : Int) : Formula Term := .const (if wrap 1 (op.apply 1 x y) = 0 then 0 else 1)
    if w = 1 && op.specified 1 (-1) then
      a.select (b.select (entry (-1) (-1)) (entry (-1) 0)) (b.select (entry 0 (-1)) (entry 0 0))
    else .undefined
  | _ => .undefined

def ofIntegers (reg : Reg) (plain : Bool) (operands : List Value) (fn : Fn) : Value :=
  let given := (operands.flatMap (·.given)).eraseDups
  let a := operands.getD 0 {}
  let b := operands.getD 1 {}
  match shifted reg a.known b.known fn with
  | some (specified, known) => { given := specified :: given, known }
  | none => match fn.symbolic reg plain .nothing (operands.map (·.known)) with
    | some known => { given, known }
    | none => { test := connect a b fn }

def apply (reg : Reg) (plain : Bool) (elem : Elem) (operands : List Value) (fn : Fn) : Value :=
  match fn, elem with
  | .float name, _ => ofMeaning operands (.of name)
  | .pick index, _ => operands.getD index {}
  | .select, .float => { real := (operands.getD 0 {}).select (operands.getD 1 {}).real (operands.getD 2 {}).real }
  | _, _ => ofIntegers reg plain operands fn

end Value
end Ttir.Executor
end Warpproof
