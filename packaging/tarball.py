"""Build the Linux bundle as a tarball."""

import platform
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import bundle
from goodthirteen_gui import __version__

MIB = 2**20
LIMIT = 120 * MIB


def pack(folder: Path, output: Path) -> Path:
    if (size := bundle.size_of(folder)) > LIMIT:
        raise SystemExit(
            f"The bundle takes {size / MIB:.1f} MiB, and the limit is {LIMIT // MIB} MiB. "
            "packaging/trimming.py says what to leave out."
        )
    path = output / f"goodthirteen-{__version__}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(folder, "goodthirteen", filter=without_owner)
    return path


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member


def main() -> None:
    output = bundle.output_folder(__doc__)
    with TemporaryDirectory() as work:
        print(pack(bundle.build(Path(work)) / "goodthirteen", output))


if __name__ == "__main__":
    main()
