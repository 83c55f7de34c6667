"""Running a study without workers."""

from wowtcg.lab.playing import play_batch


def run_here(study, games, seed=1):
    outcomes = []
    for place, (tally, count, _) in enumerate(study.stages(games)):
        for outcome in play_batch(tally.matchups, seed + place, range(count * len(tally.matchups))).outcomes:
            tally.add(outcome)
            outcomes.append(outcome)
    return outcomes
