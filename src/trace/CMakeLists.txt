target_sources(cudalib_core PRIVATE
  chrome.cpp
  driver.cpp
  function.cpp
  hooks.cpp
  interceptor.cpp
  kernel_timer.cpp
  launch.cpp
  recorder.cpp
  start.cpp
  tally.cpp
  text.cpp
  totals.cpp
  trace_file.cpp
  value.cpp)
