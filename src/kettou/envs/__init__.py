"""Standard environments for bot authors: `kettou.envs.pettingzoo` and `kettou.envs.openspiel`."""

from importlib.util import find_spec

if not any(map(find_spec, ("pettingzoo", "pyspiel"))):
    raise ImportError('Kettou\'s environments need more libraries: pip install ".[envs]" in its folder')
