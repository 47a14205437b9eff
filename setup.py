"""Puts the Lean project into the wheel; pyproject.toml says the rest."""

import shutil
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithLean(build_py):
    def run(self) -> None:
        super().run()
        if self.editable_mode:  # An editable install builds the Lean sources where they are.
            return
        project = Path(self.build_lib, "warpproof", "lean", "project")
        shutil.rmtree(project, ignore_errors=True)
        shutil.copytree("Lean", project / "Lean")
        for name in ("lakefile.lean", "lean-toolchain"):
            shutil.copyfile(name, project / name)


setup(cmdclass={"build_py": BuildWithLean})
