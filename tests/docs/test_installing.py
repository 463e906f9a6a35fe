"""What is installed works with no checkout."""

import os
import subprocess
import tarfile

from harness import BUILD, ROOT, contains, equal, slow


def shell(command, folder, **env):
    done = subprocess.run(["bash", "-ec", command], cwd=folder, capture_output=True, text=True, input="",
                          env={**os.environ, "XDG_STATE_HOME": str(folder), "MAKEFLAGS": "", **env})
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def make(arguments):
    shell(f"make -s BUILD={os.path.relpath(BUILD, ROOT)} {arguments}", ROOT)


@slow
def test_the_installed_command_and_library(folder):
    prefix = folder / "somewhere"
    make(f"install PREFIX={prefix}")
    path = f"{prefix}/bin:{os.environ['PATH']}"
    shell("elsie --example smell -o smell.png -o smell.svg && elsie --lesson", folder, PATH=path)
    equal((folder / "smell.png").read_bytes()[:4], b"\x89PNG")
    printed = shell(f"cc {prefix}/share/elsie/examples/c/vehicle.c $(pkg-config --cflags --libs elsie) && ./a.out",
                    folder, PKG_CONFIG_PATH=f"{prefix}/lib/pkgconfig")
    contains(printed, "It reached the light")
    contains((folder / "vehicle.svg").read_text(), "<svg")
    public = shell(f"nm -D --defined-only -j {prefix}/lib/libelsie.so", folder).split()
    assert public and all(name.startswith("elsie_") for name in public)
    for typed, offered in (("--exam", "--example"), ("--example smel", "smell")):
        contains(shell(f". {prefix}/share/bash-completion/completions/elsie; COMP_WORDS=(elsie {typed}); "
                       f'COMP_CWORD={len(typed.split())}; _elsie elsie; echo "${{COMPREPLY[@]}}"', folder, PATH=path),
                 offered)
    make(f"uninstall PREFIX={prefix}")
    equal([each for each in prefix.rglob("*") if not each.is_dir()], [])


@slow
def test_the_package_and_the_tarball():
    make("deb dist")
    package = max(BUILD.glob("elsie_*.deb"))
    contains(shell(f"dpkg-deb --field {package} Depends", ROOT), "libcairo2", "libreadline", "libsleef")
    contains(shell(f"dpkg-deb --contents {package}", ROOT), "usr/bin/elsie", "examples/lessons/", "elsie.1.gz")
    equal("share/elsie/elsie.html" in shell(f"dpkg-deb --contents {package}", ROOT), (BUILD / "elsie.html").exists())
    with tarfile.open(max(BUILD.glob("elsie-*.tar.gz"))) as tarball:
        contains([name.partition("/")[2] for name in tarball.getnames()],
                 "Makefile", "interp/packaging/packages", "tests/run")
