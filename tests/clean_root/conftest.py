"""Clean Debian roots, made by debootstrap. Set CLEAN_ROOT to a folder to reuse its download."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
# What a root needs to reach the network as this machine does, perhaps through a proxy.
NETWORK_FILES = ["etc/resolv.conf", "etc/hosts", "usr/local/share/ca-certificates"]


class Root:
    def __init__(self, base, folder):
        self.folder = folder
        self.user = "0:0"
        self.home = "/"
        subprocess.run(["cp", "-a", base, folder], check=True)
        for name in filter(os.path.exists, (f"/{name}" for name in NETWORK_FILES)):
            subprocess.run(["cp", "-rL", "--parents", name, folder], check=True)

    def run(self, script, *, online=True):
        """Runs bash. Whatever it starts ends with it. Offline, the default ports are free."""
        enter = f"""mount --bind "$0" "$0" && mount --rbind /dev "$0/dev" &&
            mount -t proc proc "$0/proc" && {"true" if online else "ip link set lo up"} &&
            exec chroot --userspec={self.user} "$0" bash -euo pipefail -c "cd; $1" """
        isolate = ["unshare", "--mount", "--pid", "--kill-child", *([] if online else ["--net"])]
        result = subprocess.run(
            [*isolate, "sh", "-c", enter, self.folder, script],
            env={"PATH": PATH, "HOME": self.home, "DEBIAN_FRONTEND": "noninteractive"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=1800,
        )
        assert result.returncode == 0, result.stdout[-6000:]
        return result.stdout


@pytest.fixture(scope="session")
def new_root(tmp_path_factory):
    work = tmp_path_factory.mktemp("roots")
    base = Path(os.environ.get("CLEAN_ROOT") or work / "base")
    if not base.exists():
        subprocess.run(["debootstrap", "--variant=minbase", "bookworm", base], check=True)
    yield lambda name: Root(base, work / name)
    shutil.rmtree(work)
