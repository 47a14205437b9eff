-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Splitk.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.compute 9 Fn.move (Operand.constant 2097216) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.fromGeneric 10 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 11 Fn.move (Operand.register 27) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 12 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 11) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 13 Fn.move (Operand.constant 130560) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 14 (Fn.add (Ty.mk 32 true)) (Operand.register 13) (Operand.register 12) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 15 Fn.move (Operand.register 28) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 16 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 15) (Operand.constant 6) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 17 (Fn.add (Ty.mk 32 true)) (Operand.register 16) (Operand.register 11) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 18 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 17) (Operand.constant 16) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 19 (Fn.add (Ty.mk 64 true)) (Operand.register 10) (Operand.register 18) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [20, 21, 22, 23] (Address.mk Space.global (Operand.register 19) 0) 4 false none)),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.register 14) 0) [(Operand.register 20), (Operand.register 21), (Operand.register 22), (Operand.register 23)] 4 none)),
   (Instruction.mk none (Operation.proxyFence true false)),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk none (Operation.setPredicate 24 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 11) (Operand.constant 0) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 24) false)) (Operation.branch 23)),
   (Instruction.mk none (Operation.toGeneric 25 Space.parameter (Address.mk Space.parameter (Operand.register 9) 0))),
   (Instruction.mk none (Operation.compute 26 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.bulkStore (Extent.box (Address.mk Space.generic (Operand.register 25) 0) [(Operand.register 26), (Operand.register 26)] false) (Address.mk Space.shared (Operand.register 13) 0) (Operand.constant 0) true)),
   (Instruction.mk none Operation.bulkCommit),
   (Instruction.mk none (Operation.bulkWait 0 false)),
   (Instruction.mk none Operation.exit)]
  29
  [(Prod.mk 27 (SpecialRegister.tid Axis.x)),
   (Prod.mk 28 (SpecialRegister.ctaid Axis.x))]
  (Shape.mk 3 1 1)
  (Shape.mk 64 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 3072 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 4398046511104 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g3\" Space.parameter 2097216 128 64 false [] false)]
  [(Variable.mk \"s0\" 130560 1024 128)]
  []
  [(TensorMap.mk 274880004160 35184372088832 4 [32, 8] [4, 128] [32, 8] 0)]
  []
  0
  true
  false
  false)"

theorem Splitk.safe : Warpproof.Ptx.SafeText Splitk.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Splitk.safe
