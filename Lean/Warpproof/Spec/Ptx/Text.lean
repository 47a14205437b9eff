import Warpproof.Spec.Text
import Warpproof.Spec.Ptx.Syntax

/-! Reads launches. Each name in the text stands for the constructor of that name. -/
namespace Warpproof.Ptx

/-- Any integer, wrapped. -/
instance : Decode UInt64 := ⟨fun tree => UInt64.ofInt <$> decode tree⟩

instance : Decode Ty := ⟨Tree.construct "Ty" [entry "Ty.mk" Ty.mk]⟩

instance : Decode Relation := ⟨Tree.construct "Relation"
  [entry "Relation.eq" Relation.eq, entry "Relation.ne" Relation.ne, entry "Relation.lt" Relation.lt,
   entry "Relation.le" Relation.le, entry "Relation.gt" Relation.gt, entry "Relation.ge" Relation.ge]⟩

instance : Decode PermuteMode := ⟨Tree.construct "PermuteMode"
  [entry "PermuteMode.general" PermuteMode.general, entry "PermuteMode.forward" PermuteMode.forward,
   entry "PermuteMode.backward" PermuteMode.backward, entry "PermuteMode.replicate8" PermuteMode.replicate8,
   entry "PermuteMode.clampLeft" PermuteMode.clampLeft, entry "PermuteMode.clampRight" PermuteMode.clampRight,
   entry "PermuteMode.replicate16" PermuteMode.replicate16]⟩

instance : Decode Special := ⟨Tree.construct "Special"
  [entry "Special.mulHigh" Special.mulHigh, entry "Special.mul24" Special.mul24, entry "Special.abs" Special.abs,
   entry "Special.distance" Special.distance, entry "Special.addSaturated" Special.addSaturated,
   entry "Special.subSaturated" Special.subSaturated, entry "Special.saturate" Special.saturate,
   entry "Special.carry" Special.carry, entry "Special.borrow" Special.borrow,
   entry "Special.countOnes" Special.countOnes, entry "Special.leadingZeros" Special.leadingZeros,
   entry "Special.reverse" Special.reverse, entry "Special.findHighest" Special.findHighest,
   entry "Special.extractBits" Special.extractBits, entry "Special.bitMask" Special.bitMask,
   entry "Special.extendFrom" Special.extendFrom, entry "Special.funnel" Special.funnel,
   entry "Special.permute" Special.permute, entry "Special.logic" Special.logic, entry "Special.dot4" Special.dot4,
   entry "Special.dot2" Special.dot2]⟩

instance : Decode Fn := ⟨Tree.construct "Fn"
  [entry "Fn.move" Fn.move, entry "Fn.select" Fn.select, entry "Fn.add" Fn.add, entry "Fn.sub" Fn.sub,
   entry "Fn.mulAdd" Fn.mulAdd, entry "Fn.mulAddWide" Fn.mulAddWide, entry "Fn.div" Fn.div, entry "Fn.rem" Fn.rem,
   entry "Fn.min" Fn.min, entry "Fn.max" Fn.max, entry "Fn.and" Fn.and, entry "Fn.or" Fn.or, entry "Fn.xor" Fn.xor,
   entry "Fn.shiftLeft" Fn.shiftLeft, entry "Fn.shiftRight" Fn.shiftRight, entry "Fn.compare" Fn.compare,
   entry "Fn.extend" Fn.extend, entry "Fn.special" Fn.special, entry "Fn.float" Fn.float]⟩

instance : Decode Operand := ⟨Tree.construct "Operand"
  [entry "Operand.register" Operand.register, entry "Operand.constant" Operand.constant]⟩

instance : Decode Space := ⟨Tree.construct "Space"
  [entry "Space.generic" Space.generic, entry "Space.global" Space.global, entry "Space.constant" Space.constant,
   entry "Space.parameter" Space.parameter, entry "Space.local" Space.local, entry "Space.shared" Space.shared,
   entry "Space.cluster" Space.cluster]⟩

instance : Decode Scope := ⟨Tree.construct "Scope"
  [entry "Scope.block" Scope.block, entry "Scope.cluster" Scope.cluster, entry "Scope.device" Scope.device]⟩

instance : Decode Object := ⟨Tree.construct "Object"
  [entry "Object.global" Object.global, entry "Object.shared" Object.shared, entry "Object.tensor" Object.tensor,
   entry "Object.control" Object.control, entry "Object.local" Object.local]⟩

instance : Decode Bound := ⟨Tree.construct "Bound" [entry "Bound.mk" Bound.mk]⟩

instance : Decode Address := ⟨Tree.construct "Address" [entry "Address.mk" Address.mk]⟩

instance : Decode Condition := ⟨Tree.construct "Condition" [entry "Condition.mk" Condition.mk]⟩

instance : Decode Combination := ⟨Tree.construct "Combination" [entry "Combination.mk" Combination.mk]⟩

instance : Decode ShuffleMode := ⟨Tree.construct "ShuffleMode"
  [entry "ShuffleMode.up" ShuffleMode.up, entry "ShuffleMode.down" ShuffleMode.down,
   entry "ShuffleMode.butterfly" ShuffleMode.butterfly, entry "ShuffleMode.index" ShuffleMode.index,
   entry "ShuffleMode.any" ShuffleMode.any]⟩

instance : Decode VoteMode := ⟨Tree.construct "VoteMode"
  [entry "VoteMode.all" VoteMode.all, entry "VoteMode.any" VoteMode.any, entry "VoteMode.uniform" VoteMode.uniform,
   entry "VoteMode.ballot" VoteMode.ballot]⟩

instance : Decode BarrierReduction := ⟨Tree.construct "BarrierReduction"
  [entry "BarrierReduction.count" BarrierReduction.count, entry "BarrierReduction.all" BarrierReduction.all,
   entry "BarrierReduction.any" BarrierReduction.any]⟩

instance : Decode Patience := ⟨Tree.construct "Patience"
  [entry "Patience.block" Patience.block, entry "Patience.peek" Patience.peek, entry "Patience.poll" Patience.poll]⟩

instance : Decode SourceSize := ⟨Tree.construct "SourceSize"
  [entry "SourceSize.all" SourceSize.all, entry "SourceSize.bytes" SourceSize.bytes,
   entry "SourceSize.ignoreIf" SourceSize.ignoreIf]⟩

instance : Decode Extent := ⟨Tree.construct "Extent"
  [entry "Extent.linear" Extent.linear, entry "Extent.box" Extent.box, entry "Extent.builtBox" Extent.builtBox]⟩

instance : Decode MapField := ⟨Tree.construct "MapField"
  [entry "MapField.address" MapField.address, entry "MapField.rank" MapField.rank,
   entry "MapField.elementType" MapField.elementType, entry "MapField.interleave" MapField.interleave,
   entry "MapField.swizzle" MapField.swizzle, entry "MapField.atomicity" MapField.atomicity,
   entry "MapField.fill" MapField.fill, entry "MapField.box" MapField.box, entry "MapField.extent" MapField.extent,
   entry "MapField.stride" MapField.stride, entry "MapField.elementStride" MapField.elementStride]⟩

instance : Decode TensorOperand := ⟨Tree.construct "TensorOperand"
  [entry "TensorOperand.descriptor" TensorOperand.descriptor, entry "TensorOperand.tensor" TensorOperand.tensor]⟩

instance : Decode TensorKind := ⟨Tree.construct "TensorKind"
  [entry "TensorKind.f16" TensorKind.f16, entry "TensorKind.tf32" TensorKind.tf32, entry "TensorKind.f8" TensorKind.f8,
   entry "TensorKind.i8" TensorKind.i8, entry "TensorKind.f4" TensorKind.f4]⟩

instance : Decode TensorShape := ⟨Tree.construct "TensorShape" [entry "TensorShape.mk" TensorShape.mk]⟩

instance : Decode Operation := ⟨Tree.construct "Operation"
  [entry "Operation.compute" Operation.compute, entry "Operation.convert" Operation.convert,
   entry "Operation.setPredicate" Operation.setPredicate, entry "Operation.setValue" Operation.setValue,
   entry "Operation.selectBySign" Operation.selectBySign, entry "Operation.pack" Operation.pack,
   entry "Operation.unpack" Operation.unpack, entry "Operation.moves" Operation.moves,
   entry "Operation.insertBits" Operation.insertBits, entry "Operation.carrying" Operation.carrying,
   entry "Operation.arbitrary" Operation.arbitrary, entry "Operation.toGeneric" Operation.toGeneric,
   entry "Operation.fromGeneric" Operation.fromGeneric, entry "Operation.isSpace" Operation.isSpace,
   entry "Operation.mapAddress" Operation.mapAddress, entry "Operation.rankOf" Operation.rankOf,
   entry "Operation.nothing" Operation.nothing, entry "Operation.branch" Operation.branch,
   entry "Operation.branchIndexed" Operation.branchIndexed, entry "Operation.exit" Operation.exit,
   entry "Operation.trap" Operation.trap, entry "Operation.unsupported" Operation.unsupported,
   entry "Operation.load" Operation.load, entry "Operation.store" Operation.store,
   entry "Operation.atomic" Operation.atomic, entry "Operation.proxyFence" Operation.proxyFence,
   entry "Operation.warpSync" Operation.warpSync, entry "Operation.converge" Operation.converge,
   entry "Operation.shuffle" Operation.shuffle, entry "Operation.vote" Operation.vote,
   entry "Operation.matchAny" Operation.matchAny, entry "Operation.matchAll" Operation.matchAll,
   entry "Operation.reduce" Operation.reduce, entry "Operation.activeMask" Operation.activeMask,
   entry "Operation.elect" Operation.elect, entry "Operation.multiply" Operation.multiply,
   entry "Operation.loadMatrix" Operation.loadMatrix, entry "Operation.storeMatrix" Operation.storeMatrix,
   entry "Operation.loadFragment" Operation.loadFragment, entry "Operation.storeFragment" Operation.storeFragment,
   entry "Operation.barrierSync" Operation.barrierSync, entry "Operation.barrierArrive" Operation.barrierArrive,
   entry "Operation.barrierReduce" Operation.barrierReduce, entry "Operation.clusterArrive" Operation.clusterArrive,
   entry "Operation.clusterWait" Operation.clusterWait, entry "Operation.mbarrierInit" Operation.mbarrierInit,
   entry "Operation.mbarrierInvalidate" Operation.mbarrierInvalidate,
   entry "Operation.mbarrierArrive" Operation.mbarrierArrive, entry "Operation.mbarrierExpect" Operation.mbarrierExpect,
   entry "Operation.mbarrierComplete" Operation.mbarrierComplete, entry "Operation.mbarrierWait" Operation.mbarrierWait,
   entry "Operation.copy" Operation.copy, entry "Operation.copyCommit" Operation.copyCommit,
   entry "Operation.copyWait" Operation.copyWait, entry "Operation.copyWaitAll" Operation.copyWaitAll,
   entry "Operation.copyArrive" Operation.copyArrive, entry "Operation.bulkLoad" Operation.bulkLoad,
   entry "Operation.bulkStore" Operation.bulkStore, entry "Operation.bulkCommit" Operation.bulkCommit,
   entry "Operation.bulkWait" Operation.bulkWait, entry "Operation.storeAsync" Operation.storeAsync,
   entry "Operation.tryCancel" Operation.tryCancel, entry "Operation.isCanceled" Operation.isCanceled,
   entry "Operation.mapReplace" Operation.mapReplace, entry "Operation.mapCopy" Operation.mapCopy,
   entry "Operation.mapAcquire" Operation.mapAcquire, entry "Operation.storeReplica" Operation.storeReplica,
   entry "Operation.storeMatrixReplica" Operation.storeMatrixReplica, entry "Operation.probe" Operation.probe,
   entry "Operation.copyData" Operation.copyData, entry "Operation.repeatedStore" Operation.repeatedStore,
   entry "Operation.groupMultiply" Operation.groupMultiply, entry "Operation.groupFence" Operation.groupFence,
   entry "Operation.groupCommit" Operation.groupCommit, entry "Operation.groupWait" Operation.groupWait,
   entry "Operation.tensorAllocate" Operation.tensorAllocate, entry "Operation.tensorFree" Operation.tensorFree,
   entry "Operation.tensorRelinquish" Operation.tensorRelinquish, entry "Operation.tensorLoad" Operation.tensorLoad,
   entry "Operation.tensorStore" Operation.tensorStore, entry "Operation.tensorWaitLoads" Operation.tensorWaitLoads,
   entry "Operation.tensorWaitStores" Operation.tensorWaitStores,
   entry "Operation.tensorMultiply" Operation.tensorMultiply, entry "Operation.tensorCopy" Operation.tensorCopy,
   entry "Operation.tensorCommit" Operation.tensorCommit]⟩

instance : Decode Instruction := ⟨Tree.construct "Instruction" [entry "Instruction.mk" Instruction.mk]⟩

instance : Decode Shape := ⟨Tree.construct "Shape" [entry "Shape.mk" Shape.mk]⟩

instance : Decode Axis := ⟨Tree.construct "Axis"
  [entry "Axis.x" Axis.x, entry "Axis.y" Axis.y, entry "Axis.z" Axis.z]⟩

instance : Decode SpecialRegister := ⟨Tree.construct "SpecialRegister"
  [entry "SpecialRegister.tid" SpecialRegister.tid, entry "SpecialRegister.ctaid" SpecialRegister.ctaid,
   entry "SpecialRegister.clusterid" SpecialRegister.clusterid,
   entry "SpecialRegister.clusterCtaid" SpecialRegister.clusterCtaid,
   entry "SpecialRegister.clusterCtarank" SpecialRegister.clusterCtarank,
   entry "SpecialRegister.laneid" SpecialRegister.laneid, entry "SpecialRegister.warpid" SpecialRegister.warpid,
   entry "SpecialRegister.lanemask" SpecialRegister.lanemask,
   entry "SpecialRegister.sharedBase" SpecialRegister.sharedBase]⟩

instance : Decode Allocation := ⟨Tree.construct "Allocation" [entry "Allocation.mk" Allocation.mk]⟩

instance : Decode Variable := ⟨Tree.construct "Variable" [entry "Variable.mk" Variable.mk]⟩

instance : Decode TensorMap := ⟨Tree.construct "TensorMap" [entry "TensorMap.mk" TensorMap.mk]⟩

instance : Decode Launch := ⟨Tree.construct "Launch" [entry "Launch.mk" Launch.mk]⟩

end Warpproof.Ptx
