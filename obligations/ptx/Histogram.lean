-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Histogram.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.load [10] (Address.mk Space.parameter (Operand.constant 0) 3145744) 4 false none)),
   (Instruction.mk none (Operation.compute 11 Fn.move (Operand.register 36) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 12 0 (Fn.compare Relation.gt (Ty.mk 32 true)) (Operand.register 11) (Operand.constant 255) none)),
   (Instruction.mk none (Operation.compute 13 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 11) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 14 Fn.move (Operand.constant 130560) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 15 (Fn.add (Ty.mk 32 true)) (Operand.register 14) (Operand.register 13) (Operand.constant 0))),
   (Instruction.mk (some (Condition.mk (Operand.register 12) false)) (Operation.branch 11)),
   (Instruction.mk none (Operation.compute 16 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.register 15) 0) [(Operand.register 16)] 4 none)),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk none (Operation.compute 17 Fn.move (Operand.register 37) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 18 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 17) (Operand.constant 8) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 19 (Fn.add (Ty.mk 32 true)) (Operand.register 18) (Operand.register 11) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 20 0 (Fn.compare Relation.ge (Ty.mk 32 true)) (Operand.register 19) (Operand.register 10) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 20) false)) (Operation.branch 29)),
   (Instruction.mk none (Operation.compute 21 Fn.move (Operand.constant 2) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 22 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 21) (Operand.constant 8) (Operand.constant 0))),
   (Instruction.mk none (Operation.fromGeneric 23 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.convert 24 (Ty.mk 64 true) (Ty.mk 32 true) false (Operand.register 19))),
   (Instruction.mk none (Operation.compute 25 (Fn.add (Ty.mk 64 true)) (Operand.register 23) (Operand.register 24) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [26] (Address.mk Space.global (Operand.register 25) 0) 1 false none)),
   (Instruction.mk none (Operation.compute 27 (Fn.mulAddWide (Ty.mk 16 false)) (Operand.register 26) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 28 (Fn.add (Ty.mk 32 true)) (Operand.register 14) (Operand.register 27) (Operand.constant 0))),
   (Instruction.mk none (Operation.atomic [29] (Address.mk Space.shared (Operand.register 28) 0) [(Operand.constant 1)] 4 Scope.device)),
   (Instruction.mk none (Operation.compute 19 (Fn.add (Ty.mk 32 true)) (Operand.register 19) (Operand.register 22) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 30 0 (Fn.compare Relation.lt (Ty.mk 32 true)) (Operand.register 19) (Operand.register 10) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 30) false)) (Operation.branch 20)),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk (some (Condition.mk (Operand.register 12) false)) (Operation.branch 36)),
   (Instruction.mk none (Operation.fromGeneric 31 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.compute 32 (Fn.mulAddWide (Ty.mk 32 true)) (Operand.register 11) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 33 (Fn.add (Ty.mk 64 true)) (Operand.register 31) (Operand.register 32) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [34] (Address.mk Space.shared (Operand.register 15) 0) 4 false none)),
   (Instruction.mk none (Operation.atomic [35] (Address.mk Space.global (Operand.register 33) 0) [(Operand.register 34)] 4 Scope.device)),
   (Instruction.mk none Operation.exit)]
  38
  [(Prod.mk 36 (SpecialRegister.tid Axis.x)),
   (Prod.mk 37 (SpecialRegister.ctaid Axis.x))]
  (Shape.mk 2 1 1)
  (Shape.mk 256 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 1000 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 1024 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g3\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false),
   (Allocation.mk \"g4\" Space.parameter 3145744 4 4 false [(Prod.mk 0 [232, 3, 0, 0])] false)]
  [(Variable.mk \"s0\" 130560 1024 4)]
  []
  []
  []
  0
  true
  false
  false)"

theorem Histogram.safe : Warpproof.Ptx.SafeText Histogram.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Histogram.safe
