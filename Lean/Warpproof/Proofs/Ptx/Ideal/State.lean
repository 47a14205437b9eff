import Warpproof.Proofs.Ptx.Ideal.Meaning

/-! Each entry of the tables means what it says. -/
namespace Warpproof.Ptx.Normal
open Work

variable {R : Type} [Reals R] {m : Model R} {α β : Type}

noncomputable def Key.meaning (m : Model R) : Key → Ideal R
  | .cell object offset format => m.memory object offset format
  | .literal bits format => (format.literal bits).of
  | .element stage offset => m.reference.contents m.memory (stage + 1) (m.reference.inputs.length + stage) offset
  | .term source field => source.ideal m.memory field
  | .copy p | .name p | .variance p => .finite (p.eval m.value)

structure State.Sound (m : Model R) (state : State) : Prop where
  atoms : ∀ {number : Nat} {atom : Atom}, state.atoms[number]? = some atom → atom.Is m (m.atoms number)
  numbers : ∀ {atom : Atom} {number : Nat}, state.numbers[atom]? = some number → atom.Is m (m.atoms number)
  signs : ∀ {number : Nat} {sign : Sign}, state.signs[number]? = some sign →
    m.atoms number = .finite (m.value number) ∧ sign.Holds (m.value number)
  forms : ∀ {slot : Nat} {key : Key} {form : Form}, state.forms[slot]? = some (key, form) → form.Is m (key.meaning m)
  readings : ∀ {function : Fn} {field : Field} {reading : Option Reading},
    state.readings[(function, field)]? = some reading → reading = function.reading field

namespace State.Sound
variable {state : State} {number : Nat} {atom : Atom}

theorem empty : Sound m {} := by constructor <;> simp

theorem sign (sound : state.Sound m) (number : Nat) : (state.sign number).Holds (m.value number) := by
  unfold State.sign
  cases found : state.signs[number]?
  · exact Sign.holds_any
  · exact (sound.signs found).2

theorem finite (sound : state.Sound m) (known : state.signs.contains number) :
    m.atoms number = .finite (m.value number) :=
  (sound.signs (Std.HashMap.getElem?_eq_some_getElem known)).1

theorem definition (sound : state.Sound m) (found : state.definition number = some atom) :
    atom.Is m (.finite (m.value number)) :=
  have ⟨known, found⟩ := Option.ite_none_right_eq_some.1 found
  (sound.atoms found).cast (sound.finite known)

theorem unfold (sound : state.Sound m) {p : Polynomial} {x : R} (is : p.Is m.value x)
    (found : state.unfold p = some atom) : atom.Is m (.finite x) :=
  have ⟨_, single, found⟩ := Option.bind_eq_some_iff.1 found
  is.of_atom single ▸ sound.definition found

theorem recall (sound : state.Sound m) {key : Key} {form : Form} (found : state.recall key = some form) :
    form.Is m (key.meaning m) := by
  unfold State.recall at found
  split at found
  next entry =>
    obtain ⟨rfl, ⟨⟩⟩ := Option.ite_none_right_eq_some.1 found
    exact sound.forms entry
  next => cases found

theorem recallSummand (sound : state.Sound m) {key : Key} {s : Summand} (found : state.recallSummand key = some s) :
    ∃ r, s.Is m.value r ∧ key.meaning m = .finite r := by
  unfold State.recallSummand at found
  split at found <;> cases found <;> have is := sound.recall ‹_› <;> generalize key.meaning m = x at is
  · exact ⟨_, .const 0, is.eval.symm.trans (congrArg _ real_zero.symm)⟩
  · obtain ⟨single⟩ := is
    exact ⟨_, single.summand, rfl⟩

end State.Sound

/-- In a model that agrees with the atoms that there will be, the work keeps the tables sound and its result good. -/
def Ensures (m : Model R) (work : Work α) (good : α → Prop) : Prop :=
  ∀ before a after, (work before).1 = .ok a after → m.Agrees after.atoms.toList → before.Sound m →
    after.Sound m ∧ good a

abbrev Yields (m : Model R) (work : Work Form) (x : Ideal R) : Prop := Ensures m work (·.Is m x)

namespace Ensures
variable {good other : α → Prop} {work : Work α}

theorem inspect {read : State → α} (each : ∀ state, state.Sound m → good (read state)) :
    Ensures m (inspect read) good := by
  rintro before _ _ ⟨⟩ _ sound
  exact ⟨sound, each before sound⟩

theorem pure {a : α} (holds : good a) : Ensures m (pure a) good := inspect fun _ _ => holds

theorem fail {reason : String} : Ensures m (fail reason) good := nofun

theorem update {change : State → State} {grows} (keeps : ∀ state, state.Sound m → (change state).Sound m) :
    Ensures m (update change grows) fun _ => True := by
  rintro before _ _ ⟨⟩ _ sound
  exact ⟨keeps before sound, trivial⟩

theorem mono (ensures : Ensures m work other) (weaker : ∀ a, other a → good a) : Ensures m work good :=
  fun before a after done agrees sound => (ensures before a after done agrees sound).imp_right (weaker a)

theorem bind {next : α → Work β} {final : β → Prop} (first : Ensures m work good)
    (second : ∀ a, good a → Ensures m (next a) final) : Ensures m (work >>= next) final := by
  intro before b after done agrees sound
  change (Work.bind work next before).1 = _ at done
  unfold Work.bind at done
  split at done
  next a middle _ ran =>
    obtain ⟨later, grown⟩ := (next a middle).2 b after done
    have earlier : m.Agrees middle.atoms.toList := fun number atom found => agrees number atom (by
      rw [← grown, List.getElem?_append_left (List.getElem?_eq_some_iff.1 found).1, found])
    obtain ⟨sound, holds⟩ := first before a middle (congrArg Subtype.val ran) earlier sound
    exact second a holds middle b after done agrees sound
  next => cases done

/-- What follows a look at the tables may rely on them. -/
theorem read {read : State → α} {next : α → Work β} {final : β → Prop}
    (each : ∀ state, state.Sound m → Ensures m (next (read state)) final) :
    Ensures m (Work.inspect read >>= next) final :=
  bind (good := fun a => Ensures m (next a) final) (inspect each) fun _ holds => holds

theorem ite {condition : Prop} [Decidable condition] {yes no : Work α} (first : condition → Ensures m yes good)
    (second : ¬condition → Ensures m no good) : Ensures m (if condition then yes else no) good := by
  split
  · exact first ‹_›
  · exact second ‹_›

theorem cast {work : Work Form} {x y : Ideal R} (yields : Yields m work x) (same : x = y) : Yields m work y :=
  same ▸ yields

end Ensures

variable {atom : Atom} {x : Ideal R} {r : R} {sign : Sign} {number : Nat}

theorem append_sound (is : atom.Is m x) : Ensures m (intern.append atom number) fun _ => m.atoms number = x := by
  intro before _ after done agrees sound
  unfold intern.append at done
  split at done <;> cases done
  obtain ⟨rfl, listed, below⟩ := ‹_ ∧ _›
  have same := (agrees before.atoms.size atom (by simp) listed below).trans is.2
  refine ⟨{ sound with atoms := ?_, numbers := ?_ }, same⟩
  · have := @sound.atoms
    simp only [Array.getElem?_push]
    grind
  · have := @sound.numbers
    simp only [Std.HashMap.getElem?_insert]
    grind

theorem intern_sound (is : atom.Is m x) : Ensures m (intern atom) (m.atoms · = x) := by
  refine .read fun state sound => ?_
  split
  next found => exact .pure ((sound.numbers found).2.symm.trans is.2)
  next => exact .read fun _ _ => (append_sound is).bind fun _ same => .pure same

theorem value_of_finite (finite : m.atoms number = .finite r) : m.value number = r := by
  simp only [finitePart, finite]

theorem finite_of_value (nonzero : m.value number ≠ 0) : m.atoms number = .finite (m.value number) := by
  cases found : m.atoms number <;> simp_all [finitePart]

theorem learn_sound (finite : m.atoms number = .finite r) (holds : sign.Holds r) :
    Ensures m (learn number sign) fun _ => True := by
  obtain rfl := value_of_finite finite
  refine .update fun state sound => { sound with signs := ?_ }
  have := @sound.signs
  have := holds.meet (sound.sign number)
  simp only [Std.HashMap.getElem?_insert]
  grind

theorem define_sound (is : atom.Is m (.finite r)) (holds : sign.Holds r) :
    Ensures m (define atom sign) (m.value · = r) :=
  (intern_sound is).bind fun _ same => (learn_sound same holds).bind fun _ _ => .pure (value_of_finite same)

theorem symbolic_sound (is : atom.Is m x) : Yields m (symbolic atom) x := by
  refine (intern_sound is).bind fun number same => .inspect fun state sound => same ▸ ?_
  split
  · exact (Form.Is.finite (.atom number)).cast (sound.finite ‹_›).symm
  · exact .unknown

theorem signOf_sound {p : Polynomial} (is : p.Is m.value r) : Ensures m (signOf p) (·.Holds r) :=
  .inspect fun _ sound => is.sign sound.sign

theorem remember_sound {key : Key} {form : Form} (is : form.Is m (key.meaning m)) :
    Ensures m (remember key form) fun _ => True := by
  refine .update fun state sound => { sound with forms := ?_ }
  have := @sound.forms
  simp only [Std.HashMap.getElem?_insert]
  grind

theorem cached_sound {key : Key} {compute : Work Form} (meaning : key.meaning m = x) (yields : Yields m compute x) :
    Yields m (cached key compute) x := by
  subst meaning
  refine .read fun state sound => ?_
  split
  next found => exact .pure (sound.recall found)
  next => exact yields.bind fun _ is => (remember_sound is).bind fun _ _ => .pure is

theorem share_sound {form : Form} (is : form.Is m x) : Yields m (share form) x := by
  unfold share
  split
  · exact .ite (fun _ => cached_sound is.eval (.pure is)) fun _ => .pure is
  · exact .pure is

theorem readingOf_sound (function : Fn) (field : Field) :
    Ensures m (readingOf function field) (· = function.reading field) := by
  refine .read fun state sound => ?_
  split
  next found => exact .pure (sound.readings found)
  next =>
    refine .bind (.update fun state sound => { sound with readings := ?_ }) fun _ _ => .pure rfl
    have := @sound.readings
    simp only [Std.HashMap.getElem?_insert]
    grind

end Warpproof.Ptx.Normal
