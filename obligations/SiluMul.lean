-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace SiluMul

-- Inputs, by number: M, N.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.mul (Expr.mul (Expr.lit 2) (Expr.input 0)) (Expr.input 1)) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _silu_mul_kernel(x_ptr, out_ptr, stride_x, stride_out, n)
  (Block.ops [
    (Op.mk 8 [512] Elem.float (Action.map (Fn.float "constant f16 f16 0") [])),  -- silu_mul.py:9 arith.constant
    (Op.mk 9 [512] Elem.float (Action.map (Fn.float "constant f32 f32 4607182418800017408") [])),  -- silu_mul.py:16 y arith.constant
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.const 32 512) [])),  -- silu_mul.py:11 cols arith.constant
    (Op.mk 11 [] (Elem.int 32) (Action.programId 0)),  -- silu_mul.py:10 row tt.get_program_id
    (Op.mk 12 [] (Elem.int 32) (Action.programId 1)),  -- silu_mul.py:11 cols tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 10])),  -- silu_mul.py:11 cols arith.muli
    (Op.mk 14 [512] (Elem.int 32) (Action.range 0)),  -- silu_mul.py:11 cols tt.make_range
    (Op.mk 15 [512] (Elem.int 32) (Action.view 13 [] [])),  -- silu_mul.py:11 cols tt.splat
    (Op.mk 16 [512] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [15, 14])),  -- silu_mul.py:11 cols arith.addi
    (Op.mk 17 [512] (Elem.int 32) (Action.view 7 [] [])),  -- silu_mul.py:12 mask tt.splat
    (Op.mk 18 [512] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [16, 17])),  -- silu_mul.py:12 mask arith.cmpi
    (Op.mk 19 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [11, 5])),  -- silu_mul.py:13 src arith.muli
    (Op.mk 20 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 19])),  -- silu_mul.py:13 src tt.addptr
    (Op.mk 21 [512] Elem.ptr (Action.view 20 [] [])),  -- silu_mul.py:14 gate tt.splat
    (Op.mk 22 [512] Elem.ptr (Action.map (Fn.addptr 32) [21, 16])),  -- silu_mul.py:14 gate tt.addptr
    (Op.mk 23 [512] Elem.float (Action.load false 22 (some 18) (some 8))),  -- silu_mul.py:14 gate tt.load
    (Op.mk 24 [512] Elem.float (Action.map (Fn.float "arith.extf f16 f32") [23])),  -- silu_mul.py:14 gate arith.extf
    (Op.mk 25 [] Elem.ptr (Action.map (Fn.addptr 32) [20, 7])),  -- silu_mul.py:15 up tt.addptr
    (Op.mk 26 [512] Elem.ptr (Action.view 25 [] [])),  -- silu_mul.py:15 up tt.splat
    (Op.mk 27 [512] Elem.ptr (Action.map (Fn.addptr 32) [26, 16])),  -- silu_mul.py:15 up tt.addptr
    (Op.mk 28 [512] Elem.float (Action.load false 27 (some 18) (some 8))),  -- silu_mul.py:15 up tt.load
    (Op.mk 29 [512] Elem.float (Action.map (Fn.float "arith.extf f16 f32") [28])),  -- silu_mul.py:15 up arith.extf
    (Op.mk 30 [512] Elem.float (Action.map (Fn.float "arith.negf f32 f32") [24])),  -- silu_mul.py:16 y arith.negf
    (Op.mk 31 [512] Elem.float (Action.map (Fn.float "math.exp f32 f32") [30])),  -- silu_mul.py:16 y math.exp
    (Op.mk 32 [512] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [31, 9])),  -- silu_mul.py:16 y arith.addf
    (Op.mk 33 [512] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [24, 32])),  -- silu_mul.py:16 y arith.divf
    (Op.mk 34 [512] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [33, 29])),  -- silu_mul.py:16 y arith.mulf
    (Op.mk 35 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [11, 6])),  -- silu_mul.py:17 arith.muli
    (Op.mk 36 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 35])),  -- silu_mul.py:17 tt.addptr
    (Op.mk 37 [512] Elem.ptr (Action.view 36 [] [])),  -- silu_mul.py:17 tt.splat
    (Op.mk 38 [512] Elem.ptr (Action.map (Fn.addptr 32) [37, 16])),  -- silu_mul.py:17 tt.addptr
    (Op.mk 39 [512] Elem.float (Action.map (Fn.float "arith.truncf f32 f16") [34])),  -- silu_mul.py:17 arith.truncf
    (Op.mk 40 [512] Elem.float (Action.store false 38 39 (some 18)))]  -- silu_mul.py:17 tt.store
  Block.ret))

-- Buffers, by number: x, out.
noncomputable def path0 : Path := (Path.mk [] [(Expr.mul (Expr.mul (Expr.lit 2) (Expr.input 0)) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel0 (Expr.input 0) (Expr.div (Expr.add (Expr.input 1) (Expr.lit 511)) (Expr.lit 512)) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.lit 2) (Expr.input 1))), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [7, 16, 19, 35] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 511 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 512 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 511 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 512 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.have 2 (Proof.cases 1 (Proof.law Law.division [(Poly.term 511 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 512 [] Poly.zero)]) (Proof.known 1) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.known 0) (Proof.add (Proof.mul (Proof.nat 512) (Proof.hyp 3)) (Proof.add (Proof.right (Proof.left (Proof.known 2))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 2)))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 512 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 512 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.hyp 4))))),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 536870912 (Proof.add (Proof.mul (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.add (Proof.cut 2 (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))) (Proof.mul (Proof.byContradiction 4 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 4) (Proof.known 3))) (Proof.cut 2 (Proof.fact 2 []))))) (Proof.known 3)))))),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1610612736 (Proof.add (Proof.mul (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))) (Proof.mul (Proof.byContradiction 4 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 4) (Proof.known 3))) (Proof.cut 2 (Proof.fact 2 []))))) (Proof.known 3)))))),
    (Proof.have 1 (Proof.fact 1 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.have 3 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1)))) (Proof.mul (Proof.nat 256) (Proof.left (Proof.hyp 4)))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.mul (Proof.nat 2) (Proof.known 2)) (Proof.right (Proof.known 3)))) (Proof.known 1)))))),
    (Proof.have 1 (Proof.fact 1 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.have 3 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.nat 512) (Proof.left (Proof.hyp 4)))) (Proof.mul (Proof.mul (Proof.nat 2) (Proof.known 2)) (Proof.left (Proof.known 3)))) (Proof.known 1)) (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.hyp 0))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))))))),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.nat 512) (Proof.left (Proof.hyp 4)))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 3 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 4 (Proof.hyp 0) (Proof.have 6 (Proof.hyp 10) (Proof.have 7 (Proof.left (Proof.known 6)) (Proof.have 10 (Proof.hyp 2) (Proof.have 11 (Proof.left (Proof.known 10)) (Proof.have 12 (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [4] (Poly.term (-1) [5] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 2)) (Proof.known 4)) (Proof.byContradiction 5 (Poly.term (-1) [] (Poly.term 1 [1] (Poly.term (-512) [6] (Poly.term 512 [7] (Poly.term (-1) [10] (Poly.term 1 [11] Poly.zero)))))) (Proof.add (Proof.cut 512 (Proof.add (Proof.add (Proof.known 5) (Proof.known 7)) (Proof.hyp 1))) (Proof.left (Proof.hyp 13)))))) (Proof.byContradiction 8 (Poly.term (-1) [4] (Poly.term 1 [5] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 8)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.byContradiction 9 (Poly.term (-1) [] (Poly.term 1 [1] (Poly.term 512 [6] (Poly.term (-512) [7] (Poly.term 1 [10] (Poly.term (-1) [11] Poly.zero)))))) (Proof.add (Proof.cut 512 (Proof.add (Proof.add (Proof.known 9) (Proof.hyp 9)) (Proof.known 11))) (Proof.left (Proof.hyp 5))))))) (Proof.have 13 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12)) (Proof.have 17 (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [1] Poly.zero) (Proof.known 12))) (Proof.have 21 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 16 (Poly.term 1 [6] (Poly.term (-1) [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 512) (Proof.known 16)) (Proof.known 17)) (Proof.byContradiction 18 (Poly.term 511 [] (Poly.term (-1) [10] (Poly.term 1 [11] Poly.zero))) (Proof.add (Proof.add (Proof.known 18) (Proof.known 7)) (Proof.right (Proof.known 10)))))) (Proof.byContradiction 19 (Poly.term (-1) [6] (Poly.term 1 [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 512) (Proof.known 19)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 17))) (Proof.byContradiction 20 (Poly.term 511 [] (Poly.term 1 [10] (Poly.term (-1) [11] Poly.zero))) (Proof.add (Proof.add (Proof.known 20) (Proof.right (Proof.known 6))) (Proof.known 11))))))) (Proof.have 24 (Proof.hyp 15) (Proof.have 25 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 24)) (Proof.left (Proof.known 24)))) (Proof.have 26 (Proof.hyp 7) (Proof.have 27 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 26)) (Proof.left (Proof.known 26)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 13)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13)))) (Proof.cases 14 (Proof.known 0) (Proof.cases 15 (Proof.known 14) (Proof.add (Proof.known 15) (Proof.known 21)) (Proof.add (Proof.known 15) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 21)))) (Proof.cases 22 (Proof.known 14) (Proof.cases 23 (Proof.known 22) (Proof.add (Proof.add (Proof.known 23) (Proof.known 25)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27))) (Proof.add (Proof.add (Proof.known 23) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 25))) (Proof.known 27))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 22))))))))))))))))))))]))])

theorem path0_safe : path0.StaysSafe contract :=
  safe_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem safe : launcher.Safe :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_safe <| all_nil⟩

theorem covered : launcher.Covered := safe.1

theorem in_bounds : launcher.InBounds := safe.in_bounds

theorem race_free : launcher.RaceFree := safe.race_free

end SiluMul

#print axioms SiluMul.safe
#print axioms SiluMul.covered
#print axioms SiluMul.in_bounds
#print axioms SiluMul.race_free
