"""`download.py VERSION PREFIX` installs Lean from conda-forge, or prints why it cannot.

It is a process of its own because rattler's threads make a fork unsafe, and can crash Python as it exits.
"""

import asyncio
import os
import shutil
import sys
from pathlib import Path

import rattler


async def _download(version: str, prefix: Path) -> None:
    downloads = prefix.parent / "downloads"
    records = await rattler.solve(
        ["conda-forge"],
        # Lake needs a C compiler, and the machine may have none. gperftools has the allocator that checks preload.
        [f"lean4 =={version}", "c-compiler", *["gperftools"] * (sys.platform == "linux")],
        gateway=rattler.Gateway(cache_dir=downloads / "repodata"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads / "packages", show_progress=os.isatty(2))
    shutil.rmtree(downloads, ignore_errors=True)


if __name__ == "__main__":
    try:
        asyncio.run(_download(sys.argv[1], Path(sys.argv[2])))
    except BaseException as error:  # rattler's exceptions share no base class
        print(error, flush=True)
        os._exit(1)
    os._exit(0)
