-- warpproof obligation v1 (kernel-only)
import Warpproof.Obligation
open Warpproof Warpproof.Ttir
set_option maxRecDepth 100000
set_option maxHeartbeats 0
namespace EmbeddingFwd

-- Inputs, by number: V, D, T.

def lemmas : List Lemma := []

-- The launcher.

noncomputable def contract : List Cond := [
  (Cond.le (Expr.lit 1) (Expr.input 0)),
  (Cond.le (Expr.lit 1) (Expr.input 1)),
  (Cond.le (Expr.lit 1) (Expr.input 2)),
  (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.input 2) (Expr.bound 0))) (Cond.le (Expr.lit 0) (Expr.element 1 32 (Expr.bound 0)))),
  (Cond.or (Cond.or (Cond.not (Cond.le (Expr.lit 0) (Expr.bound 0))) (Cond.le (Expr.input 2) (Expr.bound 0))) (Cond.not (Cond.le (Expr.input 0) (Expr.element 1 32 (Expr.bound 0))))),
  (Cond.le (Expr.input 1) (Expr.lit 65536)),
  (Cond.le (Expr.mul (Expr.input 0) (Expr.input 1)) (Expr.lit 68719476736)),
  (Cond.le (Expr.input 2) (Expr.lit 68719476736))]

noncomputable def kernel0 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _embedding_kernel(table_ptr, ids_ptr, out_ptr, n_tokens, dim)
  (Block.ops [
    (Op.mk 8 [] (Elem.int 32) (Action.map (Fn.const 32 128) [])),  -- embedding_fwd.py:11 cols arith.constant
    (Op.mk 9 [] (Elem.int 64) (Action.map (Fn.const 64 16) [])),  -- embedding_fwd.py:10 tokens arith.constant
    (Op.mk 10 [] (Elem.int 32) (Action.programId 0)),  -- embedding_fwd.py:10 tokens tt.get_program_id
    (Op.mk 11 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [10])),  -- embedding_fwd.py:10 tokens arith.extsi
    (Op.mk 12 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [11, 9])),  -- embedding_fwd.py:10 tokens arith.muli
    (Op.mk 13 [16] (Elem.int 32) (Action.range 0)),  -- embedding_fwd.py:10 tokens tt.make_range
    (Op.mk 14 [16] (Elem.int 64) (Action.map (Fn.cast true 32 64) [13])),  -- embedding_fwd.py:10 tokens arith.extsi
    (Op.mk 15 [16] (Elem.int 64) (Action.view 12 [] [])),  -- embedding_fwd.py:10 tokens tt.splat
    (Op.mk 16 [16] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [15, 14])),  -- embedding_fwd.py:10 tokens arith.addi
    (Op.mk 17 [] (Elem.int 32) (Action.programId 1)),  -- embedding_fwd.py:11 cols tt.get_program_id
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [17, 8])),  -- embedding_fwd.py:11 cols arith.muli
    (Op.mk 19 [128] (Elem.int 32) (Action.range 0)),  -- embedding_fwd.py:11 cols tt.make_range
    (Op.mk 20 [128] (Elem.int 32) (Action.view 18 [] [])),  -- embedding_fwd.py:11 cols tt.splat
    (Op.mk 21 [128] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [20, 19])),  -- embedding_fwd.py:11 cols arith.addi
    (Op.mk 22 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [6])),  -- embedding_fwd.py:12 token_ok arith.extsi
    (Op.mk 23 [16] (Elem.int 64) (Action.view 22 [] [])),  -- embedding_fwd.py:12 token_ok tt.splat
    (Op.mk 24 [16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 64) [16, 23])),  -- embedding_fwd.py:12 token_ok arith.cmpi
    (Op.mk 25 [16] Elem.ptr (Action.view 4 [] [])),  -- embedding_fwd.py:13 ids tt.splat
    (Op.mk 26 [16] Elem.ptr (Action.map (Fn.addptr 64) [25, 16])),  -- embedding_fwd.py:13 ids tt.addptr
    (Op.mk 27 [16] (Elem.int 32) (Action.load false 26 (some 24) none)),  -- embedding_fwd.py:13 ids tt.load
    (Op.mk 28 [16] (Elem.int 64) (Action.map (Fn.cast true 32 64) [27])),  -- embedding_fwd.py:13 ids arith.extsi
    (Op.mk 29 [16, 1] (Elem.int 1) (Action.view 24 [16] [(some 0)])),  -- embedding_fwd.py:14 mask tt.expand_dims
    (Op.mk 30 [1, 128] (Elem.int 32) (Action.view 21 [128] [(some 1)])),  -- embedding_fwd.py:14 mask tt.expand_dims
    (Op.mk 31 [1, 128] (Elem.int 32) (Action.view 7 [] [])),  -- embedding_fwd.py:14 mask tt.splat
    (Op.mk 32 [1, 128] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [30, 31])),  -- embedding_fwd.py:14 mask arith.cmpi
    (Op.mk 33 [16, 128] (Elem.int 1) (Action.view 29 [16, 1] [(some 0), none])),  -- embedding_fwd.py:14 mask tt.broadcast
    (Op.mk 34 [16, 128] (Elem.int 1) (Action.view 32 [1, 128] [none, (some 1)])),  -- embedding_fwd.py:14 mask tt.broadcast
    (Op.mk 35 [16, 128] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [33, 34])),  -- embedding_fwd.py:14 mask arith.andi
    (Op.mk 36 [16, 1] (Elem.int 64) (Action.view 28 [16] [(some 0)])),  -- embedding_fwd.py:15 rows tt.expand_dims
    (Op.mk 37 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- embedding_fwd.py:15 rows arith.extsi
    (Op.mk 38 [16, 1] (Elem.int 64) (Action.view 37 [] [])),  -- embedding_fwd.py:15 rows tt.splat
    (Op.mk 39 [16, 1] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [36, 38])),  -- embedding_fwd.py:15 rows arith.muli
    (Op.mk 40 [16, 1] Elem.ptr (Action.view 3 [] [])),  -- embedding_fwd.py:15 rows tt.splat
    (Op.mk 41 [16, 1] Elem.ptr (Action.map (Fn.addptr 64) [40, 39])),  -- embedding_fwd.py:15 rows tt.addptr
    (Op.mk 42 [16, 128] Elem.ptr (Action.view 41 [16, 1] [(some 0), none])),  -- embedding_fwd.py:15 rows tt.broadcast
    (Op.mk 43 [16, 128] (Elem.int 32) (Action.view 30 [1, 128] [none, (some 1)])),  -- embedding_fwd.py:15 rows tt.broadcast
    (Op.mk 44 [16, 128] Elem.ptr (Action.map (Fn.addptr 32) [42, 43])),  -- embedding_fwd.py:15 rows tt.addptr
    (Op.mk 45 [16, 128] Elem.float (Action.load false 44 (some 35) none)),  -- embedding_fwd.py:15 rows tt.load
    (Op.mk 46 [16, 1] (Elem.int 64) (Action.view 16 [16] [(some 0)])),  -- embedding_fwd.py:16 tt.expand_dims
    (Op.mk 47 [16, 1] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [46, 38])),  -- embedding_fwd.py:16 arith.muli
    (Op.mk 48 [16, 1] Elem.ptr (Action.view 5 [] [])),  -- embedding_fwd.py:16 tt.splat
    (Op.mk 49 [16, 1] Elem.ptr (Action.map (Fn.addptr 64) [48, 47])),  -- embedding_fwd.py:16 tt.addptr
    (Op.mk 50 [16, 128] Elem.ptr (Action.view 49 [16, 1] [(some 0), none])),  -- embedding_fwd.py:16 tt.broadcast
    (Op.mk 51 [16, 128] Elem.ptr (Action.map (Fn.addptr 32) [50, 43])),  -- embedding_fwd.py:16 tt.addptr
    (Op.mk 52 [16, 128] Elem.float (Action.store false 51 45 (some 35)))]  -- embedding_fwd.py:16 tt.store
  Block.ret))

noncomputable def kernel1 : Kernel := (Kernel.mk [3, 4, 5, 6, 7]  -- _embedding_kernel(table_ptr, ids_ptr, out_ptr, n_tokens, dim)
  (Block.ops [
    (Op.mk 8 [] (Elem.int 32) (Action.map (Fn.const 32 128) [])),  -- embedding_fwd.py:11 cols arith.constant
    (Op.mk 9 [] (Elem.int 64) (Action.map (Fn.const 64 16) [])),  -- embedding_fwd.py:10 tokens arith.constant
    (Op.mk 10 [] (Elem.int 32) (Action.programId 0)),  -- embedding_fwd.py:10 tokens tt.get_program_id
    (Op.mk 11 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [10])),  -- embedding_fwd.py:10 tokens arith.extsi
    (Op.mk 12 [] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [11, 9])),  -- embedding_fwd.py:10 tokens arith.muli
    (Op.mk 13 [16] (Elem.int 32) (Action.range 0)),  -- embedding_fwd.py:10 tokens tt.make_range
    (Op.mk 14 [16] (Elem.int 64) (Action.map (Fn.cast true 32 64) [13])),  -- embedding_fwd.py:10 tokens arith.extsi
    (Op.mk 15 [16] (Elem.int 64) (Action.view 12 [] [])),  -- embedding_fwd.py:10 tokens tt.splat
    (Op.mk 16 [16] (Elem.int 64) (Action.map (Fn.arith IntOp.add 64) [15, 14])),  -- embedding_fwd.py:10 tokens arith.addi
    (Op.mk 17 [] (Elem.int 32) (Action.programId 1)),  -- embedding_fwd.py:11 cols tt.get_program_id
    (Op.mk 18 [] (Elem.int 32) (Action.map (Fn.arith IntOp.mul 32) [17, 8])),  -- embedding_fwd.py:11 cols arith.muli
    (Op.mk 19 [128] (Elem.int 32) (Action.range 0)),  -- embedding_fwd.py:11 cols tt.make_range
    (Op.mk 20 [128] (Elem.int 32) (Action.view 18 [] [])),  -- embedding_fwd.py:11 cols tt.splat
    (Op.mk 21 [128] (Elem.int 32) (Action.map (Fn.arith IntOp.add 32) [20, 19])),  -- embedding_fwd.py:11 cols arith.addi
    (Op.mk 22 [16] (Elem.int 64) (Action.view 6 [] [])),  -- embedding_fwd.py:12 token_ok tt.splat
    (Op.mk 23 [16] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 64) [16, 22])),  -- embedding_fwd.py:12 token_ok arith.cmpi
    (Op.mk 24 [16] Elem.ptr (Action.view 4 [] [])),  -- embedding_fwd.py:13 ids tt.splat
    (Op.mk 25 [16] Elem.ptr (Action.map (Fn.addptr 64) [24, 16])),  -- embedding_fwd.py:13 ids tt.addptr
    (Op.mk 26 [16] (Elem.int 32) (Action.load false 25 (some 23) none)),  -- embedding_fwd.py:13 ids tt.load
    (Op.mk 27 [16] (Elem.int 64) (Action.map (Fn.cast true 32 64) [26])),  -- embedding_fwd.py:13 ids arith.extsi
    (Op.mk 28 [16, 1] (Elem.int 1) (Action.view 23 [16] [(some 0)])),  -- embedding_fwd.py:14 mask tt.expand_dims
    (Op.mk 29 [1, 128] (Elem.int 32) (Action.view 21 [128] [(some 1)])),  -- embedding_fwd.py:14 mask tt.expand_dims
    (Op.mk 30 [1, 128] (Elem.int 32) (Action.view 7 [] [])),  -- embedding_fwd.py:14 mask tt.splat
    (Op.mk 31 [1, 128] (Elem.int 1) (Action.map (Fn.compare Predicate.slt 32) [29, 30])),  -- embedding_fwd.py:14 mask arith.cmpi
    (Op.mk 32 [16, 128] (Elem.int 1) (Action.view 28 [16, 1] [(some 0), none])),  -- embedding_fwd.py:14 mask tt.broadcast
    (Op.mk 33 [16, 128] (Elem.int 1) (Action.view 31 [1, 128] [none, (some 1)])),  -- embedding_fwd.py:14 mask tt.broadcast
    (Op.mk 34 [16, 128] (Elem.int 1) (Action.map (Fn.arith IntOp.and 1) [32, 33])),  -- embedding_fwd.py:14 mask arith.andi
    (Op.mk 35 [16, 1] (Elem.int 64) (Action.view 27 [16] [(some 0)])),  -- embedding_fwd.py:15 rows tt.expand_dims
    (Op.mk 36 [] (Elem.int 64) (Action.map (Fn.cast true 32 64) [7])),  -- embedding_fwd.py:15 rows arith.extsi
    (Op.mk 37 [16, 1] (Elem.int 64) (Action.view 36 [] [])),  -- embedding_fwd.py:15 rows tt.splat
    (Op.mk 38 [16, 1] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [35, 37])),  -- embedding_fwd.py:15 rows arith.muli
    (Op.mk 39 [16, 1] Elem.ptr (Action.view 3 [] [])),  -- embedding_fwd.py:15 rows tt.splat
    (Op.mk 40 [16, 1] Elem.ptr (Action.map (Fn.addptr 64) [39, 38])),  -- embedding_fwd.py:15 rows tt.addptr
    (Op.mk 41 [16, 128] Elem.ptr (Action.view 40 [16, 1] [(some 0), none])),  -- embedding_fwd.py:15 rows tt.broadcast
    (Op.mk 42 [16, 128] (Elem.int 32) (Action.view 29 [1, 128] [none, (some 1)])),  -- embedding_fwd.py:15 rows tt.broadcast
    (Op.mk 43 [16, 128] Elem.ptr (Action.map (Fn.addptr 32) [41, 42])),  -- embedding_fwd.py:15 rows tt.addptr
    (Op.mk 44 [16, 128] Elem.float (Action.load false 43 (some 34) none)),  -- embedding_fwd.py:15 rows tt.load
    (Op.mk 45 [16, 1] (Elem.int 64) (Action.view 16 [16] [(some 0)])),  -- embedding_fwd.py:16 tt.expand_dims
    (Op.mk 46 [16, 1] (Elem.int 64) (Action.map (Fn.arith IntOp.mul 64) [45, 37])),  -- embedding_fwd.py:16 arith.muli
    (Op.mk 47 [16, 1] Elem.ptr (Action.view 5 [] [])),  -- embedding_fwd.py:16 tt.splat
    (Op.mk 48 [16, 1] Elem.ptr (Action.map (Fn.addptr 64) [47, 46])),  -- embedding_fwd.py:16 tt.addptr
    (Op.mk 49 [16, 128] Elem.ptr (Action.view 48 [16, 1] [(some 0), none])),  -- embedding_fwd.py:16 tt.broadcast
    (Op.mk 50 [16, 128] Elem.ptr (Action.map (Fn.addptr 32) [49, 42])),  -- embedding_fwd.py:16 tt.addptr
    (Op.mk 51 [16, 128] Elem.float (Action.store false 50 44 (some 34)))]  -- embedding_fwd.py:16 tt.store
  Block.ret))

-- Buffers, by number: table, ids, out.
noncomputable def path0 : Path := (Path.mk [
  (Cond.le (Expr.input 2) (Expr.lit 2147483647)),
  (Cond.le (Expr.mul (Expr.input 1) (Expr.input 2)) (Expr.lit 68719476736))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 2), (Expr.mul (Expr.input 1) (Expr.input 2))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel0 (Expr.div (Expr.add (Expr.input 2) (Expr.lit 15)) (Expr.lit 16)) (Expr.div (Expr.add (Expr.input 1) (Expr.lit 127)) (Expr.lit 128)) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 32 (Expr.input 2)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path0_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [6, 7, 16, 21] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 127 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 128 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 15 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 16 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 32) (Poly.term 16 [5] (Poly.term 1 [11] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.sym 27) (Poly.term 1 [11] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.ite (Form.nonneg (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-16) [5] (Poly.term (-1) [11] Poly.zero)))))) (Poly.term 1 [12] Poly.zero) (Poly.term 1 [13] Poly.zero)),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [14] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.wrap 64) (Poly.term 1 [15, 1] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.wrap 64) (Poly.term 16 [5, 1] (Poly.term 1 [11, 1] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 64) (Poly.term 16 [6, 1] (Poly.term 1 [18, 1] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 3) Poly.zero Poly.zero)] [
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 2 [])) (Proof.add (Proof.known 0) (Proof.fact 8 []))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 1) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 16 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.hyp 2))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.hyp 4))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 16 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1)))) (Proof.left (Proof.hyp 2))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 6 (Proof.hyp 0) (Proof.have 7 (Proof.left (Proof.known 6)) (Proof.have 8 (Proof.right (Proof.cases 5 (Proof.choice 14) (Proof.known 5) (Proof.add (Proof.left (Proof.known 5)) (Proof.known 7)))) (Proof.have 11 (Proof.left (Proof.hyp 1)) (Proof.have 12 (Proof.left (Proof.hyp 3)) (Proof.have 13 (Proof.cases 9 (Proof.fact 3 [(Poly.term 16 [5] (Poly.term 1 [11] Poly.zero))]) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 10) (Proof.known 11))) (Proof.known 12)) (Proof.add (Proof.known 10) (Proof.known 7))) (Proof.known 9)) (Proof.have 14 (Proof.right (Proof.law (Law.memory 1 31) [(Poly.term 16 [5] (Poly.term 1 [11] Poly.zero))])) (Proof.have 15 (Proof.add (Proof.cases 3 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [14] Poly.zero)])) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 8)) (Proof.known 13)) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.known 14))) (Proof.known 3)) (Proof.known 8)) (Proof.have 16 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 17 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 63) [(Poly.term 1 [15, 1] Poly.zero)])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [1] Poly.zero) (Proof.known 15))) (Proof.mul (Proof.known 16) (Proof.known 13))) (Proof.add (Proof.cut 2147483647 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [1] Poly.zero) (Proof.known 15))) (Proof.mul (Proof.known 16) (Proof.known 14)))) (Proof.fact 5 []))) (Proof.known 1)) (Proof.scale (Poly.term 1 [1] Poly.zero) (Proof.known 15))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 17)) (Proof.left (Proof.hyp 2))) (Proof.mul (Proof.known 16) (Proof.known 13)))) (Proof.left (Proof.hyp 5))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 17))) (Proof.right (Proof.known 6))) (Proof.mul (Proof.known 16) (Proof.cases 18 (Proof.fact 4 [(Poly.term 16 [5] (Poly.term 1 [11] Poly.zero))]) (Proof.cases 19 (Proof.known 18) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 19) (Proof.known 11))) (Proof.known 12)) (Proof.add (Proof.known 19) (Proof.known 7))) (Proof.known 18))))))))))))))),
    (Proof.have 3 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 4 (Proof.left (Proof.hyp 1)) (Proof.have 5 (Proof.left (Proof.hyp 3)) (Proof.have 6 (Proof.hyp 0) (Proof.have 7 (Proof.left (Proof.known 6)) (Proof.have 9 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 63) [(Poly.term 16 [5, 1] (Poly.term 1 [11, 1] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 2) (Proof.mul (Proof.known 3) (Proof.known 4)))) (Proof.mul (Proof.known 3) (Proof.known 5))) (Proof.add (Proof.cut 65536 (Proof.add (Proof.add (Proof.known 2) (Proof.mul (Proof.known 3) (Proof.known 7))) (Proof.mul (Proof.byContradiction 8 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 8) (Proof.fact 2 []))) (Proof.fact 5 [])))) (Proof.fact 8 []))) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 9)) (Proof.left (Proof.hyp 2))) (Proof.mul (Proof.known 3) (Proof.known 4)))) (Proof.mul (Proof.nat 8) (Proof.left (Proof.hyp 5)))) (Proof.mul (Proof.known 3) (Proof.known 5))) (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 9))) (Proof.right (Proof.known 6))) (Proof.mul (Proof.known 3) (Proof.known 7)))))))))),
    (Proof.have 3 (Proof.add (Proof.fact 1 []) (Proof.nat 1)) (Proof.have 4 (Proof.mul (Proof.nat 16) (Proof.known 3)) (Proof.have 7 (Proof.hyp 11) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 9 (Proof.hyp 10) (Proof.have 11 (Proof.byContradiction 10 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 10) (Proof.fact 2 []))) (Proof.have 12 (Proof.fact 5 []) (Proof.have 13 (Proof.fact 8 []) (Proof.have 16 (Proof.hyp 2) (Proof.have 17 (Proof.left (Proof.known 16)) (Proof.have 18 (Proof.hyp 1) (Proof.have 19 (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 5 (Proof.right (Proof.law (Law.wrap 63) [(Poly.term 16 [6, 1] (Poly.term 1 [18, 1] Poly.zero))])) (Proof.cases 6 (Proof.known 5) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 6) (Proof.mul (Proof.known 3) (Proof.known 8)))) (Proof.mul (Proof.known 3) (Proof.left (Proof.hyp 13)))) (Proof.add (Proof.cut 65536 (Proof.add (Proof.add (Proof.known 6) (Proof.mul (Proof.known 3) (Proof.left (Proof.known 9)))) (Proof.mul (Proof.known 11) (Proof.known 12)))) (Proof.known 13))) (Proof.known 5))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 14 (Proof.right (Proof.law (Law.wrap 63) [(Poly.term 16 [5, 1] (Poly.term 1 [11, 1] Poly.zero))])) (Proof.cases 15 (Proof.known 14) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 15) (Proof.mul (Proof.known 3) (Proof.known 17)))) (Proof.mul (Proof.known 3) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.cut 65536 (Proof.add (Proof.add (Proof.known 15) (Proof.mul (Proof.known 3) (Proof.left (Proof.known 18)))) (Proof.mul (Proof.known 11) (Proof.known 12)))) (Proof.known 13))) (Proof.known 14)))) (Proof.have 22 (Proof.hyp 12) (Proof.have 23 (Proof.left (Proof.known 22)) (Proof.have 24 (Proof.right (Proof.known 18)) (Proof.have 25 (Proof.left (Proof.hyp 15)) (Proof.have 28 (Proof.right (Proof.known 9)) (Proof.have 29 (Proof.hyp 3) (Proof.have 30 (Proof.left (Proof.known 29)) (Proof.have 31 (Proof.left (Proof.hyp 6)) (Proof.have 32 (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [5] (Poly.term (-1) [6] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 2)) (Proof.known 19)) (Proof.byContradiction 20 (Poly.term (-1) [] (Poly.term 16 [1] (Poly.term (-128) [7] (Poly.term 128 [8] (Poly.term (-1) [11, 1] (Poly.term 1 [18, 1] (Poly.term (-1) [20] (Poly.term 1 [21] Poly.zero)))))))) (Proof.add (Proof.add (Proof.byContradiction 21 (Poly.term (-16) [] (Poly.term 1 [11] (Poly.term (-1) [18] Poly.zero))) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 21)) (Proof.add (Proof.add (Proof.known 20) (Proof.known 23)) (Proof.known 24))) (Proof.mul (Proof.nat 128) (Proof.known 25)))) (Proof.known 8)) (Proof.right (Proof.known 16)))))) (Proof.byContradiction 26 (Poly.term (-1) [5] (Poly.term 1 [6] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 4) (Proof.known 26)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 19))) (Proof.byContradiction 27 (Poly.term (-1) [] (Poly.term 16 [1] (Poly.term 128 [7] (Poly.term (-128) [8] (Poly.term 1 [11, 1] (Poly.term (-1) [18, 1] (Poly.term 1 [20] (Poly.term (-1) [21] Poly.zero)))))))) (Proof.add (Proof.cut 128 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 27) (Proof.known 28)) (Proof.known 30)) (Proof.mul (Proof.known 3) (Proof.right (Proof.known 7)))) (Proof.mul (Proof.known 3) (Proof.known 17)))) (Proof.known 31)))))) (Proof.have 33 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 32)) (Proof.have 37 (Proof.add (Proof.known 19) (Proof.scale (Poly.term (-16) [1] Poly.zero) (Proof.known 32))) (Proof.have 42 (Proof.add (Proof.known 37) (Proof.scale (Poly.term (-1) [1] Poly.zero) (Proof.antisymm (Proof.byContradiction 38 (Poly.term 1 [11] (Poly.term (-1) [18] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 38)) (Proof.known 37)) (Proof.byContradiction 39 (Poly.term (-1) [] (Poly.term 1 [1] (Poly.term (-128) [7] (Poly.term 128 [8] (Poly.term (-1) [20] (Poly.term 1 [21] Poly.zero)))))) (Proof.add (Proof.cut 128 (Proof.add (Proof.add (Proof.known 39) (Proof.known 23)) (Proof.known 24))) (Proof.known 25))))) (Proof.byContradiction 40 (Poly.term (-1) [11] (Poly.term 1 [18] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 3) (Proof.known 40)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 37))) (Proof.byContradiction 41 (Poly.term (-1) [] (Poly.term 1 [1] (Poly.term 128 [7] (Poly.term (-128) [8] (Poly.term 1 [20] (Poly.term (-1) [21] Poly.zero)))))) (Proof.add (Proof.cut 128 (Proof.add (Proof.add (Proof.known 41) (Proof.known 28)) (Proof.known 30))) (Proof.known 31)))))))) (Proof.have 46 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 36 (Poly.term 1 [7] (Poly.term (-1) [8] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 128) (Proof.known 36)) (Proof.known 42)) (Proof.byContradiction 43 (Poly.term 127 [] (Poly.term (-1) [20] (Poly.term 1 [21] Poly.zero))) (Proof.add (Proof.add (Proof.known 43) (Proof.known 23)) (Proof.right (Proof.known 29)))))) (Proof.byContradiction 44 (Poly.term (-1) [7] (Poly.term 1 [8] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 128) (Proof.known 44)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 42))) (Proof.byContradiction 45 (Poly.term 127 [] (Poly.term 1 [20] (Poly.term (-1) [21] Poly.zero))) (Proof.add (Proof.add (Proof.known 45) (Proof.right (Proof.known 22))) (Proof.known 30))))))) (Proof.have 49 (Proof.hyp 17) (Proof.have 50 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 49)) (Proof.left (Proof.known 49)))) (Proof.have 51 (Proof.hyp 8) (Proof.have 52 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 51)) (Proof.left (Proof.known 51)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 33)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 33)))) (Proof.cases 34 (Proof.known 0) (Proof.cases 35 (Proof.known 34) (Proof.add (Proof.known 35) (Proof.known 46)) (Proof.add (Proof.known 35) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 46)))) (Proof.cases 47 (Proof.known 34) (Proof.cases 48 (Proof.known 47) (Proof.add (Proof.add (Proof.known 48) (Proof.known 50)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 52))) (Proof.add (Proof.add (Proof.known 48) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 50))) (Proof.known 52))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 47)))))))))))))))))))))))))))))))))))]))])

theorem path0_safe : path0.StaysSafe contract :=
  safe_of_check lemmas path0_advice (by decide +kernel)

-- Buffers, by number: table, ids, out.
noncomputable def path1 : Path := (Path.mk [
  (Cond.not (Cond.le (Expr.input 2) (Expr.lit 2147483647))),
  (Cond.le (Expr.mul (Expr.input 1) (Expr.input 2)) (Expr.lit 68719476736))] [(Expr.mul (Expr.input 0) (Expr.input 1)), (Expr.input 2), (Expr.mul (Expr.input 1) (Expr.input 2))] [
  (Command.clobber 2),
  (Command.launch [
    (Launch.mk kernel1 (Expr.div (Expr.add (Expr.input 2) (Expr.lit 15)) (Expr.lit 16)) (Expr.div (Expr.add (Expr.input 1) (Expr.lit 127)) (Expr.lit 128)) (Expr.lit 1) [(Argument.pointer 0 (Expr.lit 0)), (Argument.pointer 1 (Expr.lit 0)), (Argument.pointer 2 (Expr.lit 0)), (Argument.int 64 (Expr.input 2)), (Argument.int 32 (Expr.input 1))])])])

noncomputable def path1_advice : Advice := (Advice.mk [1] [] [
  (Prod.mk (Hints.mk [6, 7, 16, 21] []) (Cert.mk [
    (Atom.mk (Symbol.input 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.input 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 127 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 128 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 127 [] (Poly.term 1 [1] Poly.zero)) (Poly.term 128 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.div) (Poly.term 15 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 16 [] Poly.zero)),
    (Atom.mk (Symbol.bin Bin.mod) (Poly.term 15 [] (Poly.term 1 [0] Poly.zero)) (Poly.term 16 [] Poly.zero)),
    (Atom.mk (Symbol.sym 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 3) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 4) Poly.zero Poly.zero),
    (Atom.mk (Symbol.sym 5) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 0) Poly.zero Poly.zero),
    (Atom.mk (Symbol.mem 1 32) (Poly.term 16 [7] (Poly.term 1 [13] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.wrap 64) (Poly.term 16 [7, 1] (Poly.term 1 [13, 1] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.sym 26) (Poly.term 1 [13] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.ite (Form.nonneg (Poly.term (-1) [] (Poly.term 1 [0] (Poly.term (-16) [7] (Poly.term (-1) [13] Poly.zero)))))) (Poly.term 1 [14] Poly.zero) (Poly.term 1 [16] Poly.zero)),
    (Atom.mk (Symbol.wrap 32) (Poly.term 1 [17] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.wrap 64) (Poly.term 1 [18, 1] Poly.zero) Poly.zero),
    (Atom.mk (Symbol.lane 1) Poly.zero Poly.zero),
    (Atom.mk (Symbol.wrap 64) (Poly.term 16 [8, 1] (Poly.term 1 [20, 1] Poly.zero)) Poly.zero),
    (Atom.mk (Symbol.lane 2) Poly.zero Poly.zero),
    (Atom.mk (Symbol.lane 3) Poly.zero Poly.zero)] [
    (Proof.have 2 (Proof.cases 1 (Proof.law Law.division [(Poly.term 15 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 16 [] Poly.zero)]) (Proof.known 1) (Proof.known 1)) (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 8 [])) (Proof.add (Proof.known 0) (Proof.add (Proof.mul (Proof.nat 16) (Proof.hyp 1)) (Proof.add (Proof.right (Proof.left (Proof.known 2))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 2)))))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.known 0) (Proof.fact 1 [])) (Proof.add (Proof.known 0) (Proof.fact 5 []))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 1) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 16 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 16 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.hyp 2))))),
    (Proof.have 1 (Proof.hyp 0) (Proof.have 2 (Proof.hyp 3) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.left (Proof.known 1)))) (Proof.left (Proof.known 2))) (Proof.add (Proof.add (Proof.cut 128 (Proof.add (Proof.known 0) (Proof.right (Proof.known 1)))) (Proof.right (Proof.known 2))) (Proof.hyp 4))))),
    (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 16 (Proof.add (Proof.known 0) (Proof.left (Proof.hyp 1)))) (Proof.left (Proof.hyp 2))) (Proof.add (Proof.known 0) (Proof.hyp 0))),
    (Proof.have 6 (Proof.hyp 0) (Proof.have 7 (Proof.left (Proof.known 6)) (Proof.have 8 (Proof.right (Proof.cases 5 (Proof.choice 17) (Proof.known 5) (Proof.add (Proof.left (Proof.known 5)) (Proof.known 7)))) (Proof.have 11 (Proof.left (Proof.hyp 1)) (Proof.have 12 (Proof.left (Proof.hyp 3)) (Proof.have 13 (Proof.cases 9 (Proof.fact 3 [(Poly.term 16 [7] (Poly.term 1 [13] Poly.zero))]) (Proof.cases 10 (Proof.known 9) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 10) (Proof.known 11))) (Proof.known 12)) (Proof.add (Proof.known 10) (Proof.known 7))) (Proof.known 9)) (Proof.have 14 (Proof.right (Proof.law (Law.memory 1 31) [(Poly.term 16 [7] (Poly.term 1 [13] Poly.zero))])) (Proof.have 15 (Proof.add (Proof.cases 3 (Proof.right (Proof.law (Law.wrap 31) [(Poly.term 1 [17] Poly.zero)])) (Proof.cases 4 (Proof.known 3) (Proof.add (Proof.add (Proof.known 4) (Proof.known 8)) (Proof.known 13)) (Proof.add (Proof.add (Proof.known 4) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 8))) (Proof.known 14))) (Proof.known 3)) (Proof.known 8)) (Proof.have 16 (Proof.fact 1 []) (Proof.have 17 (Proof.add (Proof.known 16) (Proof.nat 1)) (Proof.have 19 (Proof.cases 18 (Proof.law Law.division [(Poly.term 127 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 128 [] Poly.zero)]) (Proof.known 18) (Proof.known 18)) (Proof.have 20 (Proof.left (Proof.known 19)) (Proof.have 21 (Proof.right (Proof.known 20)) (Proof.have 22 (Proof.right (Proof.known 19)) (Proof.have 25 (Proof.fact 8 []) (Proof.have 28 (Proof.antisymm (Proof.byContradiction 23 (Poly.term 1 [] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 128) (Proof.known 23)) (Proof.known 22)) (Proof.byContradiction 24 (Poly.term 128 [] (Poly.term (-1) [1] (Poly.term 1 [4] Poly.zero))) (Proof.add (Proof.cut 129 (Proof.add (Proof.mul (Proof.add (Proof.known 25) (Proof.nat 2147483648)) (Proof.add (Proof.known 24) (Proof.left (Proof.known 20)))) (Proof.fact 9 []))) (Proof.known 25))))) (Proof.byContradiction 26 (Poly.term (-1) [] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 128) (Proof.known 26)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 22))) (Proof.byContradiction 27 (Poly.term 126 [] (Poly.term 1 [1] (Poly.term (-1) [4] Poly.zero))) (Proof.add (Proof.add (Proof.known 27) (Proof.known 21)) (Proof.known 16)))))) (Proof.have 29 (Proof.add (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 63) [(Poly.term 1 [18, 1] Poly.zero)])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term 1 [1] Poly.zero) (Proof.known 15))) (Proof.mul (Proof.known 17) (Proof.known 13))) (Proof.add (Proof.cut 2147483647 (Proof.add (Proof.add (Proof.known 2) (Proof.scale (Poly.term (-1) [1] Poly.zero) (Proof.known 15))) (Proof.mul (Proof.known 17) (Proof.known 14)))) (Proof.add (Proof.known 21) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.add (Proof.known 22) (Proof.scale (Poly.term (-128) [] Poly.zero) (Proof.known 28))))))) (Proof.known 1)) (Proof.scale (Poly.term 1 [1] Poly.zero) (Proof.known 15))) (Proof.have 30 (Proof.hyp 5) (Proof.have 31 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.add (Proof.right (Proof.known 30)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 28)))) (Proof.left (Proof.known 30)))) (Proof.cases 0 Proof.denial (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 29)) (Proof.scale (Poly.term 128 [] Poly.zero) (Proof.known 31))) (Proof.left (Proof.hyp 2))) (Proof.mul (Proof.known 17) (Proof.known 13))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 29))) (Proof.scale (Poly.term (-128) [] Poly.zero) (Proof.known 31))) (Proof.add (Proof.right (Proof.known 6)) (Proof.scale (Poly.term 128 [] Poly.zero) (Proof.known 31)))) (Proof.mul (Proof.known 17) (Proof.cases 32 (Proof.fact 4 [(Poly.term 16 [7] (Poly.term 1 [13] Poly.zero))]) (Proof.cases 33 (Proof.known 32) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 33) (Proof.known 11))) (Proof.known 12)) (Proof.add (Proof.known 33) (Proof.known 7))) (Proof.known 32)))))))))))))))))))))))),
    (Proof.have 3 (Proof.fact 1 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.have 5 (Proof.left (Proof.hyp 1)) (Proof.have 6 (Proof.left (Proof.hyp 3)) (Proof.have 7 (Proof.hyp 0) (Proof.have 8 (Proof.left (Proof.known 7)) (Proof.have 10 (Proof.fact 8 []) (Proof.have 12 (Proof.cases 11 (Proof.law Law.division [(Poly.term 127 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 128 [] Poly.zero)]) (Proof.known 11) (Proof.known 11)) (Proof.have 13 (Proof.left (Proof.known 12)) (Proof.have 14 (Proof.right (Proof.known 13)) (Proof.have 15 (Proof.right (Proof.known 12)) (Proof.have 20 (Proof.antisymm (Proof.byContradiction 16 (Poly.term 1 [] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 128) (Proof.known 16)) (Proof.known 15)) (Proof.byContradiction 17 (Poly.term 128 [] (Poly.term (-1) [1] (Poly.term 1 [4] Poly.zero))) (Proof.add (Proof.cut 129 (Proof.add (Proof.mul (Proof.add (Proof.known 10) (Proof.nat 2147483648)) (Proof.add (Proof.known 17) (Proof.left (Proof.known 13)))) (Proof.fact 9 []))) (Proof.known 10))))) (Proof.byContradiction 18 (Poly.term (-1) [] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 128) (Proof.known 18)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 15))) (Proof.byContradiction 19 (Poly.term 126 [] (Poly.term 1 [1] (Poly.term (-1) [4] Poly.zero))) (Proof.add (Proof.add (Proof.known 19) (Proof.known 14)) (Proof.known 3)))))) (Proof.have 22 (Proof.cases 21 (Proof.law Law.division [(Poly.term 15 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 16 [] Poly.zero)]) (Proof.known 21) (Proof.known 21)) (Proof.have 23 (Proof.cases 1 (Proof.right (Proof.law (Law.wrap 63) [(Poly.term 16 [7, 1] (Poly.term 1 [13, 1] Poly.zero))])) (Proof.cases 2 (Proof.known 1) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 2) (Proof.mul (Proof.known 4) (Proof.known 5)))) (Proof.mul (Proof.known 4) (Proof.known 6))) (Proof.add (Proof.cut 128 (Proof.add (Proof.add (Proof.known 2) (Proof.mul (Proof.known 4) (Proof.known 8))) (Proof.mul (Proof.byContradiction 9 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 9) (Proof.known 10))) (Proof.add (Proof.known 14) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.add (Proof.known 15) (Proof.scale (Poly.term (-128) [] Poly.zero) (Proof.known 20)))))))) (Proof.add (Proof.mul (Proof.nat 16) (Proof.hyp 4)) (Proof.add (Proof.right (Proof.left (Proof.known 22))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 22))))))) (Proof.known 1)) (Proof.have 24 (Proof.hyp 5) (Proof.have 25 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.add (Proof.right (Proof.known 24)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 20)))) (Proof.left (Proof.known 24)))) (Proof.cases 0 Proof.denial (Proof.add (Proof.cut 16 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.known 23)) (Proof.scale (Poly.term 128 [] Poly.zero) (Proof.known 25))) (Proof.left (Proof.hyp 2))) (Proof.mul (Proof.known 4) (Proof.known 5)))) (Proof.mul (Proof.known 4) (Proof.known 6))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 23))) (Proof.scale (Poly.term (-128) [] Poly.zero) (Proof.known 25))) (Proof.add (Proof.right (Proof.known 7)) (Proof.scale (Poly.term 128 [] Poly.zero) (Proof.known 25)))) (Proof.mul (Proof.known 4) (Proof.known 8)))))))))))))))))))),
    (Proof.have 3 (Proof.fact 1 []) (Proof.have 4 (Proof.add (Proof.known 3) (Proof.nat 1)) (Proof.have 5 (Proof.mul (Proof.nat 16) (Proof.known 4)) (Proof.have 8 (Proof.hyp 11) (Proof.have 9 (Proof.left (Proof.known 8)) (Proof.have 10 (Proof.hyp 10) (Proof.have 12 (Proof.fact 8 []) (Proof.have 13 (Proof.byContradiction 11 (Poly.term (-1) [] (Poly.term 1 [0] Poly.zero)) (Proof.add (Proof.known 11) (Proof.known 12))) (Proof.have 15 (Proof.cases 14 (Proof.law Law.division [(Poly.term 127 [] (Poly.term 1 [1] Poly.zero)), (Poly.term 128 [] Poly.zero)]) (Proof.known 14) (Proof.known 14)) (Proof.have 16 (Proof.left (Proof.known 15)) (Proof.have 17 (Proof.right (Proof.known 16)) (Proof.have 18 (Proof.right (Proof.known 15)) (Proof.have 23 (Proof.antisymm (Proof.byContradiction 19 (Poly.term 1 [] (Poly.term (-1) [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 128) (Proof.known 19)) (Proof.known 18)) (Proof.byContradiction 20 (Poly.term 128 [] (Poly.term (-1) [1] (Poly.term 1 [4] Poly.zero))) (Proof.add (Proof.cut 129 (Proof.add (Proof.mul (Proof.add (Proof.known 12) (Proof.nat 2147483648)) (Proof.add (Proof.known 20) (Proof.left (Proof.known 16)))) (Proof.fact 9 []))) (Proof.known 12))))) (Proof.byContradiction 21 (Poly.term (-1) [] (Poly.term 1 [3] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.nat 128) (Proof.known 21)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 18))) (Proof.byContradiction 22 (Poly.term 126 [] (Poly.term 1 [1] (Poly.term (-1) [4] Poly.zero))) (Proof.add (Proof.add (Proof.known 22) (Proof.known 17)) (Proof.known 3)))))) (Proof.have 24 (Proof.add (Proof.known 17) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.add (Proof.known 18) (Proof.scale (Poly.term (-128) [] Poly.zero) (Proof.known 23))))) (Proof.have 26 (Proof.cases 25 (Proof.law Law.division [(Poly.term 15 [] (Poly.term 1 [0] Poly.zero)), (Poly.term 16 [] Poly.zero)]) (Proof.known 25) (Proof.known 25)) (Proof.have 27 (Proof.add (Proof.mul (Proof.nat 16) (Proof.hyp 5)) (Proof.add (Proof.right (Proof.left (Proof.known 26))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.right (Proof.known 26))))) (Proof.have 30 (Proof.hyp 2) (Proof.have 31 (Proof.left (Proof.known 30)) (Proof.have 32 (Proof.hyp 1) (Proof.have 33 (Proof.hyp 15) (Proof.have 34 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 23)) (Proof.have 35 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.add (Proof.right (Proof.known 33)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 34))) (Proof.left (Proof.known 33)))) (Proof.have 36 (Proof.hyp 6) (Proof.have 37 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.add (Proof.right (Proof.known 36)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 34))) (Proof.left (Proof.known 36)))) (Proof.have 38 (Proof.add (Proof.add (Proof.add (Proof.add (Proof.hyp 0) (Proof.cases 6 (Proof.right (Proof.law (Law.wrap 63) [(Poly.term 16 [8, 1] (Poly.term 1 [20, 1] Poly.zero))])) (Proof.cases 7 (Proof.known 6) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 7) (Proof.mul (Proof.known 4) (Proof.known 9)))) (Proof.mul (Proof.known 4) (Proof.left (Proof.hyp 13)))) (Proof.add (Proof.cut 128 (Proof.add (Proof.add (Proof.known 7) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 10)))) (Proof.mul (Proof.known 13) (Proof.known 24)))) (Proof.known 27))) (Proof.known 6))) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.cases 28 (Proof.right (Proof.law (Law.wrap 63) [(Poly.term 16 [7, 1] (Poly.term 1 [13, 1] Poly.zero))])) (Proof.cases 29 (Proof.known 28) (Proof.add (Proof.cut 16 (Proof.add (Proof.known 29) (Proof.mul (Proof.known 4) (Proof.known 31)))) (Proof.mul (Proof.known 4) (Proof.left (Proof.hyp 4)))) (Proof.add (Proof.cut 128 (Proof.add (Proof.add (Proof.known 29) (Proof.mul (Proof.known 4) (Proof.left (Proof.known 32)))) (Proof.mul (Proof.known 13) (Proof.known 24)))) (Proof.known 27))) (Proof.known 28)))) (Proof.scale (Poly.term 128 [] Poly.zero) (Proof.known 35))) (Proof.scale (Poly.term (-128) [] Poly.zero) (Proof.known 37))) (Proof.have 42 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.byContradiction 2 (Poly.term 1 [7] (Poly.term (-1) [8] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 5) (Proof.known 2)) (Proof.known 38)) (Proof.byContradiction 39 (Poly.term (-1) [] (Poly.term 16 [1] (Poly.term (-1) [13, 1] (Poly.term 1 [20, 1] (Poly.term (-1) [22] (Poly.term 1 [23] Poly.zero)))))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 39) (Proof.left (Proof.hyp 12))) (Proof.add (Proof.right (Proof.known 32)) (Proof.scale (Poly.term 128 [] Poly.zero) (Proof.known 37)))) (Proof.mul (Proof.known 4) (Proof.known 9))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 30))))))) (Proof.byContradiction 40 (Poly.term (-1) [7] (Poly.term 1 [8] Poly.zero)) (Proof.add (Proof.add (Proof.mul (Proof.known 5) (Proof.known 40)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 38))) (Proof.byContradiction 41 (Poly.term (-1) [] (Poly.term 16 [1] (Poly.term 1 [13, 1] (Poly.term (-1) [20, 1] (Poly.term 1 [22] (Poly.term (-1) [23] Poly.zero)))))) (Proof.add (Proof.add (Proof.add (Proof.add (Proof.known 41) (Proof.add (Proof.right (Proof.known 10)) (Proof.scale (Poly.term 128 [] Poly.zero) (Proof.known 35)))) (Proof.left (Proof.hyp 3))) (Proof.mul (Proof.known 4) (Proof.right (Proof.known 8)))) (Proof.mul (Proof.known 4) (Proof.known 31)))))))) (Proof.have 47 (Proof.hyp 17) (Proof.have 48 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 47)) (Proof.left (Proof.known 47)))) (Proof.have 49 (Proof.hyp 8) (Proof.have 50 (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.antisymm (Proof.right (Proof.known 49)) (Proof.left (Proof.known 49)))) (Proof.cases 0 Proof.denial (Proof.cases 1 (Proof.known 0) (Proof.add (Proof.known 1) (Proof.known 42)) (Proof.add (Proof.known 1) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 42)))) (Proof.cases 43 (Proof.known 0) (Proof.cases 44 (Proof.known 43) (Proof.add (Proof.add (Proof.known 44) (Proof.known 35)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 37))) (Proof.add (Proof.add (Proof.known 44) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 35))) (Proof.known 37))) (Proof.cases 45 (Proof.known 43) (Proof.cases 46 (Proof.known 45) (Proof.add (Proof.add (Proof.known 46) (Proof.known 48)) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 50))) (Proof.add (Proof.add (Proof.known 46) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 48))) (Proof.known 50))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.known 45))))))))))))))))))))))))))))))))))))]))])

theorem path1_safe : path1.StaysSafe contract :=
  safe_of_check lemmas path1_advice (by decide +kernel)

noncomputable def launcher : Launcher := Launcher.mk contract [path0, path1] [[(Cond.not (Cond.le (Expr.mul (Expr.input 1) (Expr.input 2)) (Expr.lit 68719476736)))]]

noncomputable def coverage : Cert := (Cert.mk [(Atom.mk (Symbol.input 2) Poly.zero Poly.zero), (Atom.mk (Symbol.input 1) Poly.zero Poly.zero)] [
  (Proof.have 2 Proof.denial (Proof.have 3 (Proof.right (Proof.known 2)) (Proof.have 4 (Proof.left (Proof.right (Proof.known 3))) (Proof.cases 0 (Proof.excludedMiddle (Form.nonneg (Poly.term (-2147483648) [] (Poly.term 1 [0] Poly.zero)))) (Proof.cases 1 (Proof.excludedMiddle (Form.nonneg (Poly.term (-68719476737) [] (Poly.term 1 [1, 0] Poly.zero)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.known 4) (Proof.known 1)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 3)) (Proof.known 0)) (Proof.known 1))))) (Proof.cases 5 (Proof.excludedMiddle (Form.nonneg (Poly.term (-68719476737) [] (Poly.term 1 [1, 0] Poly.zero)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.known 4) (Proof.known 5)))) (Proof.add (Proof.nat 0) (Proof.scale (Poly.term (-1) [] Poly.zero) (Proof.resolve (Proof.resolve (Proof.left (Proof.known 2)) (Proof.known 0)) (Proof.known 5)))))))))])

theorem safe : launcher.Safe :=
  ⟨covered_of_check lemmas coverage (by decide +kernel), all_cons path0_safe <| all_cons path1_safe <| all_nil⟩

theorem covered : launcher.Covered := safe.1

theorem in_bounds : launcher.InBounds := safe.in_bounds

theorem race_free : launcher.RaceFree := safe.race_free

end EmbeddingFwd

#print axioms EmbeddingFwd.safe
#print axioms EmbeddingFwd.covered
#print axioms EmbeddingFwd.in_bounds
#print axioms EmbeddingFwd.race_free
