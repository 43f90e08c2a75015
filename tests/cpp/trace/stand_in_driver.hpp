#pragma once

/// What the stand-in driver takes for a CUfunction or a CUgraphExec.
struct StandInKernel {
  const char* name;
  double milliseconds;
};
