// D = A B + C by a warp-specialised kernel from CUTLASS's builders. kernels.toml defines the names in capitals.
#include <cutlass/cutlass.h>

#include <cutlass/epilogue/collective/collective_builder.hpp>
#include <cutlass/gemm/collective/collective_builder.hpp>
#include <cutlass/gemm/kernel/gemm_universal.hpp>

#include <cutlass/gemm/device/gemm_universal_adapter.h>

#include "host.h"

using namespace cutlass;

template <int... sizes>
using Fixed = cute::Shape<cute::Int<sizes>...>;
template <class T>
constexpr int kPerVector = 16 / sizeof(T);

using Epilogue = epilogue::collective::CollectiveBuilder<
    arch::GENERATION, arch::OpClassTensorOp, Fixed<TILE>, Fixed<CLUSTER>, epilogue::collective::EpilogueTileAuto, float,
    float, OUTPUT, layout::RowMajor, kPerVector<OUTPUT>, OUTPUT, layout::RowMajor, kPerVector<OUTPUT>,
    epilogue::EPILOGUE>::CollectiveOp;
using Mainloop = gemm::collective::CollectiveBuilder<
    arch::GENERATION, arch::OpClassTensorOp, INPUT, layout::RowMajor, kPerVector<INPUT>, INPUT, layout::ColumnMajor,
    kPerVector<INPUT>, float, Fixed<TILE>, Fixed<CLUSTER>, gemm::collective::StageCount<STAGES>,
    gemm::SCHEDULE>::CollectiveOp;
using Universal = gemm::kernel::GemmUniversal<cute::Shape<int, int, int, int>, Mainloop, Epilogue>;
using Gemm = gemm::device::GemmUniversalAdapter<Universal>;

// The strides of one matrix whose lines lie `pitch` elements apart.
Universal::StrideA lines_of(int64_t pitch) { return {pitch, cute::_1{}, 0}; }

int main(int argc, char** argv) {
  auto [m, n, k] = problem_of(argc, argv);
  Gemm::Arguments arguments{
      gemm::GemmUniversalMode::kGemm,
      {m, n, k, 1},
      {allocate<INPUT>(m * k), lines_of(k), allocate<INPUT>(n * k), lines_of(k)},
      {{1.0f, 1.0f}, allocate<OUTPUT>(m * n), lines_of(n), allocate<OUTPUT>(m * n), lines_of(n)}};
  require(Gemm::can_implement(arguments) == Status::kSuccess, "can_implement");
  require(Gemm().run(arguments, allocate<char>(Gemm::get_workspace_size(arguments))) == Status::kSuccess, "the launch");
}
