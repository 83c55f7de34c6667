/** What every page with a masthead has. */

import { watchForZoom } from "./card/zoom.js";
import { part } from "./lib/dom.js";
import { languagePicker } from "./lib/languages.js";

part("masthead").append(languagePicker());
watchForZoom();
