-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Reuse.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.compute 10 Fn.move (Operand.register 39) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 11 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 10) (Operand.constant 0) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 11) false)) (Operation.branch 8)),
   (Instruction.mk none (Operation.compute 12 Fn.move (Operand.constant 196664) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 13 Fn.move (Operand.constant 64) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierInit (Address.mk Space.shared (Operand.register 12) 0) (Operand.register 13))),
   (Instruction.mk none (Operation.compute 14 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk none (Operation.convert 15 (Ty.mk 64 false) (Ty.mk 32 false) false (Operand.register 10))),
   (Instruction.mk none (Operation.fromGeneric 16 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 17 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 10) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 18 (Fn.add (Ty.mk 64 true)) (Operand.register 16) (Operand.register 17) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [19] (Address.mk Space.global (Operand.register 18) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 20 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 10) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 21 Fn.move (Operand.constant 65468) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 22 (Fn.add (Ty.mk 32 true)) (Operand.register 21) (Operand.register 20) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.register 22) 0) [(Operand.register 19)] 4 none)),
   (Instruction.mk none (Operation.compute 23 Fn.move (Operand.constant 196664) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierArrive 0 (Address.mk Space.shared (Operand.register 23) 0) (Operand.constant 1) (Operand.constant 0) true false)),
   (Instruction.mk none (Operation.mbarrierWait 24 (Address.mk Space.shared (Operand.register 23) 0) (Operand.register 14) true Patience.block)),
   (Instruction.mk (some (Condition.mk (Operand.register 24) true)) (Operation.branch 21)),
   (Instruction.mk none (Operation.compute 25 Fn.move (Operand.constant 63) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 26 (Fn.sub (Ty.mk 32 true)) (Operand.register 25) (Operand.register 10) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 27 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 26) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 28 (Fn.add (Ty.mk 32 true)) (Operand.register 21) (Operand.register 27) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [29] (Address.mk Space.shared (Operand.register 28) 0) 4 false none)),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk (some (Condition.mk (Operand.register 11) false)) (Operation.branch 33)),
   (Instruction.mk none (Operation.mbarrierInvalidate (Address.mk Space.shared (Operand.register 23) 0))),
   (Instruction.mk none (Operation.compute 30 Fn.move (Operand.constant 1) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierInit (Address.mk Space.shared (Operand.register 23) 0) (Operand.register 30))),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk none (Operation.setPredicate 31 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 10) (Operand.constant 63) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 31) false)) (Operation.branch 38)),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.constant 0) 131192) [(Operand.register 29)] 4 none)),
   (Instruction.mk none (Operation.mbarrierArrive 0 (Address.mk Space.shared (Operand.register 23) 0) (Operand.constant 1) (Operand.constant 0) true false)),
   (Instruction.mk none (Operation.compute 32 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierWait 33 (Address.mk Space.shared (Operand.register 23) 0) (Operand.register 32) true Patience.block)),
   (Instruction.mk (some (Condition.mk (Operand.register 33) true)) (Operation.branch 39)),
   (Instruction.mk none (Operation.load [34] (Address.mk Space.shared (Operand.constant 0) 131192) 4 false none)),
   (Instruction.mk none (Operation.compute 35 (Fn.float \"sub.f32\" false) (Operand.register 29) (Operand.register 34) (Operand.constant 0))),
   (Instruction.mk none (Operation.fromGeneric 36 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.compute 37 (Fn.shiftLeft (Ty.mk 64 false)) (Operand.register 15) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 38 (Fn.add (Ty.mk 64 true)) (Operand.register 36) (Operand.register 37) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 38) 0) [(Operand.register 35)] 4 none)),
   (Instruction.mk none Operation.exit)]
  40
  [(Prod.mk 39 (SpecialRegister.tid Axis.x))]
  (Shape.mk 1 1 1)
  (Shape.mk 64 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 4398046511104 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 4398046511104 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g3\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false)]
  [(Variable.mk \"s0\" 65468 256 4),
   (Variable.mk \"s1\" 131192 4 4),
   (Variable.mk \"s2\" 196664 8 8)]
  []
  []
  []
  0
  true
  false
  false)"

theorem Reuse.safe : Warpproof.Ptx.SafeText Reuse.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Reuse.safe
