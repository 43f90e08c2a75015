import ctypes
import gc
import weakref

import numpy as np
import pytest

from cudalib import nvshmem
from support.libraries import needed_by_every_test

needs_library = needed_by_every_test("nvshmem")


def test_the_name_has_the_version():
    version = ".".join(map(str, nvshmem.vendor_get_version_info()))
    assert nvshmem.info_get_name() == f"NVSHMEM v{version}"


def test_the_state_is_returned_and_not_raised():
    assert nvshmem.init_status() == nvshmem.NVSHMEM_STATUS_NOT_INITIALIZED


@pytest.mark.parametrize(
    ("name", "version"),
    [("nvshmemx_uniqueid_t", 1), ("nvshmemx_init_attr_t", 1), ("nvshmem_team_config_t", 2)],
)
def test_a_new_struct_has_its_version_and_size(name, version):
    struct = getattr(nvshmem, name)()
    assert divmod(struct.version, 65536) == (version, ctypes.sizeof(struct))


def test_attributes_keep_the_id_that_they_point_to():
    attributes, unique = nvshmem.nvshmemx_init_attr_t(), nvshmem.nvshmemx_uniqueid_t()
    watched = weakref.ref(unique)
    nvshmem.set_attr_uniqueid_args(2, 5, unique, attributes)
    del unique
    gc.collect()
    assert watched() is not None
    assert (attributes.args.uid_args.myrank, attributes.args.uid_args.nranks) == (2, 5)


@pytest.mark.parametrize(
    ("name", "counts", "needed"),
    [
        ("float_put", (9,), "9 elements"),
        ("float_iput", (1, 4, 3), "9 elements"),
        ("putmem", (33,), "33 bytes"),
        ("put128", (3,), "48 bytes"),
        ("iput64", (1, 2, 3), "40 bytes"),
    ],
)
def test_a_short_source_is_refused(name, counts, needed):
    with pytest.raises(ValueError, match=f"'source'.*{needed}"):
        getattr(nvshmem, name)(None, np.zeros(8, "float32"), *counts, 0)


def test_a_source_of_another_type_is_refused():
    with pytest.raises(TypeError, match="float32"):
        nvshmem.float_put(None, np.zeros(8), 8, 0)


def test_the_remote_side_is_no_host_array():
    values = np.zeros(8, "float32")
    with pytest.raises(TypeError, match="'dest'"):
        nvshmem.float_put(values, values, 8, 0)
