-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Stagger.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.compute 10 Fn.move (Operand.register 34) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 11 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 10) (Operand.constant 0) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 11) false)) (Operation.branch 8)),
   (Instruction.mk none (Operation.compute 12 Fn.move (Operand.constant 131064) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 13 Fn.move (Operand.constant 128) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierInit (Address.mk Space.shared (Operand.register 12) 0) (Operand.register 13))),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk none (Operation.setPredicate 14 0 (Fn.compare Relation.lt (Ty.mk 32 true)) (Operand.register 10) (Operand.constant 128) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 14) false)) (Operation.branch 17)),
   (Instruction.mk none (Operation.compute 15 Fn.move (Operand.constant 131064) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 16 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierWait 17 (Address.mk Space.shared (Operand.register 15) 0) (Operand.register 16) true Patience.block)),
   (Instruction.mk none (Operation.compute 18 Fn.select (Operand.constant 1) (Operand.constant 0) (Operand.register 17))),
   (Instruction.mk none (Operation.setPredicate 19 0 (Fn.compare Relation.eq (Ty.mk 32 true)) (Operand.register 18) (Operand.constant 0) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 19) false)) (Operation.branch 12)),
   (Instruction.mk none (Operation.compute 20 Fn.move (Operand.register 35) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 21 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 20) (Operand.constant 8) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 22 (Fn.add (Ty.mk 32 true)) (Operand.register 21) (Operand.register 10) (Operand.constant 0))),
   (Instruction.mk none (Operation.convert 23 (Ty.mk 64 true) (Ty.mk 32 true) false (Operand.register 22))),
   (Instruction.mk none (Operation.fromGeneric 24 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 25 (Fn.mulAddWide (Ty.mk 32 true)) (Operand.register 22) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 26 (Fn.add (Ty.mk 64 true)) (Operand.register 24) (Operand.register 25) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [27] (Address.mk Space.global (Operand.register 26) 0) 4 false none)),
   (Instruction.mk none (Operation.setPredicate 28 0 (Fn.compare Relation.gt (Ty.mk 32 true)) (Operand.register 10) (Operand.constant 127) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 28) false)) (Operation.branch 29)),
   (Instruction.mk none (Operation.compute 29 Fn.move (Operand.constant 131064) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierArrive 0 (Address.mk Space.shared (Operand.register 29) 0) (Operand.constant 1) (Operand.constant 0) true false)),
   (Instruction.mk none (Operation.compute 30 (Fn.float \"mul.f32\" true) (Operand.register 27) (Operand.register 27) (Operand.constant 0))),
   (Instruction.mk none (Operation.fromGeneric 31 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.compute 32 (Fn.shiftLeft (Ty.mk 64 false)) (Operand.register 23) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 33 (Fn.add (Ty.mk 64 true)) (Operand.register 31) (Operand.register 32) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 33) 0) [(Operand.register 30)] 4 none)),
   (Instruction.mk none Operation.exit)]
  36
  [(Prod.mk 34 (SpecialRegister.tid Axis.x)),
   (Prod.mk 35 (SpecialRegister.ctaid Axis.x))]
  (Shape.mk 2 1 1)
  (Shape.mk 256 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 4398046511104 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 4398046511104 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g3\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false)]
  [(Variable.mk \"s0\" 131064 8 8)]
  []
  []
  []
  0
  true
  false
  false)"

theorem Stagger.safe : Warpproof.Ptx.SafeText Stagger.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Stagger.safe
