-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Compact.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.load [10] (Address.mk Space.parameter (Operand.constant 0) 3145744) 8 false none)),
   (Instruction.mk none (Operation.load [11] (Address.mk Space.parameter (Operand.constant 0) 4194328) 4 false none)),
   (Instruction.mk none (Operation.compute 12 Fn.move (Operand.register 52) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 13 (Fn.and (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 31) (Operand.constant 0))),
   (Instruction.mk none (Operation.fromGeneric 14 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 15 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 16 (Fn.add (Ty.mk 64 true)) (Operand.register 14) (Operand.register 15) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [17] (Address.mk Space.global (Operand.register 16) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 18 (Fn.rem (Ty.mk 32 false)) (Operand.register 12) (Operand.register 11) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 19 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 18) (Operand.constant 0) none)),
   (Instruction.mk none (Operation.compute 20 Fn.move (Operand.constant 4294967295) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.vote 21 VoteMode.ballot (Condition.mk (Operand.register 19) false) (Operand.register 20))),
   (Instruction.mk none (Operation.setPredicate 22 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 13) (Operand.constant 0) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 22) false)) (Operation.branch 22)),
   (Instruction.mk none (Operation.compute 23 (Fn.special Special.countOnes (Ty.mk 32 false)) (Operand.register 21) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 24 (Fn.shiftRight (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 3) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 25 (Fn.and (Ty.mk 32 false)) (Operand.register 24) (Operand.constant 536870908) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 26 Fn.move (Operand.constant 131068) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 27 (Fn.add (Ty.mk 32 true)) (Operand.register 26) (Operand.register 25) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.register 27) 0) [(Operand.register 23)] 4 none)),
   (Instruction.mk none (Operation.setPredicate 28 0 (Fn.float \"setp.lt.f32\" false) (Operand.register 17) (Operand.constant 0) none)),
   (Instruction.mk none (Operation.compute 29 (Fn.and (Ty.mk 1 false)) (Operand.register 28) (Operand.register 19) (Operand.constant 0))),
   (Instruction.mk none (Operation.vote 30 VoteMode.any (Condition.mk (Operand.register 29) false) (Operand.register 20))),
   (Instruction.mk none (Operation.compute 31 (Fn.xor (Ty.mk 1 false)) (Operand.register 30) (Operand.constant (-1)) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 32 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 13) (Operand.constant 1) none)),
   (Instruction.mk none (Operation.compute 33 (Fn.or (Ty.mk 1 false)) (Operand.register 32) (Operand.register 31) (Operand.constant 0))),
   (Instruction.mk (some (Condition.mk (Operand.register 33) false)) (Operation.branch 35)),
   (Instruction.mk none (Operation.compute 34 (Fn.shiftRight (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 5) (Operand.constant 0))),
   (Instruction.mk none (Operation.fromGeneric 35 Space.global (Operand.register 10))),
   (Instruction.mk none (Operation.compute 36 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 34) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 37 (Fn.add (Ty.mk 64 true)) (Operand.register 35) (Operand.register 36) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 38 Fn.move (Operand.constant 1) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 37) 0) [(Operand.register 38)] 4 none)),
   (Instruction.mk none (Operation.setPredicate 39 0 (Fn.compare Relation.eq (Ty.mk 32 true)) (Operand.register 18) (Operand.constant 0) none)),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk none (Operation.compute 40 Fn.move (Operand.constant 4294967295) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 41 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 40) (Operand.register 13) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 42 (Fn.xor (Ty.mk 32 false)) (Operand.register 41) (Operand.constant (-1)) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 43 (Fn.and (Ty.mk 32 false)) (Operand.register 21) (Operand.register 42) (Operand.constant 0))),
   (Instruction.mk (some (Condition.mk (Operand.register 39) false)) (Operation.branch 51)),
   (Instruction.mk none (Operation.compute 44 (Fn.special Special.countOnes (Ty.mk 32 false)) (Operand.register 43) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [45] (Address.mk Space.shared (Operand.constant 0) 131068) 4 false none)),
   (Instruction.mk none (Operation.setPredicate 46 0 (Fn.compare Relation.lt (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 32) none)),
   (Instruction.mk none (Operation.compute 47 Fn.select (Operand.constant 0) (Operand.register 45) (Operand.register 46))),
   (Instruction.mk none (Operation.compute 48 (Fn.add (Ty.mk 32 true)) (Operand.register 47) (Operand.register 44) (Operand.constant 0))),
   (Instruction.mk none (Operation.fromGeneric 49 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.compute 50 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 48) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 51 (Fn.add (Ty.mk 64 true)) (Operand.register 49) (Operand.register 50) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 51) 0) [(Operand.register 17)] 4 none)),
   (Instruction.mk none Operation.exit)]
  53
  [(Prod.mk 52 (SpecialRegister.tid Axis.x))]
  (Shape.mk 1 1 1)
  (Shape.mk 64 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 256 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 168 256 true [] false),
   (Allocation.mk \"g2\" Space.global 52776558133248 8 256 true [] false),
   (Allocation.mk \"g3\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g4\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false),
   (Allocation.mk \"g5\" Space.parameter 3145744 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 48, 0, 0])] false),
   (Allocation.mk \"g6\" Space.parameter 4194328 4 4 false [(Prod.mk 0 [3, 0, 0, 0])] false)]
  [(Variable.mk \"s0\" 131068 8 4)]
  []
  []
  []
  0
  true
  false
  false)"

theorem Compact.safe : Warpproof.Ptx.SafeText Compact.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Compact.safe
