"""The build for pip and uv: setuptools packs src/, and scikit-build-core runs CMakeLists.txt."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from scikit_build_core.setuptools.build_cmake import BuildCMake
from setuptools import find_namespace_packages, setup

STAGE = "cmake-install"


class BuildIntoPrefix(BuildCMake):
    """Puts lib/ and share/ into the environment's prefix, where ROS looks for them, in an editable install too.

    scikit-build-core would leave them beside the Python packages.
    """

    def run(self) -> None:
        # A checkout serves web/dist, which scripts/build-page makes.
        self.cmake_args = [f"-DBUNDLE_PAGE={not self.editable_mode}"]
        super().run()
        staged = next(path for root in (self.build_lib, "src") if (path := Path(root, STAGE)).is_dir())
        prefix = Path(shutil.move(staged, self.build_temp))
        files = [path for path in sorted(prefix.rglob("*")) if path.is_file() and path.suffix != ".pyc"]
        self.distribution.data_files = [(_destination(path.relative_to(prefix)), [str(path)]) for path in files]
        if self.editable_mode:  # setuptools leaves data files out of an editable wheel
            self.run_command("install_data")

    def get_outputs(self) -> list[str]:
        return []

    def get_output_mapping(self) -> dict[str, str]:
        return {}


def _destination(file: Path) -> str:
    """Relative to a wheel's folder `data`. Its neighbour `platlib` is installed into site-packages."""
    return str(Path("..", file.parent) if file.parts[0] == "platlib" else file.parent)


with TemporaryDirectory() as scratch:  # a build folder that stays would bring deleted modules into the next wheel
    setup(
        package_dir={"": "src"},
        packages=find_namespace_packages("src", exclude=["*__pycache__", f"{STAGE}*"]),
        package_data={"": ["*"]},
        include_package_data=False,
        cmake_source_dir=".",
        cmake_install_dir=STAGE,
        cmdclass={"build_cmake": BuildIntoPrefix},
        options={"build": {"build_base": scratch}},
    )
