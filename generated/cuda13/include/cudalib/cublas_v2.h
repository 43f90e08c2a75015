/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cublas_v2
#define CUDALIB_GENERATED_cublas_v2

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cublas_v2.h>)
#include <cublas_v2.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cublas_api.h>



#ifndef CUBLASAPI
#define CUBLASAPI
#endif
#ifndef cublasCreate
#define cublasCreate cublasCreate_v2
#endif
#ifndef cublasDestroy
#define cublasDestroy cublasDestroy_v2
#endif
#ifndef cublasGetVersion
#define cublasGetVersion cublasGetVersion_v2
#endif
#ifndef cublasSetWorkspace
#define cublasSetWorkspace cublasSetWorkspace_v2
#endif
#ifndef cublasSetStream
#define cublasSetStream cublasSetStream_v2
#endif
#ifndef cublasGetStream
#define cublasGetStream cublasGetStream_v2
#endif
#ifndef cublasGetPointerMode
#define cublasGetPointerMode cublasGetPointerMode_v2
#endif
#ifndef cublasSetPointerMode
#define cublasSetPointerMode cublasSetPointerMode_v2
#endif
#ifndef cublasSnrm2
#define cublasSnrm2 cublasSnrm2_v2
#endif
#ifndef cublasDnrm2
#define cublasDnrm2 cublasDnrm2_v2
#endif
#ifndef cublasScnrm2
#define cublasScnrm2 cublasScnrm2_v2
#endif
#ifndef cublasDznrm2
#define cublasDznrm2 cublasDznrm2_v2
#endif
#ifndef cublasSdot
#define cublasSdot cublasSdot_v2
#endif
#ifndef cublasDdot
#define cublasDdot cublasDdot_v2
#endif
#ifndef cublasCdotu
#define cublasCdotu cublasCdotu_v2
#endif
#ifndef cublasCdotc
#define cublasCdotc cublasCdotc_v2
#endif
#ifndef cublasZdotu
#define cublasZdotu cublasZdotu_v2
#endif
#ifndef cublasZdotc
#define cublasZdotc cublasZdotc_v2
#endif
#ifndef cublasSscal
#define cublasSscal cublasSscal_v2
#endif
#ifndef cublasDscal
#define cublasDscal cublasDscal_v2
#endif
#ifndef cublasCscal
#define cublasCscal cublasCscal_v2
#endif
#ifndef cublasCsscal
#define cublasCsscal cublasCsscal_v2
#endif
#ifndef cublasZscal
#define cublasZscal cublasZscal_v2
#endif
#ifndef cublasZdscal
#define cublasZdscal cublasZdscal_v2
#endif
#ifndef cublasSaxpy
#define cublasSaxpy cublasSaxpy_v2
#endif
#ifndef cublasDaxpy
#define cublasDaxpy cublasDaxpy_v2
#endif
#ifndef cublasCaxpy
#define cublasCaxpy cublasCaxpy_v2
#endif
#ifndef cublasZaxpy
#define cublasZaxpy cublasZaxpy_v2
#endif
#ifndef cublasScopy
#define cublasScopy cublasScopy_v2
#endif
#ifndef cublasDcopy
#define cublasDcopy cublasDcopy_v2
#endif
#ifndef cublasCcopy
#define cublasCcopy cublasCcopy_v2
#endif
#ifndef cublasZcopy
#define cublasZcopy cublasZcopy_v2
#endif
#ifndef cublasSswap
#define cublasSswap cublasSswap_v2
#endif
#ifndef cublasDswap
#define cublasDswap cublasDswap_v2
#endif
#ifndef cublasCswap
#define cublasCswap cublasCswap_v2
#endif
#ifndef cublasZswap
#define cublasZswap cublasZswap_v2
#endif
#ifndef cublasIsamax
#define cublasIsamax cublasIsamax_v2
#endif
#ifndef cublasIdamax
#define cublasIdamax cublasIdamax_v2
#endif
#ifndef cublasIcamax
#define cublasIcamax cublasIcamax_v2
#endif
#ifndef cublasIzamax
#define cublasIzamax cublasIzamax_v2
#endif
#ifndef cublasIsamin
#define cublasIsamin cublasIsamin_v2
#endif
#ifndef cublasIdamin
#define cublasIdamin cublasIdamin_v2
#endif
#ifndef cublasIcamin
#define cublasIcamin cublasIcamin_v2
#endif
#ifndef cublasIzamin
#define cublasIzamin cublasIzamin_v2
#endif
#ifndef cublasSasum
#define cublasSasum cublasSasum_v2
#endif
#ifndef cublasDasum
#define cublasDasum cublasDasum_v2
#endif
#ifndef cublasScasum
#define cublasScasum cublasScasum_v2
#endif
#ifndef cublasDzasum
#define cublasDzasum cublasDzasum_v2
#endif
#ifndef cublasSrot
#define cublasSrot cublasSrot_v2
#endif
#ifndef cublasDrot
#define cublasDrot cublasDrot_v2
#endif
#ifndef cublasCrot
#define cublasCrot cublasCrot_v2
#endif
#ifndef cublasCsrot
#define cublasCsrot cublasCsrot_v2
#endif
#ifndef cublasZrot
#define cublasZrot cublasZrot_v2
#endif
#ifndef cublasZdrot
#define cublasZdrot cublasZdrot_v2
#endif
#ifndef cublasSrotg
#define cublasSrotg cublasSrotg_v2
#endif
#ifndef cublasDrotg
#define cublasDrotg cublasDrotg_v2
#endif
#ifndef cublasCrotg
#define cublasCrotg cublasCrotg_v2
#endif
#ifndef cublasZrotg
#define cublasZrotg cublasZrotg_v2
#endif
#ifndef cublasSrotm
#define cublasSrotm cublasSrotm_v2
#endif
#ifndef cublasDrotm
#define cublasDrotm cublasDrotm_v2
#endif
#ifndef cublasSrotmg
#define cublasSrotmg cublasSrotmg_v2
#endif
#ifndef cublasDrotmg
#define cublasDrotmg cublasDrotmg_v2
#endif
#ifndef cublasSgemv
#define cublasSgemv cublasSgemv_v2
#endif
#ifndef cublasDgemv
#define cublasDgemv cublasDgemv_v2
#endif
#ifndef cublasCgemv
#define cublasCgemv cublasCgemv_v2
#endif
#ifndef cublasZgemv
#define cublasZgemv cublasZgemv_v2
#endif
#ifndef cublasSgbmv
#define cublasSgbmv cublasSgbmv_v2
#endif
#ifndef cublasDgbmv
#define cublasDgbmv cublasDgbmv_v2
#endif
#ifndef cublasCgbmv
#define cublasCgbmv cublasCgbmv_v2
#endif
#ifndef cublasZgbmv
#define cublasZgbmv cublasZgbmv_v2
#endif
#ifndef cublasStrmv
#define cublasStrmv cublasStrmv_v2
#endif
#ifndef cublasDtrmv
#define cublasDtrmv cublasDtrmv_v2
#endif
#ifndef cublasCtrmv
#define cublasCtrmv cublasCtrmv_v2
#endif
#ifndef cublasZtrmv
#define cublasZtrmv cublasZtrmv_v2
#endif
#ifndef cublasStbmv
#define cublasStbmv cublasStbmv_v2
#endif
#ifndef cublasDtbmv
#define cublasDtbmv cublasDtbmv_v2
#endif
#ifndef cublasCtbmv
#define cublasCtbmv cublasCtbmv_v2
#endif
#ifndef cublasZtbmv
#define cublasZtbmv cublasZtbmv_v2
#endif
#ifndef cublasStpmv
#define cublasStpmv cublasStpmv_v2
#endif
#ifndef cublasDtpmv
#define cublasDtpmv cublasDtpmv_v2
#endif
#ifndef cublasCtpmv
#define cublasCtpmv cublasCtpmv_v2
#endif
#ifndef cublasZtpmv
#define cublasZtpmv cublasZtpmv_v2
#endif
#ifndef cublasStrsv
#define cublasStrsv cublasStrsv_v2
#endif
#ifndef cublasDtrsv
#define cublasDtrsv cublasDtrsv_v2
#endif
#ifndef cublasCtrsv
#define cublasCtrsv cublasCtrsv_v2
#endif
#ifndef cublasZtrsv
#define cublasZtrsv cublasZtrsv_v2
#endif
#ifndef cublasStpsv
#define cublasStpsv cublasStpsv_v2
#endif
#ifndef cublasDtpsv
#define cublasDtpsv cublasDtpsv_v2
#endif
#ifndef cublasCtpsv
#define cublasCtpsv cublasCtpsv_v2
#endif
#ifndef cublasZtpsv
#define cublasZtpsv cublasZtpsv_v2
#endif
#ifndef cublasStbsv
#define cublasStbsv cublasStbsv_v2
#endif
#ifndef cublasDtbsv
#define cublasDtbsv cublasDtbsv_v2
#endif
#ifndef cublasCtbsv
#define cublasCtbsv cublasCtbsv_v2
#endif
#ifndef cublasZtbsv
#define cublasZtbsv cublasZtbsv_v2
#endif
#ifndef cublasSsymv
#define cublasSsymv cublasSsymv_v2
#endif
#ifndef cublasDsymv
#define cublasDsymv cublasDsymv_v2
#endif
#ifndef cublasCsymv
#define cublasCsymv cublasCsymv_v2
#endif
#ifndef cublasZsymv
#define cublasZsymv cublasZsymv_v2
#endif
#ifndef cublasChemv
#define cublasChemv cublasChemv_v2
#endif
#ifndef cublasZhemv
#define cublasZhemv cublasZhemv_v2
#endif
#ifndef cublasSsbmv
#define cublasSsbmv cublasSsbmv_v2
#endif
#ifndef cublasDsbmv
#define cublasDsbmv cublasDsbmv_v2
#endif
#ifndef cublasChbmv
#define cublasChbmv cublasChbmv_v2
#endif
#ifndef cublasZhbmv
#define cublasZhbmv cublasZhbmv_v2
#endif
#ifndef cublasSspmv
#define cublasSspmv cublasSspmv_v2
#endif
#ifndef cublasDspmv
#define cublasDspmv cublasDspmv_v2
#endif
#ifndef cublasChpmv
#define cublasChpmv cublasChpmv_v2
#endif
#ifndef cublasZhpmv
#define cublasZhpmv cublasZhpmv_v2
#endif
#ifndef cublasSger
#define cublasSger cublasSger_v2
#endif
#ifndef cublasDger
#define cublasDger cublasDger_v2
#endif
#ifndef cublasCgeru
#define cublasCgeru cublasCgeru_v2
#endif
#ifndef cublasCgerc
#define cublasCgerc cublasCgerc_v2
#endif
#ifndef cublasZgeru
#define cublasZgeru cublasZgeru_v2
#endif
#ifndef cublasZgerc
#define cublasZgerc cublasZgerc_v2
#endif
#ifndef cublasSsyr
#define cublasSsyr cublasSsyr_v2
#endif
#ifndef cublasDsyr
#define cublasDsyr cublasDsyr_v2
#endif
#ifndef cublasCsyr
#define cublasCsyr cublasCsyr_v2
#endif
#ifndef cublasZsyr
#define cublasZsyr cublasZsyr_v2
#endif
#ifndef cublasCher
#define cublasCher cublasCher_v2
#endif
#ifndef cublasZher
#define cublasZher cublasZher_v2
#endif
#ifndef cublasSspr
#define cublasSspr cublasSspr_v2
#endif
#ifndef cublasDspr
#define cublasDspr cublasDspr_v2
#endif
#ifndef cublasChpr
#define cublasChpr cublasChpr_v2
#endif
#ifndef cublasZhpr
#define cublasZhpr cublasZhpr_v2
#endif
#ifndef cublasSsyr2
#define cublasSsyr2 cublasSsyr2_v2
#endif
#ifndef cublasDsyr2
#define cublasDsyr2 cublasDsyr2_v2
#endif
#ifndef cublasCsyr2
#define cublasCsyr2 cublasCsyr2_v2
#endif
#ifndef cublasZsyr2
#define cublasZsyr2 cublasZsyr2_v2
#endif
#ifndef cublasCher2
#define cublasCher2 cublasCher2_v2
#endif
#ifndef cublasZher2
#define cublasZher2 cublasZher2_v2
#endif
#ifndef cublasSspr2
#define cublasSspr2 cublasSspr2_v2
#endif
#ifndef cublasDspr2
#define cublasDspr2 cublasDspr2_v2
#endif
#ifndef cublasChpr2
#define cublasChpr2 cublasChpr2_v2
#endif
#ifndef cublasZhpr2
#define cublasZhpr2 cublasZhpr2_v2
#endif
#ifndef cublasSgemm
#define cublasSgemm cublasSgemm_v2
#endif
#ifndef cublasDgemm
#define cublasDgemm cublasDgemm_v2
#endif
#ifndef cublasCgemm
#define cublasCgemm cublasCgemm_v2
#endif
#ifndef cublasZgemm
#define cublasZgemm cublasZgemm_v2
#endif
#ifndef cublasSsyrk
#define cublasSsyrk cublasSsyrk_v2
#endif
#ifndef cublasDsyrk
#define cublasDsyrk cublasDsyrk_v2
#endif
#ifndef cublasCsyrk
#define cublasCsyrk cublasCsyrk_v2
#endif
#ifndef cublasZsyrk
#define cublasZsyrk cublasZsyrk_v2
#endif
#ifndef cublasCherk
#define cublasCherk cublasCherk_v2
#endif
#ifndef cublasZherk
#define cublasZherk cublasZherk_v2
#endif
#ifndef cublasSsyr2k
#define cublasSsyr2k cublasSsyr2k_v2
#endif
#ifndef cublasDsyr2k
#define cublasDsyr2k cublasDsyr2k_v2
#endif
#ifndef cublasCsyr2k
#define cublasCsyr2k cublasCsyr2k_v2
#endif
#ifndef cublasZsyr2k
#define cublasZsyr2k cublasZsyr2k_v2
#endif
#ifndef cublasCher2k
#define cublasCher2k cublasCher2k_v2
#endif
#ifndef cublasZher2k
#define cublasZher2k cublasZher2k_v2
#endif
#ifndef cublasSsymm
#define cublasSsymm cublasSsymm_v2
#endif
#ifndef cublasDsymm
#define cublasDsymm cublasDsymm_v2
#endif
#ifndef cublasCsymm
#define cublasCsymm cublasCsymm_v2
#endif
#ifndef cublasZsymm
#define cublasZsymm cublasZsymm_v2
#endif
#ifndef cublasChemm
#define cublasChemm cublasChemm_v2
#endif
#ifndef cublasZhemm
#define cublasZhemm cublasZhemm_v2
#endif
#ifndef cublasStrsm
#define cublasStrsm cublasStrsm_v2
#endif
#ifndef cublasDtrsm
#define cublasDtrsm cublasDtrsm_v2
#endif
#ifndef cublasCtrsm
#define cublasCtrsm cublasCtrsm_v2
#endif
#ifndef cublasZtrsm
#define cublasZtrsm cublasZtrsm_v2
#endif
#ifndef cublasStrmm
#define cublasStrmm cublasStrmm_v2
#endif
#ifndef cublasDtrmm
#define cublasDtrmm cublasDtrmm_v2
#endif
#ifndef cublasCtrmm
#define cublasCtrmm cublasCtrmm_v2
#endif
#ifndef cublasZtrmm
#define cublasZtrmm cublasZtrmm_v2
#endif
#ifndef cublasSnrm2_64
#define cublasSnrm2_64 cublasSnrm2_v2_64
#endif
#ifndef cublasDnrm2_64
#define cublasDnrm2_64 cublasDnrm2_v2_64
#endif
#ifndef cublasScnrm2_64
#define cublasScnrm2_64 cublasScnrm2_v2_64
#endif
#ifndef cublasDznrm2_64
#define cublasDznrm2_64 cublasDznrm2_v2_64
#endif
#ifndef cublasSdot_64
#define cublasSdot_64 cublasSdot_v2_64
#endif
#ifndef cublasDdot_64
#define cublasDdot_64 cublasDdot_v2_64
#endif
#ifndef cublasCdotu_64
#define cublasCdotu_64 cublasCdotu_v2_64
#endif
#ifndef cublasCdotc_64
#define cublasCdotc_64 cublasCdotc_v2_64
#endif
#ifndef cublasZdotu_64
#define cublasZdotu_64 cublasZdotu_v2_64
#endif
#ifndef cublasZdotc_64
#define cublasZdotc_64 cublasZdotc_v2_64
#endif
#ifndef cublasSscal_64
#define cublasSscal_64 cublasSscal_v2_64
#endif
#ifndef cublasDscal_64
#define cublasDscal_64 cublasDscal_v2_64
#endif
#ifndef cublasCscal_64
#define cublasCscal_64 cublasCscal_v2_64
#endif
#ifndef cublasCsscal_64
#define cublasCsscal_64 cublasCsscal_v2_64
#endif
#ifndef cublasZscal_64
#define cublasZscal_64 cublasZscal_v2_64
#endif
#ifndef cublasZdscal_64
#define cublasZdscal_64 cublasZdscal_v2_64
#endif
#ifndef cublasSaxpy_64
#define cublasSaxpy_64 cublasSaxpy_v2_64
#endif
#ifndef cublasDaxpy_64
#define cublasDaxpy_64 cublasDaxpy_v2_64
#endif
#ifndef cublasCaxpy_64
#define cublasCaxpy_64 cublasCaxpy_v2_64
#endif
#ifndef cublasZaxpy_64
#define cublasZaxpy_64 cublasZaxpy_v2_64
#endif
#ifndef cublasScopy_64
#define cublasScopy_64 cublasScopy_v2_64
#endif
#ifndef cublasDcopy_64
#define cublasDcopy_64 cublasDcopy_v2_64
#endif
#ifndef cublasCcopy_64
#define cublasCcopy_64 cublasCcopy_v2_64
#endif
#ifndef cublasZcopy_64
#define cublasZcopy_64 cublasZcopy_v2_64
#endif
#ifndef cublasSswap_64
#define cublasSswap_64 cublasSswap_v2_64
#endif
#ifndef cublasDswap_64
#define cublasDswap_64 cublasDswap_v2_64
#endif
#ifndef cublasCswap_64
#define cublasCswap_64 cublasCswap_v2_64
#endif
#ifndef cublasZswap_64
#define cublasZswap_64 cublasZswap_v2_64
#endif
#ifndef cublasIsamax_64
#define cublasIsamax_64 cublasIsamax_v2_64
#endif
#ifndef cublasIdamax_64
#define cublasIdamax_64 cublasIdamax_v2_64
#endif
#ifndef cublasIcamax_64
#define cublasIcamax_64 cublasIcamax_v2_64
#endif
#ifndef cublasIzamax_64
#define cublasIzamax_64 cublasIzamax_v2_64
#endif
#ifndef cublasIsamin_64
#define cublasIsamin_64 cublasIsamin_v2_64
#endif
#ifndef cublasIdamin_64
#define cublasIdamin_64 cublasIdamin_v2_64
#endif
#ifndef cublasIcamin_64
#define cublasIcamin_64 cublasIcamin_v2_64
#endif
#ifndef cublasIzamin_64
#define cublasIzamin_64 cublasIzamin_v2_64
#endif
#ifndef cublasSasum_64
#define cublasSasum_64 cublasSasum_v2_64
#endif
#ifndef cublasDasum_64
#define cublasDasum_64 cublasDasum_v2_64
#endif
#ifndef cublasScasum_64
#define cublasScasum_64 cublasScasum_v2_64
#endif
#ifndef cublasDzasum_64
#define cublasDzasum_64 cublasDzasum_v2_64
#endif
#ifndef cublasSrot_64
#define cublasSrot_64 cublasSrot_v2_64
#endif
#ifndef cublasDrot_64
#define cublasDrot_64 cublasDrot_v2_64
#endif
#ifndef cublasCrot_64
#define cublasCrot_64 cublasCrot_v2_64
#endif
#ifndef cublasCsrot_64
#define cublasCsrot_64 cublasCsrot_v2_64
#endif
#ifndef cublasZrot_64
#define cublasZrot_64 cublasZrot_v2_64
#endif
#ifndef cublasZdrot_64
#define cublasZdrot_64 cublasZdrot_v2_64
#endif
#ifndef cublasSrotm_64
#define cublasSrotm_64 cublasSrotm_v2_64
#endif
#ifndef cublasDrotm_64
#define cublasDrotm_64 cublasDrotm_v2_64
#endif
#ifndef cublasSgemv_64
#define cublasSgemv_64 cublasSgemv_v2_64
#endif
#ifndef cublasDgemv_64
#define cublasDgemv_64 cublasDgemv_v2_64
#endif
#ifndef cublasCgemv_64
#define cublasCgemv_64 cublasCgemv_v2_64
#endif
#ifndef cublasZgemv_64
#define cublasZgemv_64 cublasZgemv_v2_64
#endif
#ifndef cublasSgbmv_64
#define cublasSgbmv_64 cublasSgbmv_v2_64
#endif
#ifndef cublasDgbmv_64
#define cublasDgbmv_64 cublasDgbmv_v2_64
#endif
#ifndef cublasCgbmv_64
#define cublasCgbmv_64 cublasCgbmv_v2_64
#endif
#ifndef cublasZgbmv_64
#define cublasZgbmv_64 cublasZgbmv_v2_64
#endif
#ifndef cublasStrmv_64
#define cublasStrmv_64 cublasStrmv_v2_64
#endif
#ifndef cublasDtrmv_64
#define cublasDtrmv_64 cublasDtrmv_v2_64
#endif
#ifndef cublasCtrmv_64
#define cublasCtrmv_64 cublasCtrmv_v2_64
#endif
#ifndef cublasZtrmv_64
#define cublasZtrmv_64 cublasZtrmv_v2_64
#endif
#ifndef cublasStbmv_64
#define cublasStbmv_64 cublasStbmv_v2_64
#endif
#ifndef cublasDtbmv_64
#define cublasDtbmv_64 cublasDtbmv_v2_64
#endif
#ifndef cublasCtbmv_64
#define cublasCtbmv_64 cublasCtbmv_v2_64
#endif
#ifndef cublasZtbmv_64
#define cublasZtbmv_64 cublasZtbmv_v2_64
#endif
#ifndef cublasStpmv_64
#define cublasStpmv_64 cublasStpmv_v2_64
#endif
#ifndef cublasDtpmv_64
#define cublasDtpmv_64 cublasDtpmv_v2_64
#endif
#ifndef cublasCtpmv_64
#define cublasCtpmv_64 cublasCtpmv_v2_64
#endif
#ifndef cublasZtpmv_64
#define cublasZtpmv_64 cublasZtpmv_v2_64
#endif
#ifndef cublasStrsv_64
#define cublasStrsv_64 cublasStrsv_v2_64
#endif
#ifndef cublasDtrsv_64
#define cublasDtrsv_64 cublasDtrsv_v2_64
#endif
#ifndef cublasCtrsv_64
#define cublasCtrsv_64 cublasCtrsv_v2_64
#endif
#ifndef cublasZtrsv_64
#define cublasZtrsv_64 cublasZtrsv_v2_64
#endif
#ifndef cublasStpsv_64
#define cublasStpsv_64 cublasStpsv_v2_64
#endif
#ifndef cublasDtpsv_64
#define cublasDtpsv_64 cublasDtpsv_v2_64
#endif
#ifndef cublasCtpsv_64
#define cublasCtpsv_64 cublasCtpsv_v2_64
#endif
#ifndef cublasZtpsv_64
#define cublasZtpsv_64 cublasZtpsv_v2_64
#endif
#ifndef cublasStbsv_64
#define cublasStbsv_64 cublasStbsv_v2_64
#endif
#ifndef cublasDtbsv_64
#define cublasDtbsv_64 cublasDtbsv_v2_64
#endif
#ifndef cublasCtbsv_64
#define cublasCtbsv_64 cublasCtbsv_v2_64
#endif
#ifndef cublasZtbsv_64
#define cublasZtbsv_64 cublasZtbsv_v2_64
#endif
#ifndef cublasSsymv_64
#define cublasSsymv_64 cublasSsymv_v2_64
#endif
#ifndef cublasDsymv_64
#define cublasDsymv_64 cublasDsymv_v2_64
#endif
#ifndef cublasCsymv_64
#define cublasCsymv_64 cublasCsymv_v2_64
#endif
#ifndef cublasZsymv_64
#define cublasZsymv_64 cublasZsymv_v2_64
#endif
#ifndef cublasChemv_64
#define cublasChemv_64 cublasChemv_v2_64
#endif
#ifndef cublasZhemv_64
#define cublasZhemv_64 cublasZhemv_v2_64
#endif
#ifndef cublasSsbmv_64
#define cublasSsbmv_64 cublasSsbmv_v2_64
#endif
#ifndef cublasDsbmv_64
#define cublasDsbmv_64 cublasDsbmv_v2_64
#endif
#ifndef cublasChbmv_64
#define cublasChbmv_64 cublasChbmv_v2_64
#endif
#ifndef cublasZhbmv_64
#define cublasZhbmv_64 cublasZhbmv_v2_64
#endif
#ifndef cublasSspmv_64
#define cublasSspmv_64 cublasSspmv_v2_64
#endif
#ifndef cublasDspmv_64
#define cublasDspmv_64 cublasDspmv_v2_64
#endif
#ifndef cublasChpmv_64
#define cublasChpmv_64 cublasChpmv_v2_64
#endif
#ifndef cublasZhpmv_64
#define cublasZhpmv_64 cublasZhpmv_v2_64
#endif
#ifndef cublasSger_64
#define cublasSger_64 cublasSger_v2_64
#endif
#ifndef cublasDger_64
#define cublasDger_64 cublasDger_v2_64
#endif
#ifndef cublasCgeru_64
#define cublasCgeru_64 cublasCgeru_v2_64
#endif
#ifndef cublasCgerc_64
#define cublasCgerc_64 cublasCgerc_v2_64
#endif
#ifndef cublasZgeru_64
#define cublasZgeru_64 cublasZgeru_v2_64
#endif
#ifndef cublasZgerc_64
#define cublasZgerc_64 cublasZgerc_v2_64
#endif
#ifndef cublasSsyr_64
#define cublasSsyr_64 cublasSsyr_v2_64
#endif
#ifndef cublasDsyr_64
#define cublasDsyr_64 cublasDsyr_v2_64
#endif
#ifndef cublasCsyr_64
#define cublasCsyr_64 cublasCsyr_v2_64
#endif
#ifndef cublasZsyr_64
#define cublasZsyr_64 cublasZsyr_v2_64
#endif
#ifndef cublasCher_64
#define cublasCher_64 cublasCher_v2_64
#endif
#ifndef cublasZher_64
#define cublasZher_64 cublasZher_v2_64
#endif
#ifndef cublasSspr_64
#define cublasSspr_64 cublasSspr_v2_64
#endif
#ifndef cublasDspr_64
#define cublasDspr_64 cublasDspr_v2_64
#endif
#ifndef cublasChpr_64
#define cublasChpr_64 cublasChpr_v2_64
#endif
#ifndef cublasZhpr_64
#define cublasZhpr_64 cublasZhpr_v2_64
#endif
#ifndef cublasSsyr2_64
#define cublasSsyr2_64 cublasSsyr2_v2_64
#endif
#ifndef cublasDsyr2_64
#define cublasDsyr2_64 cublasDsyr2_v2_64
#endif
#ifndef cublasCsyr2_64
#define cublasCsyr2_64 cublasCsyr2_v2_64
#endif
#ifndef cublasZsyr2_64
#define cublasZsyr2_64 cublasZsyr2_v2_64
#endif
#ifndef cublasCher2_64
#define cublasCher2_64 cublasCher2_v2_64
#endif
#ifndef cublasZher2_64
#define cublasZher2_64 cublasZher2_v2_64
#endif
#ifndef cublasSspr2_64
#define cublasSspr2_64 cublasSspr2_v2_64
#endif
#ifndef cublasDspr2_64
#define cublasDspr2_64 cublasDspr2_v2_64
#endif
#ifndef cublasChpr2_64
#define cublasChpr2_64 cublasChpr2_v2_64
#endif
#ifndef cublasZhpr2_64
#define cublasZhpr2_64 cublasZhpr2_v2_64
#endif
#ifndef cublasSgemm_64
#define cublasSgemm_64 cublasSgemm_v2_64
#endif
#ifndef cublasDgemm_64
#define cublasDgemm_64 cublasDgemm_v2_64
#endif
#ifndef cublasCgemm_64
#define cublasCgemm_64 cublasCgemm_v2_64
#endif
#ifndef cublasZgemm_64
#define cublasZgemm_64 cublasZgemm_v2_64
#endif
#ifndef cublasSsyrk_64
#define cublasSsyrk_64 cublasSsyrk_v2_64
#endif
#ifndef cublasDsyrk_64
#define cublasDsyrk_64 cublasDsyrk_v2_64
#endif
#ifndef cublasCsyrk_64
#define cublasCsyrk_64 cublasCsyrk_v2_64
#endif
#ifndef cublasZsyrk_64
#define cublasZsyrk_64 cublasZsyrk_v2_64
#endif
#ifndef cublasCherk_64
#define cublasCherk_64 cublasCherk_v2_64
#endif
#ifndef cublasZherk_64
#define cublasZherk_64 cublasZherk_v2_64
#endif
#ifndef cublasSsyr2k_64
#define cublasSsyr2k_64 cublasSsyr2k_v2_64
#endif
#ifndef cublasDsyr2k_64
#define cublasDsyr2k_64 cublasDsyr2k_v2_64
#endif
#ifndef cublasCsyr2k_64
#define cublasCsyr2k_64 cublasCsyr2k_v2_64
#endif
#ifndef cublasZsyr2k_64
#define cublasZsyr2k_64 cublasZsyr2k_v2_64
#endif
#ifndef cublasCher2k_64
#define cublasCher2k_64 cublasCher2k_v2_64
#endif
#ifndef cublasZher2k_64
#define cublasZher2k_64 cublasZher2k_v2_64
#endif
#ifndef cublasSsymm_64
#define cublasSsymm_64 cublasSsymm_v2_64
#endif
#ifndef cublasDsymm_64
#define cublasDsymm_64 cublasDsymm_v2_64
#endif
#ifndef cublasCsymm_64
#define cublasCsymm_64 cublasCsymm_v2_64
#endif
#ifndef cublasZsymm_64
#define cublasZsymm_64 cublasZsymm_v2_64
#endif
#ifndef cublasChemm_64
#define cublasChemm_64 cublasChemm_v2_64
#endif
#ifndef cublasZhemm_64
#define cublasZhemm_64 cublasZhemm_v2_64
#endif
#ifndef cublasStrsm_64
#define cublasStrsm_64 cublasStrsm_v2_64
#endif
#ifndef cublasDtrsm_64
#define cublasDtrsm_64 cublasDtrsm_v2_64
#endif
#ifndef cublasCtrsm_64
#define cublasCtrsm_64 cublasCtrsm_v2_64
#endif
#ifndef cublasZtrsm_64
#define cublasZtrsm_64 cublasZtrsm_v2_64
#endif
#ifndef cublasStrmm_64
#define cublasStrmm_64 cublasStrmm_v2_64
#endif
#ifndef cublasDtrmm_64
#define cublasDtrmm_64 cublasDtrmm_v2_64
#endif
#ifndef cublasCtrmm_64
#define cublasCtrmm_64 cublasCtrmm_v2_64
#endif
#ifndef cublasZtrmm_64
#define cublasZtrmm_64 cublasZtrmm_v2_64
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cublas_v2.h>)
#include <cudalib/any/cublas_v2.h>
#endif
#endif
