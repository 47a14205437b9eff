import Warpproof.Check.Ptx.Sync.Gate
import Warpproof.Proofs.Ptx.Schedule.Orderly
import Warpproof.Proofs.Ptx.Sync.View

/-! A gate lists the updates and waits of a barrier's latest phases, so its tests give the conditions of `Orderly`. -/
namespace Warpproof.Ptx.Sync
variable {history : List Event} {event : Event} {point : Point} {barrier : Barrier} {gate next : Gate} {view : View}
  {visits : List Visit} {P Q : Event → Prop} {release : Release} {update : Update} {acquire : Bool} {site : Nat}

/-- Each event that satisfies `P` is marked by one of `visits`. -/
def Lists (history : List Event) (P : Event → Prop) (visits : List Visit) : Prop :=
  ∀ event ∈ history, P event → ∃ visit ∈ visits, visit.stamp.Marks history event.point

theorem Lists.imp (lists : Lists history P visits) (implies : ∀ event, Q event → P event) : Lists history Q visits :=
  fun event ran holds => lists event ran (implies event holds)

theorem Lists.skip (lists : Lists history P visits) (other : ¬ P event) : Lists (event :: history) P visits :=
  List.forall_mem_cons.2 ⟨(absurd · other),
    fun event ran holds => (lists event ran holds).imp fun _ => .imp_right .cons⟩

theorem Lists.add {visit : Visit} (lists : Lists history P visits)
    (marks : visit.stamp.Marks (event :: history) event.point) :
    Lists (event :: history) P (visit :: visits) :=
  List.forall_mem_cons.2 ⟨fun _ => ⟨visit, .head _, marks⟩,
    fun event ran holds => (lists event ran holds).imp fun _ => .imp (.tail _) .cons⟩

theorem Lists.known {knowledge : Knowledge} {K} (lists : Lists history P visits) (within : knowledge.Within history K)
    (all : visits.find? (!knowledge.knows ·.stamp) = none) : ∀ event ∈ history, P event → K event.point :=
  fun event ran holds =>
    have ⟨visit, member, marks⟩ := lists event ran holds
    within.holds (by simpa using List.find?_eq_none.1 all visit member) marks

theorem Roll.check_sound {roll checked : Roll} (passed : roll.check view = .ok checked) :
    checked.visits = roll.visits ∧ ∀ visit ∈ roll.visits, view.knows .ordered visit.stamp := by
  have common (all : roll.visits.all (view.lore.ordered.common.knows ·.stamp)) :
      ∀ visit ∈ roll.visits, view.knows .ordered visit.stamp := fun visit member => by
    simp [View.knows, Knowledge.knows, Lore.get, List.all_eq_true.1 all visit member]
  simp only [Roll.check] at passed
  split at passed
  · rename_i hit
    cases passed
    exact ⟨rfl, common (hit.2 ▸ roll.witnessed.resolve_left (by simpa using hit.1))⟩
  · split at passed
    · cases passed
      exact ⟨rfl, common ‹_›⟩
    · split at passed <;> cases passed
      rename_i nobody
      exact ⟨rfl, by simpa using nobody⟩

/-- The barrier whose phase an action finds. -/
def visited : Action → Option Barrier
  | .arrive barrier .. | .wait barrier _ (.parity _) => some barrier
  | _ => none

/-- An update of the phase that lies `age` before `phase`. -/
def Updates (barrier : Barrier) (phase age : Nat) (event : Event) : Prop :=
  ∃ release update, event.action = .arrive barrier release update ∧ event.phase + age = phase

def Loose (barrier : Barrier) (phase : Nat) (event : Event) : Prop :=
  ∃ update, event.Arrives barrier phase update ∧ update.anchored = false

def Waits (barrier : Barrier) (phase : Nat) (event : Event) : Prop :=
  ∃ acquire odd, event.action = .wait barrier acquire (.parity odd) ∧ event.phase = phase

def Counts (barrier : Barrier) (phase : Nat) (event : Event) (_ : Release) : Prop :=
  ∃ update, event.Arrives barrier phase update ∧ 0 < update.count

theorem Roll.knowsPhase {roll checked : Roll} {phase age}
    (lists : Lists history (Updates barrier phase age) roll.visits)
    (viewed : view.Sound history point) (passed : roll.check view = .ok checked) (old : age ≤ phase) :
    KnowsPhase history point barrier (phase - age) := fun event ran update ⟨release, arrives, during⟩ =>
  have ⟨visit, member, marks⟩ := lists event ran ⟨release, update, arrives, by omega⟩
  viewed.knows ((check_sound passed).2 visit member) marks

structure Gate.Sound (history : List Event) (barrier : Barrier) (phase : Nat) (gate : Gate) : Prop where
  latest : ∀ event ∈ history, visited event.action = some barrier → event.phase ≤ phase
  signals : ∀ signal ∈ gate.signals, signal.Sound history (Sends (.phase barrier phase))
  arrivals : ∀ signal ∈ gate.arrivals, signal.Sound history (Counts barrier phase)
  updates : Lists history (Updates barrier phase 0) gate.updates
  loose : Lists history (Loose barrier phase) gate.loose
  waits : Lists history (Waits barrier phase) gate.waits
  last : Lists history (Updates barrier phase 1) gate.last.visits
  beforeLast : Lists history (Updates barrier phase 2) gate.beforeLast.visits
  outcomes : ∀ age lore, gate.outcomes[age]? = some lore →
    age < phase ∧ lore.Outcome history (.phase barrier (phase - 1 - age))

theorem Gate.start_sound : Gate.Sound [] barrier 0 {} := by constructor <;> simp [Lists]

namespace Gate.Sound
variable {phase : Nat}

/-- A step that is no update of this barrier. -/
theorem noUpdate {waits} (sound : gate.Sound history barrier phase)
    (noUpdate : ∀ release update, event.action ≠ .arrive barrier release update)
    (latest : visited event.action = some barrier → event.phase ≤ phase)
    (listed : Lists (event :: history) (Waits barrier phase) waits) :
    Sound (event :: history) barrier phase { gate with waits } where
  latest := List.forall_mem_cons.2 ⟨latest, sound.latest⟩
  signals signal member := (sound.signals signal member).cons
  arrivals signal member := (sound.arrivals signal member).cons
  updates := sound.updates.skip (by simp [Updates, noUpdate])
  loose := sound.loose.skip (by simp [Loose, Event.Arrives, noUpdate])
  waits := listed
  last := sound.last.skip (by simp [Updates, noUpdate])
  beforeLast := sound.beforeLast.skip (by simp [Updates, noUpdate])
  outcomes age lore kept := (sound.outcomes age lore kept).imp_right .cons

theorem other (sound : gate.Sound history barrier phase) (other : visited event.action ≠ some barrier) :
    gate.Sound (event :: history) barrier phase :=
  sound.noUpdate (fun _ _ arrives => other (by rw [arrives]; rfl)) (absurd · other)
    (sound.waits.skip fun ⟨_, _, waits, _⟩ => other (by rw [waits]; rfl))

theorem record (sound : gate.Sound history barrier phase) (viewed : view.Sound history point) :
    (gate.record (view.signal release) update site).Sound (⟨point, .arrive barrier release update, phase⟩ :: history)
      barrier phase := by
  let event : Event := ⟨point, .arrive barrier release update, phase⟩
  have viewed : view.Sound history event.point := viewed
  have marks := viewed.marks_event nofun
  have arrivals signal member := (sound.arrivals signal member).cons (event := event)
  exact {
    latest := List.forall_mem_cons.2 ⟨fun _ => Nat.le_refl _, sound.latest⟩
    signals := List.forall_mem_cons.2 ⟨viewed.signal rfl rfl, fun signal member => (sound.signals signal member).cons⟩
    arrivals := by
      dsimp only [Gate.record]
      split
      · exact List.forall_mem_cons.2 ⟨viewed.signal rfl ⟨update, ⟨release, rfl, rfl⟩, ‹_›⟩, arrivals⟩
      · exact arrivals
    updates := sound.updates.add marks
    loose := by
      dsimp only [Gate.record]
      split
      · exact sound.loose.skip (by simpa [Loose, Event.Arrives])
      · exact sound.loose.add marks
    waits := sound.waits.skip (by simp [Waits])
    last := sound.last.skip (by simp [Updates])
    beforeLast := sound.beforeLast.skip (by simp [Updates])
    outcomes := fun age lore kept => (sound.outcomes age lore kept).imp_right .cons }

theorem endsInOrder (sound : gate.Sound history barrier phase) (anchored : gate.straggler = none)
    (awaited : gate.waits.find? (!(Lore.collect gate.signals).ordered.knows ·.stamp) = none) :
    EndsInOrder history barrier phase := by
  constructor
  · intro loose ran update arrives unanchored
    have known : gate.loose.find? (!(Knowledge.collect gate.arrivals .ordered).knows ·.stamp) = none := by
      unfold straggler at anchored
      split at anchored
      · simp_all
      · exact anchored
    have ⟨arrival, ran, _, ⟨update, arrives, counts⟩, _, knows⟩ :=
      sound.loose.known (Knowledge.within_collect sound.arrivals .ordered) known loose ran ⟨update, arrives, unanchored⟩
    exact ⟨arrival, ran, update, arrives, counts, knows⟩
  · intro wait ran acquire odd waits during
    have ⟨arrival, ran, release, sends, _, knows⟩ :=
      sound.waits.known (Lore.outcome_collect sound.signals .ordered) awaited wait ran ⟨acquire, odd, waits, during⟩
    unfold Sends Event.sends at sends
    split at sends <;> cases sends
    exact ⟨arrival, ran, _, ⟨_, ‹_›, rfl⟩, knows⟩

theorem close (sound : gate.Sound history barrier phase) (closed : gate.close barrier = .ok next) :
    EndsInOrder history barrier phase ∧ next.tally = { phase := gate.tally.phase + 1 } ∧
      next.Sound history barrier (phase + 1) := by
  simp only [Gate.close] at closed
  split at closed <;> cases closed
  have unused {P : Event → Prop}
      (future : ∀ event, P event → visited event.action = some barrier ∧ phase < event.phase) :
      Lists history P [] := fun event ran holds =>
    have ⟨visits, later⟩ := future event holds
    absurd (sound.latest event ran visits) (by omega)
  exact ⟨sound.endsInOrder ‹_› ‹_›, rfl, {
    latest := fun event ran visits => Nat.le_succ_of_le (sound.latest event ran visits)
    signals := by simp
    arrivals := by simp
    updates := unused fun _ ⟨_, _, action, _⟩ => ⟨by rw [action]; rfl, by omega⟩
    loose := unused fun _ ⟨_, ⟨_, action, _⟩, _⟩ => ⟨by rw [action]; rfl, by omega⟩
    waits := unused fun _ ⟨_, _, action, _⟩ => ⟨by rw [action]; rfl, by omega⟩
    last := sound.updates.imp fun _ ⟨_, _, action, _⟩ => ⟨_, _, action, by omega⟩
    beforeLast := sound.last.imp fun _ ⟨_, _, action, _⟩ => ⟨_, _, action, by omega⟩
    outcomes := fun
      | 0, _, kept => ⟨by omega, Option.some.inj kept ▸ Lore.outcome_collect sound.signals⟩
      | age + 1, lore, kept => by
        have ⟨old, outcome⟩ := sound.outcomes age lore (by grind)
        exact ⟨by omega, (show phase - 1 - age = phase + 1 - 1 - (age + 1) by omega) ▸ outcome⟩ }⟩

theorem arrive (sound : gate.Sound history barrier gate.tally.phase) (viewed : view.Sound history point)
    (ran : gate.arrive view barrier release update site = .ok next) :
    let longer := ⟨point, .arrive barrier release update, gate.tally.phase⟩ :: history
    gate.tally.objection update = none ∧
      (0 < gate.tally.phase → KnowsPhase history point barrier (gate.tally.phase - 1)) ∧
      (gate.tally.completes update → EndsInOrder longer barrier gate.tally.phase) ∧
      next.tally = gate.tally.add update ∧ next.Sound longer barrier next.tally.phase := by
  unfold Gate.arrive at ran
  split at ran <;> try contradiction
  rename_i last defined passed
  have checked : Sound history barrier gate.tally.phase { gate with last } :=
    { sound with last := (Roll.check_sound passed).1 ▸ sound.last }
  have recorded := checked.record (release := release) (update := update) (site := site) viewed
  refine ⟨defined, Roll.knowsPhase sound.last viewed passed, ?_⟩
  by_cases completes : gate.tally.completes update
  · have ⟨ordered, tally, sound⟩ := recorded.close ((if_pos completes).symm.trans ran)
    exact ⟨fun _ => ordered, tally.trans (if_pos completes).symm, by rw [tally]; exact sound⟩
  · cases (if_neg completes).symm.trans ran
    have phase : (gate.tally.add update).phase = gate.tally.phase := by simp [Tally.add, completes]
    refine ⟨(absurd · completes), rfl, ?_⟩
    show Sound _ _ (gate.tally.add update).phase _
    rw [phase]
    exact { recorded with }

theorem waitForParity (sound : gate.Sound history barrier phase) (viewed : view.Sound history point)
    (ran : gate.waitForParity view barrier site = .ok next) (acquire odd : Bool) :
    (1 < phase → KnowsPhase history point barrier (phase - 2)) ∧ next.tally = gate.tally ∧
      next.Sound (⟨point, .wait barrier acquire (.parity odd), phase⟩ :: history) barrier phase := by
  unfold Gate.waitForParity at ran
  split at ran <;> cases ran
  rename_i beforeLast passed
  have checked : Sound history barrier phase { gate with beforeLast } :=
    { sound with beforeLast := (Roll.check_sound passed).1 ▸ sound.beforeLast }
  exact ⟨Roll.knowsPhase sound.beforeLast viewed passed, rfl, checked.noUpdate nofun (fun _ => Nat.le_refl _)
    (sound.waits.add (View.Sound.marks_event (event := ⟨point, _, _⟩) viewed nofun))⟩

theorem receive {age} (sound : gate.Sound history barrier gate.tally.phase) (viewed : view.Sound history event.point)
    (quiet : endsEpoch event.action = false)
    (receives : age < gate.tally.phase → event.receives = some (.phase barrier (gate.tally.phase - 1 - age), acquire))
    (memo : Memo) : (gate.receive view memo barrier acquire age).2.Sound (event :: history) event.point.next := by
  unfold Gate.receive
  split
  next kept =>
    have ⟨old, outcome⟩ := sound.outcomes _ _ kept
    exact viewed.receive quiet (receives old) outcome memo _
  next => exact viewed.quiet quiet

end Gate.Sound
end Warpproof.Ptx.Sync
