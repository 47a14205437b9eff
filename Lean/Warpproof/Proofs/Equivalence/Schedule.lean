import Warpproof.Proofs.Equivalence.Performs
import Warpproof.Spec.Ttir.Equivalence

/-! If no program loads what any program writes, every schedule of a launch ends, having done each program's deeds. -/
namespace Warpproof.Ttir

/-- The programs that a launch with this grid starts. -/
def Pid.all (grid : Pid) : List Pid :=
  if grid.x < 2 ^ 31 ∧ grid.y ≤ 65535 ∧ grid.z ≤ 65535 then
    (List.range grid.x).flatMap fun x => (List.range grid.y).flatMap fun y => (List.range grid.z).map (⟨x, y, ·⟩)
  else []

theorem Pid.mem_all {pid grid : Pid} : pid ∈ Pid.all grid ↔ pid.runsIn grid = true := by
  obtain ⟨x, y, z⟩ := pid
  simp only [Pid.all, Pid.runsIn, List.mem_ite_nil_right, List.mem_flatMap, List.mem_map, List.mem_range, Pid.mk.injEq,
    decide_eq_true_eq]
  grind

theorem Pid.nodup_all {grid : Pid} : (Pid.all grid).Nodup := by
  unfold Pid.all
  split
  case isFalse => exact .nil
  simp only [List.Nodup, List.pairwise_flatMap, List.pairwise_map, List.mem_flatMap, List.mem_map]
  exact ⟨fun _ _ => ⟨fun _ _ => List.nodup_range.imp (by grind), List.nodup_range.imp (by grind)⟩,
    List.nodup_range.imp (by grind)⟩

namespace Executor

variable {R : Type} [Reals R] {memory : Memory (Ideal R)} {history now : List (Deed R)}
  {writes fresh : List (Write (Ideal R))}

/-! ## Writes -/

omit [Reals R] in
theorem after_cons {write : Write (Ideal R)} {buffer : Nat} {offset : Int} :
    memory.after (write :: writes) buffer offset =
      if write.buffer = buffer ∧ write.offset = offset then write.value else memory.after writes buffer offset := by
  by_cases hits : write.buffer = buffer ∧ write.offset = offset <;>
    simp only [Memory.after, List.find?_cons, hits, and_self, decide_true, decide_false, if_true, if_false]

omit [Reals R] in
theorem after_after : (memory.after writes).after fresh = memory.after (fresh ++ writes) := by
  funext buffer offset
  induction fresh with
  | nil => rfl
  | cons write fresh ih => rw [List.cons_append, after_cons, after_cons, ih]

theorem Wrote.append (first : Wrote memory history writes) (second : Wrote (memory.after writes) now fresh) :
    Wrote memory (history ++ now) (fresh ++ writes) := by
  induction second with
  | nil => rwa [List.append_nil]
  | load _ _ _ _ ih => exact List.append_assoc .. ▸ ih.load ..
  | store _ _ _ _ _ refines ih => exact List.append_assoc .. ▸ .store _ _ _ _ ih refines
  | add _ _ _ _ _ refines ih =>
    rw [← List.append_assoc, after_after]
    exact .add _ _ _ _ ih refines

theorem Wrote.unchanged {buffer : Nat} {offset : Int} (wrote : Wrote memory history writes)
    (spared : ∀ deed ∈ history, deed.kind ≠ .load → deed.buffer = buffer → deed.offset ≠ offset) :
    memory.after writes buffer offset = memory buffer offset := by
  induction wrote with
  | nil => rfl
  | load _ _ _ _ ih => exact ih (List.forall_mem_append.mp spared).1
  | store _ _ _ _ _ _ ih | add _ _ _ _ _ _ ih =>
    have ⟨earlier, last⟩ := List.forall_mem_append.mp spared
    rw [after_cons, if_neg fun hits => last _ (.head _) nofun hits.1 hits.2, ih earlier]

/-! ## Termination -/

/-- The component of one of `pids` moves, and those of the others stay. -/
def OneMoves {α : Type} (moves : Pid → α → α → Prop) (pids : List Pid) (after before : Pid → α) : Prop :=
  ∃ pid ∈ pids, moves pid (after pid) (before pid) ∧ ∀ other ∈ pids, other ≠ pid → after other = before other

theorem OneMoves.accessible {α : Type} {moves : Pid → α → α → Prop} {pids : List Pid} {state : Pid → α}
    (distinct : pids.Nodup) (each : ∀ pid ∈ pids, Acc (moves pid) (state pid)) : Acc (OneMoves moves pids) state := by
  induction pids with
  | nil => exact ⟨_, fun _ ⟨_, absent, _⟩ => nomatch absent⟩
  | cons first pids ih =>
    have ⟨apart, distinct⟩ := List.pairwise_cons.mp distinct
    suffices ∀ own, Acc (moves first) own → ∀ others, Acc (OneMoves moves pids) others → ∀ state : Pid → α,
        state first = own → (∀ pid ∈ pids, state pid = others pid) → Acc (OneMoves moves (first :: pids)) state from
      this _ (each _ (.head _)) _ (ih distinct fun _ member => each _ (.tail _ member)) _ rfl fun _ _ => rfl
    intro own ofOwn
    induction ofOwn with | intro own _ afterOwn =>
    intro others ofOthers
    induction ofOthers with | intro others below afterOthers =>
    rintro state rfl same
    refine ⟨_, fun after ⟨pid, member, moved, stay⟩ => ?_⟩
    rcases List.mem_cons.mp member with rfl | member
    · exact afterOwn _ moved others ⟨_, below⟩ after rfl fun other inside =>
        (stay other (.tail _ inside) (apart _ inside).symm).trans (same other inside)
    · exact afterOthers after ⟨pid, member, same pid member ▸ moved, fun other inside differs =>
        (stay other (.tail _ inside) differs).trans (same other inside)⟩ after (stay first (.head _) (apart _ member))
        fun _ _ => rfl

def Scene.Moves (scene : Scene R) (after before : Program (Ideal R)) : Prop :=
  before ≠ .done ∧ ∃ around, scene.Admits before around ∧ after = (before.step around).next

theorem Scene.Performs.accessible {scene : Scene R} {program : Program (Ideal R)}
    (performs : scene.Performs program now) : Acc scene.Moves program := by
  induction performs with
  | done => exact ⟨_, fun _ moves => absurd rfl moves.1⟩
  | step _ _ _ _ _ _ ih => exact ⟨_, fun _ ⟨_, around, admits, same⟩ => same ▸ ih around admits⟩

/-! ## One launch -/

omit [Reals R] in
private theorem flatMap_extended {pids : List Pid} {pid : Pid} {done : Pid → List (Deed R)} (distinct : pids.Nodup)
    (member : pid ∈ pids) :
    (pids.flatMap done ++ now).Perm
      (pids.flatMap fun other => if other = pid then done pid ++ now else done other) := by
  have others {pids : List Pid} (absent : pid ∉ pids) :
      (pids.flatMap fun other => if other = pid then done pid ++ now else done other) = pids.flatMap done :=
    congrArg List.flatten <|
      List.map_congr_left fun other inside => (if_neg fun same : other = pid => absent (same ▸ inside))
  obtain ⟨before, after, rfl⟩ := List.append_of_mem member
  have ⟨_, later, earlier⟩ := List.nodup_append.mp distinct
  simp only [List.flatMap_append, List.flatMap_cons, if_true, List.append_assoc,
    others fun inside => earlier _ inside _ (.head _) rfl, others (List.nodup_cons.mp later).1]
  exact .append_left _ (.append_left _ List.perm_append_comm)

/-- In `s`, each program has done the first of its `deeds` and will do the others. `scene` is that of any program. -/
structure Underway (scene : Scene R) (deeds : Pid → List (Deed R)) (s : State (Ideal R)) : Prop where
  grid : s.grid = scene.grid
  outside : ∀ pid ∉ Pid.all scene.grid, s.programs pid = .done
  progress : ∃ (done : Pid → List (Deed R)) (history : List (Deed R)) (writes : List (Write (Ideal R))),
    history.Perm ((Pid.all scene.grid).flatMap done) ∧ Wrote scene.start history writes ∧
    s.memory = scene.start.after writes ∧ ∀ pid ∈ Pid.all scene.grid,
      ∃ later, deeds pid = done pid ++ later ∧ Scene.Performs { scene with pid } (s.programs pid) later

variable {scene : Scene R} {deeds : Pid → List (Deed R)} {s : State (Ideal R)}

theorem Underway.advance {pid : Pid} (underway : Underway scene deeds s) (running : s.programs pid ≠ .done)
    (junk : Nat → Scalar (Ideal R)) (ordered : ∀ pid ∈ Pid.all scene.grid, (deeds pid).Pairwise Deed.Spares)
    (apart : ∀ one ∈ Pid.all scene.grid, ∀ two ∈ Pid.all scene.grid, one ≠ two →
      ∀ a ∈ deeds one, ∀ b ∈ deeds two, a.Spares b) :
    Underway scene deeds (s.advance pid junk) ∧
      OneMoves (fun pid => Scene.Moves { scene with pid }) (Pid.all scene.grid)
        (s.advance pid junk).programs s.programs := by
  obtain ⟨grid, outside, done, history, writes, permuted, wrote, memory, each⟩ := underway
  have member : pid ∈ Pid.all scene.grid := Classical.byContradiction fun absent => running (outside pid absent)
  obtain ⟨todo, split, performs⟩ := each pid member
  generalize current : s.programs pid = program at performs running
  obtain _ | ⟨now, later, _, loads, writing, next⟩ := performs
  · exact absurd rfl running
  subst current
  have admits : Scene.Admits { scene with pid } (s.programs pid) ⟨pid, s.grid, s.memory, junk⟩ := by
    refine ⟨rfl, grid, fun access happens reads => ?_⟩
    obtain ⟨_, value, announced⟩ := loads _ access happens reads
    refine (congrFun (congrFun memory _) _).trans (wrote.unchanged fun deed past isWrite => ?_)
    obtain ⟨other, inGrid, past⟩ := List.mem_flatMap.mp (permuted.mem_iff.mp past)
    have coming := List.mem_append_left later announced
    by_cases same : other = pid
    · have ordered : (done pid ++ (now ++ later)).Pairwise Deed.Spares := split ▸ ordered pid member
      exact (List.pairwise_append.mp ordered).2.2 _ (same ▸ past) _ coming isWrite rfl
    · obtain ⟨_, theirs, _⟩ := each other inGrid
      exact apart other inGrid pid member same _ (theirs ▸ List.mem_append_left _ past) _
        (split ▸ List.mem_append_right _ coming) isWrite rfl
  refine ⟨⟨grid,
    fun other absent => (if_neg fun same : other = pid => absent (same ▸ member)).trans (outside other absent),
    _, _, _, (permuted.append_right now).trans (flatMap_extended Pid.nodup_all member),
    wrote.append (memory ▸ writing _ admits), ?_, fun other inGrid => ?_⟩,
    pid, member, ⟨running, _, admits, if_pos rfl⟩, fun _ _ differs => if_neg differs⟩
  · simp only [State.advance, ← after_after, ← memory]
  · simp only [State.advance]
    split
    next same =>
      subst same
      exact ⟨later, by rw [split, List.append_assoc], next _ admits⟩
    next => exact each other inGrid

theorem Underway.finished (underway : Underway scene deeds s) (idle : s.Idle) : ∃ history writes,
    history.Perm ((Pid.all scene.grid).flatMap deeds) ∧ Wrote scene.start history writes ∧
      s.memory = scene.start.after writes := by
  obtain ⟨done, history, writes, permuted, wrote, memory, each⟩ := underway.progress
  refine ⟨history, writes, permuted.trans (.of_eq (congrArg List.flatten (List.map_congr_left fun pid member => ?_))),
    wrote, memory⟩
  obtain ⟨later, split, performs⟩ := each pid member
  rw [idle pid] at performs
  obtain _ | ⟨_, _, running⟩ := performs
  · rw [split, List.append_nil]
  · exact absurd rfl running

theorem launch_ends {inputs : Inputs (Ideal R)} {contents : Nat → Int → Ideal R} {final : Memory (Ideal R) → Prop}
    {launch : Launch} {rest : List Command} (deeds : Pid → List (Deed R))
    (performs : ∀ pid, pid.runsIn (launch.grid inputs) = true →
      (Scene.mk inputs contents s.memory (launch.grid inputs) pid).Performs (launch.program inputs pid) (deeds pid))
    (ordered : ∀ pid : Pid, pid.runsIn (launch.grid inputs) = true → (deeds pid).Pairwise Deed.Spares)
    (apart : ∀ one two : Pid, one.runsIn (launch.grid inputs) = true → two.runsIn (launch.grid inputs) = true →
      one ≠ two → ∀ a ∈ deeds one, ∀ b ∈ deeds two, a.Spares b)
    (next : ∀ (t : State (Ideal R)) (history : List (Deed R)) writes, t.Idle → t.commands = rest →
      history.Perm ((Pid.all (launch.grid inputs)).flatMap deeds) → Wrote s.memory history writes →
      t.memory = s.memory.after writes → Ends inputs final t) : Ends inputs final (s.begin inputs launch rest) := by
  let scene : Scene R := ⟨inputs, contents, s.memory, launch.grid inputs, ⟨0, 0, 0⟩⟩
  have begun : Underway scene deeds (s.begin inputs launch rest) :=
    ⟨rfl, fun pid absent => if_neg (mt Pid.mem_all.mpr absent), fun _ => [], [], [], by simp, .nil, rfl,
      fun pid member => ⟨_, rfl, performs pid (Pid.mem_all.mp member)⟩⟩
  suffices ∀ programs, Acc (OneMoves (fun pid => Scene.Moves { scene with pid }) (Pid.all scene.grid)) programs →
      ∀ t : State (Ideal R), t.programs = programs → t.commands = rest → Underway scene deeds t →
        Ends inputs final t from
    this _ (OneMoves.accessible Pid.nodup_all fun pid member => (performs pid (Pid.mem_all.mp member)).accessible)
      _ rfl rfl begun
  intro programs accessible
  induction accessible with | intro programs _ ih =>
  rintro t rfl commands underway
  by_cases idle : t.Idle
  · obtain ⟨history, writes, permuted, wrote, memory⟩ := underway.finished idle
    exact next t history writes idle commands permuted wrote memory
  obtain ⟨pid, running⟩ := Classical.not_forall.mp idle
  refine .later ⟨_, .program pid (fun _ => default) running⟩ fun _ step => ?_
  cases step with
  | program pid junk running =>
    have ⟨further, moved⟩ := underway.advance running junk (fun _ member => ordered _ (Pid.mem_all.mp member))
      fun _ one _ two => apart _ _ (Pid.mem_all.mp one) (Pid.mem_all.mp two)
    exact ih _ moved _ rfl commands further
  | clobber _ all | fill all | launch _ all => exact absurd all idle

end Executor
end Warpproof.Ttir
