import Warpproof.Spec.Ptx.Flow.Reference
import Warpproof.Spec.Ptx.Syntax

/-! What safety does not need to know of an instruction, and equivalence does. -/
namespace Warpproof.Ptx

/-- Types go by their names in PTX. An instruction that needs a detail and has none gives arbitrary results. -/
inductive Detail
  /-- A dense `mma.sync` of shape `m16n8kK`, `.row.col`, with `f32` for C and D. Its sources are A's, B's and C's. -/
  | product (k : Nat) (a b : String)
  /-- `ldmatrix` or `stmatrix` of shape `m8n8`. -/
  | matrix (transposed : Bool)
  /-- A `wgmma` with `f32` accumulators, that negates neither matrix. `accumulates` is `scale-d`. -/
  | group (a b : String) (accumulates : Condition)
  /-- A `tcgen05.mma` that does not scale D. `accumulates` is `enable-input-d`. -/
  | tensor (accumulates : Condition)
  /-- A copy of a box whose tensor map fills with zeros, converts nothing, and swizzles in atoms of 16 bytes. -/
  | box
  /-- Two instructions of CUDA's `expf`, which works on bits: the `shl` by 23 that turns a sum between 12582913 and
  12583165 into a power of two, and the `fma` that adds what rounding cut off `log2 e`. -/
  | powerOfTwo | residue
  /-- The end of one of CUDA's inlined routines for `f32`, such as `erff`. From here to `next` the code does nothing
  that lasts but to leave in `destination` the routine's approximation of its function at `argument`. -/
  | routine (name : String) (destination argument : Register) (next : Nat)

/-- What is claimed of a launch. -/
structure Purpose where
  /-- By the index of the instruction. -/
  details : List (Nat × Detail)
  reference : Reference

end Warpproof.Ptx
