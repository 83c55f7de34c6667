/** What the guide says at each prompt of the first duel. It follows the player, so any move is allowed. */

import { faceOf } from "../card/faces.js";
import { _ } from "../lib/i18n.js";
import { NEWCOMER } from "../protocol.js";
import { TOPICS } from "./topics.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Face } from "../card/faces.js" */
/** @import { Prompt } from "../protocol.js" */
/** @import { Topic } from "./topics.js" */
/** @typedef {{scene: Scene, prompt: Prompt, learnt: Set<Topic>, attacking: boolean}} Moment */
/** `point` is an option's key, or a card's id. @typedef {{topic?: Topic, text: string[], point?: string | number}} Advice */

/** @param {Prompt} prompt @param {string} verb @param {(face: Face) => unknown} fits */
function offered(prompt, verb, fits = () => true) {
  return prompt.options.flatMap((option) => {
    const face = faceOf(option.card?.card);
    return option.verb === verb && face && fits(face) ? [{ key: option.key, face, card: face.name }] : [];
  });
}

/** @param {string} type */
const isA = (type) => (/** @type {Face} */ face) => face.types.includes(type);
/** @param {Face} face */
const protects = (face) => isA("Ally")(face) && face.text.flat().some((span) => span.ref === "Protector");
/** @param {Scene} scene */
const readyResources = (scene) => scene.view.seats[NEWCOMER].resources.filter((piece) => !piece.exhausted).length;
/** @param {Scene} scene */
const holdsInstant = (scene) => scene.view.seats[NEWCOMER].hand.some((piece) => faceOf(piece.card)?.instant);
/** @param {Scene} scene */
const opponent = (scene) => scene.view.seats[1 - NEWCOMER];

/** @param {Moment} moment @returns {Advice | undefined} */
function placeResource({ prompt, learnt, scene }) {
  const [quest] = offered(prompt, "place_up");
  const [spare] = offered(prompt, "place_down").sort((one, other) => Number(other.face.cost) - Number(one.face.cost));
  if (quest && !learnt.has("resources")) {
    const text = [
      _(
        "Welcome! Your hero is at the bottom. To win, bring {hero} at the top down to 0 health. Point at any card, or hold a finger on it, to read it.",
        { hero: scene.name(opponent(scene).seat) },
      ),
      _("Cards cost resources, and you may place one each turn. Quests go face up: click {card} in your hand.", {
        card: quest.card,
      }),
    ];
    return { topic: "resources", text, point: quest.key };
  }
  if (quest) return { text: [_("Place {card} as this turn's resource.", { card: quest.card })], point: quest.key };
  if (!spare) return undefined;
  if (scene.view.seats[NEWCOMER].resources.length > 1) {
    return { text: [_("Place {card} as this turn's resource.", { card: spare.card })], point: spare.key };
  }
  const text = [
    _("Your cards have readied, and you drew one. Any card can be a resource, face down."),
    _("{card} costs too much to play soon. Click it and place it, or drag it onto your resources.", {
      card: spare.card,
    }),
  ];
  return { topic: "resources", text, point: spare.key };
}

/** The cards that bring a lesson into play, in the order of the lessons.
 * @type {{topic: Topic, fits: (face: Face) => unknown, say: (card: string) => string[]}[]} */
const LESSON_CARDS = [
  {
    topic: "allies",
    fits: isA("Ally"),
    say: (card) => [
      _("Cards that you can afford glow. The blue number is the cost, the gold one ATK and the red one health."),
      _("Click {card} to play it. An ally must wait a turn before it attacks.", { card }),
    ],
  },
  {
    topic: "protecting",
    fits: protects,
    say: (card) => [_("Play {card}. A Protector can take a blow that was meant for someone else.", { card })],
  },
  {
    topic: "armor",
    fits: isA("Armor"),
    say: (card) => [_("Play {card}. Armor stays in play, and can prevent damage to your hero once a round.", { card })],
  },
  {
    topic: "weapons",
    fits: isA("Weapon"),
    say: (card) => [_("Play {card}. Your hero has no ATK without a weapon, and can use this one at once.", { card })],
  },
];

/** @param {Moment} moment @returns {Advice | undefined} */
function playLessonCard({ prompt, learnt, scene }) {
  const inPlay = scene.view.seats[NEWCOMER].party.flatMap((piece) => faceOf(piece.card) ?? []);
  for (const { topic, fits, say } of LESSON_CARDS) {
    const [play] = offered(prompt, "play", fits);
    if (play && !learnt.has(topic) && !inPlay.some(fits)) return { topic, text: say(play.card), point: play.key };
  }
  return undefined;
}

/** @param {Moment} moment @returns {Advice | undefined} */
function attackWithAlly({ prompt, learnt }) {
  const [ally] = offered(prompt, "attack", (face) => isA("Ally")(face) && face.atk);
  if (!ally) return undefined;
  if (learnt.has("attacking")) return { text: [_("Attack with {card}.", { card: ally.card })], point: ally.key };
  const text = [
    _("{card} can attack now. Click it, or drag it onto the enemy that it should fight.", { card: ally.card }),
  ];
  return { topic: "attacking", text, point: ally.key };
}

/** @param {Moment} moment @returns {Advice | undefined} */
function attackWithHero({ prompt, scene }) {
  const [hero] = offered(prompt, "attack", isA("Hero"));
  const armed = scene.view.seats[NEWCOMER].party.some(
    ({ strike_cost, exhausted }) => strike_cost && !exhausted && strike_cost.value <= readyResources(scene),
  );
  if (!hero || !armed) return undefined;
  return {
    topic: "weapons",
    text: [
      _("Attack with your hero, {card}. You will then be asked whether to strike with your weapon.", {
        card: hero.card,
      }),
    ],
    point: hero.key,
  };
}

/** @param {Moment} moment @returns {Advice | undefined} */
function completeQuest({ prompt, learnt }) {
  const [quest] = offered(prompt, "complete");
  if (!quest || learnt.has("quests")) return undefined;
  const text = [
    _(
      "You have resources to spare. Click your quest, {card}, to pay for its reward. It turns face down, and stays a resource.",
      { card: quest.card },
    ),
  ];
  return { topic: "quests", text, point: quest.key };
}

/** @param {Moment} moment @returns {Advice | undefined} */
function keepAnAnswer({ learnt, scene }) {
  if (learnt.has("chain") || !holdsInstant(scene) || readyResources(scene) === 0) return undefined;
  const text = [
    _(
      "You hold an Instant, marked with a lightning bolt, which can be played in your opponent's turn too. Keep a resource ready for it, and end your turn.",
    ),
  ];
  return { topic: "chain", text, point: "pass" };
}

/** @param {Moment} moment @returns {Advice} */
function finishTurn({ prompt, learnt }) {
  const [ally] = offered(prompt, "play", isA("Ally"));
  if (ally) return { text: [_("You can still afford {card}.", { card: ally.card })], point: ally.key };
  return {
    text: [learnt.has("attacking") ? _("End your turn.") : _("That is all for now. End your turn.")],
    point: "pass",
  };
}

/** @param {Moment} moment @returns {Advice} */
function ownTurn(moment) {
  const advice =
    placeResource(moment) ??
    playLessonCard(moment) ??
    attackWithAlly(moment) ??
    attackWithHero(moment) ??
    completeQuest(moment) ??
    keepAnAnswer(moment) ??
    finishTurn(moment);
  if (moment.learnt.size < Object.keys(TOPICS).length) return advice;
  return { text: [_("You have learnt it all. Now finish the fight!"), ...advice.text], point: advice.point };
}

/** @param {Moment} moment @returns {Advice} */
function response({ prompt, scene, learnt }) {
  const [instant] = offered(prompt, "play");
  const attacked = scene.view.combat && scene.view.turn_seat !== NEWCOMER;
  if (!instant || !attacked || learnt.has("chain")) {
    return {
      text: [_("The game stops whenever you could answer something. There is no need to now, so pass.")],
      point: "pass",
    };
  }
  const text = [
    _("Every play waits on the chain, where the other player may answer it. The newest link resolves first."),
    _("Answer this attack with {card}, before it lands.", { card: instant.card }),
  ];
  return { topic: "chain", text, point: instant.key };
}

/** @param {Moment} moment @returns {Advice} */
export function advise(moment) {
  const { scene, prompt, attacking } = moment;
  const point = prompt.options[0].key;
  const enemy = opponent(scene).hero ?? undefined;
  if (attacking && moment.learnt.has("attacking")) return { text: [_("Now click the defender.")], point: enemy };
  if (attacking) {
    const text = [
      _(
        "Now click the defender. An ally would hit back, but a hero with no weapon can't. Attacking exhausts the attacker until your next turn.",
      ),
    ];
    return { topic: "attacking", text, point: enemy };
  }
  switch (prompt.kind) {
    case "priority":
      return prompt.main ? ownTurn(moment) : response(moment);
    case "protect":
      return {
        topic: "protecting",
        text: [
          _(
            "You are under attack. Click your Protector: it exhausts, and fights in the defender's place. Its damage stays on it.",
          ),
        ],
        point,
      };
    case "armor":
      return {
        topic: "armor",
        text: [_("Your hero is about to be hurt. Exhaust your armor to prevent as much damage as its DEF.")],
        point,
      };
    case "strike":
      return {
        topic: "weapons",
        text: [_("Strike: pay the weapon's blue strike cost, and your hero has its ATK for this combat.")],
        point,
      };
    case "target":
      return {
        text: [_("Cards with a dashed ring can be targeted. Click the attacker, if there is one.")],
        point: scene.view.combat?.attacker ?? undefined,
      };
    default:
      return { text: [prompt.text] };
  }
}
