import subprocess
import sys
import zipfile
from pathlib import Path
from shutil import copy, copytree, ignore_patterns

ROOT = Path(__file__).parents[1]
BUILD = "from setuptools.build_meta import build_wheel; build_wheel('dist')"


def test_every_file_of_the_package_goes_into_the_wheel(tmp_path):
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        copy(ROOT / name, tmp_path)
    for name in ("firmware_host", "sounds"):
        copytree(ROOT / name, tmp_path / name, ignore=ignore_patterns("__pycache__", "*.d.ts"))
    subprocess.run([sys.executable, "-c", BUILD], cwd=tmp_path, check=True, capture_output=True)
    shipped = set(zipfile.ZipFile(next((tmp_path / "dist").glob("*.whl"))).namelist())
    own = {path.relative_to(tmp_path).as_posix() for path in tmp_path.glob("firmware_host/**/*.*")}
    sounds = {f"firmware_host/sounds/{path.name}" for path in tmp_path.glob("sounds/*.wav")}
    assert (own | sounds) - shipped == set()
