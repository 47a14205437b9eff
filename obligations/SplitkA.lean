-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace SplitkA

-- Inputs, by number: M, K, N.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.lit 1) (Expr.input 2)),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.mul (Expr.input 1) (Expr.input 2)) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8]  -- _splitk_kernel(a_ptr, b_ptr, c_ptr, M, N, K)
  (Block.ops [
    (Op.mk 9 [] (Elem.int 32) (Action.map (Fn.const 32 31) [])),  -- splitk_a.py:14 tiles_n arith.constant
    (Op.mk 10 [32, 32] Elem.float (Action.map (Fn.float "constant f16 f16 0") [])),  -- splitk_a.py:9 arith.constant
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.const 32 128) [])),  -- splitk_a.py:18 arith.constant
    (Op.mk 12 [32, 32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- splitk_a.py:9 arith.constant
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.const 32 32) [])),  -- splitk_a.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.programId 0)),  -- splitk_a.py:12 tile tt.get_program_id
    (Op.mk 15 [] (Elem.int 32) (Action.programId 1)),  -- splitk_a.py:13 split tt.get_program_id
    (Op.mk 16 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [7, 9])),  -- splitk_a.py:14 tiles_n arith.addi
    (Op.mk 17 [] (Elem.int 32) (Action.map (Fn.arith IntOp.divs 32) [16, 13])),  -- splitk_a.py:14 tiles_n arith.divsi
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.arith IntOp.divs 32) [14, 17])),  -- splitk_a.py:15 rows arith.divsi
    (Op.mk 19 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [18, 13])),  -- splitk_a.py:15 rows arith.muli
    (Op.mk 20 [32] (Elem.int 32) (Action.range 0)),  -- splitk_a.py:15 rows tt.make_range
    (Op.mk 21 [32] (Elem.int 32) (Action.view 19 [] [])),  -- splitk_a.py:15 rows tt.splat
    (Op.mk 22 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [21, 20])),  -- splitk_a.py:15 rows arith.addi
    (Op.mk 23 [] (Elem.int 32) (Action.map (Fn.arith IntOp.rems 32) [14, 17])),  -- splitk_a.py:16 cols arith.remsi
    (Op.mk 24 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [23, 13])),  -- splitk_a.py:16 cols arith.muli
    (Op.mk 25 [32] (Elem.int 32) (Action.view 24 [] [])),  -- splitk_a.py:16 cols tt.splat
    (Op.mk 26 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [25, 20])),  -- splitk_a.py:16 cols arith.addi
    (Op.mk 27 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [15, 13]))]  -- splitk_a.py:18 arith.muli
  (Block.forLoop 28 32 Predicate.slt 27 8 11 [(Prod.mk [32, 32] Elem.float)] [12]
    (Block.ops [
      (Op.mk 35 [32] (Elem.int 32) (Action.view 33 [] [])),  -- splitk_a.py:19 ks tt.splat
      (Op.mk 36 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [35, 20])),  -- splitk_a.py:19 ks arith.addi
      (Op.mk 37 [32, 1] (Elem.int 32) (Action.view 22 [32] [(some 0)])),  -- splitk_a.py:20 a tt.expand_dims
      (Op.mk 38 [32, 1] (Elem.int 32) (Action.view 6 [] [])),  -- splitk_a.py:20 a tt.splat
      (Op.mk 39 [32, 1] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [37, 38])),  -- splitk_a.py:20 a arith.cmpi
      (Op.mk 40 [1, 32] (Elem.int 32) (Action.view 36 [32] [(some 1)])),  -- splitk_a.py:20 a tt.expand_dims
      (Op.mk 41 [1, 32] (Elem.int 32) (Action.view 8 [] [])),  -- splitk_a.py:20 a tt.splat
      (Op.mk 42 [1, 32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [40, 41])),  -- splitk_a.py:20 a arith.cmpi
      (Op.mk 43 [32, 32] (Elem.int 1) (Action.view 39 [32, 1] [(some 0), none])),  -- splitk_a.py:20 a tt.broadcast
      (Op.mk 44 [32, 32] (Elem.int 1) (Action.view 42 [1, 32] [none, (some 1)])),  -- splitk_a.py:20 a tt.broadcast
      (Op.mk 45 [32, 32] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [43, 44])),  -- splitk_a.py:20 a arith.andi
      (Op.mk 46 [32, 1] (Elem.int 32) (Action.view 8 [] [])),  -- splitk_a.py:20 a tt.splat
      (Op.mk 47 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [37, 46])),  -- splitk_a.py:20 a arith.muli
      (Op.mk 48 [32, 1] Elem.ptr (Action.view 3 [] [])),  -- splitk_a.py:20 a tt.splat
      (Op.mk 49 [32, 1] Elem.ptr (Action.map (Fn.addptr 32) [48, 47])),  -- splitk_a.py:20 a tt.addptr
      (Op.mk 50 [32, 32] Elem.ptr (Action.view 49 [32, 1] [(some 0), none])),  -- splitk_a.py:20 a tt.broadcast
      (Op.mk 51 [32, 32] (Elem.int 32) (Action.view 40 [1, 32] [none, (some 1)])),  -- splitk_a.py:20 a tt.broadcast
      (Op.mk 52 [32, 32] Elem.ptr (Action.map (Fn.addptr 32) [50, 51])),  -- splitk_a.py:20 a tt.addptr
      (Op.mk 53 [32, 32] Elem.float (Action.load false 52 (some 45) (some 10))),  -- splitk_a.py:20 a tt.load
      (Op.mk 54 [32, 1] (Elem.int 32) (Action.view 36 [32] [(some 0)])),  -- splitk_a.py:21 b tt.expand_dims
      (Op.mk 55 [32, 1] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [54, 46])),  -- splitk_a.py:21 b arith.cmpi
      (Op.mk 56 [1, 32] (Elem.int 32) (Action.view 26 [32] [(some 1)])),  -- splitk_a.py:21 b tt.expand_dims
      (Op.mk 57 [1, 32] (Elem.int 32) (Action.view 7 [] [])),  -- splitk_a.py:21 b tt.splat
      (Op.mk 58 [1, 32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [56, 57])),  -- splitk_a.py:21 b arith.cmpi
      (Op.mk 59 [32, 32] (Elem.int 1) (Action.view 55 [32, 1] [(some 0), none])),  -- splitk_a.py:21 b tt.broadcast
      (Op.mk 60 [32, 32] (Elem.int 1) (Action.view 58 [1, 32] [none, (some 1)])),  -- splitk_a.py:21 b tt.broadcast
      (Op.mk 61 [32, 32] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [59, 60])),  -- splitk_a.py:21 b arith.andi
      (Op.mk 62 [32, 1] (Elem.int 32) (Action.view 7 [] [])),  -- splitk_a.py:21 b tt.splat
      (Op.mk 63 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [54, 62])),  -- splitk_a.py:21 b arith.muli
      (Op.mk 64 [32, 1] Elem.ptr (Action.view 4 [] [])),  -- splitk_a.py:21 b tt.splat
      (Op.mk 65 [32, 1] Elem.ptr (Action.map (Fn.addptr 32) [64, 63])),  -- splitk_a.py:21 b tt.addptr
      (Op.mk 66 [32, 32] Elem.ptr (Action.view 65 [32, 1] [(some 0), none])),  -- splitk_a.py:21 b tt.broadcast
      (Op.mk 67 [32, 32] (Elem.int 32) (Action.view 56 [1, 32] [none, (some 1)])),  -- splitk_a.py:21 b tt.broadcast
      (Op.mk 68 [32, 32] Elem.ptr (Action.map (Fn.addptr 32) [66, 67])),  -- splitk_a.py:21 b tt.addptr
      (Op.mk 69 [32, 32] Elem.float (Action.load false 68 (some 61) (some 10))),  -- splitk_a.py:21 b tt.load
      (Op.mk 70 [32, 32] Elem.float (Action.dot 53 69 34 32 (Fn.float "arith.mulf f16 f32") (Fn.float "arith.addf f32 f32")))]  -- splitk_a.py:22 acc tt.dot
    (Block.yield [70])) 71
  (Block.ops [
    (Op.mk 72 [32, 1] (Elem.int 32) (Action.view 22 [32] [(some 0)])),  -- splitk_a.py:23 mask tt.expand_dims
    (Op.mk 73 [32, 1] (Elem.int 32) (Action.view 6 [] [])),  -- splitk_a.py:23 mask tt.splat
    (Op.mk 74 [32, 1] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [72, 73])),  -- splitk_a.py:23 mask arith.cmpi
    (Op.mk 75 [1, 32] (Elem.int 32) (Action.view 26 [32] [(some 1)])),  -- splitk_a.py:23 mask tt.expand_dims
    (Op.mk 76 [1, 32] (Elem.int 32) (Action.view 7 [] [])),  -- splitk_a.py:23 mask tt.splat
    (Op.mk 77 [1, 32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [75, 76])),  -- splitk_a.py:23 mask arith.cmpi
    (Op.mk 78 [32, 32] (Elem.int 1) (Action.view 74 [32, 1] [(some 0), none])),  -- splitk_a.py:23 mask tt.broadcast
    (Op.mk 79 [32, 32] (Elem.int 1) (Action.view 77 [1, 32] [none, (some 1)])),  -- splitk_a.py:23 mask tt.broadcast
    (Op.mk 80 [32, 32] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [78, 79])),  -- splitk_a.py:23 mask arith.andi
    (Op.mk 81 [32, 1] (Elem.int 32) (Action.view 7 [] [])),  -- splitk_a.py:24 tt.splat
    (Op.mk 82 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [72, 81])),  -- splitk_a.py:24 arith.muli
    (Op.mk 83 [32, 1] Elem.ptr (Action.view 5 [] [])),  -- splitk_a.py:24 tt.splat
    (Op.mk 84 [32, 1] Elem.ptr (Action.map (Fn.addptr 32) [83, 82])),  -- splitk_a.py:24 tt.addptr
    (Op.mk 85 [32, 32] Elem.ptr (Action.view 84 [32, 1] [(some 0), none])),  -- splitk_a.py:24 tt.broadcast
    (Op.mk 86 [32, 32] (Elem.int 32) (Action.view 75 [1, 32] [none, (some 1)])),  -- splitk_a.py:24 tt.broadcast
    (Op.mk 87 [32, 32] Elem.ptr (Action.map (Fn.addptr 32) [85, 86])),  -- splitk_a.py:24 tt.addptr
    (Op.mk 88 [32, 32] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 87 [34] (some 80)))]  -- splitk_a.py:24 tt.atomic_rmw
  Block.ret))))

-- Buffers, by number: a, b, c.
noncomputable def path0 : Path := (Path.mk [(Cond.le (Expr.mul (Expr.input 0) (Expr.input 2)) (Expr.lit 1073741824))] [
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.mul (Expr.input 1) (Expr.input 2)),
  (Expr.mul (Expr.input 0) (Expr.input 2))] [
  (Command.fill 2 (Fn.float "constant f32 f32 0")),
  (Command.launch [
    (Launch.mk kernel0 (Expr.mul (Expr.div (Expr.add (Expr.input 0) (Expr.lit 31)) (Expr.lit 32)) (Expr.div (Expr.add (Expr.input 2) (Expr.lit 31)) (Expr.lit 32))) (Expr.lit 4) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 7, 8, 16, 17, 18, 22, 23, 26, 27, 36, 71] [(LoopHint.mk 28 [(Evolution.linear (Term.lit 128) true), Evolution.arbitrary] [])]) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 31 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 31 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 31 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 31 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 1 [7] Poly.zero) (Poly.term 1 [4] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 1 [7] Poly.zero) (Poly.term 1 [4] Poly.zero)),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 28) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 32 [8, 2] (Poly.term 1 [12, 2] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 32 [10, 1] (Poly.term 128 [11, 1] (Poly.term 1 [12, 1] Poly.zero))) Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 32 [8, 1] (Poly.term 1 [12, 1] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.have 1 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.add (Proof.fact 5 []) (Proof.mul (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.fact 2 [])))))),
    (Proof.have 1 (Proof.fact 2 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.add (Proof.fact 4 []) (Proof.mul (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.fact 1 [])))))),
    (Proof.have 1 (Proof.fact 2 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.cut 2147483648 (Proof.add (Proof.mul (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.known 0)) (Proof.fact 4 []))) (Proof.known 1)))),
    (Proof.have 1 (Proof.fact 2 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.add (Proof.fact 4 []) (Proof.mul (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.fact 1 [])))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 2 [])) (Proof.known 0)),
    (Proof.have 3 (Proof.cases 2 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 2) (Proof.known 2)) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 0))) (Proof.add (Proof.known 0) (Proof.byContradiction 1 (Poly.term (-1) [] (Poly.term 1 [4] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 1)) (Proof.add (Proof.right (Proof.left (Proof.known 3))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 3))))) (Proof.fact 2 [])))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 5 (Proof.cases 4 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 4) (Proof.known 4)) (Proof.have 6 (Proof.add (Proof.right (Proof.left (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 5)))) (Proof.have 7 (Proof.fact 2 []) (Proof.have 8 (Proof.byContradiction 3 (Poly.term 1 [4] Poly.zero) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 3)) (Proof.known 6)) (Proof.known 7))) (Proof.have 9 (Proof.hyp 1) (Proof.have 12 (Proof.cases 10 (Proof.law Law.division [(Poly.term 1 [7] Poly.zero), (Poly.term 1 [4] Poly.zero)]) (Proof.add (Proof.known 10) (Proof.byContradiction 11 (Poly.term (-1) [] (Poly.term 1 [4] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 11)) (Proof.known 6)) (Proof.known 7)))) (Proof.known 10)) (Proof.have 13 (Proof.right (Proof.known 12)) (Proof.have 14 (Proof.left (Proof.known 12)) (Proof.have 17 (Proof.cases 16 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 16) (Proof.known 16)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.byContradiction 2 (Poly.term 1 [8] Poly.zero) (Proof.add (Proof.add (Proof.mul (Proof.known 8) (Proof.known 2)) (Proof.add (Proof.add (Proof.left (Proof.known 9)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.right (Proof.known 14)))) (Proof.nat 0)))) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.byContradiction 15 (Poly.term (-1) [] (Poly.term 1 [3] (Poly.term (-1) [8] Poly.zero))) (Proof.add (Proof.add (Proof.mul (Proof.known 8) (Proof.known 15)) (Proof.add (Proof.add (Proof.right (Proof.known 9)) (Proof.known 13)) (Proof.left (Proof.known 14)))) (Proof.nat 0))))) (Proof.add (Proof.left (Proof.left (Proof.known 17))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 17)))))) (Proof.add (Proof.fact 5 []) (Proof.mul (Proof.add (Proof.fact 0 []) (Proof.nat 1)) (Proof.known 7))))))))))))))),
    (Proof.have 3 (Proof.cases 2 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 2) (Proof.known 2)) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 0))) (Proof.add (Proof.known 0) (Proof.byContradiction 1 (Poly.term (-1) [] (Poly.term 1 [4] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 1)) (Proof.add (Proof.right (Proof.left (Proof.known 3))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 3))))) (Proof.fact 2 [])))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 5 (Proof.cases 4 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 4) (Proof.known 4)) (Proof.have 6 (Proof.left (Proof.known 5)) (Proof.have 7 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 5))) (Proof.have 8 (Proof.fact 2 []) (Proof.have 9 (Proof.left (Proof.cases 2 (Proof.law Law.division [(Poly.term 1 [7] Poly.zero), (Poly.term 1 [4] Poly.zero)]) (Proof.add (Proof.known 2) (Proof.byContradiction 3 (Poly.term (-1) [] (Poly.term 1 [4] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 3)) (Proof.add (Proof.right (Proof.known 6)) (Proof.known 7))) (Proof.known 8)))) (Proof.known 2))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 9))) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 9)))) (Proof.add (Proof.left (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 7)))) (Proof.add (Proof.fact 4 []) (Proof.mul (Proof.add (Proof.known 8) (Proof.nat 1)) (Proof.fact 1 []))))))))))),
    (Proof.have 1 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.known 0)) (Proof.left (Proof.known 1))) (Proof.add (Proof.cut 32 (Proof.known 0)) (Proof.right (Proof.known 1))))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.fact 2 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.mul (Proof.nat 4) (Proof.hyp 2))) (Proof.left (Proof.hyp 5))) (Proof.add (Proof.cut 2147483649 (Proof.add (Proof.mul (Proof.add (Proof.known 2) (Proof.nat 1)) (Proof.add (Proof.mul (Proof.nat 32) (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))) (Proof.hyp 1))) (Proof.fact 4 []))) (Proof.known 2))))),
    (Proof.have 1 (Proof.fact 2 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 32 (Proof.known 0)) (Proof.mul (Proof.nat 4) (Proof.hyp 1))) (Proof.left (Proof.hyp 4))) (Proof.add (Proof.cut 2147483521 (Proof.add (Proof.mul (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.add (Proof.mul (Proof.nat 32) (Proof.cut 32 (Proof.known 0))) (Proof.hyp 0))) (Proof.fact 4 []))) (Proof.known 1)))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 3 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 4 (Proof.left (Proof.hyp 1)) (Proof.have 8 (Proof.cases 7 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 7) (Proof.known 7)) (Proof.have 9 (Proof.add (Proof.right (Proof.left (Proof.known 8))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 8)))) (Proof.have 10 (Proof.fact 2 []) (Proof.have 13 (Proof.cases 11 (Proof.law Law.division [(Poly.term 1 [7] Poly.zero), (Poly.term 1 [4] Poly.zero)]) (Proof.add (Proof.known 11) (Proof.byContradiction 12 (Poly.term (-1) [] (Poly.term 1 [4] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 12)) (Proof.known 9)) (Proof.known 10)))) (Proof.known 11)) (Proof.have 14 (Proof.byContradiction 5 (Poly.term 1 [8] Poly.zero) (Proof.add (Proof.add (Proof.mul (Proof.byContradiction 6 (Poly.term 1 [4] Poly.zero) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 6)) (Proof.known 9)) (Proof.known 10))) (Proof.known 5)) (Proof.add (Proof.add (Proof.left (Proof.hyp 5)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 13)))) (Proof.right (Proof.left (Proof.known 13))))) (Proof.nat 0))) (Proof.have 15 (Proof.fact 0 []) (Proof.have 16 (Proof.hyp 0) (Proof.have 17 (Proof.left (Proof.known 16)) (Proof.have 19 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 32 [8, 2] (Poly.term 1 [12, 2] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 32 (Proof.add (Proof.known 2) (Proof.mul (Proof.known 3) (Proof.known 4)))) (Proof.mul (Proof.known 3) (Proof.known 14))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.mul (Proof.add (Proof.known 15) (Proof.nat 1)) (Proof.add (Proof.known 2) (Proof.mul (Proof.known 3) (Proof.known 17)))) (Proof.mul (Proof.byContradiction 18 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 18) (Proof.known 15))) (Proof.fact 3 [])))) (Proof.known 15))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 19)) (Proof.left (Proof.hyp 2))) (Proof.mul (Proof.known 3) (Proof.known 4)))) (Proof.mul (Proof.nat 4) (Proof.hyp 4))) (Proof.left (Proof.hyp 7))) (Proof.mul (Proof.known 3) (Proof.known 14))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 19))) (Proof.right (Proof.known 16))) (Proof.mul (Proof.known 3) (Proof.known 17))))))))))))))),
    (Proof.have 3 (Proof.fact 2 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 6 (Proof.hyp 4) (Proof.have 7 (Proof.left (Proof.hyp 7)) (Proof.have 8 (Proof.hyp 0) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 32 [10, 1] (Poly.term 128 [11, 1] (Poly.term 1 [12, 1] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.known 2) (Proof.mul (Proof.known 4) (Proof.known 5)))) (Proof.mul (Proof.mul (Proof.nat 4) (Proof.known 4)) (Proof.known 6))) (Proof.mul (Proof.known 4) (Proof.known 7))) (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.mul (Proof.known 4) (Proof.known 9))) (Proof.fact 4 [])) (Proof.known 3))) (Proof.known 1)) (Proof.have 14 (Proof.cases 13 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 13) (Proof.known 13)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.left (Proof.hyp 2))) (Proof.mul (Proof.known 4) (Proof.known 5)))) (Proof.mul (Proof.mul (Proof.nat 4) (Proof.known 4)) (Proof.known 6))) (Proof.mul (Proof.known 4) (Proof.known 7))) (Proof.left (Proof.left (Proof.cases 11 (Proof.law Law.division [(Poly.term 1 [7] Poly.zero), (Poly.term 1 [4] Poly.zero)]) (Proof.add (Proof.known 11) (Proof.byContradiction 12 (Poly.term (-1) [] (Poly.term 1 [4] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 12)) (Proof.add (Proof.right (Proof.left (Proof.known 14))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 14))))) (Proof.known 3)))) (Proof.known 11))))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.right (Proof.known 8))) (Proof.mul (Proof.known 4) (Proof.known 9))))))))))))),
    (Proof.have 3 (Proof.fact 2 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 9 (Proof.cases 8 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 8) (Proof.known 8)) (Proof.have 10 (Proof.add (Proof.right (Proof.left (Proof.known 9))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 9)))) (Proof.have 13 (Proof.cases 11 (Proof.law Law.division [(Poly.term 1 [7] Poly.zero), (Poly.term 1 [4] Poly.zero)]) (Proof.add (Proof.known 11) (Proof.byContradiction 12 (Poly.term (-1) [] (Poly.term 1 [4] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 12)) (Proof.known 10)) (Proof.known 3)))) (Proof.known 11)) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.byContradiction 6 (Poly.term 1 [8] Poly.zero) (Proof.add (Proof.add (Proof.mul (Proof.byContradiction 7 (Poly.term 1 [4] Poly.zero) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 7)) (Proof.known 10)) (Proof.known 3))) (Proof.known 6)) (Proof.add (Proof.add (Proof.left (Proof.hyp 5)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 13)))) (Proof.right (Proof.known 14)))) (Proof.nat 0))) (Proof.have 16 (Proof.fact 0 []) (Proof.have 17 (Proof.hyp 0) (Proof.have 18 (Proof.left (Proof.known 17)) (Proof.have 20 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 32 [8, 1] (Poly.term 1 [12, 1] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 32 (Proof.add (Proof.known 2) (Proof.mul (Proof.known 4) (Proof.known 5)))) (Proof.mul (Proof.known 4) (Proof.known 15))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.mul (Proof.add (Proof.known 16) (Proof.nat 1)) (Proof.add (Proof.known 2) (Proof.mul (Proof.known 4) (Proof.known 18)))) (Proof.mul (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 19) (Proof.known 16))) (Proof.fact 5 [])))) (Proof.known 16))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 20)) (Proof.left (Proof.hyp 2))) (Proof.mul (Proof.known 4) (Proof.known 5)))) (Proof.left (Proof.known 14))) (Proof.mul (Proof.known 4) (Proof.known 15))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20))) (Proof.right (Proof.known 17))) (Proof.mul (Proof.known 4) (Proof.known 18))))))))))))))))]))])

theorem path0_safe : path0.StaysSafe contract :=
  safe_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] [[(Cond.not (Cond.le (Expr.mul (Expr.input 0) (Expr.input 2)) (Expr.lit 1073741824)))]]

noncomputable def coverage : Cert := (Cert.mk [(Atom.mk (Symbol.input 0) Poly.zero Poly.zero), (Atom.mk (Symbol.input 2) Poly.zero Poly.zero)] [
  (Proof.have 1 Proof.denial (Proof.cases 0 (Proof.excludedMiddle (Form.nonneg (Poly.term (-1073741825) [] (Poly.term 1 [1, 0] Poly.zero)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.left (Proof.right (Proof.known 1))) (Proof.known 0)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.left (Proof.known 1)) (Proof.known 0))))))])

theorem safe : launcher.Safe :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_safe <| all_nil⟩

theorem covered : launcher.Covered := safe.1

theorem in_bounds : launcher.InBounds := safe.in_bounds

theorem race_free : launcher.RaceFree := safe.race_free

end SplitkA

#print axioms SplitkA.safe
#print axioms SplitkA.covered
#print axioms SplitkA.in_bounds
#print axioms SplitkA.race_free
