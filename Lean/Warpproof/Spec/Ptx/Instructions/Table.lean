import Std.Data.HashSet.Basic
import Warpproof.Spec.Ptx.Instructions.Barriers
import Warpproof.Spec.Ptx.Instructions.Repeats
import Warpproof.Spec.Ptx.Instructions.Replicas
import Warpproof.Spec.Ptx.Instructions.TensorCore
import Warpproof.Spec.Ptx.Instructions.Warpgroup

/-! The meaning of each instruction. -/
namespace Warpproof.Ptx

/-- `site` is the instruction's index, and `companion` gives the register that holds another's mark. -/
def Operation.meaning (setting : Setting) (site : Nat) (companion : Register → Register) : Operation → Code
  | .compute destination function a b c => Instructions.compute destination function a b c
  | .convert destination target source saturate a => Instructions.convert destination target source saturate a
  | .setPredicate p q test a b combination => Instructions.setPredicate p q test a b combination
  | .setValue destination truth test a b combination => Instructions.setValue destination truth test a b combination
  | .selectBySign destination test a b c => Instructions.selectBySign destination test a b c
  | .pack destination bits parts => Instructions.pack destination bits parts
  | .unpack parts bits a => Instructions.unpack parts bits a
  | .moves pairs => Instructions.moves pairs
  | .insertBits destination type field base position length =>
    Instructions.insertBits destination type field base position length
  | .carrying destination type subtract carryIn carryOut product a b c =>
    Instructions.carrying destination type subtract carryIn carryOut product a b c
  | .arbitrary destinations _ => destinations.map .havoc
  | .toGeneric destination space a => Instructions.toGeneric destination space a
  | .fromGeneric destination space a => Instructions.fromGeneric destination space a
  | .isSpace destination space a => Instructions.isSpace setting destination space a
  | .mapAddress destination a rank => Instructions.mapAddress destination a rank
  | .rankOf destination a => Instructions.rankOf destination a
  | .nothing => []
  | .branch target => Instructions.branch setting target
  | .branchIndexed index targets => Instructions.branchIndexed setting index targets
  | .exit => [.jump setting.exit]
  | .trap message => fault .trap message
  | .unsupported what => Ptx.unsupported what
  | .load destinations address size signed scope => Instructions.load destinations address size signed scope
  | .store address values size scope => Instructions.store address values size scope
  | .atomic destinations address _ size scope => Instructions.atomic destinations address size scope
  | .proxyFence shared global => Instructions.proxyFence shared global
  | .storeReplica address _ size => Instructions.storeReplica setting site address size
  | .storeMatrixReplica address _ rows => Instructions.storeMatrixReplica setting site address rows
  | .probe address size => Instructions.probe address size
  | .warpSync mask => Instructions.warpSync setting mask
  | .converge => [Instructions.aligned setting site]
  | .shuffle destination inRange mode a b c mask => Instructions.shuffle setting destination inRange mode a b c mask
  | .vote destination mode condition mask => Instructions.vote setting destination mode condition mask
  | .matchAny destination type a mask => Instructions.matchAny setting destination type a mask
  | .matchAll destination same type a mask => Instructions.matchAll setting destination same type a mask
  | .reduce destination function a mask => Instructions.reduce setting destination function a mask
  | .activeMask destination => Instructions.activeMask setting destination
  | .elect lane chosen mask => Instructions.elect setting lane chosen mask
  | .multiply destinations _ => Instructions.multiply setting site destinations
  | .loadMatrix destinations address rows =>
    Instructions.matrixRows setting site address rows .read ++ destinations.map .havoc
  | .storeMatrix address _ rows => Instructions.matrixRows setting site address rows .clobber
  | .loadFragment destinations address stride lines length bits =>
    Instructions.fragment setting site address stride lines length bits .read ++ destinations.map .havoc
  | .storeFragment address _ stride lines length bits =>
    Instructions.fragment setting site address stride lines length bits .clobber
  | .barrierSync id count aligned => Instructions.barrierSync setting site id count aligned
  | .barrierArrive id count aligned => Instructions.barrierArrive setting site id count aligned
  | .barrierReduce destination reduction id count condition aligned =>
    Instructions.barrierReduce setting site destination reduction id count condition aligned
  | .clusterArrive release aligned => Instructions.clusterArrive setting site release aligned
  | .clusterWait aligned => Instructions.clusterWait setting site aligned
  | .mbarrierInit barrier count => Instructions.mbarrierInit setting barrier count
  | .mbarrierInvalidate barrier => Instructions.mbarrierInvalidate setting barrier
  | .mbarrierArrive token barrier count bytes release wide =>
    Instructions.mbarrierArrive setting token barrier count bytes release wide
  | .mbarrierExpect barrier bytes => Instructions.mbarrierExpect setting barrier bytes
  | .mbarrierComplete barrier bytes => Instructions.mbarrierComplete setting barrier bytes
  | .mbarrierWait done barrier phase acquire patience =>
    Instructions.mbarrierWait setting done barrier phase acquire patience
  | .copy destination source size sourceSize => Instructions.copy setting destination source size sourceSize
  | .copyData destination source size sourceSize => Instructions.copy setting destination source size sourceSize true
  | .copyCommit => commitGroup .copy
  | .copyWait pending => Instructions.copyWait pending
  | .copyWaitAll => commitGroup .copy ++ Instructions.copyWait 0
  | .copyArrive barrier increment => Instructions.copyArrive setting barrier increment
  | .bulkLoad destination source size barrier multicast pair reduces =>
    Instructions.bulkLoad setting destination source size barrier multicast pair reduces
  | .bulkStore destination source size reduces => Instructions.bulkStore setting destination source size reduces
  | .repeatedStore destination source size => Instructions.repeatedStore setting site destination source size
  | .bulkCommit => commitGroup .bulk
  | .bulkWait pending readsOnly => Instructions.bulkWait pending readsOnly
  | .storeAsync address values size barrier reduces =>
    Instructions.storeAsync setting address values size barrier reduces
  | .tryCancel response barrier multicast => Instructions.tryCancel setting response barrier multicast
  | .isCanceled destination response => Instructions.isCanceled destination response
  | .mapReplace map field value => Instructions.mapReplace map field value
  | .mapCopy destination source => Instructions.mapCopy setting site destination source
  | .mapAcquire map => Instructions.mapAcquire setting map
  | .groupMultiply accumulators fragment a b n elementBytes transposeA transposeB =>
    Instructions.groupMultiply setting site companion accumulators fragment a b n elementBytes transposeA transposeB
  | .groupFence => Instructions.groupFence setting site
  | .groupCommit => Instructions.groupCommit setting site
  | .groupWait pending => Instructions.groupWait setting site pending
  | .tensorAllocate slot columns pair => Instructions.tensorAllocate setting site slot columns pair
  | .tensorFree address columns pair => Instructions.tensorFree setting site address columns pair
  | .tensorRelinquish => Instructions.tensorRelinquish setting site
  | .tensorLoad destinations address offset shape =>
    Instructions.tensorTransfer setting site .tensorLoad address offset shape .read ++ destinations.map .havoc
  | .tensorStore address offset _ shape =>
    Instructions.tensorTransfer setting site .tensorStore address offset shape .clobber
  | .tensorWaitLoads => Instructions.tensorWait setting site .tensorLoad
  | .tensorWaitStores => Instructions.tensorWait setting site .tensorStore
  | .tensorMultiply kind pair address offset a b shape scales disabledLanes =>
    Instructions.tensorMultiply setting kind pair address offset a b shape scales disabledLanes
  | .tensorCopy pair address offset descriptor rows bits =>
    Instructions.tensorCopy setting pair address offset descriptor rows bits
  | .tensorCommit barrier multicast => Instructions.tensorCommit setting barrier multicast

def registersOf (operands : List Operand) : List Register :=
  operands.filterMap fun | .register index => some index | .constant _ => none

/-- For a move, each register that it writes with those that it copies there. -/
def Operation.copies : Operation → List (Register × List Register)
  | .compute destination .move a _ _ => [(destination, registersOf [a])]
  | .pack destination _ parts => [(destination, registersOf parts)]
  | .unpack parts _ a => parts.map (·, registersOf [a])
  | .moves pairs => pairs.map fun (destination, source) => (destination, registersOf [source])
  | _ => []

/-- The registers of data that an instruction reads or writes, unless it is a move or a `wgmma`. -/
def Operation.touches : Operation → List Register
  | .compute _ .move _ _ _ => []
  | .compute destination _ a b c | .selectBySign destination _ a b c | .carrying destination _ _ _ _ _ a b c =>
    destination :: registersOf [a, b, c]
  | .setPredicate _ _ _ a b _ => registersOf [a, b]
  | .setValue destination _ _ a b _ | .insertBits destination _ a b _ _ => destination :: registersOf [a, b]
  | .convert destination _ _ _ a | .shuffle destination _ _ a _ _ _ | .matchAny destination _ a _
  | .matchAll destination _ _ a _ | .reduce destination _ a _ => destination :: registersOf [a]
  | .arbitrary destinations sources | .multiply destinations sources | .atomic destinations _ sources _ _ =>
    destinations ++ registersOf sources
  | .load destinations .. | .loadMatrix destinations .. | .loadFragment destinations .. => destinations
  | .store _ values .. | .storeMatrix _ values _ | .storeFragment _ values .. | .storeAsync _ values ..
  | .storeReplica _ values _ | .storeMatrixReplica _ values _ => registersOf values
  | _ => []

/-- The registers of `wgmma`s, and those that moves can copy them to. -/
def markedRegisters (code : List Operation) : List Register :=
  let copies := code.flatMap (·.copies)
  let rec close (fuel : Nat) (marked : Std.HashSet Register) : Std.HashSet Register :=
    let more := copies.foldl (init := marked) fun marked (destination, sources) =>
      if destination ≠ sink ∧ sources.any marked.contains then marked.insert destination else marked
    match fuel with
    | 0 => more
    | fuel + 1 => if more.size = marked.size then more else close fuel more
  let used := code.flatMap fun | .groupMultiply accumulators fragment .. => accumulators ++ fragment | _ => []
  (close copies.length (.ofList used)).toList

def Instruction.guarded (instruction : Instruction) (body : Code) : Code :=
  match instruction.guard with
  | some guard => if body.isEmpty then [] else [.when guard.predicate (!guard.negated) body]
  | none => body

def Instruction.meaning (setting : Setting) (companions : Std.HashMap Register Register) (site : Nat)
    (instruction : Instruction) : Code :=
  let operation := instruction.operation
  let marks (registers : List Register) := registers.filterMap (companions[·]?)
  instruction.guarded <| (marks operation.touches).flatMap Instructions.touch ++
    (operation.copies.flatMap fun (destination, sources) =>
      (marks [destination]).flatMap (Instructions.carry · (marks sources))) ++
    operation.meaning setting site (companions.getD · sink)

end Warpproof.Ptx
