-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Copyrows.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.load [10] (Address.mk Space.parameter (Operand.constant 0) 3145744) 4 false none)),
   (Instruction.mk none (Operation.fromGeneric 11 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.fromGeneric 12 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 13 Fn.move (Operand.register 28) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 14 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 13) (Operand.constant 5) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 15 Fn.move (Operand.register 29) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 16 (Fn.add (Ty.mk 32 true)) (Operand.register 14) (Operand.register 15) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 17 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 16) (Operand.constant 16) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 18 (Fn.add (Ty.mk 64 true)) (Operand.register 11) (Operand.register 17) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 19 (Fn.mulAdd (Ty.mk 32 true)) (Operand.register 13) (Operand.register 10) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 20 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 19) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 21 (Fn.add (Ty.mk 64 true)) (Operand.register 12) (Operand.register 20) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 22 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 15) (Operand.constant 16) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 23 (Fn.add (Ty.mk 64 true)) (Operand.register 21) (Operand.register 22) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [24, 25, 26, 27] (Address.mk Space.global (Operand.register 23) 0) 4 false none)),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 18) 0) [(Operand.register 24), (Operand.register 25), (Operand.register 26), (Operand.register 27)] 4 none)),
   (Instruction.mk none Operation.exit)]
  30
  [(Prod.mk 28 (SpecialRegister.ctaid Axis.x)),
   (Prod.mk 29 (SpecialRegister.tid Axis.x))]
  (Shape.mk 2 1 1)
  (Shape.mk 32 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 4398046511104 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 4398046511104 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g3\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false),
   (Allocation.mk \"g4\" Space.parameter 3145744 4 4 false [(Prod.mk 0 [132, 0, 0, 0])] false)]
  []
  []
  []
  []
  0
  true
  false
  false)"

theorem Copyrows.safe : Warpproof.Ptx.SafeText Copyrows.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Copyrows.safe
