-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace SoftmaxA

-- Inputs, by number: M, N.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.input 1) (Expr.lit 4096)),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6]  -- _scaled_softmax_kernel(logits_ptr, probs_ptr, scale, width)
  (Block.ops [
    (Op.mk 7 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- softmax_a.py:12 valid arith.constant
    (Op.mk 8 [] Elem.float (Action.map (Fn.float "constant f32 f32 4607182418800017408") [])),  -- softmax_a.py:16 inv arith.constant
    (Op.mk 9 [1] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- softmax_a.py:13 z arith.constant
    (Op.mk 10 [] (Elem.int 32) (Action.programId 0)),  -- softmax_a.py:11 offs tt.get_program_id
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [10, 6])),  -- softmax_a.py:11 offs arith.muli
    (Op.mk 12 [] (Elem.int 1) (Action.map (Fn.compare Predicate.sgt 32) [6, 7])),  -- softmax_a.py:12 valid arith.cmpi
    (Op.mk 13 [1] (Elem.int 1) (Action.view 12 [] [])),  -- softmax_a.py:12 valid tt.splat
    (Op.mk 14 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 11])),  -- softmax_a.py:13 z tt.addptr
    (Op.mk 15 [1] Elem.ptr (Action.view 14 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 16 [1] Elem.float (Action.load false 15 (some 13) (some 9))),  -- softmax_a.py:13 z tt.load
    (Op.mk 17 [1] Elem.float (Action.view 5 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 18 [1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [16, 17])),  -- softmax_a.py:13 z arith.mulf
    (Op.mk 22 [] Elem.float (Action.reduce [18] [1] 0 (Combiner.mk [19, 20] [(Prod.mk 21 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [19, 20]))] [21]) 0)),  -- softmax_a.py:14 z tt.reduce
    (Op.mk 23 [1] Elem.float (Action.view 22 [] [])),  -- softmax_a.py:14 z tt.splat
    (Op.mk 24 [1] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [18, 23])),  -- softmax_a.py:14 z arith.subf
    (Op.mk 25 [1] Elem.float (Action.map (Fn.float "math.exp f32 f32") [24])),  -- softmax_a.py:15 num math.exp
    (Op.mk 29 [] Elem.float (Action.reduce [25] [1] 0 (Combiner.mk [26, 27] [(Prod.mk 28 (Prod.mk (Fn.float "arith.addf f32 f32") [26, 27]))] [28]) 0)),  -- softmax_a.py:16 inv tt.reduce
    (Op.mk 30 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [8, 29])),  -- softmax_a.py:16 inv arith.divf
    (Op.mk 31 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 11])),  -- softmax_a.py:17 tt.addptr
    (Op.mk 32 [1] Elem.ptr (Action.view 31 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 33 [1] Elem.float (Action.view 30 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 34 [1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [25, 33])),  -- softmax_a.py:17 arith.mulf
    (Op.mk 35 [1] Elem.float (Action.store false 32 34 (some 13)))]  -- softmax_a.py:17 tt.store
  Block.ret))

noncomputable def kernel1 : Kernel := (Kernel.mk [3, 4, 5, 6]  -- _scaled_softmax_kernel(logits_ptr, probs_ptr, scale, width)
  (Block.ops [
    (Op.mk 7 [] Elem.float (Action.map (Fn.float "constant f32 f32 4607182418800017408") [])),  -- softmax_a.py:16 inv arith.constant
    (Op.mk 8 [2] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- softmax_a.py:13 z arith.constant
    (Op.mk 9 [2] (Elem.int 32) (Action.range 0)),  -- softmax_a.py:10 lanes tt.make_range
    (Op.mk 10 [] (Elem.int 32) (Action.programId 0)),  -- softmax_a.py:11 offs tt.get_program_id
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [10, 6])),  -- softmax_a.py:11 offs arith.muli
    (Op.mk 12 [2] (Elem.int 32) (Action.view 11 [] [])),  -- softmax_a.py:11 offs tt.splat
    (Op.mk 13 [2] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [12, 9])),  -- softmax_a.py:11 offs arith.addi
    (Op.mk 14 [2] (Elem.int 32) (Action.view 6 [] [])),  -- softmax_a.py:12 valid tt.splat
    (Op.mk 15 [2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [9, 14])),  -- softmax_a.py:12 valid arith.cmpi
    (Op.mk 16 [2] Elem.ptr (Action.view 3 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 17 [2] Elem.ptr (Action.map (Fn.addptr 32) [16, 13])),  -- softmax_a.py:13 z tt.addptr
    (Op.mk 18 [2] Elem.float (Action.load false 17 (some 15) (some 8))),  -- softmax_a.py:13 z tt.load
    (Op.mk 19 [2] Elem.float (Action.view 5 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 20 [2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [18, 19])),  -- softmax_a.py:13 z arith.mulf
    (Op.mk 24 [] Elem.float (Action.reduce [20] [2] 0 (Combiner.mk [21, 22] [(Prod.mk 23 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [21, 22]))] [23]) 0)),  -- softmax_a.py:14 z tt.reduce
    (Op.mk 25 [2] Elem.float (Action.view 24 [] [])),  -- softmax_a.py:14 z tt.splat
    (Op.mk 26 [2] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [20, 25])),  -- softmax_a.py:14 z arith.subf
    (Op.mk 27 [2] Elem.float (Action.map (Fn.float "math.exp f32 f32") [26])),  -- softmax_a.py:15 num math.exp
    (Op.mk 31 [] Elem.float (Action.reduce [27] [2] 0 (Combiner.mk [28, 29] [(Prod.mk 30 (Prod.mk (Fn.float "arith.addf f32 f32") [28, 29]))] [30]) 0)),  -- softmax_a.py:16 inv tt.reduce
    (Op.mk 32 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [7, 31])),  -- softmax_a.py:16 inv arith.divf
    (Op.mk 33 [2] Elem.ptr (Action.view 4 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 34 [2] Elem.ptr (Action.map (Fn.addptr 32) [33, 13])),  -- softmax_a.py:17 tt.addptr
    (Op.mk 35 [2] Elem.float (Action.view 32 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 36 [2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [27, 35])),  -- softmax_a.py:17 arith.mulf
    (Op.mk 37 [2] Elem.float (Action.store false 34 36 (some 15)))]  -- softmax_a.py:17 tt.store
  Block.ret))

noncomputable def kernel2 : Kernel := (Kernel.mk [3, 4, 5, 6]  -- _scaled_softmax_kernel(logits_ptr, probs_ptr, scale, width)
  (Block.ops [
    (Op.mk 7 [] Elem.float (Action.map (Fn.float "constant f32 f32 4607182418800017408") [])),  -- softmax_a.py:16 inv arith.constant
    (Op.mk 8 [4] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- softmax_a.py:13 z arith.constant
    (Op.mk 9 [4] (Elem.int 32) (Action.range 0)),  -- softmax_a.py:10 lanes tt.make_range
    (Op.mk 10 [] (Elem.int 32) (Action.programId 0)),  -- softmax_a.py:11 offs tt.get_program_id
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [10, 6])),  -- softmax_a.py:11 offs arith.muli
    (Op.mk 12 [4] (Elem.int 32) (Action.view 11 [] [])),  -- softmax_a.py:11 offs tt.splat
    (Op.mk 13 [4] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [12, 9])),  -- softmax_a.py:11 offs arith.addi
    (Op.mk 14 [4] (Elem.int 32) (Action.view 6 [] [])),  -- softmax_a.py:12 valid tt.splat
    (Op.mk 15 [4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [9, 14])),  -- softmax_a.py:12 valid arith.cmpi
    (Op.mk 16 [4] Elem.ptr (Action.view 3 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 17 [4] Elem.ptr (Action.map (Fn.addptr 32) [16, 13])),  -- softmax_a.py:13 z tt.addptr
    (Op.mk 18 [4] Elem.float (Action.load false 17 (some 15) (some 8))),  -- softmax_a.py:13 z tt.load
    (Op.mk 19 [4] Elem.float (Action.view 5 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 20 [4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [18, 19])),  -- softmax_a.py:13 z arith.mulf
    (Op.mk 24 [] Elem.float (Action.reduce [20] [4] 0 (Combiner.mk [21, 22] [(Prod.mk 23 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [21, 22]))] [23]) 0)),  -- softmax_a.py:14 z tt.reduce
    (Op.mk 25 [4] Elem.float (Action.view 24 [] [])),  -- softmax_a.py:14 z tt.splat
    (Op.mk 26 [4] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [20, 25])),  -- softmax_a.py:14 z arith.subf
    (Op.mk 27 [4] Elem.float (Action.map (Fn.float "math.exp f32 f32") [26])),  -- softmax_a.py:15 num math.exp
    (Op.mk 31 [] Elem.float (Action.reduce [27] [4] 0 (Combiner.mk [28, 29] [(Prod.mk 30 (Prod.mk (Fn.float "arith.addf f32 f32") [28, 29]))] [30]) 0)),  -- softmax_a.py:16 inv tt.reduce
    (Op.mk 32 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [7, 31])),  -- softmax_a.py:16 inv arith.divf
    (Op.mk 33 [4] Elem.ptr (Action.view 4 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 34 [4] Elem.ptr (Action.map (Fn.addptr 32) [33, 13])),  -- softmax_a.py:17 tt.addptr
    (Op.mk 35 [4] Elem.float (Action.view 32 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 36 [4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [27, 35])),  -- softmax_a.py:17 arith.mulf
    (Op.mk 37 [4] Elem.float (Action.store false 34 36 (some 15)))]  -- softmax_a.py:17 tt.store
  Block.ret))

noncomputable def kernel3 : Kernel := (Kernel.mk [3, 4, 5, 6]  -- _scaled_softmax_kernel(logits_ptr, probs_ptr, scale, width)
  (Block.ops [
    (Op.mk 7 [] Elem.float (Action.map (Fn.float "constant f32 f32 4607182418800017408") [])),  -- softmax_a.py:16 inv arith.constant
    (Op.mk 8 [8] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- softmax_a.py:13 z arith.constant
    (Op.mk 9 [8] (Elem.int 32) (Action.range 0)),  -- softmax_a.py:10 lanes tt.make_range
    (Op.mk 10 [] (Elem.int 32) (Action.programId 0)),  -- softmax_a.py:11 offs tt.get_program_id
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [10, 6])),  -- softmax_a.py:11 offs arith.muli
    (Op.mk 12 [8] (Elem.int 32) (Action.view 11 [] [])),  -- softmax_a.py:11 offs tt.splat
    (Op.mk 13 [8] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [12, 9])),  -- softmax_a.py:11 offs arith.addi
    (Op.mk 14 [8] (Elem.int 32) (Action.view 6 [] [])),  -- softmax_a.py:12 valid tt.splat
    (Op.mk 15 [8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [9, 14])),  -- softmax_a.py:12 valid arith.cmpi
    (Op.mk 16 [8] Elem.ptr (Action.view 3 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 17 [8] Elem.ptr (Action.map (Fn.addptr 32) [16, 13])),  -- softmax_a.py:13 z tt.addptr
    (Op.mk 18 [8] Elem.float (Action.load false 17 (some 15) (some 8))),  -- softmax_a.py:13 z tt.load
    (Op.mk 19 [8] Elem.float (Action.view 5 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 20 [8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [18, 19])),  -- softmax_a.py:13 z arith.mulf
    (Op.mk 24 [] Elem.float (Action.reduce [20] [8] 0 (Combiner.mk [21, 22] [(Prod.mk 23 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [21, 22]))] [23]) 0)),  -- softmax_a.py:14 z tt.reduce
    (Op.mk 25 [8] Elem.float (Action.view 24 [] [])),  -- softmax_a.py:14 z tt.splat
    (Op.mk 26 [8] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [20, 25])),  -- softmax_a.py:14 z arith.subf
    (Op.mk 27 [8] Elem.float (Action.map (Fn.float "math.exp f32 f32") [26])),  -- softmax_a.py:15 num math.exp
    (Op.mk 31 [] Elem.float (Action.reduce [27] [8] 0 (Combiner.mk [28, 29] [(Prod.mk 30 (Prod.mk (Fn.float "arith.addf f32 f32") [28, 29]))] [30]) 0)),  -- softmax_a.py:16 inv tt.reduce
    (Op.mk 32 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [7, 31])),  -- softmax_a.py:16 inv arith.divf
    (Op.mk 33 [8] Elem.ptr (Action.view 4 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 34 [8] Elem.ptr (Action.map (Fn.addptr 32) [33, 13])),  -- softmax_a.py:17 tt.addptr
    (Op.mk 35 [8] Elem.float (Action.view 32 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 36 [8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [27, 35])),  -- softmax_a.py:17 arith.mulf
    (Op.mk 37 [8] Elem.float (Action.store false 34 36 (some 15)))]  -- softmax_a.py:17 tt.store
  Block.ret))

noncomputable def kernel4 : Kernel := (Kernel.mk [3, 4, 5, 6]  -- _scaled_softmax_kernel(logits_ptr, probs_ptr, scale, width)
  (Block.ops [
    (Op.mk 7 [] Elem.float (Action.map (Fn.float "constant f32 f32 4607182418800017408") [])),  -- softmax_a.py:16 inv arith.constant
    (Op.mk 8 [16] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- softmax_a.py:13 z arith.constant
    (Op.mk 9 [16] (Elem.int 32) (Action.range 0)),  -- softmax_a.py:10 lanes tt.make_range
    (Op.mk 10 [] (Elem.int 32) (Action.programId 0)),  -- softmax_a.py:11 offs tt.get_program_id
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [10, 6])),  -- softmax_a.py:11 offs arith.muli
    (Op.mk 12 [16] (Elem.int 32) (Action.view 11 [] [])),  -- softmax_a.py:11 offs tt.splat
    (Op.mk 13 [16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [12, 9])),  -- softmax_a.py:11 offs arith.addi
    (Op.mk 14 [16] (Elem.int 32) (Action.view 6 [] [])),  -- softmax_a.py:12 valid tt.splat
    (Op.mk 15 [16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [9, 14])),  -- softmax_a.py:12 valid arith.cmpi
    (Op.mk 16 [16] Elem.ptr (Action.view 3 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 17 [16] Elem.ptr (Action.map (Fn.addptr 32) [16, 13])),  -- softmax_a.py:13 z tt.addptr
    (Op.mk 18 [16] Elem.float (Action.load false 17 (some 15) (some 8))),  -- softmax_a.py:13 z tt.load
    (Op.mk 19 [16] Elem.float (Action.view 5 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 20 [16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [18, 19])),  -- softmax_a.py:13 z arith.mulf
    (Op.mk 24 [] Elem.float (Action.reduce [20] [16] 0 (Combiner.mk [21, 22] [(Prod.mk 23 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [21, 22]))] [23]) 0)),  -- softmax_a.py:14 z tt.reduce
    (Op.mk 25 [16] Elem.float (Action.view 24 [] [])),  -- softmax_a.py:14 z tt.splat
    (Op.mk 26 [16] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [20, 25])),  -- softmax_a.py:14 z arith.subf
    (Op.mk 27 [16] Elem.float (Action.map (Fn.float "math.exp f32 f32") [26])),  -- softmax_a.py:15 num math.exp
    (Op.mk 31 [] Elem.float (Action.reduce [27] [16] 0 (Combiner.mk [28, 29] [(Prod.mk 30 (Prod.mk (Fn.float "arith.addf f32 f32") [28, 29]))] [30]) 0)),  -- softmax_a.py:16 inv tt.reduce
    (Op.mk 32 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [7, 31])),  -- softmax_a.py:16 inv arith.divf
    (Op.mk 33 [16] Elem.ptr (Action.view 4 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 34 [16] Elem.ptr (Action.map (Fn.addptr 32) [33, 13])),  -- softmax_a.py:17 tt.addptr
    (Op.mk 35 [16] Elem.float (Action.view 32 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 36 [16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [27, 35])),  -- softmax_a.py:17 arith.mulf
    (Op.mk 37 [16] Elem.float (Action.store false 34 36 (some 15)))]  -- softmax_a.py:17 tt.store
  Block.ret))

noncomputable def kernel5 : Kernel := (Kernel.mk [3, 4, 5, 6]  -- _scaled_softmax_kernel(logits_ptr, probs_ptr, scale, width)
  (Block.ops [
    (Op.mk 7 [] Elem.float (Action.map (Fn.float "constant f32 f32 4607182418800017408") [])),  -- softmax_a.py:16 inv arith.constant
    (Op.mk 8 [32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- softmax_a.py:13 z arith.constant
    (Op.mk 9 [32] (Elem.int 32) (Action.range 0)),  -- softmax_a.py:10 lanes tt.make_range
    (Op.mk 10 [] (Elem.int 32) (Action.programId 0)),  -- softmax_a.py:11 offs tt.get_program_id
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [10, 6])),  -- softmax_a.py:11 offs arith.muli
    (Op.mk 12 [32] (Elem.int 32) (Action.view 11 [] [])),  -- softmax_a.py:11 offs tt.splat
    (Op.mk 13 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [12, 9])),  -- softmax_a.py:11 offs arith.addi
    (Op.mk 14 [32] (Elem.int 32) (Action.view 6 [] [])),  -- softmax_a.py:12 valid tt.splat
    (Op.mk 15 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [9, 14])),  -- softmax_a.py:12 valid arith.cmpi
    (Op.mk 16 [32] Elem.ptr (Action.view 3 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 17 [32] Elem.ptr (Action.map (Fn.addptr 32) [16, 13])),  -- softmax_a.py:13 z tt.addptr
    (Op.mk 18 [32] Elem.float (Action.load false 17 (some 15) (some 8))),  -- softmax_a.py:13 z tt.load
    (Op.mk 19 [32] Elem.float (Action.view 5 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 20 [32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [18, 19])),  -- softmax_a.py:13 z arith.mulf
    (Op.mk 24 [] Elem.float (Action.reduce [20] [32] 0 (Combiner.mk [21, 22] [(Prod.mk 23 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [21, 22]))] [23]) 0)),  -- softmax_a.py:14 z tt.reduce
    (Op.mk 25 [32] Elem.float (Action.view 24 [] [])),  -- softmax_a.py:14 z tt.splat
    (Op.mk 26 [32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [20, 25])),  -- softmax_a.py:14 z arith.subf
    (Op.mk 27 [32] Elem.float (Action.map (Fn.float "math.exp f32 f32") [26])),  -- softmax_a.py:15 num math.exp
    (Op.mk 31 [] Elem.float (Action.reduce [27] [32] 0 (Combiner.mk [28, 29] [(Prod.mk 30 (Prod.mk (Fn.float "arith.addf f32 f32") [28, 29]))] [30]) 0)),  -- softmax_a.py:16 inv tt.reduce
    (Op.mk 32 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [7, 31])),  -- softmax_a.py:16 inv arith.divf
    (Op.mk 33 [32] Elem.ptr (Action.view 4 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 34 [32] Elem.ptr (Action.map (Fn.addptr 32) [33, 13])),  -- softmax_a.py:17 tt.addptr
    (Op.mk 35 [32] Elem.float (Action.view 32 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 36 [32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [27, 35])),  -- softmax_a.py:17 arith.mulf
    (Op.mk 37 [32] Elem.float (Action.store false 34 36 (some 15)))]  -- softmax_a.py:17 tt.store
  Block.ret))

noncomputable def kernel6 : Kernel := (Kernel.mk [3, 4, 5, 6]  -- _scaled_softmax_kernel(logits_ptr, probs_ptr, scale, width)
  (Block.ops [
    (Op.mk 7 [] Elem.float (Action.map (Fn.float "constant f32 f32 4607182418800017408") [])),  -- softmax_a.py:16 inv arith.constant
    (Op.mk 8 [64] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- softmax_a.py:13 z arith.constant
    (Op.mk 9 [64] (Elem.int 32) (Action.range 0)),  -- softmax_a.py:10 lanes tt.make_range
    (Op.mk 10 [] (Elem.int 32) (Action.programId 0)),  -- softmax_a.py:11 offs tt.get_program_id
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [10, 6])),  -- softmax_a.py:11 offs arith.muli
    (Op.mk 12 [64] (Elem.int 32) (Action.view 11 [] [])),  -- softmax_a.py:11 offs tt.splat
    (Op.mk 13 [64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [12, 9])),  -- softmax_a.py:11 offs arith.addi
    (Op.mk 14 [64] (Elem.int 32) (Action.view 6 [] [])),  -- softmax_a.py:12 valid tt.splat
    (Op.mk 15 [64] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [9, 14])),  -- softmax_a.py:12 valid arith.cmpi
    (Op.mk 16 [64] Elem.ptr (Action.view 3 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 17 [64] Elem.ptr (Action.map (Fn.addptr 32) [16, 13])),  -- softmax_a.py:13 z tt.addptr
    (Op.mk 18 [64] Elem.float (Action.load false 17 (some 15) (some 8))),  -- softmax_a.py:13 z tt.load
    (Op.mk 19 [64] Elem.float (Action.view 5 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 20 [64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [18, 19])),  -- softmax_a.py:13 z arith.mulf
    (Op.mk 24 [] Elem.float (Action.reduce [20] [64] 0 (Combiner.mk [21, 22] [(Prod.mk 23 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [21, 22]))] [23]) 0)),  -- softmax_a.py:14 z tt.reduce
    (Op.mk 25 [64] Elem.float (Action.view 24 [] [])),  -- softmax_a.py:14 z tt.splat
    (Op.mk 26 [64] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [20, 25])),  -- softmax_a.py:14 z arith.subf
    (Op.mk 27 [64] Elem.float (Action.map (Fn.float "math.exp f32 f32") [26])),  -- softmax_a.py:15 num math.exp
    (Op.mk 31 [] Elem.float (Action.reduce [27] [64] 0 (Combiner.mk [28, 29] [(Prod.mk 30 (Prod.mk (Fn.float "arith.addf f32 f32") [28, 29]))] [30]) 0)),  -- softmax_a.py:16 inv tt.reduce
    (Op.mk 32 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [7, 31])),  -- softmax_a.py:16 inv arith.divf
    (Op.mk 33 [64] Elem.ptr (Action.view 4 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 34 [64] Elem.ptr (Action.map (Fn.addptr 32) [33, 13])),  -- softmax_a.py:17 tt.addptr
    (Op.mk 35 [64] Elem.float (Action.view 32 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 36 [64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [27, 35])),  -- softmax_a.py:17 arith.mulf
    (Op.mk 37 [64] Elem.float (Action.store false 34 36 (some 15)))]  -- softmax_a.py:17 tt.store
  Block.ret))

noncomputable def kernel7 : Kernel := (Kernel.mk [3, 4, 5, 6]  -- _scaled_softmax_kernel(logits_ptr, probs_ptr, scale, width)
  (Block.ops [
    (Op.mk 7 [] Elem.float (Action.map (Fn.float "constant f32 f32 4607182418800017408") [])),  -- softmax_a.py:16 inv arith.constant
    (Op.mk 8 [128] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- softmax_a.py:13 z arith.constant
    (Op.mk 9 [128] (Elem.int 32) (Action.range 0)),  -- softmax_a.py:10 lanes tt.make_range
    (Op.mk 10 [] (Elem.int 32) (Action.programId 0)),  -- softmax_a.py:11 offs tt.get_program_id
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [10, 6])),  -- softmax_a.py:11 offs arith.muli
    (Op.mk 12 [128] (Elem.int 32) (Action.view 11 [] [])),  -- softmax_a.py:11 offs tt.splat
    (Op.mk 13 [128] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [12, 9])),  -- softmax_a.py:11 offs arith.addi
    (Op.mk 14 [128] (Elem.int 32) (Action.view 6 [] [])),  -- softmax_a.py:12 valid tt.splat
    (Op.mk 15 [128] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [9, 14])),  -- softmax_a.py:12 valid arith.cmpi
    (Op.mk 16 [128] Elem.ptr (Action.view 3 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 17 [128] Elem.ptr (Action.map (Fn.addptr 32) [16, 13])),  -- softmax_a.py:13 z tt.addptr
    (Op.mk 18 [128] Elem.float (Action.load false 17 (some 15) (some 8))),  -- softmax_a.py:13 z tt.load
    (Op.mk 19 [128] Elem.float (Action.view 5 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 20 [128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [18, 19])),  -- softmax_a.py:13 z arith.mulf
    (Op.mk 24 [] Elem.float (Action.reduce [20] [128] 0 (Combiner.mk [21, 22] [(Prod.mk 23 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [21, 22]))] [23]) 0)),  -- softmax_a.py:14 z tt.reduce
    (Op.mk 25 [128] Elem.float (Action.view 24 [] [])),  -- softmax_a.py:14 z tt.splat
    (Op.mk 26 [128] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [20, 25])),  -- softmax_a.py:14 z arith.subf
    (Op.mk 27 [128] Elem.float (Action.map (Fn.float "math.exp f32 f32") [26])),  -- softmax_a.py:15 num math.exp
    (Op.mk 31 [] Elem.float (Action.reduce [27] [128] 0 (Combiner.mk [28, 29] [(Prod.mk 30 (Prod.mk (Fn.float "arith.addf f32 f32") [28, 29]))] [30]) 0)),  -- softmax_a.py:16 inv tt.reduce
    (Op.mk 32 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [7, 31])),  -- softmax_a.py:16 inv arith.divf
    (Op.mk 33 [128] Elem.ptr (Action.view 4 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 34 [128] Elem.ptr (Action.map (Fn.addptr 32) [33, 13])),  -- softmax_a.py:17 tt.addptr
    (Op.mk 35 [128] Elem.float (Action.view 32 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 36 [128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [27, 35])),  -- softmax_a.py:17 arith.mulf
    (Op.mk 37 [128] Elem.float (Action.store false 34 36 (some 15)))]  -- softmax_a.py:17 tt.store
  Block.ret))

noncomputable def kernel8 : Kernel := (Kernel.mk [3, 4, 5, 6]  -- _scaled_softmax_kernel(logits_ptr, probs_ptr, scale, width)
  (Block.ops [
    (Op.mk 7 [] Elem.float (Action.map (Fn.float "constant f32 f32 4607182418800017408") [])),  -- softmax_a.py:16 inv arith.constant
    (Op.mk 8 [256] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- softmax_a.py:13 z arith.constant
    (Op.mk 9 [256] (Elem.int 32) (Action.range 0)),  -- softmax_a.py:10 lanes tt.make_range
    (Op.mk 10 [] (Elem.int 32) (Action.programId 0)),  -- softmax_a.py:11 offs tt.get_program_id
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [10, 6])),  -- softmax_a.py:11 offs arith.muli
    (Op.mk 12 [256] (Elem.int 32) (Action.view 11 [] [])),  -- softmax_a.py:11 offs tt.splat
    (Op.mk 13 [256] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [12, 9])),  -- softmax_a.py:11 offs arith.addi
    (Op.mk 14 [256] (Elem.int 32) (Action.view 6 [] [])),  -- softmax_a.py:12 valid tt.splat
    (Op.mk 15 [256] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [9, 14])),  -- softmax_a.py:12 valid arith.cmpi
    (Op.mk 16 [256] Elem.ptr (Action.view 3 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 17 [256] Elem.ptr (Action.map (Fn.addptr 32) [16, 13])),  -- softmax_a.py:13 z tt.addptr
    (Op.mk 18 [256] Elem.float (Action.load false 17 (some 15) (some 8))),  -- softmax_a.py:13 z tt.load
    (Op.mk 19 [256] Elem.float (Action.view 5 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 20 [256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [18, 19])),  -- softmax_a.py:13 z arith.mulf
    (Op.mk 24 [] Elem.float (Action.reduce [20] [256] 0 (Combiner.mk [21, 22] [(Prod.mk 23 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [21, 22]))] [23]) 0)),  -- softmax_a.py:14 z tt.reduce
    (Op.mk 25 [256] Elem.float (Action.view 24 [] [])),  -- softmax_a.py:14 z tt.splat
    (Op.mk 26 [256] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [20, 25])),  -- softmax_a.py:14 z arith.subf
    (Op.mk 27 [256] Elem.float (Action.map (Fn.float "math.exp f32 f32") [26])),  -- softmax_a.py:15 num math.exp
    (Op.mk 31 [] Elem.float (Action.reduce [27] [256] 0 (Combiner.mk [28, 29] [(Prod.mk 30 (Prod.mk (Fn.float "arith.addf f32 f32") [28, 29]))] [30]) 0)),  -- softmax_a.py:16 inv tt.reduce
    (Op.mk 32 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [7, 31])),  -- softmax_a.py:16 inv arith.divf
    (Op.mk 33 [256] Elem.ptr (Action.view 4 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 34 [256] Elem.ptr (Action.map (Fn.addptr 32) [33, 13])),  -- softmax_a.py:17 tt.addptr
    (Op.mk 35 [256] Elem.float (Action.view 32 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 36 [256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [27, 35])),  -- softmax_a.py:17 arith.mulf
    (Op.mk 37 [256] Elem.float (Action.store false 34 36 (some 15)))]  -- softmax_a.py:17 tt.store
  Block.ret))

noncomputable def kernel9 : Kernel := (Kernel.mk [3, 4, 5, 6]  -- _scaled_softmax_kernel(logits_ptr, probs_ptr, scale, width)
  (Block.ops [
    (Op.mk 7 [] Elem.float (Action.map (Fn.float "constant f32 f32 4607182418800017408") [])),  -- softmax_a.py:16 inv arith.constant
    (Op.mk 8 [512] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- softmax_a.py:13 z arith.constant
    (Op.mk 9 [512] (Elem.int 32) (Action.range 0)),  -- softmax_a.py:10 lanes tt.make_range
    (Op.mk 10 [] (Elem.int 32) (Action.programId 0)),  -- softmax_a.py:11 offs tt.get_program_id
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [10, 6])),  -- softmax_a.py:11 offs arith.muli
    (Op.mk 12 [512] (Elem.int 32) (Action.view 11 [] [])),  -- softmax_a.py:11 offs tt.splat
    (Op.mk 13 [512] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [12, 9])),  -- softmax_a.py:11 offs arith.addi
    (Op.mk 14 [512] (Elem.int 32) (Action.view 6 [] [])),  -- softmax_a.py:12 valid tt.splat
    (Op.mk 15 [512] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [9, 14])),  -- softmax_a.py:12 valid arith.cmpi
    (Op.mk 16 [512] Elem.ptr (Action.view 3 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 17 [512] Elem.ptr (Action.map (Fn.addptr 32) [16, 13])),  -- softmax_a.py:13 z tt.addptr
    (Op.mk 18 [512] Elem.float (Action.load false 17 (some 15) (some 8))),  -- softmax_a.py:13 z tt.load
    (Op.mk 19 [512] Elem.float (Action.view 5 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 20 [512] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [18, 19])),  -- softmax_a.py:13 z arith.mulf
    (Op.mk 24 [] Elem.float (Action.reduce [20] [512] 0 (Combiner.mk [21, 22] [(Prod.mk 23 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [21, 22]))] [23]) 0)),  -- softmax_a.py:14 z tt.reduce
    (Op.mk 25 [512] Elem.float (Action.view 24 [] [])),  -- softmax_a.py:14 z tt.splat
    (Op.mk 26 [512] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [20, 25])),  -- softmax_a.py:14 z arith.subf
    (Op.mk 27 [512] Elem.float (Action.map (Fn.float "math.exp f32 f32") [26])),  -- softmax_a.py:15 num math.exp
    (Op.mk 31 [] Elem.float (Action.reduce [27] [512] 0 (Combiner.mk [28, 29] [(Prod.mk 30 (Prod.mk (Fn.float "arith.addf f32 f32") [28, 29]))] [30]) 0)),  -- softmax_a.py:16 inv tt.reduce
    (Op.mk 32 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [7, 31])),  -- softmax_a.py:16 inv arith.divf
    (Op.mk 33 [512] Elem.ptr (Action.view 4 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 34 [512] Elem.ptr (Action.map (Fn.addptr 32) [33, 13])),  -- softmax_a.py:17 tt.addptr
    (Op.mk 35 [512] Elem.float (Action.view 32 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 36 [512] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [27, 35])),  -- softmax_a.py:17 arith.mulf
    (Op.mk 37 [512] Elem.float (Action.store false 34 36 (some 15)))]  -- softmax_a.py:17 tt.store
  Block.ret))

noncomputable def kernel10 : Kernel := (Kernel.mk [3, 4, 5, 6]  -- _scaled_softmax_kernel(logits_ptr, probs_ptr, scale, width)
  (Block.ops [
    (Op.mk 7 [] Elem.float (Action.map (Fn.float "constant f32 f32 4607182418800017408") [])),  -- softmax_a.py:16 inv arith.constant
    (Op.mk 8 [1024] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- softmax_a.py:13 z arith.constant
    (Op.mk 9 [1024] (Elem.int 32) (Action.range 0)),  -- softmax_a.py:10 lanes tt.make_range
    (Op.mk 10 [] (Elem.int 32) (Action.programId 0)),  -- softmax_a.py:11 offs tt.get_program_id
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [10, 6])),  -- softmax_a.py:11 offs arith.muli
    (Op.mk 12 [1024] (Elem.int 32) (Action.view 11 [] [])),  -- softmax_a.py:11 offs tt.splat
    (Op.mk 13 [1024] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [12, 9])),  -- softmax_a.py:11 offs arith.addi
    (Op.mk 14 [1024] (Elem.int 32) (Action.view 6 [] [])),  -- softmax_a.py:12 valid tt.splat
    (Op.mk 15 [1024] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [9, 14])),  -- softmax_a.py:12 valid arith.cmpi
    (Op.mk 16 [1024] Elem.ptr (Action.view 3 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 17 [1024] Elem.ptr (Action.map (Fn.addptr 32) [16, 13])),  -- softmax_a.py:13 z tt.addptr
    (Op.mk 18 [1024] Elem.float (Action.load false 17 (some 15) (some 8))),  -- softmax_a.py:13 z tt.load
    (Op.mk 19 [1024] Elem.float (Action.view 5 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 20 [1024] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [18, 19])),  -- softmax_a.py:13 z arith.mulf
    (Op.mk 24 [] Elem.float (Action.reduce [20] [1024] 0 (Combiner.mk [21, 22] [(Prod.mk 23 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [21, 22]))] [23]) 0)),  -- softmax_a.py:14 z tt.reduce
    (Op.mk 25 [1024] Elem.float (Action.view 24 [] [])),  -- softmax_a.py:14 z tt.splat
    (Op.mk 26 [1024] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [20, 25])),  -- softmax_a.py:14 z arith.subf
    (Op.mk 27 [1024] Elem.float (Action.map (Fn.float "math.exp f32 f32") [26])),  -- softmax_a.py:15 num math.exp
    (Op.mk 31 [] Elem.float (Action.reduce [27] [1024] 0 (Combiner.mk [28, 29] [(Prod.mk 30 (Prod.mk (Fn.float "arith.addf f32 f32") [28, 29]))] [30]) 0)),  -- softmax_a.py:16 inv tt.reduce
    (Op.mk 32 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [7, 31])),  -- softmax_a.py:16 inv arith.divf
    (Op.mk 33 [1024] Elem.ptr (Action.view 4 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 34 [1024] Elem.ptr (Action.map (Fn.addptr 32) [33, 13])),  -- softmax_a.py:17 tt.addptr
    (Op.mk 35 [1024] Elem.float (Action.view 32 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 36 [1024] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [27, 35])),  -- softmax_a.py:17 arith.mulf
    (Op.mk 37 [1024] Elem.float (Action.store false 34 36 (some 15)))]  -- softmax_a.py:17 tt.store
  Block.ret))

noncomputable def kernel11 : Kernel := (Kernel.mk [3, 4, 5, 6]  -- _scaled_softmax_kernel(logits_ptr, probs_ptr, scale, width)
  (Block.ops [
    (Op.mk 7 [] Elem.float (Action.map (Fn.float "constant f32 f32 4607182418800017408") [])),  -- softmax_a.py:16 inv arith.constant
    (Op.mk 8 [2048] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- softmax_a.py:13 z arith.constant
    (Op.mk 9 [2048] (Elem.int 32) (Action.range 0)),  -- softmax_a.py:10 lanes tt.make_range
    (Op.mk 10 [] (Elem.int 32) (Action.programId 0)),  -- softmax_a.py:11 offs tt.get_program_id
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [10, 6])),  -- softmax_a.py:11 offs arith.muli
    (Op.mk 12 [2048] (Elem.int 32) (Action.view 11 [] [])),  -- softmax_a.py:11 offs tt.splat
    (Op.mk 13 [2048] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [12, 9])),  -- softmax_a.py:11 offs arith.addi
    (Op.mk 14 [2048] (Elem.int 32) (Action.view 6 [] [])),  -- softmax_a.py:12 valid tt.splat
    (Op.mk 15 [2048] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [9, 14])),  -- softmax_a.py:12 valid arith.cmpi
    (Op.mk 16 [2048] Elem.ptr (Action.view 3 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 17 [2048] Elem.ptr (Action.map (Fn.addptr 32) [16, 13])),  -- softmax_a.py:13 z tt.addptr
    (Op.mk 18 [2048] Elem.float (Action.load false 17 (some 15) (some 8))),  -- softmax_a.py:13 z tt.load
    (Op.mk 19 [2048] Elem.float (Action.view 5 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 20 [2048] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [18, 19])),  -- softmax_a.py:13 z arith.mulf
    (Op.mk 24 [] Elem.float (Action.reduce [20] [2048] 0 (Combiner.mk [21, 22] [(Prod.mk 23 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [21, 22]))] [23]) 0)),  -- softmax_a.py:14 z tt.reduce
    (Op.mk 25 [2048] Elem.float (Action.view 24 [] [])),  -- softmax_a.py:14 z tt.splat
    (Op.mk 26 [2048] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [20, 25])),  -- softmax_a.py:14 z arith.subf
    (Op.mk 27 [2048] Elem.float (Action.map (Fn.float "math.exp f32 f32") [26])),  -- softmax_a.py:15 num math.exp
    (Op.mk 31 [] Elem.float (Action.reduce [27] [2048] 0 (Combiner.mk [28, 29] [(Prod.mk 30 (Prod.mk (Fn.float "arith.addf f32 f32") [28, 29]))] [30]) 0)),  -- softmax_a.py:16 inv tt.reduce
    (Op.mk 32 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [7, 31])),  -- softmax_a.py:16 inv arith.divf
    (Op.mk 33 [2048] Elem.ptr (Action.view 4 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 34 [2048] Elem.ptr (Action.map (Fn.addptr 32) [33, 13])),  -- softmax_a.py:17 tt.addptr
    (Op.mk 35 [2048] Elem.float (Action.view 32 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 36 [2048] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [27, 35])),  -- softmax_a.py:17 arith.mulf
    (Op.mk 37 [2048] Elem.float (Action.store false 34 36 (some 15)))]  -- softmax_a.py:17 tt.store
  Block.ret))

noncomputable def kernel12 : Kernel := (Kernel.mk [3, 4, 5, 6]  -- _scaled_softmax_kernel(logits_ptr, probs_ptr, scale, width)
  (Block.ops [
    (Op.mk 7 [] Elem.float (Action.map (Fn.float "constant f32 f32 4607182418800017408") [])),  -- softmax_a.py:16 inv arith.constant
    (Op.mk 8 [4096] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- softmax_a.py:13 z arith.constant
    (Op.mk 9 [4096] (Elem.int 32) (Action.range 0)),  -- softmax_a.py:10 lanes tt.make_range
    (Op.mk 10 [] (Elem.int 32) (Action.programId 0)),  -- softmax_a.py:11 offs tt.get_program_id
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [10, 6])),  -- softmax_a.py:11 offs arith.muli
    (Op.mk 12 [4096] (Elem.int 32) (Action.view 11 [] [])),  -- softmax_a.py:11 offs tt.splat
    (Op.mk 13 [4096] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [12, 9])),  -- softmax_a.py:11 offs arith.addi
    (Op.mk 14 [4096] (Elem.int 32) (Action.view 6 [] [])),  -- softmax_a.py:12 valid tt.splat
    (Op.mk 15 [4096] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [9, 14])),  -- softmax_a.py:12 valid arith.cmpi
    (Op.mk 16 [4096] Elem.ptr (Action.view 3 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 17 [4096] Elem.ptr (Action.map (Fn.addptr 32) [16, 13])),  -- softmax_a.py:13 z tt.addptr
    (Op.mk 18 [4096] Elem.float (Action.load false 17 (some 15) (some 8))),  -- softmax_a.py:13 z tt.load
    (Op.mk 19 [4096] Elem.float (Action.view 5 [] [])),  -- softmax_a.py:13 z tt.splat
    (Op.mk 20 [4096] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [18, 19])),  -- softmax_a.py:13 z arith.mulf
    (Op.mk 24 [] Elem.float (Action.reduce [20] [4096] 0 (Combiner.mk [21, 22] [(Prod.mk 23 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [21, 22]))] [23]) 0)),  -- softmax_a.py:14 z tt.reduce
    (Op.mk 25 [4096] Elem.float (Action.view 24 [] [])),  -- softmax_a.py:14 z tt.splat
    (Op.mk 26 [4096] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [20, 25])),  -- softmax_a.py:14 z arith.subf
    (Op.mk 27 [4096] Elem.float (Action.map (Fn.float "math.exp f32 f32") [26])),  -- softmax_a.py:15 num math.exp
    (Op.mk 31 [] Elem.float (Action.reduce [27] [4096] 0 (Combiner.mk [28, 29] [(Prod.mk 30 (Prod.mk (Fn.float "arith.addf f32 f32") [28, 29]))] [30]) 0)),  -- softmax_a.py:16 inv tt.reduce
    (Op.mk 32 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [7, 31])),  -- softmax_a.py:16 inv arith.divf
    (Op.mk 33 [4096] Elem.ptr (Action.view 4 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 34 [4096] Elem.ptr (Action.map (Fn.addptr 32) [33, 13])),  -- softmax_a.py:17 tt.addptr
    (Op.mk 35 [4096] Elem.float (Action.view 32 [] [])),  -- softmax_a.py:17 tt.splat
    (Op.mk 36 [4096] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [27, 35])),  -- softmax_a.py:17 arith.mulf
    (Op.mk 37 [4096] Elem.float (Action.store false 34 36 (some 15)))]  -- softmax_a.py:17 tt.store
  Block.ret))

-- Buffers, by number: x, probs.
noncomputable def path0 : Path := (Path.mk [(Cond.le (Expr.input 1) (Expr.lit 1))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel0 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.float "constant f32 f32 4602678819172646912"), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 11] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 4 []) (Proof.fact 1 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 4 []) (Proof.fact 1 []))) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [2] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2))) (Proof.add (Proof.fact 3 []) (Proof.scale (Poly.term 1 [1] Poly.zero) (Proof.known 1))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 4 []) (Proof.fact 1 []))) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [1] (Poly.term (-1) [2] Poly.zero)) (Proof.known 1))) (Proof.right (Proof.known 2)))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 4 []) (Proof.fact 1 []))) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [1] (Poly.term (-1) [2] Poly.zero)) (Proof.known 1))) (Proof.right (Proof.known 2)))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.add (Proof.hyp 0) (Proof.scale (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 4 []) (Proof.fact 1 [])))))) (Proof.have 5 (Proof.hyp 13) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 5) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 15) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 7) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path0_safe : path0.StaysSafe contract :=
  safe_of_check lemmas path0_advice (by decide +kernel)

-- Buffers, by number: x, probs.
noncomputable def path1 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 1))), (Cond.le (Expr.input 1) (Expr.lit 2))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel1 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.float "constant f32 f32 4602678819172646912"), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path1_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero)) Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 5 []) (Proof.fact 4 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 5 []) (Proof.fact 4 []))) (Proof.have 4 (Proof.hyp 1) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.hyp 2) (Proof.have 7 (Proof.left (Proof.known 6)) (Proof.have 8 (Proof.right (Proof.known 4)) (Proof.have 9 (Proof.right (Proof.known 6)) (Proof.have 10 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 3))) (Proof.known 5))) (Proof.known 7)) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [2] Poly.zero) (Proof.known 3))) (Proof.known 8))) (Proof.known 9)) (Proof.cut 2 (Proof.add (Proof.fact 3 []) (Proof.scale (Poly.term 1 [1] Poly.zero) (Proof.known 3)))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 5))) (Proof.known 7)) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.scale (Poly.term 1 [1] Poly.zero) (Proof.known 3))) (Proof.known 8))) (Proof.known 9))))))))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 5 []) (Proof.fact 4 []))) (Proof.have 4 (Proof.hyp 1) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.hyp 2) (Proof.have 7 (Proof.left (Proof.known 6)) (Proof.have 8 (Proof.right (Proof.known 4)) (Proof.have 9 (Proof.right (Proof.known 6)) (Proof.have 10 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 3))) (Proof.known 5))) (Proof.known 7)) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [2] Poly.zero) (Proof.known 3))) (Proof.known 8))) (Proof.known 9)) (Proof.cut 2 (Proof.add (Proof.fact 3 []) (Proof.scale (Poly.term 1 [1] Poly.zero) (Proof.known 3)))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 5))) (Proof.known 7)) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.scale (Poly.term 1 [1] Poly.zero) (Proof.known 3))) (Proof.known 8))) (Proof.known 9))))))))))),
    (Proof.have 5 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 5 []) (Proof.fact 4 []))) (Proof.have 6 (Proof.hyp 10) (Proof.have 7 (Proof.left (Proof.known 6)) (Proof.have 8 (Proof.hyp 11) (Proof.have 9 (Proof.right (Proof.known 6)) (Proof.have 10 (Proof.cut 2 (Proof.add (Proof.fact 3 []) (Proof.scale (Poly.term 1 [1] Poly.zero) (Proof.known 5)))) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.right (Proof.known 13)) (Proof.have 17 (Proof.add (Proof.add (Proof.hyp 0) (Proof.add (Proof.cases 3 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 5))) (Proof.known 7))) (Proof.left (Proof.known 8))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 5))) (Proof.known 9))) (Proof.right (Proof.known 8))) (Proof.known 10))) (Proof.known 3)) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 5)))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.add (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 12) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 5))) (Proof.known 14))) (Proof.left (Proof.known 15))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 12) (Proof.scale (Poly.term (-1) [2] Poly.zero) (Proof.known 5))) (Proof.known 16))) (Proof.right (Proof.known 15))) (Proof.known 10))) (Proof.known 11)) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 5))))) (Proof.have 21 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2) (Proof.known 2)) (Proof.known 17)) (Proof.byContradiction 18 (Poly.term 1 [] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero))) (Proof.add (Proof.add (Proof.known 18) (Proof.known 7)) (Proof.known 16))))) (Proof.byContradiction 19 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2) (Proof.known 19)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 17))) (Proof.byContradiction 20 (Poly.term 1 [] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero))) (Proof.add (Proof.add (Proof.known 20) (Proof.known 9)) (Proof.known 14))))))) (Proof.have 24 (Proof.hyp 13) (Proof.have 25 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 24)) (Proof.left (Proof.known 24)))) (Proof.have 26 (Proof.hyp 5) (Proof.have 27 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 26)) (Proof.left (Proof.known 26)))) (Proof.have 30 (Proof.hyp 15) (Proof.have 31 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 30)) (Proof.left (Proof.known 30)))) (Proof.have 32 (Proof.hyp 7) (Proof.have 33 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 32)) (Proof.left (Proof.known 32)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 21)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 21)))) (Proof.cases 22 (Proof.known 0) (Proof.cases 23 (Proof.known 22) (Proof.add (Proof.add (Proof.known 23) (Proof.known 25)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27))) (Proof.add (Proof.add (Proof.known 23) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 25))) (Proof.known 27))) (Proof.cases 28 (Proof.known 22) (Proof.cases 29 (Proof.known 28) (Proof.add (Proof.add (Proof.known 29) (Proof.known 31)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 33))) (Proof.add (Proof.add (Proof.known 29) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 31))) (Proof.known 33))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 28))))))))))))))))))))))))))]))])

theorem path1_safe : path1.StaysSafe contract :=
  safe_of_check lemmas path1_advice (by decide +kernel)

-- Buffers, by number: x, probs.
noncomputable def path2 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 2))), (Cond.le (Expr.input 1) (Expr.lit 4))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel2 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.float "constant f32 f32 4602678819172646912"), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path2_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero)) Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 3)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 3)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.fact 4 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 3)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 3 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path2_safe : path2.StaysSafe contract :=
  safe_of_check lemmas path2_advice (by decide +kernel)

-- Buffers, by number: x, probs.
noncomputable def path3 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 4))), (Cond.le (Expr.input 1) (Expr.lit 8))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel3 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.float "constant f32 f32 4602678819172646912"), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path3_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero)) Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 5)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 5)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.fact 4 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 5)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 3 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path3_safe : path3.StaysSafe contract :=
  safe_of_check lemmas path3_advice (by decide +kernel)

-- Buffers, by number: x, probs.
noncomputable def path4 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 8))), (Cond.le (Expr.input 1) (Expr.lit 16))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel4 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.float "constant f32 f32 4602678819172646912"), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path4_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero)) Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 9)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 9)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.fact 4 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 9)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 3 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path4_safe : path4.StaysSafe contract :=
  safe_of_check lemmas path4_advice (by decide +kernel)

-- Buffers, by number: x, probs.
noncomputable def path5 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 16))), (Cond.le (Expr.input 1) (Expr.lit 32))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel5 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.float "constant f32 f32 4602678819172646912"), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path5_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero)) Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 17)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 17)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.fact 4 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 17)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 3 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path5_safe : path5.StaysSafe contract :=
  safe_of_check lemmas path5_advice (by decide +kernel)

-- Buffers, by number: x, probs.
noncomputable def path6 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 32))), (Cond.le (Expr.input 1) (Expr.lit 64))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel6 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.float "constant f32 f32 4602678819172646912"), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path6_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero)) Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 33)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 33)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.fact 4 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 33)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 3 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path6_safe : path6.StaysSafe contract :=
  safe_of_check lemmas path6_advice (by decide +kernel)

-- Buffers, by number: x, probs.
noncomputable def path7 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 64))), (Cond.le (Expr.input 1) (Expr.lit 128))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel7 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.float "constant f32 f32 4602678819172646912"), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path7_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero)) Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 65)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 65)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.fact 4 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 65)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 3 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path7_safe : path7.StaysSafe contract :=
  safe_of_check lemmas path7_advice (by decide +kernel)

-- Buffers, by number: x, probs.
noncomputable def path8 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 128))), (Cond.le (Expr.input 1) (Expr.lit 256))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel8 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.float "constant f32 f32 4602678819172646912"), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path8_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero)) Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 129)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 129)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.fact 4 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 129)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 3 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path8_safe : path8.StaysSafe contract :=
  safe_of_check lemmas path8_advice (by decide +kernel)

-- Buffers, by number: x, probs.
noncomputable def path9 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 256))), (Cond.le (Expr.input 1) (Expr.lit 512))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel9 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.float "constant f32 f32 4602678819172646912"), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path9_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero)) Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 257)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 257)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.fact 4 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 257)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 3 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path9_safe : path9.StaysSafe contract :=
  safe_of_check lemmas path9_advice (by decide +kernel)

-- Buffers, by number: x, probs.
noncomputable def path10 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 512))), (Cond.le (Expr.input 1) (Expr.lit 1024))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel10 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.float "constant f32 f32 4602678819172646912"), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path10_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero)) Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 513)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 513)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.fact 4 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 513)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 3 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path10_safe : path10.StaysSafe contract :=
  safe_of_check lemmas path10_advice (by decide +kernel)

-- Buffers, by number: x, probs.
noncomputable def path11 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 1024))), (Cond.le (Expr.input 1) (Expr.lit 2048))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel11 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.float "constant f32 f32 4602678819172646912"), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path11_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero)) Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 1025)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 1025)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.fact 4 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 1025)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 3 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path11_safe : path11.StaysSafe contract :=
  safe_of_check lemmas path11_advice (by decide +kernel)

-- Buffers, by number: x, probs.
noncomputable def path12 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 2048)))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel12 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.float "constant f32 f32 4602678819172646912"), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path12_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero)) Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 2 []))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 2049)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.hyp 1) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 4 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 2049)) (Proof.have 7 (Proof.hyp 2) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.right (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 9))) (Proof.fact 3 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.hyp 0)) (Proof.mul (Proof.known 6) (Proof.known 9)))))))))))),
    (Proof.have 3 (Proof.fact 4 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 2049)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 3 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path12_safe : path12.StaysSafe contract :=
  safe_of_check lemmas path12_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0, path1, path2, path3, path4, path5, path6, path7, path8, path9, path10, path11, path12] []

noncomputable def coverage : Cert := (Cert.mk [(Atom.mk (Symbol.input 1) Poly.zero Poly.zero)] [
  (Proof.have 12 Proof.denial (Proof.have 13 (Proof.right (Proof.known 12)) (Proof.have 14 (Proof.right (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 14)) (Proof.have 16 (Proof.right (Proof.known 15)) (Proof.have 17 (Proof.right (Proof.known 16)) (Proof.have 18 (Proof.right (Proof.known 17)) (Proof.have 19 (Proof.right (Proof.known 18)) (Proof.have 20 (Proof.right (Proof.known 19)) (Proof.have 21 (Proof.right (Proof.known 20)) (Proof.have 22 (Proof.right (Proof.known 21)) (Proof.have 23 (Proof.right (Proof.known 22)) (Proof.cases 0 (Proof.excludedMiddle (Form.nonneg (Poly.term (-2) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 1 (Proof.excludedMiddle (Form.nonneg (Poly.term (-3) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 2 (Proof.excludedMiddle (Form.nonneg (Poly.term (-5) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 3 (Proof.excludedMiddle (Form.nonneg (Poly.term (-9) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 4 (Proof.excludedMiddle (Form.nonneg (Poly.term (-17) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 5 (Proof.excludedMiddle (Form.nonneg (Poly.term (-33) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 6 (Proof.excludedMiddle (Form.nonneg (Poly.term (-65) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 7 (Proof.excludedMiddle (Form.nonneg (Poly.term (-129) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 8 (Proof.excludedMiddle (Form.nonneg (Poly.term (-257) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 9 (Proof.excludedMiddle (Form.nonneg (Poly.term (-513) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 10 (Proof.excludedMiddle (Form.nonneg (Poly.term (-1025) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 11 (Proof.excludedMiddle (Form.nonneg (Poly.term (-2049) [] (Poly.term 1 [0] Poly.zero)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.left (Proof.right (Proof.known 23))) (Proof.known 11)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 23)) (Proof.known 10)) (Proof.known 11))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 22)) (Proof.known 9)) (Proof.known 10))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 21)) (Proof.known 8)) (Proof.known 9))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 20)) (Proof.known 7)) (Proof.known 8))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 19)) (Proof.known 6)) (Proof.known 7))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 18)) (Proof.known 5)) (Proof.known 6))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 17)) (Proof.known 4)) (Proof.known 5))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 16)) (Proof.known 3)) (Proof.known 4))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 15)) (Proof.known 2)) (Proof.known 3))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 14)) (Proof.known 1)) (Proof.known 2))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 13)) (Proof.known 0)) (Proof.known 1))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.left (Proof.known 12)) (Proof.known 0)))))))))))))))))])

theorem safe : launcher.Safe :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_safe <| all_cons path1_safe <| all_cons path2_safe <| all_cons path3_safe <| all_cons path4_safe <| all_cons path5_safe <| all_cons path6_safe <| all_cons path7_safe <| all_cons path8_safe <| all_cons path9_safe <| all_cons path10_safe <| all_cons path11_safe <| all_cons path12_safe <| all_nil⟩

theorem covered : launcher.Covered := safe.1

theorem in_bounds : launcher.InBounds := safe.in_bounds

theorem race_free : launcher.RaceFree := safe.race_free

end SoftmaxA

#print axioms SoftmaxA.safe
#print axioms SoftmaxA.covered
#print axioms SoftmaxA.in_bounds
#print axioms SoftmaxA.race_free
