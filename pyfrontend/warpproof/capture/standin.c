// Stands in for libcudart and libcuda. It knows nothing of CUDA: each function hands its name and its arguments to
// warpproof, does what it is then told to the program's memory, and returns what it is told. wire.py is the other end.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

typedef uint64_t word;
enum { RETURN, READ, MEASURE, WRITE, MOVE, FILL, MAP, UNMAP, FIND, OWNER, CALL };
enum { ARGUMENTS = 14 };

static void give_up(const char *function) {
  const char *why = errno == EFAULT ? "was given an invalid pointer" : "works only under `warpproof capture`";
  fprintf(stderr, "warpproof: %s %s\n", function, why);
  _exit(70);
}

static void transfer(int link, int outwards, void *data, word size, const char *function) {
  while (size) {
    errno = 0;
    ssize_t done = outwards ? send(link, data, size, MSG_NOSIGNAL) : recv(link, data, size, 0);
    if (done > 0)
      data = (char *)data + done, size -= done;
    else if (errno != EINTR)
      give_up(function);
  }
}

static word owner_of(void *code) {
  Dl_info found;
  return dladdr(code, &found) ? (word)found.dli_fname : 0;
}

static word forward(const char *function, void *caller, const word *arguments) {
  int saved = errno;
  // A connection for each call leaves no state that a fork or a thread could spoil.
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  const char *path = getenv("WARPPROOF_CAPTURE_SOCKET");
  strncpy(address.sun_path, path ? path : "", sizeof address.sun_path - 1);
  int link = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  errno = 0;
  if (!path) give_up(function);
  while (connect(link, (struct sockaddr *)&address, sizeof address))
    if (errno != EINTR) give_up(function);

  // The kernel's random bytes are new after an exec and the same after a fork, as what the program has registered is.
  struct { word process, thread, caller, arguments[ARGUMENTS]; char function[96]; } call = {0};
  memcpy(&call.process, (void *)getauxval(AT_RANDOM), sizeof call.process);
  call.thread = syscall(SYS_gettid), call.caller = (word)caller;
  memcpy(call.arguments, arguments, sizeof call.arguments);
  strncpy(call.function, function, sizeof call.function - 1);
  transfer(link, 1, &call, sizeof call, function);

  for (;;) {
    word order[5], answer;
    transfer(link, 0, order, sizeof order, function);
    void *place = (void *)order[1];
    switch (order[0]) {
      case READ: transfer(link, 1, place, order[2], function); continue;
      case WRITE: transfer(link, 0, place, order[2], function); continue;
      case MOVE: memmove(place, (void *)order[2], order[3]); continue;
      case FILL: memset(place, order[2], order[3]); continue;
      case UNMAP: munmap(place, order[2]); continue;
      case CALL: ((void (*)(word, word, word))place)(order[2], order[3], order[4]); continue;
      case MEASURE: answer = place ? strlen(place) : 0; break;
      case FIND: answer = (word)dlsym(RTLD_DEFAULT, place); break;
      case OWNER: answer = owner_of(place); break;
      case MAP:
        answer = (word)mmap(place, order[2], PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        break;
      default:
        close(link);
        errno = saved;
        return order[1];
    }
    transfer(link, 1, &answer, sizeof answer, function);
  }
}

// Integers, pointers and dim3 all travel in words. Those beyond a function's own are read and ignored.
#define STAND_IN(name)                                                                                              \
  word name(word a, word b, word c, word d, word e, word f, word g, word h, word i, word j, word k, word l, word m, \
            word n) {                                                                                               \
    return forward(#name, __builtin_return_address(0), (word[ARGUMENTS]){a, b, c, d, e, f, g, h, i, j, k, l, m, n}); \
  }

#include "functions.h"
