import numpy as np
import pytest

from cudalib import cusparselt as lt
from support.libraries import needed_by_every_test

needs_library = needed_by_every_test("cusparseLt")


def test_statuses_have_the_names_that_the_library_gives():
    status = lt.CUSPARSE_STATUS_NOT_SUPPORTED
    assert lt.get_error_name(status) == lt.enums.cusparseStatus_t(status).name


def test_a_handle_that_was_never_initialised_raises():
    with pytest.raises(lt.Error) as caught:
        lt.matmul_get_workspace(lt.cusparseLtHandle_t(), lt.cusparseLtMatmulPlan_t())
    assert caught.value.name == "CUSPARSE_STATUS_INVALID_VALUE"


def test_one_descriptor_does_not_pass_for_another():
    with pytest.raises(TypeError, match="'plan'"):
        lt.matmul_get_workspace(lt.cusparseLtHandle_t(), lt.cusparseLtMatDescriptor_t())


def test_a_host_matrix_is_refused():
    handle, product = lt.cusparseLtHandle_t(), lt.cusparseLtMatmulDescriptor_t()
    with pytest.raises(TypeError, match="'d_in'"):
        lt.spmma_prune(handle, product, np.zeros(16, "float16"), None, 0, None)


def test_too_few_streams_are_refused():
    handle, plan = lt.cusparseLtHandle_t(), lt.cusparseLtMatmulPlan_t()
    with pytest.raises(ValueError, match="'streams'"):
        lt.matmul(handle, plan, 1, None, None, 0, None, None, None, [None], 2)
