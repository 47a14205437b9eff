import Warpproof.Proofs.Ptx.Schedule.Record

/-! In a state whose events and actors all occur in the recorded run, actors and meetings behave as recorded. -/
namespace Warpproof.Ptx.Schedule
variable {σ : Type} {system : System σ} {record state before : State σ} {point : Point} {own : σ} {action : Action}

/-- At some time, the recorded run has `actor` in this place and state. -/
def Visits (system : System σ) (record : State σ) (actor : Actor) (place : Nat × σ) : Prop :=
  ∃ state, system.Recorded state ∧ Leads system record state ∧ system.actor state actor = some place

structure Within (system : System σ) (record state : State σ) : Prop where
  recorded : system.Recorded record
  settled : system.Settled record
  reachable : system.Reachable state
  subset : state.history ⊆ record.history
  visits : ∀ actor place, system.actor state actor = some place → Visits system record actor place

theorem Within.recordReachable (within : Within system record state) : system.Reachable record :=
  reachable_of_recorded within.recorded

theorem Within.earlier (within : Within system record state) (takes : Takes system record before point own action) :
    Within system record before :=
  ⟨within.recorded, within.settled, reachable_of_recorded takes.recorded, takes.leads.suffix.subset,
    fun _ _ here => ⟨before, takes.recorded, takes.leads, here⟩⟩

/-- The record takes every step that is requested. -/
theorem Within.takes (within : Within system record state) (requests : system.Requests state point own action) :
    ∃ before, Takes system record before point own action := by
  obtain ⟨_, recorded, leads, here⟩ := within.visits _ _ requests.1
  rcases leads.next recorded here with stays | ⟨before, taken, takes⟩
  · exact absurd ⟨stays, requests.2⟩ (within.settled.1 point own action)
  · cases requests.2.symm.trans takes.requests.2
    exact ⟨before, takes⟩

theorem Within.ran_of_reached (within : Within system record state) {event} (recorded : event ∈ record.history)
    (reached : Reached system state event.point.next) : event ∈ state.history := by
  obtain ⟨other, ran, same⟩ := (reached_next_iff within.reachable _).1 reached
  exact eq_of_point_eq within.recordReachable (within.subset ran) recorded same ▸ ran

theorem Within.not_ran (within : Within system record state) (requests : system.Requests state point own action) :
    before.event point action ∉ state.history :=
  fun ran => point_ne within.reachable requests ran event_point.symm

theorem finished_iff {actor} : system.finished state actor ↔
    ∃ index own, system.actor state actor = some (index, own) ∧ system.request own = none := by
  simp [System.finished, Option.any_eq_true]

theorem Within.ran_of_finished (within : Within system record state) {event} (recorded : event ∈ record.history)
    (finished : system.finished state event.point.actor) : event ∈ state.history := by
  obtain ⟨index, own, here, idle⟩ := finished_iff.1 finished
  obtain ⟨_, visited, leads, there⟩ := within.visits _ _ here
  rcases leads.next (point := ⟨event.point.actor, index⟩) visited there with stays | ⟨_, _, takes⟩
  · obtain ⟨_, _, last, beyond⟩ := reached_of_mem within.recordReachable recorded
    cases stays.symm.trans last
    exact within.ran_of_reached recorded ⟨_, _, here, beyond⟩
  · cases idle.symm.trans takes.requests.2

theorem Within.finished_mono (within : Within system record state) (earlier : Within system record before)
    (subset : before.history ⊆ state.history) {actor} (finished : system.finished before actor) :
    system.finished state actor := by
  have ⟨_, _, there, _⟩ := finished_iff.1 finished
  obtain ⟨index, own, here, _⟩ :=
    reached_mono (point := ⟨actor, 0⟩) earlier.reachable within.reachable subset ⟨_, _, there, Nat.zero_le _⟩
  refine finished_iff.2 ⟨index, own, here, Option.eq_none_iff_forall_ne_some.2 fun action wants => ?_⟩
  have requests : system.Requests state ⟨actor, index⟩ own action := ⟨here, wants⟩
  obtain ⟨_, takes⟩ := within.takes requests
  exact within.not_ran requests (subset (earlier.ran_of_finished takes.ran (by rwa [event_point])))

theorem over_iff {meeting} : system.over state meeting ↔
    ∀ member ∈ meeting.party.members, state.posts[(meeting, member)]?.isSome ∨ system.finished state member := by
  simp only [System.over, List.all_eq_true, Bool.or_eq_true, Std.HashMap.contains_eq_isSome_getElem?]

/-- A meeting that is over has all its posts. -/
theorem Within.post_ran (within : Within system record state) {event meeting release value}
    (over : system.over state meeting) (recorded : event ∈ record.history)
    (posts : event.action = .post meeting release value) : event ∈ state.history := by
  obtain ⟨member, once⟩ := posted_once within.recorded recorded posts
  rcases over_iff.1 over _ member with posted | finished
  · obtain ⟨_, posted⟩ := Option.isSome_iff_exists.1 posted
    obtain ⟨other, ran, _, also, same⟩ := post_of_posted within.reachable posted
    exact once other (within.subset ran) _ _ also same ▸ ran
  · exact within.ran_of_finished recorded finished

theorem Within.posts_eq (within : Within system record state) (other : Within system record before) {meeting}
    (over : system.over state meeting) (alsoOver : system.over before meeting) (member : Actor) :
    state.posts[(meeting, member)]? = before.posts[(meeting, member)]? := by
  have carry {source target : State σ} (from' : Within system record source) (to : Within system record target)
      (over : system.over target meeting) {value} (posted : source.posts[(meeting, member)]? = some value) :
      target.posts[(meeting, member)]? = some value := by
    obtain ⟨event, ran, _, posts, rfl⟩ := post_of_posted from'.reachable posted
    have recorded := from'.subset ran
    obtain ⟨_, found⟩ :=
      Option.isSome_iff_exists.1 (posted_of_post to.reachable (to.post_ran over recorded posts) posts)
    obtain ⟨twin, ran, _, also, same⟩ := post_of_posted to.reachable found
    cases (posted_once to.recorded recorded posts).2 twin (to.subset ran) _ _ also same
    cases posts.symm.trans also
    exact found
  exact Option.ext fun _ => ⟨carry within other alsoOver, carry other within over⟩

theorem Within.over_mono (within : Within system record state) (earlier : Within system record before)
    (subset : before.history ⊆ state.history) {meeting} (over : system.over before meeting) :
    system.over state meeting := by
  refine over_iff.2 fun member attends => (over_iff.1 over member attends).imp (fun posted => ?_)
    (within.finished_mono earlier subset)
  obtain ⟨_, posted⟩ := Option.isSome_iff_exists.1 posted
  obtain ⟨event, ran, _, posts, rfl⟩ := post_of_posted earlier.reachable posted
  exact posted_of_post within.reachable (subset ran) posts

/-- A state in which every receipt has come after all the signals that it gets in the record. -/
structure Closed (system : System σ) (record state : State σ) : Prop extends Within system record state where
  heard : ∀ receipt ∈ state.history, ∀ signal ∈ record.history, ∀ channel acquire release,
    receipt.receives = some (channel, acquire) → signal.sends = some (channel, release) → signal ∈ state.history

/-- What an actor knows in the record has run by the time it gets there, and it knows that in this run too. -/
theorem Closed.knows (closed : Closed system record state) {x level y} (knows : Knows record.history x level y)
    (reached : Reached system state y) : Reached system state x.next ∧ Knows state.history x level y := by
  induction knows with
  | own level => exact ⟨reached, .own level⟩
  | later _ ih => exact (ih reached.of_next).imp_right .later
  | @issued _ event operation recorded issues _ ih =>
    obtain ⟨unbooted, once⟩ := issued_once closed.recordReachable event recorded issues
    obtain ⟨other, ran, also⟩ := ((reached_zero_iff closed.reachable _).1 reached).resolve_left (by simp [unbooted])
    cases once other (closed.subset ran) also
    exact (ih (reached_of_mem closed.reachable ran)).imp_right (.issued ran issues)
  | received signal receipt sends receives passes _ ih =>
    have receipt := closed.ran_of_reached receipt reached
    have signal := closed.heard _ receipt _ signal _ _ _ receives sends
    exact (ih (reached_of_mem closed.reachable signal)).imp_right (.received signal receipt sends receives passes)
  | fenced recorded fences _ ih =>
    exact (ih reached.of_next).imp_right (.fenced (closed.ran_of_reached recorded reached) fences)

theorem Closed.ran_of_knows (closed : Closed system record state) {event level y} (recorded : event ∈ record.history)
    (knows : Knows record.history event.point level y) (reached : Reached system state y) : event ∈ state.history :=
  closed.ran_of_reached recorded (closed.knows knows reached).1

theorem Closed.precedes (closed : Closed system record state) {fenceReads object offset x y}
    (precedes : Precedes fenceReads record.history object offset x y) (reached : Reached system state y.1) :
    Reached system state x.1.next ∧ Precedes fenceReads state.history object offset x y := by
  induction precedes with
  | known knows => exact (closed.knows knows reached).imp_right .known
  | overwritten recorded accesses writes touches _ _ first second =>
    obtain ⟨between, after⟩ := second reached
    exact (first between.of_next).imp_right
      (.overwritten (closed.ran_of_reached recorded between) accesses writes touches · after)

end Warpproof.Ptx.Schedule
