-- warpproof obligation v1 (native)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace RmsnormFwd

-- Inputs, by number: N, M.

def lemmas : List Lemma := []

-- The launcher.

def launcher : Launcher := Launcher.read "[(Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _rmsnorm_kernel(x_ptr, w_ptr, y_ptr, stride_xn, stride_ym, n, eps)
  (Block.ops [
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.const 32 512) [])),  -- rmsnorm_fwd.py:9 arith.constant
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- rmsnorm_fwd.py:9 arith.constant
    (Op.mk 12 [512] Elem.float (Action.map (Fn.float \"constant f32 f32 0\") [])),  -- rmsnorm_fwd.py:9 arith.constant
    (Op.mk 13 [] (Elem.int 32) (Action.programId 0)),  -- rmsnorm_fwd.py:10 token tt.get_program_id
    (Op.mk 14 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 13])),  -- rmsnorm_fwd.py:11 src tt.addptr
    (Op.mk 15 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- rmsnorm_fwd.py:12 dst arith.muli
    (Op.mk 16 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 15]))]  -- rmsnorm_fwd.py:12 dst tt.addptr
  (Block.forLoop 17 32 Predicate.slt 11 8 10 [(Prod.mk [512] Elem.float)] [12]
    (Block.ops [
      (Op.mk 24 [512] (Elem.int 32) (Action.range 0)),  -- rmsnorm_fwd.py:16 cols tt.make_range
      (Op.mk 25 [512] (Elem.int 32) (Action.view 22 [] [])),  -- rmsnorm_fwd.py:16 cols tt.splat
      (Op.mk 26 [512] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [25, 24])),  -- rmsnorm_fwd.py:16 cols arith.addi
      (Op.mk 27 [512] (Elem.int 32) (Action.view 8 [] [])),  -- rmsnorm_fwd.py:17 x tt.splat
      (Op.mk 28 [512] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [26, 27])),  -- rmsnorm_fwd.py:17 x arith.cmpi
      (Op.mk 29 [512] (Elem.int 32) (Action.view 6 [] [])),  -- rmsnorm_fwd.py:17 x tt.splat
      (Op.mk 30 [512] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [26, 29])),  -- rmsnorm_fwd.py:17 x arith.muli
      (Op.mk 31 [512] Elem.ptr (Action.view 14 [] [])),  -- rmsnorm_fwd.py:17 x tt.splat
      (Op.mk 32 [512] Elem.ptr (Action.map (Fn.addptr 32) [31, 30])),  -- rmsnorm_fwd.py:17 x tt.addptr
      (Op.mk 33 [512] Elem.float (Action.load false 32 (some 28) (some 12))),  -- rmsnorm_fwd.py:17 x tt.load
      (Op.mk 34 [512] Elem.float (Action.map (Fn.float \"arith.mulf f32 f32\") [33, 33])),  -- rmsnorm_fwd.py:18 energy arith.mulf
      (Op.mk 35 [512] Elem.float (Action.map (Fn.float \"arith.addf f32 f32\") [23, 34]))]  -- rmsnorm_fwd.py:18 energy arith.addf
    (Block.yield [35])) 36
  (Block.ops [
    (Op.mk 40 [] Elem.float (Action.reduce [23] [512] 0 (Combiner.mk [37, 38] [(Prod.mk 39 (Prod.mk (Fn.float \"arith.addf f32 f32\") [37, 38]))] [39]) 0)),  -- rmsnorm_fwd.py:19 gain tt.reduce
    (Op.mk 41 [] Elem.float (Action.map (Fn.float \"arith.sitofp i32 f32\") [8])),  -- rmsnorm_fwd.py:19 gain arith.sitofp
    (Op.mk 42 [] Elem.float (Action.map (Fn.float \"arith.divf f32 f32\") [40, 41])),  -- rmsnorm_fwd.py:19 gain arith.divf
    (Op.mk 43 [] Elem.float (Action.map (Fn.float \"arith.addf f32 f32\") [42, 9])),  -- rmsnorm_fwd.py:19 gain arith.addf
    (Op.mk 44 [] Elem.float (Action.map (Fn.float \"math.rsqrt f32 f32\") [43]))]  -- rmsnorm_fwd.py:19 gain math.rsqrt
  (Block.forLoop 45 32 Predicate.slt 11 8 10 [] []
    (Block.ops [
      (Op.mk 50 [512] (Elem.int 32) (Action.range 0)),  -- rmsnorm_fwd.py:22 cols tt.make_range
      (Op.mk 51 [512] (Elem.int 32) (Action.view 49 [] [])),  -- rmsnorm_fwd.py:22 cols tt.splat
      (Op.mk 52 [512] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [51, 50])),  -- rmsnorm_fwd.py:22 cols arith.addi
      (Op.mk 53 [512] (Elem.int 32) (Action.view 8 [] [])),  -- rmsnorm_fwd.py:23 x tt.splat
      (Op.mk 54 [512] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [52, 53])),  -- rmsnorm_fwd.py:23 x arith.cmpi
      (Op.mk 55 [512] Elem.ptr (Action.view 14 [] [])),  -- rmsnorm_fwd.py:23 x tt.splat
      (Op.mk 56 [512] Elem.ptr (Action.map (Fn.addptr 32) [55, 52])),  -- rmsnorm_fwd.py:23 x tt.addptr
      (Op.mk 57 [512] Elem.float (Action.load false 56 (some 54) (some 12))),  -- rmsnorm_fwd.py:23 x tt.load
      (Op.mk 58 [512] Elem.ptr (Action.view 4 [] [])),  -- rmsnorm_fwd.py:24 w tt.splat
      (Op.mk 59 [512] Elem.ptr (Action.map (Fn.addptr 32) [58, 52])),  -- rmsnorm_fwd.py:24 w tt.addptr
      (Op.mk 60 [512] Elem.float (Action.load false 59 (some 54) (some 12))),  -- rmsnorm_fwd.py:24 w tt.load
      (Op.mk 61 [512] Elem.ptr (Action.view 16 [] [])),  -- rmsnorm_fwd.py:25 tt.splat
      (Op.mk 62 [512] Elem.ptr (Action.map (Fn.addptr 32) [61, 52])),  -- rmsnorm_fwd.py:25 tt.addptr
      (Op.mk 63 [512] Elem.float (Action.view 44 [] [])),  -- rmsnorm_fwd.py:25 tt.splat
      (Op.mk 64 [512] Elem.float (Action.map (Fn.float \"arith.mulf f32 f32\") [57, 63])),  -- rmsnorm_fwd.py:25 arith.mulf
      (Op.mk 65 [512] Elem.float (Action.map (Fn.float \"arith.mulf f32 f32\") [64, 60])),  -- rmsnorm_fwd.py:25 arith.mulf
      (Op.mk 66 [512] Elem.float (Action.store false 62 65 (some 54)))]  -- rmsnorm_fwd.py:25 tt.store
    (Block.yield [])) 67
  Block.ret)))))]"
  "(Launcher.mk [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.input 0) (Expr.lit 1073741824))] [
-- Buffers, by number: x, weight, y.
(Path.mk [] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk 0 (Expr.input 1) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 0)), (Argument.float \"constant f32 f32 4517329193108106637\")])])])] [])"

def dossier : Dossier := Dossier.read "(Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])" [
  "(Advice.mk [] [] [(Prod.mk (Hints.mk [8, 15, 26, 36, 52, 67] [(LoopHint.mk 17 [(Evolution.linear (Term.lit 512) true), Evolution.arbitrary] []), (LoopHint.mk 45 [(Evolution.linear (Term.lit 512) true)] [])]) (Cert.mk [(Atom.mk (Symbol.input 0) Poly.zero Poly.zero), (Atom.mk (Symbol.input 1) Poly.zero Poly.zero), (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero), (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero), (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero), (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero), (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero), (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero), (Atom.mk (Symbol.sym 17) Poly.zero Poly.zero), (Atom.mk (Symbol.sym 45) Poly.zero Poly.zero), (Atom.mk (Symbol.sym 90) Poly.zero Poly.zero), (Atom.mk (Symbol.sym 91) Poly.zero Poly.zero), (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero), (Atom.mk (Symbol.wrap 32) (Poly.term 512 [8, 1] (Poly.term 1 [12, 1] Poly.zero)) Poly.zero), (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [(Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 0 [])) (Proof.add (Proof.known 0) (Proof.fact 3 []))), (Proof.have 1 (Proof.fact 0 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 2 [])) (Proof.known 1)))))), (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)), (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 512 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.hyp 2)) (Proof.add (Proof.add (Proof.mul (Proof.nat 512) (Proof.cut 512 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))) (Proof.hyp 1)) (Proof.fact 3 [])))), (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 512 (Proof.known 0)) (Proof.hyp 1)) (Proof.add (Proof.add (Proof.mul (Proof.nat 512) (Proof.cut 512 (Proof.known 0))) (Proof.hyp 0)) (Proof.fact 3 []))), (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)), (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)), (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 512 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.hyp 2)) (Proof.add (Proof.add (Proof.mul (Proof.nat 512) (Proof.cut 512 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))) (Proof.hyp 1)) (Proof.fact 3 [])))), (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 512 (Proof.known 0)) (Proof.hyp 1)) (Proof.add (Proof.add (Proof.mul (Proof.nat 512) (Proof.cut 512 (Proof.known 0))) (Proof.hyp 0)) (Proof.fact 3 []))), (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)), (Proof.have 3 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 4 (Proof.left (Proof.hyp 1)) (Proof.have 5 (Proof.hyp 3) (Proof.have 6 (Proof.fact 0 []) (Proof.have 7 (Proof.hyp 0) (Proof.have 9 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 512 [8, 1] (Poly.term 1 [12, 1] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 512 (Proof.add (Proof.known 2) (Proof.mul (Proof.known 3) (Proof.known 4)))) (Proof.mul (Proof.known 3) (Proof.known 5))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.mul (Proof.add (Proof.known 6) (Proof.nat 1)) (Proof.add (Proof.known 2) (Proof.mul (Proof.known 3) (Proof.known 7)))) (Proof.mul (Proof.byContradiction 8 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 8) (Proof.known 6))) (Proof.fact 2 [])))) (Proof.known 6))) (Proof.known 1)) (Proof.have 10 (Proof.hyp 4) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 9)) (Proof.mul (Proof.known 3) (Proof.known 4))) (Proof.mul (Proof.mul (Proof.nat 512) (Proof.known 3)) (Proof.known 5))) (Proof.left (Proof.known 10))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))) (Proof.mul (Proof.known 3) (Proof.known 7))) (Proof.right (Proof.known 10))))))))))), (Proof.have 1 (Proof.hyp 6) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.nat 512) (Proof.hyp 3))) (Proof.left (Proof.known 1))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.right (Proof.known 1))) (Proof.mul (Proof.byContradiction 2 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 2) (Proof.fact 0 []))) (Proof.fact 1 []))))), (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 512 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1)))) (Proof.hyp 3)) (Proof.add (Proof.known 0) (Proof.hyp 0))), (Proof.have 1 (Proof.add (Proof.fact 0 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 6) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.nat 512) (Proof.hyp 3))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))), (Proof.have 3 (Proof.add (Proof.fact 0 []) (Proof.nat 1)) (Proof.have 4 (Proof.hyp 0) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 2)) (Proof.known 4)) (Proof.byContradiction 5 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-512) [10] (Poly.term 512 [11] (Poly.term (-1) [12] (Poly.term 1 [14] Poly.zero)))))) (Proof.add (Proof.cut 512 (Proof.add (Proof.add (Proof.known 5) (Proof.left (Proof.hyp 14))) (Proof.hyp 1))) (Proof.hyp 16))))) (Proof.byContradiction 6 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.byContradiction 7 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 512 [10] (Poly.term (-512) [11] (Poly.term 1 [12] (Poly.term (-1) [14] Poly.zero)))))) (Proof.add (Proof.cut 512 (Proof.add (Proof.add (Proof.known 7) (Proof.hyp 13)) (Proof.left (Proof.hyp 2)))) (Proof.hyp 4))))))) (Proof.have 11 (Proof.hyp 21) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 9) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.have 17 (Proof.hyp 23) (Proof.have 18 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 17)) (Proof.left (Proof.known 17)))) (Proof.have 19 (Proof.hyp 11) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 19)) (Proof.left (Proof.known 19)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 8)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8)))) (Proof.cases 9 (Proof.known 0) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.cases 15 (Proof.known 9) (Proof.cases 16 (Proof.known 15) (Proof.add (Proof.add (Proof.known 16) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20))) (Proof.add (Proof.add (Proof.known 16) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 18))) (Proof.known 20))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15)))))))))))))))))]))])"]

theorem safe : launcher.Safe :=
  Launcher.safe_of_check lemmas dossier (by native_decide)

theorem covered : launcher.Covered := safe.1

theorem in_bounds : launcher.InBounds := safe.in_bounds

theorem race_free : launcher.RaceFree := safe.race_free

end RmsnormFwd

#print axioms RmsnormFwd.safe
#print axioms RmsnormFwd.covered
#print axioms RmsnormFwd.in_bounds
#print axioms RmsnormFwd.race_free
