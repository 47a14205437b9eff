-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Multicast.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.compute 8 Fn.move (Operand.constant 1048576) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097280) 8 false none)),
   (Instruction.mk none (Operation.load [10] (Address.mk Space.parameter (Operand.constant 0) 3145864) 4 false none)),
   (Instruction.mk none (Operation.compute 11 Fn.move (Operand.register 44) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 12 Fn.move (Operand.register 45) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 13 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 12) (Operand.constant 0) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 13) false)) (Operation.branch 12)),
   (Instruction.mk none (Operation.compute 14 (Fn.add (Ty.mk 64 false)) (Operand.register 46) (Operand.constant 175440) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 15 Fn.move (Operand.constant 1) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierInit (Address.mk Space.shared (Operand.register 14) 0) (Operand.register 15))),
   (Instruction.mk none Operation.nothing),
   (Instruction.mk none (Operation.proxyFence true false)),
   (Instruction.mk none (Operation.clusterArrive true false)),
   (Instruction.mk none (Operation.clusterWait false)),
   (Instruction.mk none (Operation.setPredicate 16 0 (Fn.compare Relation.lt (Ty.mk 32 true)) (Operand.register 10) (Operand.constant 1) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 16) false)) (Operation.branch 52)),
   (Instruction.mk none (Operation.compute 17 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 11) (Operand.constant 10) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 18 (Fn.add (Ty.mk 64 false)) (Operand.register 46) (Operand.constant 87040) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 19 (Fn.add (Ty.mk 32 true)) (Operand.register 18) (Operand.register 17) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 20 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 11) (Operand.constant 3) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 21 Fn.move (Operand.register 47) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 22 (Fn.mulAdd (Ty.mk 32 true)) (Operand.register 21) (Operand.register 10) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 23 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 24 (Fn.add (Ty.mk 32 true)) (Operand.register 18) (Operand.register 23) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 25 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 22) (Operand.constant 7) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 26 (Fn.add (Ty.mk 32 true)) (Operand.register 12) (Operand.register 25) (Operand.constant 0))),
   (Instruction.mk none (Operation.fromGeneric 27 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.compute 28 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.toGeneric 29 Space.parameter (Address.mk Space.parameter (Operand.register 8) 0))),
   (Instruction.mk none (Operation.compute 30 Fn.move (Operand.register 28) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk (some (Condition.mk (Operand.register 13) false)) (Operation.branch 36)),
   (Instruction.mk none (Operation.compute 31 (Fn.add (Ty.mk 64 false)) (Operand.register 46) (Operand.constant 175440) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 32 Fn.move (Operand.constant 2048) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierArrive 0 (Address.mk Space.shared (Operand.register 31) 0) (Operand.constant 1) (Operand.register 32) true false)),
   (Instruction.mk none (Operation.compute 33 Fn.move (Operand.constant 3) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.bulkLoad (Address.mk Space.cluster (Operand.register 19) 0) (Extent.box (Address.mk Space.generic (Operand.register 29) 0) [(Operand.register 28), (Operand.register 20)] false) (Operand.constant 0) (Address.mk Space.cluster (Operand.register 31) 0) (some (Operand.register 33)) false false)),
   (Instruction.mk none (Operation.compute 34 (Fn.and (Ty.mk 32 false)) (Operand.register 30) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 35 (Fn.add (Ty.mk 64 false)) (Operand.register 46) (Operand.constant 175440) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierWait 36 (Address.mk Space.shared (Operand.register 35) 0) (Operand.register 34) true Patience.block)),
   (Instruction.mk (some (Condition.mk (Operand.register 36) true)) (Operation.branch 38)),
   (Instruction.mk none (Operation.compute 37 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 26) (Operand.constant 16) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 38 (Fn.add (Ty.mk 64 true)) (Operand.register 27) (Operand.register 37) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [39, 40, 41, 42] (Address.mk Space.shared (Operand.register 24) 0) 4 false none)),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 38) 0) [(Operand.register 39), (Operand.register 40), (Operand.register 41), (Operand.register 42)] 4 none)),
   (Instruction.mk none (Operation.proxyFence true false)),
   (Instruction.mk none (Operation.clusterArrive true false)),
   (Instruction.mk none (Operation.clusterWait false)),
   (Instruction.mk none (Operation.compute 28 (Fn.add (Ty.mk 32 true)) (Operand.register 28) (Operand.constant 32) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 26 (Fn.add (Ty.mk 32 true)) (Operand.register 26) (Operand.constant 128) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 30 (Fn.add (Ty.mk 32 true)) (Operand.register 30) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 43 0 (Fn.compare Relation.lt (Ty.mk 32 true)) (Operand.register 30) (Operand.register 10) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 43) false)) (Operation.branch 30)),
   (Instruction.mk none (Operation.clusterArrive true false)),
   (Instruction.mk none (Operation.clusterWait false)),
   (Instruction.mk none Operation.exit)]
  48
  [(Prod.mk 44 SpecialRegister.clusterCtarank),
   (Prod.mk 45 (SpecialRegister.tid Axis.x)),
   (Prod.mk 46 SpecialRegister.sharedBase),
   (Prod.mk 47 (SpecialRegister.ctaid Axis.x))]
  (Shape.mk 2 1 1)
  (Shape.mk 128 1 1)
  (Shape.mk 2 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 12288 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 4398046511104 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 128 64 false [] false),
   (Allocation.mk \"g3\" Space.parameter 2097280 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g4\" Space.parameter 3145864 4 4 false [(Prod.mk 0 [3, 0, 0, 0])] false)]
  [(Variable.mk \"s0\" 87040 2048 1024),
   (Variable.mk \"s1\" 175440 8 8)]
  []
  [(TensorMap.mk 274878955520 35184372088832 4 [96, 16] [4, 384] [32, 8] 128)]
  []
  0
  true
  false
  false)"

theorem Multicast.safe : Warpproof.Ptx.SafeText Multicast.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Multicast.safe
