"""A Debian root dressed as Raspberry Pi OS, and the disk that the emulated machine boots."""

import shutil
from pathlib import Path

from installer import hotspot
from installer.prepare import APT_INSTALL

from tests.machine.debian import CACHE, building, fresh_root, inside, run
from tests.machine.kernel import GUEST, kernel_folder
from tests.systemd.stock import write_boot_files

CHECKOUT = Path(__file__).parents[2]
SUITES = ("trixie", "bookworm")
# Trixie builds lgpio against a library that only Raspberry Pi OS has.
LGPIO_SUITE = "bookworm"
INSTALL = ("python3", "/checkout/systemd/install.py")
CONFIG_FILE = "/boot/firmware/buzzbox/buzzbox.toml"
STATE = "/var/lib/buzzbox"
# For the box's own Wi-Fi and a guest of it. Only that test starts them.
NETWORKING = (
    *hotspot.PACKAGES,
    *("network-manager", "wpasupplicant", "iw", "iproute2", "procps", "busybox"),
)


def fresh_pi(suite, destination):
    root = fresh_root(suite, destination)
    write_boot_files(root)
    copy_checkout(root)
    return root


def copy_checkout(root):
    """Replaces all but the environment that `start.py` may have made there."""
    for old in (root / "checkout").glob("[!.]*"):
        shutil.rmtree(old) if old.is_dir() else old.unlink()
    ignore = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "tests")
    shutil.copytree(CHECKOUT, root / "checkout", ignore=ignore, dirs_exist_ok=True)


def disk_image(suite, image):
    """A disk on which the installer has put this checkout. Later calls only upgrade it."""
    root = CACHE / f"installed-{suite}"
    if not root.exists():
        with building(root) as scratch:
            fresh_pi(suite, scratch)
            shutil.copytree(kernel_folder() / "modules", scratch / "usr/lib/modules")
    copy_checkout(root)
    inside(root, *INSTALL, "--build", "console")
    if not (root / "usr/bin/nmcli").exists():
        inside(root, "apt-get", "update")
        inside(root, "env", "DEBIAN_FRONTEND=noninteractive", *APT_INSTALL, *NETWORKING)
        inside(root, "systemctl", "disable", "NetworkManager", "wpa_supplicant")
    if suite == LGPIO_SUITE:
        inside(root, "/opt/buzzbox/current/bin/pip", "install", "--quiet", "lgpio")

    shutil.rmtree(root / "guest", ignore_errors=True)
    shutil.copytree(GUEST, root / "guest")
    shutil.copy(GUEST / "test-shell.service", root / "etc/systemd/system")
    inside(root, "systemctl", "enable", "test-shell.service")
    return make_disk(image, "4G", "-d", root)


def make_disk(image, size, *options):
    run("nice", "mke2fs", "-q", "-F", "-t", "ext4", *options, image, size)
    return image
