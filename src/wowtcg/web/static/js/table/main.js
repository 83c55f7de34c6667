/** The live table. */

import { keepChat } from "./chat.js";
import { keepCoach } from "./coach.js";
import { listenForDrags } from "./dragging.js";
import { listenForClicks } from "./gestures.js";
import { keepHabits } from "./habits.js";
import { keepHints } from "./hints.js";
import { keepLitInView } from "./in-view.js";
import { listenForKeys } from "./keyboard.js";
import { lightOffers } from "./lighting.js";
import { keepLobby } from "./lobby.js";
import { keepNotices } from "./notices.js";
import { paceStates } from "./pacer.js";
import { keepResult } from "./result.js";
import { session } from "./session.js";
import { sendOwedShares } from "./sharing.js";
import { keepSound } from "./sound.js";
import { keepStrip } from "./strip.js";
import { keepToolbar } from "./toolbar.js";
import { keepTray } from "./tray.js";

// Listeners run in the order in which they are added: the tray lays out cards, which are then lit, and the strip
// words itself by both. The coach points at all three.
keepTray();
lightOffers();
keepStrip();
keepCoach();
keepLitInView();

paceStates();
keepToolbar();
keepHints();
sendOwedShares();
keepHabits();
keepLobby();
keepResult();
keepChat();
keepNotices();
keepSound();
listenForClicks();
listenForDrags();
listenForKeys();
session.connection.open();
