-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Tmascale.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.compute 8 Fn.move (Operand.constant 1048576) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 9 Fn.move (Operand.constant 2097280) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [10] (Address.mk Space.parameter (Operand.constant 0) 3145984) 4 false none)),
   (Instruction.mk none (Operation.compute 11 Fn.move (Operand.register 64) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 12 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 11) (Operand.constant 0) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 12) false)) (Operation.branch 11)),
   (Instruction.mk none (Operation.compute 13 Fn.move (Operand.constant 199168) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 14 Fn.move (Operand.constant 1) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierInit (Address.mk Space.shared (Operand.register 13) 0) (Operand.register 14))),
   (Instruction.mk none Operation.nothing),
   (Instruction.mk none (Operation.proxyFence true false)),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk none (Operation.setPredicate 15 0 (Fn.compare Relation.lt (Ty.mk 32 true)) (Operand.register 10) (Operand.constant 1) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 15) false)) (Operation.branch 74)),
   (Instruction.mk none (Operation.compute 16 Fn.move (Operand.register 65) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 17 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 16) (Operand.constant 5) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 18 (Fn.shiftRight (Ty.mk 32 true)) (Operand.register 11) (Operand.constant 3) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 19 (Fn.xor (Ty.mk 32 false)) (Operand.register 18) (Operand.register 11) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 20 (Fn.and (Ty.mk 32 false)) (Operand.register 19) (Operand.constant 7) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 21 (Fn.and (Ty.mk 32 false)) (Operand.register 11) (Operand.constant 4294967288) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 22 (Fn.or (Ty.mk 32 false)) (Operand.register 20) (Operand.register 21) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 23 (Fn.add (Ty.mk 32 true)) (Operand.register 18) (Operand.constant 16) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 24 (Fn.xor (Ty.mk 32 false)) (Operand.register 23) (Operand.register 11) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 25 (Fn.and (Ty.mk 32 false)) (Operand.register 24) (Operand.constant 7) (Operand.constant 0))),
   (Instruction.mk none (Operation.insertBits 26 (Ty.mk 32 false) (Operand.register 23) (Operand.register 25) (Operand.constant 3) (Operand.constant 29))),
   (Instruction.mk none (Operation.compute 27 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.toGeneric 28 Space.parameter (Address.mk Space.parameter (Operand.register 8) 0))),
   (Instruction.mk none (Operation.compute 29 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 22) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 30 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 26) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.toGeneric 31 Space.parameter (Address.mk Space.parameter (Operand.register 9) 0))),
   (Instruction.mk none (Operation.compute 32 Fn.move (Operand.register 27) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk (some (Condition.mk (Operand.register 12) false)) (Operation.branch 37)),
   (Instruction.mk none (Operation.compute 33 Fn.move (Operand.constant 199168) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 34 Fn.move (Operand.constant 4096) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierArrive 0 (Address.mk Space.shared (Operand.register 33) 0) (Operand.constant 1) (Operand.register 34) true false)),
   (Instruction.mk none (Operation.compute 35 Fn.move (Operand.constant 62464) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.bulkLoad (Address.mk Space.cluster (Operand.register 35) 0) (Extent.box (Address.mk Space.generic (Operand.register 28) 0) [(Operand.register 27), (Operand.register 17)] false) (Operand.constant 0) (Address.mk Space.cluster (Operand.register 33) 0) none false false)),
   (Instruction.mk none (Operation.compute 36 (Fn.and (Ty.mk 32 false)) (Operand.register 32) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 37 Fn.move (Operand.constant 199168) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierWait 38 (Address.mk Space.shared (Operand.register 37) 0) (Operand.register 36) true Patience.block)),
   (Instruction.mk (some (Condition.mk (Operand.register 38) true)) (Operation.branch 39)),
   (Instruction.mk none (Operation.compute 39 Fn.move (Operand.constant 62464) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 40 (Fn.add (Ty.mk 32 true)) (Operand.register 39) (Operand.register 29) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [41, 42, 43, 44] (Address.mk Space.shared (Operand.register 40) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 45 (Fn.add (Ty.mk 32 true)) (Operand.register 39) (Operand.register 30) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [46, 47, 48, 49] (Address.mk Space.shared (Operand.register 45) 0) 4 false none)),
   (Instruction.mk none (Operation.proxyFence true false)),
   (Instruction.mk (some (Condition.mk (Operand.register 12) false)) (Operation.branch 49)),
   (Instruction.mk none (Operation.bulkWait 1 true)),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk none (Operation.compute 50 (Fn.float \"add.f32\" true) (Operand.register 41) (Operand.register 41) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 51 (Fn.float \"add.f32\" true) (Operand.register 42) (Operand.register 42) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 52 (Fn.float \"add.f32\" true) (Operand.register 43) (Operand.register 43) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 53 (Fn.float \"add.f32\" true) (Operand.register 44) (Operand.register 44) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 54 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 36) (Operand.constant 12) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 55 Fn.move (Operand.constant 129024) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 56 (Fn.add (Ty.mk 32 true)) (Operand.register 55) (Operand.register 54) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 57 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 11) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 58 (Fn.add (Ty.mk 32 true)) (Operand.register 56) (Operand.register 57) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.register 58) 0) [(Operand.register 50), (Operand.register 51), (Operand.register 52), (Operand.register 53)] 4 none)),
   (Instruction.mk none (Operation.compute 59 (Fn.float \"add.f32\" true) (Operand.register 46) (Operand.register 46) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 60 (Fn.float \"add.f32\" true) (Operand.register 47) (Operand.register 47) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 61 (Fn.float \"add.f32\" true) (Operand.register 48) (Operand.register 48) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 62 (Fn.float \"add.f32\" true) (Operand.register 49) (Operand.register 49) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.register 58) 2048) [(Operand.register 59), (Operand.register 60), (Operand.register 61), (Operand.register 62)] 4 none)),
   (Instruction.mk none (Operation.proxyFence true false)),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk (some (Condition.mk (Operand.register 12) false)) (Operation.branch 70)),
   (Instruction.mk none (Operation.bulkStore (Extent.box (Address.mk Space.generic (Operand.register 31) 0) [(Operand.register 27), (Operand.register 17)] false) (Address.mk Space.shared (Operand.register 56) 0) (Operand.constant 0) false)),
   (Instruction.mk none Operation.bulkCommit),
   (Instruction.mk none (Operation.compute 32 (Fn.add (Ty.mk 32 true)) (Operand.register 32) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 27 (Fn.add (Ty.mk 32 true)) (Operand.register 27) (Operand.constant 32) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 63 0 (Fn.compare Relation.lt (Ty.mk 32 true)) (Operand.register 32) (Operand.register 10) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 63) false)) (Operation.branch 31)),
   (Instruction.mk (some (Condition.mk (Operand.register 12) false)) (Operation.branch 76)),
   (Instruction.mk none (Operation.bulkWait 0 false)),
   (Instruction.mk none Operation.exit)]
  66
  [(Prod.mk 64 (SpecialRegister.tid Axis.x)),
   (Prod.mk 65 (SpecialRegister.ctaid Axis.x))]
  (Shape.mk 2 1 1)
  (Shape.mk 128 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 4398046511104 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 4398046511104 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 128 64 false [] false),
   (Allocation.mk \"g3\" Space.parameter 2097280 128 64 false [] false),
   (Allocation.mk \"g4\" Space.parameter 3145984 4 4 false [(Prod.mk 0 [4, 0, 0, 0])] false)]
  [(Variable.mk \"s0\" 62464 4096 1024),
   (Variable.mk \"s1\" 129024 8192 1024),
   (Variable.mk \"s2\" 199168 8 8)]
  []
  [(TensorMap.mk 274878955520 17592186044416 4 [128, 64] [4, 512] [32, 32] 128),
   (TensorMap.mk 274880004224 35184372088832 4 [128, 64] [4, 512] [32, 32] 0)]
  []
  0
  true
  false
  false)"

theorem Tmascale.safe : Warpproof.Ptx.SafeText Tmascale.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Tmascale.safe
