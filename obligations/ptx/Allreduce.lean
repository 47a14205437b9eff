-- warpproof obligation v1 (PTX, native)
import Warpproof.Ptx

def Allreduce.launch : String := "(Launch.mk
  [(Instruction.mk none (Operation.load [8] (Address.mk Space.parameter (Operand.constant 0) 1048576) 8 false none)),
   (Instruction.mk none (Operation.load [9] (Address.mk Space.parameter (Operand.constant 0) 2097160) 8 false none)),
   (Instruction.mk none (Operation.fromGeneric 10 Space.global (Operand.register 8))),
   (Instruction.mk none (Operation.compute 11 Fn.move (Operand.register 46) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 12 Fn.move (Operand.register 47) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 13 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 12) (Operand.constant 7) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 14 (Fn.add (Ty.mk 32 true)) (Operand.register 13) (Operand.register 11) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 15 (Fn.mulAddWide (Ty.mk 32 true)) (Operand.register 14) (Operand.constant 4) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 16 (Fn.add (Ty.mk 64 true)) (Operand.register 10) (Operand.register 15) (Operand.constant 0))),
   (Instruction.mk none (Operation.load [17] (Address.mk Space.global (Operand.register 16) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 18 (Fn.shiftLeft (Ty.mk 32 false)) (Operand.register 11) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 19 (Fn.add (Ty.mk 64 false)) (Operand.register 48) (Operand.constant 130816) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 20 (Fn.add (Ty.mk 32 true)) (Operand.register 19) (Operand.register 18) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.shared (Operand.register 20) 0) [(Operand.register 17)] 4 none)),
   (Instruction.mk none (Operation.clusterArrive true false)),
   (Instruction.mk none (Operation.clusterWait false)),
   (Instruction.mk none (Operation.compute 21 Fn.move (Operand.register 49) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 22 (Fn.and (Ty.mk 32 false)) (Operand.register 21) (Operand.constant 3) (Operand.constant 0))),
   (Instruction.mk none (Operation.mapAddress 23 (Address.mk Space.cluster (Operand.register 20) 0) (Operand.register 22))),
   (Instruction.mk none (Operation.load [24] (Address.mk Space.cluster (Operand.register 23) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 25 (Fn.float \"add.f32\" true) (Operand.register 24) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 26 Fn.move (Operand.register 49) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 27 (Fn.add (Ty.mk 32 true)) (Operand.register 26) (Operand.constant 1) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 28 (Fn.and (Ty.mk 32 false)) (Operand.register 27) (Operand.constant 3) (Operand.constant 0))),
   (Instruction.mk none (Operation.mapAddress 29 (Address.mk Space.cluster (Operand.register 20) 0) (Operand.register 28))),
   (Instruction.mk none (Operation.load [30] (Address.mk Space.cluster (Operand.register 29) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 31 (Fn.float \"add.f32\" true) (Operand.register 25) (Operand.register 30) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 32 Fn.move (Operand.register 49) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 33 (Fn.add (Ty.mk 32 true)) (Operand.register 32) (Operand.constant 2) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 34 (Fn.and (Ty.mk 32 false)) (Operand.register 33) (Operand.constant 3) (Operand.constant 0))),
   (Instruction.mk none (Operation.mapAddress 35 (Address.mk Space.cluster (Operand.register 20) 0) (Operand.register 34))),
   (Instruction.mk none (Operation.load [36] (Address.mk Space.cluster (Operand.register 35) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 37 (Fn.float \"add.f32\" true) (Operand.register 31) (Operand.register 36) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 38 Fn.move (Operand.register 49) (Operand.constant 0) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 39 (Fn.add (Ty.mk 32 true)) (Operand.register 38) (Operand.constant 4294967295) (Operand.constant 0))),
   (Instruction.mk none (Operation.compute 40 (Fn.and (Ty.mk 32 false)) (Operand.register 39) (Operand.constant 3) (Operand.constant 0))),
   (Instruction.mk none (Operation.mapAddress 41 (Address.mk Space.cluster (Operand.register 20) 0) (Operand.register 40))),
   (Instruction.mk none (Operation.load [42] (Address.mk Space.cluster (Operand.register 41) 0) 4 false none)),
   (Instruction.mk none (Operation.compute 43 (Fn.float \"add.f32\" true) (Operand.register 37) (Operand.register 42) (Operand.constant 0))),
   (Instruction.mk none (Operation.fromGeneric 44 Space.global (Operand.register 9))),
   (Instruction.mk none (Operation.compute 45 (Fn.add (Ty.mk 64 true)) (Operand.register 44) (Operand.register 15) (Operand.constant 0))),
   (Instruction.mk none (Operation.store (Address.mk Space.global (Operand.register 45) 0) [(Operand.register 43)] 4 none)),
   (Instruction.mk none (Operation.clusterArrive true false)),
   (Instruction.mk none (Operation.clusterWait false)),
   (Instruction.mk none Operation.exit)]
  50
  [(Prod.mk 46 (SpecialRegister.tid Axis.x)),
   (Prod.mk 47 (SpecialRegister.ctaid Axis.x)),
   (Prod.mk 48 SpecialRegister.sharedBase),
   (Prod.mk 49 SpecialRegister.clusterCtarank)]
  (Shape.mk 8 1 1)
  (Shape.mk 128 1 1)
  (Shape.mk 4 1 1)
  [(Allocation.mk \"g0\" Space.global 17592186044416 4398046511104 256 true [] false),
   (Allocation.mk \"g1\" Space.global 35184372088832 4398046511104 256 true [] false),
   (Allocation.mk \"g2\" Space.parameter 1048576 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 16, 0, 0])] false),
   (Allocation.mk \"g3\" Space.parameter 2097160 8 8 false [(Prod.mk 0 [0, 0, 0, 0, 0, 32, 0, 0])] false)]
  [(Variable.mk \"s0\" 130816 512 4)]
  []
  []
  []
  0
  true
  false
  false)"

theorem Allreduce.safe : Warpproof.Ptx.SafeText Allreduce.launch :=
  Warpproof.Ptx.safe_of_check (by native_decide)

#print axioms Allreduce.safe
