-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Swap.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.fromGeneric 10 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.fromGeneric 11 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 12 Fn.move (Operand.register 31) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 13 Fn.move (Operand.register 32) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 14 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 13) (Operand.constant 5) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 15 (Fn.add (Ty.mk 32 true)) (Operand.register 14) (Operand.register 12) (Operand.constant 0))),
   (Instruction.mk none (Operation.clusterArrive false false)),
   (Instruction.mk none (Operation.clusterWait false)),
   (Instruction.mk none (Operation.compute 16 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 15) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 17 (Fn.add (Ty.mk 64 true)) (Operand.register 11) (Operand.register 16) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [18] (Address.mk Space.global (Operand.register 17) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 19 Fn.move (Operand.register 33) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 20 (Fn.xor (Ty.mk 32 false)) (Operand.register 19) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 21 (Fn.add (Ty.mk 64 false)) (Operand.register 34) (Operand.constant 131008) (Operand.constant 0))),
   (Instruction.mk none (Operation.convert 22 (Ty.mk 64 false) (Ty.mk 32 false) false (Operand.register 21))),
   (Instruction.mk none (Operation.toGeneric 23 Space.shared (Address.mk Space.shared (Operand.register 22) 0))),
   (Instruction.mk none (Operation.mapAddress 24 (Address.mk Space.generic (Operand.register 23) 0) (Operand.register 20))),
   (Instruction.mk none (Operation.compute 25 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 26 (Fn.add (Ty.mk 64 true)) (Operand.register 24) (Operand.register 25) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.generic (Operand.register 26) 0) [(Operand.register 18)] 4 none)),
   (Instruction.mk none (Operation.clusterArrive true false)),
   (Instruction.mk none (Operation.clusterWait false)),
   (Instruction.mk none (Operation.compute 27 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 28 (Fn.add (Ty.mk 32 true)) (Operand.register 21) (Operand.register 27) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [29] (Address.mk Space.shared (Operand.register 28) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 30 (Fn.add (Ty.mk 64 true)) (Operand.register 10) (Operand.register 16) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 30) 0) [(Operand.register 29)] 4 none)),
   (Instruction.mk none Operation.exit)]
  35
  [(Prod.mk 31 (SpecialRegister.tid Axis.x)),
   (Prod.mk 32 (SpecialRegister.ctaid Axis.x)),
   (Prod.mk 33 SpecialRegister.clusterCtarank),
   (Prod.mk 34 SpecialRegister.sharedBase)]
  (Shape.mk 2 1 1)
  (Shape.mk 32 1 1)
  (Shape.mk 2 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 256 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 256 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g3\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false)]
  [(Variable.mk \"s0\" 131008 128 4)]
  []
  []
  []
  0
  true
  false
  false)"

theorem Swap.safe : Warpproof.Ptx.SafeText Swap.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Swap.safe
