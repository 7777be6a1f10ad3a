"""An emulated PC, whose kernel can make up GPIO lines and USB devices."""

from tests.machine.emulator import Machine, quoted
from tests.machine.kernel import kernel_folder

SYSTEMD, BARE = "/sbin/init", "/guest/shell.sh"


class Pc(Machine):
    """Nothing written to `disk` lasts. What the guest writes to port 2 arrives in `printed`."""

    def __init__(self, disk, folder, init, *devices):
        self.printed = folder / "printed"
        kernel = kernel_folder()
        command = f"""
            qemu-system-x86_64 -cpu Nehalem -smp 1 -m 1536
            -kernel {quoted(kernel / "vmlinuz")} -initrd {quoted(kernel / "initrd")}
            -append 'first_process={init} console=ttyS0 quiet panic=-1 mitigations=off'
            -drive file={quoted(disk)},format=raw,if=virtio,snapshot=on
            -serial file:{quoted(folder / "console")} -device virtio-serial
            -device virtserialport,chardev=shell,nr=1
            -chardev file,id=printed,path={quoted(self.printed)}
            -device virtserialport,chardev=printed,nr=2
            {quoted(*devices)}
        """
        super().__init__(folder, command)

    def boot(self):
        self.sh(". /guest/gpio.sh; . /guest/devices.sh")

    def lift_time_limits(self):
        """For tests that are not about them, where they would only measure how busy the host is."""
        folder = "/etc/systemd/system/buzzbox.service.d"
        self.sh(f"mkdir {folder}")
        self.write(f"{folder}/slow.conf", "[Service]\nTimeoutSec=0\nWatchdogSec=0\n")
        self.sh("systemctl daemon-reload")
