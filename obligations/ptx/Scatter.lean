-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Scatter.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.load [10] (Address.mk Space.parameter (Operand.constant 0) 3145744) 8 false none)),
   (Instruction.mk none (Operation.load [11] (Address.mk Space.parameter (Operand.constant 0) 4194328) 4 false none)),
   (Instruction.mk none (Operation.fromGeneric 12 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.compute 13 Fn.move (Operand.register 30) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 14 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 13) (Operand.constant 6) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 15 Fn.move (Operand.register 31) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 16 (Fn.add (Ty.mk 32 true)) (Operand.register 14) (Operand.register 15) (Operand.constant 0))),
   (Instruction.mk none (Operation.convert 17 (Ty.mk 64 false) (Ty.mk 32 false) false (Operand.register 16))),
   (Instruction.mk none (Operation.compute 18 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 16) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 19 (Fn.add (Ty.mk 64 true)) (Operand.register 12) (Operand.register 18) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [20] (Address.mk Space.global (Operand.register 19) 0) 4 false none)),
   (Instruction.mk none (Operation.setPredicate 21 0 (Fn.compare Relation.ge (Ty.mk 32 false)) (Operand.register 20) (Operand.register 11) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 21) false)) (Operation.branch 23)),
   (Instruction.mk none (Operation.fromGeneric 22 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.fromGeneric 23 Space.global (Operand.register 10))),
   (Instruction.mk none (Operation.compute 24 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 20) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 25 (Fn.add (Ty.mk 64 true)) (Operand.register 23) (Operand.register 24) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 26 (Fn.shiftLeft (Ty.mk 64 false)) (Operand.register 17) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 27 (Fn.add (Ty.mk 64 true)) (Operand.register 22) (Operand.register 26) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [28] (Address.mk Space.global (Operand.register 27) 0) 4 false none)),
   (Instruction.mk none (Operation.atomic [29] (Address.mk Space.global (Operand.register 25) 0) [(Operand.register 28)] 4 Scope.device)),
   (Instruction.mk none Operation.exit)]
  32
  [(Prod.mk 30 (SpecialRegister.ctaid Axis.x)),
   (Prod.mk 31 (SpecialRegister.tid Axis.x))]
  (Shape.mk 2 1 1)
  (Shape.mk 64 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 512 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 512 256 true [] false),
   (Allocation.mk \"g2\" Space.global 52776558133248 400 256 true [] false),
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

theorem Scatter.safe : Warpproof.Ptx.SafeText Scatter.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Scatter.safe
