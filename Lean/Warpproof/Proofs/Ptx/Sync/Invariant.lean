import Warpproof.Check.Ptx.Sync.Cluster
import Warpproof.Proofs.Ptx.Sync.Gate
import Warpproof.Proofs.Ptx.Sync.Meetings

/-! The invariant of `Sync`, in three parts, and that each survives the steps that do not concern it. -/
namespace Warpproof.Ptx.Sync
open Schedule
variable {σ : Type} {system : System σ} {named : List UInt64} {state : State σ} {point : Point} {own : σ}
  {action : Action} {past begun : Frontier} {issued finished : Std.HashSet Actor} {meetings : Meetings}
  {gates : Std.HashMap Barrier Gate}

theorem finished_perform (requests : system.Requests state point own action)
    (defined : system.fault state action = none)
    (actor : Actor) (finished : system.finished state actor) :
    system.finished (system.perform state point own action) actor := by
  have moves : point.actor ≠ actor := by
    rintro rfl
    simp [System.finished, requests.1, requests.2] at finished
  have issues : action ≠ .issue actor := by
    rintro rfl
    simp_all [System.finished, System.fault]
  simpa only [System.finished, actor_perform, if_neg moves, if_neg issues] using finished

structure ActorsSound (system : System σ) (past begun : Frontier) (issued finished : Std.HashSet Actor)
    (state : State σ) : Prop where
  existing : ∀ event ∈ state.history, (system.actor state event.point.actor).isSome
  operations : ∀ issuer queue serial, let operation := .operation issuer queue serial
    (system.actor state operation).isSome → begun.contains operation ∧ (past.contains operation ∨ operation ∈ issued)
  finished : ∀ actor ∈ finished, system.finished state actor

theorem ActorsSound.step (sound : ActorsSound system past begun issued finished state)
    (requests : system.Requests state point own action) (defined : system.fault state action = none)
    (noted : ∀ operation, action = .issue operation → begun.contains operation ∧ operation ∈ issued) :
    ActorsSound system past begun issued finished (system.perform state point own action) where
  existing := by
    have := sound.existing
    simp only [history_perform, actor_perform, List.forall_mem_cons, event_point]
    grind
  operations issuer queue serial := by
    have := sound.operations issuer queue serial
    have := requests.1
    simp only [actor_perform]
    grind
  finished actor member := finished_perform requests defined actor (sound.finished actor member)

structure MeetingsSound (system : System σ) (named : List UInt64) (past begun : Frontier) (meetings : Meetings)
    (state : State σ) : Prop where
  future : ∀ (meeting : Meeting) actor, begun.contains actor = false → state.posts[(meeting, actor)]? = none
  minutes : ∀ meeting minutes, meetings.find? meeting = some minutes →
    minutes.Sound system named (!past.contains ·) state meeting

theorem MeetingsSound.other (sound : MeetingsSound system named past begun meetings state)
    (requests : system.Requests state point own action) (defined : system.fault state action = none)
    (other : ∀ meeting release value, action ≠ .post meeting release value) :
    MeetingsSound system named past begun meetings (system.perform state point own action) :=
  have posts (key : Meeting × Actor) : (system.perform state point own action).posts[key]? = state.posts[key]? := by
    rw [posts_perform]
    split
    · exact absurd rfl (other _ _ _)
    · rfl
  ⟨by simpa only [posts] using sound.future, fun meeting minutes found =>
    (sound.minutes meeting minutes found).other history_perform (fun _ => posts _) (finished_perform requests defined)⟩

theorem MeetingsSound.insert {meeting} {minutes : Minutes}
    (sound : MeetingsSound system named past begun meetings state)
    (right : minutes.Sound system named (!past.contains ·) state meeting) :
    MeetingsSound system named past begun (meetings.insert meeting minutes) state :=
  ⟨sound.future, by have := sound.minutes; simp only [Meetings.find_insert]; grind⟩

theorem MeetingsSound.tidy (sound : MeetingsSound system named past begun meetings state) (meeting : Meeting) :
    MeetingsSound system named past begun (meetings.tidy meeting) state :=
  ⟨sound.future, fun _ _ found => sound.minutes _ _ (Meetings.find_tidy found)⟩

structure GatesSound (past begun : Frontier) (gates : Std.HashMap Barrier Gate) (state : State σ) : Prop where
  grows : past.blocks ≤ begun.blocks
  settled : ∀ barrier, barrier.block < past.blocks →
    (state.tally barrier).expected = 0 ∨ (state.tally barrier).arrived < (state.tally barrier).expected
  current : ∀ barrier, past.blocks ≤ barrier.block → let gate := gates.getD barrier {}
    state.tally barrier = gate.tally ∧ gate.Sound state.history barrier gate.tally.phase
  future : ∀ barrier, begun.blocks ≤ barrier.block → gates.getD barrier {} = {}

theorem tally_unvisited {barrier} (other : visited action ≠ some barrier) :
    (system.perform state point own action).tally barrier = state.tally barrier :=
  tally_perform fun _ _ arrives => other (by rw [arrives]; rfl)

theorem GatesSound.unvisited (sound : GatesSound past begun gates state) {barrier}
    (other : visited action ≠ some barrier)
    (current : past.blocks ≤ barrier.block) :
    let gate := gates.getD barrier {}
    (system.perform state point own action).tally barrier = gate.tally ∧
      gate.Sound (system.perform state point own action).history barrier gate.tally.phase := by
  rw [tally_unvisited other, history_perform]
  exact (sound.current barrier current).imp_right (·.other (by rwa [event_action]))

theorem GatesSound.other (sound : GatesSound past begun gates state) (other : visited action = none) :
    GatesSound past begun gates (system.perform state point own action) where
  grows := sound.grows
  settled barrier := by rw [tally_unvisited (by simp [other])]; exact sound.settled barrier
  current _ := sound.unvisited (by simp [other])
  future := sound.future

theorem GatesSound.visit {barrier} {gate : Gate} (sound : GatesSound past begun gates state)
    (visits : visited action = some barrier) (owned : past.blocks ≤ barrier.block ∧ barrier.block < begun.blocks)
    (tally : (system.perform state point own action).tally barrier = gate.tally)
    (right : gate.Sound (system.perform state point own action).history barrier gate.tally.phase) :
    GatesSound past begun (gates.insert barrier gate) (system.perform state point own action) where
  grows := sound.grows
  settled other old := by rw [tally_unvisited (by grind)]; exact sound.settled other old
  current other current := by
    by_cases same : barrier = other
    · simpa [← same] using And.intro tally right
    · simpa only [Std.HashMap.getD_insert, beq_iff_eq, if_neg same] using
        sound.unvisited (by simp [visits, same]) current
  future other later := by rw [Std.HashMap.getD_insert, if_neg (by grind)]; exact sound.future other later

/-- `sync` is a true record of the synchronisation that has led to `state`. -/
structure Sound (system : System σ) (named : List UInt64) (sync : Sync) (state : State σ) : Prop where
  actors : ActorsSound system sync.past sync.begun sync.issued sync.finished state
  meetings : MeetingsSound system named sync.past sync.begun sync.meetings state
  gates : GatesSound sync.past sync.begun sync.gates state

end Warpproof.Ptx.Sync
