-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace AttentionFull

-- Inputs, by number: B, L, S.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.lit 1) (Expr.input 2)),
  (Cond.le (Expr.mul (Expr.mul (Expr.lit 64) (Expr.input 0)) (Expr.input 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.mul (Expr.mul (Expr.lit 64) (Expr.input 0)) (Expr.input 2)) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _attention_kernel(q_ptr, k_ptr, v_ptr, o_ptr, scale, len_q, len_k)
  (Block.ops [
    (Op.mk 10 [32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- attention_full.py:19 denom arith.constant
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- attention_full.py:21 arith.constant
    (Op.mk 12 [32, 32] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- attention_full.py:9 arith.constant
    (Op.mk 13 [32, 32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- attention_full.py:9 arith.constant
    (Op.mk 14 [32] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- attention_full.py:18 peak arith.constant
    (Op.mk 15 [32, 64] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- attention_full.py:9 arith.constant
    (Op.mk 16 [32, 1] (Elem.int 32) (Action.map (Fn.const 32 64) [])),  -- attention_full.py:9 arith.constant
    (Op.mk 17 [] (Elem.int 32) (Action.map (Fn.const 32 32) [])),  -- attention_full.py:9 arith.constant
    (Op.mk 18 [] (Elem.int 32) (Action.programId 1)),  -- attention_full.py:12 batch tt.get_program_id
    (Op.mk 19 [] (Elem.int 32) (Action.programId 0)),  -- attention_full.py:13 rows tt.get_program_id
    (Op.mk 20 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [19, 17])),  -- attention_full.py:13 rows arith.muli
    (Op.mk 21 [32] (Elem.int 32) (Action.range 0)),  -- attention_full.py:13 rows tt.make_range
    (Op.mk 22 [32] (Elem.int 32) (Action.view 20 [] [])),  -- attention_full.py:13 rows tt.splat
    (Op.mk 23 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [22, 21])),  -- attention_full.py:13 rows arith.addi
    (Op.mk 24 [64] (Elem.int 32) (Action.range 0)),  -- attention_full.py:14 dims tt.make_range
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [18, 8])),  -- attention_full.py:15 q_offs arith.muli
    (Op.mk 26 [32] (Elem.int 32) (Action.view 25 [] [])),  -- attention_full.py:15 q_offs tt.splat
    (Op.mk 27 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [26, 23])),  -- attention_full.py:15 q_offs arith.addi
    (Op.mk 28 [32, 1] (Elem.int 32) (Action.view 27 [32] [(some 0)])),  -- attention_full.py:15 q_offs tt.expand_dims
    (Op.mk 29 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [28, 16])),  -- attention_full.py:15 q_offs arith.muli
    (Op.mk 30 [1, 64] (Elem.int 32) (Action.view 24 [64] [(some 1)])),  -- attention_full.py:15 q_offs tt.expand_dims
    (Op.mk 31 [32, 64] (Elem.int 32) (Action.view 29 [32, 1] [(some 0), none])),  -- attention_full.py:15 q_offs tt.broadcast
    (Op.mk 32 [32, 64] (Elem.int 32) (Action.view 30 [1, 64] [none, (some 1)])),  -- attention_full.py:15 q_offs tt.broadcast
    (Op.mk 33 [32, 64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [31, 32])),  -- attention_full.py:15 q_offs arith.addi
    (Op.mk 34 [32, 1] (Elem.int 32) (Action.view 23 [32] [(some 0)])),  -- attention_full.py:16 q tt.expand_dims
    (Op.mk 35 [32, 1] (Elem.int 32) (Action.view 8 [] [])),  -- attention_full.py:16 q tt.splat
    (Op.mk 36 [32, 1] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [34, 35])),  -- attention_full.py:16 q arith.cmpi
    (Op.mk 37 [32, 64] Elem.ptr (Action.view 3 [] [])),  -- attention_full.py:16 q tt.splat
    (Op.mk 38 [32, 64] Elem.ptr (Action.map (Fn.addptr 32) [37, 33])),  -- attention_full.py:16 q tt.addptr
    (Op.mk 39 [32, 64] (Elem.int 1) (Action.view 36 [32, 1] [(some 0), none])),  -- attention_full.py:16 q tt.broadcast
    (Op.mk 40 [32, 64] Elem.float (Action.load false 38 (some 39) (some 15)))]  -- attention_full.py:16 q tt.load
  (Block.forLoop 41 32 Predicate.slt 11 9 17 [(Prod.mk [32] Elem.float), (Prod.mk [32] Elem.float), (Prod.mk [32, 64] Elem.float)] [14, 10, 15]
    (Block.ops [
      (Op.mk 52 [32] (Elem.int 32) (Action.view 48 [] [])),  -- attention_full.py:22 keys tt.splat
      (Op.mk 53 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [52, 21])),  -- attention_full.py:22 keys arith.addi
      (Op.mk 54 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [18, 9])),  -- attention_full.py:23 kv_offs arith.muli
      (Op.mk 55 [32] (Elem.int 32) (Action.view 54 [] [])),  -- attention_full.py:23 kv_offs tt.splat
      (Op.mk 56 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [55, 53])),  -- attention_full.py:23 kv_offs arith.addi
      (Op.mk 57 [32, 1] (Elem.int 32) (Action.view 56 [32] [(some 0)])),  -- attention_full.py:23 kv_offs tt.expand_dims
      (Op.mk 58 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [57, 16])),  -- attention_full.py:23 kv_offs arith.muli
      (Op.mk 59 [32, 64] (Elem.int 32) (Action.view 58 [32, 1] [(some 0), none])),  -- attention_full.py:23 kv_offs tt.broadcast
      (Op.mk 60 [32, 64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [59, 32])),  -- attention_full.py:23 kv_offs arith.addi
      (Op.mk 61 [32, 1] (Elem.int 32) (Action.view 53 [32] [(some 0)])),  -- attention_full.py:24 k tt.expand_dims
      (Op.mk 62 [32, 1] (Elem.int 32) (Action.view 9 [] [])),  -- attention_full.py:24 k tt.splat
      (Op.mk 63 [32, 1] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [61, 62])),  -- attention_full.py:24 k arith.cmpi
      (Op.mk 64 [32, 64] Elem.ptr (Action.view 4 [] [])),  -- attention_full.py:24 k tt.splat
      (Op.mk 65 [32, 64] Elem.ptr (Action.map (Fn.addptr 32) [64, 60])),  -- attention_full.py:24 k tt.addptr
      (Op.mk 66 [32, 64] (Elem.int 1) (Action.view 63 [32, 1] [(some 0), none])),  -- attention_full.py:24 k tt.broadcast
      (Op.mk 67 [32, 64] Elem.float (Action.load false 65 (some 66) (some 15))),  -- attention_full.py:24 k tt.load
      (Op.mk 68 [32, 64] Elem.ptr (Action.view 5 [] [])),  -- attention_full.py:25 v tt.splat
      (Op.mk 69 [32, 64] Elem.ptr (Action.map (Fn.addptr 32) [68, 60])),  -- attention_full.py:25 v tt.addptr
      (Op.mk 70 [32, 64] Elem.float (Action.load false 69 (some 66) (some 15))),  -- attention_full.py:25 v tt.load
      (Op.mk 71 [64, 32] Elem.float (Action.view 67 [32, 64] [(some 1), (some 0)])),  -- attention_full.py:26 s tt.trans
      (Op.mk 72 [32, 32] Elem.float (Action.dot 40 71 13 64 (Fn.float "arith.mulf f32 f32") (Fn.float "arith.addf f32 f32"))),  -- attention_full.py:26 s tt.dot
      (Op.mk 73 [32, 32] Elem.float (Action.view 7 [] [])),  -- attention_full.py:26 s tt.splat
      (Op.mk 74 [32, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [72, 73])),  -- attention_full.py:26 s arith.mulf
      (Op.mk 75 [1, 32] (Elem.int 32) (Action.view 53 [32] [(some 1)])),  -- attention_full.py:27 s tt.expand_dims
      (Op.mk 76 [1, 32] (Elem.int 32) (Action.view 9 [] [])),  -- attention_full.py:27 s tt.splat
      (Op.mk 77 [1, 32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [75, 76])),  -- attention_full.py:27 s arith.cmpi
      (Op.mk 78 [32, 32] (Elem.int 1) (Action.view 77 [1, 32] [none, (some 1)])),  -- attention_full.py:27 s tt.broadcast
      (Op.mk 79 [32, 32] Elem.float (Action.map Fn.select [78, 74, 12])),  -- attention_full.py:27 s arith.select
      (Op.mk 83 [32] Elem.float (Action.reduce [79] [32, 32] 1 (Combiner.mk [80, 81] [(Prod.mk 82 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [80, 81]))] [82]) 0)),  -- attention_full.py:28 new_peak tt.reduce
      (Op.mk 84 [32] Elem.float (Action.map (Fn.float "arith.maxnumf f32 f32") [49, 83])),  -- attention_full.py:28 new_peak arith.maxnumf
      (Op.mk 85 [32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [49, 84])),  -- attention_full.py:29 decay arith.subf
      (Op.mk 86 [32] Elem.float (Action.map (Fn.float "math.exp f32 f32") [85])),  -- attention_full.py:29 decay math.exp
      (Op.mk 87 [32, 1] Elem.float (Action.view 84 [32] [(some 0)])),  -- attention_full.py:30 p tt.expand_dims
      (Op.mk 88 [32, 32] Elem.float (Action.view 87 [32, 1] [(some 0), none])),  -- attention_full.py:30 p tt.broadcast
      (Op.mk 89 [32, 32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [79, 88])),  -- attention_full.py:30 p arith.subf
      (Op.mk 90 [32, 32] Elem.float (Action.map (Fn.float "math.exp f32 f32") [89])),  -- attention_full.py:30 p math.exp
      (Op.mk 91 [32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 86])),  -- attention_full.py:31 denom arith.mulf
      (Op.mk 95 [32] Elem.float (Action.reduce [90] [32, 32] 1 (Combiner.mk [92, 93] [(Prod.mk 94 (Prod.mk (Fn.float "arith.addf f32 f32") [92, 93]))] [94]) 0)),  -- attention_full.py:31 denom tt.reduce
      (Op.mk 96 [32] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [91, 95])),  -- attention_full.py:31 denom arith.addf
      (Op.mk 97 [32, 1] Elem.float (Action.view 86 [32] [(some 0)])),  -- attention_full.py:32 acc tt.expand_dims
      (Op.mk 98 [32, 64] Elem.float (Action.view 97 [32, 1] [(some 0), none])),  -- attention_full.py:32 acc tt.broadcast
      (Op.mk 99 [32, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [51, 98])),  -- attention_full.py:32 acc arith.mulf
      (Op.mk 100 [32, 64] Elem.float (Action.dot 90 70 99 32 (Fn.float "arith.mulf f32 f32") (Fn.float "arith.addf f32 f32")))]  -- attention_full.py:32 acc tt.dot
    (Block.yield [84, 96, 100])) 101
  (Block.ops [
    (Op.mk 102 [32, 64] Elem.ptr (Action.view 6 [] [])),  -- attention_full.py:35 tt.splat
    (Op.mk 103 [32, 64] Elem.ptr (Action.map (Fn.addptr 32) [102, 33])),  -- attention_full.py:35 tt.addptr
    (Op.mk 104 [32, 1] Elem.float (Action.view 50 [32] [(some 0)])),  -- attention_full.py:35 tt.expand_dims
    (Op.mk 105 [32, 64] Elem.float (Action.view 104 [32, 1] [(some 0), none])),  -- attention_full.py:35 tt.broadcast
    (Op.mk 106 [32, 64] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [51, 105])),  -- attention_full.py:35 arith.divf
    (Op.mk 107 [32, 64] Elem.float (Action.store false 103 106 (some 39)))]  -- attention_full.py:35 tt.store
  Block.ret))))

-- Buffers, by number: q, k, v, out.
noncomputable def path0 : Path := (Path.mk [] [
  (Expr.mul (Expr.mul (Expr.lit 64) (Expr.input 0)) (Expr.input 1)),
  (Expr.mul (Expr.mul (Expr.lit 64) (Expr.input 0)) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.lit 64) (Expr.input 0)) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.lit 64) (Expr.input 0)) (Expr.input 1))] [
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel0 (Expr.div (Expr.add (Expr.input 1) (Expr.lit 31)) (Expr.lit 32)) (Expr.input 0) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.float "constant f32 f32 4593671619917905920"), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 2))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [8, 9, 23, 53, 101] [
    (LoopHint.mk 41 [(Evolution.linear (Term.lit 32) true), Evolution.arbitrary, Evolution.arbitrary, Evolution.arbitrary] [])]) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 31 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 31 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 41) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 2048 [5] (Poly.term 64 [6, 1] (Poly.term 64 [12] (Poly.term 1 [13] Poly.zero)))) Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 64 [6, 2] (Poly.term 2048 [11] (Poly.term 64 [12] (Poly.term 1 [13] Poly.zero)))) Poly.zero),
    (Atom.mk (Symbol.lane 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 2048 [5] (Poly.term 64 [7, 1] (Poly.term 64 [12] (Poly.term 1 [16] Poly.zero)))) Poly.zero),
    (Atom.mk (Symbol.lane 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 2048 [6] (Poly.term 64 [8, 1] (Poly.term 64 [13] (Poly.term 1 [18] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.cut 2147483648 (Proof.add (Proof.mul (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.known 0)) (Proof.cut 64 (Proof.fact 3 [])))) (Proof.known 1)))),
    (Proof.have 1 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 2 [])) (Proof.add (Proof.cut 2147483648 (Proof.add (Proof.mul (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.known 0)) (Proof.cut 64 (Proof.fact 4 [])))) (Proof.known 1)))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 1) (Proof.have 3 (Proof.fact 0 []) (Proof.have 5 (Proof.cases 4 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 4) (Proof.known 4)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.cut 2147483649 (Proof.add (Proof.mul (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.add (Proof.mul (Proof.nat 32) (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2)))) (Proof.add (Proof.left (Proof.left (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 5))))))) (Proof.cut 64 (Proof.fact 3 [])))) (Proof.known 3))))))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.hyp 2)) (Proof.add (Proof.cut 2147483649 (Proof.add (Proof.mul (Proof.add (Proof.known 2) (Proof.nat 1)) (Proof.add (Proof.mul (Proof.nat 32) (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))) (Proof.hyp 1))) (Proof.cut 64 (Proof.fact 4 [])))) (Proof.known 2))))),
    (Proof.have 1 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.known 0)) (Proof.hyp 1)) (Proof.add (Proof.cut 2147483617 (Proof.add (Proof.mul (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.add (Proof.mul (Proof.nat 32) (Proof.cut 32 (Proof.known 0))) (Proof.hyp 0))) (Proof.cut 64 (Proof.fact 4 [])))) (Proof.known 1)))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 6 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 7 (Proof.hyp 5) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.left (Proof.hyp 3)) (Proof.have 10 (Proof.right (Proof.known 3)) (Proof.have 11 (Proof.hyp 0) (Proof.have 12 (Proof.right (Proof.known 7)) (Proof.have 13 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 2048 [5] (Poly.term 64 [6, 1] (Poly.term 64 [12] (Poly.term 1 [13] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.known 5)) (Proof.mul (Proof.known 6) (Proof.known 8)))) (Proof.known 9)) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 6) (Proof.known 12))) (Proof.cut 64 (Proof.fact 3 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 13)) (Proof.known 4))) (Proof.known 5)) (Proof.mul (Proof.known 6) (Proof.known 8)))) (Proof.known 9)) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 6) (Proof.known 12))))))))))))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 6 (Proof.hyp 4) (Proof.have 7 (Proof.add (Proof.fact 2 []) (Proof.nat 1)) (Proof.have 8 (Proof.hyp 7) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.right (Proof.known 3)) (Proof.have 11 (Proof.hyp 0) (Proof.have 12 (Proof.right (Proof.known 8)) (Proof.have 13 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 64 [6, 2] (Poly.term 2048 [11] (Poly.term 64 [12] (Poly.term 1 [13] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.known 5)) (Proof.mul (Proof.nat 32) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 7) (Proof.known 12))) (Proof.cut 64 (Proof.fact 4 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 13)) (Proof.known 4))) (Proof.known 5)) (Proof.mul (Proof.nat 32) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 7) (Proof.known 12))))))))))))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 6 (Proof.hyp 4) (Proof.have 7 (Proof.add (Proof.fact 2 []) (Proof.nat 1)) (Proof.have 8 (Proof.hyp 7) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.right (Proof.known 3)) (Proof.have 11 (Proof.hyp 0) (Proof.have 12 (Proof.right (Proof.known 8)) (Proof.have 13 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 64 [6, 2] (Poly.term 2048 [11] (Poly.term 64 [12] (Poly.term 1 [13] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.known 5)) (Proof.mul (Proof.nat 32) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 7) (Proof.known 12))) (Proof.cut 64 (Proof.fact 4 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 13)) (Proof.known 4))) (Proof.known 5)) (Proof.mul (Proof.nat 32) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 7) (Proof.known 12))))))))))))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 6 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 7 (Proof.hyp 7) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.right (Proof.known 3)) (Proof.have 11 (Proof.hyp 0) (Proof.have 12 (Proof.right (Proof.known 7)) (Proof.have 13 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 2048 [5] (Poly.term 64 [6, 1] (Poly.term 64 [12] (Poly.term 1 [13] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.known 5)) (Proof.mul (Proof.known 6) (Proof.known 8)))) (Proof.known 9)) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 6) (Proof.known 12))) (Proof.cut 64 (Proof.fact 3 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 13)) (Proof.known 4))) (Proof.known 5)) (Proof.mul (Proof.known 6) (Proof.known 8)))) (Proof.known 9)) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 6) (Proof.known 12))))))))))))))),
    (Proof.have 5 (Proof.hyp 14) (Proof.have 6 (Proof.left (Proof.known 5)) (Proof.have 7 (Proof.hyp 13) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 10 (Proof.hyp 19) (Proof.have 11 (Proof.left (Proof.hyp 17)) (Proof.have 12 (Proof.right (Proof.known 5)) (Proof.have 13 (Proof.hyp 12) (Proof.have 14 (Proof.cut 64 (Proof.fact 3 [])) (Proof.have 17 (Proof.hyp 3) (Proof.have 18 (Proof.left (Proof.known 17)) (Proof.have 19 (Proof.hyp 2) (Proof.have 20 (Proof.left (Proof.known 19)) (Proof.have 21 (Proof.hyp 8) (Proof.have 22 (Proof.left (Proof.hyp 6)) (Proof.have 23 (Proof.right (Proof.known 17)) (Proof.have 24 (Proof.hyp 1) (Proof.have 25 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 3 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 2048 [6] (Poly.term 64 [8, 1] (Poly.term 64 [13] (Poly.term 1 [18] Poly.zero))))])) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 4) (Proof.known 6))) (Proof.known 8)) (Proof.mul (Proof.known 9) (Proof.left (Proof.known 10))))) (Proof.known 11)) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 4) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.right (Proof.known 10)))) (Proof.known 14))) (Proof.known 3))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 15 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 2048 [5] (Poly.term 64 [7, 1] (Poly.term 64 [12] (Poly.term 1 [16] Poly.zero))))])) (Proof.cases 16 (Proof.known 15) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 16) (Proof.known 18))) (Proof.known 20)) (Proof.mul (Proof.known 9) (Proof.left (Proof.known 21))))) (Proof.known 22)) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 16) (Proof.known 23))) (Proof.known 24)) (Proof.mul (Proof.known 9) (Proof.right (Proof.known 21)))) (Proof.known 14))) (Proof.known 15)))) (Proof.have 27 (Proof.mul (Proof.nat 64) (Proof.known 9)) (Proof.have 31 (Proof.antisymm (Proof.byContradiction 26 (Poly.term 1 [7] (Poly.term (-1) [8] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 27) (Proof.known 26)) (Proof.known 25)) (Proof.byContradiction 28 (Poly.term (-1) [] (Poly.term 64 [1] (Poly.term (-2048) [5] (Poly.term 2048 [6] (Poly.term (-64) [12] (Poly.term 64 [13] (Poly.term (-1) [16] (Poly.term 1 [18] Poly.zero)))))))) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 28) (Proof.known 6)) (Proof.known 23))) (Proof.known 8)) (Proof.known 24))) (Proof.known 11))))) (Proof.byContradiction 29 (Poly.term (-1) [7] (Poly.term 1 [8] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 27) (Proof.known 29)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 25))) (Proof.byContradiction 30 (Poly.term (-1) [] (Poly.term 64 [1] (Poly.term 2048 [5] (Poly.term (-2048) [6] (Poly.term 64 [12] (Poly.term (-64) [13] (Poly.term 1 [16] (Poly.term (-1) [18] Poly.zero)))))))) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 30) (Proof.known 12)) (Proof.known 18))) (Proof.known 13)) (Proof.known 20))) (Proof.known 22)))))) (Proof.have 32 (Proof.add (Proof.known 25) (Proof.scale (Poly.term (-64) [1] Poly.zero) (Proof.known 31))) (Proof.have 36 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [5] (Poly.term (-1) [6] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2048) (Proof.known 2)) (Proof.known 32)) (Proof.byContradiction 33 (Poly.term 2047 [] (Poly.term (-64) [12] (Poly.term 64 [13] (Poly.term (-1) [16] (Poly.term 1 [18] Poly.zero))))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 33) (Proof.known 6)) (Proof.known 23))) (Proof.known 8)) (Proof.right (Proof.known 19)))))) (Proof.byContradiction 34 (Poly.term (-1) [5] (Poly.term 1 [6] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2048) (Proof.known 34)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.byContradiction 35 (Poly.term 2047 [] (Poly.term 64 [12] (Poly.term (-64) [13] (Poly.term 1 [16] (Poly.term (-1) [18] Poly.zero))))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 35) (Proof.known 12)) (Proof.known 18))) (Proof.right (Proof.known 7))) (Proof.known 20))))))) (Proof.have 39 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 31)) (Proof.have 42 (Proof.hyp 21) (Proof.have 43 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 42)) (Proof.left (Proof.known 42)))) (Proof.have 44 (Proof.hyp 10) (Proof.have 45 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 44)) (Proof.left (Proof.known 44)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 36)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 36)))) (Proof.cases 37 (Proof.known 0) (Proof.cases 38 (Proof.known 37) (Proof.add (Proof.known 38) (Proof.known 39)) (Proof.add (Proof.known 38) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 39)))) (Proof.cases 40 (Proof.known 37) (Proof.cases 41 (Proof.known 40) (Proof.add (Proof.add (Proof.known 41) (Proof.known 43)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 45))) (Proof.add (Proof.add (Proof.known 41) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 43))) (Proof.known 45))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 40))))))))))))))))))))))))))))))))))]))])

theorem path0_safe : path0.StaysSafe contract :=
  safe_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem safe : launcher.Safe :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_safe <| all_nil⟩

theorem covered : launcher.Covered := safe.1

theorem in_bounds : launcher.InBounds := safe.in_bounds

theorem race_free : launcher.RaceFree := safe.race_free

end AttentionFull

#print axioms AttentionFull.safe
#print axioms AttentionFull.covered
#print axioms AttentionFull.in_bounds
#print axioms AttentionFull.race_free
