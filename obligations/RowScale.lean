-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace RowScale

-- Inputs, by number: M, N.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.input 0) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8]  -- _row_scale_kernel(x_ptr, scale_ptr, y_ptr, m, n, stride)
  (Block.ops [
    (Op.mk 9 [128, 32] Elem.float (Action.map (Fn.float "constant f16 f16 0") [])),  -- row_scale.py:15 x arith.constant
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.const 32 1) [])),  -- row_scale.py:14 scale arith.constant
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.const 32 128) [])),  -- row_scale.py:11 rows arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.map (Fn.const 32 32) [])),  -- row_scale.py:10 cols arith.constant
    (Op.mk 13 [] (Elem.int 32) (Action.programId 0)),  -- row_scale.py:10 cols tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 12])),  -- row_scale.py:10 cols arith.muli
    (Op.mk 15 [32] (Elem.int 32) (Action.range 0)),  -- row_scale.py:10 cols tt.make_range
    (Op.mk 16 [32] (Elem.int 32) (Action.view 14 [] [])),  -- row_scale.py:10 cols tt.splat
    (Op.mk 17 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- row_scale.py:10 cols arith.addi
    (Op.mk 18 [] (Elem.int 32) (Action.programId 1)),  -- row_scale.py:11 rows tt.get_program_id
    (Op.mk 19 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [18, 11])),  -- row_scale.py:11 rows arith.muli
    (Op.mk 20 [128] (Elem.int 32) (Action.range 0)),  -- row_scale.py:11 rows tt.make_range
    (Op.mk 21 [128] (Elem.int 32) (Action.view 19 [] [])),  -- row_scale.py:11 rows tt.splat
    (Op.mk 22 [128] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [21, 20])),  -- row_scale.py:11 rows arith.addi
    (Op.mk 23 [128, 1] (Elem.int 32) (Action.view 22 [128] [(some 0)])),  -- row_scale.py:12 offs tt.expand_dims
    (Op.mk 24 [128, 1] (Elem.int 32) (Action.view 8 [] [])),  -- row_scale.py:12 offs tt.splat
    (Op.mk 25 [128, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [23, 24])),  -- row_scale.py:12 offs arith.muli
    (Op.mk 26 [1, 32] (Elem.int 32) (Action.view 17 [32] [(some 1)])),  -- row_scale.py:12 offs tt.expand_dims
    (Op.mk 27 [128, 32] (Elem.int 32) (Action.view 25 [128, 1] [(some 0), none])),  -- row_scale.py:12 offs tt.broadcast
    (Op.mk 28 [128, 32] (Elem.int 32) (Action.view 26 [1, 32] [none, (some 1)])),  -- row_scale.py:12 offs tt.broadcast
    (Op.mk 29 [128, 32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [27, 28])),  -- row_scale.py:12 offs arith.addi
    (Op.mk 30 [128, 1] (Elem.int 32) (Action.view 6 [] [])),  -- row_scale.py:13 mask tt.splat
    (Op.mk 31 [128, 1] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [23, 30])),  -- row_scale.py:13 mask arith.cmpi
    (Op.mk 32 [1, 32] (Elem.int 32) (Action.view 7 [] [])),  -- row_scale.py:13 mask tt.splat
    (Op.mk 33 [1, 32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [26, 32])),  -- row_scale.py:13 mask arith.cmpi
    (Op.mk 34 [128, 32] (Elem.int 1) (Action.view 31 [128, 1] [(some 0), none])),  -- row_scale.py:13 mask tt.broadcast
    (Op.mk 35 [128, 32] (Elem.int 1) (Action.view 33 [1, 32] [none, (some 1)])),  -- row_scale.py:13 mask tt.broadcast
    (Op.mk 36 [128, 32] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [34, 35])),  -- row_scale.py:13 mask arith.andi
    (Op.mk 37 [] (Elem.int 32) (Action.map (Fn.arith IntOp.sub 32) [6, 10])),  -- row_scale.py:14 scale arith.subi
    (Op.mk 38 [128] (Elem.int 32) (Action.view 37 [] [])),  -- row_scale.py:14 scale tt.splat
    (Op.mk 39 [128] (Elem.int 32) (Action.map (Fn.arith IntOp.mins 32) [22, 38])),  -- row_scale.py:14 scale arith.minsi
    (Op.mk 40 [128] Elem.ptr (Action.view 4 [] [])),  -- row_scale.py:14 scale tt.splat
    (Op.mk 41 [128] Elem.ptr (Action.map (Fn.addptr 32) [40, 39])),  -- row_scale.py:14 scale tt.addptr
    (Op.mk 42 [128] Elem.float (Action.load false 41 none none)),  -- row_scale.py:14 scale tt.load
    (Op.mk 43 [128, 32] Elem.ptr (Action.view 3 [] [])),  -- row_scale.py:15 x tt.splat
    (Op.mk 44 [128, 32] Elem.ptr (Action.map (Fn.addptr 32) [43, 29])),  -- row_scale.py:15 x tt.addptr
    (Op.mk 45 [128, 32] Elem.float (Action.load false 44 (some 36) (some 9))),  -- row_scale.py:15 x tt.load
    (Op.mk 46 [128, 32] Elem.float (Action.map (Fn.float "arith.extf f16 f32") [45])),  -- row_scale.py:15 x arith.extf
    (Op.mk 47 [128, 32] Elem.ptr (Action.view 5 [] [])),  -- row_scale.py:16 tt.splat
    (Op.mk 48 [128, 32] Elem.ptr (Action.map (Fn.addptr 32) [47, 29])),  -- row_scale.py:16 tt.addptr
    (Op.mk 49 [128, 1] Elem.float (Action.view 42 [128] [(some 0)])),  -- row_scale.py:16 tt.expand_dims
    (Op.mk 50 [128, 32] Elem.float (Action.view 49 [128, 1] [(some 0), none])),  -- row_scale.py:16 tt.broadcast
    (Op.mk 51 [128, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [46, 50])),  -- row_scale.py:16 arith.mulf
    (Op.mk 52 [128, 32] Elem.float (Action.map (Fn.float "arith.truncf f32 f16") [51])),  -- row_scale.py:16 arith.truncf
    (Op.mk 53 [128, 32] Elem.float (Action.store false 48 52 (some 36)))]  -- row_scale.py:16 tt.store
  Block.ret))

-- Buffers, by number: x, scale, y.
noncomputable def path0 : Path := (Path.mk [] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel0 (Expr.div (Expr.add (Expr.input 1) (Expr.lit 31)) (Expr.lit 32)) (Expr.div (Expr.add (Expr.input 0) (Expr.lit 127)) (Expr.lit 128)) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 7, 17, 22, 37] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 127 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 128 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 127 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 128 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 31 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 31 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.min) (Poly.term 128 [7] (Poly.term 1 [12] Poly.zero)) (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero))),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 32 [6] (Poly.term 128 [7, 1] (Poly.term 1 [12, 1] (Poly.term 1 [14] Poly.zero)))) Poly.zero),
    (Atom.mk (Symbol.lane 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 32 [6] (Poly.term 128 [8, 1] (Poly.term 1 [12, 1] (Poly.term 1 [16] Poly.zero)))) Poly.zero),
    (Atom.mk (Symbol.lane 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 32 [7] (Poly.term 128 [9, 1] (Poly.term 1 [14, 1] (Poly.term 1 [18] Poly.zero)))) Poly.zero)] [
    (Proof.have 2 (Proof.cases 1 (Proof.law Law.division [(Poly.term 127 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 128 [] Poly.zero)]) (Proof.known 1) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 0 [])) (Proof.add (Proof.known 0) (Proof.add (Proof.mul (Proof.nat 128) (Proof.hyp 3)) (Proof.add (Proof.right (Proof.left (Proof.known 2))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 2)))))))),
    (Proof.have 1 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.cut 2147483648 (Proof.add (Proof.mul (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.known 0)) (Proof.fact 2 []))) (Proof.known 1)))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 1) (Proof.have 3 (Proof.fact 0 []) (Proof.have 5 (Proof.cases 4 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 4) (Proof.known 4)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.cut 2147483649 (Proof.add (Proof.mul (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.add (Proof.mul (Proof.nat 32) (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2)))) (Proof.add (Proof.left (Proof.left (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 5))))))) (Proof.fact 2 []))) (Proof.known 3))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.hyp 4))))),
    (Proof.have 2 (Proof.cases 1 (Proof.law Law.division [(Poly.term 127 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 128 [] Poly.zero)]) (Proof.known 1) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 0 [])) (Proof.add (Proof.known 0) (Proof.add (Proof.mul (Proof.nat 128) (Proof.hyp 3)) (Proof.add (Proof.right (Proof.left (Proof.known 2))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 2)))))))),
    (Proof.have 2 (Proof.law Law.min [(Poly.term 128 [7] (Poly.term 1 [12] Poly.zero)), (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero))]) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.cases 1 (Proof.right (Proof.known 2)) (Proof.add (Proof.cut 128 (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.known 1)) (Proof.known 0)) (Proof.left (Proof.hyp 0)))) (Proof.left (Proof.hyp 3))) (Proof.known 1))) (Proof.fact 0 [])) (Proof.add (Proof.known 0) (Proof.right (Proof.left (Proof.known 2)))))),
    (Proof.have 3 (Proof.left (Proof.hyp 2)) (Proof.have 4 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 6 (Proof.left (Proof.hyp 5)) (Proof.have 7 (Proof.left (Proof.hyp 3)) (Proof.have 8 (Proof.hyp 0) (Proof.have 9 (Proof.right (Proof.known 8)) (Proof.have 10 (Proof.left (Proof.known 8)) (Proof.have 11 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 32 [6] (Poly.term 128 [7, 1] (Poly.term 1 [12, 1] (Poly.term 1 [14] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 2) (Proof.known 3)) (Proof.mul (Proof.known 4) (Proof.known 5)))) (Proof.mul (Proof.mul (Proof.nat 4) (Proof.known 4)) (Proof.known 6))) (Proof.known 7)) (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 9)) (Proof.mul (Proof.known 4) (Proof.known 10))) (Proof.fact 2 []))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 11)) (Proof.known 3)) (Proof.mul (Proof.known 4) (Proof.known 5)))) (Proof.mul (Proof.mul (Proof.nat 4) (Proof.known 4)) (Proof.known 6))) (Proof.known 7)) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 11))) (Proof.known 9)) (Proof.mul (Proof.known 4) (Proof.known 10))))))))))))),
    (Proof.have 3 (Proof.left (Proof.hyp 2)) (Proof.have 4 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 6 (Proof.left (Proof.hyp 5)) (Proof.have 7 (Proof.left (Proof.hyp 3)) (Proof.have 8 (Proof.hyp 0) (Proof.have 9 (Proof.right (Proof.known 8)) (Proof.have 10 (Proof.left (Proof.known 8)) (Proof.have 11 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 32 [6] (Poly.term 128 [7, 1] (Poly.term 1 [12, 1] (Poly.term 1 [14] Poly.zero))))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 2) (Proof.known 3)) (Proof.mul (Proof.known 4) (Proof.known 5)))) (Proof.mul (Proof.mul (Proof.nat 4) (Proof.known 4)) (Proof.known 6))) (Proof.known 7)) (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.known 9)) (Proof.mul (Proof.known 4) (Proof.known 10))) (Proof.fact 2 []))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 11)) (Proof.known 3)) (Proof.mul (Proof.known 4) (Proof.known 5)))) (Proof.mul (Proof.mul (Proof.nat 4) (Proof.known 4)) (Proof.known 6))) (Proof.known 7)) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 11))) (Proof.known 9)) (Proof.mul (Proof.known 4) (Proof.known 10))))))))))))),
    (Proof.have 5 (Proof.hyp 12) (Proof.have 6 (Proof.left (Proof.known 5)) (Proof.have 7 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 8 (Proof.hyp 11) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.left (Proof.hyp 13)) (Proof.have 11 (Proof.hyp 10) (Proof.have 12 (Proof.right (Proof.known 11)) (Proof.have 13 (Proof.fact 2 []) (Proof.have 16 (Proof.hyp 3) (Proof.have 17 (Proof.left (Proof.known 16)) (Proof.have 18 (Proof.hyp 2) (Proof.have 19 (Proof.left (Proof.known 18)) (Proof.have 20 (Proof.left (Proof.hyp 4)) (Proof.have 21 (Proof.hyp 1) (Proof.have 22 (Proof.right (Proof.known 21)) (Proof.have 23 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 3 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 32 [7] (Poly.term 128 [9, 1] (Poly.term 1 [14, 1] (Poly.term 1 [18] Poly.zero))))])) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.mul (Proof.known 7) (Proof.known 9)))) (Proof.mul (Proof.mul (Proof.nat 4) (Proof.known 7)) (Proof.left (Proof.hyp 15)))) (Proof.known 10)) (Proof.add (Proof.add (Proof.add (Proof.known 4) (Proof.known 12)) (Proof.mul (Proof.known 7) (Proof.left (Proof.known 11)))) (Proof.known 13))) (Proof.known 3))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 14 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 32 [6] (Poly.term 128 [8, 1] (Poly.term 1 [12, 1] (Poly.term 1 [16] Poly.zero))))])) (Proof.cases 15 (Proof.known 14) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 15) (Proof.known 17)) (Proof.mul (Proof.known 7) (Proof.known 19)))) (Proof.mul (Proof.mul (Proof.nat 4) (Proof.known 7)) (Proof.left (Proof.hyp 6)))) (Proof.known 20)) (Proof.add (Proof.add (Proof.add (Proof.known 15) (Proof.known 22)) (Proof.mul (Proof.known 7) (Proof.left (Proof.known 21)))) (Proof.known 13))) (Proof.known 14)))) (Proof.have 25 (Proof.mul (Proof.nat 128) (Proof.known 7)) (Proof.have 30 (Proof.antisymm (Proof.byContradiction 24 (Poly.term 1 [8] (Poly.term (-1) [9] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 25) (Proof.known 24)) (Proof.known 23)) (Proof.byContradiction 26 (Poly.term (-1) [] (Poly.term 128 [1] (Poly.term (-32) [6] (Poly.term 32 [7] (Poly.term (-1) [12, 1] (Poly.term 1 [14, 1] (Poly.term (-1) [16] (Poly.term 1 [18] Poly.zero)))))))) (Proof.add (Proof.add (Proof.byContradiction 27 (Poly.term (-128) [] (Poly.term 1 [12] (Poly.term (-1) [14] Poly.zero))) (Proof.add (Proof.add (Proof.mul (Proof.known 7) (Proof.known 27)) (Proof.add (Proof.add (Proof.known 26) (Proof.known 6)) (Proof.known 22))) (Proof.mul (Proof.nat 32) (Proof.known 10)))) (Proof.known 9)) (Proof.right (Proof.known 18)))))) (Proof.byContradiction 28 (Poly.term (-1) [8] (Poly.term 1 [9] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 25) (Proof.known 28)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 23))) (Proof.byContradiction 29 (Poly.term (-1) [] (Poly.term 128 [1] (Poly.term 32 [6] (Poly.term (-32) [7] (Poly.term 1 [12, 1] (Poly.term (-1) [14, 1] (Poly.term 1 [16] (Poly.term (-1) [18] Poly.zero)))))))) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 29) (Proof.known 12)) (Proof.known 17)) (Proof.mul (Proof.known 7) (Proof.right (Proof.known 8)))) (Proof.mul (Proof.known 7) (Proof.known 19)))) (Proof.known 20)))))) (Proof.have 31 (Proof.add (Proof.known 23) (Proof.scale (Poly.term (-128) [1] Poly.zero) (Proof.known 30))) (Proof.have 36 (Proof.add (Proof.known 31) (Proof.scale (Poly.term (-1) [1] Poly.zero) (Proof.antisymm (Proof.byContradiction 32 (Poly.term 1 [12] (Poly.term (-1) [14] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 7) (Proof.known 32)) (Proof.known 31)) (Proof.byContradiction 33 (Poly.term (-1) [] (Poly.term 1 [1] (Poly.term (-32) [6] (Poly.term 32 [7] (Poly.term (-1) [16] (Poly.term 1 [18] Poly.zero)))))) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 33) (Proof.known 6)) (Proof.known 22))) (Proof.known 10))))) (Proof.byContradiction 34 (Poly.term (-1) [12] (Poly.term 1 [14] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 7) (Proof.known 34)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 31))) (Proof.byContradiction 35 (Poly.term (-1) [] (Poly.term 1 [1] (Poly.term 32 [6] (Poly.term (-32) [7] (Poly.term 1 [16] (Poly.term (-1) [18] Poly.zero)))))) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 35) (Proof.known 12)) (Proof.known 17))) (Proof.known 20)))))))) (Proof.have 40 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [6] (Poly.term (-1) [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 2)) (Proof.known 36)) (Proof.byContradiction 37 (Poly.term 31 [] (Poly.term (-1) [16] (Poly.term 1 [18] Poly.zero))) (Proof.add (Proof.add (Proof.known 37) (Proof.known 6)) (Proof.right (Proof.known 16)))))) (Proof.byContradiction 38 (Poly.term (-1) [6] (Poly.term 1 [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 38)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 36))) (Proof.byContradiction 39 (Poly.term 31 [] (Poly.term 1 [16] (Poly.term (-1) [18] Poly.zero))) (Proof.add (Proof.add (Proof.known 39) (Proof.right (Proof.known 5))) (Proof.known 17))))))) (Proof.have 43 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30)) (Proof.have 46 (Proof.hyp 17) (Proof.have 47 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 46)) (Proof.left (Proof.known 46)))) (Proof.have 48 (Proof.hyp 8) (Proof.have 49 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 48)) (Proof.left (Proof.known 48)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 40)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 40)))) (Proof.cases 41 (Proof.known 0) (Proof.cases 42 (Proof.known 41) (Proof.add (Proof.known 42) (Proof.known 43)) (Proof.add (Proof.known 42) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 43)))) (Proof.cases 44 (Proof.known 41) (Proof.cases 45 (Proof.known 44) (Proof.add (Proof.add (Proof.known 45) (Proof.known 47)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 49))) (Proof.add (Proof.add (Proof.known 45) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 47))) (Proof.known 49))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 44)))))))))))))))))))))))))))))))))]))])

theorem path0_safe : path0.StaysSafe contract :=
  safe_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem safe : launcher.Safe :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_safe <| all_nil⟩

theorem covered : launcher.Covered := safe.1

theorem in_bounds : launcher.InBounds := safe.in_bounds

theorem race_free : launcher.RaceFree := safe.race_free

end RowScale

#print axioms RowScale.safe
#print axioms RowScale.covered
#print axioms RowScale.in_bounds
#print axioms RowScale.race_free
