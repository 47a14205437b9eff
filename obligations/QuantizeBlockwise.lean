-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace QuantizeBlockwise

-- Inputs, by number: N.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [(Cond.le (Expr.lit 1) (Expr.input 0)), (Cond.le (Expr.input 0) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6]  -- _quantize_kernel(x_ptr, q_ptr, scale_ptr, n)
  (Block.ops [
    (Op.mk 7 [8, 64] Elem.float (Action.map (Fn.float "constant f32 f32 4602678819172646912") [])),  -- quantize_blockwise.py:15 q arith.constant
    (Op.mk 8 [8] Elem.float (Action.map (Fn.float "constant f32 f32 4638637247447433216") [])),  -- quantize_blockwise.py:14 scale arith.constant
    (Op.mk 9 [8] Elem.float (Action.map (Fn.float "constant f32 f32 4427486594215161552") [])),  -- quantize_blockwise.py:14 scale arith.constant
    (Op.mk 10 [8, 64] Elem.float (Action.map (Fn.float "constant f32 f32 0") [])),  -- quantize_blockwise.py:13 x arith.constant
    (Op.mk 11 [8, 1] (Elem.int 32) (Action.map (Fn.const 32 64) [])),  -- quantize_blockwise.py:11 offs arith.constant
    (Op.mk 12 [] (Elem.int 32) (Action.map (Fn.const 32 8) [])),  -- quantize_blockwise.py:10 blocks arith.constant
    (Op.mk 13 [] (Elem.int 32) (Action.programId 0)),  -- quantize_blockwise.py:10 blocks tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 12])),  -- quantize_blockwise.py:10 blocks arith.muli
    (Op.mk 15 [8] (Elem.int 32) (Action.range 0)),  -- quantize_blockwise.py:10 blocks tt.make_range
    (Op.mk 16 [8] (Elem.int 32) (Action.view 14 [] [])),  -- quantize_blockwise.py:10 blocks tt.splat
    (Op.mk 17 [8] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [16, 15])),  -- quantize_blockwise.py:10 blocks arith.addi
    (Op.mk 18 [8, 1] (Elem.int 32) (Action.view 17 [8] [(some 0)])),  -- quantize_blockwise.py:11 offs tt.expand_dims
    (Op.mk 19 [8, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [18, 11])),  -- quantize_blockwise.py:11 offs arith.muli
    (Op.mk 20 [64] (Elem.int 32) (Action.range 0)),  -- quantize_blockwise.py:11 offs tt.make_range
    (Op.mk 21 [1, 64] (Elem.int 32) (Action.view 20 [64] [(some 1)])),  -- quantize_blockwise.py:11 offs tt.expand_dims
    (Op.mk 22 [8, 64] (Elem.int 32) (Action.view 19 [8, 1] [(some 0), none])),  -- quantize_blockwise.py:11 offs tt.broadcast
    (Op.mk 23 [8, 64] (Elem.int 32) (Action.view 21 [1, 64] [none, (some 1)])),  -- quantize_blockwise.py:11 offs tt.broadcast
    (Op.mk 24 [8, 64] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [22, 23])),  -- quantize_blockwise.py:11 offs arith.addi
    (Op.mk 25 [8, 64] (Elem.int 32) (Action.view 6 [] [])),  -- quantize_blockwise.py:12 mask tt.splat
    (Op.mk 26 [8, 64] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [24, 25])),  -- quantize_blockwise.py:12 mask arith.cmpi
    (Op.mk 27 [8, 64] Elem.ptr (Action.view 3 [] [])),  -- quantize_blockwise.py:13 x tt.splat
    (Op.mk 28 [8, 64] Elem.ptr (Action.map (Fn.addptr 32) [27, 24])),  -- quantize_blockwise.py:13 x tt.addptr
    (Op.mk 29 [8, 64] Elem.float (Action.load false 28 (some 26) (some 10))),  -- quantize_blockwise.py:13 x tt.load
    (Op.mk 30 [8, 64] Elem.float (Action.map (Fn.float "math.absf f32 f32") [29])),  -- quantize_blockwise.py:14 scale math.absf
    (Op.mk 34 [8] Elem.float (Action.reduce [30] [8, 64] 1 (Combiner.mk [31, 32] [(Prod.mk 33 (Prod.mk (Fn.float "arith.maxnumf f32 f32") [31, 32]))] [33]) 0)),  -- quantize_blockwise.py:14 scale tt.reduce
    (Op.mk 35 [8] Elem.float (Action.map (Fn.float "arith.maxnumf f32 f32") [34, 9])),  -- quantize_blockwise.py:14 scale arith.maxnumf
    (Op.mk 36 [8] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [35, 8])),  -- quantize_blockwise.py:14 scale arith.divf
    (Op.mk 37 [8, 1] Elem.float (Action.view 36 [8] [(some 0)])),  -- quantize_blockwise.py:15 q tt.expand_dims
    (Op.mk 38 [8, 64] Elem.float (Action.view 37 [8, 1] [(some 0), none])),  -- quantize_blockwise.py:15 q tt.broadcast
    (Op.mk 39 [8, 64] Elem.float (Action.map (Fn.float "arith.divf f32 f32") [29, 38])),  -- quantize_blockwise.py:15 q arith.divf
    (Op.mk 40 [8, 64] Elem.float (Action.map (Fn.float "arith.addf f32 f32") [39, 7])),  -- quantize_blockwise.py:15 q arith.addf
    (Op.mk 41 [8, 64] Elem.float (Action.map (Fn.float "math.floor f32 f32") [40])),  -- quantize_blockwise.py:15 q math.floor
    (Op.mk 42 [8, 64] Elem.ptr (Action.view 4 [] [])),  -- quantize_blockwise.py:16 tt.splat
    (Op.mk 43 [8, 64] Elem.ptr (Action.map (Fn.addptr 32) [42, 24])),  -- quantize_blockwise.py:16 tt.addptr
    (Op.mk 44 [8, 64] (Elem.int 8) (Action.map (Fn.float "arith.fptosi f32 i8") [41])),  -- quantize_blockwise.py:16 arith.fptosi
    (Op.mk 45 [8, 64] (Elem.int 8) (Action.store false 43 44 (some 26))),  -- quantize_blockwise.py:16 tt.store
    (Op.mk 46 [8] Elem.ptr (Action.view 5 [] [])),  -- quantize_blockwise.py:17 tt.splat
    (Op.mk 47 [8] Elem.ptr (Action.map (Fn.addptr 32) [46, 17])),  -- quantize_blockwise.py:17 tt.addptr
    (Op.mk 48 [8] Elem.float (Action.store false 47 36 none))]  -- quantize_blockwise.py:17 tt.store
  Block.ret))

-- Buffers, by number: x, q, scales.
noncomputable def path0 : Path := (Path.mk [] [(Expr.input 0), (Expr.input 0), (Expr.div (Expr.add (Expr.input 0) (Expr.lit 63)) (Expr.lit 64))] [
  (Command.clobber 1),
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel0 (Expr.div (Expr.add (Expr.div (Expr.add (Expr.input 0) (Expr.lit 63)) (Expr.lit 64)) (Expr.lit 7)) (Expr.lit 8)) (Expr.lit 1) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.input 0))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [6, 24] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 63 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 64 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 7 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 8 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 63 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 64 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 7 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 8 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 8 [5] (Poly.term 1 [11] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 8 [6] (Poly.term 1 [13] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 3) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 0 [])) (Proof.add (Proof.known 0) (Proof.fact 1 []))),
    (Proof.have 1 (Proof.hyp 1) (Proof.have 2 (Proof.hyp 0) (Proof.have 3 (Proof.hyp 2) (Proof.have 5 (Proof.cases 4 (Proof.law Law.division [(Poly.term 7 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 8 [] Poly.zero)]) (Proof.known 4) (Proof.known 4)) (Proof.have 7 (Proof.cases 6 (Proof.law Law.division [(Poly.term 63 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 64 [] Poly.zero)]) (Proof.known 6) (Proof.known 6)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 8 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2)))) (Proof.left (Proof.known 3))) (Proof.add (Proof.add (Proof.mul (Proof.nat 64) (Proof.add (Proof.mul (Proof.nat 8) (Proof.add (Proof.cut 8 (Proof.add (Proof.cut 64 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2)))) (Proof.right (Proof.known 3)))) (Proof.add (Proof.left (Proof.left (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 5))))))) (Proof.add (Proof.left (Proof.left (Proof.known 7))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 7)))))) (Proof.fact 1 [])))))))),
    (Proof.have 3 (Proof.hyp 0) (Proof.have 5 (Proof.hyp 12) (Proof.have 6 (Proof.hyp 3) (Proof.have 7 (Proof.hyp 11) (Proof.have 8 (Proof.hyp 2) (Proof.have 11 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [5] (Poly.term (-1) [6] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 512) (Proof.known 2)) (Proof.known 3)) (Proof.byContradiction 4 (Poly.term 511 [] (Poly.term (-64) [11] (Poly.term 64 [13] (Poly.term (-1) [15] (Poly.term 1 [16] Poly.zero))))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 4) (Proof.left (Proof.known 5))) (Proof.right (Proof.known 6)))) (Proof.left (Proof.known 7))) (Proof.right (Proof.known 8)))))) (Proof.byContradiction 9 (Poly.term (-1) [5] (Poly.term 1 [6] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 512) (Proof.known 9)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 3))) (Proof.byContradiction 10 (Poly.term 511 [] (Poly.term 64 [11] (Poly.term (-64) [13] (Poly.term 1 [15] (Poly.term (-1) [16] Poly.zero))))) (Proof.add (Proof.add (Proof.cut 64 (Proof.add (Proof.add (Proof.known 10) (Proof.right (Proof.known 5))) (Proof.left (Proof.known 6)))) (Proof.right (Proof.known 7))) (Proof.left (Proof.known 8)))))))) (Proof.have 14 (Proof.hyp 15) (Proof.have 15 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 14)) (Proof.left (Proof.known 14)))) (Proof.have 16 (Proof.hyp 6) (Proof.have 17 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 16)) (Proof.left (Proof.known 16)))) (Proof.have 20 (Proof.hyp 17) (Proof.have 21 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 20)) (Proof.left (Proof.known 20)))) (Proof.have 22 (Proof.hyp 8) (Proof.have 23 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 22)) (Proof.left (Proof.known 22)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 11)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 11)))) (Proof.cases 12 (Proof.known 0) (Proof.cases 13 (Proof.known 12) (Proof.add (Proof.add (Proof.known 13) (Proof.known 15)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 17))) (Proof.add (Proof.add (Proof.known 13) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.known 17))) (Proof.cases 18 (Proof.known 12) (Proof.cases 19 (Proof.known 18) (Proof.add (Proof.add (Proof.known 19) (Proof.known 21)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 23))) (Proof.add (Proof.add (Proof.known 19) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 21))) (Proof.known 23))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 18)))))))))))))))))))),
    (Proof.have 5 (Proof.hyp 8) (Proof.have 6 (Proof.left (Proof.known 5)) (Proof.have 7 (Proof.hyp 9) (Proof.have 8 (Proof.right (Proof.known 5)) (Proof.have 10 (Proof.cases 9 (Proof.law Law.division [(Poly.term 7 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 8 [] Poly.zero)]) (Proof.known 9) (Proof.known 9)) (Proof.have 11 (Proof.add (Proof.left (Proof.left (Proof.known 10))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 10))))) (Proof.have 13 (Proof.cases 12 (Proof.law Law.division [(Poly.term 63 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 64 [] Poly.zero)]) (Proof.known 12) (Proof.known 12)) (Proof.have 14 (Proof.add (Proof.left (Proof.left (Proof.known 13))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 13))))) (Proof.have 15 (Proof.fact 1 []) (Proof.have 18 (Proof.hyp 1) (Proof.have 19 (Proof.left (Proof.known 18)) (Proof.have 20 (Proof.hyp 2) (Proof.have 21 (Proof.right (Proof.known 18)) (Proof.have 22 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 3 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 8 [6] (Poly.term 1 [13] Poly.zero))])) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.cut 8 (Proof.add (Proof.known 4) (Proof.known 6))) (Proof.left (Proof.known 7))) (Proof.add (Proof.add (Proof.mul (Proof.nat 64) (Proof.add (Proof.mul (Proof.nat 8) (Proof.add (Proof.cut 8 (Proof.add (Proof.known 4) (Proof.known 8))) (Proof.right (Proof.known 7)))) (Proof.known 11))) (Proof.known 14)) (Proof.known 15))) (Proof.known 3))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 16 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 8 [5] (Poly.term 1 [11] Poly.zero))])) (Proof.cases 17 (Proof.known 16) (Proof.add (Proof.cut 8 (Proof.add (Proof.known 17) (Proof.known 19))) (Proof.left (Proof.known 20))) (Proof.add (Proof.add (Proof.mul (Proof.nat 64) (Proof.add (Proof.mul (Proof.nat 8) (Proof.add (Proof.cut 8 (Proof.add (Proof.known 17) (Proof.known 21))) (Proof.right (Proof.known 20)))) (Proof.known 11))) (Proof.known 14)) (Proof.known 15))) (Proof.known 16)))) (Proof.have 26 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [5] (Poly.term (-1) [6] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 8) (Proof.known 2)) (Proof.known 22)) (Proof.byContradiction 23 (Poly.term 7 [] (Poly.term (-1) [11] (Poly.term 1 [13] Poly.zero))) (Proof.add (Proof.add (Proof.known 23) (Proof.known 6)) (Proof.known 21))))) (Proof.byContradiction 24 (Poly.term (-1) [5] (Poly.term 1 [6] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 8) (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 22))) (Proof.byContradiction 25 (Poly.term 7 [] (Poly.term 1 [11] (Poly.term (-1) [13] Poly.zero))) (Proof.add (Proof.add (Proof.known 25) (Proof.known 8)) (Proof.known 19))))))) (Proof.have 29 (Proof.hyp 11) (Proof.have 30 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 29)) (Proof.left (Proof.known 29)))) (Proof.have 31 (Proof.hyp 4) (Proof.have 32 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 31)) (Proof.left (Proof.known 31)))) (Proof.have 35 (Proof.hyp 13) (Proof.have 36 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 35)) (Proof.left (Proof.known 35)))) (Proof.have 37 (Proof.hyp 6) (Proof.have 38 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 37)) (Proof.left (Proof.known 37)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 26)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 26)))) (Proof.cases 27 (Proof.known 0) (Proof.cases 28 (Proof.known 27) (Proof.add (Proof.add (Proof.known 28) (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32))) (Proof.add (Proof.add (Proof.known 28) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 30))) (Proof.known 32))) (Proof.cases 33 (Proof.known 27) (Proof.cases 34 (Proof.known 33) (Proof.add (Proof.add (Proof.known 34) (Proof.known 36)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 38))) (Proof.add (Proof.add (Proof.known 34) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 36))) (Proof.known 38))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 33)))))))))))))))))))))))))))))]))])

theorem path0_race_free : path0.StaysRaceFree contract :=
  race_free_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem race_free : launcher.RaceFree :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_race_free <| all_nil⟩

theorem covered : launcher.Covered := race_free.1

end QuantizeBlockwise

#print axioms QuantizeBlockwise.race_free
#print axioms QuantizeBlockwise.covered
