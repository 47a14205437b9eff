import Warpproof.Check.Ptx.Symbolic.Fork

/-! One whole run with terms for values: cluster after cluster, and within a cluster each runner until it blocks. -/
namespace Warpproof.Ptx.Symbolic
variable {L : Type} (world : World L)

/-- Runs `runner`, then those `ahead`, and then those `behind` again if any has `moved` meanwhile. -/
def run : (fuel : Nat) → Shared → (runner : Runner L) → (ahead behind : List (Runner L)) → (moved : Bool) →
    Except Stop Shared
  | 0, _, runner, _, _, _ => .error ⟨runner.site, "the run is too long"⟩
  | fuel + 1, shared, runner, ahead, behind, moved =>
    match runner.step world shared with
    | .moved shared runner => run fuel shared runner ahead behind true
    | .issued shared runner operation => run fuel shared runner ahead (operation :: behind) true
    | .forked shared predicate expected taken rest =>
      match rejoin world taken.pc longestArm shared predicate expected taken { taken with todo := rest } with
      | some (shared, runner) => run fuel shared runner ahead behind true
      | none => .error ⟨taken.site, "a branch or a guard depends on data, and does more than load and compute"⟩
    | .stopped stop => .error stop
    | .blocked shared runner =>
      match ahead with
      | next :: ahead => run fuel shared next ahead (runner :: behind) moved
      | [] =>
        if moved then run fuel shared runner behind.reverse [] false else .error ⟨runner.site, "nothing can move"⟩
    | .finished shared =>
      match ahead with
      | next :: ahead => run fuel shared next ahead behind true
      | [] => match behind.reverse with
        | next :: ahead => run fuel shared next ahead [] false
        | [] => .ok shared

def boot (actor : Actor) : Option (Runner L) :=
  (world.origin actor).map fun (home, pc) =>
    let start := world.start actor
    ⟨actor, {}, 0, .ofFn (n := world.registers) (.register actor ·), pc, start.2, start.1, home, none⟩

def actorsOf (block : Nat) : List Actor :=
  .block block :: (List.range world.blockSize).map fun thread => .thread (block * world.blockSize + thread)

/-- Runs the blocks from `first` on, and frees the memory of each cluster after it. -/
def runFrom : (fuel first : Nat) → Shared → Except Stop Shared
  | 0, _, _ => .error ⟨0, "the run is too long"⟩
  | fuel + 1, first, shared =>
    if world.blocks ≤ first then .ok shared else
    let blocks := List.range' first (min world.clusterSize (world.blocks - first))
    match (blocks.flatMap (actorsOf world)).filterMap (boot world) with
    | [] => .error ⟨0, "a cluster has no blocks"⟩
    | runner :: ahead =>
      match run world 1000000000000 shared runner ahead [] false with
      | .error stop => .error stop
      | .ok shared =>
        let spent := blocks.flatMap fun block => [.shared block, .tensor block, .control block]
        runFrom fuel (first + blocks.length) { shared with store := shared.store.forget spent }

def runAll : Except Stop Shared := runFrom world (world.blocks + 1) 0 {}

end Warpproof.Ptx.Symbolic
