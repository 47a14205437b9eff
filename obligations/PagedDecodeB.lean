-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace PagedDecodeB

-- Inputs, by number: B, H, P, W.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.lit 1) (Expr.input 2)),
  (Cond.le (Expr.lit 1) (Expr.input 3)),
  (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.input 0) (Expr.bound 0))) (Cond.le (Expr.lit 0) (Expr.element 4 32 (Expr.bound 0)))),
  (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.input 0) (Expr.bound 0))) (Cond.le (Expr.element 4 32 (Expr.bound 0)) (Expr.mul (Expr.lit 16) (Expr.input 3)))),
  (Cond.le (Expr.input 3) (Expr.lit 65536)),
  (Cond.or (Cond.or (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 1))) (Cond.le (Expr.input 0) (Expr.bound 1))) (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0)))) (Cond.le (Expr.input 3) (Expr.bound 0))) (Cond.or (Cond.le (Expr.element 4 32 (Expr.bound 1)) (Expr.mul (Expr.lit 16) (Expr.bound 0))) (Cond.and (Cond.le (Expr.lit 0) (Expr.element 3 32 (Expr.add (Expr.mul (Expr.bound 1) (Expr.input 3)) (Expr.bound 0)))) (Cond.not (Cond.le (Expr.input 2) (Expr.element 3 32 (Expr.add (Expr.mul (Expr.bound 1) (Expr.input 3)) (Expr.bound 0)))))))),
  (Cond.le (Expr.mul (Expr.mul (Expr.lit 64) (Expr.input 0)) (Expr.input 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.mul (Expr.mul (Expr.lit 1024) (Expr.input 1)) (Expr.input 2)) (Expr.lit 1073741824)),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 3)) (Expr.lit 1073741824)),
  (Cond.le (Expr.input 0) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]  -- _paged_decode_kernel(q_ptr, k_ptr, v_ptr, table_ptr, lens_ptr, o_ptr, scale, stride_table, stride_page, stride_slot, stride_head, heads)
  (Block.ops [
    (Op.mk 15 [] (Elem.int 32) (Action.map (Fn.const 32 15) [])),  -- paged_decode_b.py:36 arith.constant
    (Op.mk 16 [64] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- paged_decode_b.py:35 acc arith.constant
    (Op.mk 17 [16, 64] Elem.float (Action.map (Fn.float "constant f16 f16 0") [])),  -- paged_decode_b.py:9 arith.constant
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.const 32 1) [])),  -- paged_decode_b.py:36 arith.constant
    (Op.mk 19 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- paged_decode_b.py:36 arith.constant
    (Op.mk 20 [] Elem.float (Action.map (Fn.float "constant f32 f32 4607182418800017408") [])),  -- paged_decode_b.py:50 out arith.constant
    (Op.mk 21 [16] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- paged_decode_b.py:9 arith.constant
    (Op.mk 22 [] (Elem.int 32) (Action.map (Fn.const 32 16) [])),  -- paged_decode_b.py:9 arith.constant
    (Op.mk 23 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- paged_decode_b.py:9 arith.constant
    (Op.mk 24 [] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- paged_decode_b.py:9 arith.constant
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.const 32 64) [])),  -- paged_decode_b.py:29 q_offs arith.constant
    (Op.mk 26 [] (Elem.int 32) (Action.programId 0)),  -- paged_decode_b.py:25 seq tt.get_program_id
    (Op.mk 27 [] (Elem.int 32) (Action.programId 1)),  -- paged_decode_b.py:26 head tt.get_program_id
    (Op.mk 28 [64] (Elem.int 32) (Action.range 0)),  -- paged_decode_b.py:27 dims tt.make_range
    (Op.mk 29 [16] (Elem.int 32) (Action.range 0)),  -- paged_decode_b.py:28 slots tt.make_range
    (Op.mk 30 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [26, 14])),  -- paged_decode_b.py:29 q_offs arith.muli
    (Op.mk 31 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 27])),  -- paged_decode_b.py:29 q_offs arith.addi
    (Op.mk 32 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 25])),  -- paged_decode_b.py:29 q_offs arith.muli
    (Op.mk 33 [64] (Elem.int 32) (Action.view 32 [] [])),  -- paged_decode_b.py:29 q_offs tt.splat
    (Op.mk 34 [64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [33, 28])),  -- paged_decode_b.py:29 q_offs arith.addi
    (Op.mk 35 [64] Elem.ptr (Action.view 3 [] [])),  -- paged_decode_b.py:30 q tt.splat
    (Op.mk 36 [64] Elem.ptr (Action.map (Fn.addptr 32) [35, 34])),  -- paged_decode_b.py:30 q tt.addptr
    (Op.mk 37 [64] Elem.float (Action.load false 36 none none)),  -- paged_decode_b.py:30 q tt.load
    (Op.mk 38 [64] Elem.float (Action.map (Fn.float "arith.extf f16 f32") [37])),  -- paged_decode_b.py:30 q arith.extf
    (Op.mk 39 [64] Elem.float (Action.view 9 [] [])),  -- paged_decode_b.py:30 q tt.splat
    (Op.mk 40 [64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [38, 39])),  -- paged_decode_b.py:30 q arith.mulf
    (Op.mk 41 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 26])),  -- paged_decode_b.py:31 length tt.addptr
    (Op.mk 42 [] (Elem.int 32) (Action.load false 41 none none)),  -- paged_decode_b.py:31 length tt.load
    (Op.mk 43 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [42, 15])),  -- paged_decode_b.py:36 arith.addi
    (Op.mk 44 [] (Elem.int 32) (Action.map (Fn.arith IntOp.divs 32) [43, 22]))]  -- paged_decode_b.py:36 arith.divsi
  (Block.forLoop 45 32 Predicate.slt 19 44 18 [(Prod.mk [] Elem.float), (Prod.mk [] Elem.float), (Prod.mk [64] Elem.float)] [24, 23, 16]
    (Block.ops [
      (Op.mk 56 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [26, 10])),  -- paged_decode_b.py:37 page arith.muli
      (Op.mk 57 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 56])),  -- paged_decode_b.py:37 page tt.addptr
      (Op.mk 58 [] Elem.ptr (Action.map (Fn.addptr 32) [57, 52])),  -- paged_decode_b.py:37 page tt.addptr
      (Op.mk 59 [] (Elem.int 32) (Action.load false 58 none none)),  -- paged_decode_b.py:37 page tt.load
      (Op.mk 60 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [59])),  -- paged_decode_b.py:37 page arith.extsi
      (Op.mk 61 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [52, 22])),  -- paged_decode_b.py:38 live arith.muli
      (Op.mk 62 [16] (Elem.int 32) (Action.view 61 [] [])),  -- paged_decode_b.py:38 live tt.splat
      (Op.mk 63 [16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [62, 29])),  -- paged_decode_b.py:38 live arith.addi
      (Op.mk 64 [16] (Elem.int 32) (Action.view 42 [] [])),  -- paged_decode_b.py:38 live tt.splat
      (Op.mk 65 [16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [63, 64])),  -- paged_decode_b.py:38 live arith.cmpi
      (Op.mk 66 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [11])),  -- paged_decode_b.py:39 offs arith.extsi
      (Op.mk 67 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [60, 66])),  -- paged_decode_b.py:39 offs arith.muli
      (Op.mk 68 [16, 1] (Elem.int 32) (Action.view 29 [16] [(some 0)])),  -- paged_decode_b.py:39 offs tt.expand_dims
      (Op.mk 69 [16, 1] (Elem.int 32) (Action.view 12 [] [])),  -- paged_decode_b.py:39 offs tt.splat
      (Op.mk 70 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [68, 69])),  -- paged_decode_b.py:39 offs arith.muli
      (Op.mk 71 [16, 1] (Elem.int 64) (Action.map (Fn.cast true 32 64) [70])),  -- paged_decode_b.py:39 offs arith.extsi
      (Op.mk 72 [16, 1] (Elem.int 64) (Action.view 67 [] [])),  -- paged_decode_b.py:39 offs tt.splat
      (Op.mk 73 [16, 1] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [72, 71])),  -- paged_decode_b.py:39 offs arith.addi
      (Op.mk 74 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [27, 13])),  -- paged_decode_b.py:39 offs arith.muli
      (Op.mk 75 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [74])),  -- paged_decode_b.py:39 offs arith.extsi
      (Op.mk 76 [16, 1] (Elem.int 64) (Action.view 75 [] [])),  -- paged_decode_b.py:39 offs tt.splat
      (Op.mk 77 [16, 1] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [73, 76])),  -- paged_decode_b.py:39 offs arith.addi
      (Op.mk 78 [1, 64] (Elem.int 32) (Action.view 28 [64] [(some 1)])),  -- paged_decode_b.py:39 offs tt.expand_dims
      (Op.mk 79 [1, 64] (Elem.int 64) (Action.map (Fn.cast true 32 64) [78])),  -- paged_decode_b.py:39 offs arith.extsi
      (Op.mk 80 [16, 64] (Elem.int 64) (Action.view 77 [16, 1] [(some 0), none])),  -- paged_decode_b.py:39 offs tt.broadcast
      (Op.mk 81 [16, 64] (Elem.int 64) (Action.view 79 [1, 64] [none, (some 1)])),  -- paged_decode_b.py:39 offs tt.broadcast
      (Op.mk 82 [16, 64] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [80, 81])),  -- paged_decode_b.py:39 offs arith.addi
      (Op.mk 83 [16, 1] (Elem.int 1) (Action.view 65 [16] [(some 0)])),  -- paged_decode_b.py:40 k tt.expand_dims
      (Op.mk 84 [16, 64] Elem.ptr (Action.view 4 [] [])),  -- paged_decode_b.py:40 k tt.splat
      (Op.mk 85 [16, 64] Elem.ptr (Action.map (Fn.addptr 64) [84, 82])),  -- paged_decode_b.py:40 k tt.addptr
      (Op.mk 86 [16, 64] (Elem.int 1) (Action.view 83 [16, 1] [(some 0), none])),  -- paged_decode_b.py:40 k tt.broadcast
      (Op.mk 87 [16, 64] Elem.float (Action.load false 85 (some 86) (some 17))),  -- paged_decode_b.py:40 k tt.load
      (Op.mk 88 [16, 64] Elem.float (Action.map (Fn.float "arith.extf f16 f32") [87])),  -- paged_decode_b.py:40 k arith.extf
      (Op.mk 89 [16, 64] Elem.ptr (Action.view 5 [] [])),  -- paged_decode_b.py:41 v tt.splat
      (Op.mk 90 [16, 64] Elem.ptr (Action.map (Fn.addptr 64) [89, 82])),  -- paged_decode_b.py:41 v tt.addptr
      (Op.mk 91 [16, 64] Elem.float (Action.load false 90 (some 86) (some 17))),  -- paged_decode_b.py:41 v tt.load
      (Op.mk 92 [16, 64] Elem.float (Action.map (Fn.float "arith.extf f16 f32") [91])),  -- paged_decode_b.py:41 v arith.extf
      (Op.mk 93 [1, 64] Elem.float (Action.view 40 [64] [(some 1)])),  -- paged_decode_b.py:42 s tt.expand_dims
      (Op.mk 94 [16, 64] Elem.float (Action.view 93 [1, 64] [none, (some 1)])),  -- paged_decode_b.py:42 s tt.broadcast
      (Op.mk 95 [16, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [88, 94])),  -- paged_decode_b.py:42 s arith.mulf
      (Op.mk 99 [16] Elem.float (Action.reduce [95] [16, 64] 1 (Combiner.mk [96, 97] [(Prod.mk 98 (Prod.mk (Fn.float "arith.addf f32 f32") [96, 97]))] [98]) 0)),  -- paged_decode_b.py:42 s tt.reduce
      (Op.mk 100 [16] Elem.float (Action.map Fn.select [65, 99, 21])),  -- paged_decode_b.py:42 s arith.select
      (Op.mk 104 [] Elem.float (Action.reduce [100] [16] 0 (Combiner.mk [101, 102] [(Prod.mk 103 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [101, 102]))] [103]) 0)),  -- paged_decode_b.py:43 m_next tt.reduce
      (Op.mk 105 [] Elem.float (Action.map (Fn.float "arith.maxnumf f32 f32") [53, 104])),  -- paged_decode_b.py:43 m_next arith.maxnumf
      (Op.mk 106 [16] Elem.float (Action.view 105 [] [])),  -- paged_decode_b.py:44 p tt.splat
      (Op.mk 107 [16] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [100, 106])),  -- paged_decode_b.py:44 p arith.subf
      (Op.mk 108 [16] Elem.float (Action.map (Fn.float "math.exp f32 f32") [107])),  -- paged_decode_b.py:44 p math.exp
      (Op.mk 109 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [53, 105])),  -- paged_decode_b.py:45 shrink arith.subf
      (Op.mk 110 [] Elem.float (Action.map (Fn.float "math.exp f32 f32") [109])),  -- paged_decode_b.py:45 shrink math.exp
      (Op.mk 111 [] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [54, 110])),  -- paged_decode_b.py:46 z arith.mulf
      (Op.mk 115 [] Elem.float (Action.reduce [108] [16] 0 (Combiner.mk [112, 113] [(Prod.mk 114 (Prod.mk (Fn.float "arith.addf f32 f32") [112, 113]))] [114]) 0)),  -- paged_decode_b.py:46 z tt.reduce
      (Op.mk 116 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [111, 115])),  -- paged_decode_b.py:46 z arith.addf
      (Op.mk 117 [64] Elem.float (Action.view 110 [] [])),  -- paged_decode_b.py:47 acc tt.splat
      (Op.mk 118 [64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [55, 117])),  -- paged_decode_b.py:47 acc arith.mulf
      (Op.mk 119 [16, 1] Elem.float (Action.view 108 [16] [(some 0)])),  -- paged_decode_b.py:47 acc tt.expand_dims
      (Op.mk 120 [16, 64] Elem.float (Action.view 119 [16, 1] [(some 0), none])),  -- paged_decode_b.py:47 acc tt.broadcast
      (Op.mk 121 [16, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [120, 92])),  -- paged_decode_b.py:47 acc arith.mulf
      (Op.mk 125 [64] Elem.float (Action.reduce [121] [16, 64] 0 (Combiner.mk [122, 123] [(Prod.mk 124 (Prod.mk (Fn.float "arith.addf f32 f32") [122, 123]))] [124]) 0)),  -- paged_decode_b.py:47 acc tt.reduce
      (Op.mk 126 [64] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [118, 125]))]  -- paged_decode_b.py:47 acc arith.addf
    (Block.yield [105, 116, 126])) 127
  (Block.ops [
    (Op.mk 128 [] (Elem.int 1) (Action.map (Fn.float "arith.cmpf f32 i1 ogt") [54, 23])),  -- paged_decode_b.py:50 out arith.cmpf
    (Op.mk 129 [] Elem.float (Action.map Fn.select [128, 54, 20])),  -- paged_decode_b.py:50 out arith.select
    (Op.mk 130 [64] Elem.float (Action.view 129 [] [])),  -- paged_decode_b.py:50 out tt.splat
    (Op.mk 131 [64] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [55, 130])),  -- paged_decode_b.py:50 out arith.divf
    (Op.mk 132 [64] Elem.ptr (Action.view 8 [] [])),  -- paged_decode_b.py:51 tt.splat
    (Op.mk 133 [64] Elem.ptr (Action.map (Fn.addptr 32) [132, 34])),  -- paged_decode_b.py:51 tt.addptr
    (Op.mk 134 [64] Elem.float (Action.map (Fn.float "arith.truncf f32 f16") [131])),  -- paged_decode_b.py:51 arith.truncf
    (Op.mk 135 [64] Elem.float (Action.store false 133 134 none))]  -- paged_decode_b.py:51 tt.store
  Block.ret))))

-- Buffers, by number: q, k_cache, v_cache, table, lens, out.
noncomputable def path0 : Path := (Path.mk [] [
  (Expr.mul (Expr.mul (Expr.lit 64) (Expr.input 0)) (Expr.input 1)),
  (Expr.mul (Expr.mul (Expr.lit 1024) (Expr.input 1)) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.lit 1024) (Expr.input 1)) (Expr.input 2)),
  (Expr.mul (Expr.input 0) (Expr.input 3)),
  (Expr.input 0),
  (Expr.mul (Expr.mul (Expr.lit 64) (Expr.input 0)) (Expr.input 1))] [
  (Command.clobber 5),
  (Command.launch [
    (Launch.mk kernel0 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.pointer 5 (Expr.lit 0)), (Argument.float "constant f32 f32 4593671619917905920"), (Argument.int 32 (Expr.input 3)), (Argument.int 32 (Expr.mul (Expr.lit 1024) (Expr.input 1))), (Argument.int 32 (Expr.mul (Expr.lit 64) (Expr.input 1))), (Argument.int 32 (Expr.lit 64)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path0_advice : Advice := (Advice.mk [3, 4] [] [
  (Prod.mk (Hints.mk [11, 43, 44, 56, 63, 74, 127] [
    (LoopHint.mk 45 [(Evolution.linear (Term.lit 1) true), Evolution.arbitrary, Evolution.arbitrary, Evolution.arbitrary] [])]) (Cert.mk [
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 4 32) (Poly.term 1 [4] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 15 [] (Poly.term 1 [5] Poly.zero)) (Poly.term 16 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 15 [] (Poly.term 1 [5] Poly.zero)) (Poly.term 16 [] Poly.zero)),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 45) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 3 32) (Poly.term 1 [4, 0] (Poly.term 1 [13] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 64 [4, 2] (Poly.term 64 [8] (Poly.term 1 [15] Poly.zero))) Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 64 [15, 2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 64 [4, 2] (Poly.term 64 [9] (Poly.term 1 [15] Poly.zero))) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 64) (Poly.term 64 [8] (Poly.term 1024 [14, 2] (Poly.term 1 [17] (Poly.term 1 [19] Poly.zero)))) Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 64 [8, 2] (Poly.term 64 [10] (Poly.term 1 [19] Poly.zero))) Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 1024 (Proof.known 0)) (Proof.fact 1 [])) (Proof.add (Proof.cut 1024 (Proof.known 0)) (Proof.hyp 3))),
    (Proof.have 3 (Proof.hyp 0) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.right (Proof.known 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.cases 1 (Proof.fact 4 [(Poly.term 1 [4] Poly.zero)]) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.add (Proof.known 2) (Proof.known 5))) (Proof.known 1))) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 0) (Proof.cases 6 (Proof.fact 5 [(Poly.term 1 [4] Poly.zero)]) (Proof.cases 7 (Proof.known 6) (Proof.add (Proof.known 7) (Proof.known 4)) (Proof.add (Proof.known 7) (Proof.known 5))) (Proof.known 6)))) (Proof.fact 6 [])))))),
    (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.cases 1 (Proof.fact 4 [(Poly.term 1 [4] Poly.zero)]) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.known 2) (Proof.left (Proof.known 3))) (Proof.add (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.known 1))) (Proof.known 0))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.fact 3 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.have 3 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 10 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 3 (Proof.cases 2 (Proof.law Law.division [(Poly.term 15 [] (Poly.term 1 [5] Poly.zero)), (Poly.term 16 [] Poly.zero)]) (Proof.known 2) (Proof.known 2)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 16 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.hyp 2)) (Proof.add (Proof.add (Proof.mul (Proof.nat 16) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.hyp 1))) (Proof.add (Proof.left (Proof.left (Proof.known 3))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 3)))))) (Proof.right (Proof.law (Law.memory 4 31) [(Poly.term 1 [4] Poly.zero)])))))),
    (Proof.have 1 (Proof.hyp 4) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 64 (Proof.known 0)) (Proof.left (Proof.known 1))) (Proof.add (Proof.add (Proof.cut 64 (Proof.known 0)) (Proof.right (Proof.known 1))) (Proof.hyp 5)))),
    (Proof.have 2 (Proof.cases 1 (Proof.law Law.division [(Poly.term 15 [] (Poly.term 1 [5] Poly.zero)), (Poly.term 16 [] Poly.zero)]) (Proof.known 1) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.hyp 1)) (Proof.add (Proof.add (Proof.mul (Proof.nat 16) (Proof.add (Proof.known 0) (Proof.hyp 0))) (Proof.add (Proof.left (Proof.left (Proof.known 2))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 2)))))) (Proof.right (Proof.law (Law.memory 4 31) [(Poly.term 1 [4] Poly.zero)]))))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 3 (Proof.hyp 0) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.hyp 3) (Proof.have 6 (Proof.left (Proof.known 5)) (Proof.have 7 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 8 (Proof.hyp 1) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.right (Proof.known 3)) (Proof.have 11 (Proof.right (Proof.known 5)) (Proof.have 12 (Proof.right (Proof.known 8)) (Proof.have 13 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 64 [4, 2] (Poly.term 64 [8] (Poly.term 1 [15] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 7) (Proof.known 12))) (Proof.cut 64 (Proof.fact 8 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 13)) (Proof.known 4))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 7) (Proof.known 12))))))))))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))),
    (Proof.have 1 (Proof.add (Proof.fact 3 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 2) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 5 (Proof.cases 4 (Proof.law Law.division [(Poly.term 15 [] (Poly.term 1 [5] Poly.zero)), (Poly.term 16 [] Poly.zero)]) (Proof.known 4) (Proof.known 4)) (Proof.have 8 (Proof.right (Proof.known 2)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 1)) (Proof.mul (Proof.known 1) (Proof.known 3))) (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.mul (Proof.nat 16) (Proof.add (Proof.known 0) (Proof.hyp 0))) (Proof.add (Proof.left (Proof.left (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 5)))))) (Proof.cases 6 (Proof.fact 5 [(Poly.term 1 [4] Poly.zero)]) (Proof.cases 7 (Proof.known 6) (Proof.add (Proof.known 7) (Proof.known 3)) (Proof.add (Proof.known 7) (Proof.known 8))) (Proof.known 6)))) (Proof.mul (Proof.known 1) (Proof.known 8))))))))),
    (Proof.have 5 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 6 (Proof.hyp 1) (Proof.have 7 (Proof.left (Proof.known 6)) (Proof.have 8 (Proof.right (Proof.known 6)) (Proof.have 9 (Proof.hyp 8) (Proof.have 10 (Proof.cases 3 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 64 [15, 2] Poly.zero)])) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.cut 64 (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 7))) (Proof.add (Proof.cut 15 (Proof.add (Proof.cut 64 (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 8)))) (Proof.known 9))) (Proof.known 3)) (Proof.have 11 (Proof.hyp 2) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 18 (Proof.hyp 5) (Proof.have 19 (Proof.left (Proof.known 18)) (Proof.have 20 (Proof.right (Proof.known 18)) (Proof.have 21 (Proof.hyp 3) (Proof.have 23 (Proof.cases 22 (Proof.law Law.division [(Poly.term 15 [] (Poly.term 1 [5] Poly.zero)), (Poly.term 16 [] Poly.zero)]) (Proof.known 22) (Proof.known 22)) (Proof.have 24 (Proof.add (Proof.left (Proof.left (Proof.known 23))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 23))))) (Proof.have 27 (Proof.cases 13 (Proof.cases 14 (Proof.fact 7 [(Poly.term 1 [13] Poly.zero), (Poly.term 1 [4] Poly.zero)]) (Proof.cases 15 (Proof.known 14) (Proof.cases 16 (Proof.known 15) (Proof.cases 17 (Proof.known 16) (Proof.add (Proof.known 17) (Proof.known 19)) (Proof.add (Proof.known 17) (Proof.known 20))) (Proof.add (Proof.known 16) (Proof.hyp 4))) (Proof.add (Proof.add (Proof.mul (Proof.nat 16) (Proof.add (Proof.known 15) (Proof.known 21))) (Proof.known 24)) (Proof.cases 25 (Proof.fact 5 [(Poly.term 1 [4] Poly.zero)]) (Proof.cases 26 (Proof.known 25) (Proof.add (Proof.known 26) (Proof.known 19)) (Proof.add (Proof.known 26) (Proof.known 20))) (Proof.known 25)))) (Proof.known 14)) (Proof.add (Proof.add (Proof.known 13) (Proof.mul (Proof.nat 16) (Proof.known 21))) (Proof.known 24)) (Proof.known 13)) (Proof.have 28 (Proof.left (Proof.known 27)) (Proof.have 29 (Proof.hyp 7) (Proof.have 30 (Proof.left (Proof.known 29)) (Proof.have 31 (Proof.right (Proof.known 11)) (Proof.have 32 (Proof.right (Proof.known 29)) (Proof.have 33 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 63) [(Poly.term 64 [8] (Poly.term 1024 [14, 2] (Poly.term 1 [17] (Poly.term 1 [19] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 2) (Proof.known 10)) (Proof.known 12))) (Proof.mul (Proof.known 5) (Proof.known 7))) (Proof.mul (Proof.mul (Proof.nat 16) (Proof.known 5)) (Proof.known 28))) (Proof.known 30)) (Proof.add (Proof.cut 34359738368 (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.known 31))) (Proof.mul (Proof.known 5) (Proof.known 8))) (Proof.mul (Proof.mul (Proof.nat 16) (Proof.known 5)) (Proof.right (Proof.law (Law.memory 3 31) [(Poly.term 1 [4, 0] (Poly.term 1 [13] Poly.zero))])))) (Proof.known 32))) (Proof.known 9))) (Proof.known 1)) (Proof.known 10)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 33)) (Proof.known 12))) (Proof.mul (Proof.known 5) (Proof.known 7))) (Proof.mul (Proof.mul (Proof.nat 16) (Proof.known 5)) (Proof.known 28))) (Proof.known 30)) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 33))) (Proof.known 31))) (Proof.mul (Proof.known 5) (Proof.known 8))) (Proof.mul (Proof.mul (Proof.nat 16) (Proof.known 5)) (Proof.right (Proof.known 27)))) (Proof.known 32)))))))))))))))))))))))),
    (Proof.have 5 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 6 (Proof.hyp 1) (Proof.have 7 (Proof.left (Proof.known 6)) (Proof.have 8 (Proof.right (Proof.known 6)) (Proof.have 9 (Proof.hyp 8) (Proof.have 10 (Proof.cases 3 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 64 [15, 2] Poly.zero)])) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.cut 64 (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 7))) (Proof.add (Proof.cut 15 (Proof.add (Proof.cut 64 (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 8)))) (Proof.known 9))) (Proof.known 3)) (Proof.have 11 (Proof.hyp 2) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 18 (Proof.hyp 5) (Proof.have 19 (Proof.left (Proof.known 18)) (Proof.have 20 (Proof.right (Proof.known 18)) (Proof.have 21 (Proof.hyp 3) (Proof.have 23 (Proof.cases 22 (Proof.law Law.division [(Poly.term 15 [] (Poly.term 1 [5] Poly.zero)), (Poly.term 16 [] Poly.zero)]) (Proof.known 22) (Proof.known 22)) (Proof.have 24 (Proof.add (Proof.left (Proof.left (Proof.known 23))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 23))))) (Proof.have 27 (Proof.cases 13 (Proof.cases 14 (Proof.fact 7 [(Poly.term 1 [13] Poly.zero), (Poly.term 1 [4] Poly.zero)]) (Proof.cases 15 (Proof.known 14) (Proof.cases 16 (Proof.known 15) (Proof.cases 17 (Proof.known 16) (Proof.add (Proof.known 17) (Proof.known 19)) (Proof.add (Proof.known 17) (Proof.known 20))) (Proof.add (Proof.known 16) (Proof.hyp 4))) (Proof.add (Proof.add (Proof.mul (Proof.nat 16) (Proof.add (Proof.known 15) (Proof.known 21))) (Proof.known 24)) (Proof.cases 25 (Proof.fact 5 [(Poly.term 1 [4] Poly.zero)]) (Proof.cases 26 (Proof.known 25) (Proof.add (Proof.known 26) (Proof.known 19)) (Proof.add (Proof.known 26) (Proof.known 20))) (Proof.known 25)))) (Proof.known 14)) (Proof.add (Proof.add (Proof.known 13) (Proof.mul (Proof.nat 16) (Proof.known 21))) (Proof.known 24)) (Proof.known 13)) (Proof.have 28 (Proof.left (Proof.known 27)) (Proof.have 29 (Proof.hyp 7) (Proof.have 30 (Proof.left (Proof.known 29)) (Proof.have 31 (Proof.right (Proof.known 11)) (Proof.have 32 (Proof.right (Proof.known 29)) (Proof.have 33 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 63) [(Poly.term 64 [8] (Poly.term 1024 [14, 2] (Poly.term 1 [17] (Poly.term 1 [19] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 2) (Proof.known 10)) (Proof.known 12))) (Proof.mul (Proof.known 5) (Proof.known 7))) (Proof.mul (Proof.mul (Proof.nat 16) (Proof.known 5)) (Proof.known 28))) (Proof.known 30)) (Proof.add (Proof.cut 34359738368 (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.known 31))) (Proof.mul (Proof.known 5) (Proof.known 8))) (Proof.mul (Proof.mul (Proof.nat 16) (Proof.known 5)) (Proof.right (Proof.law (Law.memory 3 31) [(Poly.term 1 [4, 0] (Poly.term 1 [13] Poly.zero))])))) (Proof.known 32))) (Proof.known 9))) (Proof.known 1)) (Proof.known 10)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 33)) (Proof.known 12))) (Proof.mul (Proof.known 5) (Proof.known 7))) (Proof.mul (Proof.mul (Proof.nat 16) (Proof.known 5)) (Proof.known 28))) (Proof.known 30)) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 33))) (Proof.known 31))) (Proof.mul (Proof.known 5) (Proof.known 8))) (Proof.mul (Proof.mul (Proof.nat 16) (Proof.known 5)) (Proof.right (Proof.known 27)))) (Proof.known 32)))))))))))))))))))))))),
    (Proof.have 3 (Proof.hyp 0) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.hyp 5) (Proof.have 6 (Proof.left (Proof.known 5)) (Proof.have 7 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 8 (Proof.hyp 3) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.right (Proof.known 3)) (Proof.have 11 (Proof.right (Proof.known 5)) (Proof.have 12 (Proof.right (Proof.known 8)) (Proof.have 13 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 64 [4, 2] (Poly.term 64 [8] (Poly.term 1 [15] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 7) (Proof.known 12))) (Proof.cut 64 (Proof.fact 8 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 13)) (Proof.known 4))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 10))) (Proof.known 11)) (Proof.mul (Proof.known 7) (Proof.known 12))))))))))))))),
    (Proof.have 3 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 4 (Proof.mul (Proof.nat 64) (Proof.known 3)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 15) (Proof.have 10 (Proof.left (Proof.known 9)) (Proof.have 11 (Proof.hyp 13) (Proof.have 12 (Proof.right (Proof.known 7)) (Proof.have 13 (Proof.right (Proof.known 9)) (Proof.have 14 (Proof.cut 64 (Proof.fact 8 [])) (Proof.have 17 (Proof.hyp 1) (Proof.have 18 (Proof.left (Proof.known 17)) (Proof.have 19 (Proof.hyp 6) (Proof.have 20 (Proof.left (Proof.known 19)) (Proof.have 21 (Proof.hyp 4) (Proof.have 22 (Proof.right (Proof.known 17)) (Proof.have 23 (Proof.right (Proof.known 19)) (Proof.have 24 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 64 [8, 2] (Poly.term 64 [10] (Poly.term 1 [19] Poly.zero)))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 6) (Proof.known 8))) (Proof.known 10)) (Proof.mul (Proof.known 3) (Proof.left (Proof.known 11)))) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 6) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 3) (Proof.right (Proof.known 11)))) (Proof.known 14))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 15 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 64 [4, 2] (Poly.term 64 [9] (Poly.term 1 [15] Poly.zero)))])) (Proof.cases 16 (Proof.known 15) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 16) (Proof.known 18))) (Proof.known 20)) (Proof.mul (Proof.known 3) (Proof.left (Proof.known 21)))) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 16) (Proof.known 22))) (Proof.known 23)) (Proof.mul (Proof.known 3) (Proof.right (Proof.known 21)))) (Proof.known 14))) (Proof.known 15)))) (Proof.have 28 (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [4] (Poly.term (-1) [8] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 24)) (Proof.byContradiction 25 (Poly.term (-1) [] (Poly.term 64 [2] (Poly.term (-64) [9] (Poly.term 64 [10] (Poly.term (-1) [15] (Poly.term 1 [19] Poly.zero)))))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 25) (Proof.known 8)) (Proof.known 22))) (Proof.known 10)) (Proof.known 23))))) (Proof.byContradiction 26 (Poly.term (-1) [4] (Poly.term 1 [8] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 26)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.byContradiction 27 (Poly.term (-1) [] (Poly.term 64 [2] (Poly.term 64 [9] (Poly.term (-64) [10] (Poly.term 1 [15] (Poly.term (-1) [19] Poly.zero)))))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 27) (Proof.known 12)) (Proof.known 18))) (Proof.known 13)) (Proof.known 20)))))) (Proof.have 29 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 28)) (Proof.have 33 (Proof.add (Proof.known 24) (Proof.scale (Poly.term (-64) [2] Poly.zero) (Proof.known 28))) (Proof.have 37 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 32 (Poly.term 1 [9] (Poly.term (-1) [10] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 64) (Proof.known 32)) (Proof.known 33)) (Proof.byContradiction 34 (Poly.term 63 [] (Poly.term (-1) [15] (Poly.term 1 [19] Poly.zero))) (Proof.add (Proof.add (Proof.known 34) (Proof.known 8)) (Proof.known 22))))) (Proof.byContradiction 35 (Poly.term (-1) [9] (Poly.term 1 [10] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 64) (Proof.known 35)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 33))) (Proof.byContradiction 36 (Poly.term 63 [] (Poly.term 1 [15] (Poly.term (-1) [19] Poly.zero))) (Proof.add (Proof.add (Proof.known 36) (Proof.known 12)) (Proof.known 18))))))) (Proof.have 40 (Proof.hyp 17) (Proof.have 41 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 40)) (Proof.left (Proof.known 40)))) (Proof.have 42 (Proof.hyp 8) (Proof.have 43 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 42)) (Proof.left (Proof.known 42)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 29)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 29)))) (Proof.cases 30 (Proof.known 0) (Proof.cases 31 (Proof.known 30) (Proof.add (Proof.known 31) (Proof.known 37)) (Proof.add (Proof.known 31) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 37)))) (Proof.cases 38 (Proof.known 30) (Proof.cases 39 (Proof.known 38) (Proof.add (Proof.add (Proof.known 39) (Proof.known 41)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 43))) (Proof.add (Proof.add (Proof.known 39) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 41))) (Proof.known 43))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 38))))))))))))))))))))))))))))))))]))])

theorem path0_safe : path0.StaysSafe contract :=
  safe_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem safe : launcher.Safe :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_safe <| all_nil⟩

theorem covered : launcher.Covered := safe.1

theorem in_bounds : launcher.InBounds := safe.in_bounds

theorem race_free : launcher.RaceFree := safe.race_free

end PagedDecodeB

#print axioms PagedDecodeB.safe
#print axioms PagedDecodeB.covered
#print axioms PagedDecodeB.in_bounds
#print axioms PagedDecodeB.race_free
