import Warpproof.Proofs.Ptx.Sync.Invariant

/-! Every step that `Sync` accepts is enabled, defined and orderly, and leaves the record and the actor's view true. -/
namespace Warpproof.Ptx.Sync
open Schedule
variable {σ : Type} {system : System σ} {named more : List UInt64} {sync : Sync} {state : State σ} {own : σ}
  {point : Point} {view after : View} {action : Action} {meeting : Meeting} {barrier : Barrier} {release : Release}
  {acquire : Bool} {site : Nat}

structure Accepted (system : System σ) (named : List UInt64) (state : State σ) (point : Point) (own : σ)
    (action : Action) (next : Sync) (after : View) : Prop where
  enabled : system.enabled state action
  defined : system.fault state action = none
  orderly : system.Orderly state point action
  sound : next.Sound system named (system.perform state point own action)
  view : after.Sound (system.perform state point own action).history point.next

theorem meetings_start {past begun : Frontier}
    (unused : ∀ (meeting : Meeting) actor, past.contains actor = false → state.posts[(meeting, actor)]? = none)
    (grows : ∀ actor, begun.contains actor = false → past.contains actor = false) :
    MeetingsSound system named past begun {} state where
  future meeting actor later := unused meeting actor (grows actor later)
  minutes meeting _ found := by
    cases Meetings.find_empty.symm.trans found
    exact Minutes.fresh_sound fun actor tracked => unused meeting actor (by simpa using tracked)

theorem start_sound (unborn : ∀ issuer queue serial, system.boot (.operation issuer queue serial) = none) :
    Sound system named {} {} where
  actors := ⟨by simp, by simp [actor_start, unborn], by simp⟩
  meetings := meetings_start (by simp) fun _ => id
  gates := ⟨Nat.le_refl _, by simp, fun _ _ => by simpa [tally_start] using Gate.start_sound, by simp⟩

theorem seat_sound {actor slot} (admitted : sync.seat actor meeting = .ok slot) :
    slot? meeting.party actor = some slot ∧ sync.inside actor ∧
      ∃ minutes, sync.meetings.find? meeting = some minutes ∧ minutes.values[slot]? = some none := by
  unfold seat at admitted
  grind

namespace Sound

theorem mono (sound : sync.Sound system named state) (longer : named <+: more) : sync.Sound system more state :=
  ⟨sound.actors, ⟨sound.meetings.future, fun _ _ found => (sound.meetings.minutes _ _ found).mono longer⟩, sound.gates⟩

theorem settled (sound : sync.Sound system named state) (settled : sync.unsettled = none) (barrier : Barrier) :
    (state.tally barrier).expected = 0 ∨ (state.tally barrier).arrived < (state.tally barrier).expected := by
  rcases Nat.lt_or_ge barrier.block sync.past.blocks with old | current
  · exact sound.gates.settled barrier old
  · rw [(sound.gates.current barrier current).1, Std.HashMap.getD_eq_getD_getElem?]
    cases found : sync.gates[barrier]? with
    | none => exact .inl rfl
    | some gate =>
      have := List.find?_eq_none.1 (Option.map_eq_none_iff.1 settled) (barrier, gate)
        (Std.HashMap.mem_toList_iff_getElem?_eq_some.2 found)
      grind [Gate.settled]

theorem next (sound : sync.Sound system named state) (settled : sync.unsettled = none) (blocks threads : Nat) :
    (sync.next blocks threads).Sound system named state := by
  have grows actor (contains : sync.begun.contains actor) : (sync.next blocks threads).begun.contains actor := by
    cases actor <;> grind [Sync.next, Frontier.contains]
  refine ⟨⟨sound.actors.existing, fun issuer queue serial born => ?_, by simp [Sync.next]⟩,
    meetings_start sound.meetings.future (by grind [Sync.next]),
    Nat.le_add_right .., fun barrier _ => sound.settled settled barrier, fun barrier later => ?_, by simp [Sync.next]⟩
  · have begun := (sound.actors.operations issuer queue serial born).1
    exact ⟨grows _ begun, .inl begun⟩
  · have unused := sound.gates.current barrier (Nat.le_trans sound.gates.grows later)
    rw [sound.gates.future barrier later] at unused
    simpa [Sync.next] using unused

theorem finish {actor} (sound : sync.Sound system named state) (finished : system.finished state actor) :
    (sync.finish actor).Sound system named state :=
  ⟨⟨sound.actors.existing, sound.actors.operations, by have := sound.actors.finished; grind [Sync.finish]⟩,
    sound.meetings, sound.gates⟩

theorem silent (sound : sync.Sound system named state) (requests : system.Requests state point own .silent) :
    sync.Sound system named (system.perform state point own .silent) :=
  ⟨sound.actors.step requests rfl nofun, sound.meetings.other requests rfl nofun, sound.gates.other rfl⟩

theorem access {access} (sound : sync.Sound system named state)
    (requests : system.Requests state point own (.access access)) :
    sync.Sound system named (system.perform state point own (.access access)) :=
  ⟨sound.actors.step requests rfl nofun, sound.meetings.other requests rfl nofun, sound.gates.other rfl⟩

theorem fence {global} (sound : sync.Sound system named state) (viewed : view.Sound state.history point)
    (requests : system.Requests state point own (.fence global)) :
    Accepted system named state point own (.fence global) sync (view.fence global) :=
  ⟨rfl, rfl, trivial,
    ⟨sound.actors.step requests rfl nofun, sound.meetings.other requests rfl nofun, sound.gates.other rfl⟩,
    viewed.fence global⟩

variable {next : Sync}

theorem post {value actual} (sound : sync.Sound system named state) (viewed : view.Sound state.history point)
    (requests : system.Requests state point own (.post meeting release actual))
    (ran : sync.post view meeting release value = .ok (next, after)) (holds : value.Holds named actual) :
    Accepted system named state point own (.post meeting release actual) next after := by
  unfold Sync.post at ran
  split at ran <;> cases ran
  rename_i admitted
  obtain ⟨member, inside, minutes, found, free⟩ := seat_sound admitted
  rw [viewed.actor] at member inside
  simp only [Sync.inside, Bool.and_eq_true] at inside
  have right := sound.meetings.minutes meeting minutes found
  have first := right.complete point.actor inside.1 (by simp [member, free])
  have actors := sound.actors.step requests rfl nofun
  have stays := finished_perform requests rfl
  have viewed : view.Sound state.history (state.event point (.post meeting release actual)).point := viewed
  refine ⟨rfl, rfl, ⟨mem_members.2 ⟨_, of_slot member⟩, by simpa using first⟩,
    ⟨actors, ⟨?_, ?_⟩, sound.gates.other rfl⟩,
    viewed.afterSignal rfl ..⟩
  · have := sound.meetings.future
    simp only [posts_perform]
    grind
  · intro asked changed kept
    rw [Meetings.find_update found] at kept
    split at kept
    · subst asked
      cases kept
      exact right.post history_perform first (by simp [posts_perform]) stays actors.finished member free
        (viewed.signal rfl rfl) holds
    · rename_i other
      exact (sound.meetings.minutes asked changed kept).other history_perform (by simp [posts_perform, other]) stays

theorem gather {harvest value} (sound : sync.Sound system named state) (viewed : view.Sound state.history point)
    (requests : system.Requests state point own (.gather meeting acquire harvest))
    (ran : sync.gather view meeting acquire harvest = .ok (next, after, value)) :
    Accepted system named state point own (.gather meeting acquire harvest) next after ∧
      value.Holds named ((system.answer state (.gather meeting acquire harvest)).getD (system.arbitrary point)) := by
  simp only [Sync.gather] at ran
  split at ran
  · contradiction
  rename_i minutes found
  have right := sound.meetings.minutes meeting minutes found
  by_cases blocked : !minutes.isOver meeting.party sync.finished
  · cases (if_pos blocked).symm.trans ran
  cases (if_neg blocked).symm.trans ran
  have over := right.over sound.actors.finished (by simpa using blocked)
  have closed := sound.meetings.insert (right.close over harvest)
  refine ⟨⟨?_, rfl, trivial,
    ⟨sound.actors.step requests rfl nofun, .other ?_ requests rfl nofun, sound.gates.other rfl⟩,
    View.Sound.receive (event := ⟨point, .gather meeting acquire harvest, 0⟩) viewed rfl rfl right.collected _ _⟩,
    right.harvest ..⟩
  · simpa [System.enabled, System.over, Present] using over
  · exact iteInduction (motive := (MeetingsSound system named sync.past sync.begun · state)) (fun _ => closed.tidy _)
      fun _ => iteInduction (motive := (MeetingsSound system named sync.past sync.begun · state)) (fun _ => closed)
        fun _ => sound.meetings

theorem arrive {update phase} (sound : sync.Sound system named state) (viewed : view.Sound state.history point)
    (requests : system.Requests state point own (.arrive barrier release update))
    (ran : sync.arrive view barrier release update site = .ok (next, after, phase)) :
    Accepted system named state point own (.arrive barrier release update) next after ∧
      system.answer state (.arrive barrier release update) = some phase.toUInt64 := by
  simp only [Sync.arrive] at ran
  split at ran
  · contradiction
  have owned : sync.past.blocks ≤ barrier.block ∧ barrier.block < sync.begun.blocks := by grind [owns]
  split at ran <;> cases ran
  rename_i arrived
  have ⟨tally, right⟩ := sound.gates.current barrier owned.1
  have ⟨allowed, separated, ordered, added, right⟩ := right.arrive viewed arrived
  rw [← tally] at allowed separated ordered added right
  have defined : system.fault state (.arrive barrier release update) = none := by simp [System.fault, allowed]
  exact ⟨⟨rfl, defined, ⟨separated, ordered⟩,
    ⟨sound.actors.step requests defined nofun, sound.meetings.other requests defined nofun,
      sound.gates.visit rfl owned (tally_arrive.trans added.symm) right⟩,
    View.Sound.afterSignal (event := state.event point (.arrive barrier release update)) viewed rfl ..⟩,
    by simp only [System.answer, tally, gate]⟩

theorem wait {condition} (sound : sync.Sound system named state) (viewed : view.Sound state.history point)
    (requests : system.Requests state point own (.wait barrier acquire condition))
    (ran : sync.wait view barrier acquire condition site = .ok (next, after)) :
    Accepted system named state point own (.wait barrier acquire condition) next after := by
  simp only [Sync.wait] at ran
  split at ran
  · contradiction
  have owned : sync.past.blocks ≤ barrier.block ∧ barrier.block < sync.begun.blocks := by grind [owns]
  split at ran
  · contradiction
  have ⟨tally, right⟩ := sound.gates.current barrier owned.1
  have enabled : condition.holds (state.tally barrier).phase := by grind [gate]
  have actors := sound.actors.step requests rfl nofun
  have meetings := sound.meetings.other requests rfl nofun
  cases condition with
  | past phase =>
    cases ran
    refine ⟨enabled, rfl, trivial, ⟨actors, meetings, sound.gates.other rfl⟩,
      right.receive (event := ⟨point, .wait barrier acquire (.past phase), 0⟩) viewed rfl (fun _ => ?_) _⟩
    simp only [Until.holds, tally, decide_eq_true_eq] at enabled
    simp [Event.receives, gate]
    omega
  | parity odd =>
    dsimp only at ran
    split at ran <;> cases ran
    rename_i passed
    have ⟨timely, same, waited⟩ := right.waitForParity viewed passed acquire odd
    rw [← tally] at timely same waited
    refine ⟨enabled, rfl, timely, ⟨actors, meetings, sound.gates.visit rfl owned same.symm (same ▸ waited)⟩,
      right.receive (event := state.event point (.wait barrier acquire (.parity odd))) viewed rfl (fun _ => ?_) _⟩
    simp [Event.receives, State.event, tally]
    omega

theorem issue {operation key born} (sound : sync.Sound system named state) (viewed : view.Sound state.history point)
    (requests : system.Requests state point own (.issue operation))
    (ran : sync.issue view operation key = .ok (next, after, born)) :
    Accepted system named state point own (.issue operation) next after ∧
      born.Sound (system.perform state point own (.issue operation)).history ⟨operation, 0⟩ := by
  obtain ⟨absent, begun, rfl, rfl, rfl⟩ : system.actor state operation = none ∧ sync.begun.contains operation ∧
      next = { sync with issued := sync.issued.insert operation } ∧ after = view.afterIssue ∧
      born = view.inherit operation key := by
    unfold Sync.issue at ran
    cases operation with
    | operation issuer queue serial =>
      have := sound.actors.operations issuer queue serial
      grind [inside, Option.not_isSome_iff_eq_none]
    | _ => contradiction
  have defined : system.fault state (.issue operation) = none := by simp [System.fault, absent]
  have noted : ActorsSound system sync.past sync.begun (sync.issued.insert operation) sync.finished state :=
    ⟨sound.actors.existing, by have := sound.actors.operations; grind, sound.actors.finished⟩
  have viewed : view.Sound state.history (state.event point (.issue operation)).point := viewed
  refine ⟨⟨rfl, defined, trivial,
    ⟨noted.step requests defined (by simp [begun]), sound.meetings.other requests defined nofun, sound.gates.other rfl⟩,
    viewed.step rfl viewed.carried⟩, viewed.inherit rfl ?_ key⟩
  have := sound.actors.existing
  have := requests.1
  simp only [List.forall_mem_cons, event_point]
  grind

end Sound
end Warpproof.Ptx.Sync
