import Warpproof.Spec.FormulaText
import Warpproof.Spec.Ttir.Equivalence

/-! Reads references. -/
namespace Warpproof.Ttir

instance : Decode Output := ⟨Tree.construct "Output" [entry "Output.mk" Output.mk]⟩

instance : Decode Reference := ⟨Tree.construct "Reference" [entry "Reference.mk" Reference.mk]⟩

/-- A text that cannot be read has outputs for no path, so no launcher with a path is equivalent to it. -/
def Reference.read (text : String) : Reference := readOr ⟨[], []⟩ text

end Warpproof.Ttir
