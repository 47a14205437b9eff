-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Segments.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.load [10] (Address.mk Space.parameter (Operand.constant 0) 3145744) 4 false none)),
   (Instruction.mk none (Operation.fromGeneric 11 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 12 Fn.move (Operand.register 28) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 13 (Fn.div (Ty.mk 32 false)) (Operand.register 12) (Operand.register 10) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 14 Fn.move (Operand.constant 4294967295) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.matchAny 15 (Ty.mk 32 false) (Operand.register 13) (Operand.register 14))),
   (Instruction.mk none (Operation.compute 16 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 17 (Fn.add (Ty.mk 64 true)) (Operand.register 11) (Operand.register 16) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [18] (Address.mk Space.global (Operand.register 17) 0) 4 false none)),
   (Instruction.mk none (Operation.reduce 19 (Fn.add (Ty.mk 32 false)) (Operand.register 18) (Operand.register 15))),
   (Instruction.mk none (Operation.compute 20 (Fn.special Special.reverse (Ty.mk 32 false)) (Operand.register 15) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 21 (Fn.special (Special.findHighest true) (Ty.mk 32 false)) (Operand.register 20) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 22 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 12) (Operand.register 21) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 22) false)) (Operation.branch 22)),
   (Instruction.mk none (Operation.fromGeneric 23 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.compute 24 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 13) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 25 (Fn.add (Ty.mk 64 true)) (Operand.register 23) (Operand.register 24) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [26] (Address.mk Space.global (Operand.register 25) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 27 (Fn.add (Ty.mk 32 true)) (Operand.register 26) (Operand.register 19) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 25) 0) [(Operand.register 27)] 4 none)),
   (Instruction.mk none Operation.exit)]
  29
  [(Prod.mk 28 (SpecialRegister.tid Axis.x))]
  (Shape.mk 1 1 1)
  (Shape.mk 32 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 128 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 28 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g3\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false),
   (Allocation.mk \"g4\" Space.parameter 3145744 4 4 false [(Prod.mk 0 [5, 0, 0, 0])] false)]
  []
  []
  []
  []
  0
  true
  false
  false)"

theorem Segments.safe : Warpproof.Ptx.SafeText Segments.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Segments.safe
