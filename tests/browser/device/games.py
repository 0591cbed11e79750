"""Ways to play that do not depend on the engine's choice of moves."""

from tests.browser.player import PATIENCE_MS

# The geese trap the fox by a3-a4.
WIN_IN_ONE = "3/3/1GG4/1FGG3/GG2GGG/2G/GGG g 0"
# The fox needs one capture, which `feed_the_fox` soon gives it.
SHORT_GAME = {"rules": "min-geese=13", "opponent": "medium"}
ON_DEVICE = {"mode": "device"}


def feed_the_fox(position):
    return max(position.legal_moves, key=lambda move: len(position.play(move).threatened))


def until(page, condition):
    """Waits until an expression, which may `await`, holds. Playwright's own wait needs `eval`."""
    page.evaluate(
        f"""async () => {{
            const deadline = Date.now() + {PATIENCE_MS};
            while (!({condition})) {{
                if (Date.now() > deadline) throw new Error("The condition never held");
                await new Promise((resolve) => setTimeout(resolve, 20));
            }}
        }}"""
    )


def stored_offline(player):
    """Waits for the service worker, and empties the HTTP cache, which could stand in for it."""
    until(player.page, "navigator.serviceWorker.controller")
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    return player
