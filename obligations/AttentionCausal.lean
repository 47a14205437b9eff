-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace AttentionCausal

-- Inputs, by number: B, S.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.mul (Expr.mul (Expr.lit 32) (Expr.input 0)) (Expr.input 1)) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10]  -- _causal_kernel(q_ptr, k_ptr, v_ptr, o_ptr, scale, seq_len, stride_b, stride_s)
  (Block.ops [
    (Op.mk 11 [64] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- attention_causal.py:20 z arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- attention_causal.py:24 arith.constant
    (Op.mk 13 [64, 32] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- attention_causal.py:9 arith.constant
    (Op.mk 14 [32, 32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- attention_causal.py:9 arith.constant
    (Op.mk 15 [] (Elem.int 32) (Action.map (Fn.const 32 32) [])),  -- attention_causal.py:9 arith.constant
    (Op.mk 16 [64] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- attention_causal.py:19 m arith.constant
    (Op.mk 17 [64, 32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- attention_causal.py:9 arith.constant
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.const 32 64) [])),  -- attention_causal.py:12 first_row arith.constant
    (Op.mk 19 [] (Elem.int 32) (Action.programId 0)),  -- attention_causal.py:12 first_row tt.get_program_id
    (Op.mk 20 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [19, 18])),  -- attention_causal.py:12 first_row arith.muli
    (Op.mk 21 [] (Elem.int 32) (Action.programId 1)),  -- attention_causal.py:13 base tt.get_program_id
    (Op.mk 22 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [21, 9])),  -- attention_causal.py:13 base arith.muli
    (Op.mk 23 [64] (Elem.int 32) (Action.range 0)),  -- attention_causal.py:14 rows tt.make_range
    (Op.mk 24 [64] (Elem.int 32) (Action.view 20 [] [])),  -- attention_causal.py:14 rows tt.splat
    (Op.mk 25 [64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [24, 23])),  -- attention_causal.py:14 rows arith.addi
    (Op.mk 26 [32] (Elem.int 32) (Action.range 0)),  -- attention_causal.py:15 dims tt.make_range
    (Op.mk 27 [64, 1] (Elem.int 32) (Action.view 25 [64] [(some 0)])),  -- attention_causal.py:16 row_offs tt.expand_dims
    (Op.mk 28 [64, 1] (Elem.int 32) (Action.view 10 [] [])),  -- attention_causal.py:16 row_offs tt.splat
    (Op.mk 29 [64, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [27, 28])),  -- attention_causal.py:16 row_offs arith.muli
    (Op.mk 30 [64, 1] (Elem.int 32) (Action.view 22 [] [])),  -- attention_causal.py:16 row_offs tt.splat
    (Op.mk 31 [64, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- attention_causal.py:16 row_offs arith.addi
    (Op.mk 32 [1, 32] (Elem.int 32) (Action.view 26 [32] [(some 1)])),  -- attention_causal.py:16 row_offs tt.expand_dims
    (Op.mk 33 [64, 32] (Elem.int 32) (Action.view 31 [64, 1] [(some 0), none])),  -- attention_causal.py:16 row_offs tt.broadcast
    (Op.mk 34 [64, 32] (Elem.int 32) (Action.view 32 [1, 32] [none, (some 1)])),  -- attention_causal.py:16 row_offs tt.broadcast
    (Op.mk 35 [64, 32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [33, 34])),  -- attention_causal.py:16 row_offs arith.addi
    (Op.mk 36 [64, 1] (Elem.int 32) (Action.view 8 [] [])),  -- attention_causal.py:17 q tt.splat
    (Op.mk 37 [64, 1] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [27, 36])),  -- attention_causal.py:17 q arith.cmpi
    (Op.mk 38 [64, 32] Elem.ptr (Action.view 3 [] [])),  -- attention_causal.py:17 q tt.splat
    (Op.mk 39 [64, 32] Elem.ptr (Action.map (Fn.addptr 32) [38, 35])),  -- attention_causal.py:17 q tt.addptr
    (Op.mk 40 [64, 32] (Elem.int 1) (Action.view 37 [64, 1] [(some 0), none])),  -- attention_causal.py:17 q tt.broadcast
    (Op.mk 41 [64, 32] Elem.float (Action.load false 39 (some 40) (some 17))),  -- attention_causal.py:17 q tt.load
    (Op.mk 42 [64, 32] Elem.float (Action.view 7 [] [])),  -- attention_causal.py:17 q tt.splat
    (Op.mk 43 [64, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [41, 42])),  -- attention_causal.py:17 q arith.mulf
    (Op.mk 44 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [20, 15])),  -- attention_causal.py:23 stop arith.addi
    (Op.mk 45 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mins 32) [44, 8]))]  -- attention_causal.py:23 stop arith.minsi
  (Block.forLoop 46 32 Predicate.slt 12 45 15 [(Prod.mk [64] Elem.float), (Prod.mk [64] Elem.float), (Prod.mk [64, 32] Elem.float)] [16, 11, 17]
    (Block.ops [
      (Op.mk 57 [32] (Elem.int 32) (Action.view 53 [] [])),  -- attention_causal.py:25 keys tt.splat
      (Op.mk 58 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [57, 26])),  -- attention_causal.py:25 keys arith.addi
      (Op.mk 59 [32, 1] (Elem.int 32) (Action.view 58 [32] [(some 0)])),  -- attention_causal.py:26 key_offs tt.expand_dims
      (Op.mk 60 [32, 1] (Elem.int 32) (Action.view 10 [] [])),  -- attention_causal.py:26 key_offs tt.splat
      (Op.mk 61 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [59, 60])),  -- attention_causal.py:26 key_offs arith.muli
      (Op.mk 62 [32, 1] (Elem.int 32) (Action.view 22 [] [])),  -- attention_causal.py:26 key_offs tt.splat
      (Op.mk 63 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [62, 61])),  -- attention_causal.py:26 key_offs arith.addi
      (Op.mk 64 [32, 32] (Elem.int 32) (Action.view 63 [32, 1] [(some 0), none])),  -- attention_causal.py:26 key_offs tt.broadcast
      (Op.mk 65 [32, 32] (Elem.int 32) (Action.view 32 [1, 32] [none, (some 1)])),  -- attention_causal.py:26 key_offs tt.broadcast
      (Op.mk 66 [32, 32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [64, 65])),  -- attention_causal.py:26 key_offs arith.addi
      (Op.mk 67 [32, 1] (Elem.int 32) (Action.view 8 [] [])),  -- attention_causal.py:27 k tt.splat
      (Op.mk 68 [32, 1] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [59, 67])),  -- attention_causal.py:27 k arith.cmpi
      (Op.mk 69 [32, 32] Elem.ptr (Action.view 4 [] [])),  -- attention_causal.py:27 k tt.splat
      (Op.mk 70 [32, 32] Elem.ptr (Action.map (Fn.addptr 32) [69, 66])),  -- attention_causal.py:27 k tt.addptr
      (Op.mk 71 [32, 32] (Elem.int 1) (Action.view 68 [32, 1] [(some 0), none])),  -- attention_causal.py:27 k tt.broadcast
      (Op.mk 72 [32, 32] Elem.float (Action.load false 70 (some 71) (some 14))),  -- attention_causal.py:27 k tt.load
      (Op.mk 73 [32, 32] Elem.ptr (Action.view 5 [] [])),  -- attention_causal.py:28 v tt.splat
      (Op.mk 74 [32, 32] Elem.ptr (Action.map (Fn.addptr 32) [73, 66])),  -- attention_causal.py:28 v tt.addptr
      (Op.mk 75 [32, 32] Elem.float (Action.load false 74 (some 71) (some 14))),  -- attention_causal.py:28 v tt.load
      (Op.mk 76 [1, 32] (Elem.int 32) (Action.view 58 [32] [(some 1)])),  -- attention_causal.py:29 s tt.expand_dims
      (Op.mk 77 [64, 32] (Elem.int 32) (Action.view 76 [1, 32] [none, (some 1)])),  -- attention_causal.py:29 s tt.broadcast
      (Op.mk 78 [64, 32] (Elem.int 32) (Action.view 27 [64, 1] [(some 0), none])),  -- attention_causal.py:29 s tt.broadcast
      (Op.mk 79 [64, 32] (Elem.int 1) (Action.map (Fn.compare Predicate.sle 32) [77, 78])),  -- attention_causal.py:29 s arith.cmpi
      (Op.mk 80 [32, 32] Elem.float (Action.view 72 [32, 32] [(some 1), (some 0)])),  -- attention_causal.py:29 s tt.trans
      (Op.mk 81 [64, 32] Elem.float (Action.dot 43 80 17 32 (Fn.float "arith.mulf f32 f32") (Fn.float "arith.addf f32 f32"))),  -- attention_causal.py:29 s tt.dot
      (Op.mk 82 [64, 32] Elem.float (Action.map Fn.select [79, 81, 13])),  -- attention_causal.py:29 s arith.select
      (Op.mk 86 [64] Elem.float (Action.reduce [82] [64, 32] 1 (Combiner.mk [83, 84] [(Prod.mk 85 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [83, 84]))] [85]) 0)),  -- attention_causal.py:30 m_next tt.reduce
      (Op.mk 87 [64] Elem.float (Action.map (Fn.float "arith.maxnumf f32 f32") [54, 86])),  -- attention_causal.py:30 m_next arith.maxnumf
      (Op.mk 88 [64, 1] Elem.float (Action.view 87 [64] [(some 0)])),  -- attention_causal.py:31 p tt.expand_dims
      (Op.mk 89 [64, 32] Elem.float (Action.view 88 [64, 1] [(some 0), none])),  -- attention_causal.py:31 p tt.broadcast
      (Op.mk 90 [64, 32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [82, 89])),  -- attention_causal.py:31 p arith.subf
      (Op.mk 91 [64, 32] Elem.float (Action.map (Fn.float "math.exp f32 f32") [90])),  -- attention_causal.py:31 p math.exp
      (Op.mk 92 [64] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [54, 87])),  -- attention_causal.py:32 shrink arith.subf
      (Op.mk 93 [64] Elem.float (Action.map (Fn.float "math.exp f32 f32") [92])),  -- attention_causal.py:32 shrink math.exp
      (Op.mk 94 [64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [55, 93])),  -- attention_causal.py:33 z arith.mulf
      (Op.mk 98 [64] Elem.float (Action.reduce [91] [64, 32] 1 (Combiner.mk [95, 96] [(Prod.mk 97 (Prod.mk (Fn.float "arith.addf f32 f32") [95, 96]))] [97]) 0)),  -- attention_causal.py:33 z tt.reduce
      (Op.mk 99 [64] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [94, 98])),  -- attention_causal.py:33 z arith.addf
      (Op.mk 100 [64, 1] Elem.float (Action.view 93 [64] [(some 0)])),  -- attention_causal.py:34 acc tt.expand_dims
      (Op.mk 101 [64, 32] Elem.float (Action.view 100 [64, 1] [(some 0), none])),  -- attention_causal.py:34 acc tt.broadcast
      (Op.mk 102 [64, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [56, 101])),  -- attention_causal.py:34 acc arith.mulf
      (Op.mk 103 [64, 32] Elem.float (Action.dot 91 75 102 32 (Fn.float "arith.mulf f32 f32") (Fn.float "arith.addf f32 f32")))]  -- attention_causal.py:34 acc tt.dot
    (Block.yield [87, 99, 103])) 104
  (Block.ops [
    (Op.mk 105 [64, 32] Elem.ptr (Action.view 6 [] [])),  -- attention_causal.py:37 tt.splat
    (Op.mk 106 [64, 32] Elem.ptr (Action.map (Fn.addptr 32) [105, 35])),  -- attention_causal.py:37 tt.addptr
    (Op.mk 107 [64, 1] Elem.float (Action.view 55 [64] [(some 0)])),  -- attention_causal.py:37 tt.expand_dims
    (Op.mk 108 [64, 32] Elem.float (Action.view 107 [64, 1] [(some 0), none])),  -- attention_causal.py:37 tt.broadcast
    (Op.mk 109 [64, 32] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 108])),  -- attention_causal.py:37 arith.divf
    (Op.mk 110 [64, 32] Elem.float (Action.store false 106 109 (some 40)))]  -- attention_causal.py:37 tt.store
  Block.ret))))

-- Buffers, by number: q, k, v, out.
noncomputable def path0 : Path := (Path.mk [] [
  (Expr.mul (Expr.mul (Expr.lit 32) (Expr.input 0)) (Expr.input 1)),
  (Expr.mul (Expr.mul (Expr.lit 32) (Expr.input 0)) (Expr.input 1)),
  (Expr.mul (Expr.mul (Expr.lit 32) (Expr.input 0)) (Expr.input 1)),
  (Expr.mul (Expr.mul (Expr.lit 32) (Expr.input 0)) (Expr.input 1))] [
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel0 (Expr.div (Expr.add (Expr.input 1) (Expr.lit 63)) (Expr.lit 64)) (Expr.input 0) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.float "constant f32 f32 4598175219545276416"), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.mul (Expr.lit 32) (Expr.input 1))), (Argument.int 32 (Expr.lit 32))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [8, 25, 44, 58, 104] [
    (LoopHint.mk 46 [(Evolution.linear (Term.lit 32) true), Evolution.arbitrary, Evolution.arbitrary, Evolution.arbitrary] [])]) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 63 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 64 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 63 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 64 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.min) (Poly.term 32 [] (Poly.term 64 [4] Poly.zero)) (Poly.term 1 [1] Poly.zero)),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 46) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 2048 [4] (Poly.term 32 [6, 1] (Poly.term 32 [12] (Poly.term 1 [13] Poly.zero)))) Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 32 [6, 1] (Poly.term 1024 [11] (Poly.term 32 [12] (Poly.term 1 [13] Poly.zero)))) Poly.zero),
    (Atom.mk (Symbol.lane 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 2048 [4] (Poly.term 32 [7, 1] (Poly.term 32 [12] (Poly.term 1 [16] Poly.zero)))) Poly.zero),
    (Atom.mk (Symbol.lane 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 2048 [6] (Poly.term 32 [8, 1] (Poly.term 32 [13] (Poly.term 1 [18] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.cut 2147483648 (Proof.add (Proof.mul (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.known 0)) (Proof.cut 32 (Proof.fact 2 [])))) (Proof.known 1)))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 1) (Proof.have 3 (Proof.fact 0 []) (Proof.have 5 (Proof.cases 4 (Proof.law Law.division [(Poly.term 63 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 64 [] Poly.zero)]) (Proof.known 4) (Proof.known 4)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 64 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.cut 2147483649 (Proof.add (Proof.mul (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.add (Proof.mul (Proof.nat 64) (Proof.add (Proof.cut 64 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2)))) (Proof.add (Proof.left (Proof.left (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 5))))))) (Proof.cut 32 (Proof.fact 2 [])))) (Proof.known 3))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.fact 0 []) (Proof.have 4 (Proof.cases 3 (Proof.law Law.division [(Poly.term 63 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 64 [] Poly.zero)]) (Proof.known 3) (Proof.known 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 64 (Proof.known 0)) (Proof.left (Proof.known 1))) (Proof.add (Proof.cut 2147483649 (Proof.add (Proof.mul (Proof.add (Proof.known 2) (Proof.nat 1)) (Proof.add (Proof.mul (Proof.nat 64) (Proof.add (Proof.cut 64 (Proof.known 0)) (Proof.right (Proof.known 1)))) (Proof.add (Proof.left (Proof.left (Proof.known 4))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 4))))))) (Proof.cut 32 (Proof.fact 2 [])))) (Proof.known 2)))))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.hyp 2)) (Proof.add (Proof.cut 2147483649 (Proof.add (Proof.mul (Proof.add (Proof.known 2) (Proof.nat 1)) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))) (Proof.hyp 1)) (Proof.right (Proof.left (Proof.law Law.min [(Poly.term 32 [] (Poly.term 64 [4] Poly.zero)), (Poly.term 1 [1] Poly.zero)]))))) (Proof.cut 32 (Proof.fact 2 [])))) (Proof.known 2))))),
    (Proof.have 1 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.known 0)) (Proof.hyp 1)) (Proof.add (Proof.cut 2147483617 (Proof.add (Proof.mul (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.cut 32 (Proof.known 0))) (Proof.hyp 0)) (Proof.right (Proof.left (Proof.law Law.min [(Poly.term 32 [] (Poly.term 64 [4] Poly.zero)), (Poly.term 1 [1] Poly.zero)]))))) (Proof.cut 32 (Proof.fact 2 [])))) (Proof.known 1)))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 6 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 7 (Proof.hyp 5) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.left (Proof.hyp 3)) (Proof.have 10 (Proof.right (Proof.known 3)) (Proof.have 11 (Proof.hyp 0) (Proof.have 12 (Proof.right (Proof.known 7)) (Proof.have 13 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 2048 [4] (Poly.term 32 [6, 1] (Poly.term 32 [12] (Poly.term 1 [13] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.known 5)) (Proof.mul (Proof.known 6) (Proof.known 8)))) (Proof.known 9)) (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.known 2) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 6) (Proof.known 12))) (Proof.cut 32 (Proof.fact 2 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 0) (Proof.known 13)) (Proof.known 4))) (Proof.known 5)) (Proof.mul (Proof.known 6) (Proof.known 8)))) (Proof.known 9)) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 6) (Proof.known 12))))))))))))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 6 (Proof.hyp 4) (Proof.have 7 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 8 (Proof.hyp 7) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.right (Proof.known 3)) (Proof.have 11 (Proof.hyp 0) (Proof.have 12 (Proof.right (Proof.known 8)) (Proof.have 13 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 32 [6, 1] (Poly.term 1024 [11] (Poly.term 32 [12] (Poly.term 1 [13] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.known 5)) (Proof.mul (Proof.nat 32) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.known 2) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 7) (Proof.known 12))) (Proof.cut 32 (Proof.fact 2 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 0) (Proof.known 13)) (Proof.known 4))) (Proof.known 5)) (Proof.mul (Proof.nat 32) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 7) (Proof.known 12))))))))))))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 6 (Proof.hyp 4) (Proof.have 7 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 8 (Proof.hyp 7) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.right (Proof.known 3)) (Proof.have 11 (Proof.hyp 0) (Proof.have 12 (Proof.right (Proof.known 8)) (Proof.have 13 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 32 [6, 1] (Poly.term 1024 [11] (Poly.term 32 [12] (Poly.term 1 [13] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.known 5)) (Proof.mul (Proof.nat 32) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.known 2) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 7) (Proof.known 12))) (Proof.cut 32 (Proof.fact 2 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 0) (Proof.known 13)) (Proof.known 4))) (Proof.known 5)) (Proof.mul (Proof.nat 32) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 7) (Proof.known 12))))))))))))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 6 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 7 (Proof.hyp 7) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.right (Proof.known 3)) (Proof.have 11 (Proof.hyp 0) (Proof.have 12 (Proof.right (Proof.known 7)) (Proof.have 13 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 2048 [4] (Poly.term 32 [6, 1] (Poly.term 32 [12] (Poly.term 1 [13] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.known 5)) (Proof.mul (Proof.known 6) (Proof.known 8)))) (Proof.known 9)) (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.known 2) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 6) (Proof.known 12))) (Proof.cut 32 (Proof.fact 2 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 0) (Proof.known 13)) (Proof.known 4))) (Proof.known 5)) (Proof.mul (Proof.known 6) (Proof.known 8)))) (Proof.known 9)) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 6) (Proof.known 12))))))))))))))),
    (Proof.have 5 (Proof.hyp 14) (Proof.have 6 (Proof.left (Proof.known 5)) (Proof.have 7 (Proof.hyp 13) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 10 (Proof.hyp 19) (Proof.have 11 (Proof.left (Proof.hyp 17)) (Proof.have 12 (Proof.right (Proof.known 5)) (Proof.have 13 (Proof.hyp 12) (Proof.have 14 (Proof.cut 32 (Proof.fact 2 [])) (Proof.have 17 (Proof.hyp 3) (Proof.have 18 (Proof.left (Proof.known 17)) (Proof.have 19 (Proof.hyp 2) (Proof.have 20 (Proof.left (Proof.known 19)) (Proof.have 21 (Proof.hyp 8) (Proof.have 22 (Proof.left (Proof.hyp 6)) (Proof.have 23 (Proof.right (Proof.known 17)) (Proof.have 24 (Proof.hyp 1) (Proof.have 25 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 3 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 2048 [6] (Poly.term 32 [8, 1] (Poly.term 32 [13] (Poly.term 1 [18] Poly.zero))))])) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.known 4) (Proof.known 6))) (Proof.known 8)) (Proof.mul (Proof.known 9) (Proof.left (Proof.known 10))))) (Proof.known 11)) (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.known 4) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.right (Proof.known 10)))) (Proof.known 14))) (Proof.known 3))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 15 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 2048 [4] (Poly.term 32 [7, 1] (Poly.term 32 [12] (Poly.term 1 [16] Poly.zero))))])) (Proof.cases 16 (Proof.known 15) (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.known 16) (Proof.known 18))) (Proof.known 20)) (Proof.mul (Proof.known 9) (Proof.left (Proof.known 21))))) (Proof.known 22)) (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.known 16) (Proof.known 23))) (Proof.known 24)) (Proof.mul (Proof.known 9) (Proof.right (Proof.known 21)))) (Proof.known 14))) (Proof.known 15)))) (Proof.have 27 (Proof.mul (Proof.nat 32) (Proof.known 9)) (Proof.have 31 (Proof.antisymm (Proof.byContradiction 26 (Poly.term 1 [7] (Poly.term (-1) [8] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 27) (Proof.known 26)) (Proof.known 25)) (Proof.byContradiction 28 (Poly.term (-1) [] (Poly.term 32 [1] (Poly.term (-2048) [4] (Poly.term 2048 [6] (Poly.term (-32) [12] (Poly.term 32 [13] (Poly.term (-1) [16] (Poly.term 1 [18] Poly.zero)))))))) (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 28) (Proof.known 6)) (Proof.known 23))) (Proof.known 8)) (Proof.known 24))) (Proof.known 11))))) (Proof.byContradiction 29 (Poly.term (-1) [7] (Poly.term 1 [8] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 27) (Proof.known 29)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 25))) (Proof.byContradiction 30 (Poly.term (-1) [] (Poly.term 32 [1] (Poly.term 2048 [4] (Poly.term (-2048) [6] (Poly.term 32 [12] (Poly.term (-32) [13] (Poly.term 1 [16] (Poly.term (-1) [18] Poly.zero)))))))) (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 30) (Proof.known 12)) (Proof.known 18))) (Proof.known 13)) (Proof.known 20))) (Proof.known 22)))))) (Proof.have 32 (Proof.add (Proof.known 25) (Proof.scale (Poly.term (-32) [1] Poly.zero) (Proof.known 31))) (Proof.have 36 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [4] (Poly.term (-1) [6] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2048) (Proof.known 2)) (Proof.known 32)) (Proof.byContradiction 33 (Poly.term 2047 [] (Poly.term (-32) [12] (Poly.term 32 [13] (Poly.term (-1) [16] (Poly.term 1 [18] Poly.zero))))) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 33) (Proof.known 6)) (Proof.known 23))) (Proof.known 8)) (Proof.right (Proof.known 19)))))) (Proof.byContradiction 34 (Poly.term (-1) [4] (Poly.term 1 [6] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2048) (Proof.known 34)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.byContradiction 35 (Poly.term 2047 [] (Poly.term 32 [12] (Poly.term (-32) [13] (Poly.term 1 [16] (Poly.term (-1) [18] Poly.zero))))) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 35) (Proof.known 12)) (Proof.known 18))) (Proof.right (Proof.known 7))) (Proof.known 20))))))) (Proof.have 39 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 31)) (Proof.have 42 (Proof.hyp 21) (Proof.have 43 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 42)) (Proof.left (Proof.known 42)))) (Proof.have 44 (Proof.hyp 10) (Proof.have 45 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 44)) (Proof.left (Proof.known 44)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 36)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 36)))) (Proof.cases 37 (Proof.known 0) (Proof.cases 38 (Proof.known 37) (Proof.add (Proof.known 38) (Proof.known 39)) (Proof.add (Proof.known 38) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 39)))) (Proof.cases 40 (Proof.known 37) (Proof.cases 41 (Proof.known 40) (Proof.add (Proof.add (Proof.known 41) (Proof.known 43)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 45))) (Proof.add (Proof.add (Proof.known 41) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 43))) (Proof.known 45))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 40))))))))))))))))))))))))))))))))))]))])

theorem path0_safe : path0.StaysSafe contract :=
  safe_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem safe : launcher.Safe :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_safe <| all_nil⟩

theorem covered : launcher.Covered := safe.1

theorem in_bounds : launcher.InBounds := safe.in_bounds

theorem race_free : launcher.RaceFree := safe.race_free

end AttentionCausal

#print axioms AttentionCausal.safe
#print axioms AttentionCausal.covered
#print axioms AttentionCausal.in_bounds
#print axioms AttentionCausal.race_free
