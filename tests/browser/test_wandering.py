"""Random walks through the site in two tabs, which must never cost or bend a game."""

import random

import pytest

from foxgeese import Game

STEPS = 110
# One capture or eight quiet plies end a game, so that many do.
QUICK_RULES = "min-geese=13,quiet-limit=8"
RECORDS = ["1. a3-a4", '[Result "fox"] 1. g3-g4 d4-d5', "1. a3-a9"]

# Left out is whatever deletes on purpose, leaves the page, or would make the walk slow.
FIND_CONTROLS = """() => {
    const unwanted = `#games li button, #reset-scores, #import-choose, #export-save,
        #record-download, #analysis-control, [value=friend], [name=level], [name=mode]`;
    const all = "a[href^='#'], button:enabled, summary, input[type=radio]:enabled";
    return [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(all)]
        .filter((control) => control.checkVisibility() && !control.matches(unwanted));
}"""

# In one transaction, since the other tab may be writing.
READ_GAMES_AND_SCORES = """async () => {
    const database = await new Promise((resolve) => {
        indexedDB.open("foxgeese").onsuccess = ({ target }) => resolve(target.result);
    });
    const stores = ["games", "scores"];
    const reading = database.transaction(stores);
    const requests = stores.map((name) => reading.objectStore(name))
        .flatMap((store) => [store.getAllKeys(), store.getAll()]);
    await new Promise((resolve) => { reading.oncomplete = resolve; });
    database.close();
    const [ids, games, names, scores] = requests.map(({ result }) => result);
    const zip = (keys, values) => Object.fromEntries(keys.map((key, n) => [key, values[n]]));
    return [zip(ids, games), zip(names, scores)];
}"""


def aim(player, dice):
    """The middle of a control chosen at random, once it has been brought into view."""
    return player.page.evaluate(
        f"""(share) => {{
            const controls = ({FIND_CONTROLS})();
            const control = controls[Math.floor(share * controls.length)];
            control.scrollIntoView({{ block: "nearest" }});
            const {{ x, y, width, height }} = control.getBoundingClientRect();
            return [x + width / 2, y + height / 2];
        }}""",
        dice.random(),
    )


def tap(player, dice):
    player.page.mouse.click(*aim(player, dice))


def double_tap(player, dice):
    player.page.mouse.dblclick(*aim(player, dice), delay=dice.choice([0, 50]))


def move(player, dice):
    if player["sheet"].is_visible():
        return tap(player, dice)
    origins = player.marked(".movable")
    for origin in dice.sample(origins, len(origins)):
        player.tap(origin)
        if targets := player.marked(".target"):
            return player.tap(dice.choice(player.marked(".jump") or targets))
    return go_to(player, dice.choice(["#", "#", "#new"]))


def go_to(player, address):
    """As if it were typed."""
    player.page.evaluate("(address) => { location.hash = address; }", address)


def import_record(player, dice):
    go_to(player, "#games")
    player["import"].dispatch_event("click")
    player["import-text"].fill(f'[Rules "{QUICK_RULES}"] {dice.choice(RECORDS)}')
    player["import-open"].dispatch_event("click")
    player.page.locator("#import-report.error, #game").first.wait_for()


def traverse(player, step):
    """Back or Forward, as far as the site goes."""
    player.page.evaluate(
        """async (step) => {
            const entry = navigation.entries()[navigation.currentEntry.index + step];
            if (entry?.sameDocument) await navigation.traverseTo(entry.key).finished;
        }""",
        step,
    )


ACTIONS = {
    move: 14,
    tap: 4,
    double_tap: 6,
    import_record: 1,
    (lambda player, dice: go_to(player, dice.choice(["#learn", "#analysis", "#rules"]))): 1,
    (lambda player, _: traverse(player, -1)): 3,
    (lambda player, _: traverse(player, 1)): 1,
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
    first = visit(settings={"rules": QUICK_RULES}, tap_guards=True)
    tabs = [first, first.second_tab()]
    player, before = first, {}
    for step in range(STEPS):
        if dice.random() < 0.2:
            player = dice.choice(tabs)
        [action] = dice.choices(list(ACTIONS), list(ACTIONS.values()))
        action(player.wait(), dice)
        games, scores = player.wait().page.evaluate(READ_GAMES_AND_SCORES)

        for name, old in before.items():
            if has_own_moves(old) or old["origin"] in ("import", "set-up"):
                assert name in games, step
            if name in games and old["finished"]:
                assert games[name] == old, step
            elif name in games:
                assert games[name]["seats"] == old["seats"], step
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
    assert any(game["finished"] for game in before.values())
