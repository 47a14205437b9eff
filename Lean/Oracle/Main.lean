import Oracle.Equivalence
import Oracle.Goals
import Oracle.Ptx.Commands
import Oracle.Ptx.Compare
import Oracle.Run

/-! `oracle COMMAND` reads one request from standard input and prints its answer as JSON. -/
open Warpproof Warpproof.Ttir

def answer (request : Tree) : List String → ExceptT String BaseIO String
  | ["goals"] => liftExcept (Goals.ofPath request)
  | ["coverage"] => liftExcept (Goals.ofCoverage request)
  | ["equivalence"] => liftExcept (Equivalence.Print.ofRequest request)
  | ["run"] => Run.answer request
  | ["ptx-check"] => liftExcept (Ptx.Replay.answerCheck request)
  | ["ptx-compare"] => liftExcept (Ptx.Replay.answerCompare request)
  | ["ptx-replay"] => Ptx.Replay.answerReplay request
  | ["ptx-explore"] => liftExcept (Ptx.Replay.answerExplore request)
  | _ => throw "unknown command"

def main (arguments : List String) : IO UInt32 := do
  match ← (answer (Tree.parse (← (← IO.getStdin).readToEnd)) arguments).run with
  | .ok json => IO.println json; return 0
  | .error message => IO.eprintln message; return 1
