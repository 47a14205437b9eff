import Warpproof.Check.Ptx.Step
import Warpproof.Proofs.Ptx.Focus
import Warpproof.Proofs.Ptx.Values.Names
import Warpproof.Proofs.Ptx.Values.Refine

/-! Each step of an agent is matched by steps of the actor that it describes, or by none if its path is not the real
one. -/
namespace Warpproof.Ptx

variable {L : Type} {world : World L} {inputs : Inputs} {precision : Precision} {commons : Commons} {agent : Agent L}
  {waiting : List (Agent L)} {named : List UInt64} {own : Local L}

/-- Some orderly run leads to a state that `commons` and `agents` describe. -/
def Follows (world : World L) (inputs : Inputs) (commons : Commons) (agents : List (Agent L)) : Prop :=
  ∃ named state, Mirror world inputs commons.memory commons.sync agents named state ∧
    commons.names.Sound inputs.meaning (world.system inputs).memory named

def Outcome.Sound (world : World L) (inputs : Inputs) (waiting : List (Agent L)) : Outcome L → Prop
  | .moved commons agent | .blocked commons agent => Follows world inputs commons (agent :: waiting)
  | .issued commons agent operation => Follows world inputs commons (agent :: operation :: waiting)
  | .finished commons => Follows world inputs commons waiting
  | .failed _ => True

/-- `Follows`, opened at the agent whose turn it is. It says nothing of that agent's paths. -/
structure Turn (world : World L) (inputs : Inputs) (waiting : List (Agent L)) (named : List UInt64) (commons : Commons)
    (agent : Agent L) (own : Local L) : Prop where
  focus : Focus world inputs commons.memory commons.sync agent.view waiting named own
  names : commons.names.Sound inputs.meaning (world.system inputs).memory named
  keeps : agent.Keeps world own

/-- The real actor is on one of the other paths. -/
def Agent.Elsewhere (agent : Agent L) (named : List UInt64) (own : Local L) : Prop :=
  ∃ path ∈ agent.others, path.Holds named own

theorem Agent.Elsewhere.several (elsewhere : agent.Elsewhere named own) : agent.others.isEmpty = false := by
  obtain ⟨_, member, _⟩ := elsewhere
  grind

namespace Turn
variable (turn : Turn world inputs waiting named commons agent own)
include turn

theorem close (holds : agent.path.Holds named own ∨ agent.Elsewhere named own) :
    Follows world inputs commons (agent :: waiting) :=
  (turn.focus.close turn.keeps holds).elim fun state mirror => ⟨named, state, mirror, turn.names⟩

theorem repath (path : Path L) (others : List (Path L)) (doubt : Nat) :
    Turn world inputs waiting named commons { agent with path, others, doubt } own :=
      ⟨turn.focus, turn.names, turn.keeps⟩

theorem receive_elsewhere {destination recipe value} (elsewhere : agent.Elsewhere named own) :
    (agent.receive precision commons destination recipe value).Sound world inputs waiting := by
  simp only [Agent.receive, elsewhere.several, Bool.and_false]
  exact (turn.repath ..).close (.inr elsewhere)

theorem execute_elsewhere {op : Op L} (elsewhere : agent.Elsewhere named own) :
    (agent.execute world precision commons op).Sound world inputs waiting := by
  have more {path} : ∃ other ∈ path :: agent.others, other.Holds named own := by grind [Agent.Elsewhere]
  unfold Agent.execute
  split
  · unfold Agent.assign
    split
    · exact (turn.repath ..).close (.inr more)
    · exact turn.receive_elsewhere elsewhere
  · exact turn.receive_elsewhere elsewhere
  · unfold Agent.access
    split
    · trivial
    dsimp only
    split
    · trivial
    next memory recorded =>
    have after : Turn world inputs waiting named { commons with memory } agent own :=
      ⟨turn.focus.skip recorded elsewhere.several, turn.names, turn.keeps⟩
    split
    · exact after.receive_elsewhere elsewhere
    · exact after.close (.inr elsewhere)
  · exact (turn.repath ..).close (.inr more)
  · trivial
  · trivial
  · simp only [elsewhere.several]; trivial

end Turn

/-- The actor is about to run `op`, and will then be `own`, which the agent's path describes. -/
structure Pending (world : World L) (inputs : Inputs) (waiting : List (Agent L)) (named : List UInt64)
    (commons : Commons)
    (agent : Agent L) (op : Op L) (own : Local L) : Prop where
  turn : Turn world inputs waiting named commons agent { own with todo := op :: own.todo }
  holds : agent.path.Holds named own

theorem close_with (focus : Focus world inputs commons.memory commons.sync agent.view waiting named own)
    (names : commons.names.Sound inputs.meaning (world.system inputs).memory named) (keeps : agent.Keeps world own)
    (holds : agent.path.Holds named own) : Follows world inputs commons (agent :: waiting) :=
  Turn.close ⟨focus, names, keeps⟩ (.inl holds)

theorem receive_sound {destination recipe value actual}
    (focus : Focus world inputs commons.memory commons.sync agent.view waiting named (own.set destination actual))
    (names : commons.names.Sound inputs.meaning (world.system inputs).memory named) (keeps : agent.Keeps world own)
    (holds : agent.path.Holds named own) (new : Value.Holds named value actual)
    (makes : Recipe.Makes inputs.meaning (world.system inputs).memory named actual (recipe ())) :
    (agent.receive precision commons destination recipe value).Sound world inputs waiting := by
  unfold Agent.receive
  split
  · obtain ⟨more, longer, names, labelled⟩ := names.label new makes
    exact close_with (named := more) (own := own.set destination actual) (focus.mono longer) names keeps
      ((holds.mono longer).set _ labelled)
  · exact close_with (own := own.set destination actual) focus names keeps (holds.set _ new)

theorem Content.loaded_sound {claim : Claim} {access : Access} {content : Content} {answer : UInt64}
    (admits : world.Admits inputs) (covers : claim.Covers named access)
    (explains : content.Explains (world.system inputs).memory named access answer) :
    (content.loaded world claim).Holds named (lowBits (8 * claim.size).toUInt64 answer) ∧
      (content.recipe claim).Makes inputs.meaning (world.system inputs).memory named
        (lowBits (8 * claim.size).toUInt64 answer) := by
  obtain ⟨k, le, offset⟩ := covers.offset
  cases content <;> simp only [Content.Explains, covers.object, covers.size, offset] at explains
  case unknown => exact ⟨Value.ofSize_holds, trivial⟩
  case value =>
    obtain ⟨actual, holds, rfl⟩ := explains
    rw [lowBits_lowBits]
    exact ⟨holds.truncate, actual, 0, 0, holds, rfl, rfl, by simp [Fn.apply, Fn.exact, Ty.read, Ty.wrap]⟩
  case initial =>
    constructor
    · cases found : world.initial claim <;> simp only [Content.loaded, found, Option.elim]
      · exact Value.ofSize_holds
      · exact World.initial_sound admits found le explains
    · simp only [Content.recipe]
      split
      · obtain rfl : k = 0 := by omega
        exact congrArg (Option.map _) explains
      · trivial

namespace Pending

theorem assign {destination function a b c}
    (pending : Pending world inputs waiting named commons agent (.assign destination function a b c) own) :
    (agent.assign precision commons destination function a b c).Sound world inputs waiting := by
  obtain ⟨⟨focus, names, keeps⟩, holds⟩ := pending
  obtain ⟨_, focus⟩ := focus.silent rfl
  unfold Agent.assign
  split
  next relation type compared _ _ =>
    have side := (holds.learn ((holds.operand (.register compared)).refine (relation := relation) (type := type)
      (holds.operand b))).set
        (value := .exact (relation.holds type (own.value (.register compared)) (own.value b)).toUInt64)
      destination rfl
    refine Turn.close
      (own := own.set destination (relation.holds type (own.value (.register compared)) (own.value b)).toUInt64)
      ⟨focus, names, keeps⟩ ?_
    generalize relation.holds .. = outcome at side
    cases outcome
    · exact .inr ⟨_, List.mem_cons_self, side⟩
    · exact .inl side
  · exact receive_sound (own := own) focus names keeps holds
      (Fn.abstract_holds (holds.operand _) (holds.operand _) (holds.operand _))
      (Recipe.of_makes (holds.operand _) (holds.operand _) (holds.operand _))

theorem access {place size transfer style} (admits : world.Admits inputs)
    (pending : Pending world inputs waiting named commons agent (.access place size transfer style) own) :
    (agent.access world precision commons place size transfer style).Sound world inputs waiting := by
  obtain ⟨⟨focus, names, keeps⟩, holds⟩ := pending
  have ⟨_, (home : own.home = _), atlas⟩ := keeps
  unfold Agent.access
  split
  · trivial
  next landing landed =>
  obtain ⟨k, le, placed⟩ := Place.land_sound (world := world) holds (by rwa [atlas, ← home] at landed)
  dsimp only
  split
  · trivial
  next memory recorded =>
  let real : Access := ⟨landing.object, landing.offset + landing.stride * k, size, transfer.writes,
    match transfer with | .store value => some (own.value value) | _ => none, world.manner own.home style⟩
  have covers : (agent.claim world landing size transfer style).Covers named real :=
    ⟨rfl, ⟨k, le, rfl⟩, rfl, rfl, by
      simp only [Agent.claim, Landing.claim, real, home]
      split <;> simp_all [World.manner], fun value same => by
      cases transfer <;> cases same
      exact ⟨_, rfl, holds.operand _⟩⟩
  have placed : world.place { own with todo := .access place size transfer style :: own.todo } size transfer.writes
    place = _ := placed
  obtain ⟨answer, focus, explains⟩ :=
    focus.access (access := real) (by simp only [World.request, World.action, placed]; cases transfer <;> rfl)
    recorded covers
  clear placed
  rcases transfer with destination | _ | _ | _
  · have ⟨new, makes⟩ := Content.loaded_sound (answer := answer) admits covers
      (content := if true && (agent.claim world landing size (.load destination) style).observes then
        commons.memory.read (agent.claim world landing size (.load destination) style) else .unknown) (by
      split
      next observes =>
        exact explains
          (by simpa [Claim.observes, Access.observes, covers.writes, covers.manner, covers.size] using observes)
      · trivial)
    exact receive_sound (own := own) (commons := { commons with memory }) focus names keeps holds new makes
  all_goals exact close_with (own := own) focus names keeps holds

theorem synchronise {op : Op L} (pending : Pending world inputs waiting named commons agent op own) :
    (agent.synchronise world precision commons op).Sound world inputs waiting := by
  obtain ⟨⟨focus, names, keeps⟩, holds⟩ := pending
  cases op <;> simp only [Agent.synchronise] <;> (try split) <;> try trivial
  case recall body =>
    obtain ⟨_, focus⟩ := focus.silent rfl
    have ⟨(ledger : own.ledger = _), home, atlas⟩ := keeps
    rw [← ledger, ← holds.todo]
    exact close_with
      (own := { own with ledger := (body own.ledger).1, todo := (body own.ledger).2 ++ own.todo }) focus names
      ⟨rfl, home, atlas⟩ ⟨holds.size, holds.registers, holds.pc, rfl⟩
  case fence =>
    obtain ⟨_, focus, _⟩ := focus.signal (P := fun _ => True) rfl nofun fun _ _ sound viewed requests =>
      ⟨sound.fence viewed requests, trivial⟩
    exact close_with (own := own) focus names keeps holds
  next ran =>
    obtain ⟨_, focus, _⟩ := focus.signal (P := fun _ => True) rfl nofun fun _ _ sound viewed requests =>
      ⟨sound.post viewed requests ran (holds.operand _), trivial⟩
    exact close_with (own := own) focus names keeps holds
  next sync view value ran =>
    obtain ⟨answer, focus, new⟩ := focus.signal (P := value.Holds named) rfl nofun fun _ _ sound viewed requests =>
      sound.gather viewed requests ran
    exact receive_sound (own := own) (commons := { commons with sync })
      (agent := { agent with view }) focus names keeps holds new trivial
  next phase ran =>
    obtain ⟨_, focus, rfl⟩ := focus.signal (P := (· = phase.toUInt64)) rfl nofun fun _ _ sound viewed requests =>
      (sound.arrive viewed requests ran).imp_right fun answer => congrArg (Option.getD · _) answer
    exact close_with (own := own.set _ _) focus names keeps (holds.set _ rfl)
  next ran =>
    obtain ⟨_, focus, _⟩ := focus.signal (P := fun _ => True) rfl nofun fun _ _ sound viewed requests =>
      ⟨sound.wait viewed requests ran, trivial⟩
    exact close_with (own := own) focus names keeps holds
  next arguments body _ _ _ inherited issued =>
    obtain ⟨_, focus⟩ := focus.issue (child := agent.operation world inherited arguments body) rfl issued keeps
      ⟨by simp [Agent.operation, World.spawn], fun index => by
        simp only [Agent.operation, World.spawn, Array.getD_eq_getD_getElem?, List.getElem?_toArray, List.getElem?_map]
        cases arguments[index]?
        · exact Value.any_holds
        · exact holds.operand _, rfl, rfl⟩
    exact close_with (own := own) focus names keeps holds

theorem execute {op : Op L} (admits : world.Admits inputs)
    (pending : Pending world inputs waiting named commons agent op own) :
    (agent.execute world precision commons op).Sound world inputs waiting := by
  have ⟨⟨focus, names, keeps⟩, holds⟩ := pending
  unfold Agent.execute
  split
  · exact pending.assign
  · exact (focus.silent rfl).elim fun _ focus =>
      receive_sound (own := own) focus names keeps holds Value.any_holds trivial
  · exact pending.access admits
  · obtain ⟨_, focus⟩ := focus.silent rfl
    simp only [World.resume] at focus
    split at focus
    · exact close_with focus names keeps (holds.todo ▸ holds.next _)
    · exact Turn.close (own := own) ⟨focus, names, keeps⟩ (.inr ⟨_, List.mem_cons_self, holds⟩)
  · trivial
  · trivial
  · split
    · exact pending.synchronise
    · trivial

end Pending

theorem Follows.open (follows : Follows world inputs commons (agent :: waiting)) :
    ∃ named own, Turn world inputs waiting named commons agent own ∧
      (agent.path.Holds named own ∨ agent.Elsewhere named own) :=
  have ⟨named, _, mirror, names⟩ := follows
  have ⟨own, focus, keeps, holds⟩ := mirror.open
  ⟨named, own, ⟨focus, names, keeps⟩, holds⟩

theorem Follows.glide (follows : Follows world inputs commons (agent :: waiting)) (alone careful : Bool) (fuel : Nat) :
    let path := Ptx.glide world.code alone careful fuel agent.path.registers agent.path.pc agent.path.todo
    Follows world inputs commons ({ agent with path } :: waiting) := by
  obtain ⟨named, own, turn, holds | elsewhere⟩ := follows.open
  · have glides : world.Glides inputs.meaning (Turn world inputs waiting named commons agent) :=
      fun own turn silent plain =>
      (turn.focus.silent silent).imp fun answer focus => ⟨focus, turn.names, by
        have := turn.keeps
        unfold World.resume
        repeat' split
        all_goals first | exact this | exact absurd ‹_› (plain _ _) |
          (dsimp only; repeat' split) <;> first | exact this | grind⟩
    obtain ⟨own, turn, holds⟩ := glide_holds glides turn holds
    exact (turn.repath ..).close (.inl holds)
  · exact (turn.repath ..).close (.inr elsewhere)

theorem Follows.fetch (follows : Follows world inputs commons (agent :: waiting)) :
    (agent.fetch world commons).Sound world inputs waiting := by
  obtain ⟨named, own, turn, holds⟩ := follows.open
  unfold Agent.fetch
  split
  · exact follows
  next empty =>
  have empty : agent.path.todo = [] := by simpa using empty
  split
  · trivial
  split
  next inside =>
    rcases holds with holds | elsewhere
    · obtain ⟨_, focus⟩ :=
        turn.focus.silent (by simp only [World.request, holds.todo, empty, holds.pc, inside, if_true])
      simp only [World.resume, holds.todo, empty, holds.pc] at focus
      exact close_with focus turn.names turn.keeps ⟨holds.size, holds.registers, rfl, by simp [inside]⟩
    · exact (turn.repath ..).close (.inr elsewhere)
  next outside =>
    split
    next alone =>
      have holds := holds.resolve_right fun elsewhere => by simp [elsewhere.several] at alone
      obtain ⟨state, mirror⟩ :=
        turn.focus.finish (by simp only [World.request, holds.todo, empty, holds.pc, outside, if_false])
      exact ⟨named, state, mirror, turn.names⟩
    · trivial

theorem Follows.advance (admits : world.Admits inputs) (follows : Follows world inputs commons (agent :: waiting)) :
    (agent.advance world precision commons).Sound world inputs waiting := by
  unfold Agent.advance
  obtain ⟨named, own, turn, holds⟩ := follows.open
  split
  · exact ((turn.repath ..).close (regroup_holds (holds.imp_right .inr))).fetch
  next op rest todo =>
  split
  · exact follows
  rcases holds with holds | elsewhere
  · have same : own = { own with todo := op :: rest } := by rw [← todo, ← holds.todo]
    exact Pending.execute (own := { own with todo := rest }) admits ⟨same ▸ turn.repath .., holds.next rest⟩
  · exact (turn.repath ..).execute_elsewhere elsewhere

/-- Each access of a stream is the step that `advance` would take. -/
theorem Follows.stream {ledger home atlas view issuedAt doubt sync names keys fuel memory registers pc todo later path}
    (admits : world.Admits inputs)
    (reached : Ptx.stream world home atlas view issuedAt fuel memory registers pc todo = .reached later path)
    (follows : Follows world inputs ⟨memory, sync, names, keys⟩
      (⟨⟨registers, pc, todo⟩, [], ledger, home, atlas, view, issuedAt, doubt⟩ :: waiting)) :
    Follows world inputs ⟨later, sync, names, keys⟩
      (⟨path, [], ledger, home, atlas, view, issuedAt, doubt⟩ :: waiting) := by
  induction fuel generalizing memory registers pc todo with
  | zero => cases reached; exact follows
  | succ fuel ih =>
    by_cases accesses : ∃ place size transfer style rest, todo = .access place size transfer style :: rest
    · obtain ⟨place, size, transfer, style, rest, rfl⟩ := accesses
      have sound := follows.advance (precision := {}) admits
      simp only [Agent.advance, Op.blocked, Agent.execute, Agent.access, Agent.continueWith, Agent.claim, Agent.site,
        List.isEmpty_nil] at sound
      simp only [Ptx.stream] at reached
      split at reached
      · cases reached
      next landed =>
      split at reached
      · cases reached
      next recorded =>
      simp only [landed, recorded] at sound
      exact ih reached (by cases transfer <;> exact sound)
    · have glided := follows.glide true false fuel
      rw [Ptx.stream.eq_3 _ _ _ _ _ _ _ _ _ _ (by grind)] at reached
      dsimp only at glided
      generalize Ptx.glide .. = stop at reached glided
      split at reached
      · exact ih reached glided
      · cases reached; exact glided

theorem Follows.step (admits : world.Admits inputs) (follows : Follows world inputs commons (agent :: waiting)) :
    (agent.step world precision commons).Sound world inputs waiting := by
  unfold Agent.step
  split
  next plain =>
    obtain ⟨⟨registers, pc, todo⟩, others, _⟩ := agent
    obtain rfl : others = [] := by simp_all
    dsimp only
    split
    · trivial
    · exact (follows.stream admits ‹_›).advance admits
  · exact (follows.glide ..).advance admits

end Warpproof.Ptx
