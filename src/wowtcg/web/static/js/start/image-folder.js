import { request } from "../lib/api.js";
import { button, labelled } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { el, fill } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { attempt } from "../lib/toast.js";

/** Lets the host name a folder of their own card images. */
export async function openImageFolder() {
  const path = el("input", { type: "text", "aria-label": _("Folder") });
  const found = el("p", { role: "status" });
  /** @param {{folder: string | null, count: number}} images */
  const show = ({ folder, count }) => {
    path.value = folder ?? "";
    fill(found, folder && ngettext("{n} image found.", "{n} images found.", count));
  };
  show(await request("/api/images"));
  const use = () => attempt(() => request("/api/images", "PUT", { folder: path.value.trim() || null }).then(show));
  const help = _(
    "If you have images of the cards, name their folder on this computer. Each file is named after its card. Leave this empty for the drawn emblems.",
  );
  openDialog(_("Card images"), [el("p", "soft", help), labelled(_("Folder"), path), found], {
    actions: [button(_("Use this folder"), use, "primary")],
  });
}
