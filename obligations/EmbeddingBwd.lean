-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace EmbeddingBwd

-- Inputs, by number: T, D, V.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.lit 1) (Expr.input 2)),
  (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.input 0) (Expr.bound 0))) (Cond.le (Expr.lit 0) (Expr.element 1 64 (Expr.bound 0)))),
  (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.input 0) (Expr.bound 0))) (Cond.not (Cond.le (Expr.input 2) (Expr.element 1 64 (Expr.bound 0))))),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.input 0) (Expr.lit 1073741824)),
  (Cond.le (Expr.mul (Expr.input 1) (Expr.input 2)) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _embedding_grad_kernel(go_ptr, ids_ptr, gt_ptr, n_tokens, dim)
  (Block.ops [
    (Op.mk 8 [] (Elem.int 32) (Action.map (Fn.const 32 1) [])),  -- embedding_bwd.py:12 arith.constant
    (Op.mk 9 [128] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- embedding_bwd.py:8 arith.constant
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.const 32 128) [])),  -- embedding_bwd.py:10 cols arith.constant
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.const 32 8) [])),  -- embedding_bwd.py:8 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0)),  -- embedding_bwd.py:9 first tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 11])),  -- embedding_bwd.py:9 first arith.muli
    (Op.mk 14 [] (Elem.int 32) (Action.programId 1)),  -- embedding_bwd.py:10 cols tt.get_program_id
    (Op.mk 15 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 10])),  -- embedding_bwd.py:10 cols arith.muli
    (Op.mk 16 [128] (Elem.int 32) (Action.range 0)),  -- embedding_bwd.py:10 cols tt.make_range
    (Op.mk 17 [128] (Elem.int 32) (Action.view 15 [] [])),  -- embedding_bwd.py:10 cols tt.splat
    (Op.mk 18 [128] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [17, 16])),  -- embedding_bwd.py:10 cols arith.addi
    (Op.mk 19 [128] (Elem.int 32) (Action.view 7 [] [])),  -- embedding_bwd.py:11 mask tt.splat
    (Op.mk 20 [128] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [18, 19])),  -- embedding_bwd.py:11 mask arith.cmpi
    (Op.mk 21 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [13, 11])),  -- embedding_bwd.py:12 arith.addi
    (Op.mk 22 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mins 32) [21, 6]))]  -- embedding_bwd.py:12 arith.minsi
  (Block.forLoop 23 32 Predicate.slt 13 22 8 [] []
    (Block.ops [
      (Op.mk 28 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 27])),  -- embedding_bwd.py:13 row tt.addptr
      (Op.mk 29 [] (Elem.int 64) (Action.load false 28 none none)),  -- embedding_bwd.py:13 row tt.load
      (Op.mk 30 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [27, 7])),  -- embedding_bwd.py:14 g arith.muli
      (Op.mk 31 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 30])),  -- embedding_bwd.py:14 g tt.addptr
      (Op.mk 32 [128] Elem.ptr (Action.view 31 [] [])),  -- embedding_bwd.py:14 g tt.splat
      (Op.mk 33 [128] Elem.ptr (Action.map (Fn.addptr 32) [32, 18])),  -- embedding_bwd.py:14 g tt.addptr
      (Op.mk 34 [128] Elem.float (Action.load false 33 (some 20) (some 9))),  -- embedding_bwd.py:14 g tt.load
      (Op.mk 35 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- embedding_bwd.py:15 dst arith.extsi
      (Op.mk 36 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [29, 35])),  -- embedding_bwd.py:15 dst arith.muli
      (Op.mk 37 [] Elem.ptr (Action.map (Fn.addptr 64) [5, 36])),  -- embedding_bwd.py:15 dst tt.addptr
      (Op.mk 38 [128] Elem.ptr (Action.view 37 [] [])),  -- embedding_bwd.py:15 dst tt.splat
      (Op.mk 39 [128] Elem.ptr (Action.map (Fn.addptr 32) [38, 18])),  -- embedding_bwd.py:15 dst tt.addptr
      (Op.mk 40 [128] Elem.float (Action.load false 39 (some 20) (some 9))),  -- embedding_bwd.py:16 tt.load
      (Op.mk 41 [128] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [40, 34])),  -- embedding_bwd.py:16 arith.addf
      (Op.mk 42 [128] Elem.float (Action.store false 39 41 (some 20)))]  -- embedding_bwd.py:16 tt.store
    (Block.yield [])) 43
  Block.ret)))

-- Buffers, by number: grad_out, ids, grad_table.
noncomputable def path0 : Path := (Path.mk [] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.mul (Expr.input 1) (Expr.input 2))] [
  (Command.launch [
    (Launch.mk kernel0 (Expr.div (Expr.add (Expr.input 0) (Expr.lit 7)) (Expr.lit 8)) (Expr.div (Expr.add (Expr.input 1) (Expr.lit 127)) (Expr.lit 128)) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path0_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [6, 7, 13, 18, 21, 30, 36, 43] [(LoopHint.mk 23 [(Evolution.linear (Term.lit 1) true)] [])]) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 127 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 128 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 127 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 128 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 7 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 8 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 7 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 8 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.min) (Poly.term 8 [] (Poly.term 8 [7] Poly.zero)) (Poly.term 1 [0] Poly.zero)),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 23) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 64) (Poly.term 8 [7] (Poly.term 1 [10] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 0 [])) (Proof.add (Proof.known 0) (Proof.fact 6 []))),
    (Proof.have 2 (Proof.cases 1 (Proof.law Law.division [(Poly.term 127 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 128 [] Poly.zero)]) (Proof.known 1) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.known 0) (Proof.add (Proof.mul (Proof.nat 128) (Proof.hyp 3)) (Proof.add (Proof.right (Proof.left (Proof.known 2))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 2)))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 3 (Proof.cases 2 (Proof.law Law.division [(Poly.term 7 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 8 [] Poly.zero)]) (Proof.known 2) (Proof.known 2)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 8 (Proof.known 0)) (Proof.left (Proof.known 1))) (Proof.add (Proof.add (Proof.mul (Proof.nat 8) (Proof.add (Proof.cut 8 (Proof.known 0)) (Proof.right (Proof.known 1)))) (Proof.add (Proof.left (Proof.left (Proof.known 3))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 3)))))) (Proof.fact 6 []))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.hyp 4))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 3 (Proof.cases 2 (Proof.law Law.division [(Poly.term 7 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 8 [] Poly.zero)]) (Proof.known 2) (Proof.known 2)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 8 (Proof.known 0)) (Proof.left (Proof.known 1))) (Proof.add (Proof.add (Proof.mul (Proof.nat 8) (Proof.add (Proof.cut 8 (Proof.known 0)) (Proof.right (Proof.known 1)))) (Proof.add (Proof.left (Proof.left (Proof.known 3))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 3)))))) (Proof.fact 6 []))))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 2 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 8 (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.hyp 1)))) (Proof.mul (Proof.known 1) (Proof.left (Proof.hyp 2)))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.mul (Proof.add (Proof.known 2) (Proof.nat 1)) (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.hyp 0))) (Proof.mul (Proof.known 1) (Proof.right (Proof.left (Proof.law Law.min [(Poly.term 8 [] (Poly.term 8 [7] Poly.zero)), (Poly.term 1 [0] Poly.zero)])))))) (Proof.mul (Proof.byContradiction 3 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 3) (Proof.known 2))) (Proof.fact 5 [])))) (Proof.known 2))))),
    (Proof.have 1 (Proof.fact 1 []) (Proof.have 2 (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.have 5 (Proof.hyp 1) (Proof.have 6 (Proof.left (Proof.hyp 2)) (Proof.have 7 (Proof.hyp 0) (Proof.have 8 (Proof.right (Proof.left (Proof.law Law.min [(Poly.term 8 [] (Poly.term 8 [7] Poly.zero)), (Poly.term 1 [0] Poly.zero)]))) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.cases 3 (Proof.fact 3 [(Poly.term 8 [7] (Poly.term 1 [10] Poly.zero))]) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.cut 8 (Proof.add (Proof.known 4) (Proof.known 5))) (Proof.known 6)) (Proof.add (Proof.add (Proof.known 4) (Proof.known 7)) (Proof.known 8))) (Proof.known 3)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 2) (Proof.cases 9 (Proof.fact 4 [(Poly.term 8 [7] (Poly.term 1 [10] Poly.zero))]) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.cut 8 (Proof.add (Proof.known 10) (Proof.known 5))) (Proof.known 6)) (Proof.add (Proof.add (Proof.known 10) (Proof.known 7)) (Proof.known 8))) (Proof.known 9)))) (Proof.fact 7 [])) (Proof.known 1))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 8 (Proof.add (Proof.known 0) (Proof.hyp 1))) (Proof.left (Proof.hyp 2))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.right (Proof.left (Proof.law Law.min [(Poly.term 8 [] (Poly.term 8 [7] Poly.zero)), (Poly.term 1 [0] Poly.zero)])))) (Proof.fact 6 []))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 8 (Proof.add (Proof.known 0) (Proof.hyp 1))) (Proof.left (Proof.hyp 2))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.right (Proof.left (Proof.law Law.min [(Poly.term 8 [] (Poly.term 8 [7] Poly.zero)), (Poly.term 1 [0] Poly.zero)]))))),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 8 (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.hyp 3)))) (Proof.mul (Proof.nat 16) (Proof.left (Proof.hyp 6)))) (Proof.mul (Proof.known 1) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.hyp 2))) (Proof.mul (Proof.known 1) (Proof.right (Proof.left (Proof.law Law.min [(Poly.term 8 [] (Poly.term 8 [7] Poly.zero)), (Poly.term 1 [0] Poly.zero)]))))))),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 4 (Proof.hyp 3) (Proof.have 5 (Proof.left (Proof.hyp 4)) (Proof.have 6 (Proof.hyp 2) (Proof.have 7 (Proof.right (Proof.left (Proof.law Law.min [(Poly.term 8 [] (Poly.term 8 [7] Poly.zero)), (Poly.term 1 [0] Poly.zero)]))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.cases 2 (Proof.fact 3 [(Poly.term 8 [7] (Poly.term 1 [10] Poly.zero))]) (Proof.cases 3 (Proof.known 2) (Proof.add (Proof.cut 8 (Proof.add (Proof.known 3) (Proof.known 4))) (Proof.known 5)) (Proof.add (Proof.add (Proof.known 3) (Proof.known 6)) (Proof.known 7))) (Proof.known 2))))) (Proof.left (Proof.hyp 6))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.cases 8 (Proof.fact 4 [(Poly.term 8 [7] (Poly.term 1 [10] Poly.zero))]) (Proof.cases 9 (Proof.known 8) (Proof.add (Proof.cut 8 (Proof.add (Proof.known 9) (Proof.known 4))) (Proof.known 5)) (Proof.add (Proof.add (Proof.known 9) (Proof.known 6)) (Proof.known 7))) (Proof.known 8)))))))))),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 4 (Proof.hyp 3) (Proof.have 5 (Proof.left (Proof.hyp 4)) (Proof.have 6 (Proof.hyp 2) (Proof.have 7 (Proof.right (Proof.left (Proof.law Law.min [(Poly.term 8 [] (Poly.term 8 [7] Poly.zero)), (Poly.term 1 [0] Poly.zero)]))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.known 1) (Proof.cases 2 (Proof.fact 3 [(Poly.term 8 [7] (Poly.term 1 [10] Poly.zero))]) (Proof.cases 3 (Proof.known 2) (Proof.add (Proof.cut 8 (Proof.add (Proof.known 3) (Proof.known 4))) (Proof.known 5)) (Proof.add (Proof.add (Proof.known 3) (Proof.known 6)) (Proof.known 7))) (Proof.known 2))))) (Proof.left (Proof.hyp 6))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.cases 8 (Proof.fact 4 [(Poly.term 8 [7] (Poly.term 1 [10] Poly.zero))]) (Proof.cases 9 (Proof.known 8) (Proof.add (Proof.cut 8 (Proof.add (Proof.known 9) (Proof.known 4))) (Proof.known 5)) (Proof.add (Proof.add (Proof.known 9) (Proof.known 6)) (Proof.known 7))) (Proof.known 8))))))))))]))])

theorem path0_in_bounds : path0.StaysInBounds contract :=
  in_bounds_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem in_bounds : launcher.InBounds :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_in_bounds <| all_nil⟩

theorem covered : launcher.Covered := in_bounds.1

end EmbeddingBwd

#print axioms EmbeddingBwd.in_bounds
#print axioms EmbeddingBwd.covered
