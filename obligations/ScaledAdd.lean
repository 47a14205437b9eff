-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace ScaledAdd

-- Inputs, by number: N.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [(Cond.le (Expr.lit 1) (Expr.input 0)), (Cond.le (Expr.input 0) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _scaled_add_kernel(x_ptr, y_ptr, out_ptr, alpha, n)
  (Block.ops [
    (Op.mk 8 [] (Elem.int 32) (Action.map (Fn.const 32 1024) [])),  -- scaled_add.py:10 offs arith.constant
    (Op.mk 9 [] (Elem.int 32) (Action.programId 0)),  -- scaled_add.py:10 offs tt.get_program_id
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 8])),  -- scaled_add.py:10 offs arith.muli
    (Op.mk 11 [1024] (Elem.int 32) (Action.range 0)),  -- scaled_add.py:10 offs tt.make_range
    (Op.mk 12 [1024] (Elem.int 32) (Action.view 10 [] [])),  -- scaled_add.py:10 offs tt.splat
    (Op.mk 13 [1024] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [12, 11])),  -- scaled_add.py:10 offs arith.addi
    (Op.mk 14 [1024] (Elem.int 32) (Action.view 7 [] [])),  -- scaled_add.py:11 mask tt.splat
    (Op.mk 15 [1024] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [13, 14])),  -- scaled_add.py:11 mask arith.cmpi
    (Op.mk 16 [1024] Elem.ptr (Action.view 3 [] [])),  -- scaled_add.py:12 x tt.splat
    (Op.mk 17 [1024] Elem.ptr (Action.map (Fn.addptr 32) [16, 13])),  -- scaled_add.py:12 x tt.addptr
    (Op.mk 18 [1024] Elem.float (Action.load false 17 (some 15) none)),  -- scaled_add.py:12 x tt.load
    (Op.mk 19 [1024] Elem.ptr (Action.view 4 [] [])),  -- scaled_add.py:13 y tt.splat
    (Op.mk 20 [1024] Elem.ptr (Action.map (Fn.addptr 32) [19, 13])),  -- scaled_add.py:13 y tt.addptr
    (Op.mk 21 [1024] Elem.float (Action.load false 20 (some 15) none)),  -- scaled_add.py:13 y tt.load
    (Op.mk 22 [1024] Elem.ptr (Action.view 5 [] [])),  -- scaled_add.py:14 tt.splat
    (Op.mk 23 [1024] Elem.ptr (Action.map (Fn.addptr 32) [22, 13])),  -- scaled_add.py:14 tt.addptr
    (Op.mk 24 [1024] Elem.float (Action.view 6 [] [])),  -- scaled_add.py:14 tt.splat
    (Op.mk 25 [1024] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [24, 18])),  -- scaled_add.py:14 arith.mulf
    (Op.mk 26 [1024] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [25, 21])),  -- scaled_add.py:14 arith.addf
    (Op.mk 27 [1024] Elem.float (Action.store false 23 26 (some 15)))]  -- scaled_add.py:14 tt.store
  Block.ret))

-- Buffers, by number: x, y, out.
noncomputable def path0 : Path := (Path.mk [] [(Expr.input 0), (Expr.input 0), (Expr.input 0)] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel0 (Expr.div (Expr.add (Expr.input 0) (Expr.lit 1023)) (Expr.lit 1024)) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.float "constant f32 f32 4604930618986332160"), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [7, 13] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 1023 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 1024 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 1023 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 1024 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 0 [])) (Proof.add (Proof.known 0) (Proof.fact 1 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 1) (Proof.have 4 (Proof.cases 3 (Proof.law Law.division [(Poly.term 1023 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 1024 [] Poly.zero)]) (Proof.known 3) (Proof.known 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 1024 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.mul (Proof.nat 1024) (Proof.add (Proof.cut 1024 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2)))) (Proof.add (Proof.left (Proof.left (Proof.known 4))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 4)))))) (Proof.fact 1 [])))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 1024 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1)))) (Proof.left (Proof.hyp 2))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 1024 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1)))) (Proof.left (Proof.hyp 2))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 1024 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1)))) (Proof.left (Proof.hyp 2))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 0) (Proof.have 5 (Proof.hyp 10) (Proof.have 6 (Proof.hyp 2) (Proof.have 9 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [3] (Poly.term (-1) [4] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 1024) (Proof.known 2)) (Proof.known 3)) (Proof.byContradiction 4 (Poly.term 1023 [] (Poly.term (-1) [9] (Poly.term 1 [10] Poly.zero))) (Proof.add (Proof.add (Proof.known 4) (Proof.left (Proof.known 5))) (Proof.right (Proof.known 6)))))) (Proof.byContradiction 7 (Poly.term (-1) [3] (Poly.term 1 [4] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 1024) (Proof.known 7)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 3))) (Proof.byContradiction 8 (Poly.term 1023 [] (Poly.term 1 [9] (Poly.term (-1) [10] Poly.zero))) (Proof.add (Proof.add (Proof.known 8) (Proof.right (Proof.known 5))) (Proof.left (Proof.known 6)))))))) (Proof.have 12 (Proof.hyp 13) (Proof.have 13 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 12)) (Proof.left (Proof.known 12)))) (Proof.have 14 (Proof.hyp 5) (Proof.have 15 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 14)) (Proof.left (Proof.known 14)))) (Proof.have 18 (Proof.hyp 15) (Proof.have 19 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 18)) (Proof.left (Proof.known 18)))) (Proof.have 20 (Proof.hyp 7) (Proof.have 21 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 20)) (Proof.left (Proof.known 20)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 9)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))) (Proof.cases 10 (Proof.known 0) (Proof.cases 11 (Proof.known 10) (Proof.add (Proof.add (Proof.known 11) (Proof.known 13)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.add (Proof.add (Proof.known 11) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 15))) (Proof.cases 16 (Proof.known 10) (Proof.cases 17 (Proof.known 16) (Proof.add (Proof.add (Proof.known 17) (Proof.known 19)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 21))) (Proof.add (Proof.add (Proof.known 17) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 19))) (Proof.known 21))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))))))))))))))))))]))])

theorem path0_safe : path0.StaysSafe contract :=
  safe_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem safe : launcher.Safe :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_safe <| all_nil⟩

theorem covered : launcher.Covered := safe.1

theorem in_bounds : launcher.InBounds := safe.in_bounds

theorem race_free : launcher.RaceFree := safe.race_free

end ScaledAdd

#print axioms ScaledAdd.safe
#print axioms ScaledAdd.covered
#print axioms ScaledAdd.in_bounds
#print axioms ScaledAdd.race_free
