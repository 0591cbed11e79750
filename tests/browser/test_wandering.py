"""Random sequences of the page's actions in two tabs, which must never cost or bend a game."""

import random

import pytest

from foxgeese import Game

STEPS = 90
# One capture or eight quiet plies end a game, so that many do.
QUICK_RULES = "min-geese=13,quiet-limit=8"
RECORDS = ["1. a3-a4", '[Result "fox"] 1. g3-g4 d4-d5', "1. a3-a9"]
PANELS = ["moves", "analysis", "variants", "setup", "records", "scores"]
PANEL_BUTTONS = {
    "moves": ["resign", "offer-draw", "redo", "go-back", "go-first"],
    "analysis": ["go-back", "go-first", "go-forward"],
    "setup": ["setup-play", "setup-analyse"],
    "variants": ["variants-start"],
}


def press(player, selector):
    """Presses the first such button that is on offer, if any is."""
    player.page.evaluate(
        "(css) => [...document.querySelectorAll(css)].find((b) => b.offsetParent)?.click()",
        selector,
    )


def show(player, panel):
    if not player[f"{panel}-panel"].is_visible():
        player.tool(panel)


def move(player, dice):
    if origins := player.marked(".movable"):
        for origin in dice.sample(origins, len(origins)):
            player.tap(origin)
            if targets := player.marked(".target"):
                return player.tap(dice.choice(player.marked(".jump") or targets))
    return None


def use_panel(player, dice):
    panel = dice.choice(PANELS)
    show(player, panel)
    if panel in PANEL_BUTTONS:
        press(player.wait(), f"#{dice.choice(PANEL_BUTTONS[panel])}")
        press(player.wait(), dice.choice(["#note-action", "#note-other", "#note-cancel"]))


def import_record(player, dice):
    show(player, "records")
    player["import-text"].fill(f'[Rules "{QUICK_RULES}"] {dice.choice(RECORDS)}')
    press(player, "#import-open")
    player.page.locator("#import-error:visible, #game:not([data-tool=records])").first.wait_for()


def reopen(player, dice):
    show(player, "records")
    press(player, f"#recent-games li:nth-child({dice.randint(1, 3)}) button")


def choose_opponent(player, dice):
    player["opponent"].select_option(dice.choice(["easy", "medium", "human"]))


ACTIONS = {
    move: 14,
    use_panel: 4,
    import_record: 1,
    reopen: 1,
    choose_opponent: 2,
    (lambda player, _: press(player, "[data-opens][aria-expanded=true]")): 3,
    (lambda player, _: press(player, "#new-game")): 1,
    (lambda player, _: press(player, "[data-command=undo]")): 2,
    (lambda player, dice: press(player, dice.choice(["#note-action", "#note-other"]))): 2,
    (lambda player, _: press(player, "[name=side]:not(:checked)")): 1,
    (lambda player, _: player.reload()): 1,
}


def has_own_moves(game):
    people = [entry["since"] for entry in game["roster"] if entry["seat"]["kind"] == "person"]
    return len(game["moves"]) > max(game["inherited"], min(people, default=len(game["moves"])))


def expected_score(game):
    """What a game counts for, worked out apart from the page: (opponent, side, winner) or None."""
    if not (game["finished"] and game["origin"] == "new" and has_own_moves(game)):
        return None
    played = {
        side: {entry["seat"].get("level") for entry in game["roster"] if entry["side"] == side}
        for side in ("geese", "fox")
    }
    for side, other in (("geese", "fox"), ("fox", "geese")):
        if played[side] == {None} and (played[other] == {None} or None not in played[other]):
            weakest = min(played[other], key=[None, "1", "easy", "3", "4", "medium", "6"].index)
            return weakest, side, game["result"]["winner"]
    return None


@pytest.mark.parametrize("seed", [1, 2])
def test_no_game_is_lost_no_finished_game_changes_and_the_scores_match(visit, seed):
    dice = random.Random(seed)
    first = visit(settings={"rules": QUICK_RULES})
    tabs = [first, first.second_tab()]
    player, before = first, {}
    for step in range(STEPS):
        if dice.random() < 0.2:
            player = dice.choice(tabs)
        [action] = dice.choices(list(ACTIONS), list(ACTIONS.values()))
        action(player.wait(), dice)
        press(player.wait(), "#leave-drill")  # a newcomer's note leads to a lesson
        games, scores = player.wait().stored_together("game", "score")

        for name, old in before.items():
            if has_own_moves(old) or old["origin"] in ("import", "set-up"):
                assert name in games, step
            if name in games and old["finished"]:
                assert games[name] == old, step
            elif name in games:
                # Moves are added or taken back, never exchanged for another tab's.
                shared = min(len(old["moves"]), len(games[name]["moves"]))
                assert games[name]["moves"][:shared] == old["moves"][:shared], step
        counted = {name: expected_score(game) for name, game in games.items()}
        assert {name: score for name, score in counted.items() if score} == {
            name: (score["opponent"].get("level"), score["side"], score["winner"])
            for name, score in scores.items()
        }, step
        before = games

    for game in before.values():
        if outcome := Game(game["rules"], game["position"], game["moves"]).outcome:
            assert game["result"] == {"winner": outcome.winner, "reason": outcome.reason}
    assert sum(map(sum, player.scores().values())) == len(scores)
    assert any(game["finished"] for game in before.values())
