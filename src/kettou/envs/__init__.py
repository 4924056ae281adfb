"""Standard environments for bot authors: `kettou.envs.pettingzoo` and `kettou.envs.openspiel`."""

from importlib.util import find_spec

from kettou.core.libraries import install_command

if not any(map(find_spec, ("pettingzoo", "pyspiel"))):
    raise ImportError(
        f"Kettou's environments need PettingZoo: {install_command('pettingzoo')}\n"
        f"or OpenSpiel: {install_command('open-spiel')}"
    )
