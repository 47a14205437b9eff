import Warpproof.Proofs.Ptx.Schedule.Lists
import Warpproof.Proofs.Ptx.Schedule.Perform

/-! In every schedule, the history tells which actors exist, how far they are, what is posted and what memory holds. -/
namespace Warpproof.Ptx.Schedule
variable {σ : Type} {system : System σ} {state : State σ} {point : Point} {own : σ} {action : Action}

/-- The actor of `point` is there, or beyond. -/
def Reached (system : System σ) (state : State σ) (point : Point) : Prop :=
  ∃ index own, system.actor state point.actor = some (index, own) ∧ point.index ≤ index

theorem Reached.of_next (reached : Reached system state point.next) : Reached system state point :=
  have ⟨index, own, here, beyond⟩ := reached
  ⟨index, own, here, Nat.le_of_succ_le beyond⟩

theorem reached_of_requests (requests : system.Requests state point own action) : Reached system state point :=
  ⟨_, _, requests.1, Nat.le_refl _⟩

theorem not_reached_next (here : system.actor state point.actor = some (point.index, own)) :
    ¬ Reached system state point.next := by
  simp [Reached, Point.next, here]

theorem absent_of_issue {operation} (defined : system.fault state action = none) (issues : action = .issue operation) :
    system.actor state operation = none := by
  simpa [issues, System.fault] using defined

theorem reached_perform (requests : system.Requests state point own action) (defined : system.fault state action = none)
    (other : Point) : Reached system (system.perform state point own action) other ↔
      Reached system state other ∨ other = point.next ∨ action = .issue other.actor ∧ other.index = 0 := by
  obtain ⟨actor, index⟩ := other
  have absent := absent_of_issue (operation := actor) defined
  have here := requests.1
  simp only [Reached, actor_perform, Point.next, Point.mk.injEq]
  split
  · subst actor
    have : action ≠ .issue point.actor := fun issues => by simp [absent issues] at here
    simp [here, this]; omega
  · split
    · simp [absent ‹_›]; grind
    · grind

theorem reached_next_iff (reachable : system.Reachable state) (point : Point) :
    Reached system state point.next ↔ ∃ event ∈ state.history, event.point = point := by
  induction reachable with
  | start => simp [Reached, actor_start, Point.next]
  | step _ step ih =>
    cases step with | @move moved _ _ requests _ defined =>
    have : point.next = moved.next ↔ moved = point := by cases point; cases moved; grind [Point.next]
    rw [reached_perform requests defined, ih, this]
    simp [Point.next, or_comm]

theorem reached_zero_iff (reachable : system.Reachable state) (actor : Actor) :
    Reached system state ⟨actor, 0⟩ ↔
      (system.boot actor).isSome ∨ ∃ event ∈ state.history, event.action = .issue actor := by
  induction reachable with
  | start => cases boot : system.boot actor <;> simp [Reached, actor_start, boot]
  | step _ step ih =>
    cases step with | move requests _ defined =>
    rw [reached_perform requests defined, ih]
    simp [Point.next]; grind

theorem reached_of_mem (reachable : system.Reachable state) {event} (ran : event ∈ state.history) :
    Reached system state event.point.next :=
  (reached_next_iff reachable _).2 ⟨event, ran, rfl⟩

theorem reached_mono {longer : State σ} (reachable : system.Reachable state) (alsoReachable : system.Reachable longer)
    (subset : state.history ⊆ longer.history) (reached : Reached system state point) : Reached system longer point := by
  obtain ⟨actor, _ | index⟩ := point
  · exact (reached_zero_iff alsoReachable _).2 <| ((reached_zero_iff reachable _).1 reached).imp_right
      fun ⟨event, ran, issues⟩ => ⟨event, subset ran, issues⟩
  · obtain ⟨event, ran, same⟩ := (reached_next_iff reachable ⟨actor, index⟩).1 reached
    exact (reached_next_iff alsoReachable ⟨actor, index⟩).2 ⟨event, subset ran, same⟩

/-- The step that an actor requests has not run. -/
theorem point_ne (reachable : system.Reachable state) (requests : system.Requests state point own action) {event}
    (ran : event ∈ state.history) : point ≠ event.point :=
  fun same => not_reached_next requests.1 (same ▸ reached_of_mem reachable ran)

theorem points_distinct (reachable : system.Reachable state) : state.history.Pairwise (·.point ≠ ·.point) := by
  induction reachable with
  | start => exact .nil
  | step reachable step ih =>
    cases step with | move requests =>
    simpa [ih] using fun _ => point_ne reachable requests

theorem history_nodup (reachable : system.Reachable state) : state.history.Nodup :=
  (points_distinct reachable).imp fun different same => different (congrArg _ same)

theorem eq_of_point_eq (reachable : system.Reachable state) {x y} (first : x ∈ state.history)
    (second : y ∈ state.history) (same : x.point = y.point) : x = y := by
  simpa [same] using pairwise_either (points_distinct reachable) first second

theorem issued_once (reachable : system.Reachable state) {operation} :
    ∀ x ∈ state.history, x.action = .issue operation →
      system.boot operation = none ∧ ∀ y ∈ state.history, y.action = .issue operation → y = x := by
  induction reachable with
  | start => simp
  | @step state _ reachable step ih =>
    cases step with | @move point _ action _ _ defined =>
    have fresh (issues : action = .issue operation) := mt (reached_zero_iff reachable operation).2
      (by simp [Reached, absent_of_issue defined issues])
    simp only [history_perform, List.forall_mem_cons, event_action]
    simp only [not_or, Option.not_isSome_iff_eq_none, not_exists] at fresh
    grind

theorem post_of_posted (reachable : system.Reachable state) {meeting actor value}
    (posted : state.posts[(meeting, actor)]? = some value) :
    ∃ event ∈ state.history, ∃ release, event.action = .post meeting release value ∧ event.point.actor = actor := by
  induction reachable with
  | start => simp at posted
  | step _ step ih =>
    cases step with | move =>
    rw [posts_perform] at posted
    simp only [history_perform, List.mem_cons, exists_eq_or_imp, event_action, event_point]
    split at posted
    · split at posted
      · exact .inl (by simp_all)
      · exact .inr (ih posted)
    · exact .inr (ih posted)

theorem posted_of_post (reachable : system.Reachable state) {event meeting release value} (ran : event ∈ state.history)
    (posts : event.action = .post meeting release value) : state.posts[(meeting, event.point.actor)]?.isSome := by
  induction reachable with
  | start => simp at ran
  | step _ step ih =>
    cases step with | move =>
    rw [posts_perform]
    rw [history_perform, List.mem_cons] at ran
    rcases ran with rfl | ran
    · rw [event_action] at posts
      simp [posts]
    · have := ih ran
      repeat' split
      all_goals first | rfl | exact this

theorem byte_eq (reachable : system.Reachable state) (object offset) : system.byte state object offset =
    (state.history.findSome? (written object offset ·.action)).getD (some (system.memory object offset)) := by
  induction reachable with
  | start => simp [System.byte]
  | step _ step ih =>
    cases step with | @move _ _ action =>
    rw [byte_perform, history_perform, List.findSome?_cons, event_action, ih]
    cases written object offset action <;> rfl

end Warpproof.Ptx.Schedule
