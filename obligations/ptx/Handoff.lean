-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Handoff.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.load [10] (Address.mk Space.parameter (Operand.constant 0) 3145744) 4 false none)),
   (Instruction.mk none (Operation.compute 11 Fn.move (Operand.register 62) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 12 (Fn.and (Ty.mk 32 false)) (Operand.register 11) (Operand.constant 63) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 13 0 (Fn.compare Relation.lt (Ty.mk 32 false)) (Operand.register 11) (Operand.constant 64) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 13) false)) (Operation.branch 8)),
   (Instruction.mk none (Operation.branch 42)),
   (Instruction.mk none (Operation.setPredicate 14 0 (Fn.compare Relation.lt (Ty.mk 32 true)) (Operand.register 10) (Operand.constant 1) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 14) false)) (Operation.branch 75)),
   (Instruction.mk none (Operation.compute 15 Fn.move (Operand.register 63) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 16 (Fn.mulAdd (Ty.mk 32 true)) (Operand.register 15) (Operand.register 10) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 17 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 16) (Operand.constant 6) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 18 (Fn.or (Ty.mk 32 false)) (Operand.register 17) (Operand.register 12) (Operand.constant 0))),
   (Instruction.mk none (Operation.fromGeneric 19 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 20 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 21 0 (Fn.compare Relation.gt (Ty.mk 32 false)) (Operand.register 20) (Operand.constant 1) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 21) false)) (Operation.branch 19)),
   (Instruction.mk none (Operation.branch 23)),
   (Instruction.mk none (Operation.compute 22 (Fn.and (Ty.mk 32 false)) (Operand.register 20) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 23 (Fn.add (Ty.mk 32 true)) (Operand.register 22) (Operand.constant 3) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 24 Fn.move (Operand.constant 128) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.barrierSync (Operand.register 23) (some (Operand.register 24)) true)),
   (Instruction.mk none (Operation.compute 25 (Fn.and (Ty.mk 32 false)) (Operand.register 20) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 26 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 18) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 27 (Fn.add (Ty.mk 64 true)) (Operand.register 19) (Operand.register 26) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [28] (Address.mk Space.global (Operand.register 27) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 29 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 20) (Operand.constant 8) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 30 (Fn.and (Ty.mk 32 false)) (Operand.register 29) (Operand.constant 256) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 31 Fn.move (Operand.constant 130816) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 32 (Fn.add (Ty.mk 32 true)) (Operand.register 31) (Operand.register 30) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 33 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 34 (Fn.add (Ty.mk 32 true)) (Operand.register 32) (Operand.register 33) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.register 34) 0) [(Operand.register 28)] 4 none)),
   (Instruction.mk none (Operation.compute 35 (Fn.add (Ty.mk 32 true)) (Operand.register 25) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 36 Fn.move (Operand.constant 128) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.barrierArrive (Operand.register 35) (Operand.register 36) true)),
   (Instruction.mk none (Operation.compute 18 (Fn.add (Ty.mk 32 true)) (Operand.register 18) (Operand.constant 64) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 20 (Fn.add (Ty.mk 32 true)) (Operand.register 20) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 37 0 (Fn.compare Relation.lt (Ty.mk 32 true)) (Operand.register 20) (Operand.register 10) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 37) false)) (Operation.branch 16)),
   (Instruction.mk none (Operation.branch 75)),
   (Instruction.mk none (Operation.setPredicate 38 0 (Fn.compare Relation.lt (Ty.mk 32 true)) (Operand.register 10) (Operand.constant 1) none)),
   (Instruction.mk none (Operation.compute 39 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk (some (Condition.mk (Operand.register 38) false)) (Operation.branch 68)),
   (Instruction.mk none (Operation.compute 40 (Fn.xor (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 63) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 39 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 41 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 42 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 40) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 43 (Fn.and (Ty.mk 32 false)) (Operand.register 41) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 44 (Fn.add (Ty.mk 32 true)) (Operand.register 43) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 45 Fn.move (Operand.constant 128) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.barrierSync (Operand.register 44) (some (Operand.register 45)) true)),
   (Instruction.mk none (Operation.compute 46 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 41) (Operand.constant 8) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 47 (Fn.and (Ty.mk 32 false)) (Operand.register 46) (Operand.constant 256) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 48 Fn.move (Operand.constant 130816) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 49 (Fn.add (Ty.mk 32 true)) (Operand.register 48) (Operand.register 47) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 50 (Fn.add (Ty.mk 32 true)) (Operand.register 49) (Operand.register 42) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [51] (Address.mk Space.shared (Operand.register 50) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 39 (Fn.float \"add.f32\" true) (Operand.register 39) (Operand.register 51) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 52 (Fn.add (Ty.mk 32 true)) (Operand.register 41) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 53 0 (Fn.compare Relation.ge (Ty.mk 32 true)) (Operand.register 52) (Operand.register 10) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 53) false)) (Operation.branch 65)),
   (Instruction.mk none (Operation.compute 54 (Fn.add (Ty.mk 32 true)) (Operand.register 43) (Operand.constant 3) (Operand.constant 0))),
   (Instruction.mk none (Operation.barrierArrive (Operand.register 54) (Operand.register 45) true)),
   (Instruction.mk none (Operation.compute 41 (Fn.add (Ty.mk 32 true)) (Operand.register 41) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 55 0 (Fn.compare Relation.lt (Ty.mk 32 true)) (Operand.register 41) (Operand.register 10) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 55) false)) (Operation.branch 49)),
   (Instruction.mk none (Operation.compute 56 Fn.move (Operand.register 63) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 57 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 56) (Operand.constant 6) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 58 (Fn.or (Ty.mk 32 false)) (Operand.register 57) (Operand.register 12) (Operand.constant 0))),
   (Instruction.mk none (Operation.fromGeneric 59 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.compute 60 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 58) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 61 (Fn.add (Ty.mk 64 true)) (Operand.register 59) (Operand.register 60) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 61) 0) [(Operand.register 39)] 4 none)),
   (Instruction.mk none Operation.exit)]
  64
  [(Prod.mk 62 (SpecialRegister.tid Axis.x)),
   (Prod.mk 63 (SpecialRegister.ctaid Axis.x))]
  (Shape.mk 2 1 1)
  (Shape.mk 128 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 4398046511104 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 4398046511104 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g3\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false),
   (Allocation.mk \"g4\" Space.parameter 3145744 4 4 false [(Prod.mk 0 [6, 0, 0, 0])] false)]
  [(Variable.mk \"s0\" 130816 512 4)]
  []
  []
  []
  0
  true
  false
  false)"

theorem Handoff.safe : Warpproof.Ptx.SafeText Handoff.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Handoff.safe
