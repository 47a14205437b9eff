-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Storeasync.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.compute 10 Fn.move (Operand.register 39) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 11 Fn.move (Operand.register 40) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.setPredicate 12 0 (Fn.compare Relation.ne (Ty.mk 32 true)) (Operand.register 10) (Operand.constant 0) none)),
   (Instruction.mk (some (Condition.mk (Operand.register 12) false)) (Operation.branch 13)),
   (Instruction.mk none (Operation.compute 13 (Fn.add (Ty.mk 64 false)) (Operand.register 41) (Operand.constant 174792) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 14 Fn.move (Operand.constant 1) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierInit (Address.mk Space.shared (Operand.register 13) 0) (Operand.register 14))),
   (Instruction.mk none Operation.nothing),
   (Instruction.mk none (Operation.proxyFence true false)),
   (Instruction.mk none (Operation.compute 15 Fn.move (Operand.constant 128) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierArrive 0 (Address.mk Space.shared (Operand.register 13) 0) (Operand.constant 1) (Operand.register 15) true false)),
   (Instruction.mk none (Operation.compute 16 (Fn.xor (Ty.mk 32 false)) (Operand.register 11) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.clusterArrive true false)),
   (Instruction.mk none (Operation.clusterWait false)),
   (Instruction.mk none (Operation.compute 17 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 10) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 18 (Fn.add (Ty.mk 64 false)) (Operand.register 41) (Operand.constant 87332) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 19 (Fn.add (Ty.mk 32 true)) (Operand.register 18) (Operand.register 17) (Operand.constant 0))),
   (Instruction.mk none (Operation.mapAddress 20 (Address.mk Space.cluster (Operand.register 19) 0) (Operand.register 16))),
   (Instruction.mk none (Operation.compute 21 Fn.move (Operand.register 42) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 22 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 21) (Operand.constant 5) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 23 (Fn.add (Ty.mk 32 true)) (Operand.register 22) (Operand.register 10) (Operand.constant 0))),
   (Instruction.mk none (Operation.fromGeneric 24 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 25 (Fn.mulAddWide (Ty.mk 32 false)) (Operand.register 23) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 26 (Fn.add (Ty.mk 64 true)) (Operand.register 24) (Operand.register 25) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [27] (Address.mk Space.global (Operand.register 26) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 28 (Fn.add (Ty.mk 64 false)) (Operand.register 41) (Operand.constant 174792) (Operand.constant 0))),
   (Instruction.mk none (Operation.mapAddress 29 (Address.mk Space.cluster (Operand.register 28) 0) (Operand.register 16))),
   (Instruction.mk none (Operation.storeAsync (Address.mk Space.cluster (Operand.register 20) 0) [(Operand.register 27)] 4 (Address.mk Space.cluster (Operand.register 29) 0) false)),
   (Instruction.mk none (Operation.compute 30 Fn.move (Operand.constant 0) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.mbarrierWait 31 (Address.mk Space.shared (Operand.register 28) 0) (Operand.register 30) true Patience.block)),
   (Instruction.mk (some (Condition.mk (Operand.register 31) true)) (Operation.branch 31)),
   (Instruction.mk none (Operation.compute 32 Fn.move (Operand.constant 31) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 33 (Fn.sub (Ty.mk 32 true)) (Operand.register 32) (Operand.register 10) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 34 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 33) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 35 (Fn.add (Ty.mk 32 true)) (Operand.register 18) (Operand.register 34) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [36] (Address.mk Space.shared (Operand.register 35) 0) 4 false none)),
   (Instruction.mk none (Operation.fromGeneric 37 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.compute 38 (Fn.add (Ty.mk 64 true)) (Operand.register 37) (Operand.register 25) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 38) 0) [(Operand.register 36)] 4 none)),
   (Instruction.mk none (Operation.clusterArrive true false)),
   (Instruction.mk none (Operation.clusterWait false)),
   (Instruction.mk none Operation.exit)]
  43
  [(Prod.mk 39 (SpecialRegister.tid Axis.x)),
   (Prod.mk 40 SpecialRegister.clusterCtarank),
   (Prod.mk 41 SpecialRegister.sharedBase),
   (Prod.mk 42 (SpecialRegister.ctaid Axis.x))]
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

theorem Storeasync.safe : Warpproof.Ptx.SafeText Storeasync.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Storeasync.safe
