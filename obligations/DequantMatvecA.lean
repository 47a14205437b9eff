-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace DequantMatvecA

-- Inputs, by number: G, N.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.mul (Expr.lit 32) (Expr.input 0)) (Expr.lit 1073741824)),
  (Cond.le (Expr.mul (Expr.mul (Expr.lit 4) (Expr.input 0)) (Expr.input 1)) (Expr.lit 1073741824)),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7, 8]  -- _int4_vecmat_kernel(x_ptr, w_ptr, s_ptr, y_ptr, K, N)
  (Block.ops [
    (Op.mk 9 [32] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- dequant_matvec_a.py:12 acc arith.constant
    (Op.mk 10 [128, 32] Elem.float (Action.map (Fn.float "constant f16 f16 0") [])),  -- dequant_matvec_a.py:9 arith.constant
    (Op.mk 11 [128] Elem.float (Action.map (Fn.float "constant f16 f16 0") [])),  -- dequant_matvec_a.py:9 arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.map (Fn.const 32 128) [])),  -- dequant_matvec_a.py:13 arith.constant
    (Op.mk 13 [] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- dequant_matvec_a.py:13 arith.constant
    (Op.mk 14 [128, 32] (Elem.int 32) (Action.map (Fn.const 32 8) [])),  -- dequant_matvec_a.py:9 arith.constant
    (Op.mk 15 [128, 32] (Elem.int 32) (Action.map (Fn.const 32 15) [])),  -- dequant_matvec_a.py:9 arith.constant
    (Op.mk 16 [128] (Elem.int 32) (Action.map (Fn.const 32 4) [])),  -- dequant_matvec_a.py:9 arith.constant
    (Op.mk 17 [128] (Elem.int 32) (Action.map (Fn.const 32 32) [])),  -- dequant_matvec_a.py:9 arith.constant
    (Op.mk 18 [128, 32] (Elem.int 32) (Action.map (Fn.const 32 0) [])),  -- dequant_matvec_a.py:9 arith.constant
    (Op.mk 19 [128] (Elem.int 32) (Action.map (Fn.const 32 8) [])),  -- dequant_matvec_a.py:9 arith.constant
    (Op.mk 20 [] (Elem.int 32) (Action.map (Fn.const 32 32) [])),  -- dequant_matvec_a.py:9 arith.constant
    (Op.mk 21 [] (Elem.int 32) (Action.programId 0)),  -- dequant_matvec_a.py:10 cols tt.get_program_id
    (Op.mk 22 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [21, 20])),  -- dequant_matvec_a.py:10 cols arith.muli
    (Op.mk 23 [32] (Elem.int 32) (Action.range 0)),  -- dequant_matvec_a.py:10 cols tt.make_range
    (Op.mk 24 [32] (Elem.int 32) (Action.view 22 [] [])),  -- dequant_matvec_a.py:10 cols tt.splat
    (Op.mk 25 [32] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [24, 23])),  -- dequant_matvec_a.py:10 cols arith.addi
    (Op.mk 26 [32] (Elem.int 32) (Action.view 8 [] [])),  -- dequant_matvec_a.py:11 col_ok tt.splat
    (Op.mk 27 [32] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [25, 26]))]  -- dequant_matvec_a.py:11 col_ok arith.cmpi
  (Block.forLoop 28 32 Predicate.slt 13 7 12 [(Prod.mk [32] Elem.float)] [9]
    (Block.ops [
      (Op.mk 35 [128] (Elem.int 32) (Action.range 0)),  -- dequant_matvec_a.py:14 ks tt.make_range
      (Op.mk 36 [128] (Elem.int 32) (Action.view 33 [] [])),  -- dequant_matvec_a.py:14 ks tt.splat
      (Op.mk 37 [128] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [36, 35])),  -- dequant_matvec_a.py:14 ks arith.addi
      (Op.mk 38 [128] (Elem.int 32) (Action.view 7 [] [])),  -- dequant_matvec_a.py:15 k_ok tt.splat
      (Op.mk 39 [128] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [37, 38])),  -- dequant_matvec_a.py:15 k_ok arith.cmpi
      (Op.mk 40 [128] Elem.ptr (Action.view 3 [] [])),  -- dequant_matvec_a.py:16 x tt.splat
      (Op.mk 41 [128] Elem.ptr (Action.map (Fn.addptr 32) [40, 37])),  -- dequant_matvec_a.py:16 x tt.addptr
      (Op.mk 42 [128] Elem.float (Action.load false 41 (some 39) (some 11))),  -- dequant_matvec_a.py:16 x tt.load
      (Op.mk 43 [128] Elem.float (Action.map (Fn.float "arith.extf f16 f32") [42])),  -- dequant_matvec_a.py:16 x arith.extf
      (Op.mk 44 [1, 32] (Elem.int 1) (Action.view 27 [32] [(some 1)])),  -- dequant_matvec_a.py:17 word tt.expand_dims
      (Op.mk 45 [128] (Elem.int 32) (Action.map (Fn.arith IntOp.divs 32) [37, 19])),  -- dequant_matvec_a.py:17 word arith.divsi
      (Op.mk 46 [128, 1] (Elem.int 32) (Action.view 45 [128] [(some 0)])),  -- dequant_matvec_a.py:17 word tt.expand_dims
      (Op.mk 47 [128, 1] (Elem.int 32) (Action.view 8 [] [])),  -- dequant_matvec_a.py:17 word tt.splat
      (Op.mk 48 [128, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [46, 47])),  -- dequant_matvec_a.py:17 word arith.muli
      (Op.mk 49 [128, 1] Elem.ptr (Action.view 4 [] [])),  -- dequant_matvec_a.py:17 word tt.splat
      (Op.mk 50 [128, 1] Elem.ptr (Action.map (Fn.addptr 32) [49, 48])),  -- dequant_matvec_a.py:17 word tt.addptr
      (Op.mk 51 [1, 32] (Elem.int 32) (Action.view 25 [32] [(some 1)])),  -- dequant_matvec_a.py:17 word tt.expand_dims
      (Op.mk 52 [128, 32] Elem.ptr (Action.view 50 [128, 1] [(some 0), none])),  -- dequant_matvec_a.py:17 word tt.broadcast
      (Op.mk 53 [128, 32] (Elem.int 32) (Action.view 51 [1, 32] [none, (some 1)])),  -- dequant_matvec_a.py:17 word tt.broadcast
      (Op.mk 54 [128, 32] Elem.ptr (Action.map (Fn.addptr 32) [52, 53])),  -- dequant_matvec_a.py:17 word tt.addptr
      (Op.mk 55 [128, 32] (Elem.int 1) (Action.view 44 [1, 32] [none, (some 1)])),  -- dequant_matvec_a.py:17 word tt.broadcast
      (Op.mk 56 [128, 32] (Elem.int 32) (Action.load false 54 (some 55) (some 18))),  -- dequant_matvec_a.py:17 word tt.load
      (Op.mk 57 [128, 1] (Elem.int 1) (Action.view 39 [128] [(some 0)])),  -- dequant_matvec_a.py:19 scale tt.expand_dims
      (Op.mk 58 [128, 32] (Elem.int 1) (Action.view 57 [128, 1] [(some 0), none])),  -- dequant_matvec_a.py:19 scale tt.broadcast
      (Op.mk 59 [128, 32] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [58, 55])),  -- dequant_matvec_a.py:19 scale arith.andi
      (Op.mk 60 [128] (Elem.int 32) (Action.map (Fn.arith IntOp.divs 32) [37, 17])),  -- dequant_matvec_a.py:19 scale arith.divsi
      (Op.mk 61 [128, 1] (Elem.int 32) (Action.view 60 [128] [(some 0)])),  -- dequant_matvec_a.py:19 scale tt.expand_dims
      (Op.mk 62 [128, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [61, 47])),  -- dequant_matvec_a.py:19 scale arith.muli
      (Op.mk 63 [128, 1] Elem.ptr (Action.view 5 [] [])),  -- dequant_matvec_a.py:19 scale tt.splat
      (Op.mk 64 [128, 1] Elem.ptr (Action.map (Fn.addptr 32) [63, 62])),  -- dequant_matvec_a.py:19 scale tt.addptr
      (Op.mk 65 [128, 32] Elem.ptr (Action.view 64 [128, 1] [(some 0), none])),  -- dequant_matvec_a.py:19 scale tt.broadcast
      (Op.mk 66 [128, 32] Elem.ptr (Action.map (Fn.addptr 32) [65, 53])),  -- dequant_matvec_a.py:19 scale tt.addptr
      (Op.mk 67 [128, 32] Elem.float (Action.load false 66 (some 59) (some 10))),  -- dequant_matvec_a.py:18 scale tt.load
      (Op.mk 68 [128] (Elem.int 32) (Action.map (Fn.arith IntOp.rems 32) [37, 19])),  -- dequant_matvec_a.py:21 nibble arith.remsi
      (Op.mk 69 [128] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [68, 16])),  -- dequant_matvec_a.py:21 nibble arith.muli
      (Op.mk 70 [128, 1] (Elem.int 32) (Action.view 69 [128] [(some 0)])),  -- dequant_matvec_a.py:21 nibble tt.expand_dims
      (Op.mk 71 [128, 32] (Elem.int 32) (Action.view 70 [128, 1] [(some 0), none])),  -- dequant_matvec_a.py:21 nibble tt.broadcast
      (Op.mk 72 [128, 32] (Elem.int 32) (Action.map (Fn.arith IntOp.shrs 32) [56, 71])),  -- dequant_matvec_a.py:21 nibble arith.shrsi
      (Op.mk 73 [128, 32] (Elem.int 32) (Action.map (Fn.arith IntOp.and 32) [72, 15])),  -- dequant_matvec_a.py:21 nibble arith.andi
      (Op.mk 74 [128, 32] (Elem.int 32) (Action.map (Fn.arith IntOp.sub 32) [73, 14])),  -- dequant_matvec_a.py:22 w arith.subi
      (Op.mk 75 [128, 32] Elem.float (Action.map (Fn.float "arith.sitofp i32 f32") [74])),  -- dequant_matvec_a.py:22 w arith.sitofp
      (Op.mk 76 [128, 32] Elem.float (Action.map (Fn.float "arith.extf f16 f32") [67])),  -- dequant_matvec_a.py:22 w arith.extf
      (Op.mk 77 [128, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [75, 76])),  -- dequant_matvec_a.py:22 w arith.mulf
      (Op.mk 78 [128, 1] Elem.float (Action.view 43 [128] [(some 0)])),  -- dequant_matvec_a.py:23 acc tt.expand_dims
      (Op.mk 79 [128, 32] Elem.float (Action.view 78 [128, 1] [(some 0), none])),  -- dequant_matvec_a.py:23 acc tt.broadcast
      (Op.mk 80 [128, 32] Elem.float (Action.map (Fn.float "arith.mulf f32 f32") [77, 79])),  -- dequant_matvec_a.py:23 acc arith.mulf
      (Op.mk 84 [32] Elem.float (Action.reduce [80] [128, 32] 0 (Combiner.mk [81, 82] [(Prod.mk 83 (Prod.mk (Fn.float "arith.addf f32 f32") [81, 82]))] [83]) 0)),  -- dequant_matvec_a.py:23 acc tt.reduce
      (Op.mk 85 [32] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [34, 84]))]  -- dequant_matvec_a.py:23 acc arith.addf
    (Block.yield [85])) 86
  (Block.ops [
    (Op.mk 87 [32] Elem.ptr (Action.view 6 [] [])),  -- dequant_matvec_a.py:24 tt.splat
    (Op.mk 88 [32] Elem.ptr (Action.map (Fn.addptr 32) [87, 25])),  -- dequant_matvec_a.py:24 tt.addptr
    (Op.mk 89 [32] Elem.float (Action.map (Fn.float "arith.truncf f32 f16") [34])),  -- dequant_matvec_a.py:24 arith.truncf
    (Op.mk 90 [32] Elem.float (Action.store false 88 89 (some 27)))]  -- dequant_matvec_a.py:24 tt.store
  Block.ret))))

-- Buffers, by number: x, packed, scales, y.
noncomputable def path0 : Path := (Path.mk [] [
  (Expr.mul (Expr.lit 32) (Expr.input 0)),
  (Expr.mul (Expr.mul (Expr.lit 4) (Expr.input 0)) (Expr.input 1)),
  (Expr.mul (Expr.input 0) (Expr.input 1)),
  (Expr.input 1)] [
  (Command.clobber 3),
  (Command.launch [
    (Launch.mk kernel0 (Expr.div (Expr.add (Expr.input 1) (Expr.lit 31)) (Expr.lit 32)) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.pointer 3 (Expr.lit 0)), (Argument.int 32 (Expr.mul (Expr.lit 32) (Expr.input 0))), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path0_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [7, 8, 25, 37, 45, 60, 68, 86] [(LoopHint.mk 28 [(Evolution.linear (Term.lit 128) true), Evolution.arbitrary] [])]) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 31 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 31 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 32 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 28) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.known 0)) (Proof.fact 0 [])) (Proof.add (Proof.cut 32 (Proof.known 0)) (Proof.cut 32 (Proof.fact 2 [])))),
    (Proof.have 1 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.cut 2147483648 (Proof.add (Proof.mul (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.known 0)) (Proof.cut 4 (Proof.fact 3 [])))) (Proof.known 1)))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 1) (Proof.have 3 (Proof.fact 0 []) (Proof.have 5 (Proof.cases 4 (Proof.law Law.division [(Poly.term 31 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 32 [] Poly.zero)]) (Proof.known 4) (Proof.known 4)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.cut 2147483649 (Proof.add (Proof.mul (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.add (Proof.mul (Proof.nat 32) (Proof.add (Proof.cut 32 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2)))) (Proof.add (Proof.left (Proof.left (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 5))))))) (Proof.cut 4 (Proof.fact 3 [])))) (Proof.known 3))))))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 1 (Proof.hyp 0) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.hyp 2)) (Proof.add (Proof.add (Proof.mul (Proof.nat 4) (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1))))) (Proof.cut 32 (Proof.hyp 1))) (Proof.cut 32 (Proof.fact 2 []))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 0)))) (Proof.hyp 2)) (Proof.known 0)),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 0)))) (Proof.hyp 2)) (Proof.known 0)),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 0)))) (Proof.hyp 2)) (Proof.known 0)),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.known 0)) (Proof.hyp 1)) (Proof.add (Proof.add (Proof.mul (Proof.nat 4) (Proof.cut 128 (Proof.known 0))) (Proof.cut 32 (Proof.hyp 0))) (Proof.cut 32 (Proof.fact 2 [])))),
    (Proof.cases 0 Proof.denial (Proof.known 0) (Proof.known 0)),
    (Proof.have 3 (Proof.hyp 0) (Proof.have 5 (Proof.hyp 12) (Proof.have 6 (Proof.hyp 2) (Proof.have 9 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [4] (Poly.term (-1) [5] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 2)) (Proof.known 3)) (Proof.byContradiction 4 (Poly.term 31 [] (Poly.term (-1) [11] (Poly.term 1 [12] Poly.zero))) (Proof.add (Proof.add (Proof.known 4) (Proof.left (Proof.known 5))) (Proof.right (Proof.known 6)))))) (Proof.byContradiction 7 (Poly.term (-1) [4] (Poly.term 1 [5] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 32) (Proof.known 7)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 3))) (Proof.byContradiction 8 (Poly.term 31 [] (Poly.term 1 [11] (Poly.term (-1) [12] Poly.zero))) (Proof.add (Proof.add (Proof.known 8) (Proof.right (Proof.known 5))) (Proof.left (Proof.known 6)))))))) (Proof.have 12 (Proof.hyp 17) (Proof.have 13 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 12)) (Proof.left (Proof.known 12)))) (Proof.have 14 (Proof.hyp 7) (Proof.have 15 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 14)) (Proof.left (Proof.known 14)))) (Proof.have 18 (Proof.hyp 19) (Proof.have 19 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 18)) (Proof.left (Proof.known 18)))) (Proof.have 20 (Proof.hyp 9) (Proof.have 21 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 20)) (Proof.left (Proof.known 20)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 9)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9)))) (Proof.cases 10 (Proof.known 0) (Proof.cases 11 (Proof.known 10) (Proof.add (Proof.add (Proof.known 11) (Proof.known 13)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.add (Proof.add (Proof.known 11) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 13))) (Proof.known 15))) (Proof.cases 16 (Proof.known 10) (Proof.cases 17 (Proof.known 16) (Proof.add (Proof.add (Proof.known 17) (Proof.known 19)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 21))) (Proof.add (Proof.add (Proof.known 17) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 19))) (Proof.known 21))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 16))))))))))))))))))]))])

theorem path0_race_free : path0.StaysRaceFree contract :=
  race_free_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem race_free : launcher.RaceFree :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_race_free <| all_nil⟩

theorem covered : launcher.Covered := race_free.1

end DequantMatvecA

#print axioms DequantMatvecA.race_free
#print axioms DequantMatvecA.covered
