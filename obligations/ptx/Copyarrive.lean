-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Copyarrive.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.compute 10 Fn.move (Operand.register 33) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 11 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 10) (Operand.constant 0) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 11) false)) (Operation.branch 8)),
   (Instruction.mk none (Operation.compute 12 Fn.move (Operand.constant 175096) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 13 Fn.move (Operand.constant 64) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierInit (Address.mk Space.shared (Operand.register 12) 0) (Operand.register 13))),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk none (Operation.compute 14 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 10) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 15 Fn.move (Operand.constant 87040) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 16 (Fn.add (Ty.mk 32 true)) (Operand.register 15) (Operand.register 14) (Operand.constant 0))),
   (Instruction.mk none (Operation.fromGeneric 17 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 18 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 10) (Operand.constant 16) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 19 (Fn.add (Ty.mk 64 true)) (Operand.register 17) (Operand.register 18) (Operand.constant 0))),
   (Instruction.mk none (Operation.copy (Address.mk Space.shared (Operand.register 16) 0) (Address.mk Space.global (Operand.register 19) 0) 16 SourceSize.all)),
   (Instruction.mk none (Operation.compute 20 Fn.move (Operand.constant 175096) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.copyArrive (Address.mk Space.shared (Operand.register 20) 0) false)),
   (Instruction.mk none (Operation.compute 21 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierWait 22 (Address.mk Space.shared (Operand.register 20) 0) (Operand.register 21) true Patience.block)),
   (Instruction.mk (some (Condition.mk (Operand.register 22) true)) (Operation.branch 19)),
   (Instruction.mk none (Operation.fromGeneric 23 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.compute 24 (Fn.add (Ty.mk 64 true)) (Operand.register 23) (Operand.register 18) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 25 Fn.move (Operand.constant 63) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 26 (Fn.sub (Ty.mk 32 true)) (Operand.register 25) (Operand.register 10) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 27 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 26) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 28 (Fn.add (Ty.mk 32 true)) (Operand.register 15) (Operand.register 27) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [29, 30, 31, 32] (Address.mk Space.shared (Operand.register 28) 0) 4 false none)),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 24) 0) [(Operand.register 29), (Operand.register 30), (Operand.register 31), (Operand.register 32)] 4 none)),
   (Instruction.mk none Operation.exit)]
  34
  [(Prod.mk 33 (SpecialRegister.tid Axis.x))]
  (Shape.mk 1 1 1)
  (Shape.mk 64 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 1024 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 1024 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g3\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false)]
  [(Variable.mk \"s0\" 87040 1024 16),
   (Variable.mk \"s1\" 175096 8 8)]
  []
  []
  []
  0
  true
  false
  false)"

theorem Copyarrive.safe : Warpproof.Ptx.SafeText Copyarrive.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Copyarrive.safe
