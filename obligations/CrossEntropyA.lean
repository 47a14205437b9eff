-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace CrossEntropyA

-- Inputs, by number: T, V.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.input 0) (Expr.bound 0))) (Cond.or (Cond.eq (Expr.element 1 64 (Expr.bound 0)) (Expr.lit (-100))) (Cond.and (Cond.le (Expr.lit 0) (Expr.element 1 64 (Expr.bound 0))) (Cond.not (Cond.le (Expr.input 1) (Expr.element 1 64 (Expr.bound 0))))))),
  (Cond.le (Expr.input 1) (Expr.lit 32768)),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.input 0) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _xent_lse_kernel(logits_ptr, labels_ptr, loss_ptr, lse_ptr, stride, vocab, ignore_index)
  (Block.ops [
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- cross_entropy_a.py:13 z arith.constant
    (Op.mk 11 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cross_entropy_a.py:19 arith.constant
    (Op.mk 12 [1] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- cross_entropy_a.py:13 z arith.constant
    (Op.mk 13 [] (Elem.int 32) (Action.programId 0)),  -- cross_entropy_a.py:10 token tt.get_program_id
    (Op.mk 14 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [13])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 15 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 16 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [14, 15])),  -- cross_entropy_a.py:11 row_ptr arith.muli
    (Op.mk 17 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 16])),  -- cross_entropy_a.py:11 row_ptr tt.addptr
    (Op.mk 18 [] (Elem.int 1) (Action.map (Fn.compare Predicate.sgt 32) [8, 10])),  -- cross_entropy_a.py:13 z arith.cmpi
    (Op.mk 19 [1] (Elem.int 1) (Action.view 18 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 20 [1] Elem.ptr (Action.view 17 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 21 [1] Elem.float (Action.load false 20 (some 19) (some 12))),  -- cross_entropy_a.py:13 z tt.load
    (Op.mk 25 [] Elem.float (Action.reduce [21] [1] 0 (Combiner.mk [22, 23] [(Prod.mk 24 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [22, 23]))] [24]) 0)),  -- cross_entropy_a.py:14 peak tt.reduce
    (Op.mk 26 [1] Elem.float (Action.view 25 [] [])),  -- cross_entropy_a.py:15 lse tt.splat
    (Op.mk 27 [1] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [21, 26])),  -- cross_entropy_a.py:15 lse arith.subf
    (Op.mk 28 [1] Elem.float (Action.map (Fn.float "math.exp f32 f32") [27])),  -- cross_entropy_a.py:15 lse math.exp
    (Op.mk 32 [] Elem.float (Action.reduce [28] [1] 0 (Combiner.mk [29, 30] [(Prod.mk 31 (Prod.mk (Fn.float "arith.addf f32 f32") [29, 30]))] [31]) 0)),  -- cross_entropy_a.py:15 lse tt.reduce
    (Op.mk 33 [] Elem.float (Action.map (Fn.float "math.log f32 f32") [32])),  -- cross_entropy_a.py:15 lse math.log
    (Op.mk 34 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [25, 33])),  -- cross_entropy_a.py:15 lse arith.addf
    (Op.mk 35 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 13])),  -- cross_entropy_a.py:17 label tt.addptr
    (Op.mk 36 [] (Elem.int 64) (Action.load false 35 none none)),  -- cross_entropy_a.py:17 label tt.load
    (Op.mk 37 [] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [16, 36])),  -- cross_entropy_a.py:18 picked arith.addi
    (Op.mk 38 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 37])),  -- cross_entropy_a.py:18 picked tt.addptr
    (Op.mk 39 [] Elem.float (Action.load false 38 none none)),  -- cross_entropy_a.py:18 picked tt.load
    (Op.mk 40 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 13])),  -- cross_entropy_a.py:19 tt.addptr
    (Op.mk 41 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [9])),  -- cross_entropy_a.py:19 arith.extsi
    (Op.mk 42 [] (Elem.int 1) (Action.map (Fn.compare Predicate.eq 64) [36, 41])),  -- cross_entropy_a.py:19 arith.cmpi
    (Op.mk 43 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [34, 39])),  -- cross_entropy_a.py:19 arith.subf
    (Op.mk 44 [] Elem.float (Action.map Fn.select [42, 11, 43])),  -- cross_entropy_a.py:19 arith.select
    (Op.mk 45 [] Elem.float (Action.store false 40 44 none)),  -- cross_entropy_a.py:19 tt.store
    (Op.mk 46 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 13])),  -- cross_entropy_a.py:20 tt.addptr
    (Op.mk 47 [] Elem.float (Action.store false 46 34 none))]  -- cross_entropy_a.py:20 tt.store
  Block.ret))

noncomputable def kernel1 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _xent_lse_kernel(logits_ptr, labels_ptr, loss_ptr, lse_ptr, stride, vocab, ignore_index)
  (Block.ops [
    (Op.mk 10 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cross_entropy_a.py:19 arith.constant
    (Op.mk 11 [2] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- cross_entropy_a.py:13 z arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- cross_entropy_a.py:10 token tt.get_program_id
    (Op.mk 13 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [12])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 14 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 15 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [13, 14])),  -- cross_entropy_a.py:11 row_ptr arith.muli
    (Op.mk 16 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 15])),  -- cross_entropy_a.py:11 row_ptr tt.addptr
    (Op.mk 17 [2] (Elem.int 32) (Action.range 0)),  -- cross_entropy_a.py:12 cols tt.make_range
    (Op.mk 18 [2] (Elem.int 32) (Action.view 8 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 19 [2] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- cross_entropy_a.py:13 z arith.cmpi
    (Op.mk 20 [2] Elem.ptr (Action.view 16 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 21 [2] Elem.ptr (Action.map (Fn.addptr 32) [20, 17])),  -- cross_entropy_a.py:13 z tt.addptr
    (Op.mk 22 [2] Elem.float (Action.load false 21 (some 19) (some 11))),  -- cross_entropy_a.py:13 z tt.load
    (Op.mk 26 [] Elem.float (Action.reduce [22] [2] 0 (Combiner.mk [23, 24] [(Prod.mk 25 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [23, 24]))] [25]) 0)),  -- cross_entropy_a.py:14 peak tt.reduce
    (Op.mk 27 [2] Elem.float (Action.view 26 [] [])),  -- cross_entropy_a.py:15 lse tt.splat
    (Op.mk 28 [2] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [22, 27])),  -- cross_entropy_a.py:15 lse arith.subf
    (Op.mk 29 [2] Elem.float (Action.map (Fn.float "math.exp f32 f32") [28])),  -- cross_entropy_a.py:15 lse math.exp
    (Op.mk 33 [] Elem.float (Action.reduce [29] [2] 0 (Combiner.mk [30, 31] [(Prod.mk 32 (Prod.mk (Fn.float "arith.addf f32 f32") [30, 31]))] [32]) 0)),  -- cross_entropy_a.py:15 lse tt.reduce
    (Op.mk 34 [] Elem.float (Action.map (Fn.float "math.log f32 f32") [33])),  -- cross_entropy_a.py:15 lse math.log
    (Op.mk 35 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [26, 34])),  -- cross_entropy_a.py:15 lse arith.addf
    (Op.mk 36 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 12])),  -- cross_entropy_a.py:17 label tt.addptr
    (Op.mk 37 [] (Elem.int 64) (Action.load false 36 none none)),  -- cross_entropy_a.py:17 label tt.load
    (Op.mk 38 [] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [15, 37])),  -- cross_entropy_a.py:18 picked arith.addi
    (Op.mk 39 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 38])),  -- cross_entropy_a.py:18 picked tt.addptr
    (Op.mk 40 [] Elem.float (Action.load false 39 none none)),  -- cross_entropy_a.py:18 picked tt.load
    (Op.mk 41 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 12])),  -- cross_entropy_a.py:19 tt.addptr
    (Op.mk 42 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [9])),  -- cross_entropy_a.py:19 arith.extsi
    (Op.mk 43 [] (Elem.int 1) (Action.map (Fn.compare Predicate.eq 64) [37, 42])),  -- cross_entropy_a.py:19 arith.cmpi
    (Op.mk 44 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [35, 40])),  -- cross_entropy_a.py:19 arith.subf
    (Op.mk 45 [] Elem.float (Action.map Fn.select [43, 10, 44])),  -- cross_entropy_a.py:19 arith.select
    (Op.mk 46 [] Elem.float (Action.store false 41 45 none)),  -- cross_entropy_a.py:19 tt.store
    (Op.mk 47 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 12])),  -- cross_entropy_a.py:20 tt.addptr
    (Op.mk 48 [] Elem.float (Action.store false 47 35 none))]  -- cross_entropy_a.py:20 tt.store
  Block.ret))

noncomputable def kernel2 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _xent_lse_kernel(logits_ptr, labels_ptr, loss_ptr, lse_ptr, stride, vocab, ignore_index)
  (Block.ops [
    (Op.mk 10 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cross_entropy_a.py:19 arith.constant
    (Op.mk 11 [4] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- cross_entropy_a.py:13 z arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- cross_entropy_a.py:10 token tt.get_program_id
    (Op.mk 13 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [12])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 14 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 15 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [13, 14])),  -- cross_entropy_a.py:11 row_ptr arith.muli
    (Op.mk 16 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 15])),  -- cross_entropy_a.py:11 row_ptr tt.addptr
    (Op.mk 17 [4] (Elem.int 32) (Action.range 0)),  -- cross_entropy_a.py:12 cols tt.make_range
    (Op.mk 18 [4] (Elem.int 32) (Action.view 8 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 19 [4] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- cross_entropy_a.py:13 z arith.cmpi
    (Op.mk 20 [4] Elem.ptr (Action.view 16 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 21 [4] Elem.ptr (Action.map (Fn.addptr 32) [20, 17])),  -- cross_entropy_a.py:13 z tt.addptr
    (Op.mk 22 [4] Elem.float (Action.load false 21 (some 19) (some 11))),  -- cross_entropy_a.py:13 z tt.load
    (Op.mk 26 [] Elem.float (Action.reduce [22] [4] 0 (Combiner.mk [23, 24] [(Prod.mk 25 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [23, 24]))] [25]) 0)),  -- cross_entropy_a.py:14 peak tt.reduce
    (Op.mk 27 [4] Elem.float (Action.view 26 [] [])),  -- cross_entropy_a.py:15 lse tt.splat
    (Op.mk 28 [4] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [22, 27])),  -- cross_entropy_a.py:15 lse arith.subf
    (Op.mk 29 [4] Elem.float (Action.map (Fn.float "math.exp f32 f32") [28])),  -- cross_entropy_a.py:15 lse math.exp
    (Op.mk 33 [] Elem.float (Action.reduce [29] [4] 0 (Combiner.mk [30, 31] [(Prod.mk 32 (Prod.mk (Fn.float "arith.addf f32 f32") [30, 31]))] [32]) 0)),  -- cross_entropy_a.py:15 lse tt.reduce
    (Op.mk 34 [] Elem.float (Action.map (Fn.float "math.log f32 f32") [33])),  -- cross_entropy_a.py:15 lse math.log
    (Op.mk 35 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [26, 34])),  -- cross_entropy_a.py:15 lse arith.addf
    (Op.mk 36 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 12])),  -- cross_entropy_a.py:17 label tt.addptr
    (Op.mk 37 [] (Elem.int 64) (Action.load false 36 none none)),  -- cross_entropy_a.py:17 label tt.load
    (Op.mk 38 [] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [15, 37])),  -- cross_entropy_a.py:18 picked arith.addi
    (Op.mk 39 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 38])),  -- cross_entropy_a.py:18 picked tt.addptr
    (Op.mk 40 [] Elem.float (Action.load false 39 none none)),  -- cross_entropy_a.py:18 picked tt.load
    (Op.mk 41 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 12])),  -- cross_entropy_a.py:19 tt.addptr
    (Op.mk 42 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [9])),  -- cross_entropy_a.py:19 arith.extsi
    (Op.mk 43 [] (Elem.int 1) (Action.map (Fn.compare Predicate.eq 64) [37, 42])),  -- cross_entropy_a.py:19 arith.cmpi
    (Op.mk 44 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [35, 40])),  -- cross_entropy_a.py:19 arith.subf
    (Op.mk 45 [] Elem.float (Action.map Fn.select [43, 10, 44])),  -- cross_entropy_a.py:19 arith.select
    (Op.mk 46 [] Elem.float (Action.store false 41 45 none)),  -- cross_entropy_a.py:19 tt.store
    (Op.mk 47 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 12])),  -- cross_entropy_a.py:20 tt.addptr
    (Op.mk 48 [] Elem.float (Action.store false 47 35 none))]  -- cross_entropy_a.py:20 tt.store
  Block.ret))

noncomputable def kernel3 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _xent_lse_kernel(logits_ptr, labels_ptr, loss_ptr, lse_ptr, stride, vocab, ignore_index)
  (Block.ops [
    (Op.mk 10 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cross_entropy_a.py:19 arith.constant
    (Op.mk 11 [8] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- cross_entropy_a.py:13 z arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- cross_entropy_a.py:10 token tt.get_program_id
    (Op.mk 13 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [12])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 14 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 15 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [13, 14])),  -- cross_entropy_a.py:11 row_ptr arith.muli
    (Op.mk 16 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 15])),  -- cross_entropy_a.py:11 row_ptr tt.addptr
    (Op.mk 17 [8] (Elem.int 32) (Action.range 0)),  -- cross_entropy_a.py:12 cols tt.make_range
    (Op.mk 18 [8] (Elem.int 32) (Action.view 8 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 19 [8] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- cross_entropy_a.py:13 z arith.cmpi
    (Op.mk 20 [8] Elem.ptr (Action.view 16 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 21 [8] Elem.ptr (Action.map (Fn.addptr 32) [20, 17])),  -- cross_entropy_a.py:13 z tt.addptr
    (Op.mk 22 [8] Elem.float (Action.load false 21 (some 19) (some 11))),  -- cross_entropy_a.py:13 z tt.load
    (Op.mk 26 [] Elem.float (Action.reduce [22] [8] 0 (Combiner.mk [23, 24] [(Prod.mk 25 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [23, 24]))] [25]) 0)),  -- cross_entropy_a.py:14 peak tt.reduce
    (Op.mk 27 [8] Elem.float (Action.view 26 [] [])),  -- cross_entropy_a.py:15 lse tt.splat
    (Op.mk 28 [8] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [22, 27])),  -- cross_entropy_a.py:15 lse arith.subf
    (Op.mk 29 [8] Elem.float (Action.map (Fn.float "math.exp f32 f32") [28])),  -- cross_entropy_a.py:15 lse math.exp
    (Op.mk 33 [] Elem.float (Action.reduce [29] [8] 0 (Combiner.mk [30, 31] [(Prod.mk 32 (Prod.mk (Fn.float "arith.addf f32 f32") [30, 31]))] [32]) 0)),  -- cross_entropy_a.py:15 lse tt.reduce
    (Op.mk 34 [] Elem.float (Action.map (Fn.float "math.log f32 f32") [33])),  -- cross_entropy_a.py:15 lse math.log
    (Op.mk 35 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [26, 34])),  -- cross_entropy_a.py:15 lse arith.addf
    (Op.mk 36 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 12])),  -- cross_entropy_a.py:17 label tt.addptr
    (Op.mk 37 [] (Elem.int 64) (Action.load false 36 none none)),  -- cross_entropy_a.py:17 label tt.load
    (Op.mk 38 [] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [15, 37])),  -- cross_entropy_a.py:18 picked arith.addi
    (Op.mk 39 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 38])),  -- cross_entropy_a.py:18 picked tt.addptr
    (Op.mk 40 [] Elem.float (Action.load false 39 none none)),  -- cross_entropy_a.py:18 picked tt.load
    (Op.mk 41 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 12])),  -- cross_entropy_a.py:19 tt.addptr
    (Op.mk 42 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [9])),  -- cross_entropy_a.py:19 arith.extsi
    (Op.mk 43 [] (Elem.int 1) (Action.map (Fn.compare Predicate.eq 64) [37, 42])),  -- cross_entropy_a.py:19 arith.cmpi
    (Op.mk 44 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [35, 40])),  -- cross_entropy_a.py:19 arith.subf
    (Op.mk 45 [] Elem.float (Action.map Fn.select [43, 10, 44])),  -- cross_entropy_a.py:19 arith.select
    (Op.mk 46 [] Elem.float (Action.store false 41 45 none)),  -- cross_entropy_a.py:19 tt.store
    (Op.mk 47 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 12])),  -- cross_entropy_a.py:20 tt.addptr
    (Op.mk 48 [] Elem.float (Action.store false 47 35 none))]  -- cross_entropy_a.py:20 tt.store
  Block.ret))

noncomputable def kernel4 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _xent_lse_kernel(logits_ptr, labels_ptr, loss_ptr, lse_ptr, stride, vocab, ignore_index)
  (Block.ops [
    (Op.mk 10 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cross_entropy_a.py:19 arith.constant
    (Op.mk 11 [16] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- cross_entropy_a.py:13 z arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- cross_entropy_a.py:10 token tt.get_program_id
    (Op.mk 13 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [12])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 14 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 15 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [13, 14])),  -- cross_entropy_a.py:11 row_ptr arith.muli
    (Op.mk 16 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 15])),  -- cross_entropy_a.py:11 row_ptr tt.addptr
    (Op.mk 17 [16] (Elem.int 32) (Action.range 0)),  -- cross_entropy_a.py:12 cols tt.make_range
    (Op.mk 18 [16] (Elem.int 32) (Action.view 8 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 19 [16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- cross_entropy_a.py:13 z arith.cmpi
    (Op.mk 20 [16] Elem.ptr (Action.view 16 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 21 [16] Elem.ptr (Action.map (Fn.addptr 32) [20, 17])),  -- cross_entropy_a.py:13 z tt.addptr
    (Op.mk 22 [16] Elem.float (Action.load false 21 (some 19) (some 11))),  -- cross_entropy_a.py:13 z tt.load
    (Op.mk 26 [] Elem.float (Action.reduce [22] [16] 0 (Combiner.mk [23, 24] [(Prod.mk 25 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [23, 24]))] [25]) 0)),  -- cross_entropy_a.py:14 peak tt.reduce
    (Op.mk 27 [16] Elem.float (Action.view 26 [] [])),  -- cross_entropy_a.py:15 lse tt.splat
    (Op.mk 28 [16] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [22, 27])),  -- cross_entropy_a.py:15 lse arith.subf
    (Op.mk 29 [16] Elem.float (Action.map (Fn.float "math.exp f32 f32") [28])),  -- cross_entropy_a.py:15 lse math.exp
    (Op.mk 33 [] Elem.float (Action.reduce [29] [16] 0 (Combiner.mk [30, 31] [(Prod.mk 32 (Prod.mk (Fn.float "arith.addf f32 f32") [30, 31]))] [32]) 0)),  -- cross_entropy_a.py:15 lse tt.reduce
    (Op.mk 34 [] Elem.float (Action.map (Fn.float "math.log f32 f32") [33])),  -- cross_entropy_a.py:15 lse math.log
    (Op.mk 35 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [26, 34])),  -- cross_entropy_a.py:15 lse arith.addf
    (Op.mk 36 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 12])),  -- cross_entropy_a.py:17 label tt.addptr
    (Op.mk 37 [] (Elem.int 64) (Action.load false 36 none none)),  -- cross_entropy_a.py:17 label tt.load
    (Op.mk 38 [] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [15, 37])),  -- cross_entropy_a.py:18 picked arith.addi
    (Op.mk 39 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 38])),  -- cross_entropy_a.py:18 picked tt.addptr
    (Op.mk 40 [] Elem.float (Action.load false 39 none none)),  -- cross_entropy_a.py:18 picked tt.load
    (Op.mk 41 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 12])),  -- cross_entropy_a.py:19 tt.addptr
    (Op.mk 42 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [9])),  -- cross_entropy_a.py:19 arith.extsi
    (Op.mk 43 [] (Elem.int 1) (Action.map (Fn.compare Predicate.eq 64) [37, 42])),  -- cross_entropy_a.py:19 arith.cmpi
    (Op.mk 44 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [35, 40])),  -- cross_entropy_a.py:19 arith.subf
    (Op.mk 45 [] Elem.float (Action.map Fn.select [43, 10, 44])),  -- cross_entropy_a.py:19 arith.select
    (Op.mk 46 [] Elem.float (Action.store false 41 45 none)),  -- cross_entropy_a.py:19 tt.store
    (Op.mk 47 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 12])),  -- cross_entropy_a.py:20 tt.addptr
    (Op.mk 48 [] Elem.float (Action.store false 47 35 none))]  -- cross_entropy_a.py:20 tt.store
  Block.ret))

noncomputable def kernel5 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _xent_lse_kernel(logits_ptr, labels_ptr, loss_ptr, lse_ptr, stride, vocab, ignore_index)
  (Block.ops [
    (Op.mk 10 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cross_entropy_a.py:19 arith.constant
    (Op.mk 11 [32] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- cross_entropy_a.py:13 z arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- cross_entropy_a.py:10 token tt.get_program_id
    (Op.mk 13 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [12])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 14 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 15 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [13, 14])),  -- cross_entropy_a.py:11 row_ptr arith.muli
    (Op.mk 16 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 15])),  -- cross_entropy_a.py:11 row_ptr tt.addptr
    (Op.mk 17 [32] (Elem.int 32) (Action.range 0)),  -- cross_entropy_a.py:12 cols tt.make_range
    (Op.mk 18 [32] (Elem.int 32) (Action.view 8 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 19 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- cross_entropy_a.py:13 z arith.cmpi
    (Op.mk 20 [32] Elem.ptr (Action.view 16 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 21 [32] Elem.ptr (Action.map (Fn.addptr 32) [20, 17])),  -- cross_entropy_a.py:13 z tt.addptr
    (Op.mk 22 [32] Elem.float (Action.load false 21 (some 19) (some 11))),  -- cross_entropy_a.py:13 z tt.load
    (Op.mk 26 [] Elem.float (Action.reduce [22] [32] 0 (Combiner.mk [23, 24] [(Prod.mk 25 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [23, 24]))] [25]) 0)),  -- cross_entropy_a.py:14 peak tt.reduce
    (Op.mk 27 [32] Elem.float (Action.view 26 [] [])),  -- cross_entropy_a.py:15 lse tt.splat
    (Op.mk 28 [32] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [22, 27])),  -- cross_entropy_a.py:15 lse arith.subf
    (Op.mk 29 [32] Elem.float (Action.map (Fn.float "math.exp f32 f32") [28])),  -- cross_entropy_a.py:15 lse math.exp
    (Op.mk 33 [] Elem.float (Action.reduce [29] [32] 0 (Combiner.mk [30, 31] [(Prod.mk 32 (Prod.mk (Fn.float "arith.addf f32 f32") [30, 31]))] [32]) 0)),  -- cross_entropy_a.py:15 lse tt.reduce
    (Op.mk 34 [] Elem.float (Action.map (Fn.float "math.log f32 f32") [33])),  -- cross_entropy_a.py:15 lse math.log
    (Op.mk 35 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [26, 34])),  -- cross_entropy_a.py:15 lse arith.addf
    (Op.mk 36 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 12])),  -- cross_entropy_a.py:17 label tt.addptr
    (Op.mk 37 [] (Elem.int 64) (Action.load false 36 none none)),  -- cross_entropy_a.py:17 label tt.load
    (Op.mk 38 [] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [15, 37])),  -- cross_entropy_a.py:18 picked arith.addi
    (Op.mk 39 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 38])),  -- cross_entropy_a.py:18 picked tt.addptr
    (Op.mk 40 [] Elem.float (Action.load false 39 none none)),  -- cross_entropy_a.py:18 picked tt.load
    (Op.mk 41 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 12])),  -- cross_entropy_a.py:19 tt.addptr
    (Op.mk 42 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [9])),  -- cross_entropy_a.py:19 arith.extsi
    (Op.mk 43 [] (Elem.int 1) (Action.map (Fn.compare Predicate.eq 64) [37, 42])),  -- cross_entropy_a.py:19 arith.cmpi
    (Op.mk 44 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [35, 40])),  -- cross_entropy_a.py:19 arith.subf
    (Op.mk 45 [] Elem.float (Action.map Fn.select [43, 10, 44])),  -- cross_entropy_a.py:19 arith.select
    (Op.mk 46 [] Elem.float (Action.store false 41 45 none)),  -- cross_entropy_a.py:19 tt.store
    (Op.mk 47 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 12])),  -- cross_entropy_a.py:20 tt.addptr
    (Op.mk 48 [] Elem.float (Action.store false 47 35 none))]  -- cross_entropy_a.py:20 tt.store
  Block.ret))

noncomputable def kernel6 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _xent_lse_kernel(logits_ptr, labels_ptr, loss_ptr, lse_ptr, stride, vocab, ignore_index)
  (Block.ops [
    (Op.mk 10 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cross_entropy_a.py:19 arith.constant
    (Op.mk 11 [64] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- cross_entropy_a.py:13 z arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- cross_entropy_a.py:10 token tt.get_program_id
    (Op.mk 13 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [12])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 14 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 15 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [13, 14])),  -- cross_entropy_a.py:11 row_ptr arith.muli
    (Op.mk 16 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 15])),  -- cross_entropy_a.py:11 row_ptr tt.addptr
    (Op.mk 17 [64] (Elem.int 32) (Action.range 0)),  -- cross_entropy_a.py:12 cols tt.make_range
    (Op.mk 18 [64] (Elem.int 32) (Action.view 8 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 19 [64] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- cross_entropy_a.py:13 z arith.cmpi
    (Op.mk 20 [64] Elem.ptr (Action.view 16 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 21 [64] Elem.ptr (Action.map (Fn.addptr 32) [20, 17])),  -- cross_entropy_a.py:13 z tt.addptr
    (Op.mk 22 [64] Elem.float (Action.load false 21 (some 19) (some 11))),  -- cross_entropy_a.py:13 z tt.load
    (Op.mk 26 [] Elem.float (Action.reduce [22] [64] 0 (Combiner.mk [23, 24] [(Prod.mk 25 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [23, 24]))] [25]) 0)),  -- cross_entropy_a.py:14 peak tt.reduce
    (Op.mk 27 [64] Elem.float (Action.view 26 [] [])),  -- cross_entropy_a.py:15 lse tt.splat
    (Op.mk 28 [64] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [22, 27])),  -- cross_entropy_a.py:15 lse arith.subf
    (Op.mk 29 [64] Elem.float (Action.map (Fn.float "math.exp f32 f32") [28])),  -- cross_entropy_a.py:15 lse math.exp
    (Op.mk 33 [] Elem.float (Action.reduce [29] [64] 0 (Combiner.mk [30, 31] [(Prod.mk 32 (Prod.mk (Fn.float "arith.addf f32 f32") [30, 31]))] [32]) 0)),  -- cross_entropy_a.py:15 lse tt.reduce
    (Op.mk 34 [] Elem.float (Action.map (Fn.float "math.log f32 f32") [33])),  -- cross_entropy_a.py:15 lse math.log
    (Op.mk 35 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [26, 34])),  -- cross_entropy_a.py:15 lse arith.addf
    (Op.mk 36 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 12])),  -- cross_entropy_a.py:17 label tt.addptr
    (Op.mk 37 [] (Elem.int 64) (Action.load false 36 none none)),  -- cross_entropy_a.py:17 label tt.load
    (Op.mk 38 [] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [15, 37])),  -- cross_entropy_a.py:18 picked arith.addi
    (Op.mk 39 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 38])),  -- cross_entropy_a.py:18 picked tt.addptr
    (Op.mk 40 [] Elem.float (Action.load false 39 none none)),  -- cross_entropy_a.py:18 picked tt.load
    (Op.mk 41 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 12])),  -- cross_entropy_a.py:19 tt.addptr
    (Op.mk 42 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [9])),  -- cross_entropy_a.py:19 arith.extsi
    (Op.mk 43 [] (Elem.int 1) (Action.map (Fn.compare Predicate.eq 64) [37, 42])),  -- cross_entropy_a.py:19 arith.cmpi
    (Op.mk 44 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [35, 40])),  -- cross_entropy_a.py:19 arith.subf
    (Op.mk 45 [] Elem.float (Action.map Fn.select [43, 10, 44])),  -- cross_entropy_a.py:19 arith.select
    (Op.mk 46 [] Elem.float (Action.store false 41 45 none)),  -- cross_entropy_a.py:19 tt.store
    (Op.mk 47 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 12])),  -- cross_entropy_a.py:20 tt.addptr
    (Op.mk 48 [] Elem.float (Action.store false 47 35 none))]  -- cross_entropy_a.py:20 tt.store
  Block.ret))

noncomputable def kernel7 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _xent_lse_kernel(logits_ptr, labels_ptr, loss_ptr, lse_ptr, stride, vocab, ignore_index)
  (Block.ops [
    (Op.mk 10 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cross_entropy_a.py:19 arith.constant
    (Op.mk 11 [128] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- cross_entropy_a.py:13 z arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- cross_entropy_a.py:10 token tt.get_program_id
    (Op.mk 13 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [12])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 14 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 15 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [13, 14])),  -- cross_entropy_a.py:11 row_ptr arith.muli
    (Op.mk 16 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 15])),  -- cross_entropy_a.py:11 row_ptr tt.addptr
    (Op.mk 17 [128] (Elem.int 32) (Action.range 0)),  -- cross_entropy_a.py:12 cols tt.make_range
    (Op.mk 18 [128] (Elem.int 32) (Action.view 8 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 19 [128] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- cross_entropy_a.py:13 z arith.cmpi
    (Op.mk 20 [128] Elem.ptr (Action.view 16 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 21 [128] Elem.ptr (Action.map (Fn.addptr 32) [20, 17])),  -- cross_entropy_a.py:13 z tt.addptr
    (Op.mk 22 [128] Elem.float (Action.load false 21 (some 19) (some 11))),  -- cross_entropy_a.py:13 z tt.load
    (Op.mk 26 [] Elem.float (Action.reduce [22] [128] 0 (Combiner.mk [23, 24] [(Prod.mk 25 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [23, 24]))] [25]) 0)),  -- cross_entropy_a.py:14 peak tt.reduce
    (Op.mk 27 [128] Elem.float (Action.view 26 [] [])),  -- cross_entropy_a.py:15 lse tt.splat
    (Op.mk 28 [128] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [22, 27])),  -- cross_entropy_a.py:15 lse arith.subf
    (Op.mk 29 [128] Elem.float (Action.map (Fn.float "math.exp f32 f32") [28])),  -- cross_entropy_a.py:15 lse math.exp
    (Op.mk 33 [] Elem.float (Action.reduce [29] [128] 0 (Combiner.mk [30, 31] [(Prod.mk 32 (Prod.mk (Fn.float "arith.addf f32 f32") [30, 31]))] [32]) 0)),  -- cross_entropy_a.py:15 lse tt.reduce
    (Op.mk 34 [] Elem.float (Action.map (Fn.float "math.log f32 f32") [33])),  -- cross_entropy_a.py:15 lse math.log
    (Op.mk 35 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [26, 34])),  -- cross_entropy_a.py:15 lse arith.addf
    (Op.mk 36 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 12])),  -- cross_entropy_a.py:17 label tt.addptr
    (Op.mk 37 [] (Elem.int 64) (Action.load false 36 none none)),  -- cross_entropy_a.py:17 label tt.load
    (Op.mk 38 [] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [15, 37])),  -- cross_entropy_a.py:18 picked arith.addi
    (Op.mk 39 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 38])),  -- cross_entropy_a.py:18 picked tt.addptr
    (Op.mk 40 [] Elem.float (Action.load false 39 none none)),  -- cross_entropy_a.py:18 picked tt.load
    (Op.mk 41 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 12])),  -- cross_entropy_a.py:19 tt.addptr
    (Op.mk 42 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [9])),  -- cross_entropy_a.py:19 arith.extsi
    (Op.mk 43 [] (Elem.int 1) (Action.map (Fn.compare Predicate.eq 64) [37, 42])),  -- cross_entropy_a.py:19 arith.cmpi
    (Op.mk 44 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [35, 40])),  -- cross_entropy_a.py:19 arith.subf
    (Op.mk 45 [] Elem.float (Action.map Fn.select [43, 10, 44])),  -- cross_entropy_a.py:19 arith.select
    (Op.mk 46 [] Elem.float (Action.store false 41 45 none)),  -- cross_entropy_a.py:19 tt.store
    (Op.mk 47 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 12])),  -- cross_entropy_a.py:20 tt.addptr
    (Op.mk 48 [] Elem.float (Action.store false 47 35 none))]  -- cross_entropy_a.py:20 tt.store
  Block.ret))

noncomputable def kernel8 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _xent_lse_kernel(logits_ptr, labels_ptr, loss_ptr, lse_ptr, stride, vocab, ignore_index)
  (Block.ops [
    (Op.mk 10 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cross_entropy_a.py:19 arith.constant
    (Op.mk 11 [256] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- cross_entropy_a.py:13 z arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- cross_entropy_a.py:10 token tt.get_program_id
    (Op.mk 13 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [12])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 14 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 15 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [13, 14])),  -- cross_entropy_a.py:11 row_ptr arith.muli
    (Op.mk 16 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 15])),  -- cross_entropy_a.py:11 row_ptr tt.addptr
    (Op.mk 17 [256] (Elem.int 32) (Action.range 0)),  -- cross_entropy_a.py:12 cols tt.make_range
    (Op.mk 18 [256] (Elem.int 32) (Action.view 8 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 19 [256] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- cross_entropy_a.py:13 z arith.cmpi
    (Op.mk 20 [256] Elem.ptr (Action.view 16 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 21 [256] Elem.ptr (Action.map (Fn.addptr 32) [20, 17])),  -- cross_entropy_a.py:13 z tt.addptr
    (Op.mk 22 [256] Elem.float (Action.load false 21 (some 19) (some 11))),  -- cross_entropy_a.py:13 z tt.load
    (Op.mk 26 [] Elem.float (Action.reduce [22] [256] 0 (Combiner.mk [23, 24] [(Prod.mk 25 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [23, 24]))] [25]) 0)),  -- cross_entropy_a.py:14 peak tt.reduce
    (Op.mk 27 [256] Elem.float (Action.view 26 [] [])),  -- cross_entropy_a.py:15 lse tt.splat
    (Op.mk 28 [256] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [22, 27])),  -- cross_entropy_a.py:15 lse arith.subf
    (Op.mk 29 [256] Elem.float (Action.map (Fn.float "math.exp f32 f32") [28])),  -- cross_entropy_a.py:15 lse math.exp
    (Op.mk 33 [] Elem.float (Action.reduce [29] [256] 0 (Combiner.mk [30, 31] [(Prod.mk 32 (Prod.mk (Fn.float "arith.addf f32 f32") [30, 31]))] [32]) 0)),  -- cross_entropy_a.py:15 lse tt.reduce
    (Op.mk 34 [] Elem.float (Action.map (Fn.float "math.log f32 f32") [33])),  -- cross_entropy_a.py:15 lse math.log
    (Op.mk 35 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [26, 34])),  -- cross_entropy_a.py:15 lse arith.addf
    (Op.mk 36 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 12])),  -- cross_entropy_a.py:17 label tt.addptr
    (Op.mk 37 [] (Elem.int 64) (Action.load false 36 none none)),  -- cross_entropy_a.py:17 label tt.load
    (Op.mk 38 [] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [15, 37])),  -- cross_entropy_a.py:18 picked arith.addi
    (Op.mk 39 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 38])),  -- cross_entropy_a.py:18 picked tt.addptr
    (Op.mk 40 [] Elem.float (Action.load false 39 none none)),  -- cross_entropy_a.py:18 picked tt.load
    (Op.mk 41 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 12])),  -- cross_entropy_a.py:19 tt.addptr
    (Op.mk 42 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [9])),  -- cross_entropy_a.py:19 arith.extsi
    (Op.mk 43 [] (Elem.int 1) (Action.map (Fn.compare Predicate.eq 64) [37, 42])),  -- cross_entropy_a.py:19 arith.cmpi
    (Op.mk 44 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [35, 40])),  -- cross_entropy_a.py:19 arith.subf
    (Op.mk 45 [] Elem.float (Action.map Fn.select [43, 10, 44])),  -- cross_entropy_a.py:19 arith.select
    (Op.mk 46 [] Elem.float (Action.store false 41 45 none)),  -- cross_entropy_a.py:19 tt.store
    (Op.mk 47 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 12])),  -- cross_entropy_a.py:20 tt.addptr
    (Op.mk 48 [] Elem.float (Action.store false 47 35 none))]  -- cross_entropy_a.py:20 tt.store
  Block.ret))

noncomputable def kernel9 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _xent_lse_kernel(logits_ptr, labels_ptr, loss_ptr, lse_ptr, stride, vocab, ignore_index)
  (Block.ops [
    (Op.mk 10 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cross_entropy_a.py:19 arith.constant
    (Op.mk 11 [512] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- cross_entropy_a.py:13 z arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- cross_entropy_a.py:10 token tt.get_program_id
    (Op.mk 13 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [12])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 14 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 15 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [13, 14])),  -- cross_entropy_a.py:11 row_ptr arith.muli
    (Op.mk 16 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 15])),  -- cross_entropy_a.py:11 row_ptr tt.addptr
    (Op.mk 17 [512] (Elem.int 32) (Action.range 0)),  -- cross_entropy_a.py:12 cols tt.make_range
    (Op.mk 18 [512] (Elem.int 32) (Action.view 8 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 19 [512] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- cross_entropy_a.py:13 z arith.cmpi
    (Op.mk 20 [512] Elem.ptr (Action.view 16 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 21 [512] Elem.ptr (Action.map (Fn.addptr 32) [20, 17])),  -- cross_entropy_a.py:13 z tt.addptr
    (Op.mk 22 [512] Elem.float (Action.load false 21 (some 19) (some 11))),  -- cross_entropy_a.py:13 z tt.load
    (Op.mk 26 [] Elem.float (Action.reduce [22] [512] 0 (Combiner.mk [23, 24] [(Prod.mk 25 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [23, 24]))] [25]) 0)),  -- cross_entropy_a.py:14 peak tt.reduce
    (Op.mk 27 [512] Elem.float (Action.view 26 [] [])),  -- cross_entropy_a.py:15 lse tt.splat
    (Op.mk 28 [512] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [22, 27])),  -- cross_entropy_a.py:15 lse arith.subf
    (Op.mk 29 [512] Elem.float (Action.map (Fn.float "math.exp f32 f32") [28])),  -- cross_entropy_a.py:15 lse math.exp
    (Op.mk 33 [] Elem.float (Action.reduce [29] [512] 0 (Combiner.mk [30, 31] [(Prod.mk 32 (Prod.mk (Fn.float "arith.addf f32 f32") [30, 31]))] [32]) 0)),  -- cross_entropy_a.py:15 lse tt.reduce
    (Op.mk 34 [] Elem.float (Action.map (Fn.float "math.log f32 f32") [33])),  -- cross_entropy_a.py:15 lse math.log
    (Op.mk 35 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [26, 34])),  -- cross_entropy_a.py:15 lse arith.addf
    (Op.mk 36 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 12])),  -- cross_entropy_a.py:17 label tt.addptr
    (Op.mk 37 [] (Elem.int 64) (Action.load false 36 none none)),  -- cross_entropy_a.py:17 label tt.load
    (Op.mk 38 [] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [15, 37])),  -- cross_entropy_a.py:18 picked arith.addi
    (Op.mk 39 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 38])),  -- cross_entropy_a.py:18 picked tt.addptr
    (Op.mk 40 [] Elem.float (Action.load false 39 none none)),  -- cross_entropy_a.py:18 picked tt.load
    (Op.mk 41 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 12])),  -- cross_entropy_a.py:19 tt.addptr
    (Op.mk 42 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [9])),  -- cross_entropy_a.py:19 arith.extsi
    (Op.mk 43 [] (Elem.int 1) (Action.map (Fn.compare Predicate.eq 64) [37, 42])),  -- cross_entropy_a.py:19 arith.cmpi
    (Op.mk 44 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [35, 40])),  -- cross_entropy_a.py:19 arith.subf
    (Op.mk 45 [] Elem.float (Action.map Fn.select [43, 10, 44])),  -- cross_entropy_a.py:19 arith.select
    (Op.mk 46 [] Elem.float (Action.store false 41 45 none)),  -- cross_entropy_a.py:19 tt.store
    (Op.mk 47 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 12])),  -- cross_entropy_a.py:20 tt.addptr
    (Op.mk 48 [] Elem.float (Action.store false 47 35 none))]  -- cross_entropy_a.py:20 tt.store
  Block.ret))

noncomputable def kernel10 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _xent_lse_kernel(logits_ptr, labels_ptr, loss_ptr, lse_ptr, stride, vocab, ignore_index)
  (Block.ops [
    (Op.mk 10 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cross_entropy_a.py:19 arith.constant
    (Op.mk 11 [1024] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- cross_entropy_a.py:13 z arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- cross_entropy_a.py:10 token tt.get_program_id
    (Op.mk 13 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [12])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 14 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 15 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [13, 14])),  -- cross_entropy_a.py:11 row_ptr arith.muli
    (Op.mk 16 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 15])),  -- cross_entropy_a.py:11 row_ptr tt.addptr
    (Op.mk 17 [1024] (Elem.int 32) (Action.range 0)),  -- cross_entropy_a.py:12 cols tt.make_range
    (Op.mk 18 [1024] (Elem.int 32) (Action.view 8 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 19 [1024] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- cross_entropy_a.py:13 z arith.cmpi
    (Op.mk 20 [1024] Elem.ptr (Action.view 16 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 21 [1024] Elem.ptr (Action.map (Fn.addptr 32) [20, 17])),  -- cross_entropy_a.py:13 z tt.addptr
    (Op.mk 22 [1024] Elem.float (Action.load false 21 (some 19) (some 11))),  -- cross_entropy_a.py:13 z tt.load
    (Op.mk 26 [] Elem.float (Action.reduce [22] [1024] 0 (Combiner.mk [23, 24] [(Prod.mk 25 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [23, 24]))] [25]) 0)),  -- cross_entropy_a.py:14 peak tt.reduce
    (Op.mk 27 [1024] Elem.float (Action.view 26 [] [])),  -- cross_entropy_a.py:15 lse tt.splat
    (Op.mk 28 [1024] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [22, 27])),  -- cross_entropy_a.py:15 lse arith.subf
    (Op.mk 29 [1024] Elem.float (Action.map (Fn.float "math.exp f32 f32") [28])),  -- cross_entropy_a.py:15 lse math.exp
    (Op.mk 33 [] Elem.float (Action.reduce [29] [1024] 0 (Combiner.mk [30, 31] [(Prod.mk 32 (Prod.mk (Fn.float "arith.addf f32 f32") [30, 31]))] [32]) 0)),  -- cross_entropy_a.py:15 lse tt.reduce
    (Op.mk 34 [] Elem.float (Action.map (Fn.float "math.log f32 f32") [33])),  -- cross_entropy_a.py:15 lse math.log
    (Op.mk 35 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [26, 34])),  -- cross_entropy_a.py:15 lse arith.addf
    (Op.mk 36 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 12])),  -- cross_entropy_a.py:17 label tt.addptr
    (Op.mk 37 [] (Elem.int 64) (Action.load false 36 none none)),  -- cross_entropy_a.py:17 label tt.load
    (Op.mk 38 [] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [15, 37])),  -- cross_entropy_a.py:18 picked arith.addi
    (Op.mk 39 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 38])),  -- cross_entropy_a.py:18 picked tt.addptr
    (Op.mk 40 [] Elem.float (Action.load false 39 none none)),  -- cross_entropy_a.py:18 picked tt.load
    (Op.mk 41 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 12])),  -- cross_entropy_a.py:19 tt.addptr
    (Op.mk 42 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [9])),  -- cross_entropy_a.py:19 arith.extsi
    (Op.mk 43 [] (Elem.int 1) (Action.map (Fn.compare Predicate.eq 64) [37, 42])),  -- cross_entropy_a.py:19 arith.cmpi
    (Op.mk 44 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [35, 40])),  -- cross_entropy_a.py:19 arith.subf
    (Op.mk 45 [] Elem.float (Action.map Fn.select [43, 10, 44])),  -- cross_entropy_a.py:19 arith.select
    (Op.mk 46 [] Elem.float (Action.store false 41 45 none)),  -- cross_entropy_a.py:19 tt.store
    (Op.mk 47 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 12])),  -- cross_entropy_a.py:20 tt.addptr
    (Op.mk 48 [] Elem.float (Action.store false 47 35 none))]  -- cross_entropy_a.py:20 tt.store
  Block.ret))

noncomputable def kernel11 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _xent_lse_kernel(logits_ptr, labels_ptr, loss_ptr, lse_ptr, stride, vocab, ignore_index)
  (Block.ops [
    (Op.mk 10 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cross_entropy_a.py:19 arith.constant
    (Op.mk 11 [2048] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- cross_entropy_a.py:13 z arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- cross_entropy_a.py:10 token tt.get_program_id
    (Op.mk 13 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [12])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 14 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 15 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [13, 14])),  -- cross_entropy_a.py:11 row_ptr arith.muli
    (Op.mk 16 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 15])),  -- cross_entropy_a.py:11 row_ptr tt.addptr
    (Op.mk 17 [2048] (Elem.int 32) (Action.range 0)),  -- cross_entropy_a.py:12 cols tt.make_range
    (Op.mk 18 [2048] (Elem.int 32) (Action.view 8 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 19 [2048] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- cross_entropy_a.py:13 z arith.cmpi
    (Op.mk 20 [2048] Elem.ptr (Action.view 16 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 21 [2048] Elem.ptr (Action.map (Fn.addptr 32) [20, 17])),  -- cross_entropy_a.py:13 z tt.addptr
    (Op.mk 22 [2048] Elem.float (Action.load false 21 (some 19) (some 11))),  -- cross_entropy_a.py:13 z tt.load
    (Op.mk 26 [] Elem.float (Action.reduce [22] [2048] 0 (Combiner.mk [23, 24] [(Prod.mk 25 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [23, 24]))] [25]) 0)),  -- cross_entropy_a.py:14 peak tt.reduce
    (Op.mk 27 [2048] Elem.float (Action.view 26 [] [])),  -- cross_entropy_a.py:15 lse tt.splat
    (Op.mk 28 [2048] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [22, 27])),  -- cross_entropy_a.py:15 lse arith.subf
    (Op.mk 29 [2048] Elem.float (Action.map (Fn.float "math.exp f32 f32") [28])),  -- cross_entropy_a.py:15 lse math.exp
    (Op.mk 33 [] Elem.float (Action.reduce [29] [2048] 0 (Combiner.mk [30, 31] [(Prod.mk 32 (Prod.mk (Fn.float "arith.addf f32 f32") [30, 31]))] [32]) 0)),  -- cross_entropy_a.py:15 lse tt.reduce
    (Op.mk 34 [] Elem.float (Action.map (Fn.float "math.log f32 f32") [33])),  -- cross_entropy_a.py:15 lse math.log
    (Op.mk 35 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [26, 34])),  -- cross_entropy_a.py:15 lse arith.addf
    (Op.mk 36 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 12])),  -- cross_entropy_a.py:17 label tt.addptr
    (Op.mk 37 [] (Elem.int 64) (Action.load false 36 none none)),  -- cross_entropy_a.py:17 label tt.load
    (Op.mk 38 [] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [15, 37])),  -- cross_entropy_a.py:18 picked arith.addi
    (Op.mk 39 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 38])),  -- cross_entropy_a.py:18 picked tt.addptr
    (Op.mk 40 [] Elem.float (Action.load false 39 none none)),  -- cross_entropy_a.py:18 picked tt.load
    (Op.mk 41 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 12])),  -- cross_entropy_a.py:19 tt.addptr
    (Op.mk 42 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [9])),  -- cross_entropy_a.py:19 arith.extsi
    (Op.mk 43 [] (Elem.int 1) (Action.map (Fn.compare Predicate.eq 64) [37, 42])),  -- cross_entropy_a.py:19 arith.cmpi
    (Op.mk 44 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [35, 40])),  -- cross_entropy_a.py:19 arith.subf
    (Op.mk 45 [] Elem.float (Action.map Fn.select [43, 10, 44])),  -- cross_entropy_a.py:19 arith.select
    (Op.mk 46 [] Elem.float (Action.store false 41 45 none)),  -- cross_entropy_a.py:19 tt.store
    (Op.mk 47 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 12])),  -- cross_entropy_a.py:20 tt.addptr
    (Op.mk 48 [] Elem.float (Action.store false 47 35 none))]  -- cross_entropy_a.py:20 tt.store
  Block.ret))

noncomputable def kernel12 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _xent_lse_kernel(logits_ptr, labels_ptr, loss_ptr, lse_ptr, stride, vocab, ignore_index)
  (Block.ops [
    (Op.mk 10 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cross_entropy_a.py:19 arith.constant
    (Op.mk 11 [4096] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- cross_entropy_a.py:13 z arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- cross_entropy_a.py:10 token tt.get_program_id
    (Op.mk 13 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [12])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 14 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 15 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [13, 14])),  -- cross_entropy_a.py:11 row_ptr arith.muli
    (Op.mk 16 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 15])),  -- cross_entropy_a.py:11 row_ptr tt.addptr
    (Op.mk 17 [4096] (Elem.int 32) (Action.range 0)),  -- cross_entropy_a.py:12 cols tt.make_range
    (Op.mk 18 [4096] (Elem.int 32) (Action.view 8 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 19 [4096] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- cross_entropy_a.py:13 z arith.cmpi
    (Op.mk 20 [4096] Elem.ptr (Action.view 16 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 21 [4096] Elem.ptr (Action.map (Fn.addptr 32) [20, 17])),  -- cross_entropy_a.py:13 z tt.addptr
    (Op.mk 22 [4096] Elem.float (Action.load false 21 (some 19) (some 11))),  -- cross_entropy_a.py:13 z tt.load
    (Op.mk 26 [] Elem.float (Action.reduce [22] [4096] 0 (Combiner.mk [23, 24] [(Prod.mk 25 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [23, 24]))] [25]) 0)),  -- cross_entropy_a.py:14 peak tt.reduce
    (Op.mk 27 [4096] Elem.float (Action.view 26 [] [])),  -- cross_entropy_a.py:15 lse tt.splat
    (Op.mk 28 [4096] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [22, 27])),  -- cross_entropy_a.py:15 lse arith.subf
    (Op.mk 29 [4096] Elem.float (Action.map (Fn.float "math.exp f32 f32") [28])),  -- cross_entropy_a.py:15 lse math.exp
    (Op.mk 33 [] Elem.float (Action.reduce [29] [4096] 0 (Combiner.mk [30, 31] [(Prod.mk 32 (Prod.mk (Fn.float "arith.addf f32 f32") [30, 31]))] [32]) 0)),  -- cross_entropy_a.py:15 lse tt.reduce
    (Op.mk 34 [] Elem.float (Action.map (Fn.float "math.log f32 f32") [33])),  -- cross_entropy_a.py:15 lse math.log
    (Op.mk 35 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [26, 34])),  -- cross_entropy_a.py:15 lse arith.addf
    (Op.mk 36 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 12])),  -- cross_entropy_a.py:17 label tt.addptr
    (Op.mk 37 [] (Elem.int 64) (Action.load false 36 none none)),  -- cross_entropy_a.py:17 label tt.load
    (Op.mk 38 [] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [15, 37])),  -- cross_entropy_a.py:18 picked arith.addi
    (Op.mk 39 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 38])),  -- cross_entropy_a.py:18 picked tt.addptr
    (Op.mk 40 [] Elem.float (Action.load false 39 none none)),  -- cross_entropy_a.py:18 picked tt.load
    (Op.mk 41 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 12])),  -- cross_entropy_a.py:19 tt.addptr
    (Op.mk 42 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [9])),  -- cross_entropy_a.py:19 arith.extsi
    (Op.mk 43 [] (Elem.int 1) (Action.map (Fn.compare Predicate.eq 64) [37, 42])),  -- cross_entropy_a.py:19 arith.cmpi
    (Op.mk 44 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [35, 40])),  -- cross_entropy_a.py:19 arith.subf
    (Op.mk 45 [] Elem.float (Action.map Fn.select [43, 10, 44])),  -- cross_entropy_a.py:19 arith.select
    (Op.mk 46 [] Elem.float (Action.store false 41 45 none)),  -- cross_entropy_a.py:19 tt.store
    (Op.mk 47 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 12])),  -- cross_entropy_a.py:20 tt.addptr
    (Op.mk 48 [] Elem.float (Action.store false 47 35 none))]  -- cross_entropy_a.py:20 tt.store
  Block.ret))

noncomputable def kernel13 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _xent_lse_kernel(logits_ptr, labels_ptr, loss_ptr, lse_ptr, stride, vocab, ignore_index)
  (Block.ops [
    (Op.mk 10 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cross_entropy_a.py:19 arith.constant
    (Op.mk 11 [8192] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- cross_entropy_a.py:13 z arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- cross_entropy_a.py:10 token tt.get_program_id
    (Op.mk 13 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [12])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 14 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 15 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [13, 14])),  -- cross_entropy_a.py:11 row_ptr arith.muli
    (Op.mk 16 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 15])),  -- cross_entropy_a.py:11 row_ptr tt.addptr
    (Op.mk 17 [8192] (Elem.int 32) (Action.range 0)),  -- cross_entropy_a.py:12 cols tt.make_range
    (Op.mk 18 [8192] (Elem.int 32) (Action.view 8 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 19 [8192] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- cross_entropy_a.py:13 z arith.cmpi
    (Op.mk 20 [8192] Elem.ptr (Action.view 16 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 21 [8192] Elem.ptr (Action.map (Fn.addptr 32) [20, 17])),  -- cross_entropy_a.py:13 z tt.addptr
    (Op.mk 22 [8192] Elem.float (Action.load false 21 (some 19) (some 11))),  -- cross_entropy_a.py:13 z tt.load
    (Op.mk 26 [] Elem.float (Action.reduce [22] [8192] 0 (Combiner.mk [23, 24] [(Prod.mk 25 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [23, 24]))] [25]) 0)),  -- cross_entropy_a.py:14 peak tt.reduce
    (Op.mk 27 [8192] Elem.float (Action.view 26 [] [])),  -- cross_entropy_a.py:15 lse tt.splat
    (Op.mk 28 [8192] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [22, 27])),  -- cross_entropy_a.py:15 lse arith.subf
    (Op.mk 29 [8192] Elem.float (Action.map (Fn.float "math.exp f32 f32") [28])),  -- cross_entropy_a.py:15 lse math.exp
    (Op.mk 33 [] Elem.float (Action.reduce [29] [8192] 0 (Combiner.mk [30, 31] [(Prod.mk 32 (Prod.mk (Fn.float "arith.addf f32 f32") [30, 31]))] [32]) 0)),  -- cross_entropy_a.py:15 lse tt.reduce
    (Op.mk 34 [] Elem.float (Action.map (Fn.float "math.log f32 f32") [33])),  -- cross_entropy_a.py:15 lse math.log
    (Op.mk 35 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [26, 34])),  -- cross_entropy_a.py:15 lse arith.addf
    (Op.mk 36 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 12])),  -- cross_entropy_a.py:17 label tt.addptr
    (Op.mk 37 [] (Elem.int 64) (Action.load false 36 none none)),  -- cross_entropy_a.py:17 label tt.load
    (Op.mk 38 [] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [15, 37])),  -- cross_entropy_a.py:18 picked arith.addi
    (Op.mk 39 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 38])),  -- cross_entropy_a.py:18 picked tt.addptr
    (Op.mk 40 [] Elem.float (Action.load false 39 none none)),  -- cross_entropy_a.py:18 picked tt.load
    (Op.mk 41 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 12])),  -- cross_entropy_a.py:19 tt.addptr
    (Op.mk 42 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [9])),  -- cross_entropy_a.py:19 arith.extsi
    (Op.mk 43 [] (Elem.int 1) (Action.map (Fn.compare Predicate.eq 64) [37, 42])),  -- cross_entropy_a.py:19 arith.cmpi
    (Op.mk 44 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [35, 40])),  -- cross_entropy_a.py:19 arith.subf
    (Op.mk 45 [] Elem.float (Action.map Fn.select [43, 10, 44])),  -- cross_entropy_a.py:19 arith.select
    (Op.mk 46 [] Elem.float (Action.store false 41 45 none)),  -- cross_entropy_a.py:19 tt.store
    (Op.mk 47 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 12])),  -- cross_entropy_a.py:20 tt.addptr
    (Op.mk 48 [] Elem.float (Action.store false 47 35 none))]  -- cross_entropy_a.py:20 tt.store
  Block.ret))

noncomputable def kernel14 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _xent_lse_kernel(logits_ptr, labels_ptr, loss_ptr, lse_ptr, stride, vocab, ignore_index)
  (Block.ops [
    (Op.mk 10 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cross_entropy_a.py:19 arith.constant
    (Op.mk 11 [16384] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- cross_entropy_a.py:13 z arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- cross_entropy_a.py:10 token tt.get_program_id
    (Op.mk 13 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [12])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 14 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 15 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [13, 14])),  -- cross_entropy_a.py:11 row_ptr arith.muli
    (Op.mk 16 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 15])),  -- cross_entropy_a.py:11 row_ptr tt.addptr
    (Op.mk 17 [16384] (Elem.int 32) (Action.range 0)),  -- cross_entropy_a.py:12 cols tt.make_range
    (Op.mk 18 [16384] (Elem.int 32) (Action.view 8 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 19 [16384] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- cross_entropy_a.py:13 z arith.cmpi
    (Op.mk 20 [16384] Elem.ptr (Action.view 16 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 21 [16384] Elem.ptr (Action.map (Fn.addptr 32) [20, 17])),  -- cross_entropy_a.py:13 z tt.addptr
    (Op.mk 22 [16384] Elem.float (Action.load false 21 (some 19) (some 11))),  -- cross_entropy_a.py:13 z tt.load
    (Op.mk 26 [] Elem.float (Action.reduce [22] [16384] 0 (Combiner.mk [23, 24] [(Prod.mk 25 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [23, 24]))] [25]) 0)),  -- cross_entropy_a.py:14 peak tt.reduce
    (Op.mk 27 [16384] Elem.float (Action.view 26 [] [])),  -- cross_entropy_a.py:15 lse tt.splat
    (Op.mk 28 [16384] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [22, 27])),  -- cross_entropy_a.py:15 lse arith.subf
    (Op.mk 29 [16384] Elem.float (Action.map (Fn.float "math.exp f32 f32") [28])),  -- cross_entropy_a.py:15 lse math.exp
    (Op.mk 33 [] Elem.float (Action.reduce [29] [16384] 0 (Combiner.mk [30, 31] [(Prod.mk 32 (Prod.mk (Fn.float "arith.addf f32 f32") [30, 31]))] [32]) 0)),  -- cross_entropy_a.py:15 lse tt.reduce
    (Op.mk 34 [] Elem.float (Action.map (Fn.float "math.log f32 f32") [33])),  -- cross_entropy_a.py:15 lse math.log
    (Op.mk 35 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [26, 34])),  -- cross_entropy_a.py:15 lse arith.addf
    (Op.mk 36 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 12])),  -- cross_entropy_a.py:17 label tt.addptr
    (Op.mk 37 [] (Elem.int 64) (Action.load false 36 none none)),  -- cross_entropy_a.py:17 label tt.load
    (Op.mk 38 [] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [15, 37])),  -- cross_entropy_a.py:18 picked arith.addi
    (Op.mk 39 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 38])),  -- cross_entropy_a.py:18 picked tt.addptr
    (Op.mk 40 [] Elem.float (Action.load false 39 none none)),  -- cross_entropy_a.py:18 picked tt.load
    (Op.mk 41 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 12])),  -- cross_entropy_a.py:19 tt.addptr
    (Op.mk 42 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [9])),  -- cross_entropy_a.py:19 arith.extsi
    (Op.mk 43 [] (Elem.int 1) (Action.map (Fn.compare Predicate.eq 64) [37, 42])),  -- cross_entropy_a.py:19 arith.cmpi
    (Op.mk 44 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [35, 40])),  -- cross_entropy_a.py:19 arith.subf
    (Op.mk 45 [] Elem.float (Action.map Fn.select [43, 10, 44])),  -- cross_entropy_a.py:19 arith.select
    (Op.mk 46 [] Elem.float (Action.store false 41 45 none)),  -- cross_entropy_a.py:19 tt.store
    (Op.mk 47 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 12])),  -- cross_entropy_a.py:20 tt.addptr
    (Op.mk 48 [] Elem.float (Action.store false 47 35 none))]  -- cross_entropy_a.py:20 tt.store
  Block.ret))

noncomputable def kernel15 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _xent_lse_kernel(logits_ptr, labels_ptr, loss_ptr, lse_ptr, stride, vocab, ignore_index)
  (Block.ops [
    (Op.mk 10 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cross_entropy_a.py:19 arith.constant
    (Op.mk 11 [32768] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- cross_entropy_a.py:13 z arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- cross_entropy_a.py:10 token tt.get_program_id
    (Op.mk 13 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [12])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 14 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- cross_entropy_a.py:11 row_ptr arith.extsi
    (Op.mk 15 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [13, 14])),  -- cross_entropy_a.py:11 row_ptr arith.muli
    (Op.mk 16 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 15])),  -- cross_entropy_a.py:11 row_ptr tt.addptr
    (Op.mk 17 [32768] (Elem.int 32) (Action.range 0)),  -- cross_entropy_a.py:12 cols tt.make_range
    (Op.mk 18 [32768] (Elem.int 32) (Action.view 8 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 19 [32768] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- cross_entropy_a.py:13 z arith.cmpi
    (Op.mk 20 [32768] Elem.ptr (Action.view 16 [] [])),  -- cross_entropy_a.py:13 z tt.splat
    (Op.mk 21 [32768] Elem.ptr (Action.map (Fn.addptr 32) [20, 17])),  -- cross_entropy_a.py:13 z tt.addptr
    (Op.mk 22 [32768] Elem.float (Action.load false 21 (some 19) (some 11))),  -- cross_entropy_a.py:13 z tt.load
    (Op.mk 26 [] Elem.float (Action.reduce [22] [32768] 0 (Combiner.mk [23, 24] [(Prod.mk 25 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [23, 24]))] [25]) 0)),  -- cross_entropy_a.py:14 peak tt.reduce
    (Op.mk 27 [32768] Elem.float (Action.view 26 [] [])),  -- cross_entropy_a.py:15 lse tt.splat
    (Op.mk 28 [32768] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [22, 27])),  -- cross_entropy_a.py:15 lse arith.subf
    (Op.mk 29 [32768] Elem.float (Action.map (Fn.float "math.exp f32 f32") [28])),  -- cross_entropy_a.py:15 lse math.exp
    (Op.mk 33 [] Elem.float (Action.reduce [29] [32768] 0 (Combiner.mk [30, 31] [(Prod.mk 32 (Prod.mk (Fn.float "arith.addf f32 f32") [30, 31]))] [32]) 0)),  -- cross_entropy_a.py:15 lse tt.reduce
    (Op.mk 34 [] Elem.float (Action.map (Fn.float "math.log f32 f32") [33])),  -- cross_entropy_a.py:15 lse math.log
    (Op.mk 35 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [26, 34])),  -- cross_entropy_a.py:15 lse arith.addf
    (Op.mk 36 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 12])),  -- cross_entropy_a.py:17 label tt.addptr
    (Op.mk 37 [] (Elem.int 64) (Action.load false 36 none none)),  -- cross_entropy_a.py:17 label tt.load
    (Op.mk 38 [] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [15, 37])),  -- cross_entropy_a.py:18 picked arith.addi
    (Op.mk 39 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 38])),  -- cross_entropy_a.py:18 picked tt.addptr
    (Op.mk 40 [] Elem.float (Action.load false 39 none none)),  -- cross_entropy_a.py:18 picked tt.load
    (Op.mk 41 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 12])),  -- cross_entropy_a.py:19 tt.addptr
    (Op.mk 42 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [9])),  -- cross_entropy_a.py:19 arith.extsi
    (Op.mk 43 [] (Elem.int 1) (Action.map (Fn.compare Predicate.eq 64) [37, 42])),  -- cross_entropy_a.py:19 arith.cmpi
    (Op.mk 44 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [35, 40])),  -- cross_entropy_a.py:19 arith.subf
    (Op.mk 45 [] Elem.float (Action.map Fn.select [43, 10, 44])),  -- cross_entropy_a.py:19 arith.select
    (Op.mk 46 [] Elem.float (Action.store false 41 45 none)),  -- cross_entropy_a.py:19 tt.store
    (Op.mk 47 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 12])),  -- cross_entropy_a.py:20 tt.addptr
    (Op.mk 48 [] Elem.float (Action.store false 47 35 none))]  -- cross_entropy_a.py:20 tt.store
  Block.ret))

-- Buffers, by number: logits, labels, loss, lse.
noncomputable def path0 : Path := (Path.mk [(Cond.le (Expr.input 1) (Expr.lit 1))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.input 0), (Expr.input 0)] [
  (Command.clobber 2),
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel0 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.lit (-100)))])])])

noncomputable def path0_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [7, 8, 16, 37] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 64) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 6 []) (Proof.fact 1 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 6 []) (Proof.fact 1 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 6 []) (Proof.fact 1 []))) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 1))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [2] Poly.zero) (Proof.known 1))) (Proof.right (Proof.known 2))) (Proof.fact 5 []))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 6 []) (Proof.fact 1 []))) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 7 (Proof.right (Proof.known 2)) (Proof.have 9 (Proof.fact 5 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 1))) (Proof.left (Proof.law (Law.memory 1 63) [(Poly.term 1 [2] Poly.zero)]))) (Proof.known 3)) (Proof.have 8 (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [2] Poly.zero) (Proof.known 1))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.right (Proof.cases 4 (Proof.cases 5 (Proof.fact 2 [(Poly.term 1 [2] Poly.zero)]) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.known 6) (Proof.known 3)) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 5)) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.known 8)) (Proof.known 7)) (Proof.known 9)) (Proof.known 4))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))) (Proof.known 8)) (Proof.known 7)) (Proof.known 9))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))))))))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path0_race_free : path0.StaysRaceFree contract :=
  race_free_of_check lemmas path0_advice (by decide +kernel)

-- Buffers, by number: logits, labels, loss, lse.
noncomputable def path1 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 1))), (Cond.le (Expr.input 1) (Expr.lit 2))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.input 0), (Expr.input 0)] [
  (Command.clobber 2),
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel1 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.lit (-100)))])])])

noncomputable def path1_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [7, 8, 15, 38] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 64) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero)] [
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 7 []) (Proof.fact 6 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 7 []) (Proof.fact 6 []))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 7 []) (Proof.fact 6 []))) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [2] Poly.zero) (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.cut 2 (Proof.add (Proof.fact 4 []) (Proof.scale (Poly.term 1 [1] Poly.zero) (Proof.known 1)))))))),
    (Proof.have 1 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.fact 7 []) (Proof.fact 6 []))) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 7 (Proof.right (Proof.known 2)) (Proof.have 9 (Proof.cut 2 (Proof.add (Proof.fact 4 []) (Proof.scale (Poly.term 1 [1] Poly.zero) (Proof.known 1)))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 1))) (Proof.left (Proof.law (Law.memory 1 63) [(Poly.term 1 [2] Poly.zero)])))) (Proof.known 3)) (Proof.have 8 (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [2] Poly.zero) (Proof.known 1))) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.right (Proof.cases 4 (Proof.cases 5 (Proof.fact 2 [(Poly.term 1 [2] Poly.zero)]) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.known 6) (Proof.known 3)) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 5)) (Proof.add (Proof.add (Proof.cut 2 (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.known 8))) (Proof.known 7)) (Proof.known 9)) (Proof.known 4))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 1))) (Proof.known 8))) (Proof.known 7)) (Proof.known 9))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))))))))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path1_race_free : path1.StaysRaceFree contract :=
  race_free_of_check lemmas path1_advice (by decide +kernel)

-- Buffers, by number: logits, labels, loss, lse.
noncomputable def path2 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 2))), (Cond.le (Expr.input 1) (Expr.lit 4))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.input 0), (Expr.input 0)] [
  (Command.clobber 2),
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel2 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.lit (-100)))])])])

noncomputable def path2_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [7, 8, 15, 38] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 64) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 3)) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))) (Proof.mul (Proof.known 1) (Proof.fact 5 [])))) (Proof.fact 7 []))))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 3)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 7 (Proof.right (Proof.known 2)) (Proof.have 8 (Proof.fact 5 []) (Proof.have 9 (Proof.fact 7 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.law (Law.memory 1 63) [(Poly.term 1 [2] Poly.zero)]))) (Proof.mul (Proof.known 1) (Proof.known 3))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.add (Proof.add (Proof.right (Proof.cases 4 (Proof.cases 5 (Proof.fact 2 [(Poly.term 1 [2] Poly.zero)]) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.known 6) (Proof.known 3)) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 5)) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9)) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))))))))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path2_race_free : path2.StaysRaceFree contract :=
  race_free_of_check lemmas path2_advice (by decide +kernel)

-- Buffers, by number: logits, labels, loss, lse.
noncomputable def path3 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 4))), (Cond.le (Expr.input 1) (Expr.lit 8))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.input 0), (Expr.input 0)] [
  (Command.clobber 2),
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel3 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.lit (-100)))])])])

noncomputable def path3_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [7, 8, 15, 38] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 64) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 5)) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))) (Proof.mul (Proof.known 1) (Proof.fact 5 [])))) (Proof.fact 7 []))))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 5)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 7 (Proof.right (Proof.known 2)) (Proof.have 8 (Proof.fact 5 []) (Proof.have 9 (Proof.fact 7 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.law (Law.memory 1 63) [(Poly.term 1 [2] Poly.zero)]))) (Proof.mul (Proof.known 1) (Proof.known 3))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.add (Proof.add (Proof.right (Proof.cases 4 (Proof.cases 5 (Proof.fact 2 [(Poly.term 1 [2] Poly.zero)]) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.known 6) (Proof.known 3)) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 5)) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9)) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))))))))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path3_race_free : path3.StaysRaceFree contract :=
  race_free_of_check lemmas path3_advice (by decide +kernel)

-- Buffers, by number: logits, labels, loss, lse.
noncomputable def path4 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 8))), (Cond.le (Expr.input 1) (Expr.lit 16))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.input 0), (Expr.input 0)] [
  (Command.clobber 2),
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel4 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.lit (-100)))])])])

noncomputable def path4_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [7, 8, 15, 38] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 64) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 9)) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))) (Proof.mul (Proof.known 1) (Proof.fact 5 [])))) (Proof.fact 7 []))))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 9)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 7 (Proof.right (Proof.known 2)) (Proof.have 8 (Proof.fact 5 []) (Proof.have 9 (Proof.fact 7 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.law (Law.memory 1 63) [(Poly.term 1 [2] Poly.zero)]))) (Proof.mul (Proof.known 1) (Proof.known 3))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.add (Proof.add (Proof.right (Proof.cases 4 (Proof.cases 5 (Proof.fact 2 [(Poly.term 1 [2] Poly.zero)]) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.known 6) (Proof.known 3)) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 5)) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9)) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))))))))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path4_race_free : path4.StaysRaceFree contract :=
  race_free_of_check lemmas path4_advice (by decide +kernel)

-- Buffers, by number: logits, labels, loss, lse.
noncomputable def path5 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 16))), (Cond.le (Expr.input 1) (Expr.lit 32))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.input 0), (Expr.input 0)] [
  (Command.clobber 2),
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel5 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.lit (-100)))])])])

noncomputable def path5_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [7, 8, 15, 38] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 64) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 17)) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))) (Proof.mul (Proof.known 1) (Proof.fact 5 [])))) (Proof.fact 7 []))))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 17)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 7 (Proof.right (Proof.known 2)) (Proof.have 8 (Proof.fact 5 []) (Proof.have 9 (Proof.fact 7 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.law (Law.memory 1 63) [(Poly.term 1 [2] Poly.zero)]))) (Proof.mul (Proof.known 1) (Proof.known 3))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.add (Proof.add (Proof.right (Proof.cases 4 (Proof.cases 5 (Proof.fact 2 [(Poly.term 1 [2] Poly.zero)]) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.known 6) (Proof.known 3)) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 5)) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9)) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))))))))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path5_race_free : path5.StaysRaceFree contract :=
  race_free_of_check lemmas path5_advice (by decide +kernel)

-- Buffers, by number: logits, labels, loss, lse.
noncomputable def path6 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 32))), (Cond.le (Expr.input 1) (Expr.lit 64))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.input 0), (Expr.input 0)] [
  (Command.clobber 2),
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel6 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.lit (-100)))])])])

noncomputable def path6_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [7, 8, 15, 38] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 64) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 33)) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))) (Proof.mul (Proof.known 1) (Proof.fact 5 [])))) (Proof.fact 7 []))))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 33)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 7 (Proof.right (Proof.known 2)) (Proof.have 8 (Proof.fact 5 []) (Proof.have 9 (Proof.fact 7 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.law (Law.memory 1 63) [(Poly.term 1 [2] Poly.zero)]))) (Proof.mul (Proof.known 1) (Proof.known 3))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.add (Proof.add (Proof.right (Proof.cases 4 (Proof.cases 5 (Proof.fact 2 [(Poly.term 1 [2] Poly.zero)]) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.known 6) (Proof.known 3)) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 5)) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9)) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))))))))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path6_race_free : path6.StaysRaceFree contract :=
  race_free_of_check lemmas path6_advice (by decide +kernel)

-- Buffers, by number: logits, labels, loss, lse.
noncomputable def path7 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 64))), (Cond.le (Expr.input 1) (Expr.lit 128))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.input 0), (Expr.input 0)] [
  (Command.clobber 2),
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel7 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.lit (-100)))])])])

noncomputable def path7_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [7, 8, 15, 38] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 64) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 65)) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))) (Proof.mul (Proof.known 1) (Proof.fact 5 [])))) (Proof.fact 7 []))))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 65)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 7 (Proof.right (Proof.known 2)) (Proof.have 8 (Proof.fact 5 []) (Proof.have 9 (Proof.fact 7 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.law (Law.memory 1 63) [(Poly.term 1 [2] Poly.zero)]))) (Proof.mul (Proof.known 1) (Proof.known 3))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.add (Proof.add (Proof.right (Proof.cases 4 (Proof.cases 5 (Proof.fact 2 [(Poly.term 1 [2] Poly.zero)]) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.known 6) (Proof.known 3)) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 5)) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9)) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))))))))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path7_race_free : path7.StaysRaceFree contract :=
  race_free_of_check lemmas path7_advice (by decide +kernel)

-- Buffers, by number: logits, labels, loss, lse.
noncomputable def path8 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 128))), (Cond.le (Expr.input 1) (Expr.lit 256))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.input 0), (Expr.input 0)] [
  (Command.clobber 2),
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel8 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.lit (-100)))])])])

noncomputable def path8_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [7, 8, 15, 38] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 64) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 129)) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))) (Proof.mul (Proof.known 1) (Proof.fact 5 [])))) (Proof.fact 7 []))))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 129)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 7 (Proof.right (Proof.known 2)) (Proof.have 8 (Proof.fact 5 []) (Proof.have 9 (Proof.fact 7 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.law (Law.memory 1 63) [(Poly.term 1 [2] Poly.zero)]))) (Proof.mul (Proof.known 1) (Proof.known 3))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.add (Proof.add (Proof.right (Proof.cases 4 (Proof.cases 5 (Proof.fact 2 [(Poly.term 1 [2] Poly.zero)]) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.known 6) (Proof.known 3)) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 5)) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9)) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))))))))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path8_race_free : path8.StaysRaceFree contract :=
  race_free_of_check lemmas path8_advice (by decide +kernel)

-- Buffers, by number: logits, labels, loss, lse.
noncomputable def path9 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 256))), (Cond.le (Expr.input 1) (Expr.lit 512))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.input 0), (Expr.input 0)] [
  (Command.clobber 2),
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel9 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.lit (-100)))])])])

noncomputable def path9_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [7, 8, 15, 38] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 64) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 257)) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))) (Proof.mul (Proof.known 1) (Proof.fact 5 [])))) (Proof.fact 7 []))))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 257)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 7 (Proof.right (Proof.known 2)) (Proof.have 8 (Proof.fact 5 []) (Proof.have 9 (Proof.fact 7 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.law (Law.memory 1 63) [(Poly.term 1 [2] Poly.zero)]))) (Proof.mul (Proof.known 1) (Proof.known 3))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.add (Proof.add (Proof.right (Proof.cases 4 (Proof.cases 5 (Proof.fact 2 [(Poly.term 1 [2] Poly.zero)]) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.known 6) (Proof.known 3)) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 5)) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9)) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))))))))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path9_race_free : path9.StaysRaceFree contract :=
  race_free_of_check lemmas path9_advice (by decide +kernel)

-- Buffers, by number: logits, labels, loss, lse.
noncomputable def path10 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 512))), (Cond.le (Expr.input 1) (Expr.lit 1024))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.input 0), (Expr.input 0)] [
  (Command.clobber 2),
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel10 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.lit (-100)))])])])

noncomputable def path10_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [7, 8, 15, 38] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 64) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 513)) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))) (Proof.mul (Proof.known 1) (Proof.fact 5 [])))) (Proof.fact 7 []))))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 513)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 7 (Proof.right (Proof.known 2)) (Proof.have 8 (Proof.fact 5 []) (Proof.have 9 (Proof.fact 7 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.law (Law.memory 1 63) [(Poly.term 1 [2] Poly.zero)]))) (Proof.mul (Proof.known 1) (Proof.known 3))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.add (Proof.add (Proof.right (Proof.cases 4 (Proof.cases 5 (Proof.fact 2 [(Poly.term 1 [2] Poly.zero)]) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.known 6) (Proof.known 3)) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 5)) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9)) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))))))))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path10_race_free : path10.StaysRaceFree contract :=
  race_free_of_check lemmas path10_advice (by decide +kernel)

-- Buffers, by number: logits, labels, loss, lse.
noncomputable def path11 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 1024))), (Cond.le (Expr.input 1) (Expr.lit 2048))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.input 0), (Expr.input 0)] [
  (Command.clobber 2),
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel11 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.lit (-100)))])])])

noncomputable def path11_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [7, 8, 15, 38] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 64) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 1025)) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))) (Proof.mul (Proof.known 1) (Proof.fact 5 [])))) (Proof.fact 7 []))))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 1025)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 7 (Proof.right (Proof.known 2)) (Proof.have 8 (Proof.fact 5 []) (Proof.have 9 (Proof.fact 7 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.law (Law.memory 1 63) [(Poly.term 1 [2] Poly.zero)]))) (Proof.mul (Proof.known 1) (Proof.known 3))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.add (Proof.add (Proof.right (Proof.cases 4 (Proof.cases 5 (Proof.fact 2 [(Poly.term 1 [2] Poly.zero)]) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.known 6) (Proof.known 3)) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 5)) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9)) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))))))))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path11_race_free : path11.StaysRaceFree contract :=
  race_free_of_check lemmas path11_advice (by decide +kernel)

-- Buffers, by number: logits, labels, loss, lse.
noncomputable def path12 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 2048))), (Cond.le (Expr.input 1) (Expr.lit 4096))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.input 0), (Expr.input 0)] [
  (Command.clobber 2),
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel12 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.lit (-100)))])])])

noncomputable def path12_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [7, 8, 15, 38] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 64) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 2049)) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))) (Proof.mul (Proof.known 1) (Proof.fact 5 [])))) (Proof.fact 7 []))))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 2049)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 7 (Proof.right (Proof.known 2)) (Proof.have 8 (Proof.fact 5 []) (Proof.have 9 (Proof.fact 7 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.law (Law.memory 1 63) [(Poly.term 1 [2] Poly.zero)]))) (Proof.mul (Proof.known 1) (Proof.known 3))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.add (Proof.add (Proof.right (Proof.cases 4 (Proof.cases 5 (Proof.fact 2 [(Poly.term 1 [2] Poly.zero)]) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.known 6) (Proof.known 3)) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 5)) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9)) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))))))))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path12_race_free : path12.StaysRaceFree contract :=
  race_free_of_check lemmas path12_advice (by decide +kernel)

-- Buffers, by number: logits, labels, loss, lse.
noncomputable def path13 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 4096))), (Cond.le (Expr.input 1) (Expr.lit 8192))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.input 0), (Expr.input 0)] [
  (Command.clobber 2),
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel13 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.lit (-100)))])])])

noncomputable def path13_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [7, 8, 15, 38] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 64) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 4097)) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))) (Proof.mul (Proof.known 1) (Proof.fact 5 [])))) (Proof.fact 7 []))))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 4097)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 7 (Proof.right (Proof.known 2)) (Proof.have 8 (Proof.fact 5 []) (Proof.have 9 (Proof.fact 7 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.law (Law.memory 1 63) [(Poly.term 1 [2] Poly.zero)]))) (Proof.mul (Proof.known 1) (Proof.known 3))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.add (Proof.add (Proof.right (Proof.cases 4 (Proof.cases 5 (Proof.fact 2 [(Poly.term 1 [2] Poly.zero)]) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.known 6) (Proof.known 3)) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 5)) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9)) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))))))))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path13_race_free : path13.StaysRaceFree contract :=
  race_free_of_check lemmas path13_advice (by decide +kernel)

-- Buffers, by number: logits, labels, loss, lse.
noncomputable def path14 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 8192))), (Cond.le (Expr.input 1) (Expr.lit 16384))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.input 0), (Expr.input 0)] [
  (Command.clobber 2),
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel14 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.lit (-100)))])])])

noncomputable def path14_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [7, 8, 15, 38] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 64) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 8193)) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))) (Proof.mul (Proof.known 1) (Proof.fact 5 [])))) (Proof.fact 7 []))))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 8193)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 7 (Proof.right (Proof.known 2)) (Proof.have 8 (Proof.fact 5 []) (Proof.have 9 (Proof.fact 7 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.law (Law.memory 1 63) [(Poly.term 1 [2] Poly.zero)]))) (Proof.mul (Proof.known 1) (Proof.known 3))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.add (Proof.add (Proof.right (Proof.cases 4 (Proof.cases 5 (Proof.fact 2 [(Poly.term 1 [2] Poly.zero)]) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.known 6) (Proof.known 3)) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 5)) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9)) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))))))))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path14_race_free : path14.StaysRaceFree contract :=
  race_free_of_check lemmas path14_advice (by decide +kernel)

-- Buffers, by number: logits, labels, loss, lse.
noncomputable def path15 : Path := (Path.mk [(Cond.not (Cond.le (Expr.input 1) (Expr.lit 16384)))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.input 0), (Expr.input 0)] [
  (Command.clobber 2),
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel15 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.lit (-100)))])])])

noncomputable def path15_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [7, 8, 15, 38] []) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 64) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 3 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 6 [])) (Proof.add (Proof.known 0) (Proof.fact 3 []))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 16385)) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))) (Proof.mul (Proof.known 1) (Proof.fact 5 [])))) (Proof.fact 3 []))))),
    (Proof.have 1 (Proof.add (Proof.fact 6 []) (Proof.nat 16385)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 7 (Proof.right (Proof.known 2)) (Proof.have 8 (Proof.fact 5 []) (Proof.have 9 (Proof.fact 3 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.law (Law.memory 1 63) [(Poly.term 1 [2] Poly.zero)]))) (Proof.mul (Proof.known 1) (Proof.known 3))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.add (Proof.add (Proof.right (Proof.cases 4 (Proof.cases 5 (Proof.fact 2 [(Poly.term 1 [2] Poly.zero)]) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.known 6) (Proof.known 3)) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 5)) (Proof.add (Proof.cut 1073741823 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9)) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.known 1) (Proof.known 8)))) (Proof.known 9))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))))))))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path15_race_free : path15.StaysRaceFree contract :=
  race_free_of_check lemmas path15_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0, path1, path2, path3, path4, path5, path6, path7, path8, path9, path10, path11, path12, path13, path14, path15] []

noncomputable def coverage : Cert := (Cert.mk [(Atom.mk (Symbol.input 1) Poly.zero Poly.zero)] [
  (Proof.have 15 Proof.denial (Proof.have 16 (Proof.right (Proof.known 15)) (Proof.have 17 (Proof.right (Proof.known 16)) (Proof.have 18 (Proof.right (Proof.known 17)) (Proof.have 19 (Proof.right (Proof.known 18)) (Proof.have 20 (Proof.right (Proof.known 19)) (Proof.have 21 (Proof.right (Proof.known 20)) (Proof.have 22 (Proof.right (Proof.known 21)) (Proof.have 23 (Proof.right (Proof.known 22)) (Proof.have 24 (Proof.right (Proof.known 23)) (Proof.have 25 (Proof.right (Proof.known 24)) (Proof.have 26 (Proof.right (Proof.known 25)) (Proof.have 27 (Proof.right (Proof.known 26)) (Proof.have 28 (Proof.right (Proof.known 27)) (Proof.have 29 (Proof.right (Proof.known 28)) (Proof.cases 0 (Proof.excludedMiddle (Form.nonneg (Poly.term (-2) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 1 (Proof.excludedMiddle (Form.nonneg (Poly.term (-3) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 2 (Proof.excludedMiddle (Form.nonneg (Poly.term (-5) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 3 (Proof.excludedMiddle (Form.nonneg (Poly.term (-9) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 4 (Proof.excludedMiddle (Form.nonneg (Poly.term (-17) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 5 (Proof.excludedMiddle (Form.nonneg (Poly.term (-33) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 6 (Proof.excludedMiddle (Form.nonneg (Poly.term (-65) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 7 (Proof.excludedMiddle (Form.nonneg (Poly.term (-129) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 8 (Proof.excludedMiddle (Form.nonneg (Poly.term (-257) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 9 (Proof.excludedMiddle (Form.nonneg (Poly.term (-513) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 10 (Proof.excludedMiddle (Form.nonneg (Poly.term (-1025) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 11 (Proof.excludedMiddle (Form.nonneg (Poly.term (-2049) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 12 (Proof.excludedMiddle (Form.nonneg (Poly.term (-4097) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 13 (Proof.excludedMiddle (Form.nonneg (Poly.term (-8193) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 14 (Proof.excludedMiddle (Form.nonneg (Poly.term (-16385) [] (Poly.term 1 [0] Poly.zero)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.left (Proof.right (Proof.known 29))) (Proof.known 14)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 29)) (Proof.known 13)) (Proof.known 14))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 28)) (Proof.known 12)) (Proof.known 13))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 27)) (Proof.known 11)) (Proof.known 12))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 26)) (Proof.known 10)) (Proof.known 11))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 25)) (Proof.known 9)) (Proof.known 10))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 24)) (Proof.known 8)) (Proof.known 9))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 23)) (Proof.known 7)) (Proof.known 8))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 22)) (Proof.known 6)) (Proof.known 7))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 21)) (Proof.known 5)) (Proof.known 6))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 20)) (Proof.known 4)) (Proof.known 5))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 19)) (Proof.known 3)) (Proof.known 4))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 18)) (Proof.known 2)) (Proof.known 3))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 17)) (Proof.known 1)) (Proof.known 2))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 16)) (Proof.known 0)) (Proof.known 1))))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.left (Proof.known 15)) (Proof.known 0))))))))))))))))))))])

theorem race_free : launcher.RaceFree :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_race_free <| all_cons path1_race_free <| all_cons path2_race_free <| all_cons path3_race_free <| all_cons path4_race_free <| all_cons path5_race_free <| all_cons path6_race_free <| all_cons path7_race_free <| all_cons path8_race_free <| all_cons path9_race_free <| all_cons path10_race_free <| all_cons path11_race_free <| all_cons path12_race_free <| all_cons path13_race_free <| all_cons path14_race_free <| all_cons path15_race_free <| all_nil⟩

theorem covered : launcher.Covered := race_free.1

end CrossEntropyA

#print axioms CrossEntropyA.race_free
#print axioms CrossEntropyA.covered
