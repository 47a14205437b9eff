-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace SoftmaxB

-- Inputs, by number: M, N.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.input 1) (Expr.lit 4096)),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _softmax_kernel(x_ptr, y_ptr, stride_x, stride_y, n_cols)
  (Block.ops [
    (Op.mk 8 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- softmax_b.py:12 mask arith.constant
    (Op.mk 9 [1] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- softmax_b.py:13 x arith.constant
    (Op.mk 10 [] (Elem.int 32) (Action.programId 0)),  -- softmax_b.py:10 row tt.get_program_id
    (Op.mk 11 [] (Elem.int 1) (Action.map (Fn.compare Predicate.sgt 32) [7, 8])),  -- softmax_b.py:12 mask arith.cmpi
    (Op.mk 12 [1] (Elem.int 1) (Action.view 11 [] [])),  -- softmax_b.py:12 mask tt.splat
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [10, 5])),  -- softmax_b.py:13 x arith.muli
    (Op.mk 14 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 13])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 15 [1] Elem.ptr (Action.view 14 [] [])),  -- softmax_b.py:13 x tt.splat
    (Op.mk 16 [1] Elem.float (Action.load false 15 (some 12) (some 9))),  -- softmax_b.py:13 x tt.load
    (Op.mk 20 [] Elem.float (Action.reduce [16] [1] 0 (Combiner.mk [17, 18] [(Prod.mk 19 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [17, 18]))] [19]) 0)),  -- softmax_b.py:14 e tt.reduce
    (Op.mk 21 [1] Elem.float (Action.view 20 [] [])),  -- softmax_b.py:14 e tt.splat
    (Op.mk 22 [1] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [16, 21])),  -- softmax_b.py:14 e arith.subf
    (Op.mk 23 [1] Elem.float (Action.map (Fn.float "math.exp f32 f32") [22])),  -- softmax_b.py:14 e math.exp
    (Op.mk 24 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [10, 6])),  -- softmax_b.py:15 arith.muli
    (Op.mk 25 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 24])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 26 [1] Elem.ptr (Action.view 25 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 30 [] Elem.float (Action.reduce [23] [1] 0 (Combiner.mk [27, 28] [(Prod.mk 29 (Prod.mk (Fn.float "arith.addf f32 f32") [27, 28]))] [29]) 0)),  -- softmax_b.py:15 tt.reduce
    (Op.mk 31 [1] Elem.float (Action.view 30 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 32 [1] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [23, 31])),  -- softmax_b.py:15 arith.divf
    (Op.mk 33 [1] Elem.float (Action.store false 26 32 (some 12)))]  -- softmax_b.py:15 tt.store
  Block.ret))

noncomputable def kernel1 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _softmax_kernel(x_ptr, y_ptr, stride_x, stride_y, n_cols)
  (Block.ops [
    (Op.mk 8 [2] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- softmax_b.py:13 x arith.constant
    (Op.mk 9 [] (Elem.int 32) (Action.programId 0)),  -- softmax_b.py:10 row tt.get_program_id
    (Op.mk 10 [2] (Elem.int 32) (Action.range 0)),  -- softmax_b.py:11 cols tt.make_range
    (Op.mk 11 [2] (Elem.int 32) (Action.view 7 [] [])),  -- softmax_b.py:12 mask tt.splat
    (Op.mk 12 [2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [10, 11])),  -- softmax_b.py:12 mask arith.cmpi
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 5])),  -- softmax_b.py:13 x arith.muli
    (Op.mk 14 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 13])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 15 [2] Elem.ptr (Action.view 14 [] [])),  -- softmax_b.py:13 x tt.splat
    (Op.mk 16 [2] Elem.ptr (Action.map (Fn.addptr 32) [15, 10])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 17 [2] Elem.float (Action.load false 16 (some 12) (some 8))),  -- softmax_b.py:13 x tt.load
    (Op.mk 21 [] Elem.float (Action.reduce [17] [2] 0 (Combiner.mk [18, 19] [(Prod.mk 20 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [18, 19]))] [20]) 0)),  -- softmax_b.py:14 e tt.reduce
    (Op.mk 22 [2] Elem.float (Action.view 21 [] [])),  -- softmax_b.py:14 e tt.splat
    (Op.mk 23 [2] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [17, 22])),  -- softmax_b.py:14 e arith.subf
    (Op.mk 24 [2] Elem.float (Action.map (Fn.float "math.exp f32 f32") [23])),  -- softmax_b.py:14 e math.exp
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 6])),  -- softmax_b.py:15 arith.muli
    (Op.mk 26 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 25])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 27 [2] Elem.ptr (Action.view 26 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 28 [2] Elem.ptr (Action.map (Fn.addptr 32) [27, 10])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 32 [] Elem.float (Action.reduce [24] [2] 0 (Combiner.mk [29, 30] [(Prod.mk 31 (Prod.mk (Fn.float "arith.addf f32 f32") [29, 30]))] [31]) 0)),  -- softmax_b.py:15 tt.reduce
    (Op.mk 33 [2] Elem.float (Action.view 32 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 34 [2] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [24, 33])),  -- softmax_b.py:15 arith.divf
    (Op.mk 35 [2] Elem.float (Action.store false 28 34 (some 12)))]  -- softmax_b.py:15 tt.store
  Block.ret))

noncomputable def kernel2 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _softmax_kernel(x_ptr, y_ptr, stride_x, stride_y, n_cols)
  (Block.ops [
    (Op.mk 8 [4] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- softmax_b.py:13 x arith.constant
    (Op.mk 9 [] (Elem.int 32) (Action.programId 0)),  -- softmax_b.py:10 row tt.get_program_id
    (Op.mk 10 [4] (Elem.int 32) (Action.range 0)),  -- softmax_b.py:11 cols tt.make_range
    (Op.mk 11 [4] (Elem.int 32) (Action.view 7 [] [])),  -- softmax_b.py:12 mask tt.splat
    (Op.mk 12 [4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [10, 11])),  -- softmax_b.py:12 mask arith.cmpi
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 5])),  -- softmax_b.py:13 x arith.muli
    (Op.mk 14 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 13])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 15 [4] Elem.ptr (Action.view 14 [] [])),  -- softmax_b.py:13 x tt.splat
    (Op.mk 16 [4] Elem.ptr (Action.map (Fn.addptr 32) [15, 10])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 17 [4] Elem.float (Action.load false 16 (some 12) (some 8))),  -- softmax_b.py:13 x tt.load
    (Op.mk 21 [] Elem.float (Action.reduce [17] [4] 0 (Combiner.mk [18, 19] [(Prod.mk 20 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [18, 19]))] [20]) 0)),  -- softmax_b.py:14 e tt.reduce
    (Op.mk 22 [4] Elem.float (Action.view 21 [] [])),  -- softmax_b.py:14 e tt.splat
    (Op.mk 23 [4] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [17, 22])),  -- softmax_b.py:14 e arith.subf
    (Op.mk 24 [4] Elem.float (Action.map (Fn.float "math.exp f32 f32") [23])),  -- softmax_b.py:14 e math.exp
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 6])),  -- softmax_b.py:15 arith.muli
    (Op.mk 26 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 25])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 27 [4] Elem.ptr (Action.view 26 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 28 [4] Elem.ptr (Action.map (Fn.addptr 32) [27, 10])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 32 [] Elem.float (Action.reduce [24] [4] 0 (Combiner.mk [29, 30] [(Prod.mk 31 (Prod.mk (Fn.float "arith.addf f32 f32") [29, 30]))] [31]) 0)),  -- softmax_b.py:15 tt.reduce
    (Op.mk 33 [4] Elem.float (Action.view 32 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 34 [4] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [24, 33])),  -- softmax_b.py:15 arith.divf
    (Op.mk 35 [4] Elem.float (Action.store false 28 34 (some 12)))]  -- softmax_b.py:15 tt.store
  Block.ret))

noncomputable def kernel3 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _softmax_kernel(x_ptr, y_ptr, stride_x, stride_y, n_cols)
  (Block.ops [
    (Op.mk 8 [8] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- softmax_b.py:13 x arith.constant
    (Op.mk 9 [] (Elem.int 32) (Action.programId 0)),  -- softmax_b.py:10 row tt.get_program_id
    (Op.mk 10 [8] (Elem.int 32) (Action.range 0)),  -- softmax_b.py:11 cols tt.make_range
    (Op.mk 11 [8] (Elem.int 32) (Action.view 7 [] [])),  -- softmax_b.py:12 mask tt.splat
    (Op.mk 12 [8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [10, 11])),  -- softmax_b.py:12 mask arith.cmpi
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 5])),  -- softmax_b.py:13 x arith.muli
    (Op.mk 14 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 13])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 15 [8] Elem.ptr (Action.view 14 [] [])),  -- softmax_b.py:13 x tt.splat
    (Op.mk 16 [8] Elem.ptr (Action.map (Fn.addptr 32) [15, 10])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 17 [8] Elem.float (Action.load false 16 (some 12) (some 8))),  -- softmax_b.py:13 x tt.load
    (Op.mk 21 [] Elem.float (Action.reduce [17] [8] 0 (Combiner.mk [18, 19] [(Prod.mk 20 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [18, 19]))] [20]) 0)),  -- softmax_b.py:14 e tt.reduce
    (Op.mk 22 [8] Elem.float (Action.view 21 [] [])),  -- softmax_b.py:14 e tt.splat
    (Op.mk 23 [8] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [17, 22])),  -- softmax_b.py:14 e arith.subf
    (Op.mk 24 [8] Elem.float (Action.map (Fn.float "math.exp f32 f32") [23])),  -- softmax_b.py:14 e math.exp
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 6])),  -- softmax_b.py:15 arith.muli
    (Op.mk 26 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 25])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 27 [8] Elem.ptr (Action.view 26 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 28 [8] Elem.ptr (Action.map (Fn.addptr 32) [27, 10])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 32 [] Elem.float (Action.reduce [24] [8] 0 (Combiner.mk [29, 30] [(Prod.mk 31 (Prod.mk (Fn.float "arith.addf f32 f32") [29, 30]))] [31]) 0)),  -- softmax_b.py:15 tt.reduce
    (Op.mk 33 [8] Elem.float (Action.view 32 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 34 [8] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [24, 33])),  -- softmax_b.py:15 arith.divf
    (Op.mk 35 [8] Elem.float (Action.store false 28 34 (some 12)))]  -- softmax_b.py:15 tt.store
  Block.ret))

noncomputable def kernel4 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _softmax_kernel(x_ptr, y_ptr, stride_x, stride_y, n_cols)
  (Block.ops [
    (Op.mk 8 [16] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- softmax_b.py:13 x arith.constant
    (Op.mk 9 [] (Elem.int 32) (Action.programId 0)),  -- softmax_b.py:10 row tt.get_program_id
    (Op.mk 10 [16] (Elem.int 32) (Action.range 0)),  -- softmax_b.py:11 cols tt.make_range
    (Op.mk 11 [16] (Elem.int 32) (Action.view 7 [] [])),  -- softmax_b.py:12 mask tt.splat
    (Op.mk 12 [16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [10, 11])),  -- softmax_b.py:12 mask arith.cmpi
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 5])),  -- softmax_b.py:13 x arith.muli
    (Op.mk 14 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 13])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 15 [16] Elem.ptr (Action.view 14 [] [])),  -- softmax_b.py:13 x tt.splat
    (Op.mk 16 [16] Elem.ptr (Action.map (Fn.addptr 32) [15, 10])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 17 [16] Elem.float (Action.load false 16 (some 12) (some 8))),  -- softmax_b.py:13 x tt.load
    (Op.mk 21 [] Elem.float (Action.reduce [17] [16] 0 (Combiner.mk [18, 19] [(Prod.mk 20 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [18, 19]))] [20]) 0)),  -- softmax_b.py:14 e tt.reduce
    (Op.mk 22 [16] Elem.float (Action.view 21 [] [])),  -- softmax_b.py:14 e tt.splat
    (Op.mk 23 [16] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [17, 22])),  -- softmax_b.py:14 e arith.subf
    (Op.mk 24 [16] Elem.float (Action.map (Fn.float "math.exp f32 f32") [23])),  -- softmax_b.py:14 e math.exp
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 6])),  -- softmax_b.py:15 arith.muli
    (Op.mk 26 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 25])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 27 [16] Elem.ptr (Action.view 26 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 28 [16] Elem.ptr (Action.map (Fn.addptr 32) [27, 10])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 32 [] Elem.float (Action.reduce [24] [16] 0 (Combiner.mk [29, 30] [(Prod.mk 31 (Prod.mk (Fn.float "arith.addf f32 f32") [29, 30]))] [31]) 0)),  -- softmax_b.py:15 tt.reduce
    (Op.mk 33 [16] Elem.float (Action.view 32 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 34 [16] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [24, 33])),  -- softmax_b.py:15 arith.divf
    (Op.mk 35 [16] Elem.float (Action.store false 28 34 (some 12)))]  -- softmax_b.py:15 tt.store
  Block.ret))

noncomputable def kernel5 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _softmax_kernel(x_ptr, y_ptr, stride_x, stride_y, n_cols)
  (Block.ops [
    (Op.mk 8 [32] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- softmax_b.py:13 x arith.constant
    (Op.mk 9 [] (Elem.int 32) (Action.programId 0)),  -- softmax_b.py:10 row tt.get_program_id
    (Op.mk 10 [32] (Elem.int 32) (Action.range 0)),  -- softmax_b.py:11 cols tt.make_range
    (Op.mk 11 [32] (Elem.int 32) (Action.view 7 [] [])),  -- softmax_b.py:12 mask tt.splat
    (Op.mk 12 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [10, 11])),  -- softmax_b.py:12 mask arith.cmpi
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 5])),  -- softmax_b.py:13 x arith.muli
    (Op.mk 14 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 13])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 15 [32] Elem.ptr (Action.view 14 [] [])),  -- softmax_b.py:13 x tt.splat
    (Op.mk 16 [32] Elem.ptr (Action.map (Fn.addptr 32) [15, 10])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 17 [32] Elem.float (Action.load false 16 (some 12) (some 8))),  -- softmax_b.py:13 x tt.load
    (Op.mk 21 [] Elem.float (Action.reduce [17] [32] 0 (Combiner.mk [18, 19] [(Prod.mk 20 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [18, 19]))] [20]) 0)),  -- softmax_b.py:14 e tt.reduce
    (Op.mk 22 [32] Elem.float (Action.view 21 [] [])),  -- softmax_b.py:14 e tt.splat
    (Op.mk 23 [32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [17, 22])),  -- softmax_b.py:14 e arith.subf
    (Op.mk 24 [32] Elem.float (Action.map (Fn.float "math.exp f32 f32") [23])),  -- softmax_b.py:14 e math.exp
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 6])),  -- softmax_b.py:15 arith.muli
    (Op.mk 26 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 25])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 27 [32] Elem.ptr (Action.view 26 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 28 [32] Elem.ptr (Action.map (Fn.addptr 32) [27, 10])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 32 [] Elem.float (Action.reduce [24] [32] 0 (Combiner.mk [29, 30] [(Prod.mk 31 (Prod.mk (Fn.float "arith.addf f32 f32") [29, 30]))] [31]) 0)),  -- softmax_b.py:15 tt.reduce
    (Op.mk 33 [32] Elem.float (Action.view 32 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 34 [32] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [24, 33])),  -- softmax_b.py:15 arith.divf
    (Op.mk 35 [32] Elem.float (Action.store false 28 34 (some 12)))]  -- softmax_b.py:15 tt.store
  Block.ret))

noncomputable def kernel6 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _softmax_kernel(x_ptr, y_ptr, stride_x, stride_y, n_cols)
  (Block.ops [
    (Op.mk 8 [64] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- softmax_b.py:13 x arith.constant
    (Op.mk 9 [] (Elem.int 32) (Action.programId 0)),  -- softmax_b.py:10 row tt.get_program_id
    (Op.mk 10 [64] (Elem.int 32) (Action.range 0)),  -- softmax_b.py:11 cols tt.make_range
    (Op.mk 11 [64] (Elem.int 32) (Action.view 7 [] [])),  -- softmax_b.py:12 mask tt.splat
    (Op.mk 12 [64] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [10, 11])),  -- softmax_b.py:12 mask arith.cmpi
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 5])),  -- softmax_b.py:13 x arith.muli
    (Op.mk 14 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 13])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 15 [64] Elem.ptr (Action.view 14 [] [])),  -- softmax_b.py:13 x tt.splat
    (Op.mk 16 [64] Elem.ptr (Action.map (Fn.addptr 32) [15, 10])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 17 [64] Elem.float (Action.load false 16 (some 12) (some 8))),  -- softmax_b.py:13 x tt.load
    (Op.mk 21 [] Elem.float (Action.reduce [17] [64] 0 (Combiner.mk [18, 19] [(Prod.mk 20 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [18, 19]))] [20]) 0)),  -- softmax_b.py:14 e tt.reduce
    (Op.mk 22 [64] Elem.float (Action.view 21 [] [])),  -- softmax_b.py:14 e tt.splat
    (Op.mk 23 [64] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [17, 22])),  -- softmax_b.py:14 e arith.subf
    (Op.mk 24 [64] Elem.float (Action.map (Fn.float "math.exp f32 f32") [23])),  -- softmax_b.py:14 e math.exp
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 6])),  -- softmax_b.py:15 arith.muli
    (Op.mk 26 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 25])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 27 [64] Elem.ptr (Action.view 26 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 28 [64] Elem.ptr (Action.map (Fn.addptr 32) [27, 10])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 32 [] Elem.float (Action.reduce [24] [64] 0 (Combiner.mk [29, 30] [(Prod.mk 31 (Prod.mk (Fn.float "arith.addf f32 f32") [29, 30]))] [31]) 0)),  -- softmax_b.py:15 tt.reduce
    (Op.mk 33 [64] Elem.float (Action.view 32 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 34 [64] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [24, 33])),  -- softmax_b.py:15 arith.divf
    (Op.mk 35 [64] Elem.float (Action.store false 28 34 (some 12)))]  -- softmax_b.py:15 tt.store
  Block.ret))

noncomputable def kernel7 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _softmax_kernel(x_ptr, y_ptr, stride_x, stride_y, n_cols)
  (Block.ops [
    (Op.mk 8 [128] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- softmax_b.py:13 x arith.constant
    (Op.mk 9 [] (Elem.int 32) (Action.programId 0)),  -- softmax_b.py:10 row tt.get_program_id
    (Op.mk 10 [128] (Elem.int 32) (Action.range 0)),  -- softmax_b.py:11 cols tt.make_range
    (Op.mk 11 [128] (Elem.int 32) (Action.view 7 [] [])),  -- softmax_b.py:12 mask tt.splat
    (Op.mk 12 [128] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [10, 11])),  -- softmax_b.py:12 mask arith.cmpi
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 5])),  -- softmax_b.py:13 x arith.muli
    (Op.mk 14 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 13])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 15 [128] Elem.ptr (Action.view 14 [] [])),  -- softmax_b.py:13 x tt.splat
    (Op.mk 16 [128] Elem.ptr (Action.map (Fn.addptr 32) [15, 10])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 17 [128] Elem.float (Action.load false 16 (some 12) (some 8))),  -- softmax_b.py:13 x tt.load
    (Op.mk 21 [] Elem.float (Action.reduce [17] [128] 0 (Combiner.mk [18, 19] [(Prod.mk 20 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [18, 19]))] [20]) 0)),  -- softmax_b.py:14 e tt.reduce
    (Op.mk 22 [128] Elem.float (Action.view 21 [] [])),  -- softmax_b.py:14 e tt.splat
    (Op.mk 23 [128] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [17, 22])),  -- softmax_b.py:14 e arith.subf
    (Op.mk 24 [128] Elem.float (Action.map (Fn.float "math.exp f32 f32") [23])),  -- softmax_b.py:14 e math.exp
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 6])),  -- softmax_b.py:15 arith.muli
    (Op.mk 26 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 25])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 27 [128] Elem.ptr (Action.view 26 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 28 [128] Elem.ptr (Action.map (Fn.addptr 32) [27, 10])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 32 [] Elem.float (Action.reduce [24] [128] 0 (Combiner.mk [29, 30] [(Prod.mk 31 (Prod.mk (Fn.float "arith.addf f32 f32") [29, 30]))] [31]) 0)),  -- softmax_b.py:15 tt.reduce
    (Op.mk 33 [128] Elem.float (Action.view 32 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 34 [128] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [24, 33])),  -- softmax_b.py:15 arith.divf
    (Op.mk 35 [128] Elem.float (Action.store false 28 34 (some 12)))]  -- softmax_b.py:15 tt.store
  Block.ret))

noncomputable def kernel8 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _softmax_kernel(x_ptr, y_ptr, stride_x, stride_y, n_cols)
  (Block.ops [
    (Op.mk 8 [256] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- softmax_b.py:13 x arith.constant
    (Op.mk 9 [] (Elem.int 32) (Action.programId 0)),  -- softmax_b.py:10 row tt.get_program_id
    (Op.mk 10 [256] (Elem.int 32) (Action.range 0)),  -- softmax_b.py:11 cols tt.make_range
    (Op.mk 11 [256] (Elem.int 32) (Action.view 7 [] [])),  -- softmax_b.py:12 mask tt.splat
    (Op.mk 12 [256] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [10, 11])),  -- softmax_b.py:12 mask arith.cmpi
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 5])),  -- softmax_b.py:13 x arith.muli
    (Op.mk 14 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 13])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 15 [256] Elem.ptr (Action.view 14 [] [])),  -- softmax_b.py:13 x tt.splat
    (Op.mk 16 [256] Elem.ptr (Action.map (Fn.addptr 32) [15, 10])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 17 [256] Elem.float (Action.load false 16 (some 12) (some 8))),  -- softmax_b.py:13 x tt.load
    (Op.mk 21 [] Elem.float (Action.reduce [17] [256] 0 (Combiner.mk [18, 19] [(Prod.mk 20 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [18, 19]))] [20]) 0)),  -- softmax_b.py:14 e tt.reduce
    (Op.mk 22 [256] Elem.float (Action.view 21 [] [])),  -- softmax_b.py:14 e tt.splat
    (Op.mk 23 [256] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [17, 22])),  -- softmax_b.py:14 e arith.subf
    (Op.mk 24 [256] Elem.float (Action.map (Fn.float "math.exp f32 f32") [23])),  -- softmax_b.py:14 e math.exp
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 6])),  -- softmax_b.py:15 arith.muli
    (Op.mk 26 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 25])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 27 [256] Elem.ptr (Action.view 26 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 28 [256] Elem.ptr (Action.map (Fn.addptr 32) [27, 10])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 32 [] Elem.float (Action.reduce [24] [256] 0 (Combiner.mk [29, 30] [(Prod.mk 31 (Prod.mk (Fn.float "arith.addf f32 f32") [29, 30]))] [31]) 0)),  -- softmax_b.py:15 tt.reduce
    (Op.mk 33 [256] Elem.float (Action.view 32 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 34 [256] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [24, 33])),  -- softmax_b.py:15 arith.divf
    (Op.mk 35 [256] Elem.float (Action.store false 28 34 (some 12)))]  -- softmax_b.py:15 tt.store
  Block.ret))

noncomputable def kernel9 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _softmax_kernel(x_ptr, y_ptr, stride_x, stride_y, n_cols)
  (Block.ops [
    (Op.mk 8 [512] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- softmax_b.py:13 x arith.constant
    (Op.mk 9 [] (Elem.int 32) (Action.programId 0)),  -- softmax_b.py:10 row tt.get_program_id
    (Op.mk 10 [512] (Elem.int 32) (Action.range 0)),  -- softmax_b.py:11 cols tt.make_range
    (Op.mk 11 [512] (Elem.int 32) (Action.view 7 [] [])),  -- softmax_b.py:12 mask tt.splat
    (Op.mk 12 [512] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [10, 11])),  -- softmax_b.py:12 mask arith.cmpi
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 5])),  -- softmax_b.py:13 x arith.muli
    (Op.mk 14 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 13])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 15 [512] Elem.ptr (Action.view 14 [] [])),  -- softmax_b.py:13 x tt.splat
    (Op.mk 16 [512] Elem.ptr (Action.map (Fn.addptr 32) [15, 10])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 17 [512] Elem.float (Action.load false 16 (some 12) (some 8))),  -- softmax_b.py:13 x tt.load
    (Op.mk 21 [] Elem.float (Action.reduce [17] [512] 0 (Combiner.mk [18, 19] [(Prod.mk 20 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [18, 19]))] [20]) 0)),  -- softmax_b.py:14 e tt.reduce
    (Op.mk 22 [512] Elem.float (Action.view 21 [] [])),  -- softmax_b.py:14 e tt.splat
    (Op.mk 23 [512] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [17, 22])),  -- softmax_b.py:14 e arith.subf
    (Op.mk 24 [512] Elem.float (Action.map (Fn.float "math.exp f32 f32") [23])),  -- softmax_b.py:14 e math.exp
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 6])),  -- softmax_b.py:15 arith.muli
    (Op.mk 26 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 25])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 27 [512] Elem.ptr (Action.view 26 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 28 [512] Elem.ptr (Action.map (Fn.addptr 32) [27, 10])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 32 [] Elem.float (Action.reduce [24] [512] 0 (Combiner.mk [29, 30] [(Prod.mk 31 (Prod.mk (Fn.float "arith.addf f32 f32") [29, 30]))] [31]) 0)),  -- softmax_b.py:15 tt.reduce
    (Op.mk 33 [512] Elem.float (Action.view 32 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 34 [512] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [24, 33])),  -- softmax_b.py:15 arith.divf
    (Op.mk 35 [512] Elem.float (Action.store false 28 34 (some 12)))]  -- softmax_b.py:15 tt.store
  Block.ret))

noncomputable def kernel10 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _softmax_kernel(x_ptr, y_ptr, stride_x, stride_y, n_cols)
  (Block.ops [
    (Op.mk 8 [1024] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- softmax_b.py:13 x arith.constant
    (Op.mk 9 [] (Elem.int 32) (Action.programId 0)),  -- softmax_b.py:10 row tt.get_program_id
    (Op.mk 10 [1024] (Elem.int 32) (Action.range 0)),  -- softmax_b.py:11 cols tt.make_range
    (Op.mk 11 [1024] (Elem.int 32) (Action.view 7 [] [])),  -- softmax_b.py:12 mask tt.splat
    (Op.mk 12 [1024] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [10, 11])),  -- softmax_b.py:12 mask arith.cmpi
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 5])),  -- softmax_b.py:13 x arith.muli
    (Op.mk 14 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 13])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 15 [1024] Elem.ptr (Action.view 14 [] [])),  -- softmax_b.py:13 x tt.splat
    (Op.mk 16 [1024] Elem.ptr (Action.map (Fn.addptr 32) [15, 10])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 17 [1024] Elem.float (Action.load false 16 (some 12) (some 8))),  -- softmax_b.py:13 x tt.load
    (Op.mk 21 [] Elem.float (Action.reduce [17] [1024] 0 (Combiner.mk [18, 19] [(Prod.mk 20 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [18, 19]))] [20]) 0)),  -- softmax_b.py:14 e tt.reduce
    (Op.mk 22 [1024] Elem.float (Action.view 21 [] [])),  -- softmax_b.py:14 e tt.splat
    (Op.mk 23 [1024] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [17, 22])),  -- softmax_b.py:14 e arith.subf
    (Op.mk 24 [1024] Elem.float (Action.map (Fn.float "math.exp f32 f32") [23])),  -- softmax_b.py:14 e math.exp
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 6])),  -- softmax_b.py:15 arith.muli
    (Op.mk 26 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 25])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 27 [1024] Elem.ptr (Action.view 26 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 28 [1024] Elem.ptr (Action.map (Fn.addptr 32) [27, 10])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 32 [] Elem.float (Action.reduce [24] [1024] 0 (Combiner.mk [29, 30] [(Prod.mk 31 (Prod.mk (Fn.float "arith.addf f32 f32") [29, 30]))] [31]) 0)),  -- softmax_b.py:15 tt.reduce
    (Op.mk 33 [1024] Elem.float (Action.view 32 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 34 [1024] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [24, 33])),  -- softmax_b.py:15 arith.divf
    (Op.mk 35 [1024] Elem.float (Action.store false 28 34 (some 12)))]  -- softmax_b.py:15 tt.store
  Block.ret))

noncomputable def kernel11 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _softmax_kernel(x_ptr, y_ptr, stride_x, stride_y, n_cols)
  (Block.ops [
    (Op.mk 8 [2048] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- softmax_b.py:13 x arith.constant
    (Op.mk 9 [] (Elem.int 32) (Action.programId 0)),  -- softmax_b.py:10 row tt.get_program_id
    (Op.mk 10 [2048] (Elem.int 32) (Action.range 0)),  -- softmax_b.py:11 cols tt.make_range
    (Op.mk 11 [2048] (Elem.int 32) (Action.view 7 [] [])),  -- softmax_b.py:12 mask tt.splat
    (Op.mk 12 [2048] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [10, 11])),  -- softmax_b.py:12 mask arith.cmpi
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 5])),  -- softmax_b.py:13 x arith.muli
    (Op.mk 14 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 13])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 15 [2048] Elem.ptr (Action.view 14 [] [])),  -- softmax_b.py:13 x tt.splat
    (Op.mk 16 [2048] Elem.ptr (Action.map (Fn.addptr 32) [15, 10])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 17 [2048] Elem.float (Action.load false 16 (some 12) (some 8))),  -- softmax_b.py:13 x tt.load
    (Op.mk 21 [] Elem.float (Action.reduce [17] [2048] 0 (Combiner.mk [18, 19] [(Prod.mk 20 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [18, 19]))] [20]) 0)),  -- softmax_b.py:14 e tt.reduce
    (Op.mk 22 [2048] Elem.float (Action.view 21 [] [])),  -- softmax_b.py:14 e tt.splat
    (Op.mk 23 [2048] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [17, 22])),  -- softmax_b.py:14 e arith.subf
    (Op.mk 24 [2048] Elem.float (Action.map (Fn.float "math.exp f32 f32") [23])),  -- softmax_b.py:14 e math.exp
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 6])),  -- softmax_b.py:15 arith.muli
    (Op.mk 26 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 25])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 27 [2048] Elem.ptr (Action.view 26 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 28 [2048] Elem.ptr (Action.map (Fn.addptr 32) [27, 10])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 32 [] Elem.float (Action.reduce [24] [2048] 0 (Combiner.mk [29, 30] [(Prod.mk 31 (Prod.mk (Fn.float "arith.addf f32 f32") [29, 30]))] [31]) 0)),  -- softmax_b.py:15 tt.reduce
    (Op.mk 33 [2048] Elem.float (Action.view 32 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 34 [2048] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [24, 33])),  -- softmax_b.py:15 arith.divf
    (Op.mk 35 [2048] Elem.float (Action.store false 28 34 (some 12)))]  -- softmax_b.py:15 tt.store
  Block.ret))

noncomputable def kernel12 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _softmax_kernel(x_ptr, y_ptr, stride_x, stride_y, n_cols)
  (Block.ops [
    (Op.mk 8 [4096] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- softmax_b.py:13 x arith.constant
    (Op.mk 9 [] (Elem.int 32) (Action.programId 0)),  -- softmax_b.py:10 row tt.get_program_id
    (Op.mk 10 [4096] (Elem.int 32) (Action.range 0)),  -- softmax_b.py:11 cols tt.make_range
    (Op.mk 11 [4096] (Elem.int 32) (Action.view 7 [] [])),  -- softmax_b.py:12 mask tt.splat
    (Op.mk 12 [4096] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [10, 11])),  -- softmax_b.py:12 mask arith.cmpi
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 5])),  -- softmax_b.py:13 x arith.muli
    (Op.mk 14 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 13])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 15 [4096] Elem.ptr (Action.view 14 [] [])),  -- softmax_b.py:13 x tt.splat
    (Op.mk 16 [4096] Elem.ptr (Action.map (Fn.addptr 32) [15, 10])),  -- softmax_b.py:13 x tt.addptr
    (Op.mk 17 [4096] Elem.float (Action.load false 16 (some 12) (some 8))),  -- softmax_b.py:13 x tt.load
    (Op.mk 21 [] Elem.float (Action.reduce [17] [4096] 0 (Combiner.mk [18, 19] [(Prod.mk 20 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [18, 19]))] [20]) 0)),  -- softmax_b.py:14 e tt.reduce
    (Op.mk 22 [4096] Elem.float (Action.view 21 [] [])),  -- softmax_b.py:14 e tt.splat
    (Op.mk 23 [4096] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [17, 22])),  -- softmax_b.py:14 e arith.subf
    (Op.mk 24 [4096] Elem.float (Action.map (Fn.float "math.exp f32 f32") [23])),  -- softmax_b.py:14 e math.exp
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 6])),  -- softmax_b.py:15 arith.muli
    (Op.mk 26 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 25])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 27 [4096] Elem.ptr (Action.view 26 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 28 [4096] Elem.ptr (Action.map (Fn.addptr 32) [27, 10])),  -- softmax_b.py:15 tt.addptr
    (Op.mk 32 [] Elem.float (Action.reduce [24] [4096] 0 (Combiner.mk [29, 30] [(Prod.mk 31 (Prod.mk (Fn.float "arith.addf f32 f32") [29, 30]))] [31]) 0)),  -- softmax_b.py:15 tt.reduce
    (Op.mk 33 [4096] Elem.float (Action.view 32 [] [])),  -- softmax_b.py:15 tt.splat
    (Op.mk 34 [4096] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [24, 33])),  -- softmax_b.py:15 arith.divf
    (Op.mk 35 [4096] Elem.float (Action.store false 28 34 (some 12)))]  -- softmax_b.py:15 tt.store
  Block.ret))

-- Buffers, by number: x, y.
noncomputable def path0 : Path := (Path.mk [(Cond.le (Expr.input 1) (Expr.lit 1))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel0 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [7, 13, 24] []) (Cert.mk [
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
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 4 []) (Proof.fact 1 []))) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [2] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2))) (Proof.add (Proof.fact 3 []) (Proof.scale (Poly.term 1 [1] Poly.zero) (Proof.known 1))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 4 []) (Proof.fact 1 []))) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [1] (Poly.term (-1) [2] Poly.zero)) (Proof.known 1))) (Proof.right (Proof.known 2)))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 4 []) (Proof.fact 1 []))) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [1] (Poly.term (-1) [2] Poly.zero)) (Proof.known 1))) (Proof.right (Proof.known 2)))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.add (Proof.hyp 0) (Proof.scale (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 4 []) (Proof.fact 1 [])))))) (Proof.have 5 (Proof.hyp 13) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 5) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 15) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 7) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path0_safe : path0.StaysSafe contract :=
  safe_of_check lemmas path0_advice (by decide +kernel)

-- Buffers, by number: x, y.
noncomputable def path1 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 1))), (Cond.le (Expr.input 1) (Expr.lit 2))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel1 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path1_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [7, 13, 25] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 5 []) (Proof.fact 4 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 5 []) (Proof.fact 4 []))) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [2] Poly.zero) (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.cut 2 (Proof.add (Proof.fact 3 []) (Proof.scale (Poly.term 1 [1] Poly.zero) (Proof.known 1)))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 5 []) (Proof.fact 4 []))) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [2] Poly.zero) (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.cut 2 (Proof.add (Proof.fact 3 []) (Proof.scale (Poly.term 1 [1] Poly.zero) (Proof.known 1)))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 5 []) (Proof.fact 4 []))) (Proof.have 2 (Proof.hyp 1) (Proof.have 3 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2)))) (Proof.left (Proof.known 3))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [1] (Poly.term (-1) [2] Poly.zero)) (Proof.known 1))) (Proof.right (Proof.known 2)))) (Proof.right (Proof.known 3))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 5 []) (Proof.fact 4 []))) (Proof.have 2 (Proof.hyp 1) (Proof.have 3 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2)))) (Proof.left (Proof.known 3))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [1] (Poly.term (-1) [2] Poly.zero)) (Proof.known 1))) (Proof.right (Proof.known 2)))) (Proof.right (Proof.known 3))))))),
    (Proof.have 3 (Proof.add (Proof.hyp 0) (Proof.scale (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 5 []) (Proof.fact 4 []))))) (Proof.have 5 (Proof.hyp 10) (Proof.have 6 (Proof.hyp 2) (Proof.have 9 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2) (Proof.known 2)) (Proof.known 3)) (Proof.byContradiction 4 (Poly.term 1 [] (Poly.term (-1) [8] (Poly.term 1 [9] Poly.zero))) (Proof.add (Proof.add (Proof.known 4) (Proof.left (Proof.known 5))) (Proof.right (Proof.known 6)))))) (Proof.byContradiction 7 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2) (Proof.known 7)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 3))) (Proof.byContradiction 8 (Poly.term 1 [] (Poly.term 1 [8] (Poly.term (-1) [9] Poly.zero))) (Proof.add (Proof.add (Proof.known 8) (Proof.right (Proof.known 5))) (Proof.left (Proof.known 6)))))))) (Proof.have 12 (Proof.hyp 13) (Proof.have 13 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 12)) (Proof.left (Proof.known 12)))) (Proof.have 14 (Proof.hyp 5) (Proof.have 15 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 14)) (Proof.left (Proof.known 14)))) (Proof.have 18 (Proof.hyp 15) (Proof.have 19 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 18)) (Proof.left (Proof.known 18)))) (Proof.have 20 (Proof.hyp 7) (Proof.have 21 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 20)) (Proof.left (Proof.known 20)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 9)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))) (Proof.cases 10 (Proof.known 0) (Proof.cases 11 (Proof.known 10) (Proof.add (Proof.add (Proof.known 11) (Proof.known 13)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.add (Proof.add (Proof.known 11) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 15))) (Proof.cases 16 (Proof.known 10) (Proof.cases 17 (Proof.known 16) (Proof.add (Proof.add (Proof.known 17) (Proof.known 19)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 21))) (Proof.add (Proof.add (Proof.known 17) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 19))) (Proof.known 21))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))))))))))))))))))]))])

theorem path1_safe : path1.StaysSafe contract :=
  safe_of_check lemmas path1_advice (by decide +kernel)

-- Buffers, by number: x, y.
noncomputable def path2 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 2))), (Cond.le (Expr.input 1) (Expr.lit 4))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel2 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path2_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [7, 13, 25] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 3)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 3)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 3)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 3)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 3 (Proof.add (Proof.fact 4 []) (Proof.nat 3)) (Proof.have 4 (Proof.hyp 0) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 2)) (Proof.known 4)) (Proof.byContradiction 5 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 5) (Proof.left (Proof.hyp 10))) (Proof.hyp 1))))) (Proof.byContradiction 6 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.byContradiction 7 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 7) (Proof.hyp 9)) (Proof.left (Proof.hyp 2)))))))) (Proof.have 11 (Proof.hyp 13) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.have 17 (Proof.hyp 15) (Proof.have 18 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 17)) (Proof.left (Proof.known 17)))) (Proof.have 19 (Proof.hyp 7) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 19)) (Proof.left (Proof.known 19)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 8)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8)))) (Proof.cases 9 (Proof.known 0) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.cases 15 (Proof.known 9) (Proof.cases 16 (Proof.known 15) (Proof.add (Proof.add (Proof.known 16) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20))) (Proof.add (Proof.add (Proof.known 16) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 18))) (Proof.known 20))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15)))))))))))))))))]))])

theorem path2_safe : path2.StaysSafe contract :=
  safe_of_check lemmas path2_advice (by decide +kernel)

-- Buffers, by number: x, y.
noncomputable def path3 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 4))), (Cond.le (Expr.input 1) (Expr.lit 8))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel3 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path3_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [7, 13, 25] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 5)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 5)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 5)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 5)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 3 (Proof.add (Proof.fact 4 []) (Proof.nat 5)) (Proof.have 4 (Proof.hyp 0) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 2)) (Proof.known 4)) (Proof.byContradiction 5 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 5) (Proof.left (Proof.hyp 10))) (Proof.hyp 1))))) (Proof.byContradiction 6 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.byContradiction 7 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 7) (Proof.hyp 9)) (Proof.left (Proof.hyp 2)))))))) (Proof.have 11 (Proof.hyp 13) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.have 17 (Proof.hyp 15) (Proof.have 18 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 17)) (Proof.left (Proof.known 17)))) (Proof.have 19 (Proof.hyp 7) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 19)) (Proof.left (Proof.known 19)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 8)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8)))) (Proof.cases 9 (Proof.known 0) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.cases 15 (Proof.known 9) (Proof.cases 16 (Proof.known 15) (Proof.add (Proof.add (Proof.known 16) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20))) (Proof.add (Proof.add (Proof.known 16) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 18))) (Proof.known 20))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15)))))))))))))))))]))])

theorem path3_safe : path3.StaysSafe contract :=
  safe_of_check lemmas path3_advice (by decide +kernel)

-- Buffers, by number: x, y.
noncomputable def path4 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 8))), (Cond.le (Expr.input 1) (Expr.lit 16))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel4 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path4_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [7, 13, 25] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 9)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 9)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 9)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 9)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 3 (Proof.add (Proof.fact 4 []) (Proof.nat 9)) (Proof.have 4 (Proof.hyp 0) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 2)) (Proof.known 4)) (Proof.byContradiction 5 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 5) (Proof.left (Proof.hyp 10))) (Proof.hyp 1))))) (Proof.byContradiction 6 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.byContradiction 7 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 7) (Proof.hyp 9)) (Proof.left (Proof.hyp 2)))))))) (Proof.have 11 (Proof.hyp 13) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.have 17 (Proof.hyp 15) (Proof.have 18 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 17)) (Proof.left (Proof.known 17)))) (Proof.have 19 (Proof.hyp 7) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 19)) (Proof.left (Proof.known 19)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 8)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8)))) (Proof.cases 9 (Proof.known 0) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.cases 15 (Proof.known 9) (Proof.cases 16 (Proof.known 15) (Proof.add (Proof.add (Proof.known 16) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20))) (Proof.add (Proof.add (Proof.known 16) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 18))) (Proof.known 20))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15)))))))))))))))))]))])

theorem path4_safe : path4.StaysSafe contract :=
  safe_of_check lemmas path4_advice (by decide +kernel)

-- Buffers, by number: x, y.
noncomputable def path5 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 16))), (Cond.le (Expr.input 1) (Expr.lit 32))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel5 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path5_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [7, 13, 25] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 17)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 17)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 17)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 17)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 3 (Proof.add (Proof.fact 4 []) (Proof.nat 17)) (Proof.have 4 (Proof.hyp 0) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 2)) (Proof.known 4)) (Proof.byContradiction 5 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 5) (Proof.left (Proof.hyp 10))) (Proof.hyp 1))))) (Proof.byContradiction 6 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.byContradiction 7 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 7) (Proof.hyp 9)) (Proof.left (Proof.hyp 2)))))))) (Proof.have 11 (Proof.hyp 13) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.have 17 (Proof.hyp 15) (Proof.have 18 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 17)) (Proof.left (Proof.known 17)))) (Proof.have 19 (Proof.hyp 7) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 19)) (Proof.left (Proof.known 19)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 8)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8)))) (Proof.cases 9 (Proof.known 0) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.cases 15 (Proof.known 9) (Proof.cases 16 (Proof.known 15) (Proof.add (Proof.add (Proof.known 16) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20))) (Proof.add (Proof.add (Proof.known 16) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 18))) (Proof.known 20))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15)))))))))))))))))]))])

theorem path5_safe : path5.StaysSafe contract :=
  safe_of_check lemmas path5_advice (by decide +kernel)

-- Buffers, by number: x, y.
noncomputable def path6 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 32))), (Cond.le (Expr.input 1) (Expr.lit 64))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel6 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path6_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [7, 13, 25] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 33)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 33)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 33)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 33)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 3 (Proof.add (Proof.fact 4 []) (Proof.nat 33)) (Proof.have 4 (Proof.hyp 0) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 2)) (Proof.known 4)) (Proof.byContradiction 5 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 5) (Proof.left (Proof.hyp 10))) (Proof.hyp 1))))) (Proof.byContradiction 6 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.byContradiction 7 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 7) (Proof.hyp 9)) (Proof.left (Proof.hyp 2)))))))) (Proof.have 11 (Proof.hyp 13) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.have 17 (Proof.hyp 15) (Proof.have 18 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 17)) (Proof.left (Proof.known 17)))) (Proof.have 19 (Proof.hyp 7) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 19)) (Proof.left (Proof.known 19)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 8)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8)))) (Proof.cases 9 (Proof.known 0) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.cases 15 (Proof.known 9) (Proof.cases 16 (Proof.known 15) (Proof.add (Proof.add (Proof.known 16) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20))) (Proof.add (Proof.add (Proof.known 16) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 18))) (Proof.known 20))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15)))))))))))))))))]))])

theorem path6_safe : path6.StaysSafe contract :=
  safe_of_check lemmas path6_advice (by decide +kernel)

-- Buffers, by number: x, y.
noncomputable def path7 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 64))), (Cond.le (Expr.input 1) (Expr.lit 128))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel7 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path7_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [7, 13, 25] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 65)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 65)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 65)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 65)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 3 (Proof.add (Proof.fact 4 []) (Proof.nat 65)) (Proof.have 4 (Proof.hyp 0) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 2)) (Proof.known 4)) (Proof.byContradiction 5 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 5) (Proof.left (Proof.hyp 10))) (Proof.hyp 1))))) (Proof.byContradiction 6 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.byContradiction 7 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 7) (Proof.hyp 9)) (Proof.left (Proof.hyp 2)))))))) (Proof.have 11 (Proof.hyp 13) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.have 17 (Proof.hyp 15) (Proof.have 18 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 17)) (Proof.left (Proof.known 17)))) (Proof.have 19 (Proof.hyp 7) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 19)) (Proof.left (Proof.known 19)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 8)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8)))) (Proof.cases 9 (Proof.known 0) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.cases 15 (Proof.known 9) (Proof.cases 16 (Proof.known 15) (Proof.add (Proof.add (Proof.known 16) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20))) (Proof.add (Proof.add (Proof.known 16) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 18))) (Proof.known 20))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15)))))))))))))))))]))])

theorem path7_safe : path7.StaysSafe contract :=
  safe_of_check lemmas path7_advice (by decide +kernel)

-- Buffers, by number: x, y.
noncomputable def path8 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 128))), (Cond.le (Expr.input 1) (Expr.lit 256))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel8 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path8_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [7, 13, 25] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 129)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 129)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 129)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 129)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 3 (Proof.add (Proof.fact 4 []) (Proof.nat 129)) (Proof.have 4 (Proof.hyp 0) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 2)) (Proof.known 4)) (Proof.byContradiction 5 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 5) (Proof.left (Proof.hyp 10))) (Proof.hyp 1))))) (Proof.byContradiction 6 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.byContradiction 7 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 7) (Proof.hyp 9)) (Proof.left (Proof.hyp 2)))))))) (Proof.have 11 (Proof.hyp 13) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.have 17 (Proof.hyp 15) (Proof.have 18 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 17)) (Proof.left (Proof.known 17)))) (Proof.have 19 (Proof.hyp 7) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 19)) (Proof.left (Proof.known 19)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 8)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8)))) (Proof.cases 9 (Proof.known 0) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.cases 15 (Proof.known 9) (Proof.cases 16 (Proof.known 15) (Proof.add (Proof.add (Proof.known 16) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20))) (Proof.add (Proof.add (Proof.known 16) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 18))) (Proof.known 20))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15)))))))))))))))))]))])

theorem path8_safe : path8.StaysSafe contract :=
  safe_of_check lemmas path8_advice (by decide +kernel)

-- Buffers, by number: x, y.
noncomputable def path9 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 256))), (Cond.le (Expr.input 1) (Expr.lit 512))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel9 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path9_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [7, 13, 25] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 257)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 257)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 257)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 257)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 3 (Proof.add (Proof.fact 4 []) (Proof.nat 257)) (Proof.have 4 (Proof.hyp 0) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 2)) (Proof.known 4)) (Proof.byContradiction 5 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 5) (Proof.left (Proof.hyp 10))) (Proof.hyp 1))))) (Proof.byContradiction 6 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.byContradiction 7 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 7) (Proof.hyp 9)) (Proof.left (Proof.hyp 2)))))))) (Proof.have 11 (Proof.hyp 13) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.have 17 (Proof.hyp 15) (Proof.have 18 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 17)) (Proof.left (Proof.known 17)))) (Proof.have 19 (Proof.hyp 7) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 19)) (Proof.left (Proof.known 19)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 8)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8)))) (Proof.cases 9 (Proof.known 0) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.cases 15 (Proof.known 9) (Proof.cases 16 (Proof.known 15) (Proof.add (Proof.add (Proof.known 16) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20))) (Proof.add (Proof.add (Proof.known 16) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 18))) (Proof.known 20))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15)))))))))))))))))]))])

theorem path9_safe : path9.StaysSafe contract :=
  safe_of_check lemmas path9_advice (by decide +kernel)

-- Buffers, by number: x, y.
noncomputable def path10 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 512))), (Cond.le (Expr.input 1) (Expr.lit 1024))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel10 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path10_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [7, 13, 25] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 513)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 513)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 513)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 513)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 3 (Proof.add (Proof.fact 4 []) (Proof.nat 513)) (Proof.have 4 (Proof.hyp 0) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 2)) (Proof.known 4)) (Proof.byContradiction 5 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 5) (Proof.left (Proof.hyp 10))) (Proof.hyp 1))))) (Proof.byContradiction 6 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.byContradiction 7 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 7) (Proof.hyp 9)) (Proof.left (Proof.hyp 2)))))))) (Proof.have 11 (Proof.hyp 13) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.have 17 (Proof.hyp 15) (Proof.have 18 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 17)) (Proof.left (Proof.known 17)))) (Proof.have 19 (Proof.hyp 7) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 19)) (Proof.left (Proof.known 19)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 8)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8)))) (Proof.cases 9 (Proof.known 0) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.cases 15 (Proof.known 9) (Proof.cases 16 (Proof.known 15) (Proof.add (Proof.add (Proof.known 16) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20))) (Proof.add (Proof.add (Proof.known 16) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 18))) (Proof.known 20))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15)))))))))))))))))]))])

theorem path10_safe : path10.StaysSafe contract :=
  safe_of_check lemmas path10_advice (by decide +kernel)

-- Buffers, by number: x, y.
noncomputable def path11 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 1024))), (Cond.le (Expr.input 1) (Expr.lit 2048))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel11 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path11_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [7, 13, 25] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 1025)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 1025)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 1025)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 1025)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 3 (Proof.add (Proof.fact 4 []) (Proof.nat 1025)) (Proof.have 4 (Proof.hyp 0) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 2)) (Proof.known 4)) (Proof.byContradiction 5 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 5) (Proof.left (Proof.hyp 10))) (Proof.hyp 1))))) (Proof.byContradiction 6 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.byContradiction 7 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 7) (Proof.hyp 9)) (Proof.left (Proof.hyp 2)))))))) (Proof.have 11 (Proof.hyp 13) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.have 17 (Proof.hyp 15) (Proof.have 18 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 17)) (Proof.left (Proof.known 17)))) (Proof.have 19 (Proof.hyp 7) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 19)) (Proof.left (Proof.known 19)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 8)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8)))) (Proof.cases 9 (Proof.known 0) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.cases 15 (Proof.known 9) (Proof.cases 16 (Proof.known 15) (Proof.add (Proof.add (Proof.known 16) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20))) (Proof.add (Proof.add (Proof.known 16) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 18))) (Proof.known 20))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15)))))))))))))))))]))])

theorem path11_safe : path11.StaysSafe contract :=
  safe_of_check lemmas path11_advice (by decide +kernel)

-- Buffers, by number: x, y.
noncomputable def path12 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 2048)))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel12 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path12_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [7, 13, 25] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 4 [])) (Proof.add (Proof.known 0) (Proof.fact 2 []))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 2049)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.fact 4 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 2049)) (Proof.have 3 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.fact 3 [])) (Proof.known 1)))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 2049)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 1 (Proof.add (Proof.fact 4 []) (Proof.nat 2049)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 3 (Proof.add (Proof.fact 4 []) (Proof.nat 2049)) (Proof.have 4 (Proof.hyp 0) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 2)) (Proof.known 4)) (Proof.byContradiction 5 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 5) (Proof.left (Proof.hyp 10))) (Proof.hyp 1))))) (Proof.byContradiction 6 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.byContradiction 7 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [9] Poly.zero)))) (Proof.add (Proof.add (Proof.known 7) (Proof.hyp 9)) (Proof.left (Proof.hyp 2)))))))) (Proof.have 11 (Proof.hyp 13) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.have 17 (Proof.hyp 15) (Proof.have 18 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 17)) (Proof.left (Proof.known 17)))) (Proof.have 19 (Proof.hyp 7) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 19)) (Proof.left (Proof.known 19)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 8)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8)))) (Proof.cases 9 (Proof.known 0) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.cases 15 (Proof.known 9) (Proof.cases 16 (Proof.known 15) (Proof.add (Proof.add (Proof.known 16) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20))) (Proof.add (Proof.add (Proof.known 16) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 18))) (Proof.known 20))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15)))))))))))))))))]))])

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

end SoftmaxB

#print axioms SoftmaxB.safe
#print axioms SoftmaxB.covered
#print axioms SoftmaxB.in_bounds
#print axioms SoftmaxB.race_free
