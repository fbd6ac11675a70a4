#pragma once

// Before a loop whose turns are independent, even where its output is one of its inputs.
#ifdef __clang__
#define TD_INDEPENDENT_TURNS _Pragma("clang loop vectorize(assume_safety)")
#else
#define TD_INDEPENDENT_TURNS _Pragma("GCC ivdep")
#endif
