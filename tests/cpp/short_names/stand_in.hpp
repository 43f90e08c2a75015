#pragma once

#include <cstdint>

/// What the stand-in has been through.
struct Seen {
  int plans = 0;
  int destroyed_plans = 0;
  int programs = 0;
  int pointer_mode = 0;
  int mode_during_call = -1;
  unsigned char alpha[16] = {};
};
