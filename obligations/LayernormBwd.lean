-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace LayernormBwd

-- Inputs, by number: N, M.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.input 0) (Expr.lit 8192)),
  (Cond.le (Expr.input 0) (Expr.lit 1073741824)),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.input 1) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]  -- _layernorm_bwd_kernel(dy_ptr, x_ptr, w_ptr, mean_ptr, rstd_ptr, dx_ptr, dw_ptr, db_ptr, stride, n)
  (Block.ops [
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- layernorm_bwd.py:14 mask arith.constant
    (Op.mk 14 [1] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- layernorm_bwd.py:9 arith.constant
    (Op.mk 15 [] (Elem.int 32) (Action.programId 0)),  -- layernorm_bwd.py:12 row tt.get_program_id
    (Op.mk 16 [] (Elem.int 1) (Action.map (Fn.compare Predicate.sgt 32) [12, 13])),  -- layernorm_bwd.py:14 mask arith.cmpi
    (Op.mk 17 [1] (Elem.int 1) (Action.view 16 [] [])),  -- layernorm_bwd.py:14 mask tt.splat
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [15, 11])),  -- layernorm_bwd.py:15 offs arith.muli
    (Op.mk 19 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 18])),  -- layernorm_bwd.py:16 x tt.addptr
    (Op.mk 20 [1] Elem.ptr (Action.view 19 [] [])),  -- layernorm_bwd.py:16 x tt.splat
    (Op.mk 21 [1] Elem.float (Action.load false 20 (some 17) (some 14))),  -- layernorm_bwd.py:16 x tt.load
    (Op.mk 22 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 18])),  -- layernorm_bwd.py:17 dy tt.addptr
    (Op.mk 23 [1] Elem.ptr (Action.view 22 [] [])),  -- layernorm_bwd.py:17 dy tt.splat
    (Op.mk 24 [1] Elem.float (Action.load false 23 (some 17) (some 14))),  -- layernorm_bwd.py:17 dy tt.load
    (Op.mk 25 [1] Elem.ptr (Action.view 5 [] [])),  -- layernorm_bwd.py:18 w tt.splat
    (Op.mk 26 [1] Elem.float (Action.load false 25 (some 17) (some 14))),  -- layernorm_bwd.py:18 w tt.load
    (Op.mk 27 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 15])),  -- layernorm_bwd.py:19 rstd tt.addptr
    (Op.mk 28 [] Elem.float (Action.load false 27 none none)),  -- layernorm_bwd.py:19 rstd tt.load
    (Op.mk 29 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 15])),  -- layernorm_bwd.py:20 xhat tt.addptr
    (Op.mk 30 [] Elem.float (Action.load false 29 none none)),  -- layernorm_bwd.py:20 xhat tt.load
    (Op.mk 31 [1] Elem.float (Action.view 30 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 32 [1] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [21, 31])),  -- layernorm_bwd.py:20 xhat arith.subf
    (Op.mk 33 [1] Elem.float (Action.view 28 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 34 [1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [32, 33])),  -- layernorm_bwd.py:20 xhat arith.mulf
    (Op.mk 35 [1] Elem.float (Action.map Fn.select [17, 34, 14])),  -- layernorm_bwd.py:20 xhat arith.select
    (Op.mk 36 [1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [24, 26])),  -- layernorm_bwd.py:21 g arith.mulf
    (Op.mk 37 [1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [36, 35])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 41 [] Elem.float (Action.reduce [37] [1] 0 (Combiner.mk [38, 39] [(Prod.mk 40 (Prod.mk (Fn.float "arith.addf f32 f32") [38, 39]))] [40]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 42 [1] Elem.float (Action.view 41 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 43 [1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [35, 42])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 47 [] Elem.float (Action.reduce [36] [1] 0 (Combiner.mk [44, 45] [(Prod.mk 46 (Prod.mk (Fn.float "arith.addf f32 f32") [44, 45]))] [46]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 48 [1] Elem.float (Action.view 47 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 49 [1] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [43, 48])),  -- layernorm_bwd.py:22 dx arith.addf
    (Op.mk 50 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [12])),  -- layernorm_bwd.py:22 dx arith.sitofp
    (Op.mk 51 [1] Elem.float (Action.view 50 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 52 [1] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [49, 51])),  -- layernorm_bwd.py:22 dx arith.divf
    (Op.mk 53 [1] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [36, 52])),  -- layernorm_bwd.py:22 dx arith.subf
    (Op.mk 54 [1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [53, 33])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 55 [] Elem.ptr (Action.map (Fn.addptr 32) [8, 18])),  -- layernorm_bwd.py:23 tt.addptr
    (Op.mk 56 [1] Elem.ptr (Action.view 55 [] [])),  -- layernorm_bwd.py:23 tt.splat
    (Op.mk 57 [1] Elem.float (Action.store false 56 54 (some 17))),  -- layernorm_bwd.py:23 tt.store
    (Op.mk 58 [1] Elem.ptr (Action.view 9 [] [])),  -- layernorm_bwd.py:24 tt.splat
    (Op.mk 59 [1] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [24, 35])),  -- layernorm_bwd.py:24 arith.mulf
    (Op.mk 60 [1] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 58 [59] (some 17))),  -- layernorm_bwd.py:24 tt.atomic_rmw
    (Op.mk 61 [1] Elem.ptr (Action.view 10 [] [])),  -- layernorm_bwd.py:25 tt.splat
    (Op.mk 62 [1] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 61 [24] (some 17)))]  -- layernorm_bwd.py:25 tt.atomic_rmw
  Block.ret))

noncomputable def kernel1 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]  -- _layernorm_bwd_kernel(dy_ptr, x_ptr, w_ptr, mean_ptr, rstd_ptr, dx_ptr, dw_ptr, db_ptr, stride, n)
  (Block.ops [
    (Op.mk 13 [2] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- layernorm_bwd.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.programId 0)),  -- layernorm_bwd.py:12 row tt.get_program_id
    (Op.mk 15 [2] (Elem.int 32) (Action.range 0)),  -- layernorm_bwd.py:13 cols tt.make_range
    (Op.mk 16 [2] (Elem.int 32) (Action.view 12 [] [])),  -- layernorm_bwd.py:14 mask tt.splat
    (Op.mk 17 [2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [15, 16])),  -- layernorm_bwd.py:14 mask arith.cmpi
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 11])),  -- layernorm_bwd.py:15 offs arith.muli
    (Op.mk 19 [2] (Elem.int 32) (Action.view 18 [] [])),  -- layernorm_bwd.py:15 offs tt.splat
    (Op.mk 20 [2] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [19, 15])),  -- layernorm_bwd.py:15 offs arith.addi
    (Op.mk 21 [2] Elem.ptr (Action.view 4 [] [])),  -- layernorm_bwd.py:16 x tt.splat
    (Op.mk 22 [2] Elem.ptr (Action.map (Fn.addptr 32) [21, 20])),  -- layernorm_bwd.py:16 x tt.addptr
    (Op.mk 23 [2] Elem.float (Action.load false 22 (some 17) (some 13))),  -- layernorm_bwd.py:16 x tt.load
    (Op.mk 24 [2] Elem.ptr (Action.view 3 [] [])),  -- layernorm_bwd.py:17 dy tt.splat
    (Op.mk 25 [2] Elem.ptr (Action.map (Fn.addptr 32) [24, 20])),  -- layernorm_bwd.py:17 dy tt.addptr
    (Op.mk 26 [2] Elem.float (Action.load false 25 (some 17) (some 13))),  -- layernorm_bwd.py:17 dy tt.load
    (Op.mk 27 [2] Elem.ptr (Action.view 5 [] [])),  -- layernorm_bwd.py:18 w tt.splat
    (Op.mk 28 [2] Elem.ptr (Action.map (Fn.addptr 32) [27, 15])),  -- layernorm_bwd.py:18 w tt.addptr
    (Op.mk 29 [2] Elem.float (Action.load false 28 (some 17) (some 13))),  -- layernorm_bwd.py:18 w tt.load
    (Op.mk 30 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 14])),  -- layernorm_bwd.py:19 rstd tt.addptr
    (Op.mk 31 [] Elem.float (Action.load false 30 none none)),  -- layernorm_bwd.py:19 rstd tt.load
    (Op.mk 32 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 14])),  -- layernorm_bwd.py:20 xhat tt.addptr
    (Op.mk 33 [] Elem.float (Action.load false 32 none none)),  -- layernorm_bwd.py:20 xhat tt.load
    (Op.mk 34 [2] Elem.float (Action.view 33 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 35 [2] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [23, 34])),  -- layernorm_bwd.py:20 xhat arith.subf
    (Op.mk 36 [2] Elem.float (Action.view 31 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 37 [2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [35, 36])),  -- layernorm_bwd.py:20 xhat arith.mulf
    (Op.mk 38 [2] Elem.float (Action.map Fn.select [17, 37, 13])),  -- layernorm_bwd.py:20 xhat arith.select
    (Op.mk 39 [2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 29])),  -- layernorm_bwd.py:21 g arith.mulf
    (Op.mk 40 [2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [39, 38])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 44 [] Elem.float (Action.reduce [40] [2] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 45 [2] Elem.float (Action.view 44 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 46 [2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [38, 45])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 50 [] Elem.float (Action.reduce [39] [2] 0 (Combiner.mk [47, 48] [(Prod.mk 49 (Prod.mk (Fn.float "arith.addf f32 f32") [47, 48]))] [49]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 51 [2] Elem.float (Action.view 50 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 52 [2] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [46, 51])),  -- layernorm_bwd.py:22 dx arith.addf
    (Op.mk 53 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [12])),  -- layernorm_bwd.py:22 dx arith.sitofp
    (Op.mk 54 [2] Elem.float (Action.view 53 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 55 [2] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [52, 54])),  -- layernorm_bwd.py:22 dx arith.divf
    (Op.mk 56 [2] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 55])),  -- layernorm_bwd.py:22 dx arith.subf
    (Op.mk 57 [2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [56, 36])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 58 [2] Elem.ptr (Action.view 8 [] [])),  -- layernorm_bwd.py:23 tt.splat
    (Op.mk 59 [2] Elem.ptr (Action.map (Fn.addptr 32) [58, 20])),  -- layernorm_bwd.py:23 tt.addptr
    (Op.mk 60 [2] Elem.float (Action.store false 59 57 (some 17))),  -- layernorm_bwd.py:23 tt.store
    (Op.mk 61 [2] Elem.ptr (Action.view 9 [] [])),  -- layernorm_bwd.py:24 tt.splat
    (Op.mk 62 [2] Elem.ptr (Action.map (Fn.addptr 32) [61, 15])),  -- layernorm_bwd.py:24 tt.addptr
    (Op.mk 63 [2] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 38])),  -- layernorm_bwd.py:24 arith.mulf
    (Op.mk 64 [2] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 62 [63] (some 17))),  -- layernorm_bwd.py:24 tt.atomic_rmw
    (Op.mk 65 [2] Elem.ptr (Action.view 10 [] [])),  -- layernorm_bwd.py:25 tt.splat
    (Op.mk 66 [2] Elem.ptr (Action.map (Fn.addptr 32) [65, 15])),  -- layernorm_bwd.py:25 tt.addptr
    (Op.mk 67 [2] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 66 [26] (some 17)))]  -- layernorm_bwd.py:25 tt.atomic_rmw
  Block.ret))

noncomputable def kernel2 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]  -- _layernorm_bwd_kernel(dy_ptr, x_ptr, w_ptr, mean_ptr, rstd_ptr, dx_ptr, dw_ptr, db_ptr, stride, n)
  (Block.ops [
    (Op.mk 13 [4] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- layernorm_bwd.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.programId 0)),  -- layernorm_bwd.py:12 row tt.get_program_id
    (Op.mk 15 [4] (Elem.int 32) (Action.range 0)),  -- layernorm_bwd.py:13 cols tt.make_range
    (Op.mk 16 [4] (Elem.int 32) (Action.view 12 [] [])),  -- layernorm_bwd.py:14 mask tt.splat
    (Op.mk 17 [4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [15, 16])),  -- layernorm_bwd.py:14 mask arith.cmpi
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 11])),  -- layernorm_bwd.py:15 offs arith.muli
    (Op.mk 19 [4] (Elem.int 32) (Action.view 18 [] [])),  -- layernorm_bwd.py:15 offs tt.splat
    (Op.mk 20 [4] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [19, 15])),  -- layernorm_bwd.py:15 offs arith.addi
    (Op.mk 21 [4] Elem.ptr (Action.view 4 [] [])),  -- layernorm_bwd.py:16 x tt.splat
    (Op.mk 22 [4] Elem.ptr (Action.map (Fn.addptr 32) [21, 20])),  -- layernorm_bwd.py:16 x tt.addptr
    (Op.mk 23 [4] Elem.float (Action.load false 22 (some 17) (some 13))),  -- layernorm_bwd.py:16 x tt.load
    (Op.mk 24 [4] Elem.ptr (Action.view 3 [] [])),  -- layernorm_bwd.py:17 dy tt.splat
    (Op.mk 25 [4] Elem.ptr (Action.map (Fn.addptr 32) [24, 20])),  -- layernorm_bwd.py:17 dy tt.addptr
    (Op.mk 26 [4] Elem.float (Action.load false 25 (some 17) (some 13))),  -- layernorm_bwd.py:17 dy tt.load
    (Op.mk 27 [4] Elem.ptr (Action.view 5 [] [])),  -- layernorm_bwd.py:18 w tt.splat
    (Op.mk 28 [4] Elem.ptr (Action.map (Fn.addptr 32) [27, 15])),  -- layernorm_bwd.py:18 w tt.addptr
    (Op.mk 29 [4] Elem.float (Action.load false 28 (some 17) (some 13))),  -- layernorm_bwd.py:18 w tt.load
    (Op.mk 30 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 14])),  -- layernorm_bwd.py:19 rstd tt.addptr
    (Op.mk 31 [] Elem.float (Action.load false 30 none none)),  -- layernorm_bwd.py:19 rstd tt.load
    (Op.mk 32 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 14])),  -- layernorm_bwd.py:20 xhat tt.addptr
    (Op.mk 33 [] Elem.float (Action.load false 32 none none)),  -- layernorm_bwd.py:20 xhat tt.load
    (Op.mk 34 [4] Elem.float (Action.view 33 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 35 [4] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [23, 34])),  -- layernorm_bwd.py:20 xhat arith.subf
    (Op.mk 36 [4] Elem.float (Action.view 31 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 37 [4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [35, 36])),  -- layernorm_bwd.py:20 xhat arith.mulf
    (Op.mk 38 [4] Elem.float (Action.map Fn.select [17, 37, 13])),  -- layernorm_bwd.py:20 xhat arith.select
    (Op.mk 39 [4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 29])),  -- layernorm_bwd.py:21 g arith.mulf
    (Op.mk 40 [4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [39, 38])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 44 [] Elem.float (Action.reduce [40] [4] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 45 [4] Elem.float (Action.view 44 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 46 [4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [38, 45])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 50 [] Elem.float (Action.reduce [39] [4] 0 (Combiner.mk [47, 48] [(Prod.mk 49 (Prod.mk (Fn.float "arith.addf f32 f32") [47, 48]))] [49]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 51 [4] Elem.float (Action.view 50 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 52 [4] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [46, 51])),  -- layernorm_bwd.py:22 dx arith.addf
    (Op.mk 53 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [12])),  -- layernorm_bwd.py:22 dx arith.sitofp
    (Op.mk 54 [4] Elem.float (Action.view 53 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 55 [4] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [52, 54])),  -- layernorm_bwd.py:22 dx arith.divf
    (Op.mk 56 [4] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 55])),  -- layernorm_bwd.py:22 dx arith.subf
    (Op.mk 57 [4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [56, 36])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 58 [4] Elem.ptr (Action.view 8 [] [])),  -- layernorm_bwd.py:23 tt.splat
    (Op.mk 59 [4] Elem.ptr (Action.map (Fn.addptr 32) [58, 20])),  -- layernorm_bwd.py:23 tt.addptr
    (Op.mk 60 [4] Elem.float (Action.store false 59 57 (some 17))),  -- layernorm_bwd.py:23 tt.store
    (Op.mk 61 [4] Elem.ptr (Action.view 9 [] [])),  -- layernorm_bwd.py:24 tt.splat
    (Op.mk 62 [4] Elem.ptr (Action.map (Fn.addptr 32) [61, 15])),  -- layernorm_bwd.py:24 tt.addptr
    (Op.mk 63 [4] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 38])),  -- layernorm_bwd.py:24 arith.mulf
    (Op.mk 64 [4] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 62 [63] (some 17))),  -- layernorm_bwd.py:24 tt.atomic_rmw
    (Op.mk 65 [4] Elem.ptr (Action.view 10 [] [])),  -- layernorm_bwd.py:25 tt.splat
    (Op.mk 66 [4] Elem.ptr (Action.map (Fn.addptr 32) [65, 15])),  -- layernorm_bwd.py:25 tt.addptr
    (Op.mk 67 [4] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 66 [26] (some 17)))]  -- layernorm_bwd.py:25 tt.atomic_rmw
  Block.ret))

noncomputable def kernel3 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]  -- _layernorm_bwd_kernel(dy_ptr, x_ptr, w_ptr, mean_ptr, rstd_ptr, dx_ptr, dw_ptr, db_ptr, stride, n)
  (Block.ops [
    (Op.mk 13 [8] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- layernorm_bwd.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.programId 0)),  -- layernorm_bwd.py:12 row tt.get_program_id
    (Op.mk 15 [8] (Elem.int 32) (Action.range 0)),  -- layernorm_bwd.py:13 cols tt.make_range
    (Op.mk 16 [8] (Elem.int 32) (Action.view 12 [] [])),  -- layernorm_bwd.py:14 mask tt.splat
    (Op.mk 17 [8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [15, 16])),  -- layernorm_bwd.py:14 mask arith.cmpi
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 11])),  -- layernorm_bwd.py:15 offs arith.muli
    (Op.mk 19 [8] (Elem.int 32) (Action.view 18 [] [])),  -- layernorm_bwd.py:15 offs tt.splat
    (Op.mk 20 [8] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [19, 15])),  -- layernorm_bwd.py:15 offs arith.addi
    (Op.mk 21 [8] Elem.ptr (Action.view 4 [] [])),  -- layernorm_bwd.py:16 x tt.splat
    (Op.mk 22 [8] Elem.ptr (Action.map (Fn.addptr 32) [21, 20])),  -- layernorm_bwd.py:16 x tt.addptr
    (Op.mk 23 [8] Elem.float (Action.load false 22 (some 17) (some 13))),  -- layernorm_bwd.py:16 x tt.load
    (Op.mk 24 [8] Elem.ptr (Action.view 3 [] [])),  -- layernorm_bwd.py:17 dy tt.splat
    (Op.mk 25 [8] Elem.ptr (Action.map (Fn.addptr 32) [24, 20])),  -- layernorm_bwd.py:17 dy tt.addptr
    (Op.mk 26 [8] Elem.float (Action.load false 25 (some 17) (some 13))),  -- layernorm_bwd.py:17 dy tt.load
    (Op.mk 27 [8] Elem.ptr (Action.view 5 [] [])),  -- layernorm_bwd.py:18 w tt.splat
    (Op.mk 28 [8] Elem.ptr (Action.map (Fn.addptr 32) [27, 15])),  -- layernorm_bwd.py:18 w tt.addptr
    (Op.mk 29 [8] Elem.float (Action.load false 28 (some 17) (some 13))),  -- layernorm_bwd.py:18 w tt.load
    (Op.mk 30 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 14])),  -- layernorm_bwd.py:19 rstd tt.addptr
    (Op.mk 31 [] Elem.float (Action.load false 30 none none)),  -- layernorm_bwd.py:19 rstd tt.load
    (Op.mk 32 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 14])),  -- layernorm_bwd.py:20 xhat tt.addptr
    (Op.mk 33 [] Elem.float (Action.load false 32 none none)),  -- layernorm_bwd.py:20 xhat tt.load
    (Op.mk 34 [8] Elem.float (Action.view 33 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 35 [8] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [23, 34])),  -- layernorm_bwd.py:20 xhat arith.subf
    (Op.mk 36 [8] Elem.float (Action.view 31 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 37 [8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [35, 36])),  -- layernorm_bwd.py:20 xhat arith.mulf
    (Op.mk 38 [8] Elem.float (Action.map Fn.select [17, 37, 13])),  -- layernorm_bwd.py:20 xhat arith.select
    (Op.mk 39 [8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 29])),  -- layernorm_bwd.py:21 g arith.mulf
    (Op.mk 40 [8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [39, 38])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 44 [] Elem.float (Action.reduce [40] [8] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 45 [8] Elem.float (Action.view 44 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 46 [8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [38, 45])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 50 [] Elem.float (Action.reduce [39] [8] 0 (Combiner.mk [47, 48] [(Prod.mk 49 (Prod.mk (Fn.float "arith.addf f32 f32") [47, 48]))] [49]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 51 [8] Elem.float (Action.view 50 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 52 [8] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [46, 51])),  -- layernorm_bwd.py:22 dx arith.addf
    (Op.mk 53 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [12])),  -- layernorm_bwd.py:22 dx arith.sitofp
    (Op.mk 54 [8] Elem.float (Action.view 53 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 55 [8] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [52, 54])),  -- layernorm_bwd.py:22 dx arith.divf
    (Op.mk 56 [8] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 55])),  -- layernorm_bwd.py:22 dx arith.subf
    (Op.mk 57 [8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [56, 36])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 58 [8] Elem.ptr (Action.view 8 [] [])),  -- layernorm_bwd.py:23 tt.splat
    (Op.mk 59 [8] Elem.ptr (Action.map (Fn.addptr 32) [58, 20])),  -- layernorm_bwd.py:23 tt.addptr
    (Op.mk 60 [8] Elem.float (Action.store false 59 57 (some 17))),  -- layernorm_bwd.py:23 tt.store
    (Op.mk 61 [8] Elem.ptr (Action.view 9 [] [])),  -- layernorm_bwd.py:24 tt.splat
    (Op.mk 62 [8] Elem.ptr (Action.map (Fn.addptr 32) [61, 15])),  -- layernorm_bwd.py:24 tt.addptr
    (Op.mk 63 [8] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 38])),  -- layernorm_bwd.py:24 arith.mulf
    (Op.mk 64 [8] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 62 [63] (some 17))),  -- layernorm_bwd.py:24 tt.atomic_rmw
    (Op.mk 65 [8] Elem.ptr (Action.view 10 [] [])),  -- layernorm_bwd.py:25 tt.splat
    (Op.mk 66 [8] Elem.ptr (Action.map (Fn.addptr 32) [65, 15])),  -- layernorm_bwd.py:25 tt.addptr
    (Op.mk 67 [8] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 66 [26] (some 17)))]  -- layernorm_bwd.py:25 tt.atomic_rmw
  Block.ret))

noncomputable def kernel4 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]  -- _layernorm_bwd_kernel(dy_ptr, x_ptr, w_ptr, mean_ptr, rstd_ptr, dx_ptr, dw_ptr, db_ptr, stride, n)
  (Block.ops [
    (Op.mk 13 [16] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- layernorm_bwd.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.programId 0)),  -- layernorm_bwd.py:12 row tt.get_program_id
    (Op.mk 15 [16] (Elem.int 32) (Action.range 0)),  -- layernorm_bwd.py:13 cols tt.make_range
    (Op.mk 16 [16] (Elem.int 32) (Action.view 12 [] [])),  -- layernorm_bwd.py:14 mask tt.splat
    (Op.mk 17 [16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [15, 16])),  -- layernorm_bwd.py:14 mask arith.cmpi
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 11])),  -- layernorm_bwd.py:15 offs arith.muli
    (Op.mk 19 [16] (Elem.int 32) (Action.view 18 [] [])),  -- layernorm_bwd.py:15 offs tt.splat
    (Op.mk 20 [16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [19, 15])),  -- layernorm_bwd.py:15 offs arith.addi
    (Op.mk 21 [16] Elem.ptr (Action.view 4 [] [])),  -- layernorm_bwd.py:16 x tt.splat
    (Op.mk 22 [16] Elem.ptr (Action.map (Fn.addptr 32) [21, 20])),  -- layernorm_bwd.py:16 x tt.addptr
    (Op.mk 23 [16] Elem.float (Action.load false 22 (some 17) (some 13))),  -- layernorm_bwd.py:16 x tt.load
    (Op.mk 24 [16] Elem.ptr (Action.view 3 [] [])),  -- layernorm_bwd.py:17 dy tt.splat
    (Op.mk 25 [16] Elem.ptr (Action.map (Fn.addptr 32) [24, 20])),  -- layernorm_bwd.py:17 dy tt.addptr
    (Op.mk 26 [16] Elem.float (Action.load false 25 (some 17) (some 13))),  -- layernorm_bwd.py:17 dy tt.load
    (Op.mk 27 [16] Elem.ptr (Action.view 5 [] [])),  -- layernorm_bwd.py:18 w tt.splat
    (Op.mk 28 [16] Elem.ptr (Action.map (Fn.addptr 32) [27, 15])),  -- layernorm_bwd.py:18 w tt.addptr
    (Op.mk 29 [16] Elem.float (Action.load false 28 (some 17) (some 13))),  -- layernorm_bwd.py:18 w tt.load
    (Op.mk 30 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 14])),  -- layernorm_bwd.py:19 rstd tt.addptr
    (Op.mk 31 [] Elem.float (Action.load false 30 none none)),  -- layernorm_bwd.py:19 rstd tt.load
    (Op.mk 32 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 14])),  -- layernorm_bwd.py:20 xhat tt.addptr
    (Op.mk 33 [] Elem.float (Action.load false 32 none none)),  -- layernorm_bwd.py:20 xhat tt.load
    (Op.mk 34 [16] Elem.float (Action.view 33 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 35 [16] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [23, 34])),  -- layernorm_bwd.py:20 xhat arith.subf
    (Op.mk 36 [16] Elem.float (Action.view 31 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 37 [16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [35, 36])),  -- layernorm_bwd.py:20 xhat arith.mulf
    (Op.mk 38 [16] Elem.float (Action.map Fn.select [17, 37, 13])),  -- layernorm_bwd.py:20 xhat arith.select
    (Op.mk 39 [16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 29])),  -- layernorm_bwd.py:21 g arith.mulf
    (Op.mk 40 [16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [39, 38])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 44 [] Elem.float (Action.reduce [40] [16] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 45 [16] Elem.float (Action.view 44 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 46 [16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [38, 45])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 50 [] Elem.float (Action.reduce [39] [16] 0 (Combiner.mk [47, 48] [(Prod.mk 49 (Prod.mk (Fn.float "arith.addf f32 f32") [47, 48]))] [49]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 51 [16] Elem.float (Action.view 50 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 52 [16] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [46, 51])),  -- layernorm_bwd.py:22 dx arith.addf
    (Op.mk 53 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [12])),  -- layernorm_bwd.py:22 dx arith.sitofp
    (Op.mk 54 [16] Elem.float (Action.view 53 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 55 [16] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [52, 54])),  -- layernorm_bwd.py:22 dx arith.divf
    (Op.mk 56 [16] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 55])),  -- layernorm_bwd.py:22 dx arith.subf
    (Op.mk 57 [16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [56, 36])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 58 [16] Elem.ptr (Action.view 8 [] [])),  -- layernorm_bwd.py:23 tt.splat
    (Op.mk 59 [16] Elem.ptr (Action.map (Fn.addptr 32) [58, 20])),  -- layernorm_bwd.py:23 tt.addptr
    (Op.mk 60 [16] Elem.float (Action.store false 59 57 (some 17))),  -- layernorm_bwd.py:23 tt.store
    (Op.mk 61 [16] Elem.ptr (Action.view 9 [] [])),  -- layernorm_bwd.py:24 tt.splat
    (Op.mk 62 [16] Elem.ptr (Action.map (Fn.addptr 32) [61, 15])),  -- layernorm_bwd.py:24 tt.addptr
    (Op.mk 63 [16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 38])),  -- layernorm_bwd.py:24 arith.mulf
    (Op.mk 64 [16] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 62 [63] (some 17))),  -- layernorm_bwd.py:24 tt.atomic_rmw
    (Op.mk 65 [16] Elem.ptr (Action.view 10 [] [])),  -- layernorm_bwd.py:25 tt.splat
    (Op.mk 66 [16] Elem.ptr (Action.map (Fn.addptr 32) [65, 15])),  -- layernorm_bwd.py:25 tt.addptr
    (Op.mk 67 [16] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 66 [26] (some 17)))]  -- layernorm_bwd.py:25 tt.atomic_rmw
  Block.ret))

noncomputable def kernel5 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]  -- _layernorm_bwd_kernel(dy_ptr, x_ptr, w_ptr, mean_ptr, rstd_ptr, dx_ptr, dw_ptr, db_ptr, stride, n)
  (Block.ops [
    (Op.mk 13 [32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- layernorm_bwd.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.programId 0)),  -- layernorm_bwd.py:12 row tt.get_program_id
    (Op.mk 15 [32] (Elem.int 32) (Action.range 0)),  -- layernorm_bwd.py:13 cols tt.make_range
    (Op.mk 16 [32] (Elem.int 32) (Action.view 12 [] [])),  -- layernorm_bwd.py:14 mask tt.splat
    (Op.mk 17 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [15, 16])),  -- layernorm_bwd.py:14 mask arith.cmpi
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 11])),  -- layernorm_bwd.py:15 offs arith.muli
    (Op.mk 19 [32] (Elem.int 32) (Action.view 18 [] [])),  -- layernorm_bwd.py:15 offs tt.splat
    (Op.mk 20 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [19, 15])),  -- layernorm_bwd.py:15 offs arith.addi
    (Op.mk 21 [32] Elem.ptr (Action.view 4 [] [])),  -- layernorm_bwd.py:16 x tt.splat
    (Op.mk 22 [32] Elem.ptr (Action.map (Fn.addptr 32) [21, 20])),  -- layernorm_bwd.py:16 x tt.addptr
    (Op.mk 23 [32] Elem.float (Action.load false 22 (some 17) (some 13))),  -- layernorm_bwd.py:16 x tt.load
    (Op.mk 24 [32] Elem.ptr (Action.view 3 [] [])),  -- layernorm_bwd.py:17 dy tt.splat
    (Op.mk 25 [32] Elem.ptr (Action.map (Fn.addptr 32) [24, 20])),  -- layernorm_bwd.py:17 dy tt.addptr
    (Op.mk 26 [32] Elem.float (Action.load false 25 (some 17) (some 13))),  -- layernorm_bwd.py:17 dy tt.load
    (Op.mk 27 [32] Elem.ptr (Action.view 5 [] [])),  -- layernorm_bwd.py:18 w tt.splat
    (Op.mk 28 [32] Elem.ptr (Action.map (Fn.addptr 32) [27, 15])),  -- layernorm_bwd.py:18 w tt.addptr
    (Op.mk 29 [32] Elem.float (Action.load false 28 (some 17) (some 13))),  -- layernorm_bwd.py:18 w tt.load
    (Op.mk 30 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 14])),  -- layernorm_bwd.py:19 rstd tt.addptr
    (Op.mk 31 [] Elem.float (Action.load false 30 none none)),  -- layernorm_bwd.py:19 rstd tt.load
    (Op.mk 32 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 14])),  -- layernorm_bwd.py:20 xhat tt.addptr
    (Op.mk 33 [] Elem.float (Action.load false 32 none none)),  -- layernorm_bwd.py:20 xhat tt.load
    (Op.mk 34 [32] Elem.float (Action.view 33 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 35 [32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [23, 34])),  -- layernorm_bwd.py:20 xhat arith.subf
    (Op.mk 36 [32] Elem.float (Action.view 31 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 37 [32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [35, 36])),  -- layernorm_bwd.py:20 xhat arith.mulf
    (Op.mk 38 [32] Elem.float (Action.map Fn.select [17, 37, 13])),  -- layernorm_bwd.py:20 xhat arith.select
    (Op.mk 39 [32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 29])),  -- layernorm_bwd.py:21 g arith.mulf
    (Op.mk 40 [32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [39, 38])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 44 [] Elem.float (Action.reduce [40] [32] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 45 [32] Elem.float (Action.view 44 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 46 [32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [38, 45])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 50 [] Elem.float (Action.reduce [39] [32] 0 (Combiner.mk [47, 48] [(Prod.mk 49 (Prod.mk (Fn.float "arith.addf f32 f32") [47, 48]))] [49]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 51 [32] Elem.float (Action.view 50 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 52 [32] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [46, 51])),  -- layernorm_bwd.py:22 dx arith.addf
    (Op.mk 53 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [12])),  -- layernorm_bwd.py:22 dx arith.sitofp
    (Op.mk 54 [32] Elem.float (Action.view 53 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 55 [32] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [52, 54])),  -- layernorm_bwd.py:22 dx arith.divf
    (Op.mk 56 [32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 55])),  -- layernorm_bwd.py:22 dx arith.subf
    (Op.mk 57 [32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [56, 36])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 58 [32] Elem.ptr (Action.view 8 [] [])),  -- layernorm_bwd.py:23 tt.splat
    (Op.mk 59 [32] Elem.ptr (Action.map (Fn.addptr 32) [58, 20])),  -- layernorm_bwd.py:23 tt.addptr
    (Op.mk 60 [32] Elem.float (Action.store false 59 57 (some 17))),  -- layernorm_bwd.py:23 tt.store
    (Op.mk 61 [32] Elem.ptr (Action.view 9 [] [])),  -- layernorm_bwd.py:24 tt.splat
    (Op.mk 62 [32] Elem.ptr (Action.map (Fn.addptr 32) [61, 15])),  -- layernorm_bwd.py:24 tt.addptr
    (Op.mk 63 [32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 38])),  -- layernorm_bwd.py:24 arith.mulf
    (Op.mk 64 [32] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 62 [63] (some 17))),  -- layernorm_bwd.py:24 tt.atomic_rmw
    (Op.mk 65 [32] Elem.ptr (Action.view 10 [] [])),  -- layernorm_bwd.py:25 tt.splat
    (Op.mk 66 [32] Elem.ptr (Action.map (Fn.addptr 32) [65, 15])),  -- layernorm_bwd.py:25 tt.addptr
    (Op.mk 67 [32] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 66 [26] (some 17)))]  -- layernorm_bwd.py:25 tt.atomic_rmw
  Block.ret))

noncomputable def kernel6 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]  -- _layernorm_bwd_kernel(dy_ptr, x_ptr, w_ptr, mean_ptr, rstd_ptr, dx_ptr, dw_ptr, db_ptr, stride, n)
  (Block.ops [
    (Op.mk 13 [64] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- layernorm_bwd.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.programId 0)),  -- layernorm_bwd.py:12 row tt.get_program_id
    (Op.mk 15 [64] (Elem.int 32) (Action.range 0)),  -- layernorm_bwd.py:13 cols tt.make_range
    (Op.mk 16 [64] (Elem.int 32) (Action.view 12 [] [])),  -- layernorm_bwd.py:14 mask tt.splat
    (Op.mk 17 [64] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [15, 16])),  -- layernorm_bwd.py:14 mask arith.cmpi
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 11])),  -- layernorm_bwd.py:15 offs arith.muli
    (Op.mk 19 [64] (Elem.int 32) (Action.view 18 [] [])),  -- layernorm_bwd.py:15 offs tt.splat
    (Op.mk 20 [64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [19, 15])),  -- layernorm_bwd.py:15 offs arith.addi
    (Op.mk 21 [64] Elem.ptr (Action.view 4 [] [])),  -- layernorm_bwd.py:16 x tt.splat
    (Op.mk 22 [64] Elem.ptr (Action.map (Fn.addptr 32) [21, 20])),  -- layernorm_bwd.py:16 x tt.addptr
    (Op.mk 23 [64] Elem.float (Action.load false 22 (some 17) (some 13))),  -- layernorm_bwd.py:16 x tt.load
    (Op.mk 24 [64] Elem.ptr (Action.view 3 [] [])),  -- layernorm_bwd.py:17 dy tt.splat
    (Op.mk 25 [64] Elem.ptr (Action.map (Fn.addptr 32) [24, 20])),  -- layernorm_bwd.py:17 dy tt.addptr
    (Op.mk 26 [64] Elem.float (Action.load false 25 (some 17) (some 13))),  -- layernorm_bwd.py:17 dy tt.load
    (Op.mk 27 [64] Elem.ptr (Action.view 5 [] [])),  -- layernorm_bwd.py:18 w tt.splat
    (Op.mk 28 [64] Elem.ptr (Action.map (Fn.addptr 32) [27, 15])),  -- layernorm_bwd.py:18 w tt.addptr
    (Op.mk 29 [64] Elem.float (Action.load false 28 (some 17) (some 13))),  -- layernorm_bwd.py:18 w tt.load
    (Op.mk 30 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 14])),  -- layernorm_bwd.py:19 rstd tt.addptr
    (Op.mk 31 [] Elem.float (Action.load false 30 none none)),  -- layernorm_bwd.py:19 rstd tt.load
    (Op.mk 32 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 14])),  -- layernorm_bwd.py:20 xhat tt.addptr
    (Op.mk 33 [] Elem.float (Action.load false 32 none none)),  -- layernorm_bwd.py:20 xhat tt.load
    (Op.mk 34 [64] Elem.float (Action.view 33 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 35 [64] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [23, 34])),  -- layernorm_bwd.py:20 xhat arith.subf
    (Op.mk 36 [64] Elem.float (Action.view 31 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 37 [64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [35, 36])),  -- layernorm_bwd.py:20 xhat arith.mulf
    (Op.mk 38 [64] Elem.float (Action.map Fn.select [17, 37, 13])),  -- layernorm_bwd.py:20 xhat arith.select
    (Op.mk 39 [64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 29])),  -- layernorm_bwd.py:21 g arith.mulf
    (Op.mk 40 [64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [39, 38])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 44 [] Elem.float (Action.reduce [40] [64] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 45 [64] Elem.float (Action.view 44 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 46 [64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [38, 45])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 50 [] Elem.float (Action.reduce [39] [64] 0 (Combiner.mk [47, 48] [(Prod.mk 49 (Prod.mk (Fn.float "arith.addf f32 f32") [47, 48]))] [49]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 51 [64] Elem.float (Action.view 50 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 52 [64] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [46, 51])),  -- layernorm_bwd.py:22 dx arith.addf
    (Op.mk 53 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [12])),  -- layernorm_bwd.py:22 dx arith.sitofp
    (Op.mk 54 [64] Elem.float (Action.view 53 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 55 [64] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [52, 54])),  -- layernorm_bwd.py:22 dx arith.divf
    (Op.mk 56 [64] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 55])),  -- layernorm_bwd.py:22 dx arith.subf
    (Op.mk 57 [64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [56, 36])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 58 [64] Elem.ptr (Action.view 8 [] [])),  -- layernorm_bwd.py:23 tt.splat
    (Op.mk 59 [64] Elem.ptr (Action.map (Fn.addptr 32) [58, 20])),  -- layernorm_bwd.py:23 tt.addptr
    (Op.mk 60 [64] Elem.float (Action.store false 59 57 (some 17))),  -- layernorm_bwd.py:23 tt.store
    (Op.mk 61 [64] Elem.ptr (Action.view 9 [] [])),  -- layernorm_bwd.py:24 tt.splat
    (Op.mk 62 [64] Elem.ptr (Action.map (Fn.addptr 32) [61, 15])),  -- layernorm_bwd.py:24 tt.addptr
    (Op.mk 63 [64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 38])),  -- layernorm_bwd.py:24 arith.mulf
    (Op.mk 64 [64] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 62 [63] (some 17))),  -- layernorm_bwd.py:24 tt.atomic_rmw
    (Op.mk 65 [64] Elem.ptr (Action.view 10 [] [])),  -- layernorm_bwd.py:25 tt.splat
    (Op.mk 66 [64] Elem.ptr (Action.map (Fn.addptr 32) [65, 15])),  -- layernorm_bwd.py:25 tt.addptr
    (Op.mk 67 [64] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 66 [26] (some 17)))]  -- layernorm_bwd.py:25 tt.atomic_rmw
  Block.ret))

noncomputable def kernel7 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]  -- _layernorm_bwd_kernel(dy_ptr, x_ptr, w_ptr, mean_ptr, rstd_ptr, dx_ptr, dw_ptr, db_ptr, stride, n)
  (Block.ops [
    (Op.mk 13 [128] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- layernorm_bwd.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.programId 0)),  -- layernorm_bwd.py:12 row tt.get_program_id
    (Op.mk 15 [128] (Elem.int 32) (Action.range 0)),  -- layernorm_bwd.py:13 cols tt.make_range
    (Op.mk 16 [128] (Elem.int 32) (Action.view 12 [] [])),  -- layernorm_bwd.py:14 mask tt.splat
    (Op.mk 17 [128] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [15, 16])),  -- layernorm_bwd.py:14 mask arith.cmpi
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 11])),  -- layernorm_bwd.py:15 offs arith.muli
    (Op.mk 19 [128] (Elem.int 32) (Action.view 18 [] [])),  -- layernorm_bwd.py:15 offs tt.splat
    (Op.mk 20 [128] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [19, 15])),  -- layernorm_bwd.py:15 offs arith.addi
    (Op.mk 21 [128] Elem.ptr (Action.view 4 [] [])),  -- layernorm_bwd.py:16 x tt.splat
    (Op.mk 22 [128] Elem.ptr (Action.map (Fn.addptr 32) [21, 20])),  -- layernorm_bwd.py:16 x tt.addptr
    (Op.mk 23 [128] Elem.float (Action.load false 22 (some 17) (some 13))),  -- layernorm_bwd.py:16 x tt.load
    (Op.mk 24 [128] Elem.ptr (Action.view 3 [] [])),  -- layernorm_bwd.py:17 dy tt.splat
    (Op.mk 25 [128] Elem.ptr (Action.map (Fn.addptr 32) [24, 20])),  -- layernorm_bwd.py:17 dy tt.addptr
    (Op.mk 26 [128] Elem.float (Action.load false 25 (some 17) (some 13))),  -- layernorm_bwd.py:17 dy tt.load
    (Op.mk 27 [128] Elem.ptr (Action.view 5 [] [])),  -- layernorm_bwd.py:18 w tt.splat
    (Op.mk 28 [128] Elem.ptr (Action.map (Fn.addptr 32) [27, 15])),  -- layernorm_bwd.py:18 w tt.addptr
    (Op.mk 29 [128] Elem.float (Action.load false 28 (some 17) (some 13))),  -- layernorm_bwd.py:18 w tt.load
    (Op.mk 30 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 14])),  -- layernorm_bwd.py:19 rstd tt.addptr
    (Op.mk 31 [] Elem.float (Action.load false 30 none none)),  -- layernorm_bwd.py:19 rstd tt.load
    (Op.mk 32 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 14])),  -- layernorm_bwd.py:20 xhat tt.addptr
    (Op.mk 33 [] Elem.float (Action.load false 32 none none)),  -- layernorm_bwd.py:20 xhat tt.load
    (Op.mk 34 [128] Elem.float (Action.view 33 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 35 [128] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [23, 34])),  -- layernorm_bwd.py:20 xhat arith.subf
    (Op.mk 36 [128] Elem.float (Action.view 31 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 37 [128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [35, 36])),  -- layernorm_bwd.py:20 xhat arith.mulf
    (Op.mk 38 [128] Elem.float (Action.map Fn.select [17, 37, 13])),  -- layernorm_bwd.py:20 xhat arith.select
    (Op.mk 39 [128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 29])),  -- layernorm_bwd.py:21 g arith.mulf
    (Op.mk 40 [128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [39, 38])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 44 [] Elem.float (Action.reduce [40] [128] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 45 [128] Elem.float (Action.view 44 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 46 [128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [38, 45])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 50 [] Elem.float (Action.reduce [39] [128] 0 (Combiner.mk [47, 48] [(Prod.mk 49 (Prod.mk (Fn.float "arith.addf f32 f32") [47, 48]))] [49]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 51 [128] Elem.float (Action.view 50 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 52 [128] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [46, 51])),  -- layernorm_bwd.py:22 dx arith.addf
    (Op.mk 53 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [12])),  -- layernorm_bwd.py:22 dx arith.sitofp
    (Op.mk 54 [128] Elem.float (Action.view 53 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 55 [128] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [52, 54])),  -- layernorm_bwd.py:22 dx arith.divf
    (Op.mk 56 [128] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 55])),  -- layernorm_bwd.py:22 dx arith.subf
    (Op.mk 57 [128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [56, 36])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 58 [128] Elem.ptr (Action.view 8 [] [])),  -- layernorm_bwd.py:23 tt.splat
    (Op.mk 59 [128] Elem.ptr (Action.map (Fn.addptr 32) [58, 20])),  -- layernorm_bwd.py:23 tt.addptr
    (Op.mk 60 [128] Elem.float (Action.store false 59 57 (some 17))),  -- layernorm_bwd.py:23 tt.store
    (Op.mk 61 [128] Elem.ptr (Action.view 9 [] [])),  -- layernorm_bwd.py:24 tt.splat
    (Op.mk 62 [128] Elem.ptr (Action.map (Fn.addptr 32) [61, 15])),  -- layernorm_bwd.py:24 tt.addptr
    (Op.mk 63 [128] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 38])),  -- layernorm_bwd.py:24 arith.mulf
    (Op.mk 64 [128] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 62 [63] (some 17))),  -- layernorm_bwd.py:24 tt.atomic_rmw
    (Op.mk 65 [128] Elem.ptr (Action.view 10 [] [])),  -- layernorm_bwd.py:25 tt.splat
    (Op.mk 66 [128] Elem.ptr (Action.map (Fn.addptr 32) [65, 15])),  -- layernorm_bwd.py:25 tt.addptr
    (Op.mk 67 [128] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 66 [26] (some 17)))]  -- layernorm_bwd.py:25 tt.atomic_rmw
  Block.ret))

noncomputable def kernel8 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]  -- _layernorm_bwd_kernel(dy_ptr, x_ptr, w_ptr, mean_ptr, rstd_ptr, dx_ptr, dw_ptr, db_ptr, stride, n)
  (Block.ops [
    (Op.mk 13 [256] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- layernorm_bwd.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.programId 0)),  -- layernorm_bwd.py:12 row tt.get_program_id
    (Op.mk 15 [256] (Elem.int 32) (Action.range 0)),  -- layernorm_bwd.py:13 cols tt.make_range
    (Op.mk 16 [256] (Elem.int 32) (Action.view 12 [] [])),  -- layernorm_bwd.py:14 mask tt.splat
    (Op.mk 17 [256] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [15, 16])),  -- layernorm_bwd.py:14 mask arith.cmpi
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 11])),  -- layernorm_bwd.py:15 offs arith.muli
    (Op.mk 19 [256] (Elem.int 32) (Action.view 18 [] [])),  -- layernorm_bwd.py:15 offs tt.splat
    (Op.mk 20 [256] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [19, 15])),  -- layernorm_bwd.py:15 offs arith.addi
    (Op.mk 21 [256] Elem.ptr (Action.view 4 [] [])),  -- layernorm_bwd.py:16 x tt.splat
    (Op.mk 22 [256] Elem.ptr (Action.map (Fn.addptr 32) [21, 20])),  -- layernorm_bwd.py:16 x tt.addptr
    (Op.mk 23 [256] Elem.float (Action.load false 22 (some 17) (some 13))),  -- layernorm_bwd.py:16 x tt.load
    (Op.mk 24 [256] Elem.ptr (Action.view 3 [] [])),  -- layernorm_bwd.py:17 dy tt.splat
    (Op.mk 25 [256] Elem.ptr (Action.map (Fn.addptr 32) [24, 20])),  -- layernorm_bwd.py:17 dy tt.addptr
    (Op.mk 26 [256] Elem.float (Action.load false 25 (some 17) (some 13))),  -- layernorm_bwd.py:17 dy tt.load
    (Op.mk 27 [256] Elem.ptr (Action.view 5 [] [])),  -- layernorm_bwd.py:18 w tt.splat
    (Op.mk 28 [256] Elem.ptr (Action.map (Fn.addptr 32) [27, 15])),  -- layernorm_bwd.py:18 w tt.addptr
    (Op.mk 29 [256] Elem.float (Action.load false 28 (some 17) (some 13))),  -- layernorm_bwd.py:18 w tt.load
    (Op.mk 30 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 14])),  -- layernorm_bwd.py:19 rstd tt.addptr
    (Op.mk 31 [] Elem.float (Action.load false 30 none none)),  -- layernorm_bwd.py:19 rstd tt.load
    (Op.mk 32 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 14])),  -- layernorm_bwd.py:20 xhat tt.addptr
    (Op.mk 33 [] Elem.float (Action.load false 32 none none)),  -- layernorm_bwd.py:20 xhat tt.load
    (Op.mk 34 [256] Elem.float (Action.view 33 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 35 [256] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [23, 34])),  -- layernorm_bwd.py:20 xhat arith.subf
    (Op.mk 36 [256] Elem.float (Action.view 31 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 37 [256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [35, 36])),  -- layernorm_bwd.py:20 xhat arith.mulf
    (Op.mk 38 [256] Elem.float (Action.map Fn.select [17, 37, 13])),  -- layernorm_bwd.py:20 xhat arith.select
    (Op.mk 39 [256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 29])),  -- layernorm_bwd.py:21 g arith.mulf
    (Op.mk 40 [256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [39, 38])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 44 [] Elem.float (Action.reduce [40] [256] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 45 [256] Elem.float (Action.view 44 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 46 [256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [38, 45])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 50 [] Elem.float (Action.reduce [39] [256] 0 (Combiner.mk [47, 48] [(Prod.mk 49 (Prod.mk (Fn.float "arith.addf f32 f32") [47, 48]))] [49]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 51 [256] Elem.float (Action.view 50 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 52 [256] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [46, 51])),  -- layernorm_bwd.py:22 dx arith.addf
    (Op.mk 53 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [12])),  -- layernorm_bwd.py:22 dx arith.sitofp
    (Op.mk 54 [256] Elem.float (Action.view 53 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 55 [256] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [52, 54])),  -- layernorm_bwd.py:22 dx arith.divf
    (Op.mk 56 [256] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 55])),  -- layernorm_bwd.py:22 dx arith.subf
    (Op.mk 57 [256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [56, 36])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 58 [256] Elem.ptr (Action.view 8 [] [])),  -- layernorm_bwd.py:23 tt.splat
    (Op.mk 59 [256] Elem.ptr (Action.map (Fn.addptr 32) [58, 20])),  -- layernorm_bwd.py:23 tt.addptr
    (Op.mk 60 [256] Elem.float (Action.store false 59 57 (some 17))),  -- layernorm_bwd.py:23 tt.store
    (Op.mk 61 [256] Elem.ptr (Action.view 9 [] [])),  -- layernorm_bwd.py:24 tt.splat
    (Op.mk 62 [256] Elem.ptr (Action.map (Fn.addptr 32) [61, 15])),  -- layernorm_bwd.py:24 tt.addptr
    (Op.mk 63 [256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 38])),  -- layernorm_bwd.py:24 arith.mulf
    (Op.mk 64 [256] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 62 [63] (some 17))),  -- layernorm_bwd.py:24 tt.atomic_rmw
    (Op.mk 65 [256] Elem.ptr (Action.view 10 [] [])),  -- layernorm_bwd.py:25 tt.splat
    (Op.mk 66 [256] Elem.ptr (Action.map (Fn.addptr 32) [65, 15])),  -- layernorm_bwd.py:25 tt.addptr
    (Op.mk 67 [256] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 66 [26] (some 17)))]  -- layernorm_bwd.py:25 tt.atomic_rmw
  Block.ret))

noncomputable def kernel9 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]  -- _layernorm_bwd_kernel(dy_ptr, x_ptr, w_ptr, mean_ptr, rstd_ptr, dx_ptr, dw_ptr, db_ptr, stride, n)
  (Block.ops [
    (Op.mk 13 [512] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- layernorm_bwd.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.programId 0)),  -- layernorm_bwd.py:12 row tt.get_program_id
    (Op.mk 15 [512] (Elem.int 32) (Action.range 0)),  -- layernorm_bwd.py:13 cols tt.make_range
    (Op.mk 16 [512] (Elem.int 32) (Action.view 12 [] [])),  -- layernorm_bwd.py:14 mask tt.splat
    (Op.mk 17 [512] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [15, 16])),  -- layernorm_bwd.py:14 mask arith.cmpi
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 11])),  -- layernorm_bwd.py:15 offs arith.muli
    (Op.mk 19 [512] (Elem.int 32) (Action.view 18 [] [])),  -- layernorm_bwd.py:15 offs tt.splat
    (Op.mk 20 [512] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [19, 15])),  -- layernorm_bwd.py:15 offs arith.addi
    (Op.mk 21 [512] Elem.ptr (Action.view 4 [] [])),  -- layernorm_bwd.py:16 x tt.splat
    (Op.mk 22 [512] Elem.ptr (Action.map (Fn.addptr 32) [21, 20])),  -- layernorm_bwd.py:16 x tt.addptr
    (Op.mk 23 [512] Elem.float (Action.load false 22 (some 17) (some 13))),  -- layernorm_bwd.py:16 x tt.load
    (Op.mk 24 [512] Elem.ptr (Action.view 3 [] [])),  -- layernorm_bwd.py:17 dy tt.splat
    (Op.mk 25 [512] Elem.ptr (Action.map (Fn.addptr 32) [24, 20])),  -- layernorm_bwd.py:17 dy tt.addptr
    (Op.mk 26 [512] Elem.float (Action.load false 25 (some 17) (some 13))),  -- layernorm_bwd.py:17 dy tt.load
    (Op.mk 27 [512] Elem.ptr (Action.view 5 [] [])),  -- layernorm_bwd.py:18 w tt.splat
    (Op.mk 28 [512] Elem.ptr (Action.map (Fn.addptr 32) [27, 15])),  -- layernorm_bwd.py:18 w tt.addptr
    (Op.mk 29 [512] Elem.float (Action.load false 28 (some 17) (some 13))),  -- layernorm_bwd.py:18 w tt.load
    (Op.mk 30 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 14])),  -- layernorm_bwd.py:19 rstd tt.addptr
    (Op.mk 31 [] Elem.float (Action.load false 30 none none)),  -- layernorm_bwd.py:19 rstd tt.load
    (Op.mk 32 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 14])),  -- layernorm_bwd.py:20 xhat tt.addptr
    (Op.mk 33 [] Elem.float (Action.load false 32 none none)),  -- layernorm_bwd.py:20 xhat tt.load
    (Op.mk 34 [512] Elem.float (Action.view 33 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 35 [512] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [23, 34])),  -- layernorm_bwd.py:20 xhat arith.subf
    (Op.mk 36 [512] Elem.float (Action.view 31 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 37 [512] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [35, 36])),  -- layernorm_bwd.py:20 xhat arith.mulf
    (Op.mk 38 [512] Elem.float (Action.map Fn.select [17, 37, 13])),  -- layernorm_bwd.py:20 xhat arith.select
    (Op.mk 39 [512] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 29])),  -- layernorm_bwd.py:21 g arith.mulf
    (Op.mk 40 [512] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [39, 38])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 44 [] Elem.float (Action.reduce [40] [512] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 45 [512] Elem.float (Action.view 44 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 46 [512] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [38, 45])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 50 [] Elem.float (Action.reduce [39] [512] 0 (Combiner.mk [47, 48] [(Prod.mk 49 (Prod.mk (Fn.float "arith.addf f32 f32") [47, 48]))] [49]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 51 [512] Elem.float (Action.view 50 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 52 [512] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [46, 51])),  -- layernorm_bwd.py:22 dx arith.addf
    (Op.mk 53 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [12])),  -- layernorm_bwd.py:22 dx arith.sitofp
    (Op.mk 54 [512] Elem.float (Action.view 53 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 55 [512] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [52, 54])),  -- layernorm_bwd.py:22 dx arith.divf
    (Op.mk 56 [512] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 55])),  -- layernorm_bwd.py:22 dx arith.subf
    (Op.mk 57 [512] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [56, 36])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 58 [512] Elem.ptr (Action.view 8 [] [])),  -- layernorm_bwd.py:23 tt.splat
    (Op.mk 59 [512] Elem.ptr (Action.map (Fn.addptr 32) [58, 20])),  -- layernorm_bwd.py:23 tt.addptr
    (Op.mk 60 [512] Elem.float (Action.store false 59 57 (some 17))),  -- layernorm_bwd.py:23 tt.store
    (Op.mk 61 [512] Elem.ptr (Action.view 9 [] [])),  -- layernorm_bwd.py:24 tt.splat
    (Op.mk 62 [512] Elem.ptr (Action.map (Fn.addptr 32) [61, 15])),  -- layernorm_bwd.py:24 tt.addptr
    (Op.mk 63 [512] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 38])),  -- layernorm_bwd.py:24 arith.mulf
    (Op.mk 64 [512] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 62 [63] (some 17))),  -- layernorm_bwd.py:24 tt.atomic_rmw
    (Op.mk 65 [512] Elem.ptr (Action.view 10 [] [])),  -- layernorm_bwd.py:25 tt.splat
    (Op.mk 66 [512] Elem.ptr (Action.map (Fn.addptr 32) [65, 15])),  -- layernorm_bwd.py:25 tt.addptr
    (Op.mk 67 [512] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 66 [26] (some 17)))]  -- layernorm_bwd.py:25 tt.atomic_rmw
  Block.ret))

noncomputable def kernel10 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]  -- _layernorm_bwd_kernel(dy_ptr, x_ptr, w_ptr, mean_ptr, rstd_ptr, dx_ptr, dw_ptr, db_ptr, stride, n)
  (Block.ops [
    (Op.mk 13 [1024] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- layernorm_bwd.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.programId 0)),  -- layernorm_bwd.py:12 row tt.get_program_id
    (Op.mk 15 [1024] (Elem.int 32) (Action.range 0)),  -- layernorm_bwd.py:13 cols tt.make_range
    (Op.mk 16 [1024] (Elem.int 32) (Action.view 12 [] [])),  -- layernorm_bwd.py:14 mask tt.splat
    (Op.mk 17 [1024] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [15, 16])),  -- layernorm_bwd.py:14 mask arith.cmpi
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 11])),  -- layernorm_bwd.py:15 offs arith.muli
    (Op.mk 19 [1024] (Elem.int 32) (Action.view 18 [] [])),  -- layernorm_bwd.py:15 offs tt.splat
    (Op.mk 20 [1024] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [19, 15])),  -- layernorm_bwd.py:15 offs arith.addi
    (Op.mk 21 [1024] Elem.ptr (Action.view 4 [] [])),  -- layernorm_bwd.py:16 x tt.splat
    (Op.mk 22 [1024] Elem.ptr (Action.map (Fn.addptr 32) [21, 20])),  -- layernorm_bwd.py:16 x tt.addptr
    (Op.mk 23 [1024] Elem.float (Action.load false 22 (some 17) (some 13))),  -- layernorm_bwd.py:16 x tt.load
    (Op.mk 24 [1024] Elem.ptr (Action.view 3 [] [])),  -- layernorm_bwd.py:17 dy tt.splat
    (Op.mk 25 [1024] Elem.ptr (Action.map (Fn.addptr 32) [24, 20])),  -- layernorm_bwd.py:17 dy tt.addptr
    (Op.mk 26 [1024] Elem.float (Action.load false 25 (some 17) (some 13))),  -- layernorm_bwd.py:17 dy tt.load
    (Op.mk 27 [1024] Elem.ptr (Action.view 5 [] [])),  -- layernorm_bwd.py:18 w tt.splat
    (Op.mk 28 [1024] Elem.ptr (Action.map (Fn.addptr 32) [27, 15])),  -- layernorm_bwd.py:18 w tt.addptr
    (Op.mk 29 [1024] Elem.float (Action.load false 28 (some 17) (some 13))),  -- layernorm_bwd.py:18 w tt.load
    (Op.mk 30 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 14])),  -- layernorm_bwd.py:19 rstd tt.addptr
    (Op.mk 31 [] Elem.float (Action.load false 30 none none)),  -- layernorm_bwd.py:19 rstd tt.load
    (Op.mk 32 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 14])),  -- layernorm_bwd.py:20 xhat tt.addptr
    (Op.mk 33 [] Elem.float (Action.load false 32 none none)),  -- layernorm_bwd.py:20 xhat tt.load
    (Op.mk 34 [1024] Elem.float (Action.view 33 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 35 [1024] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [23, 34])),  -- layernorm_bwd.py:20 xhat arith.subf
    (Op.mk 36 [1024] Elem.float (Action.view 31 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 37 [1024] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [35, 36])),  -- layernorm_bwd.py:20 xhat arith.mulf
    (Op.mk 38 [1024] Elem.float (Action.map Fn.select [17, 37, 13])),  -- layernorm_bwd.py:20 xhat arith.select
    (Op.mk 39 [1024] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 29])),  -- layernorm_bwd.py:21 g arith.mulf
    (Op.mk 40 [1024] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [39, 38])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 44 [] Elem.float (Action.reduce [40] [1024] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 45 [1024] Elem.float (Action.view 44 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 46 [1024] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [38, 45])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 50 [] Elem.float (Action.reduce [39] [1024] 0 (Combiner.mk [47, 48] [(Prod.mk 49 (Prod.mk (Fn.float "arith.addf f32 f32") [47, 48]))] [49]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 51 [1024] Elem.float (Action.view 50 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 52 [1024] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [46, 51])),  -- layernorm_bwd.py:22 dx arith.addf
    (Op.mk 53 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [12])),  -- layernorm_bwd.py:22 dx arith.sitofp
    (Op.mk 54 [1024] Elem.float (Action.view 53 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 55 [1024] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [52, 54])),  -- layernorm_bwd.py:22 dx arith.divf
    (Op.mk 56 [1024] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 55])),  -- layernorm_bwd.py:22 dx arith.subf
    (Op.mk 57 [1024] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [56, 36])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 58 [1024] Elem.ptr (Action.view 8 [] [])),  -- layernorm_bwd.py:23 tt.splat
    (Op.mk 59 [1024] Elem.ptr (Action.map (Fn.addptr 32) [58, 20])),  -- layernorm_bwd.py:23 tt.addptr
    (Op.mk 60 [1024] Elem.float (Action.store false 59 57 (some 17))),  -- layernorm_bwd.py:23 tt.store
    (Op.mk 61 [1024] Elem.ptr (Action.view 9 [] [])),  -- layernorm_bwd.py:24 tt.splat
    (Op.mk 62 [1024] Elem.ptr (Action.map (Fn.addptr 32) [61, 15])),  -- layernorm_bwd.py:24 tt.addptr
    (Op.mk 63 [1024] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 38])),  -- layernorm_bwd.py:24 arith.mulf
    (Op.mk 64 [1024] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 62 [63] (some 17))),  -- layernorm_bwd.py:24 tt.atomic_rmw
    (Op.mk 65 [1024] Elem.ptr (Action.view 10 [] [])),  -- layernorm_bwd.py:25 tt.splat
    (Op.mk 66 [1024] Elem.ptr (Action.map (Fn.addptr 32) [65, 15])),  -- layernorm_bwd.py:25 tt.addptr
    (Op.mk 67 [1024] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 66 [26] (some 17)))]  -- layernorm_bwd.py:25 tt.atomic_rmw
  Block.ret))

noncomputable def kernel11 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]  -- _layernorm_bwd_kernel(dy_ptr, x_ptr, w_ptr, mean_ptr, rstd_ptr, dx_ptr, dw_ptr, db_ptr, stride, n)
  (Block.ops [
    (Op.mk 13 [2048] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- layernorm_bwd.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.programId 0)),  -- layernorm_bwd.py:12 row tt.get_program_id
    (Op.mk 15 [2048] (Elem.int 32) (Action.range 0)),  -- layernorm_bwd.py:13 cols tt.make_range
    (Op.mk 16 [2048] (Elem.int 32) (Action.view 12 [] [])),  -- layernorm_bwd.py:14 mask tt.splat
    (Op.mk 17 [2048] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [15, 16])),  -- layernorm_bwd.py:14 mask arith.cmpi
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 11])),  -- layernorm_bwd.py:15 offs arith.muli
    (Op.mk 19 [2048] (Elem.int 32) (Action.view 18 [] [])),  -- layernorm_bwd.py:15 offs tt.splat
    (Op.mk 20 [2048] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [19, 15])),  -- layernorm_bwd.py:15 offs arith.addi
    (Op.mk 21 [2048] Elem.ptr (Action.view 4 [] [])),  -- layernorm_bwd.py:16 x tt.splat
    (Op.mk 22 [2048] Elem.ptr (Action.map (Fn.addptr 32) [21, 20])),  -- layernorm_bwd.py:16 x tt.addptr
    (Op.mk 23 [2048] Elem.float (Action.load false 22 (some 17) (some 13))),  -- layernorm_bwd.py:16 x tt.load
    (Op.mk 24 [2048] Elem.ptr (Action.view 3 [] [])),  -- layernorm_bwd.py:17 dy tt.splat
    (Op.mk 25 [2048] Elem.ptr (Action.map (Fn.addptr 32) [24, 20])),  -- layernorm_bwd.py:17 dy tt.addptr
    (Op.mk 26 [2048] Elem.float (Action.load false 25 (some 17) (some 13))),  -- layernorm_bwd.py:17 dy tt.load
    (Op.mk 27 [2048] Elem.ptr (Action.view 5 [] [])),  -- layernorm_bwd.py:18 w tt.splat
    (Op.mk 28 [2048] Elem.ptr (Action.map (Fn.addptr 32) [27, 15])),  -- layernorm_bwd.py:18 w tt.addptr
    (Op.mk 29 [2048] Elem.float (Action.load false 28 (some 17) (some 13))),  -- layernorm_bwd.py:18 w tt.load
    (Op.mk 30 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 14])),  -- layernorm_bwd.py:19 rstd tt.addptr
    (Op.mk 31 [] Elem.float (Action.load false 30 none none)),  -- layernorm_bwd.py:19 rstd tt.load
    (Op.mk 32 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 14])),  -- layernorm_bwd.py:20 xhat tt.addptr
    (Op.mk 33 [] Elem.float (Action.load false 32 none none)),  -- layernorm_bwd.py:20 xhat tt.load
    (Op.mk 34 [2048] Elem.float (Action.view 33 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 35 [2048] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [23, 34])),  -- layernorm_bwd.py:20 xhat arith.subf
    (Op.mk 36 [2048] Elem.float (Action.view 31 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 37 [2048] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [35, 36])),  -- layernorm_bwd.py:20 xhat arith.mulf
    (Op.mk 38 [2048] Elem.float (Action.map Fn.select [17, 37, 13])),  -- layernorm_bwd.py:20 xhat arith.select
    (Op.mk 39 [2048] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 29])),  -- layernorm_bwd.py:21 g arith.mulf
    (Op.mk 40 [2048] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [39, 38])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 44 [] Elem.float (Action.reduce [40] [2048] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 45 [2048] Elem.float (Action.view 44 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 46 [2048] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [38, 45])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 50 [] Elem.float (Action.reduce [39] [2048] 0 (Combiner.mk [47, 48] [(Prod.mk 49 (Prod.mk (Fn.float "arith.addf f32 f32") [47, 48]))] [49]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 51 [2048] Elem.float (Action.view 50 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 52 [2048] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [46, 51])),  -- layernorm_bwd.py:22 dx arith.addf
    (Op.mk 53 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [12])),  -- layernorm_bwd.py:22 dx arith.sitofp
    (Op.mk 54 [2048] Elem.float (Action.view 53 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 55 [2048] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [52, 54])),  -- layernorm_bwd.py:22 dx arith.divf
    (Op.mk 56 [2048] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 55])),  -- layernorm_bwd.py:22 dx arith.subf
    (Op.mk 57 [2048] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [56, 36])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 58 [2048] Elem.ptr (Action.view 8 [] [])),  -- layernorm_bwd.py:23 tt.splat
    (Op.mk 59 [2048] Elem.ptr (Action.map (Fn.addptr 32) [58, 20])),  -- layernorm_bwd.py:23 tt.addptr
    (Op.mk 60 [2048] Elem.float (Action.store false 59 57 (some 17))),  -- layernorm_bwd.py:23 tt.store
    (Op.mk 61 [2048] Elem.ptr (Action.view 9 [] [])),  -- layernorm_bwd.py:24 tt.splat
    (Op.mk 62 [2048] Elem.ptr (Action.map (Fn.addptr 32) [61, 15])),  -- layernorm_bwd.py:24 tt.addptr
    (Op.mk 63 [2048] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 38])),  -- layernorm_bwd.py:24 arith.mulf
    (Op.mk 64 [2048] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 62 [63] (some 17))),  -- layernorm_bwd.py:24 tt.atomic_rmw
    (Op.mk 65 [2048] Elem.ptr (Action.view 10 [] [])),  -- layernorm_bwd.py:25 tt.splat
    (Op.mk 66 [2048] Elem.ptr (Action.map (Fn.addptr 32) [65, 15])),  -- layernorm_bwd.py:25 tt.addptr
    (Op.mk 67 [2048] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 66 [26] (some 17)))]  -- layernorm_bwd.py:25 tt.atomic_rmw
  Block.ret))

noncomputable def kernel12 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]  -- _layernorm_bwd_kernel(dy_ptr, x_ptr, w_ptr, mean_ptr, rstd_ptr, dx_ptr, dw_ptr, db_ptr, stride, n)
  (Block.ops [
    (Op.mk 13 [4096] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- layernorm_bwd.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.programId 0)),  -- layernorm_bwd.py:12 row tt.get_program_id
    (Op.mk 15 [4096] (Elem.int 32) (Action.range 0)),  -- layernorm_bwd.py:13 cols tt.make_range
    (Op.mk 16 [4096] (Elem.int 32) (Action.view 12 [] [])),  -- layernorm_bwd.py:14 mask tt.splat
    (Op.mk 17 [4096] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [15, 16])),  -- layernorm_bwd.py:14 mask arith.cmpi
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 11])),  -- layernorm_bwd.py:15 offs arith.muli
    (Op.mk 19 [4096] (Elem.int 32) (Action.view 18 [] [])),  -- layernorm_bwd.py:15 offs tt.splat
    (Op.mk 20 [4096] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [19, 15])),  -- layernorm_bwd.py:15 offs arith.addi
    (Op.mk 21 [4096] Elem.ptr (Action.view 4 [] [])),  -- layernorm_bwd.py:16 x tt.splat
    (Op.mk 22 [4096] Elem.ptr (Action.map (Fn.addptr 32) [21, 20])),  -- layernorm_bwd.py:16 x tt.addptr
    (Op.mk 23 [4096] Elem.float (Action.load false 22 (some 17) (some 13))),  -- layernorm_bwd.py:16 x tt.load
    (Op.mk 24 [4096] Elem.ptr (Action.view 3 [] [])),  -- layernorm_bwd.py:17 dy tt.splat
    (Op.mk 25 [4096] Elem.ptr (Action.map (Fn.addptr 32) [24, 20])),  -- layernorm_bwd.py:17 dy tt.addptr
    (Op.mk 26 [4096] Elem.float (Action.load false 25 (some 17) (some 13))),  -- layernorm_bwd.py:17 dy tt.load
    (Op.mk 27 [4096] Elem.ptr (Action.view 5 [] [])),  -- layernorm_bwd.py:18 w tt.splat
    (Op.mk 28 [4096] Elem.ptr (Action.map (Fn.addptr 32) [27, 15])),  -- layernorm_bwd.py:18 w tt.addptr
    (Op.mk 29 [4096] Elem.float (Action.load false 28 (some 17) (some 13))),  -- layernorm_bwd.py:18 w tt.load
    (Op.mk 30 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 14])),  -- layernorm_bwd.py:19 rstd tt.addptr
    (Op.mk 31 [] Elem.float (Action.load false 30 none none)),  -- layernorm_bwd.py:19 rstd tt.load
    (Op.mk 32 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 14])),  -- layernorm_bwd.py:20 xhat tt.addptr
    (Op.mk 33 [] Elem.float (Action.load false 32 none none)),  -- layernorm_bwd.py:20 xhat tt.load
    (Op.mk 34 [4096] Elem.float (Action.view 33 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 35 [4096] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [23, 34])),  -- layernorm_bwd.py:20 xhat arith.subf
    (Op.mk 36 [4096] Elem.float (Action.view 31 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 37 [4096] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [35, 36])),  -- layernorm_bwd.py:20 xhat arith.mulf
    (Op.mk 38 [4096] Elem.float (Action.map Fn.select [17, 37, 13])),  -- layernorm_bwd.py:20 xhat arith.select
    (Op.mk 39 [4096] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 29])),  -- layernorm_bwd.py:21 g arith.mulf
    (Op.mk 40 [4096] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [39, 38])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 44 [] Elem.float (Action.reduce [40] [4096] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 45 [4096] Elem.float (Action.view 44 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 46 [4096] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [38, 45])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 50 [] Elem.float (Action.reduce [39] [4096] 0 (Combiner.mk [47, 48] [(Prod.mk 49 (Prod.mk (Fn.float "arith.addf f32 f32") [47, 48]))] [49]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 51 [4096] Elem.float (Action.view 50 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 52 [4096] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [46, 51])),  -- layernorm_bwd.py:22 dx arith.addf
    (Op.mk 53 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [12])),  -- layernorm_bwd.py:22 dx arith.sitofp
    (Op.mk 54 [4096] Elem.float (Action.view 53 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 55 [4096] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [52, 54])),  -- layernorm_bwd.py:22 dx arith.divf
    (Op.mk 56 [4096] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 55])),  -- layernorm_bwd.py:22 dx arith.subf
    (Op.mk 57 [4096] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [56, 36])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 58 [4096] Elem.ptr (Action.view 8 [] [])),  -- layernorm_bwd.py:23 tt.splat
    (Op.mk 59 [4096] Elem.ptr (Action.map (Fn.addptr 32) [58, 20])),  -- layernorm_bwd.py:23 tt.addptr
    (Op.mk 60 [4096] Elem.float (Action.store false 59 57 (some 17))),  -- layernorm_bwd.py:23 tt.store
    (Op.mk 61 [4096] Elem.ptr (Action.view 9 [] [])),  -- layernorm_bwd.py:24 tt.splat
    (Op.mk 62 [4096] Elem.ptr (Action.map (Fn.addptr 32) [61, 15])),  -- layernorm_bwd.py:24 tt.addptr
    (Op.mk 63 [4096] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 38])),  -- layernorm_bwd.py:24 arith.mulf
    (Op.mk 64 [4096] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 62 [63] (some 17))),  -- layernorm_bwd.py:24 tt.atomic_rmw
    (Op.mk 65 [4096] Elem.ptr (Action.view 10 [] [])),  -- layernorm_bwd.py:25 tt.splat
    (Op.mk 66 [4096] Elem.ptr (Action.map (Fn.addptr 32) [65, 15])),  -- layernorm_bwd.py:25 tt.addptr
    (Op.mk 67 [4096] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 66 [26] (some 17)))]  -- layernorm_bwd.py:25 tt.atomic_rmw
  Block.ret))

noncomputable def kernel13 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]  -- _layernorm_bwd_kernel(dy_ptr, x_ptr, w_ptr, mean_ptr, rstd_ptr, dx_ptr, dw_ptr, db_ptr, stride, n)
  (Block.ops [
    (Op.mk 13 [8192] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- layernorm_bwd.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.programId 0)),  -- layernorm_bwd.py:12 row tt.get_program_id
    (Op.mk 15 [8192] (Elem.int 32) (Action.range 0)),  -- layernorm_bwd.py:13 cols tt.make_range
    (Op.mk 16 [8192] (Elem.int 32) (Action.view 12 [] [])),  -- layernorm_bwd.py:14 mask tt.splat
    (Op.mk 17 [8192] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [15, 16])),  -- layernorm_bwd.py:14 mask arith.cmpi
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 11])),  -- layernorm_bwd.py:15 offs arith.muli
    (Op.mk 19 [8192] (Elem.int 32) (Action.view 18 [] [])),  -- layernorm_bwd.py:15 offs tt.splat
    (Op.mk 20 [8192] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [19, 15])),  -- layernorm_bwd.py:15 offs arith.addi
    (Op.mk 21 [8192] Elem.ptr (Action.view 4 [] [])),  -- layernorm_bwd.py:16 x tt.splat
    (Op.mk 22 [8192] Elem.ptr (Action.map (Fn.addptr 32) [21, 20])),  -- layernorm_bwd.py:16 x tt.addptr
    (Op.mk 23 [8192] Elem.float (Action.load false 22 (some 17) (some 13))),  -- layernorm_bwd.py:16 x tt.load
    (Op.mk 24 [8192] Elem.ptr (Action.view 3 [] [])),  -- layernorm_bwd.py:17 dy tt.splat
    (Op.mk 25 [8192] Elem.ptr (Action.map (Fn.addptr 32) [24, 20])),  -- layernorm_bwd.py:17 dy tt.addptr
    (Op.mk 26 [8192] Elem.float (Action.load false 25 (some 17) (some 13))),  -- layernorm_bwd.py:17 dy tt.load
    (Op.mk 27 [8192] Elem.ptr (Action.view 5 [] [])),  -- layernorm_bwd.py:18 w tt.splat
    (Op.mk 28 [8192] Elem.ptr (Action.map (Fn.addptr 32) [27, 15])),  -- layernorm_bwd.py:18 w tt.addptr
    (Op.mk 29 [8192] Elem.float (Action.load false 28 (some 17) (some 13))),  -- layernorm_bwd.py:18 w tt.load
    (Op.mk 30 [] Elem.ptr (Action.map (Fn.addptr 32) [7, 14])),  -- layernorm_bwd.py:19 rstd tt.addptr
    (Op.mk 31 [] Elem.float (Action.load false 30 none none)),  -- layernorm_bwd.py:19 rstd tt.load
    (Op.mk 32 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 14])),  -- layernorm_bwd.py:20 xhat tt.addptr
    (Op.mk 33 [] Elem.float (Action.load false 32 none none)),  -- layernorm_bwd.py:20 xhat tt.load
    (Op.mk 34 [8192] Elem.float (Action.view 33 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 35 [8192] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [23, 34])),  -- layernorm_bwd.py:20 xhat arith.subf
    (Op.mk 36 [8192] Elem.float (Action.view 31 [] [])),  -- layernorm_bwd.py:20 xhat tt.splat
    (Op.mk 37 [8192] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [35, 36])),  -- layernorm_bwd.py:20 xhat arith.mulf
    (Op.mk 38 [8192] Elem.float (Action.map Fn.select [17, 37, 13])),  -- layernorm_bwd.py:20 xhat arith.select
    (Op.mk 39 [8192] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 29])),  -- layernorm_bwd.py:21 g arith.mulf
    (Op.mk 40 [8192] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [39, 38])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 44 [] Elem.float (Action.reduce [40] [8192] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 45 [8192] Elem.float (Action.view 44 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 46 [8192] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [38, 45])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 50 [] Elem.float (Action.reduce [39] [8192] 0 (Combiner.mk [47, 48] [(Prod.mk 49 (Prod.mk (Fn.float "arith.addf f32 f32") [47, 48]))] [49]) 0)),  -- layernorm_bwd.py:22 dx tt.reduce
    (Op.mk 51 [8192] Elem.float (Action.view 50 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 52 [8192] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [46, 51])),  -- layernorm_bwd.py:22 dx arith.addf
    (Op.mk 53 [] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [12])),  -- layernorm_bwd.py:22 dx arith.sitofp
    (Op.mk 54 [8192] Elem.float (Action.view 53 [] [])),  -- layernorm_bwd.py:22 dx tt.splat
    (Op.mk 55 [8192] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [52, 54])),  -- layernorm_bwd.py:22 dx arith.divf
    (Op.mk 56 [8192] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [39, 55])),  -- layernorm_bwd.py:22 dx arith.subf
    (Op.mk 57 [8192] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [56, 36])),  -- layernorm_bwd.py:22 dx arith.mulf
    (Op.mk 58 [8192] Elem.ptr (Action.view 8 [] [])),  -- layernorm_bwd.py:23 tt.splat
    (Op.mk 59 [8192] Elem.ptr (Action.map (Fn.addptr 32) [58, 20])),  -- layernorm_bwd.py:23 tt.addptr
    (Op.mk 60 [8192] Elem.float (Action.store false 59 57 (some 17))),  -- layernorm_bwd.py:23 tt.store
    (Op.mk 61 [8192] Elem.ptr (Action.view 9 [] [])),  -- layernorm_bwd.py:24 tt.splat
    (Op.mk 62 [8192] Elem.ptr (Action.map (Fn.addptr 32) [61, 15])),  -- layernorm_bwd.py:24 tt.addptr
    (Op.mk 63 [8192] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [26, 38])),  -- layernorm_bwd.py:24 arith.mulf
    (Op.mk 64 [8192] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 62 [63] (some 17))),  -- layernorm_bwd.py:24 tt.atomic_rmw
    (Op.mk 65 [8192] Elem.ptr (Action.view 10 [] [])),  -- layernorm_bwd.py:25 tt.splat
    (Op.mk 66 [8192] Elem.ptr (Action.map (Fn.addptr 32) [65, 15])),  -- layernorm_bwd.py:25 tt.addptr
    (Op.mk 67 [8192] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 66 [26] (some 17)))]  -- layernorm_bwd.py:25 tt.atomic_rmw
  Block.ret))

-- Buffers, by number: grad, x, weight, mean, rstd, dx, dw, db.
noncomputable def path0 : Path := (Path.mk [(Cond.le (Expr.input 0) (Expr.lit 1))] [
  (Expr.input 0),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 1),
  (Expr.input 1),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 0)] [
  (Command.clobber 5),
  (Command.fill 6 (Fn.float "constant f32 f32 0")),
  (Command.fill 7 (Fn.float "constant f32 f32 0")),
  (Command.launch [
    (Launch.mk kernel0 (Expr.input 1) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.pointer 5 (Expr.lit 0)), (Argument.pointer 6 (Expr.lit 0)), (Argument.pointer 7 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [12, 18] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 6 []) (Proof.fact 0 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 6 []) (Proof.fact 0 []))) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [2] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2))) (Proof.fact 5 []))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.add (Proof.hyp 0) (Proof.scale (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 6 []) (Proof.fact 0 [])))))) (Proof.have 5 (Proof.hyp 13) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 5) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 15) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 7) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path0_race_free : path0.StaysRaceFree contract :=
  race_free_of_check lemmas path0_advice (by decide +kernel)

-- Buffers, by number: grad, x, weight, mean, rstd, dx, dw, db.
noncomputable def path1 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 0) (Expr.lit 1))), (Cond.le (Expr.input 0) (Expr.lit 2))] [
  (Expr.input 0),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 1),
  (Expr.input 1),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 0)] [
  (Command.clobber 5),
  (Command.fill 6 (Fn.float "constant f32 f32 0")),
  (Command.fill 7 (Fn.float "constant f32 f32 0")),
  (Command.launch [
    (Launch.mk kernel1 (Expr.input 1) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.pointer 5 (Expr.lit 0)), (Argument.pointer 6 (Expr.lit 0)), (Argument.pointer 7 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path1_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [12] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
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
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 7 []) (Proof.fact 6 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 5 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 7 []) (Proof.fact 6 []))) (Proof.have 6 (Proof.hyp 10) (Proof.have 7 (Proof.left (Proof.known 6)) (Proof.have 8 (Proof.hyp 11) (Proof.have 9 (Proof.right (Proof.known 6)) (Proof.have 10 (Proof.cut 2 (Proof.add (Proof.fact 4 []) (Proof.scale (Poly.term 1 [1] Poly.zero) (Proof.known 5)))) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.right (Proof.known 13)) (Proof.have 17 (Proof.add (Proof.add (Proof.hyp 0) (Proof.add (Proof.cases 3 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 5))) (Proof.known 7))) (Proof.left (Proof.known 8))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [3] Poly.zero) (Proof.known 5))) (Proof.known 9))) (Proof.right (Proof.known 8))) (Proof.known 10))) (Proof.known 3)) (Proof.scale (Poly.term 1 [3] Poly.zero) (Proof.known 5)))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.add (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 12) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 5))) (Proof.known 14))) (Proof.left (Proof.known 15))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 12) (Proof.scale (Poly.term (-1) [2] Poly.zero) (Proof.known 5))) (Proof.known 16))) (Proof.right (Proof.known 15))) (Proof.known 10))) (Proof.known 11)) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 5))))) (Proof.have 21 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2) (Proof.known 2)) (Proof.known 17)) (Proof.byContradiction 18 (Poly.term 1 [] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero))) (Proof.add (Proof.add (Proof.known 18) (Proof.known 7)) (Proof.known 16))))) (Proof.byContradiction 19 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2) (Proof.known 19)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 17))) (Proof.byContradiction 20 (Poly.term 1 [] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero))) (Proof.add (Proof.add (Proof.known 20) (Proof.known 9)) (Proof.known 14))))))) (Proof.have 24 (Proof.hyp 13) (Proof.have 25 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 24)) (Proof.left (Proof.known 24)))) (Proof.have 26 (Proof.hyp 5) (Proof.have 27 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 26)) (Proof.left (Proof.known 26)))) (Proof.have 30 (Proof.hyp 15) (Proof.have 31 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 30)) (Proof.left (Proof.known 30)))) (Proof.have 32 (Proof.hyp 7) (Proof.have 33 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 32)) (Proof.left (Proof.known 32)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 21)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 21)))) (Proof.cases 22 (Proof.known 0) (Proof.cases 23 (Proof.known 22) (Proof.add (Proof.add (Proof.known 23) (Proof.known 25)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27))) (Proof.add (Proof.add (Proof.known 23) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 25))) (Proof.known 27))) (Proof.cases 28 (Proof.known 22) (Proof.cases 29 (Proof.known 28) (Proof.add (Proof.add (Proof.known 29) (Proof.known 31)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 33))) (Proof.add (Proof.add (Proof.known 29) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 31))) (Proof.known 33))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 28))))))))))))))))))))))))))]))])

theorem path1_race_free : path1.StaysRaceFree contract :=
  race_free_of_check lemmas path1_advice (by decide +kernel)

-- Buffers, by number: grad, x, weight, mean, rstd, dx, dw, db.
noncomputable def path2 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 0) (Expr.lit 2))), (Cond.le (Expr.input 0) (Expr.lit 4))] [
  (Expr.input 0),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 1),
  (Expr.input 1),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 0)] [
  (Command.clobber 5),
  (Command.fill 6 (Fn.float "constant f32 f32 0")),
  (Command.fill 7 (Fn.float "constant f32 f32 0")),
  (Command.launch [
    (Launch.mk kernel2 (Expr.input 1) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.pointer 5 (Expr.lit 0)), (Argument.pointer 6 (Expr.lit 0)), (Argument.pointer 7 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path2_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [12] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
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
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 3 (Proof.fact 6 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 3)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 4 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path2_race_free : path2.StaysRaceFree contract :=
  race_free_of_check lemmas path2_advice (by decide +kernel)

-- Buffers, by number: grad, x, weight, mean, rstd, dx, dw, db.
noncomputable def path3 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 0) (Expr.lit 4))), (Cond.le (Expr.input 0) (Expr.lit 8))] [
  (Expr.input 0),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 1),
  (Expr.input 1),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 0)] [
  (Command.clobber 5),
  (Command.fill 6 (Fn.float "constant f32 f32 0")),
  (Command.fill 7 (Fn.float "constant f32 f32 0")),
  (Command.launch [
    (Launch.mk kernel3 (Expr.input 1) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.pointer 5 (Expr.lit 0)), (Argument.pointer 6 (Expr.lit 0)), (Argument.pointer 7 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path3_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [12] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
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
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 3 (Proof.fact 6 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 5)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 4 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path3_race_free : path3.StaysRaceFree contract :=
  race_free_of_check lemmas path3_advice (by decide +kernel)

-- Buffers, by number: grad, x, weight, mean, rstd, dx, dw, db.
noncomputable def path4 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 0) (Expr.lit 8))), (Cond.le (Expr.input 0) (Expr.lit 16))] [
  (Expr.input 0),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 1),
  (Expr.input 1),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 0)] [
  (Command.clobber 5),
  (Command.fill 6 (Fn.float "constant f32 f32 0")),
  (Command.fill 7 (Fn.float "constant f32 f32 0")),
  (Command.launch [
    (Launch.mk kernel4 (Expr.input 1) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.pointer 5 (Expr.lit 0)), (Argument.pointer 6 (Expr.lit 0)), (Argument.pointer 7 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path4_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [12] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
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
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 3 (Proof.fact 6 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 9)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 4 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path4_race_free : path4.StaysRaceFree contract :=
  race_free_of_check lemmas path4_advice (by decide +kernel)

-- Buffers, by number: grad, x, weight, mean, rstd, dx, dw, db.
noncomputable def path5 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 0) (Expr.lit 16))), (Cond.le (Expr.input 0) (Expr.lit 32))] [
  (Expr.input 0),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 1),
  (Expr.input 1),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 0)] [
  (Command.clobber 5),
  (Command.fill 6 (Fn.float "constant f32 f32 0")),
  (Command.fill 7 (Fn.float "constant f32 f32 0")),
  (Command.launch [
    (Launch.mk kernel5 (Expr.input 1) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.pointer 5 (Expr.lit 0)), (Argument.pointer 6 (Expr.lit 0)), (Argument.pointer 7 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path5_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [12] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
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
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 3 (Proof.fact 6 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 17)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 4 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path5_race_free : path5.StaysRaceFree contract :=
  race_free_of_check lemmas path5_advice (by decide +kernel)

-- Buffers, by number: grad, x, weight, mean, rstd, dx, dw, db.
noncomputable def path6 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 0) (Expr.lit 32))), (Cond.le (Expr.input 0) (Expr.lit 64))] [
  (Expr.input 0),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 1),
  (Expr.input 1),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 0)] [
  (Command.clobber 5),
  (Command.fill 6 (Fn.float "constant f32 f32 0")),
  (Command.fill 7 (Fn.float "constant f32 f32 0")),
  (Command.launch [
    (Launch.mk kernel6 (Expr.input 1) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.pointer 5 (Expr.lit 0)), (Argument.pointer 6 (Expr.lit 0)), (Argument.pointer 7 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path6_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [12] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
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
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 3 (Proof.fact 6 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 33)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 4 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path6_race_free : path6.StaysRaceFree contract :=
  race_free_of_check lemmas path6_advice (by decide +kernel)

-- Buffers, by number: grad, x, weight, mean, rstd, dx, dw, db.
noncomputable def path7 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 0) (Expr.lit 64))), (Cond.le (Expr.input 0) (Expr.lit 128))] [
  (Expr.input 0),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 1),
  (Expr.input 1),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 0)] [
  (Command.clobber 5),
  (Command.fill 6 (Fn.float "constant f32 f32 0")),
  (Command.fill 7 (Fn.float "constant f32 f32 0")),
  (Command.launch [
    (Launch.mk kernel7 (Expr.input 1) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.pointer 5 (Expr.lit 0)), (Argument.pointer 6 (Expr.lit 0)), (Argument.pointer 7 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path7_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [12] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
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
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 3 (Proof.fact 6 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 65)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 4 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path7_race_free : path7.StaysRaceFree contract :=
  race_free_of_check lemmas path7_advice (by decide +kernel)

-- Buffers, by number: grad, x, weight, mean, rstd, dx, dw, db.
noncomputable def path8 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 0) (Expr.lit 128))), (Cond.le (Expr.input 0) (Expr.lit 256))] [
  (Expr.input 0),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 1),
  (Expr.input 1),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 0)] [
  (Command.clobber 5),
  (Command.fill 6 (Fn.float "constant f32 f32 0")),
  (Command.fill 7 (Fn.float "constant f32 f32 0")),
  (Command.launch [
    (Launch.mk kernel8 (Expr.input 1) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.pointer 5 (Expr.lit 0)), (Argument.pointer 6 (Expr.lit 0)), (Argument.pointer 7 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path8_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [12] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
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
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 3 (Proof.fact 6 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 129)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 4 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path8_race_free : path8.StaysRaceFree contract :=
  race_free_of_check lemmas path8_advice (by decide +kernel)

-- Buffers, by number: grad, x, weight, mean, rstd, dx, dw, db.
noncomputable def path9 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 0) (Expr.lit 256))), (Cond.le (Expr.input 0) (Expr.lit 512))] [
  (Expr.input 0),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 1),
  (Expr.input 1),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 0)] [
  (Command.clobber 5),
  (Command.fill 6 (Fn.float "constant f32 f32 0")),
  (Command.fill 7 (Fn.float "constant f32 f32 0")),
  (Command.launch [
    (Launch.mk kernel9 (Expr.input 1) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.pointer 5 (Expr.lit 0)), (Argument.pointer 6 (Expr.lit 0)), (Argument.pointer 7 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path9_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [12] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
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
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 3 (Proof.fact 6 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 257)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 4 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path9_race_free : path9.StaysRaceFree contract :=
  race_free_of_check lemmas path9_advice (by decide +kernel)

-- Buffers, by number: grad, x, weight, mean, rstd, dx, dw, db.
noncomputable def path10 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 0) (Expr.lit 512))), (Cond.le (Expr.input 0) (Expr.lit 1024))] [
  (Expr.input 0),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 1),
  (Expr.input 1),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 0)] [
  (Command.clobber 5),
  (Command.fill 6 (Fn.float "constant f32 f32 0")),
  (Command.fill 7 (Fn.float "constant f32 f32 0")),
  (Command.launch [
    (Launch.mk kernel10 (Expr.input 1) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.pointer 5 (Expr.lit 0)), (Argument.pointer 6 (Expr.lit 0)), (Argument.pointer 7 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path10_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [12] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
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
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 3 (Proof.fact 6 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 513)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 4 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path10_race_free : path10.StaysRaceFree contract :=
  race_free_of_check lemmas path10_advice (by decide +kernel)

-- Buffers, by number: grad, x, weight, mean, rstd, dx, dw, db.
noncomputable def path11 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 0) (Expr.lit 1024))), (Cond.le (Expr.input 0) (Expr.lit 2048))] [
  (Expr.input 0),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 1),
  (Expr.input 1),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 0)] [
  (Command.clobber 5),
  (Command.fill 6 (Fn.float "constant f32 f32 0")),
  (Command.fill 7 (Fn.float "constant f32 f32 0")),
  (Command.launch [
    (Launch.mk kernel11 (Expr.input 1) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.pointer 5 (Expr.lit 0)), (Argument.pointer 6 (Expr.lit 0)), (Argument.pointer 7 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path11_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [12] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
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
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 3 (Proof.fact 6 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 1025)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 4 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path11_race_free : path11.StaysRaceFree contract :=
  race_free_of_check lemmas path11_advice (by decide +kernel)

-- Buffers, by number: grad, x, weight, mean, rstd, dx, dw, db.
noncomputable def path12 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 0) (Expr.lit 2048))), (Cond.le (Expr.input 0) (Expr.lit 4096))] [
  (Expr.input 0),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 1),
  (Expr.input 1),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 0)] [
  (Command.clobber 5),
  (Command.fill 6 (Fn.float "constant f32 f32 0")),
  (Command.fill 7 (Fn.float "constant f32 f32 0")),
  (Command.launch [
    (Launch.mk kernel12 (Expr.input 1) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.pointer 5 (Expr.lit 0)), (Argument.pointer 6 (Expr.lit 0)), (Argument.pointer 7 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path12_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [12] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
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
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 3 (Proof.fact 6 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 2049)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 4 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path12_race_free : path12.StaysRaceFree contract :=
  race_free_of_check lemmas path12_advice (by decide +kernel)

-- Buffers, by number: grad, x, weight, mean, rstd, dx, dw, db.
noncomputable def path13 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 0) (Expr.lit 4096)))] [
  (Expr.input 0),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 1),
  (Expr.input 1),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 0),
  (Expr.input 0)] [
  (Command.clobber 5),
  (Command.fill 6 (Fn.float "constant f32 f32 0")),
  (Command.fill 7 (Fn.float "constant f32 f32 0")),
  (Command.launch [
    (Launch.mk kernel13 (Expr.input 1) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.pointer 5 (Expr.lit 0)), (Argument.pointer 6 (Expr.lit 0)), (Argument.pointer 7 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path13_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [12] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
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
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 2 []))),
    (Proof.have 3 (Proof.fact 6 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 4097)) (Proof.have 7 (Proof.hyp 10) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 11) (Proof.have 10 (Proof.fact 4 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 3) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [3, 0] (Poly.term 1 [10] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.add (Proof.known 6) (Proof.known 8)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 9)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 6) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 9)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [2, 0] (Poly.term 1 [8] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.add (Proof.known 12) (Proof.known 14)) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 15)))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.right (Proof.known 13))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 15)))) (Proof.known 10)) (Proof.known 3))) (Proof.known 11)))) (Proof.have 20 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [2] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 16)) (Proof.byContradiction 17 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-1) [8] (Poly.term 1 [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 17) (Proof.known 8)) (Proof.hyp 1))))) (Proof.byContradiction 18 (Poly.term (-1) [2] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 1 [8] (Poly.term (-1) [10] Poly.zero)))) (Proof.add (Proof.add (Proof.known 19) (Proof.hyp 9)) (Proof.known 14))))))) (Proof.have 23 (Proof.hyp 13) (Proof.have 24 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 23)) (Proof.left (Proof.known 23)))) (Proof.have 25 (Proof.hyp 5) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 25)) (Proof.left (Proof.known 25)))) (Proof.have 29 (Proof.hyp 15) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 7) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 20)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.cases 21 (Proof.known 0) (Proof.cases 22 (Proof.known 21) (Proof.add (Proof.add (Proof.known 22) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26))) (Proof.add (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.known 26))) (Proof.cases 27 (Proof.known 21) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27)))))))))))))))))))))))))]))])

theorem path13_race_free : path13.StaysRaceFree contract :=
  race_free_of_check lemmas path13_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0, path1, path2, path3, path4, path5, path6, path7, path8, path9, path10, path11, path12, path13] []

noncomputable def coverage : Cert := (Cert.mk [(Atom.mk (Symbol.input 0) Poly.zero Poly.zero)] [
  (Proof.have 13 Proof.denial (Proof.have 14 (Proof.right (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 14)) (Proof.have 16 (Proof.right (Proof.known 15)) (Proof.have 17 (Proof.right (Proof.known 16)) (Proof.have 18 (Proof.right (Proof.known 17)) (Proof.have 19 (Proof.right (Proof.known 18)) (Proof.have 20 (Proof.right (Proof.known 19)) (Proof.have 21 (Proof.right (Proof.known 20)) (Proof.have 22 (Proof.right (Proof.known 21)) (Proof.have 23 (Proof.right (Proof.known 22)) (Proof.have 24 (Proof.right (Proof.known 23)) (Proof.have 25 (Proof.right (Proof.known 24)) (Proof.cases 0 (Proof.excludedMiddle (Form.nonneg (Poly.term (-2) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 1 (Proof.excludedMiddle (Form.nonneg (Poly.term (-3) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 2 (Proof.excludedMiddle (Form.nonneg (Poly.term (-5) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 3 (Proof.excludedMiddle (Form.nonneg (Poly.term (-9) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 4 (Proof.excludedMiddle (Form.nonneg (Poly.term (-17) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 5 (Proof.excludedMiddle (Form.nonneg (Poly.term (-33) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 6 (Proof.excludedMiddle (Form.nonneg (Poly.term (-65) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 7 (Proof.excludedMiddle (Form.nonneg (Poly.term (-129) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 8 (Proof.excludedMiddle (Form.nonneg (Poly.term (-257) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 9 (Proof.excludedMiddle (Form.nonneg (Poly.term (-513) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 10 (Proof.excludedMiddle (Form.nonneg (Poly.term (-1025) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 11 (Proof.excludedMiddle (Form.nonneg (Poly.term (-2049) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 12 (Proof.excludedMiddle (Form.nonneg (Poly.term (-4097) [] (Poly.term 1 [0] Poly.zero)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.left (Proof.right (Proof.known 25))) (Proof.known 12)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 25)) (Proof.known 11)) (Proof.known 12))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 24)) (Proof.known 10)) (Proof.known 11))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 23)) (Proof.known 9)) (Proof.known 10))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 22)) (Proof.known 8)) (Proof.known 9))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 21)) (Proof.known 7)) (Proof.known 8))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 20)) (Proof.known 6)) (Proof.known 7))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 19)) (Proof.known 5)) (Proof.known 6))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 18)) (Proof.known 4)) (Proof.known 5))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 17)) (Proof.known 3)) (Proof.known 4))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 16)) (Proof.known 2)) (Proof.known 3))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 15)) (Proof.known 1)) (Proof.known 2))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 14)) (Proof.known 0)) (Proof.known 1))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.left (Proof.known 13)) (Proof.known 0))))))))))))))))))])

theorem race_free : launcher.RaceFree :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_race_free <| all_cons path1_race_free <| all_cons path2_race_free <| all_cons path3_race_free <| all_cons path4_race_free <| all_cons path5_race_free <| all_cons path6_race_free <| all_cons path7_race_free <| all_cons path8_race_free <| all_cons path9_race_free <| all_cons path10_race_free <| all_cons path11_race_free <| all_cons path12_race_free <| all_cons path13_race_free <| all_nil⟩

theorem covered : launcher.Covered := race_free.1

end LayernormBwd

#print axioms LayernormBwd.race_free
#print axioms LayernormBwd.covered
