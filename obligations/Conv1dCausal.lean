-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace Conv1dCausal

-- Inputs, by number: B, C, L.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.lit 1) (Expr.input 2)),
  (Cond.le (Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)) (Expr.lit 1073741824)),
  (Cond.le (Expr.mul (Expr.lit 4) (Expr.input 1)) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _causal_conv_kernel(x_ptr, w_ptr, y_ptr, channels, length)
  (Block.ops [
    (Op.mk 8 [256] Elem.float (Action.map (Fn.float "constant f32 f32 4607182418800017408") [])),  -- conv1d_causal.py:18 arith.constant
    (Op.mk 9 [256] (Elem.int 32) (Action.map (Fn.const 32 2) [])),  -- conv1d_causal.py:14 src arith.constant
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.const 32 2) [])),  -- conv1d_causal.py:8 arith.constant
    (Op.mk 11 [256] (Elem.int 32) (Action.map (Fn.const 32 1) [])),  -- conv1d_causal.py:14 src arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.map (Fn.const 32 1) [])),  -- conv1d_causal.py:8 arith.constant
    (Op.mk 13 [256] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- conv1d_causal.py:8 arith.constant
    (Op.mk 14 [256] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- conv1d_causal.py:8 arith.constant
    (Op.mk 15 [256] (Elem.int 32) (Action.map (Fn.const 32 3) [])),  -- conv1d_causal.py:8 arith.constant
    (Op.mk 16 [] (Elem.int 32) (Action.map (Fn.const 32 3) [])),  -- conv1d_causal.py:8 arith.constant
    (Op.mk 17 [] (Elem.int 32) (Action.map (Fn.const 32 4) [])),  -- conv1d_causal.py:11 taps_ptr arith.constant
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.const 32 256) [])),  -- conv1d_causal.py:10 t arith.constant
    (Op.mk 19 [] (Elem.int 32) (Action.programId 0)),  -- conv1d_causal.py:9 line tt.get_program_id
    (Op.mk 20 [] (Elem.int 32) (Action.programId 1)),  -- conv1d_causal.py:10 t tt.get_program_id
    (Op.mk 21 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [20, 18])),  -- conv1d_causal.py:10 t arith.muli
    (Op.mk 22 [256] (Elem.int 32) (Action.range 0)),  -- conv1d_causal.py:10 t tt.make_range
    (Op.mk 23 [256] (Elem.int 32) (Action.view 21 [] [])),  -- conv1d_causal.py:10 t tt.splat
    (Op.mk 24 [256] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [23, 22])),  -- conv1d_causal.py:10 t arith.addi
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.rems 32) [19, 6])),  -- conv1d_causal.py:11 taps_ptr arith.remsi
    (Op.mk 26 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [25, 17])),  -- conv1d_causal.py:11 taps_ptr arith.muli
    (Op.mk 27 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 26])),  -- conv1d_causal.py:11 taps_ptr tt.addptr
    (Op.mk 28 [256] (Elem.int 32) (Action.map (Fn.arith IntOp.sub 32) [24, 15])),  -- conv1d_causal.py:14 src arith.subi
    (Op.mk 29 [256] (Elem.int 1) (Action.map (Fn.compare Predicate.sge 32) [28, 14])),  -- conv1d_causal.py:15 x arith.cmpi
    (Op.mk 30 [256] (Elem.int 32) (Action.view 7 [] [])),  -- conv1d_causal.py:15 x tt.splat
    (Op.mk 31 [256] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [24, 30])),  -- conv1d_causal.py:15 x arith.cmpi
    (Op.mk 32 [256] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [29, 31])),  -- conv1d_causal.py:15 x arith.andi
    (Op.mk 33 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [19, 7])),  -- conv1d_causal.py:15 x arith.muli
    (Op.mk 34 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 33])),  -- conv1d_causal.py:15 x tt.addptr
    (Op.mk 35 [256] Elem.ptr (Action.view 34 [] [])),  -- conv1d_causal.py:15 x tt.splat
    (Op.mk 36 [256] Elem.ptr (Action.map (Fn.addptr 32) [35, 28])),  -- conv1d_causal.py:15 x tt.addptr
    (Op.mk 37 [256] Elem.float (Action.load false 36 (some 32) (some 13))),  -- conv1d_causal.py:15 x tt.load
    (Op.mk 38 [] Elem.float (Action.load false 27 none none)),  -- conv1d_causal.py:16 acc tt.load
    (Op.mk 39 [256] Elem.float (Action.view 38 [] [])),  -- conv1d_causal.py:16 acc tt.splat
    (Op.mk 40 [256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [37, 39])),  -- conv1d_causal.py:16 acc arith.mulf
    (Op.mk 41 [256] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [40, 13])),  -- conv1d_causal.py:16 acc arith.addf
    (Op.mk 42 [256] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [28, 11])),  -- conv1d_causal.py:14 src arith.addi
    (Op.mk 43 [256] (Elem.int 1) (Action.map (Fn.compare Predicate.sge 32) [42, 14])),  -- conv1d_causal.py:15 x arith.cmpi
    (Op.mk 44 [256] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [43, 31])),  -- conv1d_causal.py:15 x arith.andi
    (Op.mk 45 [256] Elem.ptr (Action.map (Fn.addptr 32) [35, 42])),  -- conv1d_causal.py:15 x tt.addptr
    (Op.mk 46 [256] Elem.float (Action.load false 45 (some 44) (some 13))),  -- conv1d_causal.py:15 x tt.load
    (Op.mk 47 [] Elem.ptr (Action.map (Fn.addptr 32) [27, 12])),  -- conv1d_causal.py:16 acc tt.addptr
    (Op.mk 48 [] Elem.float (Action.load false 47 none none)),  -- conv1d_causal.py:16 acc tt.load
    (Op.mk 49 [256] Elem.float (Action.view 48 [] [])),  -- conv1d_causal.py:16 acc tt.splat
    (Op.mk 50 [256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [46, 49])),  -- conv1d_causal.py:16 acc arith.mulf
    (Op.mk 51 [256] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [41, 50])),  -- conv1d_causal.py:16 acc arith.addf
    (Op.mk 52 [256] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [28, 9])),  -- conv1d_causal.py:14 src arith.addi
    (Op.mk 53 [256] (Elem.int 1) (Action.map (Fn.compare Predicate.sge 32) [52, 14])),  -- conv1d_causal.py:15 x arith.cmpi
    (Op.mk 54 [256] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [53, 31])),  -- conv1d_causal.py:15 x arith.andi
    (Op.mk 55 [256] Elem.ptr (Action.map (Fn.addptr 32) [35, 52])),  -- conv1d_causal.py:15 x tt.addptr
    (Op.mk 56 [256] Elem.float (Action.load false 55 (some 54) (some 13))),  -- conv1d_causal.py:15 x tt.load
    (Op.mk 57 [] Elem.ptr (Action.map (Fn.addptr 32) [27, 10])),  -- conv1d_causal.py:16 acc tt.addptr
    (Op.mk 58 [] Elem.float (Action.load false 57 none none)),  -- conv1d_causal.py:16 acc tt.load
    (Op.mk 59 [256] Elem.float (Action.view 58 [] [])),  -- conv1d_causal.py:16 acc tt.splat
    (Op.mk 60 [256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [56, 59])),  -- conv1d_causal.py:16 acc arith.mulf
    (Op.mk 61 [256] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [51, 60])),  -- conv1d_causal.py:16 acc arith.addf
    (Op.mk 62 [256] (Elem.int 1) (Action.map (Fn.compare Predicate.sge 32) [24, 14])),  -- conv1d_causal.py:15 x arith.cmpi
    (Op.mk 63 [256] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [62, 31])),  -- conv1d_causal.py:15 x arith.andi
    (Op.mk 64 [256] Elem.ptr (Action.map (Fn.addptr 32) [35, 24])),  -- conv1d_causal.py:15 x tt.addptr
    (Op.mk 65 [256] Elem.float (Action.load false 64 (some 63) (some 13))),  -- conv1d_causal.py:15 x tt.load
    (Op.mk 66 [] Elem.ptr (Action.map (Fn.addptr 32) [27, 16])),  -- conv1d_causal.py:16 acc tt.addptr
    (Op.mk 67 [] Elem.float (Action.load false 66 none none)),  -- conv1d_causal.py:16 acc tt.load
    (Op.mk 68 [256] Elem.float (Action.view 67 [] [])),  -- conv1d_causal.py:16 acc tt.splat
    (Op.mk 69 [256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [65, 68])),  -- conv1d_causal.py:16 acc arith.mulf
    (Op.mk 70 [256] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [61, 69])),  -- conv1d_causal.py:16 acc arith.addf
    (Op.mk 71 [] (Elem.int 1) Action.barrier),  -- conv1d_causal.py:17 ttg.barrier
    (Op.mk 72 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 33])),  -- conv1d_causal.py:18 tt.addptr
    (Op.mk 73 [256] Elem.ptr (Action.view 72 [] [])),  -- conv1d_causal.py:18 tt.splat
    (Op.mk 74 [256] Elem.ptr (Action.map (Fn.addptr 32) [73, 24])),  -- conv1d_causal.py:18 tt.addptr
    (Op.mk 75 [256] Elem.float (Action.map (Fn.float "arith.negf f32 f32") [70])),  -- conv1d_causal.py:18 arith.negf
    (Op.mk 76 [256] Elem.float (Action.map (Fn.float "math.exp f32 f32") [75])),  -- conv1d_causal.py:18 math.exp
    (Op.mk 77 [256] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [76, 8])),  -- conv1d_causal.py:18 arith.addf
    (Op.mk 78 [256] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [8, 77])),  -- conv1d_causal.py:18 arith.divf
    (Op.mk 79 [256] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [70, 78])),  -- conv1d_causal.py:18 arith.mulf
    (Op.mk 80 [256] Elem.float (Action.store false 74 79 (some 31)))]  -- conv1d_causal.py:18 tt.store
  Block.ret))

-- Buffers, by number: x, weight.
noncomputable def path0 : Path := (Path.mk [] [(Expr.mul (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.input 2)), (Expr.mul (Expr.lit 4) (Expr.input 1))] [
  (Command.launch [
    (Launch.mk kernel0 (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.div (Expr.add (Expr.input 2) (Expr.lit 255)) (Expr.lit 256)) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 0 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 2))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 7, 24, 25, 26, 28, 33, 42, 52] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 255 [] (Poly.term 1 [2] Poly.zero)) (Poly.term 256 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 255 [] (Poly.term 1 [2] Poly.zero)) (Poly.term 256 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 1 [5] Poly.zero) (Poly.term 1 [1] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 1 [5] Poly.zero) (Poly.term 1 [1] Poly.zero)),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.known 0) (Proof.cut 4 (Proof.fact 4 [])))),
    (Proof.have 2 (Proof.cases 1 (Proof.law Law.division [(Poly.term 255 [] (Poly.term 1 [2] Poly.zero)), (Poly.term 256 [] Poly.zero)]) (Proof.known 1) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 2 [])) (Proof.add (Proof.known 0) (Proof.add (Proof.mul (Proof.nat 256) (Proof.hyp 3)) (Proof.add (Proof.right (Proof.left (Proof.known 2))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 2)))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 256 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 256 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.hyp 4))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 0))) (Proof.add (Proof.known 0) (Proof.fact 1 []))),
    (Proof.have 2 (Proof.left (Proof.cases 1 (Proof.law Law.division [(Poly.term 1 [5] Poly.zero), (Poly.term 1 [1] Poly.zero)]) (Proof.add (Proof.known 1) (Proof.fact 1 [])) (Proof.known 1))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 4 (Proof.known 0)) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 4 (Proof.known 0)) (Proof.right (Proof.known 2))) (Proof.cut 4 (Proof.fact 4 []))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 256 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 256 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.hyp 4))))),
    (Proof.have 2 (Proof.fact 1 []) (Proof.have 3 (Proof.cases 1 (Proof.law Law.division [(Poly.term 1 [5] Poly.zero), (Poly.term 1 [1] Poly.zero)]) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.known 1)) (Proof.have 4 (Proof.right (Proof.known 3)) (Proof.have 5 (Proof.add (Proof.fact 2 []) (Proof.nat 1)) (Proof.have 6 (Proof.left (Proof.known 3)) (Proof.have 7 (Proof.add (Proof.known 2) (Proof.nat 1)) (Proof.have 9 (Proof.hyp 0) (Proof.have 10 (Proof.fact 0 []) (Proof.have 11 (Proof.add (Proof.known 10) (Proof.nat 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term 1 [2] Poly.zero) (Proof.known 4))) (Proof.mul (Proof.known 5) (Proof.left (Proof.known 6)))) (Proof.mul (Proof.mul (Proof.known 5) (Proof.known 7)) (Proof.byContradiction 8 (Poly.term 1 [6] Poly.zero) (Proof.add (Proof.add (Proof.mul (Proof.known 7) (Proof.known 8)) (Proof.add (Proof.add (Proof.left (Proof.known 9)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.right (Proof.known 6)))) (Proof.nat 0))))) (Proof.add (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.mul (Proof.mul (Proof.known 7) (Proof.known 11)) (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [2] Poly.zero) (Proof.known 4))) (Proof.mul (Proof.known 5) (Proof.add (Proof.right (Proof.known 9)) (Proof.known 4))))) (Proof.mul (Proof.byContradiction 12 (Poly.term (-1) [] (Poly.term 1 [1, 0] Poly.zero)) (Proof.add (Proof.add (Proof.known 12) (Proof.mul (Proof.known 11) (Proof.known 2))) (Proof.known 10))) (Proof.fact 3 [])))) (Proof.mul (Proof.known 11) (Proof.known 2))) (Proof.known 10)))))))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 256 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 256 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.hyp 4))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 256 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 256 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.hyp 4))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 2 []) (Proof.nat 1)) (Proof.have 3 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))))))),
    (Proof.have 2 (Proof.left (Proof.cases 1 (Proof.law Law.division [(Poly.term 1 [5] Poly.zero), (Poly.term 1 [1] Poly.zero)]) (Proof.add (Proof.known 1) (Proof.fact 1 [])) (Proof.known 1))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 4 (Proof.known 0)) (Proof.left (Proof.known 2))) (Proof.add (Proof.cut 4 (Proof.known 0)) (Proof.right (Proof.known 2))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 2 []) (Proof.nat 1)) (Proof.have 3 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))))))),
    (Proof.have 2 (Proof.left (Proof.cases 1 (Proof.law Law.division [(Poly.term 1 [5] Poly.zero), (Poly.term 1 [1] Poly.zero)]) (Proof.add (Proof.known 1) (Proof.fact 1 [])) (Proof.known 1))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 4 (Proof.known 0)) (Proof.left (Proof.known 2))) (Proof.add (Proof.cut 4 (Proof.known 0)) (Proof.right (Proof.known 2))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.add (Proof.fact 2 []) (Proof.nat 1)) (Proof.have 3 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.left (Proof.known 3)))) (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))) (Proof.mul (Proof.known 2) (Proof.right (Proof.known 3)))))))),
    (Proof.have 2 (Proof.left (Proof.cases 1 (Proof.law Law.division [(Poly.term 1 [5] Poly.zero), (Poly.term 1 [1] Poly.zero)]) (Proof.add (Proof.known 1) (Proof.fact 1 [])) (Proof.known 1))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 4 (Proof.known 0)) (Proof.left (Proof.known 2))) (Proof.add (Proof.cut 4 (Proof.known 0)) (Proof.right (Proof.known 2))))),
    (Proof.have 1 (Proof.add (Proof.fact 2 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.nat 256) (Proof.left (Proof.hyp 4)))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.hyp 0))) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 2 (Proof.left (Proof.cases 1 (Proof.law Law.division [(Poly.term 1 [5] Poly.zero), (Poly.term 1 [1] Poly.zero)]) (Proof.add (Proof.known 1) (Proof.fact 1 [])) (Proof.known 1))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 4 (Proof.known 0)) (Proof.left (Proof.known 2))) (Proof.add (Proof.cut 4 (Proof.known 0)) (Proof.right (Proof.known 2))))),
    (Proof.have 1 (Proof.add (Proof.fact 2 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.nat 256) (Proof.left (Proof.hyp 4)))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))))))]))])

theorem path0_in_bounds : path0.StaysInBounds contract :=
  in_bounds_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem in_bounds : launcher.InBounds :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_in_bounds <| all_nil⟩

theorem covered : launcher.Covered := in_bounds.1

end Conv1dCausal

#print axioms Conv1dCausal.in_bounds
#print axioms Conv1dCausal.covered
