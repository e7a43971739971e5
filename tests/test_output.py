"""What a command writes appears complete or not at all, and a failure to write is one line."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from perceptron import InputError
from perceptron.cli.output import is_closed_pipe, save
from perceptron.site import folder

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's devices")]

TABLE, TEXT = [["a"], [1]], '\ufeff"a"\n1\n'
COMMAND = [sys.executable, "-m", "perceptron"]
TRAIN = [*COMMAND, "train", "xor.txt"]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("xor.txt").write_text("0.5 0.5 1\n0.5 1.5 -1\n1.5 0.5 -1\n1.5 1.5 1\n")


def run(*command, **options):
    return subprocess.run(
        command, **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options, text=True
    )


def files():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", ["earlier.csv", "new.csv"])
def test_ctrl_c_leaves_the_folder_as_it_was(name):
    def interrupted():
        yield from [["a"]] * 10_000
        raise KeyboardInterrupt

    Path("earlier.csv").write_text("earlier")
    before = files()
    with pytest.raises(KeyboardInterrupt):
        save(name, interrupted())
    assert files() == before


@pytest.mark.parametrize(
    "command",
    [
        [*TRAIN, "--steps"],
        [*TRAIN, "--visits"],
        [*COMMAND, "experiment", "--fresh", "5", "--runs", "20", "--each"],
    ],
)
def test_a_disk_that_fills_leaves_the_earlier_file(command):
    import resource

    Path("out.csv").write_text("earlier")
    before = files()
    done = run(
        *command,
        "out.csv",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert (done.returncode, done.stderr.splitlines()[-1]) == (
        2,
        "perceptron: Cannot write out.csv: File too large.",
    )
    assert files() == before


def test_permissions_and_links_are_those_of_an_ordinary_write():
    Path("ordinary").touch()
    save("new.csv", TABLE)
    assert Path("new.csv").stat().st_mode == Path("ordinary").stat().st_mode
    Path("private.csv").touch(0o600)
    for link, target in [("link.csv", "private.csv"), ("dangling.csv", "made.csv")]:
        Path(link).symlink_to(target)
        save(link, TABLE)
        assert (Path(link).is_symlink(), Path(target).read_text("utf-8")) == (True, TEXT)
    assert Path("private.csv").stat().st_mode & 0o777 == 0o600


def test_a_pipe_stays_a_pipe():
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), encoding="utf-8") as reader:
        save("pipe", TABLE)
        assert (reader.read(), Path("pipe").is_fifo()) == (TEXT, True)


@pytest.mark.parametrize("name", [".", "loop"])
def test_what_cannot_be_a_file_is_refused(name):
    Path("loop").symlink_to("loop")
    with pytest.raises(InputError, match="Cannot write"):
        save(name, TABLE)


def test_steps_can_go_to_the_output_whether_that_is_a_pipe_or_a_file():
    piped = run(*TRAIN, "--steps", "/dev/stdout", encoding="utf-8").stdout
    with open("all.txt", "w") as file:
        run(*TRAIN, "--steps", "/dev/stdout", stdout=file)
    assert Path("all.txt").read_text("utf-8") == piped
    assert piped.count("\n") > 1002


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_full_disk_behind_the_output_is_one_line(unbuffered):
    with open("/dev/full", "w") as full:
        done = run(*TRAIN, stdout=full, env=os.environ | {"PYTHONUNBUFFERED": unbuffered})
    assert (done.returncode, done.stderr) == (
        1,
        "perceptron: Cannot write the output: No space left on device.\n",
    )


@pytest.mark.parametrize("flags", [[], ["--steps", "/dev/stdout"]])
def test_a_reader_that_has_left_is_no_fault(flags):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe:
        done = run(*TRAIN, *flags, stdout=pipe)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.parametrize("moves", range(1, 7))
def test_ctrl_c_just_after_any_move_leaves_the_earlier_site(moves, monkeypatch):
    folder.write(Path("site"), {"index.html": b"old", "js/a.js": b"old"})
    before, rename, made = files(), Path.rename, []

    def interrupted(source, target):
        made.append(rename(source, target))
        if len(made) == moves:
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, "rename", interrupted)
    with pytest.raises(KeyboardInterrupt):
        folder.write(Path("site"), {"index.html": b"new", "js/a.js": b"new"})
    assert files() == before


def test_on_windows_an_invalid_argument_is_a_closed_pipe(monkeypatch):
    error = OSError(errno.EINVAL, "Invalid argument")
    assert not is_closed_pipe(error)
    monkeypatch.setattr("sys.platform", "win32")
    assert is_closed_pipe(error)
