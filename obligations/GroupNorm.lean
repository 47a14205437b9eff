-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace GroupNorm

-- Inputs, by number: B, G, CG, L, groups.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.lit 1) (Expr.input 2)),
  (Cond.le (Expr.lit 1) (Expr.input 3)),
  (Cond.le (Expr.lit (-2147483648)) (Expr.input 4)),
  (Cond.le (Expr.input 4) (Expr.lit 2147483647)),
  (Cond.eq (Expr.input 4) (Expr.input 1)),
  (Cond.le (Expr.input 2) (Expr.lit 32)),
  (Cond.le (Expr.input 3) (Expr.lit 256)),
  (Cond.le (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)) (Expr.lit 1073741824)),
  (Cond.le (Expr.mul (Expr.input 1) (Expr.input 2)) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- group_norm.py:15 mask arith.constant
    (Op.mk 11 [1] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 12 [1, 1] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 13 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 15 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 16 [] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [15, 6])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 17 [1] (Elem.int 1) (Action.view 16 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 18 [] (Elem.int 1) (Action.map (Fn.compare Predicate.sgt 32) [8, 10])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 19 [] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [16, 18])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 20 [1, 1] (Elem.int 1) (Action.view 19 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 21 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 22 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [21, 15])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 23 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [22, 8])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 24 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 23])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 25 [1, 1] Elem.ptr (Action.view 24 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 26 [1, 1] Elem.float (Action.load false 25 (some 20) (some 12))),  -- group_norm.py:17 x tt.load
    (Op.mk 27 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 28 [1] Elem.float (Action.reshape 26)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 32 [] Elem.float (Action.reduce [28] [1] 0 (Combiner.mk [29, 30] [(Prod.mk 31 (Prod.mk (Fn.float "arith.addf f32 f32") [29, 30]))] [31]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 33 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [27])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 34 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [32, 33])),  -- group_norm.py:19 d arith.divf
    (Op.mk 35 [1, 1] Elem.float (Action.view 34 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 36 [1, 1] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [26, 35])),  -- group_norm.py:19 d arith.subf
    (Op.mk 37 [1, 1] Elem.float (Action.map Fn.select [20, 36, 12])),  -- group_norm.py:19 d arith.select
    (Op.mk 38 [1, 1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [37, 37])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 39 [1] Elem.float (Action.reshape 38)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 43 [] Elem.float (Action.reduce [39] [1] 0 (Combiner.mk [40, 41] [(Prod.mk 42 (Prod.mk (Fn.float "arith.addf f32 f32") [40, 41]))] [42]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 44 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [43, 33])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 45 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [44, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [45])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 47 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 15])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 48 [1] Elem.ptr (Action.view 47 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 49 [1] Elem.float (Action.load false 48 (some 17) (some 11))),  -- group_norm.py:21 w tt.load
    (Op.mk 50 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 23])),  -- group_norm.py:22 tt.addptr
    (Op.mk 51 [1, 1] Elem.ptr (Action.view 50 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 52 [1, 1] Elem.float (Action.view 46 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 53 [1, 1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [37, 52])),  -- group_norm.py:22 arith.mulf
    (Op.mk 54 [1, 1] Elem.float (Action.view 49 [1] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 55 [1, 1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [53, 54])),  -- group_norm.py:22 arith.mulf
    (Op.mk 56 [1, 1] Elem.float (Action.store false 51 55 (some 20)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel1 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [1] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [1, 2] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [2] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 16 [] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [14, 6])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 17 [1] (Elem.int 1) (Action.view 16 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 18 [1, 2] (Elem.int 32) (Action.view 15 [2] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 19 [1, 2] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 20 [1, 2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [18, 19])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 21 [1, 2] (Elem.int 1) (Action.view 16 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 22 [1, 2] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [21, 20])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 23 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 24 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [23, 14])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [24, 8])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 26 [1, 2] (Elem.int 32) (Action.view 25 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 27 [1, 2] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [26, 18])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 28 [1, 2] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 29 [1, 2] Elem.ptr (Action.map (Fn.addptr 32) [28, 27])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 30 [1, 2] Elem.float (Action.load false 29 (some 22) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 31 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 32 [2] Elem.float (Action.reshape 30)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 36 [] Elem.float (Action.reduce [32] [2] 0 (Combiner.mk [33, 34] [(Prod.mk 35 (Prod.mk (Fn.float "arith.addf f32 f32") [33, 34]))] [35]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 37 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [31])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 38 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [36, 37])),  -- group_norm.py:19 d arith.divf
    (Op.mk 39 [1, 2] Elem.float (Action.view 38 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 40 [1, 2] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [30, 39])),  -- group_norm.py:19 d arith.subf
    (Op.mk 41 [1, 2] Elem.float (Action.map Fn.select [22, 40, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 42 [1, 2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [41, 41])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 43 [2] Elem.float (Action.reshape 42)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 47 [] Elem.float (Action.reduce [43] [2] 0 (Combiner.mk [44, 45] [(Prod.mk 46 (Prod.mk (Fn.float "arith.addf f32 f32") [44, 45]))] [46]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 48 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [47, 37])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 49 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [48, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 50 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [49])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 51 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 14])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 52 [1] Elem.ptr (Action.view 51 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 53 [1] Elem.float (Action.load false 52 (some 17) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 54 [1, 2] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 55 [1, 2] Elem.ptr (Action.map (Fn.addptr 32) [54, 27])),  -- group_norm.py:22 tt.addptr
    (Op.mk 56 [1, 2] Elem.float (Action.view 50 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 57 [1, 2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [41, 56])),  -- group_norm.py:22 arith.mulf
    (Op.mk 58 [1, 1] Elem.float (Action.view 53 [1] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 59 [1, 2] Elem.float (Action.view 58 [1, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 60 [1, 2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [57, 59])),  -- group_norm.py:22 arith.mulf
    (Op.mk 61 [1, 2] Elem.float (Action.store false 55 60 (some 22)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel2 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [1] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [1, 4] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [4] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 16 [] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [14, 6])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 17 [1] (Elem.int 1) (Action.view 16 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 18 [1, 4] (Elem.int 32) (Action.view 15 [4] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 19 [1, 4] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 20 [1, 4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [18, 19])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 21 [1, 4] (Elem.int 1) (Action.view 16 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 22 [1, 4] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [21, 20])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 23 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 24 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [23, 14])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [24, 8])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 26 [1, 4] (Elem.int 32) (Action.view 25 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 27 [1, 4] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [26, 18])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 28 [1, 4] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 29 [1, 4] Elem.ptr (Action.map (Fn.addptr 32) [28, 27])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 30 [1, 4] Elem.float (Action.load false 29 (some 22) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 31 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 32 [4] Elem.float (Action.reshape 30)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 36 [] Elem.float (Action.reduce [32] [4] 0 (Combiner.mk [33, 34] [(Prod.mk 35 (Prod.mk (Fn.float "arith.addf f32 f32") [33, 34]))] [35]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 37 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [31])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 38 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [36, 37])),  -- group_norm.py:19 d arith.divf
    (Op.mk 39 [1, 4] Elem.float (Action.view 38 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 40 [1, 4] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [30, 39])),  -- group_norm.py:19 d arith.subf
    (Op.mk 41 [1, 4] Elem.float (Action.map Fn.select [22, 40, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 42 [1, 4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [41, 41])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 43 [4] Elem.float (Action.reshape 42)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 47 [] Elem.float (Action.reduce [43] [4] 0 (Combiner.mk [44, 45] [(Prod.mk 46 (Prod.mk (Fn.float "arith.addf f32 f32") [44, 45]))] [46]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 48 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [47, 37])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 49 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [48, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 50 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [49])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 51 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 14])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 52 [1] Elem.ptr (Action.view 51 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 53 [1] Elem.float (Action.load false 52 (some 17) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 54 [1, 4] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 55 [1, 4] Elem.ptr (Action.map (Fn.addptr 32) [54, 27])),  -- group_norm.py:22 tt.addptr
    (Op.mk 56 [1, 4] Elem.float (Action.view 50 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 57 [1, 4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [41, 56])),  -- group_norm.py:22 arith.mulf
    (Op.mk 58 [1, 1] Elem.float (Action.view 53 [1] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 59 [1, 4] Elem.float (Action.view 58 [1, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 60 [1, 4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [57, 59])),  -- group_norm.py:22 arith.mulf
    (Op.mk 61 [1, 4] Elem.float (Action.store false 55 60 (some 22)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel3 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [1] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [1, 8] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [8] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 16 [] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [14, 6])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 17 [1] (Elem.int 1) (Action.view 16 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 18 [1, 8] (Elem.int 32) (Action.view 15 [8] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 19 [1, 8] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 20 [1, 8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [18, 19])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 21 [1, 8] (Elem.int 1) (Action.view 16 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 22 [1, 8] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [21, 20])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 23 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 24 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [23, 14])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [24, 8])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 26 [1, 8] (Elem.int 32) (Action.view 25 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 27 [1, 8] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [26, 18])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 28 [1, 8] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 29 [1, 8] Elem.ptr (Action.map (Fn.addptr 32) [28, 27])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 30 [1, 8] Elem.float (Action.load false 29 (some 22) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 31 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 32 [8] Elem.float (Action.reshape 30)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 36 [] Elem.float (Action.reduce [32] [8] 0 (Combiner.mk [33, 34] [(Prod.mk 35 (Prod.mk (Fn.float "arith.addf f32 f32") [33, 34]))] [35]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 37 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [31])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 38 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [36, 37])),  -- group_norm.py:19 d arith.divf
    (Op.mk 39 [1, 8] Elem.float (Action.view 38 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 40 [1, 8] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [30, 39])),  -- group_norm.py:19 d arith.subf
    (Op.mk 41 [1, 8] Elem.float (Action.map Fn.select [22, 40, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 42 [1, 8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [41, 41])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 43 [8] Elem.float (Action.reshape 42)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 47 [] Elem.float (Action.reduce [43] [8] 0 (Combiner.mk [44, 45] [(Prod.mk 46 (Prod.mk (Fn.float "arith.addf f32 f32") [44, 45]))] [46]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 48 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [47, 37])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 49 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [48, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 50 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [49])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 51 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 14])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 52 [1] Elem.ptr (Action.view 51 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 53 [1] Elem.float (Action.load false 52 (some 17) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 54 [1, 8] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 55 [1, 8] Elem.ptr (Action.map (Fn.addptr 32) [54, 27])),  -- group_norm.py:22 tt.addptr
    (Op.mk 56 [1, 8] Elem.float (Action.view 50 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 57 [1, 8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [41, 56])),  -- group_norm.py:22 arith.mulf
    (Op.mk 58 [1, 1] Elem.float (Action.view 53 [1] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 59 [1, 8] Elem.float (Action.view 58 [1, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 60 [1, 8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [57, 59])),  -- group_norm.py:22 arith.mulf
    (Op.mk 61 [1, 8] Elem.float (Action.store false 55 60 (some 22)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel4 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [1] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [1, 16] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [16] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 16 [] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [14, 6])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 17 [1] (Elem.int 1) (Action.view 16 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 18 [1, 16] (Elem.int 32) (Action.view 15 [16] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 19 [1, 16] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 20 [1, 16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [18, 19])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 21 [1, 16] (Elem.int 1) (Action.view 16 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 22 [1, 16] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [21, 20])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 23 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 24 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [23, 14])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [24, 8])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 26 [1, 16] (Elem.int 32) (Action.view 25 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 27 [1, 16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [26, 18])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 28 [1, 16] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 29 [1, 16] Elem.ptr (Action.map (Fn.addptr 32) [28, 27])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 30 [1, 16] Elem.float (Action.load false 29 (some 22) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 31 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 32 [16] Elem.float (Action.reshape 30)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 36 [] Elem.float (Action.reduce [32] [16] 0 (Combiner.mk [33, 34] [(Prod.mk 35 (Prod.mk (Fn.float "arith.addf f32 f32") [33, 34]))] [35]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 37 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [31])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 38 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [36, 37])),  -- group_norm.py:19 d arith.divf
    (Op.mk 39 [1, 16] Elem.float (Action.view 38 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 40 [1, 16] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [30, 39])),  -- group_norm.py:19 d arith.subf
    (Op.mk 41 [1, 16] Elem.float (Action.map Fn.select [22, 40, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 42 [1, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [41, 41])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 43 [16] Elem.float (Action.reshape 42)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 47 [] Elem.float (Action.reduce [43] [16] 0 (Combiner.mk [44, 45] [(Prod.mk 46 (Prod.mk (Fn.float "arith.addf f32 f32") [44, 45]))] [46]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 48 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [47, 37])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 49 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [48, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 50 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [49])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 51 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 14])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 52 [1] Elem.ptr (Action.view 51 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 53 [1] Elem.float (Action.load false 52 (some 17) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 54 [1, 16] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 55 [1, 16] Elem.ptr (Action.map (Fn.addptr 32) [54, 27])),  -- group_norm.py:22 tt.addptr
    (Op.mk 56 [1, 16] Elem.float (Action.view 50 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 57 [1, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [41, 56])),  -- group_norm.py:22 arith.mulf
    (Op.mk 58 [1, 1] Elem.float (Action.view 53 [1] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 59 [1, 16] Elem.float (Action.view 58 [1, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 60 [1, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [57, 59])),  -- group_norm.py:22 arith.mulf
    (Op.mk 61 [1, 16] Elem.float (Action.store false 55 60 (some 22)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel5 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [1] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [1, 32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [32] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 16 [] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [14, 6])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 17 [1] (Elem.int 1) (Action.view 16 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 18 [1, 32] (Elem.int 32) (Action.view 15 [32] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 19 [1, 32] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 20 [1, 32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [18, 19])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 21 [1, 32] (Elem.int 1) (Action.view 16 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 22 [1, 32] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [21, 20])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 23 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 24 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [23, 14])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [24, 8])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 26 [1, 32] (Elem.int 32) (Action.view 25 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 27 [1, 32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [26, 18])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 28 [1, 32] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 29 [1, 32] Elem.ptr (Action.map (Fn.addptr 32) [28, 27])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 30 [1, 32] Elem.float (Action.load false 29 (some 22) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 31 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 32 [32] Elem.float (Action.reshape 30)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 36 [] Elem.float (Action.reduce [32] [32] 0 (Combiner.mk [33, 34] [(Prod.mk 35 (Prod.mk (Fn.float "arith.addf f32 f32") [33, 34]))] [35]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 37 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [31])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 38 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [36, 37])),  -- group_norm.py:19 d arith.divf
    (Op.mk 39 [1, 32] Elem.float (Action.view 38 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 40 [1, 32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [30, 39])),  -- group_norm.py:19 d arith.subf
    (Op.mk 41 [1, 32] Elem.float (Action.map Fn.select [22, 40, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 42 [1, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [41, 41])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 43 [32] Elem.float (Action.reshape 42)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 47 [] Elem.float (Action.reduce [43] [32] 0 (Combiner.mk [44, 45] [(Prod.mk 46 (Prod.mk (Fn.float "arith.addf f32 f32") [44, 45]))] [46]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 48 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [47, 37])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 49 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [48, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 50 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [49])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 51 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 14])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 52 [1] Elem.ptr (Action.view 51 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 53 [1] Elem.float (Action.load false 52 (some 17) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 54 [1, 32] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 55 [1, 32] Elem.ptr (Action.map (Fn.addptr 32) [54, 27])),  -- group_norm.py:22 tt.addptr
    (Op.mk 56 [1, 32] Elem.float (Action.view 50 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 57 [1, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [41, 56])),  -- group_norm.py:22 arith.mulf
    (Op.mk 58 [1, 1] Elem.float (Action.view 53 [1] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 59 [1, 32] Elem.float (Action.view 58 [1, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 60 [1, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [57, 59])),  -- group_norm.py:22 arith.mulf
    (Op.mk 61 [1, 32] Elem.float (Action.store false 55 60 (some 22)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel6 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [1] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [1, 64] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [64] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 16 [] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [14, 6])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 17 [1] (Elem.int 1) (Action.view 16 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 18 [1, 64] (Elem.int 32) (Action.view 15 [64] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 19 [1, 64] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 20 [1, 64] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [18, 19])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 21 [1, 64] (Elem.int 1) (Action.view 16 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 22 [1, 64] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [21, 20])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 23 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 24 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [23, 14])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [24, 8])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 26 [1, 64] (Elem.int 32) (Action.view 25 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 27 [1, 64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [26, 18])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 28 [1, 64] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 29 [1, 64] Elem.ptr (Action.map (Fn.addptr 32) [28, 27])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 30 [1, 64] Elem.float (Action.load false 29 (some 22) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 31 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 32 [64] Elem.float (Action.reshape 30)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 36 [] Elem.float (Action.reduce [32] [64] 0 (Combiner.mk [33, 34] [(Prod.mk 35 (Prod.mk (Fn.float "arith.addf f32 f32") [33, 34]))] [35]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 37 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [31])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 38 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [36, 37])),  -- group_norm.py:19 d arith.divf
    (Op.mk 39 [1, 64] Elem.float (Action.view 38 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 40 [1, 64] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [30, 39])),  -- group_norm.py:19 d arith.subf
    (Op.mk 41 [1, 64] Elem.float (Action.map Fn.select [22, 40, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 42 [1, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [41, 41])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 43 [64] Elem.float (Action.reshape 42)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 47 [] Elem.float (Action.reduce [43] [64] 0 (Combiner.mk [44, 45] [(Prod.mk 46 (Prod.mk (Fn.float "arith.addf f32 f32") [44, 45]))] [46]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 48 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [47, 37])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 49 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [48, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 50 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [49])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 51 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 14])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 52 [1] Elem.ptr (Action.view 51 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 53 [1] Elem.float (Action.load false 52 (some 17) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 54 [1, 64] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 55 [1, 64] Elem.ptr (Action.map (Fn.addptr 32) [54, 27])),  -- group_norm.py:22 tt.addptr
    (Op.mk 56 [1, 64] Elem.float (Action.view 50 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 57 [1, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [41, 56])),  -- group_norm.py:22 arith.mulf
    (Op.mk 58 [1, 1] Elem.float (Action.view 53 [1] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 59 [1, 64] Elem.float (Action.view 58 [1, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 60 [1, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [57, 59])),  -- group_norm.py:22 arith.mulf
    (Op.mk 61 [1, 64] Elem.float (Action.store false 55 60 (some 22)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel7 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [1] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [1, 128] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [128] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 16 [] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [14, 6])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 17 [1] (Elem.int 1) (Action.view 16 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 18 [1, 128] (Elem.int 32) (Action.view 15 [128] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 19 [1, 128] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 20 [1, 128] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [18, 19])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 21 [1, 128] (Elem.int 1) (Action.view 16 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 22 [1, 128] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [21, 20])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 23 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 24 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [23, 14])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [24, 8])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 26 [1, 128] (Elem.int 32) (Action.view 25 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 27 [1, 128] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [26, 18])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 28 [1, 128] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 29 [1, 128] Elem.ptr (Action.map (Fn.addptr 32) [28, 27])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 30 [1, 128] Elem.float (Action.load false 29 (some 22) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 31 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 32 [128] Elem.float (Action.reshape 30)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 36 [] Elem.float (Action.reduce [32] [128] 0 (Combiner.mk [33, 34] [(Prod.mk 35 (Prod.mk (Fn.float "arith.addf f32 f32") [33, 34]))] [35]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 37 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [31])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 38 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [36, 37])),  -- group_norm.py:19 d arith.divf
    (Op.mk 39 [1, 128] Elem.float (Action.view 38 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 40 [1, 128] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [30, 39])),  -- group_norm.py:19 d arith.subf
    (Op.mk 41 [1, 128] Elem.float (Action.map Fn.select [22, 40, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 42 [1, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [41, 41])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 43 [128] Elem.float (Action.reshape 42)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 47 [] Elem.float (Action.reduce [43] [128] 0 (Combiner.mk [44, 45] [(Prod.mk 46 (Prod.mk (Fn.float "arith.addf f32 f32") [44, 45]))] [46]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 48 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [47, 37])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 49 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [48, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 50 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [49])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 51 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 14])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 52 [1] Elem.ptr (Action.view 51 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 53 [1] Elem.float (Action.load false 52 (some 17) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 54 [1, 128] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 55 [1, 128] Elem.ptr (Action.map (Fn.addptr 32) [54, 27])),  -- group_norm.py:22 tt.addptr
    (Op.mk 56 [1, 128] Elem.float (Action.view 50 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 57 [1, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [41, 56])),  -- group_norm.py:22 arith.mulf
    (Op.mk 58 [1, 1] Elem.float (Action.view 53 [1] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 59 [1, 128] Elem.float (Action.view 58 [1, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 60 [1, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [57, 59])),  -- group_norm.py:22 arith.mulf
    (Op.mk 61 [1, 128] Elem.float (Action.store false 55 60 (some 22)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel8 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [1] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [1, 256] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [256] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 16 [] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [14, 6])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 17 [1] (Elem.int 1) (Action.view 16 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 18 [1, 256] (Elem.int 32) (Action.view 15 [256] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 19 [1, 256] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 20 [1, 256] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [18, 19])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 21 [1, 256] (Elem.int 1) (Action.view 16 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 22 [1, 256] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [21, 20])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 23 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 24 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [23, 14])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [24, 8])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 26 [1, 256] (Elem.int 32) (Action.view 25 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 27 [1, 256] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [26, 18])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 28 [1, 256] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 29 [1, 256] Elem.ptr (Action.map (Fn.addptr 32) [28, 27])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 30 [1, 256] Elem.float (Action.load false 29 (some 22) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 31 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 32 [256] Elem.float (Action.reshape 30)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 36 [] Elem.float (Action.reduce [32] [256] 0 (Combiner.mk [33, 34] [(Prod.mk 35 (Prod.mk (Fn.float "arith.addf f32 f32") [33, 34]))] [35]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 37 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [31])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 38 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [36, 37])),  -- group_norm.py:19 d arith.divf
    (Op.mk 39 [1, 256] Elem.float (Action.view 38 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 40 [1, 256] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [30, 39])),  -- group_norm.py:19 d arith.subf
    (Op.mk 41 [1, 256] Elem.float (Action.map Fn.select [22, 40, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 42 [1, 256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [41, 41])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 43 [256] Elem.float (Action.reshape 42)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 47 [] Elem.float (Action.reduce [43] [256] 0 (Combiner.mk [44, 45] [(Prod.mk 46 (Prod.mk (Fn.float "arith.addf f32 f32") [44, 45]))] [46]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 48 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [47, 37])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 49 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [48, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 50 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [49])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 51 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 14])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 52 [1] Elem.ptr (Action.view 51 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 53 [1] Elem.float (Action.load false 52 (some 17) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 54 [1, 256] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 55 [1, 256] Elem.ptr (Action.map (Fn.addptr 32) [54, 27])),  -- group_norm.py:22 tt.addptr
    (Op.mk 56 [1, 256] Elem.float (Action.view 50 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 57 [1, 256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [41, 56])),  -- group_norm.py:22 arith.mulf
    (Op.mk 58 [1, 1] Elem.float (Action.view 53 [1] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 59 [1, 256] Elem.float (Action.view 58 [1, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 60 [1, 256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [57, 59])),  -- group_norm.py:22 arith.mulf
    (Op.mk 61 [1, 256] Elem.float (Action.store false 55 60 (some 22)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel9 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- group_norm.py:15 mask arith.constant
    (Op.mk 11 [2] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 12 [2, 1] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 13 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 15 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 16 [2] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 17 [2] (Elem.int 32) (Action.view 15 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 18 [2] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [17, 16])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 19 [2] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [18, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [2, 1] (Elem.int 1) (Action.view 20 [2] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [] (Elem.int 1) (Action.map (Fn.compare Predicate.sgt 32) [8, 10])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 23 [2, 1] (Elem.int 1) (Action.view 22 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [2, 1] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [21, 23])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 26 [2, 1] (Elem.int 32) (Action.view 18 [2] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 27 [2, 1] (Elem.int 32) (Action.view 25 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 28 [2, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [27, 26])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 29 [2, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 30 [2, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [28, 29])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 31 [2, 1] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 32 [2, 1] Elem.ptr (Action.map (Fn.addptr 32) [31, 30])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 33 [2, 1] Elem.float (Action.load false 32 (some 24) (some 12))),  -- group_norm.py:17 x tt.load
    (Op.mk 34 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 35 [2] Elem.float (Action.reshape 33)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 39 [] Elem.float (Action.reduce [35] [2] 0 (Combiner.mk [36, 37] [(Prod.mk 38 (Prod.mk (Fn.float "arith.addf f32 f32") [36, 37]))] [38]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 40 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [34])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 41 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [39, 40])),  -- group_norm.py:19 d arith.divf
    (Op.mk 42 [2, 1] Elem.float (Action.view 41 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 43 [2, 1] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [33, 42])),  -- group_norm.py:19 d arith.subf
    (Op.mk 44 [2, 1] Elem.float (Action.map Fn.select [24, 43, 12])),  -- group_norm.py:19 d arith.select
    (Op.mk 45 [2, 1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [44, 44])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 46 [2] Elem.float (Action.reshape 45)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 50 [] Elem.float (Action.reduce [46] [2] 0 (Combiner.mk [47, 48] [(Prod.mk 49 (Prod.mk (Fn.float "arith.addf f32 f32") [47, 48]))] [49]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 51 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [50, 40])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 52 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [51, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 53 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [52])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 54 [2] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 55 [2] Elem.ptr (Action.map (Fn.addptr 32) [54, 18])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 56 [2] Elem.float (Action.load false 55 (some 20) (some 11))),  -- group_norm.py:21 w tt.load
    (Op.mk 57 [2, 1] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 58 [2, 1] Elem.ptr (Action.map (Fn.addptr 32) [57, 30])),  -- group_norm.py:22 tt.addptr
    (Op.mk 59 [2, 1] Elem.float (Action.view 53 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 60 [2, 1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [44, 59])),  -- group_norm.py:22 arith.mulf
    (Op.mk 61 [2, 1] Elem.float (Action.view 56 [2] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 62 [2, 1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [60, 61])),  -- group_norm.py:22 arith.mulf
    (Op.mk 63 [2, 1] Elem.float (Action.store false 58 62 (some 24)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel10 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [2] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [2, 2] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [2] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [2] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [2] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [2] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 19 [2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 20 [2, 1] (Elem.int 1) (Action.view 19 [2] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 21 [1, 2] (Elem.int 32) (Action.view 15 [2] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 2] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 23 [1, 2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [21, 22])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 24 [2, 2] (Elem.int 1) (Action.view 20 [2, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 25 [2, 2] (Elem.int 1) (Action.view 23 [1, 2] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [2, 2] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [24, 25])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 27 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 28 [2, 1] (Elem.int 32) (Action.view 17 [2] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 29 [2, 1] (Elem.int 32) (Action.view 27 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 30 [2, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [29, 28])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 31 [2, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 32 [2, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [30, 31])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 33 [2, 2] (Elem.int 32) (Action.view 32 [2, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 34 [2, 2] (Elem.int 32) (Action.view 21 [1, 2] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [2, 2] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [33, 34])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 36 [2, 2] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 37 [2, 2] Elem.ptr (Action.map (Fn.addptr 32) [36, 35])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 38 [2, 2] Elem.float (Action.load false 37 (some 26) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 39 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 40 [4] Elem.float (Action.reshape 38)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 44 [] Elem.float (Action.reduce [40] [4] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 45 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [39])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [44, 45])),  -- group_norm.py:19 d arith.divf
    (Op.mk 47 [2, 2] Elem.float (Action.view 46 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 48 [2, 2] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [38, 47])),  -- group_norm.py:19 d arith.subf
    (Op.mk 49 [2, 2] Elem.float (Action.map Fn.select [26, 48, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 50 [2, 2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [49, 49])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 51 [4] Elem.float (Action.reshape 50)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 55 [] Elem.float (Action.reduce [51] [4] 0 (Combiner.mk [52, 53] [(Prod.mk 54 (Prod.mk (Fn.float "arith.addf f32 f32") [52, 53]))] [54]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 56 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [55, 45])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [56, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [57])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 59 [2] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 60 [2] Elem.ptr (Action.map (Fn.addptr 32) [59, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 61 [2] Elem.float (Action.load false 60 (some 19) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 62 [2, 2] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 63 [2, 2] Elem.ptr (Action.map (Fn.addptr 32) [62, 35])),  -- group_norm.py:22 tt.addptr
    (Op.mk 64 [2, 2] Elem.float (Action.view 58 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 65 [2, 2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [49, 64])),  -- group_norm.py:22 arith.mulf
    (Op.mk 66 [2, 1] Elem.float (Action.view 61 [2] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 67 [2, 2] Elem.float (Action.view 66 [2, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 68 [2, 2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [65, 67])),  -- group_norm.py:22 arith.mulf
    (Op.mk 69 [2, 2] Elem.float (Action.store false 63 68 (some 26)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel11 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [2] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [2, 4] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [2] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [2] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [2] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [4] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [2] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [2, 1] (Elem.int 1) (Action.view 20 [2] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 4] (Elem.int 32) (Action.view 18 [4] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 4] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [2, 4] (Elem.int 1) (Action.view 21 [2, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [2, 4] (Elem.int 1) (Action.view 24 [1, 4] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [2, 4] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [2, 1] (Elem.int 32) (Action.view 17 [2] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [2, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [2, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [2, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [2, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [2, 4] (Elem.int 32) (Action.view 33 [2, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [2, 4] (Elem.int 32) (Action.view 22 [1, 4] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [2, 4] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [2, 4] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [2, 4] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [2, 4] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [8] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [8] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [2, 4] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [2, 4] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [2, 4] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [2, 4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [8] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [8] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [2] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [2] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [2] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [2, 4] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [2, 4] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [2, 4] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [2, 4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [2, 1] Elem.float (Action.view 62 [2] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [2, 4] Elem.float (Action.view 67 [2, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [2, 4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [2, 4] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel12 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [2] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [2, 8] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [2] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [2] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [2] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [8] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [2] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [2, 1] (Elem.int 1) (Action.view 20 [2] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 8] (Elem.int 32) (Action.view 18 [8] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 8] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [2, 8] (Elem.int 1) (Action.view 21 [2, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [2, 8] (Elem.int 1) (Action.view 24 [1, 8] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [2, 8] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [2, 1] (Elem.int 32) (Action.view 17 [2] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [2, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [2, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [2, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [2, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [2, 8] (Elem.int 32) (Action.view 33 [2, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [2, 8] (Elem.int 32) (Action.view 22 [1, 8] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [2, 8] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [2, 8] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [2, 8] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [2, 8] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [16] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [16] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [2, 8] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [2, 8] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [2, 8] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [2, 8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [16] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [16] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [2] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [2] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [2] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [2, 8] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [2, 8] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [2, 8] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [2, 8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [2, 1] Elem.float (Action.view 62 [2] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [2, 8] Elem.float (Action.view 67 [2, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [2, 8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [2, 8] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel13 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [2] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [2, 16] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [2] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [2] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [2] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [16] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [2] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [2, 1] (Elem.int 1) (Action.view 20 [2] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 16] (Elem.int 32) (Action.view 18 [16] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 16] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [2, 16] (Elem.int 1) (Action.view 21 [2, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [2, 16] (Elem.int 1) (Action.view 24 [1, 16] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [2, 16] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [2, 1] (Elem.int 32) (Action.view 17 [2] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [2, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [2, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [2, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [2, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [2, 16] (Elem.int 32) (Action.view 33 [2, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [2, 16] (Elem.int 32) (Action.view 22 [1, 16] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [2, 16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [2, 16] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [2, 16] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [2, 16] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [32] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [32] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [2, 16] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [2, 16] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [2, 16] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [2, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [32] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [32] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [2] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [2] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [2] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [2, 16] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [2, 16] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [2, 16] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [2, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [2, 1] Elem.float (Action.view 62 [2] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [2, 16] Elem.float (Action.view 67 [2, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [2, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [2, 16] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel14 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [2] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [2, 32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [2] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [2] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [2] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [32] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [2] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [2, 1] (Elem.int 1) (Action.view 20 [2] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 32] (Elem.int 32) (Action.view 18 [32] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 32] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [2, 32] (Elem.int 1) (Action.view 21 [2, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [2, 32] (Elem.int 1) (Action.view 24 [1, 32] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [2, 32] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [2, 1] (Elem.int 32) (Action.view 17 [2] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [2, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [2, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [2, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [2, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [2, 32] (Elem.int 32) (Action.view 33 [2, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [2, 32] (Elem.int 32) (Action.view 22 [1, 32] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [2, 32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [2, 32] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [2, 32] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [2, 32] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [64] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [64] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [2, 32] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [2, 32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [2, 32] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [2, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [64] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [64] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [2] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [2] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [2] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [2, 32] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [2, 32] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [2, 32] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [2, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [2, 1] Elem.float (Action.view 62 [2] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [2, 32] Elem.float (Action.view 67 [2, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [2, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [2, 32] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel15 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [2] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [2, 64] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [2] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [2] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [2] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [64] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [2] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [2, 1] (Elem.int 1) (Action.view 20 [2] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 64] (Elem.int 32) (Action.view 18 [64] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 64] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 64] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [2, 64] (Elem.int 1) (Action.view 21 [2, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [2, 64] (Elem.int 1) (Action.view 24 [1, 64] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [2, 64] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [2, 1] (Elem.int 32) (Action.view 17 [2] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [2, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [2, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [2, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [2, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [2, 64] (Elem.int 32) (Action.view 33 [2, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [2, 64] (Elem.int 32) (Action.view 22 [1, 64] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [2, 64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [2, 64] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [2, 64] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [2, 64] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [128] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [128] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [2, 64] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [2, 64] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [2, 64] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [2, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [128] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [128] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [2] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [2] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [2] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [2, 64] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [2, 64] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [2, 64] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [2, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [2, 1] Elem.float (Action.view 62 [2] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [2, 64] Elem.float (Action.view 67 [2, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [2, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [2, 64] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel16 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [2] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [2, 128] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [2] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [2] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [2] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [128] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [2] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [2, 1] (Elem.int 1) (Action.view 20 [2] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 128] (Elem.int 32) (Action.view 18 [128] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 128] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 128] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [2, 128] (Elem.int 1) (Action.view 21 [2, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [2, 128] (Elem.int 1) (Action.view 24 [1, 128] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [2, 128] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [2, 1] (Elem.int 32) (Action.view 17 [2] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [2, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [2, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [2, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [2, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [2, 128] (Elem.int 32) (Action.view 33 [2, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [2, 128] (Elem.int 32) (Action.view 22 [1, 128] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [2, 128] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [2, 128] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [2, 128] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [2, 128] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [256] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [256] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [2, 128] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [2, 128] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [2, 128] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [2, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [256] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [256] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [2] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [2] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [2] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [2, 128] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [2, 128] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [2, 128] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [2, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [2, 1] Elem.float (Action.view 62 [2] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [2, 128] Elem.float (Action.view 67 [2, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [2, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [2, 128] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel17 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [2] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [2, 256] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [2] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [2] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [2] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [256] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [2] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [2, 1] (Elem.int 1) (Action.view 20 [2] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 256] (Elem.int 32) (Action.view 18 [256] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 256] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 256] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [2, 256] (Elem.int 1) (Action.view 21 [2, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [2, 256] (Elem.int 1) (Action.view 24 [1, 256] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [2, 256] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [2, 1] (Elem.int 32) (Action.view 17 [2] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [2, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [2, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [2, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [2, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [2, 256] (Elem.int 32) (Action.view 33 [2, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [2, 256] (Elem.int 32) (Action.view 22 [1, 256] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [2, 256] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [2, 256] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [2, 256] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [2, 256] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [512] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [512] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [2, 256] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [2, 256] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [2, 256] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [2, 256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [512] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [512] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [2] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [2] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [2] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [2, 256] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [2, 256] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [2, 256] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [2, 256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [2, 1] Elem.float (Action.view 62 [2] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [2, 256] Elem.float (Action.view 67 [2, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [2, 256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [2, 256] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel18 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- group_norm.py:15 mask arith.constant
    (Op.mk 11 [4] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 12 [4, 1] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 13 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 15 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 16 [4] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 17 [4] (Elem.int 32) (Action.view 15 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 18 [4] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [17, 16])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 19 [4] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [18, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [4, 1] (Elem.int 1) (Action.view 20 [4] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [] (Elem.int 1) (Action.map (Fn.compare Predicate.sgt 32) [8, 10])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 23 [4, 1] (Elem.int 1) (Action.view 22 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [4, 1] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [21, 23])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 26 [4, 1] (Elem.int 32) (Action.view 18 [4] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 27 [4, 1] (Elem.int 32) (Action.view 25 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 28 [4, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [27, 26])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 29 [4, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 30 [4, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [28, 29])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 31 [4, 1] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 32 [4, 1] Elem.ptr (Action.map (Fn.addptr 32) [31, 30])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 33 [4, 1] Elem.float (Action.load false 32 (some 24) (some 12))),  -- group_norm.py:17 x tt.load
    (Op.mk 34 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 35 [4] Elem.float (Action.reshape 33)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 39 [] Elem.float (Action.reduce [35] [4] 0 (Combiner.mk [36, 37] [(Prod.mk 38 (Prod.mk (Fn.float "arith.addf f32 f32") [36, 37]))] [38]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 40 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [34])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 41 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [39, 40])),  -- group_norm.py:19 d arith.divf
    (Op.mk 42 [4, 1] Elem.float (Action.view 41 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 43 [4, 1] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [33, 42])),  -- group_norm.py:19 d arith.subf
    (Op.mk 44 [4, 1] Elem.float (Action.map Fn.select [24, 43, 12])),  -- group_norm.py:19 d arith.select
    (Op.mk 45 [4, 1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [44, 44])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 46 [4] Elem.float (Action.reshape 45)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 50 [] Elem.float (Action.reduce [46] [4] 0 (Combiner.mk [47, 48] [(Prod.mk 49 (Prod.mk (Fn.float "arith.addf f32 f32") [47, 48]))] [49]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 51 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [50, 40])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 52 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [51, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 53 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [52])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 54 [4] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 55 [4] Elem.ptr (Action.map (Fn.addptr 32) [54, 18])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 56 [4] Elem.float (Action.load false 55 (some 20) (some 11))),  -- group_norm.py:21 w tt.load
    (Op.mk 57 [4, 1] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 58 [4, 1] Elem.ptr (Action.map (Fn.addptr 32) [57, 30])),  -- group_norm.py:22 tt.addptr
    (Op.mk 59 [4, 1] Elem.float (Action.view 53 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 60 [4, 1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [44, 59])),  -- group_norm.py:22 arith.mulf
    (Op.mk 61 [4, 1] Elem.float (Action.view 56 [4] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 62 [4, 1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [60, 61])),  -- group_norm.py:22 arith.mulf
    (Op.mk 63 [4, 1] Elem.float (Action.store false 58 62 (some 24)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel19 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [4] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [4, 2] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [4] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [4] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [4] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [2] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [4] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [4, 1] (Elem.int 1) (Action.view 20 [4] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 2] (Elem.int 32) (Action.view 18 [2] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 2] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [4, 2] (Elem.int 1) (Action.view 21 [4, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [4, 2] (Elem.int 1) (Action.view 24 [1, 2] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [4, 2] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [4, 1] (Elem.int 32) (Action.view 17 [4] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [4, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [4, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [4, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [4, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [4, 2] (Elem.int 32) (Action.view 33 [4, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [4, 2] (Elem.int 32) (Action.view 22 [1, 2] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [4, 2] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [4, 2] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [4, 2] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [4, 2] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [8] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [8] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [4, 2] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [4, 2] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [4, 2] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [4, 2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [8] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [8] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [4] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [4] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [4] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [4, 2] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [4, 2] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [4, 2] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [4, 2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [4, 1] Elem.float (Action.view 62 [4] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [4, 2] Elem.float (Action.view 67 [4, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [4, 2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [4, 2] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel20 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [4] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [4, 4] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [4] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [4] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [4] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [4] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 19 [4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 20 [4, 1] (Elem.int 1) (Action.view 19 [4] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 21 [1, 4] (Elem.int 32) (Action.view 15 [4] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 4] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 23 [1, 4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [21, 22])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 24 [4, 4] (Elem.int 1) (Action.view 20 [4, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 25 [4, 4] (Elem.int 1) (Action.view 23 [1, 4] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [4, 4] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [24, 25])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 27 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 28 [4, 1] (Elem.int 32) (Action.view 17 [4] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 29 [4, 1] (Elem.int 32) (Action.view 27 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 30 [4, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [29, 28])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 31 [4, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 32 [4, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [30, 31])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 33 [4, 4] (Elem.int 32) (Action.view 32 [4, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 34 [4, 4] (Elem.int 32) (Action.view 21 [1, 4] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [4, 4] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [33, 34])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 36 [4, 4] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 37 [4, 4] Elem.ptr (Action.map (Fn.addptr 32) [36, 35])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 38 [4, 4] Elem.float (Action.load false 37 (some 26) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 39 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 40 [16] Elem.float (Action.reshape 38)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 44 [] Elem.float (Action.reduce [40] [16] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 45 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [39])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [44, 45])),  -- group_norm.py:19 d arith.divf
    (Op.mk 47 [4, 4] Elem.float (Action.view 46 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 48 [4, 4] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [38, 47])),  -- group_norm.py:19 d arith.subf
    (Op.mk 49 [4, 4] Elem.float (Action.map Fn.select [26, 48, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 50 [4, 4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [49, 49])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 51 [16] Elem.float (Action.reshape 50)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 55 [] Elem.float (Action.reduce [51] [16] 0 (Combiner.mk [52, 53] [(Prod.mk 54 (Prod.mk (Fn.float "arith.addf f32 f32") [52, 53]))] [54]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 56 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [55, 45])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [56, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [57])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 59 [4] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 60 [4] Elem.ptr (Action.map (Fn.addptr 32) [59, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 61 [4] Elem.float (Action.load false 60 (some 19) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 62 [4, 4] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 63 [4, 4] Elem.ptr (Action.map (Fn.addptr 32) [62, 35])),  -- group_norm.py:22 tt.addptr
    (Op.mk 64 [4, 4] Elem.float (Action.view 58 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 65 [4, 4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [49, 64])),  -- group_norm.py:22 arith.mulf
    (Op.mk 66 [4, 1] Elem.float (Action.view 61 [4] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 67 [4, 4] Elem.float (Action.view 66 [4, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 68 [4, 4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [65, 67])),  -- group_norm.py:22 arith.mulf
    (Op.mk 69 [4, 4] Elem.float (Action.store false 63 68 (some 26)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel21 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [4] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [4, 8] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [4] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [4] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [4] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [8] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [4] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [4, 1] (Elem.int 1) (Action.view 20 [4] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 8] (Elem.int 32) (Action.view 18 [8] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 8] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [4, 8] (Elem.int 1) (Action.view 21 [4, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [4, 8] (Elem.int 1) (Action.view 24 [1, 8] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [4, 8] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [4, 1] (Elem.int 32) (Action.view 17 [4] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [4, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [4, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [4, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [4, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [4, 8] (Elem.int 32) (Action.view 33 [4, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [4, 8] (Elem.int 32) (Action.view 22 [1, 8] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [4, 8] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [4, 8] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [4, 8] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [4, 8] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [32] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [32] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [4, 8] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [4, 8] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [4, 8] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [4, 8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [32] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [32] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [4] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [4] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [4] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [4, 8] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [4, 8] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [4, 8] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [4, 8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [4, 1] Elem.float (Action.view 62 [4] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [4, 8] Elem.float (Action.view 67 [4, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [4, 8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [4, 8] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel22 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [4] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [4, 16] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [4] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [4] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [4] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [16] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [4] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [4, 1] (Elem.int 1) (Action.view 20 [4] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 16] (Elem.int 32) (Action.view 18 [16] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 16] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [4, 16] (Elem.int 1) (Action.view 21 [4, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [4, 16] (Elem.int 1) (Action.view 24 [1, 16] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [4, 16] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [4, 1] (Elem.int 32) (Action.view 17 [4] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [4, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [4, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [4, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [4, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [4, 16] (Elem.int 32) (Action.view 33 [4, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [4, 16] (Elem.int 32) (Action.view 22 [1, 16] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [4, 16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [4, 16] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [4, 16] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [4, 16] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [64] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [64] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [4, 16] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [4, 16] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [4, 16] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [4, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [64] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [64] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [4] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [4] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [4] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [4, 16] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [4, 16] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [4, 16] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [4, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [4, 1] Elem.float (Action.view 62 [4] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [4, 16] Elem.float (Action.view 67 [4, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [4, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [4, 16] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel23 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [4] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [4, 32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [4] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [4] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [4] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [32] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [4] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [4, 1] (Elem.int 1) (Action.view 20 [4] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 32] (Elem.int 32) (Action.view 18 [32] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 32] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [4, 32] (Elem.int 1) (Action.view 21 [4, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [4, 32] (Elem.int 1) (Action.view 24 [1, 32] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [4, 32] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [4, 1] (Elem.int 32) (Action.view 17 [4] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [4, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [4, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [4, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [4, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [4, 32] (Elem.int 32) (Action.view 33 [4, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [4, 32] (Elem.int 32) (Action.view 22 [1, 32] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [4, 32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [4, 32] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [4, 32] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [4, 32] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [128] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [128] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [4, 32] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [4, 32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [4, 32] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [4, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [128] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [128] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [4] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [4] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [4] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [4, 32] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [4, 32] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [4, 32] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [4, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [4, 1] Elem.float (Action.view 62 [4] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [4, 32] Elem.float (Action.view 67 [4, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [4, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [4, 32] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel24 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [4] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [4, 64] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [4] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [4] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [4] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [64] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [4] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [4, 1] (Elem.int 1) (Action.view 20 [4] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 64] (Elem.int 32) (Action.view 18 [64] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 64] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 64] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [4, 64] (Elem.int 1) (Action.view 21 [4, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [4, 64] (Elem.int 1) (Action.view 24 [1, 64] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [4, 64] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [4, 1] (Elem.int 32) (Action.view 17 [4] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [4, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [4, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [4, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [4, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [4, 64] (Elem.int 32) (Action.view 33 [4, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [4, 64] (Elem.int 32) (Action.view 22 [1, 64] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [4, 64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [4, 64] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [4, 64] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [4, 64] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [256] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [256] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [4, 64] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [4, 64] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [4, 64] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [4, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [256] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [256] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [4] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [4] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [4] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [4, 64] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [4, 64] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [4, 64] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [4, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [4, 1] Elem.float (Action.view 62 [4] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [4, 64] Elem.float (Action.view 67 [4, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [4, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [4, 64] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel25 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [4] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [4, 128] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [4] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [4] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [4] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [128] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [4] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [4, 1] (Elem.int 1) (Action.view 20 [4] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 128] (Elem.int 32) (Action.view 18 [128] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 128] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 128] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [4, 128] (Elem.int 1) (Action.view 21 [4, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [4, 128] (Elem.int 1) (Action.view 24 [1, 128] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [4, 128] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [4, 1] (Elem.int 32) (Action.view 17 [4] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [4, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [4, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [4, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [4, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [4, 128] (Elem.int 32) (Action.view 33 [4, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [4, 128] (Elem.int 32) (Action.view 22 [1, 128] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [4, 128] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [4, 128] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [4, 128] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [4, 128] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [512] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [512] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [4, 128] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [4, 128] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [4, 128] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [4, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [512] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [512] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [4] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [4] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [4] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [4, 128] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [4, 128] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [4, 128] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [4, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [4, 1] Elem.float (Action.view 62 [4] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [4, 128] Elem.float (Action.view 67 [4, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [4, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [4, 128] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel26 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [4] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [4, 256] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [4] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [4] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [4] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [256] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [4] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [4, 1] (Elem.int 1) (Action.view 20 [4] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 256] (Elem.int 32) (Action.view 18 [256] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 256] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 256] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [4, 256] (Elem.int 1) (Action.view 21 [4, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [4, 256] (Elem.int 1) (Action.view 24 [1, 256] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [4, 256] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [4, 1] (Elem.int 32) (Action.view 17 [4] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [4, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [4, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [4, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [4, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [4, 256] (Elem.int 32) (Action.view 33 [4, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [4, 256] (Elem.int 32) (Action.view 22 [1, 256] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [4, 256] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [4, 256] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [4, 256] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [4, 256] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [1024] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [1024] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [4, 256] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [4, 256] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [4, 256] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [4, 256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [1024] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [1024] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [4] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [4] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [4] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [4, 256] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [4, 256] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [4, 256] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [4, 256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [4, 1] Elem.float (Action.view 62 [4] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [4, 256] Elem.float (Action.view 67 [4, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [4, 256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [4, 256] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel27 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- group_norm.py:15 mask arith.constant
    (Op.mk 11 [8] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 12 [8, 1] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 13 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 15 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 16 [8] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 17 [8] (Elem.int 32) (Action.view 15 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 18 [8] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [17, 16])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 19 [8] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [18, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [8, 1] (Elem.int 1) (Action.view 20 [8] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [] (Elem.int 1) (Action.map (Fn.compare Predicate.sgt 32) [8, 10])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 23 [8, 1] (Elem.int 1) (Action.view 22 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [8, 1] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [21, 23])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 26 [8, 1] (Elem.int 32) (Action.view 18 [8] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 27 [8, 1] (Elem.int 32) (Action.view 25 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 28 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [27, 26])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 29 [8, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 30 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [28, 29])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 31 [8, 1] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 32 [8, 1] Elem.ptr (Action.map (Fn.addptr 32) [31, 30])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 33 [8, 1] Elem.float (Action.load false 32 (some 24) (some 12))),  -- group_norm.py:17 x tt.load
    (Op.mk 34 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 35 [8] Elem.float (Action.reshape 33)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 39 [] Elem.float (Action.reduce [35] [8] 0 (Combiner.mk [36, 37] [(Prod.mk 38 (Prod.mk (Fn.float "arith.addf f32 f32") [36, 37]))] [38]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 40 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [34])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 41 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [39, 40])),  -- group_norm.py:19 d arith.divf
    (Op.mk 42 [8, 1] Elem.float (Action.view 41 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 43 [8, 1] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [33, 42])),  -- group_norm.py:19 d arith.subf
    (Op.mk 44 [8, 1] Elem.float (Action.map Fn.select [24, 43, 12])),  -- group_norm.py:19 d arith.select
    (Op.mk 45 [8, 1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [44, 44])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 46 [8] Elem.float (Action.reshape 45)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 50 [] Elem.float (Action.reduce [46] [8] 0 (Combiner.mk [47, 48] [(Prod.mk 49 (Prod.mk (Fn.float "arith.addf f32 f32") [47, 48]))] [49]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 51 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [50, 40])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 52 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [51, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 53 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [52])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 54 [8] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 55 [8] Elem.ptr (Action.map (Fn.addptr 32) [54, 18])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 56 [8] Elem.float (Action.load false 55 (some 20) (some 11))),  -- group_norm.py:21 w tt.load
    (Op.mk 57 [8, 1] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 58 [8, 1] Elem.ptr (Action.map (Fn.addptr 32) [57, 30])),  -- group_norm.py:22 tt.addptr
    (Op.mk 59 [8, 1] Elem.float (Action.view 53 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 60 [8, 1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [44, 59])),  -- group_norm.py:22 arith.mulf
    (Op.mk 61 [8, 1] Elem.float (Action.view 56 [8] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 62 [8, 1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [60, 61])),  -- group_norm.py:22 arith.mulf
    (Op.mk 63 [8, 1] Elem.float (Action.store false 58 62 (some 24)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel28 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [8] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [8, 2] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [8] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [8] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [8] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [2] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [8] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [8, 1] (Elem.int 1) (Action.view 20 [8] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 2] (Elem.int 32) (Action.view 18 [2] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 2] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [8, 2] (Elem.int 1) (Action.view 21 [8, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [8, 2] (Elem.int 1) (Action.view 24 [1, 2] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [8, 2] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [8, 1] (Elem.int 32) (Action.view 17 [8] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [8, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [8, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [8, 2] (Elem.int 32) (Action.view 33 [8, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [8, 2] (Elem.int 32) (Action.view 22 [1, 2] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [8, 2] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [8, 2] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [8, 2] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [8, 2] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [16] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [16] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [8, 2] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [8, 2] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [8, 2] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [8, 2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [16] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [16] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [8] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [8] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [8] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [8, 2] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [8, 2] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [8, 2] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [8, 2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [8, 1] Elem.float (Action.view 62 [8] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [8, 2] Elem.float (Action.view 67 [8, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [8, 2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [8, 2] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel29 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [8] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [8, 4] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [8] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [8] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [8] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [4] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [8] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [8, 1] (Elem.int 1) (Action.view 20 [8] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 4] (Elem.int 32) (Action.view 18 [4] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 4] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [8, 4] (Elem.int 1) (Action.view 21 [8, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [8, 4] (Elem.int 1) (Action.view 24 [1, 4] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [8, 4] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [8, 1] (Elem.int 32) (Action.view 17 [8] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [8, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [8, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [8, 4] (Elem.int 32) (Action.view 33 [8, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [8, 4] (Elem.int 32) (Action.view 22 [1, 4] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [8, 4] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [8, 4] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [8, 4] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [8, 4] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [32] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [32] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [8, 4] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [8, 4] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [8, 4] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [8, 4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [32] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [32] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [8] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [8] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [8] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [8, 4] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [8, 4] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [8, 4] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [8, 4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [8, 1] Elem.float (Action.view 62 [8] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [8, 4] Elem.float (Action.view 67 [8, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [8, 4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [8, 4] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel30 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [8] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [8, 8] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [8] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [8] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [8] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [8] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 19 [8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 20 [8, 1] (Elem.int 1) (Action.view 19 [8] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 21 [1, 8] (Elem.int 32) (Action.view 15 [8] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 8] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 23 [1, 8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [21, 22])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 24 [8, 8] (Elem.int 1) (Action.view 20 [8, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 25 [8, 8] (Elem.int 1) (Action.view 23 [1, 8] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [8, 8] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [24, 25])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 27 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 28 [8, 1] (Elem.int 32) (Action.view 17 [8] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 29 [8, 1] (Elem.int 32) (Action.view 27 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 30 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [29, 28])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 31 [8, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 32 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [30, 31])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 33 [8, 8] (Elem.int 32) (Action.view 32 [8, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 34 [8, 8] (Elem.int 32) (Action.view 21 [1, 8] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [8, 8] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [33, 34])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 36 [8, 8] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 37 [8, 8] Elem.ptr (Action.map (Fn.addptr 32) [36, 35])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 38 [8, 8] Elem.float (Action.load false 37 (some 26) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 39 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 40 [64] Elem.float (Action.reshape 38)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 44 [] Elem.float (Action.reduce [40] [64] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 45 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [39])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [44, 45])),  -- group_norm.py:19 d arith.divf
    (Op.mk 47 [8, 8] Elem.float (Action.view 46 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 48 [8, 8] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [38, 47])),  -- group_norm.py:19 d arith.subf
    (Op.mk 49 [8, 8] Elem.float (Action.map Fn.select [26, 48, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 50 [8, 8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [49, 49])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 51 [64] Elem.float (Action.reshape 50)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 55 [] Elem.float (Action.reduce [51] [64] 0 (Combiner.mk [52, 53] [(Prod.mk 54 (Prod.mk (Fn.float "arith.addf f32 f32") [52, 53]))] [54]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 56 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [55, 45])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [56, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [57])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 59 [8] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 60 [8] Elem.ptr (Action.map (Fn.addptr 32) [59, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 61 [8] Elem.float (Action.load false 60 (some 19) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 62 [8, 8] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 63 [8, 8] Elem.ptr (Action.map (Fn.addptr 32) [62, 35])),  -- group_norm.py:22 tt.addptr
    (Op.mk 64 [8, 8] Elem.float (Action.view 58 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 65 [8, 8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [49, 64])),  -- group_norm.py:22 arith.mulf
    (Op.mk 66 [8, 1] Elem.float (Action.view 61 [8] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 67 [8, 8] Elem.float (Action.view 66 [8, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 68 [8, 8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [65, 67])),  -- group_norm.py:22 arith.mulf
    (Op.mk 69 [8, 8] Elem.float (Action.store false 63 68 (some 26)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel31 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [8] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [8, 16] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [8] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [8] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [8] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [16] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [8] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [8, 1] (Elem.int 1) (Action.view 20 [8] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 16] (Elem.int 32) (Action.view 18 [16] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 16] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [8, 16] (Elem.int 1) (Action.view 21 [8, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [8, 16] (Elem.int 1) (Action.view 24 [1, 16] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [8, 16] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [8, 1] (Elem.int 32) (Action.view 17 [8] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [8, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [8, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [8, 16] (Elem.int 32) (Action.view 33 [8, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [8, 16] (Elem.int 32) (Action.view 22 [1, 16] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [8, 16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [8, 16] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [8, 16] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [8, 16] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [128] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [128] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [8, 16] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [8, 16] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [8, 16] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [8, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [128] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [128] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [8] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [8] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [8] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [8, 16] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [8, 16] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [8, 16] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [8, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [8, 1] Elem.float (Action.view 62 [8] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [8, 16] Elem.float (Action.view 67 [8, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [8, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [8, 16] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel32 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [8] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [8, 32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [8] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [8] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [8] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [32] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [8] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [8, 1] (Elem.int 1) (Action.view 20 [8] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 32] (Elem.int 32) (Action.view 18 [32] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 32] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [8, 32] (Elem.int 1) (Action.view 21 [8, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [8, 32] (Elem.int 1) (Action.view 24 [1, 32] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [8, 32] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [8, 1] (Elem.int 32) (Action.view 17 [8] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [8, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [8, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [8, 32] (Elem.int 32) (Action.view 33 [8, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [8, 32] (Elem.int 32) (Action.view 22 [1, 32] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [8, 32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [8, 32] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [8, 32] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [8, 32] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [256] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [256] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [8, 32] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [8, 32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [8, 32] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [8, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [256] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [256] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [8] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [8] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [8] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [8, 32] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [8, 32] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [8, 32] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [8, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [8, 1] Elem.float (Action.view 62 [8] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [8, 32] Elem.float (Action.view 67 [8, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [8, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [8, 32] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel33 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [8] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [8, 64] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [8] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [8] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [8] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [64] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [8] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [8, 1] (Elem.int 1) (Action.view 20 [8] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 64] (Elem.int 32) (Action.view 18 [64] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 64] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 64] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [8, 64] (Elem.int 1) (Action.view 21 [8, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [8, 64] (Elem.int 1) (Action.view 24 [1, 64] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [8, 64] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [8, 1] (Elem.int 32) (Action.view 17 [8] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [8, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [8, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [8, 64] (Elem.int 32) (Action.view 33 [8, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [8, 64] (Elem.int 32) (Action.view 22 [1, 64] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [8, 64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [8, 64] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [8, 64] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [8, 64] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [512] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [512] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [8, 64] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [8, 64] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [8, 64] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [8, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [512] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [512] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [8] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [8] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [8] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [8, 64] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [8, 64] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [8, 64] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [8, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [8, 1] Elem.float (Action.view 62 [8] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [8, 64] Elem.float (Action.view 67 [8, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [8, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [8, 64] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel34 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [8] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [8, 128] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [8] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [8] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [8] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [128] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [8] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [8, 1] (Elem.int 1) (Action.view 20 [8] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 128] (Elem.int 32) (Action.view 18 [128] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 128] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 128] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [8, 128] (Elem.int 1) (Action.view 21 [8, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [8, 128] (Elem.int 1) (Action.view 24 [1, 128] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [8, 128] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [8, 1] (Elem.int 32) (Action.view 17 [8] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [8, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [8, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [8, 128] (Elem.int 32) (Action.view 33 [8, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [8, 128] (Elem.int 32) (Action.view 22 [1, 128] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [8, 128] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [8, 128] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [8, 128] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [8, 128] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [1024] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [1024] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [8, 128] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [8, 128] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [8, 128] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [8, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [1024] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [1024] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [8] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [8] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [8] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [8, 128] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [8, 128] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [8, 128] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [8, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [8, 1] Elem.float (Action.view 62 [8] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [8, 128] Elem.float (Action.view 67 [8, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [8, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [8, 128] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel35 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [8] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [8, 256] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [8] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [8] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [8] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [256] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [8] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [8, 1] (Elem.int 1) (Action.view 20 [8] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 256] (Elem.int 32) (Action.view 18 [256] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 256] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 256] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [8, 256] (Elem.int 1) (Action.view 21 [8, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [8, 256] (Elem.int 1) (Action.view 24 [1, 256] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [8, 256] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [8, 1] (Elem.int 32) (Action.view 17 [8] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [8, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [8, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [8, 256] (Elem.int 32) (Action.view 33 [8, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [8, 256] (Elem.int 32) (Action.view 22 [1, 256] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [8, 256] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [8, 256] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [8, 256] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [8, 256] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [2048] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [2048] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [8, 256] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [8, 256] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [8, 256] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [8, 256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [2048] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [2048] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [8] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [8] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [8] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [8, 256] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [8, 256] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [8, 256] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [8, 256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [8, 1] Elem.float (Action.view 62 [8] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [8, 256] Elem.float (Action.view 67 [8, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [8, 256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [8, 256] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel36 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- group_norm.py:15 mask arith.constant
    (Op.mk 11 [16] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 12 [16, 1] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 13 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 15 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 16 [16] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 17 [16] (Elem.int 32) (Action.view 15 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 18 [16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [17, 16])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 19 [16] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [18, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [16, 1] (Elem.int 1) (Action.view 20 [16] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [] (Elem.int 1) (Action.map (Fn.compare Predicate.sgt 32) [8, 10])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 23 [16, 1] (Elem.int 1) (Action.view 22 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [16, 1] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [21, 23])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 26 [16, 1] (Elem.int 32) (Action.view 18 [16] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 27 [16, 1] (Elem.int 32) (Action.view 25 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 28 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [27, 26])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 29 [16, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 30 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [28, 29])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 31 [16, 1] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 32 [16, 1] Elem.ptr (Action.map (Fn.addptr 32) [31, 30])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 33 [16, 1] Elem.float (Action.load false 32 (some 24) (some 12))),  -- group_norm.py:17 x tt.load
    (Op.mk 34 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 35 [16] Elem.float (Action.reshape 33)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 39 [] Elem.float (Action.reduce [35] [16] 0 (Combiner.mk [36, 37] [(Prod.mk 38 (Prod.mk (Fn.float "arith.addf f32 f32") [36, 37]))] [38]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 40 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [34])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 41 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [39, 40])),  -- group_norm.py:19 d arith.divf
    (Op.mk 42 [16, 1] Elem.float (Action.view 41 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 43 [16, 1] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [33, 42])),  -- group_norm.py:19 d arith.subf
    (Op.mk 44 [16, 1] Elem.float (Action.map Fn.select [24, 43, 12])),  -- group_norm.py:19 d arith.select
    (Op.mk 45 [16, 1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [44, 44])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 46 [16] Elem.float (Action.reshape 45)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 50 [] Elem.float (Action.reduce [46] [16] 0 (Combiner.mk [47, 48] [(Prod.mk 49 (Prod.mk (Fn.float "arith.addf f32 f32") [47, 48]))] [49]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 51 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [50, 40])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 52 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [51, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 53 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [52])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 54 [16] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 55 [16] Elem.ptr (Action.map (Fn.addptr 32) [54, 18])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 56 [16] Elem.float (Action.load false 55 (some 20) (some 11))),  -- group_norm.py:21 w tt.load
    (Op.mk 57 [16, 1] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 58 [16, 1] Elem.ptr (Action.map (Fn.addptr 32) [57, 30])),  -- group_norm.py:22 tt.addptr
    (Op.mk 59 [16, 1] Elem.float (Action.view 53 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 60 [16, 1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [44, 59])),  -- group_norm.py:22 arith.mulf
    (Op.mk 61 [16, 1] Elem.float (Action.view 56 [16] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 62 [16, 1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [60, 61])),  -- group_norm.py:22 arith.mulf
    (Op.mk 63 [16, 1] Elem.float (Action.store false 58 62 (some 24)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel37 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [16] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [16, 2] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [16] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [16] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [2] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [16] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [16, 1] (Elem.int 1) (Action.view 20 [16] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 2] (Elem.int 32) (Action.view 18 [2] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 2] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [16, 2] (Elem.int 1) (Action.view 21 [16, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [16, 2] (Elem.int 1) (Action.view 24 [1, 2] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [16, 2] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [16, 1] (Elem.int 32) (Action.view 17 [16] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [16, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [16, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [16, 2] (Elem.int 32) (Action.view 33 [16, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [16, 2] (Elem.int 32) (Action.view 22 [1, 2] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [16, 2] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [16, 2] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [16, 2] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [16, 2] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [32] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [32] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [16, 2] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [16, 2] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [16, 2] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [16, 2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [32] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [32] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [16] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [16] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [16] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [16, 2] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [16, 2] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [16, 2] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [16, 2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [16, 1] Elem.float (Action.view 62 [16] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [16, 2] Elem.float (Action.view 67 [16, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [16, 2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [16, 2] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel38 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [16] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [16, 4] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [16] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [16] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [4] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [16] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [16, 1] (Elem.int 1) (Action.view 20 [16] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 4] (Elem.int 32) (Action.view 18 [4] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 4] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [16, 4] (Elem.int 1) (Action.view 21 [16, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [16, 4] (Elem.int 1) (Action.view 24 [1, 4] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [16, 4] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [16, 1] (Elem.int 32) (Action.view 17 [16] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [16, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [16, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [16, 4] (Elem.int 32) (Action.view 33 [16, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [16, 4] (Elem.int 32) (Action.view 22 [1, 4] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [16, 4] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [16, 4] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [16, 4] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [16, 4] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [64] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [64] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [16, 4] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [16, 4] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [16, 4] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [16, 4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [64] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [64] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [16] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [16] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [16] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [16, 4] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [16, 4] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [16, 4] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [16, 4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [16, 1] Elem.float (Action.view 62 [16] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [16, 4] Elem.float (Action.view 67 [16, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [16, 4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [16, 4] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel39 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [16] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [16, 8] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [16] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [16] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [8] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [16] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [16, 1] (Elem.int 1) (Action.view 20 [16] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 8] (Elem.int 32) (Action.view 18 [8] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 8] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [16, 8] (Elem.int 1) (Action.view 21 [16, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [16, 8] (Elem.int 1) (Action.view 24 [1, 8] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [16, 8] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [16, 1] (Elem.int 32) (Action.view 17 [16] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [16, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [16, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [16, 8] (Elem.int 32) (Action.view 33 [16, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [16, 8] (Elem.int 32) (Action.view 22 [1, 8] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [16, 8] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [16, 8] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [16, 8] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [16, 8] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [128] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [128] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [16, 8] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [16, 8] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [16, 8] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [16, 8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [128] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [128] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [16] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [16] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [16] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [16, 8] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [16, 8] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [16, 8] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [16, 8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [16, 1] Elem.float (Action.view 62 [16] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [16, 8] Elem.float (Action.view 67 [16, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [16, 8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [16, 8] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel40 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [16] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [16, 16] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [16] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [16] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [16] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 19 [16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 20 [16, 1] (Elem.int 1) (Action.view 19 [16] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 21 [1, 16] (Elem.int 32) (Action.view 15 [16] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 16] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 23 [1, 16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [21, 22])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 24 [16, 16] (Elem.int 1) (Action.view 20 [16, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 25 [16, 16] (Elem.int 1) (Action.view 23 [1, 16] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [16, 16] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [24, 25])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 27 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 28 [16, 1] (Elem.int 32) (Action.view 17 [16] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 29 [16, 1] (Elem.int 32) (Action.view 27 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 30 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [29, 28])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 31 [16, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 32 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [30, 31])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 33 [16, 16] (Elem.int 32) (Action.view 32 [16, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 34 [16, 16] (Elem.int 32) (Action.view 21 [1, 16] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [16, 16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [33, 34])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 36 [16, 16] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 37 [16, 16] Elem.ptr (Action.map (Fn.addptr 32) [36, 35])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 38 [16, 16] Elem.float (Action.load false 37 (some 26) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 39 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 40 [256] Elem.float (Action.reshape 38)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 44 [] Elem.float (Action.reduce [40] [256] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 45 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [39])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [44, 45])),  -- group_norm.py:19 d arith.divf
    (Op.mk 47 [16, 16] Elem.float (Action.view 46 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 48 [16, 16] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [38, 47])),  -- group_norm.py:19 d arith.subf
    (Op.mk 49 [16, 16] Elem.float (Action.map Fn.select [26, 48, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 50 [16, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [49, 49])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 51 [256] Elem.float (Action.reshape 50)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 55 [] Elem.float (Action.reduce [51] [256] 0 (Combiner.mk [52, 53] [(Prod.mk 54 (Prod.mk (Fn.float "arith.addf f32 f32") [52, 53]))] [54]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 56 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [55, 45])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [56, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [57])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 59 [16] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 60 [16] Elem.ptr (Action.map (Fn.addptr 32) [59, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 61 [16] Elem.float (Action.load false 60 (some 19) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 62 [16, 16] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 63 [16, 16] Elem.ptr (Action.map (Fn.addptr 32) [62, 35])),  -- group_norm.py:22 tt.addptr
    (Op.mk 64 [16, 16] Elem.float (Action.view 58 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 65 [16, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [49, 64])),  -- group_norm.py:22 arith.mulf
    (Op.mk 66 [16, 1] Elem.float (Action.view 61 [16] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 67 [16, 16] Elem.float (Action.view 66 [16, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 68 [16, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [65, 67])),  -- group_norm.py:22 arith.mulf
    (Op.mk 69 [16, 16] Elem.float (Action.store false 63 68 (some 26)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel41 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [16] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [16, 32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [16] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [16] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [32] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [16] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [16, 1] (Elem.int 1) (Action.view 20 [16] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 32] (Elem.int 32) (Action.view 18 [32] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 32] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [16, 32] (Elem.int 1) (Action.view 21 [16, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [16, 32] (Elem.int 1) (Action.view 24 [1, 32] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [16, 32] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [16, 1] (Elem.int 32) (Action.view 17 [16] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [16, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [16, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [16, 32] (Elem.int 32) (Action.view 33 [16, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [16, 32] (Elem.int 32) (Action.view 22 [1, 32] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [16, 32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [16, 32] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [16, 32] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [16, 32] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [512] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [512] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [16, 32] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [16, 32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [16, 32] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [16, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [512] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [512] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [16] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [16] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [16] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [16, 32] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [16, 32] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [16, 32] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [16, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [16, 1] Elem.float (Action.view 62 [16] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [16, 32] Elem.float (Action.view 67 [16, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [16, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [16, 32] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel42 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [16] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [16, 64] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [16] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [16] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [64] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [16] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [16, 1] (Elem.int 1) (Action.view 20 [16] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 64] (Elem.int 32) (Action.view 18 [64] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 64] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 64] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [16, 64] (Elem.int 1) (Action.view 21 [16, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [16, 64] (Elem.int 1) (Action.view 24 [1, 64] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [16, 64] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [16, 1] (Elem.int 32) (Action.view 17 [16] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [16, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [16, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [16, 64] (Elem.int 32) (Action.view 33 [16, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [16, 64] (Elem.int 32) (Action.view 22 [1, 64] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [16, 64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [16, 64] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [16, 64] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [16, 64] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [1024] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [1024] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [16, 64] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [16, 64] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [16, 64] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [16, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [1024] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [1024] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [16] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [16] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [16] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [16, 64] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [16, 64] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [16, 64] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [16, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [16, 1] Elem.float (Action.view 62 [16] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [16, 64] Elem.float (Action.view 67 [16, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [16, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [16, 64] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel43 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [16] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [16, 128] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [16] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [16] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [128] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [16] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [16, 1] (Elem.int 1) (Action.view 20 [16] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 128] (Elem.int 32) (Action.view 18 [128] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 128] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 128] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [16, 128] (Elem.int 1) (Action.view 21 [16, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [16, 128] (Elem.int 1) (Action.view 24 [1, 128] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [16, 128] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [16, 1] (Elem.int 32) (Action.view 17 [16] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [16, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [16, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [16, 128] (Elem.int 32) (Action.view 33 [16, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [16, 128] (Elem.int 32) (Action.view 22 [1, 128] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [16, 128] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [16, 128] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [16, 128] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [16, 128] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [2048] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [2048] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [16, 128] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [16, 128] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [16, 128] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [16, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [2048] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [2048] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [16] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [16] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [16] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [16, 128] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [16, 128] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [16, 128] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [16, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [16, 1] Elem.float (Action.view 62 [16] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [16, 128] Elem.float (Action.view 67 [16, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [16, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [16, 128] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel44 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [16] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [16, 256] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [16] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [16] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [256] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [16] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [16, 1] (Elem.int 1) (Action.view 20 [16] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 256] (Elem.int 32) (Action.view 18 [256] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 256] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 256] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [16, 256] (Elem.int 1) (Action.view 21 [16, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [16, 256] (Elem.int 1) (Action.view 24 [1, 256] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [16, 256] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [16, 1] (Elem.int 32) (Action.view 17 [16] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [16, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [16, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [16, 256] (Elem.int 32) (Action.view 33 [16, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [16, 256] (Elem.int 32) (Action.view 22 [1, 256] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [16, 256] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [16, 256] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [16, 256] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [16, 256] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [4096] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [4096] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [16, 256] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [16, 256] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [16, 256] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [16, 256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [4096] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [4096] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [16] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [16] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [16] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [16, 256] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [16, 256] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [16, 256] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [16, 256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [16, 1] Elem.float (Action.view 62 [16] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [16, 256] Elem.float (Action.view 67 [16, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [16, 256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [16, 256] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel45 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- group_norm.py:15 mask arith.constant
    (Op.mk 11 [32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 12 [32, 1] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 13 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 15 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 16 [32] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 17 [32] (Elem.int 32) (Action.view 15 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 18 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [17, 16])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 19 [32] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [18, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [32, 1] (Elem.int 1) (Action.view 20 [32] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [] (Elem.int 1) (Action.map (Fn.compare Predicate.sgt 32) [8, 10])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 23 [32, 1] (Elem.int 1) (Action.view 22 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [32, 1] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [21, 23])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 26 [32, 1] (Elem.int 32) (Action.view 18 [32] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 27 [32, 1] (Elem.int 32) (Action.view 25 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 28 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [27, 26])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 29 [32, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 30 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [28, 29])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 31 [32, 1] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 32 [32, 1] Elem.ptr (Action.map (Fn.addptr 32) [31, 30])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 33 [32, 1] Elem.float (Action.load false 32 (some 24) (some 12))),  -- group_norm.py:17 x tt.load
    (Op.mk 34 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 35 [32] Elem.float (Action.reshape 33)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 39 [] Elem.float (Action.reduce [35] [32] 0 (Combiner.mk [36, 37] [(Prod.mk 38 (Prod.mk (Fn.float "arith.addf f32 f32") [36, 37]))] [38]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 40 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [34])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 41 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [39, 40])),  -- group_norm.py:19 d arith.divf
    (Op.mk 42 [32, 1] Elem.float (Action.view 41 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 43 [32, 1] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [33, 42])),  -- group_norm.py:19 d arith.subf
    (Op.mk 44 [32, 1] Elem.float (Action.map Fn.select [24, 43, 12])),  -- group_norm.py:19 d arith.select
    (Op.mk 45 [32, 1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [44, 44])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 46 [32] Elem.float (Action.reshape 45)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 50 [] Elem.float (Action.reduce [46] [32] 0 (Combiner.mk [47, 48] [(Prod.mk 49 (Prod.mk (Fn.float "arith.addf f32 f32") [47, 48]))] [49]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 51 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [50, 40])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 52 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [51, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 53 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [52])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 54 [32] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 55 [32] Elem.ptr (Action.map (Fn.addptr 32) [54, 18])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 56 [32] Elem.float (Action.load false 55 (some 20) (some 11))),  -- group_norm.py:21 w tt.load
    (Op.mk 57 [32, 1] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 58 [32, 1] Elem.ptr (Action.map (Fn.addptr 32) [57, 30])),  -- group_norm.py:22 tt.addptr
    (Op.mk 59 [32, 1] Elem.float (Action.view 53 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 60 [32, 1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [44, 59])),  -- group_norm.py:22 arith.mulf
    (Op.mk 61 [32, 1] Elem.float (Action.view 56 [32] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 62 [32, 1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [60, 61])),  -- group_norm.py:22 arith.mulf
    (Op.mk 63 [32, 1] Elem.float (Action.store false 58 62 (some 24)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel46 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [32, 2] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [32] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [32] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [2] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [32] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [32, 1] (Elem.int 1) (Action.view 20 [32] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 2] (Elem.int 32) (Action.view 18 [2] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 2] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [32, 2] (Elem.int 1) (Action.view 21 [32, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [32, 2] (Elem.int 1) (Action.view 24 [1, 2] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [32, 2] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [32, 1] (Elem.int 32) (Action.view 17 [32] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [32, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [32, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [32, 2] (Elem.int 32) (Action.view 33 [32, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [32, 2] (Elem.int 32) (Action.view 22 [1, 2] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [32, 2] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [32, 2] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [32, 2] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [32, 2] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [64] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [64] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [32, 2] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [32, 2] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [32, 2] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [32, 2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [64] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [64] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [32] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [32] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [32] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [32, 2] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [32, 2] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [32, 2] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [32, 2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [32, 1] Elem.float (Action.view 62 [32] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [32, 2] Elem.float (Action.view 67 [32, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [32, 2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [32, 2] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel47 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [32, 4] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [32] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [32] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [4] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [32] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [32, 1] (Elem.int 1) (Action.view 20 [32] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 4] (Elem.int 32) (Action.view 18 [4] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 4] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [32, 4] (Elem.int 1) (Action.view 21 [32, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [32, 4] (Elem.int 1) (Action.view 24 [1, 4] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [32, 4] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [32, 1] (Elem.int 32) (Action.view 17 [32] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [32, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [32, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [32, 4] (Elem.int 32) (Action.view 33 [32, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [32, 4] (Elem.int 32) (Action.view 22 [1, 4] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [32, 4] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [32, 4] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [32, 4] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [32, 4] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [128] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [128] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [32, 4] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [32, 4] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [32, 4] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [32, 4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [128] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [128] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [32] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [32] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [32] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [32, 4] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [32, 4] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [32, 4] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [32, 4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [32, 1] Elem.float (Action.view 62 [32] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [32, 4] Elem.float (Action.view 67 [32, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [32, 4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [32, 4] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel48 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [32, 8] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [32] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [32] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [8] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [32] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [32, 1] (Elem.int 1) (Action.view 20 [32] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 8] (Elem.int 32) (Action.view 18 [8] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 8] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [32, 8] (Elem.int 1) (Action.view 21 [32, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [32, 8] (Elem.int 1) (Action.view 24 [1, 8] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [32, 8] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [32, 1] (Elem.int 32) (Action.view 17 [32] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [32, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [32, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [32, 8] (Elem.int 32) (Action.view 33 [32, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [32, 8] (Elem.int 32) (Action.view 22 [1, 8] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [32, 8] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [32, 8] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [32, 8] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [32, 8] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [256] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [256] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [32, 8] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [32, 8] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [32, 8] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [32, 8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [256] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [256] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [32] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [32] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [32] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [32, 8] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [32, 8] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [32, 8] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [32, 8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [32, 1] Elem.float (Action.view 62 [32] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [32, 8] Elem.float (Action.view 67 [32, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [32, 8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [32, 8] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel49 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [32, 16] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [32] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [32] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [16] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [32] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [32, 1] (Elem.int 1) (Action.view 20 [32] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 16] (Elem.int 32) (Action.view 18 [16] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 16] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [32, 16] (Elem.int 1) (Action.view 21 [32, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [32, 16] (Elem.int 1) (Action.view 24 [1, 16] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [32, 16] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [32, 1] (Elem.int 32) (Action.view 17 [32] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [32, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [32, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [32, 16] (Elem.int 32) (Action.view 33 [32, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [32, 16] (Elem.int 32) (Action.view 22 [1, 16] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [32, 16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [32, 16] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [32, 16] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [32, 16] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [512] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [512] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [32, 16] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [32, 16] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [32, 16] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [32, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [512] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [512] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [32] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [32] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [32] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [32, 16] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [32, 16] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [32, 16] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [32, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [32, 1] Elem.float (Action.view 62 [32] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [32, 16] Elem.float (Action.view 67 [32, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [32, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [32, 16] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel50 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [32, 32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [32] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [32] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [32] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 19 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 20 [32, 1] (Elem.int 1) (Action.view 19 [32] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 21 [1, 32] (Elem.int 32) (Action.view 15 [32] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 32] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 23 [1, 32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [21, 22])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 24 [32, 32] (Elem.int 1) (Action.view 20 [32, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 25 [32, 32] (Elem.int 1) (Action.view 23 [1, 32] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [32, 32] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [24, 25])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 27 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 28 [32, 1] (Elem.int 32) (Action.view 17 [32] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 29 [32, 1] (Elem.int 32) (Action.view 27 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 30 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [29, 28])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 31 [32, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 32 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [30, 31])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 33 [32, 32] (Elem.int 32) (Action.view 32 [32, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 34 [32, 32] (Elem.int 32) (Action.view 21 [1, 32] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [32, 32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [33, 34])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 36 [32, 32] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 37 [32, 32] Elem.ptr (Action.map (Fn.addptr 32) [36, 35])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 38 [32, 32] Elem.float (Action.load false 37 (some 26) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 39 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 40 [1024] Elem.float (Action.reshape 38)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 44 [] Elem.float (Action.reduce [40] [1024] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 45 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [39])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [44, 45])),  -- group_norm.py:19 d arith.divf
    (Op.mk 47 [32, 32] Elem.float (Action.view 46 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 48 [32, 32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [38, 47])),  -- group_norm.py:19 d arith.subf
    (Op.mk 49 [32, 32] Elem.float (Action.map Fn.select [26, 48, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 50 [32, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [49, 49])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 51 [1024] Elem.float (Action.reshape 50)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 55 [] Elem.float (Action.reduce [51] [1024] 0 (Combiner.mk [52, 53] [(Prod.mk 54 (Prod.mk (Fn.float "arith.addf f32 f32") [52, 53]))] [54]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 56 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [55, 45])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [56, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [57])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 59 [32] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 60 [32] Elem.ptr (Action.map (Fn.addptr 32) [59, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 61 [32] Elem.float (Action.load false 60 (some 19) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 62 [32, 32] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 63 [32, 32] Elem.ptr (Action.map (Fn.addptr 32) [62, 35])),  -- group_norm.py:22 tt.addptr
    (Op.mk 64 [32, 32] Elem.float (Action.view 58 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 65 [32, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [49, 64])),  -- group_norm.py:22 arith.mulf
    (Op.mk 66 [32, 1] Elem.float (Action.view 61 [32] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 67 [32, 32] Elem.float (Action.view 66 [32, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 68 [32, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [65, 67])),  -- group_norm.py:22 arith.mulf
    (Op.mk 69 [32, 32] Elem.float (Action.store false 63 68 (some 26)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel51 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [32, 64] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [32] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [32] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [64] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [32] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [32, 1] (Elem.int 1) (Action.view 20 [32] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 64] (Elem.int 32) (Action.view 18 [64] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 64] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 64] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [32, 64] (Elem.int 1) (Action.view 21 [32, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [32, 64] (Elem.int 1) (Action.view 24 [1, 64] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [32, 64] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [32, 1] (Elem.int 32) (Action.view 17 [32] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [32, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [32, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [32, 64] (Elem.int 32) (Action.view 33 [32, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [32, 64] (Elem.int 32) (Action.view 22 [1, 64] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [32, 64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [32, 64] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [32, 64] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [32, 64] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [2048] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [2048] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [32, 64] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [32, 64] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [32, 64] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [32, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [2048] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [2048] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [32] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [32] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [32] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [32, 64] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [32, 64] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [32, 64] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [32, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [32, 1] Elem.float (Action.view 62 [32] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [32, 64] Elem.float (Action.view 67 [32, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [32, 64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [32, 64] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel52 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [32, 128] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [32] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [32] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [128] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [32] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [32, 1] (Elem.int 1) (Action.view 20 [32] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 128] (Elem.int 32) (Action.view 18 [128] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 128] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 128] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [32, 128] (Elem.int 1) (Action.view 21 [32, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [32, 128] (Elem.int 1) (Action.view 24 [1, 128] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [32, 128] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [32, 1] (Elem.int 32) (Action.view 17 [32] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [32, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [32, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [32, 128] (Elem.int 32) (Action.view 33 [32, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [32, 128] (Elem.int 32) (Action.view 22 [1, 128] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [32, 128] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [32, 128] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [32, 128] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [32, 128] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [4096] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [4096] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [32, 128] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [32, 128] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [32, 128] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [32, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [4096] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [4096] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [32] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [32] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [32] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [32, 128] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [32, 128] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [32, 128] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [32, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [32, 1] Elem.float (Action.view 62 [32] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [32, 128] Elem.float (Action.view 67 [32, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [32, 128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [32, 128] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

noncomputable def kernel53 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps)
  (Block.ops [
    (Op.mk 10 [32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:21 w arith.constant
    (Op.mk 11 [32, 256] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- group_norm.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- group_norm.py:10 sample tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- group_norm.py:11 group tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- group_norm.py:12 chans arith.muli
    (Op.mk 15 [32] (Elem.int 32) (Action.range 0)),  -- group_norm.py:12 chans tt.make_range
    (Op.mk 16 [32] (Elem.int 32) (Action.view 14 [] [])),  -- group_norm.py:12 chans tt.splat
    (Op.mk 17 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- group_norm.py:12 chans arith.addi
    (Op.mk 18 [256] (Elem.int 32) (Action.range 0)),  -- group_norm.py:13 pos tt.make_range
    (Op.mk 19 [32] (Elem.int 32) (Action.view 6 [] [])),  -- group_norm.py:14 chan_ok tt.splat
    (Op.mk 20 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 19])),  -- group_norm.py:14 chan_ok arith.cmpi
    (Op.mk 21 [32, 1] (Elem.int 1) (Action.view 20 [32] [(some 0)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 22 [1, 256] (Elem.int 32) (Action.view 18 [256] [(some 1)])),  -- group_norm.py:15 mask tt.expand_dims
    (Op.mk 23 [1, 256] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:15 mask tt.splat
    (Op.mk 24 [1, 256] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- group_norm.py:15 mask arith.cmpi
    (Op.mk 25 [32, 256] (Elem.int 1) (Action.view 21 [32, 1] [(some 0), none])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 26 [32, 256] (Elem.int 1) (Action.view 24 [1, 256] [none, (some 1)])),  -- group_norm.py:15 mask tt.broadcast
    (Op.mk 27 [32, 256] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [25, 26])),  -- group_norm.py:15 mask arith.andi
    (Op.mk 28 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 6])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 29 [32, 1] (Elem.int 32) (Action.view 17 [32] [(some 0)])),  -- group_norm.py:16 offs tt.expand_dims
    (Op.mk 30 [32, 1] (Elem.int 32) (Action.view 28 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 31 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 29])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 32 [32, 1] (Elem.int 32) (Action.view 8 [] [])),  -- group_norm.py:16 offs tt.splat
    (Op.mk 33 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 32])),  -- group_norm.py:16 offs arith.muli
    (Op.mk 34 [32, 256] (Elem.int 32) (Action.view 33 [32, 1] [(some 0), none])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 35 [32, 256] (Elem.int 32) (Action.view 22 [1, 256] [none, (some 1)])),  -- group_norm.py:16 offs tt.broadcast
    (Op.mk 36 [32, 256] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [34, 35])),  -- group_norm.py:16 offs arith.addi
    (Op.mk 37 [32, 256] Elem.ptr (Action.view 3 [] [])),  -- group_norm.py:17 x tt.splat
    (Op.mk 38 [32, 256] Elem.ptr (Action.map (Fn.addptr 32) [37, 36])),  -- group_norm.py:17 x tt.addptr
    (Op.mk 39 [32, 256] Elem.float (Action.load false 38 (some 27) (some 11))),  -- group_norm.py:17 x tt.load
    (Op.mk 40 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [7, 8])),  -- group_norm.py:18 count arith.muli
    (Op.mk 41 [8192] Elem.float (Action.reshape 39)),  -- group_norm.py:19 d tt.reshape
    (Op.mk 45 [] Elem.float (Action.reduce [41] [8192] 0 (Combiner.mk [42, 43] [(Prod.mk 44 (Prod.mk (Fn.float "arith.addf f32 f32") [42, 43]))] [44]) 0)),  -- group_norm.py:19 d tt.reduce
    (Op.mk 46 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [40])),  -- group_norm.py:19 d arith.sitofp
    (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [45, 46])),  -- group_norm.py:19 d arith.divf
    (Op.mk 48 [32, 256] Elem.float (Action.view 47 [] [])),  -- group_norm.py:19 d tt.splat
    (Op.mk 49 [32, 256] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 48])),  -- group_norm.py:19 d arith.subf
    (Op.mk 50 [32, 256] Elem.float (Action.map Fn.select [27, 49, 11])),  -- group_norm.py:19 d arith.select
    (Op.mk 51 [32, 256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 50])),  -- group_norm.py:20 rstd arith.mulf
    (Op.mk 52 [8192] Elem.float (Action.reshape 51)),  -- group_norm.py:20 rstd tt.reshape
    (Op.mk 56 [] Elem.float (Action.reduce [52] [8192] 0 (Combiner.mk [53, 54] [(Prod.mk 55 (Prod.mk (Fn.float "arith.addf f32 f32") [53, 54]))] [55]) 0)),  -- group_norm.py:20 rstd tt.reduce
    (Op.mk 57 [] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [56, 46])),  -- group_norm.py:20 rstd arith.divf
    (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [57, 9])),  -- group_norm.py:20 rstd arith.addf
    (Op.mk 59 [] Elem.float (Action.map (Fn.float "math.rsqrt f32 f32") [58])),  -- group_norm.py:20 rstd math.rsqrt
    (Op.mk 60 [32] Elem.ptr (Action.view 4 [] [])),  -- group_norm.py:21 w tt.splat
    (Op.mk 61 [32] Elem.ptr (Action.map (Fn.addptr 32) [60, 17])),  -- group_norm.py:21 w tt.addptr
    (Op.mk 62 [32] Elem.float (Action.load false 61 (some 20) (some 10))),  -- group_norm.py:21 w tt.load
    (Op.mk 63 [32, 256] Elem.ptr (Action.view 5 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 64 [32, 256] Elem.ptr (Action.map (Fn.addptr 32) [63, 36])),  -- group_norm.py:22 tt.addptr
    (Op.mk 65 [32, 256] Elem.float (Action.view 59 [] [])),  -- group_norm.py:22 tt.splat
    (Op.mk 66 [32, 256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [50, 65])),  -- group_norm.py:22 arith.mulf
    (Op.mk 67 [32, 1] Elem.float (Action.view 62 [32] [(some 0)])),  -- group_norm.py:22 tt.expand_dims
    (Op.mk 68 [32, 256] Elem.float (Action.view 67 [32, 1] [(some 0), none])),  -- group_norm.py:22 tt.broadcast
    (Op.mk 69 [32, 256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [66, 68])),  -- group_norm.py:22 arith.mulf
    (Op.mk 70 [32, 256] Elem.float (Action.store false 64 69 (some 27)))]  -- group_norm.py:22 tt.store
  Block.ret))

-- Buffers, by number: x, weight, y.
noncomputable def path0 : Path := (Path.mk [(Cond.le (Expr.input 2) (Expr.lit 1)), (Cond.le (Expr.input 3) (Expr.lit 1))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel0 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 15, 23] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 1))) (Proof.fact 1 [])) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 1))) (Proof.hyp 3)))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 3 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [5] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2))) (Proof.hyp 3))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 3 []))) (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 5 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] Poly.zero)) (Proof.known 1))) (Proof.scale (Poly.term 1 [4, 3] (Poly.term 1 [5] Poly.zero)) (Proof.known 2))) (Proof.left (Proof.known 3))) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 5)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] Poly.zero)) (Proof.known 1))) (Proof.scale (Poly.term (-1) [4, 3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 2))) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 5)))) (Proof.add (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 1))) (Proof.scale (Poly.term 1 [3, 2] Poly.zero) (Proof.known 2)))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 3 []))) (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 3 (Proof.hyp 5) (Proof.have 4 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 5 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] Poly.zero)) (Proof.known 1))) (Proof.scale (Poly.term 1 [4, 3] (Poly.term 1 [5] Poly.zero)) (Proof.known 2))) (Proof.left (Proof.known 3))) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 5)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3, 2, 0] (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] Poly.zero))) (Proof.known 1))) (Proof.scale (Poly.term 1 [3, 2] (Poly.term (-1) [4, 3] (Poly.term (-1) [5] Poly.zero))) (Proof.known 2))) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 5)))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 2 (Proof.hyp 4) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 1))) (Proof.right (Proof.known 2)))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 3 []))) (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 3 (Proof.hyp 5) (Proof.have 4 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 5 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] Poly.zero)) (Proof.known 1))) (Proof.scale (Poly.term 1 [4, 3] (Poly.term 1 [5] Poly.zero)) (Proof.known 2))) (Proof.left (Proof.known 3))) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 5)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3, 2, 0] (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] Poly.zero))) (Proof.known 1))) (Proof.scale (Poly.term 1 [3, 2] (Poly.term (-1) [4, 3] (Poly.term (-1) [5] Poly.zero))) (Proof.known 2))) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 5))))))))))]))])

theorem path0_in_bounds : path0.StaysInBounds contract :=
  in_bounds_of_check lemmas path0_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path1 : Path := (Path.mk [
  (Cond.le (Expr.input 2) (Expr.lit 1)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 1))),
  (Cond.le (Expr.input 3) (Expr.lit 2))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel1 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path1_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 14] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero))) Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 1))) (Proof.fact 1 [])) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 1))) (Proof.hyp 3)))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 13 []) (Proof.fact 12 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [5] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2))) (Proof.hyp 3))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 13 []) (Proof.fact 12 []))) (Proof.have 4 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 5 (Proof.hyp 2) (Proof.have 6 (Proof.left (Proof.known 5)) (Proof.have 7 (Proof.hyp 5) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 10 (Proof.hyp 3) (Proof.have 11 (Proof.left (Proof.known 10)) (Proof.have 12 (Proof.right (Proof.known 5)) (Proof.have 13 (Proof.right (Proof.known 7)) (Proof.have 14 (Proof.right (Proof.known 10)) (Proof.have 15 (Proof.add (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] Poly.zero)) (Proof.known 3))) (Proof.scale (Poly.term 2 [4, 3] (Poly.term 2 [5] Poly.zero)) (Proof.known 4))) (Proof.known 6))) (Proof.known 8)) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] Poly.zero)) (Proof.known 3))) (Proof.scale (Poly.term (-2) [4, 3] (Poly.term (-2) [5] Poly.zero)) (Proof.known 4))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14))) (Proof.cut 2 (Proof.add (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.scale (Poly.term 2 [3, 2] Poly.zero) (Proof.known 4)))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] Poly.zero)) (Proof.known 3))) (Proof.scale (Poly.term 2 [4, 3] (Poly.term 2 [5] Poly.zero)) (Proof.known 4))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 6))) (Proof.known 8)) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.scale (Poly.term 2 [3, 2] Poly.zero) (Proof.known 4))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14))))))))))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 2 (Proof.hyp 4) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 1))) (Proof.right (Proof.known 2)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 13 []) (Proof.fact 12 []))) (Proof.have 4 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 5 (Proof.hyp 2) (Proof.have 6 (Proof.left (Proof.known 5)) (Proof.have 7 (Proof.hyp 5) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 10 (Proof.hyp 3) (Proof.have 11 (Proof.left (Proof.known 10)) (Proof.have 12 (Proof.right (Proof.known 5)) (Proof.have 13 (Proof.right (Proof.known 7)) (Proof.have 14 (Proof.right (Proof.known 10)) (Proof.have 15 (Proof.add (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] Poly.zero)) (Proof.known 3))) (Proof.scale (Poly.term 2 [4, 3] (Poly.term 2 [5] Poly.zero)) (Proof.known 4))) (Proof.known 6))) (Proof.known 8)) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] Poly.zero)) (Proof.known 3))) (Proof.scale (Poly.term (-2) [4, 3] (Poly.term (-2) [5] Poly.zero)) (Proof.known 4))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14))) (Proof.cut 2 (Proof.add (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.scale (Poly.term 2 [3, 2] Poly.zero) (Proof.known 4)))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] Poly.zero)) (Proof.known 3))) (Proof.scale (Poly.term 2 [4, 3] (Poly.term 2 [5] Poly.zero)) (Proof.known 4))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 6))) (Proof.known 8)) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.scale (Poly.term 2 [3, 2] Poly.zero) (Proof.known 4))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14)))))))))))))))))]))])

theorem path1_in_bounds : path1.StaysInBounds contract :=
  in_bounds_of_check lemmas path1_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path2 : Path := (Path.mk [
  (Cond.le (Expr.input 2) (Expr.lit 1)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 2))),
  (Cond.le (Expr.input 3) (Expr.lit 4))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel2 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path2_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 14] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero))) Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 1))) (Proof.fact 1 [])) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 1))) (Proof.hyp 3)))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 12 [])) (Proof.add (Proof.known 0) (Proof.fact 13 []))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [5] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2))) (Proof.hyp 3))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 12 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 3)) (Proof.have 8 (Proof.hyp 5) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.right (Proof.known 8)) (Proof.have 14 (Proof.right (Proof.known 11)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.hyp 0))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))))))))))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 2 (Proof.hyp 4) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 1))) (Proof.right (Proof.known 2)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 12 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 3)) (Proof.have 8 (Proof.hyp 5) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.right (Proof.known 8)) (Proof.have 14 (Proof.right (Proof.known 11)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.hyp 0))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14)))))))))))))))))]))])

theorem path2_in_bounds : path2.StaysInBounds contract :=
  in_bounds_of_check lemmas path2_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path3 : Path := (Path.mk [
  (Cond.le (Expr.input 2) (Expr.lit 1)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 4))),
  (Cond.le (Expr.input 3) (Expr.lit 8))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel3 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path3_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 14] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero))) Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 1))) (Proof.fact 1 [])) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 1))) (Proof.hyp 3)))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 12 [])) (Proof.add (Proof.known 0) (Proof.fact 13 []))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [5] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2))) (Proof.hyp 3))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 12 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 5)) (Proof.have 8 (Proof.hyp 5) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.right (Proof.known 8)) (Proof.have 14 (Proof.right (Proof.known 11)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.hyp 0))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))))))))))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 2 (Proof.hyp 4) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 1))) (Proof.right (Proof.known 2)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 12 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 5)) (Proof.have 8 (Proof.hyp 5) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.right (Proof.known 8)) (Proof.have 14 (Proof.right (Proof.known 11)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.hyp 0))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14)))))))))))))))))]))])

theorem path3_in_bounds : path3.StaysInBounds contract :=
  in_bounds_of_check lemmas path3_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path4 : Path := (Path.mk [
  (Cond.le (Expr.input 2) (Expr.lit 1)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 8))),
  (Cond.le (Expr.input 3) (Expr.lit 16))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel4 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path4_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 14] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero))) Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 1))) (Proof.fact 1 [])) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 1))) (Proof.hyp 3)))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 12 [])) (Proof.add (Proof.known 0) (Proof.fact 13 []))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [5] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2))) (Proof.hyp 3))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 12 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 9)) (Proof.have 8 (Proof.hyp 5) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.right (Proof.known 8)) (Proof.have 14 (Proof.right (Proof.known 11)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.hyp 0))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))))))))))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 2 (Proof.hyp 4) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 1))) (Proof.right (Proof.known 2)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 12 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 9)) (Proof.have 8 (Proof.hyp 5) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.right (Proof.known 8)) (Proof.have 14 (Proof.right (Proof.known 11)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.hyp 0))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14)))))))))))))))))]))])

theorem path4_in_bounds : path4.StaysInBounds contract :=
  in_bounds_of_check lemmas path4_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path5 : Path := (Path.mk [
  (Cond.le (Expr.input 2) (Expr.lit 1)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 16))),
  (Cond.le (Expr.input 3) (Expr.lit 32))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel5 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path5_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 14] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero))) Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 1))) (Proof.fact 1 [])) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 1))) (Proof.hyp 3)))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 12 [])) (Proof.add (Proof.known 0) (Proof.fact 13 []))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [5] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2))) (Proof.hyp 3))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 12 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 17)) (Proof.have 8 (Proof.hyp 5) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.right (Proof.known 8)) (Proof.have 14 (Proof.right (Proof.known 11)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.hyp 0))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))))))))))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 2 (Proof.hyp 4) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 1))) (Proof.right (Proof.known 2)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 12 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 17)) (Proof.have 8 (Proof.hyp 5) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.right (Proof.known 8)) (Proof.have 14 (Proof.right (Proof.known 11)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.hyp 0))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14)))))))))))))))))]))])

theorem path5_in_bounds : path5.StaysInBounds contract :=
  in_bounds_of_check lemmas path5_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path6 : Path := (Path.mk [
  (Cond.le (Expr.input 2) (Expr.lit 1)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 32))),
  (Cond.le (Expr.input 3) (Expr.lit 64))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel6 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path6_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 14] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero))) Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 1))) (Proof.fact 1 [])) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 1))) (Proof.hyp 3)))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 12 [])) (Proof.add (Proof.known 0) (Proof.fact 13 []))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [5] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2))) (Proof.hyp 3))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 12 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 33)) (Proof.have 8 (Proof.hyp 5) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.right (Proof.known 8)) (Proof.have 14 (Proof.right (Proof.known 11)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.hyp 0))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))))))))))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 2 (Proof.hyp 4) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 1))) (Proof.right (Proof.known 2)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 12 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 33)) (Proof.have 8 (Proof.hyp 5) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.right (Proof.known 8)) (Proof.have 14 (Proof.right (Proof.known 11)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.hyp 0))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14)))))))))))))))))]))])

theorem path6_in_bounds : path6.StaysInBounds contract :=
  in_bounds_of_check lemmas path6_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path7 : Path := (Path.mk [
  (Cond.le (Expr.input 2) (Expr.lit 1)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 64))),
  (Cond.le (Expr.input 3) (Expr.lit 128))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel7 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path7_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 14] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero))) Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 1))) (Proof.fact 1 [])) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 1))) (Proof.hyp 3)))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 12 [])) (Proof.add (Proof.known 0) (Proof.fact 13 []))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [5] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2))) (Proof.hyp 3))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 12 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 65)) (Proof.have 8 (Proof.hyp 5) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.right (Proof.known 8)) (Proof.have 14 (Proof.right (Proof.known 11)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.hyp 0))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))))))))))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 2 (Proof.hyp 4) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 1))) (Proof.right (Proof.known 2)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 12 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 65)) (Proof.have 8 (Proof.hyp 5) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.right (Proof.known 8)) (Proof.have 14 (Proof.right (Proof.known 11)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.hyp 0))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14)))))))))))))))))]))])

theorem path7_in_bounds : path7.StaysInBounds contract :=
  in_bounds_of_check lemmas path7_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path8 : Path := (Path.mk [(Cond.le (Expr.input 2) (Expr.lit 1)), (Cond.not (Cond.le (Expr.input 3) (Expr.lit 128)))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel8 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path8_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 14] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero))) Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 1))) (Proof.fact 1 [])) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 1))) (Proof.hyp 3)))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 12 [])) (Proof.add (Proof.known 0) (Proof.fact 8 []))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [5] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2))) (Proof.hyp 3))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 12 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 129)) (Proof.have 8 (Proof.hyp 5) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.right (Proof.known 8)) (Proof.have 14 (Proof.right (Proof.known 11)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.hyp 0))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))))))))))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 2 (Proof.hyp 4) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 1))) (Proof.right (Proof.known 2)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 11 []) (Proof.fact 2 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 12 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 129)) (Proof.have 8 (Proof.hyp 5) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.right (Proof.known 8)) (Proof.have 14 (Proof.right (Proof.known 11)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.hyp 0))) (Proof.mul (Proof.known 7) (Proof.known 13))) (Proof.mul (Proof.known 10) (Proof.known 14)))))))))))))))))]))])

theorem path8_in_bounds : path8.StaysInBounds contract :=
  in_bounds_of_check lemmas path8_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path9 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 1))),
  (Cond.le (Expr.input 2) (Expr.lit 2)),
  (Cond.le (Expr.input 3) (Expr.lit 1))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel9 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path9_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 18] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] Poly.zero))) Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 1)))) (Proof.fact 1 [])) (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 1)))) (Proof.hyp 3)))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 13 []) (Proof.fact 3 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2)))) (Proof.left (Proof.known 3))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [5] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2)))) (Proof.right (Proof.known 3))) (Proof.hyp 4)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 13 []) (Proof.fact 3 []))) (Proof.have 4 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 6 (Proof.left (Proof.hyp 5)) (Proof.have 7 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 8 (Proof.hyp 3) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.add (Proof.left (Proof.hyp 0)) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 4))) (Proof.have 11 (Proof.right (Proof.known 8)) (Proof.have 12 (Proof.add (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.scale (Poly.term 1 [4, 3] (Poly.term 1 [5] Poly.zero)) (Proof.known 4))) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.scale (Poly.term (-1) [4, 3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 4))) (Proof.known 10))) (Proof.mul (Proof.known 7) (Proof.known 11))) (Proof.cut 2 (Proof.add (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.scale (Poly.term 1 [3, 2] Poly.zero) (Proof.known 4)))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.scale (Poly.term 1 [4, 3] (Poly.term 1 [5] Poly.zero)) (Proof.known 4))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.known 12)) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.scale (Poly.term 1 [3, 2] Poly.zero) (Proof.known 4))) (Proof.known 10))) (Proof.mul (Proof.known 7) (Proof.known 11)))))))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.hyp 1)))) (Proof.left (Proof.hyp 4))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 1))) (Proof.add (Proof.hyp 0) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 1)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 13 []) (Proof.fact 3 []))) (Proof.have 4 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 6 (Proof.left (Proof.hyp 5)) (Proof.have 7 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 8 (Proof.hyp 3) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.add (Proof.left (Proof.hyp 0)) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 4))) (Proof.have 11 (Proof.right (Proof.known 8)) (Proof.have 12 (Proof.add (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.scale (Poly.term 1 [4, 3] (Poly.term 1 [5] Poly.zero)) (Proof.known 4))) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.scale (Poly.term (-1) [4, 3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 4))) (Proof.known 10))) (Proof.mul (Proof.known 7) (Proof.known 11))) (Proof.cut 2 (Proof.add (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.scale (Poly.term 1 [3, 2] Poly.zero) (Proof.known 4)))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.scale (Poly.term 1 [4, 3] (Poly.term 1 [5] Poly.zero)) (Proof.known 4))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.known 12)) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.scale (Poly.term 1 [3, 2] Poly.zero) (Proof.known 4))) (Proof.known 10))) (Proof.mul (Proof.known 7) (Proof.known 11))))))))))))))]))])

theorem path9_in_bounds : path9.StaysInBounds contract :=
  in_bounds_of_check lemmas path9_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path10 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 1))),
  (Cond.le (Expr.input 2) (Expr.lit 2)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 1))),
  (Cond.le (Expr.input 3) (Expr.lit 2))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel10 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path10_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 1)))) (Proof.fact 1 [])) (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 1)))) (Proof.hyp 3)))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 14 []) (Proof.fact 13 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2)))) (Proof.left (Proof.known 3))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [5] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2)))) (Proof.right (Proof.known 3))) (Proof.hyp 4)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 14 []) (Proof.fact 13 []))) (Proof.have 4 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 5 (Proof.hyp 2) (Proof.have 6 (Proof.left (Proof.known 5)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.left (Proof.hyp 5)) (Proof.have 9 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 10 (Proof.hyp 3) (Proof.have 11 (Proof.left (Proof.known 10)) (Proof.have 12 (Proof.right (Proof.known 5)) (Proof.have 13 (Proof.add (Proof.left (Proof.hyp 0)) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 4))) (Proof.have 14 (Proof.right (Proof.known 10)) (Proof.have 15 (Proof.add (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.scale (Poly.term 2 [4, 3] (Poly.term 2 [5] Poly.zero)) (Proof.known 4))) (Proof.known 6))) (Proof.known 7))) (Proof.known 8)) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.scale (Poly.term (-2) [4, 3] (Poly.term (-2) [5] Poly.zero)) (Proof.known 4))) (Proof.known 12))) (Proof.known 13))) (Proof.mul (Proof.known 9) (Proof.known 14))) (Proof.cut 4 (Proof.add (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.scale (Poly.term 2 [3, 2] Poly.zero) (Proof.known 4)))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.scale (Poly.term 2 [4, 3] (Poly.term 2 [5] Poly.zero)) (Proof.known 4))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 6))) (Proof.known 7))) (Proof.known 8)) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.cut 2 (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.scale (Poly.term 2 [3, 2] Poly.zero) (Proof.known 4))) (Proof.known 12))) (Proof.known 13))) (Proof.mul (Proof.known 9) (Proof.known 14))))))))))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.hyp 1)))) (Proof.left (Proof.hyp 4))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 1))) (Proof.add (Proof.hyp 0) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 1)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 14 []) (Proof.fact 13 []))) (Proof.have 4 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 5 (Proof.hyp 2) (Proof.have 6 (Proof.left (Proof.known 5)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.left (Proof.hyp 5)) (Proof.have 9 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 10 (Proof.hyp 3) (Proof.have 11 (Proof.left (Proof.known 10)) (Proof.have 12 (Proof.right (Proof.known 5)) (Proof.have 13 (Proof.add (Proof.left (Proof.hyp 0)) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 4))) (Proof.have 14 (Proof.right (Proof.known 10)) (Proof.have 15 (Proof.add (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.scale (Poly.term 2 [4, 3] (Poly.term 2 [5] Poly.zero)) (Proof.known 4))) (Proof.known 6))) (Proof.known 7))) (Proof.known 8)) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.scale (Poly.term (-2) [4, 3] (Poly.term (-2) [5] Poly.zero)) (Proof.known 4))) (Proof.known 12))) (Proof.known 13))) (Proof.mul (Proof.known 9) (Proof.known 14))) (Proof.cut 4 (Proof.add (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.scale (Poly.term 2 [3, 2] Poly.zero) (Proof.known 4)))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.scale (Poly.term 2 [4, 3] (Poly.term 2 [5] Poly.zero)) (Proof.known 4))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 6))) (Proof.known 7))) (Proof.known 8)) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.cut 2 (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.scale (Poly.term 2 [3, 2] Poly.zero) (Proof.known 4))) (Proof.known 12))) (Proof.known 13))) (Proof.mul (Proof.known 9) (Proof.known 14)))))))))))))))))]))])

theorem path10_in_bounds : path10.StaysInBounds contract :=
  in_bounds_of_check lemmas path10_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path11 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 1))),
  (Cond.le (Expr.input 2) (Expr.lit 2)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 2))),
  (Cond.le (Expr.input 3) (Expr.lit 4))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel11 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path11_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 1)))) (Proof.fact 1 [])) (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 1)))) (Proof.hyp 3)))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2)))) (Proof.left (Proof.known 3))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [5] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2)))) (Proof.right (Proof.known 3))) (Proof.hyp 4)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 13 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 3)) (Proof.have 8 (Proof.left (Proof.hyp 1)) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.add (Proof.left (Proof.known 13)) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 3))) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 14))) (Proof.mul (Proof.mul (Proof.nat 2) (Proof.known 10)) (Proof.known 15))) (Proof.mul (Proof.nat 2) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 7) (Proof.known 14)))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.hyp 1)))) (Proof.left (Proof.hyp 4))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 1))) (Proof.add (Proof.hyp 0) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 1)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 13 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 3)) (Proof.have 8 (Proof.left (Proof.hyp 1)) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.add (Proof.left (Proof.known 13)) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 3))) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 14))) (Proof.mul (Proof.mul (Proof.nat 2) (Proof.known 10)) (Proof.known 15))) (Proof.mul (Proof.nat 2) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 7) (Proof.known 14)))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path11_in_bounds : path11.StaysInBounds contract :=
  in_bounds_of_check lemmas path11_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path12 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 1))),
  (Cond.le (Expr.input 2) (Expr.lit 2)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 4))),
  (Cond.le (Expr.input 3) (Expr.lit 8))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel12 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path12_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 1)))) (Proof.fact 1 [])) (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 1)))) (Proof.hyp 3)))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2)))) (Proof.left (Proof.known 3))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [5] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2)))) (Proof.right (Proof.known 3))) (Proof.hyp 4)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 13 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 5)) (Proof.have 8 (Proof.left (Proof.hyp 1)) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.add (Proof.left (Proof.known 13)) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 3))) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 14))) (Proof.mul (Proof.mul (Proof.nat 2) (Proof.known 10)) (Proof.known 15))) (Proof.mul (Proof.nat 2) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 7) (Proof.known 14)))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.hyp 1)))) (Proof.left (Proof.hyp 4))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 1))) (Proof.add (Proof.hyp 0) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 1)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 13 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 5)) (Proof.have 8 (Proof.left (Proof.hyp 1)) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.add (Proof.left (Proof.known 13)) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 3))) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 14))) (Proof.mul (Proof.mul (Proof.nat 2) (Proof.known 10)) (Proof.known 15))) (Proof.mul (Proof.nat 2) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 7) (Proof.known 14)))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path12_in_bounds : path12.StaysInBounds contract :=
  in_bounds_of_check lemmas path12_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path13 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 1))),
  (Cond.le (Expr.input 2) (Expr.lit 2)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 8))),
  (Cond.le (Expr.input 3) (Expr.lit 16))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel13 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path13_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 1)))) (Proof.fact 1 [])) (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 1)))) (Proof.hyp 3)))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2)))) (Proof.left (Proof.known 3))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [5] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2)))) (Proof.right (Proof.known 3))) (Proof.hyp 4)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 13 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 9)) (Proof.have 8 (Proof.left (Proof.hyp 1)) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.add (Proof.left (Proof.known 13)) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 3))) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 14))) (Proof.mul (Proof.mul (Proof.nat 2) (Proof.known 10)) (Proof.known 15))) (Proof.mul (Proof.nat 2) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 7) (Proof.known 14)))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.hyp 1)))) (Proof.left (Proof.hyp 4))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 1))) (Proof.add (Proof.hyp 0) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 1)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 13 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 9)) (Proof.have 8 (Proof.left (Proof.hyp 1)) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.add (Proof.left (Proof.known 13)) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 3))) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 14))) (Proof.mul (Proof.mul (Proof.nat 2) (Proof.known 10)) (Proof.known 15))) (Proof.mul (Proof.nat 2) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 7) (Proof.known 14)))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path13_in_bounds : path13.StaysInBounds contract :=
  in_bounds_of_check lemmas path13_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path14 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 1))),
  (Cond.le (Expr.input 2) (Expr.lit 2)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 16))),
  (Cond.le (Expr.input 3) (Expr.lit 32))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel14 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path14_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 1)))) (Proof.fact 1 [])) (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 1)))) (Proof.hyp 3)))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2)))) (Proof.left (Proof.known 3))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [5] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2)))) (Proof.right (Proof.known 3))) (Proof.hyp 4)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 13 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 17)) (Proof.have 8 (Proof.left (Proof.hyp 1)) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.add (Proof.left (Proof.known 13)) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 3))) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 14))) (Proof.mul (Proof.mul (Proof.nat 2) (Proof.known 10)) (Proof.known 15))) (Proof.mul (Proof.nat 2) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 7) (Proof.known 14)))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.hyp 1)))) (Proof.left (Proof.hyp 4))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 1))) (Proof.add (Proof.hyp 0) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 1)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 13 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 17)) (Proof.have 8 (Proof.left (Proof.hyp 1)) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.add (Proof.left (Proof.known 13)) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 3))) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 14))) (Proof.mul (Proof.mul (Proof.nat 2) (Proof.known 10)) (Proof.known 15))) (Proof.mul (Proof.nat 2) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 7) (Proof.known 14)))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path14_in_bounds : path14.StaysInBounds contract :=
  in_bounds_of_check lemmas path14_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path15 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 1))),
  (Cond.le (Expr.input 2) (Expr.lit 2)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 32))),
  (Cond.le (Expr.input 3) (Expr.lit 64))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel15 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path15_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 1)))) (Proof.fact 1 [])) (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 1)))) (Proof.hyp 3)))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2)))) (Proof.left (Proof.known 3))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [5] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2)))) (Proof.right (Proof.known 3))) (Proof.hyp 4)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 13 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 33)) (Proof.have 8 (Proof.left (Proof.hyp 1)) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.add (Proof.left (Proof.known 13)) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 3))) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 14))) (Proof.mul (Proof.mul (Proof.nat 2) (Proof.known 10)) (Proof.known 15))) (Proof.mul (Proof.nat 2) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 7) (Proof.known 14)))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.hyp 1)))) (Proof.left (Proof.hyp 4))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 1))) (Proof.add (Proof.hyp 0) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 1)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 13 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 33)) (Proof.have 8 (Proof.left (Proof.hyp 1)) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.add (Proof.left (Proof.known 13)) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 3))) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 14))) (Proof.mul (Proof.mul (Proof.nat 2) (Proof.known 10)) (Proof.known 15))) (Proof.mul (Proof.nat 2) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 7) (Proof.known 14)))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path15_in_bounds : path15.StaysInBounds contract :=
  in_bounds_of_check lemmas path15_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path16 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 1))),
  (Cond.le (Expr.input 2) (Expr.lit 2)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 64))),
  (Cond.le (Expr.input 3) (Expr.lit 128))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel16 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path16_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 1)))) (Proof.fact 1 [])) (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 1)))) (Proof.hyp 3)))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2)))) (Proof.left (Proof.known 3))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [5] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2)))) (Proof.right (Proof.known 3))) (Proof.hyp 4)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 13 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 65)) (Proof.have 8 (Proof.left (Proof.hyp 1)) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.add (Proof.left (Proof.known 13)) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 3))) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 14))) (Proof.mul (Proof.mul (Proof.nat 2) (Proof.known 10)) (Proof.known 15))) (Proof.mul (Proof.nat 2) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 7) (Proof.known 14)))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.hyp 1)))) (Proof.left (Proof.hyp 4))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 1))) (Proof.add (Proof.hyp 0) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 1)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 13 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 65)) (Proof.have 8 (Proof.left (Proof.hyp 1)) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.add (Proof.left (Proof.known 13)) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 3))) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 14))) (Proof.mul (Proof.mul (Proof.nat 2) (Proof.known 10)) (Proof.known 15))) (Proof.mul (Proof.nat 2) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 7) (Proof.known 14)))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path16_in_bounds : path16.StaysInBounds contract :=
  in_bounds_of_check lemmas path16_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path17 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 1))),
  (Cond.le (Expr.input 2) (Expr.lit 2)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 128)))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel17 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path17_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 1)))) (Proof.fact 1 [])) (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 1)))) (Proof.hyp 3)))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 8 []))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2)))) (Proof.left (Proof.known 3))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [5] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2)))) (Proof.right (Proof.known 3))) (Proof.hyp 4)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 13 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 129)) (Proof.have 8 (Proof.left (Proof.hyp 1)) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.add (Proof.left (Proof.known 13)) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 3))) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 14))) (Proof.mul (Proof.mul (Proof.nat 2) (Proof.known 10)) (Proof.known 15))) (Proof.mul (Proof.nat 2) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 7) (Proof.known 14)))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [5] Poly.zero) (Proof.known 1))) (Proof.left (Proof.hyp 1)))) (Proof.left (Proof.hyp 4))) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [3] (Poly.term (-1) [5] Poly.zero)) (Proof.known 1))) (Proof.add (Proof.hyp 0) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 1)))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 11 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.fact 13 []) (Proof.have 7 (Proof.add (Proof.known 6) (Proof.nat 129)) (Proof.have 8 (Proof.left (Proof.hyp 1)) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.add (Proof.left (Proof.known 13)) (Proof.scale (Poly.term (-1) [3] (Poly.term 1 [5] Poly.zero)) (Proof.known 3))) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 1] (Poly.term (-1) [5, 1] Poly.zero)) (Proof.known 3))) (Proof.right (Proof.known 4))) (Proof.mul (Proof.known 7) (Proof.known 14))) (Proof.mul (Proof.mul (Proof.nat 2) (Proof.known 10)) (Proof.known 15))) (Proof.mul (Proof.nat 2) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3)))))) (Proof.known 6))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 1] (Poly.term 1 [5, 1] Poly.zero)) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 5)) (Proof.mul (Proof.known 7) (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.scale (Poly.term 1 [3, 2, 1] Poly.zero) (Proof.known 3))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 7) (Proof.known 14)))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path17_in_bounds : path17.StaysInBounds contract :=
  in_bounds_of_check lemmas path17_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path18 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 2))),
  (Cond.le (Expr.input 2) (Expr.lit 4)),
  (Cond.le (Expr.input 3) (Expr.lit 1))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel18 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path18_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 18] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] Poly.zero))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 13 []) (Proof.fact 3 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 13 []) (Proof.fact 3 []))) (Proof.have 4 (Proof.left (Proof.hyp 1)) (Proof.have 5 (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.have 6 (Proof.left (Proof.hyp 5)) (Proof.have 7 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 5)) (Proof.have 8 (Proof.hyp 3) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.left (Proof.hyp 0)) (Proof.have 11 (Proof.right (Proof.known 8)) (Proof.have 12 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.known 10)) (Proof.mul (Proof.known 7) (Proof.known 11))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 12)) (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.known 10)) (Proof.mul (Proof.known 7) (Proof.known 11)))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 13 []) (Proof.fact 3 []))) (Proof.have 4 (Proof.left (Proof.hyp 1)) (Proof.have 5 (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.have 6 (Proof.left (Proof.hyp 5)) (Proof.have 7 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 5)) (Proof.have 8 (Proof.hyp 3) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.left (Proof.hyp 0)) (Proof.have 11 (Proof.right (Proof.known 8)) (Proof.have 12 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.known 10)) (Proof.mul (Proof.known 7) (Proof.known 11))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 12)) (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.known 10)) (Proof.mul (Proof.known 7) (Proof.known 11))))))))))))))]))])

theorem path18_in_bounds : path18.StaysInBounds contract :=
  in_bounds_of_check lemmas path18_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path19 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 2))),
  (Cond.le (Expr.input 2) (Expr.lit 4)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 1))),
  (Cond.le (Expr.input 3) (Expr.lit 2))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel19 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path19_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 14 []) (Proof.fact 13 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 14 []) (Proof.fact 13 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.left (Proof.hyp 1)) (Proof.have 7 (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.have 8 (Proof.left (Proof.hyp 5)) (Proof.have 9 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 10 (Proof.hyp 3) (Proof.have 11 (Proof.left (Proof.known 10)) (Proof.have 12 (Proof.right (Proof.known 4)) (Proof.have 13 (Proof.left (Proof.hyp 0)) (Proof.have 14 (Proof.right (Proof.known 10)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 8))) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14))) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3)))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 8))) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 14 []) (Proof.fact 13 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.left (Proof.hyp 1)) (Proof.have 7 (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.have 8 (Proof.left (Proof.hyp 5)) (Proof.have 9 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 10 (Proof.hyp 3) (Proof.have 11 (Proof.left (Proof.known 10)) (Proof.have 12 (Proof.right (Proof.known 4)) (Proof.have 13 (Proof.left (Proof.hyp 0)) (Proof.have 14 (Proof.right (Proof.known 10)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 8))) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14))) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3)))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 8))) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14)))))))))))))))))]))])

theorem path19_in_bounds : path19.StaysInBounds contract :=
  in_bounds_of_check lemmas path19_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path20 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 2))),
  (Cond.le (Expr.input 2) (Expr.lit 4)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 2))),
  (Cond.le (Expr.input 3) (Expr.lit 4))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel20 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path20_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 3)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 3))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 3)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 3))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path20_in_bounds : path20.StaysInBounds contract :=
  in_bounds_of_check lemmas path20_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path21 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 2))),
  (Cond.le (Expr.input 2) (Expr.lit 4)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 4))),
  (Cond.le (Expr.input 3) (Expr.lit 8))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel21 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path21_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 5)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 3))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 5)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 3))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path21_in_bounds : path21.StaysInBounds contract :=
  in_bounds_of_check lemmas path21_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path22 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 2))),
  (Cond.le (Expr.input 2) (Expr.lit 4)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 8))),
  (Cond.le (Expr.input 3) (Expr.lit 16))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel22 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path22_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 9)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 3))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 9)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 3))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path22_in_bounds : path22.StaysInBounds contract :=
  in_bounds_of_check lemmas path22_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path23 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 2))),
  (Cond.le (Expr.input 2) (Expr.lit 4)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 16))),
  (Cond.le (Expr.input 3) (Expr.lit 32))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel23 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path23_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 17)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 3))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 17)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 3))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path23_in_bounds : path23.StaysInBounds contract :=
  in_bounds_of_check lemmas path23_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path24 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 2))),
  (Cond.le (Expr.input 2) (Expr.lit 4)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 32))),
  (Cond.le (Expr.input 3) (Expr.lit 64))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel24 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path24_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 33)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 3))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 33)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 3))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path24_in_bounds : path24.StaysInBounds contract :=
  in_bounds_of_check lemmas path24_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path25 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 2))),
  (Cond.le (Expr.input 2) (Expr.lit 4)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 64))),
  (Cond.le (Expr.input 3) (Expr.lit 128))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel25 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path25_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 65)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 3))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 65)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 3))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path25_in_bounds : path25.StaysInBounds contract :=
  in_bounds_of_check lemmas path25_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path26 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 2))),
  (Cond.le (Expr.input 2) (Expr.lit 4)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 128)))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel26 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path26_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 8 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 129)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 3))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 3)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 129)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 3))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path26_in_bounds : path26.StaysInBounds contract :=
  in_bounds_of_check lemmas path26_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path27 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 4))),
  (Cond.le (Expr.input 2) (Expr.lit 8)),
  (Cond.le (Expr.input 3) (Expr.lit 1))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel27 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path27_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 18] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] Poly.zero))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 5)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 13 []) (Proof.fact 3 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 13 []) (Proof.fact 3 []))) (Proof.have 4 (Proof.left (Proof.hyp 1)) (Proof.have 5 (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.have 6 (Proof.left (Proof.hyp 5)) (Proof.have 7 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 5)) (Proof.have 8 (Proof.hyp 3) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.left (Proof.hyp 0)) (Proof.have 11 (Proof.right (Proof.known 8)) (Proof.have 12 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.known 10)) (Proof.mul (Proof.known 7) (Proof.known 11))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 12)) (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.known 10)) (Proof.mul (Proof.known 7) (Proof.known 11)))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 13 []) (Proof.fact 3 []))) (Proof.have 4 (Proof.left (Proof.hyp 1)) (Proof.have 5 (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.have 6 (Proof.left (Proof.hyp 5)) (Proof.have 7 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 5)) (Proof.have 8 (Proof.hyp 3) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.left (Proof.hyp 0)) (Proof.have 11 (Proof.right (Proof.known 8)) (Proof.have 12 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.known 10)) (Proof.mul (Proof.known 7) (Proof.known 11))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 12)) (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.known 10)) (Proof.mul (Proof.known 7) (Proof.known 11))))))))))))))]))])

theorem path27_in_bounds : path27.StaysInBounds contract :=
  in_bounds_of_check lemmas path27_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path28 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 4))),
  (Cond.le (Expr.input 2) (Expr.lit 8)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 1))),
  (Cond.le (Expr.input 3) (Expr.lit 2))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel28 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path28_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 5)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 14 []) (Proof.fact 13 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 14 []) (Proof.fact 13 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.left (Proof.hyp 1)) (Proof.have 7 (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.have 8 (Proof.left (Proof.hyp 5)) (Proof.have 9 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 10 (Proof.hyp 3) (Proof.have 11 (Proof.left (Proof.known 10)) (Proof.have 12 (Proof.right (Proof.known 4)) (Proof.have 13 (Proof.left (Proof.hyp 0)) (Proof.have 14 (Proof.right (Proof.known 10)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 8))) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14))) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3)))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 8))) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 14 []) (Proof.fact 13 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.left (Proof.hyp 1)) (Proof.have 7 (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.have 8 (Proof.left (Proof.hyp 5)) (Proof.have 9 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 10 (Proof.hyp 3) (Proof.have 11 (Proof.left (Proof.known 10)) (Proof.have 12 (Proof.right (Proof.known 4)) (Proof.have 13 (Proof.left (Proof.hyp 0)) (Proof.have 14 (Proof.right (Proof.known 10)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 8))) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14))) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3)))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 8))) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14)))))))))))))))))]))])

theorem path28_in_bounds : path28.StaysInBounds contract :=
  in_bounds_of_check lemmas path28_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path29 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 4))),
  (Cond.le (Expr.input 2) (Expr.lit 8)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 2))),
  (Cond.le (Expr.input 3) (Expr.lit 4))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel29 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path29_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 5)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 3)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 5))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 3)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 5))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path29_in_bounds : path29.StaysInBounds contract :=
  in_bounds_of_check lemmas path29_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path30 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 4))),
  (Cond.le (Expr.input 2) (Expr.lit 8)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 4))),
  (Cond.le (Expr.input 3) (Expr.lit 8))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel30 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path30_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 5)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 5)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 5))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 5)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 5))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path30_in_bounds : path30.StaysInBounds contract :=
  in_bounds_of_check lemmas path30_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path31 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 4))),
  (Cond.le (Expr.input 2) (Expr.lit 8)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 8))),
  (Cond.le (Expr.input 3) (Expr.lit 16))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel31 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path31_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 5)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 9)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 5))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 9)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 5))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path31_in_bounds : path31.StaysInBounds contract :=
  in_bounds_of_check lemmas path31_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path32 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 4))),
  (Cond.le (Expr.input 2) (Expr.lit 8)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 16))),
  (Cond.le (Expr.input 3) (Expr.lit 32))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel32 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path32_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 5)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 17)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 5))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 17)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 5))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path32_in_bounds : path32.StaysInBounds contract :=
  in_bounds_of_check lemmas path32_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path33 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 4))),
  (Cond.le (Expr.input 2) (Expr.lit 8)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 32))),
  (Cond.le (Expr.input 3) (Expr.lit 64))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel33 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path33_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 5)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 33)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 5))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 33)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 5))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path33_in_bounds : path33.StaysInBounds contract :=
  in_bounds_of_check lemmas path33_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path34 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 4))),
  (Cond.le (Expr.input 2) (Expr.lit 8)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 64))),
  (Cond.le (Expr.input 3) (Expr.lit 128))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel34 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path34_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 5)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 65)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 5))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 65)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 5))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path34_in_bounds : path34.StaysInBounds contract :=
  in_bounds_of_check lemmas path34_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path35 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 4))),
  (Cond.le (Expr.input 2) (Expr.lit 8)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 128)))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel35 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path35_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 5)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 8 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 129)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 5))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 5)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 129)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 5))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path35_in_bounds : path35.StaysInBounds contract :=
  in_bounds_of_check lemmas path35_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path36 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 8))),
  (Cond.le (Expr.input 2) (Expr.lit 16)),
  (Cond.le (Expr.input 3) (Expr.lit 1))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel36 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path36_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 18] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] Poly.zero))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 9)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 13 []) (Proof.fact 3 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 13 []) (Proof.fact 3 []))) (Proof.have 4 (Proof.left (Proof.hyp 1)) (Proof.have 5 (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.have 6 (Proof.left (Proof.hyp 5)) (Proof.have 7 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 5)) (Proof.have 8 (Proof.hyp 3) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.left (Proof.hyp 0)) (Proof.have 11 (Proof.right (Proof.known 8)) (Proof.have 12 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.known 10)) (Proof.mul (Proof.known 7) (Proof.known 11))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 12)) (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.known 10)) (Proof.mul (Proof.known 7) (Proof.known 11)))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 13 []) (Proof.fact 3 []))) (Proof.have 4 (Proof.left (Proof.hyp 1)) (Proof.have 5 (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.have 6 (Proof.left (Proof.hyp 5)) (Proof.have 7 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 5)) (Proof.have 8 (Proof.hyp 3) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.left (Proof.hyp 0)) (Proof.have 11 (Proof.right (Proof.known 8)) (Proof.have 12 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.known 10)) (Proof.mul (Proof.known 7) (Proof.known 11))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 12)) (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.known 10)) (Proof.mul (Proof.known 7) (Proof.known 11))))))))))))))]))])

theorem path36_in_bounds : path36.StaysInBounds contract :=
  in_bounds_of_check lemmas path36_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path37 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 8))),
  (Cond.le (Expr.input 2) (Expr.lit 16)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 1))),
  (Cond.le (Expr.input 3) (Expr.lit 2))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel37 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path37_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 9)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 14 []) (Proof.fact 13 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 14 []) (Proof.fact 13 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.left (Proof.hyp 1)) (Proof.have 7 (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.have 8 (Proof.left (Proof.hyp 5)) (Proof.have 9 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 10 (Proof.hyp 3) (Proof.have 11 (Proof.left (Proof.known 10)) (Proof.have 12 (Proof.right (Proof.known 4)) (Proof.have 13 (Proof.left (Proof.hyp 0)) (Proof.have 14 (Proof.right (Proof.known 10)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 8))) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14))) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3)))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 8))) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 14 []) (Proof.fact 13 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.left (Proof.hyp 1)) (Proof.have 7 (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.have 8 (Proof.left (Proof.hyp 5)) (Proof.have 9 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 10 (Proof.hyp 3) (Proof.have 11 (Proof.left (Proof.known 10)) (Proof.have 12 (Proof.right (Proof.known 4)) (Proof.have 13 (Proof.left (Proof.hyp 0)) (Proof.have 14 (Proof.right (Proof.known 10)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 8))) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14))) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3)))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 8))) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14)))))))))))))))))]))])

theorem path37_in_bounds : path37.StaysInBounds contract :=
  in_bounds_of_check lemmas path37_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path38 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 8))),
  (Cond.le (Expr.input 2) (Expr.lit 16)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 2))),
  (Cond.le (Expr.input 3) (Expr.lit 4))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel38 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path38_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 9)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 3)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 9))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 3)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 9))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path38_in_bounds : path38.StaysInBounds contract :=
  in_bounds_of_check lemmas path38_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path39 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 8))),
  (Cond.le (Expr.input 2) (Expr.lit 16)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 4))),
  (Cond.le (Expr.input 3) (Expr.lit 8))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel39 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path39_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 9)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 5)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 9))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 5)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 9))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path39_in_bounds : path39.StaysInBounds contract :=
  in_bounds_of_check lemmas path39_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path40 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 8))),
  (Cond.le (Expr.input 2) (Expr.lit 16)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 8))),
  (Cond.le (Expr.input 3) (Expr.lit 16))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel40 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path40_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 9)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 9)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 9))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 9)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 9))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path40_in_bounds : path40.StaysInBounds contract :=
  in_bounds_of_check lemmas path40_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path41 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 8))),
  (Cond.le (Expr.input 2) (Expr.lit 16)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 16))),
  (Cond.le (Expr.input 3) (Expr.lit 32))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel41 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path41_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 9)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 17)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 9))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 17)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 9))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path41_in_bounds : path41.StaysInBounds contract :=
  in_bounds_of_check lemmas path41_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path42 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 8))),
  (Cond.le (Expr.input 2) (Expr.lit 16)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 32))),
  (Cond.le (Expr.input 3) (Expr.lit 64))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel42 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path42_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 9)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 33)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 9))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 33)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 9))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path42_in_bounds : path42.StaysInBounds contract :=
  in_bounds_of_check lemmas path42_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path43 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 8))),
  (Cond.le (Expr.input 2) (Expr.lit 16)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 64))),
  (Cond.le (Expr.input 3) (Expr.lit 128))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel43 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path43_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 9)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 14 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 65)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 9))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 65)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 9))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path43_in_bounds : path43.StaysInBounds contract :=
  in_bounds_of_check lemmas path43_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path44 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 8))),
  (Cond.le (Expr.input 2) (Expr.lit 16)),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 128)))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel44 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path44_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 9)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 12 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 13 [])) (Proof.add (Proof.known 0) (Proof.fact 8 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 12 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 129)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 9))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 9)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 13 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 129)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 9))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path44_in_bounds : path44.StaysInBounds contract :=
  in_bounds_of_check lemmas path44_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path45 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 2) (Expr.lit 16))), (Cond.le (Expr.input 3) (Expr.lit 1))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel45 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path45_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 18] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] Poly.zero))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 17)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 7 []))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 3 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 7 [])))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 3 []))) (Proof.have 4 (Proof.left (Proof.hyp 1)) (Proof.have 5 (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.have 6 (Proof.left (Proof.hyp 5)) (Proof.have 7 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 5)) (Proof.have 8 (Proof.hyp 3) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.left (Proof.hyp 0)) (Proof.have 11 (Proof.right (Proof.known 8)) (Proof.have 12 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.known 10)) (Proof.mul (Proof.known 7) (Proof.known 11))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 12)) (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.known 10)) (Proof.mul (Proof.known 7) (Proof.known 11)))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 12 []) (Proof.fact 3 []))) (Proof.have 4 (Proof.left (Proof.hyp 1)) (Proof.have 5 (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.have 6 (Proof.left (Proof.hyp 5)) (Proof.have 7 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 5)) (Proof.have 8 (Proof.hyp 3) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.left (Proof.hyp 0)) (Proof.have 11 (Proof.right (Proof.known 8)) (Proof.have 12 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.known 10)) (Proof.mul (Proof.known 7) (Proof.known 11))) (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 12)) (Proof.known 4)) (Proof.mul (Proof.known 5) (Proof.known 6))) (Proof.mul (Proof.known 7) (Proof.known 9))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.known 10)) (Proof.mul (Proof.known 7) (Proof.known 11))))))))))))))]))])

theorem path45_in_bounds : path45.StaysInBounds contract :=
  in_bounds_of_check lemmas path45_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path46 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 16))),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 1))),
  (Cond.le (Expr.input 3) (Expr.lit 2))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel46 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path46_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 17)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 7 []))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 13 []) (Proof.fact 12 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 7 [])))))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 13 []) (Proof.fact 12 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.left (Proof.hyp 1)) (Proof.have 7 (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.have 8 (Proof.left (Proof.hyp 5)) (Proof.have 9 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 10 (Proof.hyp 3) (Proof.have 11 (Proof.left (Proof.known 10)) (Proof.have 12 (Proof.right (Proof.known 4)) (Proof.have 13 (Proof.left (Proof.hyp 0)) (Proof.have 14 (Proof.right (Proof.known 10)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 8))) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14))) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3)))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 8))) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 13 []) (Proof.fact 12 []))) (Proof.have 4 (Proof.hyp 2) (Proof.have 5 (Proof.left (Proof.known 4)) (Proof.have 6 (Proof.left (Proof.hyp 1)) (Proof.have 7 (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.have 8 (Proof.left (Proof.hyp 5)) (Proof.have 9 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 7)) (Proof.have 10 (Proof.hyp 3) (Proof.have 11 (Proof.left (Proof.known 10)) (Proof.have 12 (Proof.right (Proof.known 4)) (Proof.have 13 (Proof.left (Proof.hyp 0)) (Proof.have 14 (Proof.right (Proof.known 10)) (Proof.have 15 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 8))) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [4, 3, 0] (Poly.term (-1) [5, 0] (Poly.term (-1) [6] Poly.zero))) (Proof.known 3))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14))) (Proof.cut 2 (Proof.add (Proof.fact 9 []) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3)))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [4, 3, 0] (Poly.term 1 [5, 0] (Poly.term 1 [6] Poly.zero))) (Proof.known 3))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.known 15)) (Proof.known 5))) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 8))) (Proof.mul (Proof.known 9) (Proof.known 11))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.scale (Poly.term 1 [3, 2, 0] Poly.zero) (Proof.known 3))) (Proof.known 12))) (Proof.known 13)) (Proof.mul (Proof.known 9) (Proof.known 14)))))))))))))))))]))])

theorem path46_in_bounds : path46.StaysInBounds contract :=
  in_bounds_of_check lemmas path46_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path47 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 16))),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 2))),
  (Cond.le (Expr.input 3) (Expr.lit 4))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel47 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path47_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 17)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 7 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 12 [])) (Proof.add (Proof.known 0) (Proof.fact 13 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 7 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 12 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 3)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 17))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 12 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 3)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 17))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path47_in_bounds : path47.StaysInBounds contract :=
  in_bounds_of_check lemmas path47_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path48 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 16))),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 4))),
  (Cond.le (Expr.input 3) (Expr.lit 8))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel48 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path48_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 17)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 7 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 12 [])) (Proof.add (Proof.known 0) (Proof.fact 13 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 7 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 12 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 5)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 17))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 12 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 5)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 17))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path48_in_bounds : path48.StaysInBounds contract :=
  in_bounds_of_check lemmas path48_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path49 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 16))),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 8))),
  (Cond.le (Expr.input 3) (Expr.lit 16))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel49 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path49_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 17)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 7 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 12 [])) (Proof.add (Proof.known 0) (Proof.fact 13 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 7 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 12 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 9)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 17))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 12 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 9)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 17))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path49_in_bounds : path49.StaysInBounds contract :=
  in_bounds_of_check lemmas path49_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path50 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 16))),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 16))),
  (Cond.le (Expr.input 3) (Expr.lit 32))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel50 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path50_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 17)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 7 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 12 [])) (Proof.add (Proof.known 0) (Proof.fact 13 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 7 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 12 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 17)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 17))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 12 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 17)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 17))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path50_in_bounds : path50.StaysInBounds contract :=
  in_bounds_of_check lemmas path50_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path51 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 16))),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 32))),
  (Cond.le (Expr.input 3) (Expr.lit 64))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel51 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path51_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 17)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 7 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 12 [])) (Proof.add (Proof.known 0) (Proof.fact 13 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 7 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 12 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 33)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 17))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 12 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 33)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 17))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path51_in_bounds : path51.StaysInBounds contract :=
  in_bounds_of_check lemmas path51_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path52 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 16))),
  (Cond.not (Cond.le (Expr.input 3) (Expr.lit 64))),
  (Cond.le (Expr.input 3) (Expr.lit 128))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel52 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path52_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 17)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 7 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 12 [])) (Proof.add (Proof.known 0) (Proof.fact 13 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 7 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 12 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 65)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 17))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 12 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 65)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 17))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path52_in_bounds : path52.StaysInBounds contract :=
  in_bounds_of_check lemmas path52_advice (by decide +kernel)

-- Buffers, by number: x, weight, y.
noncomputable def path53 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 2) (Expr.lit 16))), (Cond.not (Cond.le (Expr.input 3) (Expr.lit 128)))] [
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.input 3))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel53 (Expr.input 0) (Expr.input 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.input 1) (Expr.input 2))), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 3)), (Argument.float "constant f32 f32 4532020583610935537")])])])

noncomputable def path53_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 8, 17] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero)))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 11 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 17)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.fact 1 []))) (Proof.known 1)) (Proof.add (Proof.cut 65535 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.hyp 3)))) (Proof.fact 7 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 12 [])) (Proof.add (Proof.known 0) (Proof.fact 8 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.have 3 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.cut 65534 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))) (Proof.mul (Proof.known 2) (Proof.hyp 4)))) (Proof.fact 7 [])))))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 12 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 129)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 17))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15)))))))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.add (Proof.fact 11 []) (Proof.nat 17)) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 2) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 5 (Proof.fact 12 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 129)) (Proof.have 7 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.mul (Proof.known 6) (Proof.add (Proof.fact 11 []) (Proof.nat 17))) (Proof.have 9 (Proof.left (Proof.hyp 5)) (Proof.have 10 (Proof.mul (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.known 8)) (Proof.have 11 (Proof.hyp 3) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.hyp 0) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 11)) (Proof.have 16 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [4, 3, 1, 0] (Poly.term 1 [5, 1, 0] (Poly.term 1 [6, 1] (Poly.term 1 [7] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.right (Proof.known 3))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))) (Proof.fact 9 [])) (Proof.known 5))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 16)) (Proof.known 4)) (Proof.mul (Proof.known 6) (Proof.known 7))) (Proof.mul (Proof.known 8) (Proof.known 9))) (Proof.mul (Proof.known 10) (Proof.known 12))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 6) (Proof.known 14))) (Proof.mul (Proof.known 10) (Proof.known 15))))))))))))))))))]))])

theorem path53_in_bounds : path53.StaysInBounds contract :=
  in_bounds_of_check lemmas path53_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0, path1, path2, path3, path4, path5, path6, path7, path8, path9, path10, path11, path12, path13, path14, path15, path16, path17, path18, path19, path20, path21, path22, path23, path24, path25, path26, path27, path28, path29, path30, path31, path32, path33, path34, path35, path36, path37, path38, path39, path40, path41, path42, path43, path44, path45, path46, path47, path48, path49, path50, path51, path52, path53] []

noncomputable def coverage : Cert := (Cert.mk [(Atom.mk (Symbol.input 2) Poly.zero Poly.zero), (Atom.mk (Symbol.input 3) Poly.zero Poly.zero)] [
  (Proof.have 13 Proof.denial (Proof.have 14 (Proof.right (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 14)) (Proof.have 16 (Proof.right (Proof.known 15)) (Proof.have 17 (Proof.right (Proof.known 16)) (Proof.have 18 (Proof.right (Proof.known 17)) (Proof.have 19 (Proof.right (Proof.known 18)) (Proof.have 20 (Proof.right (Proof.known 19)) (Proof.have 21 (Proof.right (Proof.known 20)) (Proof.have 22 (Proof.right (Proof.known 21)) (Proof.have 23 (Proof.right (Proof.known 22)) (Proof.have 24 (Proof.right (Proof.known 23)) (Proof.have 25 (Proof.right (Proof.known 24)) (Proof.have 26 (Proof.right (Proof.known 25)) (Proof.have 27 (Proof.right (Proof.known 26)) (Proof.have 28 (Proof.right (Proof.known 27)) (Proof.have 29 (Proof.right (Proof.known 28)) (Proof.have 30 (Proof.right (Proof.known 29)) (Proof.have 31 (Proof.right (Proof.known 30)) (Proof.have 32 (Proof.right (Proof.known 31)) (Proof.have 33 (Proof.right (Proof.known 32)) (Proof.have 34 (Proof.right (Proof.known 33)) (Proof.have 35 (Proof.right (Proof.known 34)) (Proof.have 36 (Proof.right (Proof.known 35)) (Proof.have 37 (Proof.right (Proof.known 36)) (Proof.have 38 (Proof.right (Proof.known 37)) (Proof.have 39 (Proof.right (Proof.known 38)) (Proof.have 40 (Proof.right (Proof.known 39)) (Proof.have 41 (Proof.right (Proof.known 40)) (Proof.have 42 (Proof.right (Proof.known 41)) (Proof.have 43 (Proof.right (Proof.known 42)) (Proof.have 44 (Proof.right (Proof.known 43)) (Proof.have 45 (Proof.right (Proof.known 44)) (Proof.have 46 (Proof.right (Proof.known 45)) (Proof.have 47 (Proof.right (Proof.known 46)) (Proof.have 48 (Proof.right (Proof.known 47)) (Proof.have 49 (Proof.right (Proof.known 48)) (Proof.have 50 (Proof.right (Proof.known 49)) (Proof.have 51 (Proof.right (Proof.known 50)) (Proof.have 52 (Proof.right (Proof.known 51)) (Proof.have 53 (Proof.right (Proof.known 52)) (Proof.have 54 (Proof.right (Proof.known 53)) (Proof.have 55 (Proof.right (Proof.known 54)) (Proof.have 56 (Proof.right (Proof.known 55)) (Proof.have 57 (Proof.right (Proof.known 56)) (Proof.have 58 (Proof.right (Proof.known 57)) (Proof.have 59 (Proof.right (Proof.known 58)) (Proof.have 60 (Proof.right (Proof.known 59)) (Proof.have 61 (Proof.right (Proof.known 60)) (Proof.have 62 (Proof.right (Proof.known 61)) (Proof.have 63 (Proof.right (Proof.known 62)) (Proof.have 64 (Proof.right (Proof.known 63)) (Proof.have 65 (Proof.right (Proof.known 64)) (Proof.cases 0 (Proof.excludedMiddle (Form.nonneg (Poly.term (-2) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 1 (Proof.excludedMiddle (Form.nonneg (Poly.term (-3) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 2 (Proof.excludedMiddle (Form.nonneg (Poly.term (-5) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 3 (Proof.excludedMiddle (Form.nonneg (Poly.term (-9) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 4 (Proof.excludedMiddle (Form.nonneg (Poly.term (-17) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 5 (Proof.excludedMiddle (Form.nonneg (Poly.term (-2) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 6 (Proof.excludedMiddle (Form.nonneg (Poly.term (-3) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 7 (Proof.excludedMiddle (Form.nonneg (Poly.term (-5) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 8 (Proof.excludedMiddle (Form.nonneg (Poly.term (-9) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 9 (Proof.excludedMiddle (Form.nonneg (Poly.term (-17) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 10 (Proof.excludedMiddle (Form.nonneg (Poly.term (-33) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 11 (Proof.excludedMiddle (Form.nonneg (Poly.term (-65) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 12 (Proof.excludedMiddle (Form.nonneg (Poly.term (-129) [] (Poly.term 1 [1] Poly.zero)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.right (Proof.known 65))) (Proof.known 4)) (Proof.known 12)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 65)) (Proof.known 4)) (Proof.known 11)) (Proof.known 12))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 64)) (Proof.known 4)) (Proof.known 10)) (Proof.known 11))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 63)) (Proof.known 4)) (Proof.known 9)) (Proof.known 10))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 62)) (Proof.known 4)) (Proof.known 8)) (Proof.known 9))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 61)) (Proof.known 4)) (Proof.known 7)) (Proof.known 8))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 60)) (Proof.known 4)) (Proof.known 6)) (Proof.known 7))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 59)) (Proof.known 4)) (Proof.known 5)) (Proof.known 6))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 58)) (Proof.known 4)) (Proof.known 5))))) (Proof.cases 66 (Proof.excludedMiddle (Form.nonneg (Poly.term (-2) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 67 (Proof.excludedMiddle (Form.nonneg (Poly.term (-3) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 68 (Proof.excludedMiddle (Form.nonneg (Poly.term (-5) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 69 (Proof.excludedMiddle (Form.nonneg (Poly.term (-9) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 70 (Proof.excludedMiddle (Form.nonneg (Poly.term (-17) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 71 (Proof.excludedMiddle (Form.nonneg (Poly.term (-33) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 72 (Proof.excludedMiddle (Form.nonneg (Poly.term (-65) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 73 (Proof.excludedMiddle (Form.nonneg (Poly.term (-129) [] (Poly.term 1 [1] Poly.zero)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 57)) (Proof.known 3)) (Proof.known 4)) (Proof.known 73)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 56)) (Proof.known 3)) (Proof.known 4)) (Proof.known 72)) (Proof.known 73))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 55)) (Proof.known 3)) (Proof.known 4)) (Proof.known 71)) (Proof.known 72))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 54)) (Proof.known 3)) (Proof.known 4)) (Proof.known 70)) (Proof.known 71))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 53)) (Proof.known 3)) (Proof.known 4)) (Proof.known 69)) (Proof.known 70))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 52)) (Proof.known 3)) (Proof.known 4)) (Proof.known 68)) (Proof.known 69))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 51)) (Proof.known 3)) (Proof.known 4)) (Proof.known 67)) (Proof.known 68))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 50)) (Proof.known 3)) (Proof.known 4)) (Proof.known 66)) (Proof.known 67))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 49)) (Proof.known 3)) (Proof.known 4)) (Proof.known 66)))))) (Proof.cases 74 (Proof.excludedMiddle (Form.nonneg (Poly.term (-2) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 75 (Proof.excludedMiddle (Form.nonneg (Poly.term (-3) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 76 (Proof.excludedMiddle (Form.nonneg (Poly.term (-5) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 77 (Proof.excludedMiddle (Form.nonneg (Poly.term (-9) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 78 (Proof.excludedMiddle (Form.nonneg (Poly.term (-17) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 79 (Proof.excludedMiddle (Form.nonneg (Poly.term (-33) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 80 (Proof.excludedMiddle (Form.nonneg (Poly.term (-65) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 81 (Proof.excludedMiddle (Form.nonneg (Poly.term (-129) [] (Poly.term 1 [1] Poly.zero)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 48)) (Proof.known 2)) (Proof.known 3)) (Proof.known 81)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 47)) (Proof.known 2)) (Proof.known 3)) (Proof.known 80)) (Proof.known 81))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 46)) (Proof.known 2)) (Proof.known 3)) (Proof.known 79)) (Proof.known 80))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 45)) (Proof.known 2)) (Proof.known 3)) (Proof.known 78)) (Proof.known 79))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 44)) (Proof.known 2)) (Proof.known 3)) (Proof.known 77)) (Proof.known 78))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 43)) (Proof.known 2)) (Proof.known 3)) (Proof.known 76)) (Proof.known 77))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 42)) (Proof.known 2)) (Proof.known 3)) (Proof.known 75)) (Proof.known 76))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 41)) (Proof.known 2)) (Proof.known 3)) (Proof.known 74)) (Proof.known 75))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 40)) (Proof.known 2)) (Proof.known 3)) (Proof.known 74)))))) (Proof.cases 82 (Proof.excludedMiddle (Form.nonneg (Poly.term (-2) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 83 (Proof.excludedMiddle (Form.nonneg (Poly.term (-3) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 84 (Proof.excludedMiddle (Form.nonneg (Poly.term (-5) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 85 (Proof.excludedMiddle (Form.nonneg (Poly.term (-9) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 86 (Proof.excludedMiddle (Form.nonneg (Poly.term (-17) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 87 (Proof.excludedMiddle (Form.nonneg (Poly.term (-33) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 88 (Proof.excludedMiddle (Form.nonneg (Poly.term (-65) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 89 (Proof.excludedMiddle (Form.nonneg (Poly.term (-129) [] (Poly.term 1 [1] Poly.zero)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 39)) (Proof.known 1)) (Proof.known 2)) (Proof.known 89)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 38)) (Proof.known 1)) (Proof.known 2)) (Proof.known 88)) (Proof.known 89))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 37)) (Proof.known 1)) (Proof.known 2)) (Proof.known 87)) (Proof.known 88))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 36)) (Proof.known 1)) (Proof.known 2)) (Proof.known 86)) (Proof.known 87))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 35)) (Proof.known 1)) (Proof.known 2)) (Proof.known 85)) (Proof.known 86))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 34)) (Proof.known 1)) (Proof.known 2)) (Proof.known 84)) (Proof.known 85))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 33)) (Proof.known 1)) (Proof.known 2)) (Proof.known 83)) (Proof.known 84))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 32)) (Proof.known 1)) (Proof.known 2)) (Proof.known 82)) (Proof.known 83))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 31)) (Proof.known 1)) (Proof.known 2)) (Proof.known 82)))))) (Proof.cases 90 (Proof.excludedMiddle (Form.nonneg (Poly.term (-2) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 91 (Proof.excludedMiddle (Form.nonneg (Poly.term (-3) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 92 (Proof.excludedMiddle (Form.nonneg (Poly.term (-5) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 93 (Proof.excludedMiddle (Form.nonneg (Poly.term (-9) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 94 (Proof.excludedMiddle (Form.nonneg (Poly.term (-17) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 95 (Proof.excludedMiddle (Form.nonneg (Poly.term (-33) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 96 (Proof.excludedMiddle (Form.nonneg (Poly.term (-65) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 97 (Proof.excludedMiddle (Form.nonneg (Poly.term (-129) [] (Poly.term 1 [1] Poly.zero)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 30)) (Proof.known 0)) (Proof.known 1)) (Proof.known 97)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 29)) (Proof.known 0)) (Proof.known 1)) (Proof.known 96)) (Proof.known 97))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 28)) (Proof.known 0)) (Proof.known 1)) (Proof.known 95)) (Proof.known 96))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 27)) (Proof.known 0)) (Proof.known 1)) (Proof.known 94)) (Proof.known 95))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 26)) (Proof.known 0)) (Proof.known 1)) (Proof.known 93)) (Proof.known 94))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 25)) (Proof.known 0)) (Proof.known 1)) (Proof.known 92)) (Proof.known 93))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 24)) (Proof.known 0)) (Proof.known 1)) (Proof.known 91)) (Proof.known 92))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 23)) (Proof.known 0)) (Proof.known 1)) (Proof.known 90)) (Proof.known 91))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 22)) (Proof.known 0)) (Proof.known 1)) (Proof.known 90)))))) (Proof.cases 98 (Proof.excludedMiddle (Form.nonneg (Poly.term (-2) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 99 (Proof.excludedMiddle (Form.nonneg (Poly.term (-3) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 100 (Proof.excludedMiddle (Form.nonneg (Poly.term (-5) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 101 (Proof.excludedMiddle (Form.nonneg (Poly.term (-9) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 102 (Proof.excludedMiddle (Form.nonneg (Poly.term (-17) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 103 (Proof.excludedMiddle (Form.nonneg (Poly.term (-33) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 104 (Proof.excludedMiddle (Form.nonneg (Poly.term (-65) [] (Poly.term 1 [1] Poly.zero)))) (Proof.cases 105 (Proof.excludedMiddle (Form.nonneg (Poly.term (-129) [] (Poly.term 1 [1] Poly.zero)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 21)) (Proof.known 0)) (Proof.known 105)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 20)) (Proof.known 0)) (Proof.known 104)) (Proof.known 105))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 19)) (Proof.known 0)) (Proof.known 103)) (Proof.known 104))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 18)) (Proof.known 0)) (Proof.known 102)) (Proof.known 103))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 17)) (Proof.known 0)) (Proof.known 101)) (Proof.known 102))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 16)) (Proof.known 0)) (Proof.known 100)) (Proof.known 101))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 15)) (Proof.known 0)) (Proof.known 99)) (Proof.known 100))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.left (Proof.known 14)) (Proof.known 0)) (Proof.known 98)) (Proof.known 99))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 13)) (Proof.known 0)) (Proof.known 98)))))))))))))))))))))))))))))))))))))))))))))))))))))))))))])

theorem in_bounds : launcher.InBounds :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_in_bounds <| all_cons path1_in_bounds <| all_cons path2_in_bounds <| all_cons path3_in_bounds <| all_cons path4_in_bounds <| all_cons path5_in_bounds <| all_cons path6_in_bounds <| all_cons path7_in_bounds <| all_cons path8_in_bounds <| all_cons path9_in_bounds <| all_cons path10_in_bounds <| all_cons path11_in_bounds <| all_cons path12_in_bounds <| all_cons path13_in_bounds <| all_cons path14_in_bounds <| all_cons path15_in_bounds <| all_cons path16_in_bounds <| all_cons path17_in_bounds <| all_cons path18_in_bounds <| all_cons path19_in_bounds <| all_cons path20_in_bounds <| all_cons path21_in_bounds <| all_cons path22_in_bounds <| all_cons path23_in_bounds <| all_cons path24_in_bounds <| all_cons path25_in_bounds <| all_cons path26_in_bounds <| all_cons path27_in_bounds <| all_cons path28_in_bounds <| all_cons path29_in_bounds <| all_cons path30_in_bounds <| all_cons path31_in_bounds <| all_cons path32_in_bounds <| all_cons path33_in_bounds <| all_cons path34_in_bounds <| all_cons path35_in_bounds <| all_cons path36_in_bounds <| all_cons path37_in_bounds <| all_cons path38_in_bounds <| all_cons path39_in_bounds <| all_cons path40_in_bounds <| all_cons path41_in_bounds <| all_cons path42_in_bounds <| all_cons path43_in_bounds <| all_cons path44_in_bounds <| all_cons path45_in_bounds <| all_cons path46_in_bounds <| all_cons path47_in_bounds <| all_cons path48_in_bounds <| all_cons path49_in_bounds <| all_cons path50_in_bounds <| all_cons path51_in_bounds <| all_cons path52_in_bounds <| all_cons path53_in_bounds <| all_nil⟩

theorem covered : launcher.Covered := in_bounds.1

end GroupNorm

#print axioms GroupNorm.in_bounds
#print axioms GroupNorm.covered
