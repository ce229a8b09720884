import pytest

from dafne_geo.class_names import choose_classes, class_key
from dafne_geo.errors import UsageError


def test_case_blanks_hyphens_and_underscores_make_no_difference():
    spellings = [
        "small-vehicle",
        "Small Vehicle",
        " SMALL_VEHICLE ",
        "small - vehicle",
        "SmallVehicle",
    ]
    assert len(set(map(class_key, spellings))) == 1
    assert class_key("Boeing 737") == class_key("boeing-737")
    assert class_key("737 800") == class_key("737-800") == class_key("737_800")


def test_different_numbers_stay_different_classes():
    assert len(set(map(class_key, ["1", "-1", "1-1", "11"]))) == 4


def test_classes_are_chosen_in_the_known_order():
    assert choose_classes(["SHIP", "small vehicle"], ["small-vehicle", "plane", "ship"]) == (
        "small-vehicle",
        "ship",
    )
    with pytest.raises(UsageError, match="no class 'shiip'"):
        choose_classes(["shiip"], ["ship"])
