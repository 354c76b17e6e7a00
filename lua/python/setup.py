"""Has make build Tyche's library from the checkout, and put it in the package with its Lua modules and games."""

import re
import shutil
import subprocess
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_py import build_py

CHECKOUT = Path(__file__).resolve().parents[2]
WORK = CHECKOUT / "build" / "setuptools"


class BuildWithLibrary(build_py):
    def run(self) -> None:
        super().run()
        prefix = Path(self.build_lib).resolve() / "tyche_gym" / "engine"
        shutil.rmtree(prefix, ignore_errors=True)  # of an earlier build
        subprocess.run(["make", "-C", CHECKOUT, "python-engine", f"PREFIX={prefix}"], check=True)


class ForOnePlatform(Distribution):
    def has_ext_modules(self) -> bool:
        return True


WORK.mkdir(parents=True, exist_ok=True)
setup(
    version=re.findall(r'#define TYCHE_VERSION "(.*)"', (CHECKOUT / "core" / "tyche.h").read_text())[0],
    cmdclass={"build_py": BuildWithLibrary},
    distclass=ForOnePlatform,
    options={"build": {"build_base": str(WORK)}, "egg_info": {"egg_base": str(WORK)}},
)
