"""Boot files like those of a new Raspberry Pi OS card."""

CONFIG_TXT = """\
#dtparam=spi=on
dtparam=audio=on
dtoverlay=vc4-kms-v3d
arm_64bit=1

[cm4]
otg_mode=1
"""
CMDLINE_TXT = "console=serial0,115200 console=tty1 root=PARTUUID=0a1b2c3d-02 rootwait\n"
FSTAB = """\
proc            /proc           proc    defaults          0       0
PARTUUID=0a1b2c3d-01  /boot/firmware  vfat    defaults          0       2
PARTUUID=0a1b2c3d-02  /               ext4    defaults,noatime  0       1
"""


def write_boot_files(root):
    boot = root / "boot/firmware"
    boot.mkdir(parents=True)
    (boot / "config.txt").write_text(CONFIG_TXT)
    (boot / "cmdline.txt").write_text(CMDLINE_TXT)


# What Imager adds to cmdline.txt, for firstrun.sh and for cloud-init.
FIRSTRUN_WORDS = (
    " cfg80211.ieee80211_regdom=FR systemd.run=/boot/firstrun.sh"
    " systemd.run_success_action=reboot systemd.unit=kernel-command-line.target"
)
CLOUD_WORDS = " cfg80211.ieee80211_regdom=FR ds=nocloud;i=rpi-imager-1766650000000"
# It starts and ends as Imager's does.
FIRSTRUN_SH = """\
#!/bin/sh

set +e

echo party >/etc/hostname
rm -f /boot/firstrun.sh
sed -i 's| systemd.run.*||g' /boot/cmdline.txt
exit 0
"""


def write_imagers_card(boot, settings):
    """A boot partition as Imager leaves it. `settings` is firstrun, cloud-init or none."""
    words = {"firstrun": FIRSTRUN_WORDS, "cloud-init": CLOUD_WORDS, "none": "\n"}[settings]
    files = {
        "config.txt": CONFIG_TXT,
        "cmdline.txt": f"{CMDLINE_TXT.strip()} fsck.repair=yes{words}",
        "issue.txt": "Raspberry Pi reference 2025-12-04\nGenerated using pi-gen, 4997bf4, stage2\n",
        **dict.fromkeys(("kernel8.img", "kernel_2712.img", "initramfs8", "start4.elf"), "binary"),
    }
    if settings == "firstrun":
        files["firstrun.sh"] = FIRSTRUN_SH
    if settings == "cloud-init":
        files["user-data"] = "#cloud-config\nhostname: party\n"
        files["network-config"] = "network:\n  version: 2\n  wifis:\n    wlan0: {}\n"
    boot.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (boot / name).write_bytes(text.encode())
    return boot


def fix_up_firstrun(boot):
    """What the OS's initramfs does, since Imager's paths are those of an older release."""
    cmdline, script = boot / "cmdline.txt", boot / "firstrun.sh"
    cmdline.write_text(cmdline.read_text().replace("/boot/", "/boot/firmware/"))
    kept = script.read_text().partition("rm -f /boot/firstrun.sh\n")[0]
    script.write_text(
        f"{kept}rm /boot/firmware/firstrun.sh\n"
        "sed -i -E 's/ systemd[.][^ ]*//g' /boot/firmware/cmdline.txt\n"
    )
