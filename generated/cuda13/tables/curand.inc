// Written by cudalib-gen. Do not edit.
#include "headers/builtin_types.inc"
#include "headers/channel_descriptor.inc"
#include "headers/crt_host_defines.inc"
#include "headers/cuda_runtime.inc"
#include "headers/cuda_runtime_api.inc"
#include "headers/curand.inc"
#include "headers/device_types.inc"
#include "headers/driver_functions.inc"
#include "headers/driver_types.inc"
#include "headers/library_types.inc"
#include "headers/surface_types.inc"
#include "headers/texture_types.inc"
#include "headers/vector_functions.inc"
#include "headers/vector_types.inc"

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec curand;
}


namespace {
namespace table_curand {

const char* const enumerations[] = {
    "curandDirectionVectorSet CURAND_DIRECTION_VECTORS_32_JOEKUO6=101 CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6=102 CURAND_DIRECTION_VECTORS_64_JOEKUO6=103 CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6=104",
    "curandMethod CURAND_CHOOSE_BEST=0 CURAND_ITR=1 CURAND_KNUTH=2 CURAND_HITR=3 CURAND_M1=4 CURAND_M2=5 CURAND_BINARY_SEARCH=6 CURAND_DISCRETE_GAUSS=7 CURAND_REJECTION=8 CURAND_DEVICE_API=9 CURAND_FAST_REJECTION=10 CURAND_3RD=11 CURAND_DEFINITION=12 CURAND_POISSON=13",
    "curandOrdering CURAND_ORDERING_PSEUDO_BEST=100 CURAND_ORDERING_PSEUDO_DEFAULT=101 CURAND_ORDERING_PSEUDO_SEEDED=102 CURAND_ORDERING_PSEUDO_LEGACY=103 CURAND_ORDERING_PSEUDO_DYNAMIC=104 CURAND_ORDERING_QUASI_DEFAULT=201",
    "curandRngType CURAND_RNG_TEST=0 CURAND_RNG_PSEUDO_DEFAULT=100 CURAND_RNG_PSEUDO_XORWOW=101 CURAND_RNG_PSEUDO_MRG32K3A=121 CURAND_RNG_PSEUDO_MTGP32=141 CURAND_RNG_PSEUDO_MT19937=142 CURAND_RNG_PSEUDO_PHILOX4_32_10=161 CURAND_RNG_QUASI_DEFAULT=200 CURAND_RNG_QUASI_SOBOL32=201 CURAND_RNG_QUASI_SCRAMBLED_SOBOL32=202 CURAND_RNG_QUASI_SOBOL64=203 CURAND_RNG_QUASI_SCRAMBLED_SOBOL64=204",
    "curandStatus CURAND_STATUS_SUCCESS=0 CURAND_STATUS_VERSION_MISMATCH=100 CURAND_STATUS_NOT_INITIALIZED=101 CURAND_STATUS_ALLOCATION_FAILED=102 CURAND_STATUS_TYPE_ERROR=103 CURAND_STATUS_OUT_OF_RANGE=104 CURAND_STATUS_LENGTH_NOT_MULTIPLE=105 CURAND_STATUS_DOUBLE_PRECISION_REQUIRED=106 CURAND_STATUS_LAUNCH_FAILURE=201 CURAND_STATUS_PREEXISTING_FAILURE=202 CURAND_STATUS_INITIALIZATION_FAILED=203 CURAND_STATUS_ARCH_MISMATCH=204 CURAND_STATUS_INTERNAL_ERROR=999",
    "libraryPropertyType_t MAJOR_VERSION=0 MINOR_VERSION=1 PATCH_LEVEL=2",
};
const SymbolSet symbols{&specs::curand, enumerations};

const Thunk thunks[] = {
    thunk<i32, ptr, i32>,
    thunk<i32, ptr>,
    thunk<i32, i32, ptr>,
    thunk<i32, ptr, ptr>,
    thunk<i32, ptr, u64>,
    thunk<i32, ptr, u32>,
    thunk<i32, ptr, ptr, u64>,
    thunk<i32, ptr, ptr, u64, f32, f32>,
    thunk<i32, ptr, ptr, u64, f64, f64>,
    thunk<i32, f64, ptr>,
    thunk<i32, ptr, ptr, u64, f64>,
    thunk<i32, ptr, ptr, u64, f64, i32>,
};

const char* const functions[] = {
    "curandCreateGenerator\t0\tcurandCreateGenerator\t\tcurand.h\tcurandStatus_t curandCreateGenerator(curandGenerator_t *generator, curandRngType_t rng_type)\tcurandStatus generator:ptr rng_type:curandRngType\treturn value code=i32 returns=status failure=status\tgenerator out code=ptr handle=curandGenerator_st destroy=curandDestroyGenerator\trng_type value code=i32\n"
    "curandCreateGeneratorHost\t0\tcurandCreateGeneratorHost\t\tcurand.h\tcurandStatus_t curandCreateGeneratorHost(curandGenerator_t *generator, curandRngType_t rng_type)\tcurandStatus generator:ptr rng_type:curandRngType\treturn value code=i32 returns=status failure=status\tgenerator out code=ptr handle=curandGenerator_st on_host destroy=curandDestroyGenerator\trng_type value code=i32\n"
    "curandCreatePoissonDistribution\t9\tcurandCreatePoissonDistribution\t\tcurand.h\tcurandStatus_t curandCreatePoissonDistribution(double lambda, curandDiscreteDistribution_t *discrete_distribution)\tcurandStatus lambda:f64 discrete_distribution:ptr\treturn value code=i32 returns=status failure=status\tlambda_ value code=f64\tdiscrete_distribution out code=ptr handle=curandDiscreteDistribution_st destroy=curandDestroyDistribution\n"
    "curandDestroyDistribution\t1\tcurandDestroyDistribution\t\tcurand.h\tcurandStatus_t curandDestroyDistribution(curandDiscreteDistribution_t discrete_distribution)\tcurandStatus discrete_distribution:ptr\treturn value code=i32 returns=status failure=status\tdiscrete_distribution handle code=ptr handle=curandDiscreteDistribution_st destroys\n"
    "curandDestroyGenerator\t1\tcurandDestroyGenerator\t\tcurand.h\tcurandStatus_t curandDestroyGenerator(curandGenerator_t generator)\tcurandStatus generator:ptr\treturn value code=i32 returns=status failure=status\tgenerator handle code=ptr handle=curandGenerator_st destroys\n"
    "curandGenerate\t6\tcurandGenerate\t\tcurand.h\tcurandStatus_t curandGenerate(curandGenerator_t generator, unsigned int *outputPtr, size_t num)\tcurandStatus generator:ptr outputPtr:ptr num:u64\treturn value code=i32 returns=status failure=status queues=work\tgenerator handle code=ptr handle=curandGenerator_st\toutputPtr device code=u32 length=2\tnum value code=u64\n"
    "curandGenerateLogNormal\t7\tcurandGenerateLogNormal\t\tcurand.h\tcurandStatus_t curandGenerateLogNormal(curandGenerator_t generator, float *outputPtr, size_t n, float mean, float stddev)\tcurandStatus generator:ptr outputPtr:ptr n:u64 mean:f32 stddev:f32\treturn value code=i32 returns=status failure=status queues=work\tgenerator handle code=ptr handle=curandGenerator_st\toutputPtr device code=f32 length=2\tn value code=u64\tmean value code=f32\tstddev value code=f32\n"
    "curandGenerateLogNormalDouble\t8\tcurandGenerateLogNormalDouble\t\tcurand.h\tcurandStatus_t curandGenerateLogNormalDouble(curandGenerator_t generator, double *outputPtr, size_t n, double mean, double stddev)\tcurandStatus generator:ptr outputPtr:ptr n:u64 mean:f64 stddev:f64\treturn value code=i32 returns=status failure=status queues=work\tgenerator handle code=ptr handle=curandGenerator_st\toutputPtr device code=f64 length=2\tn value code=u64\tmean value code=f64\tstddev value code=f64\n"
    "curandGenerateLongLong\t6\tcurandGenerateLongLong\t\tcurand.h\tcurandStatus_t curandGenerateLongLong(curandGenerator_t generator, unsigned long long *outputPtr, size_t num)\tcurandStatus generator:ptr outputPtr:ptr num:u64\treturn value code=i32 returns=status failure=status queues=work\tgenerator handle code=ptr handle=curandGenerator_st\toutputPtr device code=u64 length=2\tnum value code=u64\n"
    "curandGenerateNormal\t7\tcurandGenerateNormal\t\tcurand.h\tcurandStatus_t curandGenerateNormal(curandGenerator_t generator, float *outputPtr, size_t n, float mean, float stddev)\tcurandStatus generator:ptr outputPtr:ptr n:u64 mean:f32 stddev:f32\treturn value code=i32 returns=status failure=status queues=work\tgenerator handle code=ptr handle=curandGenerator_st\toutputPtr device code=f32 length=2\tn value code=u64\tmean value code=f32\tstddev value code=f32\n"
    "curandGenerateNormalDouble\t8\tcurandGenerateNormalDouble\t\tcurand.h\tcurandStatus_t curandGenerateNormalDouble(curandGenerator_t generator, double *outputPtr, size_t n, double mean, double stddev)\tcurandStatus generator:ptr outputPtr:ptr n:u64 mean:f64 stddev:f64\treturn value code=i32 returns=status failure=status queues=work\tgenerator handle code=ptr handle=curandGenerator_st\toutputPtr device code=f64 length=2\tn value code=u64\tmean value code=f64\tstddev value code=f64\n"
    "curandGeneratePoisson\t10\tcurandGeneratePoisson\t\tcurand.h\tcurandStatus_t curandGeneratePoisson(curandGenerator_t generator, unsigned int *outputPtr, size_t n, double lambda)\tcurandStatus generator:ptr outputPtr:ptr n:u64 lambda:f64\treturn value code=i32 returns=status failure=status queues=work\tgenerator handle code=ptr handle=curandGenerator_st\toutputPtr device code=u32 length=2\tn value code=u64\tlambda_ value code=f64\n"
    "curandGeneratePoissonMethod\t11\tcurandGeneratePoissonMethod\t\tcurand.h\tcurandStatus_t curandGeneratePoissonMethod(curandGenerator_t generator, unsigned int *outputPtr, size_t n, double lambda, curandMethod_t method)\tcurandStatus generator:ptr outputPtr:ptr n:u64 lambda:f64 method:curandMethod\treturn value code=i32 returns=status failure=status queues=work\tgenerator handle code=ptr handle=curandGenerator_st\toutputPtr device code=u32 length=2\tn value code=u64\tlambda_ value code=f64\tmethod value code=i32\n"
    "curandGenerateSeeds\t1\tcurandGenerateSeeds\t\tcurand.h\tcurandStatus_t curandGenerateSeeds(curandGenerator_t generator)\tcurandStatus generator:ptr\treturn value code=i32 returns=status failure=status queues=work\tgenerator handle code=ptr handle=curandGenerator_st\n"
    "curandGenerateUniform\t6\tcurandGenerateUniform\t\tcurand.h\tcurandStatus_t curandGenerateUniform(curandGenerator_t generator, float *outputPtr, size_t num)\tcurandStatus generator:ptr outputPtr:ptr num:u64\treturn value code=i32 returns=status failure=status queues=work\tgenerator handle code=ptr handle=curandGenerator_st\toutputPtr device code=f32 length=2\tnum value code=u64\n"
    "curandGenerateUniformDouble\t6\tcurandGenerateUniformDouble\t\tcurand.h\tcurandStatus_t curandGenerateUniformDouble(curandGenerator_t generator, double *outputPtr, size_t num)\tcurandStatus generator:ptr outputPtr:ptr num:u64\treturn value code=i32 returns=status failure=status queues=work\tgenerator handle code=ptr handle=curandGenerator_st\toutputPtr device code=f64 length=2\tnum value code=u64\n"
    "curandGetDirectionVectors32\t0\tcurandGetDirectionVectors32\t\tcurand.h\tcurandStatus_t curandGetDirectionVectors32(curandDirectionVectors32_t *vectors[], curandDirectionVectorSet_t set)\tcurandStatus vectors:ptr set:curandDirectionVectorSet\treturn value code=i32 returns=status failure=status\tvectors out code=ptr\tset value code=i32\n"
    "curandGetDirectionVectors64\t0\tcurandGetDirectionVectors64\t\tcurand.h\tcurandStatus_t curandGetDirectionVectors64(curandDirectionVectors64_t *vectors[], curandDirectionVectorSet_t set)\tcurandStatus vectors:ptr set:curandDirectionVectorSet\treturn value code=i32 returns=status failure=status\tvectors out code=ptr\tset value code=i32\n"
    "curandGetProperty\t2\tcurandGetProperty\t\tcurand.h\tcurandStatus_t curandGetProperty(libraryPropertyType type, int *value)\tcurandStatus type:libraryPropertyType_t value:ptr\treturn value code=i32 returns=status failure=status\ttype value code=i32\tvalue out code=i32\n"
    "curandGetScrambleConstants32\t1\tcurandGetScrambleConstants32\t\tcurand.h\tcurandStatus_t curandGetScrambleConstants32(unsigned int **constants)\tcurandStatus constants:ptr\treturn value code=i32 returns=status failure=status\tconstants out code=ptr\n"
    "curandGetScrambleConstants64\t1\tcurandGetScrambleConstants64\t\tcurand.h\tcurandStatus_t curandGetScrambleConstants64(unsigned long long **constants)\tcurandStatus constants:ptr\treturn value code=i32 returns=status failure=status\tconstants out code=ptr\n"
    "curandGetVersion\t1\tcurandGetVersion\t\tcurand.h\tcurandStatus_t curandGetVersion(int *version)\tcurandStatus version:ptr\treturn value code=i32 returns=status failure=status\tversion out code=i32\n"
    "curandSetGeneratorOffset\t4\tcurandSetGeneratorOffset\t\tcurand.h\tcurandStatus_t curandSetGeneratorOffset(curandGenerator_t generator, unsigned long long offset)\tcurandStatus generator:ptr offset:u64\treturn value code=i32 returns=status failure=status\tgenerator handle code=ptr handle=curandGenerator_st\toffset value code=u64\n"
    "curandSetGeneratorOrdering\t0\tcurandSetGeneratorOrdering\t\tcurand.h\tcurandStatus_t curandSetGeneratorOrdering(curandGenerator_t generator, curandOrdering_t order)\tcurandStatus generator:ptr order:curandOrdering\treturn value code=i32 returns=status failure=status\tgenerator handle code=ptr handle=curandGenerator_st\torder value code=i32\n"
    "curandSetPseudoRandomGeneratorSeed\t4\tcurandSetPseudoRandomGeneratorSeed\t\tcurand.h\tcurandStatus_t curandSetPseudoRandomGeneratorSeed(curandGenerator_t generator, unsigned long long seed)\tcurandStatus generator:ptr seed:u64\treturn value code=i32 returns=status failure=status\tgenerator handle code=ptr handle=curandGenerator_st\tseed value code=u64\n"
    "curandSetQuasiRandomGeneratorDimensions\t5\tcurandSetQuasiRandomGeneratorDimensions\t\tcurand.h\tcurandStatus_t curandSetQuasiRandomGeneratorDimensions(curandGenerator_t generator, unsigned int num_dimensions)\tcurandStatus generator:ptr num_dimensions:u32\treturn value code=i32 returns=status failure=status\tgenerator handle code=ptr handle=curandGenerator_st\tnum_dimensions value code=u32\n"
    "curandSetStream\t3\tcurandSetStream\t\tcurand.h\tcurandStatus_t curandSetStream(curandGenerator_t generator, cudaStream_t stream)\tcurandStatus generator:ptr stream:stream\treturn value code=i32 returns=status failure=status\tgenerator handle code=ptr handle=curandGenerator_st\tstream handle code=ptr handle=CUstream_st sets_stream is_stream\n",
};

const char* const names[] = {
    "create_generator\tshort\tcurandCreateGenerator\t(rng_type: Integer) -> Handle[curandGenerator_st]\n"
    "create_generator_host\tshort\tcurandCreateGeneratorHost\t(rng_type: Integer) -> Handle[curandGenerator_st]\n"
    "create_poisson_distribution\tshort\tcurandCreatePoissonDistribution\t(lambda_: Real) -> Handle[curandDiscreteDistribution_st]\n"
    "curandCreateGenerator\tc\tcurandCreateGenerator\t(generator: Pointer, rng_type: Integer) -> int\n"
    "curandCreateGeneratorHost\tc\tcurandCreateGeneratorHost\t(generator: Pointer, rng_type: Integer) -> int\n"
    "curandCreatePoissonDistribution\tc\tcurandCreatePoissonDistribution\t(lambda_: Real, discrete_distribution: Pointer) -> int\n"
    "curandDestroyDistribution\tc\tcurandDestroyDistribution\t(discrete_distribution: HandleLike[curandDiscreteDistribution_st]) -> int\n"
    "curandDestroyGenerator\tc\tcurandDestroyGenerator\t(generator: HandleLike[curandGenerator_st]) -> int\n"
    "curandGenerate\tc\tcurandGenerate\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[uint32], num: Integer) -> int\n"
    "curandGenerateLogNormal\tc\tcurandGenerateLogNormal\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[float32], n: Integer, mean: Real, stddev: Real) -> int\n"
    "curandGenerateLogNormalDouble\tc\tcurandGenerateLogNormalDouble\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[float64], n: Integer, mean: Real, stddev: Real) -> int\n"
    "curandGenerateLongLong\tc\tcurandGenerateLongLong\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[uint64], num: Integer) -> int\n"
    "curandGenerateNormal\tc\tcurandGenerateNormal\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[float32], n: Integer, mean: Real, stddev: Real) -> int\n"
    "curandGenerateNormalDouble\tc\tcurandGenerateNormalDouble\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[float64], n: Integer, mean: Real, stddev: Real) -> int\n"
    "curandGeneratePoisson\tc\tcurandGeneratePoisson\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[uint32], n: Integer, lambda_: Real) -> int\n"
    "curandGeneratePoissonMethod\tc\tcurandGeneratePoissonMethod\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[uint32], n: Integer, lambda_: Real, method: Integer) -> int\n"
    "curandGenerateSeeds\tc\tcurandGenerateSeeds\t(generator: HandleLike[curandGenerator_st]) -> int\n"
    "curandGenerateUniform\tc\tcurandGenerateUniform\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[float32], num: Integer) -> int\n"
    "curandGenerateUniformDouble\tc\tcurandGenerateUniformDouble\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[float64], num: Integer) -> int\n"
    "curandGetDirectionVectors32\tc\tcurandGetDirectionVectors32\t(vectors: Pointer, set: Integer) -> int\n"
    "curandGetDirectionVectors64\tc\tcurandGetDirectionVectors64\t(vectors: Pointer, set: Integer) -> int\n"
    "curandGetProperty\tc\tcurandGetProperty\t(type: Integer, value: Pointer) -> int\n"
    "curandGetScrambleConstants32\tc\tcurandGetScrambleConstants32\t(constants: Pointer) -> int\n"
    "curandGetScrambleConstants64\tc\tcurandGetScrambleConstants64\t(constants: Pointer) -> int\n"
    "curandGetVersion\tc\tcurandGetVersion\t(version: Pointer) -> int\n"
    "curandSetGeneratorOffset\tc\tcurandSetGeneratorOffset\t(generator: HandleLike[curandGenerator_st], offset: Integer) -> int\n"
    "curandSetGeneratorOrdering\tc\tcurandSetGeneratorOrdering\t(generator: HandleLike[curandGenerator_st], order: Integer) -> int\n"
    "curandSetPseudoRandomGeneratorSeed\tc\tcurandSetPseudoRandomGeneratorSeed\t(generator: HandleLike[curandGenerator_st], seed: Integer) -> int\n"
    "curandSetQuasiRandomGeneratorDimensions\tc\tcurandSetQuasiRandomGeneratorDimensions\t(generator: HandleLike[curandGenerator_st], num_dimensions: Integer) -> int\n"
    "curandSetStream\tc\tcurandSetStream\t(generator: HandleLike[curandGenerator_st], stream: Stream) -> int\n"
    "destroy_distribution\tshort\tcurandDestroyDistribution\t(discrete_distribution: HandleLike[curandDiscreteDistribution_st]) -> None\n"
    "destroy_generator\tshort\tcurandDestroyGenerator\t(generator: HandleLike[curandGenerator_st]) -> None\n"
    "generate\tshort\tcurandGenerate\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[uint32], num: Integer) -> None\n"
    "generate_log_normal\tshort\tcurandGenerateLogNormal\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[float32], n: Integer, mean: Real, stddev: Real) -> None\n"
    "generate_log_normal_double\tshort\tcurandGenerateLogNormalDouble\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[float64], n: Integer, mean: Real, stddev: Real) -> None\n"
    "generate_long_long\tshort\tcurandGenerateLongLong\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[uint64], num: Integer) -> None\n"
    "generate_normal\tshort\tcurandGenerateNormal\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[float32], n: Integer, mean: Real, stddev: Real) -> None\n"
    "generate_normal_double\tshort\tcurandGenerateNormalDouble\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[float64], n: Integer, mean: Real, stddev: Real) -> None\n"
    "generate_poisson\tshort\tcurandGeneratePoisson\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[uint32], n: Integer, lambda_: Real) -> None\n"
    "generate_poisson_method\tshort\tcurandGeneratePoissonMethod\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[uint32], n: Integer, lambda_: Real, method: Integer) -> None\n"
    "generate_seeds\tshort\tcurandGenerateSeeds\t(generator: HandleLike[curandGenerator_st]) -> None\n"
    "generate_uniform\tshort\tcurandGenerateUniform\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[float32], num: Integer) -> None\n"
    "generate_uniform_double\tshort\tcurandGenerateUniformDouble\t(generator: HandleLike[curandGenerator_st], outputPtr: DeviceArray[float64], num: Integer) -> None\n"
    "get_direction_vectors32\tshort\tcurandGetDirectionVectors32\t(set: Integer) -> int\n"
    "get_direction_vectors64\tshort\tcurandGetDirectionVectors64\t(set: Integer) -> int\n"
    "get_property\tshort\tcurandGetProperty\t(type: Integer) -> int\n"
    "get_scramble_constants32\tshort\tcurandGetScrambleConstants32\t() -> int\n"
    "get_scramble_constants64\tshort\tcurandGetScrambleConstants64\t() -> int\n"
    "get_version\tshort\tcurandGetVersion\t() -> int\n"
    "set_generator_offset\tshort\tcurandSetGeneratorOffset\t(generator: HandleLike[curandGenerator_st], offset: Integer) -> None\n"
    "set_generator_ordering\tshort\tcurandSetGeneratorOrdering\t(generator: HandleLike[curandGenerator_st], order: Integer) -> None\n"
    "set_pseudo_random_generator_seed\tshort\tcurandSetPseudoRandomGeneratorSeed\t(generator: HandleLike[curandGenerator_st], seed: Integer) -> None\n"
    "set_quasi_random_generator_dimensions\tshort\tcurandSetQuasiRandomGeneratorDimensions\t(generator: HandleLike[curandGenerator_st], num_dimensions: Integer) -> None\n"
    "set_stream\tshort\tcurandSetStream\t(generator: HandleLike[curandGenerator_st], stream: Stream) -> None\n",
};

const Rows headers[] = {
    header_builtin_types,
    header_channel_descriptor,
    header_crt_host_defines,
    header_cuda_runtime,
    header_cuda_runtime_api,
    header_curand,
    header_device_types,
    header_driver_functions,
    header_driver_types,
    header_library_types,
    header_surface_types,
    header_texture_types,
    header_vector_functions,
    header_vector_types,
};

const CallTable table{"curand", &symbols, thunks, functions, names, headers};

}  // namespace table_curand
}  // namespace
}  // namespace cudalib::detail
