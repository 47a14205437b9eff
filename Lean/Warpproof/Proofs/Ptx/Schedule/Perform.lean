import Std.Data.HashMap.Lemmas
import Warpproof.Spec.Ptx.Machine

/-! What one step does to each part of the state, and that knowledge grows with the history. -/
namespace Warpproof.Ptx.Schedule
variable {σ : Type} {system : System σ} {state : State σ} {point : Point} {own : σ} {action : Action}

@[simp] theorem event_point : (state.event point action).point = point := by
  unfold State.event; split <;> rfl

@[simp] theorem event_action : (state.event point action).action = action := by
  unfold State.event; split <;> rfl

@[simp] theorem history_perform :
    (system.perform state point own action).history = state.event point action :: state.history := by
  cases action <;> simp only [System.perform, System.effect]
  split <;> rfl

theorem actor_start (actor : Actor) : system.actor {} actor = (system.boot actor).map (0, ·) := by
  simp [System.actor]

theorem actor_perform (actor : Actor) : system.actor (system.perform state point own action) actor =
    if point.actor = actor then
      some (point.index + 1, system.resume own ((system.answer state action).getD (system.arbitrary point)))
    else if action = .issue actor then some (0, system.spawn own) else system.actor state actor := by
  by_cases same : point.actor = actor
  · simp [System.actor, System.perform, same]
  · cases action <;> simp [System.actor, System.perform, System.effect, Std.HashMap.getElem?_insert, same]
    all_goals split <;> simp

theorem tally_start (barrier : Barrier) : ({} : State σ).tally barrier = {} := by simp [State.tally]

theorem tally_arrive {barrier release update} :
    (system.perform state point own (.arrive barrier release update)).tally barrier =
      (state.tally barrier).add update := by
  simp [State.tally, System.perform, System.effect]

theorem tally_perform {barrier} (other : ∀ release update, action ≠ .arrive barrier release update) :
    (system.perform state point own action).tally barrier = state.tally barrier := by
  cases action <;> simp only [State.tally, System.perform, System.effect]
  · split <;> rfl
  · rw [Std.HashMap.getD_insert, if_neg]
    intro same
    exact other _ _ (by rw [eq_of_beq same])

theorem posts_perform (key : Meeting × Actor) : (system.perform state point own action).posts[key]? =
    match action with
    | .post meeting _ value => if (meeting, point.actor) = key then some value else state.posts[key]?
    | _ => state.posts[key]? := by
  cases action <;> simp only [System.perform, System.effect]
  · split <;> rfl
  · simp only [Std.HashMap.getElem?_insert, beq_iff_eq]

/-- What `action` leaves in a byte, if it writes there. -/
def written (object : Object) (offset : Nat) : Action → Option (Option UInt8)
  | .access access => if access.writes ∧ access.touches object offset then some (access.leaves offset) else none
  | _ => none

theorem written_eq_some {object offset byte} : written object offset action = some byte ↔
    ∃ access, action = .access access ∧ access.writes ∧ access.touches object offset ∧ access.leaves offset = byte := by
  cases action <;> simp [written, and_assoc]

theorem getD_write (access : Access) (memory : Std.HashMap (Object × Nat) (Option UInt8)) (object offset initial) :
    (access.write memory).getD (object, offset) initial =
      if access.touches object offset then access.leaves offset else memory.getD (object, offset) initial := by
  have fold (offsets : List Nat) : ∀ memory : Std.HashMap (Object × Nat) (Option UInt8),
      (offsets.foldl (fun memory at' => memory.insert (access.object, at') (access.leaves at')) memory).getD
        (object, offset) initial =
      if access.object = object ∧ offset ∈ offsets then access.leaves offset
      else memory.getD (object, offset) initial := by
    induction offsets with
    | nil => simp
    | cons first rest ih =>
      intro memory
      simp only [List.foldl_cons, ih, Std.HashMap.getD_insert, beq_iff_eq, Prod.mk.injEq, List.mem_cons]
      grind
  simp only [Access.write, fold, Access.touches, List.mem_range'_1, decide_eq_true_eq]

theorem byte_perform (object offset) : system.byte (system.perform state point own action) object offset =
    (written object offset action).getD (system.byte state object offset) := by
  cases action with
  | access access =>
    by_cases writes : access.writes <;> by_cases touches : access.touches object offset <;>
      simp [System.byte, System.perform, System.effect, written, getD_write, writes, touches]
  | _ => rfl

theorem knows_mono {history longer x level y} (subset : history ⊆ longer) (knows : Knows history x level y) :
    Knows longer x level y := by
  induction knows with
  | own level => exact .own level
  | later _ ih => exact .later ih
  | issued ran issues _ ih => exact .issued (subset ran) issues ih
  | received signal receipt sends receives passes _ ih =>
    exact .received (subset signal) (subset receipt) sends receives passes ih
  | fenced ran fences _ ih => exact .fenced (subset ran) fences ih

theorem precedes_mono {fenceReads history longer object offset x y} (subset : history ⊆ longer)
    (precedes : Precedes fenceReads history object offset x y) : Precedes fenceReads longer object offset x y := by
  induction precedes with
  | known knows => exact .known (knows_mono subset knows)
  | overwritten ran accesses writes touches _ _ first second =>
    exact .overwritten (subset ran) accesses writes touches first second

end Warpproof.Ptx.Schedule
