/** The deck editor. */

import "../../shell.js";
import { el, fill, part } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { attempt } from "../../lib/toast.js";
import { total } from "../deck.js";
import { acceptDroppedFiles } from "../importing.js";
import { laboratory } from "../lab/laboratory.js";
import { fitMasthead, isHost, pool } from "../visitor.js";
import { bench } from "./bench.js";
import { sampleHand } from "./hand.js";
import { mending } from "./mending.js";
import { overview } from "./overview.js";
import { panel } from "./panel.js";
import { picker } from "./picking.js";
import { listenForDragging, listenForKeys } from "./shortcuts.js";
import { show, tabs } from "./views.js";
import { wholePool } from "./whole-pool.js";

/** @import { View } from "./views.js" */

fitMasthead();
if (!pool) acceptDroppedFiles();
attempt(async () => {
  await bench.open();
  const size = el("b");
  bench.watch(() => fill(size, `${total(bench.deck.cards)}/${bench.review?.least}`));
  /** @type {View[]} */
  const views = [
    mending(),
    { id: "collection", icon: "book", label: _("Add cards"), element: picker() },
    { id: "list", icon: "log", label: [_("List"), " ", size], element: panel() },
    { id: "overview", icon: "deck", label: _("Overview"), ...overview() },
    { id: "hand", icon: "hand", label: _("Sample hand"), ...sampleHand() },
  ];
  if (pool) views.splice(2, 0, wholePool());
  else if (isHost) views.push({ id: "lab", icon: "bot", label: _("Test this deck"), ...laboratory() });
  fill(
    part("editor"),
    el("h1", "unseen", _("Deck builder")),
    tabs(views),
    views.map((view) => view.element),
  );
  part("editor").toggleAttribute("data-pool", Boolean(pool));
  if (bench.draft.unread.length > 0) show("mending");
  else show(total(bench.deck.cards) > 0 ? "list" : "collection");
  listenForKeys();
  listenForDragging();
});
