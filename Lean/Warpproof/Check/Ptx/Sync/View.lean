import Warpproof.Check.Ptx.Sync.Lore

/-! One actor's knowledge of the steps that came before. -/
namespace Warpproof.Ptx
open Sync

/-- Tags tell channels apart. Two that collide can only make an actor forget. -/
def Sync.meetingTag (meeting : @& Meeting) : UInt64 := mixHash 1 (hash meeting)

def Sync.phaseTag (barrier : @& Barrier) (phase : @& Nat) : UInt64 := mixHash (mixHash 2 (hash barrier)) (hash phase)

structure View where
  /-- The actor, and its current epoch. -/
  stamp : Stamp
  lore : Lore := {}
  /-- The tag of the channel of its last signal, if it has learnt nothing since. What that gives can replace `lore`. -/
  told : UInt64 := 0
  /-- That signal released everything. -/
  released : Bool := false
  deriving Inhabited

namespace View

/-- `key` should be small, and no other actor of the cluster should have it. -/
def start (actor : Actor) (key : Nat) : View := { stamp := ⟨actor, 0, key.toUInt64⟩ }

@[inline] def actor (view : View) : Actor := view.stamp.actor

def knows (view : @& View) (level : @& Level) (stamp : @& Stamp) : Bool :=
  !(level matches .fenced _) && view.stamp.covers stamp || (view.lore.get level).knows stamp

@[inline] def nextStamp (view : View) : Stamp := { view.stamp with epoch := view.stamp.epoch + 1 }

@[inline] def signal (view : View) (release : Release) : Signal := ⟨view.stamp, view.lore, release⟩

@[inline] def afterSignal (view : View) (tag : UInt64) (release : Release) : View :=
  ⟨view.nextStamp, view.lore, tag, release matches .everything⟩

/-- `learnt` is what the signals on the channel with this `tag` hand on. -/
@[inline] def receive (view : View) (memo : Memo) (tag : UInt64) (acquire : Bool) (learnt : Lore) : Memo × View :=
  let told := view.told == tag
  let (memo, lore) :=
    if !acquire then view.lore.follow memo learnt told
    else if told && view.released then (memo, learnt)
    else view.lore.acquire memo learnt told
  (memo, { stamp := view.stamp, lore })

def fence (view : View) (global : Bool) : View :=
  let fenced := view.lore.visible.add (.single view.stamp)
  let lore := if global then { view.lore with fencedGlobal := fenced } else { view.lore with fencedShared := fenced }
  { stamp := view.nextStamp, lore, told := view.told }

def afterIssue (view : View) : View := { view with stamp := view.nextStamp }

/-- The view with which an operation starts. -/
def inherit (view : View) (operation : Actor) (key : Nat) : View :=
  let own := Clock.single view.stamp
  { start operation key with
    lore := { view.lore with ordered := view.lore.ordered.add own, visible := view.lore.visible.add own } }

end View
end Warpproof.Ptx
