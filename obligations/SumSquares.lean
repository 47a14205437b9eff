-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace SumSquares

-- Inputs, by number: N.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [(Cond.le (Expr.lit 1) (Expr.input 0)), (Cond.le (Expr.input 0) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5]  -- _sum_squares_kernel(x_ptr, out_ptr, n)
  (Block.ops [
    (Op.mk 6 [] (Elem.int 32) (Action.map (Fn.const 32 1023) [])),  -- sum_squares.py:11 arith.constant
    (Op.mk 7 [] (Elem.int 1) (Action.map (Fn.const 1 1) [])),  -- sum_squares.py:15 arith.constant
    (Op.mk 8 [1024] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- sum_squares.py:9 arith.constant
    (Op.mk 9 [] (Elem.int 32) (Action.map (Fn.const 32 1024) [])),  -- sum_squares.py:9 arith.constant
    (Op.mk 10 [] (Elem.int 32) (Action.programId 0)),  -- sum_squares.py:11 tt.get_program_id
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [5, 6])),  -- sum_squares.py:11 arith.addi
    (Op.mk 12 [] (Elem.int 32) (Action.map (Fn.arith IntOp.divs 32) [11, 9])),  -- sum_squares.py:11 arith.divsi
    (Op.mk 13 [] (Elem.int 32) (Action.numPrograms 0))]  -- sum_squares.py:11 tt.get_num_programs
  (Block.forLoop 14 32 Predicate.slt 10 12 13 [(Prod.mk [1024] Elem.float)] [8]
    (Block.ops [
      (Op.mk 21 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [19, 9])),  -- sum_squares.py:12 offs arith.muli
      (Op.mk 22 [1024] (Elem.int 32) (Action.range 0)),  -- sum_squares.py:12 offs tt.make_range
      (Op.mk 23 [1024] (Elem.int 32) (Action.view 21 [] [])),  -- sum_squares.py:12 offs tt.splat
      (Op.mk 24 [1024] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [23, 22])),  -- sum_squares.py:12 offs arith.addi
      (Op.mk 25 [1024] (Elem.int 32) (Action.view 5 [] [])),  -- sum_squares.py:13 x tt.splat
      (Op.mk 26 [1024] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [24, 25])),  -- sum_squares.py:13 x arith.cmpi
      (Op.mk 27 [1024] Elem.ptr (Action.view 3 [] [])),  -- sum_squares.py:13 x tt.splat
      (Op.mk 28 [1024] Elem.ptr (Action.map (Fn.addptr 32) [27, 24])),  -- sum_squares.py:13 x tt.addptr
      (Op.mk 29 [1024] Elem.float (Action.load false 28 (some 26) (some 8))),  -- sum_squares.py:13 x tt.load
      (Op.mk 30 [1024] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [29, 29])),  -- sum_squares.py:14 acc arith.mulf
      (Op.mk 31 [1024] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [20, 30]))]  -- sum_squares.py:14 acc arith.addf
    (Block.yield [31])) 32
  (Block.ops [
    (Op.mk 36 [] Elem.float (Action.reduce [20] [1024] 0 (Combiner.mk [33, 34] [(Prod.mk 35 (Prod.mk (Fn.float "arith.addf f32 f32") [33, 34]))] [35]) 0)),  -- sum_squares.py:15 tt.reduce
    (Op.mk 37 [] Elem.float (Action.update (Fn.float "arith.addf f32 f32") 4 [36] (some 7)))]  -- sum_squares.py:15 tt.atomic_rmw
  Block.ret))))

-- Buffers, by number: x, out.
noncomputable def path0 : Path := (Path.mk [] [(Expr.input 0), (Expr.lit 1)] [
  (Command.fill 1 (Fn.float "constant f32 f32 0")),
  (Command.launch [
    (Launch.mk kernel0 (Expr.min (Expr.div (Expr.add (Expr.input 0) (Expr.lit 1023)) (Expr.lit 1024)) (Expr.lit 108)) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [5, 11, 12, 24, 32] [
    (LoopHint.mk 14 [(Evolution.linear (Term.bin Bin.min (Term.bin Bin.div (Term.bin Bin.add (Term.input 0) (Term.lit 1023)) (Term.lit 1024)) (Term.lit 108)) true), Evolution.arbitrary] [])]) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 1023 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 1024 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.min) (Poly.term 1 [1] Poly.zero) (Poly.term 108 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 1023 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 1024 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 14) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 0 [])) (Proof.add (Proof.known 0) (Proof.fact 1 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 0 [])) (Proof.add (Proof.known 0) (Proof.fact 1 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 0 [])) (Proof.known 0)),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 3) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 5 (Proof.cases 4 (Proof.law Law.division [(Poly.term 1023 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 1024 [] Poly.zero)]) (Proof.known 4) (Proof.known 4)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 1024 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.mul (Proof.add (Proof.add (Proof.right (Proof.known 2)) (Proof.known 3)) (Proof.nat 1)) (Proof.hyp 2))) (Proof.known 3)) (Proof.add (Proof.add (Proof.mul (Proof.nat 1024) (Proof.add (Proof.cut 1024 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.hyp 1))) (Proof.add (Proof.left (Proof.left (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 5)))))) (Proof.fact 1 []))))))),
    (Proof.have 1 (Proof.hyp 2) (Proof.have 2 (Proof.left (Proof.known 1)) (Proof.have 3 (Proof.add (Proof.right (Proof.known 1)) (Proof.known 2)) (Proof.have 5 (Proof.cases 4 (Proof.law Law.division [(Poly.term 1023 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 1024 [] Poly.zero)]) (Proof.known 4) (Proof.known 4)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.hyp 1))) (Proof.known 2)) (Proof.known 3)) (Proof.add (Proof.add (Proof.mul (Proof.nat 1024) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.right (Proof.left (Proof.law Law.min [(Poly.term 1 [1] Poly.zero), (Poly.term 108 [] Poly.zero)]))))) (Proof.add (Proof.left (Proof.left (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 5)))))) (Proof.fact 1 []))))))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 4) (Proof.have 2 (Proof.left (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 1024 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1)))) (Proof.mul (Proof.add (Proof.add (Proof.right (Proof.known 1)) (Proof.known 2)) (Proof.nat 1)) (Proof.hyp 3))) (Proof.known 2)) (Proof.add (Proof.known 0) (Proof.hyp 0))))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0))]))])

theorem path0_safe : path0.StaysSafe contract :=
  safe_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem safe : launcher.Safe :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_safe <| all_nil⟩

theorem covered : launcher.Covered := safe.1

theorem in_bounds : launcher.InBounds := safe.in_bounds

theorem race_free : launcher.RaceFree := safe.race_free

end SumSquares

#print axioms SumSquares.safe
#print axioms SumSquares.covered
#print axioms SumSquares.in_bounds
#print axioms SumSquares.race_free
