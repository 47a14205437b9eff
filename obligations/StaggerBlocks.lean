-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace StaggerBlocks

-- Inputs, by number: G.

theorem lemma0_holds (x0 x1 x2 x3 x4 x5 x6 x7 x8 : Int) : ¬(x1 - x0 = 0) ∨ ¬(x7 = 0) ∨ ¬(x8 = 0) ∨ ¬(0 ≤ x5) ∨ ¬(0 ≤ 63 - x5) ∨ ¬(0 ≤ x2) ∨ ¬(0 ≤ 63 - x2) ∨ ¬(0 ≤ x4 + 64 * x3 - 27 * x2 - x0) ∨ ¬(0 ≤ 27 * x2 + x0 - x4 - 64 * x3) ∨ ¬(0 ≤ 27 * x5 + x0 - 64 * x6 - x4) ∨ ¬(0 ≤ 64 * x6 + x4 - 27 * x5 - x0) ∨ ¬(¬(x0 - x1 = 0) ∨ ¬(x2 - x5 = 0) ∨ ¬(x7 - x8 = 0) ∨ (1 : Int) = 0) ∨ (1 : Int) ≤ 0 := by omega
def lemma0 : Lemma := Lemma.ofIntegers (Term.bin Bin.or (Term.not (Term.bin Bin.eq (Term.bin Bin.sub (Term.lane 1) (Term.lane 0)) (Term.lit 0))) (Term.bin Bin.or (Term.not (Term.bin Bin.eq (Term.lane 7) (Term.lit 0))) (Term.bin Bin.or (Term.not (Term.bin Bin.eq (Term.lane 8) (Term.lit 0))) (Term.bin Bin.or (Term.not (Term.bin Bin.le (Term.lit 0) (Term.lane 5))) (Term.bin Bin.or (Term.not (Term.bin Bin.le (Term.lit 0) (Term.bin Bin.sub (Term.lit 63) (Term.lane 5)))) (Term.bin Bin.or (Term.not (Term.bin Bin.le (Term.lit 0) (Term.lane 2))) (Term.bin Bin.or (Term.not (Term.bin Bin.le (Term.lit 0) (Term.bin Bin.sub (Term.lit 63) (Term.lane 2)))) (Term.bin Bin.or (Term.not (Term.bin Bin.le (Term.lit 0) (Term.bin Bin.sub (Term.bin Bin.sub (Term.bin Bin.add (Term.lane 4) (Term.bin Bin.mul (Term.lit 64) (Term.lane 3))) (Term.bin Bin.mul (Term.lit 27) (Term.lane 2))) (Term.lane 0)))) (Term.bin Bin.or (Term.not (Term.bin Bin.le (Term.lit 0) (Term.bin Bin.sub (Term.bin Bin.sub (Term.bin Bin.add (Term.bin Bin.mul (Term.lit 27) (Term.lane 2)) (Term.lane 0)) (Term.lane 4)) (Term.bin Bin.mul (Term.lit 64) (Term.lane 3))))) (Term.bin Bin.or (Term.not (Term.bin Bin.le (Term.lit 0) (Term.bin Bin.sub (Term.bin Bin.sub (Term.bin Bin.add (Term.bin Bin.mul (Term.lit 27) (Term.lane 5)) (Term.lane 0)) (Term.bin Bin.mul (Term.lit 64) (Term.lane 6))) (Term.lane 4)))) (Term.bin Bin.or (Term.not (Term.bin Bin.le (Term.lit 0) (Term.bin Bin.sub (Term.bin Bin.sub (Term.bin Bin.add (Term.bin Bin.mul (Term.lit 64) (Term.lane 6)) (Term.lane 4)) (Term.bin Bin.mul (Term.lit 27) (Term.lane 5))) (Term.lane 0)))) (Term.bin Bin.or (Term.not (Term.bin Bin.or (Term.not (Term.bin Bin.eq (Term.bin Bin.sub (Term.lane 0) (Term.lane 1)) (Term.lit 0))) (Term.bin Bin.or (Term.not (Term.bin Bin.eq (Term.bin Bin.sub (Term.lane 2) (Term.lane 5)) (Term.lit 0))) (Term.bin Bin.or (Term.not (Term.bin Bin.eq (Term.bin Bin.sub (Term.lane 7) (Term.lane 8)) (Term.lit 0))) (Term.bin Bin.eq (Term.lit 1) (Term.lit 0)))))) (Term.bin Bin.le (Term.lit 1) (Term.lit 0)))))))))))))) fun x => lemma0_holds (x 0) (x 1) (x 2) (x 3) (x 4) (x 5) (x 6) (x 7) (x 8)

def lemmas : List Lemma := [lemma0]

-- The launcher.

noncomputable def contract : List Cond := [(Cond.le (Expr.lit 1) (Expr.input 0)), (Cond.le (Expr.mul (Expr.lit 4096) (Expr.input 0)) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4]  -- _stagger_kernel(x_ptr, y_ptr)
  (Block.ops [
    (Op.mk 5 [64] Elem.float (Action.map (Fn.float "constant f32 f32 4611686018427387904") [])),  -- stagger_blocks.py:14 arith.constant
    (Op.mk 6 [] (Elem.int 32) (Action.map (Fn.const 32 27) [])),  -- stagger_blocks.py:12 block arith.constant
    (Op.mk 7 [] (Elem.int 32) (Action.map (Fn.const 32 64) [])),  -- stagger_blocks.py:9 arith.constant
    (Op.mk 8 [] (Elem.int 32) (Action.programId 0)),  -- stagger_blocks.py:10 group tt.get_program_id
    (Op.mk 9 [] (Elem.int 32) (Action.programId 1)),  -- stagger_blocks.py:11 turn tt.get_program_id
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [8, 7])),  -- stagger_blocks.py:12 block arith.muli
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [9, 6])),  -- stagger_blocks.py:12 block arith.muli
    (Op.mk 12 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [11, 8])),  -- stagger_blocks.py:12 block arith.addi
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.arith IntOp.rems 32) [12, 7])),  -- stagger_blocks.py:12 block arith.remsi
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [10, 13])),  -- stagger_blocks.py:12 block arith.addi
    (Op.mk 15 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [14, 7])),  -- stagger_blocks.py:13 offs arith.muli
    (Op.mk 16 [64] (Elem.int 32) (Action.range 0)),  -- stagger_blocks.py:13 offs tt.make_range
    (Op.mk 17 [64] (Elem.int 32) (Action.view 15 [] [])),  -- stagger_blocks.py:13 offs tt.splat
    (Op.mk 18 [64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [17, 16])),  -- stagger_blocks.py:13 offs arith.addi
    (Op.mk 19 [64] Elem.ptr (Action.view 4 [] [])),  -- stagger_blocks.py:14 tt.splat
    (Op.mk 20 [64] Elem.ptr (Action.map (Fn.addptr 32) [19, 18])),  -- stagger_blocks.py:14 tt.addptr
    (Op.mk 21 [64] Elem.ptr (Action.view 3 [] [])),  -- stagger_blocks.py:14 tt.splat
    (Op.mk 22 [64] Elem.ptr (Action.map (Fn.addptr 32) [21, 18])),  -- stagger_blocks.py:14 tt.addptr
    (Op.mk 23 [64] Elem.float (Action.load false 22 none none)),  -- stagger_blocks.py:14 tt.load
    (Op.mk 24 [64] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [23, 5])),  -- stagger_blocks.py:14 arith.mulf
    (Op.mk 25 [64] Elem.float (Action.store false 20 24 none))]  -- stagger_blocks.py:14 tt.store
  Block.ret))

-- Buffers, by number: x, y.
noncomputable def path0 : Path := (Path.mk [] [(Expr.mul (Expr.lit 4096) (Expr.input 0)), (Expr.mul (Expr.lit 4096) (Expr.input 0))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel0 (Expr.input 0) (Expr.lit 64) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [12, 13] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 1 [1] (Poly.term 27 [2] Poly.zero)) (Poly.term 64 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 1 [1] (Poly.term 27 [2] Poly.zero)) (Poly.term 64 [] Poly.zero)),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 1 [1] (Poly.term 27 [5] Poly.zero)) (Poly.term 64 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 1 [1] (Poly.term 27 [5] Poly.zero)) (Poly.term 64 [] Poly.zero)),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 1 [2] (Poly.term 27 [8] Poly.zero)) (Poly.term 64 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 1 [2] (Poly.term 27 [8] Poly.zero)) (Poly.term 64 [] Poly.zero)),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 4096 [1] (Poly.term 64 [4] (Poly.term 1 [13] Poly.zero))) Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 4096 [1] (Poly.term 64 [7] (Poly.term 1 [13] Poly.zero))) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 4096 [2] (Poly.term 64 [10] (Poly.term 1 [16] Poly.zero))) Poly.zero)] [
    (Proof.have 1 (Proof.hyp 2) (Proof.have 2 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.nat 27) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.nat 27) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.cut 4096 (Proof.fact 1 [])))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.nat 27) (Proof.left (Proof.hyp 2)))) (Proof.left (Proof.hyp 0))) (Proof.known 0)),
    (Proof.have 3 (Proof.hyp 0) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 6 (Proof.left (Proof.cases 5 (Proof.law Law.division [(Poly.term 1 [1] (Poly.term 27 [2] Poly.zero)), (Poly.term 64 [] Poly.zero)]) (Proof.known 5) (Proof.known 5))) (Proof.have 7 (Proof.left (Proof.known 6)) (Proof.have 8 (Proof.hyp 1) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.right (Proof.known 3)) (Proof.have 11 (Proof.right (Proof.known 6)) (Proof.have 12 (Proof.right (Proof.known 8)) (Proof.have 13 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 4096 [1] (Poly.term 64 [4] (Poly.term 1 [13] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 64 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.known 7))) (Proof.known 9)) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 10))) (Proof.known 11))) (Proof.known 12)) (Proof.cut 4096 (Proof.fact 1 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 64 (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 13)) (Proof.known 4))) (Proof.known 7))) (Proof.known 9)) (Proof.add (Proof.cut 64 (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 10))) (Proof.known 11))) (Proof.known 12))))))))))))),
    (Proof.have 3 (Proof.hyp 0) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 6 (Proof.left (Proof.cases 5 (Proof.law Law.division [(Poly.term 1 [1] (Poly.term 27 [2] Poly.zero)), (Poly.term 64 [] Poly.zero)]) (Proof.known 5) (Proof.known 5))) (Proof.have 7 (Proof.left (Proof.known 6)) (Proof.have 8 (Proof.hyp 1) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.right (Proof.known 3)) (Proof.have 11 (Proof.right (Proof.known 6)) (Proof.have 12 (Proof.right (Proof.known 8)) (Proof.have 13 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 4096 [1] (Poly.term 64 [4] (Poly.term 1 [13] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 64 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.known 7))) (Proof.known 9)) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 10))) (Proof.known 11))) (Proof.known 12)) (Proof.cut 4096 (Proof.fact 1 [])))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 64 (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.known 13)) (Proof.known 4))) (Proof.known 7))) (Proof.known 9)) (Proof.add (Proof.cut 64 (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 10))) (Proof.known 11))) (Proof.known 12))))))))))))),
    (Proof.have 3 (Proof.hyp 8) (Proof.have 4 (Proof.left (Proof.known 3)) (Proof.have 6 (Proof.cases 5 (Proof.law Law.division [(Poly.term 1 [2] (Poly.term 27 [8] Poly.zero)), (Poly.term 64 [] Poly.zero)]) (Proof.known 5) (Proof.known 5)) (Proof.have 7 (Proof.left (Proof.known 6)) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 9) (Proof.have 10 (Proof.right (Proof.known 3)) (Proof.have 11 (Proof.right (Proof.known 7)) (Proof.have 12 (Proof.cut 4096 (Proof.fact 1 [])) (Proof.have 15 (Proof.hyp 1) (Proof.have 16 (Proof.left (Proof.known 15)) (Proof.have 18 (Proof.cases 17 (Proof.law Law.division [(Poly.term 1 [1] (Poly.term 27 [5] Poly.zero)), (Poly.term 64 [] Poly.zero)]) (Proof.known 17) (Proof.known 17)) (Proof.have 19 (Proof.left (Proof.known 18)) (Proof.have 20 (Proof.left (Proof.known 19)) (Proof.have 21 (Proof.hyp 2) (Proof.have 22 (Proof.right (Proof.known 15)) (Proof.have 23 (Proof.right (Proof.known 19)) (Proof.have 24 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 4096 [2] (Poly.term 64 [10] (Poly.term 1 [16] Poly.zero)))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 64 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 4))) (Proof.known 8))) (Proof.left (Proof.known 9))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 2) (Proof.known 10))) (Proof.known 11))) (Proof.right (Proof.known 9))) (Proof.known 12))) (Proof.known 1))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 13 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 4096 [1] (Poly.term 64 [7] (Poly.term 1 [13] Poly.zero)))])) (Proof.cases 14 (Proof.known 13) (Proof.add (Proof.cut 64 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 14) (Proof.known 16))) (Proof.known 20))) (Proof.left (Proof.known 21))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 14) (Proof.known 22))) (Proof.known 23))) (Proof.right (Proof.known 21))) (Proof.known 12))) (Proof.known 13)))) (Proof.have 28 (Proof.antisymm (Proof.byContradiction 0 (Poly.term 1 [1] (Poly.term (-1) [2] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 4096) (Proof.known 0)) (Proof.known 24)) (Proof.byContradiction 25 (Poly.term 4095 [] (Poly.term (-64) [7] (Poly.term 64 [10] (Poly.term (-1) [13] (Poly.term 1 [16] Poly.zero))))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 25) (Proof.known 4)) (Proof.known 22))) (Proof.known 8)) (Proof.known 23))))) (Proof.byContradiction 26 (Poly.term (-1) [1] (Poly.term 1 [2] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 4096) (Proof.known 26)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 24))) (Proof.byContradiction 27 (Poly.term 4095 [] (Poly.term 64 [7] (Poly.term (-64) [10] (Poly.term 1 [13] (Poly.term (-1) [16] Poly.zero))))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 27) (Proof.known 10)) (Proof.known 16))) (Proof.known 11)) (Proof.known 20)))))) (Proof.have 29 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 28)) (Proof.have 30 (Proof.hyp 6) (Proof.have 31 (Proof.hyp 13) (Proof.have 32 (Proof.hyp 11) (Proof.have 33 (Proof.hyp 4) (Proof.have 34 (Proof.right (Proof.known 18)) (Proof.have 35 (Proof.right (Proof.known 6)) (Proof.have 37 (Proof.add (Proof.known 24) (Proof.scale (Poly.term (-4096) [] Poly.zero) (Proof.known 28))) (Proof.have 41 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 36 (Poly.term 1 [7] (Poly.term (-1) [10] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 64) (Proof.known 36)) (Proof.known 37)) (Proof.byContradiction 38 (Poly.term 63 [] (Poly.term (-1) [13] (Poly.term 1 [16] Poly.zero))) (Proof.add (Proof.add (Proof.known 38) (Proof.known 4)) (Proof.known 22))))) (Proof.byContradiction 39 (Poly.term (-1) [7] (Poly.term 1 [10] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 64) (Proof.known 39)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 37))) (Proof.byContradiction 40 (Poly.term 63 [] (Poly.term 1 [13] (Poly.term (-1) [16] Poly.zero))) (Proof.add (Proof.add (Proof.known 40) (Proof.known 10)) (Proof.known 16))))))) (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.resolve (Proof.fact 2 [(Poly.term 1 [1] Poly.zero), (Poly.term 1 [2] Poly.zero), (Poly.term 1 [5] Poly.zero), (Poly.term 1 [6] Poly.zero), (Poly.term 1 [7] Poly.zero), (Poly.term 1 [8] Poly.zero), (Poly.term 1 [9] Poly.zero), (Poly.term 1 [11] Poly.zero), (Poly.term 1 [12] Poly.zero)]) (Proof.known 29)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 30)) (Proof.left (Proof.known 30))))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31))))) (Proof.left (Proof.known 32))) (Proof.right (Proof.known 32))) (Proof.left (Proof.known 33))) (Proof.right (Proof.known 33))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 34)))) (Proof.add (Proof.nat 0) (Proof.known 34))) (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.known 35)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 29))) (Proof.known 41))) (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 35))) (Proof.known 29)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 41)))) Proof.denial)))))))))))))))))))))))))))))]))])

theorem path0_safe : path0.StaysSafe contract :=
  safe_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem safe : launcher.Safe :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_safe <| all_nil⟩

theorem covered : launcher.Covered := safe.1

theorem in_bounds : launcher.InBounds := safe.in_bounds

theorem race_free : launcher.RaceFree := safe.race_free

end StaggerBlocks

#print axioms StaggerBlocks.safe
#print axioms StaggerBlocks.covered
#print axioms StaggerBlocks.in_bounds
#print axioms StaggerBlocks.race_free
