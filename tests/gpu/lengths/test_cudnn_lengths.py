import numpy as np
import pytest

import cudalib
from cudalib import cudnn
from support.families import each, function_of
from support.guard_zones import Filled, prove

FLOAT, NCHW = cudnn.CUDNN_DATA_FLOAT, cudnn.CUDNN_TENSOR_NCHW
SHAPE = (2, 3, 6, 8)


@pytest.fixture(scope="module")
def handle():
    if not cudalib.available("cudnn"):
        pytest.skip("there is no cuDNN")
    with cudnn.create() as made:
        yield made


@pytest.fixture
def tensor(own):
    def make(*shape, gap=0):
        """With a `gap`, each batch starts that far after the last one's end."""
        strides = [int(np.prod(shape[axis + 1 :])) for axis in range(len(shape))]
        strides[0] += gap
        made = own(cudnn.create_tensor_descriptor())
        cudnn.set_tensor_nd_descriptor(made, FLOAT, len(shape), shape, strides)
        return made

    return make


@pytest.fixture
def problem(own, handle, tensor):
    given = {"handle": handle, "algo": 0, "mode": 0, "lrnMode": 0, "valuePtr": 5, "epsilon": 1e-3}
    scalars = "alpha beta alpha1 alpha2 alphaDataDiff betaDataDiff"
    scalars += " alphaParamDiff betaParamDiff alphaDgrid betaDgrid"
    given |= dict.fromkeys(scalars.split(), 2) | {"exponentialAverageFactor": 0.5, "groupCnt": 1}
    names = "x y z dx dy dz a b c src dest dXdMeans"
    given |= {f"{name}{end}": tensor(*SHAPE) for name in names.split() for end in ("Desc", "desc")}
    given["activationDesc"] = own(cudnn.create_activation_descriptor())
    cudnn.set_activation_descriptor(given["activationDesc"], cudnn.CUDNN_ACTIVATION_RELU, 0, 0)
    given["normDesc"] = own(cudnn.create_lrn_descriptor())
    cudnn.set_lrn_descriptor(given["normDesc"], 3, 0.1, 0.75, 2)
    room = 1 << 22
    sizes = "workSpaceSizeInBytes workspaceSizeInBytes reserveSpaceSizeInBytes"
    return given | dict.fromkeys(sizes.split(), room) | {"indices": None, "indicesSizeInBytes": 0}


@each(
    "cudnn",
    "(activation|softmax|lrn_cross_channel|divisive_normalization)_(for|back)ward|(add|scale|set|transform)_tensor",
)
def test_elementwise(problem, name):
    # A gradient needs only one of a function's input and output.
    prove(function_of(cudnn, name), problem, loose="x y" if "backward" in name else "")


def test_a_tensor_with_gaps(problem, tensor):
    lengths = prove(cudnn.transform_tensor, problem | {"xDesc": tensor(*SHAPE, gap=5)})
    assert lengths == {"x": 288 + 5, "y": 288}


@pytest.mark.parametrize(
    ("operation", "b"), [("CUDNN_OP_TENSOR_MUL", 3), ("CUDNN_OP_TENSOR_SQRT", 0)]
)
def test_operations(own, problem, tensor, operation, b):
    descriptor = own(cudnn.create_op_tensor_descriptor())
    cudnn.set_op_tensor_descriptor(descriptor, getattr(cudnn, operation), FLOAT, 0)
    given = problem | {"opTensorDesc": descriptor, "bDesc": tensor(1, 3, 1, 1)}
    assert prove(cudnn.op_tensor, given)["B"] == b


def test_reduction(own, problem, tensor):
    descriptor = own(cudnn.create_reduce_tensor_descriptor())
    cudnn.set_reduce_tensor_descriptor(descriptor, cudnn.CUDNN_REDUCE_TENSOR_ADD, FLOAT, 0, 0, 0)
    prove(
        cudnn.reduce_tensor, problem | {"reduceTensorDesc": descriptor, "cDesc": tensor(2, 3, 1, 1)}
    )


@each("cudnn", "pooling_(for|back)ward")
def test_pooling(own, problem, tensor, name):
    descriptor = own(cudnn.create_pooling_descriptor())
    cudnn.set_pooling2d_descriptor(descriptor, 1, 0, 2, 2, 0, 0, 2, 2)
    given = (
        problem
        | {"poolingDesc": descriptor}
        | dict.fromkeys(("yDesc", "dyDesc"), tensor(2, 3, 3, 4))
    )
    prove(function_of(cudnn, name), given, loose="x y" if "backward" in name else "")


@each("cudnn", r"convolution_(forward|backward_\w+|bias_activation_forward)|find_\w+_ex")
def test_convolutions(own, problem, tensor, name):
    weights, convolution = (
        own(cudnn.create_filter_descriptor()),
        own(cudnn.create_convolution_descriptor()),
    )
    cudnn.set_filter4d_descriptor(weights, FLOAT, NCHW, 5, 3, 3, 3)
    cudnn.set_convolution2d_descriptor(
        convolution, 0, 0, 1, 1, 1, 1, cudnn.CUDNN_CROSS_CORRELATION, FLOAT
    )
    given = problem | dict.fromkeys(("yDesc", "dyDesc", "zDesc"), tensor(2, 5, 4, 6)) | {"algo": 1}
    given |= dict.fromkeys(("biasDesc", "dbDesc"), tensor(1, 5, 1, 1)) | {"convDesc": convolution}
    given |= {"wDesc": weights, "dwDesc": weights, "requestedAlgoCount": 1}
    prove(function_of(cudnn, name), given, loose="x y w dx dy dw" if "find" in name else "")


@each("cudnn", r"(batch_)?normalization_(backward|forward_(inference|training))(_ex)?")
def test_normalisation(problem, tensor, name):
    names = "bnScaleBiasMeanVarDesc dBnScaleBiasDesc normScaleBiasDesc"
    names += " dNormScaleBiasDesc normMeanVarDesc"
    given = (
        problem
        | dict.fromkeys(names.split(), tensor(1, 3, 1, 1))
        | {"mode": 1, "bnOps": 0, "normOps": 0}
    )
    prove(function_of(cudnn, name), given | {"activationDesc": None})


def test_dropout(problem):
    def program(call):
        size = cudnn.dropout_get_states_size(problem["handle"])
        descriptor = call(cudnn.create_dropout_descriptor)
        call(
            cudnn.set_dropout_descriptor,
            dropoutDesc=descriptor,
            dropout=0,
            stateSizeInBytes=size,
            seed=1,
        )
        call(cudnn.dropout_forward, dropoutDesc=descriptor)
        call(cudnn.dropout_backward, dropoutDesc=descriptor)

    prove(program, problem | dict.fromkeys(("y", "dx"), Filled(np.zeros)))


@each("cudnn", r"spatial_tf_\w+ward")
def test_spatial_transforms(own, problem, name):
    descriptor = own(cudnn.create_spatial_transformer_descriptor())
    cudnn.set_spatial_transformer_nd_descriptor(descriptor, 0, FLOAT, 4, SHAPE)
    grid = Filled(lambda size: np.linspace(-0.9, 0.95, size))
    prove(function_of(cudnn, name), problem | {"stDesc": descriptor, "grid": grid})


def test_ctc_loss(own, problem, tensor):
    descriptor = own(cudnn.create_ctc_loss_descriptor())
    cudnn.set_ctc_loss_descriptor(descriptor, FLOAT)
    given = (
        problem
        | dict.fromkeys(("probsDesc", "gradientsDesc"), tensor(6, 2, 4))
        | {"ctcLossDesc": descriptor}
    )
    given |= {
        "hostLabels": np.array([1, 2, 3]),
        "hostLabelLengths": [1, 2],
        "hostInputLengths": np.array([6, 6]),
    }
    prove(cudnn.ctc_loss, given)


@pytest.mark.parametrize(
    "layout", ["SEQ_MAJOR_PACKED", "SEQ_MAJOR_UNPACKED", "BATCH_MAJOR_UNPACKED"]
)
@pytest.mark.parametrize("cell", ["CUDNN_LSTM", "CUDNN_GRU"])
def test_recurrent_networks(own, handle, tensor, layout, cell):
    def sequences(width):
        made = own(cudnn.create_rnn_data_descriptor())
        order = getattr(cudnn, f"CUDNN_RNN_DATA_LAYOUT_{layout}")
        cudnn.set_rnn_data_descriptor(made, FLOAT, order, 4, 2, width, lengths, None)
        return made

    def program(call):
        for step in ("rnn_forward", "rnn_backward_data", "rnn_backward_weights"):
            call(getattr(cudnn, step))

    lengths = np.array([4, 2] if layout == "SEQ_MAJOR_PACKED" else [4, 4], "int32")
    network = own(cudnn.create_rnn_descriptor())
    cudnn.set_rnn_descriptor(
        network, 0, getattr(cudnn, cell), 2, 0, 0, FLOAT, FLOAT, 0, 3, 5, 5, 1, None, 1
    )
    given = {
        "handle": handle,
        "rnnDesc": network,
        "fwdMode": 1,
        "addGrad": 0,
        "devSeqLengths": lengths,
    }
    given |= {
        "xDesc": sequences(3),
        "yDesc": sequences(5),
        "hDesc": tensor(1, 2, 5),
        "cDesc": tensor(1, 2, 5),
    }
    given["weightSpaceSize"] = cudnn.get_rnn_weight_space_size(handle, network)
    given["weightSpace"] = Filled(lambda size: np.linspace(-0.3, 0.3, size))
    sizes = cudnn.get_rnn_temp_space_sizes(handle, network, 1, given["xDesc"])
    prove(
        program,
        given | dict(zip(("workSpaceSize", "reserveSpaceSize"), sizes, strict=True)),
        loose="weightSpace dweightSpace",
    )


def test_attention(own, handle):
    def sequences(steps, width):
        made = own(cudnn.create_seq_data_descriptor())
        cudnn.set_seq_data_descriptor(
            made, FLOAT, 4, [steps, 2, 1, width], [1, 2, 0, 3], 2, [steps] * 2, None
        )
        return made

    def program(call):
        for step in ("forward", "backward_data", "backward_weights"):
            call(getattr(cudnn, f"multi_head_attn_{step}"))

    attention = own(cudnn.create_attn_descriptor())
    cudnn.set_attn_descriptor(
        attention, 0, 2, 1.0, FLOAT, FLOAT, 0, None, None, 4, 5, 6, 3, 3, 3, 4, 3, 7, 2, 1
    )
    given = {"handle": handle, "attnDesc": attention, "currIdx": -1, "addGrad": 0}
    given |= {
        "loWinIdx": [0] * 3,
        "hiWinIdx": [7] * 3,
        "weights": Filled(lambda size: np.linspace(-0.3, 0.3, size)),
    }
    for letter, shape in {"q": (3, 4), "k": (7, 5), "v": (7, 6), "o": (3, 4)}.items():
        given |= dict.fromkeys((f"{letter}Desc", f"d{letter}Desc"), sequences(*shape))
    given |= {
        f"devSeqLengths{key}": np.array([7 if "K" in key else 3] * 2)
        for key in ("QO", "KV", "DQDO", "DKDV")
    }
    names = ("weightSizeInBytes", "workSpaceSizeInBytes", "reserveSpaceSizeInBytes")
    sizes = cudnn.get_multi_head_attn_buffers(handle, attention)
    prove(program, given | dict(zip(names, sizes, strict=True)), loose="weights dweights")
