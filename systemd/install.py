"""Installs buzzbox on a Raspberry Pi, as a service that starts with it. Run again to upgrade."""

import argparse
import os
import sys

# This runs as root, and must leave no file of root's in the owner's checkout.
sys.dont_write_bytecode = True

from installer.countries import country_code  # noqa: E402
from installer.places import builds  # noqa: E402
from installer.steps import install, uninstall  # noqa: E402
from installer.system import InstallError, RefusedError, System  # noqa: E402


def option_parser() -> argparse.ArgumentParser:
    """`buzzbox card` checks its options with this too, on a laptop of any kind."""
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    job = parser.add_mutually_exclusive_group()
    job.add_argument(
        "--build", choices=builds(), help="the ready config to start from, if the box has none"
    )
    job.add_argument(
        "--uninstall", action="store_true", help="remove all but the config, words and games"
    )
    network = parser.add_mutually_exclusive_group()
    network.add_argument(
        "--wifi",
        metavar="COUNTRY",
        type=country_code,
        help="make the box's own Wi-Fi, in place of your home's, in this country: GB, FR, US...",
    )
    network.add_argument(
        "--no-wifi", dest="wifi", action="store_const", const=False, help="go back to your home's"
    )
    parser.add_argument("--dry-run", action="store_true", help="show each change, and make none")
    return parser


def main() -> int:
    parser = option_parser()
    arguments = parser.parse_args()
    if arguments.uninstall and arguments.wifi:
        parser.error("argument --wifi: not allowed with argument --uninstall")

    system = System(dry_run=arguments.dry_run)
    # Whatever root's own umask, the service's user must be able to read what is installed.
    os.umask(0o022)
    try:
        # Even a dry run, since only root may read polkit's rules.
        if os.geteuid() != 0:
            raise RefusedError("This needs root. Run it again with sudo.")
        if arguments.uninstall:
            closing = uninstall(system)
        else:
            closing = install(system, arguments.build, arguments.wifi)
    except (InstallError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        return 2 if isinstance(error, RefusedError) else 1
    except KeyboardInterrupt:
        print("Stopped. It is safe to run this again.", file=sys.stderr)
        return 130
    print("That was a dry run: nothing was changed." if system.dry_run else closing)
    return 0


if __name__ == "__main__":
    sys.exit(main())
