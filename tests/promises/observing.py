"""What a program sees of Kettou through its public interface. A release and the tests both look through these."""

import inspect
import re
import zlib
from importlib import import_module

import kettou

PUBLIC_MODULES = ("kettou", "kettou.envs.pettingzoo", "kettou.envs.openspiel")
VIEWERS = {"A": "A", "B": "B", "spectator": None}


def begun(start, folder):
    """The match that these arguments begin. A pack is named by its file in `folder`."""
    arguments = {**start, "pack": folder / start["pack"]} if "pack" in start else start
    return kettou.from_position(**arguments) if "position" in start else kettou.new(**arguments)


def game_seen(match, moves):
    """Plays the moves, for as long as they are legal."""
    offered, halfway = [], None
    for number, move in enumerate(moves):
        offered.append([match.to_act, *match.legal_moves()])
        if number == len(moves) // 2:
            halfway = {name: match.view(seat, since=10**6) for name, seat in VIEWERS.items()}
        if move not in match.legal_moves():
            break
        match.play(move)
    record = match.record()
    return {
        "offered": offered,
        "events": record.pop("events"),
        "record": record,
        "halfway": halfway,
        "position": match.position(),
        "ending": [match.result, match.reason],
    }


def pettingzoo_seen(options, seed, actions):
    from kettou.envs.pettingzoo import env

    duel = env(**options)
    duel.reset(seed=seed)
    steps = []
    for action in actions:
        observed = {agent: duel.observe(agent) for agent in duel.possible_agents}
        parts = {
            name: _digest([each["observation"][part].tolist() for each in observed.values()])
            for name, part in duel.layout.items()
        }
        masks = [each["action_mask"].nonzero()[0].tolist() for each in observed.values()]
        steps.append({"agent": duel.agent_selection, "masks": masks, "observations": parts})
        duel.step(action)
    spaces = duel.observation_space("A")
    return {
        "name": duel.metadata["name"],
        "agents": duel.possible_agents,
        "moves": duel.moves,
        "actions": int(duel.action_space("A").n),
        "spaces": {name: [list(box.shape), str(box.dtype), box.low.tolist()[0]] for name, box in spaces.items()},
        "layout": {name: [part.start, part.stop] for name, part in duel.layout.items()},
        "steps": steps,
        "rewards": duel.rewards,
        "terminations": duel.terminations,
    }


def openspiel_game(options):
    import pyspiel

    import kettou.envs.openspiel  # noqa: F401

    return pyspiel.load_game(f"kettou_{options['game']}", {key: options[key] for key in options if key != "game"})


def openspiel_seen(options, actions):
    game = openspiel_game(options)
    state, steps = game.new_initial_state(), []
    for action in actions:
        player = state.current_player()
        tensors = _digest([state.observation_tensor(each) for each in (0, 1)])
        steps.append([player, state.legal_actions(), state.action_to_string(player, action), tensors])
        state.apply_action(action)
    return {
        "parameters": game.get_type().parameter_specification,
        "actions": game.num_distinct_actions(),
        "shape": game.observation_tensor_shape(),
        "chance": game.max_chance_outcomes(),
        "steps": steps,
        "returns": state.returns(),
    }


def _digest(numbers):
    return zlib.crc32(repr(numbers).encode())


def names_seen(module_name):
    module = import_module(module_name)
    return {name: _described(getattr(module, name)) for name in module.__all__}


def _described(thing):
    if inspect.isclass(thing):
        members = {name: _described(getattr(thing, name)) for name in vars(thing) if not name.startswith("_")}
        bases = [base.__name__ for base in thing.__mro__ if _is_public(base)]
        return {"is": dict.fromkeys(bases, True), "members": members}
    if not callable(thing):
        return {"is": "a value"}
    parameters = inspect.signature(thing).parameters.values()
    needed = [each.name for each in parameters if each.default is each.empty and "VAR" not in each.kind.name]
    return {"needs": needed, "takes": {each.name: _parameter(n, each) for n, each in enumerate(parameters)}}


def _is_public(kind):
    return kind.__module__ == "builtins" or kind.__name__ in kettou.__all__


def _parameter(number, parameter):
    about = {} if parameter.default is parameter.empty else {"default": repr(parameter.default)}
    return about | ({"place": number} if parameter.kind is parameter.POSITIONAL_OR_KEYWORD else {})


def flags_seen(run, command):
    """Each flag in a command's help. `run` gives a command's exit status and its output, on a wide terminal."""
    _, page = run(*command, "--help")
    flags = {}
    for names, rest in re.findall(r"^\W[ *]+((?:--?[a-z-]+ +)+)(.*)", page, re.MULTILINE):
        default = re.search(r"\[default: ([^(\s]+)\]", rest)
        for flag in names.split():
            # With `--help` in front nothing is run, yet a flag that lacks its value is still refused.
            flags[flag] = {"takes a value": run(*command, "--help", flag)[0] != 0}
            flags[flag] |= {"default": default[1]} if default else {}
    return flags


def answer_seen(client, request):
    """The server's answer to a stored request. Of a page, only its status and kind are looked at."""
    headers = {"authorization": f"Bearer {request['token']}"} if request["token"] else {}
    response = client.request(request["method"], request["path"], headers=headers, **request["body"])
    kind = response.headers.get("content-type", "").partition(";")[0]
    is_api = request["path"].startswith("/api/")
    return {"status": response.status_code, "kind": kind, **({"json": response.json()} if is_api else {})}
