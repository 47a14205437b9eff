import Std.Data.HashMap
import Std.Data.TreeMap
import Oracle.Ptx.Origin

/-! For each byte, the earlier accesses that a new one could race with. Neighbours with one past share an entry. -/
namespace Warpproof.Ptx.Replay

structure Record where
  mark : Mark
  access : Access
  /-- Of the stored value. -/
  origin : Origin := .fixed
  /-- Where in initial memory the bytes of a plain copy came from. -/
  source : Option (Object × Nat) := none
  /-- Whether the address depends on the inputs. -/
  indirect : Bool := false
  /-- Of the operands of a write whose bytes the semantics leaves open. -/
  fingerprint : Option UInt64 := none
  deriving Inhabited

structure Span where
  stop : Nat
  /-- The last writes, newest first. They are all alike, so they do not conflict with each other. -/
  writes : List Record := []
  /-- The reads since. -/
  reads : List Record := []
  /-- The writes and reads that the first of `writes` replaced. -/
  replaced : List Record := []

/-- Writes that need no order among themselves. -/
def alike (a b : Access) : Bool :=
  match a.manner.atomic, b.manner.atomic with
  | some x, some y => x.first = y.first && x.count = y.count
  | _, _ => a.value.isSome && a.manner = {} && b.manner = {} && a.offset = b.offset && a.size = b.size &&
      a.value.map (lowBits (8 * a.size).toUInt64) = b.value.map (lowBits (8 * b.size).toUInt64)

/-- The first byte from `start` to `stop` at which the two conflict. Stored values repeat every 8 bytes. -/
def conflict (a b : Access) (start stop : Nat) : Option Nat :=
  if a.conflicts b a.object start then start
  else (List.range' start (min (stop - start) 8)).find? (a.conflicts b a.object)

/-- The span after `record`, and the accesses that it must follow. -/
def Span.visit (span : Span) (start : Nat) (record : Record) : Span × List (List Record) :=
  let access := record.access
  let last := span.writes.head?.map (·.access)
  let shields := last.any fun write => (conflict write access start span.stop).isSome
  let joins := access.writes && last.any (alike · access)
  let earlier := if shields then [span.writes] else if joins then [span.replaced] else [span.writes, span.replaced]
  if !access.writes then ({ span with reads := record :: span.reads }, earlier)
  else if joins && span.reads.isEmpty then ({ span with writes := record :: span.writes }, earlier)
  else (⟨span.stop, [record], [], span.writes ++ span.reads⟩, span.reads :: earlier)

abbrev Spans := Std.TreeMap Nat Span

/-- No span crosses `offset` afterwards. -/
def Spans.cut (spans : Spans) (offset : Nat) : Spans :=
  match spans.getEntryLT? offset with
  | some (start, span) =>
    if offset < span.stop then (spans.insert start { span with stop := offset }).insert offset span else spans
  | none => spans

/-- A stretch of an access, and what was there before it. -/
structure Visited where
  start : Nat
  stop : Nat
  writer : Option Record
  earlier : List (List Record)

def Spans.visit (spans : Spans) (record : Record) : Spans × List Visited := Id.run do
  let stop := record.access.offset + record.access.size
  let mut start := record.access.offset
  let mut spans := (spans.cut start).cut stop
  let mut visited := []
  -- Such a write conflicts with everything, so nothing older matters after it.
  let wipes := record.access.writes && record.access.value.isNone && record.access.manner.atomic.isNone
  while start < stop do
    let span : Span := match spans.getEntryGE? start with
      | some (next, span) => if next = start then span else { stop := min next stop }
      | none => { stop }
    let (after, earlier) := span.visit start record
    visited := ⟨start, span.stop, span.writes.head?, earlier⟩ :: visited
    spans := if wipes then spans.erase start else spans.insert start after
    start := span.stop
  if wipes && 0 < record.access.size then spans := spans.insert record.access.offset { stop, writes := [record] }
  return (spans, visited.reverse)

abbrev Shadow := Std.HashMap Object Spans

def Shadow.visit (shadow : Shadow) (record : Record) : List Visited × Shadow :=
  let object := record.access.object
  let spans := shadow.getD object {}
  -- Taken out first, so that the tree is updated in place.
  let shadow := shadow.insert object {}
  let (spans, visited) := spans.visit record
  (visited, shadow.insert object spans)

end Warpproof.Ptx.Replay
