/* Stands in for libcuda on the host. It is built against the real cuda.h, and prints what a launch was given.
   A launch takes one microsecond for each `bar.sync` in its module. */
#include <cuda.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static float now;
static int launches;

CUresult cuInit(unsigned flags) { return getenv("STUB_HAS_NO_DEVICE") ? CUDA_ERROR_NO_DEVICE : CUDA_SUCCESS; }
CUresult cuDeviceGet(CUdevice *device, int ordinal) { return *device = 0; }
CUresult cuDeviceGetName(char *name, int size, CUdevice device) { strcpy(name, "stub"); return 0; }
CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device) { return 0; }
CUresult cuCtxSetCurrent(CUcontext context) { return 0; }
CUresult cuMemAlloc(CUdeviceptr *start, size_t size) { *start = (CUdeviceptr)malloc(size); return 0; }
CUresult cuMemcpyHtoD(CUdeviceptr to, const void *from, size_t size) { memcpy((void *)to, from, size); return 0; }
CUresult cuMemcpyDtoH(void *to, CUdeviceptr from, size_t size) { memcpy(to, (void *)from, size); return 0; }
CUresult cuModuleLoadData(CUmodule *module, const void *text) { *module = (CUmodule)strdup(text); return 0; }
CUresult cuModuleGetFunction(CUfunction *found, CUmodule module, const char *name) { *found = (CUfunction)module; return 0; }
CUresult cuEventCreate(CUevent *event, unsigned flags) { *event = malloc(sizeof now); return 0; }
CUresult cuEventRecord(CUevent event, CUstream stream) { *(float *)event = now; return 0; }
CUresult cuEventSynchronize(CUevent event) { return 0; }

CUresult cuFuncSetAttribute(CUfunction function, CUfunction_attribute which, int value) {
  return which != CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES &&
         which != CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED;
}

#undef cuEventElapsedTime
CUresult cuEventElapsedTime(float *elapsed, CUevent start, CUevent end) {
  *elapsed = (*(float *)end - *(float *)start) / 1000;
  return 0;
}

CUresult cuTensorMapEncodeTiled(CUtensorMap *map, CUtensorMapDataType type, cuuint32_t rank, void *start,
                                const cuuint64_t *shape, const cuuint64_t *strides, const cuuint32_t *box,
                                const cuuint32_t *steps, CUtensorMapInterleave interleave, CUtensorMapSwizzle swizzle,
                                CUtensorMapL2promotion promotion, CUtensorMapFloatOOBfill fill) {
  sprintf((char *)map, "%lux%lu by %lu, box %ux%u", shape[0], shape[1], strides[0], box[0], box[1]);
  return (size_t)map % 64 || rank != 2 || type != CU_TENSOR_MAP_DATA_TYPE_BFLOAT16 ||
         swizzle != CU_TENSOR_MAP_SWIZZLE_128B;
}

CUresult cuLaunchKernelEx(const CUlaunchConfig *launch, CUfunction function, void **parameters, void **extra) {
  for (const char *at = (const char *)function; (at = strstr(at, "bar.sync")); at++) now += 1;
  **(char **)parameters[0] = strstr((const char *)function, "other result") != NULL;
  if (!launches++) {
    int clustered = launch->numAttrs == 1 && launch->attrs->id == CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION;
    fprintf(stderr, "grid %u, block %u, cluster %u, n %u, map %s\n", launch->gridDimX, launch->blockDimX,
            clustered ? launch->attrs->value.clusterDim.x : 0, *(unsigned *)parameters[1], (char *)parameters[2] + 128);
  }
  return 0;
}
