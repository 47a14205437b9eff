-- warpproof obligation v1 (native)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace Int4Swapped

-- Inputs, by number: G, N.

def lemmas : List Lemma := []

-- The launcher.

def launcher : Launcher := Launcher.read "[(Kernel.mk [3, 4, 5, 6, 7, 8, 9, 10]  -- _int4_matvec_kernel(x_ptr, w_ptr, s_ptr, y_ptr, n, n_bytes, stride_w, stride_s)
  (Block.ops [
    (Op.mk 11 [16] Elem.float (Action.map (Fn.float \"constant f32 f32 0\") [])),  -- int4_swapped.py:13 acc arith.constant
    (Op.mk 12 [64] Elem.float (Action.map (Fn.float \"constant f16 f16 0\") [])),  -- int4_swapped.py:9 arith.constant
    (Op.mk 13 [16, 64] Elem.float (Action.map (Fn.float \"constant f16 f16 0\") [])),  -- int4_swapped.py:9 arith.constant
    (Op.mk 14 [16, 64] (Elem.int 8) (Action.map (Fn.const 8 0) [])),  -- int4_swapped.py:9 arith.constant
    (Op.mk 15 [] (Elem.int 32) (Action.map (Fn.const 32 64) [])),  -- int4_swapped.py:14 arith.constant
    (Op.mk 16 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- int4_swapped.py:14 arith.constant
    (Op.mk 17 [16, 64] (Elem.int 8) (Action.map (Fn.const 8 4) [])),  -- int4_swapped.py:9 arith.constant
    (Op.mk 18 [16, 64] Elem.float (Action.map (Fn.float \"constant f32 f32 4620693217682128896\") [])),  -- int4_swapped.py:9 arith.constant
    (Op.mk 19 [16, 64] (Elem.int 8) (Action.map (Fn.const 8 15) [])),  -- int4_swapped.py:9 arith.constant
    (Op.mk 20 [64] (Elem.int 32) (Action.map (Fn.const 32 1) [])),  -- int4_swapped.py:9 arith.constant
    (Op.mk 21 [64] (Elem.int 32) (Action.map (Fn.const 32 32) [])),  -- int4_swapped.py:9 arith.constant
    (Op.mk 22 [64] (Elem.int 32) (Action.map (Fn.const 32 2) [])),  -- int4_swapped.py:9 arith.constant
    (Op.mk 23 [] (Elem.int 32) (Action.map (Fn.const 32 16) [])),  -- int4_swapped.py:12 rows arith.constant
    (Op.mk 24 [] (Elem.int 32) (Action.programId 0)),  -- int4_swapped.py:12 rows tt.get_program_id
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [24, 23])),  -- int4_swapped.py:12 rows arith.muli
    (Op.mk 26 [16] (Elem.int 32) (Action.range 0)),  -- int4_swapped.py:12 rows tt.make_range
    (Op.mk 27 [16] (Elem.int 32) (Action.view 25 [] [])),  -- int4_swapped.py:12 rows tt.splat
    (Op.mk 28 [16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [27, 26]))]  -- int4_swapped.py:12 rows arith.addi
  (Block.forLoop 29 32 Predicate.slt 16 8 15 [(Prod.mk [16] Elem.float)] [11]
    (Block.ops [
      (Op.mk 36 [64] (Elem.int 32) (Action.range 0)),  -- int4_swapped.py:15 j tt.make_range
      (Op.mk 37 [64] (Elem.int 32) (Action.view 34 [] [])),  -- int4_swapped.py:15 j tt.splat
      (Op.mk 38 [64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [37, 36])),  -- int4_swapped.py:15 j arith.addi
      (Op.mk 39 [16, 1] (Elem.int 32) (Action.view 28 [16] [(some 0)])),  -- int4_swapped.py:16 mask tt.expand_dims
      (Op.mk 40 [16, 1] (Elem.int 32) (Action.view 7 [] [])),  -- int4_swapped.py:16 mask tt.splat
      (Op.mk 41 [16, 1] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [39, 40])),  -- int4_swapped.py:16 mask arith.cmpi
      (Op.mk 42 [1, 64] (Elem.int 32) (Action.view 38 [64] [(some 1)])),  -- int4_swapped.py:16 mask tt.expand_dims
      (Op.mk 43 [1, 64] (Elem.int 32) (Action.view 8 [] [])),  -- int4_swapped.py:16 mask tt.splat
      (Op.mk 44 [1, 64] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [42, 43])),  -- int4_swapped.py:16 mask arith.cmpi
      (Op.mk 45 [16, 64] (Elem.int 1) (Action.view 41 [16, 1] [(some 0), none])),  -- int4_swapped.py:16 mask tt.broadcast
      (Op.mk 46 [16, 64] (Elem.int 1) (Action.view 44 [1, 64] [none, (some 1)])),  -- int4_swapped.py:16 mask tt.broadcast
      (Op.mk 47 [16, 64] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [45, 46])),  -- int4_swapped.py:16 mask arith.andi
      (Op.mk 48 [16, 1] (Elem.int 32) (Action.view 9 [] [])),  -- int4_swapped.py:17 byte tt.splat
      (Op.mk 49 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [39, 48])),  -- int4_swapped.py:17 byte arith.muli
      (Op.mk 50 [16, 1] Elem.ptr (Action.view 4 [] [])),  -- int4_swapped.py:17 byte tt.splat
      (Op.mk 51 [16, 1] Elem.ptr (Action.map (Fn.addptr 32) [50, 49])),  -- int4_swapped.py:17 byte tt.addptr
      (Op.mk 52 [16, 64] Elem.ptr (Action.view 51 [16, 1] [(some 0), none])),  -- int4_swapped.py:17 byte tt.broadcast
      (Op.mk 53 [16, 64] (Elem.int 32) (Action.view 42 [1, 64] [none, (some 1)])),  -- int4_swapped.py:17 byte tt.broadcast
      (Op.mk 54 [16, 64] Elem.ptr (Action.map (Fn.addptr 32) [52, 53])),  -- int4_swapped.py:17 byte tt.addptr
      (Op.mk 55 [16, 64] (Elem.int 8) (Action.load false 54 (some 47) (some 14))),  -- int4_swapped.py:17 byte tt.load
      (Op.mk 56 [16, 1] (Elem.int 32) (Action.view 10 [] [])),  -- int4_swapped.py:18 scale tt.splat
      (Op.mk 57 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [39, 56])),  -- int4_swapped.py:18 scale arith.muli
      (Op.mk 58 [16, 1] Elem.ptr (Action.view 5 [] [])),  -- int4_swapped.py:18 scale tt.splat
      (Op.mk 59 [16, 1] Elem.ptr (Action.map (Fn.addptr 32) [58, 57])),  -- int4_swapped.py:18 scale tt.addptr
      (Op.mk 60 [64] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [38, 22])),  -- int4_swapped.py:18 scale arith.muli
      (Op.mk 61 [64] (Elem.int 32) (Action.map (Fn.arith IntOp.divs 32) [60, 21])),  -- int4_swapped.py:18 scale arith.divsi
      (Op.mk 62 [1, 64] (Elem.int 32) (Action.view 61 [64] [(some 1)])),  -- int4_swapped.py:18 scale tt.expand_dims
      (Op.mk 63 [16, 64] Elem.ptr (Action.view 59 [16, 1] [(some 0), none])),  -- int4_swapped.py:18 scale tt.broadcast
      (Op.mk 64 [16, 64] (Elem.int 32) (Action.view 62 [1, 64] [none, (some 1)])),  -- int4_swapped.py:18 scale tt.broadcast
      (Op.mk 65 [16, 64] Elem.ptr (Action.map (Fn.addptr 32) [63, 64])),  -- int4_swapped.py:18 scale tt.addptr
      (Op.mk 66 [16, 64] Elem.float (Action.load false 65 (some 47) (some 13))),  -- int4_swapped.py:18 scale tt.load
      (Op.mk 67 [64] (Elem.int 32) (Action.view 8 [] [])),  -- int4_swapped.py:19 x_even tt.splat
      (Op.mk 68 [64] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [38, 67])),  -- int4_swapped.py:19 x_even arith.cmpi
      (Op.mk 69 [64] Elem.ptr (Action.view 3 [] [])),  -- int4_swapped.py:19 x_even tt.splat
      (Op.mk 70 [64] Elem.ptr (Action.map (Fn.addptr 32) [69, 60])),  -- int4_swapped.py:19 x_even tt.addptr
      (Op.mk 71 [64] Elem.float (Action.load false 70 (some 68) (some 12))),  -- int4_swapped.py:19 x_even tt.load
      (Op.mk 72 [64] Elem.float (Action.map (Fn.float \"arith.extf f16 f32\") [71])),  -- int4_swapped.py:19 x_even arith.extf
      (Op.mk 73 [64] Elem.ptr (Action.map (Fn.addptr 32) [70, 20])),  -- int4_swapped.py:20 x_odd tt.addptr
      (Op.mk 74 [64] Elem.float (Action.load false 73 (some 68) (some 12))),  -- int4_swapped.py:20 x_odd tt.load
      (Op.mk 75 [64] Elem.float (Action.map (Fn.float \"arith.extf f16 f32\") [74])),  -- int4_swapped.py:20 x_odd arith.extf
      (Op.mk 76 [16, 64] (Elem.int 8) (Action.map (Fn.arith IntOp.and 8) [55, 19])),  -- int4_swapped.py:21 low arith.andi
      (Op.mk 77 [16, 64] Elem.float (Action.map (Fn.float \"arith.uitofp i8 f32\") [76])),  -- int4_swapped.py:21 low arith.uitofp
      (Op.mk 78 [16, 64] Elem.float (Action.map (Fn.float \"arith.subf f32 f32\") [77, 18])),  -- int4_swapped.py:21 low arith.subf
      (Op.mk 79 [16, 64] (Elem.int 8) (Action.map (Fn.arith IntOp.shru 8) [55, 17])),  -- int4_swapped.py:22 high arith.shrui
      (Op.mk 80 [16, 64] Elem.float (Action.map (Fn.float \"arith.uitofp i8 f32\") [79])),  -- int4_swapped.py:22 high arith.uitofp
      (Op.mk 81 [16, 64] Elem.float (Action.map (Fn.float \"arith.subf f32 f32\") [80, 18])),  -- int4_swapped.py:22 high arith.subf
      (Op.mk 82 [1, 64] Elem.float (Action.view 72 [64] [(some 1)])),  -- int4_swapped.py:23 acc tt.expand_dims
      (Op.mk 83 [16, 64] Elem.float (Action.view 82 [1, 64] [none, (some 1)])),  -- int4_swapped.py:23 acc tt.broadcast
      (Op.mk 84 [16, 64] Elem.float (Action.map (Fn.float \"arith.mulf f32 f32\") [81, 83])),  -- int4_swapped.py:23 acc arith.mulf
      (Op.mk 85 [1, 64] Elem.float (Action.view 75 [64] [(some 1)])),  -- int4_swapped.py:23 acc tt.expand_dims
      (Op.mk 86 [16, 64] Elem.float (Action.view 85 [1, 64] [none, (some 1)])),  -- int4_swapped.py:23 acc tt.broadcast
      (Op.mk 87 [16, 64] Elem.float (Action.map (Fn.float \"arith.mulf f32 f32\") [78, 86])),  -- int4_swapped.py:23 acc arith.mulf
      (Op.mk 88 [16, 64] Elem.float (Action.map (Fn.float \"arith.addf f32 f32\") [84, 87])),  -- int4_swapped.py:23 acc arith.addf
      (Op.mk 89 [16, 64] Elem.float (Action.map (Fn.float \"arith.extf f16 f32\") [66])),  -- int4_swapped.py:23 acc arith.extf
      (Op.mk 90 [16, 64] Elem.float (Action.map (Fn.float \"arith.mulf f32 f32\") [88, 89])),  -- int4_swapped.py:23 acc arith.mulf
      (Op.mk 94 [16] Elem.float (Action.reduce [90] [16, 64] 1 (Combiner.mk [91, 92] [(Prod.mk 93 (Prod.mk (Fn.float \"arith.addf f32 f32\") [91, 92]))] [93]) 0)),  -- int4_swapped.py:23 acc tt.reduce
      (Op.mk 95 [16] Elem.float (Action.map (Fn.float \"arith.addf f32 f32\") [35, 94]))]  -- int4_swapped.py:23 acc arith.addf
    (Block.yield [95])) 96
  (Block.ops [
    (Op.mk 97 [16] (Elem.int 32) (Action.view 7 [] [])),  -- int4_swapped.py:24 tt.splat
    (Op.mk 98 [16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [28, 97])),  -- int4_swapped.py:24 arith.cmpi
    (Op.mk 99 [16] Elem.ptr (Action.view 6 [] [])),  -- int4_swapped.py:24 tt.splat
    (Op.mk 100 [16] Elem.ptr (Action.map (Fn.addptr 32) [99, 28])),  -- int4_swapped.py:24 tt.addptr
    (Op.mk 101 [16] Elem.float (Action.map (Fn.float \"arith.truncf f32 f16\") [35])),  -- int4_swapped.py:24 arith.truncf
    (Op.mk 102 [16] Elem.float (Action.store false 100 101 (some 98)))]  -- int4_swapped.py:24 tt.store
  Block.ret))))]"
  "(Launcher.mk [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.mul (Expr.lit 32) (Expr.input 0)) (Expr.lit 1073741824)),
  (Cond.le (Expr.mul (Expr.mul (Expr.lit 16) (Expr.input 0)) (Expr.input 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.lit 1073741824))] [
-- Buffers, by number: x, packed, scales, y.
(Path.mk [] [
  (Expr.mul (Expr.lit 32) (Expr.input 0)),
  (Expr.mul (Expr.mul (Expr.lit 16) (Expr.input 0)) (Expr.input 1)),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 1)] [
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk 0 (Expr.div (Expr.add (Expr.input 1) (Expr.lit 15)) (Expr.lit 16)) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.mul (Expr.lit 16) (Expr.input 0))), (Argument.int 32 (Expr.mul (Expr.lit 16) (Expr.input 0))), (Argument.int 32 (Expr.input 0))])])])] [])"

def dossier : Dossier := Dossier.read "(Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])" [
  "(Advice.mk [1] [] [(Prod.mk (Hints.mk [7, 8, 28, 38, 60, 61, 96] [(LoopHint.mk 29 [(Evolution.linear (Term.lit 64) true), Evolution.arbitrary] [])]) (Cert.mk [(Atom.mk (Symbol.input 0) Poly.zero Poly.zero), (Atom.mk (Symbol.input 1) Poly.zero Poly.zero), (Atom.mk (Symbol.bin Bin.div) (Poly.term 15 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 16 [] Poly.zero)), (Atom.mk (Symbol.bin Bin.mod) (Poly.term 15 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 16 [] Poly.zero)), (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero), (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero), (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero), (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero), (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero), (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero), (Atom.mk (Symbol.sym 29) Poly.zero Poly.zero), (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero), (Atom.mk (Symbol.wrap 32) (Poly.term 256 [4, 0] (Poly.term 16 [11, 0] Poly.zero)) Poly.zero), (Atom.mk (Symbol.wrap 32) (Poly.term 16 [4, 0] (Poly.term 1 [11, 0] Poly.zero)) Poly.zero), (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero), (Atom.mk (Symbol.bin Bin.div) (Poly.term 128 [10] (Poly.term 2 [14] Poly.zero)) (Poly.term 32 [] Poly.zero)), (Atom.mk (Symbol.bin Bin.mod) (Poly.term 128 [10] (Poly.term 2 [14] Poly.zero)) (Poly.term 32 [] Poly.zero)), (Atom.mk (Symbol.bin Bin.div) (Poly.term 1 [14] Poly.zero) (Poly.term 16 [] Poly.zero)), (Atom.mk (Symbol.bin Bin.mod) (Poly.term 1 [14] Poly.zero) (Poly.term 16 [] Poly.zero))] [(Proof.have 1 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.cut 2147483648 (Proof.add (Proof.mul (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.known 0)) (Proof.cut 16 (Proof.fact 3 [])))) (Proof.known 1)))), (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 16 (Proof.known 0)) (Proof.fact 0 [])) (Proof.add (Proof.cut 16 (Proof.known 0)) (Proof.cut 32 (Proof.fact 2 [])))), (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 1) (Proof.have 3 (Proof.fact 0 []) (Proof.have 5 (Proof.cases 4 (Proof.law Law.division [(Poly.term 15 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 16 [] Poly.zero)]) (Proof.known 4) (Proof.known 4)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 16 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.cut 2147483649 (Proof.add (Proof.mul (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.add (Proof.mul (Proof.nat 16) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2)))) (Proof.add (Proof.left (Proof.left (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 5))))))) (Proof.cut 16 (Proof.fact 3 [])))) (Proof.known 3))))))), (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)), (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 64 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.hyp 2)) (Proof.add (Proof.add (Proof.mul (Proof.nat 4) (Proof.cut 64 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))) (Proof.cut 16 (Proof.hyp 1))) (Proof.cut 32 (Proof.fact 2 []))))), (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 64 (Proof.add (Proof.cut 2 (Proof.known 0)) (Proof.left (Proof.known 1)))) (Proof.hyp 2)) (Proof.add (Proof.add (Proof.mul (Proof.nat 4) (Proof.cut 64 (Proof.add (Proof.cut 2 (Proof.known 0)) (Proof.right (Proof.known 1))))) (Proof.cut 16 (Proof.hyp 1))) (Proof.cut 32 (Proof.fact 2 []))))), (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 64 (Proof.add (Proof.cut 2 (Proof.known 0)) (Proof.left (Proof.hyp 0)))) (Proof.hyp 2)) (Proof.known 0)), (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 64 (Proof.known 0)) (Proof.hyp 1)) (Proof.add (Proof.add (Proof.mul (Proof.nat 4) (Proof.cut 64 (Proof.known 0))) (Proof.cut 16 (Proof.hyp 0))) (Proof.cut 32 (Proof.fact 2 [])))), (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)), (Proof.have 3 (Proof.fact 0 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 6 (Proof.left (Proof.hyp 5)) (Proof.have 7 (Proof.hyp 0) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 256 [4, 0] (Poly.term 16 [11, 0] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 16 (Proof.add (Proof.cut 16 (Proof.known 2)) (Proof.mul (Proof.known 4) (Proof.known 5)))) (Proof.mul (Proof.known 4) (Proof.known 6))) (Proof.add (Proof.add (Proof.add (Proof.cut 16 (Proof.known 2)) (Proof.mul (Proof.known 4) (Proof.known 8))) (Proof.cut 16 (Proof.fact 3 []))) (Proof.known 3))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 4 (Proof.add (Proof.cut 4 (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.known 0) (Proof.known 9)) (Proof.left (Proof.hyp 2)))) (Proof.mul (Proof.known 4) (Proof.known 5)))) (Proof.hyp 4))) (Proof.mul (Proof.known 4) (Proof.known 6))) (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))) (Proof.right (Proof.known 7)))) (Proof.mul (Proof.known 4) (Proof.known 8))))))))))), (Proof.have 3 (Proof.fact 0 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 6 (Proof.left (Proof.hyp 5)) (Proof.have 7 (Proof.hyp 0) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 16 [4, 0] (Poly.term 1 [11, 0] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 2) (Proof.mul (Proof.known 4) (Proof.known 5)))) (Proof.mul (Proof.known 4) (Proof.known 6))) (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.mul (Proof.known 4) (Proof.known 8))) (Proof.cut 16 (Proof.fact 3 []))) (Proof.known 3))) (Proof.known 1)) (Proof.have 13 (Proof.cases 12 (Proof.law Law.division [(Poly.term 128 [10] (Poly.term 2 [14] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 12) (Proof.known 12)) (Proof.have 15 (Proof.cases 14 (Proof.law Law.division [(Poly.term 1 [14] Poly.zero), (Poly.term 16 [] Poly.zero)]) (Proof.known 14) (Proof.known 14)) (Proof.have 16 (Proof.right (Proof.known 15)) (Proof.have 17 (Proof.add (Proof.right (Proof.known 13)) (Proof.scale (Poly.term (-2) [] Poly.zero) (Proof.known 16))) (Proof.have 19 (Proof.left (Proof.known 15)) (Proof.have 20 (Proof.right (Proof.known 19)) (Proof.have 21 (Proof.left (Proof.known 13)) (Proof.have 24 (Proof.left (Proof.known 19)) (Proof.have 25 (Proof.antisymm (Proof.byContradiction 11 (Poly.term 4 [10] (Poly.term (-1) [15] (Poly.term 1 [17] Poly.zero))) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 11)) (Proof.known 17)) (Proof.byContradiction 18 (Poly.term 31 [] (Poly.term 1 [16] (Poly.term (-2) [18] Poly.zero))) (Proof.add (Proof.add (Proof.known 18) (Proof.mul (Proof.nat 2) (Proof.known 20))) (Proof.left (Proof.known 21)))))) (Proof.byContradiction 22 (Poly.term (-4) [10] (Poly.term 1 [15] (Poly.term (-1) [17] Poly.zero))) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 22)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 17))) (Proof.byContradiction 23 (Poly.term 31 [] (Poly.term (-1) [16] (Poly.term 2 [18] Poly.zero))) (Proof.add (Proof.add (Proof.known 23) (Proof.mul (Proof.nat 2) (Proof.known 24))) (Proof.right (Proof.known 21))))))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 9)) (Proof.byContradiction 10 (Poly.term 1 [15] Poly.zero) (Proof.add (Proof.cut 4 (Proof.add (Proof.known 10) (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 25))) (Proof.cut 16 (Proof.add (Proof.add (Proof.left (Proof.hyp 2)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.known 20)))))) (Proof.hyp 4)))) (Proof.mul (Proof.known 4) (Proof.known 5)))) (Proof.mul (Proof.known 4) (Proof.known 6))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))) (Proof.add (Proof.add (Proof.nat 0) (Proof.known 25)) (Proof.cut 16 (Proof.add (Proof.add (Proof.right (Proof.known 7)) (Proof.known 16)) (Proof.known 24))))) (Proof.mul (Proof.known 4) (Proof.known 8)))))))))))))))))))), (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 64 (Proof.add (Proof.cut 2 (Proof.known 0)) (Proof.left (Proof.hyp 1)))) (Proof.hyp 3)) (Proof.add (Proof.cut 2 (Proof.known 0)) (Proof.hyp 0))), (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 64 (Proof.add (Proof.cut 2 (Proof.known 0)) (Proof.left (Proof.hyp 1)))) (Proof.hyp 3)) (Proof.add (Proof.cut 2 (Proof.known 0)) (Proof.hyp 0))), (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 16 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1)))) (Proof.left (Proof.hyp 4))) (Proof.add (Proof.known 0) (Proof.hyp 0))), (Proof.have 3 (Proof.hyp 0) (Proof.have 5 (Proof.hyp 12) (Proof.have 6 (Proof.hyp 2) (Proof.have 9 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [4] (Poly.term (-1) [5] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 16) (Proof.known 2)) (Proof.known 3)) (Proof.byContradiction 4 (Poly.term 15 [] (Poly.term (-1) [11] (Poly.term 1 [14] Poly.zero))) (Proof.add (Proof.add (Proof.known 4) (Proof.left (Proof.known 5))) (Proof.right (Proof.known 6)))))) (Proof.byContradiction 7 (Poly.term (-1) [4] (Poly.term 1 [5] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 16) (Proof.known 7)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 3))) (Proof.byContradiction 8 (Poly.term 15 [] (Poly.term 1 [11] (Poly.term (-1) [14] Poly.zero))) (Proof.add (Proof.add (Proof.known 8) (Proof.right (Proof.known 5))) (Proof.left (Proof.known 6)))))))) (Proof.have 12 (Proof.hyp 17) (Proof.have 13 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 12)) (Proof.left (Proof.known 12)))) (Proof.have 14 (Proof.hyp 7) (Proof.have 15 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 14)) (Proof.left (Proof.known 14)))) (Proof.have 18 (Proof.hyp 19) (Proof.have 19 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 18)) (Proof.left (Proof.known 18)))) (Proof.have 20 (Proof.hyp 9) (Proof.have 21 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 20)) (Proof.left (Proof.known 20)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 9)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))) (Proof.cases 10 (Proof.known 0) (Proof.cases 11 (Proof.known 10) (Proof.add (Proof.add (Proof.known 11) (Proof.known 13)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.add (Proof.add (Proof.known 11) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 15))) (Proof.cases 16 (Proof.known 10) (Proof.cases 17 (Proof.known 16) (Proof.add (Proof.add (Proof.known 17) (Proof.known 19)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 21))) (Proof.add (Proof.add (Proof.known 17) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 19))) (Proof.known 21))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))))))))))))))))))]))])"]

theorem safe : launcher.Safe :=
  Launcher.safe_of_check lemmas dossier (by native_decide)

theorem covered : launcher.Covered := safe.1

theorem in_bounds : launcher.InBounds := safe.in_bounds

theorem race_free : launcher.RaceFree := safe.race_free

end Int4Swapped

#print axioms Int4Swapped.safe
#print axioms Int4Swapped.covered
#print axioms Int4Swapped.in_bounds
#print axioms Int4Swapped.race_free
