"""Commands for whoever looks after the service."""

import sys
from pathlib import Path

import click

from collocant.cli import shared
from collocant.settings import Settings


@click.command()
def doctor() -> None:
    """Check the installation. The exit status is 1 if something is at fault."""
    from collocant.operation.doctor import examine

    findings = list(examine(Settings()))
    shared.show_table(("part", "state", "detail"), findings)
    sys.exit(any(finding.state == "fault" for finding in findings))


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Write all corpora and glossaries to a tar FILE. The service may be running."""
    from collocant.operation.backup import back_up

    service = shared.service()
    back_up(service.settings, service.database, file)
    click.echo(f"Wrote {file}, {file.stat().st_size:,} bytes.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Load a backup into an installation that has no corpus or glossary yet."""
    from collocant.operation.backup import restore

    service = shared.service()
    restore(service.settings, service.database, file)
    click.echo(f"Restored {len(service.corpora.catalogue.all()):,} corpora, and any glossaries.")
