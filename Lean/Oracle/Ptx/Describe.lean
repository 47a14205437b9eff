import Oracle.Json
import Oracle.Ptx.Phases
import Oracle.Ptx.Search
import Oracle.Ptx.Shadow

/-! The facts of a run as JSON. Python puts them into words. -/
namespace Warpproof.Ptx.Replay

class Describe (α : Type) where
  describe : α → String

export Describe (describe)

/-- Text that is already JSON. -/
structure Raw where
  json : String

instance : Describe Raw := ⟨(·.json)⟩
instance : Describe Nat := ⟨toString⟩
instance : Describe UInt64 := ⟨toString⟩
instance : Describe Bool := ⟨toString⟩
instance : Describe String :=
  ⟨fun text => Json.string (text.map fun c => if c = '"' || c = '\\' || c < ' ' then '\'' else c)⟩
instance {α : Type} [Describe α] : Describe (Option α) := ⟨Json.option describe⟩
instance {α : Type} [Describe α] : Describe (List α) := ⟨fun items => Json.array (items.map describe)⟩

@[noinline, nospecialize] def field {α : Type} [Describe α] (name : String) (value : α) : String × String :=
  (name, describe value)

scoped infix:30 " ⇒ " => field

/-- The name of a constructor without arguments. -/
@[noinline, nospecialize] def constructorName {α : Type} [Repr α] (value : α) : String :=
  ((reprStr value).splitOn ".").getLastD "" |>.replace "«" "" |>.replace "»" ""

instance : Describe Actor where
  describe
    | .block index => Json.object ["kind" ⇒ "block", "index" ⇒ index]
    | .thread index => Json.object ["kind" ⇒ "thread", "index" ⇒ index]
    | .operation issuer queue serial =>
      Json.object ["kind" ⇒ "operation", "index" ⇒ issuer, "queue" ⇒ queue, "serial" ⇒ serial]

instance : Describe Object where
  describe object :=
    let (kind, index) := match object with
      | .global index => ("global", index)
      | .shared block => ("shared", block)
      | .tensor block => ("tensor", block)
      | .control block => ("control", block)
      | .local thread => ("local", thread)
    Json.object ["kind" ⇒ kind, "index" ⇒ index]

instance : Describe Mark where
  describe mark := Json.object ["actor" ⇒ mark.point.actor, "home" ⇒ mark.home, "site" ⇒ mark.site,
    "position" ⇒ mark.position, "doubt" ⇒ mark.doubt, "steered" ⇒ mark.steered]

instance : Describe Access where
  describe access := Json.object ["object" ⇒ access.object, "offset" ⇒ access.offset, "size" ⇒ access.size,
    "writes" ⇒ access.writes, "value" ⇒ access.value.map (lowBits (8 * access.size).toUInt64),
    "atomic" ⇒ access.manner.atomic.map (·.count), "proxy" ⇒ access.manner.async, "lifetime" ⇒ access.manner.lifetime]

instance : Describe Record where
  describe record := Json.object ["step" ⇒ record.mark, "access" ⇒ record.access, "indirect" ⇒ record.indirect]

instance : Describe Barrier where
  describe barrier := Json.object ["block" ⇒ barrier.block, "name" ⇒ barrier.name, "generation" ⇒ barrier.generation]

instance : Describe Tally where
  describe tally := Json.object ["phase" ⇒ tally.phase, "expected" ⇒ tally.expected, "arrived" ⇒ tally.arrived,
    "promised" ⇒ tally.promised, "delivered" ⇒ tally.delivered]

instance : Describe Update where
  describe update := Json.object ["expected" ⇒ update.expected, "count" ⇒ update.count, "promised" ⇒ update.promised,
    "delivered" ⇒ update.delivered]

instance : Describe Meeting where
  describe meeting :=
    Json.object ["topic" ⇒ meeting.topic, "round" ⇒ meeting.round, "members" ⇒ meeting.party.members.length]

instance : Describe Traced where
  describe traced := Json.object ["value" ⇒ traced.value, "varies" ⇒ (traced.origin != .fixed),
    "term" ⇒ match traced.origin with | .term number => some number | _ => none]

instance : Describe Address where
  describe address :=
    let region := address.region.map fun (start, size, object, offset) =>
      Raw.mk (Json.object ["start" ⇒ start, "size" ⇒ size, "object" ⇒ object, "offset" ⇒ offset])
    Json.object ["space" ⇒ constructorName address.space, "base" ⇒ address.base, "address" ⇒ address.address,
      "bits" ⇒ address.bits, "alignment" ⇒ address.alignment, "region" ⇒ region]

instance : Describe RaceKind :=
  ⟨fun | .race => describe "race" | .fence => describe "fence" | .lifetime => describe "lifetime"⟩

instance : Describe Slip where
  describe slip := describe <| match slip with
    | .earlyUpdate => "early_update"
    | .earlyWait => "early_wait"
    | .lateWait => "late_wait"
    | .lateUpdate => "late_update"
    | .unbalanced => "unbalanced"

instance : Describe Suspicion where
  describe suspicion := Json.object ["slip" ⇒ suspicion.slip, "barrier" ⇒ suspicion.barrier, "tally" ⇒ suspicion.tally,
    "step" ⇒ suspicion.step, "other" ⇒ suspicion.other]

instance : Describe Fn where
  describe function :=
    let typed (name : String) (type : Ty) := Json.object ["name" ⇒ name, "bits" ⇒ type.bits, "signed" ⇒ type.signed]
    match function with
    | .move => typed "move" ⟨64, false⟩
    | .select => typed "select" ⟨64, false⟩
    | .add type => typed "add" type
    | .sub type => typed "sub" type
    | .mulAdd type => typed "mulAdd" type
    | .mulAddWide type => typed "mulAddWide" type
    | .div type => typed "div" type
    | .rem type => typed "rem" type
    | .min type => typed "min" type
    | .max type => typed "max" type
    | .and type => typed "and" type
    | .or type => typed "or" type
    | .xor type => typed "xor" type
    | .shiftLeft type => typed "shiftLeft" type
    | .shiftRight type => typed "shiftRight" type
    | .compare relation type => typed (constructorName relation) type
    | .extend type => typed "extend" type
    | .special function type => typed (constructorName function) type
    | .float name _ => typed name ⟨0, false⟩

instance : Describe Term where
  describe
    | .memory object offset size bound => Json.object ["type" ⇒ "memory", "object" ⇒ object, "offset" ⇒ offset,
        "size" ⇒ size, "bound" ⇒ bound.map fun bound => [bound.least, bound.span]]
    | .apply function a b c => Json.object ["type" ⇒ "apply", "function" ⇒ function, "operands" ⇒ [a, b, c]]

instance : Describe Use where
  describe
    | .branch site value => Json.object ["type" ⇒ "branch", "site" ⇒ site, "value" ⇒ value]
    | .inspection site value => Json.object ["type" ⇒ "inspection", "site" ⇒ site, "value" ⇒ value]
    | .access site address size writes atomic => Json.object ["type" ⇒ "access", "site" ⇒ site, "address" ⇒ address,
        "size" ⇒ size, "writes" ⇒ writes, "atomic" ⇒ atomic]

/-- What an action does to a barrier, whose state `tally` gives, or what it waits for. -/
def synchronizationFields (tally : Barrier → Tally) : Action → List (String × String)
  | .arrive barrier _ update => ["barrier" ⇒ barrier, "tally" ⇒ tally barrier, "update" ⇒ update]
  | .wait barrier _ (.parity odd) => ["barrier" ⇒ barrier, "tally" ⇒ tally barrier, "parity" ⇒ odd.toNat]
  | .wait barrier _ (.past phase) => ["barrier" ⇒ barrier, "tally" ⇒ tally barrier, "past" ⇒ phase]
  | .gather meeting _ _ => ["meeting" ⇒ meeting]
  | _ => []

end Warpproof.Ptx.Replay
