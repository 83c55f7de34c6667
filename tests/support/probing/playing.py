"""The same guided answers for a card and for its twin, until a player could tell the two games apart."""

from random import Random

from support.probing.mentions import Mentions
from support.probing.positions import ME, Position
from support.probing.raid_positions import RaidPosition

from wowtcg.cards.pool import POOL
from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.model import state as steps
from wowtcg.engine.modifiers.characteristics import has_tag
from wowtcg.engine.rules import priority
from wowtcg.engine.tree.nodes import walk
from wowtcg.engine.tree.scope import PROPOSAL
from wowtcg.engine.views import view
from wowtcg.powers.deckbuilding import Deckbuilding, Exclusion
from wowtcg.raids import raid_with_card

VERBS = (decision.PLAY, decision.USE, decision.COMPLETE, decision.ATTACK, decision.PLACE_UP, decision.PLACE_DOWN)
MOST_PROMPTS = 300  # in one move


def _at_once(state):
    return True


def _later(state):
    """Once a few things have happened this turn."""
    return len(state.history) > 4


def _in_action_phase(state):
    return state.step == steps.ACTION


def _in_combat(state):
    """In every other turn, already before there is a defender."""
    return state.step == steps.DEFEND or (state.step == steps.ATTACK and state.turn % 2)


def _in_response(state):
    return len(state.chain) > 0 and state.chain[-1].sort != PROPOSAL


class Guide:
    """Answers at random, with a liking for the card and for what it touches. Each game has a mood of its own."""

    def __init__(self, position, rng):
        self.card = position.card
        self.powers = walk(position.power)
        self.cast = position.cast
        self.is_stashing = position.is_stashing
        self.rng = rng
        self.likes = {verb: rng.choice([0.2, 1, 1, 5]) for verb in VERBS}
        self.likes[decision.PLACE_DOWN] /= 10
        self.likes.update({decision.YES: 3, decision.APPLY: 3, decision.SABOTAGE: 5, decision.DONE: 0.7})
        self.haste = rng.choice([0.05, 0.15, 0.5])
        self.hero_fame = rng.choice([0.5, 2, 8])
        if position.is_fight:
            self.likes[decision.ATTACK] = 15
        timings = [_at_once, _at_once, _later, _in_action_phase]
        timings += [_in_combat] * 3 * position.is_fight + [_in_response] * (1 + 5 * position.mentions.chain)
        self.is_time = rng.choice(timings)

    def _fame(self, state):
        """How much more often than others to choose the heroes, and the cards that the card has modified."""
        fame = {seat.hero: self.hero_fame for seat in state.seats}
        fame[state.seats[ME].hero] *= 2
        for active in state.lasting:
            if state.cards[active.scope.source].definition is self.card:
                fame[active.only] = 10
        for card in state.in_play():
            if card.host and card.definition is self.card:
                fame[card.host] = 15
        return fame

    def _weight(self, state, option, fame):
        card = state.cards[option.card]
        weight = self.likes.get(option.verb, 1)
        if card.definition is self.card:
            return self._weight_of_card(state, option, weight)
        return weight * fame.get(card.id, 3 if card.definition in self.cast else 1)

    def _weight_of_card(self, state, option, weight):
        if self.is_stashing and option.verb == decision.PLACE_DOWN:
            return 1000
        if option.verb in (decision.USE, decision.COMPLETE):
            if option.about not in self.powers:
                return 4 * weight
        elif option.verb not in (decision.PLAY, decision.PLACE_UP):
            return weight / 20 if option.verb == decision.PLACE_DOWN else 15 * max(1, weight)
        elif not self.card.instant:
            return 5 if self.is_time is _later and not _later(state) else 200
        return 100 if self.is_time(state) else 0.2

    def _word(self, state, options):
        """Of thousands of names, only those at the table can matter."""
        cards = [card.definition for card in state.cards if not card.became]
        present = {word for card in cards for word in (card.name, *card.tags)}
        return self.rng.choice([place for place, option in enumerate(options) if option.word in present] or [0])

    def answer(self, state):
        asked = state.decision
        options = asked.options
        if asked.kind == decision.NAME and len(options) > 20:
            return self._word(state, options)
        fame = self._fame(state)
        weights = [self._weight(state, option, fame) for option in options]
        if options[0].verb == decision.PASS:
            is_main = state.step == steps.ACTION and not state.chain and asked.seat == state.turn_seat
            is_busy = state.chain or state.step in (steps.ATTACK, steps.DEFEND)
            weights[0] = self.haste * (sum(weights) + 5) if is_main else 25 if is_busy else 60
        return self.rng.choices(range(len(options)), weights)[0]


def _question(asked):
    """Without the timestamps that tell modifiers apart, which no player sees."""
    return asked and (
        asked.seat,
        asked.kind,
        asked.source,
        tuple(option.key if not option.card else (option.verb, option.card) for option in asked.options),
    )


def _is_prompting(state):
    return state.decision is not None and state.decision.kind != decision.PRIORITY


def _seen(state, tags):
    """The table, what was said, and which cards have the tags that the power gives or takes."""
    said = [record.card.id for record in state.log if record.event.topic == topics.SAID]
    state.log.clear()
    tagged = [[card.id for card in state.cards if not card.became and has_tag(state, card, tag)] for tag in tags]
    return {**view(state, ME), "decision": None}, said, tagged


def _hidden(state):
    """What each player holds and will draw, and who knows it."""
    return [(card.definition.key, card.known) for seat in state.seats for card in seat.hand + seat.deck]


def _lead(position, state, guide):
    """Answer up to the next priority, and give the answers by question."""
    answers = {}
    for _ in range(MOST_PROMPTS):
        if not _is_prompting(state):
            return answers
        place = guide.answer(state)
        answers.setdefault(_question(state.decision), []).append(place)
        position.choose(state, state.decision.options[place])
    raise AssertionError(f"the prompts never end: {state.decision}")


def _follow(position, state, answers):
    """Whether all that the twin's game asks was asked in the card's. A prompt that leads nowhere is no proof."""
    while _is_prompting(state):
        places = answers.get(_question(state.decision))
        if not places:
            return False
        position.choose(state, state.decision.options[places.pop(0)])
    return True


def _differs(twin, mentions, seed):
    """Whether one seeded game shows the difference."""
    rng = Random(f"{twin.original.key} {seed}")
    position = (RaidPosition if raid_with_card(twin.original.key) else Position)(twin, mentions, rng)
    guide = Guide(position, rng)
    games = real, other = position.with_card(twin.original), position.with_card(twin.card)
    for state in games:
        state.log = []
        priority.run(state)
    for move in range(position.most_moves):
        if not _follow(position, other, _lead(position, real, guide)) or _question(real.decision) != _question(
            other.decision
        ):
            return True
        # A shuffle is no proof, since a search that can find nothing ends in one.
        is_shuffled = real.dice.a != other.dice.a
        if is_shuffled or real.result or not move or ((real.log or other.log) and not real.chain):
            if _seen(real, mentions.tags) != _seen(other, mentions.tags):
                return True
            if is_shuffled or real.result:
                return False
            if _hidden(real) != _hidden(other):
                return True
        place = guide.answer(real)
        for state in games:
            position.choose(state, state.decision.options[place])
    return False


def games_to_tell_apart(twin, most):
    """How many games it took, or None if so many were not enough."""
    if isinstance(twin.power, (Deckbuilding, Exclusion)):
        return 0 if POOL.playable_by(twin.original) != POOL.playable_by(twin.card) else None
    sources = [Mentions(twin.power), Mentions(twin.original)]
    return next((seed + 1 for seed in range(most) if _differs(twin, sources[seed % 2], seed)), None)
