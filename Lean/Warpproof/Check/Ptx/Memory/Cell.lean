import Warpproof.Check.Ptx.Memory.Claim
import Warpproof.Check.Ptx.Values.Range

/-! What is remembered of one byte, or of many with the same past. -/
namespace Warpproof.Ptx.Shadow

/-- The latest write that followed every earlier access, and so stands in for them. -/
inductive Last (S : Type)
  | never
  /-- A write of the same kin need not follow `entry`, so it must follow what that replaced: `older`. -/
  | written (entry : Entry S) (kin : Kin) (older : List (Entry S))

structure Cell (S : Type) where
  fill : Fill := .initial
  last : Last S := .never
  /-- The accesses since then are in three lists. A read skips these. -/
  reads : List (Entry S) := []
  /-- An access of the kin `kin` skips these. -/
  crowd : List (Entry S) := []
  kin : Kin := .none
  others : List (Entry S) := []

instance {S : Type} : Inhabited (Cell S) := ⟨{}⟩

/-- An access on its way through the cells. -/
structure Visit (S : Type) where
  entry : Entry S
  kin : Kin
  fill : Fill
  knows : Level → S → Bool
  fenceReads : Bool
  global : Bool
  /-- It happens, and touches every cell that it visits. -/
  sure : Bool

variable {S : Type}

def Fill.join : Fill → Fill → Fill
  | .stored offset size a, .stored start length b =>
    if offset = start && size = length then .stored offset size (a.join b) else .unknown
  | _, _ => .unknown

namespace Visit

@[inline] def needs (visit : Visit S) (earlier : Entry S) : Level :=
  if earlier.manner.lifetime || visit.entry.manner.lifetime then .ordered
  else if !earlier.manner.async && visit.entry.manner.async && (earlier.writes || visit.fenceReads) then
    -- Constants, so that nothing is allocated.
    if visit.global then .fenced true else .fenced false
  else .visible

@[inline] def follows (visit : Visit S) (earlier : Entry S) : Bool := visit.knows (visit.needs earlier) earlier.stamp

@[inline] def commutes (visit : Visit S) (earlier : Entry S) : Bool :=
  !earlier.writes && !visit.entry.writes ||
    match earlier.manner.atomic, visit.entry.manner.atomic with
    | some a, some b => a.includes b && b.includes a
    | _, _ => false

@[inline] def spares (visit : Visit S) (earlier : Entry S) : Bool := visit.commutes earlier || visit.follows earlier

@[inline] def sparesAll (visit : Visit S) (entries : List (Entry S)) : Bool :=
  entries matches [] || entries.all visit.spares

/-- It may take the place of the accesses that it follows. -/
@[inline] def overwrites (visit : Visit S) : Bool :=
  visit.sure && visit.entry.writes && visit.entry.manner.atomic.isNone

def leaves (visit : Visit S) (fill : Fill) : Fill :=
  if !visit.entry.writes then fill else if visit.sure then visit.fill else fill.join visit.fill

end Visit

@[inline] def Last.allows (visit : Visit S) : Last S → Bool
  | .never => true
  | .written entry kin older => visit.follows entry || visit.kin.shares kin && older.all visit.follows

@[inline] def Last.kin : Last S → Kin
  | .never => .none
  | .written _ kin _ => kin

@[inline] def Last.cons (rest : List (Entry S)) : Last S → List (Entry S)
  | .never => rest
  | .written entry _ _ => entry :: rest

@[specialize] def push [Absorbs S] (entry : Entry S) : List (Entry S) → List (Entry S)
  | [] => [entry]
  | entries@(head :: rest) =>
    if Absorbs.absorbs entry.stamp head.stamp && entry.writes = head.writes && entry.manner = head.manner then
      entry :: rest
    else entry :: entries

namespace Cell

def entries (cell : Cell S) : List (Entry S) := cell.last.cons (cell.crowd ++ (cell.others ++ cell.reads))

@[inline] def allows (visit : Visit S) (cell : Cell S) : Bool :=
  cell.last.allows visit && visit.sparesAll cell.others && (!visit.entry.writes || visit.sparesAll cell.reads) &&
    (visit.kin.shares cell.kin || visit.sparesAll cell.crowd)

/-- An entry for the sake of which `allows` fails. -/
def objection (visit : Visit S) (cell : Cell S) : Option (Entry S) :=
  let last := match cell.last with
    | .never => none
    | .written entry kin older =>
      if visit.follows entry then none else if visit.kin.shares kin then older.find? (!visit.follows ·) else some entry
  let crowd := if visit.kin.shares cell.kin then [] else cell.crowd
  last.or ((crowd ++ cell.others ++ cell.reads).find? (!visit.spares ·))

/-- Remembers one more access, and forgets none. Each branch only rebuilds the cell, so that it is changed in place. -/
@[specialize] def add [Absorbs S] (visit : Visit S) (cell : Cell S) : Cell S :=
  if !visit.kin.isNone then
    if visit.kin = cell.kin then { cell with fill := visit.leaves cell.fill, crowd := push visit.entry cell.crowd }
    else
      let others := cell.crowd.foldl (fun others entry => push entry others) cell.others
      { cell with fill := visit.leaves cell.fill, crowd := [visit.entry], kin := visit.kin, others }
  else if visit.entry.writes then { cell with fill := visit.leaves cell.fill, others := push visit.entry cell.others }
  else { cell with reads := push visit.entry cell.reads }

@[inline] def fresh (visit : Visit S) (older : List (Entry S)) : Cell S :=
  { fill := visit.fill, last := .written visit.entry visit.kin older }

/-- Whether a store that the cell allows should replace its entries. One that only repeats them had better not: the
next store of that kin would have to follow them. -/
def yields (visit : Visit S) (cell : Cell S) : Bool :=
  !visit.kin.shares cell.last.kin && !visit.kin.shares cell.kin ||
    !(cell.reads.isEmpty && cell.others.isEmpty) && cell.crowd.all visit.follows &&
      (cell.last.cons []).all visit.follows

@[inline] def store [Absorbs S] (visit : Visit S) (cell : Cell S) : Cell S :=
  if visit.overwrites && cell.yields visit then fresh visit cell.entries else cell.add visit

end Cell
end Warpproof.Ptx.Shadow
