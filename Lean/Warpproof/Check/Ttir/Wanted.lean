import Warpproof.Check.Ttir.Goals

/-! Which goals each theorem needs, and its decidable side conditions. -/
namespace Warpproof.Ttir

def Purpose.forBounds : Purpose → Bool
  | .race _ => false
  | _ => true

def Purpose.forRaces : Purpose → Bool
  | .bounds | .defined => false
  | _ => true

def Command.spares (readOnly : List Nat) : Command → Bool
  | .clobber buffer | .fill buffer _ => !readOnly.contains buffer
  | .launch _ => true

/-- No clobber or fill names a buffer in `readOnly`. -/
def Path.spares (path : Path) (readOnly : List Nat) : Bool := path.commands.all (·.spares readOnly)

def Command.launchable : Command → Bool
  | .launch [] => false
  | _ => true

/-- Every launch has a configuration to run. -/
def Path.launchable (path : Path) : Bool := path.commands.all Command.launchable

/-- Under some hints, each `wanted` goal of each launch is valid. -/
def Path.Discharged (path : Path) (contract : List Cond) (readOnly : List Nat) (wanted : Purpose → Bool) : Prop :=
  path.spares readOnly = true ∧ ∀ launch ∈ path.launches, ∃ hints,
    ∀ o ∈ launchObligations (launch.execute readOnly hints) readOnly path.sizes,
      wanted o.purpose = true → o.goal.Valid (path.facts contract)

end Warpproof.Ttir
