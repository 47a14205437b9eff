-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace SsmStep

-- Inputs, by number: B, C, S.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.lit 1) (Expr.input 2)),
  (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.input 0) (Expr.bound 0))) (Cond.le (Expr.lit (-1)) (Expr.element 5 32 (Expr.bound 0)))),
  (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.input 0) (Expr.bound 0))) (Cond.not (Cond.le (Expr.input 2) (Expr.element 5 32 (Expr.bound 0))))),
  (Cond.or (Cond.or (Cond.or (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.input 0) (Expr.bound 0))) (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 1)))) (Cond.le (Expr.input 0) (Expr.bound 1))) (Cond.eq (Expr.bound 0) (Expr.bound 1))) (Cond.not (Cond.eq (Expr.element 5 32 (Expr.bound 0)) (Expr.element 5 32 (Expr.bound 1))))),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.mul (Expr.lit 16) (Expr.input 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.mul (Expr.lit 16) (Expr.input 0)) (Expr.lit 1073741824)),
  (Cond.le (Expr.mul (Expr.mul (Expr.lit 16) (Expr.input 1)) (Expr.input 2)) (Expr.lit 1073741824)),
  (Cond.le (Expr.input 0) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10, 11]  -- _ssm_step_kernel(x_ptr, decay_ptr, b_ptr, c_ptr, state_ptr, slots_ptr, y_ptr, channels, stride_slot)
  (Block.ops [
    (Op.mk 12 [32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- ssm_step.py:31 x arith.constant
    (Op.mk 13 [32, 16] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- ssm_step.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 64) (Action.map (Fn.const 64 0) [])),  -- ssm_step.py:30 h arith.constant
    (Op.mk 15 [32, 1] (Elem.int 32) (Action.map (Fn.const 32 16) [])),  -- ssm_step.py:26 cell arith.constant
    (Op.mk 16 [] (Elem.int 32) (Action.map (Fn.const 32 16) [])),  -- ssm_step.py:9 arith.constant
    (Op.mk 17 [] (Elem.int 32) (Action.map (Fn.const 32 32) [])),  -- ssm_step.py:23 chans arith.constant
    (Op.mk 18 [] (Elem.int 32) (Action.programId 0)),  -- ssm_step.py:22 req tt.get_program_id
    (Op.mk 19 [] (Elem.int 32) (Action.programId 1)),  -- ssm_step.py:23 chans tt.get_program_id
    (Op.mk 20 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [19, 17])),  -- ssm_step.py:23 chans arith.muli
    (Op.mk 21 [32] (Elem.int 32) (Action.range 0)),  -- ssm_step.py:23 chans tt.make_range
    (Op.mk 22 [32] (Elem.int 32) (Action.view 20 [] [])),  -- ssm_step.py:23 chans tt.splat
    (Op.mk 23 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [22, 21])),  -- ssm_step.py:23 chans arith.addi
    (Op.mk 24 [16] (Elem.int 32) (Action.range 0)),  -- ssm_step.py:24 modes tt.make_range
    (Op.mk 25 [32] (Elem.int 32) (Action.view 10 [] [])),  -- ssm_step.py:25 chan_ok tt.splat
    (Op.mk 26 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [23, 25])),  -- ssm_step.py:25 chan_ok arith.cmpi
    (Op.mk 27 [32, 1] (Elem.int 32) (Action.view 23 [32] [(some 0)])),  -- ssm_step.py:26 cell tt.expand_dims
    (Op.mk 28 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [27, 15])),  -- ssm_step.py:26 cell arith.muli
    (Op.mk 29 [1, 16] (Elem.int 32) (Action.view 24 [16] [(some 1)])),  -- ssm_step.py:26 cell tt.expand_dims
    (Op.mk 30 [32, 16] (Elem.int 32) (Action.view 28 [32, 1] [(some 0), none])),  -- ssm_step.py:26 cell tt.broadcast
    (Op.mk 31 [32, 16] (Elem.int 32) (Action.view 29 [1, 16] [none, (some 1)])),  -- ssm_step.py:26 cell tt.broadcast
    (Op.mk 32 [32, 16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 31])),  -- ssm_step.py:26 cell arith.addi
    (Op.mk 33 [] Elem.ptr (Action.map (Fn.addptr 32) [8, 18])),  -- ssm_step.py:27 slot tt.addptr
    (Op.mk 34 [] (Elem.int 32) (Action.load false 33 none none)),  -- ssm_step.py:27 slot tt.load
    (Op.mk 35 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [34])),  -- ssm_step.py:27 slot arith.extsi
    (Op.mk 36 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [11])),  -- ssm_step.py:28 state_ptrs arith.extsi
    (Op.mk 37 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [35, 36])),  -- ssm_step.py:28 state_ptrs arith.muli
    (Op.mk 38 [] Elem.ptr (Action.map (Fn.addptr 64) [7, 37])),  -- ssm_step.py:28 state_ptrs tt.addptr
    (Op.mk 39 [32, 16] Elem.ptr (Action.view 38 [] [])),  -- ssm_step.py:28 state_ptrs tt.splat
    (Op.mk 40 [32, 16] Elem.ptr (Action.map (Fn.addptr 32) [39, 32])),  -- ssm_step.py:28 state_ptrs tt.addptr
    (Op.mk 41 [32, 1] (Elem.int 1) (Action.view 26 [32] [(some 0)])),  -- ssm_step.py:30 h tt.expand_dims
    (Op.mk 42 [] (Elem.int 1) (Action.map (Fn.compare Predicate.sge 64) [35, 14])),  -- ssm_step.py:30 h arith.cmpi
    (Op.mk 43 [32, 1] (Elem.int 1) (Action.view 42 [] [])),  -- ssm_step.py:30 h tt.splat
    (Op.mk 44 [32, 1] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [41, 43])),  -- ssm_step.py:30 h arith.andi
    (Op.mk 45 [32, 16] (Elem.int 1) (Action.view 44 [32, 1] [(some 0), none])),  -- ssm_step.py:30 h tt.broadcast
    (Op.mk 46 [32, 16] Elem.float (Action.load false 40 (some 45) (some 13))),  -- ssm_step.py:30 h tt.load
    (Op.mk 47 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [18, 10])),  -- ssm_step.py:31 x arith.muli
    (Op.mk 48 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 47])),  -- ssm_step.py:31 x tt.addptr
    (Op.mk 49 [32] Elem.ptr (Action.view 48 [] [])),  -- ssm_step.py:31 x tt.splat
    (Op.mk 50 [32] Elem.ptr (Action.map (Fn.addptr 32) [49, 23])),  -- ssm_step.py:31 x tt.addptr
    (Op.mk 51 [32] Elem.float (Action.load false 50 (some 26) (some 12))),  -- ssm_step.py:31 x tt.load
    (Op.mk 52 [32, 16] Elem.ptr (Action.view 4 [] [])),  -- ssm_step.py:32 decay tt.splat
    (Op.mk 53 [32, 16] Elem.ptr (Action.map (Fn.addptr 32) [52, 32])),  -- ssm_step.py:32 decay tt.addptr
    (Op.mk 54 [32, 16] (Elem.int 1) (Action.view 41 [32, 1] [(some 0), none])),  -- ssm_step.py:32 decay tt.broadcast
    (Op.mk 55 [32, 16] Elem.float (Action.load false 53 (some 54) (some 13))),  -- ssm_step.py:32 decay tt.load
    (Op.mk 56 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [18, 16])),  -- ssm_step.py:33 b arith.muli
    (Op.mk 57 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 56])),  -- ssm_step.py:33 b tt.addptr
    (Op.mk 58 [16] Elem.ptr (Action.view 57 [] [])),  -- ssm_step.py:33 b tt.splat
    (Op.mk 59 [16] Elem.ptr (Action.map (Fn.addptr 32) [58, 24])),  -- ssm_step.py:33 b tt.addptr
    (Op.mk 60 [16] Elem.float (Action.load false 59 none none)),  -- ssm_step.py:33 b tt.load
    (Op.mk 61 [] Elem.ptr (Action.map (Fn.addptr 32) [6, 56])),  -- ssm_step.py:34 c tt.addptr
    (Op.mk 62 [16] Elem.ptr (Action.view 61 [] [])),  -- ssm_step.py:34 c tt.splat
    (Op.mk 63 [16] Elem.ptr (Action.map (Fn.addptr 32) [62, 24])),  -- ssm_step.py:34 c tt.addptr
    (Op.mk 64 [16] Elem.float (Action.load false 63 none none)),  -- ssm_step.py:34 c tt.load
    (Op.mk 65 [32, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [46, 55])),  -- ssm_step.py:35 h arith.mulf
    (Op.mk 66 [32, 1] Elem.float (Action.view 51 [32] [(some 0)])),  -- ssm_step.py:35 h tt.expand_dims
    (Op.mk 67 [1, 16] Elem.float (Action.view 60 [16] [(some 1)])),  -- ssm_step.py:35 h tt.expand_dims
    (Op.mk 68 [32, 16] Elem.float (Action.view 66 [32, 1] [(some 0), none])),  -- ssm_step.py:35 h tt.broadcast
    (Op.mk 69 [32, 16] Elem.float (Action.view 67 [1, 16] [none, (some 1)])),  -- ssm_step.py:35 h tt.broadcast
    (Op.mk 70 [32, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [68, 69])),  -- ssm_step.py:35 h arith.mulf
    (Op.mk 71 [32, 16] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [65, 70])),  -- ssm_step.py:35 h arith.addf
    (Op.mk 72 [] Elem.ptr (Action.map (Fn.addptr 32) [9, 47])),  -- ssm_step.py:36 tt.addptr
    (Op.mk 73 [32] Elem.ptr (Action.view 72 [] [])),  -- ssm_step.py:36 tt.splat
    (Op.mk 74 [32] Elem.ptr (Action.map (Fn.addptr 32) [73, 23])),  -- ssm_step.py:36 tt.addptr
    (Op.mk 75 [1, 16] Elem.float (Action.view 64 [16] [(some 1)])),  -- ssm_step.py:36 tt.expand_dims
    (Op.mk 76 [32, 16] Elem.float (Action.view 75 [1, 16] [none, (some 1)])),  -- ssm_step.py:36 tt.broadcast
    (Op.mk 77 [32, 16] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [71, 76])),  -- ssm_step.py:36 arith.mulf
    (Op.mk 81 [32] Elem.float (Action.reduce [77] [32, 16] 1 (Combiner.mk [78, 79] [(Prod.mk 80 (Prod.mk (Fn.float "arith.addf f32 f32") [78, 79]))] [80]) 0)),  -- ssm_step.py:36 tt.reduce
    (Op.mk 82 [32] Elem.float (Action.store false 74 81 (some 26))),  -- ssm_step.py:36 tt.store
    (Op.mk 83 [32, 16] Elem.float (Action.store false 40 71 (some 54)))]  -- ssm_step.py:37 tt.store
  Block.ret))

-- Buffers, by number: x, decay, b, c, state, slots, y.
noncomputable def path0 : Path := (Path.mk [] [
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.mul (Expr.lit 16) (Expr.input 1)),
  (Expr.mul (Expr.lit 16) (Expr.input 0)),
  (Expr.mul (Expr.lit 16) (Expr.input 0)),
  (Expr.mul (Expr.mul (Expr.lit 16) (Expr.input 1)) (Expr.input 2)),
  (Expr.input 0),
  (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 6),
  (Command.launch [
    (Launch.mk kernel0 (Expr.input 0) (Expr.div (Expr.add (Expr.input 1) (Expr.lit 31)) (Expr.lit 32)) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.pointer 4 (Expr.lit 0)), (Argument.pointer 5 (Expr.lit 0)), (Argument.pointer 6 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.mul (Expr.lit 16) (Expr.input 1)))])])])

noncomputable def path0_advice : Advice := (Advice.mk [5] [] [
  (Prod.mk (Hints.mk [10, 11, 23, 37, 47, 56] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 31 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 31 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 5 32) (Poly.term 1 [4] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 5 32) (Poly.term 1 [6] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 512 [8] (Poly.term 16 [12] (Poly.term 1 [14] Poly.zero))) Poly.zero),
    (Atom.mk (Symbol.lane 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 512 [9] (Poly.term 16 [13] (Poly.term 1 [16] Poly.zero))) Poly.zero)] [
    (Proof.have 2 (Proof.cases 1 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 1) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.known 0) (Proof.add (Proof.mul (Proof.nat 32) (Proof.hyp 3)) (Proof.add (Proof.right (Proof.left (Proof.known 2))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 2)))))))),
    (Proof.have 2 (Proof.cases 1 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 1) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 16 (Proof.known 0)) (Proof.fact 1 [])) (Proof.add (Proof.cut 16 (Proof.known 0)) (Proof.add (Proof.mul (Proof.nat 32) (Proof.hyp 3)) (Proof.add (Proof.right (Proof.left (Proof.known 2))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 2)))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.hyp 4))))),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 4 (Proof.hyp 0) (Proof.have 6 (Proof.cases 5 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 5) (Proof.known 5)) (Proof.have 7 (Proof.add (Proof.mul (Proof.nat 32) (Proof.hyp 3)) (Proof.add (Proof.right (Proof.left (Proof.known 6))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 6))))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 16 (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.cases 2 (Proof.fact 3 [(Poly.term 1 [4] Poly.zero)]) (Proof.cases 3 (Proof.known 2) (Proof.add (Proof.known 3) (Proof.left (Proof.known 4))) (Proof.add (Proof.known 3) (Proof.right (Proof.known 4)))) (Proof.known 2)))) (Proof.known 7)) (Proof.add (Proof.cut 2147483647 (Proof.add (Proof.cut 16 (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.law (Law.memory 5 31) [(Poly.term 1 [4] Poly.zero)]))))) (Proof.known 7))))))),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.mul (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))) (Proof.mul (Proof.byContradiction 4 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 4) (Proof.known 3))) (Proof.fact 6 [])))) (Proof.known 3)))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 16 (Proof.known 0)) (Proof.left (Proof.known 1))) (Proof.add (Proof.add (Proof.cut 16 (Proof.known 0)) (Proof.right (Proof.known 1))) (Proof.cut 16 (Proof.fact 8 []))))),
    (Proof.have 6 (Proof.mul (Proof.nat 16) (Proof.add (Proof.fact 1 []) (Proof.nat 1))) (Proof.have 9 (Proof.hyp 12) (Proof.have 10 (Proof.left (Proof.known 9)) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.left (Proof.hyp 15)) (Proof.have 14 (Proof.right (Proof.known 9)) (Proof.have 15 (Proof.hyp 10) (Proof.have 17 (Proof.cases 16 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 16) (Proof.known 16)) (Proof.have 18 (Proof.add (Proof.mul (Proof.nat 32) (Proof.hyp 7)) (Proof.add (Proof.right (Proof.left (Proof.known 17))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 17))))) (Proof.have 21 (Proof.hyp 3) (Proof.have 22 (Proof.left (Proof.known 21)) (Proof.have 23 (Proof.hyp 2) (Proof.have 24 (Proof.left (Proof.known 23)) (Proof.have 25 (Proof.left (Proof.hyp 6)) (Proof.have 26 (Proof.right (Proof.known 21)) (Proof.have 27 (Proof.left (Proof.hyp 1)) (Proof.have 28 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 7 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 512 [9] (Poly.term 16 [13] (Poly.term 1 [16] Poly.zero)))])) (Proof.cases 8 (Proof.known 7) (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 16 (Proof.add (Proof.known 8) (Proof.known 10))) (Proof.known 12))) (Proof.known 13)) (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.known 8) (Proof.known 14))) (Proof.known 15)) (Proof.known 18))) (Proof.known 7))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 19 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 512 [8] (Poly.term 16 [12] (Poly.term 1 [14] Poly.zero)))])) (Proof.cases 20 (Proof.known 19) (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 16 (Proof.add (Proof.known 20) (Proof.known 22))) (Proof.known 24))) (Proof.known 25)) (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.known 20) (Proof.known 26))) (Proof.known 27)) (Proof.known 18))) (Proof.known 19)))) (Proof.have 32 (Proof.antisymm (Proof.byContradiction 5 (Poly.term 1 [5] (Poly.term (-1) [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 6) (Proof.known 5)) (Proof.known 28)) (Proof.byContradiction 29 (Poly.term (-1) [] (Poly.term 16 [1] (Poly.term (-512) [8] (Poly.term 512 [9] (Poly.term (-16) [12] (Poly.term 16 [13] (Poly.term (-1) [14] (Poly.term 1 [16] Poly.zero)))))))) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.known 29) (Proof.known 10)) (Proof.known 26))) (Proof.known 12)) (Proof.known 27))) (Proof.known 13))))) (Proof.byContradiction 30 (Poly.term (-1) [5] (Poly.term 1 [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 6) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 28))) (Proof.byContradiction 31 (Poly.term (-1) [] (Poly.term 16 [1] (Poly.term 512 [8] (Poly.term (-512) [9] (Poly.term 16 [12] (Poly.term (-16) [13] (Poly.term 1 [14] (Poly.term (-1) [16] Poly.zero)))))))) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.known 31) (Proof.known 14)) (Proof.known 22))) (Proof.known 15)) (Proof.known 24))) (Proof.known 25)))))) (Proof.have 33 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32)) (Proof.have 37 (Proof.hyp 4) (Proof.have 38 (Proof.hyp 13) (Proof.have 39 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 2 (Proof.cases 3 (Proof.fact 5 [(Poly.term 1 [4] Poly.zero), (Poly.term 1 [6] Poly.zero)]) (Proof.known 3) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.known 4) (Proof.known 33)) (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 33))))) (Proof.cases 34 (Proof.known 2) (Proof.cases 35 (Proof.known 34) (Proof.cases 36 (Proof.known 35) (Proof.add (Proof.known 36) (Proof.left (Proof.known 37))) (Proof.add (Proof.known 36) (Proof.right (Proof.known 37)))) (Proof.add (Proof.known 35) (Proof.left (Proof.known 38)))) (Proof.add (Proof.known 34) (Proof.right (Proof.known 38)))) (Proof.known 2))) (Proof.have 43 (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-16) [1] Poly.zero) (Proof.known 32))) (Proof.have 47 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 42 (Poly.term 1 [8] (Poly.term (-1) [9] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 512) (Proof.known 42)) (Proof.known 43)) (Proof.byContradiction 44 (Poly.term 511 [] (Poly.term (-16) [12] (Poly.term 16 [13] (Poly.term (-1) [14] (Poly.term 1 [16] Poly.zero))))) (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.known 44) (Proof.known 10)) (Proof.known 26))) (Proof.known 12)) (Proof.right (Proof.known 23)))))) (Proof.byContradiction 45 (Poly.term (-1) [8] (Poly.term 1 [9] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 512) (Proof.known 45)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 43))) (Proof.byContradiction 46 (Poly.term 511 [] (Poly.term 16 [12] (Poly.term (-16) [13] (Poly.term 1 [14] (Poly.term (-1) [16] Poly.zero))))) (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.known 46) (Proof.known 14)) (Proof.known 22))) (Proof.right (Proof.known 11))) (Proof.known 24))))))) (Proof.have 50 (Proof.hyp 17) (Proof.have 51 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 50)) (Proof.left (Proof.known 50)))) (Proof.have 52 (Proof.hyp 8) (Proof.have 53 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 52)) (Proof.left (Proof.known 52)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 39)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 39)))) (Proof.cases 40 (Proof.known 0) (Proof.cases 41 (Proof.known 40) (Proof.add (Proof.known 41) (Proof.known 47)) (Proof.add (Proof.known 41) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 47)))) (Proof.cases 48 (Proof.known 40) (Proof.cases 49 (Proof.known 48) (Proof.add (Proof.add (Proof.known 49) (Proof.known 51)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 53))) (Proof.add (Proof.add (Proof.known 49) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 51))) (Proof.known 53))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 48))))))))))))))))))))))))))))))))))),
    (Proof.have 3 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 4 (Proof.hyp 0) (Proof.have 6 (Proof.hyp 10) (Proof.have 7 (Proof.left (Proof.known 6)) (Proof.have 10 (Proof.hyp 2) (Proof.have 11 (Proof.left (Proof.known 10)) (Proof.have 12 (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [4] (Poly.term (-1) [6] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 2)) (Proof.known 4)) (Proof.byContradiction 5 (Poly.term (-1) [] (Poly.term 1 [1] (Poly.term (-32) [8] (Poly.term 32 [9] (Poly.term (-1) [12] (Poly.term 1 [13] Poly.zero)))))) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 5) (Proof.known 7)) (Proof.hyp 1))) (Proof.left (Proof.hyp 13)))))) (Proof.byContradiction 8 (Poly.term (-1) [4] (Poly.term 1 [6] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 8)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.byContradiction 9 (Poly.term (-1) [] (Poly.term 1 [1] (Poly.term 32 [8] (Poly.term (-32) [9] (Poly.term 1 [12] (Poly.term (-1) [13] Poly.zero)))))) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 9) (Proof.hyp 9)) (Proof.known 11))) (Proof.left (Proof.hyp 5))))))) (Proof.have 13 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12)) (Proof.have 17 (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [1] Poly.zero) (Proof.known 12))) (Proof.have 21 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 16 (Poly.term 1 [8] (Poly.term (-1) [9] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 16)) (Proof.known 17)) (Proof.byContradiction 18 (Poly.term 31 [] (Poly.term (-1) [12] (Poly.term 1 [13] Poly.zero))) (Proof.add (Proof.add (Proof.known 18) (Proof.known 7)) (Proof.right (Proof.known 10)))))) (Proof.byContradiction 19 (Poly.term (-1) [8] (Poly.term 1 [9] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 19)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 17))) (Proof.byContradiction 20 (Poly.term 31 [] (Poly.term 1 [12] (Poly.term (-1) [13] Poly.zero))) (Proof.add (Proof.add (Proof.known 20) (Proof.right (Proof.known 6))) (Proof.known 11))))))) (Proof.have 24 (Proof.hyp 15) (Proof.have 25 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 24)) (Proof.left (Proof.known 24)))) (Proof.have 26 (Proof.hyp 7) (Proof.have 27 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 26)) (Proof.left (Proof.known 26)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 13)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13)))) (Proof.cases 14 (Proof.known 0) (Proof.cases 15 (Proof.known 14) (Proof.add (Proof.known 15) (Proof.known 21)) (Proof.add (Proof.known 15) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 21)))) (Proof.cases 22 (Proof.known 14) (Proof.cases 23 (Proof.known 22) (Proof.add (Proof.add (Proof.known 23) (Proof.known 25)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27))) (Proof.add (Proof.add (Proof.known 23) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 25))) (Proof.known 27))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 22)))))))))))))))))))),
    (Proof.have 6 (Proof.mul (Proof.nat 16) (Proof.add (Proof.fact 1 []) (Proof.nat 1))) (Proof.have 9 (Proof.hyp 12) (Proof.have 10 (Proof.left (Proof.known 9)) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.left (Proof.known 11)) (Proof.have 13 (Proof.left (Proof.hyp 15)) (Proof.have 14 (Proof.right (Proof.known 9)) (Proof.have 15 (Proof.hyp 10) (Proof.have 17 (Proof.cases 16 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 16) (Proof.known 16)) (Proof.have 18 (Proof.add (Proof.mul (Proof.nat 32) (Proof.hyp 7)) (Proof.add (Proof.right (Proof.left (Proof.known 17))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 17))))) (Proof.have 21 (Proof.hyp 3) (Proof.have 22 (Proof.left (Proof.known 21)) (Proof.have 23 (Proof.hyp 2) (Proof.have 24 (Proof.left (Proof.known 23)) (Proof.have 25 (Proof.left (Proof.hyp 6)) (Proof.have 26 (Proof.right (Proof.known 21)) (Proof.have 27 (Proof.hyp 1) (Proof.have 28 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 7 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 512 [9] (Poly.term 16 [13] (Poly.term 1 [16] Poly.zero)))])) (Proof.cases 8 (Proof.known 7) (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 16 (Proof.add (Proof.known 8) (Proof.known 10))) (Proof.known 12))) (Proof.known 13)) (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.known 8) (Proof.known 14))) (Proof.known 15)) (Proof.known 18))) (Proof.known 7))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 19 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 512 [8] (Poly.term 16 [12] (Poly.term 1 [14] Poly.zero)))])) (Proof.cases 20 (Proof.known 19) (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 16 (Proof.add (Proof.known 20) (Proof.known 22))) (Proof.known 24))) (Proof.known 25)) (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.known 20) (Proof.known 26))) (Proof.known 27)) (Proof.known 18))) (Proof.known 19)))) (Proof.have 32 (Proof.antisymm (Proof.byContradiction 5 (Poly.term 1 [5] (Poly.term (-1) [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 6) (Proof.known 5)) (Proof.known 28)) (Proof.byContradiction 29 (Poly.term (-1) [] (Poly.term 16 [1] (Poly.term (-512) [8] (Poly.term 512 [9] (Poly.term (-16) [12] (Poly.term 16 [13] (Poly.term (-1) [14] (Poly.term 1 [16] Poly.zero)))))))) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.known 29) (Proof.known 10)) (Proof.known 26))) (Proof.known 12)) (Proof.known 27))) (Proof.known 13))))) (Proof.byContradiction 30 (Poly.term (-1) [5] (Poly.term 1 [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 6) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 28))) (Proof.byContradiction 31 (Poly.term (-1) [] (Poly.term 16 [1] (Poly.term 512 [8] (Poly.term (-512) [9] (Poly.term 16 [12] (Poly.term (-16) [13] (Poly.term 1 [14] (Poly.term (-1) [16] Poly.zero)))))))) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.known 31) (Proof.known 14)) (Proof.known 22))) (Proof.known 15)) (Proof.known 24))) (Proof.known 25)))))) (Proof.have 33 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32)) (Proof.have 37 (Proof.hyp 4) (Proof.have 38 (Proof.hyp 13) (Proof.have 39 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 2 (Proof.cases 3 (Proof.fact 5 [(Poly.term 1 [4] Poly.zero), (Poly.term 1 [6] Poly.zero)]) (Proof.known 3) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.known 4) (Proof.known 33)) (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 33))))) (Proof.cases 34 (Proof.known 2) (Proof.cases 35 (Proof.known 34) (Proof.cases 36 (Proof.known 35) (Proof.add (Proof.known 36) (Proof.left (Proof.known 37))) (Proof.add (Proof.known 36) (Proof.right (Proof.known 37)))) (Proof.add (Proof.known 35) (Proof.left (Proof.known 38)))) (Proof.add (Proof.known 34) (Proof.right (Proof.known 38)))) (Proof.known 2))) (Proof.have 43 (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-16) [1] Poly.zero) (Proof.known 32))) (Proof.have 47 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 42 (Poly.term 1 [8] (Poly.term (-1) [9] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 512) (Proof.known 42)) (Proof.known 43)) (Proof.byContradiction 44 (Poly.term 511 [] (Poly.term (-16) [12] (Poly.term 16 [13] (Poly.term (-1) [14] (Poly.term 1 [16] Poly.zero))))) (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.known 44) (Proof.known 10)) (Proof.known 26))) (Proof.known 12)) (Proof.right (Proof.known 23)))))) (Proof.byContradiction 45 (Poly.term (-1) [8] (Poly.term 1 [9] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 512) (Proof.known 45)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 43))) (Proof.byContradiction 46 (Poly.term 511 [] (Poly.term 16 [12] (Poly.term (-16) [13] (Poly.term 1 [14] (Poly.term (-1) [16] Poly.zero))))) (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.known 46) (Proof.known 14)) (Proof.known 22))) (Proof.right (Proof.known 11))) (Proof.known 24))))))) (Proof.have 50 (Proof.hyp 17) (Proof.have 51 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 50)) (Proof.left (Proof.known 50)))) (Proof.have 52 (Proof.hyp 8) (Proof.have 53 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 52)) (Proof.left (Proof.known 52)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 39)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 39)))) (Proof.cases 40 (Proof.known 0) (Proof.cases 41 (Proof.known 40) (Proof.add (Proof.known 41) (Proof.known 47)) (Proof.add (Proof.known 41) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 47)))) (Proof.cases 48 (Proof.known 40) (Proof.cases 49 (Proof.known 48) (Proof.add (Proof.add (Proof.known 49) (Proof.known 51)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 53))) (Proof.add (Proof.add (Proof.known 49) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 51))) (Proof.known 53))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 48)))))))))))))))))))))))))))))))))))]))])

theorem path0_race_free : path0.StaysRaceFree contract :=
  race_free_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem race_free : launcher.RaceFree :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_race_free <| all_nil⟩

theorem covered : launcher.Covered := race_free.1

end SsmStep

#print axioms SsmStep.race_free
#print axioms SsmStep.covered
