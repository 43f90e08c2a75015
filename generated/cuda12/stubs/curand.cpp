// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec curand;
}


namespace {
const char* const enumerations[] = {
    "curandDirectionVectorSet CURAND_DIRECTION_VECTORS_32_JOEKUO6=101 CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6=102 CURAND_DIRECTION_VECTORS_64_JOEKUO6=103 CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6=104",
    "curandMethod CURAND_CHOOSE_BEST=0 CURAND_ITR=1 CURAND_KNUTH=2 CURAND_HITR=3 CURAND_M1=4 CURAND_M2=5 CURAND_BINARY_SEARCH=6 CURAND_DISCRETE_GAUSS=7 CURAND_REJECTION=8 CURAND_DEVICE_API=9 CURAND_FAST_REJECTION=10 CURAND_3RD=11 CURAND_DEFINITION=12 CURAND_POISSON=13",
    "curandOrdering CURAND_ORDERING_PSEUDO_BEST=100 CURAND_ORDERING_PSEUDO_DEFAULT=101 CURAND_ORDERING_PSEUDO_SEEDED=102 CURAND_ORDERING_PSEUDO_LEGACY=103 CURAND_ORDERING_PSEUDO_DYNAMIC=104 CURAND_ORDERING_QUASI_DEFAULT=201",
    "curandRngType CURAND_RNG_TEST=0 CURAND_RNG_PSEUDO_DEFAULT=100 CURAND_RNG_PSEUDO_XORWOW=101 CURAND_RNG_PSEUDO_MRG32K3A=121 CURAND_RNG_PSEUDO_MTGP32=141 CURAND_RNG_PSEUDO_MT19937=142 CURAND_RNG_PSEUDO_PHILOX4_32_10=161 CURAND_RNG_QUASI_DEFAULT=200 CURAND_RNG_QUASI_SOBOL32=201 CURAND_RNG_QUASI_SCRAMBLED_SOBOL32=202 CURAND_RNG_QUASI_SOBOL64=203 CURAND_RNG_QUASI_SCRAMBLED_SOBOL64=204",
    "curandStatus CURAND_STATUS_SUCCESS=0 CURAND_STATUS_VERSION_MISMATCH=100 CURAND_STATUS_NOT_INITIALIZED=101 CURAND_STATUS_ALLOCATION_FAILED=102 CURAND_STATUS_TYPE_ERROR=103 CURAND_STATUS_OUT_OF_RANGE=104 CURAND_STATUS_LENGTH_NOT_MULTIPLE=105 CURAND_STATUS_DOUBLE_PRECISION_REQUIRED=106 CURAND_STATUS_LAUNCH_FAILURE=201 CURAND_STATUS_PREEXISTING_FAILURE=202 CURAND_STATUS_INITIALIZATION_FAILED=203 CURAND_STATUS_ARCH_MISMATCH=204 CURAND_STATUS_INTERNAL_ERROR=999",
    "libraryPropertyType_t MAJOR_VERSION=0 MINOR_VERSION=1 PATCH_LEVEL=2",
};
const SymbolSet symbols{&specs::curand, enumerations};
}

#define SHAPE_591ac19b(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_9c4e6642(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0), (a0), name, exported, failure, signature)
#define SHAPE_99cbdd93(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, ptr a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_ef2eb2e8(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_b07981ac(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, u64 a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_4665b801(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, u32 a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_d7ec678a(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_0c31f7d3(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2, f32 a3, f32 a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)
#define SHAPE_17554ed6(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2, f64 a3, f64 a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)
#define SHAPE_79d2febd(name, exported, failure, signature) CUDALIB_STUB(i32, (f64 a0, ptr a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_b98156d8(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2, f64 a3), (a0, a1, a2, a3), name, exported, failure, signature)
#define SHAPE_ce6ecb2f(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2, f64 a3, i32 a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)

SHAPE_591ac19b(curandCreateGenerator, "curandCreateGenerator", status, "curandStatus generator:ptr rng_type:curandRngType")
SHAPE_591ac19b(curandCreateGeneratorHost, "curandCreateGeneratorHost", status, "curandStatus generator:ptr rng_type:curandRngType")
SHAPE_79d2febd(curandCreatePoissonDistribution, "curandCreatePoissonDistribution", status, "curandStatus lambda:f64 discrete_distribution:ptr")
SHAPE_9c4e6642(curandDestroyDistribution, "curandDestroyDistribution", status, "curandStatus discrete_distribution:ptr")
SHAPE_9c4e6642(curandDestroyGenerator, "curandDestroyGenerator", status, "curandStatus generator:ptr")
SHAPE_d7ec678a(curandGenerate, "curandGenerate", status, "curandStatus generator:ptr outputPtr:ptr num:u64")
SHAPE_0c31f7d3(curandGenerateLogNormal, "curandGenerateLogNormal", status, "curandStatus generator:ptr outputPtr:ptr n:u64 mean:f32 stddev:f32")
SHAPE_17554ed6(curandGenerateLogNormalDouble, "curandGenerateLogNormalDouble", status, "curandStatus generator:ptr outputPtr:ptr n:u64 mean:f64 stddev:f64")
SHAPE_d7ec678a(curandGenerateLongLong, "curandGenerateLongLong", status, "curandStatus generator:ptr outputPtr:ptr num:u64")
SHAPE_0c31f7d3(curandGenerateNormal, "curandGenerateNormal", status, "curandStatus generator:ptr outputPtr:ptr n:u64 mean:f32 stddev:f32")
SHAPE_17554ed6(curandGenerateNormalDouble, "curandGenerateNormalDouble", status, "curandStatus generator:ptr outputPtr:ptr n:u64 mean:f64 stddev:f64")
SHAPE_b98156d8(curandGeneratePoisson, "curandGeneratePoisson", status, "curandStatus generator:ptr outputPtr:ptr n:u64 lambda:f64")
SHAPE_ce6ecb2f(curandGeneratePoissonMethod, "curandGeneratePoissonMethod", status, "curandStatus generator:ptr outputPtr:ptr n:u64 lambda:f64 method:curandMethod")
SHAPE_9c4e6642(curandGenerateSeeds, "curandGenerateSeeds", status, "curandStatus generator:ptr")
SHAPE_d7ec678a(curandGenerateUniform, "curandGenerateUniform", status, "curandStatus generator:ptr outputPtr:ptr num:u64")
SHAPE_d7ec678a(curandGenerateUniformDouble, "curandGenerateUniformDouble", status, "curandStatus generator:ptr outputPtr:ptr num:u64")
SHAPE_591ac19b(curandGetDirectionVectors32, "curandGetDirectionVectors32", status, "curandStatus vectors:ptr set:curandDirectionVectorSet")
SHAPE_591ac19b(curandGetDirectionVectors64, "curandGetDirectionVectors64", status, "curandStatus vectors:ptr set:curandDirectionVectorSet")
SHAPE_99cbdd93(curandGetProperty, "curandGetProperty", status, "curandStatus type:libraryPropertyType_t value:ptr")
SHAPE_9c4e6642(curandGetScrambleConstants32, "curandGetScrambleConstants32", status, "curandStatus constants:ptr")
SHAPE_9c4e6642(curandGetScrambleConstants64, "curandGetScrambleConstants64", status, "curandStatus constants:ptr")
SHAPE_9c4e6642(curandGetVersion, "curandGetVersion", status, "curandStatus version:ptr")
SHAPE_b07981ac(curandSetGeneratorOffset, "curandSetGeneratorOffset", status, "curandStatus generator:ptr offset:u64")
SHAPE_591ac19b(curandSetGeneratorOrdering, "curandSetGeneratorOrdering", status, "curandStatus generator:ptr order:curandOrdering")
SHAPE_b07981ac(curandSetPseudoRandomGeneratorSeed, "curandSetPseudoRandomGeneratorSeed", status, "curandStatus generator:ptr seed:u64")
SHAPE_4665b801(curandSetQuasiRandomGeneratorDimensions, "curandSetQuasiRandomGeneratorDimensions", status, "curandStatus generator:ptr num_dimensions:u32")
SHAPE_ef2eb2e8(curandSetStream, "curandSetStream", status, "curandStatus generator:ptr stream:stream")

}  // namespace cudalib::detail
