import pytest

from goodthirteen_gui import cli


@pytest.fixture
def printed(capsys):
    """Run a subcommand in this process, which is quicker, and return its lines."""

    def run(command, *arguments):
        cli.run_command(command, [str(argument) for argument in arguments])
        return capsys.readouterr().out.splitlines()

    return run
