// CUB's device-wide algorithms, and one thin kernel around each of four block-wide ones.
#include <cub/block/block_load.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/block/block_store.cuh>
#include <cub/device/device_adjacent_difference.cuh>
#include <cub/device/device_histogram.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>
#include <cub/device/device_segmented_reduce.cuh>
#include <cub/device/device_transform.cuh>

#include "host.h"

constexpr int kThreads = 128, kItems = 4, kTile = kThreads * kItems, kLength = 20001;

__global__ void block_reduce(const float* in, float* out) {
  float items[kItems];
  cub::LoadDirectStriped<kThreads>(threadIdx.x, in + blockIdx.x * kTile, items);
  float total = cub::BlockReduce<float, kThreads>().Sum(items);
  if (threadIdx.x == 0) out[blockIdx.x] = total;
}

__global__ void block_scan(const int* in, int* out) {
  int items[kItems];
  cub::LoadDirectBlocked(threadIdx.x, in + blockIdx.x * kTile, items);
  cub::BlockScan<int, kThreads>().ExclusiveSum(items, items);
  cub::StoreDirectBlocked(threadIdx.x, out + blockIdx.x * kTile, items);
}

__global__ void block_transpose(const float* in, float* out, int length) {
  float items[kItems];
  int start = blockIdx.x * kTile;
  cub::BlockLoad<float, kThreads, kItems, cub::BLOCK_LOAD_WARP_TRANSPOSE>().Load(in + start, items, length - start, 0);
  cub::BlockStore<float, kThreads, kItems, cub::BLOCK_STORE_TRANSPOSE>().Store(out + start, items, length - start);
}

__global__ void block_radix_sort(unsigned* keys) {
  unsigned items[kItems];
  cub::LoadDirectBlocked(threadIdx.x, keys + blockIdx.x * kTile, items);
  cub::BlockRadixSort<unsigned, kThreads, kItems>().Sort(items, 0, 8);
  cub::StoreDirectBlocked(threadIdx.x, keys + blockIdx.x * kTile, items);
}

struct Product {
  __device__ float operator()(float a, float b) const { return a * b; }
};

// CUB's algorithms are called twice: first to learn how much storage they need.
#define RUN(algorithm, ...)                                                                    \
  {                                                                                            \
    size_t bytes = 0;                                                                          \
    require(algorithm(nullptr, bytes, __VA_ARGS__) == cudaSuccess, #algorithm);                \
    require(algorithm(allocate<char>(bytes), bytes, __VA_ARGS__) == cudaSuccess, #algorithm);  \
  }

int main() {
  block_reduce<<<2, kThreads>>>(allocate<float>(2 * kTile), allocate<float>(2));
  block_scan<<<2, kThreads>>>(allocate<int>(2 * kTile), allocate<int>(2 * kTile));
  block_transpose<<<2, kThreads>>>(allocate<float>(1001), allocate<float>(1001), 1001);
  block_radix_sort<<<2, kThreads>>>(allocate<unsigned>(2 * kTile));

  float *x = allocate<float>(kLength), *y = allocate<float>(kLength), *z = allocate<float>(kLength);
  RUN(cub::DeviceReduce::Sum, x, allocate<float>(1), kLength);
  RUN(cub::DeviceScan::InclusiveSum, x, y, kLength);
  RUN(cub::DeviceAdjacentDifference::SubtractLeftCopy, x, y, kLength);
  auto factors = cuda::std::make_tuple(x, y);
  require(cub::DeviceTransform::Transform(factors, z, kLength, Product()) == cudaSuccess, "transform");
  RUN(cub::DeviceHistogram::HistogramEven, allocate<unsigned char>(kLength), allocate<int>(256), 257, 0, 256, kLength);

  const int starts[] = {0, 7, 7, 5000, kLength};
  int* offsets = allocate<int>(5);
  cudaMemcpy(offsets, starts, sizeof starts, cudaMemcpyHostToDevice);
  RUN(cub::DeviceSegmentedReduce::Sum, x, allocate<float>(4), 4, offsets, offsets + 1);
}
