import Warpproof.Proofs.Ptx.Symbolic.Compute
import Warpproof.Proofs.Ptx.Symbolic.Meetings
import Warpproof.Proofs.Ptx.Symbolic.Roster
import Warpproof.Proofs.Ptx.Symbolic.Store

/-! Each symbolic step is a step of the semantics, whatever the inputs. -/
namespace Warpproof.Ptx.Symbolic
open Schedule
variable {L : Type} {world : World L} {inputs : Inputs}

structure Shared.Describes (world : World L) (inputs : Inputs) (shared : Shared) (state : State (Local L)) : Prop where
  store : shared.store.Describes inputs (world.system inputs).memory ((world.system inputs).byte state)
  meetings : ∀ meeting, (shared.meetings.minutes meeting).Describe (bitsIn world inputs)
    (fun actor => state.posts[(meeting, actor)]?) shared.finished meeting
  tallies : state.tallies = shared.tallies

/-- Some run of the semantics has come this far. -/
def Reaches (world : World L) (inputs : Inputs) (shared : Shared) (runners : List (Runner L)) : Prop :=
  ∃ state, Roster world inputs shared.finished runners state ∧ shared.Describes world inputs state

def Outcome.Sound (world : World L) (inputs : Inputs) (others : List (Runner L)) : Outcome L → Prop
  | .moved shared runner | .blocked shared runner => Reaches world inputs shared (runner :: others)
  | .issued shared runner operation => Reaches world inputs shared (runner :: operation :: others)
  | .forked shared predicate expected taken rest => Reaches world inputs shared
    ((if isTrue (bitsIn world inputs predicate) = expected then taken else { taken with todo := rest }) :: others)
  | .finished shared => Reaches world inputs shared others
  | .stopped _ => True

variable {shared : Shared} {runner : Runner L} {others : List (Runner L)} {state : State (Local L)}
  {rest : List (Op L)} {op : Op L}

theorem known_fixed (object offset value) (given : world.known object offset = some value) :
    (world.system inputs).memory object offset = value := by
  simp [World.system, given]

theorem value_local {operand : Operand} :
    (runner.local world inputs).value operand = bitsIn world inputs (runner.value operand) := by
  cases operand
  · simp only [Local.value, Runner.local, Runner.value, Array.getD_eq_getD_getElem?, Array.getElem?_map]
    exact Option.getD_map (bitsIn world inputs) (.literal 0) _
  · rfl

theorem local_receive {destination : Register} {value : Term} :
    (runner.receive rest destination value).local world inputs =
      ({ runner.local world inputs with todo := rest } : Local L).set destination (bitsIn world inputs value) := by
  simp [Runner.local, Runner.receive, Local.set]

theorem value_rest {own : Local L} {operand : Operand} :
    (Local.mk own.registers own.pc rest own.ledger own.home).value operand = own.value operand := by
  cases operand <;> rfl

theorem place_local {size writes place landing} (placed : runner.place world size writes place = .ok landing) :
    world.place (runner.local world inputs) size writes place = .ok landing := by
  cases place with
  | exactly => cases placed; rfl
  | address space base offset bits alignment =>
    simp only [Runner.place] at placed
    split at placed
    next value literal =>
      rw [World.place, value_local, literal]
      revert placed
      show Except.mapError _ ?found = _ → ?found = _
      cases locate _ runner.home _ size alignment writes <;> simp [Except.mapError]
    · cases placed

/-- What the lemmas about single operations share. -/
structure Poised (world : World L) (inputs : Inputs) (shared : Shared) (runner : Runner L) (others : List (Runner L))
    (state : State (Local L)) (op : Op L) (rest : List (Op L)) : Prop where
  safe : world.Safe
  admits : world.Admits inputs
  roster : Roster world inputs shared.finished (runner :: others) state
  describes : shared.Describes world inputs state
  todo : (runner.local world inputs).todo = op :: rest

theorem Poised.moves (poised : Poised world inputs shared runner others state op rest) {next : Shared}
    {moved : Runner L} (action : Action) (requests : world.action (runner.local world inputs) op = action)
    (resumes : moved.local world inputs = world.resume inputs.meaning (runner.local world inputs)
      (((world.system inputs).answer state action).getD (inputs.arbitrary (runner.point world inputs))))
    (describes : next.Describes world inputs
      ((world.system inputs).perform state (runner.point world inputs) (runner.local world inputs) action))
    (enabled : (world.system inputs).enabled state action := by rfl)
    (point : moved.point world inputs = (runner.point world inputs).next := by rfl)
    (delay : moved.delay = runner.delay := by rfl) (finished : next.finished = shared.finished := by rfl)
    (plain : ∀ actor, action ≠ .issue actor := by nofun) : Reaches world inputs next (moved :: others) :=
  ⟨_, finished ▸ poised.roster.move (started := []) poised.safe poised.admits
    (by simp only [World.request, poised.todo, requests]) enabled point delay resumes (.inl ⟨rfl, plain⟩), describes⟩

theorem Poised.write (poised : Poised world inputs shared runner others state op rest) {access : Access}
    {value : Option Term} (requests : world.action (runner.local world inputs) op = .access access)
    (writes : access.writes = true)
    (leaves : ∀ index,
      access.leaves index = value.map fun term => byteOf (bitsIn world inputs term) (index - access.offset))
    (resumes : ∀ answer,
      world.resume inputs.meaning (runner.local world inputs) answer = (runner.next rest).local world inputs) :
    (runner.write shared rest access.object access.offset access.size value).Sound world inputs others := by
  have ⟨store, meetings, tallies⟩ := poised.describes
  refine poised.moves _ requests (resumes _).symm ⟨store.write fun other index => ?_, ?_, ?_⟩
  · simp only [byte_perform, written, writes, true_and, Access.touches, decide_eq_true_eq, leaves]
    split <;> rfl
  · simpa only [posts_perform] using meetings
  · simpa only [System.perform, System.effect, writes, if_true] using tallies

theorem Poised.access {place size transfer style object offset}
    (poised : Poised world inputs shared runner others state (.access place size transfer style) rest)
    (placed : runner.place world size transfer.writes place = .ok (object, offset)) :
    (runner.access world shared rest object offset size style transfer).Sound world inputs others := by
  have ⟨store, meetings, tallies⟩ := poised.describes
  have requests := Eq.refl (world.action (runner.local world inputs) (.access place size transfer style))
  conv at requests => rhs; simp only [World.action, place_local placed]
  have atomic : (world.manner (runner.local world inputs).home style).atomic.isSome = style.atomic.isSome := by
    simp [World.manner]
  cases transfer with
  | read => exact poised.moves _ requests (by simp only [World.resume, poised.todo]; rfl) ⟨store, meetings, tallies⟩
  | clobber =>
    exact poised.write (value := none) requests rfl (by simp [Access.leaves])
      fun _ => by simp only [World.resume, poised.todo]; rfl
  | store value =>
    refine poised.write requests rfl (fun _ => ?_) fun _ => by simp only [World.resume, poised.todo]; rfl
    simp only [Access.leaves, atomic, value_local]
    split <;> rfl
  | load destination =>
    simp only [Runner.access]
    split
    · trivial
    next cells found =>
    have answer : (world.system inputs).answer state
        (.access ⟨object, offset, size, false, none, world.manner (runner.local world inputs).home style⟩) =
        (if style.atomic.isNone && size ≤ 8 then readCells world.known object cells offset size else none).map
          (bitsIn world inputs) := by
      simp only [System.answer, Access.observes, ← Option.not_isSome, atomic, Bool.not_false, Bool.true_and]
      split
      next observes => exact readCells_value (known_fixed _) store found (by simp_all)
      · rfl
    split
    next value read =>
      refine poised.moves _ requests ?_ ⟨store, meetings, tallies⟩
      simp only [World.resume, poised.todo, local_receive, Transfer.writes, answer, read, Option.map_some,
        Option.getD_some]
      split at read
      next observes =>
        have short : size ≤ 8 := by simp_all
        have assembled := readCells_value (offset := offset) (known_fixed _) store found short
        rw [read] at assembled
        exact congrArg _ (Shadow.lowBits_assemble short assembled).symm
      · cases read
    next read =>
      refine poised.moves _ requests ?_ ⟨store, meetings, tallies⟩
      simp only [World.resume, poised.todo, local_receive, Transfer.writes, answer, read]
      rfl

theorem Poised.gather {destination meeting acquire harvest}
    (poised : Poised world inputs shared runner others state (.gather destination meeting acquire harvest) rest) :
    (runner.gather shared rest destination meeting harvest).Sound world inputs others := by
  have ⟨store, before, tallies⟩ := poised.describes
  unfold Runner.gather
  generalize revised : shared.meetings.revise meeting _ = meetings
  have after (other : Meeting) : (meetings.minutes other).Describe (bitsIn world inputs)
      (fun actor => state.posts[(other, actor)]?) shared.finished other := by
    rw [← revised, Meetings.minutes_revise]
    split
    next same => exact same ▸ (before meeting).call fun _ => rfl
    · exact before other
  have ⟨posted, present, sum⟩ := after meeting
  simp only
  split
  · exact ⟨state, poised.roster, store, after, tallies⟩
  next complete =>
  split
  next value harvested =>
    refine poised.moves (.gather meeting acquire harvest) rfl ?_ ⟨store, after, tallies⟩ ?_
    · simp only [World.resume, poised.todo, local_receive]
      congr 1
      cases harvest with
      | nothing => cases harvested; rfl
      | postedBy member otherwise =>
        cases harvested
        simp only [System.answer, posted]
        cases (meetings.minutes meeting).posts[member]? <;> cases otherwise <;> rfl
      | sum =>
        obtain ⟨total, summed, rfl⟩ := Option.map_eq_some_iff.1 harvested
        simp only [System.answer, Std.HashMap.getD_eq_getD_getElem?, sum total summed]
        rfl
    · simp only [System.enabled, System.over, List.all_eq_true, Bool.or_eq_true]
      intro member named
      obtain missing | there | over := present member named
      · simp_all
      · exact .inl (by simpa [Std.HashMap.contains_eq_isSome_getElem?, posted, -Std.HashMap.isSome_getElem?_eq_contains]
          using Std.HashMap.mem_iff_isSome_getElem?.1 there)
      · exact .inr (poised.roster.ended member over)
  · trivial

theorem Poised.execute (poised : Poised world inputs shared runner others state op rest) :
    (runner.execute world shared rest op).Sound world inputs others := by
  have ⟨store, meetings, tallies⟩ := poised.describes
  have todo := poised.todo
  cases op <;> simp only [Runner.execute]
  case assign =>
    refine poised.moves .silent rfl ?_ ⟨store, meetings, tallies⟩
    simp only [World.resume, todo, local_receive, value_rest, value_local, bits_compute]
  case havoc =>
    exact poised.moves .silent rfl (by simp only [World.resume, todo, local_receive]; rfl) ⟨store, meetings, tallies⟩
  case access =>
    split
    · exact poised.access ‹_›
    · trivial
  case jump => exact poised.moves .silent rfl (by simp only [World.resume, todo]; rfl) ⟨store, meetings, tallies⟩
  case when =>
    split
    next literal =>
      refine poised.moves .silent rfl ?_ ⟨store, meetings, tallies⟩
      simp only [World.resume, todo, value_rest, value_local, literal, Term.bits]
      split <;> rfl
    · simp only [Outcome.Sound]
      split <;> refine poised.moves .silent rfl ?_ ⟨store, meetings, tallies⟩ <;>
        simp only [World.resume, todo, value_rest, value_local]
      · rw [if_pos ‹_›]; rfl
      · rw [if_neg ‹_›]; rfl
  case inspect =>
    split
    next literal =>
      refine poised.moves .silent rfl ?_ ⟨store, meetings, tallies⟩
      simp only [World.resume, todo, value_rest, value_local, literal]
      rfl
    · trivial
  case recall => exact poised.moves .silent rfl (by simp only [World.resume, todo]; rfl) ⟨store, meetings, tallies⟩
  case post meeting release value =>
    refine poised.moves (.post meeting release _) rfl (by simp only [World.resume, todo]; rfl)
      ⟨store, fun other => ?_, tallies⟩
    simp only [Meetings.minutes_revise, posts_perform, Prod.mk.injEq, value_local]
    by_cases same : meeting = other
    · subst same; simp only [if_true, true_and]; exact (meetings meeting).post
    · simpa only [same, if_false, false_and] using meetings other
  case gather => exact poised.gather
  case arrive barrier release update =>
    refine poised.moves (.arrive barrier release update) rfl ?_ ⟨store, meetings, ?_⟩
    · simp only [World.resume, todo, local_receive, System.answer, State.tally, tallies]; rfl
    · simp only [System.perform, System.effect, State.tally, tallies]
  case wait barrier acquire condition =>
    split
    next holds =>
      exact poised.moves (.wait barrier acquire condition) rfl (by simp only [World.resume, todo]; rfl)
        ⟨store, meetings, tallies⟩ (by simpa only [System.enabled, State.tally, tallies] using holds)
    · exact ⟨state, poised.roster, poised.describes⟩
  case issue operation arguments body =>
    refine ⟨_, poised.roster.move (action := .issue operation) (started := [_]) poised.safe poised.admits
      (by simp only [World.request, todo]; rfl) rfl rfl rfl (by simp only [World.resume, todo]; rfl)
      (.inr ⟨_, rfl, rfl, rfl, rfl, ?_⟩), store, meetings, tallies⟩
    simp only [World.spawn, todo, funext fun operand => @value_local _ world inputs runner operand]
    simp [Runner.local]
  case fence global =>
    exact poised.moves (.fence global) rfl (by simp only [World.resume, todo]; rfl) ⟨store, meetings, tallies⟩
  case fail => trivial

theorem Reaches.step (safe : world.Safe) (admits : world.Admits inputs)
    (reaches : Reaches world inputs shared (runner :: others)) :
    (runner.step world shared).Sound world inputs others := by
  obtain ⟨state, roster, store, meetings, tallies⟩ := reaches
  unfold Runner.step
  split
  next todo => exact Poised.execute ⟨safe, admits, roster, ⟨store, meetings, tallies⟩, todo⟩
  next todo =>
    by_cases inside : runner.pc < world.code.size
    · rw [if_pos inside]
      exact ⟨_, roster.move (action := .silent) (started := []) safe admits
        (by simp [World.request, Runner.local, todo, inside]) rfl rfl rfl
        (by simp only [World.resume, Runner.local, todo]; rfl) (.inl ⟨rfl, nofun⟩), store, meetings, tallies⟩
    · rw [if_neg inside]
      exact ⟨state, roster.finish (by simp [World.request, Runner.local, todo, inside]), store,
        fun meeting => (meetings meeting).finish, tallies⟩

end Warpproof.Ptx.Symbolic
