-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace VarlenAttentionB

-- Inputs, by number: T, H, B, max_len.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.lit 1) (Expr.input 2)),
  (Cond.le (Expr.lit (-2147483648)) (Expr.input 3)),
  (Cond.le (Expr.input 3) (Expr.lit 2147483647)),
  (Cond.eq (Expr.element 3 32 (Expr.lit 0)) (Expr.lit 0)),
  (Cond.or (Cond.or (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.add (Expr.input 2) (Expr.lit 1)) (Expr.bound 0))) (Cond.not (Cond.le (Expr.lit 0) (Expr.add (Expr.bound 0) (Expr.lit 1))))) (Cond.le (Expr.add (Expr.input 2) (Expr.lit 1)) (Expr.add (Expr.bound 0) (Expr.lit 1)))) (Cond.le (Expr.element 3 32 (Expr.bound 0)) (Expr.element 3 32 (Expr.add (Expr.bound 0) (Expr.lit 1))))),
  (Cond.eq (Expr.element 3 32 (Expr.input 2)) (Expr.input 0)),
  (Cond.or (Cond.or (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.add (Expr.bound 0) (Expr.lit 1)))) (Cond.le (Expr.add (Expr.input 2) (Expr.lit 1)) (Expr.add (Expr.bound 0) (Expr.lit 1)))) (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0)))) (Cond.le (Expr.add (Expr.input 2) (Expr.lit 1)) (Expr.bound 0))) (Cond.le (Expr.sub (Expr.element 3 32 (Expr.add (Expr.bound 0) (Expr.lit 1))) (Expr.element 3 32 (Expr.bound 0))) (Expr.input 3))),
  (Cond.le (Expr.lit 1) (Expr.input 3)),
  (Cond.le (Expr.input 3) (Expr.input 0)),
  (Cond.le (Expr.mul (Expr.mul (Expr.lit 64) (Expr.input 0)) (Expr.input 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.add (Expr.input 2) (Expr.lit 1)) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10]  -- _varlen_kernel(q_ptr, k_ptr, v_ptr, o_ptr, cu_ptr, scale, total, heads)
  (Block.ops [
    (Op.mk 11 [32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- varlen_attention_b.py:9 arith.constant
    (Op.mk 12 [32, 64] Elem.float (Action.map (Fn.float "constant f16 f16 0") [])),  -- varlen_attention_b.py:9 arith.constant
    (Op.mk 13 [32, 32] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- varlen_attention_b.py:9 arith.constant
    (Op.mk 14 [32, 32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- varlen_attention_b.py:9 arith.constant
    (Op.mk 15 [32] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- varlen_attention_b.py:9 arith.constant
    (Op.mk 16 [32, 64] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- varlen_attention_b.py:9 arith.constant
    (Op.mk 17 [32, 1] (Elem.int 32) (Action.map (Fn.const 32 64) [])),  -- varlen_attention_b.py:9 arith.constant
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.const 32 32) [])),  -- varlen_attention_b.py:9 arith.constant
    (Op.mk 19 [] (Elem.int 32) (Action.map (Fn.const 32 1) [])),  -- varlen_attention_b.py:15 end arith.constant
    (Op.mk 20 [] (Elem.int 32) (Action.programId 1)),  -- varlen_attention_b.py:12 seq tt.get_program_id
    (Op.mk 21 [] (Elem.int 32) (Action.programId 2)),  -- varlen_attention_b.py:13 head tt.get_program_id
    (Op.mk 22 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 20])),  -- varlen_attention_b.py:14 begin tt.addptr
    (Op.mk 23 [] (Elem.int 32) (Action.load false 22 none none)),  -- varlen_attention_b.py:14 begin tt.load
    (Op.mk 24 [] Elem.ptr (Action.map (Fn.addptr 32) [22, 19])),  -- varlen_attention_b.py:15 end tt.addptr
    (Op.mk 25 [] (Elem.int 32) (Action.load false 24 none none)),  -- varlen_attention_b.py:15 end tt.load
    (Op.mk 26 [] (Elem.int 32) (Action.programId 0)),  -- varlen_attention_b.py:16 first tt.get_program_id
    (Op.mk 27 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [26, 18])),  -- varlen_attention_b.py:16 first arith.muli
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [23, 27])),  -- varlen_attention_b.py:16 first arith.addi
    (Op.mk 29 [] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [28, 25]))]  -- varlen_attention_b.py:17 arith.cmpi
  (Block.branch 29
    (Block.ops [
      (Op.mk 30 [32] (Elem.int 32) (Action.range 0)),  -- varlen_attention_b.py:18 tokens tt.make_range
      (Op.mk 31 [32] (Elem.int 32) (Action.view 28 [] [])),  -- varlen_attention_b.py:18 tokens tt.splat
      (Op.mk 32 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [31, 30])),  -- varlen_attention_b.py:18 tokens arith.addi
      (Op.mk 33 [64] (Elem.int 32) (Action.range 0)),  -- varlen_attention_b.py:19 dims tt.make_range
      (Op.mk 34 [32] (Elem.int 32) (Action.view 9 [] [])),  -- varlen_attention_b.py:20 token_ok tt.splat
      (Op.mk 35 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [32, 34])),  -- varlen_attention_b.py:20 token_ok arith.cmpi
      (Op.mk 36 [32, 1] (Elem.int 32) (Action.view 32 [32] [(some 0)])),  -- varlen_attention_b.py:21 q_offs tt.expand_dims
      (Op.mk 37 [32, 1] (Elem.int 32) (Action.view 10 [] [])),  -- varlen_attention_b.py:21 q_offs tt.splat
      (Op.mk 38 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [36, 37])),  -- varlen_attention_b.py:21 q_offs arith.muli
      (Op.mk 39 [32, 1] (Elem.int 32) (Action.view 21 [] [])),  -- varlen_attention_b.py:21 q_offs tt.splat
      (Op.mk 40 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [38, 39])),  -- varlen_attention_b.py:21 q_offs arith.addi
      (Op.mk 41 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [40, 17])),  -- varlen_attention_b.py:21 q_offs arith.muli
      (Op.mk 42 [1, 64] (Elem.int 32) (Action.view 33 [64] [(some 1)])),  -- varlen_attention_b.py:21 q_offs tt.expand_dims
      (Op.mk 43 [32, 64] (Elem.int 32) (Action.view 41 [32, 1] [(some 0), none])),  -- varlen_attention_b.py:21 q_offs tt.broadcast
      (Op.mk 44 [32, 64] (Elem.int 32) (Action.view 42 [1, 64] [none, (some 1)])),  -- varlen_attention_b.py:21 q_offs tt.broadcast
      (Op.mk 45 [32, 64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [43, 44])),  -- varlen_attention_b.py:21 q_offs arith.addi
      (Op.mk 46 [32, 1] (Elem.int 1) (Action.view 35 [32] [(some 0)])),  -- varlen_attention_b.py:22 q tt.expand_dims
      (Op.mk 47 [32, 64] Elem.ptr (Action.view 3 [] [])),  -- varlen_attention_b.py:22 q tt.splat
      (Op.mk 48 [32, 64] Elem.ptr (Action.map (Fn.addptr 32) [47, 45])),  -- varlen_attention_b.py:22 q tt.addptr
      (Op.mk 49 [32, 64] (Elem.int 1) (Action.view 46 [32, 1] [(some 0), none])),  -- varlen_attention_b.py:22 q tt.broadcast
      (Op.mk 50 [32, 64] Elem.float (Action.load false 48 (some 49) (some 12)))]  -- varlen_attention_b.py:22 q tt.load
    (Block.forLoop 51 32 Predicate.slt 23 25 18 [(Prod.mk [32] Elem.float), (Prod.mk [32] Elem.float), (Prod.mk [32, 64] Elem.float)] [15, 11, 16]
      (Block.ops [
        (Op.mk 62 [32] (Elem.int 32) (Action.view 58 [] [])),  -- varlen_attention_b.py:28 keys tt.splat
        (Op.mk 63 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [62, 30])),  -- varlen_attention_b.py:28 keys arith.addi
        (Op.mk 64 [32] (Elem.int 32) (Action.view 25 [] [])),  -- varlen_attention_b.py:29 key_ok tt.splat
        (Op.mk 65 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [63, 64])),  -- varlen_attention_b.py:29 key_ok arith.cmpi
        (Op.mk 66 [32, 1] (Elem.int 32) (Action.view 63 [32] [(some 0)])),  -- varlen_attention_b.py:30 kv_offs tt.expand_dims
        (Op.mk 67 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [66, 37])),  -- varlen_attention_b.py:30 kv_offs arith.muli
        (Op.mk 68 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [67, 39])),  -- varlen_attention_b.py:30 kv_offs arith.addi
        (Op.mk 69 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [68, 17])),  -- varlen_attention_b.py:30 kv_offs arith.muli
        (Op.mk 70 [32, 64] (Elem.int 32) (Action.view 69 [32, 1] [(some 0), none])),  -- varlen_attention_b.py:30 kv_offs tt.broadcast
        (Op.mk 71 [32, 64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [70, 44])),  -- varlen_attention_b.py:30 kv_offs arith.addi
        (Op.mk 72 [32, 1] (Elem.int 1) (Action.view 65 [32] [(some 0)])),  -- varlen_attention_b.py:31 k tt.expand_dims
        (Op.mk 73 [32, 64] Elem.ptr (Action.view 4 [] [])),  -- varlen_attention_b.py:31 k tt.splat
        (Op.mk 74 [32, 64] Elem.ptr (Action.map (Fn.addptr 32) [73, 71])),  -- varlen_attention_b.py:31 k tt.addptr
        (Op.mk 75 [32, 64] (Elem.int 1) (Action.view 72 [32, 1] [(some 0), none])),  -- varlen_attention_b.py:31 k tt.broadcast
        (Op.mk 76 [32, 64] Elem.float (Action.load false 74 (some 75) (some 12))),  -- varlen_attention_b.py:31 k tt.load
        (Op.mk 77 [32, 64] Elem.ptr (Action.view 5 [] [])),  -- varlen_attention_b.py:32 v tt.splat
        (Op.mk 78 [32, 64] Elem.ptr (Action.map (Fn.addptr 32) [77, 71])),  -- varlen_attention_b.py:32 v tt.addptr
        (Op.mk 79 [32, 64] Elem.float (Action.load false 78 (some 75) (some 12))),  -- varlen_attention_b.py:32 v tt.load
        (Op.mk 80 [1, 32] (Elem.int 1) (Action.view 65 [32] [(some 1)])),  -- varlen_attention_b.py:33 s tt.expand_dims
        (Op.mk 81 [64, 32] Elem.float (Action.view 76 [32, 64] [(some 1), (some 0)])),  -- varlen_attention_b.py:33 s tt.trans
        (Op.mk 82 [32, 32] Elem.float (Action.dot 50 81 14 64 (Fn.float "arith.mulf f16 f32") (Fn.float "arith.addf f32 f32"))),  -- varlen_attention_b.py:33 s tt.dot
        (Op.mk 83 [32, 32] Elem.float (Action.view 8 [] [])),  -- varlen_attention_b.py:33 s tt.splat
        (Op.mk 84 [32, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [82, 83])),  -- varlen_attention_b.py:33 s arith.mulf
        (Op.mk 85 [32, 32] (Elem.int 1) (Action.view 80 [1, 32] [none, (some 1)])),  -- varlen_attention_b.py:33 s tt.broadcast
        (Op.mk 86 [32, 32] Elem.float (Action.map Fn.select [85, 84, 13])),  -- varlen_attention_b.py:33 s arith.select
        (Op.mk 90 [32] Elem.float (Action.reduce [86] [32, 32] 1 (Combiner.mk [87, 88] [(Prod.mk 89 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [87, 88]))] [89]) 0)),  -- varlen_attention_b.py:34 m_next tt.reduce
        (Op.mk 91 [32] Elem.float (Action.map (Fn.float "arith.maxnumf f32 f32") [59, 90])),  -- varlen_attention_b.py:34 m_next arith.maxnumf
        (Op.mk 92 [32, 1] Elem.float (Action.view 91 [32] [(some 0)])),  -- varlen_attention_b.py:35 p tt.expand_dims
        (Op.mk 93 [32, 32] Elem.float (Action.view 92 [32, 1] [(some 0), none])),  -- varlen_attention_b.py:35 p tt.broadcast
        (Op.mk 94 [32, 32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [86, 93])),  -- varlen_attention_b.py:35 p arith.subf
        (Op.mk 95 [32, 32] Elem.float (Action.map (Fn.float "math.exp f32 f32") [94])),  -- varlen_attention_b.py:35 p math.exp
        (Op.mk 96 [32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [59, 91])),  -- varlen_attention_b.py:36 shrink arith.subf
        (Op.mk 97 [32] Elem.float (Action.map (Fn.float "math.exp f32 f32") [96])),  -- varlen_attention_b.py:36 shrink math.exp
        (Op.mk 98 [32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [60, 97])),  -- varlen_attention_b.py:37 z arith.mulf
        (Op.mk 102 [32] Elem.float (Action.reduce [95] [32, 32] 1 (Combiner.mk [99, 100] [(Prod.mk 101 (Prod.mk (Fn.float "arith.addf f32 f32") [99, 100]))] [101]) 0)),  -- varlen_attention_b.py:37 z tt.reduce
        (Op.mk 103 [32] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [98, 102])),  -- varlen_attention_b.py:37 z arith.addf
        (Op.mk 104 [32, 1] Elem.float (Action.view 97 [32] [(some 0)])),  -- varlen_attention_b.py:38 acc tt.expand_dims
        (Op.mk 105 [32, 64] Elem.float (Action.view 104 [32, 1] [(some 0), none])),  -- varlen_attention_b.py:38 acc tt.broadcast
        (Op.mk 106 [32, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [61, 105])),  -- varlen_attention_b.py:38 acc arith.mulf
        (Op.mk 107 [32, 32] Elem.float (Action.map (Fn.float "arith.truncf f32 f16") [95])),  -- varlen_attention_b.py:38 acc arith.truncf
        (Op.mk 108 [32, 64] Elem.float (Action.dot 107 79 106 32 (Fn.float "arith.mulf f16 f32") (Fn.float "arith.addf f32 f32")))]  -- varlen_attention_b.py:38 acc tt.dot
      (Block.yield [91, 103, 108])) 109
    (Block.ops [
      (Op.mk 110 [32, 64] Elem.ptr (Action.view 6 [] [])),  -- varlen_attention_b.py:41 tt.splat
      (Op.mk 111 [32, 64] Elem.ptr (Action.map (Fn.addptr 32) [110, 45])),  -- varlen_attention_b.py:41 tt.addptr
      (Op.mk 112 [32, 1] Elem.float (Action.view 60 [32] [(some 0)])),  -- varlen_attention_b.py:41 tt.expand_dims
      (Op.mk 113 [32, 64] Elem.float (Action.view 112 [32, 1] [(some 0), none])),  -- varlen_attention_b.py:41 tt.broadcast
      (Op.mk 114 [32, 64] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [61, 113])),  -- varlen_attention_b.py:41 arith.divf
      (Op.mk 115 [32, 64] Elem.float (Action.map (Fn.float "arith.truncf f32 f16") [114])),  -- varlen_attention_b.py:41 arith.truncf
      (Op.mk 116 [32, 64] Elem.float (Action.store false 111 115 (some 49)))]  -- varlen_attention_b.py:41 tt.store
    (Block.yield []))))
    (Block.yield []) []
  Block.ret)))

-- Buffers, by number: q, k, v, cu, out.
noncomputable def path0 : Path := (Path.mk [] [
  (Expr.mul (Expr.mul (Expr.lit 64) (Expr.input 0)) (Expr.input 1)),
  (Expr.mul (Expr.mul (Expr.lit 64) (Expr.input 0)) (Expr.input 1)),
  (Expr.mul (Expr.mul (Expr.lit 64) (Expr.input 0)) (Expr.input 1)),
  (Expr.add (Expr.input 2) (Expr.lit 1)),
  (Expr.mul (Expr.mul (Expr.lit 64) (Expr.input 0)) (Expr.input 1))] [
  (Command.clobber 4),
  (Command.launch [
    (Launch.mk kernel0 (Expr.div (Expr.add (Expr.input 3) (Expr.lit 31)) (Expr.lit 32)) (Expr.input 2) (Expr.input 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.float "constant f32 f32 4593671619917905920"), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path0_advice : Advice := (Advice.mk [3] [
  (Induction.mk (Term.bin Bin.or (Term.bin Bin.or (Term.not (Term.bin Bin.le (Term.lit 0) (Term.lane 1))) (Term.bin Bin.le (Term.bin Bin.add (Term.input 2) (Term.lit 1)) (Term.bin Bin.add (Term.lane 1) (Term.lane 0)))) (Term.bin Bin.le (Term.mem 3 32 (Term.lane 1)) (Term.mem 3 32 (Term.bin Bin.add (Term.lane 1) (Term.lane 0))))) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 3 32) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.mem 3 32) (Poly.term 1 [] (Poly.term 1 [1] (Poly.term 1 [2] Poly.zero))) Poly.zero),
    (Atom.mk (Symbol.mem 3 32) (Poly.term 1 [1] (Poly.term 1 [2] Poly.zero)) Poly.zero)] [
    (Proof.right Proof.denial),
    (Proof.have 2 Proof.denial (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.right (Proof.known 3)) (Proof.have 10 (Proof.hyp 0) (Proof.add (Proof.add (Proof.cases 0 (Proof.hyp 1) (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 4)) (Proof.add (Proof.known 1) (Proof.known 5))) (Proof.known 0)) (Proof.cases 6 (Proof.fact 6 [(Poly.term 1 [1] (Poly.term 1 [2] Poly.zero))]) (Proof.cases 7 (Proof.known 6) (Proof.cases 8 (Proof.known 7) (Proof.cases 9 (Proof.known 8) (Proof.add (Proof.add (Proof.known 9) (Proof.known 4)) (Proof.known 10)) (Proof.add (Proof.known 9) (Proof.known 5))) (Proof.add (Proof.add (Proof.known 8) (Proof.known 4)) (Proof.known 10))) (Proof.add (Proof.known 7) (Proof.known 5))) (Proof.known 6))) (Proof.right (Proof.known 2))))))))]))] [
  (Prod.mk (Hints.mk [9, 28, 32, 63, 109] [
    (LoopHint.mk 51 [(Evolution.linear (Term.lit 32) true), Evolution.arbitrary, Evolution.arbitrary, Evolution.arbitrary] [])]) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 3 32) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 3 32) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 31 [] (Poly.term 1 [3] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 31 [] (Poly.term 1 [3] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 3 32) (Poly.term 1 [9] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.mem 3 32) (Poly.term 1 [] (Poly.term 1 [9] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 51) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 2048 [8, 1] (Poly.term 64 [10, 1] (Poly.term 64 [12] (Poly.term 64 [14, 1] (Poly.term 1 [15] Poly.zero))))) Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 64 [10, 1] (Poly.term 64 [12] (Poly.term 2048 [13, 1] (Poly.term 64 [14, 1] (Poly.term 1 [15] Poly.zero))))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.add (Proof.cut 64 (Proof.fact 11 [])) (Proof.mul (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.fact 1 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 6 (Proof.right (Proof.known 3)) (Proof.have 7 (Proof.hyp 0) (Proof.have 12 (Proof.cases 11 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [3] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 11) (Proof.known 11)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.add (Proof.cases 1 (Proof.cases 2 (Proof.fact 13 [(Poly.term 1 [9] Poly.zero), Poly.zero]) (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.known 2)) (Proof.cases 5 (Proof.known 1) (Proof.known 5) (Proof.add (Proof.known 5) (Proof.known 6))) (Proof.known 1)) (Proof.fact 5 [])))) (Proof.left (Proof.known 7))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.add (Proof.cases 8 (Proof.cases 9 (Proof.fact 13 [(Poly.term 1 [2] (Poly.term (-1) [9] Poly.zero)), (Poly.term 1 [9] Poly.zero)]) (Proof.add (Proof.known 9) (Proof.known 6)) (Proof.known 9)) (Proof.cases 10 (Proof.known 8) (Proof.add (Proof.known 10) (Proof.known 4)) (Proof.known 10)) (Proof.known 8)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.fact 7 [])))) (Proof.mul (Proof.nat 32) (Proof.right (Proof.known 7)))) (Proof.add (Proof.left (Proof.left (Proof.known 12))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 12)))))) (Proof.fact 10 []))) (Proof.add (Proof.cut 64 (Proof.fact 11 [])) (Proof.mul (Proof.add (Proof.fact 0 []) (Proof.nat 1)) (Proof.fact 1 [])))))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 4 (Proof.hyp 4) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 7 (Proof.right (Proof.known 4)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.add (Proof.cases 2 (Proof.cases 3 (Proof.fact 13 [(Poly.term 1 [9] Poly.zero), Poly.zero]) (Proof.add (Proof.known 3) (Proof.known 5)) (Proof.known 3)) (Proof.cases 6 (Proof.known 2) (Proof.known 6) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 2)) (Proof.fact 5 [])))) (Proof.left (Proof.hyp 2))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.add (Proof.hyp 1) (Proof.add (Proof.cases 8 (Proof.cases 9 (Proof.fact 13 [(Poly.term (-1) [] (Poly.term 1 [2] (Poly.term (-1) [9] Poly.zero))), (Poly.term 1 [] (Poly.term 1 [9] Poly.zero))]) (Proof.add (Proof.known 9) (Proof.known 7)) (Proof.known 9)) (Proof.cases 10 (Proof.known 8) (Proof.add (Proof.known 10) (Proof.known 5)) (Proof.known 10)) (Proof.known 8)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.fact 7 []))))) (Proof.add (Proof.cut 64 (Proof.fact 11 [])) (Proof.mul (Proof.add (Proof.fact 0 []) (Proof.nat 1)) (Proof.fact 1 []))))))))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 4 (Proof.hyp 6) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 7 (Proof.right (Proof.known 4)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.nat 32) (Proof.hyp 2))) (Proof.add (Proof.cases 2 (Proof.cases 3 (Proof.fact 13 [(Poly.term 1 [9] Poly.zero), Poly.zero]) (Proof.add (Proof.known 3) (Proof.known 5)) (Proof.known 3)) (Proof.cases 6 (Proof.known 2) (Proof.known 6) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 2)) (Proof.fact 5 []))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.hyp 1)) (Proof.add (Proof.cases 8 (Proof.cases 9 (Proof.fact 13 [(Poly.term (-1) [] (Poly.term 1 [2] (Poly.term (-1) [9] Poly.zero))), (Poly.term 1 [] (Poly.term 1 [9] Poly.zero))]) (Proof.add (Proof.known 9) (Proof.known 7)) (Proof.known 9)) (Proof.cases 10 (Proof.known 8) (Proof.add (Proof.known 10) (Proof.known 5)) (Proof.known 10)) (Proof.known 8)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.fact 7 [])))) (Proof.add (Proof.cut 64 (Proof.fact 11 [])) (Proof.mul (Proof.add (Proof.fact 0 []) (Proof.nat 1)) (Proof.fact 1 []))))))))),
    (Proof.have 3 (Proof.hyp 5) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 6 (Proof.right (Proof.known 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.nat 32) (Proof.hyp 1))) (Proof.add (Proof.cases 1 (Proof.cases 2 (Proof.fact 13 [(Poly.term 1 [9] Poly.zero), Poly.zero]) (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.known 2)) (Proof.cases 5 (Proof.known 1) (Proof.known 5) (Proof.add (Proof.known 5) (Proof.known 6))) (Proof.known 1)) (Proof.fact 5 []))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.add (Proof.cases 7 (Proof.cases 8 (Proof.fact 13 [(Poly.term (-1) [] (Poly.term 1 [2] (Poly.term (-1) [9] Poly.zero))), (Poly.term 1 [] (Poly.term 1 [9] Poly.zero))]) (Proof.add (Proof.known 8) (Proof.known 6)) (Proof.known 8)) (Proof.cases 9 (Proof.known 7) (Proof.add (Proof.known 9) (Proof.known 4)) (Proof.known 9)) (Proof.known 7)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.fact 7 [])))) (Proof.add (Proof.cut 64 (Proof.fact 11 [])) (Proof.mul (Proof.add (Proof.fact 0 []) (Proof.nat 1)) (Proof.fact 1 [])))))))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))),
    (Proof.have 1 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 6 (Proof.left (Proof.hyp 1)) (Proof.have 7 (Proof.hyp 8) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 11 (Proof.hyp 6) (Proof.have 13 (Proof.add (Proof.cases 9 (Proof.cases 10 (Proof.fact 13 [(Poly.term 1 [9] Poly.zero), Poly.zero]) (Proof.add (Proof.known 10) (Proof.left (Proof.known 11))) (Proof.known 10)) (Proof.cases 12 (Proof.known 9) (Proof.known 12) (Proof.add (Proof.known 12) (Proof.right (Proof.known 11)))) (Proof.known 9)) (Proof.fact 5 [])) (Proof.have 14 (Proof.left (Proof.hyp 4)) (Proof.have 15 (Proof.right (Proof.known 3)) (Proof.have 16 (Proof.hyp 0) (Proof.have 17 (Proof.right (Proof.known 7)) (Proof.have 18 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 2048 [8, 1] (Poly.term 64 [10, 1] (Poly.term 64 [12] (Poly.term 64 [14, 1] (Poly.term 1 [15] Poly.zero)))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.known 8)) (Proof.mul (Proof.known 5) (Proof.known 13)))) (Proof.mul (Proof.known 5) (Proof.known 14))) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 15))) (Proof.mul (Proof.known 5) (Proof.known 16))) (Proof.known 17)) (Proof.cut 64 (Proof.fact 11 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 18)) (Proof.known 4))) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.known 8)) (Proof.mul (Proof.known 5) (Proof.known 13)))) (Proof.mul (Proof.known 5) (Proof.known 14))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 18))) (Proof.known 15))) (Proof.mul (Proof.known 5) (Proof.known 16))) (Proof.known 17)))))))))))))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 6 (Proof.left (Proof.hyp 1)) (Proof.have 7 (Proof.hyp 4) (Proof.have 8 (Proof.hyp 10) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 12 (Proof.hyp 8) (Proof.have 13 (Proof.left (Proof.known 12)) (Proof.have 15 (Proof.right (Proof.known 12)) (Proof.have 16 (Proof.add (Proof.cases 10 (Proof.cases 11 (Proof.fact 13 [(Poly.term 1 [9] Poly.zero), Poly.zero]) (Proof.add (Proof.known 11) (Proof.known 13)) (Proof.known 11)) (Proof.cases 14 (Proof.known 10) (Proof.known 14) (Proof.add (Proof.known 14) (Proof.known 15))) (Proof.known 10)) (Proof.fact 5 [])) (Proof.have 17 (Proof.right (Proof.known 3)) (Proof.have 18 (Proof.hyp 0) (Proof.have 19 (Proof.right (Proof.known 8)) (Proof.have 23 (Proof.add (Proof.cases 20 (Proof.cases 21 (Proof.fact 13 [(Poly.term (-1) [] (Poly.term 1 [2] (Poly.term (-1) [9] Poly.zero))), (Poly.term 1 [] (Poly.term 1 [9] Poly.zero))]) (Proof.add (Proof.known 21) (Proof.known 15)) (Proof.known 21)) (Proof.cases 22 (Proof.known 20) (Proof.add (Proof.known 22) (Proof.known 13)) (Proof.known 22)) (Proof.known 20)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.fact 7 []))) (Proof.have 24 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 64 [10, 1] (Poly.term 64 [12] (Poly.term 2048 [13, 1] (Poly.term 64 [14, 1] (Poly.term 1 [15] Poly.zero)))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.mul (Proof.nat 32) (Proof.known 5)) (Proof.known 7))) (Proof.known 9)) (Proof.mul (Proof.known 5) (Proof.known 16))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 17))) (Proof.mul (Proof.known 5) (Proof.known 18))) (Proof.known 19)) (Proof.mul (Proof.known 5) (Proof.known 23))) (Proof.cut 64 (Proof.fact 11 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 24)) (Proof.known 4))) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.mul (Proof.nat 32) (Proof.known 5)) (Proof.known 7))) (Proof.known 9)) (Proof.mul (Proof.known 5) (Proof.known 16))) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 17))) (Proof.mul (Proof.known 5) (Proof.known 18))) (Proof.known 19)) (Proof.mul (Proof.known 5) (Proof.known 23)))))))))))))))))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 6 (Proof.left (Proof.hyp 1)) (Proof.have 7 (Proof.hyp 4) (Proof.have 8 (Proof.hyp 10) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 12 (Proof.hyp 8) (Proof.have 13 (Proof.left (Proof.known 12)) (Proof.have 15 (Proof.right (Proof.known 12)) (Proof.have 16 (Proof.add (Proof.cases 10 (Proof.cases 11 (Proof.fact 13 [(Poly.term 1 [9] Poly.zero), Poly.zero]) (Proof.add (Proof.known 11) (Proof.known 13)) (Proof.known 11)) (Proof.cases 14 (Proof.known 10) (Proof.known 14) (Proof.add (Proof.known 14) (Proof.known 15))) (Proof.known 10)) (Proof.fact 5 [])) (Proof.have 17 (Proof.right (Proof.known 3)) (Proof.have 18 (Proof.hyp 0) (Proof.have 19 (Proof.right (Proof.known 8)) (Proof.have 23 (Proof.add (Proof.cases 20 (Proof.cases 21 (Proof.fact 13 [(Poly.term (-1) [] (Poly.term 1 [2] (Poly.term (-1) [9] Poly.zero))), (Poly.term 1 [] (Poly.term 1 [9] Poly.zero))]) (Proof.add (Proof.known 21) (Proof.known 15)) (Proof.known 21)) (Proof.cases 22 (Proof.known 20) (Proof.add (Proof.known 22) (Proof.known 13)) (Proof.known 22)) (Proof.known 20)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.fact 7 []))) (Proof.have 24 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 64 [10, 1] (Poly.term 64 [12] (Poly.term 2048 [13, 1] (Poly.term 64 [14, 1] (Poly.term 1 [15] Poly.zero)))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.mul (Proof.nat 32) (Proof.known 5)) (Proof.known 7))) (Proof.known 9)) (Proof.mul (Proof.known 5) (Proof.known 16))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 17))) (Proof.mul (Proof.known 5) (Proof.known 18))) (Proof.known 19)) (Proof.mul (Proof.known 5) (Proof.known 23))) (Proof.cut 64 (Proof.fact 11 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 24)) (Proof.known 4))) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.mul (Proof.nat 32) (Proof.known 5)) (Proof.known 7))) (Proof.known 9)) (Proof.mul (Proof.known 5) (Proof.known 16))) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 17))) (Proof.mul (Proof.known 5) (Proof.known 18))) (Proof.known 19)) (Proof.mul (Proof.known 5) (Proof.known 23)))))))))))))))))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 6 (Proof.left (Proof.hyp 1)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 11 (Proof.hyp 8) (Proof.have 13 (Proof.add (Proof.cases 9 (Proof.cases 10 (Proof.fact 13 [(Poly.term 1 [9] Poly.zero), Poly.zero]) (Proof.add (Proof.known 10) (Proof.left (Proof.known 11))) (Proof.known 10)) (Proof.cases 12 (Proof.known 9) (Proof.known 12) (Proof.add (Proof.known 12) (Proof.right (Proof.known 11)))) (Proof.known 9)) (Proof.fact 5 [])) (Proof.have 14 (Proof.left (Proof.hyp 6)) (Proof.have 15 (Proof.right (Proof.known 3)) (Proof.have 16 (Proof.hyp 0) (Proof.have 17 (Proof.right (Proof.known 7)) (Proof.have 18 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 2048 [8, 1] (Poly.term 64 [10, 1] (Poly.term 64 [12] (Poly.term 64 [14, 1] (Poly.term 1 [15] Poly.zero)))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.known 8)) (Proof.mul (Proof.known 5) (Proof.known 13)))) (Proof.mul (Proof.known 5) (Proof.known 14))) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 15))) (Proof.mul (Proof.known 5) (Proof.known 16))) (Proof.known 17)) (Proof.cut 64 (Proof.fact 11 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 18)) (Proof.known 4))) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.known 8)) (Proof.mul (Proof.known 5) (Proof.known 13)))) (Proof.mul (Proof.known 5) (Proof.known 14))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 18))) (Proof.known 15))) (Proof.mul (Proof.known 5) (Proof.known 16))) (Proof.known 17))))))))))))))))]))])

theorem path0_in_bounds : path0.StaysInBounds contract :=
  in_bounds_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem in_bounds : launcher.InBounds :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_in_bounds <| all_nil⟩

theorem covered : launcher.Covered := in_bounds.1

end VarlenAttentionB

#print axioms VarlenAttentionB.in_bounds
#print axioms VarlenAttentionB.covered
