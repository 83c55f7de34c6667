"""A hint for each type of effect."""

from __future__ import annotations

from wowtcg.bots.reading import phrases
from wowtcg.bots.reading.dispatch import (
    UNKNOWN,
    followed_by,
    on_each,
    read_action,
    read_effect,
    read_power,
    together,
    with_picks,
)
from wowtcg.bots.reading.phrases import secrecy, size
from wowtcg.bots.reading.powers import read_standing
from wowtcg.bots.valuation import card_impacts as on_cards
from wowtcg.bots.valuation import character_impacts as on_characters
from wowtcg.bots.valuation import hints, impacts
from wowtcg.bots.valuation.hints import NOTHING, Hint
from wowtcg.engine import terms
from wowtcg.engine.rules import lasting, steps
from wowtcg.engine.rules.picking import Picking
from wowtcg.engine.rules.turn import HAND_LIMIT
from wowtcg.engine.tree import scope as notes
from wowtcg.engine.tree.nodes import Effect
from wowtcg.powers import (
    amounts,
    copying,
    durations,
    flow,
    handling,
    harm,
    interposing,
    keywords,
    links,
    naming,
    one_off,
    piles,
    playing,
    table,
)
from wowtcg.powers import references as refs
from wowtcg.powers.groups import IN_YOUR_HAND, Group
from wowtcg.powers.moves import CreateToken, Move, PutIntoPlay, RestoreStartingHero, Way
from wowtcg.powers.placing import PlaceAdditional

SPANS = {lasting.THIS_COMBAT: impacts.BRIEF, lasting.THIS_TURN: impacts.BRIEF, lasting.THE_GAME: impacts.LONG}
A_TURN = 9.0
A_RESOURCE = 2.0

reads = read_effect.register


@reads(Picking)
@reads(flow.Naming)
@reads(handling.Remember)
@reads(piles.Shuffle)
@reads(durations.Lift)
@reads(durations.LoseThisPower)
@reads(naming.Wording)
@reads(naming.ChooseNumber)
@reads(table.Require)
@reads(table.RollDie)
@reads(table.Say)
@reads(interposing.CancelIt)
def _harmless(effect: Effect) -> Hint:
    return NOTHING


# Words that join effects.


@reads(steps.Steps)
@reads(steps.Choosing)
def _in_order(effect: Effect) -> Hint:
    return followed_by(effect, NOTHING)


@reads
def _modal(effect: steps.Modal) -> Hint:
    return read_effect(effect.choice)


@reads
def _mode_choice(effect: steps.ModeChoice) -> Hint:
    bodies = [read_effect(mode.effect) for mode in effect.modes]
    wholes = [with_picks(mode.targets, body) for mode, body in zip(effect.modes, bodies, strict=True)]
    return hints.Modes(effect, bodies, wholes)


@reads
def _one_of(effect: flow.OneOf) -> Hint:
    return hints.Alternatives([read_effect(part) for part in effect.effects])


@reads
def _keep(effect: flow.Keep) -> Hint:
    return NOTHING


@reads
def _attempt(effect: flow.Attempt) -> Hint:
    attempt, then, otherwise = read_effect(effect.effect), read_effect(effect.then), read_effect(effect.otherwise)
    is_yours = effect.who is None or phrases.whose(effect.who) == phrases.OWN
    done = (attempt.rough if is_yours else -attempt.rough) + then.rough
    rough = done if not effect.optional else max(done, otherwise.rough) if is_yours else min(done, otherwise.rough)
    return hints.Trying(rough, effect.who, effect.optional, attempt, then, otherwise)


@reads
def _if(effect: flow.If) -> Hint:
    then, otherwise = read_effect(effect.then), read_effect(effect.otherwise)
    return hints.Branching(effect.condition, secrecy(effect.condition), then, otherwise)


@reads
def _by(effect: flow.By) -> Hint:
    inner = read_effect(effect.effect)
    return hints.ForEach(
        phrases.for_you(inner.rough, effect.players), effect.players, secrecy(effect.players), "", inner
    )


@reads
def _when_done(effect: flow.WhenDone) -> Hint:
    inner = read_action(effect.action)
    return hints.ForEach(inner.rough, effect.cards, secrecy(effect.cards), notes.THAT, inner)


@reads
def _for_each_of(effect: flow.ForEachOf) -> Hint:
    inner = read_effect(effect.effect)
    return hints.ForEach(inner.rough, effect.cards, secrecy(effect.cards), notes.THAT, inner)


@reads
def _lasting(effect: durations.Lasting) -> Hint:
    span = SPANS.get(effect.until, impacts.ROUND)
    span = min(span, impacts.ROUND) if effect.once else span
    whole = together(read_power(modifier, effect.subject or refs.YOU, span) for modifier in effect.modifiers)
    return whole if effect.remains is None else hints.Scaled(whole, 0.7)


# Damage.


@reads
def _deal(effect: harm.Deal) -> Hint:
    impact = on_characters.Damage(not effect.unpreventable, effect.types)
    return on_each(impact, effect.to, size(effect.amount), notes.DAMAGED, notes.DAMAGE_DEALT)


@reads
def _at_once(effect: harm.AtOnce) -> Hint:
    return together(read_effect(part) for part in effect.blows)


@reads
def _heal(effect: harm.Heal) -> Hint:
    return on_each(on_characters.Heal(), effect.cards, size(effect.amount), notes.HEALED, notes.DAMAGE_HEALED)


@reads
def _put_damage(effect: harm.PutDamage) -> Hint:
    if effect.removing:
        return on_each(on_characters.Heal(), effect.cards, size(effect.amount), tally=amounts.DAMAGE_REMOVED.name)
    return on_each(on_characters.Damage(False, 0), effect.cards, size(effect.amount), tally=amounts.DAMAGE_PUT.name)


# Cards in play.


@reads
def _exhaust(effect: handling.Exhaust) -> Hint:
    return on_each(on_characters.Exhaust(), effect.what, note=effect.note_name())


@reads
def _arrive_exhausted(effect: handling.ArriveExhausted) -> Hint:
    return on_each(impacts.FlatWorth(-0.3), effect.what)


@reads
def _ready(effect: handling.Ready) -> Hint:
    return on_each(on_characters.Ready(), effect.what, note=effect.note_name())


@reads
def _turn(effect: handling.Turn) -> Hint:
    impact = on_cards.Turn(effect.face_down is True, effect.face_down is False)
    return on_each(impact, effect.what, note=effect.note_name())


@reads
def _counters(effect: handling.ChangeCounters) -> Hint:
    sign = -1 if effect.removing else 1
    if effect.name not in terms.COUNTER_BONUS:
        # A named counter is most often a charge on one's own card, and a debuff on any other.
        worth = 0.3 if effect.cards.is_source() or phrases.whose(effect.cards) == phrases.OWN else -0.5
        tally = amounts.COUNTERS_REMOVED.name if effect.removing else ""
        return on_each(
            on_characters.AddCounters(effect.name, worth * sign), effect.cards, size(effect.count), tally=tally
        )
    changes = [on_characters.AddAtk(impacts.LONG), on_characters.AddHealth(impacts.LONG), impacts.FlatWorth(1.0)]
    return together(
        on_each(impact, effect.cards, size(amounts.per(bonus * sign, effect.count)))
        for impact, bonus in zip(changes, terms.COUNTER_BONUS[effect.name], strict=True)
        if bonus
    )


@reads
def _attach(effect: handling.Attach) -> Hint:
    return hints.Attaching(1.5 if effect.what.is_source() else 0.3, effect.what, effect.to)


@reads
def _remove_from_combat(effect: handling.RemoveFromCombat) -> Hint:
    return on_each(on_characters.LeaveCombat(), effect.what)


# Cards on the move.


@reads
def _move(effect: Move) -> Hint:
    origin = terms.HAND if effect.way is Way.DISCARD else phrases.origin(effect.what)
    if effect.heir is not None:
        return Hint(impacts.A_CARD * phrases.spread(effect.what), [], vague=True)
    impact = on_cards.ChangeZone(origin, effect.zone, effect.way is Way.TO_TOP, phrases.relative_worth(effect.what))
    sending = on_each(impact, effect.what, note=effect.note_name())
    return hints.Emptying(sending) if discards_all(effect) else sending


def discards_all(effect: Move) -> bool:
    """Whether it takes a whole hand, or all of a kind in it."""
    return effect.way is Way.DISCARD and isinstance(effect.what, Group)


@reads
def _put_into_play(effect: PutIntoPlay) -> Hint:
    origin = phrases.origin(effect.what)
    origin = terms.GRAVEYARD if origin == terms.PLAY and not effect.as_resource else origin
    impact = on_cards.PutIntoPlay(origin, effect.as_resource, effect.for_owner)
    rough = abs(impact.typical(1)) * phrases.spread(effect.what)
    putting: Hint = hints.OnCards(rough, impact, effect.what, secrecy(effect.what), hints.ONE)
    return putting if effect.damage is None else hints.Scaled(putting, 0.7)


@reads
def _place_additional(effect: PlaceAdditional) -> Hint:
    return Hint(A_RESOURCE, [])


@reads
def _create_token(effect: CreateToken) -> Hint:
    token = effect.token
    body = 0.7 + 0.8 * token.atk + 0.55 * max(token.health, 0) + token.defense
    if effect.size is not None and effect.size.atk is not None:
        return hints.Scaled(Hint(1.35, []), 1.0, size(effect.size.atk))
    return hints.Scaled(Hint(max(0.8, body + 0.7 * read_standing(token).rough), []), 1.0, size(effect.count))


@reads
def _create_copy(effect: copying.CreateCopy) -> Hint:
    return Hint(impacts.AN_ALLY * 0.8 * phrases.spread(effect.originals), [], vague=True)


@reads(playing.PlayNow)
@reads(playing.CompleteNow)
@reads(copying.ArriveWithPowers)
def _another_cards_worth(effect: Effect) -> Hint:
    return Hint(impacts.A_CARD * 1.5, [], vague=True)


@reads
def _draw(effect: piles.Draw) -> Hint:
    return on_each(on_cards.Draw(), refs.YOU, size(effect.count))


@reads
def _fill_hand(effect: piles.FillHand) -> Hint:
    return on_each(on_cards.Draw(), refs.YOU, size(amounts.minus(HAND_LIMIT, amounts.count(IN_YOUR_HAND))))


@reads
def _reveal(effect: piles.Reveal) -> Hint:
    return Hint(0.1, []) if effect.privately else NOTHING


@reads
def _restore_starting_hero(effect: RestoreStartingHero) -> Hint:
    return Hint(-3.0, [])


@reads
def _portal(effect: keywords.Portal) -> Hint:
    return Hint(2.0, [])


@reads
def _delve(effect: keywords.Delve) -> Hint:
    return Hint(0.4, [])


@reads
def _search(effect: piles.Search) -> Hint:
    then = read_effect(effect.then)
    return Hint(abs(then.rough) * 1.2 * phrases.spread(effect.finding.pick), [then])


# What players do.


@reads
def _pay(effect: table.Pay) -> Hint:
    return on_each(on_cards.Pay(), refs.YOU, size(effect.amount))


@reads
def _interrupt(effect: links.Interrupt) -> Hint:
    return on_each(on_cards.Interrupt(), effect.what)


@reads
def _extra_turn(effect: table.ExtraTurn) -> Hint:
    return Hint(A_TURN, [])


@reads
def _skip_turn(effect: table.SkipTurn) -> Hint:
    return Hint(-A_TURN, [])


@reads
def _win(effect: table.Win) -> Hint:
    return Hint(A_TURN * 10, [])


@reads
def _choose_word(effect: naming.ChooseWord) -> Hint:
    then = read_effect(effect.then)
    return Hint(then.rough, [then])


@reads
def _duplicate(effect: links.Duplicate) -> Hint:
    return answering(Hint(3.0, []))


@reads
def _change_target(effect: links.ChangeTarget) -> Hint:
    return on_each(on_cards.Interrupt(), effect.what)


@reads(handling.MakeDefender)
@reads(interposing.RedirectIt)
def _diversion(effect: Effect) -> Hint:
    return answering(Hint(1.0, []))


@reads
def _divide_it(effect: interposing.DivideIt) -> Hint:
    return on_each(on_characters.Damage(False, 0), effect.among, size(amounts.Share(effect.among.name)))


@reads
def _prevent_it(effect: interposing.PreventIt) -> Hint:
    return on_each(on_characters.PreventDamage(), refs.THAT, size(amounts.THAT_MUCH))


@reads(harm.SwitchDamage)
@reads(keywords.Irradiating)
@reads(one_off.OneOffEffect)
@reads(piles.SwitchDecks)
@reads(piles.TurnDeckOver)
@reads(table.EndTurn)
@reads(table.MoveSeat)
def _unreadable(effect: Effect) -> Hint:
    """Only trying it tells."""
    return UNKNOWN


def answering(hint: Hint) -> Hint:
    hint.reactive = True
    return hint
