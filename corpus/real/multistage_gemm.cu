// D = A B + C by CUTLASS's pipeline of cp.async and mma.sync. kernels.toml defines the names in capitals.
#include <cutlass/gemm/device/gemm.h>

#include "host.h"

using namespace cutlass;

using Gemm = gemm::device::Gemm<
    INPUT, layout::RowMajor, INPUT, layout::ColumnMajor, OUTPUT, layout::RowMajor, ACCUMULATOR, arch::OpClassTensorOp,
    arch::Sm80, gemm::GemmShape<TILE>, gemm::GemmShape<WARP>, gemm::GemmShape<INSTRUCTION>,
    epilogue::thread::LinearCombination<OUTPUT, 16 / sizeof(OUTPUT), ACCUMULATOR, ACCUMULATOR>,
    gemm::threadblock::GemmIdentityThreadblockSwizzle<>, STAGES>;

int main(int argc, char** argv) {
  auto [m, n, k] = problem_of(argc, argv);
  Gemm::Arguments arguments({m, n, k}, {allocate<INPUT>(m * k), k}, {allocate<INPUT>(n * k), k},
                            {allocate<OUTPUT>(m * n), n}, {allocate<OUTPUT>(m * n), n}, {1, 1});
  require(Gemm::can_implement(arguments) == Status::kSuccess, "can_implement");
  require(Gemm()(arguments) == Status::kSuccess, "the launch");
}
