import { faceOf } from "../card/faces.js";

/** @import { Glimpse, Piece, Seat, Side, Standing, State } from "../protocol.js" */

/** One moment of a game, arranged for drawing. */
export class Scene {
  /** @type {Map<number, Piece>} */
  pieces = new Map();

  /** @param {State} state @param {Seat[]} seats @param {number[]} held The seats that the viewer holds. */
  constructor(state, seats, held) {
    this.state = state;
    this.view = state.view;
    this.standing = this.view.variant === "raid" ? /** @type {Standing} */ (this.view.standing) : null;
    this.seats = seats;
    this.held = held;
    this.inPlay = this.view.seats.flatMap((side) => [...side.party, ...side.resources]);
    for (const piece of [...this.inPlay, ...this.view.seats.flatMap((side) => side.hand)])
      this.pieces.set(piece.id, piece);
    /** The side whose hand is at the foot of the screen. */
    this.own = state.seat === null ? null : this.view.seats[state.seat];
  }

  /** @param {Side} side */
  hero(side) {
    return side.party.find((piece) => piece.id === side.hero);
  }

  /** The card that stands for a glimpse on the board: for a player, their hero. @param {Glimpse} glimpse */
  standIn(glimpse) {
    return glimpse.player === undefined ? glimpse.id : (this.view.seats[glimpse.player].hero ?? 0);
  }

  /** @param {Piece} host */
  attachments(host) {
    return this.inPlay.filter((piece) => piece.host === host.id);
  }

  /** The lasting effects that the card is under. @param {Piece} piece */
  effects(piece) {
    return this.view.effects?.filter((effect) => effect.on === piece.id) ?? [];
  }

  /** An attachment is drawn on its host, unless that has no tile of its own. @param {Piece} piece */
  #restsOnTile(piece) {
    const host = this.pieces.get(piece.host ?? 0);
    return host?.face && !host.host;
  }

  /** A side's unattached cards but for its hero, by where they are drawn. @param {Side} side */
  rows(side) {
    const loose = side.party.filter((piece) => piece.id !== side.hero && !this.#restsOnTile(piece));
    const is = (/** @type {Piece} */ piece, /** @type {string} */ type) => piece.types?.includes(type);
    return {
      allies: loose.filter((piece) => is(piece, "Ally")),
      gear: loose.filter((piece) => !is(piece, "Ally") && !is(piece, "Place")),
      places: loose.filter((piece) => is(piece, "Place")),
      quests: side.resources.filter((piece) => !piece.face_down),
    };
  }

  /** Whether the game has singled the card out, so that it can't lie in a stack. @param {Piece} piece */
  standsOut(piece) {
    const { combat, chain } = this.view;
    return (
      [combat?.attacker, combat?.defender].includes(piece.id) ||
      chain.some((link) => link.targets.some((target) => target.id === piece.id)) ||
      this.attachments(piece).length > 0 ||
      this.effects(piece).length > 0
    );
  }

  /** @param {number} seat */
  name(seat) {
    return this.seats[seat].name;
  }
}

/** The side of a card that is to be drawn. @param {Piece} piece */
export function faceShown(piece) {
  return faceOf(piece.face ?? piece.card);
}
