-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace TransposeB

-- Inputs, by number: C, P.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.mul (Expr.mul (Expr.lit 16) (Expr.input 0)) (Expr.input 1)) (Expr.lit 1073741824))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6]  -- _channels_last_kernel(src_ptr, dst_ptr, channels, pixels)
  (Block.ops [
    (Op.mk 7 [] (Elem.int 32) (Action.map (Fn.const 32 16) [])),  -- transpose_b.py:11 arith.constant
    (Op.mk 8 [] (Elem.int 32) (Action.programId 0)),  -- transpose_b.py:12 chans tt.get_program_id
    (Op.mk 9 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [8, 7])),  -- transpose_b.py:12 chans arith.muli
    (Op.mk 10 [16] (Elem.int 32) (Action.range 0)),  -- transpose_b.py:12 chans tt.make_range
    (Op.mk 11 [16] (Elem.int 32) (Action.view 9 [] [])),  -- transpose_b.py:12 chans tt.splat
    (Op.mk 12 [16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [11, 10])),  -- transpose_b.py:12 chans arith.addi
    (Op.mk 13 [] (Elem.int 32) (Action.programId 2)),  -- transpose_b.py:13 tile tt.get_program_id
    (Op.mk 14 [] (Elem.int 32) (Action.numPrograms 1)),  -- transpose_b.py:13 tile tt.get_num_programs
    (Op.mk 15 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [13, 14])),  -- transpose_b.py:13 tile arith.muli
    (Op.mk 16 [] (Elem.int 32) (Action.programId 1)),  -- transpose_b.py:13 tile tt.get_program_id
    (Op.mk 17 [] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [15, 16])),  -- transpose_b.py:13 tile arith.addi
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [17, 7])),  -- transpose_b.py:14 pix arith.muli
    (Op.mk 19 [16] (Elem.int 32) (Action.view 18 [] [])),  -- transpose_b.py:14 pix tt.splat
    (Op.mk 20 [16] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [19, 10])),  -- transpose_b.py:14 pix arith.addi
    (Op.mk 21 [16, 1] (Elem.int 32) (Action.view 12 [16] [(some 0)])),  -- transpose_b.py:15 mask tt.expand_dims
    (Op.mk 22 [16, 1] (Elem.int 32) (Action.view 5 [] [])),  -- transpose_b.py:15 mask tt.splat
    (Op.mk 23 [16, 1] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [21, 22])),  -- transpose_b.py:15 mask arith.cmpi
    (Op.mk 24 [16, 1] (Elem.int 32) (Action.view 6 [] [])),  -- transpose_b.py:16 values tt.splat
    (Op.mk 25 [16, 1] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [21, 24])),  -- transpose_b.py:16 values arith.muli
    (Op.mk 26 [16, 1] Elem.ptr (Action.view 3 [] [])),  -- transpose_b.py:16 values tt.splat
    (Op.mk 27 [16, 1] Elem.ptr (Action.map (Fn.addptr 32) [26, 25])),  -- transpose_b.py:16 values tt.addptr
    (Op.mk 28 [1, 16] (Elem.int 32) (Action.view 20 [16] [(some 1)])),  -- transpose_b.py:16 values tt.expand_dims
    (Op.mk 29 [16, 16] Elem.ptr (Action.view 27 [16, 1] [(some 0), none])),  -- transpose_b.py:16 values tt.broadcast
    (Op.mk 30 [16, 16] (Elem.int 32) (Action.view 28 [1, 16] [none, (some 1)])),  -- transpose_b.py:16 values tt.broadcast
    (Op.mk 31 [16, 16] Elem.ptr (Action.map (Fn.addptr 32) [29, 30])),  -- transpose_b.py:16 values tt.addptr
    (Op.mk 32 [16, 16] (Elem.int 1) (Action.view 23 [16, 1] [(some 0), none])),  -- transpose_b.py:16 values tt.broadcast
    (Op.mk 33 [16, 16] Elem.float (Action.load false 31 (some 32) none)),  -- transpose_b.py:16 values tt.load
    (Op.mk 34 [1, 16] (Elem.int 32) (Action.view 5 [] [])),  -- transpose_b.py:17 tt.splat
    (Op.mk 35 [1, 16] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [28, 34])),  -- transpose_b.py:17 arith.muli
    (Op.mk 36 [1, 16] Elem.ptr (Action.view 4 [] [])),  -- transpose_b.py:17 tt.splat
    (Op.mk 37 [1, 16] Elem.ptr (Action.map (Fn.addptr 32) [36, 35])),  -- transpose_b.py:17 tt.addptr
    (Op.mk 38 [16, 16] Elem.ptr (Action.view 37 [1, 16] [none, (some 1)])),  -- transpose_b.py:17 tt.broadcast
    (Op.mk 39 [16, 16] (Elem.int 32) (Action.view 21 [16, 1] [(some 0), none])),  -- transpose_b.py:17 tt.broadcast
    (Op.mk 40 [16, 16] Elem.ptr (Action.map (Fn.addptr 32) [38, 39])),  -- transpose_b.py:17 tt.addptr
    (Op.mk 41 [16, 16] Elem.float (Action.store false 40 33 (some 32)))]  -- transpose_b.py:17 tt.store
  Block.ret))

-- Buffers, by number: x, out.
noncomputable def path0 : Path := (Path.mk [] [
  (Expr.mul (Expr.mul (Expr.lit 16) (Expr.input 0)) (Expr.input 1)),
  (Expr.mul (Expr.mul (Expr.lit 16) (Expr.input 0)) (Expr.input 1))] [
  (Command.clobber 1),
  (Command.launch [
    (Launch.mk kernel0 (Expr.div (Expr.add (Expr.input 0) (Expr.lit 15)) (Expr.lit 16)) (Expr.div (Expr.sub (Expr.add (Expr.input 1) (Expr.div (Expr.add (Expr.input 1) (Expr.lit 65534)) (Expr.lit 65535))) (Expr.lit 1)) (Expr.div (Expr.add (Expr.input 1) (Expr.lit 65534)) (Expr.lit 65535))) (Expr.div (Expr.add (Expr.input 1) (Expr.lit 65534)) (Expr.lit 65535)) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.int 32 (Expr.input 0)), (Argument.int 32 (Expr.mul (Expr.lit 16) (Expr.input 1)))])])])

noncomputable def path0_advice : Advice := (Advice.mk [] [] [
  (Prod.mk (Hints.mk [5, 12] []) (Cert.mk [
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 65534 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 65535 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 65534 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 65535 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term (-1) [] (Poly.term 1 [1] (Poly.term 1 [2] Poly.zero))) (Poly.term 1 [2] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term (-1) [] (Poly.term 1 [1] (Poly.term 1 [2] Poly.zero))) (Poly.term 1 [2] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 15 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 16 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 15 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 16 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 16 [10, 0] (Poly.term 16 [12, 4, 0] (Poly.term 1 [16, 0] Poly.zero))) Poly.zero),
    (Atom.mk (Symbol.lane 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 32) (Poly.term 16 [11, 0] (Poly.term 16 [13, 4, 0] (Poly.term 1 [18, 0] Poly.zero))) Poly.zero)] [
    (Proof.have 1 (Proof.fact 0 []) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.known 1)) (Proof.add (Proof.known 0) (Proof.add (Proof.cut 16 (Proof.fact 2 [])) (Proof.mul (Proof.add (Proof.known 1) (Proof.nat 1)) (Proof.fact 1 [])))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 1) (Proof.have 4 (Proof.cases 3 (Proof.law Law.division [(Poly.term 15 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 16 [] Poly.zero)]) (Proof.known 3) (Proof.known 3)) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 16 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.mul (Proof.nat 16) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2)))) (Proof.add (Proof.left (Proof.left (Proof.known 4))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 4)))))) (Proof.add (Proof.cut 16 (Proof.fact 2 [])) (Proof.mul (Proof.add (Proof.fact 0 []) (Proof.nat 1)) (Proof.fact 1 [])))))))),
    (Proof.have 5 (Proof.fact 0 []) (Proof.have 6 (Proof.add (Proof.known 5) (Proof.nat 1)) (Proof.have 7 (Proof.hyp 12) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 12 (Proof.cases 11 (Proof.law Law.division [(Poly.term 65534 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 65535 [] Poly.zero)]) (Proof.known 11) (Proof.known 11)) (Proof.have 13 (Proof.left (Proof.known 12)) (Proof.have 14 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 12))) (Proof.have 15 (Proof.add (Proof.right (Proof.known 13)) (Proof.known 14)) (Proof.have 16 (Proof.fact 1 []) (Proof.have 19 (Proof.cases 17 (Proof.law Law.division [(Poly.term (-1) [] (Poly.term 1 [1] (Poly.term 1 [2] Poly.zero))), (Poly.term 1 [2] Poly.zero)]) (Proof.add (Proof.known 17) (Proof.byContradiction 18 (Poly.term (-1) [] (Poly.term 1 [2] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 65535) (Proof.known 18)) (Proof.known 15)) (Proof.known 16)))) (Proof.known 17)) (Proof.have 20 (Proof.left (Proof.known 19)) (Proof.have 21 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 19))) (Proof.have 23 (Proof.mul (Proof.add (Proof.byContradiction 9 (Poly.term (-1) [] (Poly.term 1 [4] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.byContradiction 10 (Poly.term 1 [2] Poly.zero) (Proof.add (Proof.add (Proof.mul (Proof.nat 65535) (Proof.known 10)) (Proof.known 15)) (Proof.known 16))) (Proof.known 9)) (Proof.add (Proof.right (Proof.known 20)) (Proof.known 21))) (Proof.byContradiction 22 (Poly.term (-1) [] (Poly.term 1 [1] Poly.zero)) (Proof.add (Proof.known 22) (Proof.known 16))))) (Proof.nat 1)) (Proof.known 6)) (Proof.have 24 (Proof.hyp 17) (Proof.have 25 (Proof.hyp 15) (Proof.have 26 (Proof.left (Proof.known 25)) (Proof.have 27 (Proof.right (Proof.known 7)) (Proof.have 28 (Proof.right (Proof.known 25)) (Proof.have 29 (Proof.add (Proof.left (Proof.known 20)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 21))) (Proof.have 30 (Proof.add (Proof.left (Proof.known 13)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 14))) (Proof.have 31 (Proof.cut 16 (Proof.fact 2 [])) (Proof.have 34 (Proof.hyp 3) (Proof.have 35 (Proof.left (Proof.known 34)) (Proof.have 36 (Proof.hyp 8) (Proof.have 37 (Proof.hyp 6) (Proof.have 38 (Proof.left (Proof.known 37)) (Proof.have 39 (Proof.right (Proof.known 34)) (Proof.have 40 (Proof.right (Proof.known 37)) (Proof.have 41 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 3 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 16 [11, 0] (Poly.term 16 [13, 4, 0] (Poly.term 1 [18, 0] Poly.zero)))])) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.known 4) (Proof.mul (Proof.known 6) (Proof.known 8)))) (Proof.mul (Proof.known 23) (Proof.left (Proof.known 24)))) (Proof.mul (Proof.known 6) (Proof.known 26))) (Proof.add (Proof.cut 65551 (Proof.add (Proof.add (Proof.mul (Proof.nat 65535) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 4) (Proof.mul (Proof.known 6) (Proof.known 27))) (Proof.mul (Proof.mul (Proof.nat 16) (Proof.known 23)) (Proof.right (Proof.known 24)))) (Proof.mul (Proof.mul (Proof.nat 16) (Proof.known 6)) (Proof.known 28))) (Proof.mul (Proof.mul (Proof.nat 16) (Proof.known 6)) (Proof.known 29)))) (Proof.mul (Proof.mul (Proof.nat 16) (Proof.known 6)) (Proof.known 30))) (Proof.mul (Proof.nat 1048576) (Proof.known 31)))) (Proof.known 5))) (Proof.known 3))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 32 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 16 [10, 0] (Poly.term 16 [12, 4, 0] (Poly.term 1 [16, 0] Poly.zero)))])) (Proof.cases 33 (Proof.known 32) (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.known 33) (Proof.mul (Proof.known 6) (Proof.known 35)))) (Proof.mul (Proof.known 23) (Proof.left (Proof.known 36)))) (Proof.mul (Proof.known 6) (Proof.known 38))) (Proof.add (Proof.cut 65551 (Proof.add (Proof.add (Proof.mul (Proof.nat 65535) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 33) (Proof.mul (Proof.known 6) (Proof.known 39))) (Proof.mul (Proof.mul (Proof.nat 16) (Proof.known 23)) (Proof.right (Proof.known 36)))) (Proof.mul (Proof.mul (Proof.nat 16) (Proof.known 6)) (Proof.known 40))) (Proof.mul (Proof.mul (Proof.nat 16) (Proof.known 6)) (Proof.known 29)))) (Proof.mul (Proof.mul (Proof.nat 16) (Proof.known 6)) (Proof.known 30))) (Proof.mul (Proof.nat 1048576) (Proof.known 31)))) (Proof.known 5))) (Proof.known 32)))) (Proof.have 43 (Proof.mul (Proof.nat 16) (Proof.known 23)) (Proof.have 46 (Proof.hyp 11) (Proof.have 47 (Proof.left (Proof.known 46)) (Proof.have 48 (Proof.hyp 1) (Proof.have 49 (Proof.left (Proof.hyp 13)) (Proof.have 52 (Proof.hyp 10) (Proof.have 53 (Proof.hyp 2) (Proof.have 54 (Proof.left (Proof.known 53)) (Proof.have 55 (Proof.left (Proof.hyp 4)) (Proof.have 56 (Proof.antisymm (Proof.byContradiction 42 (Poly.term 1 [12] (Poly.term (-1) [13] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 43) (Proof.known 42)) (Proof.known 41)) (Proof.byContradiction 44 (Poly.term (-1) [] (Poly.term 16 [4, 0] (Poly.term (-16) [8] (Poly.term 16 [9] (Poly.term (-16) [10, 0] (Poly.term 16 [11, 0] (Poly.term (-1) [14] (Poly.term 1 [15] (Poly.term (-1) [16, 0] (Poly.term 1 [18, 0] Poly.zero)))))))))) (Proof.add (Proof.add (Proof.byContradiction 45 (Poly.term (-1) [4] (Poly.term 1 [10] (Poly.term (-1) [11] Poly.zero))) (Proof.add (Proof.add (Proof.mul (Proof.known 6) (Proof.known 45)) (Proof.cut 16 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 44) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.mul (Proof.known 6) (Proof.known 39))) (Proof.known 47)) (Proof.known 48)))) (Proof.known 49))) (Proof.known 26)) (Proof.known 40))))) (Proof.byContradiction 50 (Poly.term (-1) [12] (Poly.term 1 [13] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 43) (Proof.known 50)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 41))) (Proof.byContradiction 51 (Poly.term (-1) [] (Poly.term 16 [4, 0] (Poly.term 16 [8] (Poly.term (-16) [9] (Poly.term 16 [10, 0] (Poly.term (-16) [11, 0] (Poly.term 1 [14] (Poly.term (-1) [15] (Poly.term 1 [16, 0] (Poly.term (-1) [18, 0] Poly.zero)))))))))) (Proof.add (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 51) (Proof.mul (Proof.known 6) (Proof.known 27))) (Proof.mul (Proof.known 6) (Proof.known 35))) (Proof.known 52)) (Proof.known 54))) (Proof.mul (Proof.known 6) (Proof.known 28))) (Proof.mul (Proof.known 6) (Proof.known 38))) (Proof.known 55)))))) (Proof.have 57 (Proof.add (Proof.known 41) (Proof.scale (Poly.term (-16) [4, 0] Poly.zero) (Proof.known 56))) (Proof.have 59 (Proof.mul (Proof.nat 16) (Proof.known 6)) (Proof.have 63 (Proof.antisymm (Proof.byContradiction 58 (Poly.term 1 [10] (Poly.term (-1) [11] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 59) (Proof.known 58)) (Proof.known 57)) (Proof.byContradiction 60 (Poly.term (-1) [] (Poly.term 16 [0] (Poly.term (-16) [8] (Poly.term 16 [9] (Poly.term (-1) [14] (Poly.term 1 [15] (Poly.term (-1) [16, 0] (Poly.term 1 [18, 0] Poly.zero)))))))) (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 60) (Proof.mul (Proof.known 6) (Proof.known 8))) (Proof.mul (Proof.known 6) (Proof.known 39))) (Proof.known 47)) (Proof.known 48))) (Proof.known 49))))) (Proof.byContradiction 61 (Poly.term (-1) [10] (Poly.term 1 [11] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 59) (Proof.known 61)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 57))) (Proof.byContradiction 62 (Poly.term (-1) [] (Poly.term 16 [0] (Poly.term 16 [8] (Poly.term (-16) [9] (Poly.term 1 [14] (Poly.term (-1) [15] (Poly.term 1 [16, 0] (Poly.term (-1) [18, 0] Poly.zero)))))))) (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 62) (Proof.mul (Proof.known 6) (Proof.known 27))) (Proof.mul (Proof.known 6) (Proof.known 35))) (Proof.known 52)) (Proof.known 54))) (Proof.known 55)))))) (Proof.have 64 (Proof.add (Proof.known 57) (Proof.scale (Poly.term (-16) [0] Poly.zero) (Proof.known 63))) (Proof.have 69 (Proof.add (Proof.known 64) (Proof.scale (Poly.term (-1) [0] Poly.zero) (Proof.antisymm (Proof.byContradiction 65 (Poly.term 1 [16] (Poly.term (-1) [18] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 6) (Proof.known 65)) (Proof.known 64)) (Proof.byContradiction 66 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-16) [8] (Poly.term 16 [9] (Poly.term (-1) [14] (Poly.term 1 [15] Poly.zero)))))) (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.known 66) (Proof.known 47)) (Proof.known 48))) (Proof.known 49))))) (Proof.byContradiction 67 (Poly.term (-1) [16] (Poly.term 1 [18] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 6) (Proof.known 67)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 64))) (Proof.byContradiction 68 (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term 16 [8] (Poly.term (-16) [9] (Poly.term 1 [14] (Poly.term (-1) [15] Poly.zero)))))) (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.known 68) (Proof.known 52)) (Proof.known 54))) (Proof.known 55)))))))) (Proof.have 73 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [8] (Poly.term (-1) [9] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 16) (Proof.known 2)) (Proof.known 69)) (Proof.byContradiction 70 (Poly.term 15 [] (Poly.term (-1) [14] (Poly.term 1 [15] Poly.zero))) (Proof.add (Proof.add (Proof.known 70) (Proof.known 47)) (Proof.right (Proof.known 53)))))) (Proof.byContradiction 71 (Poly.term (-1) [8] (Poly.term 1 [9] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 16) (Proof.known 71)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 69))) (Proof.byContradiction 72 (Poly.term 15 [] (Poly.term 1 [14] (Poly.term (-1) [15] Poly.zero))) (Proof.add (Proof.add (Proof.known 72) (Proof.right (Proof.known 46))) (Proof.known 54))))))) (Proof.have 76 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 63)) (Proof.have 79 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 56)) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 73)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 73)))) (Proof.cases 74 (Proof.known 0) (Proof.cases 75 (Proof.known 74) (Proof.add (Proof.known 75) (Proof.known 76)) (Proof.add (Proof.known 75) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 76)))) (Proof.cases 77 (Proof.known 74) (Proof.cases 78 (Proof.known 77) (Proof.add (Proof.known 78) (Proof.known 79)) (Proof.add (Proof.known 78) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 79)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 77)))))))))))))))))))))))))))))))))))))))))))))))))))))]))])

theorem path0_race_free : path0.StaysRaceFree contract :=
  race_free_of_check lemmas path0_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0] []

noncomputable def coverage : Cert := (Cert.mk [] [(Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.left Proof.denial)))])

theorem race_free : launcher.RaceFree :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_race_free <| all_nil⟩

theorem covered : launcher.Covered := race_free.1

end TransposeB

#print axioms TransposeB.race_free
#print axioms TransposeB.covered
