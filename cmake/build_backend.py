"""scikit-build-core's backend, plus the generator's packages where the build regenerates.

An override in pyproject.toml can't do this, since it can't depend on a `cmake.define` setting.
"""

import sys
from pathlib import Path
from typing import Any

from scikit_build_core import build
from scikit_build_core.build import *  # noqa: F403

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib


def _generator_packages(settings: dict[str, Any] | None) -> list[str]:
    options = ("cmake.define.CUDALIB_CUDA_HOME", "cmake.define.CUDALIB_LIBRARIES")
    if not any(map((settings or {}).get, options)):
        return []
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
    return list(project["optional-dependencies"]["generator"])


def get_requires_for_build_wheel(config_settings: dict[str, Any] | None = None) -> list[str]:
    return build.get_requires_for_build_wheel(config_settings) + _generator_packages(
        config_settings
    )
