-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace MoeGather

-- Inputs, by number: R, H, T, K.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.lit 1) (Expr.input 2)),
  (Cond.le (Expr.lit 1) (Expr.input 3)),
  (Cond.or (Cond.or (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.input 2) (Expr.bound 0))) (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 1)))) (Cond.le (Expr.input 3) (Expr.bound 1))) (Cond.le (Expr.lit 0) (Expr.element 1 32 (Expr.add (Expr.mul (Expr.bound 0) (Expr.input 3)) (Expr.bound 1))))),
  (Cond.or (Cond.or (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.input 2) (Expr.bound 0))) (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 1)))) (Cond.le (Expr.input 3) (Expr.bound 1))) (Cond.not (Cond.le (Expr.input 0) (Expr.element 1 32 (Expr.add (Expr.mul (Expr.bound 0) (Expr.input 3)) (Expr.bound 1)))))),
  (Cond.le (Expr.input 3) (Expr.lit 8)),
  (Cond.le (Expr.input 1) (Expr.lit 16384)),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.lit 68719476736)),
  (Cond.le (Expr.mul (Expr.input 2) (Expr.input 3)) (Expr.lit 68719476736))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8]  -- _moe_combine_kernel(src_ptr, rows_ptr, gates_ptr, out_ptr, hidden, top_k)
  (Block.ops [
    (Op.mk 9 [512] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- moe_gather.py:13 acc arith.constant
    (Op.mk 10 [512] Elem.float (Action.map (Fn.float "constant bf16 bf16 0") [])),  -- moe_gather.py:9 arith.constant
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.const 32 1) [])),  -- moe_gather.py:14 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- moe_gather.py:14 arith.constant
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.const 32 512) [])),  -- moe_gather.py:11 cols arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.programId 0)),  -- moe_gather.py:10 token tt.get_program_id
    (Op.mk 15 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [14])),  -- moe_gather.py:10 token arith.extsi
    (Op.mk 16 [] (Elem.int 32) (Action.programId 1)),  -- moe_gather.py:11 cols tt.get_program_id
    (Op.mk 17 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [16, 13])),  -- moe_gather.py:11 cols arith.muli
    (Op.mk 18 [512] (Elem.int 32) (Action.range 0)),  -- moe_gather.py:11 cols tt.make_range
    (Op.mk 19 [512] (Elem.int 32) (Action.view 17 [] [])),  -- moe_gather.py:11 cols tt.splat
    (Op.mk 20 [512] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [19, 18])),  -- moe_gather.py:11 cols arith.addi
    (Op.mk 21 [512] (Elem.int 32) (Action.view 7 [] [])),  -- moe_gather.py:12 mask tt.splat
    (Op.mk 22 [512] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [20, 21]))]  -- moe_gather.py:12 mask arith.cmpi
  (Block.forLoop 23 32 Predicate.slt 12 8 11 [(Prod.mk [512] Elem.float)] [9]
    (Block.ops [
      (Op.mk 30 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [8])),  -- moe_gather.py:15 row arith.extsi
      (Op.mk 31 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [15, 30])),  -- moe_gather.py:15 row arith.muli
      (Op.mk 32 [] Elem.ptr (Action.map (Fn.addptr 64) [4, 31])),  -- moe_gather.py:15 row tt.addptr
      (Op.mk 33 [] Elem.ptr (Action.map (Fn.addptr 32) [32, 28])),  -- moe_gather.py:15 row tt.addptr
      (Op.mk 34 [] (Elem.int 32) (Action.load false 33 none none)),  -- moe_gather.py:15 row tt.load
      (Op.mk 35 [] Elem.ptr (Action.map (Fn.addptr 64) [5, 31])),  -- moe_gather.py:16 gate tt.addptr
      (Op.mk 36 [] Elem.ptr (Action.map (Fn.addptr 32) [35, 28])),  -- moe_gather.py:16 gate tt.addptr
      (Op.mk 37 [] Elem.float (Action.load false 36 none none)),  -- moe_gather.py:16 gate tt.load
      (Op.mk 38 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [34, 7])),  -- moe_gather.py:17 acc arith.muli
      (Op.mk 39 [] Elem.ptr (Action.map (Fn.addptr 32) [3, 38])),  -- moe_gather.py:17 acc tt.addptr
      (Op.mk 40 [512] Elem.ptr (Action.view 39 [] [])),  -- moe_gather.py:17 acc tt.splat
      (Op.mk 41 [512] Elem.ptr (Action.map (Fn.addptr 32) [40, 20])),  -- moe_gather.py:17 acc tt.addptr
      (Op.mk 42 [512] Elem.float (Action.load false 41 (some 22) (some 10))),  -- moe_gather.py:17 acc tt.load
      (Op.mk 43 [512] Elem.float (Action.map (Fn.float "arith.extf bf16 f32") [42])),  -- moe_gather.py:17 acc arith.extf
      (Op.mk 44 [512] Elem.float (Action.view 37 [] [])),  -- moe_gather.py:17 acc tt.splat
      (Op.mk 45 [512] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [44, 43])),  -- moe_gather.py:17 acc arith.mulf
      (Op.mk 46 [512] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [29, 45]))]  -- moe_gather.py:17 acc arith.addf
    (Block.yield [46])) 47
  (Block.ops [
    (Op.mk 48 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- moe_gather.py:18 arith.extsi
    (Op.mk 49 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [15, 48])),  -- moe_gather.py:18 arith.muli
    (Op.mk 50 [] Elem.ptr (Action.map (Fn.addptr 64) [6, 49])),  -- moe_gather.py:18 tt.addptr
    (Op.mk 51 [512] Elem.ptr (Action.view 50 [] [])),  -- moe_gather.py:18 tt.splat
    (Op.mk 52 [512] Elem.ptr (Action.map (Fn.addptr 32) [51, 20])),  -- moe_gather.py:18 tt.addptr
    (Op.mk 53 [512] Elem.float (Action.map (Fn.float "arith.truncf f32 bf16") [29])),  -- moe_gather.py:18 arith.truncf
    (Op.mk 54 [512] Elem.float (Action.store false 52 53 (some 22)))]  -- moe_gather.py:18 tt.store
  Block.ret))))

-- Buffers, by number: expert_out, rows, gates, out.
noncomputable def path0 : Path := (Path.mk [(Cond.le (Expr.mul (Expr.input 1) (Expr.input 2)) (Expr.lit 68719476736))] [
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.mul (Expr.input 2) (Expr.input 3)),
  (Expr.mul (Expr.input 2) (Expr.input 3)),
  (Expr.mul (Expr.input 1) (Expr.input 2))] [
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel0 (Expr.input 2) (Expr.div (Expr.add (Expr.input 1) (Expr.lit 511)) (Expr.lit 512)) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 3))])])])

noncomputable def path0_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [7, 8, 20, 31, 47, 49] [(LoopHint.mk 23 [(Evolution.linear (Term.lit 1) true), Evolution.arbitrary] [])]) (Cert.mk [
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 511 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 512 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 23) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.known 0) (Proof.fact 7 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 3 [])) (Proof.add (Proof.known 0) (Proof.fact 6 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 512 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 512 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.hyp 4))))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.add (Proof.fact 3 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 8 (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))) (Proof.mul (Proof.byContradiction 3 (Poly.term (-1) [] (Poly.term 1 [1] Poly.zero)) (Proof.add (Proof.known 3) (Proof.fact 2 []))) (Proof.fact 6 [])))) (Proof.hyp 3))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.hyp 1)) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.fact 6 []))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 2) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 2147483646 (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))) (Proof.mul (Proof.known 1) (Proof.hyp 3)))) (Proof.fact 7 []))))),
    (Proof.have 3 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 4 (Proof.hyp 0) (Proof.have 6 (Proof.hyp 12) (Proof.have 7 (Proof.left (Proof.known 6)) (Proof.have 10 (Proof.hyp 2) (Proof.have 11 (Proof.left (Proof.known 10)) (Proof.have 12 (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [4] (Poly.term (-1) [5] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 2)) (Proof.known 4)) (Proof.byContradiction 5 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-512) [6] (Poly.term 512 [7] (Poly.term (-1) [11] (Poly.term 1 [12] Poly.zero)))))) (Proof.add (Proof.cut 512 (Proof.add (Proof.add (Proof.known 5) (Proof.known 7)) (Proof.hyp 1))) (Proof.left (Proof.hyp 17)))))) (Proof.byContradiction 8 (Poly.term (-1) [4] (Poly.term 1 [5] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 8)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.byContradiction 9 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 512 [6] (Poly.term (-512) [7] (Poly.term 1 [11] (Poly.term (-1) [12] Poly.zero)))))) (Proof.add (Proof.cut 512 (Proof.add (Proof.add (Proof.known 9) (Proof.hyp 11)) (Proof.known 11))) (Proof.left (Proof.hyp 7))))))) (Proof.have 13 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12)) (Proof.have 17 (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [0] Poly.zero) (Proof.known 12))) (Proof.have 21 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 16 (Poly.term 1 [6] (Poly.term (-1) [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 512) (Proof.known 16)) (Proof.known 17)) (Proof.byContradiction 18 (Poly.term 511 [] (Poly.term (-1) [11] (Poly.term 1 [12] Poly.zero))) (Proof.add (Proof.add (Proof.known 18) (Proof.known 7)) (Proof.right (Proof.known 10)))))) (Proof.byContradiction 19 (Poly.term (-1) [6] (Poly.term 1 [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 512) (Proof.known 19)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 17))) (Proof.byContradiction 20 (Poly.term 511 [] (Poly.term 1 [11] (Poly.term (-1) [12] Poly.zero))) (Proof.add (Proof.add (Proof.known 20) (Proof.right (Proof.known 6))) (Proof.known 11))))))) (Proof.have 24 (Proof.hyp 19) (Proof.have 25 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 24)) (Proof.left (Proof.known 24)))) (Proof.have 26 (Proof.hyp 9) (Proof.have 27 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 26)) (Proof.left (Proof.known 26)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 13)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13)))) (Proof.cases 14 (Proof.known 0) (Proof.cases 15 (Proof.known 14) (Proof.add (Proof.known 15) (Proof.known 21)) (Proof.add (Proof.known 15) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 21)))) (Proof.cases 22 (Proof.known 14) (Proof.cases 23 (Proof.known 22) (Proof.add (Proof.add (Proof.known 23) (Proof.known 25)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 27))) (Proof.add (Proof.add (Proof.known 23) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 25))) (Proof.known 27))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 22))))))))))))))))))))]))])

theorem path0_race_free : path0.StaysRaceFree contract :=
  race_free_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] [[(Cond.not (Cond.le (Expr.mul (Expr.input 1) (Expr.input 2)) (Expr.lit 68719476736)))]]

noncomputable def coverage : Cert := (Cert.mk [(Atom.mk (Symbol.input 1) Poly.zero Poly.zero), (Atom.mk (Symbol.input 2) Poly.zero Poly.zero)] [
  (Proof.have 1 Proof.denial (Proof.cases 0 (Proof.excludedMiddle (Form.nonneg (Poly.term (-68719476737) [] (Poly.term 1 [1, 0] Poly.zero)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.left (Proof.right (Proof.known 1))) (Proof.known 0)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.left (Proof.known 1)) (Proof.known 0))))))])

theorem race_free : launcher.RaceFree :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_race_free <| all_nil⟩

theorem covered : launcher.Covered := race_free.1

end MoeGather

#print axioms MoeGather.race_free
#print axioms MoeGather.covered
