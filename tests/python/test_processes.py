"""The command, threads, forks and Ctrl-C."""

import multiprocessing
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import mazekit

# Each of these would take far longer than this, so a test that passes has not waited for it.
PATIENCE = 30
ENDLESS = "size=2000, require={'loops': 1}, attempts=10**9"
ONE_ENDLESS_CARVING = "size=(2, 1_000_000), algorithm='aldous-broder'"

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and fork")


def interrupted(process):
    process.send_signal(signal.SIGINT)
    try:
        return process.wait(PATIENCE)
    finally:
        process.kill()


def wait_for_a_file(folder):
    for _ in range(100 * PATIENCE):
        if any(folder.iterdir()):
            return
        time.sleep(0.01)
    pytest.fail("no file was begun")


@pytest.mark.parametrize(
    ("arguments", "maze", "status"),
    [
        ("solve", "S.E\n...", 0),
        ("solve", "S#E\n.#.", 1),
        ("solve", "", 2),
        ("slove", "", 2),
        ("--help", "", 0),
    ],
)
def test_the_command_has_its_exit_codes(program, arguments, maze, status):
    done = subprocess.run([program, arguments], input=maze, capture_output=True, text=True)
    assert (done.returncode, bool(done.stdout), "Traceback" in done.stderr) == (status, status < 2, False)


def test_the_command_writes_its_last_bytes_and_knows_its_version(printed):
    assert printed("gen --seed 1 --to png").endswith(b"IEND\xaeB`\x82")
    assert printed("--version").split() == [b"mazekit", mazekit.__version__.encode()]


def test_the_command_ends_quietly_when_its_reader_goes(program):
    arguments = [program, "gen", "--size", "400", "--seed", "1"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.read(1)
        process.stdout.close()
        assert (process.stderr.read(), process.wait(PATIENCE)) == (b"", 0)


@posix_only
def test_ctrl_c_ends_the_command_and_leaves_no_file(program, desk):
    line = "gen --size 1x1000000 --algorithm aldous-broder --seed 1 -o maze.txt"
    process = subprocess.Popen([program, *line.split()])
    wait_for_a_file(desk)
    assert (interrupted(process), list(desk.iterdir())) == (130, [])


@posix_only
def test_ctrl_c_ends_a_script_and_leaves_no_file(desk):
    script = f"import mazekit; mazekit.run('gen', output='maze.txt', {ONE_ENDLESS_CARVING})"
    process = subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.DEVNULL)
    wait_for_a_file(desk)
    assert (interrupted(process), list(desk.iterdir())) == (-signal.SIGINT, [])


@posix_only
@pytest.mark.parametrize(
    "work", [f"generate({ONE_ENDLESS_CARVING})", f"generate({ENDLESS})", f"dataset(9, {ENDLESS})"]
)
def test_another_thread_runs_and_interrupts_and_work_goes_on(work):
    script = f"""
import mazekit, numpy, os, signal, threading
threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    mazekit.{work}
except KeyboardInterrupt:
    print(len(mazekit.dataset(5)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], timeout=PATIENCE) == b"5\n"


def seeds_of(seed):
    maze = mazekit.generate(size=30, algorithm="kruskal", seed=seed)
    return mazekit.solve(maze), mazekit.dataset(50, size=4, seed=seed).seeds.tolist()


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_has_threads_of_its_own():
    expected = [seeds_of(seed) for seed in range(4)]
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(seeds_of, range(4)).get(PATIENCE) == expected


def test_threads_work_side_by_side():
    together = threading.Barrier(6)
    with ThreadPoolExecutor(6, initializer=together.wait) as pool:
        assert list(pool.map(seeds_of, range(6))) == [seeds_of(seed) for seed in range(6)]
