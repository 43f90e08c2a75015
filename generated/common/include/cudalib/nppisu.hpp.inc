// Written by cudalib-gen. Do not edit.
CUDALIB_TYPE(Npp16s)
CUDALIB_TYPE(Npp16sc)
CUDALIB_TYPE(Npp16u)
CUDALIB_TYPE(Npp32f)
CUDALIB_TYPE(Npp32fc)
CUDALIB_TYPE(Npp32s)
CUDALIB_TYPE(Npp32sc)
CUDALIB_TYPE(Npp8u)
#define CUDALIB_93e55c02(N_, C_) template <int... L_> auto N_(int nWidthPixels, int nHeightPixels) { int pStepBytes{}; auto returned = detail::not_null(C_(nWidthPixels, nHeightPixels, &pStepBytes, L_...), "nppisu", #C_); struct Outputs { Npp16s * result; int pStepBytes; }; return Outputs{std::move(returned), std::move(pStepBytes)}; }
#define CUDALIB_4def97ea(N_, C_) template <int... L_> auto N_(int nWidthPixels, int nHeightPixels) { int pStepBytes{}; auto returned = detail::not_null(C_(nWidthPixels, nHeightPixels, &pStepBytes, L_...), "nppisu", #C_); struct Outputs { Npp16sc * result; int pStepBytes; }; return Outputs{std::move(returned), std::move(pStepBytes)}; }
#define CUDALIB_7cc6dc85(N_, C_) template <int... L_> auto N_(int nWidthPixels, int nHeightPixels) { int pStepBytes{}; auto returned = detail::not_null(C_(nWidthPixels, nHeightPixels, &pStepBytes, L_...), "nppisu", #C_); struct Outputs { Npp16u * result; int pStepBytes; }; return Outputs{std::move(returned), std::move(pStepBytes)}; }
#define CUDALIB_c6d5dfc5(N_, C_) template <int... L_> auto N_(int nWidthPixels, int nHeightPixels) { int pStepBytes{}; auto returned = detail::not_null(C_(nWidthPixels, nHeightPixels, &pStepBytes, L_...), "nppisu", #C_); struct Outputs { Npp32f * result; int pStepBytes; }; return Outputs{std::move(returned), std::move(pStepBytes)}; }
#define CUDALIB_520f0587(N_, C_) template <int... L_> auto N_(int nWidthPixels, int nHeightPixels) { int pStepBytes{}; auto returned = detail::not_null(C_(nWidthPixels, nHeightPixels, &pStepBytes, L_...), "nppisu", #C_); struct Outputs { Npp32fc * result; int pStepBytes; }; return Outputs{std::move(returned), std::move(pStepBytes)}; }
#define CUDALIB_60dbea01(N_, C_) template <int... L_> auto N_(int nWidthPixels, int nHeightPixels) { int pStepBytes{}; auto returned = detail::not_null(C_(nWidthPixels, nHeightPixels, &pStepBytes, L_...), "nppisu", #C_); struct Outputs { Npp32s * result; int pStepBytes; }; return Outputs{std::move(returned), std::move(pStepBytes)}; }
#define CUDALIB_4e0fa391(N_, C_) template <int... L_> auto N_(int nWidthPixels, int nHeightPixels) { int pStepBytes{}; auto returned = detail::not_null(C_(nWidthPixels, nHeightPixels, &pStepBytes, L_...), "nppisu", #C_); struct Outputs { Npp32sc * result; int pStepBytes; }; return Outputs{std::move(returned), std::move(pStepBytes)}; }
#define CUDALIB_b22fa4c4(N_, C_) template <int... L_> auto N_(int nWidthPixels, int nHeightPixels) { int pStepBytes{}; auto returned = detail::not_null(C_(nWidthPixels, nHeightPixels, &pStepBytes, L_...), "nppisu", #C_); struct Outputs { Npp8u * result; int pStepBytes; }; return Outputs{std::move(returned), std::move(pStepBytes)}; }
template <int... L_> void i_free(void *pData) { nppiFree(pData, L_...); detail::throw_if_missing("nppisu", "nppiFree"); }
CUDALIB_93e55c02(i_malloc_16s_c1,nppiMalloc_16s_C1)
CUDALIB_93e55c02(i_malloc_16s_c2,nppiMalloc_16s_C2)
CUDALIB_93e55c02(i_malloc_16s_c4,nppiMalloc_16s_C4)
CUDALIB_4def97ea(i_malloc_16sc_c1,nppiMalloc_16sc_C1)
CUDALIB_4def97ea(i_malloc_16sc_c2,nppiMalloc_16sc_C2)
CUDALIB_4def97ea(i_malloc_16sc_c3,nppiMalloc_16sc_C3)
CUDALIB_4def97ea(i_malloc_16sc_c4,nppiMalloc_16sc_C4)
CUDALIB_7cc6dc85(i_malloc_16u_c1,nppiMalloc_16u_C1)
CUDALIB_7cc6dc85(i_malloc_16u_c2,nppiMalloc_16u_C2)
CUDALIB_7cc6dc85(i_malloc_16u_c3,nppiMalloc_16u_C3)
CUDALIB_7cc6dc85(i_malloc_16u_c4,nppiMalloc_16u_C4)
CUDALIB_c6d5dfc5(i_malloc_32f_c1,nppiMalloc_32f_C1)
CUDALIB_c6d5dfc5(i_malloc_32f_c2,nppiMalloc_32f_C2)
CUDALIB_c6d5dfc5(i_malloc_32f_c3,nppiMalloc_32f_C3)
CUDALIB_c6d5dfc5(i_malloc_32f_c4,nppiMalloc_32f_C4)
CUDALIB_520f0587(i_malloc_32fc_c1,nppiMalloc_32fc_C1)
CUDALIB_520f0587(i_malloc_32fc_c2,nppiMalloc_32fc_C2)
CUDALIB_520f0587(i_malloc_32fc_c3,nppiMalloc_32fc_C3)
CUDALIB_520f0587(i_malloc_32fc_c4,nppiMalloc_32fc_C4)
CUDALIB_60dbea01(i_malloc_32s_c1,nppiMalloc_32s_C1)
CUDALIB_60dbea01(i_malloc_32s_c3,nppiMalloc_32s_C3)
CUDALIB_60dbea01(i_malloc_32s_c4,nppiMalloc_32s_C4)
CUDALIB_4e0fa391(i_malloc_32sc_c1,nppiMalloc_32sc_C1)
CUDALIB_4e0fa391(i_malloc_32sc_c2,nppiMalloc_32sc_C2)
CUDALIB_4e0fa391(i_malloc_32sc_c3,nppiMalloc_32sc_C3)
CUDALIB_4e0fa391(i_malloc_32sc_c4,nppiMalloc_32sc_C4)
CUDALIB_b22fa4c4(i_malloc_8u_c1,nppiMalloc_8u_C1)
CUDALIB_b22fa4c4(i_malloc_8u_c2,nppiMalloc_8u_C2)
CUDALIB_b22fa4c4(i_malloc_8u_c3,nppiMalloc_8u_C3)
CUDALIB_b22fa4c4(i_malloc_8u_c4,nppiMalloc_8u_C4)
