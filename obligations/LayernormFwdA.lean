-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace LayernormFwdA

-- Inputs, by number: M, N.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.input 1) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _layernorm_kernel(x_ptr, w_ptr, b_ptr, y_ptr, stride, n, eps)
  (Block.ops [
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.const 32 256) [])),  -- layernorm_fwd_a.py:9 arith.constant
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- layernorm_fwd_a.py:9 arith.constant
    (Op.mk 12 [] Elem.float (Action.map (Fn.float "constant f32 f32 4607182418800017408") [])),  -- layernorm_fwd_a.py:25 rstd arith.constant
    (Op.mk 13 [256] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- layernorm_fwd_a.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.programId 0)),  -- layernorm_fwd_a.py:10 row tt.get_program_id
    (Op.mk 15 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 7])),  -- layernorm_fwd_a.py:11 x_ptr arith.muli
    (Op.mk 16 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 15])),  -- layernorm_fwd_a.py:11 x_ptr tt.addptr
    (Op.mk 17 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 15])),  -- layernorm_fwd_a.py:12 y_ptr tt.addptr
    (Op.mk 18 [256] (Elem.int 32) (Action.range 0))]  -- layernorm_fwd_a.py:13 lanes tt.make_range
  (Block.forLoop 19 32 Predicate.slt 11 8 10 [(Prod.mk [256] Elem.float)] [13]
    (Block.ops [
      (Op.mk 26 [256] (Elem.int 32) (Action.view 24 [] [])),  -- layernorm_fwd_a.py:17 total tt.splat
      (Op.mk 27 [256] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [26, 18])),  -- layernorm_fwd_a.py:17 total arith.addi
      (Op.mk 28 [256] (Elem.int 32) (Action.view 8 [] [])),  -- layernorm_fwd_a.py:17 total tt.splat
      (Op.mk 29 [256] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [27, 28])),  -- layernorm_fwd_a.py:17 total arith.cmpi
      (Op.mk 30 [] Elem.ptr (Action.map (Fn.addptr 32) [16, 24])),  -- layernorm_fwd_a.py:17 total tt.addptr
      (Op.mk 31 [256] Elem.ptr (Action.view 30 [] [])),  -- layernorm_fwd_a.py:17 total tt.splat
      (Op.mk 32 [256] Elem.ptr (Action.map (Fn.addptr 32) [31, 18])),  -- layernorm_fwd_a.py:17 total tt.addptr
      (Op.mk 33 [256] Elem.float (Action.load false 32 (some 29) (some 13))),  -- layernorm_fwd_a.py:17 total tt.load
      (Op.mk 34 [256] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [25, 33]))]  -- layernorm_fwd_a.py:17 total arith.addf
    (Block.yield [34])) 35
  (Block.ops [
    (Op.mk 39 [] Elem.float (Action.reduce [25] [256] 0 (Combiner.mk [36, 37] [(Prod.mk 38 (Prod.mk (Fn.float "arith.addf f32 f32") [36, 37]))] [38]) 0)),  -- layernorm_fwd_a.py:18 mean tt.reduce
    (Op.mk 40 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [8])),  -- layernorm_fwd_a.py:18 mean arith.sitofp
    (Op.mk 41 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [39, 40]))]  -- layernorm_fwd_a.py:18 mean arith.divf
  (Block.forLoop 42 32 Predicate.slt 11 8 10 [(Prod.mk [256] Elem.float)] [13]
    (Block.ops [
      (Op.mk 49 [256] (Elem.int 32) (Action.view 47 [] [])),  -- layernorm_fwd_a.py:22 live tt.splat
      (Op.mk 50 [256] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [49, 18])),  -- layernorm_fwd_a.py:22 live arith.addi
      (Op.mk 51 [256] (Elem.int 32) (Action.view 8 [] [])),  -- layernorm_fwd_a.py:22 live tt.splat
      (Op.mk 52 [256] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [50, 51])),  -- layernorm_fwd_a.py:22 live arith.cmpi
      (Op.mk 53 [] Elem.ptr (Action.map (Fn.addptr 32) [16, 47])),  -- layernorm_fwd_a.py:23 d tt.addptr
      (Op.mk 54 [256] Elem.ptr (Action.view 53 [] [])),  -- layernorm_fwd_a.py:23 d tt.splat
      (Op.mk 55 [256] Elem.ptr (Action.map (Fn.addptr 32) [54, 18])),  -- layernorm_fwd_a.py:23 d tt.addptr
      (Op.mk 56 [256] Elem.float (Action.load false 55 (some 52) (some 13))),  -- layernorm_fwd_a.py:23 d tt.load
      (Op.mk 57 [256] Elem.float (Action.view 41 [] [])),  -- layernorm_fwd_a.py:23 d tt.splat
      (Op.mk 58 [256] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [56, 57])),  -- layernorm_fwd_a.py:23 d arith.subf
      (Op.mk 59 [256] Elem.float (Action.map Fn.select [52, 58, 13])),  -- layernorm_fwd_a.py:23 d arith.select
      (Op.mk 60 [256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [59, 59])),  -- layernorm_fwd_a.py:24 squares arith.mulf
      (Op.mk 61 [256] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [48, 60]))]  -- layernorm_fwd_a.py:24 squares arith.addf
    (Block.yield [61])) 62
  (Block.ops [
    (Op.mk 66 [] Elem.float (Action.reduce [48] [256] 0 (Combiner.mk [63, 64] [(Prod.mk 65 (Prod.mk (Fn.float "arith.addf f32 f32") [63, 64]))] [65]) 0)),  -- layernorm_fwd_a.py:25 rstd tt.reduce
    (Op.mk 67 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [66, 40])),  -- layernorm_fwd_a.py:25 rstd arith.divf
    (Op.mk 68 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [67, 9])),  -- layernorm_fwd_a.py:25 rstd arith.addf
    (Op.mk 69 [] Elem.float (Action.map (Fn.float "math.sqrt f32 f32") [68])),  -- layernorm_fwd_a.py:25 rstd math.sqrt
    (Op.mk 70 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [12, 69]))]  -- layernorm_fwd_a.py:25 rstd arith.divf
  (Block.forLoop 71 32 Predicate.slt 11 8 10 [] []
    (Block.ops [
      (Op.mk 76 [256] (Elem.int 32) (Action.view 75 [] [])),  -- layernorm_fwd_a.py:28 cols tt.splat
      (Op.mk 77 [256] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [76, 18])),  -- layernorm_fwd_a.py:28 cols arith.addi
      (Op.mk 78 [256] (Elem.int 32) (Action.view 8 [] [])),  -- layernorm_fwd_a.py:29 live tt.splat
      (Op.mk 79 [256] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [77, 78])),  -- layernorm_fwd_a.py:29 live arith.cmpi
      (Op.mk 80 [256] Elem.ptr (Action.view 16 [] [])),  -- layernorm_fwd_a.py:30 x tt.splat
      (Op.mk 81 [256] Elem.ptr (Action.map (Fn.addptr 32) [80, 77])),  -- layernorm_fwd_a.py:30 x tt.addptr
      (Op.mk 82 [256] Elem.float (Action.load false 81 (some 79) (some 13))),  -- layernorm_fwd_a.py:30 x tt.load
      (Op.mk 83 [256] Elem.ptr (Action.view 4 [] [])),  -- layernorm_fwd_a.py:31 w tt.splat
      (Op.mk 84 [256] Elem.ptr (Action.map (Fn.addptr 32) [83, 77])),  -- layernorm_fwd_a.py:31 w tt.addptr
      (Op.mk 85 [256] Elem.float (Action.load false 84 (some 79) (some 13))),  -- layernorm_fwd_a.py:31 w tt.load
      (Op.mk 86 [256] Elem.ptr (Action.view 5 [] [])),  -- layernorm_fwd_a.py:32 b tt.splat
      (Op.mk 87 [256] Elem.ptr (Action.map (Fn.addptr 32) [86, 77])),  -- layernorm_fwd_a.py:32 b tt.addptr
      (Op.mk 88 [256] Elem.float (Action.load false 87 (some 79) (some 13))),  -- layernorm_fwd_a.py:32 b tt.load
      (Op.mk 89 [256] Elem.ptr (Action.view 17 [] [])),  -- layernorm_fwd_a.py:33 tt.splat
      (Op.mk 90 [256] Elem.ptr (Action.map (Fn.addptr 32) [89, 77])),  -- layernorm_fwd_a.py:33 tt.addptr
      (Op.mk 91 [256] Elem.float (Action.view 41 [] [])),  -- layernorm_fwd_a.py:33 tt.splat
      (Op.mk 92 [256] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [82, 91])),  -- layernorm_fwd_a.py:33 arith.subf
      (Op.mk 93 [256] Elem.float (Action.view 70 [] [])),  -- layernorm_fwd_a.py:33 tt.splat
      (Op.mk 94 [256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [92, 93])),  -- layernorm_fwd_a.py:33 arith.mulf
      (Op.mk 95 [256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [94, 85])),  -- layernorm_fwd_a.py:33 arith.mulf
      (Op.mk 96 [256] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [95, 88])),  -- layernorm_fwd_a.py:33 arith.addf
      (Op.mk 97 [256] Elem.float (Action.store false 90 96 (some 79)))]  -- layernorm_fwd_a.py:33 tt.store
    (Block.yield [])) 98
  Block.ret)))))))

-- Buffers, by number: x, weight, bias, y.
noncomputable def path0 : Path := (Path.mk [] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 1), (Expr.input 1), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel0 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [8, 15, 27, 35, 50, 62, 77, 98] [
    (LoopHint.mk 19 [(Evolution.linear (Term.lit 256) true), Evolution.arbitrary] []),
    (LoopHint.mk 42 [(Evolution.linear (Term.lit 256) true), Evolution.arbitrary] []),
    (LoopHint.mk 71 [(Evolution.linear (Term.lit 256) true)] [])]) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 19) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 42) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 71) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 142) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 143) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.known 0) (Proof.fact 3 []))),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.mul (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))) (Proof.mul (Proof.byContradiction 4 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 4) (Proof.known 3))) (Proof.fact 2 [])))) (Proof.known 3)))))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 256 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.hyp 2)) (Proof.add (Proof.add (Proof.mul (Proof.nat 256) (Proof.cut 256 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))) (Proof.hyp 1)) (Proof.fact 3 [])))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 256 (Proof.known 0)) (Proof.hyp 1)) (Proof.add (Proof.add (Proof.mul (Proof.nat 256) (Proof.cut 256 (Proof.known 0))) (Proof.hyp 0)) (Proof.fact 3 []))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 256 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.hyp 2)) (Proof.add (Proof.add (Proof.mul (Proof.nat 256) (Proof.cut 256 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))) (Proof.hyp 1)) (Proof.fact 3 [])))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 256 (Proof.known 0)) (Proof.hyp 1)) (Proof.add (Proof.add (Proof.mul (Proof.nat 256) (Proof.cut 256 (Proof.known 0))) (Proof.hyp 0)) (Proof.fact 3 []))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 256 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.hyp 2)) (Proof.add (Proof.add (Proof.mul (Proof.nat 256) (Proof.cut 256 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))) (Proof.hyp 1)) (Proof.fact 3 [])))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 256 (Proof.known 0)) (Proof.hyp 1)) (Proof.add (Proof.add (Proof.mul (Proof.nat 256) (Proof.cut 256 (Proof.known 0))) (Proof.hyp 0)) (Proof.fact 3 []))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 4) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.nat 256) (Proof.hyp 3))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 6) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.nat 256) (Proof.hyp 3))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 8) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.nat 256) (Proof.hyp 3))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 256 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1)))) (Proof.hyp 3)) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 256 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1)))) (Proof.hyp 3)) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 8) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.nat 256) (Proof.hyp 3))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 3 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 4 (Proof.hyp 0) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 2)) (Proof.known 4)) (Proof.byContradiction 5 (Poly.term (-1) [] (Poly.term 1 [1] (Poly.term (-256) [11] (Poly.term 256 [12] (Poly.term (-1) [13] (Poly.term 1 [14] Poly.zero)))))) (Proof.add (Proof.cut 256 (Proof.add (Proof.add (Proof.known 5) (Proof.left (Proof.hyp 16))) (Proof.hyp 1))) (Proof.hyp 18))))) (Proof.byContradiction 6 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.byContradiction 7 (Poly.term (-1) [] (Poly.term 1 [1] (Poly.term 256 [11] (Poly.term (-256) [12] (Poly.term 1 [13] (Poly.term (-1) [14] Poly.zero)))))) (Proof.add (Proof.cut 256 (Proof.add (Proof.add (Proof.known 7) (Proof.hyp 15)) (Proof.left (Proof.hyp 2)))) (Proof.hyp 4))))))) (Proof.have 11 (Proof.hyp 25) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 11) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.have 17 (Proof.hyp 27) (Proof.have 18 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 17)) (Proof.left (Proof.known 17)))) (Proof.have 19 (Proof.hyp 13) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 19)) (Proof.left (Proof.known 19)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 8)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8)))) (Proof.cases 9 (Proof.known 0) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.cases 15 (Proof.known 9) (Proof.cases 16 (Proof.known 15) (Proof.add (Proof.add (Proof.known 16) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20))) (Proof.add (Proof.add (Proof.known 16) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 18))) (Proof.known 20))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15)))))))))))))))))]))])

theorem path0_safe : path0.StaysSafe contract :=
  safe_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem safe : launcher.Safe :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_safe <| all_nil⟩

theorem covered : launcher.Covered := safe.1

theorem in_bounds : launcher.InBounds := safe.in_bounds

theorem race_free : launcher.RaceFree := safe.race_free

end LayernormFwdA

#print axioms LayernormFwdA.safe
#print axioms LayernormFwdA.covered
#print axioms LayernormFwdA.in_bounds
#print axioms LayernormFwdA.race_free
