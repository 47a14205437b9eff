import Warpproof.Spec.Ttir.Launcher
import Warpproof.Check.Ttir.Control

/-! The goals of a path, and the goal that the paths cover the contract. -/
namespace Warpproof

def Expr.toTerm (bound : Nat → Term) : Expr → Term
  | .lit value => .lit value
  | .input index => .input index
  | .bound index => bound index
  | .element buffer width offset => .mem buffer width (offset.toTerm bound)
  | .add a b => .bin .add (a.toTerm bound) (b.toTerm bound)
  | .sub a b => .bin .sub (a.toTerm bound) (b.toTerm bound)
  | .mul a b => .bin .mul (a.toTerm bound) (b.toTerm bound)
  | .div a b => .bin .div (a.toTerm bound) (b.toTerm bound)
  | .mod a b => .bin .mod (a.toTerm bound) (b.toTerm bound)
  | .min a b => .bin .min (a.toTerm bound) (b.toTerm bound)
  | .max a b => .bin .max (a.toTerm bound) (b.toTerm bound)

def Cond.toTerm (bound : Nat → Term) : Cond → Term
  | .le a b => .bin .le (a.toTerm bound) (b.toTerm bound)
  | .eq a b => .bin .eq (a.toTerm bound) (b.toTerm bound)
  | .not c => .not (c.toTerm bound)
  | .and c d => .bin .and (c.toTerm bound) (d.toTerm bound)
  | .or c d => .bin .or (c.toTerm bound) (d.toTerm bound)

def Expr.closed (e : Expr) : Term := e.toTerm fun _ => .lit 0
def Cond.closed (c : Cond) : Term := c.toTerm fun _ => .lit 0

def contractFacts (contract : List Cond) : List Term := contract.map (·.toTerm .lane)

/-- The term as one of two programs sees it: copy 0 has the even symbols and lanes, copy 1 the odd. -/
def Term.copy (t : Term) (side : Nat) : Term :=
  t.subst (fun axis => .lane (2 * axis + side)) fun symbol => .sym (2 * symbol + side)

namespace Ttir

def Launch.extent (launch : Launch) : Nat → Term
  | 0 => launch.x.closed
  | 1 => launch.y.closed
  | _ => launch.z.closed

def Launch.gridHyps (launch : Launch) : List Term :=
  [(0, 2 ^ 31 - 1), (1, 65535), (2, 65535)].flatMap fun (axis, limit) =>
    [(Term.var axis).within (.lit 0) (launch.extent axis), .bin .le (launch.extent axis) (.lit limit)]

def Argument.known (reg : Reg) : Argument → Known
  | .int width value => .int width reg false value.closed
  | .pointer buffer offset => .ptr buffer offset.closed
  | .float _ => .nothing

def Point.receive (point : Point) (hints : Hints) : List Reg → List Argument → Point × List Note
  | reg :: regs, argument :: arguments =>
    match point.define hints reg [] (Argument.known reg argument) with
    | (point, first) => match point.receive hints regs arguments with
      | (point, others) => (point, first ++ others)
  | _, _ => (point, [])

def Launch.execute (launch : Launch) (readOnly : List Nat) (hints : Hints) : List Note :=
  match Point.receive ⟨[], launch.gridHyps, 3⟩ hints launch.kernel.params launch.arguments with
  | (point, notes) => notes ++ (launch.kernel.body.execute ⟨readOnly, launch.extent, hints⟩ point).notes

def Site.inBounds (site : Site) (sizes : List Expr) : Obligation :=
  ⟨.bounds, site.reg, site.hyps, site.offset.within (.lit 0) (sizes.getD site.buffer (.lit 0)).closed⟩

def Site.mayConflict (a b : Site) : Bool :=
  a.buffer == b.buffer && (a.writes || b.writes) && !(a.atomic && b.atomic)

/-- If two programs meet at one element, they are the same program. -/
def Site.disjoint (a b : Site) : Obligation :=
  ⟨.race b.reg, a.reg,
    .bin .eq (a.offset.copy 0) (b.offset.copy 1) :: a.hyps.map (·.copy 0) ++ b.hyps.map (·.copy 1),
    Term.all ([0, 1, 2].map fun axis => .bin .eq (.var (2 * axis)) (.var (2 * axis + 1)))⟩

def raceObligations : List Site → List Obligation
  | [] => []
  | a :: others => ((a :: others).filter a.mayConflict).map a.disjoint ++ raceObligations others

def Note.site? : Note → Option Site
  | .site found => some found
  | _ => none

def Note.obligation? : Note → Option Obligation
  | .obligation found => some found
  | _ => none

def launchObligations (notes : List Note) (readOnly : List Nat) (sizes : List Expr) : List Obligation :=
  let sites := notes.filterMap Note.site?
  let forbidden := sites.filter fun site => site.writes && readOnly.contains site.buffer
  notes.filterMap Note.obligation? ++ forbidden.map (fun site => ⟨.wellFormed, site.reg, site.hyps, .lit 0⟩) ++
    sites.map (·.inBounds sizes) ++ raceObligations sites

/-- Every configuration of every launch, in order. -/
def Path.launches (path : Path) : List Launch :=
  path.commands.flatMap fun | .launch configs => configs | _ => []

/-- What holds throughout a path. -/
def Path.facts (path : Path) (contract : List Cond) : List Term :=
  contractFacts contract ++ path.guards.map (·.closed)

def Launcher.coverage (launcher : Launcher) : Goal :=
  ⟨[], Term.any ((launcher.paths.map (·.guards) ++ launcher.rejections).map fun guards =>
    Term.all (guards.map (·.closed)))⟩

end Ttir
end Warpproof
