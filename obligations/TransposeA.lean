-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace TransposeA

-- Inputs, by number: M, N.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6]  -- _transpose_kernel(src_ptr, dst_ptr, m, n)
  (Block.ops [
    (Op.mk 7 [] (Elem.int 32) (Action.map (Fn.const 32 32) [])),  -- transpose_a.py:9 arith.constant
    (Op.mk 8 [] (Elem.int 32) (Action.programId 0)),  -- transpose_a.py:10 r tt.get_program_id
    (Op.mk 9 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [8, 7])),  -- transpose_a.py:10 r arith.muli
    (Op.mk 10 [32] (Elem.int 32) (Action.range 0)),  -- transpose_a.py:10 r tt.make_range
    (Op.mk 11 [32] (Elem.int 32) (Action.view 9 [] [])),  -- transpose_a.py:10 r tt.splat
    (Op.mk 12 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [11, 10])),  -- transpose_a.py:10 r arith.addi
    (Op.mk 13 [] (Elem.int 32) (Action.programId 1)),  -- transpose_a.py:11 c tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 7])),  -- transpose_a.py:11 c arith.muli
    (Op.mk 15 [32] (Elem.int 32) (Action.view 14 [] [])),  -- transpose_a.py:11 c tt.splat
    (Op.mk 16 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [15, 10])),  -- transpose_a.py:11 c arith.addi
    (Op.mk 17 [32, 1] (Elem.int 32) (Action.view 12 [32] [(some 0)])),  -- transpose_a.py:12 tile tt.expand_dims
    (Op.mk 18 [32, 1] (Elem.int 32) (Action.view 5 [] [])),  -- transpose_a.py:12 tile tt.splat
    (Op.mk 19 [32, 1] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [17, 18])),  -- transpose_a.py:12 tile arith.cmpi
    (Op.mk 20 [1, 32] (Elem.int 32) (Action.view 16 [32] [(some 1)])),  -- transpose_a.py:12 tile tt.expand_dims
    (Op.mk 21 [1, 32] (Elem.int 32) (Action.view 6 [] [])),  -- transpose_a.py:12 tile tt.splat
    (Op.mk 22 [1, 32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [20, 21])),  -- transpose_a.py:12 tile arith.cmpi
    (Op.mk 23 [32, 32] (Elem.int 1) (Action.view 19 [32, 1] [(some 0), none])),  -- transpose_a.py:12 tile tt.broadcast
    (Op.mk 24 [32, 32] (Elem.int 1) (Action.view 22 [1, 32] [none, (some 1)])),  -- transpose_a.py:12 tile tt.broadcast
    (Op.mk 25 [32, 32] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [23, 24])),  -- transpose_a.py:12 tile arith.andi
    (Op.mk 26 [32, 1] (Elem.int 32) (Action.view 6 [] [])),  -- transpose_a.py:12 tile tt.splat
    (Op.mk 27 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [17, 26])),  -- transpose_a.py:12 tile arith.muli
    (Op.mk 28 [32, 1] Elem.ptr (Action.view 3 [] [])),  -- transpose_a.py:12 tile tt.splat
    (Op.mk 29 [32, 1] Elem.ptr (Action.map (Fn.addptr 32) [28, 27])),  -- transpose_a.py:12 tile tt.addptr
    (Op.mk 30 [32, 32] Elem.ptr (Action.view 29 [32, 1] [(some 0), none])),  -- transpose_a.py:12 tile tt.broadcast
    (Op.mk 31 [32, 32] (Elem.int 32) (Action.view 20 [1, 32] [none, (some 1)])),  -- transpose_a.py:12 tile tt.broadcast
    (Op.mk 32 [32, 32] Elem.ptr (Action.map (Fn.addptr 32) [30, 31])),  -- transpose_a.py:12 tile tt.addptr
    (Op.mk 33 [32, 32] Elem.float (Action.load false 32 (some 25) none)),  -- transpose_a.py:12 tile tt.load
    (Op.mk 34 [32, 1] (Elem.int 32) (Action.view 16 [32] [(some 0)])),  -- transpose_a.py:13 tt.expand_dims
    (Op.mk 35 [32, 1] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [34, 26])),  -- transpose_a.py:13 arith.cmpi
    (Op.mk 36 [1, 32] (Elem.int 32) (Action.view 12 [32] [(some 1)])),  -- transpose_a.py:13 tt.expand_dims
    (Op.mk 37 [1, 32] (Elem.int 32) (Action.view 5 [] [])),  -- transpose_a.py:13 tt.splat
    (Op.mk 38 [1, 32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [36, 37])),  -- transpose_a.py:13 arith.cmpi
    (Op.mk 39 [32, 32] (Elem.int 1) (Action.view 35 [32, 1] [(some 0), none])),  -- transpose_a.py:13 tt.broadcast
    (Op.mk 40 [32, 32] (Elem.int 1) (Action.view 38 [1, 32] [none, (some 1)])),  -- transpose_a.py:13 tt.broadcast
    (Op.mk 41 [32, 32] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [39, 40])),  -- transpose_a.py:13 arith.andi
    (Op.mk 42 [32, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [34, 18])),  -- transpose_a.py:13 arith.muli
    (Op.mk 43 [32, 1] Elem.ptr (Action.view 4 [] [])),  -- transpose_a.py:13 tt.splat
    (Op.mk 44 [32, 1] Elem.ptr (Action.map (Fn.addptr 32) [43, 42])),  -- transpose_a.py:13 tt.addptr
    (Op.mk 45 [32, 32] Elem.ptr (Action.view 44 [32, 1] [(some 0), none])),  -- transpose_a.py:13 tt.broadcast
    (Op.mk 46 [32, 32] (Elem.int 32) (Action.view 36 [1, 32] [none, (some 1)])),  -- transpose_a.py:13 tt.broadcast
    (Op.mk 47 [32, 32] Elem.ptr (Action.map (Fn.addptr 32) [45, 46])),  -- transpose_a.py:13 tt.addptr
    (Op.mk 48 [32, 32] Elem.float (Action.view 33 [32, 32] [(some 1), (some 0)])),  -- transpose_a.py:13 tt.trans
    (Op.mk 49 [32, 32] Elem.float (Action.store false 47 48 (some 41)))]  -- transpose_a.py:13 tt.store
  Block.ret))

-- Buffers, by number: x, out.
noncomputable def path0 : Path := (Path.mk [] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 0) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel0 (Expr.div (Expr.add (Expr.input 0) (Expr.lit 31)) (Expr.lit 32)) (Expr.div (Expr.add (Expr.input 1) (Expr.lit 31)) (Expr.lit 32)) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [5, 6, 12, 16] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 31 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 31 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 31 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 31 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 32 [6, 1] (Poly.term 1 [12, 1] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 32 [7, 0] (Poly.term 1 [12, 0] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 32 [8, 0] (Poly.term 1 [12, 0] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 32 [9, 0] (Poly.term 1 [16, 0] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 3) Poly.zero Poly.zero)] [
    (Proof.have 1 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.add (Proof.fact 2 []) (Proof.mul (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.fact 1 [])))))),
    (Proof.have 2 (Proof.cases 1 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 1) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.known 0) (Proof.add (Proof.mul (Proof.nat 32) (Proof.hyp 3)) (Proof.add (Proof.right (Proof.left (Proof.known 2))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 2)))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 1) (Proof.have 4 (Proof.cases 3 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 3) (Proof.known 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2)))) (Proof.add (Proof.left (Proof.left (Proof.known 4))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 4)))))) (Proof.add (Proof.fact 2 []) (Proof.mul (Proof.add (Proof.fact 0 []) (Proof.nat 1)) (Proof.fact 1 [])))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.hyp 4))))),
    (Proof.have 3 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 4 (Proof.left (Proof.hyp 1)) (Proof.have 5 (Proof.left (Proof.hyp 3)) (Proof.have 6 (Proof.fact 0 []) (Proof.have 7 (Proof.hyp 0) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 10 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 32 [6, 1] (Poly.term 1 [12, 1] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 32 (Proof.add (Proof.known 2) (Proof.mul (Proof.known 3) (Proof.known 4)))) (Proof.mul (Proof.known 3) (Proof.known 5))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.mul (Proof.add (Proof.known 6) (Proof.nat 1)) (Proof.add (Proof.known 2) (Proof.mul (Proof.known 3) (Proof.known 8)))) (Proof.mul (Proof.byContradiction 9 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 9) (Proof.known 6))) (Proof.fact 2 [])))) (Proof.known 6))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 10)) (Proof.left (Proof.hyp 2))) (Proof.mul (Proof.known 3) (Proof.known 4)))) (Proof.left (Proof.hyp 5))) (Proof.mul (Proof.known 3) (Proof.known 5))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 10))) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 3) (Proof.known 8))))))))))),
    (Proof.have 3 (Proof.fact 0 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 6 (Proof.left (Proof.hyp 5)) (Proof.have 7 (Proof.hyp 0) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 32 [7, 0] (Poly.term 1 [12, 0] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 32 (Proof.add (Proof.known 2) (Proof.mul (Proof.known 4) (Proof.known 5)))) (Proof.mul (Proof.known 4) (Proof.known 6))) (Proof.add (Proof.add (Proof.add (Proof.known 2) (Proof.mul (Proof.known 4) (Proof.known 8))) (Proof.fact 2 [])) (Proof.known 3))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 9)) (Proof.left (Proof.hyp 2))) (Proof.mul (Proof.known 4) (Proof.known 5)))) (Proof.mul (Proof.known 4) (Proof.known 6))) (Proof.left (Proof.hyp 3))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))) (Proof.right (Proof.known 7))) (Proof.mul (Proof.known 4) (Proof.known 8))))))))))),
    (Proof.have 5 (Proof.fact 0 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 1)) (Proof.have 7 (Proof.hyp 11) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 10) (Proof.have 10 (Proof.fact 2 []) (Proof.have 13 (Proof.hyp 2) (Proof.have 14 (Proof.left (Proof.known 13)) (Proof.have 15 (Proof.hyp 1) (Proof.have 16 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 3 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 32 [9, 0] (Poly.term 1 [16, 0] Poly.zero))])) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.cut 32 (Proof.add (Proof.known 4) (Proof.mul (Proof.known 6) (Proof.known 8)))) (Proof.mul (Proof.known 6) (Proof.left (Proof.hyp 15)))) (Proof.add (Proof.add (Proof.add (Proof.known 4) (Proof.mul (Proof.known 6) (Proof.left (Proof.known 9)))) (Proof.known 10)) (Proof.known 5))) (Proof.known 3))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 11 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 32 [8, 0] (Poly.term 1 [12, 0] Poly.zero))])) (Proof.cases 12 (Proof.known 11) (Proof.add (Proof.cut 32 (Proof.add (Proof.known 12) (Proof.mul (Proof.known 6) (Proof.known 14)))) (Proof.mul (Proof.known 6) (Proof.left (Proof.hyp 6)))) (Proof.add (Proof.add (Proof.add (Proof.known 12) (Proof.mul (Proof.known 6) (Proof.left (Proof.known 15)))) (Proof.known 10)) (Proof.known 5))) (Proof.known 11)))) (Proof.have 18 (Proof.mul (Proof.nat 32) (Proof.known 6)) (Proof.have 21 (Proof.hyp 12) (Proof.have 22 (Proof.left (Proof.known 21)) (Proof.have 23 (Proof.right (Proof.known 15)) (Proof.have 24 (Proof.left (Proof.hyp 13)) (Proof.have 27 (Proof.right (Proof.known 9)) (Proof.have 28 (Proof.hyp 3) (Proof.have 29 (Proof.left (Proof.known 28)) (Proof.have 30 (Proof.left (Proof.hyp 4)) (Proof.have 31 (Proof.antisymm (Proof.byContradiction 17 (Poly.term 1 [8] (Poly.term (-1) [9] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 18) (Proof.known 17)) (Proof.known 16)) (Proof.byContradiction 19 (Poly.term (-1) [] (Poly.term 32 [0] (Poly.term (-32) [6] (Poly.term 32 [7] (Poly.term (-1) [12, 0] (Poly.term 1 [16, 0] (Poly.term (-1) [18] (Poly.term 1 [19] Poly.zero)))))))) (Proof.add (Proof.add (Proof.byContradiction 20 (Poly.term (-32) [] (Poly.term 1 [12] (Poly.term (-1) [16] Poly.zero))) (Proof.add (Proof.add (Proof.mul (Proof.known 6) (Proof.known 20)) (Proof.add (Proof.add (Proof.known 19) (Proof.known 22)) (Proof.known 23))) (Proof.mul (Proof.nat 32) (Proof.known 24)))) (Proof.known 8)) (Proof.right (Proof.known 13)))))) (Proof.byContradiction 25 (Poly.term (-1) [8] (Poly.term 1 [9] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 18) (Proof.known 25)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))) (Proof.byContradiction 26 (Poly.term (-1) [] (Poly.term 32 [0] (Poly.term 32 [6] (Poly.term (-32) [7] (Poly.term 1 [12, 0] (Poly.term (-1) [16, 0] (Poly.term 1 [18] (Poly.term (-1) [19] Poly.zero)))))))) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 26) (Proof.known 27)) (Proof.known 29)) (Proof.mul (Proof.known 6) (Proof.right (Proof.known 7)))) (Proof.mul (Proof.known 6) (Proof.known 14)))) (Proof.known 30)))))) (Proof.have 32 (Proof.add (Proof.known 16) (Proof.scale (Poly.term (-32) [0] Poly.zero) (Proof.known 31))) (Proof.have 37 (Proof.add (Proof.known 32) (Proof.scale (Poly.term (-1) [0] Poly.zero) (Proof.antisymm (Proof.byContradiction 33 (Poly.term 1 [12] (Poly.term (-1) [16] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 6) (Proof.known 33)) (Proof.known 32)) (Proof.byContradiction 34 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-32) [6] (Poly.term 32 [7] (Poly.term (-1) [18] (Poly.term 1 [19] Poly.zero)))))) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 34) (Proof.known 22)) (Proof.known 23))) (Proof.known 24))))) (Proof.byContradiction 35 (Poly.term (-1) [12] (Poly.term 1 [16] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 6) (Proof.known 35)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.byContradiction 36 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 32 [6] (Poly.term (-32) [7] (Poly.term 1 [18] (Poly.term (-1) [19] Poly.zero)))))) (Proof.add (Proof.cut 32 (Proof.add (Proof.add (Proof.known 36) (Proof.known 27)) (Proof.known 29))) (Proof.known 30)))))))) (Proof.have 41 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [6] (Poly.term (-1) [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 2)) (Proof.known 37)) (Proof.byContradiction 38 (Poly.term 31 [] (Poly.term (-1) [18] (Poly.term 1 [19] Poly.zero))) (Proof.add (Proof.add (Proof.known 38) (Proof.known 22)) (Proof.right (Proof.known 28)))))) (Proof.byContradiction 39 (Poly.term (-1) [6] (Poly.term 1 [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 39)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 37))) (Proof.byContradiction 40 (Poly.term 31 [] (Poly.term 1 [18] (Poly.term (-1) [19] Poly.zero))) (Proof.add (Proof.add (Proof.known 40) (Proof.right (Proof.known 21))) (Proof.known 29))))))) (Proof.have 44 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 31)) (Proof.have 47 (Proof.hyp 17) (Proof.have 48 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 47)) (Proof.left (Proof.known 47)))) (Proof.have 49 (Proof.hyp 8) (Proof.have 50 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 49)) (Proof.left (Proof.known 49)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 41)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 41)))) (Proof.cases 42 (Proof.known 0) (Proof.cases 43 (Proof.known 42) (Proof.add (Proof.known 43) (Proof.known 44)) (Proof.add (Proof.known 43) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 44)))) (Proof.cases 45 (Proof.known 42) (Proof.cases 46 (Proof.known 45) (Proof.add (Proof.add (Proof.known 46) (Proof.known 48)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 50))) (Proof.add (Proof.add (Proof.known 46) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 48))) (Proof.known 50))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 45))))))))))))))))))))))))))))))))))]))])

theorem path0_safe : path0.StaysSafe contract :=
  safe_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem safe : launcher.Safe :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_safe <| all_nil⟩

theorem covered : launcher.Covered := safe.1

theorem in_bounds : launcher.InBounds := safe.in_bounds

theorem race_free : launcher.RaceFree := safe.race_free

end TransposeA

#print axioms TransposeA.safe
#print axioms TransposeA.covered
#print axioms TransposeA.in_bounds
#print axioms TransposeA.race_free
