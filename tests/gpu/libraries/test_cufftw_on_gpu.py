import numpy as np

from cudalib import cufftw
from support.device_buffers import DeviceBuffer, assert_close, random_values
from support.libraries import needed_by_every_test

needs_library = needed_by_every_test("cufftw")


def run_once(plan):
    cufftw.execute(plan)
    cufftw.destroy_plan(plan)


def test_a_transform_of_host_arrays():
    signal, spectrum = random_values(60, "complex128"), np.zeros(60, "complex128")
    run_once(cufftw.plan_dft_1d(60, signal, spectrum, cufftw.FFTW_FORWARD, cufftw.FFTW_ESTIMATE))
    assert_close(spectrum, np.fft.fft(signal))


def test_a_transform_of_device_arrays():
    values = random_values((6, 10), "complex128")
    signal, spectrum = DeviceBuffer(values), DeviceBuffer.zeros((6, 10), "complex128")
    run_once(cufftw.plan_dft_2d(6, 10, signal, spectrum, cufftw.FFTW_FORWARD, cufftw.FFTW_ESTIMATE))
    assert_close(spectrum.get(), np.fft.fft2(values))


def test_a_real_transform_in_single_precision():
    signal, spectrum = random_values((6, 10), "float32"), np.zeros((6, 6), "complex64")
    plan = cufftw.f_plan_dft_r2c_2d(6, 10, signal, spectrum, cufftw.FFTW_ESTIMATE)
    cufftw.f_execute(plan)
    cufftw.f_destroy_plan(plan)
    assert_close(spectrum, np.fft.rfft2(signal))


def test_the_inverse_is_not_scaled():
    signal = random_values(32, "float64")
    spectrum, result = np.fft.rfft(signal), np.zeros(32)
    run_once(cufftw.plan_dft_c2r_1d(32, spectrum, result, cufftw.FFTW_ESTIMATE))
    assert_close(result, 32 * signal)


def test_a_batch_runs_on_other_arrays_than_it_was_planned_for():
    planned = np.zeros((2, 3, 16), "complex128")
    layouts = planned[0], [16], 1, 16, planned[1], [16], 1, 16
    plan = cufftw.plan_many_dft(1, [16], 3, *layouts, cufftw.FFTW_FORWARD, cufftw.FFTW_ESTIMATE)
    signals, spectra = random_values((3, 16), "complex128"), np.zeros((3, 16), "complex128")
    cufftw.execute_dft(plan, signals, spectra)
    cufftw.destroy_plan(plan)
    assert_close(spectra, np.fft.fft(signals))


def test_the_guru_interface_takes_tuples():
    signals, spectra = random_values((3, 16), "complex128"), np.zeros((3, 16), "complex128")
    dimensions = 1, [(16, 1, 1)], 1, [(3, 16, 16)]
    options = cufftw.FFTW_FORWARD, cufftw.FFTW_ESTIMATE
    run_once(cufftw.plan_guru_dft(*dimensions, signals, spectra, *options))
    assert_close(spectra, np.fft.fft(signals))
