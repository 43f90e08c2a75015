// Written by cudalib-gen. Do not edit.
commondxStatusType curanddxGetVersion(int *major, int *minor, int *patch);
commondxStatusType curanddxCreateDescriptor(curanddxDescriptor *handle);
commondxStatusType curanddxSetOptionStr(curanddxDescriptor handle, commondxOption opt, const char *value);
commondxStatusType curanddxSetOptionStrs(curanddxDescriptor handle, commondxOption opt, size_t count, const char **values);
commondxStatusType curanddxSetOperatorInt64(curanddxDescriptor handle, curanddxOperatorType op, long long value);
commondxStatusType curanddxGetTraitStrSize(curanddxDescriptor handle, curanddxTraitType trait, size_t *size);
commondxStatusType curanddxGetTraitStr(curanddxDescriptor handle, curanddxTraitType trait, size_t size, char *value);
commondxStatusType curanddxGetTraitInt64(curanddxDescriptor handle, curanddxTraitType trait, long long *value);
commondxStatusType curanddxFinalizeCode(commondxCode code, curanddxDescriptor handle);
commondxStatusType curanddxDestroyDescriptor(curanddxDescriptor handle);
const char *curanddxOperatorTypeToStr(curanddxOperatorType op);
const char *curanddxDistributionToStr(curanddxDistribution dist);
const char *curanddxGeneratorToStr(curanddxGenerator generator);
const char *curanddxGenerateMethodToStr(curanddxGenerateMethod generate_method);
const char *curanddxNormalMethodToStr(curanddxNormalMethod normal_method);
const char *curanddxTraitTypeToStr(curanddxTraitType trait);
