-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace CumsumExclusive

-- Inputs, by number: N.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [(Cond.le (Expr.lit 1) (Expr.input 0)), (Cond.le (Expr.input 0) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5]  -- _chunk_totals_kernel(x_ptr, totals_ptr, n_addends)
  (Block.ops [
    (Op.mk 6 [2048] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cumsum_exclusive.py:14 x arith.constant
    (Op.mk 7 [] (Elem.int 32) (Action.map (Fn.const 32 2048) [])),  -- cumsum_exclusive.py:13 offs arith.constant
    (Op.mk 8 [] (Elem.int 32) (Action.programId 0)),  -- cumsum_exclusive.py:12 chunk tt.get_program_id
    (Op.mk 9 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [8, 7])),  -- cumsum_exclusive.py:13 offs arith.muli
    (Op.mk 10 [2048] (Elem.int 32) (Action.range 0)),  -- cumsum_exclusive.py:13 offs tt.make_range
    (Op.mk 11 [2048] (Elem.int 32) (Action.view 9 [] [])),  -- cumsum_exclusive.py:13 offs tt.splat
    (Op.mk 12 [2048] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [11, 10])),  -- cumsum_exclusive.py:13 offs arith.addi
    (Op.mk 13 [2048] (Elem.int 32) (Action.view 5 [] [])),  -- cumsum_exclusive.py:14 x tt.splat
    (Op.mk 14 [2048] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [12, 13])),  -- cumsum_exclusive.py:14 x arith.cmpi
    (Op.mk 15 [2048] Elem.ptr (Action.view 3 [] [])),  -- cumsum_exclusive.py:14 x tt.splat
    (Op.mk 16 [2048] Elem.ptr (Action.map (Fn.addptr 32) [15, 12])),  -- cumsum_exclusive.py:14 x tt.addptr
    (Op.mk 17 [2048] Elem.float (Action.load false 16 (some 14) (some 6))),  -- cumsum_exclusive.py:14 x tt.load
    (Op.mk 18 [] Elem.ptr (Action.map (Fn.addptr 32) [4, 8])),  -- cumsum_exclusive.py:15 tt.addptr
    (Op.mk 22 [] Elem.float (Action.reduce [17] [2048] 0 (Combiner.mk [19, 20] [(Prod.mk 21 (Prod.mk (Fn.float "arith.addf f32 f32") [19, 20]))] [21]) 0)),  -- cumsum_exclusive.py:15 tt.reduce
    (Op.mk 23 [] Elem.float (Action.store false 18 22 none))]  -- cumsum_exclusive.py:15 tt.store
  Block.ret))

noncomputable def kernel1 : Kernel := (Kernel.mk [3, 4, 5, 6]  -- _chunk_scan_kernel(x_ptr, totals_ptr, y_ptr, n)
  (Block.ops [
    (Op.mk 7 [] (Elem.int 32) (Action.map (Fn.const 32 128) [])),  -- cumsum_exclusive.py:22 arith.constant
    (Op.mk 8 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- cumsum_exclusive.py:22 arith.constant
    (Op.mk 9 [2048] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cumsum_exclusive.py:26 x arith.constant
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.const 32 2048) [])),  -- cumsum_exclusive.py:25 offs arith.constant
    (Op.mk 11 [128] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cumsum_exclusive.py:19 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0))]  -- cumsum_exclusive.py:20 chunk tt.get_program_id
  (Block.forLoop 13 32 Predicate.slt 8 12 7 [(Prod.mk [128] Elem.float)] [11]
    (Block.ops [
      (Op.mk 20 [128] (Elem.int 32) (Action.range 0)),  -- cumsum_exclusive.py:23 earlier tt.make_range
      (Op.mk 21 [128] (Elem.int 32) (Action.view 18 [] [])),  -- cumsum_exclusive.py:23 earlier tt.splat
      (Op.mk 22 [128] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [21, 20])),  -- cumsum_exclusive.py:23 earlier arith.addi
      (Op.mk 23 [128] (Elem.int 32) (Action.view 12 [] [])),  -- cumsum_exclusive.py:24 before tt.splat
      (Op.mk 24 [128] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- cumsum_exclusive.py:24 before arith.cmpi
      (Op.mk 25 [128] Elem.ptr (Action.view 4 [] [])),  -- cumsum_exclusive.py:24 before tt.splat
      (Op.mk 26 [128] Elem.ptr (Action.map (Fn.addptr 32) [25, 22])),  -- cumsum_exclusive.py:24 before tt.addptr
      (Op.mk 27 [128] Elem.float (Action.load false 26 (some 24) (some 11))),  -- cumsum_exclusive.py:24 before tt.load
      (Op.mk 28 [128] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [19, 27]))]  -- cumsum_exclusive.py:24 before arith.addf
    (Block.yield [28])) 29
  (Block.ops [
    (Op.mk 30 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 10])),  -- cumsum_exclusive.py:25 offs arith.muli
    (Op.mk 31 [2048] (Elem.int 32) (Action.range 0)),  -- cumsum_exclusive.py:25 offs tt.make_range
    (Op.mk 32 [2048] (Elem.int 32) (Action.view 30 [] [])),  -- cumsum_exclusive.py:25 offs tt.splat
    (Op.mk 33 [2048] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [32, 31])),  -- cumsum_exclusive.py:25 offs arith.addi
    (Op.mk 34 [2048] (Elem.int 32) (Action.view 6 [] [])),  -- cumsum_exclusive.py:26 x tt.splat
    (Op.mk 35 [2048] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [33, 34])),  -- cumsum_exclusive.py:26 x arith.cmpi
    (Op.mk 36 [2048] Elem.ptr (Action.view 3 [] [])),  -- cumsum_exclusive.py:26 x tt.splat
    (Op.mk 37 [2048] Elem.ptr (Action.map (Fn.addptr 32) [36, 33])),  -- cumsum_exclusive.py:26 x tt.addptr
    (Op.mk 38 [2048] Elem.float (Action.load false 37 (some 35) (some 9))),  -- cumsum_exclusive.py:26 x tt.load
    (Op.mk 39 [2048] Elem.ptr (Action.view 5 [] [])),  -- cumsum_exclusive.py:27 tt.splat
    (Op.mk 40 [2048] Elem.ptr (Action.map (Fn.addptr 32) [39, 33])),  -- cumsum_exclusive.py:27 tt.addptr
    (Op.mk 44 [] Elem.float (Action.reduce [19] [128] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- cumsum_exclusive.py:27 tt.reduce
    (Op.mk 48 [2048] Elem.float (Action.scan [38] 0 false (Combiner.mk [45, 46] [(Prod.mk 47 (Prod.mk (Fn.float "arith.addf f32 f32") [45, 46]))] [47]) 0)),  -- cumsum_exclusive.py:27 tt.scan
    (Op.mk 49 [2048] Elem.float (Action.view 44 [] [])),  -- cumsum_exclusive.py:27 tt.splat
    (Op.mk 50 [2048] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [49, 48])),  -- cumsum_exclusive.py:27 arith.addf
    (Op.mk 51 [2048] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [50, 38])),  -- cumsum_exclusive.py:27 arith.subf
    (Op.mk 52 [2048] Elem.float (Action.store false 40 51 (some 35)))]  -- cumsum_exclusive.py:27 tt.store
  Block.ret))))

-- Buffers, by number: x, totals, y.
noncomputable def path0 : Path := (Path.mk [] [
  (Expr.input 0),
  (Expr.max (Expr.div (Expr.add (Expr.input 0) (Expr.lit 2046)) (Expr.lit 2048)) (Expr.lit 1)),
  (Expr.input 0)] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel0 (Expr.div (Expr.add (Expr.input 0) (Expr.lit 2047)) (Expr.lit 2048)) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.int 32 (Expr.sub (Expr.input 0) (Expr.lit 1)))])]),
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel1 (Expr.div (Expr.add (Expr.input 0) (Expr.lit 2047)) (Expr.lit 2048)) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [5, 12] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 2047 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 2048 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 2047 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 2048 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 0 [])) (Proof.add (Proof.known 0) (Proof.fact 1 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 1) (Proof.have 4 (Proof.cases 3 (Proof.law Law.division [(Poly.term 2047 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 2048 [] Poly.zero)]) (Proof.known 3) (Proof.known 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2048 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.mul (Proof.nat 2048) (Proof.add (Proof.cut 2048 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2)))) (Proof.add (Proof.left (Proof.left (Proof.known 4))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 4)))))) (Proof.fact 1 [])))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 9) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 3) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 11) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 5) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))])),
  (Prod.mk (Hints.mk [6, 22, 29, 33] [(LoopHint.mk 13 [(Evolution.linear (Term.lit 128) true), Evolution.arbitrary] [])]) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 2047 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 2048 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 2047 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 2048 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 13) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 0 [])) (Proof.add (Proof.known 0) (Proof.fact 1 []))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.hyp 2)) (Proof.add (Proof.add (Proof.add (Proof.mul (Proof.nat 128) (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))) (Proof.hyp 1)) (Proof.right (Proof.hyp 3))) (Proof.hyp 4)))),
    (Proof.have 2 (Proof.cases 1 (Proof.law Law.division [(Poly.term 2047 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 2048 [] Poly.zero)]) (Proof.known 1) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.known 0)) (Proof.hyp 1)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2048) (Proof.add (Proof.add (Proof.mul (Proof.nat 128) (Proof.cut 128 (Proof.known 0))) (Proof.hyp 0)) (Proof.right (Proof.hyp 2)))) (Proof.add (Proof.left (Proof.left (Proof.known 2))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 2)))))) (Proof.fact 1 [])))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 3) (Proof.have 4 (Proof.cases 3 (Proof.law Law.division [(Poly.term 2047 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 2048 [] Poly.zero)]) (Proof.known 3) (Proof.known 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2048 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.mul (Proof.nat 2048) (Proof.add (Proof.cut 2048 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2)))) (Proof.add (Proof.left (Proof.left (Proof.known 4))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 4)))))) (Proof.fact 1 [])))))),
    (Proof.have 3 (Proof.hyp 0) (Proof.have 5 (Proof.hyp 12) (Proof.have 6 (Proof.hyp 2) (Proof.have 9 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [3] (Poly.term (-1) [4] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2048) (Proof.known 2)) (Proof.known 3)) (Proof.byContradiction 4 (Poly.term 2047 [] (Poly.term (-1) [10] (Poly.term 1 [11] Poly.zero))) (Proof.add (Proof.add (Proof.known 4) (Proof.left (Proof.known 5))) (Proof.right (Proof.known 6)))))) (Proof.byContradiction 7 (Poly.term (-1) [3] (Poly.term 1 [4] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2048) (Proof.known 7)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 3))) (Proof.byContradiction 8 (Poly.term 2047 [] (Poly.term 1 [10] (Poly.term (-1) [11] Poly.zero))) (Proof.add (Proof.add (Proof.known 8) (Proof.right (Proof.known 5))) (Proof.left (Proof.known 6)))))))) (Proof.have 12 (Proof.hyp 17) (Proof.have 13 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 12)) (Proof.left (Proof.known 12)))) (Proof.have 14 (Proof.hyp 7) (Proof.have 15 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 14)) (Proof.left (Proof.known 14)))) (Proof.have 18 (Proof.hyp 19) (Proof.have 19 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 18)) (Proof.left (Proof.known 18)))) (Proof.have 20 (Proof.hyp 9) (Proof.have 21 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 20)) (Proof.left (Proof.known 20)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 9)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))) (Proof.cases 10 (Proof.known 0) (Proof.cases 11 (Proof.known 10) (Proof.add (Proof.add (Proof.known 11) (Proof.known 13)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.add (Proof.add (Proof.known 11) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 15))) (Proof.cases 16 (Proof.known 10) (Proof.cases 17 (Proof.known 16) (Proof.add (Proof.add (Proof.known 17) (Proof.known 19)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 21))) (Proof.add (Proof.add (Proof.known 17) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 19))) (Proof.known 21))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))))))))))))))))))]))])

theorem path0_race_free : path0.StaysRaceFree contract :=
  race_free_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem race_free : launcher.RaceFree :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_race_free <| all_nil⟩

theorem covered : launcher.Covered := race_free.1

-- Only _chunk_scan_kernel. In place of each other launch, the buffers that it writes get arbitrary contents.

namespace Part

noncomputable def contract : List Cond := [(Cond.le (Expr.lit 1) (Expr.input 0)), (Cond.le (Expr.input 0) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6]  -- _chunk_scan_kernel(x_ptr, totals_ptr, y_ptr, n)
  (Block.ops [
    (Op.mk 7 [] (Elem.int 32) (Action.map (Fn.const 32 128) [])),  -- cumsum_exclusive.py:22 arith.constant
    (Op.mk 8 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- cumsum_exclusive.py:22 arith.constant
    (Op.mk 9 [2048] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cumsum_exclusive.py:26 x arith.constant
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.const 32 2048) [])),  -- cumsum_exclusive.py:25 offs arith.constant
    (Op.mk 11 [128] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cumsum_exclusive.py:19 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.programId 0))]  -- cumsum_exclusive.py:20 chunk tt.get_program_id
  (Block.forLoop 13 32 Predicate.slt 8 12 7 [(Prod.mk [128] Elem.float)] [11]
    (Block.ops [
      (Op.mk 20 [128] (Elem.int 32) (Action.range 0)),  -- cumsum_exclusive.py:23 earlier tt.make_range
      (Op.mk 21 [128] (Elem.int 32) (Action.view 18 [] [])),  -- cumsum_exclusive.py:23 earlier tt.splat
      (Op.mk 22 [128] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [21, 20])),  -- cumsum_exclusive.py:23 earlier arith.addi
      (Op.mk 23 [128] (Elem.int 32) (Action.view 12 [] [])),  -- cumsum_exclusive.py:24 before tt.splat
      (Op.mk 24 [128] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [22, 23])),  -- cumsum_exclusive.py:24 before arith.cmpi
      (Op.mk 25 [128] Elem.ptr (Action.view 4 [] [])),  -- cumsum_exclusive.py:24 before tt.splat
      (Op.mk 26 [128] Elem.ptr (Action.map (Fn.addptr 32) [25, 22])),  -- cumsum_exclusive.py:24 before tt.addptr
      (Op.mk 27 [128] Elem.float (Action.load false 26 (some 24) (some 11))),  -- cumsum_exclusive.py:24 before tt.load
      (Op.mk 28 [128] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [19, 27]))]  -- cumsum_exclusive.py:24 before arith.addf
    (Block.yield [28])) 29
  (Block.ops [
    (Op.mk 30 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [12, 10])),  -- cumsum_exclusive.py:25 offs arith.muli
    (Op.mk 31 [2048] (Elem.int 32) (Action.range 0)),  -- cumsum_exclusive.py:25 offs tt.make_range
    (Op.mk 32 [2048] (Elem.int 32) (Action.view 30 [] [])),  -- cumsum_exclusive.py:25 offs tt.splat
    (Op.mk 33 [2048] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [32, 31])),  -- cumsum_exclusive.py:25 offs arith.addi
    (Op.mk 34 [2048] (Elem.int 32) (Action.view 6 [] [])),  -- cumsum_exclusive.py:26 x tt.splat
    (Op.mk 35 [2048] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [33, 34])),  -- cumsum_exclusive.py:26 x arith.cmpi
    (Op.mk 36 [2048] Elem.ptr (Action.view 3 [] [])),  -- cumsum_exclusive.py:26 x tt.splat
    (Op.mk 37 [2048] Elem.ptr (Action.map (Fn.addptr 32) [36, 33])),  -- cumsum_exclusive.py:26 x tt.addptr
    (Op.mk 38 [2048] Elem.float (Action.load false 37 (some 35) (some 9))),  -- cumsum_exclusive.py:26 x tt.load
    (Op.mk 39 [2048] Elem.ptr (Action.view 5 [] [])),  -- cumsum_exclusive.py:27 tt.splat
    (Op.mk 40 [2048] Elem.ptr (Action.map (Fn.addptr 32) [39, 33])),  -- cumsum_exclusive.py:27 tt.addptr
    (Op.mk 44 [] Elem.float (Action.reduce [19] [128] 0 (Combiner.mk [41, 42] [(Prod.mk 43 (Prod.mk (Fn.float "arith.addf f32 f32") [41, 42]))] [43]) 0)),  -- cumsum_exclusive.py:27 tt.reduce
    (Op.mk 48 [2048] Elem.float (Action.scan [38] 0 false (Combiner.mk [45, 46] [(Prod.mk 47 (Prod.mk (Fn.float "arith.addf f32 f32") [45, 46]))] [47]) 0)),  -- cumsum_exclusive.py:27 tt.scan
    (Op.mk 49 [2048] Elem.float (Action.view 44 [] [])),  -- cumsum_exclusive.py:27 tt.splat
    (Op.mk 50 [2048] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [49, 48])),  -- cumsum_exclusive.py:27 arith.addf
    (Op.mk 51 [2048] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [50, 38])),  -- cumsum_exclusive.py:27 arith.subf
    (Op.mk 52 [2048] Elem.float (Action.store false 40 51 (some 35)))]  -- cumsum_exclusive.py:27 tt.store
  Block.ret))))

-- Buffers, by number: x, totals, y.
noncomputable def path0 : Path := (Path.mk [] [
  (Expr.input 0),
  (Expr.max (Expr.div (Expr.add (Expr.input 0) (Expr.lit 2046)) (Expr.lit 2048)) (Expr.lit 1)),
  (Expr.input 0)] [
  (Command.clobber 1),
  (Command.clobber 1),
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel0 (Expr.div (Expr.add (Expr.input 0) (Expr.lit 2047)) (Expr.lit 2048)) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 22, 29, 33] [(LoopHint.mk 13 [(Evolution.linear (Term.lit 128) true), Evolution.arbitrary] [])]) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 2047 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 2048 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 2047 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 2048 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 2046 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 2048 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.max) (Poly.term 1 [3] Poly.zero) (Poly.term 1 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 2046 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 2048 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 13) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 0 [])) (Proof.add (Proof.known 0) (Proof.fact 1 []))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.hyp 2)) (Proof.add (Proof.add (Proof.add (Proof.mul (Proof.nat 128) (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))) (Proof.hyp 1)) (Proof.right (Proof.hyp 3))) (Proof.hyp 4)))),
    (Proof.have 2 (Proof.cases 1 (Proof.law Law.division [(Poly.term 2047 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 2048 [] Poly.zero)]) (Proof.known 1) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.known 0)) (Proof.hyp 1)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2048) (Proof.add (Proof.add (Proof.mul (Proof.nat 128) (Proof.cut 128 (Proof.known 0))) (Proof.hyp 0)) (Proof.right (Proof.hyp 2)))) (Proof.add (Proof.left (Proof.left (Proof.known 2))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 2)))))) (Proof.fact 1 [])))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 3) (Proof.have 4 (Proof.cases 3 (Proof.law Law.division [(Poly.term 2047 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 2048 [] Poly.zero)]) (Proof.known 3) (Proof.known 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2048 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.mul (Proof.nat 2048) (Proof.add (Proof.cut 2048 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2)))) (Proof.add (Proof.left (Proof.left (Proof.known 4))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 4)))))) (Proof.fact 1 [])))))),
    (Proof.have 2 (Proof.cases 1 (Proof.law Law.division [(Poly.term 2046 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 2048 [] Poly.zero)]) (Proof.known 1) (Proof.known 1)) (Proof.have 4 (Proof.cases 3 (Proof.law Law.division [(Poly.term 2047 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 2048 [] Poly.zero)]) (Proof.known 3) (Proof.known 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1)))) (Proof.hyp 3)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2048) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.right (Proof.hyp 4))) (Proof.left (Proof.left (Proof.law Law.max [(Poly.term 1 [3] Poly.zero), (Poly.term 1 [] Poly.zero)]))))) (Proof.add (Proof.right (Proof.left (Proof.known 2))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 2))))) (Proof.add (Proof.left (Proof.left (Proof.known 4))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 4))))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2048 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1)))) (Proof.left (Proof.hyp 4))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 2048 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1)))) (Proof.left (Proof.hyp 4))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 3 (Proof.hyp 0) (Proof.have 5 (Proof.hyp 12) (Proof.have 6 (Proof.hyp 2) (Proof.have 9 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [6] (Poly.term (-1) [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2048) (Proof.known 2)) (Proof.known 3)) (Proof.byContradiction 4 (Poly.term 2047 [] (Poly.term (-1) [13] (Poly.term 1 [14] Poly.zero))) (Proof.add (Proof.add (Proof.known 4) (Proof.left (Proof.known 5))) (Proof.right (Proof.known 6)))))) (Proof.byContradiction 7 (Poly.term (-1) [6] (Poly.term 1 [7] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 2048) (Proof.known 7)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 3))) (Proof.byContradiction 8 (Poly.term 2047 [] (Poly.term 1 [13] (Poly.term (-1) [14] Poly.zero))) (Proof.add (Proof.add (Proof.known 8) (Proof.right (Proof.known 5))) (Proof.left (Proof.known 6)))))))) (Proof.have 12 (Proof.hyp 17) (Proof.have 13 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 12)) (Proof.left (Proof.known 12)))) (Proof.have 14 (Proof.hyp 7) (Proof.have 15 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 14)) (Proof.left (Proof.known 14)))) (Proof.have 18 (Proof.hyp 19) (Proof.have 19 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 18)) (Proof.left (Proof.known 18)))) (Proof.have 20 (Proof.hyp 9) (Proof.have 21 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 20)) (Proof.left (Proof.known 20)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 9)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))) (Proof.cases 10 (Proof.known 0) (Proof.cases 11 (Proof.known 10) (Proof.add (Proof.add (Proof.known 11) (Proof.known 13)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.add (Proof.add (Proof.known 11) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 15))) (Proof.cases 16 (Proof.known 10) (Proof.cases 17 (Proof.known 16) (Proof.add (Proof.add (Proof.known 17) (Proof.known 19)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 21))) (Proof.add (Proof.add (Proof.known 17) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 19))) (Proof.known 21))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))))))))))))))))))]))])

theorem path0_safe : path0.StaysSafe contract :=
  safe_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem safe : launcher.Safe :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_safe <| all_nil⟩

theorem covered : launcher.Covered := safe.1

theorem in_bounds : launcher.InBounds := safe.in_bounds

theorem race_free : launcher.RaceFree := safe.race_free

end Part

end CumsumExclusive

#print axioms CumsumExclusive.race_free
#print axioms CumsumExclusive.covered
#print axioms CumsumExclusive.Part.safe
#print axioms CumsumExclusive.Part.covered
#print axioms CumsumExclusive.Part.in_bounds
#print axioms CumsumExclusive.Part.race_free
