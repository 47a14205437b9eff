import Warpproof.Spec.Ptx.Instructions.TensorMemory

/-! Tensor maps that a kernel builds. Their 128 bytes are opaque, so the layout is the model's own: 15 words of fields,
and a seal over them. Zeros are a map whose fields are 0, and a whole map may be copied by any means. Bytes that were
changed in another way break the seal, and have no meaning. -/
namespace Warpproof.Ptx

/-- The first bit and the width. `none` for an ordinal that the field does not have. -/
def MapField.bits : MapField → Option (Nat × Nat)
  | .address => some (0, 64)
  | .stride axis => if axis < 4 then some (64 + 64 * axis, 64) else none
  | .extent axis => if axis < 5 then some (320 + 32 * axis, 32) else none
  | .box axis => if axis < 5 then some (480 + 32 * axis, 32) else none
  | .elementStride axis => if axis < 5 then some (640 + 32 * axis, 32) else none
  | .rank => some (800, 32)
  | .elementType => some (832, 8)
  | .interleave => some (840, 8)
  | .swizzle => some (848, 8)
  | .atomicity => some (856, 8)
  | .fill => some (864, 8)

def MapField.get (field : MapField) (fields : Nat) : Nat :=
  field.bits.elim 0 fun (first, width) => fields >>> first % 2 ^ width

namespace Instructions
variable (setting : Setting)

def mapBytes : Nat := 128

def mapWords (fields : Nat) : List UInt64 := (List.range 15).map fun index => (fields >>> (64 * index)).toUInt64

def mapSeal (fields : Nat) : UInt64 :=
  (mapWords fields).foldl (init := 0) fun hash word =>
    let mixed := (hash ^^^ word) * 0x9e3779b97f4a7c15
    mixed ^^^ mixed >>> 29

/-- A word of the map at a generic address. -/
def mapWord (address index : Nat) (transfer : Transfer) : Op Ledger :=
  .access ((Address.fixed .generic (address + 8 * index)).place (if index = 0 then 64 else 8)) 8 transfer {}

/-- The first `count` words of a map, as one number. -/
def withMapWords (address : Nat) : (count : Nat) → (Nat → Code) → Code
  | 0, body => body 0
  | count + 1, body => withMapWords address count fun low =>
    [mapWord address count (.load t0), .inspect (.register t0) fun word => body (low + word.toNat <<< (64 * count))]

def withFields (address : Nat) (body : Nat → Code) : Code :=
  withMapWords address 16 fun bits =>
    let fields := bits % 2 ^ (64 * 15)
    if (bits >>> (64 * 15)).toUInt64 = mapSeal fields then body fields
    else unsupported "a tensor map that the kernel did not build from zeros with tensormap.replace"

/-- `tensormap.replace` reads and writes the whole map. -/
def mapReplace (map : Address) (field : MapField) (value : Operand) : Code :=
  withGeneric map fun address => withValue value fun value => withFields address fun old =>
    match field.bits with
    | none => unsupported "a field of a tensor map beyond its five dimensions"
    | some (first, width) =>
      let fields := old - field.get old <<< first + (value.toNat % 2 ^ width) <<< first
      (mapWords fields ++ [mapSeal fields]).zipIdx.map fun (word, index) =>
        mapWord address index (.store (.constant word))

/-- `tensormap.cp_fenceproxy`. Each lane must see its four bytes of the source. The copy is an operation that all lanes
wait for, so each sees the result, and nothing else that another lane did. -/
def mapCopy (site : Nat) (destination source : Address) : Code :=
  withGeneric destination fun target => withGeneric source fun origin => withThread fun thread =>
    .access ((Address.fixed .generic (origin + 4 * setting.lane thread)).place 4) 4 .read {} ::
    collectively setting site [target.toUInt64, origin.toUInt64] fun _ => (List.range 16).flatMap fun index =>
      [mapWord origin index (.load t0), mapWord target index (.store (.register t0))]

/-- What an acquisition notes: which map it was, and what the map held. -/
def mapReceipt (address fields : Nat) : UInt64 := mapSeal fields + address.toUInt64

def acquisition (thread address : Nat) (transfer : Transfer) : Op Ledger :=
  .access (.exactly (.control (setting.block thread)) (Control.acquired address)) 8 transfer {}

/-- `fence.proxy.tensormap::generic.acquire` serves the thread, and those of its block to which it is visible. -/
def mapAcquire (map : Address) : Code :=
  withGeneric map fun address =>
    if setting.tensorMaps.any (·.address = address) then [] else withFields address fun fields =>
      let receipt := mapReceipt address fields
      [.recall fun ledger => ({ ledger with acquired := replaceKey address receipt ledger.acquired },
        [acquisition setting ledger.thread address (.store (.constant receipt))])]

/-- By the values of `.elemtype`. The later ones are smaller than a byte. -/
def elementSizes : List Nat := [1, 2, 4, 4, 8, 8, 2, 4, 4, 8, 2, 4, 4]

def withDecoded (address fields : Nat) (body : TensorMap → Code) : Code :=
  let rank := MapField.rank.get fields + 1
  let each (field : Nat → MapField) := (List.range (min rank 5)).map fun axis => (field axis).get fields
  let (base, shape, box) := (MapField.address.get fields, each .extent, each .box)
  let outer := (each .stride).take (rank - 1)
  match elementSizes[MapField.elementType.get fields]?, [0, 32, 64, 128][MapField.swizzle.get fields]? with
  | some size, some swizzle =>
    if MapField.interleave.get fields ≠ 0 ∨ (each .elementStride).any (· ≠ 1) then
      unsupported "a tensor map with interleaving, or whose element strides are not 1"
    else if 5 < rank ∨ shape.contains 0 ∨ box.any (fun side => side = 0 ∨ 256 < side) ∨ box.headD 0 * size % 16 ≠ 0 ∨
        outer.any (2 ^ 40 ≤ ·) then
      unsupported "a tensor map whose rank, sizes, strides or box are out of range"
    else if base % 16 ≠ 0 ∨ (shape.tail.zip outer).any fun (extent, stride) => 1 < extent ∧ stride % 16 ≠ 0 then
      fault .alignment "the address and the strides of a tensor map must be multiples of 16 bytes"
    else body ⟨address, base, size, shape, size :: outer, box, swizzle⟩
  | _, _ => unsupported "a tensor map with elements smaller than a byte, or with a swizzle of 96 bytes"

/-- The map that the kernel has left at a global address. It must have been acquired since it last changed. -/
def withBuiltMap (address : Nat) (body : TensorMap → Code) : Code :=
  if Space.shared.window ≤ address ∧ address < 2 ^ 40 then
    unsupported "a tensor map that the launch does not describe, and that is not in global memory"
  else withFields address fun fields => withDecoded address fields fun map => [.recall fun ledger =>
    let receipt := mapReceipt address fields
    (ledger, if ledger.acquired.lookup address = some receipt then body map else
      [acquisition setting ledger.thread address (.load t0), .inspect (.register t0) fun noted =>
        if noted = receipt then body map
        else fault .synchronization "no fence.proxy.tensormap has acquired the tensor map since it was written"])]

end Instructions
end Warpproof.Ptx
