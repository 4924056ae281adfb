"""Standard environments for bot authors: `kettou.envs.pettingzoo` and `kettou.envs.openspiel`."""
