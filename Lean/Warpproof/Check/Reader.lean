import Warpproof.Spec.Text
import Warpproof.Check.Term

/-! Reads terms. -/
namespace Warpproof

def Bin.names : List (String × Bin) :=
  [("add", .add), ("sub", .sub), ("mul", .mul), ("div", .div), ("mod", .mod), ("min", .min), ("max", .max),
   ("le", .le), ("eq", .eq), ("and", .and), ("or", .or)]

instance : Decode Bin where
  decode
    | .app "Bin.machine" [op, width] => return .machine (← decode op) (← decode width)
    | other => other.constant "Bin" Bin.names

def Term.decode : Tree → Except String Term
  | .app "Term.lit" [value] => .lit <$> Decode.decode value
  | .app "Term.input" [index] => .input <$> Decode.decode index
  | .app "Term.lane" [axis] => .lane <$> Decode.decode axis
  | .app "Term.sym" [symbol, index] => return .sym (← Decode.decode symbol) (← Term.decode index)
  | .app "Term.mem" [buffer, width, offset] =>
    return .mem (← Decode.decode buffer) (← Decode.decode width) (← Term.decode offset)
  | .app "Term.wrap" [width, origin, a] =>
    return .wrap (← Decode.decode width) (← Decode.decode origin) (← Term.decode a)
  | .app "Term.bin" [op, a, b] => return .bin (← Decode.decode op) (← Term.decode a) (← Term.decode b)
  | .app "Term.not" [a] => .not <$> Term.decode a
  | .app "Term.ite" [condition, a, b] => return .ite (← Term.decode condition) (← Term.decode a) (← Term.decode b)
  | other => other.unexpected "Term"

instance : Decode Term := ⟨Term.decode⟩

end Warpproof
