import Warpproof.Check.Cert.Proof
import Warpproof.Check.Reader

/-! Reads certificates. -/
namespace Warpproof

def Poly.decode : Tree → Except String Poly
  | .app _ [] => .ok .zero
  | .app _ [c, m, rest] => return .term (← Decode.decode c) (← Decode.decode m) (← Poly.decode rest)
  | other => other.unexpected "Poly"

instance : Decode Poly := ⟨Poly.decode⟩

def Form.decode : Tree → Except String Form
  | .app head [p] =>
    (if head = "Form.nonneg" then .nonneg else if head = "Form.zero" then .zero else .nonzero) <$> Decode.decode p
  | .app head [a, b] => return (if head = "Form.and" then Form.and else .or) (← Form.decode a) (← Form.decode b)
  | other => other.unexpected "Form"

instance : Decode Symbol where
  decode
    | tree@(.app head [a]) => match head with
      | "Symbol.input" => .input <$> decode a
      | "Symbol.lane" => .lane <$> decode a
      | "Symbol.sym" => .sym <$> decode a
      | "Symbol.wrap" => .wrap <$> decode a
      | "Symbol.bin" => .bin <$> decode a
      | "Symbol.ite" => .ite <$> Form.decode a
      | _ => tree.unexpected "Symbol"
    | .app _ [buffer, width] => return .mem (← decode buffer) (← decode width)
    | other => other.unexpected "Symbol"

instance : Decode Atom where
  decode
    | .app _ [symbol, first, second] => return ⟨← decode symbol, ← decode first, ← decode second⟩
    | other => other.unexpected "Atom"

instance : Decode Law where
  decode
    | tree@(.app _ []) => tree.constant "Law" [("division", .division), ("min", .min), ("max", .max)]
    | .app head [bits] =>
      (if head = "Law.wrap" then .wrap else if head = "Law.signedDivision" then .signedDivision else .unsignedDivision)
        <$> decode bits
    | .app head [a, bits] =>
      if head = "Law.memory" then return .memory (← decode a) (← decode bits)
      else if head = "Law.lowBits" then return .lowBits (← decode a) (← decode bits)
      else return .machine (← decode a) (← decode bits)
    | other => other.unexpected "Law"

def Proof.decode : Tree → Except String Proof
  | .app _ [] => .ok .denial
  | tree@(.app head [a]) => match head with
    | "Proof.known" => .known <$> Decode.decode a
    | "Proof.nat" => .nat <$> Decode.decode a
    | "Proof.hyp" => .hyp <$> Decode.decode a
    | "Proof.left" => .left <$> Proof.decode a
    | "Proof.right" => .right <$> Proof.decode a
    | "Proof.choice" => .choice <$> Decode.decode a
    | "Proof.excludedMiddle" => .excludedMiddle <$> Form.decode a
    | _ => tree.unexpected "Proof"
  | tree@(.app head [a, b]) => match head with
    | "Proof.add" => return .add (← Proof.decode a) (← Proof.decode b)
    | "Proof.mul" => return .mul (← Proof.decode a) (← Proof.decode b)
    | "Proof.fact" => return .fact (← Decode.decode a) (← Decode.decode b)
    | "Proof.law" => return .law (← Decode.decode a) (← Decode.decode b)
    | "Proof.scale" => return .scale (← Decode.decode a) (← Proof.decode b)
    | "Proof.cut" => return .cut (← Decode.decode a) (← Proof.decode b)
    | "Proof.antisymm" => return .antisymm (← Proof.decode a) (← Proof.decode b)
    | "Proof.resolve" => return .resolve (← Proof.decode a) (← Proof.decode b)
    | _ => tree.unexpected "Proof"
  | .app head [label, a, b] =>
    if head = "Proof.have" then return .have (← Decode.decode label) (← Proof.decode a) (← Proof.decode b)
    else return .byContradiction (← Decode.decode label) (← Decode.decode a) (← Proof.decode b)
  | .app head [n, a, b, c] =>
    if head = "Proof.cases" then return .cases (← Decode.decode n) (← Proof.decode a) (← Proof.decode b) (← Proof.decode c)
    else return .congruence (← Decode.decode n) (← Decode.decode a) (← Proof.decode b) (← Proof.decode c)
  | other => other.unexpected "Proof"

instance : Decode Proof := ⟨Proof.decode⟩

instance : Decode Cert where
  decode
    | .app _ [atoms, proofs] => return ⟨← decode atoms, ← decode proofs⟩
    | other => other.unexpected "Cert"

instance : Decode Induction where
  decode
    | .app _ [claim, cert] => return ⟨← decode claim, ← decode cert⟩
    | other => other.unexpected "Induction"

end Warpproof
