-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Window.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.compute 8 Fn.move (Operand.constant 262128) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [10] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.load [11] (Address.mk Space.parameter (Operand.constant 0) 3145744) 4 false none)),
   (Instruction.mk none (Operation.compute 12 (Fn.add (Ty.mk 64 false)) (Operand.register 8) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 13 Fn.move (Operand.register 35) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 14 0 (Fn.compare Relation.gt (Ty.mk 32 true)) (Operand.register 11) (Operand.constant 0) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 14) false)) (Operation.branch 9)),
   (Instruction.mk none (Operation.branch 37)),
   (Instruction.mk none (Operation.fromGeneric 15 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.compute 16 (Fn.mulAddWide (Ty.mk 32 true)) (Operand.register 13) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 17 (Fn.add (Ty.mk 64 true)) (Operand.register 15) (Operand.register 16) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 18 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 19 Fn.move (Operand.register 12) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [20] (Address.mk Space.global (Operand.register 17) 0) 4 false none)),
   (Instruction.mk none (Operation.store (Address.mk Space.local (Operand.register 19) 0) [(Operand.register 20)] 4 none)),
   (Instruction.mk none (Operation.compute 19 (Fn.add (Ty.mk 64 true)) (Operand.register 19) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 17 (Fn.add (Ty.mk 64 true)) (Operand.register 17) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 18 (Fn.add (Ty.mk 32 true)) (Operand.register 18) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 21 0 (Fn.compare Relation.lt (Ty.mk 32 true)) (Operand.register 18) (Operand.register 11) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 21) false)) (Operation.branch 14)),
   (Instruction.mk none (Operation.compute 22 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 23 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 24 Fn.move (Operand.constant 1048576) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 25 Fn.move (Operand.register 13) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 26 (Fn.rem (Ty.mk 32 true)) (Operand.register 25) (Operand.register 11) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 27 (Fn.mulAddWide (Ty.mk 32 true)) (Operand.register 26) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 28 (Fn.add (Ty.mk 64 true)) (Operand.register 12) (Operand.register 27) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [29] (Address.mk Space.local (Operand.register 28) 0) 4 false none)),
   (Instruction.mk none (Operation.load [30] (Address.mk Space.constant (Operand.register 24) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 22 (Fn.float \"fma.rn.f32\" true) (Operand.register 30) (Operand.register 29) (Operand.register 22))),
   (Instruction.mk none (Operation.compute 24 (Fn.add (Ty.mk 64 true)) (Operand.register 24) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 25 (Fn.add (Ty.mk 32 true)) (Operand.register 25) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 23 (Fn.add (Ty.mk 32 true)) (Operand.register 23) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 31 0 (Fn.compare Relation.lt (Ty.mk 32 true)) (Operand.register 23) (Operand.register 11) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 31) false)) (Operation.branch 25)),
   (Instruction.mk none (Operation.branch 38)),
   (Instruction.mk none (Operation.compute 22 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.fromGeneric 32 Space.global (Operand.register 10))),
   (Instruction.mk none (Operation.compute 33 (Fn.mulAddWide (Ty.mk 32 true)) (Operand.register 13) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 34 (Fn.add (Ty.mk 64 true)) (Operand.register 32) (Operand.register 33) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 34) 0) [(Operand.register 22)] 4 none)),
   (Instruction.mk none Operation.exit)]
  36
  [(Prod.mk 35 (SpecialRegister.tid Axis.x))]
  (Shape.mk 1 1 1)
  (Shape.mk 64 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 284 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 256 256 true [] false),
   (Allocation.mk \"g2\" Space.constant 1048576 32 4 false [] false),
   (Allocation.mk \"g3\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g4\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false),
   (Allocation.mk \"g5\" Space.parameter 3145744 4 4 false [(Prod.mk 0 [8, 0, 0, 0])] false)]
  []
  [(Variable.mk \"l0\" 262128 32 16)]
  []
  []
  0
  true
  false
  false)"

theorem Window.safe : Warpproof.Ptx.SafeText Window.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Window.safe
