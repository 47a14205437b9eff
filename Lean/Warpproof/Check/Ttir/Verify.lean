import Warpproof.Check.Cert.Proof
import Warpproof.Check.Ttir.Wanted

/-! Generates the goals of a path and checks the certificate of each. -/
namespace Warpproof

/-- A fact that a tactic or a person has proved. -/
structure Lemma where
  term : Term
  valid : term.Valid

def Lemma.terms (lemmas : List Lemma) : List Term := lemmas.map (·.term)

namespace Ttir

/-- Everything that the search found for one path. None of it is trusted. -/
structure Advice where
  readOnly : List Nat
  inductions : List Induction
  /-- For each launch: its hints, and a proof of each wanted goal. -/
  launches : List (Hints × Cert)

def Purpose.forSafety (_ : Purpose) : Bool := true

def Path.goals (path : Path) (readOnly : List Nat) (wanted : Purpose → Bool) (launch : Launch) (hints : Hints) :
    List Goal :=
  ((launchObligations (launch.execute readOnly hints) readOnly path.sizes).filter (wanted ·.purpose)).map (·.goal)

def checkLaunches (facts : List Term) (goals : Launch → Hints → List Goal) : List Launch → List (Hints × Cert) → Bool
  | [], _ => true
  | launch :: launches, (hints, cert) :: others =>
    cert.check facts (goals launch hints) && checkLaunches facts goals launches others
  | _, [] => false

def Path.verify (path : Path) (contract : List Cond) (wanted : Purpose → Bool) (lemmas : List Lemma)
    (advice : Advice) : Bool :=
  let given := path.facts contract
  path.spares advice.readOnly && advice.inductions.all (fun rule => rule.cert.check given rule.goals) &&
    checkLaunches (given ++ advice.inductions.map (·.fact) ++ Lemma.terms lemmas)
      (path.goals advice.readOnly wanted) path.launches advice.launches

def Launcher.verifyCoverage (launcher : Launcher) (lemmas : List Lemma) (cert : Cert) : Bool :=
  cert.check (contractFacts launcher.contract ++ Lemma.terms lemmas) [launcher.coverage]

/-- The certificate of coverage, and the advice for each path. -/
abbrev Dossier := Cert × List Advice

def checkPaths (check : Path → Advice → Bool) : List Path → List Advice → Bool
  | [], _ => true
  | path :: paths, advice :: others => check path advice && checkPaths check paths others
  | _, [] => false

/-- Everything in one computation. -/
def Launcher.verify (launcher : Launcher) (wanted : Purpose → Bool) (lemmas : List Lemma) (dossier : Dossier) : Bool :=
  launcher.verifyCoverage lemmas dossier.1 &&
    checkPaths (fun path advice => path.launchable && path.verify launcher.contract wanted lemmas advice)
      launcher.paths dossier.2

end Ttir
end Warpproof
