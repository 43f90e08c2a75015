// Written by cudalib-gen. Do not edit.
CUDALIB_TYPE(cudaStream_t)
CUDALIB_TYPE(curandDirectionVectorSet_t)
CUDALIB_TYPE(curandDiscreteDistribution_t)
CUDALIB_TYPE(curandGenerator_t)
CUDALIB_TYPE(curandMethod_t)
CUDALIB_TYPE(curandOrdering_t)
CUDALIB_TYPE(curandRngType_t)
CUDALIB_TYPE(libraryPropertyType)
#define CUDALIB_ffae4607(N_, C_) template <int... L_> Owned<curandGenerator_t> N_(curandRngType_t rng_type) { curandGenerator_t generator{}; detail::checked(C_(&generator, rng_type, L_...), "curand", #C_); return Owned<curandGenerator_t>(generator, [](auto handle) { curandDestroyGenerator(handle); }); }
#define CUDALIB_70e64125(N_, C_) CUDALIB_PASS(N_, C_, "curand", (curandGenerator_t generator, float *outputPtr, size_t n, float mean, float stddev), generator,outputPtr,n,mean,stddev)
#define CUDALIB_41c83a0f(N_, C_) CUDALIB_PASS(N_, C_, "curand", (curandGenerator_t generator, double *outputPtr, size_t n, double mean, double stddev), generator,outputPtr,n,mean,stddev)
CUDALIB_ffae4607(create_generator,curandCreateGenerator)
CUDALIB_ffae4607(create_generator_host,curandCreateGeneratorHost)
template <int... L_> Owned<curandDiscreteDistribution_t> create_poisson_distribution(double lambda) { curandDiscreteDistribution_t discrete_distribution{}; detail::checked(curandCreatePoissonDistribution(lambda, &discrete_distribution, L_...), "curand", "curandCreatePoissonDistribution"); return Owned<curandDiscreteDistribution_t>(discrete_distribution, [](auto handle) { curandDestroyDistribution(handle); }); }
CUDALIB_PASS(destroy_distribution, curandDestroyDistribution, "curand", (detail::Ending<curandDiscreteDistribution_t> discrete_distribution), discrete_distribution.raw)
CUDALIB_PASS(destroy_generator, curandDestroyGenerator, "curand", (detail::Ending<curandGenerator_t> generator), generator.raw)
CUDALIB_PASS(generate, curandGenerate, "curand", (curandGenerator_t generator, unsigned int *outputPtr, size_t num), generator,outputPtr,num)
CUDALIB_70e64125(generate_log_normal,curandGenerateLogNormal)
CUDALIB_70e64125(generate_normal,curandGenerateNormal)
CUDALIB_41c83a0f(generate_log_normal_double,curandGenerateLogNormalDouble)
CUDALIB_41c83a0f(generate_normal_double,curandGenerateNormalDouble)
CUDALIB_PASS(generate_long_long, curandGenerateLongLong, "curand", (curandGenerator_t generator, unsigned long long *outputPtr, size_t num), generator,outputPtr,num)
CUDALIB_PASS(generate_poisson, curandGeneratePoisson, "curand", (curandGenerator_t generator, unsigned int *outputPtr, size_t n, double lambda), generator,outputPtr,n,lambda)
CUDALIB_PASS(generate_poisson_method, curandGeneratePoissonMethod, "curand", (curandGenerator_t generator, unsigned int *outputPtr, size_t n, double lambda, curandMethod_t method), generator,outputPtr,n,lambda,method)
CUDALIB_PASS(generate_seeds, curandGenerateSeeds, "curand", (curandGenerator_t generator), generator)
CUDALIB_PASS(generate_uniform, curandGenerateUniform, "curand", (curandGenerator_t generator, float *outputPtr, size_t num), generator,outputPtr,num)
CUDALIB_PASS(generate_uniform_double, curandGenerateUniformDouble, "curand", (curandGenerator_t generator, double *outputPtr, size_t num), generator,outputPtr,num)
template <int... L_> curandDirectionVectors32_t * get_direction_vectors32(curandDirectionVectorSet_t set) { curandDirectionVectors32_t * vectors{}; detail::checked(curandGetDirectionVectors32(&vectors, set, L_...), "curand", "curandGetDirectionVectors32"); return vectors; }
template <int... L_> curandDirectionVectors64_t * get_direction_vectors64(curandDirectionVectorSet_t set) { curandDirectionVectors64_t * vectors{}; detail::checked(curandGetDirectionVectors64(&vectors, set, L_...), "curand", "curandGetDirectionVectors64"); return vectors; }
template <int... L_> int get_property(libraryPropertyType type) { int value{}; detail::checked(curandGetProperty(type, &value, L_...), "curand", "curandGetProperty"); return value; }
template <int... L_> unsigned int * get_scramble_constants32() { unsigned int * constants{}; detail::checked(curandGetScrambleConstants32(&constants, L_...), "curand", "curandGetScrambleConstants32"); return constants; }
template <int... L_> unsigned long long * get_scramble_constants64() { unsigned long long * constants{}; detail::checked(curandGetScrambleConstants64(&constants, L_...), "curand", "curandGetScrambleConstants64"); return constants; }
template <int... L_> int get_version() { int version{}; detail::checked(curandGetVersion(&version, L_...), "curand", "curandGetVersion"); return version; }
CUDALIB_PASS(set_generator_offset, curandSetGeneratorOffset, "curand", (curandGenerator_t generator, unsigned long long offset), generator,offset)
CUDALIB_PASS(set_generator_ordering, curandSetGeneratorOrdering, "curand", (curandGenerator_t generator, curandOrdering_t order), generator,order)
CUDALIB_PASS(set_pseudo_random_generator_seed, curandSetPseudoRandomGeneratorSeed, "curand", (curandGenerator_t generator, unsigned long long seed), generator,seed)
CUDALIB_PASS(set_quasi_random_generator_dimensions, curandSetQuasiRandomGeneratorDimensions, "curand", (curandGenerator_t generator, unsigned int num_dimensions), generator,num_dimensions)
CUDALIB_PASS(set_stream, curandSetStream, "curand", (curandGenerator_t generator, cudaStream_t stream), generator,stream)
