import Warpproof.Spec.Ptx.Syntax

/-! What a thread remembers between instructions, and the names of the meetings, barriers and hidden memory. -/
namespace Warpproof.Ptx

/-! The topics of meetings. Topics 0 to 15 are the named barriers of a block. -/
namespace Topic
def cluster := 16
def warpSync := 17
def shuffle := 18
def vote := 19
/-- The lanes of a warp gather at an `.aligned` instruction or a named barrier. -/
def converge := 20
/-- They enter and leave a named barrier that has a thread count. -/
def enter := 21
def leave := 22
def blockStart := 23
def blockExit := 24
/-- An operation has read its source. -/
def sourceRead := 25
def finished := 26
/-- Lane 0 says which bulk store it has issued. -/
def repeated := 27
/-- `bar.red` on barrier `id` has the topic `reduction + id`, since it must not be mixed with `bar.sync`. -/
def reduction := 32
end Topic

/-- Named barriers with a thread count are the `Barrier`s 0 to 15 of generation 0, and this one joins the two blocks
of a pair in `tcgen05.alloc`. An mbarrier is named by its address, and its generation is positive. -/
def pairBarrier := 16

/-! Offsets in `Object.control`, which starts as zeros. -/
namespace Control
/-- A bit for each 32 columns of tensor memory in use, and from bit 16 on the size of the last allocation. -/
def allocator := 0
/-- Not 0 after `tcgen05.relinquish_alloc_permit`. -/
def relinquished := 8
/-- Four bytes for each 32 columns: 0 if never allocated, 1 if freed, else `allocationTag`. -/
def columns (index : Nat) := 64 + 4 * index
/-- Eight bytes for the mbarrier at a shared address: twice its generation, plus 1 while it lives. -/
def mbarrier (address : Nat) := 256 + address
/-- Eight bytes for the last acquisition of the tensor map at a global address. Maps within 3 MiB share none. -/
def acquired (address : Nat) := 0x41000 + 8 * ((address / 128 + 1021 * (address >>> 40)) % 0x7000)
end Control

/-- Operations that are waited for together. The lanes of a warp issue those of the last four as one. -/
inductive Queue | copy | bulk | signalling | tensor | group | tensorLoad | tensorStore | allocation

def Queue.index : Queue → Nat
  | .copy => 0 | .bulk => 1 | .signalling => 2 | .tensor => 3
  | .group => 4 | .tensorLoad => 5 | .tensorStore => 6 | .allocation => 7

/-- The operations of a queue are numbered from 0. -/
structure Progress where
  issued : Nat := 0
  /-- What `issued` was at each `commit_group`, newest first. -/
  commits : List Nat := []
  /-- The thread has waited for the end of all operations below this number. -/
  awaited : Nat := 0
  /-- Those below this number have read their source (`.bulk`), or an arrival follows them (`.copy`, `.tensor`). -/
  covered : Nat := 0

/-- Operations of the tensor core that run in the order of their issue. -/
inductive Pipeline
  | everything
  | copies
  | accumulator (address m n : Nat) (kind : TensorKind)
  deriving DecidableEq

structure Ledger where
  /-- Whose ledger this is. -/
  thread : Nat
  /-- The meetings so far of the whole warp, of the block and of the cluster. Their members count alike, so those who
  come to one round with different topics wait for each other forever. -/
  warpRounds : Nat := 0
  blockRounds : Nat := 0
  clusterRounds : Nat := 0
  /-- The same for parts of the warp, by their masks. -/
  laneRounds : List (UInt32 × Nat) := []
  /-- Between `barrier.cluster.arrive` and `.wait`. -/
  arrived : Bool := false
  queues : Array Progress := .replicate 8 {}
  /-- The newest operation of each pipeline. -/
  pipelines : List (Pipeline × Actor) := []
  /-- The tensor maps that the thread has acquired, by address. -/
  acquired : List (Nat × UInt64) := []
  /-- How often the thread has run each store of replicas. -/
  turns : List (Nat × Nat) := []
  /-- Set by an operation that ends in the kernel's final instruction: where it posts there. -/
  ending : Option Meeting := none

def Ledger.progress (ledger : Ledger) (queue : Queue) : Progress := ledger.queues.getD queue.index {}

def Ledger.update (ledger : Ledger) (queue : Queue) (change : Progress → Progress) : Ledger :=
  { ledger with queues := ledger.queues.modify queue.index change }

def replaceKey {α β : Type} [BEq α] (key : α) (value : β) (table : List (α × β)) : List (α × β) :=
  (key, value) :: table.filter (·.1 != key)

end Warpproof.Ptx
