-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Ragged.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.fromGeneric 10 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 11 Fn.move (Operand.register 56) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 12 0 (Fn.compare Relation.lt (Ty.mk 32 false)) (Operand.register 11) (Operand.constant 32) none)),
   (Instruction.mk none (Operation.compute 13 Fn.select (Operand.constant 4294967295) (Operand.constant 65535) (Operand.register 12))),
   (Instruction.mk none (Operation.compute 14 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 11) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 15 (Fn.add (Ty.mk 64 true)) (Operand.register 10) (Operand.register 14) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [16] (Address.mk Space.global (Operand.register 15) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 17 Fn.move (Operand.register 16) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 18 Fn.move (Operand.constant 2) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 19 Fn.move (Operand.constant 4127) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 20 Fn.move (Operand.constant 8) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.shuffle 21 22 ShuffleMode.down (Operand.register 17) (Operand.register 20) (Operand.register 19) (Operand.register 13))),
   (Instruction.mk none (Operation.compute 23 Fn.move (Operand.register 21) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 24 (Fn.float \"add.f32\" true) (Operand.register 16) (Operand.register 23) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 25 Fn.move (Operand.register 24) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 26 Fn.move (Operand.constant 4) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.shuffle 27 28 ShuffleMode.down (Operand.register 25) (Operand.register 26) (Operand.register 19) (Operand.register 13))),
   (Instruction.mk none (Operation.compute 29 Fn.move (Operand.register 27) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 30 (Fn.float \"add.f32\" true) (Operand.register 24) (Operand.register 29) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 31 Fn.move (Operand.register 30) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.shuffle 32 33 ShuffleMode.down (Operand.register 31) (Operand.register 18) (Operand.register 19) (Operand.register 13))),
   (Instruction.mk none (Operation.compute 34 Fn.move (Operand.register 32) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 35 (Fn.float \"add.f32\" true) (Operand.register 30) (Operand.register 34) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 36 Fn.move (Operand.register 35) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 37 Fn.move (Operand.constant 1) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.shuffle 38 39 ShuffleMode.down (Operand.register 36) (Operand.register 37) (Operand.register 19) (Operand.register 13))),
   (Instruction.mk none (Operation.compute 40 Fn.move (Operand.register 38) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 41 (Fn.float \"add.f32\" true) (Operand.register 35) (Operand.register 40) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 42 (Fn.and (Ty.mk 32 false)) (Operand.register 11) (Operand.constant 15) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 43 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 42) (Operand.constant 0) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 43) false)) (Operation.branch 38)),
   (Instruction.mk none (Operation.compute 44 (Fn.shiftRight (Ty.mk 32 false)) (Operand.register 11) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 45 (Fn.and (Ty.mk 32 false)) (Operand.register 44) (Operand.constant 1073741820) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 46 Fn.move (Operand.constant 131064) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 47 (Fn.add (Ty.mk 32 true)) (Operand.register 46) (Operand.register 45) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.register 47) 0) [(Operand.register 41)] 4 none)),
   (Instruction.mk none (Operation.compute 48 Fn.move (Operand.constant 64) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.barrierSync (Operand.register 37) (some (Operand.register 48)) true)),
   (Instruction.mk none (Operation.setPredicate 49 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 11) (Operand.constant 0) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 49) false)) (Operation.branch 49)),
   (Instruction.mk none (Operation.load [50] (Address.mk Space.shared (Operand.constant 0) 131064) 4 false none)),
   (Instruction.mk none (Operation.load [51] (Address.mk Space.shared (Operand.constant 0) 131068) 4 false none)),
   (Instruction.mk none (Operation.compute 52 (Fn.float \"add.f32\" true) (Operand.register 50) (Operand.register 51) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [53] (Address.mk Space.shared (Operand.constant 0) 131072) 4 false none)),
   (Instruction.mk none (Operation.compute 54 (Fn.float \"add.f32\" true) (Operand.register 52) (Operand.register 53) (Operand.constant 0))),
   (Instruction.mk none (Operation.fromGeneric 55 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 55) 0) [(Operand.register 54)] 4 none)),
   (Instruction.mk none Operation.exit)]
  57
  [(Prod.mk 56 (SpecialRegister.tid Axis.x))]
  (Shape.mk 1 1 1)
  (Shape.mk 48 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 192 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 4 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g3\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false)]
  [(Variable.mk \"s0\" 131064 12 4)]
  []
  []
  []
  0
  true
  false
  false)"

theorem Ragged.safe : Warpproof.Ptx.SafeText Ragged.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Ragged.safe
