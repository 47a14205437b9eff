import Warpproof.Check.Ptx.Sync.Lore

/-! One actor's knowledge of the steps that came before. -/
namespace Warpproof.Ptx
open Sync

structure View where
  /-- The actor, and its current epoch. -/
  stamp : Stamp
  lore : Lore := {}
  /-- The channel of its last signal, if it has learnt nothing since. What that channel gives can replace `lore`. -/
  told : Option Channel := none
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

def afterSignal (view : View) (channel : Channel) (release : Release) : View :=
  ⟨view.nextStamp, view.lore, some channel, release matches .everything⟩

/-- `learnt` is what the signals on `channel` hand on. -/
def receive (view : View) (memo : Memo) (channel : Channel) (acquire : Bool) (learnt : Lore) : Memo × View :=
  let told := view.told.any (· == channel)
  let result :=
    if !acquire then view.lore.follow memo learnt told
    else if told && view.released then (memo, learnt)
    else view.lore.acquire memo learnt told
  (result.1, { stamp := view.stamp, lore := result.2 })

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
