"""Adds up one array from each of several processes, and leaves the sum with all of them."""

import argparse
import multiprocessing
import os
import sys

import example
import numpy as np
from numpy.typing import NDArray

import cudalib
from cudalib.sugar import collectives
from cudalib.sugar.memory import Linear


def contribution(rank: int) -> NDArray[np.float32]:
    return np.random.default_rng(rank).random(1 << 20, np.float32)


def run_rank(group: bytes, rank: int, args: argparse.Namespace) -> None:
    began = example.start((args.device + rank) % cudalib.device_count())
    own = contribution(rank)
    array, total = Linear(own.shape).from_numpy(own), Linear(own.shape)
    with collectives.Communicator(group, rank, args.processes, timeout=60) as comm:
        label = f"rank {rank} "
        example.measure(lambda: comm.all_reduce(array, total), began, args.iterations, label)
    expected = np.sum([contribution(other) for other in range(args.processes)], axis=0)
    example.check(total.to_numpy(), expected, tolerance=1e-5 * args.processes)


def main() -> None:
    parser = example.options(__doc__)
    parser.add_argument("--processes", type=example.positive, default=2, help="one for each rank")
    args = parser.parse_args()
    example.start(args.device)
    # NCCL lets ranks share a GPU only if they seem to be on different hosts.
    share_gpus = args.processes > cudalib.device_count()
    if share_gpus:
        os.environ.update(NCCL_SOCKET_IFNAME="lo", NCCL_IB_DISABLE="1")

    group = collectives.unique_id()
    spawn = multiprocessing.get_context("spawn")  # CUDA doesn't survive a fork
    ranks = [spawn.Process(target=run_rank, args=(group, r, args)) for r in range(args.processes)]
    for rank, process in enumerate(ranks):
        if share_gpus:
            os.environ["NCCL_HOSTID"] = f"host{rank}"
        process.start()
    for process in ranks:
        process.join()
    sys.exit(any(process.exitcode for process in ranks))


if __name__ == "__main__":
    main()
