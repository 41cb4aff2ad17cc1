import pytest

from goodthirteen_gui.cli import commands


@pytest.fixture
def printed(capsys):
    """Run a subcommand in this process, which is quicker, and return its lines."""

    def run(command, *arguments):
        commands.run_command(command, [str(argument) for argument in arguments])
        return capsys.readouterr().out.splitlines()

    return run
