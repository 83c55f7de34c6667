from support.seating import GUEST, dealt, play_to_turn

from wowtcg.tables import HOST
from wowtcg.text import language
from wowtcg.web.overview import overview


def test_a_request_to_retry_names_the_boss_that_it_goes_back_to():
    table = dealt("raid", "easy", "here", "link", boss="patchwerk", resources=0)
    play_to_turn(table, 2)
    table.concede(HOST, 1)
    table.concede(GUEST, 2)
    table.retry(GUEST, table.state)
    request = overview(table, HOST, language("en"), ["Boss", "Ann", "Bo"], "")["request"]
    assert request["yours"]
    assert request["text"].endswith("asks to retry from Patchwerk.")
