// The C and C++ that every program gets, so that what works under a beginner's own compiler works here.

/**
 * Precompiled, since reading these is nine tenths of a compile. It also forgives a missing `#include`, as many
 * compilers do. A large header that is left out must be read on top of it, for which the compiler lacks the memory.
 */
export const CPP_PRELUDE = includeAll(`
  algorithm array cassert cctype cfloat chrono climits cmath cstdio cstdlib cstring ctime deque fstream functional
  iomanip iostream limits list map memory numeric queue random set sstream stack string thread unordered_map
  unordered_set vector
`);

/** C lets a program call what it never declared, but WebAssembly stops at a call with the wrong types. */
export const C_PRELUDE = includeAll('stdio.h stdlib.h time.h');

/** Headers of other systems, by their names in lower case. Pauses return at once, and there is no screen to clear. */
export const HEADERS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    'stdc++.h': '',
    'stdafx.h': '',
    'pch.h': '',
    'targetver.h': '',
    'sdkddkver.h': '',
    'tchar.h': `
      #define _tmain main
      typedef char _TCHAR;`,
    'conio.h': `
      #pragma once
      static inline int _getch(void) { return '\\r'; }
      static inline int getch(void) { return '\\r'; }
      static inline void clrscr(void) {}`,
    'windows.h': `
      #pragma once
      typedef void *HANDLE;
      typedef unsigned short WORD;
      typedef unsigned long DWORD;
      enum { STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001 };
      enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
      static inline void Sleep(DWORD milliseconds) {}
      static inline HANDLE GetStdHandle(DWORD which) { return 0; }
      static inline int SetConsoleTextAttribute(HANDLE console, WORD colour) { return 1; }
      static inline int SetConsoleOutputCP(unsigned page) { return 1; }`,
  }),
);

/** Linked into every program. Each is weak, so that a student's own function of the same name comes first. */
export const SUPPORT = `
  #include <stdio.h>
  #include <stdlib.h>
  #define STAND_IN __attribute__((weak))

  // A prompt must arrive before its answer is read, and what was printed before a crash must not be lost.
  __attribute__((constructor(101))) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

  STAND_IN int system(const char *command) { return 0; }

  // This C++ library has no exceptions. Where it would throw one, it prints these words too, and aborts.
  STAND_IN void __cxa_throw(void *exception, void *type, void *destructor) {
    fputs("\\nexception was thrown in -fno-exceptions mode", stderr);
    abort();
  }
  STAND_IN void *__cxa_allocate_exception(size_t size) { return malloc(size); }
`;

function includeAll(headers: string): string {
  return headers.replace(/\s*(\S+)\s*/g, '#include <$1>\n');
}
