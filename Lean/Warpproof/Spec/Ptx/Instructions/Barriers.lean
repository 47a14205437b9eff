import Warpproof.Spec.Ptx.Instructions.Warp

/-! Named barriers and the cluster's barrier. -/
namespace Warpproof.Ptx.Instructions
variable (setting : Setting) (site : Nat)

/-- The next meeting of the whole block. Threads that have exited are not waited for. -/
def meetBlock (id : Nat) (body : Nat → Meeting → Code) : Op Ledger :=
  .recall fun ledger =>
    ({ ledger with blockRounds := ledger.blockRounds + 1 },
      body ledger.thread ⟨setting.blockParty ledger.thread, id, ledger.blockRounds⟩)

/-- A barrier without a thread count. With `.aligned`, each lane compares its instruction with that of lane 0, or with
those of all others if lane 0 has exited. -/
def wholeBlock (id : Nat) (isAligned : Bool) : Code :=
  let here := (site + 1).toUInt64
  let check : Code := if !isAligned then [] else
    [.inspect (.register t0) fun there =>
      if there = here then [] else if there = 0 then [aligned setting site]
      else fault .synchronization "the lanes of a warp are at different aligned barriers"]
  [meetBlock setting id fun thread meeting =>
    .post meeting .everything (.constant here) ::
      .gather t0 meeting true (.postedBy (.thread (setting.leader thread)) (some 0)) :: check]

/-- A barrier with a thread count. A warp arrives as 32 threads once all its lanes that have not exited are there;
the lowest of them does so for all. -/
def countedBarrier (id count : Nat) (isAligned waits : Bool) : Code :=
  if count = 0 ∨ count % 32 ≠ 0 then
    fault .synchronization "a barrier's thread count must be a positive multiple of 32" else
  let token := fingerprint (if isAligned then site else 0) [id.toUInt64, count.toUInt64, waits.toUInt64]
  [converge setting token fun thread live =>
    let first := live &&& ((1 <<< (setting.lane thread).toUInt32) - 1) == 0
    let barrier : Barrier := ⟨setting.block thread, id, 0⟩
    let enter := meet setting 0xffffffff Topic.enter fun _ meeting =>
      .post meeting .everything 0 :: .gather sink meeting first .nothing ::
        if first then [.arrive t0 barrier .everything { expected := count, count := 32 }] else []
    let wait : Op Ledger := .inspect (.register t0) fun phase => [.wait barrier true (.past phase.toNat)]
    let leave := meet setting 0xffffffff Topic.leave fun _ meeting =>
      [.post meeting (if first then .everything else .nothing) 0, await meeting]
    if !waits then [enter] else if first then [enter, wait, leave] else [enter, leave]]

/-- Where one barrier is used both with and without a count, no count means all warps of the block. -/
def withBarrier (id : Operand) (count : Option Operand) (body : Nat → Option Nat → Code) : Code :=
  withWord id fun id =>
    if 16 ≤ id then fault .synchronization "a block has only the barriers 0 to 15" else
    match count with
    | some count => withWord count fun count => body id count
    | none => body id (if setting.counted.contains id then some ((setting.blockSize + 31) / 32 * 32) else none)

def barrierSync (id : Operand) (count : Option Operand) (isAligned : Bool) : Code :=
  withBarrier setting id count fun
    | id, none => wholeBlock setting site id isAligned
    | id, some count => countedBarrier setting site id count isAligned true

def barrierArrive (id count : Operand) (isAligned : Bool) : Code :=
  withBarrier setting id count fun id count => countedBarrier setting site id (count.getD 0) isAligned false

/-- `bar.red`. The sum counts the threads that say yes, or for `.and` those that say no. With a thread count the result
is left open. -/
def barrierReduce (destination : Register) (reduction : BarrierReduction) (id : Operand) (count : Option Operand)
    (condition : Condition) (isAligned : Bool) : Code :=
  let result := match reduction with
    | .count => assign destination (.extend u32) (.register t0)
    | .any => assign destination (.compare .ne u32) (.register t0) 0
    | .all => assign destination (.compare .eq u32) (.register t0) 0
  withBarrier setting id count fun
    | id, some count => countedBarrier setting site id count isAligned true ++ [.havoc destination]
    | id, none =>
      (if isAligned then [aligned setting site] else []) ++
      [assign t0 (.xor u1) condition.predicate (.constant (condition.negated != (reduction matches .all)).toUInt64),
       meetBlock setting (Topic.reduction + id) fun _ meeting =>
        [.post meeting .everything (.register t0), .gather t0 meeting true .sum, result]]

def clusterMeeting (ledger : Ledger) : Meeting :=
  let threads := setting.blockSize * setting.clusterSize
  ⟨.threads (ledger.thread - ledger.thread % threads) threads, Topic.cluster, ledger.clusterRounds⟩

/-- `barrier.cluster`: each thread arrives and waits by turns. A `.relaxed` arrival gives order but no visibility. -/
def clusterArrive (release isAligned : Bool) : Code :=
  (if isAligned then [aligned setting site] else []) ++ [.recall fun ledger =>
    ({ ledger with arrived := true },
      if ledger.arrived then fault .synchronization "the thread arrives at the cluster's barrier twice without waiting"
      else [.post (clusterMeeting setting ledger) (if release then .everything else .nothing) 0])]

def clusterWait (isAligned : Bool) : Code :=
  (if isAligned then [aligned setting site] else []) ++ [.recall fun ledger =>
    ({ ledger with arrived := false, clusterRounds := ledger.clusterRounds + 1 },
      if ledger.arrived then [await (clusterMeeting setting ledger)]
      else fault .synchronization "the thread waits at the cluster's barrier without having arrived")]

end Warpproof.Ptx.Instructions
