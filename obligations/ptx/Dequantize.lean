-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Dequantize.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.fromGeneric 10 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.fromGeneric 11 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 12 Fn.move (Operand.register 30) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.convert 13 (Ty.mk 64 false) (Ty.mk 32 false) false (Operand.register 12))),
   (Instruction.mk none (Operation.compute 14 (Fn.add (Ty.mk 64 true)) (Operand.register 11) (Operand.register 13) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [15] (Address.mk Space.global (Operand.register 14) 0) 1 false none)),
   (Instruction.mk none (Operation.convert 16 (Ty.mk 32 false) (Ty.mk 16 false) false (Operand.register 15))),
   (Instruction.mk none (Operation.compute 17 (Fn.and (Ty.mk 32 false)) (Operand.register 16) (Operand.constant 240) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 18 (Fn.shiftLeft (Ty.mk 16 false)) (Operand.register 15) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.convert 19 (Ty.mk 64 false) (Ty.mk 16 false) false (Operand.register 18))),
   (Instruction.mk none (Operation.compute 20 (Fn.and (Ty.mk 64 false)) (Operand.register 19) (Operand.constant 60) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 21 Fn.move (Operand.constant 1048576) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 22 (Fn.add (Ty.mk 64 true)) (Operand.register 21) (Operand.register 20) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 23 (Fn.shiftRight (Ty.mk 32 false)) (Operand.register 17) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 24 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 23) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 25 (Fn.add (Ty.mk 64 true)) (Operand.register 21) (Operand.register 24) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 26 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 8) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 27 (Fn.add (Ty.mk 64 true)) (Operand.register 10) (Operand.register 26) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [28] (Address.mk Space.constant (Operand.register 22) 0) 4 false none)),
   (Instruction.mk none (Operation.load [29] (Address.mk Space.constant (Operand.register 25) 0) 4 false none)),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 27) 0) [(Operand.register 28), (Operand.register 29)] 4 none)),
   (Instruction.mk none Operation.exit)]
  31
  [(Prod.mk 30 (SpecialRegister.tid Axis.x))]
  (Shape.mk 1 1 1)
  (Shape.mk 64 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 64 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 512 256 true [] false),
   (Allocation.mk \"g2\" Space.constant 1048576 64 4 false [] false),
   (Allocation.mk \"g3\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g4\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false)]
  []
  []
  []
  []
  0
  true
  false
  false)"

theorem Dequantize.safe : Warpproof.Ptx.SafeText Dequantize.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Dequantize.safe
