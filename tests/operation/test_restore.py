"""A backup is only ever unpacked into the data folder, whatever the archive holds."""

import tarfile

import pytest

from collocant.errors import InvalidInputError
from collocant.operation.backup import back_up, restore


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("../../outside", tarfile.REGTYPE),
        ("{folder}/outside", tarfile.REGTYPE),
        ("corpora/a/b/../../../../../outside", tarfile.REGTYPE),
        ("corpora/a/b/en.index", tarfile.SYMTYPE),
        ("corpora/a/b/en.index", tarfile.LNKTYPE),
        ("corpora/a/b/en.index", tarfile.FIFOTYPE),
    ],
)
def test_what_no_backup_holds_is_refused(service, tmp_path, name, kind):
    back_up(service.settings, service.database, backup := tmp_path / "all.tar")
    member = tarfile.TarInfo(name.format(folder=tmp_path))
    member.type, member.linkname = kind, str(tmp_path / "outside")
    with tarfile.open(backup, "a") as archive:
        archive.addfile(member)
    with pytest.raises(InvalidInputError, match="no part of a backup"):
        restore(service.settings, service.database, backup)
    assert not list(tmp_path.rglob("outside"))
