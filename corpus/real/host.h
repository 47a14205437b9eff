// What the host programs share. They only allocate and launch: no kernel runs under `warpproof capture`.
#pragma once
#include <cstdio>
#include <cstdlib>

inline void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "%s failed\n", what);
  std::exit(1);
}

template <class T>
T* allocate(size_t count) {
  T* data = nullptr;
  require(cudaMalloc(&data, count * sizeof(T)) == cudaSuccess, "cudaMalloc");
  return data;
}

struct Problem {
  int m, n, k;
};

inline Problem problem_of(int argc, char** argv) {
  require(argc == 4, "reading M N K");
  return {std::atoi(argv[1]), std::atoi(argv[2]), std::atoi(argv[3])};
}
