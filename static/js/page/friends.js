/** Playing a friend elsewhere: the invitation, the list of open matches, and the tab's title. */

/*! Includes lean-qr, copyright (c) 2021-2025 David Evans, under the MIT licence. */
import { generate } from "lean-qr/nano";
import { html, whenChanged } from "../dom.js";
import { dotted, rulesName } from "../game/words.js";
import { isFinal, MatchClient } from "../modes/friend/client.js";
import { Seating } from "../modes/friend/seating.js";
import { Table } from "../modes/friend/table.js";
import { headline, troubleText } from "../modes/friend/words.js";
import { byId, dialogNamed, field, onClick, showText } from "./elements.js";
import { copy, shareLink } from "./files.js";

/** @import { Side } from "../backend/types.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Match } from "../modes/friend/types.js" */
/** @import { Keeper } from "../modes/play/keeper.js" */
/** @import { Play } from "../modes/play/play.js" */
/** @import { Session } from "../modes/play/session.js" */
/** @import { Note, Phrase } from "../modes/types.js" */
/** @import { Library } from "../storage/library.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { Tickets } from "../storage/tickets.js" */
/** @import { Computing } from "./computing.js" */
/** @import { PageScreen } from "./screen.js" */
/** @import { Stage } from "./stage.js" */
/** @typedef {ReturnType<typeof mountFriends>} Friends */

/**
 * @param {object} parts
 * @param {PageScreen} parts.screen
 * @param {Stage} parts.stage
 * @param {Session} parts.session
 * @param {Play} parts.play
 * @param {Keeper} parts.keeper
 * @param {Computing} parts.computing
 * @param {Store} parts.store
 * @param {Library} parts.library
 * @param {Tickets} parts.tickets
 * @param {string | null} parts.serverUrl
 * @param {string} parts.rootUrl where a link leads, so that its reader gets their own language
 */
export function mountFriends(parts) {
  const { screen, stage, play, keeper, computing, store, tickets, serverUrl, rootUrl } = parts;
  const { backend } = computing;
  const dialog = dialogNamed("friends");
  const link = field("invitation-link");
  const client = new MatchClient(`${serverUrl}matches`);
  const seating = new Seating(client, tickets);
  const table = new Table({
    ...parts,
    client,
    seating,
    backend,
    isShown: () => stage.mode === stage.home,
    onShow: () => stage.showGame(),
    onInvite: () => show("link"),
    onWithdrawn() {
      screen.notify((t) => t("friend.called-off"));
      return keeper.leaveMatch();
    },
  });
  /** What the dialog holds. @type {"link" | "list" | Note} */
  let content = "list";
  /** Said in the dialog, which covers the notices. @type {Phrase | null} */
  let report = null;
  /** What the server last said of each open match. @type {Map<string, Match | Phrase>} */
  const news = new Map();

  /** @param {typeof content} wanted */
  function show(wanted) {
    [content, report] = [wanted, null];
    if (!dialog.open) dialog.showModal();
    tell();
  }

  /** The live region is silent while the dialog is open, so the focus goes to its words. */
  function tell() {
    screen.redraw();
    queueMicrotask(() => byId("friends-note").focus());
  }

  /** @param {() => unknown} run at once, unless the player has chosen that nothing is sent */
  function withConsent(run) {
    if (!computing.keepsToDevice) return run();
    show({ text: (t) => t("friend.consent"), actions: [{ label: (t) => t("friend.agree"), run }] });
  }

  /** @param {Partial<Game> & {rules: string, side: Side}} game */
  async function host(game) {
    const { rules, side, position = null, moves = [] } = game;
    show({ text: (t) => t("friend.creating") });
    const waiting = content;
    const giveUp = () => dialog.open || table.giveUp();
    dialog.addEventListener("close", giveUp);
    try {
      await table.seat(async () => {
        const start = await backend.state({ rules, position, moves });
        return seating.host({ rules, side, position: start.position });
      });
      if (content === waiting) content = "link";
    } catch (error) {
      /** @type {Note["actions"]} */
      const retry = isFinal(error)
        ? []
        : [{ label: (t) => t("action.retry"), run: () => host(game) }];
      if (dialog.open) show({ text: troubleText(error), actions: retry });
    }
    dialog.removeEventListener("close", giveUp);
    screen.redraw();
  }

  /** @param {Parameters<typeof host>[0]} game New game in a match may have meant a rematch */
  function invite(game) {
    const run = () => withConsent(() => host(game));
    if (!table.match?.side) return run();
    show({
      text: (t) => t("friend.another"),
      actions: [{ label: (t) => t("friend.create"), run }],
    });
  }

  /** @type {Table["open"]} */
  function open(id, isPatient) {
    dialog.close();
    return table.open(id, isPatient);
  }

  async function showList() {
    show("list");
    for (const [id] of tickets.open) await askAfter(id);
  }

  /** @param {string} id */
  async function askAfter(id) {
    const { side = null, token = null } = tickets.get(id) ?? {};
    // With no token, so that the friend is not told that the player is there.
    const known = await client.read(id).then(
      (match) => ({ ...match, side }),
      (error) => {
        if (seating.noteRefusal(id, error)) report = troubleText(error);
        return troubleText(error);
      },
    );
    news.set(id, known);
    screen.redraw();
    if (typeof known === "function" || !known.next) return;
    seating.note({ match: known, token });
    await askAfter(known.next);
  }

  table.subscribe(() => {
    stage.setHome(table.current?.mode ?? play);
    if (table.current) stage.open(null);
  });
  // Another tab, or an imported file, may bring the seat for a match that is being watched.
  store.subscribe(() => {
    const { match } = table;
    if (match && !match.side && tickets.get(match.id)?.token) table.open(match.id);
  });
  onClick("friends-action", () => typeof content === "object" && content.actions?.[0]?.run());
  onClick("invitation-share", () => shareLink(link.value, screen));
  onClick("invitation-copy", async () => {
    const copied = await copy(link);
    report = (t) => (copied ? t("link.copied") : t("records.copy-yourself"));
    if (copied) tell();
    else screen.redraw();
  });
  byId("invitation-share").hidden = !navigator.share;
  byId("invitation-local").hidden = !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

  const drawLink = whenChanged((/** @type {string} */ url) => {
    link.value = url;
    const canvas = /** @type {HTMLCanvasElement} */ (byId("invitation-code"));
    generate(url).toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255] });
  });
  const drawList = whenChanged((/** @type {[id: string, ...lines: string[]][]} */ rows) => {
    const hadFocus = byId("matches").contains(document.activeElement);
    const items = rows.map(([id, title, facts]) => {
      const button = html("button", {}, html("b", {}, title), html("small", {}, facts));
      return html(
        "li",
        {},
        onClick(button, () => open(id)),
      );
    });
    byId("matches").replaceChildren(...items);
    if (hadFocus) byId("matches").querySelector("button")?.focus();
  });

  screen.onDraw(({ t, lang }) => {
    const { match } = table;
    const title = [match && headline(match, t), t("app.title")].filter(Boolean).join(" – ");
    if (document.title !== title) document.title = title;
    if (content === "link" && !match?.open_seat) dialog.close();
    if (!dialog.open) return;

    const note = typeof content === "object" ? content : null;
    showText("friends-note", (note?.text ?? report)?.(t));
    showText("friends-action", note?.actions?.[0]?.label(t));
    byId("invitation").hidden = content !== "link";
    byId("matches").hidden = content !== "list";
    if (match && content === "link") drawLink(`${rootUrl}#match=${match.id}`);
    if (content !== "list") return;
    const days = new Intl.DateTimeFormat(lang, { dateStyle: "medium" });
    drawList(
      tickets.open.map(([id, { side, at }]) => {
        const known = news.get(id) ?? ((t) => t("friend.asking"));
        const facts = [t(`friend.side.${side}`), days.format(at)];
        if (typeof known === "function") return [id, known(t), dotted(...facts)];
        const length = t("recent.moves", { count: known.moves.length });
        return [id, headline(known, t), dotted(...facts, length, rulesName(known.rules, t))];
      }),
    );
  });

  return {
    showList,
    invite,
    /** @type {(id: string, isPatient: boolean) => Promise<unknown>} A seat needs no new consent. */
    open: async (id, isPatient) =>
      tickets.get(id) ? open(id, isPatient) : withConsent(() => open(id)),
  };
}
