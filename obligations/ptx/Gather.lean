-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Gather.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.load [10] (Address.mk Space.parameter (Operand.constant 0) 3145744) 8 false none)),
   (Instruction.mk none (Operation.load [11] (Address.mk Space.parameter (Operand.constant 0) 4194328) 4 false none)),
   (Instruction.mk none (Operation.compute 12 Fn.move (Operand.register 31) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 13 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 6) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 14 Fn.move (Operand.register 32) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 15 (Fn.add (Ty.mk 32 true)) (Operand.register 13) (Operand.register 14) (Operand.constant 0))),
   (Instruction.mk none (Operation.convert 16 (Ty.mk 64 true) (Ty.mk 32 true) false (Operand.register 15))),
   (Instruction.mk none (Operation.fromGeneric 17 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.compute 18 (Fn.mulAddWide (Ty.mk 32 true)) (Operand.register 15) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 19 (Fn.add (Ty.mk 64 true)) (Operand.register 17) (Operand.register 18) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [20] (Address.mk Space.global (Operand.register 19) 0) 4 false none)),
   (Instruction.mk none (Operation.setPredicate 21 0 (Fn.compare Relation.lt (Ty.mk 32 true)) (Operand.register 20) (Operand.constant 0) none)),
   (Instruction.mk none (Operation.setPredicate 22 0 (Fn.compare Relation.ge (Ty.mk 32 true)) (Operand.register 20) (Operand.register 11) none)),
   (Instruction.mk none (Operation.compute 23 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 24 (Fn.or (Ty.mk 1 false)) (Operand.register 21) (Operand.register 22) (Operand.constant 0))),
   (Instruction.mk (some (Condition.mk (Operand.register 24) false)) (Operation.branch 22)),
   (Instruction.mk none (Operation.fromGeneric 25 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 26 (Fn.mulAddWide (Ty.mk 32 true)) (Operand.register 20) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 27 (Fn.add (Ty.mk 64 true)) (Operand.register 25) (Operand.register 26) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [23] (Address.mk Space.global (Operand.register 27) 0) 4 false none)),
   (Instruction.mk none (Operation.fromGeneric 28 Space.global (Operand.register 10))),
   (Instruction.mk none (Operation.compute 29 (Fn.shiftLeft (Ty.mk 64 false)) (Operand.register 16) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 30 (Fn.add (Ty.mk 64 true)) (Operand.register 28) (Operand.register 29) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 30) 0) [(Operand.register 23)] 4 none)),
   (Instruction.mk none Operation.exit)]
  33
  [(Prod.mk 31 (SpecialRegister.ctaid Axis.x)),
   (Prod.mk 32 (SpecialRegister.tid Axis.x))]
  (Shape.mk 2 1 1)
  (Shape.mk 64 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 400 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 512 256 true [] false),
   (Allocation.mk \"g2\" Space.global 52776558133248 512 256 true [] false),
   (Allocation.mk \"g3\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g4\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false),
   (Allocation.mk \"g5\" Space.parameter 3145744 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 48, 0, 0])] false),
   (Allocation.mk \"g6\" Space.parameter 4194328 4 4 false [(Prod.mk 0 [100, 0, 0, 0])] false)]
  []
  []
  []
  []
  0
  true
  false
  false)"

theorem Gather.safe : Warpproof.Ptx.SafeText Gather.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Gather.safe
