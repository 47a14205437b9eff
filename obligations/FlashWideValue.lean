-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace FlashWideValue

-- Inputs, by number: B, S, DV.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.lit 1) (Expr.input 2)),
  (Cond.le (Expr.mul (Expr.mul (Expr.lit 64) (Expr.input 0)) (Expr.input 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10]  -- _wide_value_kernel(q_ptr, k_ptr, v_ptr, o_ptr, lse_ptr, scale, seq_len, dv)
  (Block.ops [
    (Op.mk 11 [32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- flash_wide_value.py:22 z arith.constant
    (Op.mk 12 [32, 128] Elem.float (Action.map (Fn.float "constant f16 f16 0") [])),  -- flash_wide_value.py:9 arith.constant
    (Op.mk 13 [64, 32] Elem.float (Action.map (Fn.float "constant f16 f16 0") [])),  -- flash_wide_value.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- flash_wide_value.py:24 arith.constant
    (Op.mk 15 [32, 64] Elem.float (Action.map (Fn.float "constant f16 f16 0") [])),  -- flash_wide_value.py:19 q arith.constant
    (Op.mk 16 [32, 32] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- flash_wide_value.py:9 arith.constant
    (Op.mk 17 [32, 32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- flash_wide_value.py:9 arith.constant
    (Op.mk 18 [32, 128] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- flash_wide_value.py:9 arith.constant
    (Op.mk 19 [1, 32] (Elem.int 32) (Action.map (Fn.const 32 64) [])),  -- flash_wide_value.py:9 arith.constant
    (Op.mk 20 [] (Elem.int 32) (Action.map (Fn.const 32 1) [])),  -- flash_wide_value.py:9 arith.constant
    (Op.mk 21 [32] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- flash_wide_value.py:21 m arith.constant
    (Op.mk 22 [32, 1] (Elem.int 32) (Action.map (Fn.const 32 64) [])),  -- flash_wide_value.py:19 q arith.constant
    (Op.mk 23 [] (Elem.int 32) (Action.map (Fn.const 32 32) [])),  -- flash_wide_value.py:9 arith.constant
    (Op.mk 24 [] (Elem.int 32) (Action.map (Fn.const 32 128) [])),  -- flash_wide_value.py:13 chans arith.constant
    (Op.mk 25 [] (Elem.int 32) (Action.programId 0)),  -- flash_wide_value.py:12 tile tt.get_program_id
    (Op.mk 26 [] (Elem.int 32) (Action.programId 1)),  -- flash_wide_value.py:13 chans tt.get_program_id
    (Op.mk 27 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [26, 24])),  -- flash_wide_value.py:13 chans arith.muli
    (Op.mk 28 [128] (Elem.int 32) (Action.range 0)),  -- flash_wide_value.py:13 chans tt.make_range
    (Op.mk 29 [128] (Elem.int 32) (Action.view 27 [] [])),  -- flash_wide_value.py:13 chans tt.splat
    (Op.mk 30 [128] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [29, 28])),  -- flash_wide_value.py:13 chans arith.addi
    (Op.mk 31 [] (Elem.int 32) (Action.programId 2)),  -- flash_wide_value.py:14 first tt.get_program_id
    (Op.mk 32 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 9])),  -- flash_wide_value.py:14 first arith.muli
    (Op.mk 33 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [25, 23])),  -- flash_wide_value.py:15 rows arith.muli
    (Op.mk 34 [32] (Elem.int 32) (Action.range 0)),  -- flash_wide_value.py:15 rows tt.make_range
    (Op.mk 35 [32] (Elem.int 32) (Action.view 33 [] [])),  -- flash_wide_value.py:15 rows tt.splat
    (Op.mk 36 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [35, 34])),  -- flash_wide_value.py:15 rows arith.addi
    (Op.mk 37 [64] (Elem.int 32) (Action.range 0)),  -- flash_wide_value.py:16 dims tt.make_range
    (Op.mk 38 [32] (Elem.int 32) (Action.view 9 [] [])),  -- flash_wide_value.py:17 row_ok tt.splat
    (Op.mk 39 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [36, 38])),  -- flash_wide_value.py:17 row_ok arith.cmpi
    (Op.mk 40 [128] (Elem.int 32) (Action.view 10 [] [])),  -- flash_wide_value.py:18 chan_ok tt.splat
    (Op.mk 41 [128] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [30, 40])),  -- flash_wide_value.py:18 chan_ok arith.cmpi
    (Op.mk 42 [32, 1] (Elem.int 1) (Action.view 39 [32] [(some 0)])),  -- flash_wide_value.py:19 q tt.expand_dims
    (Op.mk 43 [32] (Elem.int 32) (Action.view 32 [] [])),  -- flash_wide_value.py:19 q tt.splat
    (Op.mk 44 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [43, 36])),  -- flash_wide_value.py:19 q arith.addi
    (Op.mk 45 [32, 1] (Elem.int 32) (Action.view 44 [32] [(some 0)])),  -- flash_wide_value.py:19 q tt.expand_dims
    (Op.mk 46 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [45, 22])),  -- flash_wide_value.py:19 q arith.muli
    (Op.mk 47 [32, 1] Elem.ptr (Action.view 3 [] [])),  -- flash_wide_value.py:19 q tt.splat
    (Op.mk 48 [32, 1] Elem.ptr (Action.map (Fn.addptr 32) [47, 46])),  -- flash_wide_value.py:19 q tt.addptr
    (Op.mk 49 [1, 64] (Elem.int 32) (Action.view 37 [64] [(some 1)])),  -- flash_wide_value.py:19 q tt.expand_dims
    (Op.mk 50 [32, 64] Elem.ptr (Action.view 48 [32, 1] [(some 0), none])),  -- flash_wide_value.py:19 q tt.broadcast
    (Op.mk 51 [32, 64] (Elem.int 32) (Action.view 49 [1, 64] [none, (some 1)])),  -- flash_wide_value.py:19 q tt.broadcast
    (Op.mk 52 [32, 64] Elem.ptr (Action.map (Fn.addptr 32) [50, 51])),  -- flash_wide_value.py:19 q tt.addptr
    (Op.mk 53 [32, 64] (Elem.int 1) (Action.view 42 [32, 1] [(some 0), none])),  -- flash_wide_value.py:19 q tt.broadcast
    (Op.mk 54 [32, 64] Elem.float (Action.load false 52 (some 53) (some 15))),  -- flash_wide_value.py:19 q tt.load
    (Op.mk 55 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [25, 20]))]  -- flash_wide_value.py:24 arith.addi
  (Block.forLoop 56 32 Predicate.slt 14 55 20 [(Prod.mk [32] Elem.float), (Prod.mk [32] Elem.float), (Prod.mk [32, 128] Elem.float)] [21, 11, 18]
    (Block.ops [
      (Op.mk 67 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [63, 23])),  -- flash_wide_value.py:25 keys arith.muli
      (Op.mk 68 [32] (Elem.int 32) (Action.view 67 [] [])),  -- flash_wide_value.py:25 keys tt.splat
      (Op.mk 69 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [68, 34])),  -- flash_wide_value.py:25 keys arith.addi
      (Op.mk 70 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [69, 38])),  -- flash_wide_value.py:26 key_ok arith.cmpi
      (Op.mk 71 [1, 32] (Elem.int 1) (Action.view 70 [32] [(some 1)])),  -- flash_wide_value.py:27 k tt.expand_dims
      (Op.mk 72 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [43, 69])),  -- flash_wide_value.py:27 k arith.addi
      (Op.mk 73 [1, 32] (Elem.int 32) (Action.view 72 [32] [(some 1)])),  -- flash_wide_value.py:27 k tt.expand_dims
      (Op.mk 74 [1, 32] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [73, 19])),  -- flash_wide_value.py:27 k arith.muli
      (Op.mk 75 [1, 32] Elem.ptr (Action.view 4 [] [])),  -- flash_wide_value.py:27 k tt.splat
      (Op.mk 76 [1, 32] Elem.ptr (Action.map (Fn.addptr 32) [75, 74])),  -- flash_wide_value.py:27 k tt.addptr
      (Op.mk 77 [64, 1] (Elem.int 32) (Action.view 37 [64] [(some 0)])),  -- flash_wide_value.py:27 k tt.expand_dims
      (Op.mk 78 [64, 32] Elem.ptr (Action.view 76 [1, 32] [none, (some 1)])),  -- flash_wide_value.py:27 k tt.broadcast
      (Op.mk 79 [64, 32] (Elem.int 32) (Action.view 77 [64, 1] [(some 0), none])),  -- flash_wide_value.py:27 k tt.broadcast
      (Op.mk 80 [64, 32] Elem.ptr (Action.map (Fn.addptr 32) [78, 79])),  -- flash_wide_value.py:27 k tt.addptr
      (Op.mk 81 [64, 32] (Elem.int 1) (Action.view 71 [1, 32] [none, (some 1)])),  -- flash_wide_value.py:27 k tt.broadcast
      (Op.mk 82 [64, 32] Elem.float (Action.load false 80 (some 81) (some 13))),  -- flash_wide_value.py:27 k tt.load
      (Op.mk 83 [32, 1] (Elem.int 1) (Action.view 70 [32] [(some 0)])),  -- flash_wide_value.py:29 v tt.expand_dims
      (Op.mk 84 [1, 128] (Elem.int 1) (Action.view 41 [128] [(some 1)])),  -- flash_wide_value.py:29 v tt.expand_dims
      (Op.mk 85 [32, 128] (Elem.int 1) (Action.view 83 [32, 1] [(some 0), none])),  -- flash_wide_value.py:29 v tt.broadcast
      (Op.mk 86 [32, 128] (Elem.int 1) (Action.view 84 [1, 128] [none, (some 1)])),  -- flash_wide_value.py:29 v tt.broadcast
      (Op.mk 87 [32, 128] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [85, 86])),  -- flash_wide_value.py:29 v arith.andi
      (Op.mk 88 [32, 1] (Elem.int 32) (Action.view 72 [32] [(some 0)])),  -- flash_wide_value.py:29 v tt.expand_dims
      (Op.mk 89 [32, 1] (Elem.int 32) (Action.view 10 [] [])),  -- flash_wide_value.py:29 v tt.splat
      (Op.mk 90 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [88, 89])),  -- flash_wide_value.py:29 v arith.muli
      (Op.mk 91 [32, 1] Elem.ptr (Action.view 5 [] [])),  -- flash_wide_value.py:29 v tt.splat
      (Op.mk 92 [32, 1] Elem.ptr (Action.map (Fn.addptr 32) [91, 90])),  -- flash_wide_value.py:29 v tt.addptr
      (Op.mk 93 [1, 128] (Elem.int 32) (Action.view 30 [128] [(some 1)])),  -- flash_wide_value.py:29 v tt.expand_dims
      (Op.mk 94 [32, 128] Elem.ptr (Action.view 92 [32, 1] [(some 0), none])),  -- flash_wide_value.py:29 v tt.broadcast
      (Op.mk 95 [32, 128] (Elem.int 32) (Action.view 93 [1, 128] [none, (some 1)])),  -- flash_wide_value.py:29 v tt.broadcast
      (Op.mk 96 [32, 128] Elem.ptr (Action.map (Fn.addptr 32) [94, 95])),  -- flash_wide_value.py:29 v tt.addptr
      (Op.mk 97 [32, 128] Elem.float (Action.load false 96 (some 87) (some 12))),  -- flash_wide_value.py:28 v tt.load
      (Op.mk 98 [1, 32] (Elem.int 32) (Action.view 69 [32] [(some 1)])),  -- flash_wide_value.py:31 s tt.expand_dims
      (Op.mk 99 [32, 1] (Elem.int 32) (Action.view 36 [32] [(some 0)])),  -- flash_wide_value.py:31 s tt.expand_dims
      (Op.mk 100 [32, 32] (Elem.int 32) (Action.view 98 [1, 32] [none, (some 1)])),  -- flash_wide_value.py:31 s tt.broadcast
      (Op.mk 101 [32, 32] (Elem.int 32) (Action.view 99 [32, 1] [(some 0), none])),  -- flash_wide_value.py:31 s tt.broadcast
      (Op.mk 102 [32, 32] (Elem.int 1) (Action.map (Fn.compare Predicate.sle 32) [100, 101])),  -- flash_wide_value.py:31 s arith.cmpi
      (Op.mk 103 [32, 32] Elem.float (Action.dot 54 82 17 64 (Fn.float "arith.mulf f16 f32") (Fn.float "arith.addf f32 f32"))),  -- flash_wide_value.py:31 s tt.dot
      (Op.mk 104 [32, 32] Elem.float (Action.view 8 [] [])),  -- flash_wide_value.py:31 s tt.splat
      (Op.mk 105 [32, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [103, 104])),  -- flash_wide_value.py:31 s arith.mulf
      (Op.mk 106 [32, 32] Elem.float (Action.map Fn.select [102, 105, 16])),  -- flash_wide_value.py:31 s arith.select
      (Op.mk 110 [32] Elem.float (Action.reduce [106] [32, 32] 1 (Combiner.mk [107, 108] [(Prod.mk 109 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [107, 108]))] [109]) 0)),  -- flash_wide_value.py:32 m_next tt.reduce
      (Op.mk 111 [32] Elem.float (Action.map (Fn.float "arith.maxnumf f32 f32") [64, 110])),  -- flash_wide_value.py:32 m_next arith.maxnumf
      (Op.mk 112 [32, 1] Elem.float (Action.view 111 [32] [(some 0)])),  -- flash_wide_value.py:33 p tt.expand_dims
      (Op.mk 113 [32, 32] Elem.float (Action.view 112 [32, 1] [(some 0), none])),  -- flash_wide_value.py:33 p tt.broadcast
      (Op.mk 114 [32, 32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [106, 113])),  -- flash_wide_value.py:33 p arith.subf
      (Op.mk 115 [32, 32] Elem.float (Action.map (Fn.float "math.exp f32 f32") [114])),  -- flash_wide_value.py:33 p math.exp
      (Op.mk 116 [32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [64, 111])),  -- flash_wide_value.py:34 shrink arith.subf
      (Op.mk 117 [32] Elem.float (Action.map (Fn.float "math.exp f32 f32") [116])),  -- flash_wide_value.py:34 shrink math.exp
      (Op.mk 118 [32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [65, 117])),  -- flash_wide_value.py:35 z arith.mulf
      (Op.mk 122 [32] Elem.float (Action.reduce [115] [32, 32] 1 (Combiner.mk [119, 120] [(Prod.mk 121 (Prod.mk (Fn.float "arith.addf f32 f32") [119, 120]))] [121]) 0)),  -- flash_wide_value.py:35 z tt.reduce
      (Op.mk 123 [32] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [118, 122])),  -- flash_wide_value.py:35 z arith.addf
      (Op.mk 124 [32, 1] Elem.float (Action.view 117 [32] [(some 0)])),  -- flash_wide_value.py:36 acc tt.expand_dims
      (Op.mk 125 [32, 128] Elem.float (Action.view 124 [32, 1] [(some 0), none])),  -- flash_wide_value.py:36 acc tt.broadcast
      (Op.mk 126 [32, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 125])),  -- flash_wide_value.py:36 acc arith.mulf
      (Op.mk 127 [32, 32] Elem.float (Action.map (Fn.float "arith.truncf f32 f16") [115])),  -- flash_wide_value.py:36 acc arith.truncf
      (Op.mk 128 [32, 128] Elem.float (Action.dot 127 97 126 32 (Fn.float "arith.mulf f16 f32") (Fn.float "arith.addf f32 f32")))]  -- flash_wide_value.py:36 acc tt.dot
    (Block.yield [111, 123, 128])) 129
  (Block.ops [
    (Op.mk 130 [32, 1] Elem.float (Action.view 65 [32] [(some 0)])),  -- flash_wide_value.py:39 out tt.expand_dims
    (Op.mk 131 [32, 128] Elem.float (Action.view 130 [32, 1] [(some 0), none])),  -- flash_wide_value.py:39 out tt.broadcast
    (Op.mk 132 [32, 128] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [66, 131])),  -- flash_wide_value.py:39 out arith.divf
    (Op.mk 133 [32, 128] Elem.float (Action.map (Fn.float "arith.truncf f32 f16") [132])),  -- flash_wide_value.py:39 out arith.truncf
    (Op.mk 134 [1, 128] (Elem.int 1) (Action.view 41 [128] [(some 1)])),  -- flash_wide_value.py:40 tt.expand_dims
    (Op.mk 135 [32, 128] (Elem.int 1) (Action.view 42 [32, 1] [(some 0), none])),  -- flash_wide_value.py:40 tt.broadcast
    (Op.mk 136 [32, 128] (Elem.int 1) (Action.view 134 [1, 128] [none, (some 1)])),  -- flash_wide_value.py:40 tt.broadcast
    (Op.mk 137 [32, 128] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [135, 136])),  -- flash_wide_value.py:40 arith.andi
    (Op.mk 138 [32, 1] (Elem.int 32) (Action.view 10 [] [])),  -- flash_wide_value.py:40 tt.splat
    (Op.mk 139 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [45, 138])),  -- flash_wide_value.py:40 arith.muli
    (Op.mk 140 [32, 1] Elem.ptr (Action.view 6 [] [])),  -- flash_wide_value.py:40 tt.splat
    (Op.mk 141 [32, 1] Elem.ptr (Action.map (Fn.addptr 32) [140, 139])),  -- flash_wide_value.py:40 tt.addptr
    (Op.mk 142 [1, 128] (Elem.int 32) (Action.view 30 [128] [(some 1)])),  -- flash_wide_value.py:40 tt.expand_dims
    (Op.mk 143 [32, 128] Elem.ptr (Action.view 141 [32, 1] [(some 0), none])),  -- flash_wide_value.py:40 tt.broadcast
    (Op.mk 144 [32, 128] (Elem.int 32) (Action.view 142 [1, 128] [none, (some 1)])),  -- flash_wide_value.py:40 tt.broadcast
    (Op.mk 145 [32, 128] Elem.ptr (Action.map (Fn.addptr 32) [143, 144])),  -- flash_wide_value.py:40 tt.addptr
    (Op.mk 146 [32, 128] Elem.float (Action.store false 145 133 (some 137))),  -- flash_wide_value.py:40 tt.store
    (Op.mk 147 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 32])),  -- flash_wide_value.py:41 tt.addptr
    (Op.mk 148 [32] Elem.ptr (Action.view 147 [] [])),  -- flash_wide_value.py:41 tt.splat
    (Op.mk 149 [32] Elem.ptr (Action.map (Fn.addptr 32) [148, 36])),  -- flash_wide_value.py:41 tt.addptr
    (Op.mk 150 [32] Elem.float (Action.map (Fn.float "math.log f32 f32") [65])),  -- flash_wide_value.py:41 math.log
    (Op.mk 151 [32] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [64, 150])),  -- flash_wide_value.py:41 arith.addf
    (Op.mk 152 [32] Elem.float (Action.store false 149 151 (some 39)))]  -- flash_wide_value.py:41 tt.store
  Block.ret))))

-- Buffers, by number: q, k, v, out, lse.
noncomputable def path0 : Path := (Path.mk [] [
  (Expr.mul (Expr.mul (Expr.lit 64) (Expr.input 0)) (Expr.input 1)),
  (Expr.mul (Expr.mul (Expr.lit 64) (Expr.input 0)) (Expr.input 1)),
  (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)),
  (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 3),
  (Command.clobber 4),
  (Command.launch [
    (Launch.mk kernel0 (Expr.div (Expr.add (Expr.input 1) (Expr.lit 31)) (Expr.lit 32)) (Expr.div (Expr.add (Expr.input 2) (Expr.lit 127)) (Expr.lit 128)) (Expr.input 0) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.float "constant f32 f32 4593671619917905920"), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 2))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [9, 10, 30, 32, 36, 55, 69, 129] [
    (LoopHint.mk 56 [(Evolution.linear (Term.lit 1) true), Evolution.arbitrary, Evolution.arbitrary, Evolution.arbitrary] [])]) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 127 [] (Poly.term 1 [2] Poly.zero)) (Poly.term 128 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 127 [] (Poly.term 1 [2] Poly.zero)) (Poly.term 128 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 31 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 31 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 56) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 2048 [7] (Poly.term 64 [9, 1] (Poly.term 64 [11] Poly.zero))) Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [9, 2, 1] (Poly.term 32 [10, 2] (Poly.term 1 [11, 2] Poly.zero))) Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 32 [7, 2] (Poly.term 1 [9, 2, 1] (Poly.term 1 [11, 2] Poly.zero))) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 64 [9, 1] (Poly.term 2048 [10] (Poly.term 64 [15] Poly.zero))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.cut 2147483648 (Proof.add (Proof.mul (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.known 0)) (Proof.cut 64 (Proof.fact 3 [])))) (Proof.known 1)))),
    (Proof.have 2 (Proof.cases 1 (Proof.law Law.division [(Poly.term 127 [] (Poly.term 1 [2] Poly.zero)), (Poly.term 128 [] Poly.zero)]) (Proof.known 1) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 2 [])) (Proof.add (Proof.known 0) (Proof.add (Proof.mul (Proof.nat 128) (Proof.hyp 3)) (Proof.add (Proof.right (Proof.left (Proof.known 2))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 2)))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.hyp 4))))),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 4) (Proof.have 3 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 2130706432 (Proof.add (Proof.mul (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))) (Proof.mul (Proof.byContradiction 4 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 4) (Proof.known 3))) (Proof.cut 64 (Proof.fact 3 []))))) (Proof.known 3)))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 1) (Proof.have 3 (Proof.fact 0 []) (Proof.have 5 (Proof.cases 4 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 4) (Proof.known 4)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.cut 2147483649 (Proof.add (Proof.mul (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.add (Proof.mul (Proof.nat 32) (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2)))) (Proof.add (Proof.left (Proof.left (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 5))))))) (Proof.cut 64 (Proof.fact 3 [])))) (Proof.known 3))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.hyp 1)))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.fact 0 []) (Proof.have 4 (Proof.cases 3 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 3) (Proof.known 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.hyp 2)) (Proof.add (Proof.cut 2147483649 (Proof.add (Proof.mul (Proof.add (Proof.known 2) (Proof.nat 1)) (Proof.add (Proof.mul (Proof.nat 32) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.hyp 1)) (Proof.right (Proof.hyp 3)))) (Proof.add (Proof.left (Proof.left (Proof.known 4))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 4))))))) (Proof.cut 64 (Proof.fact 3 [])))) (Proof.known 2)))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.hyp 1)) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.right (Proof.hyp 2))) (Proof.hyp 3))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 3 (Proof.left (Proof.hyp 1)) (Proof.have 4 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 5 (Proof.hyp 7) (Proof.have 6 (Proof.left (Proof.known 5)) (Proof.have 7 (Proof.left (Proof.hyp 3)) (Proof.have 8 (Proof.hyp 0) (Proof.have 9 (Proof.right (Proof.known 5)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 2048 [7] (Poly.term 64 [9, 1] (Poly.term 64 [11] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.cut 64 (Proof.known 2)) (Proof.known 3)) (Proof.mul (Proof.known 4) (Proof.known 6)))) (Proof.known 7)) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.known 2)) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.known 9))) (Proof.cut 64 (Proof.fact 3 [])))) (Proof.known 1)) (Proof.have 11 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.left (Proof.known 11)))) (Proof.known 3)) (Proof.mul (Proof.known 4) (Proof.known 6)))) (Proof.known 7)) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.right (Proof.known 11)))) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.known 9))))))))))))),
    (Proof.have 3 (Proof.left (Proof.hyp 2)) (Proof.have 4 (Proof.hyp 4) (Proof.have 5 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 6 (Proof.hyp 9) (Proof.have 7 (Proof.left (Proof.known 6)) (Proof.have 8 (Proof.hyp 0) (Proof.have 9 (Proof.right (Proof.known 6)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 64 [9, 1] (Poly.term 2048 [10] (Poly.term 64 [15] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.known 2)) (Proof.known 3)) (Proof.mul (Proof.nat 32) (Proof.known 4))) (Proof.mul (Proof.known 5) (Proof.known 7))) (Proof.add (Proof.add (Proof.add (Proof.cut 64 (Proof.known 2)) (Proof.known 8)) (Proof.mul (Proof.known 5) (Proof.known 9))) (Proof.cut 64 (Proof.fact 3 [])))) (Proof.known 1)) (Proof.have 11 (Proof.hyp 1) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.mul (Proof.nat 64) (Proof.known 3))) (Proof.left (Proof.known 11)))) (Proof.mul (Proof.nat 32) (Proof.known 4))) (Proof.mul (Proof.known 5) (Proof.known 7))) (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.mul (Proof.nat 64) (Proof.known 8))) (Proof.right (Proof.known 11)))) (Proof.mul (Proof.known 5) (Proof.known 9))))))))))))),
    (Proof.have 3 (Proof.add (Proof.fact 2 []) (Proof.nat 1)) (Proof.have 4 (Proof.left (Proof.hyp 1)) (Proof.have 5 (Proof.hyp 4) (Proof.have 6 (Proof.fact 1 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 1)) (Proof.have 8 (Proof.mul (Proof.known 3) (Proof.known 7)) (Proof.have 9 (Proof.hyp 9) (Proof.have 10 (Proof.left (Proof.known 9)) (Proof.have 11 (Proof.fact 0 []) (Proof.have 12 (Proof.add (Proof.known 11) (Proof.nat 1)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 9)) (Proof.have 17 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [9, 2, 1] (Poly.term 32 [10, 2] (Poly.term 1 [11, 2] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.mul (Proof.known 3) (Proof.known 4))) (Proof.mul (Proof.mul (Proof.nat 32) (Proof.known 3)) (Proof.known 5))) (Proof.mul (Proof.known 8) (Proof.known 10))) (Proof.add (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.mul (Proof.mul (Proof.known 7) (Proof.known 12)) (Proof.add (Proof.add (Proof.known 2) (Proof.mul (Proof.known 3) (Proof.known 14))) (Proof.mul (Proof.known 8) (Proof.known 15)))) (Proof.mul (Proof.byContradiction 16 (Poly.term (-1) [] (Poly.term 1 [1, 0] Poly.zero)) (Proof.add (Proof.add (Proof.known 16) (Proof.mul (Proof.known 12) (Proof.known 6))) (Proof.known 11))) (Proof.fact 4 [])))) (Proof.mul (Proof.known 12) (Proof.known 6))) (Proof.known 11))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 17)) (Proof.left (Proof.hyp 2))) (Proof.mul (Proof.known 3) (Proof.known 4))) (Proof.mul (Proof.mul (Proof.nat 32) (Proof.known 3)) (Proof.known 5))) (Proof.mul (Proof.known 8) (Proof.known 10)))) (Proof.left (Proof.hyp 7))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 17))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 3) (Proof.known 14))) (Proof.mul (Proof.known 8) (Proof.known 15)))))))))))))))))),
    (Proof.have 3 (Proof.add (Proof.fact 2 []) (Proof.nat 1)) (Proof.have 4 (Proof.left (Proof.hyp 1)) (Proof.have 5 (Proof.fact 1 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 1)) (Proof.have 7 (Proof.mul (Proof.known 3) (Proof.known 6)) (Proof.have 8 (Proof.hyp 9) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.left (Proof.hyp 5)) (Proof.have 11 (Proof.fact 0 []) (Proof.have 12 (Proof.add (Proof.known 11) (Proof.nat 1)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 8)) (Proof.have 17 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 32 [7, 2] (Poly.term 1 [9, 2, 1] (Poly.term 1 [11, 2] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 2) (Proof.mul (Proof.known 3) (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 9)))) (Proof.mul (Proof.known 3) (Proof.known 10))) (Proof.add (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.mul (Proof.mul (Proof.known 6) (Proof.known 12)) (Proof.add (Proof.add (Proof.known 2) (Proof.mul (Proof.known 3) (Proof.known 14))) (Proof.mul (Proof.known 7) (Proof.known 15)))) (Proof.mul (Proof.byContradiction 16 (Poly.term (-1) [] (Poly.term 1 [1, 0] Poly.zero)) (Proof.add (Proof.add (Proof.known 16) (Proof.mul (Proof.known 12) (Proof.known 5))) (Proof.known 11))) (Proof.fact 4 [])))) (Proof.mul (Proof.known 12) (Proof.known 5))) (Proof.known 11))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 17)) (Proof.left (Proof.hyp 2))) (Proof.mul (Proof.known 3) (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 9)))) (Proof.mul (Proof.nat 4) (Proof.left (Proof.hyp 7)))) (Proof.mul (Proof.known 3) (Proof.known 10))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 17))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 3) (Proof.known 14))) (Proof.mul (Proof.known 7) (Proof.known 15)))))))))))))))))),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 8) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2))))) (Proof.left (Proof.hyp 4))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))))))]))])

theorem path0_in_bounds : path0.StaysInBounds contract :=
  in_bounds_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem in_bounds : launcher.InBounds :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_in_bounds <| all_nil⟩

theorem covered : launcher.Covered := in_bounds.1

end FlashWideValue

#print axioms FlashWideValue.in_bounds
#print axioms FlashWideValue.covered
