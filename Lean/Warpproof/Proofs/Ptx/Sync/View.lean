import Warpproof.Check.Ptx.Sync.View
import Warpproof.Proofs.Ptx.Sync.Signals

/-! A view claims only what its actor knows, and every step keeps it so. -/
namespace Warpproof.Ptx
open Sync
variable {σ : Type} {system : System σ} {state : State σ} {own : σ} {history : List Event} {event : Event}
  {point x : Point} {view after : View} {stamp : Stamp}

/-- `view` is right for the actor that has reached `point`. -/
structure View.Sound (history : List Event) (view : View) (point : Point) : Prop where
  actor : view.actor = point.actor
  epoch : view.stamp.epoch = epochOf history point.actor
  past : ∀ event ∈ history, event.point.actor = point.actor → Knows history event.point .visible point
  lore : view.lore.Within history fun level x => Knows history x level point

theorem View.start_sound (actor : Actor) (key : Nat) : (View.start actor key).Sound [] ⟨actor, 0⟩ :=
  ⟨rfl, rfl, by simp, Lore.within_empty⟩

namespace View.Sound

theorem knows_own (sound : view.Sound history point) (marks : view.stamp.Marks history x) :
    Knows history x .visible point := by
  obtain ⟨actor, event, ran, rfl⟩ := marks.ran
  exact sound.past event ran (actor.trans sound.actor)

theorem knows {level} (sound : view.Sound history point) (knows : view.knows level stamp)
    (marks : stamp.Marks history x) : Knows history x level point := by
  simp only [View.knows, Bool.or_eq_true, Bool.and_eq_true] at knows
  rcases knows with ⟨unfenced, covers⟩ | knows
  · have visible := sound.knows_own (marks.covered covers)
    cases level with
    | ordered => exact knows_ordered visible
    | visible => exact visible
    | fenced => contradiction
  · exact (sound.lore level).holds knows marks

theorem other (sound : view.Sound history point) (other : event.point.actor ≠ point.actor) :
    view.Sound (event :: history) point where
  actor := sound.actor
  epoch := by simp [epochOf_cons, other, sound.epoch]
  past := List.forall_mem_cons.2 ⟨(absurd · other), fun _ ran same => knows_cons (sound.past _ ran same)⟩
  lore := sound.lore.cons.weaken fun _ _ => knows_cons

theorem carried (sound : view.Sound history point) :
    view.lore.Within (event :: history) fun level x => Knows (event :: history) x level point.next :=
  sound.lore.cons.weaken fun _ _ knows => .later (knows_cons knows)

theorem step (sound : view.Sound history event.point)
    (stamp : after.stamp = if endsEpoch event.action then view.nextStamp else view.stamp)
    (lore : after.lore.Within (event :: history) fun level x => Knows (event :: history) x level event.point.next) :
    after.Sound (event :: history) event.point.next where
  actor := by rw [View.actor, stamp]; split <;> exact sound.actor
  epoch := by rw [stamp]; split <;> simp [epochOf_cons, Point.next, nextStamp, sound.epoch, *]
  past := List.forall_mem_cons.2 ⟨fun _ => .own (.inr rfl),
    fun _ ran same => .later (knows_cons (sound.past _ ran same))⟩
  lore := lore

theorem quiet (sound : view.Sound history event.point) (quiet : endsEpoch event.action = false) :
    view.Sound (event :: history) event.point.next :=
  sound.step (by simp [quiet]) sound.carried

theorem marks_event (sound : view.Sound history event.point) (noFence : ∀ global, event.action ≠ .fence global) :
    view.stamp.Marks (event :: history) event.point :=
  have actor : view.stamp.actor = _ := sound.actor
  .inr ⟨rfl, actor.symm, by rw [actor, sound.epoch]; exact Nat.le_refl _, noFence⟩

/-- The step that ends an epoch knows all of it. -/
theorem ended (sound : view.Sound history event.point) (ends : endsEpoch event.action) :
    view.stamp.Within (event :: history) (Knows (event :: history) · .visible event.point.next) where
  over := by
    have actor : view.stamp.actor = _ := sound.actor
    simp [epochOf_cons, actor, ends, sound.epoch]
  holds
    | _, .inl marks => .later (knows_cons (sound.knows_own marks))
    | _, .inr ⟨same, _⟩ => same ▸ .own (.inr rfl)

theorem signal {among release} (sound : view.Sound history event.point) (ends : endsEpoch event.action)
    (chosen : among event release) : (view.signal release).Sound (event :: history) among :=
  ⟨event, .head _, chosen, sound.actor.symm, sound.carried, sound.ended ends⟩

theorem afterSignal (sound : view.Sound history event.point) (ends : endsEpoch event.action) (tag : UInt64)
    (release : Release) : (view.afterSignal tag release).Sound (event :: history) event.point.next :=
  sound.step (by simp [ends, View.afterSignal]) sound.carried

theorem receive {channel acquire} {learnt : Lore} (sound : view.Sound history event.point)
    (quiet : endsEpoch event.action = false) (receives : event.receives = some (channel, acquire))
    (outcome : learnt.Outcome history channel) (memo : Memo) (tag : UInt64) :
    (view.receive memo tag acquire learnt).2.Sound (event :: history) event.point.next := by
  have new level (enough : level = .ordered ∨ acquire) :=
    (outcome.cons (event := event) level).weaken fun _ handed => handed.received (.head _) receives enough
  refine sound.step (by simp [quiet, View.receive]) ?_
  cases acquire
  · exact sound.carried.follow (new .ordered (.inl rfl)) _ _
  · simp only [View.receive, Bool.not_true, Bool.false_eq_true, ↓reduceIte]
    split
    · exact (new · (.inr rfl))
    · exact sound.carried.acquire (new · (.inr rfl)) (fun _ => knows_ordered) _ _

theorem inherit {operation} (sound : view.Sound history event.point) (issues : event.action = .issue operation)
    (unborn : ∀ earlier ∈ event :: history, earlier.point.actor ≠ operation) (key : Nat) :
    (view.inherit operation key).Sound (event :: history) ⟨operation, 0⟩ where
  actor := rfl
  epoch := (List.countP_eq_zero.2 fun earlier ran => by simp [unborn earlier ran]).symm
  past earlier ran same := absurd same (unborn earlier ran)
  lore := by
    have lore := sound.carried (event := event)
    have own := sound.ended (by rw [issues]; rfl)
    refine Lore.Within.weaken ?_ fun _ _ => .issued (.head _) issues
    exact .mk (Knowledge.All.add (lore .ordered) (own.imp fun _ _ => knows_ordered))
      (Knowledge.All.add (lore .visible) own) (lore (.fenced false)) (lore (.fenced true))

theorem fence_event {global} (sound : view.Sound history event.point) (fences : event.action = .fence global) :
    (view.fence global).Sound (event :: history) event.point.next := by
  have ends : endsEpoch event.action := by rw [fences]; rfl
  have lore := sound.carried (event := event)
  have lift x (knows : Knows history x .visible event.point) :
      Knows (event :: history) x (.fenced global) event.point.next :=
    .fenced (.head _) fences (knows_cons knows)
  have fenced := Knowledge.All.add ((sound.lore.cons (event := event) .visible).weaken lift) (stamp := view.stamp)
    ⟨(sound.ended ends).over, fun x marks => lift x (sound.knows_own (marks.resolve_right (·.2.2.2 _ fences)))⟩
  refine sound.step (by simp [ends, View.fence]) ?_
  cases global
  · exact .mk (lore .ordered) (lore .visible) fenced (lore (.fenced true))
  · exact .mk (lore .ordered) (lore .visible) (lore (.fenced false)) fenced

theorem silent (sound : view.Sound state.history point) :
    view.Sound (system.perform state point own .silent).history point.next :=
  quiet (event := ⟨point, .silent, 0⟩) sound rfl

theorem access (sound : view.Sound state.history point) (access : Access) :
    view.Sound (system.perform state point own (.access access)).history point.next :=
  Schedule.history_perform ▸ quiet (event := ⟨point, .access access, 0⟩) sound rfl

theorem marks (sound : view.Sound state.history point) (access : Access) :
    view.stamp.Marks (system.perform state point own (.access access)).history point :=
  Schedule.history_perform ▸ marks_event (event := ⟨point, .access access, 0⟩) sound nofun

theorem fence (sound : view.Sound state.history point) (global : Bool) :
    (view.fence global).Sound (system.perform state point own (.fence global)).history point.next :=
  fence_event (event := ⟨point, .fence global, 0⟩) sound rfl

end View.Sound
end Warpproof.Ptx
