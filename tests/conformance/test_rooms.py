import grimp


def test_an_import_from_a_higher_room_is_only_ever_for_annotations():
    graph = grimp.build_graph("wowtcg", exclude_type_checking_imports=True, cache_dir=None)
    rooms = ["rules", "modifiers", "model", "tree"]
    assert graph.find_illegal_dependencies_for_layers(rooms, containers={"wowtcg.engine"}) == set()
