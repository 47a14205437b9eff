-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Bitreverse.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.fromGeneric 10 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.fromGeneric 11 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 12 Fn.move (Operand.register 43) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 13 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 14 (Fn.add (Ty.mk 64 true)) (Operand.register 11) (Operand.register 13) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [15] (Address.mk Space.global (Operand.register 14) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 16 (Fn.special Special.reverse (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 17 (Fn.shiftRight (Ty.mk 32 false)) (Operand.register 16) (Operand.constant 25) (Operand.constant 0))),
   (Instruction.mk none (Operation.convert 18 (Ty.mk 16 false) (Ty.mk 32 false) false (Operand.register 17))),
   (Instruction.mk none (Operation.compute 19 (Fn.mulAddWide (Ty.mk 16 false)) (Operand.register 18) (Operand.constant 2115) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 20 (Fn.shiftRight (Ty.mk 32 false)) (Operand.register 19) (Operand.constant 16) (Operand.constant 0))),
   (Instruction.mk none (Operation.convert 21 (Ty.mk 16 false) (Ty.mk 32 false) false (Operand.register 20))),
   (Instruction.mk none (Operation.compute 22 (Fn.sub (Ty.mk 16 true)) (Operand.register 18) (Operand.register 21) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 23 (Fn.shiftRight (Ty.mk 16 false)) (Operand.register 22) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 24 (Fn.add (Ty.mk 16 true)) (Operand.register 23) (Operand.register 21) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 25 (Fn.shiftRight (Ty.mk 16 false)) (Operand.register 24) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.convert 26 (Ty.mk 32 false) (Ty.mk 16 false) false (Operand.register 25))),
   (Instruction.mk none (Operation.compute 27 (Fn.add (Ty.mk 32 true)) (Operand.register 17) (Operand.register 26) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 28 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 27) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 29 Fn.move (Operand.constant 130808) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 30 (Fn.add (Ty.mk 32 true)) (Operand.register 29) (Operand.register 28) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.register 30) 0) [(Operand.register 15)] 4 none)),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk none (Operation.compute 31 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 138547333) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 32 (Fn.shiftRight (Ty.mk 64 false)) (Operand.register 31) (Operand.constant 32) (Operand.constant 0))),
   (Instruction.mk none (Operation.convert 33 (Ty.mk 32 false) (Ty.mk 64 false) false (Operand.register 32))),
   (Instruction.mk none (Operation.compute 34 (Fn.sub (Ty.mk 32 true)) (Operand.register 12) (Operand.register 33) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 35 (Fn.shiftRight (Ty.mk 32 false)) (Operand.register 34) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 36 (Fn.add (Ty.mk 32 true)) (Operand.register 35) (Operand.register 33) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 37 (Fn.shiftRight (Ty.mk 32 false)) (Operand.register 36) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 38 (Fn.add (Ty.mk 32 true)) (Operand.register 37) (Operand.register 12) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 39 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 38) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 40 (Fn.add (Ty.mk 32 true)) (Operand.register 29) (Operand.register 39) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [41] (Address.mk Space.shared (Operand.register 40) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 42 (Fn.add (Ty.mk 64 true)) (Operand.register 10) (Operand.register 13) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 42) 0) [(Operand.register 41)] 4 none)),
   (Instruction.mk none Operation.exit)]
  44
  [(Prod.mk 43 (SpecialRegister.tid Axis.x))]
  (Shape.mk 1 1 1)
  (Shape.mk 128 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 512 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 512 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g3\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false)]
  [(Variable.mk \"s0\" 130808 528 4)]
  []
  []
  []
  0
  true
  false
  false)"

theorem Bitreverse.safe : Warpproof.Ptx.SafeText Bitreverse.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Bitreverse.safe
