"""The core libraries' files, against the headers of each pinned release by itself."""

import pytest

from support.programs import ROOT
from support.releases import PINS, release_home

RELEASES = [pin.release for pin in PINS if not pin.supplement]


@pytest.fixture(scope="module")
def bindings():
    """By release and library."""
    pytest.importorskip("clang.cindex", reason="the generator needs cudalib[generator]")
    from cudalib_gen.annotate import annotate
    from cudalib_gen.config import shipped
    from cudalib_gen.manifest import Manifest
    from cudalib_gen.namespaces import Reader
    from cudalib_gen.toolkit import Toolkit

    def bind(release):
        manifest = Manifest(int(release.partition(".")[0]))
        reader = Reader(Toolkit.at(release_home(release)), shipped(), manifest)
        core = (library for library in shipped() if not library.load.add_on)
        return {library.name: annotate(reader.read(library), shipped()) for library in core}

    return {release: bind(release) for release in RELEASES}


def function(bindings, release, symbol):
    (found,) = (b.functions[symbol] for b in bindings[release].values() if symbol in b.functions)
    return found


def words(parameter):
    role = parameter.role
    options = (f"{key}={text}" for key, text in role.options.items() if key not in role.formulas)
    return {role.kind, *role.flags, *options}


@pytest.mark.parametrize("release", RELEASES)
def test_every_pointer_has_a_role(bindings, release):
    assert [name for b in bindings[release].values() for name in b.unclassified] == []


def test_every_pointer_of_an_add_on_has_a_role_too():
    assert "pointers with no role" not in (ROOT / "generated/report.txt").read_text()


def test_a_later_release_changes_no_role_of_a_function(bindings):
    """Parameters are compared by position, since some were renamed."""
    for name, old in bindings["13.0"].items():
        new = bindings["13.5"][name].functions
        for symbol in old.functions.keys() & new.keys():
            was, now = ([words(p) for p in f[symbol].parameters] for f in (old.functions, new))
            assert was == now, symbol


def test_nccl_skips_only_its_profiling_twins_and_macros(bindings):
    header = bindings["13.5"]["nccl"].api.scope.by_name["nccl.h"]
    others = {name for name in header.skipped if not name.startswith("pnccl")}
    assert others == {"NCCL_VERSION", "ncclResetDebugInit"}


def test_a_library_names_its_own_release(bindings):
    newest = (bindings["13.5"][name].api for name in ("cudnn", "nccl"))
    names = [api.library.release.format_map(api.scope.values) for api in newest]
    assert names == ["cuDNN 9.29", "NCCL 2.32"]


ROLES = """
cuMemGetLocationInfo.location_out: host length=1
cudaMemGetLocationInfo.location_out: host length=1
cuTensorMapSetAllocationClass.tensorMap: host probed
cuTensorMapSetAllocationClass.outAllocClass: out
cuDevSmResourceSplitByCount.remainder: out
cuDevSmResourceSplit.result: out length=nbGroups
cuDevSmResourceSplit.groupParams: host sequence length=nbGroups
cuDeviceGetCliqueInfo.cliqueInfo: out length=count filled=count
cuDeviceGetCliqueInfo.count: update
cuCoredumpRegisterStartCallback.callbackOut: out destroy=cuCoredumpDeregisterStartCallback
cuCoredumpRegisterCompleteCallback.callbackOut: out destroy=cuCoredumpDeregisterCompleteCallback
cuLogicalEndpointQuery.queryStatus: out
cuLogicalEndpointBindAddr.ptr: any length=size
cuMemcpyWithAttributesAsync.src: any const length=size
cuStreamBeginRecaptureToGraph.callbackFunc: callback kept keeper=hGraph
cuLaunchHostFunc_v2.fn: callback once
cudaGreenCtxCreate.phCtx: out
cudaDeviceGetExecutionCtx.ctx: out borrowed
cudaExecutionCtxDestroy.ctx: handle destroys
cudaGraphNodeGetContainingGraph.phGraph: out borrowed
cublasLtGroupedMatrixLayoutCreate.ld_array: device kept element=void4 length=groupCount
cusolverDnXsygvdx.vl: scalar const type=dataTypeW
cusolverDnXsygvStridedBatched.info: device length=batchSize
cusolverDnXpolar.d_rcond: device length=1
cusparseSpGEAM_nnz.externalBuffer: device kept keeper=spgeamDescr
cudnnCausalConv1dBackward.dbias: device type=dwDataType length=dim
cudnnFFTCausalConv1dBackward.dweight: device type=dataType
cudnnGnnMhaGatBackward.gradWspaceWeights: device type=gradWeightType
cudnnGnnMhaGatBackward.gradWspaceFeat: device type=gradDataType
cudnnGnnMhaGatForward.smScores: device element=f32
ncclCommGrow.newcomm: out late
ncclPutSignal.localbuff: device type=datatype length=count
ncclWaitSignal.signalDescs: host const length=nDesc
ncclParamGetAllParameterKeys.table: out listed=tableLen
nvrtcGetTileIR.TileIR: out bytes size=nvrtcGetTileIRSize
"""


@pytest.mark.parametrize(("place", "role"), [row.split(": ") for row in ROLES.strip().split("\n")])
def test_a_role_in_13_5(bindings, place, role):
    symbol, name = place.split(".")
    (parameter,) = (p for p in function(bindings, "13.5", symbol).parameters if p.c_name == name)
    assert words(parameter) == set(role.split())


@pytest.mark.parametrize(
    ("symbol", "queues"),
    [
        ("cuFabricCpyBatchAsync", "work"),
        ("cudaMemcpyWithAttributesAsync", "work"),
        ("ncclPutSignal", "work"),
        ("cudnnGnnAggSimpleForward", "work"),
        ("cudaExecutionCtxSynchronize", "wait"),
        ("cuCheckpointOperationComplete", "wait"),
        ("cudaExecutionCtxDestroy", "reset"),
        ("cudnnLongFFTCausalConv1dGetBufferSizes", "nothing"),
        ("ncclSetEncryption", "nothing"),
    ],
)
def test_what_a_function_of_13_5_does_to_its_stream(bindings, symbol, queues):
    assert function(bindings, "13.5", symbol).queues == queues
