// Arrays, copies, FFT and linear algebra on the GPU. Link cudalib::compute.
#pragma once

#include <cudalib/compute/array.hpp>
#include <cudalib/compute/blas.hpp>
#include <cudalib/compute/caches.hpp>
#include <cudalib/compute/context.hpp>
#include <cudalib/compute/copy.hpp>
#include <cudalib/compute/destination.hpp>
#include <cudalib/compute/fft.hpp>
#include <cudalib/compute/streams.hpp>
