// One host program for each test of capture, chosen by the first argument.
#include <cuda.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <thread>

#define SCENARIO(name) if (!strcmp(argv[1], #name))
#define MUST(call) if (int error = (call)) return printf("%s: %d\n", #call, error), 90

struct Job {
  char flag;
  float* out;
  short step;
  const float* in;
  int length;
};
struct Lengths { int each[4]; };

__constant__ int limit = 32;
__device__ int cursor = 0;
__managed__ int total = 7;

__global__ void scale(float* out, const float* in, int length, float factor) {
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < length) out[index] = factor * in[index];
}
namespace outer {
template <class T>
__global__ void by_struct(T job) {
  if (job.flag && threadIdx.x < job.length) job.out[threadIdx.x * job.step] = job.in[threadIdx.x];
}
}
__global__ void by_block(const __grid_constant__ Lengths lengths, float* out) {
  if (threadIdx.x < lengths.each[blockIdx.x]) out[blockIdx.x * 32 + threadIdx.x] = 0;
}
__global__ void one_based(float* out) { out[threadIdx.x + 1] = 0; }
__global__ void gather(float* out, const float* in, const int* indices) { out[threadIdx.x] = in[indices[threadIdx.x]]; }
__global__ void count_up(int* out) { out[threadIdx.x] = threadIdx.x; }
__global__ void batched(float* const* rows) { rows[blockIdx.x][threadIdx.x] = 0; }
__global__ void limited(float* out) { if (threadIdx.x < limit) out[threadIdx.x] = 0; }
__global__ void append(float* out) { out[cursor++] = 0; }
__global__ void add_one() { total++; }
__global__ void tile(const __grid_constant__ CUtensorMap map) {
  __shared__ alignas(128) float box[8 * 16];
  asm volatile("cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%0, {%2, %3}], [%1];"
               "cp.async.bulk.commit_group; cp.async.bulk.wait_group 0;"
               :: "l"(&map), "r"((unsigned)__cvta_generic_to_shared(box)), "r"(0), "r"(8 * blockIdx.x) : "memory");
}

template <class T = float>
T* allocate(int count) {
  T* data;
  cudaMalloc(&data, count * sizeof(T));
  return data;
}

template <class T, int count>
T* upload(const T (&values)[count]) {
  T* data = allocate<T>(count);
  cudaMemcpy(data, values, sizeof values, cudaMemcpyHostToDevice);
  return data;
}

const char* kByDriver = R"(.version 8.0
.target sm_80
.address_size 64
.visible .entry poke(.param .u32 at, .param .u64 out) {
  .reg .b64 %a, %b; .reg .b32 %i;
  ld.param.u32 %i, [at]; ld.param.u64 %a, [out]; mad.wide.u32 %b, %i, 4, %a; st.global.u32 [%b], %i; ret;
})";

int main(int argc, char** argv) {
  float *x = allocate(100), *y = allocate(100), host[100] = {};
  SCENARIO(arguments) {
    for (int step = 0; step < 3; step++) scale<<<4, 32>>>(step % 2 ? x : y, step % 2 ? y : x, 100, 0.5f);
    scale<<<4, 32>>>(y + 1, x, 100, INFINITY);
    Job job;
    memset(&job, getpid(), sizeof job);
    job.flag = 1, job.out = y, job.step = 2, job.in = x + 50, job.length = 50;
    outer::by_struct<<<1, 64>>>(job);
    by_block<<<4, 32>>>({{32, 32, 32, 4}}, y);
    one_based<<<1, 100>>>(x - 1);
    cudaFree(x);
    one_based<<<1, 1>>>(x);
  }
  SCENARIO(memory) {
    gather<<<1, 4>>>(y, x, upload<int>({3, 99, 0, 7}));
    int* computed = allocate<int>(4);
    count_up<<<1, 4>>>(computed);
    gather<<<1, 4>>>(y, x, computed);
    batched<<<2, 32>>>(upload<float*>({x, y + 68}));
    limited<<<1, 128>>>(y);
    int larger = 101;
    MUST(cudaMemcpyToSymbol(limit, &larger, sizeof larger));
    limited<<<1, 128>>>(y);
    append<<<1, 1>>>(y);
    append<<<1, 1>>>(y);
  }
  SCENARIO(tensor_map) {
    CUtensorMap map;
    cuuint64_t sizes[] = {16, 12}, strides[] = {64};
    cuuint32_t box[] = {16, 8}, steps[] = {1, 1};
    void* encode;
    MUST(cudaGetDriverEntryPointByVersion("cuTensorMapEncodeTiled", &encode, 12000, 0));
    MUST(((decltype(&cuTensorMapEncodeTiled))encode)(&map, CU_TENSOR_MAP_DATA_TYPE_FLOAT32, 2, allocate(16 * 12), sizes,
                                                     strides, box, steps, {}, {}, {}, {}));
    cudaLaunchAttribute cluster{cudaLaunchAttributeClusterDimension};
    cluster.val.clusterDim = {2, 1, 1};
    cudaLaunchConfig_t configuration{2, 1, 256, 0, &cluster, 1};
    MUST(cudaLaunchKernelEx(&configuration, tile, map));
  }
  SCENARIO(ways) {
    cudaStream_t stream;
    cudaGraph_t graph;
    cudaGraphExec_t runnable;
    MUST(cudaStreamCreate(&stream));
    MUST(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    one_based<<<1, 1, 0, stream>>>(x);
    MUST(cudaStreamEndCapture(stream, &graph));
    MUST(cudaGraphInstantiate(&runnable, graph));
    std::thread([=] { one_based<<<1, 2>>>(x); }).join();
    for (int time = 0; time < 2; time++) MUST(cudaGraphLaunch(runnable, stream));
    void* pointers[] = {&x};
    MUST(cudaLaunchCooperativeKernel(one_based, 1, 3, pointers));
    if (!fork()) one_based<<<1, 4>>>(x), _exit(0);
    wait(nullptr);

    CUmodule module;
    CUfunction poke;
    struct { unsigned at; float* out; } packed = {99, x};
    size_t size = sizeof packed;
    void* extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &packed, CU_LAUNCH_PARAM_BUFFER_SIZE, &size, CU_LAUNCH_PARAM_END};
    MUST(cuModuleLoadData(&module, kByDriver));
    MUST(cuModuleGetFunction(&poke, module, "poke"));
    MUST(cuLaunchKernel(poke, 1, 1, 1, 5, 1, 1, 0, 0, nullptr, extra));
  }
  SCENARIO(read_back) {
    scale<<<4, 32>>>(y, x, 100, 2);
    cudaMemcpy(host, x, sizeof host, cudaMemcpyDeviceToHost);
    count_up<<<1, 4>>>(allocate<int>(4));
    cudaMemcpy(x, y, sizeof host, cudaMemcpyDeviceToDevice);
    cudaMemcpy(host, x, sizeof host, cudaMemcpyDeviceToHost);
    one_based<<<1, 1 + int(host[0])>>>(x);
    return 1;
  }
  SCENARIO(managed) {
    add_one<<<1, 1>>>();
    cudaDeviceSynchronize();
    one_based<<<1, total>>>(x);
  }
  SCENARIO(device) {
    cudaDeviceProp p;
    MUST(cudaGetDeviceProperties(&p, 0));
    printf("%d.%d %d %d %d %zu %zu %d %d\n", p.major, p.minor, p.warpSize, p.multiProcessorCount,
           p.maxThreadsPerMultiProcessor, p.sharedMemPerBlock, p.sharedMemPerBlockOptin, p.cooperativeLaunch, p.clusterLaunch);
    one_based<<<p.multiProcessorCount, 1>>>(x);
  }
  SCENARIO(trouble) {
    one_based<<<1, 1>>>(x);
    if (!strcmp(argv[2], "block")) one_based<<<1, 2048>>>(x), puts(cudaGetErrorName(cudaGetLastError()));
    if (!strcmp(argv[2], "lacking")) cudaGraphAddNode(nullptr, nullptr, nullptr, nullptr, 0, nullptr);
    if (!strcmp(argv[2], "crash")) abort();
    if (!strcmp(argv[2], "exit")) return 4;
  }
  SCENARIO(endless) for (;;) pause();
}
