import Warpproof.Check.Ptx.Agent
import Warpproof.Proofs.Ptx.Memory.Sound
import Warpproof.Proofs.Ptx.Address
import Warpproof.Proofs.Ptx.Schedule.Perform
import Warpproof.Proofs.Ptx.Sync.Sound

/-! The invariant between the checker and one orderly run, and how each kind of action keeps it. -/
namespace Warpproof.Ptx

variable {L : Type} {world : World L} {inputs : Inputs} {memory : Memory Stamp} {sync : Sync} {view : View}
  {agent : Agent L} {agents waiting : List (Agent L)} {named more : List UInt64} {own : Local L} {state :
    State (Local L)}

/-- What all the paths of an agent have in common is right. -/
def Agent.Keeps (world : World L) (agent : Agent L) (own : Local L) : Prop :=
  own.ledger = agent.ledger ∧ own.home = agent.home ∧ agent.atlas = .of (world.regions (agent.home / world.blockSize))

def Agent.Matches (world : World L) (inputs : Inputs) (named : List UInt64) (state : State (Local L))
    (agent : Agent L) : Prop :=
  ∃ index own, (world.system inputs).actor state agent.view.actor = some (index, own) ∧
    agent.view.Sound state.history ⟨agent.view.actor, index⟩ ∧ agent.Keeps world own ∧
    (agent.path.Holds named own ∨ ∃ path ∈ agent.others, path.Holds named own)

/-- What is true of the state whichever agents there are. `live` has every actor that has not finished. -/
structure Backdrop (world : World L) (inputs : Inputs) (memory : Memory Stamp) (sync : Sync) (live : List Actor)
    (named : List UInt64) (state : State (Local L)) : Prop where
  recorded : (world.system inputs).Recorded state
  memory : memory.Sound (world.system inputs) (Stamp.Marks state.history) named state
  sync : sync.Sound (world.system inputs) named state
  distinct : live.Nodup
  complete : ∀ actor index own, (world.system inputs).actor state actor = some (index, own) →
    actor ∈ live ∨ world.request own = none

structure Mirror (world : World L) (inputs : Inputs) (memory : Memory Stamp) (sync : Sync) (agents : List (Agent L))
    (named : List UInt64) (state : State (Local L)) : Prop
    extends Backdrop world inputs memory sync (agents.map (·.view.actor)) named state where
  agents : ∀ agent ∈ agents, agent.Matches world inputs named state

/-- As `Mirror`, with one more actor, whose view is `view` and whose own state is `own`. -/
def Focus (world : World L) (inputs : Inputs) (memory : Memory Stamp) (sync : Sync) (view : View)
    (waiting : List (Agent L))
    (named : List UInt64) (own : Local L) : Prop :=
  ∃ state index, Backdrop world inputs memory sync (view.actor :: waiting.map (·.view.actor)) named state ∧
    (∀ agent ∈ waiting, agent.Matches world inputs named state) ∧
    (world.system inputs).actor state view.actor = some (index, own) ∧ view.Sound state.history ⟨view.actor, index⟩

/-- What the shadow memory says of a load is true of its answer. -/
def Content.Explains (initial : Object → Nat → UInt8) (named : List UInt64) (access : Access) (answer : UInt64) :
    Content → Prop
  | .initial => assemble (fun offset => initial access.object offset) access.offset access.size = some answer
  | .value stored => ∃ actual, stored.Holds named actual ∧ answer = lowBits (8 * access.size).toUInt64 actual
  | .unknown => True

theorem Agent.Matches.mono (found : agent.Matches world inputs named state) (longer : named <+: more) :
    agent.Matches world inputs more state :=
  have ⟨index, own, there, viewed, keeps, holds⟩ := found
  ⟨index, own, there, viewed, keeps, holds.imp (·.mono longer) fun ⟨path, member, holds⟩ =>
    ⟨path, member, holds.mono longer⟩⟩

theorem marks_lawful {history} : Absorbs.Lawful (Stamp.Marks history) := fun _ _ _ covers marks => marks.covered covers

theorem marks_perform {σ} {system : System σ} {state point own action} (stamp : Stamp) (x : Point)
    (marks : stamp.Marks state.history x) : stamp.Marks (system.perform state point own action).history x := by
  rw [Schedule.history_perform]
  exact marks.cons

namespace Mirror

theorem start (each : ∀ agent ∈ agents, agent.Matches world inputs [] {}) (distinct : (agents.map (·.view.actor)).Nodup)
    (all : ∀ actor, (world.origin actor).isSome → actor ∈ agents.map (·.view.actor)) {fine tracked} :
    Mirror world inputs (.start world.fenceReads fine tracked) {} agents [] {} :=
  ⟨⟨.start, Memory.start_sound (system := world.system inputs) fine tracked, Sync.start_sound fun _ _ _ =>
    rfl, distinct,
    fun actor _ _ there => .inl (all actor (by
      simp only [Schedule.actor_start, World.system, World.boot] at there
      cases found : world.origin actor <;> simp_all))⟩, each⟩

variable (mirror : Mirror world inputs memory sync agents named state)
include mirror

theorem perm {others} (same : agents.Perm others) : Mirror world inputs memory sync others named state :=
  ⟨⟨mirror.recorded, mirror.memory, mirror.sync, (same.map _).nodup mirror.distinct,
    fun actor index own there => (mirror.complete actor index own there).imp_left (same.map _).mem_iff.1⟩,
    fun agent member => mirror.agents agent (same.mem_iff.2 member)⟩

theorem next (settled : sync.unsettled = none) (blocks threads count size : Nat) :
    Mirror world inputs (memory.retire blocks threads) (sync.next count size) agents named state :=
  { mirror with memory := mirror.memory.retire _ _, sync := mirror.sync.next settled _ _ }

end Mirror

theorem Mirror.settled (mirror : Mirror world inputs memory sync [] named state) (settled : sync.unsettled = none) :
    (world.system inputs).Settled state :=
  ⟨fun _ _ _ ⟨there, (requests : world.request _ = _)⟩ => by simpa [requests] using mirror.complete _ _ _ there,
    mirror.sync.settled settled⟩

theorem Mirror.open (mirror : Mirror world inputs memory sync (agent :: waiting) named state) :
    ∃ own, Focus world inputs memory sync agent.view waiting named own ∧ agent.Keeps world own ∧
      (agent.path.Holds named own ∨ ∃ path ∈ agent.others, path.Holds named own) :=
  have ⟨index, own, there, viewed, rest⟩ := mirror.agents agent List.mem_cons_self
  ⟨own, ⟨state, index, mirror.toBackdrop, fun other member =>
    mirror.agents other (List.mem_cons_of_mem _ member), there, viewed⟩, rest⟩

/-- Any accepted step leads to a `Focus` again. `born` is the operation that it issues, if any. -/
theorem focus_perform {index action later next after} {born : List (Agent L)}
    (backdrop : Backdrop world inputs memory sync (view.actor :: waiting.map (·.view.actor)) named state)
    (others : ∀ agent ∈ waiting, agent.Matches world inputs named state)
    (requests : (world.system inputs).Requests state ⟨view.actor, index⟩ own action)
    (accepted : Sync.Accepted (world.system inputs) named state ⟨view.actor, index⟩ own action next after)
    (shadowed : Memory.Sound (world.system inputs)
      (Stamp.Marks ((world.system inputs).perform state ⟨view.actor, index⟩ own action).history) named later
      ((world.system inputs).perform state ⟨view.actor, index⟩ own action))
    (issues : born.map (·.view.actor) =
      match (generalizing := false) action with | .issue operation => [operation] | _ => [])
    (young : ∀ agent ∈ born,
      agent.Matches world inputs named ((world.system inputs).perform state ⟨view.actor, index⟩ own action)) :
    Focus world inputs later next after (born ++ waiting) named
      (world.resume inputs.meaning own
        (((world.system inputs).answer state action).getD (inputs.arbitrary ⟨view.actor, index⟩))) := by
  have same : after.actor = view.actor := accepted.view.actor
  have fresh operation (issued : action = .issue operation) : (world.system inputs).actor state operation = none := by
    simpa [issued, System.fault] using accepted.defined
  have distinct := backdrop.distinct
  have exist actor (live : actor ∈ view.actor :: waiting.map (·.view.actor)) : action ≠ .issue actor := fun issued => by
    have := fresh actor issued
    have := requests.1
    simp only [List.mem_cons, List.mem_map] at live
    grind [Agent.Matches]
  refine ⟨_, index + 1, ⟨.step backdrop.recorded requests accepted.enabled accepted.defined accepted.orderly, shadowed,
    accepted.sound, ?_, fun actor index own there => ?_⟩, fun agent member => ?_, ?_, same ▸ accepted.view⟩
  · rw [same, List.map_append, issues]
    split
    next operation => have := exist operation; grind
    · exact distinct
  · rw [same, List.map_append, issues]
    rw [Schedule.actor_perform] at there
    have := backdrop.complete actor index own
    grind
  · obtain member | member := List.mem_append.1 member
    · exact young agent member
    have ⟨index, own, there, viewed, rest⟩ := others agent member
    have different : view.actor ≠ agent.view.actor := by grind
    refine ⟨index, own, ?_, ?_, rest⟩
    · rw [Schedule.actor_perform, if_neg different, if_neg (exist _ (by grind)), there]
    · rw [Schedule.history_perform]
      exact viewed.other (by rwa [Schedule.event_point])
  · rw [same, Schedule.actor_perform, if_pos rfl]
    rfl

namespace Focus
variable (focus : Focus world inputs memory sync view waiting named own)
include focus

theorem mono (longer : named <+: more) : Focus world inputs memory sync view waiting more own :=
  have ⟨state, index, backdrop, others, rest⟩ := focus
  ⟨state, index,
    { backdrop with memory := backdrop.memory.mono (fun _ _ => id) longer, sync := backdrop.sync.mono longer },
    fun agent member => (others agent member).mono longer, rest⟩

theorem finish (finished : world.request own = none) :
    ∃ state, Mirror world inputs memory (sync.finish view.actor) waiting named state := by
  obtain ⟨state, index, backdrop, others, there, _⟩ := focus
  refine ⟨state, ⟨backdrop.recorded, backdrop.memory, backdrop.sync.finish ?_, (List.nodup_cons.1 backdrop.distinct).2,
    fun actor index own found => ?_⟩, others⟩
  · rw [System.finished, there]
    exact Option.isNone_iff_eq_none.2 finished
  · have := backdrop.complete actor index own found
    grind

theorem skip {knows stamp site claim later} (recorded : memory.record knows stamp site claim = .ok later)
    (uncertain : claim.certain = false) : Focus world inputs later sync view waiting named own :=
  have ⟨state, index, backdrop, rest⟩ := focus
  ⟨state, index, { backdrop with memory := backdrop.memory.skip recorded uncertain marks_lawful }, rest⟩

theorem access {access : Access} {site claim later} (requests : world.request own = some (.access access))
    (recorded : memory.record view.knows view.stamp site claim = .ok later) (covers : claim.Covers named access) :
    ∃ answer, Focus world inputs later sync view waiting named (world.resume inputs.meaning own answer) ∧
      (access.observes → (memory.read claim).Explains (world.system inputs).memory named access answer) := by
  obtain ⟨state, index, backdrop, others, there, viewed⟩ := focus
  have requests : (world.system inputs).Requests state ⟨view.actor, index⟩ own _ := ⟨there, requests⟩
  have ⟨orderly, shadowed⟩ :=
    backdrop.memory.record recorded covers (fun _ _ _ _ marks knows => viewed.knows knows marks)
    marks_perform marks_lawful marks_lawful (viewed.marks (system := world.system inputs) (own := own) access) own
  refine ⟨_, focus_perform (born := []) backdrop others requests
    ⟨rfl, rfl, orderly, backdrop.sync.access requests, viewed.access access⟩ shadowed rfl nofun, fun observes => ?_⟩
  cases read : memory.read claim with
  | unknown => trivial
  | initial =>
    have ⟨_, total⟩ := assemble_total ((world.system inputs).memory access.object) access.offset access.size
    rw [backdrop.memory.read_initial read covers observes, total]
    exact total
  | value =>
    have ⟨actual, holds, answer⟩ := backdrop.memory.read_value read covers observes
    exact ⟨actual, holds, by rw [answer]; rfl⟩

/-- A step that neither touches memory nor issues. `accept` may tell something of its answer. -/
theorem signal {action : Action} {next after} {P : UInt64 → Prop} (requests : world.request own = some action)
    (plain : ¬ action matches .access _ | .issue _)
    (accept : ∀ state point, sync.Sound (world.system inputs) named state → view.Sound state.history point →
      (world.system inputs).Requests state point own action →
      Sync.Accepted (world.system inputs) named state point own action next after ∧
        P (((world.system inputs).answer state action).getD (inputs.arbitrary point))) :
    ∃ answer, Focus world inputs memory next after waiting named (world.resume inputs.meaning own answer) ∧
      P answer := by
  obtain ⟨state, index, backdrop, others, there, viewed⟩ := focus
  have ⟨accepted, told⟩ := accept state _ backdrop.sync viewed ⟨there, requests⟩
  exact ⟨_, focus_perform (born := []) backdrop others ⟨there, requests⟩ accepted
    ((backdrop.memory.other _ own (by grind)).mono marks_perform List.prefix_rfl) (by cases action <;> simp_all) nofun,
      told⟩

theorem silent (requests : world.request own = some .silent) :
    ∃ answer, Focus world inputs memory sync view waiting named (world.resume inputs.meaning own answer) :=
  (focus.signal (P := fun _ => True) requests nofun fun _ _ sound viewed requests =>
    ⟨⟨rfl, rfl, trivial, sound.silent requests, viewed.silent⟩, trivial⟩).imp fun _ => And.left

theorem issue {operation key next after} {child : Agent L} (requests : world.request own = some (.issue operation))
    (ran : sync.issue view operation key = .ok (next, after, child.view)) (keeps : child.Keeps world (world.spawn own))
    (holds : child.path.Holds named (world.spawn own)) :
    ∃ answer, Focus world inputs memory next after (child :: waiting) named
      (world.resume inputs.meaning own answer) := by
  obtain ⟨state, index, backdrop, others, there, viewed⟩ := focus
  have requests : (world.system inputs).Requests state ⟨view.actor, index⟩ own _ := ⟨there, requests⟩
  have ⟨accepted, born⟩ := backdrop.sync.issue viewed requests ran
  have named : child.view.actor = operation := born.actor
  have different : view.actor ≠ operation := fun same => by simpa [System.fault, ← same, there] using accepted.defined
  refine ⟨_, focus_perform (born := [child]) backdrop others requests accepted
    ((backdrop.memory.other _ own (by simp)).mono marks_perform List.prefix_rfl) (by simp [named]) fun _ member => ?_⟩
  cases List.mem_singleton.1 member
  exact ⟨0, _,
    by rw [named, Schedule.actor_perform, if_neg different, if_pos rfl]; rfl, named ▸ born, keeps, .inl holds⟩

end Focus

theorem Focus.close (focus : Focus world inputs memory sync agent.view waiting named own)
    (keeps : agent.Keeps world own)
    (holds : agent.path.Holds named own ∨ ∃ path ∈ agent.others, path.Holds named own) :
    ∃ state, Mirror world inputs memory sync (agent :: waiting) named state :=
  have ⟨state, index, backdrop, others, there, viewed⟩ := focus
  ⟨state, backdrop, List.forall_mem_cons.2 ⟨⟨index, own, there, viewed, keeps, holds⟩, others⟩⟩

end Warpproof.Ptx
