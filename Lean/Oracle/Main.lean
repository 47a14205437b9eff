import Oracle.Goals

/-! `oracle COMMAND` reads one request from standard input and prints its answer as JSON. -/
open Warpproof Warpproof.Ttir

def answer (request : Tree) : List String → Except String String
  | ["goals"] => Goals.ofPath request
  | ["coverage"] => Goals.ofCoverage request
  | _ => .error "unknown command"

def main (arguments : List String) : IO UInt32 := do
  match answer (Tree.parse (← (← IO.getStdin).readToEnd)) arguments with
  | .ok json => IO.println json; return 0
  | .error message => IO.eprintln message; return 1
