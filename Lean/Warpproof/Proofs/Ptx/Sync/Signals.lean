import Warpproof.Proofs.Ptx.Sync.Marks

/-! What the checker collects from signals is what they hand on. -/
namespace Warpproof.Ptx.Sync
variable {history : List Event} {event : Event} {among : Event → Release → Prop} {signal : Signal}
  {signals : List Signal} {level : Level} {x : Point}

def Sends (channel : Channel) (event : Event) (release : Release) : Prop := event.sends = some (channel, release)

/-- One of the signals `among` hands on `x` at `level`, to a receipt that acquires. -/
def Handed (history : List Event) (among : Event → Release → Prop) (level : Level) (x : Point) : Prop :=
  ∃ event ∈ history, ∃ release, among event release ∧ level.passes x event.point.actor release true ∧
    Knows history x level event.point.next

theorem Handed.ordered : Handed history among level x → Handed history among .ordered x
  | ⟨event, ran, release, chosen, _, knows⟩ =>
    ⟨event, ran, release, chosen, by simp [Level.passes], knows_ordered knows⟩

theorem Handed.cons : Handed history among level x → Handed (event :: history) among level x
  | ⟨event, ran, release, chosen, passes, knows⟩ => ⟨event, .tail _ ran, release, chosen, passes, knows_cons knows⟩

theorem Handed.received {channel acquire} (handed : Handed history (Sends channel) level x) (ran : event ∈ history)
    (receives : event.receives = some (channel, acquire)) (enough : level = .ordered ∨ acquire) :
    Knows history x level event.point.next := by
  have ⟨_, sent, _, sends, passes, knows⟩ := handed
  refine .received sent ran sends receives ?_ knows
  rcases enough with rfl | rfl
  · simp [Level.passes]
  · exact passes

/-- `lore` holds only what the signals on `channel` hand on. -/
def Lore.Outcome (history : List Event) (channel : Channel) (lore : Lore) : Prop :=
  lore.Within history (Handed history (Sends channel))

theorem Lore.Outcome.cons {channel} {lore : Lore} (outcome : lore.Outcome history channel) :
    lore.Outcome (event :: history) channel :=
  (Lore.Within.cons outcome).weaken fun _ _ => .cons

def Signal.Sound (history : List Event) (among : Event → Release → Prop) (signal : Signal) : Prop :=
  ∃ event ∈ history, among event signal.release ∧ event.point.actor = signal.stamp.actor ∧
    signal.lore.Within history (fun level x => Knows history x level event.point.next) ∧
    signal.stamp.Within history (Knows history · .visible event.point.next)

theorem Signal.Sound.cons : signal.Sound history among → signal.Sound (event :: history) among
  | ⟨event, ran, chosen, actor, lore, own⟩ =>
    ⟨event, .tail _ ran, chosen, actor, lore.cons.weaken fun _ _ => knows_cons, own.cons.imp fun _ _ => knows_cons⟩

theorem Signal.Sound.relayed (sound : signal.Sound history among) {part : Knowledge → Clock}
    (isPart : ∀ {P knowledge}, Knowledge.All P knowledge → (part knowledge).All P) :
    (signal.relayed level part).All (Stamp.Within history (Handed history among level)) := by
  have ⟨event, ran, chosen, _, lore, _⟩ := sound
  by_cases passes : level = .ordered ∨ signal.release = .everything
  · refine Clock.all_ite (isPart <| (lore level).weaken fun x knows => ⟨event, ran, _, chosen, ?_, knows⟩)
      Clock.all_empty
    rcases passes with passes | passes <;> simp [Level.passes, passes]
  · unfold Signal.relayed
    rw [if_neg (by grind)]
    trivial

theorem Signal.Sound.own (sound : signal.Sound history among) :
    (signal.own level).All (Stamp.Within history (Handed history among level)) := by
  have ⟨event, ran, chosen, actor, lore, own⟩ := sound
  unfold Signal.own
  split
  · exact own.imp fun x _ knows => ⟨event, ran, _, chosen, by simp [Level.passes], knows_ordered knows⟩
  iterate 2 exact own.imp fun x _ knows => ⟨event, ran, _, chosen, by simp [Level.passes, *], knows⟩
  · rename_i global _
    have fenced := lore (.fenced global)
    refine ((fenced.1.about _).join (fenced.2.about _)).imp fun stamp ⟨within, same⟩ => ?_
    exact within.imp fun x _ knows => ⟨event, ran, _, chosen, by simp [Level.passes, *], knows⟩
  · trivial

theorem Knowledge.within_collect (sound : ∀ signal ∈ signals, signal.Sound history among) (level : Level) :
    (collect signals level).Within history (Handed history among level) :=
  all_collect fun signal member =>
    have sound := sound signal member
    ⟨sound.relayed (·.1), sound.relayed (·.2), sound.own⟩

theorem Lore.outcome_collect {channel} (sound : ∀ signal ∈ signals, signal.Sound history (Sends channel)) :
    (collect signals).Outcome history channel := by
  have each := Knowledge.within_collect sound
  unfold collect
  split
  · exact .mk (each _) Knowledge.all_empty Knowledge.all_empty Knowledge.all_empty
  · refine .mk ?_ (each _) (each _) (each _)
    dsimp only
    split
    · exact (each _).weaken fun _ => .ordered
    · exact each _

end Warpproof.Ptx.Sync
