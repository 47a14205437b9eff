-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Wmma.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.load [10] (Address.mk Space.parameter (Operand.constant 0) 3145744) 8 false none)),
   (Instruction.mk none (Operation.fromGeneric 11 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 12 Fn.move (Operand.register 56) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 13 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 8) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 14 (Fn.add (Ty.mk 64 true)) (Operand.register 11) (Operand.register 13) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [15, 16] (Address.mk Space.global (Operand.register 14) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 17 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 3) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 18 Fn.move (Operand.constant 130816) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 19 (Fn.add (Ty.mk 32 true)) (Operand.register 18) (Operand.register 17) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.register 19) 0) [(Operand.register 15), (Operand.register 16)] 4 none)),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk none (Operation.fromGeneric 20 Space.global (Operand.register 10))),
   (Instruction.mk none (Operation.fromGeneric 21 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.compute 22 (Fn.shiftRight (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 5) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 23 Fn.move (Operand.constant 16) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.loadFragment [24, 25, 26, 27, 28, 29, 30, 31] (Address.mk Space.shared (Operand.register 18) 0) (Operand.register 23) 16 16 16)),
   (Instruction.mk none (Operation.compute 32 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 22) (Operand.constant 8) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 33 (Fn.mulAddWide (Ty.mk 32 true)) (Operand.register 32) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 34 (Fn.add (Ty.mk 64 true)) (Operand.register 21) (Operand.register 33) (Operand.constant 0))),
   (Instruction.mk none (Operation.loadFragment [35, 36, 37, 38, 39, 40, 41, 42] (Address.mk Space.global (Operand.register 34) 0) (Operand.register 23) 16 16 16)),
   (Instruction.mk none (Operation.compute 43 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.multiply [44, 45, 46, 47, 48, 49, 50, 51] [(Operand.register 24), (Operand.register 25), (Operand.register 26), (Operand.register 27), (Operand.register 28), (Operand.register 29), (Operand.register 30), (Operand.register 31), (Operand.register 35), (Operand.register 36), (Operand.register 37), (Operand.register 38), (Operand.register 39), (Operand.register 40), (Operand.register 41), (Operand.register 42), (Operand.register 43), (Operand.register 43), (Operand.register 43), (Operand.register 43), (Operand.register 43), (Operand.register 43), (Operand.register 43), (Operand.register 43)])),
   (Instruction.mk none (Operation.compute 52 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 22) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 53 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 52) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 54 (Fn.add (Ty.mk 64 true)) (Operand.register 20) (Operand.register 53) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 55 Fn.move (Operand.constant 32) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.storeFragment (Address.mk Space.global (Operand.register 54) 0) [(Operand.register 44), (Operand.register 45), (Operand.register 46), (Operand.register 47), (Operand.register 48), (Operand.register 49), (Operand.register 50), (Operand.register 51)] (Operand.register 55) 16 16 32)),
   (Instruction.mk none Operation.exit)]
  57
  [(Prod.mk 56 (SpecialRegister.tid Axis.x))]
  (Shape.mk 1 1 1)
  (Shape.mk 64 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 512 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 1024 256 true [] false),
   (Allocation.mk \"g2\" Space.global 52776558133248 2048 256 true [] false),
   (Allocation.mk \"g3\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g4\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false),
   (Allocation.mk \"g5\" Space.parameter 3145744 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 48, 0, 0])] false)]
  [(Variable.mk \"s0\" 130816 512 32)]
  []
  []
  []
  0
  true
  false
  false)"

theorem Wmma.safe : Warpproof.Ptx.SafeText Wmma.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Wmma.safe
