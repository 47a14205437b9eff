-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace PagedDecodeA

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

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10, 11]  -- _paged_tile_kernel(q_ptr, k_ptr, v_ptr, table_ptr, lens_ptr, o_ptr, scale, table_width, heads)
  (Block.ops [
    (Op.mk 12 [64] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- paged_decode_a.py:32 acc arith.constant
    (Op.mk 13 [64, 64] Elem.float (Action.map (Fn.float "constant f16 f16 0") [])),  -- paged_decode_a.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- paged_decode_a.py:33 arith.constant
    (Op.mk 15 [] Elem.float (Action.map (Fn.float "constant f32 f32 4307583783905071780") [])),  -- paged_decode_a.py:49 arith.constant
    (Op.mk 16 [64] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- paged_decode_a.py:9 arith.constant
    (Op.mk 17 [64, 1] (Elem.int 64) (Action.map (Fn.const 64 64) [])),  -- paged_decode_a.py:9 arith.constant
    (Op.mk 18 [64] (Elem.int 64) (Action.map (Fn.const 64 16) [])),  -- paged_decode_a.py:9 arith.constant
    (Op.mk 19 [64] (Elem.int 32) (Action.map (Fn.const 32 16) [])),  -- paged_decode_a.py:9 arith.constant
    (Op.mk 20 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- paged_decode_a.py:9 arith.constant
    (Op.mk 21 [] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- paged_decode_a.py:9 arith.constant
    (Op.mk 22 [] (Elem.int 32) (Action.map (Fn.const 32 64) [])),  -- paged_decode_a.py:9 arith.constant
    (Op.mk 23 [] (Elem.int 32) (Action.programId 0)),  -- paged_decode_a.py:23 seq tt.get_program_id
    (Op.mk 24 [] (Elem.int 32) (Action.programId 1)),  -- paged_decode_a.py:24 head tt.get_program_id
    (Op.mk 25 [64] (Elem.int 32) (Action.range 0)),  -- paged_decode_a.py:25 dims tt.make_range
    (Op.mk 26 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [23, 11])),  -- paged_decode_a.py:26 q_offs arith.muli
    (Op.mk 27 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [26, 24])),  -- paged_decode_a.py:26 q_offs arith.addi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [27, 22])),  -- paged_decode_a.py:26 q_offs arith.muli
    (Op.mk 29 [64] (Elem.int 32) (Action.view 28 [] [])),  -- paged_decode_a.py:26 q_offs tt.splat
    (Op.mk 30 [64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [29, 25])),  -- paged_decode_a.py:26 q_offs arith.addi
    (Op.mk 31 [64] Elem.ptr (Action.view 3 [] [])),  -- paged_decode_a.py:27 q tt.splat
    (Op.mk 32 [64] Elem.ptr (Action.map (Fn.addptr 32) [31, 30])),  -- paged_decode_a.py:27 q tt.addptr
    (Op.mk 33 [64] Elem.float (Action.load false 32 none none)),  -- paged_decode_a.py:27 q tt.load
    (Op.mk 34 [64] Elem.float (Action.map (Fn.float "arith.extf f16 f32") [33])),  -- paged_decode_a.py:27 q arith.extf
    (Op.mk 35 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 23])),  -- paged_decode_a.py:28 length tt.addptr
    (Op.mk 36 [] (Elem.int 32) (Action.load false 35 none none))]  -- paged_decode_a.py:28 length tt.load
  (Block.forLoop 37 32 Predicate.slt 14 36 22 [(Prod.mk [] Elem.float), (Prod.mk [] Elem.float), (Prod.mk [64] Elem.float)] [21, 20, 12]
    (Block.ops [
      (Op.mk 48 [64] (Elem.int 32) (Action.view 44 [] [])),  -- paged_decode_a.py:34 pos tt.splat
      (Op.mk 49 [64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [48, 25])),  -- paged_decode_a.py:34 pos arith.addi
      (Op.mk 50 [64] (Elem.int 32) (Action.view 36 [] [])),  -- paged_decode_a.py:35 live tt.splat
      (Op.mk 51 [64] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [49, 50])),  -- paged_decode_a.py:35 live arith.cmpi
      (Op.mk 52 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [23, 10])),  -- paged_decode_a.py:36 pages arith.muli
      (Op.mk 53 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 52])),  -- paged_decode_a.py:36 pages tt.addptr
      (Op.mk 54 [64] (Elem.int 32) (Action.map (Fn.arith IntOp.divs 32) [49, 19])),  -- paged_decode_a.py:36 pages arith.divsi
      (Op.mk 55 [64] Elem.ptr (Action.view 53 [] [])),  -- paged_decode_a.py:36 pages tt.splat
      (Op.mk 56 [64] Elem.ptr (Action.map (Fn.addptr 32) [55, 54])),  -- paged_decode_a.py:36 pages tt.addptr
      (Op.mk 57 [64] (Elem.int 32) (Action.load false 56 none none)),  -- paged_decode_a.py:36 pages tt.load
      (Op.mk 58 [64] (Elem.int 64) (Action.map (Fn.cast true 32 64) [57])),  -- paged_decode_a.py:37 cells arith.extsi
      (Op.mk 59 [64] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [58, 18])),  -- paged_decode_a.py:37 cells arith.muli
      (Op.mk 60 [64] (Elem.int 32) (Action.map (Fn.arith IntOp.rems 32) [49, 19])),  -- paged_decode_a.py:37 cells arith.remsi
      (Op.mk 61 [64] (Elem.int 64) (Action.map (Fn.cast true 32 64) [60])),  -- paged_decode_a.py:37 cells arith.extsi
      (Op.mk 62 [64] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [59, 61])),  -- paged_decode_a.py:37 cells arith.addi
      (Op.mk 63 [64, 1] (Elem.int 64) (Action.view 62 [64] [(some 0)])),  -- paged_decode_a.py:38 offs tt.expand_dims
      (Op.mk 64 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [11])),  -- paged_decode_a.py:38 offs arith.extsi
      (Op.mk 65 [64, 1] (Elem.int 64) (Action.view 64 [] [])),  -- paged_decode_a.py:38 offs tt.splat
      (Op.mk 66 [64, 1] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [63, 65])),  -- paged_decode_a.py:38 offs arith.muli
      (Op.mk 67 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [24])),  -- paged_decode_a.py:38 offs arith.extsi
      (Op.mk 68 [64, 1] (Elem.int 64) (Action.view 67 [] [])),  -- paged_decode_a.py:38 offs tt.splat
      (Op.mk 69 [64, 1] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [66, 68])),  -- paged_decode_a.py:38 offs arith.addi
      (Op.mk 70 [64, 1] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [69, 17])),  -- paged_decode_a.py:38 offs arith.muli
      (Op.mk 71 [1, 64] (Elem.int 32) (Action.view 25 [64] [(some 1)])),  -- paged_decode_a.py:38 offs tt.expand_dims
      (Op.mk 72 [1, 64] (Elem.int 64) (Action.map (Fn.cast true 32 64) [71])),  -- paged_decode_a.py:38 offs arith.extsi
      (Op.mk 73 [64, 64] (Elem.int 64) (Action.view 70 [64, 1] [(some 0), none])),  -- paged_decode_a.py:38 offs tt.broadcast
      (Op.mk 74 [64, 64] (Elem.int 64) (Action.view 72 [1, 64] [none, (some 1)])),  -- paged_decode_a.py:38 offs tt.broadcast
      (Op.mk 75 [64, 64] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [73, 74])),  -- paged_decode_a.py:38 offs arith.addi
      (Op.mk 76 [64, 1] (Elem.int 1) (Action.view 51 [64] [(some 0)])),  -- paged_decode_a.py:39 k tt.expand_dims
      (Op.mk 77 [64, 64] Elem.ptr (Action.view 4 [] [])),  -- paged_decode_a.py:39 k tt.splat
      (Op.mk 78 [64, 64] Elem.ptr (Action.map (Fn.addptr 64) [77, 75])),  -- paged_decode_a.py:39 k tt.addptr
      (Op.mk 79 [64, 64] (Elem.int 1) (Action.view 76 [64, 1] [(some 0), none])),  -- paged_decode_a.py:39 k tt.broadcast
      (Op.mk 80 [64, 64] Elem.float (Action.load false 78 (some 79) (some 13))),  -- paged_decode_a.py:39 k tt.load
      (Op.mk 81 [64, 64] Elem.float (Action.map (Fn.float "arith.extf f16 f32") [80])),  -- paged_decode_a.py:39 k arith.extf
      (Op.mk 82 [64, 64] Elem.ptr (Action.view 5 [] [])),  -- paged_decode_a.py:40 v tt.splat
      (Op.mk 83 [64, 64] Elem.ptr (Action.map (Fn.addptr 64) [82, 75])),  -- paged_decode_a.py:40 v tt.addptr
      (Op.mk 84 [64, 64] Elem.float (Action.load false 83 (some 79) (some 13))),  -- paged_decode_a.py:40 v tt.load
      (Op.mk 85 [64, 64] Elem.float (Action.map (Fn.float "arith.extf f16 f32") [84])),  -- paged_decode_a.py:40 v arith.extf
      (Op.mk 86 [1, 64] Elem.float (Action.view 34 [64] [(some 1)])),  -- paged_decode_a.py:41 s tt.expand_dims
      (Op.mk 87 [64, 64] Elem.float (Action.view 86 [1, 64] [none, (some 1)])),  -- paged_decode_a.py:41 s tt.broadcast
      (Op.mk 88 [64, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [81, 87])),  -- paged_decode_a.py:41 s arith.mulf
      (Op.mk 92 [64] Elem.float (Action.reduce [88] [64, 64] 1 (Combiner.mk [89, 90] [(Prod.mk 91 (Prod.mk (Fn.float "arith.addf f32 f32") [89, 90]))] [91]) 0)),  -- paged_decode_a.py:41 s tt.reduce
      (Op.mk 93 [64] Elem.float (Action.view 9 [] [])),  -- paged_decode_a.py:41 s tt.splat
      (Op.mk 94 [64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [92, 93])),  -- paged_decode_a.py:41 s arith.mulf
      (Op.mk 95 [64] Elem.float (Action.map Fn.select [51, 94, 16])),  -- paged_decode_a.py:41 s arith.select
      (Op.mk 99 [] Elem.float (Action.reduce [95] [64] 0 (Combiner.mk [96, 97] [(Prod.mk 98 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [96, 97]))] [98]) 0)),  -- paged_decode_a.py:42 m_next tt.reduce
      (Op.mk 100 [] Elem.float (Action.map (Fn.float "arith.maxnumf f32 f32") [45, 99])),  -- paged_decode_a.py:42 m_next arith.maxnumf
      (Op.mk 101 [64] Elem.float (Action.view 100 [] [])),  -- paged_decode_a.py:43 p tt.splat
      (Op.mk 102 [64] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [95, 101])),  -- paged_decode_a.py:43 p arith.subf
      (Op.mk 103 [64] Elem.float (Action.map (Fn.float "math.exp f32 f32") [102])),  -- paged_decode_a.py:43 p math.exp
      (Op.mk 104 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [45, 100])),  -- paged_decode_a.py:44 shrink arith.subf
      (Op.mk 105 [] Elem.float (Action.map (Fn.float "math.exp f32 f32") [104])),  -- paged_decode_a.py:44 shrink math.exp
      (Op.mk 106 [] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [46, 105])),  -- paged_decode_a.py:45 z arith.mulf
      (Op.mk 110 [] Elem.float (Action.reduce [103] [64] 0 (Combiner.mk [107, 108] [(Prod.mk 109 (Prod.mk (Fn.float "arith.addf f32 f32") [107, 108]))] [109]) 0)),  -- paged_decode_a.py:45 z tt.reduce
      (Op.mk 111 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [106, 110])),  -- paged_decode_a.py:45 z arith.addf
      (Op.mk 112 [64] Elem.float (Action.view 105 [] [])),  -- paged_decode_a.py:46 acc tt.splat
      (Op.mk 113 [64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [47, 112])),  -- paged_decode_a.py:46 acc arith.mulf
      (Op.mk 114 [64, 1] Elem.float (Action.view 103 [64] [(some 0)])),  -- paged_decode_a.py:46 acc tt.expand_dims
      (Op.mk 115 [64, 64] Elem.float (Action.view 114 [64, 1] [(some 0), none])),  -- paged_decode_a.py:46 acc tt.broadcast
      (Op.mk 116 [64, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [115, 85])),  -- paged_decode_a.py:46 acc arith.mulf
      (Op.mk 120 [64] Elem.float (Action.reduce [116] [64, 64] 0 (Combiner.mk [117, 118] [(Prod.mk 119 (Prod.mk (Fn.float "arith.addf f32 f32") [117, 118]))] [119]) 0)),  -- paged_decode_a.py:46 acc tt.reduce
      (Op.mk 121 [64] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [113, 120]))]  -- paged_decode_a.py:46 acc arith.addf
    (Block.yield [100, 111, 121])) 122
  (Block.ops [
    (Op.mk 123 [64] Elem.ptr (Action.view 8 [] [])),  -- paged_decode_a.py:49 tt.splat
    (Op.mk 124 [64] Elem.ptr (Action.map (Fn.addptr 32) [123, 30])),  -- paged_decode_a.py:49 tt.addptr
    (Op.mk 125 [] Elem.float (Action.map (Fn.float "arith.maxnumf f32 f32") [46, 15])),  -- paged_decode_a.py:49 arith.maxnumf
    (Op.mk 126 [64] Elem.float (Action.view 125 [] [])),  -- paged_decode_a.py:49 tt.splat
    (Op.mk 127 [64] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [47, 126])),  -- paged_decode_a.py:49 arith.divf
    (Op.mk 128 [64] Elem.float (Action.map (Fn.float "arith.truncf f32 f16") [127])),  -- paged_decode_a.py:49 arith.truncf
    (Op.mk 129 [64] Elem.float (Action.store false 124 128 none))]  -- paged_decode_a.py:49 tt.store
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
    (Launch.mk kernel0 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.pointer 5 (Expr.lit 0)), (Argument.float "constant f32 f32 4593671619917905920"), (Argument.int 32 (Expr.input 3)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path0_advice : Advice := (Advice.mk [3, 4] [] [
  (Prod.mk (Hints.mk [11, 49, 52, 54, 60, 122] [
    (LoopHint.mk 37 [(Evolution.linear (Term.lit 64) true), Evolution.arbitrary, Evolution.arbitrary, Evolution.arbitrary] [])]) (Cert.mk [
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 4 32) (Poly.term 1 [3] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 37) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 64 [3, 2] (Poly.term 64 [6] (Poly.term 1 [11] Poly.zero))) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 64 [5, 2] (Poly.term 64 [7] (Poly.term 1 [13] Poly.zero))) Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.known 0) (Proof.hyp 3))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 64 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.hyp 2)) (Proof.add (Proof.add (Proof.mul (Proof.nat 64) (Proof.cut 64 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))) (Proof.hyp 1)) (Proof.right (Proof.law (Law.memory 4 31) [(Poly.term 1 [3] Poly.zero)]))))),
    (Proof.have 1 (Proof.fact 3 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.have 3 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 10 [])) (Proof.known 1)))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 64 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 0)))) (Proof.hyp 2)) (Proof.known 0)),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 64 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 0)))) (Proof.hyp 2)) (Proof.known 0)),
    (Proof.have 3 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 64 (Proof.known 0)) (Proof.hyp 1)) (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.mul (Proof.nat 64) (Proof.cut 64 (Proof.known 0))) (Proof.hyp 0)) (Proof.cases 1 (Proof.fact 5 [(Poly.term 1 [3] Poly.zero)]) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.known 2) (Proof.left (Proof.known 3))) (Proof.add (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.known 1)))) (Proof.fact 6 [])))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 3 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 4 (Proof.mul (Proof.nat 64) (Proof.known 3)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 15) (Proof.have 10 (Proof.left (Proof.known 9)) (Proof.have 11 (Proof.hyp 13) (Proof.have 12 (Proof.right (Proof.known 7)) (Proof.have 13 (Proof.right (Proof.known 9)) (Proof.have 14 (Proof.cut 64 (Proof.fact 8 [])) (Proof.have 17 (Proof.hyp 1) (Proof.have 18 (Proof.left (Proof.known 17)) (Proof.have 19 (Proof.hyp 6) (Proof.have 20 (Proof.left (Proof.known 19)) (Proof.have 21 (Proof.hyp 4) (Proof.have 22 (Proof.right (Proof.known 17)) (Proof.have 23 (Proof.right (Proof.known 19)) (Proof.have 24 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 64 [5, 2] (Poly.term 64 [7] (Poly.term 1 [13] Poly.zero)))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 6) (Proof.known 8))) (Proof.known 10)) (Proof.mul (Proof.known 3) (Proof.left (Proof.known 11)))) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 6) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 3) (Proof.right (Proof.known 11)))) (Proof.known 14))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 15 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 64 [3, 2] (Poly.term 64 [6] (Poly.term 1 [11] Poly.zero)))])) (Proof.cases 16 (Proof.known 15) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 16) (Proof.known 18))) (Proof.known 20)) (Proof.mul (Proof.known 3) (Proof.left (Proof.known 21)))) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.known 16) (Proof.known 22))) (Proof.known 23)) (Proof.mul (Proof.known 3) (Proof.right (Proof.known 21)))) (Proof.known 14))) (Proof.known 15)))) (Proof.have 28 (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 24)) (Proof.byContradiction 25 (Poly.term (-1) [] (Poly.term 64 [2] (Poly.term (-64) [6] (Poly.term 64 [7] (Poly.term (-1) [11] (Poly.term 1 [13] Poly.zero)))))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 25) (Proof.known 8)) (Proof.known 22))) (Proof.known 10)) (Proof.known 23))))) (Proof.byContradiction 26 (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 26)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.byContradiction 27 (Poly.term (-1) [] (Poly.term 64 [2] (Poly.term 64 [6] (Poly.term (-64) [7] (Poly.term 1 [11] (Poly.term (-1) [13] Poly.zero)))))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 27) (Proof.known 12)) (Proof.known 18))) (Proof.known 13)) (Proof.known 20)))))) (Proof.have 29 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 28)) (Proof.have 33 (Proof.add (Proof.known 24) (Proof.scale (Poly.term (-64) [2] Poly.zero) (Proof.known 28))) (Proof.have 37 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 32 (Poly.term 1 [6] (Poly.term (-1) [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 64) (Proof.known 32)) (Proof.known 33)) (Proof.byContradiction 34 (Poly.term 63 [] (Poly.term (-1) [11] (Poly.term 1 [13] Poly.zero))) (Proof.add (Proof.add (Proof.known 34) (Proof.known 8)) (Proof.known 22))))) (Proof.byContradiction 35 (Poly.term (-1) [6] (Poly.term 1 [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 64) (Proof.known 35)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 33))) (Proof.byContradiction 36 (Poly.term 63 [] (Poly.term 1 [11] (Poly.term (-1) [13] Poly.zero))) (Proof.add (Proof.add (Proof.known 36) (Proof.known 12)) (Proof.known 18))))))) (Proof.have 40 (Proof.hyp 17) (Proof.have 41 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 40)) (Proof.left (Proof.known 40)))) (Proof.have 42 (Proof.hyp 8) (Proof.have 43 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 42)) (Proof.left (Proof.known 42)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 29)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 29)))) (Proof.cases 30 (Proof.known 0) (Proof.cases 31 (Proof.known 30) (Proof.add (Proof.known 31) (Proof.known 37)) (Proof.add (Proof.known 31) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 37)))) (Proof.cases 38 (Proof.known 30) (Proof.cases 39 (Proof.known 38) (Proof.add (Proof.add (Proof.known 39) (Proof.known 41)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 43))) (Proof.add (Proof.add (Proof.known 39) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 41))) (Proof.known 43))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 38))))))))))))))))))))))))))))))))]))])

theorem path0_race_free : path0.StaysRaceFree contract :=
  race_free_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem race_free : launcher.RaceFree :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_race_free <| all_nil⟩

theorem covered : launcher.Covered := race_free.1

end PagedDecodeA

#print axioms PagedDecodeA.race_free
#print axioms PagedDecodeA.covered
