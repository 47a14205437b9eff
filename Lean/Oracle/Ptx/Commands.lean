import Oracle.Ptx.Complaint
import Oracle.Ptx.Explore
import Oracle.Ptx.Replay
import Warpproof.Spec.Ptx.Statement

/-! Reads the requests about PTX. Each is a launch, or a pair of a launch and what to do with it. -/
namespace Warpproof.Ptx.Replay

instance : Decode Pattern := ⟨Tree.construct "a pattern"
  [entry "word" Pattern.word, entry "floats" Pattern.floats, entry "random" Pattern.random,
   entry "small" Pattern.small]⟩

def Contents.ofRuns (pattern : Pattern) (runs : List (Object × Nat × List Nat)) : Contents :=
  ⟨pattern, .ofList <| runs.flatMap fun (object, start, bytes) =>
    (bytes.zipIdx start).map fun (byte, offset) => ((object, offset), byte.toUInt8)⟩

instance : Decode Contents := ⟨Tree.construct "contents" [entry "Contents" Contents.ofRuns]⟩

instance : Decode Order := ⟨Tree.construct "an order"
  [entry "round_robin" Order.roundRobin, entry "lowest" Order.lowest, entry "highest" Order.highest,
   entry "random" Order.random, entry "warps" Order.warps]⟩

instance : Decode Policy := ⟨Tree.construct "a policy" [entry "Policy" Policy.mk]⟩
instance : Decode Request := ⟨Tree.construct "a request to replay" [entry "Replay" Request.mk]⟩
instance : Decode Explore.Request := ⟨Tree.construct "a request to explore" [entry "Explore" Explore.Request.mk]⟩

def determinantsOf : Operation → Option Determinants
  | .arbitrary _ sources => if sources.isEmpty then none else some ⟨sources, 1⟩
  | .multiply _ sources | .storeMatrix _ sources _ | .storeFragment _ sources .. => some ⟨sources, 32⟩
  | .loadMatrix _ address _ | .loadFragment _ address .. => some ⟨[address.base], 32⟩
  | .groupMultiply accumulators fragment a b .. =>
    some ⟨b :: a.toList ++ (accumulators.take 1 ++ fragment).map .register, 128⟩
  | _ => none

def answerCheck (tree : Tree) : Except String String := do
  let launch : Launch ← decode tree
  return complaint launch.world

def answerReplay (tree : Tree) : ExceptT String BaseIO String := do
  let (launch, request) : Launch × Request ← liftExcept (decode tree)
  replay launch.world (launch.code.map (determinantsOf ·.operation)).toArray request

def answerExplore (tree : Tree) : Except String String := do
  let (launch, request) : Launch × Explore.Request ← decode tree
  return Explore.explore launch.world request

end Warpproof.Ptx.Replay
