import Warpproof.Proofs.Ttir.Known

/-! The symbolic result of a scalar function describes its actual result. -/
namespace Warpproof.Ttir

variable {F : Type} [Floats F] {world : World} {lanes : Nat → Int} {x y junk : Scalar F}
  {a b unknown known : Known} {w : Nat} {reg : Reg} {plain : Bool} {s t claim : Term} {op : IntOp}

/-- Takes apart the successful result of a function of two optional terms. -/
private theorem both {α : Type} {first second : Option Term} {f : Term → Term → α} {result : α}
    (found : (do return f (← first) (← second)) = some result) :
    ∃ s t, first = some s ∧ second = some t ∧ f s t = result := by
  cases first <;> cases second <;> cases found
  exact ⟨_, _, rfl, rfl, rfl⟩

private theorem one {α : Type} {first : Option Term} {f : Term → α} {result : α}
    (found : (do return f (← first)) = some result) : ∃ s, first = some s ∧ f s = result := by
  cases first <;> cases found
  exact ⟨_, rfl, rfl⟩

theorem Predicate.symbolic_holds {predicate : Predicate} (left : a.Describes world lanes x)
    (right : b.Describes world lanes y) (found : Predicate.symbolic w a b predicate = some claim) :
    claim.Holds world lanes ↔ predicate.apply w (x.signed w) (y.signed w) = true := by
  cases predicate <;> obtain ⟨s, t, first, second, rfl⟩ := both found <;>
    simp only [Term.holds_not, Term.holds_eq, Term.holds_le, Term.holds_lt, Predicate.apply, decide_eq_true_eq]
  case eq | ne | slt | sle => rw [left.signed first, right.signed second]
  case sgt | sge => rw [right.signed first, left.signed second]
  case ult | ule => rw [left.unsigned first, right.unsigned second]
  case ugt | uge => rw [right.unsigned first, left.unsigned second]

theorem IntOp.logical_describes (left : s.Holds world lanes ↔ x.isTrue = true)
    (right : t.Holds world lanes ↔ y.isTrue = true) (found : IntOp.logical s t op = some claim) :
    (Known.bool claim).Describes world lanes (Fn.apply junk [x, y] (.arith op 1)) := by
  have isTrue (value : Int) : (Scalar.int value : Scalar F).isTrue = true ↔ wrap 1 value ≠ 0 := decide_eq_true_iff
  cases op <;> cases found <;>
    simp only [Known.Describes, Term.holds_and, Term.holds_or, Term.holds_not, left, right, Fn.apply,
      IntOp.specified, if_true, List.getD_cons_zero, List.getD_cons_succ, signed_one, isTrue] <;>
    cases x.isTrue <;> cases y.isTrue <;> decide

/-- The precondition of a plain signed division says that it is ordinary division. -/
private theorem plain_operands (left : a.Describes world lanes x) (right : b.Describes world lanes y)
    (first : a.signed w = some s) (second : b.signed w = some t) (signed : op = .divs ∨ op = .rems)
    (required : ∀ claim, IntOp.precondition w true (a.signed w) (b.signed w) op = some claim →
      claim.Holds world lanes) : 0 ≤ x.signed w ∧ 0 < y.signed w := by
  rw [first, second] at required
  rcases signed with rfl | rfl <;>
    simpa only [if_true, Term.holds_and, Term.holds_le, Term.holds_lt, left.signed first, right.signed second,
      Term.eval] using required _ rfl

private theorem machine_describes (left : a.Describes world lanes x) (right : b.Describes world lanes y)
    (first : a.signed w = some s) (second : b.signed w = some t) :
    (Known.int w reg true (.bin (.machine op w) s t)).Describes world lanes
      (.int (wrap w (op.apply w (x.signed w) (y.signed w))) : Scalar F) :=
  Known.describes_exact (by simp only [signed_int, wrap_wrap, Term.eval, Bin.apply, left.signed first,
    right.signed second])

/-- A shift by an amount that is not a literal is the machine's, where that is specified. -/
private theorem shift_describes {byConstant : Term → Option Known} (left : a.Describes world lanes x)
    (right : b.Describes world lanes y) (shifts : ∀ n, op.specified w n = decide (0 ≤ n ∧ n < w))
    (fallback : unknown.Describes world lanes (Fn.apply junk [x, y] (.arith op w)))
    (found : IntOp.shift reg w unknown a b op byConstant = some known)
    (constant : ∀ n < w, byConstant (.lit (2 ^ n)) = some known →
      known.Describes world lanes (.int (wrap w (op.apply w (x.signed w) n)) : Scalar F)) :
    known.Describes world lanes (Fn.apply junk [x, y] (.arith op w)) := by
  obtain ⟨amount, second, found⟩ := Option.bind_eq_some_iff.mp found
  have value := right.signed second
  have specified (inside : 0 ≤ y.signed w ∧ y.signed w < w) :
      Fn.apply junk [x, y] (.arith op w) = .int (wrap w (op.apply w (x.signed w) (y.signed w))) :=
    if_pos ((shifts _).trans (decide_eq_true inside))
  split at found
  next n =>
    obtain ⟨inside, found⟩ := Option.ite_none_right_eq_some.mp found
    obtain rfl : n = y.signed w := value
    have := constant _ (by omega) found
    rwa [Int.toNat_of_nonneg inside.1, ← specified inside] at this
  next =>
    obtain ⟨s, first, rfl⟩ := one found
    refine Known.describes_choose (fun inside => ?_) fun _ => fallback
    rw [Term.holds_within, value] at inside
    exact specified inside ▸ machine_describes left right first second

theorem IntOp.symbolic_describes (left : a.Describes world lanes x) (right : b.Describes world lanes y)
    (fallback : unknown.Describes world lanes (Fn.apply junk [x, y] (.arith op w)))
    (required : plain = true → ∀ claim, IntOp.precondition w true (a.signed w) (b.signed w) op = some claim →
      claim.Holds world lanes)
    (found : IntOp.symbolic reg w plain unknown a b op = some known) :
    known.Describes world lanes (Fn.apply junk [x, y] (.arith op w)) := by
  have amount {n : Nat} (inside : n < w) : min w (n : Int).toNat = n := by omega
  cases op
  case add | sub | mul =>
    obtain ⟨s, t, first, second, rfl⟩ := both found
    refine Known.describes_bits (wrap_wrap.trans ?_)
    simp only [IntOp.apply, List.getD_cons_zero, List.getD_cons_succ, left.bits first, right.bits second,
      wrap_add, wrap_sub, wrap_mul, Term.eval, Bin.apply]
  case mins | maxs =>
    obtain ⟨s, t, first, second, rfl⟩ := both found
    refine Known.describes_wrapped ?_ fun _ => ?_
    · simp only [Term.eval, left.signed first, right.signed second]
      rfl
    · simp only [IntOp.apply, Int.min_def, Int.max_def]
      split <;> exact wrap_signed
  case divs =>
    obtain ⟨s, t, first, second, rfl⟩ := both found
    cases plain
    · exact machine_describes left right first second
    · have ⟨dividend, divisor⟩ := plain_operands left right first second (.inl rfl) (required rfl)
      show Known.Describes _ _ (.int (wrap w ((x.signed w).tdiv (y.signed w)))) _
      rw [Int.tdiv_eq_ediv_of_nonneg dividend]
      exact Known.describes_wrapped (left.signed first ▸ right.signed second ▸ rfl)
        fun _ => wrap_div wrap_signed divisor
  case rems =>
    obtain ⟨s, t, first, second, rfl⟩ := both found
    cases plain
    · exact machine_describes left right first second
    · have ⟨dividend, divisor⟩ := plain_operands left right first second (.inr rfl) (required rfl)
      show Known.Describes _ _ (.int (wrap w ((x.signed w).tmod (y.signed w)))) _
      rw [Int.tmod_eq_emod_of_nonneg dividend]
      exact Known.describes_wrapped (left.signed first ▸ right.signed second ▸ rfl)
        fun _ => wrap_mod wrap_signed divisor
  case shl =>
    dsimp only [IntOp.symbolic] at found
    refine shift_describes left right (fun _ => rfl) fallback found fun n inside found => ?_
    obtain ⟨s, first, rfl⟩ := one found
    refine Known.describes_bits ?_
    simp only [signed_int, IntOp.apply, amount inside, toInt_shl, left.bits first, wrap_wrap]
    exact Int.bmod_mul_bmod
  case shrs =>
    dsimp only [IntOp.symbolic] at found
    refine shift_describes left right (fun _ => rfl) fallback found fun n inside found => ?_
    obtain ⟨s, first, rfl⟩ := one found
    rw [IntOp.apply, amount inside, Int.shiftRight_eq_div_pow, Int.natCast_pow]
    exact Known.describes_wrapped (left.signed first ▸ rfl) fun _ => wrap_div wrap_signed (two_pow_pos n)
  case shru =>
    dsimp only [IntOp.symbolic] at found
    refine shift_describes left right (fun _ => rfl) fallback found fun n inside found => ?_
    obtain ⟨s, first, rfl⟩ := one found
    rw [IntOp.apply, amount inside, Int.shiftRight_eq_div_pow, Int.natCast_pow]
    exact Known.describes_wrapped (left.unsigned first ▸ rfl) nofun
  all_goals
    obtain ⟨s, t, first, second, rfl⟩ := both found
    exact machine_describes left right first second

theorem IntOp.defined_of_precondition (left : a.Describes world lanes x) (right : b.Describes world lanes y)
    (required : ∀ claim, IntOp.precondition w plain (a.signed w) (b.signed w) op = some claim →
      claim.Holds world lanes) : op.defined w (x.signed w) (y.signed w) = true := by
  cases op
  case divs | rems =>
    have holds := required _ rfl
    split at holds
    next s t first second =>
      split at holds <;>
        simp only [Term.holds_and, Term.holds_le, Term.holds_lt, Term.holds_not, Term.holds_eq,
          left.signed first, right.signed second, Term.eval] at holds <;>
        exact decide_eq_true (by omega)
    next => exact absurd rfl holds
  case divu | remu =>
    have holds := required _ rfl
    cases second : b.signed w <;> rw [second] at holds
    · exact absurd rfl holds
    · simp only [Option.elim, Term.holds_not, Term.holds_eq, right.signed second] at holds
      exact decide_eq_true holds
  all_goals rfl

theorem Fn.symbolic_describes {fn : Fn} {knowns : List Known} {values : List (Scalar F)}
    (operand : ∀ index, (knowns.getD index .nothing).Describes world lanes (values.getD index default))
    (fallback : unknown.Describes world lanes (fn.apply junk values))
    (required : plain = true → ∀ op w, fn = .arith op w → ∀ claim,
      IntOp.precondition w true ((knowns.getD 0 .nothing).signed w) ((knowns.getD 1 .nothing).signed w) op =
        some claim → claim.Holds world lanes)
    (found : fn.symbolic reg plain unknown knowns = some known) :
    known.Describes world lanes (fn.apply junk values) := by
  cases fn with
  | const w value =>
    cases found
    split
    next isBool =>
      subst isBool
      simp only [Known.Describes, Term.holds_lit, Fn.apply, Scalar.isTrue, signed_int, wrap_wrap,
        decide_eq_true_eq]
      simp only [wrap, Int.bmod_def]
      omega
    next => exact Known.describes_exact wrap_wrap
  | arith op w =>
    simp only [Fn.symbolic] at found
    split at found
    next isBool =>
      subst isBool
      obtain ⟨s, first, found⟩ := Option.bind_eq_some_iff.mp found
      obtain ⟨t, second, found⟩ := Option.bind_eq_some_iff.mp found
      obtain ⟨claim, logical, rfl⟩ := one found
      exact IntOp.logical_describes (junk := junk) ((operand 0).truth first) ((operand 1).truth second) logical
    next =>
      exact IntOp.symbolic_describes (junk := junk) (operand 0) (operand 1) fallback (required · op w rfl) found
  | abs w =>
    obtain ⟨t, first, rfl⟩ := Option.map_eq_some_iff.mp found
    refine Known.describes_wrapped ?_ nofun
    simp only [Term.eval, Bin.apply, (operand 0).signed first]
    omega
  | compare predicate w =>
    obtain ⟨t, compared, rfl⟩ := Option.map_eq_some_iff.mp found
    simpa only [Known.Describes, Fn.apply, isTrue_ofBool] using
      Predicate.symbolic_holds (operand 0) (operand 1) compared
  | cast signed source target =>
    cases signed <;> obtain ⟨t, first, rfl⟩ := Option.map_eq_some_iff.mp found
    · exact Known.describes_wrapped ((operand 0).unsigned first) fun wider => wrap_unsigned (of_decide_eq_true wider)
    · exact Known.describes_wrapped ((operand 0).signed first)
        fun wider => wrap_widen (of_decide_eq_true wider) wrap_signed
  | select =>
    obtain ⟨t, first, rfl⟩ := Option.map_eq_some_iff.mp found
    refine Known.describes_choose (fun holds => ?_) fun fails => ?_ <;> simp only [Fn.apply]
    · exact if_pos (((operand 0).truth first).mp holds) ▸ operand 1
    · exact if_neg (mt ((operand 0).truth first).mpr fails) ▸ operand 2
  | addptr w =>
    have base := operand 0
    simp only [Fn.symbolic] at found
    split at found
    next buffer offset pointer =>
      obtain ⟨t, second, rfl⟩ := Option.map_eq_some_iff.mp found
      rw [pointer, Known.Describes] at base
      simp only [Known.Describes, Fn.apply, base, Term.eval, Bin.apply, (operand 1).signed second]
    next => cases found
  | pick index =>
    cases found
    exact operand index
  | swapIfEqual | float => cases found

end Warpproof.Ttir
