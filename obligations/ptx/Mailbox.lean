-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Mailbox.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.compute 10 Fn.move (Operand.register 38) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 11 Fn.move (Operand.register 39) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 12 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 10) (Operand.constant 0) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 12) false)) (Operation.branch 11)),
   (Instruction.mk none (Operation.compute 13 (Fn.add (Ty.mk 64 false)) (Operand.register 40) (Operand.constant 174792) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 14 Fn.move (Operand.constant 32) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierInit (Address.mk Space.shared (Operand.register 13) 0) (Operand.register 14))),
   (Instruction.mk none Operation.nothing),
   (Instruction.mk none (Operation.proxyFence true false)),
   (Instruction.mk none (Operation.compute 15 (Fn.xor (Ty.mk 32 false)) (Operand.register 11) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.clusterArrive true false)),
   (Instruction.mk none (Operation.clusterWait false)),
   (Instruction.mk none (Operation.compute 16 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 10) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 17 (Fn.add (Ty.mk 64 false)) (Operand.register 40) (Operand.constant 87332) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 18 (Fn.add (Ty.mk 32 true)) (Operand.register 17) (Operand.register 16) (Operand.constant 0))),
   (Instruction.mk none (Operation.mapAddress 19 (Address.mk Space.cluster (Operand.register 18) 0) (Operand.register 15))),
   (Instruction.mk none (Operation.compute 20 Fn.move (Operand.register 41) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 21 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 20) (Operand.constant 5) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 22 (Fn.add (Ty.mk 32 true)) (Operand.register 21) (Operand.register 10) (Operand.constant 0))),
   (Instruction.mk none (Operation.fromGeneric 23 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 24 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 22) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 25 (Fn.add (Ty.mk 64 true)) (Operand.register 23) (Operand.register 24) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [26] (Address.mk Space.global (Operand.register 25) 0) 4 false none)),
   (Instruction.mk none (Operation.store (Address.mk Space.cluster (Operand.register 19) 0) [(Operand.register 26)] 4 none)),
   (Instruction.mk none (Operation.compute 27 (Fn.add (Ty.mk 64 false)) (Operand.register 40) (Operand.constant 174792) (Operand.constant 0))),
   (Instruction.mk none (Operation.mapAddress 28 (Address.mk Space.cluster (Operand.register 27) 0) (Operand.register 15))),
   (Instruction.mk none (Operation.mbarrierArrive 0 (Address.mk Space.cluster (Operand.register 28) 0) (Operand.constant 1) (Operand.constant 0) true true)),
   (Instruction.mk none (Operation.compute 29 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierWait 30 (Address.mk Space.shared (Operand.register 27) 0) (Operand.register 29) true Patience.block)),
   (Instruction.mk (some (Condition.mk (Operand.register 30) true)) (Operation.branch 30)),
   (Instruction.mk none (Operation.compute 31 Fn.move (Operand.constant 31) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 32 (Fn.sub (Ty.mk 32 true)) (Operand.register 31) (Operand.register 10) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 33 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 32) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 34 (Fn.add (Ty.mk 32 true)) (Operand.register 17) (Operand.register 33) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [35] (Address.mk Space.shared (Operand.register 34) 0) 4 false none)),
   (Instruction.mk none (Operation.fromGeneric 36 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.compute 37 (Fn.add (Ty.mk 64 true)) (Operand.register 36) (Operand.register 24) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 37) 0) [(Operand.register 35)] 4 none)),
   (Instruction.mk none (Operation.clusterArrive true false)),
   (Instruction.mk none (Operation.clusterWait false)),
   (Instruction.mk none Operation.exit)]
  42
  [(Prod.mk 38 (SpecialRegister.tid Axis.x)),
   (Prod.mk 39 SpecialRegister.clusterCtarank),
   (Prod.mk 40 SpecialRegister.sharedBase),
   (Prod.mk 41 (SpecialRegister.ctaid Axis.x))]
  (Shape.mk 2 1 1)
  (Shape.mk 32 1 1)
  (Shape.mk 2 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 256 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 256 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g3\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false)]
  [(Variable.mk \"s0\" 87332 128 4),
   (Variable.mk \"s1\" 174792 8 8)]
  []
  []
  []
  0
  true
  false
  false)"

theorem Mailbox.safe : Warpproof.Ptx.SafeText Mailbox.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Mailbox.safe
