/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_libcuranddx
#define CUDALIB_GENERATED_libcuranddx

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<libcuranddx.h>)
#include <libcuranddx.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/libcommondx.h>


typedef long long curanddxDescriptor;
enum curanddxDistribution_t {
  CURANDDX_DISTRIBUTION_UNIFORM_BITS = 0,
  CURANDDX_DISTRIBUTION_UNIFORM = 1,
  CURANDDX_DISTRIBUTION_NORMAL = 2,
  CURANDDX_DISTRIBUTION_LOG_NORMAL = 3,
  CURANDDX_DISTRIBUTION_POISSON = 4,
};
typedef enum curanddxDistribution_t curanddxDistribution;
enum curanddxNormalMethod_t {
  CURANDDX_NORMAL_METHOD_ICDF = 0,
  CURANDDX_NORMAL_METHOD_BOX_MULLER = 1,
};
typedef enum curanddxNormalMethod_t curanddxNormalMethod;
enum curanddxGenerateMethod_t {
  CURANDDX_GENERATE_METHOD_SINGLE = 0,
  CURANDDX_GENERATE_METHOD_PAIR = 1,
  CURANDDX_GENERATE_METHOD_QUAD = 2,
};
typedef enum curanddxGenerateMethod_t curanddxGenerateMethod;
enum curanddxGenerator_t {
  CURANDDX_GENERATOR_XORWOW = 0,
  CURANDDX_GENERATOR_MRG32K3A = 1,
  CURANDDX_GENERATOR_PHILOX4_32 = 2,
  CURANDDX_GENERATOR_PCG = 3,
  CURANDDX_GENERATOR_SOBOL32 = 4,
  CURANDDX_GENERATOR_SCRAMBLED_SOBOL32 = 5,
  CURANDDX_GENERATOR_SOBOL64 = 6,
  CURANDDX_GENERATOR_SCRAMBLED_SOBOL64 = 7,
};
typedef enum curanddxGenerator_t curanddxGenerator;
enum curanddxOperatorType_t {
  CURANDDX_OPERATOR_GENERATOR = 0,
  CURANDDX_OPERATOR_PHILOX_ROUNDS = 1,
  CURANDDX_OPERATOR_SM = 2,
  CURANDDX_OPERATOR_EXECUTION = 3,
  CURANDDX_OPERATOR_DISTRIBUTION = 4,
  CURANDDX_OPERATOR_OUTPUT_TYPE = 5,
  CURANDDX_OPERATOR_GENERATE_METHOD = 6,
  CURANDDX_OPERATOR_NORMAL_METHOD = 7,
  CURANDDX_OPERATOR_DEVICE_FUNCTIONS = 8,
  CURANDDX_OPERATOR_DISTRIBUTION_PARAMETERS = 9,
};
typedef enum curanddxOperatorType_t curanddxOperatorType;
enum curanddxDeviceFunctionType_t {
  CURANDDX_DEVICE_FUNCTION_GENERATE = 2,
  CURANDDX_DEVICE_FUNCTION_INIT_STATE = 4,
  CURANDDX_DEVICE_FUNCTION_DESTROY_STATE = 8,
  CURANDDX_DEVICE_FUNCTION_SKIP_OFFSET = 16,
  CURANDDX_DEVICE_FUNCTION_SKIP_SUBSEQUENCE = 32,
  CURANDDX_DEVICE_FUNCTION_SKIP_SEQUENCE = 64,
};
typedef enum curanddxDeviceFunctionType_t curanddxDeviceFunctionType;
enum curanddxTraitType_t {
  CURANDDX_TRAIT_SYMBOL_GENERATE_NAME = 0,
  CURANDDX_TRAIT_SYMBOL_INIT_STATE_NAME = 1,
  CURANDDX_TRAIT_SYMBOL_DESTROY_STATE_NAME = 2,
  CURANDDX_TRAIT_SYMBOL_SKIP_OFFSET_NAME = 3,
  CURANDDX_TRAIT_SYMBOL_SKIP_SUBSEQUENCE_NAME = 4,
  CURANDDX_TRAIT_SYMBOL_SKIP_SEQUENCE_NAME = 5,
  CURANDDX_TRAIT_STATE_SIZE = 6,
  CURANDDX_TRAIT_STATE_ALIGNMENT = 7,
};
typedef enum curanddxTraitType_t curanddxTraitType;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/libcuranddx.h.inc"
commondxStatusType curanddxSetOperatorDoubles(curanddxDescriptor handle, curanddxOperatorType op, size_t count, double *values);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/libcuranddx.h>)
#include <cudalib/any/libcuranddx.h>
#endif
#endif
