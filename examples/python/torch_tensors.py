"""cuFFT and cuBLAS straight on PyTorch tensors: signals to spectra, and those to a few features."""

import example
import numpy as np
import torch

from cudalib import cublas, cufft

args = example.options(__doc__).parse_args()
batch, length, features = 256, 1024, 64

began = example.start(args.device)
signals = torch.randn(batch, length, dtype=torch.complex64, device=args.device)
weights = torch.randn(length, features, dtype=torch.complex64, device=args.device) / length
spectra = torch.empty_like(signals)
result = signals.new_empty(batch, features)

with cufft.plan1d(length, cufft.CUFFT_C2C, batch) as plan, cublas.create() as handle:
    stream = torch.cuda.current_stream(args.device)
    cufft.set_stream(plan, stream)
    cublas.set_stream(handle, stream)

    def work() -> None:
        cufft.exec_c2c(plan, signals, spectra, cufft.CUFFT_FORWARD)
        # cuBLAS reads a row-major tensor as its transpose, so spectra @ weights swaps the two.
        as_is = cublas.CUBLAS_OP_N
        m, n, k = features, batch, length
        cublas.cgemm(handle, as_is, as_is, m, n, k, 1, weights, m, spectra, k, 0, result, m)

    example.measure(work, began, args.iterations)

expected = np.fft.fft(signals.cpu().numpy()) @ weights.cpu().numpy()
example.check(result.cpu().numpy(), expected, tolerance=1e-4)
