-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Zerofill.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.load [10] (Address.mk Space.parameter (Operand.constant 0) 3145744) 4 false none)),
   (Instruction.mk none (Operation.compute 11 Fn.move (Operand.register 51) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 12 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 11) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 13 (Fn.sub (Ty.mk 32 true)) (Operand.register 10) (Operand.register 12) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 14 (Fn.max (Ty.mk 32 true)) (Operand.register 13) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 15 (Fn.min (Ty.mk 32 true)) (Operand.register 14) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 16 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 15) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 17 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 11) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 18 Fn.move (Operand.constant 130816) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 19 (Fn.add (Ty.mk 32 true)) (Operand.register 18) (Operand.register 17) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 20 0 (Fn.compare Relation.lt (Ty.mk 32 true)) (Operand.register 13) (Operand.constant 1) none)),
   (Instruction.mk none (Operation.compute 21 (Fn.mulAddWide (Ty.mk 32 true)) (Operand.register 12) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 22 (Fn.add (Ty.mk 64 true)) (Operand.register 8) (Operand.register 21) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 23 Fn.select (Operand.register 8) (Operand.register 22) (Operand.register 20))),
   (Instruction.mk none (Operation.fromGeneric 24 Space.global (Operand.register 23))),
   (Instruction.mk none (Operation.copy (Address.mk Space.shared (Operand.register 19) 0) (Address.mk Space.global (Operand.register 24) 0) 16 (SourceSize.bytes (Operand.register 16)))),
   (Instruction.mk none Operation.copyWaitAll),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk none (Operation.compute 25 (Fn.add (Ty.mk 32 true)) (Operand.register 18) (Operand.register 12) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [26] (Address.mk Space.shared (Operand.register 25) 0) 4 false none)),
   (Instruction.mk none (Operation.setPredicate 27 0 (Fn.float \"setp.gt.f32\" false) (Operand.register 26) (Operand.constant 0) none)),
   (Instruction.mk none (Operation.compute 28 Fn.select (Operand.constant 1) (Operand.constant 0) (Operand.register 27))),
   (Instruction.mk none (Operation.setPredicate 29 0 (Fn.compare Relation.ne (Ty.mk 32 false)) (Operand.register 28) (Operand.constant 0) none)),
   (Instruction.mk none (Operation.barrierReduce 30 BarrierReduction.count (Operand.constant 0) none (Condition.mk (Operand.register 29) false) true)),
   (Instruction.mk none (Operation.load [31] (Address.mk Space.shared (Operand.register 25) 128) 4 false none)),
   (Instruction.mk none (Operation.setPredicate 32 0 (Fn.float \"setp.gt.f32\" false) (Operand.register 31) (Operand.constant 0) none)),
   (Instruction.mk none (Operation.compute 33 Fn.select (Operand.constant 1) (Operand.constant 0) (Operand.register 32))),
   (Instruction.mk none (Operation.setPredicate 34 0 (Fn.compare Relation.ne (Ty.mk 32 false)) (Operand.register 33) (Operand.constant 0) none)),
   (Instruction.mk none (Operation.barrierReduce 35 BarrierReduction.count (Operand.constant 0) none (Condition.mk (Operand.register 34) false) true)),
   (Instruction.mk none (Operation.compute 36 (Fn.add (Ty.mk 32 true)) (Operand.register 35) (Operand.register 30) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [37] (Address.mk Space.shared (Operand.register 25) 256) 4 false none)),
   (Instruction.mk none (Operation.setPredicate 38 0 (Fn.float \"setp.gt.f32\" false) (Operand.register 37) (Operand.constant 0) none)),
   (Instruction.mk none (Operation.compute 39 Fn.select (Operand.constant 1) (Operand.constant 0) (Operand.register 38))),
   (Instruction.mk none (Operation.setPredicate 40 0 (Fn.compare Relation.ne (Ty.mk 32 false)) (Operand.register 39) (Operand.constant 0) none)),
   (Instruction.mk none (Operation.barrierReduce 41 BarrierReduction.count (Operand.constant 0) none (Condition.mk (Operand.register 40) false) true)),
   (Instruction.mk none (Operation.compute 42 (Fn.add (Ty.mk 32 true)) (Operand.register 41) (Operand.register 36) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [43] (Address.mk Space.shared (Operand.register 25) 384) 4 false none)),
   (Instruction.mk none (Operation.setPredicate 44 0 (Fn.float \"setp.gt.f32\" false) (Operand.register 43) (Operand.constant 0) none)),
   (Instruction.mk none (Operation.compute 45 Fn.select (Operand.constant 1) (Operand.constant 0) (Operand.register 44))),
   (Instruction.mk none (Operation.setPredicate 46 0 (Fn.compare Relation.ne (Ty.mk 32 false)) (Operand.register 45) (Operand.constant 0) none)),
   (Instruction.mk none (Operation.barrierReduce 47 BarrierReduction.count (Operand.constant 0) none (Condition.mk (Operand.register 46) false) true)),
   (Instruction.mk none (Operation.compute 48 (Fn.add (Ty.mk 32 true)) (Operand.register 47) (Operand.register 42) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 49 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 11) (Operand.constant 0) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 49) false)) (Operation.branch 48)),
   (Instruction.mk none (Operation.fromGeneric 50 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 50) 0) [(Operand.register 48)] 4 none)),
   (Instruction.mk none Operation.exit)]
  52
  [(Prod.mk 51 (SpecialRegister.tid Axis.x))]
  (Shape.mk 1 1 1)
  (Shape.mk 32 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 404 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 4 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g3\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false),
   (Allocation.mk \"g4\" Space.parameter 3145744 4 4 false [(Prod.mk 0 [101, 0, 0, 0])] false)]
  [(Variable.mk \"s0\" 130816 512 16)]
  []
  []
  []
  0
  true
  false
  false)"

theorem Zerofill.safe : Warpproof.Ptx.SafeText Zerofill.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Zerofill.safe
