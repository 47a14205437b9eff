-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Bulkcopy.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.compute 10 Fn.move (Operand.register 30) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 11 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 10) (Operand.constant 0) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 11) false)) (Operation.branch 10)),
   (Instruction.mk none (Operation.compute 12 Fn.move (Operand.constant 175360) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 13 Fn.move (Operand.constant 1) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierInit (Address.mk Space.shared (Operand.register 12) 0) (Operand.register 13))),
   (Instruction.mk none Operation.nothing),
   (Instruction.mk none (Operation.proxyFence true false)),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk none (Operation.setPredicate 14 0 (Fn.compare Relation.gt (Ty.mk 32 false)) (Operand.register 10) (Operand.constant 31) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 14) false)) (Operation.branch 35)),
   (Instruction.mk none (Operation.elect 0 15 (Operand.constant 4294967295))),
   (Instruction.mk none (Operation.compute 16 Fn.select (Operand.constant 1) (Operand.constant 0) (Operand.register 15))),
   (Instruction.mk none (Operation.setPredicate 17 0 (Fn.compare Relation.eq (Ty.mk 32 true)) (Operand.register 16) (Operand.constant 0) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 17) false)) (Operation.branch 35)),
   (Instruction.mk none (Operation.compute 18 Fn.move (Operand.constant 175360) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 19 Fn.move (Operand.constant 1024) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierArrive 0 (Address.mk Space.shared (Operand.register 18) 0) (Operand.constant 1) (Operand.register 19) true false)),
   (Instruction.mk none (Operation.compute 20 Fn.move (Operand.register 31) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 21 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 20) (Operand.constant 10) (Operand.constant 0))),
   (Instruction.mk none (Operation.convert 22 (Ty.mk 64 false) (Ty.mk 32 false) false (Operand.register 21))),
   (Instruction.mk none (Operation.fromGeneric 23 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 24 (Fn.add (Ty.mk 64 true)) (Operand.register 23) (Operand.register 22) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 25 Fn.move (Operand.constant 86656) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.bulkLoad (Address.mk Space.cluster (Operand.register 25) 0) (Extent.linear (Address.mk Space.global (Operand.register 24) 0)) (Operand.register 19) (Address.mk Space.cluster (Operand.register 18) 0) none false false)),
   (Instruction.mk none (Operation.compute 26 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierWait 27 (Address.mk Space.shared (Operand.register 18) 0) (Operand.register 26) true Patience.block)),
   (Instruction.mk (some (Condition.mk (Operand.register 27) true)) (Operation.branch 28)),
   (Instruction.mk none (Operation.fromGeneric 28 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.compute 29 (Fn.add (Ty.mk 64 true)) (Operand.register 28) (Operand.register 22) (Operand.constant 0))),
   (Instruction.mk none (Operation.bulkStore (Extent.linear (Address.mk Space.global (Operand.register 29) 0)) (Address.mk Space.shared (Operand.register 25) 0) (Operand.constant 1024) false)),
   (Instruction.mk none Operation.bulkCommit),
   (Instruction.mk none (Operation.bulkWait 0 true)),
   (Instruction.mk none Operation.exit)]
  32
  [(Prod.mk 30 (SpecialRegister.tid Axis.x)),
   (Prod.mk 31 (SpecialRegister.ctaid Axis.x))]
  (Shape.mk 2 1 1)
  (Shape.mk 64 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 2048 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 4398046511104 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g3\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false)]
  [(Variable.mk \"s0\" 86656 2048 128),
   (Variable.mk \"s1\" 175360 8 8)]
  []
  []
  []
  0
  true
  false
  false)"

theorem Bulkcopy.safe : Warpproof.Ptx.SafeText Bulkcopy.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Bulkcopy.safe
