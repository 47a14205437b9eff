import Warpproof.Check.Term

/-! What a certificate may take for granted of the operations that are atoms. -/
namespace Warpproof

/-- A width is given less one, so that it is positive. -/
inductive Law
  | division | min | max
  | wrap (bits : Nat) | memory (buffer bits : Nat) | machine (op : IntOp) (bits : Nat)
  | signedDivision (bits : Nat) | unsignedDivision (bits : Nat)
  /-- A mask of `kept` bits, at a width that has `spare` more and a sign. -/
  | lowBits (kept spare : Nat)

/-- Lanes 0 and 1 stand for any operands. -/
def Law.term : Law → Term :=
  let a := Term.lane 0
  let b := Term.lane 1
  let neg (t : Term) := Term.bin .sub (.lit 0) t
  let divides (div rem : IntOp) (width : Nat) (quotient remainder : Term) :=
    Term.bin .and (.bin .eq (.bin (.machine div width) a b) quotient) (.bin .eq (.bin (.machine rem width) a b) remainder)
  fun
  | .division => .bin .or (.bin .le b (.lit 0))
    (.bin .and ((Term.bin .mod a b).within (.lit 0) b)
      (.bin .eq a (.bin .add (.bin .mul b (.bin .div a b)) (.bin .mod a b))))
  | .min =>
    let m := Term.bin .min a b
    .bin .and (.bin .and (.bin .le m a) (.bin .le m b)) (.bin .or (.bin .eq m a) (.bin .eq m b))
  | .max =>
    let m := Term.bin .max a b
    .bin .and (.bin .and (.bin .le a m) (.bin .le b m)) (.bin .or (.bin .eq m a) (.bin .eq m b))
  | .wrap bits =>
    let wrapped := Term.wrap (bits + 1) 0 a
    .bin .and (wrapped.fits (bits + 1)) (.bin .or (.not (a.fits (bits + 1))) (.bin .eq wrapped a))
  | .memory buffer bits => (Term.mem buffer (bits + 1) a).fits (bits + 1)
  | .machine op bits => (Term.bin (.machine op (bits + 1)) a b).fits (bits + 1)
  | .signedDivision bits => .bin .or (.not (.bin .and (a.fits (bits + 1)) (.lt (.lit 0) b)))
    (.bin .or
      (.bin .and (.bin .le (.lit 0) a) (divides .divs .rems (bits + 1) (.bin .div a b) (.bin .mod a b)))
      (.bin .and (a.lt (.lit 0))
        (divides .divs .rems (bits + 1) (neg (.bin .div (neg a) b)) (neg (.bin .mod (neg a) b)))))
  | .unsignedDivision bits =>
    .bin .or (.not (.bin .and (a.within (.lit 0) (.lit (2 ^ bits))) (b.within (.lit 1) (.lit (2 ^ bits)))))
      (divides .divu .remu (bits + 1) (.bin .div a b) (.bin .mod a b))
  | .lowBits kept spare =>
    .bin .eq (.bin (.machine .and (kept + spare + 1)) a (.lit (2 ^ kept - 1))) (.bin .mod a (.lit (2 ^ kept)))

end Warpproof
