-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Steal.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.compute 9 Fn.move (Operand.register 31) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 10 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 9) (Operand.constant 0) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 10) false)) (Operation.branch 9)),
   (Instruction.mk none (Operation.compute 11 Fn.move (Operand.constant 174760) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 12 Fn.move (Operand.constant 1) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierInit (Address.mk Space.shared (Operand.register 11) 0) (Operand.register 12))),
   (Instruction.mk none Operation.nothing),
   (Instruction.mk none (Operation.proxyFence true false)),
   (Instruction.mk none (Operation.compute 13 Fn.move (Operand.register 32) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.fromGeneric 14 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 15 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 16 Fn.move (Operand.constant 174760) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 17 Fn.move (Operand.constant 87376) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 18 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 9) (Operand.constant 0) none)),
   (Instruction.mk none (Operation.barrierSync (Operand.constant 0) none true)),
   (Instruction.mk (some (Condition.mk (Operand.register 18) false)) (Operation.branch 20)),
   (Instruction.mk none (Operation.compute 19 Fn.move (Operand.constant 16) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierArrive 0 (Address.mk Space.shared (Operand.register 16) 0) (Operand.constant 1) (Operand.register 19) true false)),
   (Instruction.mk none (Operation.tryCancel (Address.mk Space.shared (Operand.register 17) 0) (Address.mk Space.shared (Operand.register 16) 0) false)),
   (Instruction.mk none (Operation.compute 20 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 13) (Operand.constant 6) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 21 (Fn.add (Ty.mk 32 true)) (Operand.register 20) (Operand.register 9) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 22 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 21) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 23 (Fn.add (Ty.mk 64 true)) (Operand.register 14) (Operand.register 22) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [24] (Address.mk Space.global (Operand.register 23) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 25 (Fn.float \"add.f32\" true) (Operand.register 24) (Operand.register 24) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 23) 0) [(Operand.register 25)] 4 none)),
   (Instruction.mk none (Operation.mbarrierWait 26 (Address.mk Space.shared (Operand.register 16) 0) (Operand.register 15) true Patience.block)),
   (Instruction.mk (some (Condition.mk (Operand.register 26) true)) (Operation.branch 27)),
   (Instruction.mk none (Operation.load [27, 28] (Address.mk Space.shared (Operand.register 17) 0) 8 false none)),
   (Instruction.mk none (Operation.compute 13 Fn.move (Operand.constant 4294967295) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.isCanceled 29 (Operand.register 27))),
   (Instruction.mk (some (Condition.mk (Operand.register 29) false)) (Operation.arbitrary [13] [(Operand.register 27), (Operand.register 28)])),
   (Instruction.mk none (Operation.proxyFence true false)),
   (Instruction.mk none (Operation.compute 15 (Fn.xor (Ty.mk 32 false)) (Operand.register 15) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 30 0 (Fn.compare Relation.gt (Ty.mk 32 true)) (Operand.register 13) (Operand.constant 4294967295) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 30) false)) (Operation.branch 14)),
   (Instruction.mk none Operation.exit)]
  33
  [(Prod.mk 31 (SpecialRegister.tid Axis.x)),
   (Prod.mk 32 (SpecialRegister.ctaid Axis.x))]
  (Shape.mk 3 1 1)
  (Shape.mk 64 1 1)
  (Shape.mk 1 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 768 256 true [] false),
   (Allocation.mk \"g1\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false)]
  [(Variable.mk \"s0\" 87376 16 16),
   (Variable.mk \"s1\" 174760 8 8)]
  []
  []
  []
  0
  true
  false
  false)"

theorem Steal.safe : Warpproof.Ptx.SafeText Steal.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Steal.safe
