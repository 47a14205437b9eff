-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace KvScatterB

-- Inputs, by number: T, C, S.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.lit 1) (Expr.input 2)),
  (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.input 0) (Expr.bound 0))) (Cond.le (Expr.lit (-1)) (Expr.element 2 32 (Expr.bound 0)))),
  (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.input 0) (Expr.bound 0))) (Cond.not (Cond.le (Expr.input 2) (Expr.element 2 32 (Expr.bound 0))))),
  (Cond.or (Cond.or (Cond.or (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.input 0) (Expr.bound 0))) (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 1)))) (Cond.le (Expr.input 0) (Expr.bound 1))) (Cond.eq (Expr.bound 0) (Expr.bound 1))) (Cond.not (Cond.eq (Expr.element 2 32 (Expr.bound 0)) (Expr.element 2 32 (Expr.bound 1))))),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.mul (Expr.input 1) (Expr.input 2)) (Expr.lit 1073741824)),
  (Cond.le (Expr.input 0) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _store_latent_kernel(kv_ptr, pool_ptr, slots_ptr, pool_rows, width)
  (Block.ops [
    (Op.mk 8 [] (Elem.int 32) (Action.map (Fn.const 32 1) [])),  -- kv_scatter_b.py:13 target arith.constant
    (Op.mk 9 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- kv_scatter_b.py:13 target arith.constant
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.const 32 256) [])),  -- kv_scatter_b.py:10 cols arith.constant
    (Op.mk 11 [] (Elem.int 32) (Action.programId 0)),  -- kv_scatter_b.py:9 token tt.get_program_id
    (Op.mk 12 [] (Elem.int 32) (Action.programId 1)),  -- kv_scatter_b.py:10 cols tt.get_program_id
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 10])),  -- kv_scatter_b.py:10 cols arith.muli
    (Op.mk 14 [256] (Elem.int 32) (Action.range 0)),  -- kv_scatter_b.py:10 cols tt.make_range
    (Op.mk 15 [256] (Elem.int 32) (Action.view 13 [] [])),  -- kv_scatter_b.py:10 cols tt.splat
    (Op.mk 16 [256] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [15, 14])),  -- kv_scatter_b.py:10 cols arith.addi
    (Op.mk 17 [256] (Elem.int 32) (Action.view 7 [] [])),  -- kv_scatter_b.py:11 mask tt.splat
    (Op.mk 18 [256] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [16, 17])),  -- kv_scatter_b.py:11 mask arith.cmpi
    (Op.mk 19 [] Elem.ptr (Action.map (Fn.addptr 32) [5, 11])),  -- kv_scatter_b.py:12 slot tt.addptr
    (Op.mk 20 [] (Elem.int 32) (Action.load false 19 none none)),  -- kv_scatter_b.py:12 slot tt.load
    (Op.mk 21 [] (Elem.int 1) (Action.map (Fn.compare Predicate.sge 32) [20, 9])),  -- kv_scatter_b.py:13 target arith.cmpi
    (Op.mk 22 [] (Elem.int 32) (Action.map (Fn.arith IntOp.sub 32) [6, 8])),  -- kv_scatter_b.py:13 target arith.subi
    (Op.mk 23 [] (Elem.int 32) (Action.map Fn.select [21, 20, 22])),  -- kv_scatter_b.py:13 target arith.select
    (Op.mk 24 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [23])),  -- kv_scatter_b.py:13 target arith.extsi
    (Op.mk 25 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [11, 7])),  -- kv_scatter_b.py:14 row arith.muli
    (Op.mk 26 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 25])),  -- kv_scatter_b.py:14 row tt.addptr
    (Op.mk 27 [256] Elem.ptr (Action.view 26 [] [])),  -- kv_scatter_b.py:14 row tt.splat
    (Op.mk 28 [256] Elem.ptr (Action.map (Fn.addptr 32) [27, 16])),  -- kv_scatter_b.py:14 row tt.addptr
    (Op.mk 29 [256] Elem.float (Action.load false 28 (some 18) none)),  -- kv_scatter_b.py:14 row tt.load
    (Op.mk 30 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- kv_scatter_b.py:15 arith.extsi
    (Op.mk 31 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [24, 30])),  -- kv_scatter_b.py:15 arith.muli
    (Op.mk 32 [] Elem.ptr (Action.map (Fn.addptr 64) [4, 31])),  -- kv_scatter_b.py:15 tt.addptr
    (Op.mk 33 [256] Elem.ptr (Action.view 32 [] [])),  -- kv_scatter_b.py:15 tt.splat
    (Op.mk 34 [256] Elem.ptr (Action.map (Fn.addptr 32) [33, 16])),  -- kv_scatter_b.py:15 tt.addptr
    (Op.mk 35 [256] Elem.float (Action.store false 34 29 (some 18)))]  -- kv_scatter_b.py:15 tt.store
  Block.ret))

-- Buffers, by number: kv, pool, slots.
noncomputable def path0 : Path := (Path.mk [] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.mul (Expr.input 1) (Expr.input 2)), (Expr.input 0)] [
  (Command.launch [
    (Launch.mk kernel0 (Expr.input 0) (Expr.div (Expr.add (Expr.input 1) (Expr.lit 255)) (Expr.lit 256)) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path0_advice : Advice := (Advice.mk [2] [] [
  (Prod.mk (Hints.mk [7, 16, 23, 25, 31] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 255 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 256 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 255 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 256 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 2 32) (Poly.term 1 [5] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.ite (Form.nonneg (Poly.term 1 [6] Poly.zero))) (Poly.term 1 [6] Poly.zero) (Poly.term (-1) [] (Poly.term 1 [2] Poly.zero))),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero)] [
    (Proof.have 2 (Proof.cases 1 (Proof.law Law.division [(Poly.term 255 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 256 [] Poly.zero)]) (Proof.known 1) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.known 0) (Proof.add (Proof.mul (Proof.nat 256) (Proof.hyp 3)) (Proof.add (Proof.right (Proof.left (Proof.known 2))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 2)))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 256 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 256 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.hyp 4))))),
    (Proof.have 2 (Proof.choice 7) (Proof.have 5 (Proof.hyp 0) (Proof.have 6 (Proof.fact 1 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.right (Proof.cases 1 (Proof.known 2) (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.right (Proof.known 1))) (Proof.known 0)) (Proof.cases 3 (Proof.fact 3 [(Poly.term 1 [5] Poly.zero)]) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.known 4) (Proof.left (Proof.known 5))) (Proof.add (Proof.known 4) (Proof.right (Proof.known 5)))) (Proof.known 3))) (Proof.known 1)))) (Proof.fact 2 [])) (Proof.add (Proof.cut 2147483649 (Proof.add (Proof.mul (Proof.add (Proof.known 6) (Proof.nat 1)) (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.cases 7 (Proof.known 2) (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 7)))) (Proof.known 0)) (Proof.right (Proof.law (Law.memory 2 31) [(Poly.term 1 [5] Poly.zero)]))) (Proof.known 7)))))) (Proof.fact 7 []))) (Proof.known 6)))))),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1073741824 (Proof.add (Proof.mul (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))) (Proof.mul (Proof.byContradiction 4 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 4) (Proof.known 3))) (Proof.fact 6 [])))) (Proof.known 3)))))),
    (Proof.have 2 (Proof.fact 1 []) (Proof.have 3 (Proof.add (Proof.known 2) (Proof.nat 1)) (Proof.have 5 (Proof.choice 7) (Proof.have 8 (Proof.hyp 0) (Proof.have 10 (Proof.cases 9 (Proof.law Law.division [(Poly.term 255 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 256 [] Poly.zero)]) (Proof.known 9) (Proof.known 9)) (Proof.have 11 (Proof.add (Proof.mul (Proof.nat 256) (Proof.hyp 3)) (Proof.add (Proof.right (Proof.left (Proof.known 10))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 10))))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.byContradiction 1 (Poly.term (-1) [] (Poly.term (-1) [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 1)) (Proof.known 0)) (Proof.nat 9223372036854775808))) (Proof.right (Proof.cases 4 (Proof.known 5) (Proof.add (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.add (Proof.nat 0) (Proof.right (Proof.known 4)))) (Proof.known 0)) (Proof.mul (Proof.known 3) (Proof.cases 6 (Proof.fact 3 [(Poly.term 1 [5] Poly.zero)]) (Proof.cases 7 (Proof.known 6) (Proof.add (Proof.known 7) (Proof.left (Proof.known 8))) (Proof.add (Proof.known 7) (Proof.right (Proof.known 8)))) (Proof.known 6)))) (Proof.known 11)) (Proof.known 4)))) (Proof.fact 2 [])) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [1] Poly.zero) (Proof.right (Proof.cases 12 (Proof.known 5) (Proof.add (Proof.cut 2147483647 (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 12))))) (Proof.known 0)) (Proof.mul (Proof.known 3) (Proof.right (Proof.law (Law.memory 2 31) [(Poly.term 1 [5] Poly.zero)]))))) (Proof.known 11)) (Proof.known 12))))) (Proof.fact 7 [])) (Proof.known 2))))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.nat 256) (Proof.left (Proof.hyp 4)))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 2 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 5 (Proof.choice 7) (Proof.have 12 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.have 3 (Proof.byContradiction 1 (Poly.term (-1) [] (Poly.term (-1) [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 2) (Proof.known 1)) (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.nat 256) (Proof.left (Proof.hyp 4))))) (Proof.nat 0))) (Proof.have 6 (Proof.cases 4 (Proof.known 5) (Proof.known 4) (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.right (Proof.known 4))) (Proof.known 3)) (Proof.fact 2 []))) (Proof.add (Proof.add (Proof.known 3) (Proof.right (Proof.known 6))) (Proof.left (Proof.known 6))))) (Proof.have 8 (Proof.byContradiction 7 (Poly.term (-1) [2] (Poly.term 1 [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 2) (Proof.known 7)) (Proof.add (Proof.known 0) (Proof.hyp 0))) (Proof.nat 0))) (Proof.add (Proof.known 8) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.cases 9 (Proof.known 5) (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 9)))) (Proof.known 8)) (Proof.cases 10 (Proof.fact 4 [(Poly.term 1 [5] Poly.zero)]) (Proof.cases 11 (Proof.known 10) (Proof.add (Proof.known 11) (Proof.left (Proof.known 12))) (Proof.add (Proof.known 11) (Proof.right (Proof.known 12)))) (Proof.known 10))) (Proof.known 9))))))))))]))])

theorem path0_in_bounds : path0.StaysInBounds contract :=
  in_bounds_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem in_bounds : launcher.InBounds :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_in_bounds <| all_nil⟩

theorem covered : launcher.Covered := in_bounds.1

end KvScatterB

#print axioms KvScatterB.in_bounds
#print axioms KvScatterB.covered
