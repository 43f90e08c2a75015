// What CUPTI says of each call in the process that queues work, whoever makes it.
#pragma once

#include "trace/cupti/api.hpp"

namespace cudalib::trace::cupti {

void enable_callbacks(CUpti_SubscriberHandle subscriber);

void follow_callback(CUpti_CallbackDomain domain, CUpti_CallbackId id, const void* data);

}  // namespace cudalib::trace::cupti
