import numpy as np
import pytest

from cudalib import cuda, custatevec
from support.fake_arrays import OnDevice
from support.libraries import needed_by_every_test

needs_library = needed_by_every_test("custatevec")


def test_version_is_made_of_its_properties():
    major, minor, patch = map(custatevec.get_property, range(3))
    assert custatevec.get_version() == 10000 * major + 100 * minor + patch


def test_error_name_is_the_status_name():
    name = custatevec.get_error_name(custatevec.CUSTATEVEC_STATUS_INVALID_WIRE)
    assert name == "CUSTATEVEC_STATUS_INVALID_WIRE"


def test_null_handle_raises_the_librarys_error():
    with pytest.raises(custatevec.Error, match="CUSTATEVEC_STATUS_NOT_INITIALIZED"):
        custatevec.get_default_workspace_size(None)


def test_with_destroys_a_configuration():
    with custatevec.ex_configure_sv_updater(cuda.CUDA_C_64F, None, 0) as config:
        assert int(config)
    with pytest.raises(ValueError, match="destroyed"):
        custatevec.ex_dictionary_destroy(config)


def test_too_few_devices_are_refused():
    switch = custatevec.CUSTATEVEC_DEVICE_NETWORK_TYPE_SWITCH
    with pytest.raises(ValueError, match=r"'deviceIds'.* needs 2 elements"):
        custatevec.ex_configure_state_vector_multi_device(cuda.CUDA_C_32F, 4, 3, [0], 2, switch, 0)


def test_state_of_another_precision_is_refused():
    with pytest.raises(TypeError, match=r"'state'.* complex64"):
        custatevec.ex_state_vector_get_state(None, np.zeros(4, "D"), cuda.CUDA_C_32F, 0, 4, 1)


def test_state_vector_needs_two_to_the_power_of_its_qubits():
    zero = custatevec.CUSTATEVEC_STATE_VECTOR_TYPE_ZERO
    with pytest.raises(ValueError, match=r"'sv'.* needs 8 elements"):
        custatevec.initialize_state_vector(
            None, OnDevice(np.zeros(7, "F")), cuda.CUDA_C_32F, 3, zero
        )


@pytest.mark.parametrize(("kind", "length"), [("DENSE", 16), ("DIAGONAL", 4)])
def test_length_of_a_gate_follows_its_kind(kind, length):
    kind = getattr(custatevec, f"CUSTATEVEC_EX_MATRIX_{kind}")
    gate = np.ones(length - 1, "D"), cuda.CUDA_C_64F, kind, custatevec.CUSTATEVEC_MATRIX_LAYOUT_ROW
    with pytest.raises(ValueError, match=f"'matrix'.* needs {length} elements"):
        custatevec.ex_apply_matrix(None, *gate, 0, [0, 1], 2, None, None, 0)
