import Warpproof.Check.Ptx.Sync.Clock
import Warpproof.Spec.Ptx.Order

/-! What an actor knows at each level, and what the signals on a channel hand on. -/
namespace Warpproof.Ptx.Sync

/-- The union of two clocks. Keeping the little that sets an actor apart out of `common` lets many share that. -/
structure Knowledge where
  common : Clock := .empty
  personal : Clock := .empty
  deriving Inhabited

namespace Knowledge

def knows (knowledge : @& Knowledge) (stamp : @& Stamp) : Bool :=
  knowledge.common.knows stamp || knowledge.personal.knows stamp

@[inline] def alike (left right : Knowledge) : Bool :=
  left.common.hash == right.common.hash && left.personal.hash == right.personal.hash

@[inline] def add (knowledge : Knowledge) (clock : Clock) : Knowledge :=
  { knowledge with personal := knowledge.personal.join clock }

/-- A large personal clock moves into the common one, or every later signal would pay for its size. -/
def combine (memo : Memo) (salt : UInt64) (own learnt : @& Knowledge) : Memo × Knowledge :=
  let (memo, common) := memo.join salt learnt.common own.common
  let (memo, personal) := memo.join salt learnt.personal own.personal
  if personal.size ≤ 64 then (memo, ⟨common, personal⟩)
  else
    let (memo, both) := memo.join salt common personal
    (memo, ⟨both, .empty⟩)

@[inline] def merge (memo : Memo) (salt : UInt64) (own learnt : Knowledge) : Memo × Knowledge :=
  if learnt.common.isEmpty && learnt.personal.isEmpty then (memo, own) else combine memo salt own learnt

end Knowledge

structure Lore where
  ordered : Knowledge := {}
  visible : Knowledge := {}
  fencedShared : Knowledge := {}
  fencedGlobal : Knowledge := {}
  deriving Inhabited

@[inline] def Lore.get (lore : Lore) : Level → Knowledge
  | .ordered => lore.ordered
  | .visible => lore.visible
  | .fenced false => lore.fencedShared
  | .fenced true => lore.fencedGlobal

/-- A receipt that does not acquire. With `told`, `learnt` includes the order in `own`. -/
@[inline] def Lore.follow (memo : Memo) (own learnt : Lore) (told : Bool) : Memo × Lore :=
  let (memo, ordered) := if told then (memo, learnt.ordered) else own.ordered.merge memo 0 learnt.ordered
  (memo, { own with ordered })

def Lore.acquire (memo : Memo) (own learnt : @& Lore) (told : Bool) : Memo × Lore :=
  let (memo, visible) := own.visible.merge memo 1 learnt.visible
  let (memo, shared) := own.fencedShared.merge memo 2 learnt.fencedShared
  let (memo, global) := own.fencedGlobal.merge memo 3 learnt.fencedGlobal
  if own.ordered.alike own.visible && learnt.ordered.alike learnt.visible then
    (memo, ⟨visible, visible, shared, global⟩)
  else Lore.follow memo ⟨own.ordered, visible, shared, global⟩ learnt told

/-- A post or an arrival, with what its actor knew. -/
structure Signal where
  stamp : Stamp
  lore : Lore
  release : Release
  deriving Inhabited

/-- What the signal hands on of the knowledge that its actor had acquired. -/
@[inline] def Signal.relayed (signal : Signal) (level : Level) (part : Knowledge → Clock) : Clock :=
  if level matches .ordered || signal.release matches .everything then part (signal.lore.get level) else .empty

/-- The actor's own steps, unless `relayed` has them. -/
@[inline] def Signal.own (signal : Signal) (level : Level) : Clock :=
  match level, signal.release with
  | .ordered, _ | .visible, .own | .visible, .everything => .single signal.stamp
  | .fenced global, .own =>
    let fenced := signal.lore.get (.fenced global)
    (fenced.common.about signal.stamp).join (fenced.personal.about signal.stamp)
  | _, _ => .empty

/-- All that `signals` hand on at one level. A lone signal leaves the common clock as it is. -/
def Knowledge.collect (signals : @& List Signal) (level : @& Level) : Knowledge :=
  match signals with
  | [signal] => ⟨signal.relayed level (·.common), (signal.relayed level (·.personal)).join (signal.own level)⟩
  | _ =>
    let recent := (Clock.joinMap (·.relayed level (·.personal)) signals).join (.joinMap (·.own level) signals)
    ⟨(Clock.joinMap (·.relayed level (·.common)) signals).join recent, .empty⟩

def Lore.collect (signals : List Signal) : Lore :=
  if signals.all (·.release matches .nothing) then { ordered := .collect signals .ordered }
  else
    let visible := Knowledge.collect signals .visible
    let alike := signals.all fun signal =>
      signal.release matches .everything && signal.lore.ordered.alike signal.lore.visible
    ⟨if alike then visible else .collect signals .ordered, visible, .collect signals (.fenced false),
      .collect signals (.fenced true)⟩

end Warpproof.Ptx.Sync
