-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace CrossEntropyB

-- Inputs, by number: T, V.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.input 0) (Expr.bound 0))) (Cond.or (Cond.eq (Expr.element 1 64 (Expr.bound 0)) (Expr.lit (-100))) (Cond.and (Cond.le (Expr.lit 0) (Expr.element 1 64 (Expr.bound 0))) (Cond.not (Cond.le (Expr.input 1) (Expr.element 1 64 (Expr.bound 0))))))),
  (Cond.le (Expr.input 1) (Expr.lit 1048576)),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.lit 68719476736)),
  (Cond.le (Expr.input 0) (Expr.lit 68719476736))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8]  -- _xent_kernel(logits_ptr, labels_ptr, loss_ptr, stride, vocab, ignore_index)
  (Block.ops [
    (Op.mk 9 [1024] Elem.float (Action.map (Fn.float "constant bf16 bf16 18442240474082181120") [])),  -- cross_entropy_b.py:9 arith.constant
    (Op.mk 10 [] (Elem.int 32) (Action.map (Fn.const 32 1024) [])),  -- cross_entropy_b.py:9 arith.constant
    (Op.mk 11 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- cross_entropy_b.py:9 arith.constant
    (Op.mk 12 [] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])),  -- cross_entropy_b.py:9 arith.constant
    (Op.mk 13 [] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- cross_entropy_b.py:9 arith.constant
    (Op.mk 14 [] (Elem.int 32) (Action.programId 0)),  -- cross_entropy_b.py:10 token tt.get_program_id
    (Op.mk 15 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [14])),  -- cross_entropy_b.py:10 token arith.extsi
    (Op.mk 16 [] Elem.ptr (Action.map (Fn.addptr 64) [4, 15])),  -- cross_entropy_b.py:11 label tt.addptr
    (Op.mk 17 [] (Elem.int 64) (Action.load false 16 none none)),  -- cross_entropy_b.py:11 label tt.load
    (Op.mk 18 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [8])),  -- cross_entropy_b.py:12 arith.extsi
    (Op.mk 19 [] (Elem.int 1) (Action.map (Fn.compare Predicate.eq 64) [17, 18]))]  -- cross_entropy_b.py:12 arith.cmpi
  (Block.branch 19
    (Block.ops [
      (Op.mk 20 [] Elem.ptr (Action.map (Fn.addptr 64) [5, 15])),  -- cross_entropy_b.py:13 tt.addptr
      (Op.mk 21 [] Elem.float (Action.store false 20 13 none))]  -- cross_entropy_b.py:13 tt.store
    Block.ret)
    (Block.ops [
      (Op.mk 22 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [6])),  -- cross_entropy_b.py:16 row_ptr arith.extsi
      (Op.mk 23 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [15, 22])),  -- cross_entropy_b.py:16 row_ptr arith.muli
      (Op.mk 24 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 23]))]  -- cross_entropy_b.py:16 row_ptr tt.addptr
    (Block.forLoop 25 32 Predicate.slt 11 7 10 [(Prod.mk [] Elem.float), (Prod.mk [] Elem.float)] [12, 13]
      (Block.ops [
        (Op.mk 34 [1024] (Elem.int 32) (Action.range 0)),  -- cross_entropy_b.py:20 cols tt.make_range
        (Op.mk 35 [1024] (Elem.int 32) (Action.view 31 [] [])),  -- cross_entropy_b.py:20 cols tt.splat
        (Op.mk 36 [1024] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [35, 34])),  -- cross_entropy_b.py:20 cols arith.addi
        (Op.mk 37 [1024] (Elem.int 32) (Action.view 7 [] [])),  -- cross_entropy_b.py:21 z tt.splat
        (Op.mk 38 [1024] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [36, 37])),  -- cross_entropy_b.py:21 z arith.cmpi
        (Op.mk 39 [1024] Elem.ptr (Action.view 24 [] [])),  -- cross_entropy_b.py:21 z tt.splat
        (Op.mk 40 [1024] Elem.ptr (Action.map (Fn.addptr 32) [39, 36])),  -- cross_entropy_b.py:21 z tt.addptr
        (Op.mk 41 [1024] Elem.float (Action.load false 40 (some 38) (some 9))),  -- cross_entropy_b.py:21 z tt.load
        (Op.mk 42 [1024] Elem.float (Action.map (Fn.float "arith.extf bf16 f32") [41])),  -- cross_entropy_b.py:21 z arith.extf
        (Op.mk 46 [] Elem.float (Action.reduce [42] [1024] 0 (Combiner.mk [43, 44] [(Prod.mk 45 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [43, 44]))] [45]) 0)),  -- cross_entropy_b.py:22 new_peak tt.reduce
        (Op.mk 47 [] Elem.float (Action.map (Fn.float "arith.maxnumf f32 f32") [32, 46])),  -- cross_entropy_b.py:22 new_peak arith.maxnumf
        (Op.mk 48 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [32, 47])),  -- cross_entropy_b.py:23 total arith.subf
        (Op.mk 49 [] Elem.float (Action.map (Fn.float "math.exp f32 f32") [48])),  -- cross_entropy_b.py:23 total math.exp
        (Op.mk 50 [] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [33, 49])),  -- cross_entropy_b.py:23 total arith.mulf
        (Op.mk 51 [1024] Elem.float (Action.view 47 [] [])),  -- cross_entropy_b.py:23 total tt.splat
        (Op.mk 52 [1024] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [42, 51])),  -- cross_entropy_b.py:23 total arith.subf
        (Op.mk 53 [1024] Elem.float (Action.map (Fn.float "math.exp f32 f32") [52])),  -- cross_entropy_b.py:23 total math.exp
        (Op.mk 57 [] Elem.float (Action.reduce [53] [1024] 0 (Combiner.mk [54, 55] [(Prod.mk 56 (Prod.mk (Fn.float "arith.addf f32 f32") [54, 55]))] [56]) 0)),  -- cross_entropy_b.py:23 total tt.reduce
        (Op.mk 58 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [50, 57]))]  -- cross_entropy_b.py:23 total arith.addf
      (Block.yield [47, 58])) 59
    (Block.ops [
      (Op.mk 60 [] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [23, 17])),  -- cross_entropy_b.py:25 picked arith.addi
      (Op.mk 61 [] Elem.ptr (Action.map (Fn.addptr 64) [3, 60])),  -- cross_entropy_b.py:25 picked tt.addptr
      (Op.mk 62 [] Elem.float (Action.load false 61 none none)),  -- cross_entropy_b.py:25 picked tt.load
      (Op.mk 63 [] Elem.float (Action.map (Fn.float "arith.extf bf16 f32") [62])),  -- cross_entropy_b.py:25 picked arith.extf
      (Op.mk 64 [] Elem.ptr (Action.map (Fn.addptr 64) [5, 15])),  -- cross_entropy_b.py:26 tt.addptr
      (Op.mk 65 [] Elem.float (Action.map (Fn.float "math.log f32 f32") [33])),  -- cross_entropy_b.py:26 math.log
      (Op.mk 66 [] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [32, 65])),  -- cross_entropy_b.py:26 arith.addf
      (Op.mk 67 [] Elem.float (Action.map (Fn.float "arith.subf f32 f32") [66, 63])),  -- cross_entropy_b.py:26 arith.subf
      (Op.mk 68 [] Elem.float (Action.store false 64 67 none))]  -- cross_entropy_b.py:26 tt.store
    Block.ret))) []
  Block.ret)))

-- Buffers, by number: logits, labels, loss.
noncomputable def path0 : Path := (Path.mk [] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 0), (Expr.input 0)] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel0 (Expr.input 0) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.input 1)), (Argument.int 32 (Expr.lit (-100)))])])])

noncomputable def path0_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [6, 7, 8, 23, 36, 59, 60] [(LoopHint.mk 25 [(Evolution.linear (Term.lit 1024) true), Evolution.arbitrary, Evolution.arbitrary] [])]) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 64) (Poly.term 1 [2] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 25) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.known 0) (Proof.fact 3 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.known 0) (Proof.fact 3 []))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 1) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.cut 1048576 (Proof.add (Proof.add (Proof.known 0) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2)))) (Proof.mul (Proof.byContradiction 3 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 3) (Proof.fact 0 []))) (Proof.fact 3 [])))) (Proof.hyp 2))))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 1024 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.hyp 2)) (Proof.add (Proof.add (Proof.mul (Proof.nat 1024) (Proof.cut 1024 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))) (Proof.hyp 1)) (Proof.fact 3 [])))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 1024 (Proof.known 0)) (Proof.hyp 1)) (Proof.add (Proof.add (Proof.mul (Proof.nat 1024) (Proof.cut 1024 (Proof.known 0))) (Proof.hyp 0)) (Proof.fact 3 []))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 3) (Proof.have 3 (Proof.left (Proof.known 2)) (Proof.have 7 (Proof.right (Proof.known 2)) (Proof.have 9 (Proof.fact 0 []) (Proof.have 10 (Proof.fact 3 []) (Proof.have 11 (Proof.hyp 4) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.law (Law.memory 1 63) [(Poly.term 1 [2] Poly.zero)]))) (Proof.mul (Proof.known 1) (Proof.known 3))) (Proof.add (Proof.cut 1048576 (Proof.add (Proof.add (Proof.add (Proof.right (Proof.cases 4 (Proof.cases 5 (Proof.fact 2 [(Poly.term 1 [2] Poly.zero)]) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.known 6) (Proof.known 3)) (Proof.add (Proof.known 6) (Proof.known 7))) (Proof.known 5)) (Proof.add (Proof.cut 1048576 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.byContradiction 8 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 8) (Proof.known 9))) (Proof.known 10)))) (Proof.known 11)) (Proof.known 4))) (Proof.known 0)) (Proof.mul (Proof.known 1) (Proof.known 7))) (Proof.mul (Proof.add (Proof.known 9) (Proof.nat 1)) (Proof.known 10)))) (Proof.known 11)))))))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))),
    (Proof.have 1 (Proof.hyp 1) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))),
    (Proof.have 1 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 2 (Proof.hyp 5) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1))) (Proof.mul (Proof.nat 1024) (Proof.hyp 3))) (Proof.mul (Proof.known 1) (Proof.left (Proof.known 2)))) (Proof.add (Proof.add (Proof.known 0) (Proof.hyp 0)) (Proof.mul (Proof.known 1) (Proof.right (Proof.known 2))))))),
    (Proof.have 5 (Proof.hyp 3) (Proof.have 6 (Proof.left (Proof.known 5)) (Proof.have 7 (Proof.right (Proof.known 5)) (Proof.have 8 (Proof.cases 3 (Proof.fact 2 [(Poly.term 1 [2] Poly.zero)]) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.add (Proof.known 4) (Proof.known 7))) (Proof.known 3)) (Proof.have 9 (Proof.fact 1 []) (Proof.have 10 (Proof.add (Proof.known 9) (Proof.nat 1)) (Proof.cases 0 Proof.denial (Proof.have 11 (Proof.cases 2 (Proof.known 8) (Proof.known 2) (Proof.add (Proof.add (Proof.left (Proof.known 2)) (Proof.known 0)) (Proof.mul (Proof.known 10) (Proof.known 6)))) (Proof.add (Proof.cases 1 (Proof.hyp 2) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 11))) (Proof.known 1)) (Proof.known 11))) (Proof.add (Proof.byContradiction 12 (Poly.term (-1) [0] (Poly.term 1 [2] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 10) (Proof.known 12)) (Proof.add (Proof.right (Proof.cases 13 (Proof.known 8) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 0)) (Proof.mul (Proof.known 10) (Proof.known 7))) (Proof.known 9)) (Proof.known 13))) (Proof.known 0))) (Proof.nat 0))) (Proof.known 7))))))))),
    (Proof.have 1 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.left (Proof.known 1))) (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 11) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 4) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 13) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 6) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))))))))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 13) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 4) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 15) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 6) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))))))))))))))),
    (Proof.have 2 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.hyp 0)) (Proof.have 5 (Proof.hyp 15) (Proof.have 6 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 5)) (Proof.left (Proof.known 5)))) (Proof.have 7 (Proof.hyp 6) (Proof.have 8 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 7)) (Proof.left (Proof.known 7)))) (Proof.have 11 (Proof.hyp 17) (Proof.have 12 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 11)) (Proof.left (Proof.known 11)))) (Proof.have 13 (Proof.hyp 8) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 13)) (Proof.left (Proof.known 13)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 2)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 2)))) (Proof.cases 3 (Proof.known 0) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 6)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 6))) (Proof.known 8))) (Proof.cases 9 (Proof.known 3) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.add (Proof.known 10) (Proof.known 12)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.add (Proof.add (Proof.known 10) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 12))) (Proof.known 14))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))))))))))))))]))])

theorem path0_safe : path0.StaysSafe contract :=
  safe_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem safe : launcher.Safe :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_safe <| all_nil⟩

theorem covered : launcher.Covered := safe.1

theorem in_bounds : launcher.InBounds := safe.in_bounds

theorem race_free : launcher.RaceFree := safe.race_free

end CrossEntropyB

#print axioms CrossEntropyB.safe
#print axioms CrossEntropyB.covered
#print axioms CrossEntropyB.in_bounds
#print axioms CrossEntropyB.race_free
