def next_players(scenario, count):
    """Pass through so many turns, and give the seat that takes each."""
    seats = []
    for _ in range(count):
        scenario.next_turn()
        seats.append(scenario.turn_player.seat)
    return seats
