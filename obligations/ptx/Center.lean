-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Center.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.compute 10 Fn.move (Operand.register 58) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 11 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 10) (Operand.constant 8) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 12 Fn.move (Operand.register 59) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 13 (Fn.add (Ty.mk 32 true)) (Operand.register 11) (Operand.register 12) (Operand.constant 0))),
   (Instruction.mk none (Operation.convert 14 (Ty.mk 64 true) (Ty.mk 32 true) false (Operand.register 13))),
   (Instruction.mk none (Operation.fromGeneric 15 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 16 (Fn.mulAddWide (Ty.mk 32 true)) (Operand.register 13) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 17 (Fn.add (Ty.mk 64 true)) (Operand.register 15) (Operand.register 16) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [18] (Address.mk Space.global (Operand.register 17) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 19 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 20 Fn.move (Operand.constant 130560) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 21 (Fn.add (Ty.mk 32 true)) (Operand.register 20) (Operand.register 19) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.register 21) 0) [(Operand.register 18)] 4 none)),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk none (Operation.compute 22 Fn.move (Operand.constant 256) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 23 0 (Fn.compare Relation.lt (Ty.mk 32 false)) (Operand.register 22) (Operand.constant 64) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 23) false)) (Operation.branch 32)),
   (Instruction.mk none (Operation.compute 24 (Fn.shiftRight (Ty.mk 32 false)) (Operand.register 22) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 25 0 (Fn.compare Relation.ge (Ty.mk 32 true)) (Operand.register 12) (Operand.register 24) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 25) false)) (Operation.branch 28)),
   (Instruction.mk none (Operation.compute 26 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 24) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 27 (Fn.add (Ty.mk 32 true)) (Operand.register 21) (Operand.register 26) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [28] (Address.mk Space.shared (Operand.register 21) 0) 4 false none)),
   (Instruction.mk none (Operation.load [29] (Address.mk Space.shared (Operand.register 27) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 30 (Fn.float \"add.f32\" true) (Operand.register 29) (Operand.register 28) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.register 21) 0) [(Operand.register 30)] 4 none)),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk none (Operation.setPredicate 31 0 (Fn.compare Relation.gt (Ty.mk 32 false)) (Operand.register 22) (Operand.constant 127) none)),
   (Instruction.mk none (Operation.compute 22 Fn.move (Operand.register 24) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk (some (Condition.mk (Operand.register 31) false)) (Operation.branch 19)),
   (Instruction.mk none (Operation.setPredicate 32 0 (Fn.compare Relation.gt (Ty.mk 32 true)) (Operand.register 12) (Operand.constant 31) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 32) false)) (Operation.branch 68)),
   (Instruction.mk none (Operation.setPredicate 33 0 (Fn.compare Relation.gt (Ty.mk 32 true)) (Operand.register 12) (Operand.constant 15) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 33) false)) (Operation.branch 40)),
   (Instruction.mk none (Operation.load [34] (Address.mk Space.shared (Operand.register 21) 0) 4 false none)),
   (Instruction.mk none (Operation.load [35] (Address.mk Space.shared (Operand.register 21) 64) 4 false none)),
   (Instruction.mk none (Operation.compute 36 (Fn.float \"add.f32\" true) (Operand.register 35) (Operand.register 34) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.register 21) 0) [(Operand.register 36)] 4 none)),
   (Instruction.mk none (Operation.warpSync (Operand.constant 4294967295))),
   (Instruction.mk none (Operation.setPredicate 37 0 (Fn.compare Relation.gt (Ty.mk 32 true)) (Operand.register 12) (Operand.constant 7) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 37) false)) (Operation.branch 47)),
   (Instruction.mk none (Operation.load [38] (Address.mk Space.shared (Operand.register 21) 0) 4 false none)),
   (Instruction.mk none (Operation.load [39] (Address.mk Space.shared (Operand.register 21) 32) 4 false none)),
   (Instruction.mk none (Operation.compute 40 (Fn.float \"add.f32\" true) (Operand.register 39) (Operand.register 38) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.register 21) 0) [(Operand.register 40)] 4 none)),
   (Instruction.mk none (Operation.warpSync (Operand.constant 4294967295))),
   (Instruction.mk none (Operation.setPredicate 41 0 (Fn.compare Relation.gt (Ty.mk 32 true)) (Operand.register 12) (Operand.constant 3) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 41) false)) (Operation.branch 54)),
   (Instruction.mk none (Operation.load [42] (Address.mk Space.shared (Operand.register 21) 0) 4 false none)),
   (Instruction.mk none (Operation.load [43] (Address.mk Space.shared (Operand.register 21) 16) 4 false none)),
   (Instruction.mk none (Operation.compute 44 (Fn.float \"add.f32\" true) (Operand.register 43) (Operand.register 42) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.register 21) 0) [(Operand.register 44)] 4 none)),
   (Instruction.mk none (Operation.warpSync (Operand.constant 4294967295))),
   (Instruction.mk none (Operation.setPredicate 45 0 (Fn.compare Relation.gt (Ty.mk 32 true)) (Operand.register 12) (Operand.constant 1) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 45) false)) (Operation.branch 61)),
   (Instruction.mk none (Operation.load [46] (Address.mk Space.shared (Operand.register 21) 0) 4 false none)),
   (Instruction.mk none (Operation.load [47] (Address.mk Space.shared (Operand.register 21) 8) 4 false none)),
   (Instruction.mk none (Operation.compute 48 (Fn.float \"add.f32\" true) (Operand.register 47) (Operand.register 46) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.register 21) 0) [(Operand.register 48)] 4 none)),
   (Instruction.mk none (Operation.warpSync (Operand.constant 4294967295))),
   (Instruction.mk none (Operation.setPredicate 49 0 (Fn.compare Relation.gt (Ty.mk 32 true)) (Operand.register 12) (Operand.constant 0) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 49) false)) (Operation.branch 68)),
   (Instruction.mk none (Operation.load [50] (Address.mk Space.shared (Operand.register 21) 0) 4 false none)),
   (Instruction.mk none (Operation.load [51] (Address.mk Space.shared (Operand.register 21) 4) 4 false none)),
   (Instruction.mk none (Operation.compute 52 (Fn.float \"add.f32\" true) (Operand.register 51) (Operand.register 50) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.register 21) 0) [(Operand.register 52)] 4 none)),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk none (Operation.load [53] (Address.mk Space.shared (Operand.constant 0) 130560) 4 false none)),
   (Instruction.mk none (Operation.compute 54 (Fn.float \"fma.rn.f32\" true) (Operand.register 53) (Operand.constant 3145728000) (Operand.register 18))),
   (Instruction.mk none (Operation.fromGeneric 55 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.compute 56 (Fn.shiftLeft (Ty.mk 64 false)) (Operand.register 14) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 57 (Fn.add (Ty.mk 64 true)) (Operand.register 55) (Operand.register 56) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 57) 0) [(Operand.register 54)] 4 none)),
   (Instruction.mk none Operation.exit)]
  60
  [(Prod.mk 58 (SpecialRegister.ctaid Axis.x)),
   (Prod.mk 59 (SpecialRegister.tid Axis.x))]
  (Shape.mk 2 1 1)
  (Shape.mk 256 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 4398046511104 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 4398046511104 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g3\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false)]
  [(Variable.mk \"s0\" 130560 1024 4)]
  []
  []
  []
  0
  true
  false
  false)"

theorem Center.safe : Warpproof.Ptx.SafeText Center.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Center.safe
