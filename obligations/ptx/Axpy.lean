-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Axpy.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.load [10] (Address.mk Space.parameter (Operand.constant 0) 3145744) 4 false none)),
   (Instruction.mk none (Operation.load [11] (Address.mk Space.parameter (Operand.constant 0) 4194324) 4 false none)),
   (Instruction.mk none (Operation.compute 12 Fn.move (Operand.register 25) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 13 Fn.move (Operand.constant 64) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 14 Fn.move (Operand.register 26) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 15 (Fn.mulAdd (Ty.mk 32 true)) (Operand.register 12) (Operand.register 13) (Operand.register 14))),
   (Instruction.mk none (Operation.setPredicate 16 0 (Fn.compare Relation.ge (Ty.mk 32 true)) (Operand.register 15) (Operand.register 11) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 16) false)) (Operation.branch 19)),
   (Instruction.mk none (Operation.fromGeneric 17 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 18 (Fn.mulAddWide (Ty.mk 32 true)) (Operand.register 15) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 19 (Fn.add (Ty.mk 64 true)) (Operand.register 17) (Operand.register 18) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [20] (Address.mk Space.global (Operand.register 19) 0) 4 false none)),
   (Instruction.mk none (Operation.fromGeneric 21 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.compute 22 (Fn.add (Ty.mk 64 true)) (Operand.register 21) (Operand.register 18) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [23] (Address.mk Space.global (Operand.register 22) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 24 (Fn.float \"fma.rn.f32\" true) (Operand.register 20) (Operand.register 10) (Operand.register 23))),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 22) 0) [(Operand.register 24)] 4 none)),
   (Instruction.mk none Operation.exit)]
  27
  [(Prod.mk 25 (SpecialRegister.ctaid Axis.x)),
   (Prod.mk 26 (SpecialRegister.tid Axis.x))]
  (Shape.mk 2 1 1)
  (Shape.mk 64 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 400 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 400 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g3\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false),
   (Allocation.mk \"g4\" Space.parameter 3145744 4 4 false [(Prod.mk 0 [0, 0, 0, 64])] false),
   (Allocation.mk \"g5\" Space.parameter 4194324 4 4 false [(Prod.mk 0 [100, 0, 0, 0])] false)]
  []
  []
  []
  []
  0
  true
  false
  false)"

theorem Axpy.safe : Warpproof.Ptx.SafeText Axpy.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Axpy.safe
