import Warpproof.Spec.FormulaText
import Warpproof.Spec.Ptx.Flow.Table
import Warpproof.Spec.Ptx.Statement

namespace Warpproof.Ptx

instance : Decode Format := ⟨Tree.construct "Format"
  [entry "Format.f16" Format.f16, entry "Format.bf16" Format.bf16, entry "Format.f32" Format.f32,
   entry "Format.f64" Format.f64, entry "Format.e4m3" Format.e4m3, entry "Format.e5m2" Format.e5m2,
   entry "Format.integer" Format.integer, entry "Format.predicate" Format.predicate]⟩

instance : Decode Detail := ⟨Tree.construct "Detail"
  [entry "Detail.product" Detail.product, entry "Detail.matrix" Detail.matrix, entry "Detail.group" Detail.group,
   entry "Detail.tensor" Detail.tensor, entry "Detail.box" Detail.box,
   entry "Detail.powerOfTwo" Detail.powerOfTwo, entry "Detail.residue" Detail.residue,
   entry "Detail.routine" Detail.routine]⟩

instance : Decode Input := ⟨Tree.construct "Input" [entry "Input.mk" Input.mk]⟩
instance : Decode Stage := ⟨Tree.construct "Stage" [entry "Stage.mk" Stage.mk]⟩
instance : Decode Output := ⟨Tree.construct "Output" [entry "Output.mk" Output.mk]⟩
instance : Decode Reference := ⟨Tree.construct "Reference" [entry "Reference.mk" Reference.mk]⟩
instance : Decode Purpose := ⟨Tree.construct "Purpose" [entry "Purpose.mk" Purpose.mk]⟩

/-- What "proved" means of PTX with a reference: the launch is safe, and with its data flowing it computes the
reference. -/
def ComputesText (launchText purposeText : String) : Prop :=
  SafeText launchText ∧ ∃ (launch : Launch) (purpose : Purpose),
    decode (Tree.parse launchText) = .ok launch ∧ decode (Tree.parse purposeText) = .ok purpose ∧
      (launch.flowing purpose.details).Computes purpose.reference

end Warpproof.Ptx
