-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace SplitkB

-- Inputs, by number: M, K, N.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.lit 1) (Expr.input 2)),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.mul (Expr.input 1) (Expr.input 2)) (Expr.lit 1073741824)),
  (Cond.le (Expr.input 2) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8, 9]  -- _linear_splitk_kernel(a_ptr, b_ptr, bias_ptr, c_ptr, M, N, K)
  (Block.ops [
    (Op.mk 10 [64, 32] Elem.float (Action.map (Fn.float "constant f16 f16 0") [])),  -- splitk_b.py:11 arith.constant
    (Op.mk 11 [16, 64] Elem.float (Action.map (Fn.float "constant f16 f16 0") [])),  -- splitk_b.py:11 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.map (Fn.const 32 64) [])),  -- splitk_b.py:19 arith.constant
    (Op.mk 13 [32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- splitk_b.py:11 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- splitk_b.py:31 arith.constant
    (Op.mk 15 [16, 32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- splitk_b.py:11 arith.constant
    (Op.mk 16 [] (Elem.int 32) (Action.map (Fn.const 32 2048) [])),  -- splitk_b.py:11 arith.constant
    (Op.mk 17 [] (Elem.int 32) (Action.map (Fn.const 32 1) [])),  -- splitk_b.py:17 k_end arith.constant
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.const 32 32) [])),  -- splitk_b.py:15 cols arith.constant
    (Op.mk 19 [] (Elem.int 32) (Action.map (Fn.const 32 16) [])),  -- splitk_b.py:14 rows arith.constant
    (Op.mk 20 [] (Elem.int 32) (Action.programId 0)),  -- splitk_b.py:14 rows tt.get_program_id
    (Op.mk 21 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [20, 19])),  -- splitk_b.py:14 rows arith.muli
    (Op.mk 22 [16] (Elem.int 32) (Action.range 0)),  -- splitk_b.py:14 rows tt.make_range
    (Op.mk 23 [16] (Elem.int 32) (Action.view 21 [] [])),  -- splitk_b.py:14 rows tt.splat
    (Op.mk 24 [16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [23, 22])),  -- splitk_b.py:14 rows arith.addi
    (Op.mk 25 [] (Elem.int 32) (Action.programId 1)),  -- splitk_b.py:15 cols tt.get_program_id
    (Op.mk 26 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [25, 18])),  -- splitk_b.py:15 cols arith.muli
    (Op.mk 27 [32] (Elem.int 32) (Action.range 0)),  -- splitk_b.py:15 cols tt.make_range
    (Op.mk 28 [32] (Elem.int 32) (Action.view 26 [] [])),  -- splitk_b.py:15 cols tt.splat
    (Op.mk 29 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [28, 27])),  -- splitk_b.py:15 cols arith.addi
    (Op.mk 30 [] (Elem.int 32) (Action.programId 2)),  -- splitk_b.py:16 split tt.get_program_id
    (Op.mk 31 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [30, 17])),  -- splitk_b.py:17 k_end arith.addi
    (Op.mk 32 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [31, 16])),  -- splitk_b.py:17 k_end arith.muli
    (Op.mk 33 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mins 32) [32, 9])),  -- splitk_b.py:17 k_end arith.minsi
    (Op.mk 34 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [30, 16]))]  -- splitk_b.py:19 arith.muli
  (Block.forLoop 35 32 Predicate.slt 34 33 12 [(Prod.mk [16, 32] Elem.float)] [15]
    (Block.ops [
      (Op.mk 42 [64] (Elem.int 32) (Action.range 0)),  -- splitk_b.py:20 ks tt.make_range
      (Op.mk 43 [64] (Elem.int 32) (Action.view 40 [] [])),  -- splitk_b.py:20 ks tt.splat
      (Op.mk 44 [64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [43, 42])),  -- splitk_b.py:20 ks arith.addi
      (Op.mk 45 [16, 1] (Elem.int 32) (Action.view 24 [16] [(some 0)])),  -- splitk_b.py:22 a tt.expand_dims
      (Op.mk 46 [16, 1] (Elem.int 32) (Action.view 7 [] [])),  -- splitk_b.py:22 a tt.splat
      (Op.mk 47 [16, 1] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [45, 46])),  -- splitk_b.py:22 a arith.cmpi
      (Op.mk 48 [1, 64] (Elem.int 32) (Action.view 44 [64] [(some 1)])),  -- splitk_b.py:22 a tt.expand_dims
      (Op.mk 49 [1, 64] (Elem.int 32) (Action.view 33 [] [])),  -- splitk_b.py:22 a tt.splat
      (Op.mk 50 [1, 64] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [48, 49])),  -- splitk_b.py:22 a arith.cmpi
      (Op.mk 51 [16, 64] (Elem.int 1) (Action.view 47 [16, 1] [(some 0), none])),  -- splitk_b.py:22 a tt.broadcast
      (Op.mk 52 [16, 64] (Elem.int 1) (Action.view 50 [1, 64] [none, (some 1)])),  -- splitk_b.py:22 a tt.broadcast
      (Op.mk 53 [16, 64] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [51, 52])),  -- splitk_b.py:22 a arith.andi
      (Op.mk 54 [16, 1] (Elem.int 32) (Action.view 9 [] [])),  -- splitk_b.py:22 a tt.splat
      (Op.mk 55 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [45, 54])),  -- splitk_b.py:22 a arith.muli
      (Op.mk 56 [16, 1] Elem.ptr (Action.view 3 [] [])),  -- splitk_b.py:22 a tt.splat
      (Op.mk 57 [16, 1] Elem.ptr (Action.map (Fn.addptr 32) [56, 55])),  -- splitk_b.py:22 a tt.addptr
      (Op.mk 58 [16, 64] Elem.ptr (Action.view 57 [16, 1] [(some 0), none])),  -- splitk_b.py:22 a tt.broadcast
      (Op.mk 59 [16, 64] (Elem.int 32) (Action.view 48 [1, 64] [none, (some 1)])),  -- splitk_b.py:22 a tt.broadcast
      (Op.mk 60 [16, 64] Elem.ptr (Action.map (Fn.addptr 32) [58, 59])),  -- splitk_b.py:22 a tt.addptr
      (Op.mk 61 [16, 64] Elem.float (Action.load false 60 (some 53) (some 11))),  -- splitk_b.py:21 a tt.load
      (Op.mk 62 [64, 1] (Elem.int 32) (Action.view 44 [64] [(some 0)])),  -- splitk_b.py:25 b tt.expand_dims
      (Op.mk 63 [64, 1] (Elem.int 32) (Action.view 33 [] [])),  -- splitk_b.py:25 b tt.splat
      (Op.mk 64 [64, 1] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [62, 63])),  -- splitk_b.py:25 b arith.cmpi
      (Op.mk 65 [1, 32] (Elem.int 32) (Action.view 29 [32] [(some 1)])),  -- splitk_b.py:25 b tt.expand_dims
      (Op.mk 66 [1, 32] (Elem.int 32) (Action.view 8 [] [])),  -- splitk_b.py:25 b tt.splat
      (Op.mk 67 [1, 32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [65, 66])),  -- splitk_b.py:25 b arith.cmpi
      (Op.mk 68 [64, 32] (Elem.int 1) (Action.view 64 [64, 1] [(some 0), none])),  -- splitk_b.py:25 b tt.broadcast
      (Op.mk 69 [64, 32] (Elem.int 1) (Action.view 67 [1, 32] [none, (some 1)])),  -- splitk_b.py:25 b tt.broadcast
      (Op.mk 70 [64, 32] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [68, 69])),  -- splitk_b.py:25 b arith.andi
      (Op.mk 71 [64, 1] (Elem.int 32) (Action.view 8 [] [])),  -- splitk_b.py:25 b tt.splat
      (Op.mk 72 [64, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [62, 71])),  -- splitk_b.py:25 b arith.muli
      (Op.mk 73 [64, 1] Elem.ptr (Action.view 4 [] [])),  -- splitk_b.py:25 b tt.splat
      (Op.mk 74 [64, 1] Elem.ptr (Action.map (Fn.addptr 32) [73, 72])),  -- splitk_b.py:25 b tt.addptr
      (Op.mk 75 [64, 32] Elem.ptr (Action.view 74 [64, 1] [(some 0), none])),  -- splitk_b.py:25 b tt.broadcast
      (Op.mk 76 [64, 32] (Elem.int 32) (Action.view 65 [1, 32] [none, (some 1)])),  -- splitk_b.py:25 b tt.broadcast
      (Op.mk 77 [64, 32] Elem.ptr (Action.map (Fn.addptr 32) [75, 76])),  -- splitk_b.py:25 b tt.addptr
      (Op.mk 78 [64, 32] Elem.float (Action.load false 77 (some 70) (some 10))),  -- splitk_b.py:24 b tt.load
      (Op.mk 79 [16, 32] Elem.float (Action.dot 61 78 41 64 (Fn.float "arith.mulf f16 f32") (Fn.float "arith.addf f32 f32")))]  -- splitk_b.py:27 acc tt.dot
    (Block.yield [79])) 80
  (Block.ops [
    (Op.mk 81 [16, 1] (Elem.int 32) (Action.view 24 [16] [(some 0)])),  -- splitk_b.py:29 c_ptrs tt.expand_dims
    (Op.mk 82 [16, 1] (Elem.int 32) (Action.view 8 [] [])),  -- splitk_b.py:29 c_ptrs tt.splat
    (Op.mk 83 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [81, 82])),  -- splitk_b.py:29 c_ptrs arith.muli
    (Op.mk 84 [16, 1] Elem.ptr (Action.view 6 [] [])),  -- splitk_b.py:29 c_ptrs tt.splat
    (Op.mk 85 [16, 1] Elem.ptr (Action.map (Fn.addptr 32) [84, 83])),  -- splitk_b.py:29 c_ptrs tt.addptr
    (Op.mk 86 [1, 32] (Elem.int 32) (Action.view 29 [32] [(some 1)])),  -- splitk_b.py:29 c_ptrs tt.expand_dims
    (Op.mk 87 [16, 32] Elem.ptr (Action.view 85 [16, 1] [(some 0), none])),  -- splitk_b.py:29 c_ptrs tt.broadcast
    (Op.mk 88 [16, 32] (Elem.int 32) (Action.view 86 [1, 32] [none, (some 1)])),  -- splitk_b.py:29 c_ptrs tt.broadcast
    (Op.mk 89 [16, 32] Elem.ptr (Action.map (Fn.addptr 32) [87, 88])),  -- splitk_b.py:29 c_ptrs tt.addptr
    (Op.mk 90 [16, 1] (Elem.int 32) (Action.view 7 [] [])),  -- splitk_b.py:30 mask tt.splat
    (Op.mk 91 [16, 1] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [81, 90])),  -- splitk_b.py:30 mask arith.cmpi
    (Op.mk 92 [1, 32] (Elem.int 32) (Action.view 8 [] [])),  -- splitk_b.py:30 mask tt.splat
    (Op.mk 93 [1, 32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [86, 92])),  -- splitk_b.py:30 mask arith.cmpi
    (Op.mk 94 [16, 32] (Elem.int 1) (Action.view 91 [16, 1] [(some 0), none])),  -- splitk_b.py:30 mask tt.broadcast
    (Op.mk 95 [16, 32] (Elem.int 1) (Action.view 93 [1, 32] [none, (some 1)])),  -- splitk_b.py:30 mask tt.broadcast
    (Op.mk 96 [16, 32] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [94, 95])),  -- splitk_b.py:30 mask arith.andi
    (Op.mk 97 [] (Elem.int 1) (Action.map (Fn.compare Predicate.eq 32) [30, 14]))]  -- splitk_b.py:31 arith.cmpi
  (Block.branch 97
    (Block.ops [
      (Op.mk 98 [32] (Elem.int 32) (Action.view 8 [] [])),  -- splitk_b.py:32 bias tt.splat
      (Op.mk 99 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [29, 98])),  -- splitk_b.py:32 bias arith.cmpi
      (Op.mk 100 [32] Elem.ptr (Action.view 5 [] [])),  -- splitk_b.py:32 bias tt.splat
      (Op.mk 101 [32] Elem.ptr (Action.map (Fn.addptr 32) [100, 29])),  -- splitk_b.py:32 bias tt.addptr
      (Op.mk 102 [32] Elem.float (Action.load false 101 (some 99) (some 13))),  -- splitk_b.py:32 bias tt.load
      (Op.mk 103 [1, 32] Elem.float (Action.view 102 [32] [(some 1)])),  -- splitk_b.py:33 tt.expand_dims
      (Op.mk 104 [16, 32] Elem.float (Action.view 103 [1, 32] [none, (some 1)])),  -- splitk_b.py:33 tt.broadcast
      (Op.mk 105 [16, 32] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [41, 104])),  -- splitk_b.py:33 arith.addf
      (Op.mk 106 [16, 32] Elem.float (Action.store false 89 105 (some 96)))]  -- splitk_b.py:33 tt.store
    (Block.yield []))
    (Block.ops [
      (Op.mk 107 [16, 32] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 89 [41] (some 96)))]  -- splitk_b.py:35 tt.atomic_rmw
    (Block.yield [])) []
  Block.ret)))))

-- Buffers, by number: a, b, bias, c.
noncomputable def path0 : Path := (Path.mk [(Cond.le (Expr.mul (Expr.input 0) (Expr.input 2)) (Expr.lit 1073741824))] [
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.input 2),
  (Expr.mul (Expr.input 0) (Expr.input 2))] [
  (Command.fill 3 (Fn.float "constant f32 f32 0")),
  (Command.launch [
    (Launch.mk kernel0 (Expr.div (Expr.add (Expr.input 0) (Expr.lit 15)) (Expr.lit 16)) (Expr.div (Expr.add (Expr.input 2) (Expr.lit 31)) (Expr.lit 32)) (Expr.div (Expr.add (Expr.input 1) (Expr.lit 2047)) (Expr.lit 2048)) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [7, 8, 9, 24, 29, 32, 34, 44, 80] [(LoopHint.mk 35 [(Evolution.linear (Term.lit 64) true), Evolution.arbitrary] [])]) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 2047 [] (Poly.term 1 [2] Poly.zero)) (Poly.term 2048 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 2047 [] (Poly.term 1 [2] Poly.zero)) (Poly.term 2048 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 31 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 31 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 15 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 16 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 15 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 16 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.min) (Poly.term 2048 [] (Poly.term 2048 [11] Poly.zero)) (Poly.term 1 [2] Poly.zero)),
    (Atom.mk (Symbol.sym 35) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 16 [9, 2] (Poly.term 1 [14, 2] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 2048 [11, 1] (Poly.term 64 [13, 1] (Poly.term 1 [14, 1] Poly.zero))) Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 16 [9, 1] (Poly.term 1 [14, 1] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.have 1 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.add (Proof.fact 6 []) (Proof.mul (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.fact 2 [])))))),
    (Proof.have 2 (Proof.cases 1 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 1) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 2 [])) (Proof.add (Proof.known 0) (Proof.add (Proof.mul (Proof.nat 32) (Proof.hyp 3)) (Proof.add (Proof.right (Proof.left (Proof.known 2))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 2)))))))),
    (Proof.have 2 (Proof.cases 1 (Proof.law Law.division [(Poly.term 2047 [] (Poly.term 1 [2] Poly.zero)), (Poly.term 2048 [] Poly.zero)]) (Proof.known 1) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.known 0) (Proof.add (Proof.mul (Proof.nat 2048) (Proof.hyp 5)) (Proof.add (Proof.right (Proof.left (Proof.known 2))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 2)))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 1) (Proof.have 4 (Proof.cases 3 (Proof.law Law.division [(Poly.term 15 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 16 [] Poly.zero)]) (Proof.known 3) (Proof.known 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 16 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.mul (Proof.nat 16) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2)))) (Proof.add (Proof.left (Proof.left (Proof.known 4))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 4)))))) (Proof.add (Proof.fact 6 []) (Proof.mul (Proof.add (Proof.fact 0 []) (Proof.nat 1)) (Proof.fact 2 [])))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.hyp 4))))),
    (Proof.have 1 (Proof.hyp 4) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2048 (Proof.known 0)) (Proof.left (Proof.known 1))) (Proof.add (Proof.add (Proof.cut 2048 (Proof.known 0)) (Proof.right (Proof.known 1))) (Proof.hyp 5)))),
    (Proof.have 1 (Proof.hyp 4) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2048 (Proof.known 0)) (Proof.left (Proof.known 1))) (Proof.add (Proof.add (Proof.cut 2048 (Proof.known 0)) (Proof.right (Proof.known 1))) (Proof.hyp 5)))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 3 (Proof.cases 2 (Proof.law Law.division [(Poly.term 2047 [] (Poly.term 1 [2] Poly.zero)), (Poly.term 2048 [] Poly.zero)]) (Proof.known 2) (Proof.known 2)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.hyp 2))) (Proof.left (Proof.hyp 7))) (Proof.add (Proof.add (Proof.add (Proof.mul (Proof.nat 64) (Proof.cut 64 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))) (Proof.hyp 1)) (Proof.right (Proof.left (Proof.law Law.min [(Poly.term 2048 [] (Poly.term 2048 [11] Poly.zero)), (Poly.term 1 [2] Poly.zero)])))) (Proof.add (Proof.mul (Proof.nat 2048) (Proof.hyp 8)) (Proof.add (Proof.right (Proof.left (Proof.known 3))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 3))))))))),
    (Proof.have 2 (Proof.cases 1 (Proof.law Law.division [(Poly.term 2047 [] (Poly.term 1 [2] Poly.zero)), (Poly.term 2048 [] Poly.zero)]) (Proof.known 1) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.known 0)) (Proof.hyp 1))) (Proof.left (Proof.hyp 6))) (Proof.add (Proof.add (Proof.add (Proof.mul (Proof.nat 64) (Proof.cut 64 (Proof.known 0))) (Proof.hyp 0)) (Proof.right (Proof.left (Proof.law Law.min [(Poly.term 2048 [] (Poly.term 2048 [11] Poly.zero)), (Poly.term 1 [2] Poly.zero)])))) (Proof.add (Proof.mul (Proof.nat 2048) (Proof.hyp 7)) (Proof.add (Proof.right (Proof.left (Proof.known 2))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 2)))))))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 3 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 4 (Proof.left (Proof.hyp 1)) (Proof.have 5 (Proof.left (Proof.hyp 5)) (Proof.have 6 (Proof.fact 0 []) (Proof.have 7 (Proof.hyp 0) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 16 [9, 2] (Poly.term 1 [14, 2] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 2) (Proof.mul (Proof.known 3) (Proof.known 4)))) (Proof.mul (Proof.known 3) (Proof.known 5))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.mul (Proof.add (Proof.known 6) (Proof.nat 1)) (Proof.add (Proof.known 2) (Proof.mul (Proof.known 3) (Proof.known 8)))) (Proof.mul (Proof.byContradiction 9 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 9) (Proof.known 6))) (Proof.fact 3 [])))) (Proof.known 6))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.left (Proof.hyp 2))) (Proof.mul (Proof.known 3) (Proof.known 4)))) (Proof.mul (Proof.nat 4) (Proof.hyp 4))) (Proof.mul (Proof.nat 128) (Proof.left (Proof.hyp 9)))) (Proof.mul (Proof.known 3) (Proof.known 5))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 3) (Proof.known 8))) (Proof.right (Proof.left (Proof.law Law.min [(Poly.term 2048 [] (Poly.term 2048 [11] Poly.zero)), (Poly.term 1 [2] Poly.zero)])))))))))))),
    (Proof.have 3 (Proof.fact 2 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 6 (Proof.hyp 4) (Proof.have 7 (Proof.left (Proof.hyp 9)) (Proof.have 8 (Proof.hyp 0) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.right (Proof.left (Proof.law Law.min [(Poly.term 2048 [] (Poly.term 2048 [11] Poly.zero)), (Poly.term 1 [2] Poly.zero)]))) (Proof.have 11 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 2048 [11, 1] (Poly.term 64 [13, 1] (Poly.term 1 [14, 1] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 32 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.mul (Proof.known 4) (Proof.known 5)))) (Proof.mul (Proof.known 4) (Proof.known 6)))) (Proof.mul (Proof.known 4) (Proof.known 7))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.mul (Proof.known 4) (Proof.known 9))) (Proof.mul (Proof.known 4) (Proof.known 10))) (Proof.fact 4 [])) (Proof.known 3))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 11)) (Proof.left (Proof.hyp 2))) (Proof.mul (Proof.known 4) (Proof.known 5)))) (Proof.mul (Proof.mul (Proof.nat 2) (Proof.known 4)) (Proof.known 6))) (Proof.mul (Proof.mul (Proof.nat 64) (Proof.known 4)) (Proof.known 7))) (Proof.left (Proof.hyp 7))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 11))) (Proof.right (Proof.known 8))) (Proof.mul (Proof.known 4) (Proof.known 9))) (Proof.mul (Proof.known 4) (Proof.known 10))))))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1)))) (Proof.left (Proof.hyp 7))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.add (Proof.fact 2 []) (Proof.nat 1)) (Proof.have 4 (Proof.left (Proof.hyp 1)) (Proof.have 5 (Proof.left (Proof.hyp 6)) (Proof.have 6 (Proof.fact 0 []) (Proof.have 7 (Proof.hyp 0) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 16 [9, 1] (Poly.term 1 [14, 1] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 2) (Proof.mul (Proof.known 3) (Proof.known 4)))) (Proof.mul (Proof.known 3) (Proof.known 5))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.mul (Proof.add (Proof.known 6) (Proof.nat 1)) (Proof.add (Proof.known 2) (Proof.mul (Proof.known 3) (Proof.known 8)))) (Proof.mul (Proof.byContradiction 9 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 9) (Proof.known 6))) (Proof.fact 6 [])))) (Proof.known 6))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.left (Proof.hyp 2))) (Proof.mul (Proof.known 3) (Proof.known 4)))) (Proof.mul (Proof.nat 2) (Proof.left (Proof.hyp 8)))) (Proof.mul (Proof.known 3) (Proof.known 5))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 3) (Proof.known 8))))))))))),
    (Proof.have 3 (Proof.add (Proof.fact 2 []) (Proof.nat 1)) (Proof.have 4 (Proof.left (Proof.hyp 1)) (Proof.have 5 (Proof.left (Proof.hyp 6)) (Proof.have 6 (Proof.fact 0 []) (Proof.have 7 (Proof.hyp 0) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 16 [9, 1] (Poly.term 1 [14, 1] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 2) (Proof.mul (Proof.known 3) (Proof.known 4)))) (Proof.mul (Proof.known 3) (Proof.known 5))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.mul (Proof.add (Proof.known 6) (Proof.nat 1)) (Proof.add (Proof.known 2) (Proof.mul (Proof.known 3) (Proof.known 8)))) (Proof.mul (Proof.byContradiction 9 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 9) (Proof.known 6))) (Proof.fact 6 [])))) (Proof.known 6))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.left (Proof.hyp 2))) (Proof.mul (Proof.known 3) (Proof.known 4)))) (Proof.mul (Proof.nat 2) (Proof.left (Proof.hyp 8)))) (Proof.mul (Proof.known 3) (Proof.known 5))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 3) (Proof.known 8)))))))))))]))])

theorem path0_in_bounds : path0.StaysInBounds contract :=
  in_bounds_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] [[(Cond.not (Cond.le (Expr.mul (Expr.input 0) (Expr.input 2)) (Expr.lit 1073741824)))]]

noncomputable def coverage : Cert := (Cert.mk [(Atom.mk (Symbol.input 0) Poly.zero Poly.zero), (Atom.mk (Symbol.input 2) Poly.zero Poly.zero)] [
  (Proof.have 1 Proof.denial (Proof.cases 0 (Proof.excludedMiddle (Form.nonneg (Poly.term (-1073741825) [] (Poly.term 1 [1, 0] Poly.zero)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.left (Proof.right (Proof.known 1))) (Proof.known 0)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.left (Proof.known 1)) (Proof.known 0))))))])

theorem in_bounds : launcher.InBounds :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_in_bounds <| all_nil⟩

theorem covered : launcher.Covered := in_bounds.1

end SplitkB

#print axioms SplitkB.in_bounds
#print axioms SplitkB.covered
