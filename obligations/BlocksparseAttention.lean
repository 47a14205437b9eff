-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace BlocksparseAttention

-- Inputs, by number: H, R, NNZ.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.lit 1) (Expr.input 2)),
  (Cond.eq (Expr.element 3 32 (Expr.lit 0)) (Expr.lit 0)),
  (Cond.or (Cond.or (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.add (Expr.input 1) (Expr.lit 1)) (Expr.bound 0))) (Cond.not (Cond.le (Expr.lit 0) (Expr.add (Expr.bound 0) (Expr.lit 1))))) (Cond.le (Expr.add (Expr.input 1) (Expr.lit 1)) (Expr.add (Expr.bound 0) (Expr.lit 1)))) (Cond.le (Expr.element 3 32 (Expr.bound 0)) (Expr.element 3 32 (Expr.add (Expr.bound 0) (Expr.lit 1))))),
  (Cond.eq (Expr.element 3 32 (Expr.input 1)) (Expr.input 2)),
  (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.input 2) (Expr.bound 0))) (Cond.le (Expr.lit 0) (Expr.element 4 32 (Expr.bound 0)))),
  (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.input 2) (Expr.bound 0))) (Cond.not (Cond.le (Expr.input 1) (Expr.element 4 32 (Expr.bound 0))))),
  (Cond.le (Expr.mul (Expr.mul (Expr.lit 2048) (Expr.input 0)) (Expr.input 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.add (Expr.input 1) (Expr.lit 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.input 2) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10]  -- _blocksparse_kernel(q_ptr, k_ptr, v_ptr, o_ptr, row_ptr, col_ptr, scale, stride_h)
  (Block.ops [
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.const 32 2048) [])),  -- blocksparse_attention.py:9 arith.constant
    (Op.mk 12 [32] Elem.float (Action.map (Fn.float "constant f32 f32 4607182418800017408") [])),  -- blocksparse_attention.py:35 z arith.constant
    (Op.mk 13 [32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- blocksparse_attention.py:9 arith.constant
    (Op.mk 14 [32, 64] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- blocksparse_attention.py:9 arith.constant
    (Op.mk 15 [32, 32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- blocksparse_attention.py:9 arith.constant
    (Op.mk 16 [] (Elem.int 32) (Action.map (Fn.const 32 1) [])),  -- blocksparse_attention.py:9 arith.constant
    (Op.mk 17 [32] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- blocksparse_attention.py:18 m arith.constant
    (Op.mk 18 [32, 1] (Elem.int 32) (Action.map (Fn.const 32 64) [])),  -- blocksparse_attention.py:14 tile arith.constant
    (Op.mk 19 [] (Elem.int 32) (Action.programId 0)),  -- blocksparse_attention.py:12 block_row tt.get_program_id
    (Op.mk 20 [] (Elem.int 32) (Action.programId 1)),  -- blocksparse_attention.py:13 base tt.get_program_id
    (Op.mk 21 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [20, 10])),  -- blocksparse_attention.py:13 base arith.muli
    (Op.mk 22 [32] (Elem.int 32) (Action.range 0)),  -- blocksparse_attention.py:14 tile tt.make_range
    (Op.mk 23 [32, 1] (Elem.int 32) (Action.view 22 [32] [(some 0)])),  -- blocksparse_attention.py:14 tile tt.expand_dims
    (Op.mk 24 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [23, 18])),  -- blocksparse_attention.py:14 tile arith.muli
    (Op.mk 25 [64] (Elem.int 32) (Action.range 0)),  -- blocksparse_attention.py:14 tile tt.make_range
    (Op.mk 26 [1, 64] (Elem.int 32) (Action.view 25 [64] [(some 1)])),  -- blocksparse_attention.py:14 tile tt.expand_dims
    (Op.mk 27 [32, 64] (Elem.int 32) (Action.view 24 [32, 1] [(some 0), none])),  -- blocksparse_attention.py:14 tile tt.broadcast
    (Op.mk 28 [32, 64] (Elem.int 32) (Action.view 26 [1, 64] [none, (some 1)])),  -- blocksparse_attention.py:14 tile tt.broadcast
    (Op.mk 29 [32, 64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [27, 28])),  -- blocksparse_attention.py:14 tile arith.addi
    (Op.mk 30 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [19, 11])),  -- blocksparse_attention.py:15 q_offs arith.muli
    (Op.mk 31 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [21, 30])),  -- blocksparse_attention.py:15 q_offs arith.addi
    (Op.mk 32 [32, 64] (Elem.int 32) (Action.view 31 [] [])),  -- blocksparse_attention.py:15 q_offs tt.splat
    (Op.mk 33 [32, 64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [32, 29])),  -- blocksparse_attention.py:15 q_offs arith.addi
    (Op.mk 34 [32, 64] Elem.ptr (Action.view 3 [] [])),  -- blocksparse_attention.py:16 q tt.splat
    (Op.mk 35 [32, 64] Elem.ptr (Action.map (Fn.addptr 32) [34, 33])),  -- blocksparse_attention.py:16 q tt.addptr
    (Op.mk 36 [32, 64] Elem.float (Action.load false 35 none none)),  -- blocksparse_attention.py:16 q tt.load
    (Op.mk 37 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 19])),  -- blocksparse_attention.py:21 lo tt.addptr
    (Op.mk 38 [] (Elem.int 32) (Action.load false 37 none none)),  -- blocksparse_attention.py:21 lo tt.load
    (Op.mk 39 [] Elem.ptr (Action.map (Fn.addptr 32) [37, 16])),  -- blocksparse_attention.py:22 hi tt.addptr
    (Op.mk 40 [] (Elem.int 32) (Action.load false 39 none none))]  -- blocksparse_attention.py:22 hi tt.load
  (Block.forLoop 41 32 Predicate.slt 38 40 16 [(Prod.mk [32] Elem.float), (Prod.mk [32] Elem.float), (Prod.mk [32, 64] Elem.float)] [17, 13, 14]
    (Block.ops [
      (Op.mk 52 [] Elem.ptr (Action.map (Fn.addptr 32) [8, 48])),  -- blocksparse_attention.py:24 kv_offs tt.addptr
      (Op.mk 53 [] (Elem.int 32) (Action.load false 52 none none)),  -- blocksparse_attention.py:24 kv_offs tt.load
      (Op.mk 54 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [53, 11])),  -- blocksparse_attention.py:24 kv_offs arith.muli
      (Op.mk 55 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [21, 54])),  -- blocksparse_attention.py:24 kv_offs arith.addi
      (Op.mk 56 [32, 64] (Elem.int 32) (Action.view 55 [] [])),  -- blocksparse_attention.py:24 kv_offs tt.splat
      (Op.mk 57 [32, 64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [56, 29])),  -- blocksparse_attention.py:24 kv_offs arith.addi
      (Op.mk 58 [32, 64] Elem.ptr (Action.view 4 [] [])),  -- blocksparse_attention.py:25 k tt.splat
      (Op.mk 59 [32, 64] Elem.ptr (Action.map (Fn.addptr 32) [58, 57])),  -- blocksparse_attention.py:25 k tt.addptr
      (Op.mk 60 [32, 64] Elem.float (Action.load false 59 none none)),  -- blocksparse_attention.py:25 k tt.load
      (Op.mk 61 [32, 64] Elem.ptr (Action.view 5 [] [])),  -- blocksparse_attention.py:26 v tt.splat
      (Op.mk 62 [32, 64] Elem.ptr (Action.map (Fn.addptr 32) [61, 57])),  -- blocksparse_attention.py:26 v tt.addptr
      (Op.mk 63 [32, 64] Elem.float (Action.load false 62 none none)),  -- blocksparse_attention.py:26 v tt.load
      (Op.mk 64 [64, 32] Elem.float (Action.view 60 [32, 64] [(some 1), (some 0)])),  -- blocksparse_attention.py:27 s tt.trans
      (Op.mk 65 [32, 32] Elem.float (Action.dot 36 64 15 64 (Fn.float "arith.mulf f16 f32") (Fn.float "arith.addf f32 f32"))),  -- blocksparse_attention.py:27 s tt.dot
      (Op.mk 66 [32, 32] Elem.float (Action.view 9 [] [])),  -- blocksparse_attention.py:27 s tt.splat
      (Op.mk 67 [32, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [65, 66])),  -- blocksparse_attention.py:27 s arith.mulf
      (Op.mk 71 [32] Elem.float (Action.reduce [67] [32, 32] 1 (Combiner.mk [68, 69] [(Prod.mk 70 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [68, 69]))] [70]) 0)),  -- blocksparse_attention.py:28 m_next tt.reduce
      (Op.mk 72 [32] Elem.float (Action.map (Fn.float "arith.maxnumf f32 f32") [49, 71])),  -- blocksparse_attention.py:28 m_next arith.maxnumf
      (Op.mk 73 [32, 1] Elem.float (Action.view 72 [32] [(some 0)])),  -- blocksparse_attention.py:29 p tt.expand_dims
      (Op.mk 74 [32, 32] Elem.float (Action.view 73 [32, 1] [(some 0), none])),  -- blocksparse_attention.py:29 p tt.broadcast
      (Op.mk 75 [32, 32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [67, 74])),  -- blocksparse_attention.py:29 p arith.subf
      (Op.mk 76 [32, 32] Elem.float (Action.map (Fn.float "math.exp f32 f32") [75])),  -- blocksparse_attention.py:29 p math.exp
      (Op.mk 77 [32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [49, 72])),  -- blocksparse_attention.py:30 shrink arith.subf
      (Op.mk 78 [32] Elem.float (Action.map (Fn.float "math.exp f32 f32") [77])),  -- blocksparse_attention.py:30 shrink math.exp
      (Op.mk 79 [32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 78])),  -- blocksparse_attention.py:31 z arith.mulf
      (Op.mk 83 [32] Elem.float (Action.reduce [76] [32, 32] 1 (Combiner.mk [80, 81] [(Prod.mk 82 (Prod.mk (Fn.float "arith.addf f32 f32") [80, 81]))] [82]) 0)),  -- blocksparse_attention.py:31 z tt.reduce
      (Op.mk 84 [32] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [79, 83])),  -- blocksparse_attention.py:31 z arith.addf
      (Op.mk 85 [32, 1] Elem.float (Action.view 78 [32] [(some 0)])),  -- blocksparse_attention.py:32 acc tt.expand_dims
      (Op.mk 86 [32, 64] Elem.float (Action.view 85 [32, 1] [(some 0), none])),  -- blocksparse_attention.py:32 acc tt.broadcast
      (Op.mk 87 [32, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [51, 86])),  -- blocksparse_attention.py:32 acc arith.mulf
      (Op.mk 88 [32, 32] Elem.float (Action.map (Fn.float "arith.truncf f32 f16") [76])),  -- blocksparse_attention.py:32 acc arith.truncf
      (Op.mk 89 [32, 64] Elem.float (Action.dot 88 63 87 32 (Fn.float "arith.mulf f16 f32") (Fn.float "arith.addf f32 f32")))]  -- blocksparse_attention.py:32 acc tt.dot
    (Block.yield [72, 84, 89])) 90
  (Block.ops [
    (Op.mk 91 [32] (Elem.int 1) (Action.map (Fn.float "arith.cmpf f32 i1 ogt") [50, 13])),  -- blocksparse_attention.py:35 z arith.cmpf
    (Op.mk 92 [32] Elem.float (Action.map Fn.select [91, 50, 12])),  -- blocksparse_attention.py:35 z arith.select
    (Op.mk 93 [32, 64] Elem.ptr (Action.view 6 [] [])),  -- blocksparse_attention.py:36 tt.splat
    (Op.mk 94 [32, 64] Elem.ptr (Action.map (Fn.addptr 32) [93, 33])),  -- blocksparse_attention.py:36 tt.addptr
    (Op.mk 95 [32, 1] Elem.float (Action.view 92 [32] [(some 0)])),  -- blocksparse_attention.py:36 tt.expand_dims
    (Op.mk 96 [32, 64] Elem.float (Action.view 95 [32, 1] [(some 0), none])),  -- blocksparse_attention.py:36 tt.broadcast
    (Op.mk 97 [32, 64] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [51, 96])),  -- blocksparse_attention.py:36 arith.divf
    (Op.mk 98 [32, 64] Elem.float (Action.map (Fn.float "arith.truncf f32 f16") [97])),  -- blocksparse_attention.py:36 arith.truncf
    (Op.mk 99 [32, 64] Elem.float (Action.store false 94 98 none))]  -- blocksparse_attention.py:36 tt.store
  Block.ret))))

-- Buffers, by number: q, k, v, row_ptr, col_idx, out.
noncomputable def path0 : Path := (Path.mk [] [
  (Expr.mul (Expr.mul (Expr.lit 2048) (Expr.input 0)) (Expr.input 1)),
  (Expr.mul (Expr.mul (Expr.lit 2048) (Expr.input 0)) (Expr.input 1)),
  (Expr.mul (Expr.mul (Expr.lit 2048) (Expr.input 0)) (Expr.input 1)),
  (Expr.add (Expr.input 1) (Expr.lit 1)),
  (Expr.input 2),
  (Expr.mul (Expr.mul (Expr.lit 2048) (Expr.input 0)) (Expr.input 1))] [
  (Command.clobber 5),
  (Command.launch [
    (Launch.mk kernel0 (Expr.input 1) (Expr.input 0) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 5 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.float "constant f32 f32 4593671619917905920"), (Argument.int 32 (Expr.mul (Expr.lit 2048) (Expr.input 1)))])])])

noncomputable def path0_advice : Advice := (Advice.mk [3, 4] [
  (Induction.mk (Term.bin Bin.or (Term.bin Bin.or (Term.not (Term.bin Bin.le (Term.lit 0) (Term.lane 1))) (Term.bin Bin.le (Term.bin Bin.add (Term.input 1) (Term.lit 1)) (Term.bin Bin.add (Term.lane 1) (Term.lane 0)))) (Term.bin Bin.le (Term.mem 3 32 (Term.lane 1)) (Term.mem 3 32 (Term.bin Bin.add (Term.lane 1) (Term.lane 0))))) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 3 32) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.mem 3 32) (Poly.term 1 [] (Poly.term 1 [1] (Poly.term 1 [2] Poly.zero))) Poly.zero),
    (Atom.mk (Symbol.mem 3 32) (Poly.term 1 [1] (Poly.term 1 [2] Poly.zero)) Poly.zero)] [
    (Proof.right Proof.denial),
    (Proof.have 2 Proof.denial (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.right (Proof.known 3)) (Proof.have 10 (Proof.hyp 0) (Proof.add (Proof.add (Proof.cases 0 (Proof.hyp 1) (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 4)) (Proof.add (Proof.known 1) (Proof.known 5))) (Proof.known 0)) (Proof.cases 6 (Proof.fact 4 [(Poly.term 1 [1] (Poly.term 1 [2] Poly.zero))]) (Proof.cases 7 (Proof.known 6) (Proof.cases 8 (Proof.known 7) (Proof.cases 9 (Proof.known 8) (Proof.add (Proof.add (Proof.known 9) (Proof.known 4)) (Proof.known 10)) (Proof.add (Proof.known 9) (Proof.known 5))) (Proof.add (Proof.add (Proof.known 8) (Proof.known 4)) (Proof.known 10))) (Proof.add (Proof.known 7) (Proof.known 5))) (Proof.known 6))) (Proof.right (Proof.known 2))))))))]))] [
  (Prod.mk (Hints.mk [90] [
    (LoopHint.mk 41 [(Evolution.linear (Term.lit 1) true), Evolution.arbitrary, Evolution.arbitrary, Evolution.arbitrary] [])]) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 3 32) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 3 32) (Poly.term 1 [1] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 3 32) (Poly.term 1 [5] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.mem 3 32) (Poly.term 1 [] (Poly.term 1 [5] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 41) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 4 32) (Poly.term 1 [6] (Poly.term 1 [13] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 2048 [5] (Poly.term 2048 [8, 1] (Poly.term 64 [15] (Poly.term 1 [16] Poly.zero)))) Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 2048 [8, 1] (Poly.term 2048 [14] (Poly.term 64 [15] (Poly.term 1 [16] Poly.zero)))) Poly.zero),
    (Atom.mk (Symbol.lane 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 2048 [5] (Poly.term 2048 [9, 1] (Poly.term 64 [15] (Poly.term 1 [19] Poly.zero)))) Poly.zero),
    (Atom.mk (Symbol.lane 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 2048 [8] (Poly.term 2048 [10, 1] (Poly.term 64 [16] (Poly.term 1 [21] Poly.zero)))) Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 3 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 1)) (Proof.add (Proof.cases 1 (Proof.cases 2 (Proof.fact 11 [(Poly.term 1 [5] Poly.zero), Poly.zero]) (Proof.add (Proof.known 2) (Proof.left (Proof.known 3))) (Proof.known 2)) (Proof.cases 4 (Proof.known 1) (Proof.known 4) (Proof.add (Proof.known 4) (Proof.right (Proof.known 3)))) (Proof.known 1)) (Proof.fact 3 []))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.right (Proof.law (Law.memory 3 31) [(Poly.term 1 [] (Poly.term 1 [5] Poly.zero))]))))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.hyp 0) (Proof.have 6 (Proof.left (Proof.known 5)) (Proof.have 7 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 8 (Proof.hyp 4) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.hyp 2) (Proof.have 11 (Proof.left (Proof.known 10)) (Proof.have 12 (Proof.right (Proof.known 3)) (Proof.have 13 (Proof.right (Proof.known 5)) (Proof.have 14 (Proof.right (Proof.known 8)) (Proof.have 15 (Proof.right (Proof.known 10)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 2048 [5] (Poly.term 2048 [8, 1] (Poly.term 64 [15] (Poly.term 1 [16] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.known 11)) (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 12))) (Proof.known 13))) (Proof.mul (Proof.known 7) (Proof.known 14))) (Proof.known 15)) (Proof.cut 2048 (Proof.fact 8 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4))) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.known 11)) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.known 12))) (Proof.known 13))) (Proof.mul (Proof.known 7) (Proof.known 14))) (Proof.known 15))))))))))))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 6 (Proof.right (Proof.known 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 1)) (Proof.add (Proof.cases 1 (Proof.cases 2 (Proof.fact 11 [(Poly.term 1 [5] Poly.zero), Poly.zero]) (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.known 2)) (Proof.cases 5 (Proof.known 1) (Proof.known 5) (Proof.add (Proof.known 5) (Proof.known 6))) (Proof.known 1)) (Proof.fact 3 []))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.add (Proof.cases 7 (Proof.cases 8 (Proof.fact 11 [(Poly.term (-1) [] (Poly.term 1 [1] (Poly.term (-1) [5] Poly.zero))), (Poly.term 1 [] (Poly.term 1 [5] Poly.zero))]) (Proof.add (Proof.known 8) (Proof.known 6)) (Proof.known 8)) (Proof.cases 9 (Proof.known 7) (Proof.add (Proof.known 9) (Proof.known 4)) (Proof.known 9)) (Proof.known 7)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.fact 5 [])))))))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.hyp 0) (Proof.have 6 (Proof.left (Proof.known 5)) (Proof.have 9 (Proof.hyp 3) (Proof.have 12 (Proof.hyp 4) (Proof.have 13 (Proof.left (Proof.known 12)) (Proof.have 15 (Proof.right (Proof.known 12)) (Proof.have 16 (Proof.add (Proof.cases 10 (Proof.cases 11 (Proof.fact 11 [(Poly.term 1 [5] Poly.zero), Poly.zero]) (Proof.add (Proof.known 11) (Proof.known 13)) (Proof.known 11)) (Proof.cases 14 (Proof.known 10) (Proof.known 14) (Proof.add (Proof.known 14) (Proof.known 15))) (Proof.known 10)) (Proof.fact 3 [])) (Proof.have 17 (Proof.hyp 2) (Proof.have 21 (Proof.add (Proof.cases 18 (Proof.cases 19 (Proof.fact 11 [(Poly.term (-1) [] (Poly.term 1 [1] (Poly.term (-1) [5] Poly.zero))), (Poly.term 1 [] (Poly.term 1 [5] Poly.zero))]) (Proof.add (Proof.known 19) (Proof.known 15)) (Proof.known 19)) (Proof.cases 20 (Proof.known 18) (Proof.add (Proof.known 20) (Proof.known 13)) (Proof.known 20)) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.fact 5 []))) (Proof.have 22 (Proof.cases 7 (Proof.fact 6 [(Poly.term 1 [6] (Poly.term 1 [13] Poly.zero))]) (Proof.cases 8 (Proof.known 7) (Proof.add (Proof.add (Proof.known 8) (Proof.known 9)) (Proof.known 16)) (Proof.add (Proof.add (Proof.known 8) (Proof.known 17)) (Proof.known 21))) (Proof.known 7)) (Proof.have 23 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 24 (Proof.hyp 6) (Proof.have 25 (Proof.left (Proof.known 24)) (Proof.have 26 (Proof.right (Proof.known 3)) (Proof.have 27 (Proof.right (Proof.known 5)) (Proof.have 30 (Proof.cases 28 (Proof.fact 7 [(Poly.term 1 [6] (Poly.term 1 [13] Poly.zero))]) (Proof.cases 29 (Proof.known 28) (Proof.add (Proof.add (Proof.known 29) (Proof.known 9)) (Proof.known 16)) (Proof.add (Proof.add (Proof.known 29) (Proof.known 17)) (Proof.known 21))) (Proof.known 28)) (Proof.have 31 (Proof.right (Proof.known 24)) (Proof.have 32 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 2048 [8, 1] (Poly.term 2048 [14] (Poly.term 64 [15] (Poly.term 1 [16] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.known 6))) (Proof.known 22)) (Proof.mul (Proof.known 23) (Proof.known 25))) (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 26))) (Proof.known 27))) (Proof.known 30)) (Proof.mul (Proof.known 23) (Proof.known 31))) (Proof.cut 2048 (Proof.fact 8 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 32)) (Proof.known 4))) (Proof.known 6))) (Proof.known 22)) (Proof.mul (Proof.known 23) (Proof.known 25))) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.known 26))) (Proof.known 27))) (Proof.known 30)) (Proof.mul (Proof.known 23) (Proof.known 31)))))))))))))))))))))))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.hyp 0) (Proof.have 6 (Proof.left (Proof.known 5)) (Proof.have 9 (Proof.hyp 3) (Proof.have 12 (Proof.hyp 4) (Proof.have 13 (Proof.left (Proof.known 12)) (Proof.have 15 (Proof.right (Proof.known 12)) (Proof.have 16 (Proof.add (Proof.cases 10 (Proof.cases 11 (Proof.fact 11 [(Poly.term 1 [5] Poly.zero), Poly.zero]) (Proof.add (Proof.known 11) (Proof.known 13)) (Proof.known 11)) (Proof.cases 14 (Proof.known 10) (Proof.known 14) (Proof.add (Proof.known 14) (Proof.known 15))) (Proof.known 10)) (Proof.fact 3 [])) (Proof.have 17 (Proof.hyp 2) (Proof.have 21 (Proof.add (Proof.cases 18 (Proof.cases 19 (Proof.fact 11 [(Poly.term (-1) [] (Poly.term 1 [1] (Poly.term (-1) [5] Poly.zero))), (Poly.term 1 [] (Poly.term 1 [5] Poly.zero))]) (Proof.add (Proof.known 19) (Proof.known 15)) (Proof.known 19)) (Proof.cases 20 (Proof.known 18) (Proof.add (Proof.known 20) (Proof.known 13)) (Proof.known 20)) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.fact 5 []))) (Proof.have 22 (Proof.cases 7 (Proof.fact 6 [(Poly.term 1 [6] (Poly.term 1 [13] Poly.zero))]) (Proof.cases 8 (Proof.known 7) (Proof.add (Proof.add (Proof.known 8) (Proof.known 9)) (Proof.known 16)) (Proof.add (Proof.add (Proof.known 8) (Proof.known 17)) (Proof.known 21))) (Proof.known 7)) (Proof.have 23 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 24 (Proof.hyp 6) (Proof.have 25 (Proof.left (Proof.known 24)) (Proof.have 26 (Proof.right (Proof.known 3)) (Proof.have 27 (Proof.right (Proof.known 5)) (Proof.have 30 (Proof.cases 28 (Proof.fact 7 [(Poly.term 1 [6] (Poly.term 1 [13] Poly.zero))]) (Proof.cases 29 (Proof.known 28) (Proof.add (Proof.add (Proof.known 29) (Proof.known 9)) (Proof.known 16)) (Proof.add (Proof.add (Proof.known 29) (Proof.known 17)) (Proof.known 21))) (Proof.known 28)) (Proof.have 31 (Proof.right (Proof.known 24)) (Proof.have 32 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 2048 [8, 1] (Poly.term 2048 [14] (Poly.term 64 [15] (Poly.term 1 [16] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.known 6))) (Proof.known 22)) (Proof.mul (Proof.known 23) (Proof.known 25))) (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 26))) (Proof.known 27))) (Proof.known 30)) (Proof.mul (Proof.known 23) (Proof.known 31))) (Proof.cut 2048 (Proof.fact 8 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 32)) (Proof.known 4))) (Proof.known 6))) (Proof.known 22)) (Proof.mul (Proof.known 23) (Proof.known 25))) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.known 26))) (Proof.known 27))) (Proof.known 30)) (Proof.mul (Proof.known 23) (Proof.known 31)))))))))))))))))))))))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.hyp 0) (Proof.have 6 (Proof.left (Proof.known 5)) (Proof.have 7 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 8 (Proof.hyp 6) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.hyp 4) (Proof.have 11 (Proof.left (Proof.known 10)) (Proof.have 12 (Proof.right (Proof.known 3)) (Proof.have 13 (Proof.right (Proof.known 5)) (Proof.have 14 (Proof.right (Proof.known 8)) (Proof.have 15 (Proof.right (Proof.known 10)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 2048 [5] (Poly.term 2048 [8, 1] (Poly.term 64 [15] (Poly.term 1 [16] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.known 11)) (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 12))) (Proof.known 13))) (Proof.mul (Proof.known 7) (Proof.known 14))) (Proof.known 15)) (Proof.cut 2048 (Proof.fact 8 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4))) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.known 11)) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.known 12))) (Proof.known 13))) (Proof.mul (Proof.known 7) (Proof.known 14))) (Proof.known 15))))))))))))))))),
    (Proof.have 5 (Proof.hyp 12) (Proof.have 6 (Proof.left (Proof.known 5)) (Proof.have 7 (Proof.hyp 11) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 10 (Proof.hyp 17) (Proof.have 11 (Proof.hyp 15) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.right (Proof.known 5)) (Proof.have 14 (Proof.right (Proof.known 7)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cut 2048 (Proof.fact 8 [])) (Proof.have 19 (Proof.hyp 2) (Proof.have 20 (Proof.left (Proof.known 19)) (Proof.have 21 (Proof.hyp 1) (Proof.have 22 (Proof.left (Proof.known 21)) (Proof.have 23 (Proof.hyp 7) (Proof.have 24 (Proof.hyp 5) (Proof.have 25 (Proof.left (Proof.known 24)) (Proof.have 26 (Proof.right (Proof.known 19)) (Proof.have 27 (Proof.right (Proof.known 21)) (Proof.have 28 (Proof.right (Proof.known 24)) (Proof.have 29 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 3 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 2048 [8] (Poly.term 2048 [10, 1] (Poly.term 64 [16] (Poly.term 1 [21] Poly.zero))))])) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 4) (Proof.known 6))) (Proof.known 8))) (Proof.mul (Proof.known 9) (Proof.left (Proof.known 10)))) (Proof.known 12)) (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 4) (Proof.known 13))) (Proof.known 14))) (Proof.mul (Proof.known 9) (Proof.right (Proof.known 10)))) (Proof.known 15)) (Proof.known 16))) (Proof.known 3))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 17 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 2048 [5] (Poly.term 2048 [9, 1] (Poly.term 64 [15] (Poly.term 1 [19] Poly.zero))))])) (Proof.cases 18 (Proof.known 17) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 18) (Proof.known 20))) (Proof.known 22))) (Proof.mul (Proof.known 9) (Proof.left (Proof.known 23)))) (Proof.known 25)) (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 18) (Proof.known 26))) (Proof.known 27))) (Proof.mul (Proof.known 9) (Proof.right (Proof.known 23)))) (Proof.known 28)) (Proof.known 16))) (Proof.known 17)))) (Proof.have 31 (Proof.mul (Proof.nat 2048) (Proof.known 9)) (Proof.have 35 (Proof.antisymm (Proof.byContradiction 30 (Poly.term 1 [9] (Poly.term (-1) [10] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 31) (Proof.known 30)) (Proof.known 29)) (Proof.byContradiction 32 (Poly.term (-1) [] (Poly.term 2048 [1] (Poly.term (-2048) [5] (Poly.term 2048 [8] (Poly.term (-64) [15] (Poly.term 64 [16] (Poly.term (-1) [19] (Poly.term 1 [21] Poly.zero)))))))) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 32) (Proof.known 6)) (Proof.known 26))) (Proof.known 8)) (Proof.known 27))) (Proof.known 12)) (Proof.known 28))))) (Proof.byContradiction 33 (Poly.term (-1) [9] (Poly.term 1 [10] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 31) (Proof.known 33)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 29))) (Proof.byContradiction 34 (Poly.term (-1) [] (Poly.term 2048 [1] (Poly.term 2048 [5] (Poly.term (-2048) [8] (Poly.term 64 [15] (Poly.term (-64) [16] (Poly.term 1 [19] (Poly.term (-1) [21] Poly.zero)))))))) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 34) (Proof.known 13)) (Proof.known 20))) (Proof.known 14)) (Proof.known 22))) (Proof.known 15)) (Proof.known 25)))))) (Proof.have 36 (Proof.add (Proof.known 29) (Proof.scale (Poly.term (-2048) [1] Poly.zero) (Proof.known 35))) (Proof.have 40 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [5] (Poly.term (-1) [8] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2048) (Proof.known 2)) (Proof.known 36)) (Proof.byContradiction 37 (Poly.term 2047 [] (Poly.term (-64) [15] (Poly.term 64 [16] (Poly.term (-1) [19] (Poly.term 1 [21] Poly.zero))))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 37) (Proof.known 6)) (Proof.known 26))) (Proof.known 8)) (Proof.known 27))))) (Proof.byContradiction 38 (Poly.term (-1) [5] (Poly.term 1 [8] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2048) (Proof.known 38)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 36))) (Proof.byContradiction 39 (Poly.term 2047 [] (Poly.term 64 [15] (Poly.term (-64) [16] (Poly.term 1 [19] (Poly.term (-1) [21] Poly.zero))))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 39) (Proof.known 13)) (Proof.known 20))) (Proof.known 14)) (Proof.known 22))))))) (Proof.have 43 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 35)) (Proof.have 46 (Proof.hyp 19) (Proof.have 47 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 46)) (Proof.left (Proof.known 46)))) (Proof.have 48 (Proof.hyp 9) (Proof.have 49 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 48)) (Proof.left (Proof.known 48)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 40)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 40)))) (Proof.cases 41 (Proof.known 0) (Proof.cases 42 (Proof.known 41) (Proof.add (Proof.known 42) (Proof.known 43)) (Proof.add (Proof.known 42) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 43)))) (Proof.cases 44 (Proof.known 41) (Proof.cases 45 (Proof.known 44) (Proof.add (Proof.add (Proof.known 45) (Proof.known 47)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 49))) (Proof.add (Proof.add (Proof.known 45) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 47))) (Proof.known 49))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 44))))))))))))))))))))))))))))))))))))))]))])

theorem path0_safe : path0.StaysSafe contract :=
  safe_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem safe : launcher.Safe :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_safe <| all_nil⟩

theorem covered : launcher.Covered := safe.1

theorem in_bounds : launcher.InBounds := safe.in_bounds

theorem race_free : launcher.RaceFree := safe.race_free

end BlocksparseAttention

#print axioms BlocksparseAttention.safe
#print axioms BlocksparseAttention.covered
#print axioms BlocksparseAttention.in_bounds
#print axioms BlocksparseAttention.race_free
